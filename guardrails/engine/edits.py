"""Changing spans of a text, whole or piece by piece."""

from collections.abc import Iterable
from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str


def merge_edits(edits: Iterable[Edit]) -> list[Edit]:
    """Edits that overlap become one, with the replacement of the first."""
    merged: list[Edit] = []
    for edit in sorted(edits):
        if merged and edit.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(edit.end, merged[-1].end))
        else:
            merged.append(edit)
    return merged


def apply_edits(text: str, edits: Iterable[Edit], offset: int = 0) -> str:
    """Edit `text`, which stands at `offset` in a longer text. A replacement goes in the piece where its span starts."""
    pieces, done = [], 0
    for start, end, replacement in edits:
        start, end = start - offset, end - offset
        if start >= len(text):
            break
        if start >= 0:
            pieces += [text[done:start], replacement]
        done = max(done, end)
    return "".join(pieces) + text[done:]
