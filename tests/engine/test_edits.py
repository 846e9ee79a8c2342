"""Edits and notices keep an answer in JSON valid, whole and streamed."""

import json
import random

import pytest

from guardrails.engine import evaluate_sync
from guardrails.model import Interaction
from tests.streams import cut, delivered
from tests.support import make_policy

TERMS = {"type": "banned_terms", "terms": ["night heron", "heron owl"], "action": "redact", "replacement": '"\\\n'}
CARDS = {"type": "patterns", "detect": ["card"], "patterns": [r"pin.{1,9}\d", "u00", "true"], "action": "redact"}
NOTICE = {"id": "notice", "type": "banned_terms", "terms": ["kite"], "action": "disclose", "notice": 'Mind the "kite".'}
POLICY = make_policy(TERMS, CARDS, NOTICE)


def answer(text):
    return evaluate_sync(POLICY, Interaction(answer=text)).answer


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ({"a": "Plans:\nNight\nHeron."}, {"a": 'Plans:\n"\\\n.'}),
        ({"card": 4111111111111111, "n": 1}, {"card": "[redacted]", "n": 1}),
        ({"pin": 1234}, {"[redacted]": "[redacted]"}),
        (["aé"], ["a[redacted]"]),
        ({"a": "kite"}, {"a": "kite", "_notice": 'Mind the "kite".'}),
    ],
)
def test_an_edit_is_fitted_to_its_value(written, shown):
    text = json.dumps(written)
    assert json.loads(answer(text)) == json.loads(delivered(POLICY, text)) == shown


def test_prose_is_edited_as_it_stands():
    text = "[1] says 4111111111111111 and {kite}"
    assert answer(text) == delivered(POLICY, text) == '[1] says [redacted] and {kite}\n\nMind the "kite".'


def random_value(chance, depth=0):
    def text():
        words = ["night", "heron", "owl", "kite", "pin", "é", "😀", '"', "\\", "4111 1111 1111 1111", "7", "}"]
        return "".join(word + chance.choice([" ", "\n", ""]) for word in chance.choices(words, k=chance.randint(0, 5)))

    if depth and (depth > 2 or chance.random() < 0.6):
        return chance.choice([text(), text(), 4111111111111111, -12.5e30, 7, True, None])
    items = [random_value(chance, depth + 1) for _ in range(chance.randint(0, 3))]
    return chance.choice([items, {text(): item for item in items}])


def test_any_document_stays_valid_and_any_cut_gives_the_same_text():
    chance, edited = random.Random(1), 0
    for _ in range(250):
        text = json.dumps(random_value(chance), ensure_ascii=chance.random() < 0.5, indent=chance.choice([None, 1]))
        json.loads(answer(text))
        edited += answer(text) != text
        text = chance.choice([text, text, f"```json\n{text}\n```", text[: len(text) // 2], f"{text} night heron"])
        assert delivered(POLICY, chance.choice([text, cut(text, chance)])) == answer(text), text
    assert edited > 100
