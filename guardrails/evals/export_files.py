"""Rows to JSON Lines, CSV or Parquet, one at a time."""

import csv
import io
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from typing import Any, BinaryIO

from guardrails.errors import import_extra
from guardrails.evals.export import TABLE_COLUMNS, Row

Write = Callable[[Row], object]

_ROW_GROUP = 2_000
_START_BYTES = 500_000  # less than the 10 MB of JSON, or 10,000 rows of CSV, that `datasets` reads first
_NOT_TEXT = re.compile(r"[-+. 0-9]*")  # a CSV reader takes it for a number, or for nothing
_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@－＝＋＠]")
_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")
_LINE_BREAKS = str.maketrans({"\x85": r"\u0085", "\u2028": r"\u2028", "\u2029": r"\u2029"})  # to some readers


@contextmanager
def _rare_fields_first(file: BinaryIO) -> Iterator[Callable[[str, set[str]], None]]:
    """Writes lines, each given with the fields that it fills. One that is late to fill a field moves to the top.

    `datasets` takes its types from the start of a file, and fails on a later row that does not fit them.
    """
    seen: set[str] = set()
    with tempfile.TemporaryFile() as rest:

        def write(line: str, fields: set[str]) -> None:
            is_late = rest.tell() > _START_BYTES
            if is_late and fields - seen:
                file.write(line.encode())
            else:
                rest.write(line.encode())
            seen.update(fields)

        yield write
        rest.seek(0)
        shutil.copyfileobj(rest, file)


@contextmanager
def _json_lines(file: BinaryIO) -> Iterator[Write]:
    with _rare_fields_first(file) as write:
        yield lambda row: write(
            json.dumps(row, ensure_ascii=False).translate(_LINE_BREAKS) + "\n",
            {f"{name}.{key}" for name, messages in row.items() for message in messages for key in message},
        )


@contextmanager
def _csv(file: BinaryIO) -> Iterator[Write]:
    file.write(_csv_line(TABLE_COLUMNS).encode())
    with _rare_fields_first(file) as write:
        yield lambda row: write(
            _csv_line(row.values()),
            {name for name, value in row.items() if value is not None and not _NOT_TEXT.fullmatch(str(value))},
        )


def _csv_line(values: Iterable[Any]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(map(_cell, values))
    return line.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime):
        return value.isoformat()
    # A spreadsheet shows a cell that starts with an apostrophe, and does not run it.
    if value and _FORMULA.match(value) and not _NUMBER.fullmatch(value):
        return f"'{value}"
    return value


@contextmanager
def _parquet(file: BinaryIO) -> Iterator[Write]:
    arrow = import_extra("pyarrow", "evals")
    types = {"created_at": arrow.timestamp("us", "UTC"), "outcome": arrow.bool_(), "human_eval": arrow.bool_()}
    schema = arrow.schema([(name, types.get(name, arrow.string())) for name in TABLE_COLUMNS])
    rows: list[Row] = []

    def flush() -> None:
        writer.write_table(arrow.Table.from_pylist(rows, schema))
        rows.clear()

    def write(row: Row) -> None:
        if len(rows) == _ROW_GROUP:
            flush()
        rows.append(row)

    with import_extra("pyarrow.parquet", "evals").ParquetWriter(file, schema) as writer:
        yield write
        flush()


WRITERS: dict[str, Callable[[BinaryIO], AbstractContextManager[Write]]] = {
    "chat": _json_lines,
    "pairs": _json_lines,
    "openai-pairs": _json_lines,
    "csv": _csv,
    "parquet": _parquet,
}
