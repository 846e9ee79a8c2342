"""A message or a notice that is given in several languages."""

import json

import pytest

from guardrails import Blocked, Interaction, PolicyError
from guardrails.engine import evaluate_sync
from tests.doubles import terms
from tests.support import make_policy

TEXTS = {"en": "Sorry.", "de": "Leider nicht.", "ja": "できません。", "pt-BR": "Desculpe."}
CASES = [
    ("The name of it is Falcon.", None, "Sorry."),
    ("Der Name ist Falcon, und das ist geheim.", "What is the name of it?", "Leider nicht."),
    ("名前は Falcon です。", None, "できません。"),
    ("O nome é Falcon, e não é público.", None, "Desculpe."),
    ("Le nom est Falcon, et il est dans le plan.", None, "Sorry."),
    ("Falcon.", "Wie ist der Name des Projekts?", "Leider nicht."),
]


@pytest.mark.parametrize(("answer", "query", "text"), CASES)
def test_the_answers_language_picks_the_text(answer, query, text):
    interaction = Interaction(answer=answer, query=query)
    assert evaluate_sync(make_policy(terms("falcon", action="block"), message=TEXTS), interaction).answer == text
    disclosing = make_policy(terms("falcon", action="disclose", notice=TEXTS))
    assert evaluate_sync(disclosing, interaction).answer == f"{answer}\n\n{text}"


@pytest.mark.anyio
async def test_a_stream_gets_them_too(rig):
    checks = terms("falcon", action="disclose", notice=TEXTS), terms("adler", id="birds", action="block")
    guard = rig.start(*checks, policy={"message": TEXTS})
    pieces = [piece async for piece in guard.stream(["Der Name ist Fal", "con, und das ist geheim."])]
    assert "".join(pieces).endswith("geheim.\n\nLeider nicht.")
    with pytest.raises(Blocked, match="Leider nicht"):
        [piece async for piece in guard.stream(["Das ist der Adler", " und mehr."])]


def test_a_notice_keeps_a_structured_answer_valid():
    policy = make_policy(terms("falcon", action="disclose", notice='Say "no".'))
    delivered = evaluate_sync(policy, Interaction(answer='{"name": "Falcon"}')).answer
    assert json.loads(delivered) == {"name": "Falcon", "_notice": 'Say "no".'}


def test_a_key_that_is_no_language_is_refused():
    with pytest.raises(PolicyError, match="'Please note' is not a language tag"):
        make_policy(terms("falcon", action="disclose", notice={"Please note": "it is old"}))
