"""A place where something was found in a text, and what finds such places."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol


class Span(NamedTuple):
    start: int
    end: int
    label: str  # the term, the pattern or the address that matched


def outermost(spans: Iterable[Span]) -> list[Span]:
    """Without those that lie inside another of the same label, as when one text is found both written and decoded."""
    kept = []
    reached: dict[str, int] = {}
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if span.end > reached.get(span.label, -1):
            kept.append(span)
            reached[span.label] = span.end
    return sorted(kept)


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
