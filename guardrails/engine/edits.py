"""Changing spans of a text, whole or piece by piece, so that an answer in JSON stays valid."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from guardrails.text.json_text import NUMBER, JsonLayout, Value

NOTICE_KEY = "_notice"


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


def edited_answer(answer: str, edits: Iterable[Edit], notice: str = "") -> str:
    """What the reader gets, given merged edits and the notices to add."""
    edits, ending = with_notice(answer, edits, notice)
    return apply_edits(answer, edits) + ending


def with_notice(text: str, edits: Iterable[Edit], notice: str) -> tuple[list[Edit], str]:
    """All edits to make to a whole text, and what to add after it."""
    notice_edits, ending = _place_notice(text, notice)
    return merge_edits([*fit_edits(text, edits), *notice_edits]), ending


def fit_edits(text: str, edits: Iterable[Edit]) -> list[Edit]:
    """Merged edits, changed so that they keep a JSON text valid. Edits to prose stay as they are."""
    edits = list(edits)
    if not edits:
        return edits
    return fit_to_layout(JsonLayout.of(text), edits)


def fit_to_layout(layout: JsonLayout, edits: Iterable[Edit]) -> list[Edit]:
    return merge_edits(fitted for edit in edits for fitted in _fitted(layout, edit))


def _fitted(layout: JsonLayout, edit: Edit) -> Iterator[Edit]:
    """One edit for each string or number that the span touches. The punctuation between them is kept."""
    if layout.prose_from is not None and edit.end > layout.prose_from:
        yield edit
        return
    quoted = json.dumps(edit.replacement, ensure_ascii=False)
    start, end = layout.widened(edit.start, edit.end)
    for value in layout.values_in(start, end):
        if value.is_string and value.start < value.end:
            yield Edit(max(start, value.start), min(end, value.end), quoted[1:-1])
        elif not value.is_string:
            yield Edit(value.start, value.end, _as_number(value, edit) or quoted)


def _as_number(value: Value, edit: Edit) -> str | None:
    """A number that is replaced by a number stays one, and keeps a sign that the span leaves out."""
    kept = value.word[: max(edit.start - value.start, 0)]
    if kept in ("", "-") and edit.end >= value.end and NUMBER.fullmatch(kept + edit.replacement):
        return kept + edit.replacement
    return None


def _place_notice(answer: str, notice: str) -> tuple[list[Edit], str]:
    """The edits that put a notice into an answer, and the text to add after it.

    Text after a JSON document would break it, so there the notice becomes a last member of the object, or of the last
    object in an array. An array that ends in a text of several words gets it there. Any other has no place for one.
    """
    if not notice or not _is_json_document(answer):
        return [], notice
    layout = JsonLayout.of(answer)
    end = layout.last_closer
    if end is None:
        return [], ""
    if answer[end] == "}":
        comma = "" if answer[:end].rstrip().endswith("{") else ", "
        member = f'{comma}"{NOTICE_KEY}": {json.dumps(notice.strip(), ensure_ascii=False)}'
        return [Edit(end, end + 1, member + "}")], ""
    if any(" " in answer[text.start : text.end].strip() for text in layout.values_in(end - 1, end)):  # so not an id
        return [Edit(end, end + 1, json.dumps(notice, ensure_ascii=False).removeprefix('"'))], ""
    return [], ""


def has_place_for_notice(answer: str) -> bool:
    return any(_place_notice(answer, "notice"))


def _is_json_document(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict | list)
    except (ValueError, RecursionError):
        return False
