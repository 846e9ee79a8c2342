"""What the commands that ask a model print."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

import click

from guardrails.cli.terminal import plain

T = TypeVar("T")

_ERRORS_SHOWN = 20


def with_progress(steps: Iterable[T], total: int | None = None) -> Iterator[T]:
    with click.progressbar(steps, length=total, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()) as bar:
        yield from bar


def one_line(text: str | None, width: int = 200) -> str:
    line = plain(" ".join((text or "").split()))
    if len(line) <= width:
        return line
    return f"{line[: width - 1]}…"


def figures(rows: Mapping[str, object]) -> str:
    width = max(map(len, rows))
    return "\n".join(f"{name:{width}}  {one_line(str(value))}" for name, value in rows.items())


def report(result: Mapping[str, Any], text: str, *, as_json: bool, errors: Iterable[str] = ()) -> None:
    """The result on standard output; its warnings and the first errors on standard error."""
    click.echo(json.dumps(result, indent=2, default=str) if as_json else text)
    for warning in result.get("warnings", []):
        click.echo(f"warning: {one_line(warning)}", err=True)
    for _, error in zip(range(_ERRORS_SHOWN), errors, strict=False):
        click.echo(f"error: {one_line(error, 400)}", err=True)
