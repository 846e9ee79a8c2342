"""Writing a Markdown table."""

from collections.abc import Iterable, Sequence

from guardrails.text.markup import escape_markdown


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]], *, left: int | None = None) -> str:
    """Every cell is escaped. With `left`, the columns after so many hold figures, and are aligned to the right."""
    rule = ["---"] * len(header)
    if left is not None:
        rule = [":--"] * left + ["--:"] * (len(header) - left)
    titles, *cells = ([escape_markdown(cell) for cell in row] for row in [header, *rows])
    return "\n".join(f"| {' | '.join(line)} |" for line in [titles, rule, *cells])
