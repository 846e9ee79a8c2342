import io
import json
import logging
import os
import sys

import pytest
import structlog
from prometheus_client import CollectorRegistry

from guardrails import Guard, Interaction
from tests.support import write_policy


@pytest.fixture
def guard(tmp_path, capsys):
    structlog.reset_defaults()
    policy = write_policy(tmp_path, {"id": "names", "type": "banned_terms", "terms": ["falcon"], "action": "block"})
    guard = Guard(policy, registry=CollectorRegistry())
    capsys.readouterr()
    yield guard
    structlog.reset_defaults()


@pytest.mark.parametrize("name", ["a1", 'a"\n\x1b[2J价'])
def test_one_json_line_on_standard_error_without_the_text(guard, capsys, name):
    handlers = list(logging.getLogger().handlers)
    verdict = guard.check_sync(Interaction(id=name, query="Which bird?", answer="The falcon."))
    output, line = capsys.readouterr()
    assert (output, line.count("\n"), line.isascii()) == ("", 1, True)
    entry = json.loads(line)
    assert entry.pop("timestamp").endswith("Z")
    assert entry.pop("duration_ms") > 0
    assert entry == {
        "event": "guardrails.verdict",
        "level": "info",
        "id": name,
        "policy": "test",
        "revision": verdict.policy.revision,
        "action": "block",
        "shadow": False,
        "checks": {"names": "fail"},
    }
    assert not structlog.is_configured()
    assert logging.getLogger().handlers == handlers


def test_half_a_surrogate_pair_in_an_id_loses_no_line(guard, capsys):
    guard.check_sync(Interaction(id="a\ud83d", answer="A dove."))
    assert json.loads(capsys.readouterr().err)["id"] == "a\ud83d"


def test_a_configuration_that_the_host_makes_later_is_used(guard, capsys):
    with structlog.testing.capture_logs() as entries:
        guard.check_sync(Interaction(answer="A dove."))
    assert [(entry["event"], entry["action"]) for entry in entries] == [("guardrails.verdict", "allow")]
    assert capsys.readouterr() == ("", "")


def test_a_closed_stream_fails_no_request(guard, monkeypatch):
    closed = io.StringIO()
    closed.close()
    for stream in closed, None:
        monkeypatch.setattr(sys, "stderr", stream)
        assert guard.check_sync(Interaction(answer="The falcon.")).action == "block"


def test_lines_past_the_backlog_are_dropped_and_counted(guard, monkeypatch):
    reading, writing = os.pipe()
    os.set_blocking(reading, False)
    monkeypatch.setattr("guardrails.telemetry.stderr.MAX_WAITING_LOG_LINES", 10)
    with open(writing, "w") as pipe, open(reading, "rb") as reader, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", pipe)
        for _ in range(1000):
            guard.check_sync(Interaction(answer="A dove."))
        written = reader.read()
        guard.check_sync(Interaction(answer="A dove."))
        *verdicts, last = map(json.loads, (written + reader.read()).splitlines())
    assert last["event"] == "guardrails.log_lines_dropped"
    assert len(verdicts) + last["count"] == 1001
