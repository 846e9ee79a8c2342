"""What every format's codec is. One object reads one response, and can write a blocked one in its place.

A codec points at the answer and at whatever else it knows. Every string that it leaves over is then read as a text
beside the answer, unless it is opaque (see `visible`) or the codec has said to `skip` it. So a field that a provider
adds tomorrow is checked, not trusted.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from guardrails.engine.stream import Gate
from guardrails.limits import MAX_ASIDES, MAX_BODY_BYTES
from guardrails.model import Verdict
from guardrails.protocols.events import (
    DONE,
    Derived,
    Event,
    Json,
    MakeDelta,
    Plain,
    Text,
    TextSlot,
    Unreadable,
    is_ping,
)
from guardrails.protocols.framing import END_EVENTS, SIDE_EVENTS, lines_with_text
from guardrails.protocols.mapping import FieldMap
from guardrails.protocols.messages import tool_source
from guardrails.protocols.order import Order
from guardrails.protocols.visible import LABELS, Address, FoundText, visible_texts

# Codecs read a document as if it were well formed. These are what they meet where it is not.
SHAPE_ERRORS = (AttributeError, LookupError, TypeError, ValueError, RecursionError, StopIteration)
# A counter, a time or a hash, perhaps behind a label such as "evt_".
_STAMP = re.compile(r"\s?(?:[a-z]{1,12}[-_])?(?=.*\d)[\da-f:.+TZ_-]+")


@dataclass(slots=True)
class Setting:
    """What a codec knows beside the response."""

    mapping: FieldMap
    format: str = "auto"
    block_reason: str = "content_filter"
    max_body: int = MAX_BODY_BYTES
    request: Json = field(default_factory=dict)
    path: str = ""
    headers: Mapping[bytes, bytes] = field(default_factory=dict, repr=False)  # the request's, with its keys
    path_is_named: bool = False  # the user has listed it, and so has said that it gives answers
    streams: bool = False  # text leaves before the verdict, so each needs a gate
    new_gate: Callable[[], Gate | None] = lambda: None

    def new_text(self) -> Text:
        return Text(self.new_gate() if self.streams else None)


class AnswerChoice:
    """One of a response's answers, and all that comes with it."""

    def __init__(self, answer: Text) -> None:
        self.answer = answer
        self.asides: list[Text] = []
        self.open_asides: dict[object, Text] = {}
        self.whole_asides: dict[str, Text] = {}
        self.calls: dict[object, Json] = {}
        self.sources: dict[object, Json] = {}
        self.citations: dict[object, Json] = {}
        self.own_fields: Json = {}
        self.new_sources: list[Any] = []  # for a stream, until they have been screened

    def fields(self) -> Json:
        """The Interaction's fields but the answer."""
        found = {
            "asides": [aside.value for aside in self.asides],
            "tool_calls": [{**call, "arguments": _joined(call["arguments"])} for call in self.calls.values()],
            "sources": list(self.sources.values()),
            "citations": list(self.citations.values()),
        }
        return {**{name: value for name, value in found.items() if value}, **self.own_fields}

    def add_to_call(self, key: object, name: Any, id: Any, more: Any, whole: Any) -> None:
        call = self.calls.setdefault(key, {"name": "", "arguments": _Fragments()})
        if name and name != call["name"]:
            call["name"] += name
        if id:
            call["id"] = id
        if whole:
            call["arguments"] = _Fragments([whole]) if isinstance(whole, str) else whole
        if more:
            if not isinstance(call["arguments"], _Fragments):
                call["arguments"] = _Fragments()
            call["arguments"].append("" + more)

    def source(self, key: object, **fields: Any) -> None:
        known = self.sources.setdefault(key, {})
        text = fields.get("text")
        adds_text = text and text not in known.get("text", "")
        if adds_text or not known:
            self.new_sources.append({name: value for name, value in fields.items() if value})
        if adds_text and "text" in known:
            known["text"] += f"\n{text}"
        known.update({name: value for name, value in fields.items() if value and name not in known})

    def tool_result(self, call: Any, name: Any, text: str) -> None:
        if text:
            self.source(call, **tool_source(call, name, text))

    def cite(self, source: Any, start: int | None = None, end: int | None = None) -> None:
        if source:
            self.citations[source, start, end] = {"source": str(source), "start": start, "end": end}


class _Fragments(list[str]):
    """The text of a call's arguments, as it came."""


