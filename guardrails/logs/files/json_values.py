"""Cutting JSON arrays and indented documents into their values, without holding the file in memory."""

import re
from collections.abc import Iterable, Iterator

from guardrails.limits import MAX_LOG_LINE_BYTES
from guardrails.logs.files.items import TOO_LONG, Item, fault

# Everything up to the next bracket, then that bracket, or a string that the block's end cuts. A string also ends at a
# line end, so that one lost quote spoils one value and no more.
_TO_BRACKET = re.compile(
    rb'((?:[^"{}\[\]]++|"(?:[^"\\\n]++|\\.)*+["\n])*+)(?:([{}\[\]])|(")(?:[^"\\]++|\\.)*+(\\?)|\Z)', re.DOTALL
)


def split_values(blocks: Iterable[bytes]) -> Iterator[Item]:
    """Each top-level value, or for an array each of its elements. The values are not parsed."""
    splitter = _Splitter()
    for text, bracket in _tokens(blocks):
        yield from splitter.take(text, bracket)
    if splitter.depth or splitter.in_array:
        yield fault(splitter.start if splitter.depth else splitter.line, "the JSON is cut off here")


def _tokens(blocks: Iterable[bytes]) -> Iterator[tuple[bytes, bytes]]:
    """The text before each bracket that is not in a string, and that bracket."""
    reopened = b""  # stands for the start of a string that the last block left open
    for block in blocks:
        text, done = reopened + block, len(reopened)
        reopened = b""
        for match in _TO_BRACKET.finditer(text):
            bracket = match[2] or b""
            yield text[done : match.end() - len(bracket)], bracket
            done = match.end()
            if match[3]:
                reopened = match[3] + match[4]


class _Splitter:
    def __init__(self) -> None:
        self.line = self.start = 1
        self.depth = 0
        self.in_array = False
        self._count = 0
        self._value = bytearray()
        self._has_stray_text = False

    def take(self, text: bytes, bracket: bytes) -> Iterator[Item]:
        if not self.depth:
            yield from self._between_values(text, bracket)
            return
        self.line += text.count(b"\n")
        if len(self._value) <= MAX_LOG_LINE_BYTES:
            self._value += text + bracket
        self.depth += (bracket in (b"{", b"[")) - (bracket in (b"}", b"]"))
        if not self.depth:
            self._count += 1
            fits = len(self._value) <= MAX_LOG_LINE_BYTES
            yield Item(self.start, f"#{self._count}", bytes(self._value)) if fits else fault(self.start, TOO_LONG)

    def _between_values(self, text: bytes, bracket: bytes) -> Iterator[Item]:
        stray = text.lstrip(b" \t\r\n,")
        if stray and not self._has_stray_text:
            self._has_stray_text = True
            yield fault(self.line + text.count(b"\n") - stray.count(b"\n"), "not a JSON object")
        self.line += text.count(b"\n")
        if bracket == (b"]" if self.in_array else b"["):
            self.in_array = not self.in_array
        elif bracket in (b"{", b"["):
            self.start, self.depth, self._value, self._has_stray_text = self.line, 1, bytearray(bracket), False
        elif bracket:
            yield fault(self.line, f"not valid JSON: '{bracket.decode()}' closes nothing")
