"""A policy's `source_kinds`. Records keep each source as it came, so replay can try another mapping."""

import json
from typing import Any

from guardrails.model import TOOL_NAME, Interaction, Source, SourceKind
from guardrails.policy import Policy


def with_source_kinds(policy: Policy, interaction: Interaction) -> Interaction:
    if not policy.source_kinds or not interaction.sources:
        return interaction
    sources = []
    for source in interaction.sources:
        kind = policy.source_kinds.get(str(source.metadata.get(TOOL_NAME) or source.title))
        sources.append(_of_kind(source, kind) if kind and source.kind == "tool" else source)
    return interaction.model_copy(update={"sources": sources})


def _of_kind(source: Source, kind: SourceKind) -> Source:
    """A result that went over the wire is text, also where it holds the rows of a query."""
    rows = _rows_in(source.text) if kind == "sql" and source.rows is None and source.text else None
    if rows is None:
        return source.model_copy(update={"kind": kind})
    return source.model_copy(update={"kind": kind, "rows": rows, "text": None})


def _rows_in(text: str) -> list[dict[str, Any]] | None:
    try:
        data = json.loads(text)
        return Source(rows=data).rows if isinstance(data, list) else None
    except (ValueError, RecursionError):
        return None
