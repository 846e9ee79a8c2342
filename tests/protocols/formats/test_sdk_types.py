"""Every field that the installed SDKs declare for a response is read, or is listed here with the reason why not.

Each sample is the smallest document of one of an SDK's types with a marker in one of its text fields.
"""

import enum
import json
import re
import typing
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

import ag_ui.core
import pydantic
import pytest
from anthropic.types import Message, RawMessageStreamEvent
from anthropic.types.beta import BetaMessage, BetaRawMessageStreamEvent
from google.genai.types import GenerateContentResponse
from openai.types.chat import ChatCompletion, ChatCompletionChunk
from openai.types.responses import Response, ResponseStreamEvent

from guardrails.protocols.events import Unreadable
from guardrails.protocols.exchange import read_exchange
from tests.protocols.harness import event

MARKER, FILLER = "kumquat", "x"

# Fields of these names, wherever they stand.
OPAQUE_NAMES = {
    "names a thing": """id name namespace model modelVersion recommended_model server_label server_name mcp_server_name
        toolset_name tool_name toolCallName stepName created_by fingerprint system_fingerprint version protocolVersion
        activityType param error_type reason stop_reason role type mimeType languageCode""",
    "a setting, a time or a place in a document": """background output_format quality size retrieved_at startOffset
        endOffset duration jsonPath""",
    "ciphertext or an encoded file": """obfuscation signature token fallback_credit_token encodedPolyline
        googleMapsWidgetContextToken""",
}
# Whole branches, as patterns on a field's path.
OPAQUE_PATHS = {
    "an id, ciphertext or an encoded file": r"(_id|Id|_b64)$|\.encrypted\w*$|<(base64|redacted_thinking)>\.data$"
    r"|<image_generation_call>\.result$",
    "repeats the request": r"(^|\.response)\.(instructions|prompt|metadata|tool_choice|text|reasoning|user|image"
    r"|safety_identifier|prompt_cache_\w+)\b|\.stop_sequence$|<RUN_STARTED>\.input|\.tools\b|\.tool_changes\b"
    r"|<MESSAGES_SNAPSHOT>\.messages<(user|system|developer)>|^\.automaticFunctionCallingHistory",
    "counts tokens": r"\.usage\b|\.usageMetadata\b",
    "is removed when its text is edited": r"\.logprobs(Result)?\b",
    "is dropped": r"\.rawEvent$|<RAW>",
    "a code": r"error>?\.code$|_ERROR>\.code$|\.(path|from)$(?<!operation>\.path)",
    "is added by the SDK": r"^\.(sdkHttpResponse|parsed)\b",
}
BUILT_IN_TOOLS = {"web_search_call", "file_search_call", "code_interpreter_call", "image_generation_call"}
BUILT_IN_TOOLS |= {"server_tool_use"}


def is_opaque(path):
    named = any(path.rpartition(".")[2] in names.split() for names in OPAQUE_NAMES.values())
    return named or any(re.search(pattern, path) for pattern in OPAQUE_PATHS.values())


def members(kind):
    """The alternatives of a type."""
    if hasattr(kind, "__value__"):
        return members(kind.__value__)
    if get_origin(kind) is Annotated:
        return members(get_args(kind)[0])
    if get_origin(kind) in (typing.Union, type(int | str)):
        return [member for each in get_args(kind) for member in members(each)]
    return [] if kind is type(None) else [kind]


def fields_of(kind):
    if not (isinstance(kind, type) and issubclass(kind, pydantic.BaseModel)) or kind is pydantic.BaseModel:
        return None
    kind.model_rebuild()
    return {field.alias or name: field for name, field in kind.model_fields.items()}


def is_fixed(kind):
    return get_origin(kind) is Literal or (isinstance(kind, type) and issubclass(kind, enum.Enum))


def smallest(kind):
    kind = next(iter(members(kind)), None)
    if (fields := fields_of(kind)) is not None:
        needed = {name: f for name, f in fields.items() if f.is_required() or any(map(is_fixed, members(f.annotation)))}
        return {name: smallest(field.annotation) for name, field in needed.items()}
    if is_fixed(kind):
        value = (get_args(kind) or list(kind))[0]
        return getattr(value, "value", value)
    return {str: FILLER, int: 0, float: 0, list: [], dict: {}}.get(get_origin(kind) or kind)


