"""The highlighter: a text cut into pieces wherever a mark starts or ends, for a page, a terminal or Markdown."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

_WORD_CHARS = 20  # how far the start of a passage moves to avoid cutting a word
_LEAST_CONTEXT = 80


class Mark(NamedTuple):
    start: int
    end: int
    note: str = ""
    fault: bool = True  # False for a figure that holds, and for evidence
    sure: bool = True
    claim: int | None = None  # ties a figure to its evidence: its position among the answer's claims
    checked: bool = True


class Piece(NamedTuple):
    text: str
    marks: tuple[Mark, ...] = ()


ELLIPSIS = Piece("…")


def cut(text: str, marks: Iterable[Mark], start: int = 0, end: int | None = None) -> list[Piece]:
    """`text[start:end]` in pieces, each with the marks that cover it. Marks may overlap. Nothing is escaped."""
    if end is None or end > len(text):
        end = len(text)
    starting = defaultdict(list)
    cuts = {start, end}
    for mark in marks:
        first, last = max(mark.start, start), min(mark.end, end)
        if first < last:
            starting[first].append(mark)
            cuts.update((first, last))
    pieces = []
    covering: list[Mark] = []
    for first, last in pairwise(sorted(cuts)):
        covering = [mark for mark in covering if mark.end > first] + starting[first]
        pieces.append(Piece(text[first:last], tuple(covering)))
    return pieces


def runs(pieces: Iterable[Piece]) -> list[tuple[str, bool]]:
    """Each stretch of text, and whether it is marked, for output that has only one kind of mark."""
    grouped = groupby(pieces, key=lambda piece: bool(piece.marks))
    return [("".join(piece.text for piece in group), marked) for marked, group in grouped]


def excerpt(text: str, marks: Sequence[Mark], length: int) -> list[Piece]:
    """Up to `length` characters that hold the first mark, with an ellipsis wherever text is left out."""
    first = min(marks, default=Mark(0, 0))
    start = 0
    if first.end > length * 2 // 3 and len(text) > length:
        start = _word_start(text, first.start - length // 3, first.start)
    return _with_gaps(text, marks, [(start, start + length)])


def passages(text: str, marks: Sequence[Mark], length: int) -> list[Piece]:
    """The text around every mark, however deep it lies. The marks share `length` characters of context."""
    if len(text) <= length or not marks:
        return excerpt(text, marks, length)
    context = max(length // (2 * len(marks)), _LEAST_CONTEXT)
    spans: list[tuple[int, int]] = []
    for mark in sorted(marks, key=lambda mark: mark.start):
        start = _word_start(text, mark.start - context, mark.start)
        end = min(mark.end, mark.start + length) + context
        if spans and start <= spans[-1][1]:
            spans[-1] = spans[-1][0], max(end, spans[-1][1])
        else:
            spans.append((start, end))
    return _with_gaps(text, marks, spans)


def _word_start(text: str, near: int, limit: int) -> int:
    if near <= 0:
        return 0
    space = text.find(" ", near, min(near + _WORD_CHARS, limit))
    return max(near, space + 1)


def _with_gaps(text: str, marks: Sequence[Mark], spans: list[tuple[int, int]]) -> list[Piece]:
    pieces = []
    for start, end in spans:
        if start > 0:
            pieces.append(ELLIPSIS)
        pieces += cut(text, marks, start, end)
    if spans[-1][1] < len(text):
        pieces.append(ELLIPSIS)
    return pieces
