"""Bytes to events and back: server-sent events, JSON lines, and chunks of text."""

import codecs
import re
from collections.abc import Callable, Iterator
from typing import Any, ClassVar

from guardrails.protocols.events import DONE, Event, Json, Plain, Unreadable, dump_json, is_ping, load_json

# Bare text in events of these names is not part of the answer.
END_EVENTS = ("done", "end", "close")
SIDE_EVENTS = ("ping", "status", "error", "sources", "metadata", *END_EVENTS)

# Lines that say nothing: a ping with or without its time, and an id or a delay that is a counter, a time or a hash.
_PING_COMMENT = re.compile(r"\s*(ping|keep-?alive|heartbeat)?[\s\d:.+TZ-]*", re.IGNORECASE)
_COUNTER = re.compile(r"\s*(?=.*\d)[\da-f:._-]*")
# Where lines end in CRLF, a final CR waits for its LF, so that no event of ours comes between the two.
_BLANK_LINE = re.compile(rb"(?:\r\n|\n|\r(?!\n)){2}(?!(?<=\n\r)\Z)")
_LINE_END = re.compile(r"\r\n|\r|\n")


class Framing:
    media_type: ClassVar[str]

    def __init__(self) -> None:
        self.unread = bytearray()  # what has come and is not yet part of an event

    def feed(self, data: bytes, *, last: bool = False) -> Iterator[Event]:
        raise NotImplementedError

    def encode(self, event: Event) -> bytes:
        raise NotImplementedError


class _Delimited(Framing):
    _charset = "utf-8-sig"  # only the stream's start may have a byte order mark

    def feed(self, data: bytes, *, last: bool = False) -> Iterator[Event]:
        unread = self.unread
        searched = max(len(unread) - 3, 0)  # a delimiter may straddle two chunks
        unread += data
        while unread:
            end = self._find_end(searched)
            if end is None and not last:
                return
            raw = bytes(unread[:end])
            try:
                event = self._parse(raw.decode(self._charset))
            except UnicodeDecodeError:
                raise Unreadable("An event of the stream is not UTF-8.") from None
            del unread[:end]
            self._charset = "utf-8"
            event.raw, event.size, searched = raw, len(raw), 0
            yield event

    def _find_end(self, start: int) -> int | None:
        """Where the first event of `unread` ends."""
        raise NotImplementedError

    def _parse(self, text: str) -> Event:
        raise NotImplementedError


class ServerSentEvents(_Delimited):
    media_type = "text/event-stream"

    def __init__(self, *, bare: bool = False) -> None:
        """With `bare`, data is never read as JSON."""
        super().__init__()
        self._bare = bare
        self._has_returns = False  # most streams end their lines in LF alone, which is far quicker to find
        self._quoted: bool | None = None  # the first text tells whether each is a JSON string

    def feed(self, data: bytes, *, last: bool = False) -> Iterator[Event]:
        self._has_returns = self._has_returns or b"\r" in data
        return super().feed(data, last=last)

    def _find_end(self, start: int) -> int | None:
        if self._has_returns:
            blank = _BLANK_LINE.search(self.unread, start)
            if blank:
                return blank.end()
            return None
        found = self.unread.find(b"\n\n", start)
        if found < 0:
            return None
        return found + 2

    def _parse(self, text: str) -> Event:
        name, data, others = None, [], []
        lines = _LINE_END.split(text) if self._has_returns else text.split("\n")
        for line in lines:
            if not line:
                continue
            field, _, value = line.partition(":")
            if field == "data":
                data.append(value.removeprefix(" "))
            elif field == "event":
                name = value.removeprefix(" ")
            elif field in ("", "id", "retry") and ":" in line:
                others.append([f"{field}:", value])
            elif line.startswith("\ufeff"):  # some clients ignore this line, and some read what follows the mark
                raise Unreadable("The stream has a byte order mark after its start.")
            else:  # the standard says to ignore it, but a reader of the bytes would show it
                others.append(["", line])
        if not data:
            only_comments = all(field in (":", "retry:") for field, _ in others)
            return Event(None, name, lines=others, keep_alive=name is None and only_comments)
        return Event(self._decode("\n".join(data), name), name, lines=others)

    def _decode(self, data: str, name: str | None) -> dict[str, Any]:
        try:
            parsed = load_json(data)
        except Unreadable:
            if data.strip() == DONE["text"]:
                return DONE
            parsed = None
        token = parsed == {} and self._quoted is False and name not in SIDE_EVENTS  # as code has them
        if isinstance(parsed, dict) and not self._bare and not token:
            return parsed
        if self._quoted is None and name not in SIDE_EVENTS and not is_ping(Plain(text=data)):
            self._quoted = isinstance(parsed, str)
        if self._quoted and isinstance(parsed, str):
            return Plain(text=parsed)
        return Plain(text=data)

    def encode(self, event: Event) -> bytes:
        if not event.lines and type(event.data) is dict:
            head = f"event: {event.name}\ndata: ".encode() if event.name else b"data: "
            return head + dump_json(event.data) + b"\n\n"
        lines = [field + _LINE_END.sub(" ", value) for field, value in event.lines if field or value]
        if event.name:
            lines.append(f"event: {event.name}")
        if event.data is None:
            return "\n".join([*lines, "\n"]).encode(errors="replace")
        if isinstance(event.data, Plain) and (event.data is DONE or not self._quoted):
            lines += [f"data: {line}" for line in _LINE_END.split(event.data["text"])]
            return "\n".join([*lines, "\n"]).encode(errors="replace")
        data = event.data["text"] if isinstance(event.data, Plain) else event.data
        return "\n".join([*lines, "data: "]).encode() + dump_json(data) + b"\n\n"


