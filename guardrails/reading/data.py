"""Data as tables: a source's rows, and JSON, Python values, CSV or a pandas frame that a tool has printed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from guardrails.language import Language
from guardrails.limits import MAX_NESTING
from guardrails.reading.columns import PLAIN_NUMBER, as_numbers
from guardrails.reading.facts import Origin, Span
from guardrails.reading.passage import Unescaped
from guardrails.reading.tables import Column, Table

_TOKEN = re.compile(
    r"""[\s,:\ufeff]*+(?:(?P<open>[\[{(])|(?P<close>[\]})])
    |"(?P<string>(?:[^"\\]++|\\.)*+)"|'(?P<quoted>(?:[^'\\]++|\\.)*+)'
    |Decimal\('(?P<decimal>[^']*)'\)
    |datetime\.date(?:time)?\((?P<date>\d+(?:,\ \d+){2,})(?:[^()]|\([^()]*\))*\)
    |(?P<number>-?\d[\d.]*(?:[eE][-+]?\d+)?)|(?P<empty>null|None|true|True|false|False|NaN|nan))""",
    re.VERBOSE | re.DOTALL,
)
_CHARACTER = re.compile(r"\\u[0-9a-fA-F]{4}|\\x[0-9a-fA-F]{2}|\\?.", re.DOTALL)
_ESCAPES = {"\\n": "\n", "\\r": "\r", "\\t": "\t"}
_NAME = r"\"?[^\W\d][\w ()%$€£/.-]{0,40}\"?"
_CSV_HEADING = re.compile(rf"\ufeff?{_NAME}(?:([,;]){_NAME})+\r?\n")
_FRAME_HEADING = re.compile(r"(?: +[^\W\d]\w*)+\r?\n\d+  ")
_FRAME_CELL = re.compile(r"\S+(?: \S+)*")
_LINE = re.compile(r"[^\r\n]*\S[^\r\n]*")
_SAMPLED_ROWS = 5  # for the language of a table
_SPARSEST = 4  # with this many times more cells than values, records are too unlike to share a table


class Printed(NamedTuple):
    """A value with its place in the text."""

    value: Any
    span: Span


def parse_printed(text: str) -> Any:
    """Lists and mappings of `Printed` values, or None where the text is not data."""
    if text.lstrip("\ufeff \t\r\n").startswith(("{", "[")):
        return _parse_nested(text)
    if heading := _CSV_HEADING.match(text):
        cell = re.compile(rf'(?:^|{heading[1]})[ \ufeff]*(?:"((?:[^"]|"")*)"|([^{heading[1]}]*))')
        lines = [(line.start(), cell.finditer(line[0])) for line in _LINE.finditer(text)]
        return _records([[_printed(each, each.lastindex or 0, start) for each in cells] for start, cells in lines])
    if _FRAME_HEADING.match(text):
        first, *rest = _LINE.finditer(text)
        names = [Printed(name, first.span()) for name in first[0].split()]
        rows = [[_printed(each, 0) for each in _FRAME_CELL.finditer(text, *line.span())] for line in rest]
        return _records([names, *(row[1:] for row in rows)])  # without the index
    return None


def _printed(match: re.Match[str], group: int | str, offset: int = 0) -> Printed:
    return Printed(match[group], (offset + match.start(group), offset + match.end(group)))


def _records(lines: list[list[Printed]]) -> list[dict[str, Printed]] | None:
    heading, *rows = lines
    if not rows or any(len(row) != len(heading) for row in rows):
        return None
    return [{name.value: cell for name, cell in zip(heading, row, strict=True)} for row in rows]


def _parse_nested(text: str) -> Any:
    """JSON, or the repr of Python's lists, tuples and dicts. Their own parsers do not say where a value stands."""
    open_items: list[tuple[str, list[Any]]] = [("", [])]
    position = 0
    while token := _TOKEN.match(text, position):
        position = token.end()
        if token.lastgroup == "open":
            open_items.append((token["open"], []))
        elif token.lastgroup != "close":
            open_items[-1][1].append(_scalar(token))
        elif len(open_items) > 1:
            bracket, items = open_items.pop()
            open_items[-1][1].append(_mapping(items) if bracket == "{" else items)
        if len(open_items) > MAX_NESTING:
            return None
    values = open_items[0][1]
    if len(open_items) > 1 or text[position:].strip() or any(isinstance(value, Printed) for value in values):
        return None
    return values[0] if len(values) == 1 else values  # one to a line, as in JSON Lines


def _mapping(items: list[Any]) -> dict[str, Any]:
    pairs = zip(items[::2], items[1::2], strict=False)
    return {str(key.value) if isinstance(key, Printed) else "": value for key, value in pairs}


def _scalar(token: re.Match[str]) -> Printed:
    kind = token.lastgroup or ""
    value, span = _printed(token, kind)
    if kind == "empty":
        value = None
    elif kind == "date":
        year, month, day, *time = (part.zfill(2) for part in value.split(", "))
        value = Unescaped(f"{year}-{month}-{day} {':'.join(time[:2])}".strip())
        value.places = [0] + [span[1] - span[0]] * len(value)
    elif "\\" in value:
        value = _unescaped(value)
    return Printed(value, span)


