"""The rows of CSV and Parquet files."""

import ast
import csv
import io
import json
import re
from collections.abc import Collection, Iterator
from itertools import chain, islice
from typing import Any, BinaryIO

from guardrails.errors import import_extra
from guardrails.limits import MAX_LOG_LINE_BYTES
from guardrails.logs.files.items import NOT_UTF8, Item, fault

_SEPARATORS = ",;\t|"
_LINES_BEFORE_HEADER = 30
_UNDECODED = re.compile("[\udc80-\udcff]")
# The end of a value in a Python literal, and the spaces where another value follows without a comma.
_VALUE_END = re.compile(r"""('(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?|[\]}\d])(\s++(?=['"\[{\d]))?""", re.DOTALL)


def column_key(title: str) -> str:
    """`Created At`, `created-at` and `created_at` name the same column."""
    return re.sub(r"[\s_-]+", "_", title.strip().casefold())


def csv_rows(stream: BinaryIO, answer_columns: Collection[str]) -> Iterator[Item]:
    """The header is the first row that has one of `answer_columns`. It also shows the separator."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LOG_LINE_BYTES))
    text = io.TextIOWrapper(stream, encoding="utf-8-sig", errors="surrogateescape", newline="")
    lines = iter(lambda: text.readline(2 * MAX_LOG_LINE_BYTES), "")
    for above, line in enumerate(islice(lines, _LINES_BEFORE_HEADER)):
        if _UNDECODED.search(line):
            yield fault(above + 1, NOT_UTF8)
            return
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True):
            titles = next(csv.reader([line[:65536]], delimiter=separator, skipinitialspace=True), [])
            if any(column_key(title) in answer_columns for title in titles):
                yield from _rows(chain([line], lines), separator, above)
                return
    if "answer" in answer_columns:
        wanted = "a column for the answer"
    else:
        wanted = f"the column '{min(answer_columns)}'"
    yield fault(1, f"no header row has {wanted}; name the answer's with --map answer=COLUMN")


def _rows(lines: Iterator[str], separator: str, above: int) -> Iterator[Item]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    header = [title.strip() for title in next(reader)]
    keys = [column_key(title) for title in header if title]
    if twice := next((key for key in keys if keys.count(key) > 1), None):
        yield fault(above + 1, f"two columns are named '{twice}'")
        return
    width = max(place for place, title in enumerate(header, 1) if title)
    count = 0
    while True:
        line = above + reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            last = above + reader.line_num
            lost = ""
            if last > line:
                lost = f"; a quote may be left open, so lines {line} to {last} are not read"
            yield fault(line, f"not valid CSV: {error}{lost}")
            continue
        if not any(map(str.strip, cells)) or [cell.strip() for cell in cells] == header:
            continue
        count += 1
        if len(cells) < width or any(map(str.strip, cells[len(header) :])):
            yield fault(line, f"the row has {len(cells)} cells and the header has {len(header)}")
        elif any(map(_UNDECODED.search, cells)):
            yield fault(line, NOT_UTF8)
        else:
            yield Item(line, f"#{count}", {title: cell for title, cell in zip(header, cells, strict=False) if title})


def parquet_rows(stream: BinaryIO) -> Iterator[Item]:
    """A row's number stands for its line."""
    parquet = import_extra("pyarrow.parquet", "parquet")
    file = parquet.ParquetFile(stream if stream.seekable() else io.BytesIO(stream.read()), buffer_size=2**20)
    batches = file.iter_batches(batch_size=256, use_threads=False)
    for number, row in enumerate(chain.from_iterable(b.to_pylist(maps_as_pydicts="lossy") for b in batches), 1):
        yield Item(number, f"#{number}", row)


def decode_cell(cell: Any) -> Any:
    """A list or an object that was saved as text, in JSON or as a Python literal. Other values stay as they are."""
    if isinstance(cell, str) and cell.lstrip().startswith(("[", "{", "array([")):
        for decode in (json.loads, _python_literal):
            try:
                return decode(cell.strip())
            except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                continue
    return cell


def _python_literal(text: str) -> Any:
    """numpy prints an array without commas, and Python would join `['a' 'b']` into one string."""
    with_commas = _VALUE_END.sub(lambda match: f"{match[1]}, " if match[2] else match[1], text)
    return ast.literal_eval(_WithoutNumpyTypes().visit(ast.parse(with_commas, mode="eval")))


class _WithoutNumpyTypes(ast.NodeTransformer):
    """Inside a list or an object, numpy's values are printed as `np.str_('a')` and `array(['a'], dtype=object)`."""

    def visit_Call(self, node: ast.Call) -> Any:
        name = ast.unparse(node.func)
        if len(node.args) == 1 and (name == "array" or name.startswith("np.")):
            return self.visit(node.args[0])
        return node
