"""A recorded request and response as Interactions."""

from typing import Any

from guardrails.model import Interaction
from guardrails.protocols.codec import Codec, Setting
from guardrails.protocols.events import Event, Json, Plain, Unreadable
from guardrails.protocols.formats import check_format, detect, detect_stream, expected_codec
from guardrails.protocols.formats.bare_text import BareText
from guardrails.protocols.formats.own_json import OwnJson
from guardrails.protocols.framing import ServerSentEvents
from guardrails.protocols.mapping import FieldMap, with_keys
from guardrails.protocols.messages import read_request


def read_exchange(
    request: Any, response: Any, *, format: str = "auto", mapping: FieldMap | None = None
) -> list[Interaction]:
    """One Interaction for each choice, as the middleware would make them. Raises ValueError if there is none.

    `request` is decoded JSON or None. `response` is decoded JSON, or a string: a whole event stream, or the answer.
    """
    setting = Setting(mapping or FieldMap(), check_format(format))
    if isinstance(request, dict):
        setting.request = request
    if not isinstance(response, str):
        codec = (detect(setting, response) or OwnJson)(setting)
        codec.read(Event(response), whole=True)
    elif format != "text" and response.lstrip("\ufeff\r\n").startswith(("data:", "event:", ":")):
        codec = _read_stream(response, setting)
    else:
        codec = BareText(setting)
        codec.read(Event(Plain(text=response)), whole=True)
    asked = read_request(request, setting.mapping)
    return [
        Interaction(answer=choice.answer.value, **_joined(asked, choice.fields())) for choice in codec.choices.values()
    ]


def _read_stream(body: str, setting: Setting) -> Codec:
    events = list(ServerSentEvents().feed(body.encode(errors="replace"), last=True))
    kinds = (detect_stream(setting, event) for event in events)
    codec = (next(filter(None, kinds), None) or expected_codec(setting))(setting)
    in_order = [found for event in events for found in codec.order.admit(event)]
    for event in in_order + codec.order.flush():
        codec.read(event)
    if not codec.recognised:
        raise Unreadable("The stream is in no known format.")
    return codec


def _joined(asked: Json, answered: Json) -> Json:
    fields = asked | answered
    if "sources" in asked and isinstance(answered.get("sources"), list):
        fields["sources"] = [*asked["sources"], *answered["sources"]]
    if isinstance(answered.get("metadata"), dict):
        fields["metadata"] = with_keys(asked.get("metadata"), answered["metadata"])
    return fields
