"""A response's body, whole or streamed: decoded bytes in, the bytes that the client may have out."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

from guardrails.checks.base import treatments
from guardrails.engine.stream import Gate
from guardrails.limits import MAX_ANSWER_CHARS, MAX_HELD_EVENTS
from guardrails.model import Verdict
from guardrails.policy import Policy
from guardrails.protocols.codec import SHAPE_ERRORS, Codec, Setting
from guardrails.protocols.events import Event, Plain, Unreadable, dump_json, load_json
from guardrails.protocols.formats import detect, detect_stream, expected_codec
from guardrails.protocols.formats.bare_text import BareText
from guardrails.protocols.framing import Framing, TextChunks, lines_with_text
from guardrails.protocols.outflow import Outflow

_EMPTY_COMMENT = b":\n\n"


def changes_nothing(policy: Policy) -> bool:
    only_flags = (treatments(check) <= {"allow", "flag"} and check.on_error != "block" for check in policy.checks)
    return policy.shadow or all(only_flags)


def too_large(setting: Setting) -> Unreadable:
    return Unreadable(f"The response is larger than the limit of {setting.max_body:,} bytes.")


class ResponseBody:
    blocked = False  # known before the end
    media_type: str | None = None  # of what it writes, where that may differ from what it read

    def __init__(self, setting: Setting, policy: Policy, kind: type[Codec] | None = None) -> None:
        self._setting = setting
        self._policy = policy
        self._codec = kind(setting) if kind else None

    @property
    def codec(self) -> Codec:
        """Until the body has shown its protocol, that which the request asks for."""
        if self._codec is None:
            self._codec = expected_codec(self._setting)(self._setting)
        return self._codec

    def feed(self, data: bytes, *, last: bool) -> None:
        """Raises Unreadable."""
        raise NotImplementedError

    def delivered(self, verdicts: Sequence[Verdict]) -> bytes:
        """The rest of the body, by one verdict for each choice. None of them blocks."""
        raise NotImplementedError

    def refusal(self, verdict: Verdict) -> bytes:
        """What ends the response when it is blocked."""
        raise NotImplementedError

    def _accept(self, verdicts: Sequence[Verdict]) -> None:
        for choice, verdict in zip(self.codec.choices.values(), verdicts, strict=True):
            for aside, text in [(None, choice.answer), *enumerate(choice.asides)]:
                text.gate = text.gate or Gate.holding(self._policy, text.value)
                text.gate.accept(verdict, aside)
                text.notice = text.gate.notice


class Whole(ResponseBody):
    """One JSON document, or with `text` one text."""

    def __init__(self, setting: Setting, policy: Policy, text: TextChunks | None = None) -> None:
        if text:
            super().__init__(setting, policy, BareText)
        else:
            super().__init__(setting, policy)
            self.media_type = "application/json"
        self._text = text
        self._pieces: list[bytes] = []
        self.size = 0

    def feed(self, data: bytes, *, last: bool) -> None:
        self.size += len(data)
        if self.size > self._setting.max_body:
            raise too_large(self._setting)
        self._pieces.append(data)
        if last:
            self._read(b"".join(self._pieces))

    def _read(self, body: bytes) -> None:
        if self._text:
            data = Plain(text="".join(event.data["text"] for event in self._text.feed(body, last=True)))
        elif kind := detect(self._setting, data := load_json(body)):
            self._codec = kind(self._setting)
        self.codec.read(Event(data), whole=True)

    def delivered(self, verdicts: Sequence[Verdict]) -> bytes:
        self._accept(verdicts)
        self.codec.event.render()
        return self._encode(self.codec.edited_body())

    def refusal(self, verdict: Verdict) -> bytes:
        return self._encode(self.codec.blocked_body(verdict))

    def _encode(self, data: object) -> bytes:
        if self._text is None and isinstance(data, Plain):
            self._text, self.media_type = TextChunks(), TextChunks.media_type
        if self._text:
            return self._text.encode(Event(data))
        return dump_json(data)


class Stream(ResponseBody):
    """Events or chunks of text. Under a policy that changes nothing they are only read, and none is ever ready."""

    def __init__(self, setting: Setting, policy: Policy, framing: Framing) -> None:
        self.watches_only = changes_nothing(policy)
        setting.streams = not self.watches_only
        super().__init__(setting, policy, BareText if isinstance(framing, TextChunks) else None)
        self._framing = framing
        self._outflow = Outflow(self._codec, policy) if self._codec else None
        self._early: list[Event] = []  # they came before the stream showed its protocol
        self._unread: deque[Event] = deque()  # what is left here cannot be read
        self._newest: Event | None = None  # of the last chunk
        self._kept = 0  # about how much of what has gone through stays in memory for the verdict

    @property
    def has_text(self) -> bool:
        return self._codec is not None and self._codec.choice.answer.length > 0

    @property
    def has_ended(self) -> bool:
        return self._codec is not None and self._codec.ended and not self._outflow

    @property
    def is_unfinished(self) -> bool:
        """Its protocol has an event that says how the response ended, and that has not come."""
        codec = self._codec
        return codec is not None and codec.marks_its_end and not codec.finished

    def take_new_sources(self) -> list[Any]:
        if not self._codec:
            return []
        return self._codec.take_new_sources()

    @property
    def _waiting(self) -> Sequence[Event]:
        if not self._codec:
            return ()
        return self._codec.order.waiting

    def feed(self, data: bytes, *, last: bool) -> None:
        self._newest = None
        for event in self._framing.feed(data, last=last):
            self._newest = event
            self._take(event)
            if self.blocked:
                break
            self._check_limits()
        if len(self._framing.unread) > self._setting.max_body and not self.blocked:
            raise too_large(self._setting)
        if last and not self.blocked:
            self._begin_reading()
            self._read(self.codec.order.flush())
            if not self.codec.recognised:
                raise Unreadable("The stream is in no known format. Say where its text is with `mapping`.")

    def ready(self) -> bytes:
        """What may be sent before the verdict."""
        if self.watches_only:
            return b""
        ready, event = self._release(), self._newest
        if not ready and not self.blocked and event and event.keep_alive and lines_with_text(event):
            return self._comment_ahead(event)
        return ready

    def delivered(self, verdicts: Sequence[Verdict]) -> bytes:
        self._accept(verdicts)
        if self._outflow is None:
            return b""
        return self._write(self._outflow.rest())

    def refusal(self, verdict: Verdict) -> bytes:
        try:
            events = self.codec.blocked_events(verdict)
        except SHAPE_ERRORS:  # what was sent is too malformed to be closed
            events = type(self.codec)(self._setting).blocked_events(verdict)
        return b"".join(map(self._framing.encode, events))

    def unchecked(self) -> bytes:
        """All that is held, as it came. For a stream that cannot be read, where `on_error` lets it through."""
        held = [*self._unread, *self._waiting, *self._early]
        if self._outflow is not None:
            held = [*self._outflow.take_held(), *held]
        return b"".join(event.raw or self._framing.encode(event) for event in held) + self._framing.unread

    def _take(self, event: Event) -> None:
        self._kept += event.size
        if self._outflow is not None:
            self._read(self._in_order(event))
            return
        self._early.append(event)
        if kind := detect_stream(self._setting, event):
            self._codec = kind(self._setting)
            self._begin_reading()

    def _begin_reading(self) -> None:
        if self._outflow is None:
            self._outflow = Outflow(self.codec, self._policy)
            early, self._early = self._early, []
            self._read([found for event in early for found in self._in_order(event)])

    def _in_order(self, event: Event) -> list[Event]:
        """The events that can be read now that this one has come."""
        if event.keep_alive:
            return [event]
        return self.codec.order.admit(event)

    def _read(self, events: list[Event]) -> None:
        codec, outflow, unread = self.codec, self._outflow, self._unread
        assert outflow is not None
        unread += events
        while unread and not self.blocked:
            codec.read(unread[0])
            event = unread.popleft()
            if not self.watches_only:
                outflow.add(event)
            self._count(event)
            self.blocked = outflow.blocked

    def _count(self, event: Event) -> None:
        """Of a plain delta only the text stays in memory."""
        is_plain = (event.splits or event.keep_alive) and not (event.calls_tool or event.adds_aside or event.dependents)
        if is_plain:
            self._kept -= event.size
        for slot in event.slots:
            if slot.text.length > MAX_ANSWER_CHARS:
                raise Unreadable(f"The text is longer than the limit of {MAX_ANSWER_CHARS:,} characters.")
            if is_plain and not slot.repeat:
                self._kept += slot.end - slot.start

    def _check_limits(self) -> None:
        outflow, limit = self._outflow, self._setting.max_body
        if self._kept > limit or (outflow is not None and outflow.held_bytes > limit):
            raise too_large(self._setting)
        if outflow is None:
            held = len(self._early)
        else:
            held = len(outflow) + len(self.codec.order.waiting)
        if held > MAX_HELD_EVENTS:
            raise Unreadable(f"More than {MAX_HELD_EVENTS:,} events of the stream would have to be held back.")

    def _release(self) -> bytes:
        if self._outflow is None:
            is_ping = self._early and self._early[-1].keep_alive and not lines_with_text(self._early[-1])
            if not is_ping:
                return b""
            return self._early.pop().raw or b""
        data = self._write(self._outflow.ready())
        self.blocked = self._outflow.blocked
        if not data and (event := self._outflow.keep_alive()):
            return event.raw or b""
        return data

    def _comment_ahead(self, event: Event) -> bytes:
        """A comment that is held must still keep the connection open: as itself if it is clean, or as an empty one."""
        for _, value in lines_with_text(event):
            text = self._setting.new_text()
            text.add(value, 0)
            text.close()
            if text.gate and text.gate.render(0, text.length) != value:
                return _EMPTY_COMMENT
        event.dropped = True  # it stays in line, to be read for the record
        return event.raw or b""

    def _write(self, events: Iterable[Event]) -> bytes:
        pieces, codec = [], self.codec
        for event in events:
            if event.dropped:
                continue
            if event.data is not None and not event.keep_alive:
                try:  # noqa: SIM105 (suppress costs a microsecond, for each event)
                    codec.sent(event)
                except SHAPE_ERRORS:
                    pass
            pieces.append(event.raw or self._framing.encode(event))
        return b"".join(pieces)
