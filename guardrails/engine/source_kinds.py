"""A policy's `source_kinds`. Records keep each source as it came, so replay can try another mapping."""

from typing import Any

from guardrails.conversion import decoded
from guardrails.model import TOOL_NAME, Interaction, Source
from guardrails.policy import Policy


def with_source_kinds(policy: Policy, interaction: Interaction) -> Interaction:
    if not any(source.kind == "tool" or _is_sql_as_text(source) for source in interaction.sources):
        return interaction
    sources = [_with_kind(source, policy) for source in interaction.sources]
    if interaction.stage != "tool_result":  # there, findings must point into the text that the model will read
        sources = [_with_rows(source) for source in sources]
    return interaction.model_copy(update={"sources": sources})


def _with_kind(source: Source, policy: Policy) -> Source:
    tool = str(source.metadata.get(TOOL_NAME) or source.title)
    if source.kind != "tool" or tool not in policy.source_kinds:
        return source
    metadata = {**source.metadata, TOOL_NAME: tool}
    return source.model_copy(update={"kind": policy.source_kinds[tool], "metadata": metadata})


def _is_sql_as_text(source: Source) -> bool:
    """A result that is written for a model is text, also where it holds the rows of a query."""
    return source.kind == "sql" and source.rows is None and TOOL_NAME in source.metadata


def _with_rows(source: Source) -> Source:
    if _is_sql_as_text(source) and (rows := _rows_in(source.text or "")) is not None:
        return source.model_copy(update={"rows": rows, "text": None})
    return source


def _rows_in(text: str) -> list[dict[str, Any]] | None:
    data = decoded(text)
    if not isinstance(data, list):
        return None
    try:
        return Source(rows=data).rows
    except ValueError:
        return None
