"""A response as events, and the places in them where text stands. A whole body is one event."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from pydantic_core import PydanticSerializationError, from_json, to_json

from guardrails.engine.stream import Gate

Json = dict[str, Any]


class Unreadable(ValueError):
    """A body cannot be read. The message goes into the verdict, so it never quotes the body."""


class Plain(dict[str, str]):
    """Data that is bare text. It stands under the key "text", so that it is edited as JSON is."""


DONE = Plain(text="[DONE]")


class Text:
    """An answer or an aside, put together from pieces. Each piece belongs to a part, such as a content block."""

    def __init__(self, gate: Gate | None) -> None:
        self.gate = gate
        self.length = 0
        self.parts: dict[object, tuple[int, int]] = {}
        self.part: object = None  # the one that was written last
        self.interrupted = False  # something else has come since then
        self.closed = False
        self.ended = False  # so has the protocol, but an app may relay another response after it
        self.last: TextSlot | None = None
        self.notice = ""
        self._pieces: list[str] = []

    @property
    def value(self) -> str:
        if len(self._pieces) > 1:
            self._pieces = ["".join(self._pieces)]
        if not self._pieces:
            return ""
        return self._pieces[0]

    @property
    def is_edited(self) -> bool:
        return self.gate is not None and self.gate.render(0, self.length) != self.value[: self.gate.settled]

    def add(self, piece: str, part: object) -> int:
        """Returns where the piece starts."""
        if not piece:
            return self.length
        if self.closed or part != self.part or self.ended:
            self._turn_to(part, piece)
        start = self.length
        self._append(piece)
        self.parts[part] = (self.parts.get(part, (start,))[0], self.length)
        self.part, self.interrupted, self.ended = part, False, False
        return start

    def close(self) -> None:
        self.closed = True
        if self.gate:
            self.gate.close()

    def _turn_to(self, part: object, piece: str) -> None:
        if self.closed or (part != self.part and part in self.parts):
            raise Unreadable("The stream adds to a text after it has moved on from it.")
        if self._pieces and self._fuses_words(self._pieces[-1][-1], piece[0]):
            self._append("\n")

    def _fuses_words(self, before: str, after: str) -> bool:
        """Parts run on, since a word may be split between them, unless the second plainly starts a new one."""
        return before.isalnum() and after.isalnum() and (self.interrupted or (after.isupper() and not before.isupper()))

    def _append(self, piece: str) -> None:
        self._pieces.append(piece)
        self.length += len(piece)
        if self.gate:
            self.gate.feed(piece)


@dataclass(slots=True, eq=False)
class TextSlot:
    """`holder[key]` shows the range from `start` to `end` of a text."""

    holder: Any
    key: str | int
    text: Text
    start: int
    end: int
    repeat: bool = False
    make_delta: "MakeDelta | None" = None
    edited: bool = False
    # Set where an earlier slot shows the same place as part of another text. The edits to both then count.
    original: str | None = None

    @property
    def settled(self) -> bool:
        return self.start == self.end or self.text.gate is None or self.text.gate.settled >= self.end

    @property
    def changed(self) -> bool:
        return bool(_shown(self.text, self.start, self.end) != self.holder[self.key])


class KeyHolder(list[str]):
    """Holds a key of an object as its one item, so that the key can be checked and edited as a value is."""

    def __init__(self, owner: Json, key: str) -> None:
        super().__init__([key])
        self._owner = owner
        self._key = key

    def rename(self) -> None:
        if self[0] == self._key or self._key not in self._owner:
            return
        new, number = self[0], 1
        while new in self._owner:  # two keys may be redacted to the same text
            number += 1
            new = f"{self[0]} {number}"
        keys, values = list(self._owner), list(self._owner.values())
        keys[keys.index(self._key)] = new
        self._owner.clear()
        self._owner.update(zip(keys, values, strict=True))


class Offset(NamedTuple):
    """`holder[key]` counts the characters of a text from `base`, or its UTF-8 bytes, so an edit moves it."""

    holder: Json
    key: str
    text: Text
    base: int
    in_bytes: bool = False

    @property
    def place(self) -> int:
        """Where it points in the text, in characters."""
        count: int = self.holder.get(self.key, 0)
        if self.in_bytes:
            counted = _utf8(self.text.value[self.base : self.base + count])[:count]
            return self.base + len(counted.decode(errors="ignore"))
        return self.base + count

    def moved(self) -> int:
        end = max(self.base, min(self.place, self.text.gate.settled if self.text.gate else 0))
        written, shown = self.text.value[self.base : end], _shown(self.text, self.base, end)
        if self.in_bytes:
            growth = len(_utf8(shown)) - len(_utf8(written))
        else:
            growth = len(shown) - len(written)
        return int(self.holder[self.key] + growth)


class Derived(NamedTuple):
    """`holder[key]` was computed from a text, as logprobs or a signature are. An edit turns it into `empty`."""

    holder: Json
    key: str
    empty: Any
    text: Text | None = None  # None stands for the texts that its own event shows

    def is_stale(self, event_is_edited: bool) -> bool:
        if self.text is None:
            return event_is_edited
        return self.text.is_edited


@dataclass(slots=True, eq=False)
class Event:
    data: Any
    name: str | None = None
    raw: bytes | None = None  # None once it must be encoded anew
    size: int = 0  # in bytes, as it came
    lines: Sequence[list[str]] = ()  # an SSE event's other lines, each as its field's name with the colon, and a value
    slots: list[TextSlot] = field(default_factory=list)
    dependents: list[Offset | Derived] = field(default_factory=list)
    splits: bool = False  # its text may go ahead of it
    calls_tool: bool = False
    adds_aside: bool = False
    closes: tuple[Text, int] | None = None  # it ends the part that was the last while the text had this length
    final: bool = False  # it says how the response ended, so it waits for the verdict
    ends: bool = False  # the protocol has nothing after it
    opens: bool = False  # it only announces the response, so it may wait for what follows
    keep_alive: bool = False
    fully_read: bool = False  # its codec has seen that it holds no other text
    dropped: bool = False
    needs_text: bool = False  # if a redaction empties it, it is dropped

    def render(self) -> None:
        """Put into each slot what the reader gets."""
        edited = False
        for slot in self.slots:
            text, present = slot.text, slot.holder[slot.key]
            shown = _shown(text, slot.start, slot.end)
            if slot.original is not None:
                shown = _with_both_edits(slot.original, present, shown)
            if slot.edited or shown != present:
                edited = True
            if text.notice and (slot is text.last or (slot.repeat and slot.start < slot.end == text.length)):
                shown += text.notice
            if shown != present:
                slot.holder[slot.key], self.raw = shown, None
            if self.needs_text and not shown and slot.key == "delta":
                self.dropped = True
        if self.dependents:
            self._update_dependents(edited)
        if edited:
            for slot in self.slots:  # last, since the other slots find their values by the old keys
                if isinstance(slot.holder, KeyHolder):
                    slot.holder.rename()

    def _update_dependents(self, edited: bool) -> None:
        for dependent in self.dependents:
            if isinstance(dependent, Offset):
                self._put(dependent.holder, dependent.key, dependent.moved())
            elif dependent.is_stale(edited):
                self._put(dependent.holder, dependent.key, dependent.empty)

    def _put(self, holder: Any, key: str | int, value: object) -> None:
        if holder[key] != value:
            holder[key] = value
            self.raw = None


# Makes an event that adds some text at a slot's place.
MakeDelta = Callable[[str], Event]


def is_ping(data: Plain) -> bool:
    return data["text"].strip().lower() in ("", "ping", "keepalive", "keep-alive")


def _shown(text: Text, start: int, end: int) -> str:
    if text.gate:
        return text.gate.render(start, end)
    return text.value[start:end]


def _with_both_edits(original: str, first: str, second: str) -> str:
    if original in (first, second):
        if first == original:
            return second
        return first
    # Where two readings differ, one of them has removed something, so only their common start is safe.
    return "".join(one for one, _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False)))


def _utf8(text: str) -> bytes:
    return text.encode(errors="replace")


def load_json(body: bytes | str) -> Any:
    try:
        return from_json(body)
    except (ValueError, TypeError):
        pass  # it is three times as fast, but refuses half a surrogate pair, which a stream may well have
    try:
        return json.loads(body)
    except RecursionError:
        raise Unreadable("The JSON is nested too deeply.") from None
    except ValueError:
        raise Unreadable("The body is not valid JSON.") from None


def dump_json(data: Any) -> bytes:
    try:
        return to_json(data)
    except PydanticSerializationError:
        # Half of a surrogate pair has no UTF-8 form, and Python's escape for it is JSON's too.
        return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")
