"""An app's own responses: JSON by a mapping, whole or as a stream of objects."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple

from pydantic.alias_generators import to_snake

from guardrails.conversion import entries, listed
from guardrails.limits import MAX_NESTING
from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after
from guardrails.protocols.events import DONE, Event, Json, Plain, TextSlot, Unreadable, load_json
from guardrails.protocols.framing import SIDE_EVENTS
from guardrails.protocols.mapping import FieldMap, with_keys
from guardrails.protocols.messages import Place
from guardrails.protocols.order import Order

_MOST_IN_DOUBT = 8  # events that only repeat each other tell nothing


class EventText(NamedTuple):
    kind: object  # of its event
    text: str
    closing: bool


class NewOrAll(Order):
    """Tells whether events bring new text or all the text so far: the latter if the first three each extend the last.

    Two are not enough, as in "*", "**". So a second that extends the first waits for the third.
    """

    def __init__(self, mapping: FieldMap) -> None:
        super().__init__()
        self.cumulative: dict[object, bool] = {}  # by kind of event, once it is known
        self._mapping = mapping
        self._last: EventText | None = None
        self._extensions = 0

    def admit(self, event: Event) -> list[Event]:
        piece, last = self._text_of(event), self._last
        ready = []
        if piece.text and last and (piece.kind == last.kind or piece.closing):
            if not piece.text.startswith(last.text):
                return [*self._decide(False), event]
            self._extensions += piece.text != last.text and any(map(str.isalnum, last.text))
            self._last = last._replace(text=piece.text)
            self.waiting.append(event)
            if len(self.waiting) > _MOST_IN_DOUBT:
                return self.flush()
            if self._extensions > 1 or piece.closing:
                return self.flush()
            return []
        if piece.text or piece.closing:
            ready = self.flush()
            self._last = piece if piece.text and piece.kind not in self.cumulative else None
        if self.waiting:
            self.waiting.append(event)
            return []
        return [*ready, event]

    def flush(self) -> list[Event]:
        if not self.waiting:
            return []
        return self._decide(self._extensions > 0)

    def _text_of(self, event: Event) -> EventText:
        kind, closing = _kind(event), _is_closing(event)
        is_decided = kind in self.cumulative and not self.waiting
        if not event.data or isinstance(event.data, Plain) or is_decided:
            return EventText(kind, "", closing)
        texts = []
        with suppress(ValueError):  # reading the event will report it
            texts = [holder[key] for holder, key in self._mapping.places("answer", event.data)]
        if len(texts) == 1 and isinstance(texts[0], str):
            return EventText(kind, texts[0], closing)
        return EventText(kind, "", closing)

    def _decide(self, cumulative: bool) -> list[Event]:
        if self._last:
            self.cumulative[self._last.kind] = cumulative
        self._last, self._extensions = None, 0
        return super().flush()


OWN_FIELDS = ("id", "created_at", "query", "prompt", "route", "sources", "tool_calls", "metadata")
_STREAMED_FIELDS = ("route", "sources", "tool_calls", "metadata")  # an event's `id` is the event's own
_END_MARKS = ("done", "final", "finished", "last", "is_final", "is_last", "finish_reason", "stop")
_END_NAMES = ("done", "final", "end", "complete", "result")
# In a stream these come in pieces, as the answer does. In a whole response they are checked with it.
_REASONING = ("reasoning", "reasoning_content", "thinking", "thought", "thoughts", "rationale")
_NOTICES = (*SIDE_EVENTS, "progress", "step", "tool", "log", "info")  # kinds of event that a user should see at once
# The last word of a key, in the singular.
_ENVELOPE_WORDS = frozenset(
    {"answer", "reply", "response", "message", "text", "content", "output", "result", "completion", "generation"}
    | {"data", "body", "payload", "choice", "candidate", "prediction", "token", "chunk", "part", "delta", "error"}
    | {"source", "doc", "document", "context", "citation", "call"}
)


class OwnJson(Codec):
    name = "json"
    marks_its_end = False

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._like: Event | None = None  # the last event with text that the client has seen
        self._kind: object = None  # of the last event with text
        self._run = 0  # events of one kind in a row are one part
        self.order = self._habits = NewOrAll(setting.mapping)
        self._structured: TextSlot | None = None  # a structured answer, as JSON text
        self._structured_at: Place | None = None  # None where it is the whole body

    def body(self, data: Any) -> None:
        mapping = self.setting.mapping
        places = mapping.places("answer", data)
        if not places and self._is_structured_answer(data):
            self._say_structured(data)  # a model wrote all of it, so none of it is taken for evidence
            self.skip(data, *_keys(data))
            return
        if not places:
            raise self.no_answer()
        holder, key = places[0]
        # Only a mapping can say that an object is the answer itself, and not an envelope that we cannot read.
        if "answer" in mapping.paths and len(places) == 1 and isinstance(holder[key], dict | list):
            self._structured_at = holder, key
            self._say_structured(holder[key])
            self.skip(holder, key)
        else:
            for part, (holder, key) in enumerate(places):
                self.say(holder, key, part)
        self.choice.own_fields = self._fields(data, OWN_FIELDS)
        self.choice.own_fields.pop("asides", None)
        self.read_beside_answer(data)

    def _is_structured_answer(self, data: Any) -> bool:
        mapping = self.setting.mapping
        if mapping.answer_is_whole_body:
            return isinstance(data, dict | list)
        if "answer" in mapping.paths or not self.setting.path_is_named:
            return False
        records = listed(data)
        return bool(records) and all(isinstance(record, dict) and not _is_envelope(record) for record in records)

    def _say_structured(self, value: Any) -> None:
        self._structured = self.say([json.dumps(value, ensure_ascii=False)], 0)

    def edited_body(self) -> Any:
        if self._structured is None:
            return self.event.data
        edited = load_json(self._structured.holder[0])
        if self._structured_at is None:
            return edited
        holder, key = self._structured_at
        holder[key] = edited
        return self.event.data

    def read_beside_answer(self, data: Any) -> None:
        """A copy of the answer changes with it, and reasoning is checked. The rest is the app's data, and is not."""
        for holder, key in self.setting.mapping.places("asides", data):
            self._show_at(holder, key)
        for holder, key in self._find_copies_and_reasoning(data, 0):
            if key in _REASONING and holder[key] != self.choice.answer.value:
                self._show_at(holder, key)
            else:
                self.repeat_answer(holder, key)
        self.skip(data, *_keys(data))

    def _find_copies_and_reasoning(self, holder: Any, depth: int) -> Iterator[tuple[Any, str | int]]:
        if depth > MAX_NESTING:
            raise Unreadable(f"The JSON is nested more than {MAX_NESTING} levels deep.")
        answer = self.choice.answer.value
        for key, value in entries(holder):
            if not value or key in OWN_FIELDS or self.is_accounted_for(holder, key):
                continue
            if key in _REASONING or (value == answer and key not in self.labels):
                yield holder, key
            elif isinstance(value, dict | list):
                yield from self._find_copies_and_reasoning(value, depth + 1)

    def _show_at(self, holder: Any, key: str | int) -> None:
        if isinstance(holder[key], str):
            self.show_one(holder, key)
        else:
            self.show(holder[key])

    def no_answer(self) -> Unreadable:
        if self.setting.mapping.answer_is_whole_body:
            return Unreadable("The body is not a JSON object or list. Read a single value with the format `text`.")
        path = self.setting.mapping.paths.get("answer", "$.answer")
        advice = "Say where it is with `mapping` or `format`. If the body is a structured answer, map answer to $."
        return Unreadable(f"The response has no answer at {path}. {advice}")

    def chunk(self, data: Any) -> None:
        self._gather(self._fields(data, _STREAMED_FIELDS))
        places = self.setting.mapping.places("answer", data)
        self.recognised |= bool(places)
        self.event.final = any(data.get(mark) for mark in _END_MARKS)
        self.event.ends = _is_closing(self.event) and "result" not in (self.event.name, data.get("type"))  # a tool's
        length = self.choice.answer.length
        slots = [self._read_text(holder, key, alone=len(places) == 1) for holder, key in places]
        self.event.splits = len(slots) == 1 and not self.event.final
        if self.choice.answer.length > length:
            self.end_asides()
        if self.event.final or all(slot.make_delta is None or slot.start == slot.end for slot in slots):
            # It may be the event that ends the stream, and a notice must come before that.
            self.event.closes = (self.choice.answer, self.choice.answer.length)
        self._read_rest(data, slots)

    def _read_text(self, holder: Any, key: str | int, *, alone: bool) -> TextSlot:
        """New text, all the text so far with some more, or a repeat."""
        answer, value, kind = self.choice.answer, holder[key], _kind(self.event)
        closing, cumulative = _is_closing(self.event), self._habits.cumulative.get(self._kind)
        other = kind != self._kind and not closing
        if value and alone and (closing or other or cumulative):
            start = answer.parts.get(self._run, (answer.length,))[0]
            so_far = answer.value[start:]
            if value == so_far or (cumulative and not other and value.startswith(so_far)):
                return self._extend(holder, key, start)
            if value == answer.value:
                return self._extend(holder, key, 0)
            if cumulative or other or value.strip() == so_far.strip():
                self._run, self._kind, answer.interrupted = self._run + 1, kind, True
        if self._habits.cumulative.get(kind):
            return self.say(holder, key, self._run)
        return self.say(holder, key, self._run, self._piece(self.event.data))

    def _extend(self, holder: Any, key: str | int, start: int) -> TextSlot:
        """`holder[key]` has the answer from `start` on, and maybe more."""
        answer = self.choice.answer
        more = holder[key][answer.length - start :]
        answer.add(more, self._run)
        self.point_at(slot := TextSlot(holder, key, answer, start, answer.length, repeat=True))
        if more:
            if first := answer.last:  # what is still held of it must leave with its start
                first.start, first.make_delta = start, None
            answer.last = slot
        return slot

    def _read_rest(self, data: Json, slots: list[TextSlot]) -> None:
        """The event's other texts, which may well repeat the answer."""
        answer = self.choice.answer
        self.skip(data, "tool_calls")
        for holder, key, _ in self.unread_texts(data):
            value = holder[key]
            if twin := next((slot for slot in slots if slot.holder[slot.key] == value), None):
                self.point_at(TextSlot(holder, key, answer, twin.start, twin.end, twin.repeat))
            elif key in _REASONING and not self.event.ends:
                self.aside(holder, str(key), key)
            elif len(value) == answer.length and value == answer.value:
                self.repeat_answer(holder, key)
        self.show(data.get("sources"))
        kinds = (self.event.name, data.get("type"), data.get("event"))
        self.read_unknown(data, hold=not ("status" in data or any(kind in _NOTICES for kind in kinds)))

    def _piece(self, data: Json) -> Any:
        name = self.event.name

        def piece(text: str) -> Event:
            copy = deepcopy({key: value for key, value in data.items() if not isinstance(value, list) or _leads(key)})
            holder, key = self.setting.mapping.places("answer", copy)[0]
            holder[key] = text
            return Event(copy, name)

        def _leads(key: str) -> bool:  # a list such as the sources must not arrive twice
            return bool(self.setting.mapping.places("answer", {key: data[key]}))

        return piece

    def _fields(self, data: Any, names: tuple[str, ...]) -> Json:
        mapping = self.setting.mapping
        own = {}
        if isinstance(data, dict):
            own = {name: data[name] for name in names if data.get(name) is not None}
        if not mapping.paths:
            return own
        mapped = mapping.read(data)
        mapped.pop("answer", None)
        if "metadata" in mapped and "metadata" not in mapping.paths:
            mapped["metadata"] = with_keys(own.get("metadata"), mapped["metadata"])
        return {name: value for name, value in own.items() if name not in mapping.paths} | mapped

    def _gather(self, fields: Json) -> None:
        known = self.choice.own_fields
        self.event.calls_tool = bool(fields.get("tool_calls"))
        fields.pop("asides", None)  # every other text of an event is one
        if isinstance(fields.get("sources"), list) and fields["sources"] != known.get("sources"):
            self.choice.new_sources += fields["sources"]
        for name, value in deepcopy(fields).items():
            if name == "metadata":
                known[name] = with_keys(known.get(name), value)
            elif isinstance(value, list) and isinstance(known.get(name), list):
                known[name] += [item for item in value if item not in known[name]]
            else:
                known[name] = value

    def sent(self, event: Event) -> None:
        if isinstance(event.data, Plain):
            return
        if any(holder[key] for holder, key in self.setting.mapping.places("answer", event.data)):
            self._like = event

    def blocked_events(self, verdict: Verdict) -> list[Event]:
        like = self._like or self.event
        kind = {}
        if self._like:
            kind = {key: like.data[key] for key in ("type", "event") if key in like.data}
        kind |= {mark: True for mark in _END_MARKS if like.data and like.data.get(mark) is False}
        adds = self._like is not None and not self._habits.cumulative.get(self._kind)
        message = verdict.model_copy(update={"answer": after(adds, verdict.answer)})
        name = like.name if self._like or self.recognised else None
        events = [Event({**kind, **self.blocked_body(message)}, name)]
        if self.event.data is DONE:
            events.append(Event(DONE))
        return events


def _is_envelope(data: Json) -> bool:
    """It wraps an answer under a name that must be mapped, or brings evidence that must not be taken for the answer."""
    if len(data) < 2 and not any(isinstance(value, list | dict) for value in data.values()):
        return True
    return any(to_snake(key).rpartition("_")[2].removesuffix("s") in _ENVELOPE_WORDS for key in data)


def _keys(holder: Json | list[Any]) -> Iterable[str | int]:
    if not isinstance(holder, list):
        return holder
    return range(len(holder))


def _kind(event: Event) -> object:
    """Text in events of different kinds, such as a status and a token, does not run on."""
    data = event.data or {}
    labels = (label for label in map(data.get, ("type", "event")) if isinstance(label, str))
    return (event.name or "message", data.get("role") == "user", *labels)


def _is_closing(event: Event) -> bool:
    data = event.data or {}
    return data is DONE or event.name in _END_NAMES or data.get("type") in _END_NAMES or any(map(data.get, _END_MARKS))
