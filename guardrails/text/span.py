"""A place where something was found in a text, and what finds such places."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol


class Span(NamedTuple):
    start: int
    end: int
    label: str  # the term, the pattern or the address that matched


class Scanner(Protocol):
    """Finds spans in a text that arrives in pieces. The spans are the same however the text is cut."""

    @property
    def settled(self) -> int:
        """The offset before which no span that is still to be returned can start. It never moves back."""

    def feed(self, text: str) -> Iterable[Span]:
        """Take the next piece; return the spans that are now certain, with offsets into the whole text."""

    def close(self) -> Iterable[Span]:
        """The text has ended; return the remaining spans."""


class Finder(Protocol):
    def scanner(self) -> Scanner: ...

    def spans(self, text: str) -> list[Span]:
        """What a scanner finds in the whole text, in order of start."""
