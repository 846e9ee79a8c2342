"""Text for a person at a terminal."""

import re
from collections.abc import Iterable, Sequence

import click

from guardrails.model import Finding, Verdict
from guardrails.pages.marks import Mark, cut, runs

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
    parts = runs(cut(plain(text), marks))
    return "".join(click.style(f"»{part}«", fg="red", bold=True) if is_marked else part for part, is_marked in parts)


def table(header: Sequence[str], rows: Iterable[Sequence[str]], *, left: int = 1) -> str:
    """Aligned columns: the first `left` to the left, the others to the right."""
    lines = [[click.style(title, bold=True) for title in header], *rows]
    widths = [max(len(click.unstyle(cell)) for cell in column) for column in zip(*lines, strict=True)]

    def pad(cell: str, column: int) -> str:
        space = " " * (widths[column] - len(click.unstyle(cell)))
        return cell + space if column < left else space + cell

    return "\n".join("  ".join(pad(cell, column) for column, cell in enumerate(line)).rstrip() for line in lines)


def result_lines(verdict: Verdict, *, faults_only: bool = False) -> list[str]:
    width = max(len(result.check) for result in verdict.results)
    return [
        f"{coloured(result.outcome.ljust(5))}  {result.check.ljust(width)}  {plain(result.critique or '')}".rstrip()
        for result in verdict.results
        if not faults_only or result.outcome in ("fail", "error")
    ]