def _unescaped(written: str) -> Unescaped:
    characters = list(_CHARACTER.finditer(written))
    text = Unescaped("".join(_character(each[0]) for each in characters))
    text.places = [*(each.start() for each in characters), len(written)]
    return text


def _character(written: str) -> str:
    if len(written) > 2:
        return chr(int(written[2:], 16))
    return _ESCAPES.get(written, written[-1])


def data_tables(data: Any, origin: Origin, default: Language | None, *, typed: bool = True) -> list[Table]:
    """Each list of records is a table, and so is each record that stands alone.

    With `typed`, a text such as "12.50" is taken for the number that a program printed.
    """
    return list(_Flattener(origin, default, typed).tables(data, ""))


class _Flattener:
    def __init__(self, origin: Origin, default: Language | None, typed: bool) -> None:
        self._origin = origin
        self._default = default
        self._typed = typed

    def tables(self, data: Any, name: str) -> Iterator[Table]:
        self._origin.settings.deadline.remaining()
        records = _as_records(data)
        names = list(dict.fromkeys(chain.from_iterable(records)))
        if len(records) > 1 and len(names) * len(records) > _SPARSEST * sum(map(len, records)) + 1000:
            for row, record in enumerate(records):
                yield from _within(self.tables(record, name), row, None)
            return
        columns: list[tuple[str, str, list[Any]]] = []
        for key in names:
            yield from self._gather(key, key, [record.get(key) for record in records], columns)
        if columns:
            sample = [cell for _, _, cells in columns for cell in cells[:_SAMPLED_ROWS]]
            texts = [value for value in map(_bare, sample) if isinstance(value, str)]
            language = self._origin.settings.languages.detect(
                " ".join([*(path.replace("_", " ") for path, _, _ in columns), *texts]), self._default
            )
            read = [self._column(path, key, cells, language) for path, key, cells in columns]
            yield Table(read, language, self._origin, is_data=True, name=name)

    def _gather(
        self, path: str, key: str, cells: list[Any], columns: list[tuple[str, str, list[Any]]]
    ) -> Iterator[Table]:
        """Add a column for each plain value at or under `path`, and yield the tables that are nested there."""
        types = set(map(type, cells))
        if types.isdisjoint((dict, list)):
            columns.append((path, key, cells))
            return
        nested = [cell if isinstance(cell, dict) and not _is_keyed(cell) else {} for cell in cells]
        inner_keys = dict.fromkeys(chain.from_iterable(nested))
        if len(inner_keys) * len(cells) > _SPARSEST * sum(map(len, nested)) + 1000:
            nested, inner_keys = [{} for _ in cells], {}
        for inner in inner_keys:
            yield from self._gather(f"{path} {inner}", key, [each.get(inner) for each in nested], columns)
        for row, cell in enumerate(cells):
            if isinstance(cell, dict | list) and not nested[row]:
                yield from _within(self.tables(cell, path), row, key)
        if types - {dict, list, type(None)}:
            columns.append((path, key, [None if isinstance(cell, dict | list) else cell for cell in cells]))

    def _column(self, path: str, key: str, cells: list[Any], language: Language) -> Column:
        spans: Sequence[Span] = ()
        types = set(map(type, cells))
        if Printed in types:
            spans = [cell.span if isinstance(cell, Printed) else (0, 0) for cell in cells]
            cells = list(map(_bare, cells))
        first = next((cell for cell in cells if cell is not None), None)
        if self._typed and isinstance(first, str) and PLAIN_NUMBER.fullmatch(first):
            cells = as_numbers(cells)
        column = Column(path, cells, language, spans)
        column.key = key
        return column


def _within(tables: Iterator[Table], row: int, key: str | None) -> Iterator[Table]:
    """What is nested in a row has the location of the cell that holds it."""
    for table in tables:
        table.source_row = row
        for column in table.columns:
            column.key = key or column.key
        yield table


def _bare(cell: Any) -> Any:
    return cell.value if isinstance(cell, Printed) else cell


def _is_keyed(mapping: Mapping[str, Any]) -> bool:
    """Whether it holds like records under their names: {"West": {"sales": 10}, "East": {"sales": 8}}."""
    values = list(mapping.values())
    return len(values) > 1 and all(isinstance(each, dict) and each.keys() == values[0].keys() for each in values)


def _as_records(data: Any) -> list[dict[str, Any]]:
    if isinstance(data, list):
        if set(map(type, data)) == {dict}:
            return data
        return [_as_record(item) for item in data]
    if _is_keyed(data):
        return [{"": name, **record} for name, record in data.items()]
    lists = [value for value in data.values() if isinstance(value, list) and value]
    for names in lists:
        for rows in lists:
            fits = all(isinstance(row, list) and len(row) == len(names) for row in rows)
            if fits and all(isinstance(_bare(name), str) for name in names):  # {"columns": [...], "rows": [[...]]}
                rest = {key: value for key, value in data.items() if value is not names and value is not rows}
                return [{**rest, "": [dict(zip(map(_bare, names), row, strict=True)) for row in rows]}]
    return [data]


def _as_record(item: Any) -> dict[str, Any]:
    if isinstance(item, dict):
        return item
    cells = item if isinstance(item, list) else [item]
    return {" " * place: cell for place, cell in enumerate(cells)}  # columns without names
