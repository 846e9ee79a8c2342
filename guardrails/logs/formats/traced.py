"""The input and output of a call, in the loose shapes in which tracing tools save them."""

import json
from typing import Any

from guardrails.logs.formats.base import Document, Fields, as_object, first
from guardrails.logs.formats.exchanges import is_provider_body, read_call
from guardrails.model import Gap
from guardrails.protocols.mapping import FieldMap
from guardrails.protocols.messages import objects, read_request

_TEXT_KEYS = ("output", "response", "result", "text", "content", "completion", "message")
_ROLES = {"human": "user", "ai": "assistant", "system": "system", "tool": "tool"}  # by LangChain's `type`
_RESPONSES_ITEMS = ("message", "reasoning", "function_call")
# What LiteLLM, and Langfuse's SDK and server, put in place of text.
_LOST_TEXT = (
    "redacted-by-litellm",
    "litellm_truncated",
    "truncated by litellm",
    "<truncated due to size exceeding limit>",
    "<fully masked due to failed mask function>",
)
_WITHHELD = Gap(kind="withheld", reason="The log holds a placeholder in place of the text, or of a part of it.")
_NO_MAPPING = FieldMap()


def read_traced(given: Any, output: Any) -> list[Fields]:
    """Where the output has no known shape, there are only the input's fields."""
    request, body = _as_request(_decoded(given)), _as_body(output)
    answers = [read_request(request, _NO_MAPPING)] if body is None else read_call(request, body)
    for fields in answers:
        text = f"{fields.get('query')} {fields.get('answer', output)}"
        if any(mark in text for mark in _LOST_TEXT):
            fields.update(answer="", gap=_WITHHELD)
    return answers


def _decoded(value: Any) -> Any:
    if isinstance(value, str) and value.startswith(('"', "{", '["', "[{")):
        try:
            return json.loads(value)
        except ValueError:
            if value.startswith(('{"', '[{"')):
                raise ValueError("the input or output is JSON that is cut off") from None
    return value


def _as_request(given: Any) -> Any:
    if not isinstance(given, list | dict):
        return given
    request = {"messages": given} if isinstance(given, list) or "role" in given else given
    if "args" in request and "kwargs" in request:  # of a decorated function
        texts = (argument for argument in request["args"] if isinstance(argument, str))
        named = as_object(request["kwargs"])
        request = {"input": next(texts, None), **named}
    messages = request.get("messages")
    if isinstance(messages, list | dict):
        return {**request, "messages": [_with_role(one) for one in ([messages] if "role" in messages else messages)]}
    return request


def _with_role(message: Any) -> Document:
    if not isinstance(message, dict):
        return {"role": "user", "content": message}
    return message if "role" in message else {**message, "role": _ROLES.get(str(message.get("type")))}


def _as_body(output: Any) -> Any:
    """As a response that a protocol reads, or None."""
    output = _decoded(output)
    if isinstance(output, str):
        return {"answer": output}
    if isinstance(output, list):
        return _list_as_body(output) if output else None
    if not isinstance(output, dict):
        return None
    if output.get("type") in _RESPONSES_ITEMS and "model" not in output and not isinstance(output.get("content"), str):
        return _list_as_body([output])
    if is_provider_body(output):
        return output
    if "role" in output or output.get("type") in _ROLES:
        return _list_as_body([output])
    inner = first(output, "messages", *_TEXT_KEYS)
    return None if inner is None else _as_body(inner)


def _list_as_body(items: list[Any]) -> Any:
    if all(isinstance(item, str) for item in items):  # what a generator yielded
        return {"answer": "".join(items)}
    last = as_object(items[-1])
    if "choices" in last:
        return items
    if any(item.get("type") in _RESPONSES_ITEMS for item in objects(items)):
        return {"object": "response", "output": items}
    if last.get("type") in ("text", "tool_use"):
        return {"type": "message", "content": items}
    if _with_role(last)["role"] not in ("assistant", "model", "AI"):
        return None
    message = {key: last[key] for key in ("content", "refusal", "function_call", "reasoning_content") if key in last}
    calls = [
        call if "function" in call else {"id": call.get("id"), "function": {**call, "arguments": call.get("args")}}
        for call in objects(last.get("tool_calls"))
    ]
    return {"choices": [{"message": {**message, "tool_calls": calls}}]} if message or calls else None
