"""The query, the prompt, the history and the evidence in a request. One reader serves every protocol's messages."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from pydantic.alias_generators import to_snake

from guardrails.model import TOOL_NAME
from guardrails.protocols.events import Json
from guardrails.protocols.mapping import FieldMap

# `holder[key]` is a text.
Place = tuple[Any, str | int]

_TEXT_TYPES = (None, "text", "input_text", "output_text")
_DOCUMENT_TYPES = ("document", "search_result")
_BLOCK_TYPES = (*_TEXT_TYPES, *_DOCUMENT_TYPES, "image", "input_image", "input_file")
_ROLES = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "chatbot"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function"), "tool"),
}
_MESSAGE_LISTS = ("messages", "input", "contents", "inputs")
_HISTORY_LISTS = ("history", "chat_history", "chatHistory")
_PROMPT_KEYS = ("system", "instructions", "systemInstruction", "system_instruction")
_CONVERSATION_KEYS = frozenset({*_MESSAGE_LISTS, *_HISTORY_LISTS, *_PROMPT_KEYS, "prompt", "variables"})
_QUERY_KEYS = ("query", "question")
_LAST_RESORT_QUERY_KEYS = ("prompt", "message", "user_input", "q", "text")
_SPEECH_KEYS = frozenset({"role", "content"})
_CALL_ID_KEYS = ("tool_call_id", "tool_use_id", "call_id", "toolCallId")


class Message(NamedTuple):
    role: str | None  # user, assistant, system, tool, or "repeat" for a second copy of the query
    places: list[Place]
    fields: Json

    @property
    def text(self) -> str:
        return text_at(self.places)


class SourceInRequest(NamedTuple):
    fields: Json
    texts: list[list[Place]]  # where each of its texts stands, in pieces. A tool's result may be any JSON value.


_END_OF_TURN = Message("assistant", [], {})  # what the user said before it is history, not part of the query


def read_request(request: Any, mapping: FieldMap) -> Json:
    """The Interaction's fields that a request gives. What has an unexpected shape is left out."""
    if not isinstance(request, dict):
        if isinstance(request, str) and request:
            return {"query": request}
        return {}
    if query := _lone_query(request, mapping):
        fields: Json = {"query": query}
    else:
        fields = _read_conversation(conversation_of(request, mapping))
    if mapping.paths:
        mapped = mapping.read(request)
        fields |= {name: text for name in ("prompt", "route") if (text := text_of(mapped.get(name)))}
        if isinstance(mapped.get("metadata"), dict):
            fields["metadata"] = mapped["metadata"]
    return fields


def _lone_query(request: Json, mapping: FieldMap) -> str | None:
    """Most requests to an app's own route bring a query and no conversation."""
    if mapping.paths or not _CONVERSATION_KEYS.isdisjoint(request):
        return None
    return _string(request.get("query") or request.get("question"))


def read_messages(messages: Any) -> Json:
    """`query`, `prompt`, `history` and `sources`, where there are any. A string is the query."""
    return _read_conversation(_messages_at([messages], 0))


def conversation_of(request: Json, mapping: FieldMap) -> list[Message]:
    """All that a request says, oldest first. What the user said last is the query."""
    keys = _keys_of(request)
    prompts = [Message("system", _content_places(*keys[key]), {}) for key in _PROMPT_KEYS if key in keys]
    histories = [keys[key] for key in _HISTORY_LISTS if key in keys]
    if "history" in mapping.paths:
        histories = mapping.places("history", request)
    earlier = []
    for holder, key in histories:
        if not isinstance(holder[key], str):
            earlier += _messages_at(holder, key)
    if earlier:
        earlier.append(_END_OF_TURN)
    listed = next((_messages_at(*keys[key]) for key in _MESSAGE_LISTS if key in keys), [])
    listed += _prompt_variables(request)

    query = []
    if "query" in mapping.paths:
        query = [place for found in mapping.places("query", request)[:1] for place in _content_places(*found)]
    query = query or _own_query(keys, listed)
    if query and listed and listed[-1].text == Message("user", query, {}).text:
        listed[-1] = listed[-1]._replace(role="repeat")
    if query:
        listed += [_END_OF_TURN, Message("user", query, {})]
    return [*prompts, *earlier, *listed]


def _keys_of(request: Json) -> dict[str, Place]:
    """Where each key with a value stands. LangGraph and LangServe wrap theirs in `input`."""
    keys: dict[str, Place] = {key: (request, key) for key, value in request.items() if value}
    if _is_graphql(request):
        del keys["query"]
    inner = request.get("input")
    if isinstance(inner, dict) and _role_of(inner) is None:
        keys.pop("input", None)
        keys |= {key: (inner, key) for key, value in inner.items() if value}
    return keys


def _is_graphql(request: Json) -> bool:
    """Its `query` is a program, and what the user said is among its variables."""
    query = request.get("query")
    return "variables" in request and isinstance(query, str) and query.rstrip().endswith("}")


