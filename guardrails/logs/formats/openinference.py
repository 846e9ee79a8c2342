"""OpenInference's attributes, as Arize Phoenix and its instrumentations write them on a span."""

from collections.abc import Iterator
from typing import Any

from guardrails.logs.files.tables import decode_cell
from guardrails.logs.formats.base import FAILED_CALL, Fields, JsonDict, NoAnswer, as_object, first, present
from guardrails.logs.formats.exchanges import with_context
from guardrails.logs.formats.traced import read_traced
from guardrails.protocols.messages import objects

KIND = "openinference.span.kind"
_INPUT, _OUTPUT = "llm.input_messages", "llm.output_messages"


def is_openinference(attributes: JsonDict) -> bool:
    return KIND in attributes or any(key.startswith(_OUTPUT) for key in attributes)


def read_openinference(attributes: JsonDict, *, failed: bool) -> list[Fields]:
    """`attributes` has dotted keys. Only a model's span is read: those of chains and agents repeat its answer."""
    if str(attributes.get(KIND, "LLM")).upper() != "LLM":
        raise NoAnswer("the span is not a model's answer")
    output = _messages(attributes, _OUTPUT, "assistant") or attributes.get("output.value")
    if output is None and failed:
        raise NoAnswer(FAILED_CALL)
    if output is None:
        raise ValueError(f"the span has neither {_OUTPUT} nor output.value; switch on the capture of outputs")
    given = _messages(attributes, _INPUT, "user") or attributes.get("input.value")
    metadata = as_object(decode_cell(attributes.get("metadata"))) | _nested(attributes, "metadata")
    metadata |= present(
        model=attributes.get("llm.model_name"),
        provider=first(attributes, "llm.provider", "llm.system"),
        session_id=attributes.get("session.id"),
    )
    return [with_context(fields, {"metadata": metadata}) for fields in read_traced(given, output)]


def _messages(attributes: JsonDict, key: str, role: str) -> list[JsonDict]:
    saved = decode_cell(attributes.get(key))  # a table has the whole list in one cell
    if isinstance(saved, list):
        attributes = dict(_flattened(key, saved))
    found = _nested(attributes, key)
    return [_message(message, role) for message in _listed(found, "message")]


def _message(saved: JsonDict, role: str) -> JsonDict:
    parts = _listed(saved.get("contents"), "message_content")
    content = saved.get("content") or [{"type": "text", **part} for part in parts if "text" in part]
    calls = _listed(saved.get("tool_calls"), "tool_call")
    if "function_call_name" in saved:
        calls.append({"name": saved["function_call_name"], "arguments": saved.get("function_call_arguments_json")})
    named = present(name=saved.get("name"), tool_call_id=saved.get("tool_call_id"), tool_calls=calls)
    return {"role": saved.get("role", role), "content": content or "", **named}


def _listed(by_index: Any, wrapper: str) -> list[JsonDict]:
    """`{"0": {wrapper: a}, "1": {wrapper: b}}` as `[a, b]`."""
    numbered = {int(index): item for index, item in as_object(by_index).items() if index.isdecimal()}
    return objects([as_object(numbered[index]).get(wrapper) for index in sorted(numbered)])


def _flattened(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    is_container = isinstance(value, dict | list) and not key.endswith("arguments")
    if not is_container:
        yield key, value
        return
    if isinstance(value, list):
        value = dict(enumerate(value))
    for name, item in value.items():
        yield from _flattened(f"{key}.{name}", item)


def _nested(attributes: JsonDict, prefix: str) -> JsonDict:
    """The attributes under a prefix, with an object for each part of their dotted keys."""
    root: JsonDict = {}
    for key, value in attributes.items():
        if key.startswith(f"{prefix}.") and value is not None:
            *path, name = key.removeprefix(f"{prefix}.").split(".")
            holder = root
            for step in path:
                holder = holder.setdefault(step, {})
            holder[name] = value
    return root