def _joined(arguments: Any) -> Any:
    """`ToolCall` decodes the text."""
    if not isinstance(arguments, _Fragments):
        return arguments
    return "".join(arguments)


@dataclass(slots=True)
class _UnknownField:
    """A place in a stream's events that no codec knows. Its values may be whole texts, or the pieces of one."""

    joined: Text
    first_event: Event
    first_slot: TextSlot
    first_value: str
    varies: bool = False


class Codec:
    """A format says where its text stands, by `say`, `aside`, `restate` and `show`. It changes nothing itself."""

    name: ClassVar[str]
    labels: ClassVar[frozenset[str]] = LABELS
    always_streams: ClassVar[bool] = False
    streams_as_array: ClassVar[bool] = False  # its events may also come as the items of one JSON array
    marks_its_end: ClassVar[bool] = True  # a complete stream has an event that is `final`
    stream_headers: ClassVar[Mapping[str, str]] = {}

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.choices: dict[int, AnswerChoice] = {}
        self.recognised = False  # the stream has shown that it is in this protocol
        self.ended = False  # the protocol's last event has come
        self.finished = False  # an event has said how the response ended
        self.order = Order()
        self.event = Event(None)
        self.choice = self.choose(0)
        self._accounted_for: set[Address] = set()  # in the current event
        self._unknown: dict[object, _UnknownField] = {}
        self._unknown_tails: dict[Text, Event] = {}  # their ends are held back; each with the event that came last

    @classmethod
    def knows(cls, data: Json) -> bool:
        """Whether a body, or a stream's first event, is in this protocol."""
        return False

    @classmethod
    def is_asked_for(cls, setting: Setting) -> bool:
        """Whether a request is in this protocol, for a refusal that is written before there is any response."""
        return False

    @classmethod
    def mend_request(cls, request: Json) -> bool:
        """Change what the provider would refuse because of an earlier edit of ours. True if anything changed."""
        return False

    def body(self, data: Any) -> None:
        raise Unreadable(f"A response in the format {self.name} must be an event stream.")

    def chunk(self, data: Any) -> None:
        raise NotImplementedError

    def plain(self, data: Plain) -> None:
        """An event that is not a JSON object."""
        if self.event.name == "ping" or (is_ping(data) and self.event.name not in END_EVENTS):
            self.event.keep_alive = True
        elif self.event.name in SIDE_EVENTS:
            self.read_side_event()
        else:
            raise Unreadable("An event of the stream is not a JSON object.")

    def edited_body(self) -> Any:
        """A whole body, once its texts have been edited."""
        return self.event.data

    def blocked_body(self, verdict: Verdict) -> Any:
        return {**self.setting.mapping.document(verdict.answer), "guardrails": summary(verdict)}

    def sent(self, event: Event) -> None:
        """Note what the client has seen, for `blocked_events`."""

    def blocked_events(self, verdict: Verdict) -> list[Event]:
        """The rest of a blocked stream, or all of it if nothing was sent."""
        raise NotImplementedError

    def read(self, event: Event, *, whole: bool = False) -> None:
        self.event, self._accounted_for = event, set()
        try:
            if whole:
                self.body(event.data)
                self.show(event.data)
            else:
                self._read_event(event)
        except Unreadable:
            raise
        except SHAPE_ERRORS:
            raise Unreadable(f"The response does not have the shape of the format {self.name}.") from None
        if event.ends:
            self.end_asides()
            for choice in self.choices.values():
                choice.answer.ended = choice.answer.interrupted = True
        if event.data is not None:
            self.ended = event.ends or (self.ended and not event.slots)

    def _read_event(self, event: Event) -> None:
        if event.data is DONE:
            event.final = event.ends = True
        elif isinstance(event.data, Plain):
            self.plain(event.data)
        elif event.data is not None:
            self.chunk(event.data)
            if not event.fully_read:
                self.read_unknown(event.data)
        if event.lines:
            for line in lines_with_text(event):
                self._read_unknown_field(line, 1, ("line", line[0]), hold=not line[0])
        if event.final:
            self.finished = True
        if self._unknown_tails:
            self._release_unknown_tails()

    def take_new_sources(self) -> list[Any]:
        sources = []
        for choice in self.choices.values():
            sources += choice.new_sources
            choice.new_sources.clear()
        return sources

    def choose(self, index: int) -> AnswerChoice:
        if index not in self.choices:
            self.choices[index] = AnswerChoice(self.setting.new_text())
        self.choice = self.choices[index]
        return self.choice

    def say(self, holder: Any, key: str | int, part: object = 0, make_delta: MakeDelta | None = None) -> TextSlot:
        """`holder[key]` adds to the answer."""
        slot = self._add(self.choice.answer, holder, key, part, make_delta)
        if slot.start < slot.end:
            slot.text.last, self.finished = slot, False
        elif slot.text.last is None:
            slot.text.last = slot
        return slot

    def aside(self, holder: Any, key: str, name: object, make_delta: MakeDelta | None = None) -> None:
        """`holder[key]` adds to the aside of this name, such as one block of reasoning."""
        if holder.get(key):
            if name not in self.choice.open_asides:
                self.choice.open_asides[name] = self.new_aside()
            self._add(self.choice.open_asides[name], holder, key, 0, make_delta)

    def end_aside(self, name: object) -> None:
        if text := self.choice.open_asides.pop(name, None):
            text.close()
            self.choice.whole_asides[text.value] = text

    def end_asides(self) -> None:
        for name in list(self.choice.open_asides):
            self.end_aside(name)

    def restate(self, holder: Any, key: str | int, part: object) -> int:
        """`holder[key]` is a whole part of the answer, which may have come before. Returns where it starts."""
        answer, value = self.choice.answer, holder[key]
        start, end = answer.parts.get(part, (0, 0))
        if value != answer.value[start:end]:
            same = (
                (a, b) for a, b in answer.parts.values() if b - a == len(value) and answer.value.startswith(value, a)
            )
            start, end = next(same, (0, 0))
        if value and start == end:
            if part in answer.parts:  # with other text, so this is a new part
                part = object()
            return self.say(holder, key, part).start
        self.point_at(TextSlot(holder, key, answer, start, end, repeat=True))
        return start

    def repeat_answer(self, holder: Any, key: str | int) -> None:
        """`holder[key]` is the whole answer so far."""
        self.point_at(TextSlot(holder, key, self.choice.answer, 0, self.choice.answer.length, repeat=True))

    def show(self, value: Any) -> None:
        """Each text in a list or an object is complete, and is an aside, unless it has been accounted for."""
        for holder, key, _ in self.unread_texts(value):
            self.show_one(holder, key)

    def show_one(self, holder: Any, key: str | int) -> None:
        value = holder[key]
        self.point_at(TextSlot(holder, key, self._whole_aside(value), 0, len(value), repeat=True))

    def read_unknown(self, data: Json, *, hold: bool = True) -> None:
        """Read the rest of an event. Each text is checked by itself, and joined to those at its place in other events.

        With `hold`, an event whose text ends in a possible match waits for the next piece. A notice such as a status
        should not wait, since nothing may follow it for a long time.
        """
        for holder, key, path in self.unread_texts(data):
            if path is None:
                self.show_one(holder, key)
            else:
                sender = [data.get(name) for name in ("type", "index", "output_index")]
                self._read_unknown_field(holder, key, (self.event.name, str(sender), path), hold=hold)

    def skip(self, holder: Any, *keys: str | int) -> None:
        """These are not text beside the answer: they repeat the request, are opaque, or belong to a tool call."""
        for key in keys:
            self._accounted_for.add((id(holder), key))

    def derived(self, holder: Json, key: str, empty: Any, text: Text | None = None) -> None:
        """`holder[key]` was computed from `text`, or from this event's texts. An edit turns it into `empty`."""
        if holder.get(key):
            self.skip(holder, key)
            self.event.dependents.append(Derived(holder, key, empty, text))

    def unread_texts(self, value: Any) -> list[FoundText]:
        return visible_texts(value, self.labels, self._accounted_for)

    def is_accounted_for(self, holder: Any, key: str | int) -> bool:
        return (id(holder), key) in self._accounted_for

    def point_at(self, slot: TextSlot) -> None:
        self.event.slots.append(slot)
        self._accounted_for.add((id(slot.holder), slot.key))

    def read_side_event(self) -> None:
        """The event has none of the answer, but it may be the last, and a notice must come before that."""
        self.event.closes = (self.choice.answer, self.choice.answer.length)
        self.event.ends = self.event.name in END_EVENTS
        self.show(self.event.data)

    def close_part(self, part: object) -> None:
        if self.choice.answer.part == part:
            self.event.closes = (self.choice.answer, self.choice.answer.length)

    def call(self, key: object, *, name: Any = None, id: Any = None, more: Any = None, whole: Any = None) -> None:
        """Part of a tool call: `more` of its arguments' text, or the `whole` arguments."""
        self.event.calls_tool = self.choice.answer.interrupted = True
        self.choice.add_to_call(key, name, id, more, whole)

    def new_aside(self) -> Text:
        if max(len(self.choice.asides) - len(self._unknown), len(self._unknown)) >= MAX_ASIDES:
            raise Unreadable(f"The response has more than {MAX_ASIDES:,} texts beside its answer.")
        self.choice.asides.append(text := self.setting.new_text())
        return text

    def _whole_aside(self, value: str) -> Text:
        if value not in self.choice.whole_asides:
            text = self.choice.whole_asides[value] = self.new_aside()
            self.event.adds_aside = True
            text.add(value, 0)
            text.close()
        return self.choice.whole_asides[value]

    def _add(self, text: Text, holder: Any, key: str | int, part: object, make_delta: MakeDelta | None) -> TextSlot:
        if not isinstance(value := holder[key], str):
            raise Unreadable("The answer is not text.")
        start = text.add(value, part)
        self.point_at(slot := TextSlot(holder, key, text, start, text.length, False, make_delta))
        return slot

    def _read_unknown_field(self, holder: Any, key: str | int, name: object, *, hold: bool) -> None:
        value, known = holder[key], self._unknown.get(name)
        if self._is_stamp(value) and (known is None or _STAMP.fullmatch(known.first_value)):
            self.show_one(holder, key)
            return
        if known is None:
            slot = self._add(self.new_aside(), holder, key, 0, None)
            known = self._unknown[name] = _UnknownField(slot.text, self.event, slot, value)
            self.event.adds_aside = True
        elif value == known.first_value and not known.varies:  # a constant, such as the name of a server
            self.point_at(TextSlot(holder, key, known.joined, 0, len(value), repeat=True))
            hold = False
        else:
            if not known.varies:
                known.varies = True
                self._check_by_itself(known.first_event, known.first_slot, known.first_value)
            self._check_by_itself(self.event, self._add(known.joined, holder, key, 0, None), value)
        if hold:
            self._unknown_tails[known.joined] = self.event
        else:
            self._release_tail(known.joined)

    def _is_stamp(self, value: str) -> bool:
        """Joined up, the stamps beside an answer's pieces would be one endless number, which holds the stream back."""
        if not _STAMP.fullmatch(value):
            return False
        slots = [slot for slot in self.event.slots if slot.make_delta or slot.text is self.choice.answer]
        pieces = [slot.holder[slot.key] for slot in slots]
        return bool(pieces) and value not in pieces

    def _check_by_itself(self, event: Event, piece: TextSlot, value: str) -> None:
        """Joined to its neighbours, a whole text would lose the word boundaries at its ends."""
        alone = TextSlot(piece.holder, piece.key, self._whole_aside(value), 0, len(value), repeat=True, original=value)
        event.slots.append(alone)

    def _release_unknown_tails(self) -> None:
        """Once the stream has moved on without a field, that field must not hold it up."""
        event = self.event
        moved_on = event.calls_tool or any(slot.make_delta and slot.start < slot.end for slot in event.slots)
        moved_on = moved_on or self.choice.answer.last in event.slots
        for text, latest in list(self._unknown_tails.items()):
            if event.ends or (moved_on and latest is not event):
                self._release_tail(text)

    def _release_tail(self, text: Text) -> None:
        self._unknown_tails.pop(text, None)
        if text.gate:
            text.gate.close()  # if more comes after all, the gate goes on from the tail


def as_part(arguments: Any) -> Json:
    """For `Codec.call`. A text is more of the arguments, and an object is all of them."""
    if isinstance(arguments, str):
        return {"more": arguments}
    return {"whole": arguments}


def summary(verdict: Verdict) -> Json:
    checks = [result.check for result in verdict.results if result.outcome in ("fail", "error")]
    return {"id": verdict.id, "action": verdict.action, "checks": checks}


def figures(usage: Any) -> Json:
    """The numbers of a usage object, which a blocked response keeps since they are billed."""
    if not isinstance(usage, Mapping):
        return {}
    kept = {key: value for key, value in usage.items() if isinstance(value, int | float | dict)}
    return {key: figures(value) if isinstance(value, dict) else value for key, value in kept.items()}


def after(said: bool, message: str) -> str:
    """The block message, set apart from any text that went before it."""
    if not said:
        return message
    return f"\n\n{message}"