def _own_query(keys: dict[str, Place], listed: list[Message]) -> list[Place]:
    """The query, where it stands apart from the list of messages."""
    has_user = any(message.role == "user" and message.places for message in listed)
    for_provider = "model" in keys or ("contents" in keys and any("parts" in message.fields for message in listed))
    if has_user and for_provider:  # it ignores keys that it does not know, so they must not hide what it reads
        names: tuple[str, ...] = ()
    elif has_user:
        names = (*_QUERY_KEYS, "message")
    elif for_provider:
        names = ("prompt", *_QUERY_KEYS, *_LAST_RESORT_QUERY_KEYS)
    else:
        names = (*_QUERY_KEYS, *_LAST_RESORT_QUERY_KEYS)
    candidates = (_content_places(*keys[name]) for name in names if name in keys)
    return next(filter(None, candidates), [])


def _prompt_variables(request: Json) -> list[Message]:
    """What a Responses request fills into a stored prompt."""
    prompt = request.get("prompt")
    variables = prompt.get("variables") if isinstance(prompt, dict) else None
    if not isinstance(variables, dict):
        return []
    return [Message("user", _content_places(variables, name), {}) for name in variables]


def _messages_at(holder: Any, key: str | int) -> list[Message]:
    value = holder[key]
    if not isinstance(value, list):
        return [_message_at(holder, key)]
    return [_message_at(value, number) for number in range(len(value))]


def _message_at(holder: Any, key: str | int) -> Message:
    value = holder[key]
    if isinstance(value, list) and len(value) == 2 and str(value[0]) in _ROLES:  # LangChain's (role, content)
        return Message(_ROLES[value[0]], _content_places(value, 1), {})
    if isinstance(value, str):
        return Message("user", _content_places(holder, key), {})
    if not isinstance(value, dict):
        return Message(None, [], {})
    if isinstance(value.get("kwargs"), dict):  # as LangChain serialises one
        value = value["kwargs"]
    return Message(_role_of(value), _content_places([value], 0, is_message=True), value)


def _role_of(message: Json) -> str | None:
    name = message.get("role") or message.get("type")
    if name is None and "parts" in message:  # Gemini's default
        return "user"
    return _ROLES.get(str(name).lower())


def _content_places(holder: Any, key: str | int, *, is_message: bool = False) -> list[Place]:
    """The texts of a string, a block, a list of blocks, or a message that holds one of those."""
    content = holder[key]
    if isinstance(content, dict) and (is_message or "parts" in content or "role" in content):
        holder, key = content, next((name for name in ("content", "parts", "message") if content.get(name)), "text")
        content = holder.get(key)
    if not content:
        return []
    blocks: list[Place] = [(holder, key)]
    if isinstance(content, list):
        blocks = [(content, number) for number in range(len(content))]
    places: list[Place] = []
    for owner, name in blocks:
        block = owner[name]
        if isinstance(block, str):
            places.append((owner, name))
        elif isinstance(block, dict) and block.get("type") in _TEXT_TYPES and not block.get("thought"):
            inner = "text" if block.get("text") else "content"
            if isinstance(block.get(inner), str):
                places.append((block, inner))
    return places


def _read_conversation(messages: list[Message]) -> Json:
    history: list[Json] = []
    asked: list[str] = []
    replies: list[str] = []  # since `asked`
    answered = False
    for message in messages:
        text = message.text
        if message.role == "assistant":
            answered = True
            replies.append(text)
        elif message.role == "user" and text:
            if answered:
                history += _turns("user", asked) + _turns("assistant", replies)
                asked, replies, answered = [], [], False
            asked.append(text)
    prompts = [message.text for message in messages if message.role == "system"]
    found = {
        "query": "\n\n".join(asked),
        "prompt": "\n\n".join(filter(None, prompts)),
        "history": history,
        "sources": [source.fields for source in sources_in(messages)],
    }
    return {name: value for name, value in found.items() if value}


def _turns(role: str, texts: list[str]) -> list[Json]:
    return [{"role": role, "text": text} for text in texts if text]


def sources_in(messages: list[Message]) -> list[SourceInRequest]:
    sources: list[SourceInRequest] = []
    tools: dict[str, str] = {}  # the name for each call's id
    for message in messages:
        fields = message.fields
        if _is_only_speech(message):
            continue
        calls = fields.get("tool_calls") or fields.get("toolCalls")
        for block in [fields, *objects(fields.get("content") or fields.get("parts")), *objects(calls)]:
            _note_tool_name(block, tools)
            sources += _found_in(block, tools)
    documents = [source for source, _ in sources if source.get("id") == "document"]
    for number, document in enumerate(documents):
        document["id"] = f"document-{number}"  # as Anthropic's citations count them
    return sources


def _is_only_speech(message: Message) -> bool:
    """Most of a long conversation is, and need not be searched for evidence."""
    fields = message.fields
    return message.role != "tool" and fields.keys() <= _SPEECH_KEYS and isinstance(fields.get("content", ""), str)


