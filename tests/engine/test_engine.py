import sqlite3
import threading
from datetime import date
from decimal import Decimal

import pytest
from pydantic import ValidationError

from guardrails import Check, Interaction, register
from guardrails.engine import evaluate, evaluate_sync
from guardrails.limits import MAX_ANSWER_CHARS, MAX_NESTING
from guardrails.model import Gap, to_json
from tests.doubles import scripted, terms
from tests.support import make_policy, run_check


def judge(*checks, answer="an owl and a kite", policy=None, **fields):
    return evaluate_sync(make_policy(*checks, **(policy or {})), Interaction(answer=answer, **fields))


def test_a_verdict_has_the_documented_shape():
    verdict = judge(terms("owl", id="birds", action="block"), id="a1", policy={"message": "No."})
    assert verdict.model_dump(mode="json") == {
        "id": "a1",
        "action": "block",
        "answer": "No.",
        "policy": {"name": "test", "revision": verdict.policy.revision},
        "results": [
            {
                "check": "birds",
                "type": "banned_terms",
                "outcome": "fail",
                "category": "banned_term",
                "critique": "The answer contains the banned term 'owl'.",
                "findings": [{"start": 3, "end": 6, "text": "owl", "category": "banned_term"}],
                "details": {},
            }
        ],
    }


def test_the_strongest_action_wins_and_edits_add_up():
    checks = [
        terms("owl", id="a"),
        terms("owl and", "kite", id="b", action="redact"),
        terms("and a", id="c", action="redact", replacement="?"),
        scripted("fail", action="disclose", notice="Mind."),
    ]
    verdict = judge(*checks)
    assert (verdict.action, verdict.answer) == ("modify", "an [redacted] [redacted]\n\nMind.")
    assert judge(*checks, terms("kite", action="block")).action == "block"
    assert judge(checks[0]).action == "flag"


def test_shadow_mode_changes_nothing():
    verdict = judge(terms("owl", action="block"), policy={"mode": "shadow"}).model_dump()
    assert (verdict["action"], verdict["answer"], verdict["shadow"]) == ("block", "an owl and a kite", True)


def test_a_redaction_without_a_span_blocks():
    assert judge(scripted("fail", action="redact")).action == "block"


@pytest.mark.parametrize(
    ("when", "outcome"),
    [
        ({"route": ["sql", "rag"]}, "fail"),
        ({"route": "web"}, "skip"),
        ({"route": "rag", "metadata.tenant.id": 7, "metadata.vip": True, "metadata.tags": "b"}, "fail"),
        ({"route": "rag", "metadata.absent": "x"}, "skip"),
    ],
)
def test_when(when, outcome):
    metadata = {"tenant": {"id": 7}, "vip": True, "tags": ["a", "b"]}
    assert run_check(terms("owl", when=when), "owl", route="rag", metadata=metadata).outcome == outcome


@pytest.mark.parametrize(
    "call",
    [
        {"name": "mail", "arguments": r'{"body": "an\nowl"}'},
        {"name": "mail", "arguments": '{"body": "an owl'},
        {"id": "1", "type": "function", "function": {"name": "mail", "arguments": r'{"body": "an \u006fwl"}'}},
        {"type": "tool_use", "name": "mail", "input": {"body": "an owl"}},
        {"name": "mail", "args": {"body": "an owl"}},
    ],
)
def test_a_tool_call_is_read_as_providers_write_it(call):
    assert run_check(terms("an owl", applies_to="tool_calls"), tool_calls=[call]).outcome == "fail"


def test_applies_to_chooses_the_text():
    call = {"name": "mail", "arguments": {"to": ["night", "heron"], "body": {"text": "an\nOWL"}}}
    assert run_check(terms("an owl", applies_to="tool_calls"), tool_calls=[call]).outcome == "fail"
    assert run_check(terms("night heron", applies_to="tool_calls"), tool_calls=[call]).outcome == "pass"
    assert run_check(terms("owl", applies_to="tool_calls"), "owl").outcome == "skip"
    assert run_check(terms("owl", applies_to="query"), "owl", query="kite").outcome == "pass"
    assert run_check(terms("owl", applies_to="query"), query="An owl?").findings[0].start == 3


@pytest.mark.parametrize("does", ["raise", "hang", "nothing", "stray"])
@pytest.mark.parametrize(
    ("options", "action"),
    [
        ({}, "flag"),
        ({"action": "disclose"}, "flag"),
        ({"action": "redact"}, "block"),
        ({"action": "block", "on_error": "flag"}, "flag"),
        ({"on_error": "block"}, "block"),
    ],
)
def test_a_check_that_goes_wrong_gives_error_and_on_error_decides(does, options, action):
    verdict = judge(scripted(does, timeout="50ms", **options), terms("wren"))
    assert ([result.outcome for result in verdict.results], verdict.action) == (["error", "pass"], action)


@pytest.mark.anyio
async def test_checks_that_wait_run_side_by_side_under_their_own_limits():
    policy = make_policy(
        scripted("meet", id="a", timeout="20s"),
        scripted("meet", id="b", timeout="20s"),
        {"type": "sleepy", "seconds": 600, "timeout": "20ms"},
    )
    for verdict in [await evaluate(policy, Interaction(answer="")), evaluate_sync(policy, Interaction(answer=""))]:
        assert [result.outcome for result in verdict.results] == ["pass", "pass", "error"]


@register
class WhichThread(Check):
    type = "which_thread"
    pure = True

    def run(self, interaction):
        return self.passed(details={"thread": threading.get_ident()})


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("fields", "on_loop"),
    [
        ({"answer": "short"}, True),
        ({"answer": "long " * 20_000}, False),
        ({"answer": "", "sources": [{"rows": [{"n": 1}] * 5000}]}, False),
    ],
)
async def test_large_work_leaves_the_event_loop(fields, on_loop):
    verdict = await evaluate(make_policy({"type": "which_thread"}), Interaction(**fields))
    assert (verdict.results[0].details["thread"] == threading.get_ident()) is on_loop


def test_what_could_not_be_checked_never_passes():
    assert run_check(terms("owl"), "x" * MAX_ANSWER_CHARS).outcome == "pass"
    assert run_check(terms("owl"), "x" * (MAX_ANSWER_CHARS + 1)).outcome == "error"
    assert run_check(terms("owl", when={"route": "a"}), gap=Gap(kind="unreadable", reason="?")).outcome == "error"


def test_evidence_is_the_same_online_as_after_a_round_trip():
    database = sqlite3.connect(":memory:")
    database.row_factory = sqlite3.Row
    rows = [
        {"sum": Decimal("1.50"), "day": date(2026, 1, 2), "nan": float("nan")},
        database.execute("select 1 n").fetchone(),
    ]
    interaction = Interaction(id=7, answer="a", sources=["text", {"kind": "SQL", "rows": rows, "score": 0.5}])
    database.close()
    rows[0]["sum"] = 0
    assert interaction.sources[1].rows == [{"sum": "1.50", "day": "2026-01-02", "nan": None}, {"n": 1}]
    assert interaction.sources[1].metadata == {"score": 0.5}
    assert Interaction.model_validate_json(to_json(interaction)) == interaction


def test_nesting_is_limited():
    nested = {}
    for _ in range(MAX_NESTING - 1):
        nested = {"a": nested}
    assert Interaction(answer="", metadata=nested).metadata == nested
    with pytest.raises(ValidationError, match="nested"):
        Interaction(answer="", metadata={"a": nested})
