"""The input and output of a call, in the loose shapes in which tracing tools save them."""

import json
from itertools import takewhile
from typing import Any

from guardrails.logs.files.tables import decode_cell
from guardrails.logs.formats.base import Fields, JsonDict, as_object, first, present
from guardrails.logs.formats.exchanges import is_provider_body, read_call
from guardrails.logs.formats.saved_messages import as_response, is_message, plain_messages, transcript_messages
from guardrails.model import Gap
from guardrails.protocols.mapping import FieldMap
from guardrails.protocols.messages import objects, read_request

# Where an object may hold the output, the likeliest first.
_OUTPUT_KEYS = ("messages", "output", "response", "result", "text", "content", "completion", "message")
_RESPONSES_ITEMS = ("message", "reasoning", "function_call")
_CONTENT_BLOCKS = ("text", "tool_use", "tool_call", "tool-call")
_ADDED_UP = ("tool_calls", "asides", "sources")  # over the messages of one reply
# What LiteLLM, Langfuse's SDK and server, and OpenInference put in place of text.
_LOST_TEXT = (
    "redacted-by-litellm",
    "litellm_truncated",
    "truncated by litellm",
    "<truncated due to size exceeding limit>",
    "<fully masked due to failed mask function>",
    "__REDACTED__",
)
_WITHHELD = Gap(kind="withheld", reason="The log holds a placeholder in place of the text, or of a part of it.")
_NO_MAPPING = FieldMap()


def read_traced(given: Any, output: Any) -> list[Fields]:
    """Where the output has no known shape, there are only the input's fields."""
    request = _as_request(_decoded(given))
    answers = _read_output(request, output) or [read_request(request, _NO_MAPPING)]
    for fields in answers:
        text = f"{fields.get('query')} {fields.get('answer', output)}"
        if any(mark in text for mark in _LOST_TEXT):
            fields.update(answer="", gap=_WITHHELD)
    return answers


def read_input(given: Any) -> Fields:
    return read_request(_as_request(_decoded(given)), _NO_MAPPING)


def _decoded(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    start = "".join(value[:40].split())
    if start.startswith(("{'role'", "[{'role'")):  # a message, as Python prints it
        return decode_cell(value)
    if start.startswith(('"', "{", '["', "[{")):
        try:
            return json.loads(value)
        except ValueError:
            if value.startswith(('{"', '[{"')):
                raise ValueError("the input or output is JSON that is cut off") from None
    return value


def _as_request(given: Any) -> Any:
    if isinstance(given, str):
        given = transcript_messages(given) or given
    if isinstance(given, list) or is_message(given):
        given = {"messages": given}
    if not isinstance(given, dict):
        return given
    if isinstance(given.get("args"), list) and given.keys() <= {"args", "kwargs"}:  # of a decorated function
        texts = (argument for argument in given["args"] if isinstance(argument, str))
        given = {"input": next(texts, None), **as_object(given.get("kwargs"))}
    messages = first(given, "messages", "new_message")  # the second is Google ADK's
    if is_message(messages):
        messages = [messages]
    if isinstance(messages, list):
        return {**given, "messages": plain_messages(messages)}
    return given


def _read_output(request: Any, output: Any) -> list[Fields]:
    """Empty where the output has no known shape."""
    output = _decoded(output)
    if isinstance(output, str):
        return read_call(request, {"answer": output})
    if isinstance(output, list) and output:
        return _read_list(request, output)
    if not isinstance(output, dict):
        return []
    if output.get("type") in _RESPONSES_ITEMS and "model" not in output and not isinstance(output.get("content"), str):
        return _read_list(request, [output])
    if is_provider_body(output):
        return read_call(request, output)
    if is_message(output):
        return _read_list(request, [output])
    inner = first(output, *_OUTPUT_KEYS)
    if inner is None:
        return []
    return _read_output(request, inner)


def _read_list(request: Any, items: list[Any]) -> list[Fields]:
    if all(isinstance(item, str) for item in items):  # what a generator yielded
        return read_call(request, {"answer": "".join(items)})
    last = as_object(items[-1])
    if "choices" in last or "candidates" in last:  # the events of a stream
        return read_call(request, items)
    if any(item.get("type") in _RESPONSES_ITEMS for item in objects(items)):
        return read_call(request, {"object": "response", "output": items})
    if last.get("type") in _CONTENT_BLOCKS:
        items = [{"role": "assistant", "content": items}]
    elif "toolName" in last:  # Vercel's list of calls
        items = [{"role": "assistant", "tool_calls": items}]
    return _read_messages(request, plain_messages(items))


def _read_messages(request: Any, messages: list[JsonDict]) -> list[Fields]:
    """The assistant's messages at the end are the reply. An agent's output may hold what led up to it, too."""
    reply = list(takewhile(lambda message: message.get("role") == "assistant", reversed(messages)))[::-1]
    earlier = messages[: len(messages) - len(reply)]
    bodies = list(filter(None, map(as_response, reply)))
    if not bodies:
        return []
    if earlier:
        request = _continued(request, earlier)
    fields, *further = (read_call(request if number == 0 else None, body)[0] for number, body in enumerate(bodies))
    for more in further:
        fields["answer"] = "\n\n".join(filter(None, [fields["answer"], more["answer"]]))
        fields |= present(**{name: [*fields.get(name, ()), *more.get(name, ())] for name in _ADDED_UP})
    return [fields | present(tool_calls=[*_calls_of_this_turn(earlier), *fields.get("tool_calls", ())])]


def _continued(request: Any, earlier: list[JsonDict]) -> JsonDict:
    """The request, as it was when the reply was written."""
    if not isinstance(request, dict):
        request = {"messages": plain_messages([request] if request else [])}
    is_whole_conversation = any(message.get("role") == "user" and message.get("content") for message in earlier)
    if is_whole_conversation:
        asked = []
    else:
        asked = objects(request.get("messages"))
    return {**request, "messages": [*asked, *earlier]}


def _calls_of_this_turn(messages: list[JsonDict]) -> list[JsonDict]:
    calls: list[JsonDict] = []
    for message in messages:
        if message.get("role") == "user" and message.get("content"):
            calls.clear()
        calls += objects(message.get("tool_calls"))
    return calls
