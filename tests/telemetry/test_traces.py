"""OpenTelemetry's providers can be set once in a process, so each host here is a process of its own."""

import json
import subprocess
import sys

from tests.support import read_records, write_policy

CHECKS = [
    {"id": "names", "type": "banned_terms", "terms": ["falcon"], "action": "block"},
    {"id": "birds", "type": "banned_terms", "terms": ["osprey"]},
    {"id": "tools", "type": "banned_terms", "terms": ["osprey"], "applies_to": "tool_calls"},
]
GUARD = """
import json, sys
from guardrails import Guard, Interaction
guard = Guard("policy.yaml", records="records")
def check(**fields):
    return guard.check_sync(Interaction(id="a1", query="Which bird?", answer="The falcon.", **fields))
"""
TRACING = """
from opentelemetry import _logs, trace
from opentelemetry.sdk._logs import LoggerProvider
from opentelemetry.sdk._logs.export import InMemoryLogRecordExporter, SimpleLogRecordProcessor
from opentelemetry.sdk.trace import SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
spans, events = InMemorySpanExporter(), InMemoryLogRecordExporter()
trace.set_tracer_provider(TracerProvider())
trace.get_tracer_provider().add_span_processor(SimpleSpanProcessor(spans))
_logs.set_logger_provider(LoggerProvider())
_logs.get_logger_provider().add_log_record_processor(SimpleLogRecordProcessor(events))
"""
EXPORTED = """
exported = spans.get_finished_spans(), events.get_finished_logs()
print(json.dumps([[json.loads(item.to_json()) for item in items] for items in exported]))
"""


def host(folder, *parts):
    write_policy(folder, *CHECKS)
    command = [sys.executable, "-c", "\n".join([GUARD, *parts])]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_a_verdict_is_a_span_of_the_request_with_an_event_for_each_check_that_ran(tmp_path):
    output = host(tmp_path, TRACING, "with trace.get_tracer('host').start_as_current_span('chat'): check()", EXPORTED)
    (span, request), events = json.loads(output)
    assert (span["name"], span["parent_id"]) == ("guardrails.verdict", request["context"]["span_id"])
    assert request["start_time"] <= span["start_time"] < span["end_time"] <= request["end_time"]
    assert (span["attributes"]["guardrails.action"], span["attributes"]["guardrails.id"]) == ("block", "a1")
    keys = "name", "score.label", "score.value"
    for found in span["events"], events:
        scores = [[event["attributes"][f"gen_ai.evaluation.{key}"] for key in keys] for event in found]
        assert scores == [["names", "fail", 0], ["birds", "pass", 1]]
    names = {event["name"] for event in span["events"]} | {event["event_name"] for event in events}
    assert names == {"gen_ai.evaluation.result"}
    assert {event["span_id"] for event in events} == {span["context"]["span_id"]}
    assert "falcon" not in output
    assert "Which" not in output
    (record,) = read_records(tmp_path / "records")
    assert "0x" + record["interaction"]["metadata"]["trace_id"] == request["context"]["trace_id"]


def test_outside_any_trace_the_record_names_the_verdicts_own(tmp_path):
    (span,), _ = json.loads(host(tmp_path, TRACING, "check()", EXPORTED))
    (record,) = read_records(tmp_path / "records")
    assert "0x" + record["interaction"]["metadata"]["trace_id"] == span["context"]["trace_id"]


def test_an_error_has_no_score(tmp_path):
    _, events = json.loads(host(tmp_path, TRACING, "check(gap={'kind': 'unreadable', 'reason': 'Cut.'})", EXPORTED))
    assert [event["attributes"].get("error.type") for event in events] == ["_OTHER"] * 3
    assert not any("gen_ai.evaluation.score.value" in event["attributes"] for event in events)


def test_a_broken_span_processor_fails_no_request(tmp_path):
    broken = "class Broken(SpanProcessor):\n    def on_end(self, span): raise RuntimeError"
    added = "trace.get_tracer_provider().add_span_processor(Broken())"
    assert host(tmp_path, TRACING, broken, added, "print(check().action)") == "block\n"


def test_spans_need_no_deprecated_part_of_opentelemetry(tmp_path):
    renamed = "sys.modules.setdefault('opentelemetry.logs', _logs)"  # as it is from 1.46 on
    removed = "import opentelemetry; del opentelemetry._logs; sys.modules['opentelemetry._logs'] = None"
    spans, events = json.loads(host(tmp_path, TRACING, renamed, removed, "check()", EXPORTED))
    assert (len(spans), len(events)) == (1, 2)


def test_a_host_that_does_not_trace_imports_nothing(tmp_path):
    assert host(tmp_path, "check(); print('opentelemetry' in sys.modules)") == "False\n"
    assert "trace_id" not in read_records(tmp_path / "records")[0]["interaction"]["metadata"]
