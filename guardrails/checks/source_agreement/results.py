"""A query's result, searched by the words of a document's figure."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from guardrails.checks.source_agreement.figures import Figure, cell_figure
from guardrails.checks.source_agreement.measures import PARTS, Measure, is_other_period, measure_of
from guardrails.lazy import lazy
from guardrails.reading.document import Document
from guardrails.reading.tables import Column, Table
from guardrails.reading.words import NO_LABEL, Label, periods_clash

_LONGEST_NAME = 80  # characters, in a critique
_FIRST_DAY = "1"


class QueryResult:
    """`told` is what the source says of itself, such as its title and its SQL."""

    def __init__(self, table: Table, question: Document, told: Measure, ignore: Collection[str]) -> None:
        self._table = table
        self._question = question
        self._totals: dict[Column, Figure | None] = {}
        self.language = table.language
        self.asked = measure_of(question.label, question.language)
        # What a column's name may leave unsaid, since the query was filtered by it.
        self.scope = Measure(self.asked.words | told.words, self.asked.periods or told.periods)
        self.columns = {
            column: measure_of(column.label, table.language)
            for column in table.measures
            if not _is_helper(column) and column_key(column.name) not in ignore
        }
        self.rows = self._row_measures()
        self._rows_with: defaultdict[str, set[int]] = defaultdict(set)
        for row, measure in enumerate(self.rows):
            for word in measure.words | measure.periods:
                self._rows_with[word].add(row)

    def _row_measures(self) -> list[Measure]:
        table, rows = self._table, []
        for row in range(table.height):
            table.origin.settings.deadline.remaining()
            rows.append(measure_of(table.row_label(row), table.language))
        if all(_FIRST_DAY in row.periods for row in rows):  # as a date that was truncated to its month
            return [row._replace(periods=row.periods - {_FIRST_DAY}) for row in rows]
        return rows

    @lazy
    def kinds_of_row(self) -> Label:
        """The words for what a row is, such as "region"."""
        return measure_of(NO_LABEL.union(*(column.label for column in self._table.keys)), self.language).words

    def row_for(self, measure: Measure) -> int | None:
        """The one row that a figure can mean."""
        if len(self.rows) == 1:
            return 0
        named = sorted(self._rows_named_by(measure), key=len)
        if not named:
            return None
        rows = [row for row in set.intersection(*named) if not is_other_period(self.rows[row].periods, measure.periods)]
        if len(rows) > 1:  # "North", among North and North America
            rows = [row for row in rows if self.rows[row].words <= measure.words]
        if len(rows) != 1:
            return None
        return rows[0]

    def names_no_row(self, measure: Measure) -> bool:
        return not self._rows_named_by(measure) and not periods_clash(self._shared_periods, measure.periods)

    @lazy
    def _shared_periods(self) -> Label:
        return frozenset.intersection(*(row.periods for row in self.rows))

    def _rows_named_by(self, measure: Measure) -> list[set[int]]:
        groups = (self._rows_with.get(word, set()) for word in measure.words | measure.periods)
        return [rows for rows in groups if 0 < len(rows) < len(self.rows)]

    def names_row(self, row: int, words: Label) -> bool:
        """One whole cell is enough: a row may also hold a manager or a status that no document would repeat."""
        cells = [measure_of(field, self.language).words for field in self._table.fields(row)]
        return self.rows[row].words <= words or any(cell and cell <= words for cell in cells)

    def filters(self, column: Column) -> Label:
        """What the question narrows a measure to, as in "Electronics revenue" or "revenue in the West"."""
        question, own = self._question, self.columns[column].words
        # A question's first word is a verb more often than not.
        words = [measure_of([word], question.language).words for word in question.opening_words[1:]]
        found = self.asked.words & PARTS
        for before, word in pairwise(words):
            if word & own:
                found |= before
        return (found | measure_of(question.names, question.language).words) - own

    def name(self, row: int | None, column: Column) -> str:
        if row is None:
            where = "all rows"
        else:
            where = self._table.row_name(row)
        name = column.name[:_LONGEST_NAME]
        if where:
            return f"{name} ({where[:_LONGEST_NAME]})"
        return name

    def cell(self, row: int, column: Column) -> Figure | None:
        fact = self._table.amount(row, column)
        if not fact:
            return None
        return cell_figure(fact)

    def total(self, column: Column) -> Figure | None:
        if column not in self._totals:
            self._totals[column] = self._sum(column)
        return self._totals[column]

    def _sum(self, column: Column) -> Figure | None:
        table = self._table
        cells = (cell for row in range(table.height) if (cell := self.cell(row, column)))
        first = next(cells, None)
        if first is None:
            return None
        if table.is_small or not table.is_data:
            value = first.value + sum(cell.value for cell in cells)
        else:
            value, _ = table.total(column, range(table.height))
        return replace(first, text=str(value), value=value, low=value, high=value)


def _is_helper(column: Column) -> bool:
    """Whether it describes the query and not the business."""
    return bool(column.hints & {"helper", "identifier"}) and not column.holds_money


def column_key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
