"""OpenTelemetry GenAI and OpenInference spans: OTLP JSON, one span an object as the SDKs' console exporters write
them, or a row of Phoenix's table of spans.
"""

from collections.abc import Iterator
from typing import Any

from guardrails.logs.files.tables import decode_cell
from guardrails.logs.formats.base import (
    FAILED_CALL,
    Fields,
    Format,
    JsonDict,
    NoAnswer,
    as_object,
    first,
    present,
)
from guardrails.logs.formats.exchanges import with_context
from guardrails.logs.formats.openinference import KIND, is_openinference, read_openinference
from guardrails.logs.formats.traced import read_traced
from guardrails.protocols.messages import objects

_OUTPUT = "gen_ai.output.messages"
_OLDER_OUTPUT = "gen_ai.completion"
_COLUMN_PREFIX = "attributes."  # in Phoenix's table
_ANSWERING = ("chat", "generate_content", "text_completion")
# For each signal: the lists that lead from an OTLP request to its entries.
_NESTINGS = (("resourceSpans", "scopeSpans", "spans"), ("resourceLogs", "scopeLogs", "logRecords"))


def _matches(document: JsonDict) -> bool:
    if "resourceSpans" in document or "resourceLogs" in document or _OUTPUT in document:
        return True
    has_attributes = "attributes" in document or "context.span_id" in document
    return has_attributes and "answer" not in document and "response" not in document


def _unpack(document: JsonDict) -> list[JsonDict] | None:
    for resources, scopes, entries in _NESTINGS:
        if resources in document:
            return [
                entry
                for resource in objects(document[resources])
                for scope in objects(resource.get(scopes))
                for entry in objects(scope.get(entries))
            ]
    return None


def _attributes(holder: JsonDict) -> JsonDict:
    """With dotted keys, however they were saved."""
    if "attributes" not in holder:
        return {key.removeprefix(_COLUMN_PREFIX): value for key, value in holder.items() if value is not None}
    attributes = decode_cell(holder["attributes"])
    if not isinstance(attributes, dict):
        attributes = _plain({"kvlistValue": {"values": attributes}})
    return dict(_dotted(attributes))


def _dotted(attributes: JsonDict, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in attributes.items():
        if isinstance(value, dict) and key != "value":
            yield from _dotted(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _plain(value: Any) -> Any:
    """OTLP's typed value as plain JSON."""
    for kind, inner in as_object(value).items():
        if kind == "arrayValue":
            return [_plain(item) for item in objects(as_object(inner).get("values"))]
        if kind == "kvlistValue":
            return {str(pair.get("key")): _plain(pair.get("value")) for pair in objects(as_object(inner).get("values"))}
        if kind == "intValue":
            return int(inner)
        return inner
    return None


def _read(span: JsonDict) -> list[Fields]:
    attributes = _attributes(span)
    for event in objects(span.get("events")):  # the content may be on an event of the span
        attributes = _attributes(event) | attributes
    if "span_kind" in span:  # Phoenix moves it out of the attributes
        attributes.setdefault(KIND, span["span_kind"])
    if _OUTPUT in attributes:
        answers = _read_gen_ai(attributes)
    elif is_openinference(attributes):
        answers = read_openinference(attributes, failed=_has_failed(span, attributes))
    else:
        raise _why_no_output(span, attributes)
    ids = as_object(span.get("context"))
    started = first(span, "startTimeUnixNano", "timeUnixNano", "start_time", "timestamp")
    context = present(
        id=first(span, "spanId", "span_id", "context.span_id") or ids.get("span_id"),
        created_at=started and str(started),
        metadata=present(trace_id=first(span, "traceId", "trace_id", "context.trace_id") or ids.get("trace_id")),
    )
    return [with_context(fields, context) for fields in answers]


def _read_gen_ai(attributes: JsonDict) -> list[Fields]:
    inputs, outputs = _messages(attributes, "gen_ai.input.messages"), _messages(attributes, _OUTPUT)
    instructions = {"role": "system", "parts": decode_cell(attributes.get("gen_ai.system_instructions")) or []}
    replies = [{"role": "assistant", **message} for message in outputs or [{"parts": []}]]
    metadata = present(
        model=first(attributes, "gen_ai.response.model", "gen_ai.request.model"),
        provider=first(attributes, "gen_ai.provider.name", "gen_ai.system"),
    )
    answers = read_traced([instructions, *inputs], replies)
    return [with_context(_with_rows(fields), {"metadata": metadata}) for fields in answers]


def _with_rows(fields: Fields) -> Fields:
    """A tool's result that is an object, or a list of objects, is a table."""
    sources = []
    for source in fields.get("sources", ()):
        result = decode_cell(source.text)
        if isinstance(result, dict):
            rows = [result]
        else:
            rows = objects(result)
        if rows:
            source = source.model_copy(update={"rows": rows, "text": None})
        sources.append(source)
    return fields | {"sources": sources}


def _has_failed(span: JsonDict, attributes: JsonDict) -> bool:
    status = first(as_object(span.get("status")), "code", "status_code") or span.get("status_code")
    return "error.type" in attributes or status in (2, "ERROR", "STATUS_CODE_ERROR")


def _why_no_output(span: JsonDict, attributes: JsonDict) -> Exception:
    if span.keys().isdisjoint(("attributes", "spanId", "span_id", "timeUnixNano", "observedTimeUnixNano")):
        return ValueError("not an OpenTelemetry span")
    if older := next((key for key in attributes if key.startswith(_OLDER_OUTPUT)), None):
        return ValueError(f"the span has {older} and no {_OUTPUT}; update the instrumentation, or use --map")
    if attributes.get("gen_ai.operation.name") not in _ANSWERING:
        return NoAnswer("the span is not a model's answer")
    if _has_failed(span, attributes):
        return NoAnswer(FAILED_CALL)
    return ValueError(f"the span has no {_OUTPUT}; switch on the capture of message content")


def _messages(attributes: JsonDict, key: str) -> list[JsonDict]:
    messages = decode_cell(attributes.get(key, []))
    if not isinstance(messages, list) or not all("parts" in as_object(message) for message in messages):
        raise ValueError(f"{key} is not a list of messages with parts; an attribute length limit may have cut it")
    return messages


OTEL = Format(_matches, _read, _unpack)
