"""The formats by name, and how `auto` tells them apart.

docs/architecture.md gives the steps to add a format.
"""

from typing import Any

from guardrails.errors import GuardrailsError
from guardrails.protocols.codec import Codec, Setting
from guardrails.protocols.events import Event, Json, Plain, is_ping
from guardrails.protocols.formats.ag_ui import AgUi
from guardrails.protocols.formats.anthropic import Anthropic
from guardrails.protocols.formats.bare_text import BareText
from guardrails.protocols.formats.gemini import Gemini
from guardrails.protocols.formats.mistral import MistralConversations
from guardrails.protocols.formats.nexusiq import NexusIQ
from guardrails.protocols.formats.openai.chat import OpenAIChat
from guardrails.protocols.formats.openai.responses import OpenAIResponses
from guardrails.protocols.formats.own_json import OwnJson
from guardrails.protocols.formats.vercel import Vercel
from guardrails.protocols.framing import SIDE_EVENTS

# With format="auto", the first that knows a response or a request gets it.
_IN_ORDER = (
    Gemini,
    MistralConversations,
    AgUi,
    Vercel,
    Anthropic,
    OpenAIChat,
    OpenAIResponses,
    NexusIQ,
    OwnJson,
    BareText,
)
_CODECS: dict[str, type[Codec]] = {codec.name: codec for codec in _IN_ORDER}
FORMATS = ("auto", *_CODECS)


def check_format(name: str) -> str:
    if name not in FORMATS:
        raise GuardrailsError(f"format: {name!r} is not a format; use {', '.join(FORMATS)}")
    return name


def detect(setting: Setting, data: Any) -> type[Codec] | None:
    """The protocol of a document. None for one that does not tell, such as an error."""
    if setting.format != "auto":
        return _CODECS[setting.format]
    if "answer" in setting.mapping.paths:
        return OwnJson
    if isinstance(data, dict):
        return codec_of(data)
    if isinstance(data, list) and data and isinstance(data[0], dict):
        return next((codec for codec in _IN_ORDER if codec.streams_as_array and codec.knows(data[0])), OwnJson)
    return OwnJson


def detect_stream(setting: Setting, event: Event) -> type[Codec] | None:
    """The protocol of a stream. None for an event that does not tell, such as a ping or a status."""
    if event.data is None:
        return None
    kind = detect(setting, event.data)
    if kind or not isinstance(event.data, Plain):
        return kind
    if is_ping(event.data) or (event.name in SIDE_EVENTS and event.name != "error"):
        return None
    # What begins like JSON is broken or unknown, and as text its syntax would hide the words.
    if event.data["text"].lstrip().startswith(("{", "[")):
        return None
    return BareText


def codec_of(data: Json) -> type[Codec] | None:
    for codec in _IN_ORDER:
        if codec.knows(data):
            return codec
    if "answer" in data:
        return OwnJson
    return None


def expected_codec(setting: Setting) -> type[Codec]:
    """The protocol that a request asks for, where there is no response to tell."""
    if setting.format != "auto":
        return _CODECS[setting.format]
    if "answer" in setting.mapping.paths:
        return OwnJson
    return next((codec for codec in _IN_ORDER if codec.is_asked_for(setting)), OwnJson)


def mend_request(request: Json) -> bool:
    """Every format is asked, since an app of any kind may pass a provider's messages on. True if one changed it."""
    return "model" in request and any(codec.mend_request(request) for codec in _IN_ORDER)
