"""Messages as frameworks save them, put into the shapes that the protocols read.

Providers' own blocks, such as Anthropic's `tool_use` and Gemini's parts, are left as they are.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from typing import Any

from guardrails.logs.files.tables import decode_cell
from guardrails.logs.formats.base import JsonDict, as_object, first, present
from guardrails.protocols.messages import objects, text_of

_ROLES = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function"), "tool"),
}
_CALL_PARTS = ("tool_call", "tool-call")  # OpenTelemetry and LangChain; Vercel
_RESULT_PARTS = ("tool_call_response", "tool-result")
_ANTHROPIC_PARTS = ("tool_use", "tool_result", "thinking")  # how the names of its block types end
_CHAT_KEYS = ("content", "refusal", "function_call", "reasoning_content", "tool_calls")
_PRINTED = re.compile(r"""role='(\w+)' content=(None|'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")""")
_SPEAKER = re.compile(r"^(system|developer|user|assistant|tool): ", re.MULTILINE)


def is_message(value: Any) -> bool:
    message = _unwrapped(as_object(value))
    return "role" in message or str(message.get("type")) in _ROLES


def plain_messages(saved: Iterable[Any]) -> list[JsonDict]:
    """One saved message may make several, since each tool result becomes a message of its own."""
    return [message for value in saved for message in _plain(value)]


def transcript_messages(text: str) -> list[JsonDict]:
    """OpenLIT saves a conversation as lines of `role: text`. Empty for any other text."""
    before, *pieces = _SPEAKER.split(text)
    roles, contents = pieces[::2], pieces[1::2]
    if before or "user" not in roles:
        return []
    messages = []
    for role, content in zip(roles, contents, strict=True):
        text = content.removesuffix("\n")
        is_only_tool_calls = role == "assistant" and text == "None"
        messages.append({"role": role, "content": "" if is_only_tool_calls else text})
    return messages


def as_response(message: JsonDict) -> JsonDict | None:
    """One of the plain messages, as the body of its provider's response. None where it holds nothing."""
    parts = objects(message.get("content"))
    if any("type" not in part for part in parts):
        return {"candidates": [{"content": {"role": "model", "parts": parts}}]}
    if any(str(part["type"]).endswith(_ANTHROPIC_PARTS) or "citations" in part for part in parts):
        return {"type": "message", "content": parts}
    said = {key: message[key] for key in _CHAT_KEYS if key in message}
    if not said:
        return None
    return {"choices": [{"message": said}]}


def _unwrapped(message: JsonDict) -> JsonDict:
    """LangChain wraps a message in two ways: as a call of its constructor, and as a type with data."""
    if message.get("type") == "constructor" and isinstance(message.get("id"), list):
        kind = str(message["id"][-1]).removesuffix("Chunk").removesuffix("Message").lower()
        return {**as_object(message.get("kwargs")), "type": kind}
    if message.keys() == {"type", "data"}:
        return {**as_object(message["data"]), "type": message["type"]}
    return message


def _plain(value: Any) -> Iterator[JsonDict]:
    if not isinstance(value, dict):
        yield _printed_message(value) or {"role": "user", "content": value}
        return
    if not is_message(value):  # such as an item of the Responses API
        yield value
        return
    saved = _unwrapped(value)
    message = {**present(**as_object(saved.get("additional_kwargs"))), **saved, **_role(saved)}
    calls = objects(saved.get("tool_calls") or as_object(saved.get("additional_kwargs")).get("tool_calls"))
    calls += objects(saved.get("invalid_tool_calls"))
    content = first(saved, "content", "parts", "text")
    if message["role"] == "tool" and as_object(content).get("type") == "function":
        return  # Langfuse's LangChain handler lists the definitions of the tools as messages
    if calls_in_text := _calls_in_text(content):
        message["role"], content, calls = "assistant", "", calls_in_text
    elif isinstance(content, list):
        yield from (_result_message(part) for part in objects(content) if part.get("type") in _RESULT_PARTS)
        calls = calls or [part for part in objects(content) if part.get("type") in _CALL_PARTS]
        thoughts = [text_of(first(part, "content", "text", "reasoning")) for part in filter(_is_reasoning, content)]
        message |= present(reasoning_content="\n\n".join(filter(None, thoughts)))
        content = [_with_text(part) for part in content if not _is_taken_out(part)] or ""
    for key in ("parts", "text", "content", "tool_calls"):
        message.pop(key, None)
    if content is not None:
        message["content"] = content
    yield message | present(tool_calls=[_function_call(call) for call in calls])


def _printed_message(value: Any) -> JsonDict | None:
    """Agno saves a message as Pydantic prints it. Taken for the user's words, it would put evidence in the query."""
    if not (isinstance(value, str) and (match := _PRINTED.match(value))):
        return None
    try:
        return {"role": _ROLES.get(match[1], match[1]), "content": ast.literal_eval(match[2]) or ""}
    except SyntaxError:
        return None


def _role(message: JsonDict) -> JsonDict:
    role = str(first(message, "role", "type"))
    if role.lower() not in _ROLES and "additional_kwargs" in message:  # LangChain.js gives a result its tool's name
        return {"role": "tool", "name": role}
    return {"role": _ROLES.get(role.lower(), role)}


def _calls_in_text(content: Any) -> list[JsonDict]:
    """Koog saves the list of calls as the message's text."""
    if not (isinstance(content, str) and content.startswith('[{"') and '"arguments"' in content):
        return []
    calls = objects(decode_cell(content))
    if not all(call.get("type") == "function" and "function" in call for call in calls):
        return []
    return calls


def _is_reasoning(part: Any) -> bool:
    return "reasoning" in str(as_object(part).get("type")).lower()


def _is_taken_out(part: Any) -> bool:
    return _is_reasoning(part) or as_object(part).get("type") in (*_CALL_PARTS, *_RESULT_PARTS)


def _with_text(part: Any) -> Any:
    """OpenTelemetry has a part's text under `content`."""
    if isinstance(part, str):
        return {"type": "text", "text": part}
    if as_object(part).get("type") == "text" and "text" not in part:
        return {"type": "text", "text": part.get("content")}
    return part


def _function_call(call: JsonDict) -> JsonDict:
    if "function" in call:
        return call
    function = {"name": first(call, "name", "toolName"), "arguments": first(call, "arguments", "args", "input") or {}}
    return {"id": first(call, "id", "toolCallId"), "type": "function", "function": function}


def _result_message(part: JsonDict) -> JsonDict:
    return {
        "role": "tool",
        "tool_call_id": first(part, "id", "toolCallId"),
        "name": first(part, "name", "toolName"),
        "content": first(part, "response", "result", "output"),
    }
