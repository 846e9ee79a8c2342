"""A policy and a record log with the second release's keys must open for ever. Never edit them or write them again."""

from pathlib import Path

from guardrails import Record
from guardrails.policy import load_policy
from guardrails.replay import replay
from tests.released.test_policy_and_records import decision, holds
from tests.support import cli, read_jsonl

V2 = Path(__file__).with_name("v2")
RECORDS = read_jsonl(V2 / "records.jsonl")


def test_the_policy_keeps_its_revision_and_passes_its_examples():
    assert {record["verdict"]["policy"]["revision"] for record in RECORDS} == {load_policy(V2 / "policy.yaml").revision}
    assert cli("test", V2 / "policy.yaml").returncode == 0


def test_each_record_opens_whole():
    assert [holds(Record.model_validate(line).model_dump(mode="json"), line) for line in RECORDS] == [True] * 11


def test_replay_gives_the_recorded_decisions(tmp_path):
    replay(V2 / "policy.yaml", V2 / "records.jsonl", verdicts=tmp_path / "verdicts.jsonl")
    replayed = read_jsonl(tmp_path / "verdicts.jsonl")
    assert list(map(decision, replayed)) == [decision(record["verdict"]) for record in RECORDS]
