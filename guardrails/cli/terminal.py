"""Text for a person at a terminal."""

import re
from collections.abc import Iterable, Sequence

import click

from guardrails.model import Finding, Verdict
from guardrails.pages.marks import Mark, Piece, cut, runs

_COLOURS = {
    **dict.fromkeys(["allow", "pass"], "green"),
    **dict.fromkeys(["flag", "modify", "skip"], "yellow"),
    **dict.fromkeys(["block", "fail", "error"], "red"),
}
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """A user's text, without the control characters that a terminal would obey."""
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)


def coloured(word: str) -> str:
    """An action or an outcome in its colour."""
    return click.style(word, fg=_COLOURS.get(word.strip().lower()), bold=True)


def marked(text: str, findings: Iterable[Finding]) -> str:
    """The text with each finding between »marks«, which show without colour too."""
    marks = [Mark(finding.start, finding.end) for finding in findings if finding.aside is None]
    return marked_pieces(cut(text, marks))


def marked_pieces(pieces: Iterable[Piece]) -> str:
    parts = []
    for text, is_marked in runs(pieces):
        if is_marked:
            parts.append(click.style(f"»{plain(text)}«", fg="red", bold=True))
        else:
            parts.append(plain(text))
    return "".join(parts)


def table(header: Sequence[str], rows: Iterable[Sequence[str]], *, left: int = 1) -> str:
    """Aligned columns: the first `left` to the left, the others to the right."""
    lines = [[click.style(title, bold=True) for title in header], *rows]
    widths = [max(len(click.unstyle(cell)) for cell in column) for column in zip(*lines, strict=True)]

    def pad(cell: str, column: int) -> str:
        space = " " * (widths[column] - len(click.unstyle(cell)))
        if column < left:
            return cell + space
        return space + cell

    return "\n".join("  ".join(pad(cell, column) for column, cell in enumerate(line)).rstrip() for line in lines)


def result_lines(verdict: Verdict, *, faults_only: bool = False) -> list[str]:
    width = max(len(result.check) for result in verdict.results)
    return [
        f"{coloured(result.outcome.ljust(5))}  {result.check.ljust(width)}  {plain(result.critique or '')}".rstrip()
        for result in verdict.results
        if not faults_only or result.outcome in ("fail", "error")
    ]
