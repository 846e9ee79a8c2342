"""A table, held by column. A cell is read only when it is asked for, so that many rows cost little."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from guardrails.language import Day, Language, Scan, date_in_number, find_weekdays, scan, units
from guardrails.language.claim_words import ColumnHint
from guardrails.language.words import WEEKDAYS
from guardrails.lazy import lazy
from guardrails.reading.columns import amounts_by_shape
from guardrails.reading.facts import Cell, Fact, Kind, Origin, Span
from guardrails.reading.indexes import ValueIndex, WordIndex, in_most_of
from guardrails.reading.passage import Passage
from guardrails.reading.words import (
    NO_LABEL,
    Label,
    column_hints,
    day_label,
    label_of,
    moment,
    period_kind,
    periods,
    periods_clash,
    rate_of,
)

Key = TypeVar("Key")

FEW_ROWS = 200  # up to this many, every row is read; beyond, rows are searched for
SCALES: dict[ColumnHint, float] = {
    "thousands": 1e3, "ten_thousands": 1e4, "millions": 1e6, "hundred_millions": 1e8, "billions": 1e9,
}  # fmt: skip
_USUAL_SCALES = (1e3, 1e6, 1e9)  # of accounts that do not name theirs
_SAMPLE = 12  # cells that tell what a column holds
_LONGEST_NAME = 120  # characters; a longer cell is a text, and does not name its row
_LONGEST_VALUE = 60  # characters
_MOST_WORDS_BESIDE_VALUE = 2  # as in "$12 per user"
_LARGEST = 1e100
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
_UNIT_LETTERS = {"m": "m", "s": "second", "g": "g", "h": "hour", "w": "watt", "l": "litre", "c": "°C", "f": "°F"}
_WINDOW_UNITS = {"h": "hour", "d": "day", "w": "week"}
_WINDOW = re.compile(r"(?<![\d.])(\d{1,3})([hdw])(?:_|$)")
_NUMBERED = re.compile(r"_\d+$")
_UNIT_LETTER = re.compile(r"[a-z]{3}_([msghwlcf])$")  # as in `distance_m`
_NAME_PART = re.compile(r"[$€£¥₹]|°?[^\W\d_]+")
_KINDS: dict[str, Kind] = {"": "number", "money": "money", "percent": "percent"}


class Column:
    """`cells` are typed values or texts. `spans` are their places, where the table stands in a text."""

    def __init__(self, name: str, cells: Sequence[Any], language: Language, spans: Sequence[Span] = ()) -> None:
        self.name = name
        self.cells = cells
        self.spans = spans
        self.key = name  # of the row's mapping, which for a nested value is not the whole name
        self.words = _WORD_START.sub(" ", name[:_LONGEST_NAME])
        self.label = label_of(name, language)
        self.hints, self.unit = _read_name(name, language)
        self.scale = scale_of(self.hints)
        if not self.scale and "hundredths" in self.hints:
            self.scale = 0.01
        self.per = rate_of(self.hints)

    @lazy
    def window(self) -> tuple[float, str] | None:
        """The length of time that a name such as `restarts_24h` holds, with its unit."""
        if found := _WINDOW.search(self.name):
            return float(found[1]), _WINDOW_UNITS[found[2]]
        return None

    def counts_things(self, language: Language) -> bool:
        """Whether its name says so, or is a plural such as `claims`."""
        if self.unit or self.holds_money or "ratio" in self.hints:
            return False
        return "count" in self.hints or _is_plural(self.words, language)

    @property
    def holds_money(self) -> bool:
        if self.unit:
            return units.is_currency(self.unit)
        return bool(self.hints & {"money", "hundredths"}) and "count" not in self.hints

    @lazy
    def is_typed(self) -> bool:
        """Whether its cells are numbers already."""
        types = set(map(type, self.cells)) - {type(None)}
        return bool(types) and types <= {int, float} and max(map(abs, filter(None, self.cells)), default=0) < _LARGEST


@lru_cache(maxsize=1024)
def _read_name(name: str, language: Language) -> tuple[frozenset[ColumnHint], str]:
    """The hints and the unit in a name such as `price_eur`, `medianMinutes` or `Revenue ($M)`."""
    words = _WORD_START.sub(" ", name[:_LONGEST_NAME])
    hints = column_hints(words, language)
    if "percent" in hints:
        return hints, "%"
    if "identifier" in hints and _is_plural(words, language):  # `phone_calls` and `code_reviews` are counts
        hints -= {"identifier"}
    named = list(_units_in(_NAME_PART.findall(words), language))
    if not named and "_" in name and " " in name:  # a nested value has the unit of what holds it
        named = list(filter(None, [_read_name(name.rpartition(" ")[0], language)[1]]))
    if not hints - {"date"} and (letter := _UNIT_LETTER.search(name)):
        named.append(_UNIT_LETTERS[letter[1]])
    if periods(label_of(name, language)) or _NUMBERED.search(name):  # "Years ended 2024", `active_week_8`
        named = [unit for unit in named if units.dimension(unit) != "time"]
    currencies = list(filter(units.is_currency, named))  # `price_eur_kg` is a price
    return hints, (currencies or named or [""])[-1]


@lru_cache(maxsize=1024)
def _is_plural(words: str, language: Language) -> bool:
    last = "".join(words.lower().split()[-1:])
    return any(quantity.is_count for quantity in scan(f"7 {last}", language).quantities)


def _units_in(parts: list[str], language: Language) -> Iterator[str]:
    """A word is a unit if it would be read as one after a number."""
    for place, part in enumerate(parts):
        is_word = len(part) > 2 or (len(part) == 2 and place == len(parts) - 1) or not part.isalpha()
        if not is_word or column_hints(part, language) & {"year", "quarter", "month", "hour", "date"}:
            continue
        with_word_before, unit_of_both = [], ""
        if place:
            both = f"7 {parts[place - 1]} {part}"
            with_word_before = scan(both, language).quantities
            unit_of_both = next(
                (each.unit for each in with_word_before if each.end == len(both) and not each.scale), ""
            )
        if unit_of_both:  # as `sq ft` is
            yield unit_of_both
        elif not any(quantity.per for quantity in with_word_before):
            quantities = scan(f"7 {part}; 7 {part.upper()}", language).quantities
            yield from [each.unit for each in quantities if each.unit and each.value == 7][:1]


def scale_of(hints: Iterable[ColumnHint]) -> float:
    """0 where they name none."""
    return min((SCALES[hint] for hint in hints if hint in SCALES), default=0.0)


class Table:
    def __init__(
        self, columns: list[Column], language: Language, origin: Origin, *, is_data: bool, name: str = ""
    ) -> None:
        self.columns = columns
        self.language = language
        self.origin = origin
        self.is_data = is_data  # from rows or JSON, whose numbers are in ones; a printed table may be in millions
        self.name = name
        self.height = len(columns[0].cells) if columns else 0
        self.sections: Sequence[str] = ()  # for each row, the heading that it stands under
        self.scale = 0.0  # from a note such as "in millions"
        self.source_row: int | None = None  # where the table is nested in one of a source's rows
        self._facts: dict[tuple[int, Column], list[Fact]] = {}
        self._values: dict[tuple[int, Column], Fact | None] = {}
        self._scans: dict[str, Scan] = {}
        self._fields: dict[int, list[Label]] = {}
        self._labels: dict[int, Label] = {}
        self._numbers: dict[Column, Sequence[float | None]] = {}
        self._indexes: dict[Column, ValueIndex] = {}
        self._rows_with: dict[str, set[int]] = {}
        self._rows_for: dict[Label, list[int]] = {}
        self._totals: dict[tuple[Column, Sequence[int]], tuple[float, int]] = {}
        origin.settings.holders_of_facts.append(self)

    def forget_facts(self) -> None:
        self._facts.clear()
        self._values.clear()

    @property
    def is_small(self) -> bool:
        return self.height <= FEW_ROWS

    def location(self, row: int, column: Column) -> dict[str, Any]:
        if self.source_row is not None:
            row = self.source_row
        return {"row": row, "column": column.key}

    # Cells

    def facts(self, row: int, column: Column) -> list[Fact]:
        """Every figure in a cell."""
        if (row, column) not in self._facts:
            self._facts[row, column] = self._read(Cell(self, row, column))
        return self._facts[row, column]

    def all_facts(self) -> Iterator[Fact]:
        for row in range(self.height):
            for column in self.columns:
                yield from self.facts(row, column)

    def value(self, row: int, column: Column) -> Fact | None:
        """The one figure that a cell consists of."""
        self.facts(row, column)
        return self._values.get((row, column))

    def amount(self, row: int, column: Column) -> Fact | None:
        value = self.value(row, column)
        if value and value.is_amount:
            return value
        return None

    def scan(self, text: str) -> Scan:
        """Many cells have the same text."""
        if text not in self._scans:
            self._scans[text] = scan(text, self.language)
        return self._scans[text]

    def _read(self, cell: Cell) -> list[Fact]:
        content = cell.column.cells[cell.row]
        if type(content) in (int, float):
            facts = list(self._read_number(content, cell))
            self._values[cell.row, cell.column] = facts[0] if facts else None
            return facts
        if not isinstance(content, str) or not content:
            return []
        offset = None
        if cell.column.spans:
            offset = cell.column.spans[cell.row][0]
        passage = Passage(content, self.language, self.origin, offset, cell)
        figures = [fact for fact in passage.facts if fact.form != "name"]
        if figures and len(content) <= _LONGEST_VALUE and _stands_alone(figures, content):
            self._values[cell.row, cell.column] = figures[0]
            self._apply_headings(figures[0], cell)
        return passage.facts

    def _read_number(self, number: float, cell: Cell) -> Iterator[Fact]:
        if abs(number) >= _LARGEST:
            return
        hints, text = cell.column.hints, str(number)
        fact = Fact("number", text, self.origin, float(number), cell=cell)
        fact.step = 10.0 ** -len(text.partition(".")[2].rstrip("0"))
        if "date" in hints and number == int(number) and (day := date_in_number(int(number))):
            yield Fact("date", text, self.origin, days=(day,), cell=cell)
        if "year" in hints and period_kind(text) == "year":
            fact.kind = "year"
        else:
            self._apply_headings(fact, cell)
        yield fact
        if "hour" in hints and number in range(24):
            yield Fact("time", text, self.origin, minutes=(int(number) * 60,), cell=cell)

    def _apply_headings(self, fact: Fact, cell: Cell) -> None:
        """Give a cell's value the unit, the scale and the sign that the table implies."""
        column, quantity = cell.column, fact.quantity
        if fact.kind == "year" and column.holds_money:
            fact.kind = "number"
        if not fact.is_amount:
            return
        if quantity and quantity.bracketed and fact.value > 0:
            fact.value = -fact.value
        fact.unit = fact.unit or column.unit
        fact.per = fact.per or column.per
        fact.kind = _KINDS.get(fact.dimension, "measure")
        if (quantity and quantity.scale) or fact.kind not in ("money", "number"):
            return
        if column.scale and self.is_data:
            fact.value, fact.step = fact.value * column.scale, fact.step * column.scale
            if column.scale > 1 or not column.holds_money:
                fact.other_values += (fact.value / column.scale,)
        elif scale := column.scale or scale_of(self.row_hints(cell.row)) or self.scale:
            fact.other_values += (fact.value * scale,)  # a note on scale has exceptions, such as amounts per share
        elif not self.is_data and self.is_statement:
            fact.other_values += tuple(fact.value * scale for scale in _USUAL_SCALES)

    @lazy
    def is_statement(self) -> bool:
        """Whether it is printed as accounts are, which often give their scale on another page."""
        return self.origin.name != "answer" and not any(column.per for column in self.columns)

    # Columns

    @lazy
    def measures(self) -> list[Column]:
        """The columns of amounts."""
        return [column for column in self.columns if self._holds_amounts(column)]

    @lazy
    def keys(self) -> list[Column]:
        """The columns that say which row is which."""
        return [column for column in self.columns if column not in self.measures]

    def _holds_amounts(self, column: Column) -> bool:
        if column is self.columns[0] and not self.is_data and len(self.columns) > 1:
            return False
        if column is self.columns[0] and len(self.columns) > 1 and _counts_up(column.cells[:_SAMPLE]):
            return False
        names_rows = column.hints & {"identifier", "year", "quarter", "month", "hour"} and len(column.label) <= 2
        if self.is_data and names_rows and not column.hints & {"money", "percent", "ratio"} and not column.per:
            is_key = "identifier" in column.hints or len(column.label) <= 1
            if is_key:
                return False
        filled = (row for row, cell in enumerate(column.cells) if cell is not None and cell != "")
        sample = list(islice(filled, _SAMPLE if self.is_data else FEW_ROWS))
        amounts = sum(self.amount(row, column) is not None for row in sample)
        return amounts * 3 >= len(sample) > 0

    def numbers(self, column: Column) -> Sequence[float | None]:
        """A column's amounts by row, in the unit and scale of its facts."""
        if column not in self._numbers:
            self._numbers[column] = self._read_numbers(column)
        return self._numbers[column]

    def _read_numbers(self, column: Column) -> Sequence[float | None]:
        def value_at(row: int) -> float | None:
            amount = self.amount(row, column)
            if not amount:
                return None
            return amount.value

        self.origin.settings.deadline.remaining()
        if self.is_small:
            return list(map(value_at, range(self.height)))
        if not column.is_typed:
            return amounts_by_shape(column.cells, value_at)
        takes_scale = not column.unit or column.holds_money
        if column.scale and takes_scale:
            return [None if cell is None else cell * column.scale for cell in column.cells]
        return column.cells

    def total(self, column: Column, rows: Sequence[int]) -> tuple[float, int]:
        """The sum of the amounts in these rows, and how many there are."""
        key = column, rows if isinstance(rows, range) else tuple(rows)
        if key not in self._totals:
            amounts = list(map(self.numbers(column).__getitem__, rows))
            self._totals[key] = math.fsum(filter(None, amounts)), len(amounts) - amounts.count(None)
        return self._totals[key]

    def rows_between(self, column: Column, low: float, high: float) -> list[int]:
        if column not in self._indexes:
            self._indexes[column] = ValueIndex(self.numbers(column))
        return self._indexes[column].between(low, high)

    # Rows

    def row_name(self, row: int) -> str:
        return " / ".join(name for _, name in self._names(row))

    def _names(self, row: int) -> Iterator[tuple[Column, str]]:
        for column in self.keys:
            cell = column.cells[row]
            if cell is not None and not isinstance(cell, bool) and 0 < len(name := str(cell)) <= _LONGEST_NAME:
                yield column, name.strip("* ")

    def fields(self, row: int) -> list[Label]:
        """The label of each cell that names the row. Any one of them may be how a sentence names it."""
        if row not in self._fields:
            self._fields[row] = [label for field in self._names(row) if (label := self._field_label(*field))]
        return self._fields[row]

    def _field_label(self, column: Column, name: str) -> Label:
        if name.isdecimal() and len(name) <= 2:
            if "quarter" in column.hints:
                return frozenset([f"q{int(name)}"])
            if "month" in column.hints and 1 <= int(name) <= 12:
                return day_label(Day(None, int(name), None))
        if len(name) == len("Thu"):  # too short to be taken for a day in running text
            days = [day for found in find_weekdays(name, self.language) for day in found.days]
            if len(days) == 1:
                return frozenset([WEEKDAYS[days[0]]])
        return label_of(name, self.language)

    def row_label(self, row: int) -> Label:
        if row not in self._labels:
            self._labels[row] = NO_LABEL.union(*self.fields(row))
        return self._labels[row]

    def row_hints(self, row: int) -> frozenset[ColumnHint]:
        """In a printed table, a row's name may give a scale or a kind of amount, as a column's name does."""
        name = self.columns[0].cells[row]
        if self.is_data or not isinstance(name, str):
            return frozenset()
        return _read_name(name, self.language)[0]

    def section_label(self, row: int) -> Label:
        if not self.sections:
            return NO_LABEL
        return label_of(self.sections[row], self.language)

    @lazy
    def shared_label(self) -> Label:
        """The words that every row has, and that so tell none apart."""
        if self.height < 2:
            return NO_LABEL
        rows = range(0, self.height, self.height // FEW_ROWS * _SAMPLE + 1)
        return frozenset.intersection(*map(self.row_label, rows))

    @lazy
    def vocabulary(self) -> Label:
        """The words of its headings."""
        return label_of(self.name, self.language).union(*(column.label for column in self.columns))

    def row_before_in_time(self, row: int) -> int | None:
        """The row for the same thing in the period before, where rows are periods."""
        label = self.row_label(row)
        now = moment(label)
        if self.is_small:
            rows = range(self.height)
        else:
            rows = range(max(row - 1, 0), min(row + 2, self.height))
        alike = {}
        if now:
            alike = {other: self.row_label(other) for other in rows}
        return _latest_before(label, alike)

    def column_before_in_time(self, column: Column) -> Column | None:
        return _latest_before(column.label, {other: other.label for other in self.measures})

    def before_in_time(self, row: int, column: Column) -> Fact | None:
        if (earlier_row := self.row_before_in_time(row)) is not None:
            return self.amount(earlier_row, column)
        earlier_column = self.column_before_in_time(column)
        if not earlier_column:
            return None
        return self.amount(row, earlier_column)

    def row_groups(self, words: Label) -> list[list[int]]:
        """The sets of rows that these words pick out: by all the columns that they name, then by each alone."""
        by_column: list[set[int]] = []
        if self.is_small:
            for column in self.keys:
                names = [
                    self._field_label(column, str(cell)[:_LONGEST_NAME]) - self.shared_label for cell in column.cells
                ]
                by_column.append({row for row, name in enumerate(names) if _is_picked(name, words)})
            by_column.append({row for row in range(self.height) if _is_picked(self.section_label(row), words)})
        else:
            by_column = [self._rows_named(word) for word in sorted(words)]
        named = [rows for rows in by_column if rows]
        if len(named) > 1:
            groups = [set.intersection(*named), *named]
        else:
            groups = named
        return [sorted(rows) for rows in groups if rows]

    def rows_for(self, words: Label) -> Sequence[int]:
        """The rows that these words may name: all of a small table, and of a large one those with most of them."""
        if self.is_small:
            return range(self.height)
        telling = frozenset(word for word in words - self.shared_label if self._rows_named(word))
        if telling not in self._rows_for:
            self._rows_for[telling] = in_most_of(map(self._rows_named, telling))
        return self._rows_for[telling]

    def facts_written_as(self, words: Label) -> Iterator[Fact]:
        """Those in the cells of `keys` that hold most of these words, which are a figure's own."""
        found = {
            column: [rows for word in words if (rows := index.rows_with(word))]
            for column, index in self._key_words.items()
        }
        most = max(map(len, found.values()), default=0)
        for column, groups in found.items():
            if len(groups) == most:
                for row in in_most_of(groups):
                    yield from self.facts(row, column)

    def _rows_named(self, word: str) -> set[int]:
        if word not in self._rows_with:
            self.origin.settings.deadline.remaining()
            self._rows_with[word] = set().union(*(index.rows_with(word) for index in self._key_words.values()))
        return self._rows_with[word]

    @lazy
    def _key_words(self) -> dict[Column, WordIndex]:
        indexes = {}
        for column in self.keys:
            self.origin.settings.deadline.remaining()
            indexes[column] = WordIndex(column.cells, self.language)
        return indexes


def _is_picked(name: Label, words: Label) -> bool:
    """A name is picked by most of its words, and a date by its month or its year."""
    said = name & words
    if said and moment(name):
        days = {word for word in words if word.isdecimal() and not period_kind(word)}
        return bool(periods(said)) and not periods_clash(name, words) and (not days or not days.isdisjoint(name))
    return len(said) * 2 > len(name)


def _latest_before(label: Label, others: Mapping[Key, Label]) -> Key | None:
    now, subject = moment(label), _subject(label)
    moments = {key: moment(other) for key, other in others.items() if now and _subject(other) == subject}
    earlier = {key: then for key, then in moments.items() if now and then and then < now}
    return max(earlier, key=earlier.__getitem__, default=None)


def _subject(label: Label) -> Label:
    return frozenset(word for word in label if not period_kind(word) and not word.isdecimal())


def _stands_alone(figures: list[Fact], cell: str) -> bool:
    """Whether a cell is its first figure, with no more than a unit, a note mark or a time of day after it."""
    first = figures[0]
    is_hedged = bool(first.bound) and len(cell[: first.start].split()) <= 2
    if any(map(str.isalnum, cell[: first.start])) and not is_hedged:
        return False
    if len(figures) > 1 and first.is_amount and not (figures[1].quantity and figures[1].quantity.bracketed):
        return False
    if first.form == "words" and cell[first.end :].strip(" *"):
        return False  # one_page_checkout
    if len(figures) > 1:
        end = figures[1].start
    else:
        end = len(cell)
    rest = cell[first.end : end].split()
    return len(rest) <= _MOST_WORDS_BESIDE_VALUE + bool(first.per) and not (first.counts_things and len(rest) > 1)


def _counts_up(cells: Sequence[Any]) -> bool:
    """As the numbers of sprints, weeks or floors do."""
    is_whole = len(cells) > 2 and all(type(cell) is int for cell in cells)
    return is_whole and list(cells) == list(range(cells[0], cells[0] + len(cells)))
