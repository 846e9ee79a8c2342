"""The actions `correct` and `drop`, and messages by language, in every protocol."""

import json
import random

import pytest

from tests.protocols.dialects import DIALECTS, read_chat, write_chat
from tests.protocols.harness import MESSAGE, SSE, ban, call, cut, sending

pytestmark = pytest.mark.anyio

CORRECT = {"type": "numbers", "action": "correct"}
ROWS = [{"region": "North", "revenue": 1250400}, {"region": "South", "revenue": 830100}]
REQUEST = {"messages": [{"role": "user", "content": "How did we do?"}, {"role": "tool", "content": json.dumps(ROWS)}]}
WRONG = "Sales rose. The South had revenue of $930,100. A kumquat helped."
REPAIRS = {
    "correct": ([CORRECT], WRONG.replace("930", "830")),
    "drop": ([ban(action="drop")], "Sales rose. The South had revenue of $930,100."),
    "correct and redact": (
        [CORRECT, ban(action="redact")],
        "Sales rose. The South had revenue of $830,100. A [redacted] helped.",
    ),
}


@pytest.mark.parametrize("repair", REPAIRS)
@pytest.mark.parametrize("name", DIALECTS)
async def test_a_stream_is_held_whole_and_arrives_repaired(guarding, name, repair):
    (checks, expected), dialect = REPAIRS[repair], DIALECTS[name]
    guarded = guarding(*checks)
    for seed in range(3):
        app = sending(dialect.write(cut(WRONG, random.Random(seed), 9)), dialect.media_type)
        reply = await call(guarded(app, **dialect.options), REQUEST)
        assert (dialect.read(reply.text), reply.action) == (expected, "modify")
    assert {record["verdict"]["answer"] for record in guarded.records()} == {expected}


async def test_a_correction_moves_the_citations_behind_it(guarding):
    text = "The North had revenue of $950,400. See the report."
    cited = {"url": "https://example.org/r", "start_index": text.index("See"), "end_index": len(text)}
    message = {"content": text, "annotations": [{"type": "url_citation", "url_citation": cited}]}
    reply = await call(guarding(CORRECT)(sending({"choices": [{"message": message}]})), REQUEST)
    message = reply.json["choices"][0]["message"]
    cited = message["annotations"][0]["url_citation"]
    assert message["content"] == "The North had revenue of $1,250,400. See the report."
    assert message["content"][cited["start_index"] : cited["end_index"]] == "See the report."


async def test_what_cannot_be_repaired_is_blocked_before_any_of_it_has_left(guarding):
    app = sending(write_chat(["A ", "kumquat."]), SSE)
    reply = await call(guarding(ban(action="drop"))(app, block_status=422))
    assert (reply.status, read_chat(reply.text)) == (422, MESSAGE)


@pytest.mark.parametrize(
    ("query", "answer", "expected"),
    [
        ("Was gibt es heute?", "Wir haben heute leider nur noch eine Kumquat für Sie.", "Nein."),
        ("What is there today?", "All that we have for you is a kumquat.", "No."),
        ("Haben Sie heute auch eine Limette für mich?", "Ja.", "Nein."),
    ],
)
async def test_a_block_speaks_the_language_of_the_answer_or_of_a_blocked_query(guarding, query, answer, expected):
    guarded = guarding(ban(), ban("limette", id="asked", applies_to="query"), message={"en": "No.", "de": "Nein."})
    request = {"model": "m", "stream": True, "messages": [{"role": "user", "content": query}]}
    assert (await call(guarded(sending({"answer": answer})), {"query": query})).json["answer"] == expected
    streamed = await call(guarded(sending(write_chat(list(answer)), SSE)), request)
    assert read_chat(streamed.text).rpartition("\n")[2] == expected
