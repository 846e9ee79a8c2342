"""A replay at the terminal: its progress while it runs, and its report."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count
from typing import Any

import click

from guardrails.cli.terminal import marked_pieces, plain, table
from guardrails.pages.formats import clip, counted
from guardrails.pages.marks import excerpt
from guardrails.replay import Report
from guardrails.replay.counting.cases import ReportExample
from guardrails.replay.output import tables
from guardrails.replay.report import CHANGES_FILE, RunResult
from guardrails.replay.run import ReplayWatcher

_PROBLEMS_PER_FILE = 100
_CELL_CHARS = 110
_EXCERPT_CHARS = 150
_COLOURS = {"met": "green", "missed": "red", "better": "green", "worse": "red"}


class Progress(ReplayWatcher, ExitStack):
    """A bar, if standard error is a terminal, and each unreadable line as it is found."""

    def __init__(self) -> None:
        super().__init__()
        self._problems: Counter[str] = Counter()
        self._interactions = 0
        self._bar: Any = None

    def begin(self, size: int | None) -> None:
        if sys.stderr.isatty():
            if size:
                endless = None
            else:
                endless = count()
            bar = click.progressbar(endless, length=size or None, file=sys.stderr, item_show_func=self._describe)
            self._bar = self.enter_context(bar)

    def advance(self, size: int, interactions: int) -> None:
        self._interactions += interactions
        if self._bar:
            self._bar.update(size)

    def problem(self, file: str, message: str) -> None:
        self._problems[file] += 1
        if self._problems[file] == _PROBLEMS_PER_FILE + 1:
            message = f"{file}: further unreadable lines are counted and not shown"
        if self._problems[file] <= _PROBLEMS_PER_FILE + 1:
            click.echo(("\r\x1b[K" if self._bar else "") + _line(message), err=True)

    def _describe(self, _item: object) -> str:
        return counted(self._interactions, "interaction")


def render(report: Report) -> str:
    return "\n\n".join(_blocks(report._run))


def _blocks(run: RunResult) -> Iterator[str]:
    title = f"{_bold(run.policy.name)} {run.policy.revision}"
    yield "\n".join([title, *map(_line, tables.scope(run)), tables.headline(run)])
    yield _table(tables.pass_rates(run))
    for found in tables.details(run):
        if found.rows:
            yield f"{_bold(found.title)}\n{_table(found)}"
    for change, cases in run.changes:
        yield "\n".join([_bold(tables.change_title(change, cases)), *map(_example, cases.first_examples)])
    if run.changes:
        yield f"An interaction is under each check that changed it. --output DIR lists them all in {CHANGES_FILE}."
    if run.notes:
        yield "\n".join(f"note: {_line(note)}" for note in run.notes)
    yield click.style(_line(tables.conclusion(run)), fg="red" if run.missed else None, bold=True)


def _bold(text: str) -> str:
    return click.style(_line(text), bold=True)


def _line(text: str) -> str:
    return plain(" ".join(text.split()))


def _cell(text: str) -> str:
    text = _line(text)
    if text in _COLOURS:
        return click.style(text, fg=_COLOURS[text], bold=True)
    return clip(text, _CELL_CHARS)


def _table(found: tables.ReportTable) -> str:
    return table(found.header, [[_cell(cell) for cell in row] for row in found.rows], left=found.left)


def _example(example: ReportExample) -> str:
    subject = example.view.subject
    shown = marked_pieces(excerpt(subject.text, subject.faults, _EXCERPT_CHARS))
    title = f"{_cell(example.interaction.id or '')}  {_cell(example.result.critique or '')}"
    return f"  {title}\n    {' '.join(shown.split())}"
