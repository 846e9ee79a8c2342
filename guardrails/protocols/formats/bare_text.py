"""A text body, its chunks, or server-sent events whose data is the text itself."""

from typing import Any

from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after
from guardrails.protocols.events import Event, Json, Plain, Unreadable
from guardrails.protocols.framing import SIDE_EVENTS


class BareText(Codec):
    name = "text"
    marks_its_end = False

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self.recognised = True
        self._names: set[str] = set()  # of the events with text
        self._run = (0, "message")  # events of one name in a row are one part
        self._last_sent: Event | None = None

    def body(self, data: Any) -> None:
        self.say(data, "text")

    def chunk(self, data: Any) -> None:
        name = self.event.name or "message"
        if name not in SIDE_EVENTS and (name == "message" or name in self._names):
            raise Unreadable("The stream mixes bare text and JSON objects.")
        self.read_side_event()

    def plain(self, data: Plain) -> None:
        name = self.event.name
        if name in SIDE_EVENTS:
            self.read_side_event()
            return
        self._names.add(kind := name or "message")
        if kind != self._run[1]:
            self._run, self.choice.answer.interrupted = (self._run[0] + 1, kind), True
        self.event.splits = True
        self.say(data, "text", self._run, lambda text: Event(Plain(text=text), name))

    def sent(self, event: Event) -> None:
        if isinstance(event.data, Plain) and event.name not in SIDE_EVENTS:
            self._last_sent = event

    def blocked_body(self, verdict: Verdict) -> Json:
        return Plain(text=verdict.answer)

    def blocked_events(self, verdict: Verdict) -> list[Event]:
        """Under the name of the text's events, since a client listens by name."""
        name = None
        if self._last_sent:
            name = self._last_sent.name
        elif self._run[1] != "message":
            name = self._run[1]
        return [Event(Plain(text=after(self._last_sent is not None, verdict.answer)), name)]
