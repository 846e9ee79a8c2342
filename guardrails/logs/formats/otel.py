"""OpenTelemetry GenAI spans: OTLP JSON, or one span an object as the SDKs' console exporters write them."""

from typing import Any

from guardrails.logs.files.tables import decode_cell
from guardrails.logs.formats.base import (
    FAILED_CALL,
    Document,
    Fields,
    Format,
    NoAnswer,
    as_object,
    first,
    present,
)
from guardrails.protocols.messages import objects

_OUTPUT = "gen_ai.output.messages"
_OLDER_OUTPUT = ("gen_ai.completion", "llm.output_messages")
_ANSWERING = ("chat", "generate_content", "text_completion")
# For each signal: the lists that lead from an OTLP request to its entries.
_NESTINGS = (("resourceSpans", "scopeSpans", "spans"), ("resourceLogs", "scopeLogs", "logRecords"))


def _matches(document: Document) -> bool:
    if "resourceSpans" in document or "resourceLogs" in document or _OUTPUT in document:
        return True
    return "attributes" in document and "answer" not in document and "response" not in document


def _unpack(document: Document) -> list[Document] | None:
    for resources, scopes, entries in _NESTINGS:
        if resources in document:
            return [
                entry
                for resource in objects(document[resources])
                for scope in objects(resource.get(scopes))
                for entry in objects(scope.get(entries))
            ]
    return None


def _attributes(holder: Document) -> Document:
    attributes = decode_cell(holder.get("attributes", holder))
    return attributes if isinstance(attributes, dict) else _plain({"kvlistValue": {"values": attributes}})


def _plain(value: Any) -> Any:
    """OTLP's typed value as plain JSON."""
    for kind, inner in as_object(value).items():
        if kind == "arrayValue":
            return [_plain(item) for item in objects(as_object(inner).get("values"))]
        if kind == "kvlistValue":
            return {str(pair.get("key")): _plain(pair.get("value")) for pair in objects(as_object(inner).get("values"))}
        return int(inner) if kind == "intValue" else inner
    return None


def _read(span: Document) -> Fields:
    attributes = _attributes(span)
    for event in objects(span.get("events")):  # the content may be on an event of the span
        attributes = _attributes(event) | attributes
    if _OUTPUT not in attributes:
        raise _why_no_output(span, attributes)
    outputs, inputs = _messages(attributes, _OUTPUT), _messages(attributes, "gen_ai.input.messages")
    instructions = decode_cell(attributes.get("gen_ai.system_instructions"))
    context = as_object(span.get("context"))
    return {
        "id": first(span, "spanId", "span_id") or context.get("span_id"),
        "created_at": _as_text(first(span, "startTimeUnixNano", "timeUnixNano", "start_time", "timestamp")),
        "query": next(filter(None, (_text([one]) for one in reversed(inputs) if one.get("role") == "user")), None),
        "answer": _text(outputs),
        "prompt": _text([{"parts": instructions}, *(one for one in inputs if one.get("role") == "system")]) or None,
        "sources": [_tool_result(part) for part in _parts(inputs, "tool_call_response")],
        "tool_calls": [
            {"id": part.get("id"), "name": part.get("name"), "arguments": decode_cell(part.get("arguments"))}
            for part in _parts(outputs, "tool_call")
        ],
        "asides": [part.get("content") for part in _parts(outputs, "reasoning") if part.get("content")],
        "metadata": present(
            model=first(attributes, "gen_ai.response.model", "gen_ai.request.model"),
            provider=first(attributes, "gen_ai.provider.name", "gen_ai.system"),
            trace_id=first(span, "traceId", "trace_id") or context.get("trace_id"),
        ),
    }


def _why_no_output(span: Document, attributes: Document) -> Exception:
    if span.keys().isdisjoint(("attributes", "spanId", "span_id", "timeUnixNano", "observedTimeUnixNano")):
        return ValueError("not an OpenTelemetry span")
    if older := next((key for key in attributes if key.startswith(_OLDER_OUTPUT)), None):
        return ValueError(f"the span has {older} and no {_OUTPUT}; update the instrumentation, or use --map")
    if attributes.get("gen_ai.operation.name") not in _ANSWERING:
        return NoAnswer("the span is not a model's answer")
    status = first(as_object(span.get("status")), "code", "status_code")
    if "error.type" in attributes or status in (2, "ERROR", "STATUS_CODE_ERROR"):
        return NoAnswer(FAILED_CALL)
    return ValueError(f"the span has no {_OUTPUT}; switch on the capture of message content")


def _messages(attributes: Document, key: str) -> list[Document]:
    messages = decode_cell(attributes.get(key, []))
    if not isinstance(messages, list) or not all("parts" in as_object(message) for message in messages):
        raise ValueError(f"{key} is not a list of messages with parts; an attribute length limit may have cut it")
    return messages


def _parts(messages: list[Document], kind: str) -> list[Document]:
    parts = (message["parts"] for message in messages)
    return [
        part
        for found in parts
        for part in objects([{"type": "text", "content": found}] if isinstance(found, str) else found)
        if part.get("type") == kind
    ]


def _text(messages: list[Document]) -> str:
    texts = ("".join(part["content"] for part in _parts([message], "text")) for message in messages)
    return "\n\n".join(filter(None, texts))


def _tool_result(part: Document) -> Fields:
    result = first(part, "response", "result")
    rows = [result] if isinstance(result, dict) else objects(result)
    return {"kind": "tool", "id": part.get("id"), **({"rows": rows} if rows else {"text": _as_text(result)})}


def _as_text(value: Any) -> str | None:
    return None if value is None else str(value)


OTEL = Format(_matches, lambda span: [_read(span)], _unpack)
