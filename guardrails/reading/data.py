"""Data as tables: a source's rows, and the values that a tool has printed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from guardrails.language import Language
from guardrails.reading.columns import PLAIN_NUMBER, as_numbers
from guardrails.reading.facts import Origin, Span
from guardrails.reading.printed import Printed
from guardrails.reading.tables import Column, Table

_SAMPLED_ROWS = 5  # for the language of a table
_SPARSEST = 4  # with this many times more cells than values, records are too unlike to share a table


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
    if isinstance(cell, Printed):
        return cell.value
    return cell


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
    if isinstance(item, list):
        cells = item
    else:
        cells = [item]
    return {" " * place: cell for place, cell in enumerate(cells)}  # columns without names
