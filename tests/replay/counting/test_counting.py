"""What a replay counts apart, and what it says that it could not check."""

import json

from guardrails.replay import replay
from guardrails.replay.output import tables
from tests.logs.samples import BAD, FALCON, GOOD, write_log
from tests.replay.doubter import Doubter
from tests.support import cli, read_jsonl, write_policy

FLIES = {"id": "verbs", "type": "banned_terms", "terms": ["flies"], "action": "block"}


def conclusion(report):
    return tables.conclusion(report._run)


def test_a_near_miss_of_a_field_is_counted_with_its_right_spelling(tmp_path):
    policy = write_policy(tmp_path, {**FALCON, "target": "100%"})
    log = write_log(tmp_path / "log.jsonl", GOOD, *[{"answer": GOOD, "source": ["It is."]}] * 2)
    report = replay(policy, log)
    assert report.notes == ["Interactions with 'source', which no check reads: 2. Did you mean 'sources'?"]
    assert "Every target is met. Not everything was checked: a field was ignored in 2" in conclusion(report)
    assert conclusion(replay(policy, log, mapping={"sources": "source"})) == "Every target is met."


def test_a_near_miss_is_noticed_beside_a_mapped_answer_and_in_a_table(tmp_path, policy):
    log = write_log(tmp_path / "log.jsonl", {"reply": GOOD, "context": ["It is."]})
    assert "'context'" in replay(policy, log, mapping={"answer": "reply"}).notes[0]
    assert replay(policy, log, mapping={"answer": "reply", "sources": "context"}).notes == []
    (table := tmp_path / "log.csv").write_text(f"answer,Context\n{GOOD},It is.\n")
    assert "Did you mean 'sources'?" in replay(policy, table).notes[0]


def test_sources_without_a_date_are_not_passed_in_silence(tmp_path):
    policy = write_policy(tmp_path, {"type": "stale_data", "max_age": "1d", "target": "100%"})
    dated = {"text": "It is.", "captured_at": "2026-05-01"}
    entries = ({"answer": GOOD, "created_at": "2026-05-01", "sources": [source]} for source in ("It is.", dated))
    report = replay(policy, write_log(tmp_path / "log.jsonl", *entries))
    assert "whose age stale_data could not tell: 1" in report.notes[0]
    assert conclusion(report).endswith("stale_data met undated sources in 1 answer.")
    strict = write_policy(tmp_path, {"type": "stale_data", "max_age": "1d", "require_date": True})
    report = replay(strict, tmp_path / "log.jsonl")
    assert (report.checks["stale_data"].errors, report.notes) == (1, [])


def test_a_check_that_only_skipped_is_named_beside_the_targets(tmp_path):
    policy = write_policy(tmp_path, {**FALCON, "target": "100%"}, {**FLIES, "when": {"route": "sky"}})
    done = cli("replay", policy, write_log(tmp_path / "log.jsonl", GOOD))
    assert done.stdout.endswith("Every target is met. Not everything was checked: verbs skipped every answer.\n")


def test_drafts_and_refused_calls_get_their_verdicts_and_move_no_rate(tmp_path, small_partitions):
    calls = {**FALCON, "id": "calls", "applies_to": "tool_calls"}
    policy = write_policy(tmp_path, {**FALCON, "target": "100%"}, calls)
    refused = {"answer": "", "stage": "tool_call", "tool_calls": [{"name": "search", "arguments": {"for": BAD}}]}
    turn = [{"answer": BAD, "stage": "draft"}, refused, {"answer": GOOD}]
    log = write_log(tmp_path / "log.jsonl", *turn * 20)
    old = write_policy(tmp_path, {**FALCON, "terms": ["eagle"]}, file="old.yaml")
    report = replay(policy, log, against=old, by="route", verdicts=tmp_path / "verdicts.jsonl", output=tmp_path)
    assert [line["action"] for line in read_jsonl(tmp_path / "verdicts.jsonl")] == ["block", "block", "allow"] * 20
    assert (report.total, report.actions["block"], report.checks["names"].pass_rate, report.exit_status) == (
        20,
        0,
        1,
        0,
    )
    assert conclusion(report) == "Every target is met."
    summary = report.to_dict()
    assert {stage: counts["actions"]["block"] for stage, counts in summary["stages"].items()} == {
        "draft": 20,
        "tool_call": 20,
    }
    assert (summary["groups"]["(none)"]["total"], summary["diff"]["checks"]["names"]["newly_failing"]) == (20, 0)
    assert [line["stage"] for line in read_jsonl(tmp_path / "changed.jsonl")] == ["draft", "tool_call"] * 20
    assert "| of which inside the agent |  | 40 |" in (tmp_path / "report.md").read_text()
    assert [replay(policy, log, limit=32, workers=workers).total for workers in (1, 2)] == [10, 10]


def test_sure_failures_doubts_and_repairs_are_counted_apart(tmp_path):
    check = {"id": "a", "type": Doubter.type}
    policy = write_policy(tmp_path, check, {**check, "id": "b", "action": "correct", "on_doubt": "allow"})
    report = replay(
        policy, write_log(tmp_path / "log.jsonl", GOOD, "It is wrong.", *["It is odd."] * 2), output=tmp_path
    )
    figures = {id: (rate.sure, rate.doubts, rate.repaired, rate.doubts_passed) for id, rate in report.checks.items()}
    assert figures == {"a": (1, 2, 0, 0), "b": (1, 0, 1, 2)}
    failures = json.loads((tmp_path / "report.json").read_text())["failures"]
    assert [(group["check"], group["kind"], group["count"]) for group in failures] == [
        ("a", "doubt", 2),
        ("a", "sure", 1),
        ("b", "repaired", 1),
    ]
    assert "| b | 1 | 0 | 1 | 2 |" in (tmp_path / "report.md").read_text()


def test_every_changed_interaction_has_one_line_and_is_counted_once(tmp_path, small_partitions):
    old = write_policy(tmp_path, {**FALCON, "id": "birds", "terms": ["eagle"]}, file="old.yaml")
    answers = [BAD, GOOD, "An eagle.", "A falcon."] * 30
    log = write_log(tmp_path / "log.jsonl", *({"id": n, "answer": text} for n, text in enumerate(answers)))
    report = replay(write_policy(tmp_path, FALCON, FLIES), log, against=old, output=tmp_path / "out")
    changed = read_jsonl(tmp_path / "out" / "changed.jsonl")
    assert changed[:3] == [
        {"id": "0", "before": "allow", "after": "block", "checks": ["names", "verbs"]},
        {"id": "2", "before": "block", "after": "allow", "checks": ["birds"]},
        {"id": "3", "before": "allow", "after": "block", "checks": ["names"]},
    ]
    assert len(changed) == report.changed == 90
    assert "| newly blocked | allow to block | 60 |" in (tmp_path / "out" / "report.md").read_text()


def test_a_comparison_without_changes_leaves_no_older_list(tmp_path, policy):
    (tmp_path / "changed.jsonl").write_text("old")
    replay(policy, write_log(tmp_path / "log.jsonl", BAD), against=policy, output=tmp_path)
    assert (tmp_path / "changed.jsonl").read_text() == ""
