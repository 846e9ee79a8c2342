"""Structured answers: a whole body, or an object or a list at which a mapping points."""

import json
import subprocess
import sys

import pytest

from tests.protocols.dialects import read_chat, write_chat
from tests.protocols.harness import MESSAGE, NOTICE, SSE, ban, call, sending

pytestmark = pytest.mark.anyio

REPORT = {"summary": "Plans:\nA kumquat and a fruit.", "rows": [{"region": "South", "revenue": 930100}], "id": ["a"]}
PLACES = {"$": lambda answer: answer, "$.data.report": lambda answer: {"data": {"report": answer}, "took": 3}}
ROWS = json.dumps([{"region": "North", "revenue": 1250400}, {"region": "South", "revenue": 830100}])
EDITS = {
    "allow": (ban("lime"), {}),
    "redact": (ban(action="redact"), {"summary": "Plans:\nA [redacted] and a fruit."}),
    "disclose": (NOTICE, {"_notice": "Voilà ☂"}),
    "correct": ({"type": "numbers", "action": "correct"}, {"rows": [{"region": "South", "revenue": 830100}]}),
}


@pytest.mark.parametrize("path", PLACES)
@pytest.mark.parametrize("action", EDITS)
async def test_a_structured_answer_keeps_its_shape(guarding, action, path):
    (check, changes), wrapped = EDITS[action], PLACES[path]
    guarded = guarding(check)
    request = {"messages": [{"role": "tool", "content": ROWS}]}
    reply = await call(guarded(sending(wrapped(REPORT)), mapping={"answer": path}), request)
    assert reply.json == wrapped(REPORT | changes)
    assert json.loads(guarded.record()["interaction"]["answer"]) == REPORT


@pytest.mark.parametrize(("path", "expected"), [("$", MESSAGE), ("$.data.report", {"report": MESSAGE})])
async def test_a_blocked_structured_answer_gives_way_to_the_message(blocking, path, expected):
    body = (await call(blocking(sending(PLACES[path](REPORT)), mapping={"answer": path}))).json
    assert body.pop("guardrails")["action"] == "block" and list(body.values()) == [expected]
    assert blocking.record()["verdict"]["results"][0]["outcome"] == "fail"


@pytest.mark.parametrize("wrapped", [lambda report: report, lambda report: [report]])
@pytest.mark.parametrize("action", EDITS)
async def test_a_named_path_needs_no_mapping_for_a_structured_answer(guarding, action, wrapped):
    check, changes = EDITS[action]
    app = guarding(check)(sending(json.dumps(wrapped(REPORT)).encode()), paths=["/*", "/chat"])
    assert (await call(app, {"messages": [{"role": "tool", "content": ROWS}]})).json == wrapped(REPORT | changes)


@pytest.mark.parametrize(
    ("body", "options"),
    [
        (REPORT, {"paths": ["/*"]}),
        (REPORT, {"mapping": {"answer": "$.mistyped"}}),
        ({"said": "A pear."}, {}),
        ({"finalAnswer": "A pear.", "took": 3}, {}),
        ({"tokens": ["kum", "quat"], "took": 3}, {}),
        ({**REPORT, "tool_calls": [{"name": "drop_table"}]}, {}),
    ],
)
async def test_what_may_be_an_envelope_is_unreadable_and_the_log_says_why_once(guarding, body, options, capfd):
    app = guarding(ban("lime"))(sending(body), **options)
    assert [(await call(app)).action for _ in range(2)] == ["block", "block"]
    (line,) = [line for line in capfd.readouterr().err.splitlines() if "guardrails.response_unreadable" in line]
    assert "map answer to $" in line


async def test_a_structured_body_is_not_its_own_evidence(guarding):
    guarded = guarding({"type": "evidence", "action": "block"})
    app = sending({"summary": "It is so.", "sources": ["It is so."]})
    assert (await call(guarded(app, mapping={"answer": "$"}))).action == "block"


async def test_a_single_value_is_no_structured_answer_but_can_be_read_as_text(guarding):
    guarded, app = guarding(ban(action="redact")), sending(b'"A kumquat."')
    assert (await call(guarded(app, mapping={"answer": "$"}))).action == "block"
    assert (await call(guarded(app, format="text"))).json == "A [redacted]."
    assert "with the format `text`" in guarded.records()[0]["verdict"]["results"][0]["critique"]


def test_a_mapping_works_after_another_package_has_overwritten_the_jsonpath_module():
    """jsonpath-python, which Mistral's SDK brings, replaces jsonpath/__init__.py and leaves the other files."""
    program = """
import importlib.util, sys
sys.modules["jsonpath"] = importlib.util.module_from_spec(importlib.util.find_spec("jsonpath"))  # an empty __init__.py
from guardrails.protocols.mapping import FieldMap
print(FieldMap({"answer": "$.a[?@.ok].text"}).read({"a": [{"ok": 1, "text": "yes"}, {"text": "no"}]})["answer"])
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "yes\n"


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (["a", "A fruit."], ["a", "A fruit.\n\nVoilà ☂"]),
        ([["A fruit."]], [["A fruit.\n\nVoilà ☂"]]),
        (["A fruit.", "id-1"], None),
        (["A fruit.", 3], None),
    ],
)
async def test_a_list_gets_its_notice_or_is_only_flagged(guarding, answer, expected):
    guarded, text = guarding(NOTICE), json.dumps(answer)
    whole = await call(guarded(sending({"answer": text})))
    streamed = await call(guarded(sending(write_chat(list(text)), SSE)))
    assert json.loads(whole.json["answer"]) == json.loads(read_chat(streamed.text)) == (expected or answer)
    assert {record["verdict"]["action"] for record in guarded.records()} == {"modify" if expected else "flag"}


async def test_a_notice_without_a_place_blocks_if_errors_do(guarding):
    assert (await call(guarding({**NOTICE, "on_error": "block"})(sending({"answer": '["fruit"]'})))).action == "block"
