"""Where the strings and numbers of a JSON answer lie, read as the text arrives.

A text counts as JSON for as long as it reads as the start of a JSON document, which may stand in a code fence. What
is known about a place never depends on text after its value, so a stream and a whole text are read alike.
"""

import re
from bisect import bisect_left, bisect_right
from typing import NamedTuple

NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?")

_LITERALS = ("true", "false", "null")
_FENCES = ("```", "```json")
_MAX_WORD_CHARS = 1_000
_TOKEN = re.compile(r"[\s\ufeff]+|(?P<word>[\w.+`-]+)|.", re.DOTALL)
_QUOTE_OR_BACKSLASH = re.compile(r'["\\]')
_ESCAPE = re.compile(r"\\(?:u[dD][89abAB][0-9a-fA-F]{2}\\u[0-9a-fA-F]{4}|u[0-9a-fA-F]{4}|.)", re.DOTALL)
_UNFINISHED_ESCAPE = re.compile(r"(?:\\u[dD][89abAB][0-9a-fA-F]{2})?(?:\\(?:u[0-9a-fA-F]{0,3})?)?\Z")


class Value(NamedTuple):
    """The inside of a string or key, or a whole number or literal."""

    start: int
    end: int
    is_string: bool
    word: str = ""  # the number or literal


class JsonLayout:
    def __init__(self) -> None:
        self.read_to = 0  # the text after it is part of an escape or a number that may go on
        self.prose_from: int | None = None  # where the text stopped being JSON
        self.last_closer: int | None = None  # a `}` or a closing quote that only `]` and white space have followed
        self._unread = ""
        self._values: list[Value] = []
        self._indivisible: list[tuple[int, int]] = []  # escapes, numbers and literals
        self._depth = 0
        self._in_string = False
        self._after_value = False

    @classmethod
    def of(cls, text: str) -> "JsonLayout":
        layout = cls()
        layout.feed(text, final=True)
        return layout

    def feed(self, piece: str, final: bool = False) -> None:
        if self.prose_from is not None:
            self.read_to += len(piece)
            return
        text, place = self._unread + piece, 0
        while place < len(text) and self.prose_from is None:
            read = self._read_string if self._in_string else self._read_token
            reached = read(text, place, final)
            if reached == place:
                break
            place = reached
        if self.prose_from is not None:
            place, self.last_closer = len(text), None
        self.read_to += place
        self._unread = text[place:]

    def values_in(self, start: int, end: int) -> list[Value]:
        first = bisect_right(self._values, start, key=lambda value: value.end)
        return self._values[first : bisect_left(self._values, end, key=lambda value: value.start)]

    def widened(self, start: int, end: int) -> tuple[int, int]:
        """The least range around this one that cuts no escape and no number in two."""
        return self._around(start)[0], self._around(end)[1]

    def boundary_before(self, place: int) -> int:
        """The last place up to this one that has been read, and is not inside an escape or a number."""
        return self._around(min(place, self.read_to))[0]

    def _around(self, place: int) -> tuple[int, int]:
        index = bisect_left(self._indivisible, (place, 0))
        if index and self._indivisible[index - 1][1] > place:
            return self._indivisible[index - 1]
        return place, place

    def _read_string(self, text: str, place: int, final: bool) -> int:
        stop = _QUOTE_OR_BACKSLASH.search(text, place)
        if stop is None:
            end = len(text)
        elif stop.start() > place:
            end = stop.start()
        elif stop[0] == '"':
            self._in_string = False
            if self._depth:
                self.last_closer = self.read_to + place
            return place + 1
        elif not final and _UNFINISHED_ESCAPE.match(text, place):
            return place
        else:
            escape = _ESCAPE.match(text, place)
            end = escape.end() if escape else len(text)
            self._indivisible.append((self.read_to + place, self.read_to + end))
        self._values[-1] = Value(self._values[-1].start, self.read_to + end, is_string=True)
        return end

    def _read_token(self, text: str, place: int, final: bool) -> int:
        match = _TOKEN.match(text, place)
        assert match is not None
        token, start, end = match[0], self.read_to + place, self.read_to + match.end()
        may_go_on = match["word"] and match.end() == len(text) and len(token) <= _MAX_WORD_CHARS and not final
        if may_go_on and (self._depth or token.startswith("`")):
            return place
        is_space = not token.replace("\ufeff", "").strip()
        if not is_space and not self._take(token, start, end):
            self.prose_from = start
        return match.end()

    def _take(self, token: str, start: int, end: int) -> bool:
        """Note one token outside a string. False if JSON cannot have it here."""
        inside, expects_value = self._depth > 0, not self._after_value
        if token in ("{", "[") and (expects_value or not inside):  # JSON Lines has several documents
            self._depth += 1
        elif token in ("}", "]") and inside:
            self._depth -= 1
        elif token == '"' and expects_value:
            self._in_string = True
            self._values.append(Value(end, end, is_string=True))
        elif inside and expects_value and _is_scalar(token):
            self._values.append(Value(start, end, is_string=False, word=token))
            self._indivisible.append((start, end))
        elif token.lower() in _FENCES and expects_value and not inside:
            return True
        elif not (token in (",", ":") and inside and self._after_value):
            return False
        self._after_value = token not in ("{", "[", ",", ":")
        if token != "]":
            self.last_closer = start if token == "}" else None
        return True


def _is_scalar(token: str) -> bool:
    return len(token) <= _MAX_WORD_CHARS and (token in _LITERALS or NUMBER.fullmatch(token) is not None)
