"""An HTTP response as the app sends it: bytes in, answers out."""

import re
from collections.abc import Mapping

from pydantic import ValidationError

from guardrails.errors import describe
from guardrails.model import Interaction
from guardrails.policy import Policy
from guardrails.protocols.bodies import ResponseBody, Stream, Whole, changes_nothing, too_large
from guardrails.protocols.codec import Setting
from guardrails.protocols.compression import Inflater
from guardrails.protocols.events import Json, Unreadable
from guardrails.protocols.formats import detect, expected_codec
from guardrails.protocols.framing import JsonLines, ServerSentEvents, TextChunks, has_events, has_json_lines

_USUAL_COMPRESSION = 20
_UNREADABLE_HEADERS = {
    b"content-range": "The response is only a range of its body.",
    # It is called plain text, but its syntax splits the words.
    b"x-vercel-ai-data-stream": "The response is the AI SDK's older data stream. Send its UI message stream.",
}


class Response:
    def __init__(self, setting: Setting, policy: Policy, headers: Mapping[bytes, bytes]) -> None:
        self._setting = setting
        self._policy = policy
        self.content_type = headers.get(b"content-type", b"").decode("latin-1")
        self._fault = next((fault for name, fault in _UNREADABLE_HEADERS.items() if name in headers), None)
        encoding = headers.get(b"content-encoding", b"").decode("latin-1")
        self._growth = _USUAL_COMPRESSION if encoding else 1
        self._head = b""
        self._received = 0
        self.decode = Inflater(encoding, setting.max_body).feed
        self.body: ResponseBody | None = None
        self.sized = b"content-length" in headers
        self.size = 0

    @property
    def is_document(self) -> bool:
        if self.body:
            return isinstance(self.body, Whole)
        return self.content_type.startswith("application/json")

    @property
    def passes_as_it_comes(self) -> bool:
        """It has not shown its format yet, and nothing will be changed whichever that is."""
        may_be_document = self.sized or "json" in self.content_type.lower()
        return self.body is None and changes_nothing(self._policy) and not may_be_document

    def work(self, data: bytes, last: bool) -> int:
        """About how many bytes `feed` will have to read."""
        new = len(data) * self._growth
        if last and not isinstance(self.body, Stream):
            return self.size + new
        return new

    def feed(self, data: bytes, *, last: bool) -> None:
        """Raises Unreadable."""
        if self._fault:
            raise Unreadable(self._fault)
        self._received += len(data)
        if self._received > self._setting.max_body and not isinstance(self.body, Stream) and self._growth > 1:
            raise too_large(self._setting)
        data = self.decode(data, last=last)
        self.size += len(data)
        if self.body is None:
            data = self._head = self._head + data
            self.body = open_body(self._setting, self._policy, self.content_type, data, last=last, sized=self.sized)
            if self.body is None and len(data) > self._setting.max_body:
                raise too_large(self._setting)
        if self.body:
            self.body.feed(data, last=last)

    def answers(self) -> list[Json]:
        """The Interaction's fields for each choice, validated."""
        if self.body is None or (isinstance(self.body, Stream) and not self.body.codec.recognised):
            raise Unreadable("The response ended before it showed its format.")
        answers = []
        for choice in self.body.codec.choices.values():
            fields = {**choice.fields(), "answer": choice.answer.value}
            if len(fields) > 1:
                try:
                    valid = Interaction.model_validate(fields)
                except ValidationError as error:
                    raise Unreadable(f"A field of the response cannot be read ({describe(error)}).") from None
                fields = {name: getattr(valid, name) for name in fields}
            answers.append(fields)
        return answers

    def text_so_far(self) -> str:
        if not self.body:
            return ""
        return self.body.codec.choices[0].answer.value


_CHARSET = re.compile(r"""charset=["']?([^\s;"']+)""")
_JSON_LINES = re.compile(r"[/+-](ndjson|jsonl|jsonlines|json-lines)$|/stream\+json$")
_TEXT = ("", "text/plain", "text/markdown")


def open_body(
    setting: Setting, policy: Policy, content_type: str, head: bytes, *, last: bool, sized: bool
) -> ResponseBody | None:
    """The reader for a body that begins with `head`, or None until more of it tells."""
    media, _, parameters = content_type.lower().partition(";")
    media = media.strip()
    bare = setting.format == "text"
    if _JSON_LINES.search(media):
        return Stream(setting, policy, JsonLines())
    if media.endswith(("/json", "+json")):
        if bare:
            return Whole(setting, policy, TextChunks())
        if (lines := has_json_lines(head, last=last or sized)) is None:
            return None
        return _json_body(setting, policy, in_lines=lines)
    if media not in (*_TEXT, ServerSentEvents.media_type) and not (bare and media.startswith("text/")):
        raise Unreadable("The response's content type is not JSON, plain text or an event stream.")
    return _open_text(setting, policy, media, parameters, head, last=last, sized=sized)


def _open_text(
    setting: Setting, policy: Policy, media: str, parameters: str, head: bytes, *, last: bool, sized: bool
) -> ResponseBody | None:
    """Many an app sends events or JSON and calls it text, or the other way round."""
    bare = setting.format == "text"
    called_events = media == ServerSentEvents.media_type
    events: bool | None = called_events
    if called_events == bare:
        events = has_events(head, last=last)
    if events is None:
        return None
    if events:
        return Stream(setting, policy, ServerSentEvents(bare=bare))
    if not bare and head.startswith(b"{"):
        told = not media or setting.format != "auto" or "answer" in setting.mapping.paths
        lines = has_json_lines(
            head, last=last, suffices=lambda data: detect(setting, data) is not None and not (told and (last or sized))
        )
        if lines is None:
            return None
        if lines or told:
            return _json_body(setting, policy, in_lines=lines)
    charset = _CHARSET.search(parameters)
    text = TextChunks(charset[1] if charset else "utf-8")
    if last or sized:
        return Whole(setting, policy, text)
    return Stream(setting, policy, text)


def _json_body(setting: Setting, policy: Policy, *, in_lines: bool) -> ResponseBody:
    if in_lines:
        return Stream(setting, policy, JsonLines())
    return Whole(setting, policy)


def expected_body(setting: Setting, policy: Policy, accept: str) -> ResponseBody:
    """What the client waits for, where there is no response to tell."""
    codec = expected_codec(setting)
    asks_for_events = setting.request.get("stream") is True or setting.request.get("alt") == "sse"
    if codec.always_streams or asks_for_events or accept.startswith(ServerSentEvents.media_type):
        framing = JsonLines() if _JSON_LINES.search(accept) else ServerSentEvents()
        if codec.name != "text" or accept.startswith(framing.media_type):
            stream = Stream(setting, policy, framing)
            stream.media_type = framing.media_type
            return stream
    return Whole(setting, policy)
