"""OpenTelemetry: a span for each verdict, and a GenAI evaluation event for each check that ran.

A host that traces has imported the API already, so one that does not pays for no import here.
"""

import sys
import time
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from guardrails.model import Result, Verdict

if TYPE_CHECKING:
    from opentelemetry._logs import Logger, LogRecord
    from opentelemetry.trace import Span, Tracer

_API = "opentelemetry.trace"
_EVENT = "gen_ai.evaluation.result"


def _trace_id(span: "Span") -> str | None:
    context = span.get_span_context()
    if not context.is_valid:
        return None
    return f"{context.trace_id:032x}"


def trace_verdict(verdict: Verdict, seconds: float) -> str | None:
    """Add a span that ends now to the current trace, or start a trace. Returns the trace's id, if there is one."""
    trace = sys.modules.get(_API)
    if trace is None:
        return None
    try:
        if isinstance(trace.get_tracer_provider(), trace.ProxyTracerProvider):  # imported, and never set up
            return _trace_id(trace.get_current_span())
        return _emit(verdict, seconds)
    except Exception:
        return None  # the host's span processors must not fail a request


@cache
def _instruments() -> tuple["Tracer", "Logger", type["LogRecord"]]:
    from opentelemetry import trace

    try:
        logs = import_module("opentelemetry.logs")
    except ImportError:  # its name before 1.46
        logs = import_module("opentelemetry._logs")

    return trace.get_tracer("guardrails"), logs.get_logger("guardrails"), logs.LogRecord


def _emit(verdict: Verdict, seconds: float) -> str | None:
    from opentelemetry import trace

    tracer, events, log_record = _instruments()
    ended = time.time_ns()
    span = tracer.start_span(
        "guardrails.verdict",
        start_time=ended - int(seconds * 1e9),
        attributes={
            "guardrails.id": verdict.id or "",
            "guardrails.policy": verdict.policy.name,
            "guardrails.revision": verdict.policy.revision,
            "guardrails.action": verdict.action,
            "guardrails.shadow": verdict.shadow,
        },
    )
    if verdict.stage != "answer":
        span.set_attribute("guardrails.stage", verdict.stage)
    inside = trace.set_span_in_context(span)
    for result in verdict.results:
        if result.outcome != "skip":
            # The convention makes these log events; a host that exports only traces finds them on the span.
            attributes = _evaluation(result)
            span.add_event(_EVENT, attributes, ended)
            events.emit(log_record(timestamp=ended, context=inside, event_name=_EVENT, attributes=attributes))
    span.end(ended)
    return _trace_id(span)


def _evaluation(result: Result) -> dict[str, str | float]:
    """Without `gen_ai.evaluation.explanation`: a critique quotes the answer."""
    attributes: dict[str, str | float] = {"gen_ai.evaluation.name": result.check, "guardrails.check.type": result.type}
    if result.outcome == "error":
        attributes["error.type"] = "_OTHER"
    else:
        attributes["gen_ai.evaluation.score.label"] = result.outcome
        attributes["gen_ai.evaluation.score.value"] = float(result.outcome == "pass")
    return attributes