def _note_tool_name(block: Json, tools: dict[str, str]) -> None:
    function = block.get("function")
    name = _string((function if isinstance(function, dict) else block).get("name"))
    kind, call = str(block.get("type")), block.get("call_id") or block.get("id")
    if name is None and kind.endswith("_call"):  # Responses names its built-in tools by their type
        name = kind
    if name and call:
        tools[str(call)] = name


def _found_in(block: Json, tools: dict[str, str]) -> Iterator[SourceInRequest]:
    kind = str(block.get("type"))
    name = block.get("name") or block.get("toolName") or block.get("tool_name")
    call = next(filter(None, map(block.get, _CALL_ID_KEYS)), None)
    if kind in _DOCUMENT_TYPES:
        yield _document_in_request(block)
        return
    holder: Json = block
    if kind.endswith("tool_result") and not isinstance(block.get("content"), dict):
        key = "content"
        yield from (
            _document_in_request(item) for item in objects(block.get(key)) if item.get("type") in _DOCUMENT_TYPES
        )
    elif isinstance(reply := either_case(block, "functionResponse"), dict):
        name, call = reply.get("name"), reply.get("id")
        holder, key = _unwrapped(reply, "response")
    elif kind.endswith("_call_output") or kind in ("dynamic-tool", "tool-result", "mcp_call"):
        holder, key = _unwrapped(block, "output")
    elif kind.startswith("tool-"):  # the AI SDK's part for one tool
        name, key = kind.removeprefix("tool-"), "output"
    elif kind == "function.result":
        key = "result"
    elif _role_of(block) == "tool":
        key = "content"
    else:
        return
    if text := result_text(holder.get(key)):
        failed = block.get("is_error") or block.get("status") == "error"
        source = tool_source(call, tools.get(str(call)) or name, text) | {"status": "unavailable" if failed else "live"}
        yield SourceInRequest(source, [_result_places(holder, key)])


def _result_places(holder: Json, key: str) -> list[Place]:
    if _is_text(holder[key]):
        return _content_places(holder, key)
    return [(holder, key)]


def _unwrapped(holder: Json, key: str) -> tuple[Json, str]:
    """Gemini and the AI SDK put what a tool returned inside an object of their own."""
    result = holder.get(key)
    if isinstance(result, dict) and result.keys() in ({"result"}, {"output"}, {"type", "value"}):
        return result, next(name for name in result if name != "type")
    return holder, key


def _document_in_request(block: Json) -> SourceInRequest:
    names: list[list[Place]] = [[(block, key)] for key in ("title", "source") if _string(block.get(key))]
    return SourceInRequest(read_document(block), [_document_places(block), *names])


def tool_source(call: Any, name: Any, text: str) -> Json:
    """A tool's result. A policy's `source_kinds` goes by `metadata.tool`."""
    metadata = {TOOL_NAME: name} if _string(name) else {}
    return {"kind": "tool", "id": _string(call), "title": _string(name), "text": text, "metadata": metadata}


def read_document(block: Json) -> Json:
    """One of Anthropic's document or search result blocks, as a source."""
    title, origin, text = _string(block.get("title")), block.get("source"), text_at(_document_places(block))
    if block["type"] == "search_result":
        return {"title": title, "url": _string(origin), "text": text}
    url = origin.get("url") if isinstance(origin, dict) else None
    return {"id": "document", "title": title, "url": _string(url), "text": text or None}


def _document_places(block: Json) -> list[Place]:
    holder = block if block["type"] == "search_result" else block.get("source")
    if not isinstance(holder, dict):
        return []
    key = "data" if holder.get("type") == "text" else "content"
    if key in holder:
        return _content_places(holder, key)
    return []


def text_at(places: list[Place]) -> str:
    return "\n".join([holder[key] for holder, key in places])


def text_of(content: Any) -> str:
    """A message's text, whether its content is a string or a list of blocks."""
    return text_at(_content_places([content], 0))


def result_text(result: Any) -> str:
    """What a tool returned, as text."""
    if _is_text(result):
        return text_of(result)
    return json.dumps(result, ensure_ascii=False)


def _is_text(result: Any) -> bool:
    """A string or a list of content blocks, as against a tool's own JSON."""
    if isinstance(result, list) and all(isinstance(item, dict) and "type" in item for item in result):
        return any(item["type"] in _BLOCK_TYPES for item in result)
    return isinstance(result, str) or result is None


def objects(value: Any) -> list[Json]:
    if not isinstance(value, list):
        return []
    return [item for item in value if isinstance(item, dict)]


def either_case(holder: Json, camel_case_key: str) -> Any:
    """Google's APIs take a key in camelCase or in snake_case, and their Python SDK logs the second."""
    value = holder.get(camel_case_key)
    if value is None:
        return holder.get(_snake_case(camel_case_key))
    return value


_snake_case = cache(to_snake)


def _string(value: Any) -> str | None:
    if isinstance(value, str):
        return value
    return None