def lines_with_text(event: Event) -> list[list[str]]:
    """The comments, ids and unknown fields of a server-sent event that say something."""
    silent = {":": _PING_COMMENT, "": _PING_COMMENT, "id:": _COUNTER, "retry:": _COUNTER}
    return [line for line in event.lines if line[1] and not silent[line[0]].fullmatch(line[1])]


class JsonLines(_Delimited):
    media_type = "application/x-ndjson"

    def _find_end(self, start: int) -> int | None:
        return self.unread.find(b"\n", start) + 1 or None

    def _parse(self, text: str) -> Event:
        if not text.strip():
            return Event(None, keep_alive=True)
        if not isinstance(data := load_json(text), dict):
            raise Unreadable("A line of the stream is not a JSON object.")
        return Event(data)

    def encode(self, event: Event) -> bytes:
        if isinstance(event.data, Plain):
            return b""
        return dump_json(event.data) + b"\n"


class TextChunks(Framing):
    media_type = "text/plain; charset=utf-8"

    def __init__(self, charset: str = "utf-8") -> None:
        super().__init__()
        try:
            "".encode(charset)  # refuses a codec that is not for text, such as zlib
            self._decoder = codecs.getincrementaldecoder(charset)()
            self._encoder = codecs.getincrementalencoder(charset)("replace")
        except (LookupError, ValueError):
            raise Unreadable("The response names a charset that is not known.") from None

    def feed(self, data: bytes, *, last: bool = False) -> Iterator[Event]:
        self.unread += data
        try:
            text = self._decoder.decode(data, last)
        except UnicodeError:
            raise Unreadable("The response is not text in the charset that it names.") from None
        self.unread = bytearray(self._decoder.getstate()[0])
        if text:
            yield Event(Plain(text=text), size=len(data))

    def encode(self, event: Event) -> bytes:
        return self._encoder.encode(event.data["text"])


_MOST_BYTES = 2**16
_BOM = b"\xef\xbb\xbf"
_EVENT_STARTS = (b"data:", b"event:")
_LEAD_STARTS = (b":", b"id:", b"retry:")
_LEAD = re.compile(rb"(?:(?::|id:|retry:)[^\r\n]*+[\r\n]|[\r\n])*+")


def has_events(head: bytes, *, last: bool) -> bool | None:
    """Whether it is server-sent events. Comments, ids and blank lines may come before the first."""
    rest = _LEAD.sub(b"", head.removeprefix(_BOM), count=1)
    if rest.startswith(_EVENT_STARTS):
        return True
    starts = (_BOM, *_EVENT_STARTS, *_LEAD_STARTS)
    if last or not (rest.startswith(_LEAD_STARTS) or any(start.startswith(rest) for start in starts)):
        return False
    if len(head) < _MOST_BYTES:
        return None
    return True


def has_json_lines(head: bytes, *, last: bool, suffices: Callable[[Json], bool] | None = None) -> bool | None:
    """Whether its first line is an object, and either another follows or that one `suffices` to tell."""
    line, ended, rest = head.partition(b"\n")
    may_go_on = not last and len(head) < _MOST_BYTES
    if not ended and may_go_on:
        return None
    if not ended and not last:
        return suffices is not None  # as text, its syntax would hide the words
    rest = rest.lstrip()
    if not (rest.startswith(b"{") or suffices or (may_go_on and not rest)):
        return False
    try:
        first = load_json(line)
    except Unreadable:
        return False
    if not isinstance(first, dict):
        return False
    if rest:
        return rest.startswith(b"{")
    if suffices and suffices(first):
        return True
    if may_go_on:
        return None
    return False
