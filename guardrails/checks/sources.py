"""What the checks on an answer's sources share."""

from guardrails.model import Interaction, Source

TOOL_TURN = "The model called a tool and has not answered yet."


def is_tool_turn(interaction: Interaction) -> bool:
    return bool(interaction.tool_calls) and not interaction.answer.strip()


def source_name(source: Source, position: int) -> str:
    """How a critique names the source at a position, counted from 0."""
    name = source.title or source.url or source.id
    if name:
        return f"'{name[:80]}'"
    return f"source {position + 1}"


def source_text(source: Source) -> str:
    """Its text, then each cell of its rows on a line."""
    return "\n".join([source.text or "", *(str(cell) for row in source.rows or () for cell in row.values())])
