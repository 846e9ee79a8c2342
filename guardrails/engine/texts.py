"""The text that a check reads, for each value of `applies_to`, and how an edit to it goes back into the sources."""

from collections.abc import Iterator, Sequence
from typing import Any

from guardrails.engine.edits import Edit, edited_answer, merge_edits
from guardrails.model import Interaction, Source

_READ_OF_SOURCE = ("id", "title", "url", "text", "rows", "metadata")


def checked_text(applies_to: str, interaction: Interaction) -> str:
    """The text into which the findings of such a check point."""
    match applies_to:
        case "query":
            return interaction.query or ""
        case "tool_calls":
            return tool_call_text(interaction)
        case "sources":
            return "".join(value + ending for value, ending in _source_values(interaction.sources))
    return interaction.answer


def tool_call_text(interaction: Interaction) -> str:
    """Each call's name, then a `key: value` line for each decoded argument."""
    return "\n".join(line for call in interaction.tool_calls for line in (f"{call.name}:", *_lines("", call.arguments)))


def _lines(key: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        if key:
            yield f"{key}:"
        for name, item in value.items():
            yield from _lines(name, item)
    elif isinstance(value, list):
        yield f"{key}:"
        for item in value:
            yield from _lines("", item)
    else:
        yield f"{key}: {value}"


def _source_values(sources: Sequence[Source]) -> Iterator[tuple[str, str]]:
    """Each key and value in the sources, with what follows it in the text."""
    for source in sources:
        for field in _READ_OF_SOURCE:
            yield from _values(getattr(source, field))


def _values(value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield key, ": "
            if item is None:
                yield "", "\n"
            else:
                yield from _values(item)
    elif isinstance(value, list):
        for item in value:
            yield from _values(item)
    elif value is not None:
        yield str(value), "\n"


def edited_values(sources: Sequence[Source], edits: Sequence[Edit]) -> dict[str, str]:
    """What each key or value becomes, of those that the edits touch."""
    return {value: edited_answer(value, own) for value, own in edits_by_value(sources, edits).items()}


def edits_by_value(sources: Sequence[Source], edits: Sequence[Edit]) -> dict[str, list[Edit]]:
    """The edits to the sources' text, as edits to each key or value. They are in order and do not overlap."""
    touching: dict[str, list[Edit]] = {}
    start = first = 0
    for value, ending in _source_values(sources):
        end = start + len(value)
        while first < len(edits) and edits[first].end <= start:
            first += 1
        for place in range(first, len(edits)):
            edit = edits[place]
            if edit.start >= end:
                break
            inside = Edit(max(edit.start, start) - start, min(edit.end, end) - start, edit.replacement)
            touching.setdefault(value, []).append(inside)
        start = end + len(ending)
    return {value: merge_edits(own) for value, own in touching.items() if value}