def samples(kind, path="", within=()):
    """The path of each text field, and a value of the type with the marker there."""
    for member in members(kind):
        fields = fields_of(member)
        if member in (str, Any, object):
            yield path, MARKER
        elif get_origin(member) is list:
            yield from ((at, [value]) for at, value in samples(get_args(member)[0], path, within))
        elif get_origin(member) is dict:
            yield from ((at, {"any": value}) for at, value in samples(get_args(member)[1], path, within))
        elif fields is not None and member not in within:
            base = smallest(member)
            tag = base.get("type") or (base.get("role") if ".messages" in path else None)
            here = f"{path}<{tag}>" if tag and tag != FILLER and (path or len(members(kind)) > 1) else path
            for name, field in fields.items():
                for at, value in samples(field.annotation, f"{here}.{name}", (*within, member)):
                    yield at, {**base, name: value}


class Protocol(NamedTuple):
    format: str
    kind: Any
    first_event: dict | None = None
    least: dict = {}  # noqa: RUF012

    def read(self, sample):
        sample = {**sample, **{key: value for key, value in self.least.items() if not sample.get(key)}}
        body = event(self.first_event) + event(sample) if self.first_event else sample
        return read_exchange(None, body, format=self.format)[0]


CHOICE = {"choices": [{"index": 0, "message": {"content": ""}}]}
CALL_BEGUN = {"choices": [{"index": 0, "delta": {"function_call": {"name": FILLER}}}]}
MESSAGE_START = {"type": "message_start", "message": {"content": []}}
PROTOCOLS = {
    "chat": Protocol("openai_chat", ChatCompletion, least=CHOICE),
    "chat stream": Protocol("openai_chat", ChatCompletionChunk, CALL_BEGUN),
    "responses": Protocol("openai_responses", Response),
    "responses stream": Protocol("openai_responses", ResponseStreamEvent, {"type": "response.created", "response": {}}),
    "anthropic": Protocol("anthropic", Message),
    "anthropic stream": Protocol("anthropic", RawMessageStreamEvent, MESSAGE_START),
    "anthropic beta": Protocol("anthropic", BetaMessage),
    "anthropic beta stream": Protocol("anthropic", BetaRawMessageStreamEvent, MESSAGE_START),
    "gemini": Protocol("gemini", GenerateContentResponse, least={"candidates": [{"finishReason": "STOP"}]}),
    "ag_ui": Protocol("ag_ui", ag_ui.core.Event, {"type": "RUN_STARTED"}),
}


def readings(protocol):
    for path, sample in samples(protocol.kind):
        if is_opaque(path):
            continue
        try:
            yield path, protocol.read(sample)
        except Unreadable as error:
            assert "audio" in str(error), path


@pytest.mark.parametrize("protocol", PROTOCOLS.values(), ids=PROTOCOLS)
def test_every_text_field_is_read_or_known_to_be_opaque(protocol):
    paths, unread, labels = [], [], set()
    for path, found in readings(protocol):
        paths.append(path)
        calls = [[call.name, call.arguments] for call in found.tool_calls]
        if MARKER not in json.dumps([found.answer, found.asides, calls]):
            unread.append(path)
        labels |= {(path, text) for text in found.asides if text not in (MARKER, FILLER)}
    assert len(paths) >= 5 and unread == []
    assert labels == set(), "a fixed value of the protocol was taken for text, so a redaction could break it"


@pytest.mark.parametrize("name", ["responses", "anthropic", "anthropic beta"])
def test_every_kind_of_call_is_a_tool_call_or_known_to_be_built_in(name):
    called = {}
    for path, found in readings(PROTOCOLS[name]):
        kind = re.match(r"\.(?:output|content)<(\w*(?:_call|tool_use|_request))>\.(\w+)", path)
        if kind and kind[1] not in BUILT_IN_TOOLS:
            assert found.tool_calls, path
            if kind[2] in ("arguments", "input", "action", "actions", "operation"):
                called[path] = MARKER in json.dumps(found.tool_calls[0].arguments)
    assert called and [path for path, is_read in called.items() if not is_read] == []
