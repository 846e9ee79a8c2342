"""Whether a document's figure and a cell measure the same thing.

Two figures that agree are seldom unrelated, so a loose fit of their words confirms. To contradict, the words must say
the same: any word left over, such as "online" or "target", may be the reason for the gap.
"""

from dataclasses import replace
from typing import NamedTuple

from guardrails.checks.source_agreement.figures import Figure
from guardrails.checks.source_agreement.measures import (
    AVERAGE,
    DISTINCT,
    KINDS_OF_PART,
    MONEY,
    PER,
    Measure,
    is_other_period,
    names_several_periods,
)
from guardrails.checks.source_agreement.results import QueryResult
from guardrails.language import units
from guardrails.reading.tables import Column
from guardrails.reading.words import Label

_BOUND_CONFIRMS = 0.25  # "over $1M" is true of $45M, and confirms nothing
_LARGEST_PART = 0.75  # below it, "Lighting reported revenue of" may be a segment's and not the company's
_NEAR = 5  # as a factor
_SAME_DIGITS = 0.02  # as a share
_LARGEST_UNSCALED = 1e6  # a larger value is not in thousands or millions
_SMALLEST_SUM = 100  # a smaller bare number is more likely a count than a sum of money
_LARGEST_FRACTION = 10  # a stored share may be 1000%


class Pair(NamedTuple):
    name: str  # of the cell
    cell: Figure
    figure: Figure
    agrees: bool


def pairs(result: QueryResult, figure: Figure, tolerance: float) -> list[Pair]:
    """A figure that is one column's value contradicts no other."""
    row = result.row_for(figure.measure)
    if row is None and not result.names_no_row(figure.measure):
        return []
    candidates = (_Candidate(result, row, column, figure).pair(tolerance) for column in result.columns)
    found = [pair for pair in candidates if pair]
    return [pair for pair in found if pair.agrees] or found


class _Candidate:
    """A figure beside one cell, or beside a column's total where `row` is None."""

    def __init__(self, result: QueryResult, row: int | None, column: Column, figure: Figure) -> None:
        self._result = result
        self._row = row
        self._column = column
        self._column_words = result.columns[column].words
        self._measure = self._measure_of_cell(figure.measure)
        self._extra = self._unaccounted_words(figure.measure)
        if figure.implied and not self._extra:
            figure = replace(figure, measure=figure.measure | Measure(heading=figure.implied))
        self._figure = figure
        self._said = figure.measure.words | figure.measure.heading

    def pair(self, tolerance: float) -> Pair | None:
        if not self._may_be_same():
            return None
        result, row, column, figure = self._result, self._row, self._column, self._figure
        if row is None:
            stored = result.total(column)
        else:
            stored = result.cell(row, column)
        cell = stored and self._in_unit_of_figure(stored)
        if cell is None:
            return None
        agrees = cell.distance(figure) <= tolerance * abs(cell.value)
        if agrees:
            is_telling = self._confirms(cell)
        else:
            is_telling = self._contradicts(cell)
        if not is_telling:
            return None
        return Pair(result.name(row, column), cell, figure, agrees)

    def _measure_of_cell(self, stated: Measure) -> Measure:
        result = self._result
        measure = result.columns[self._column]
        if self._row is not None:
            measure |= result.rows[self._row]
        measure = measure.within(result.scope.periods)
        row_says_less = self._row is not None and not stated.words <= measure.words
        if not self._column_words and (not measure.words or row_says_less):  # a column called `total`
            measure |= Measure(result.asked.words)
        return measure

    def _unaccounted_words(self, stated: Measure) -> Label:
        extra = stated.words - self._measure.words - self._result.kinds_of_row
        if len(self._measure.words) > 1:
            extra -= KINDS_OF_PART
        if AVERAGE in self._measure.words:
            extra -= {PER}
        return extra - (self._result.scope.words - DISTINCT)

    def _may_be_same(self) -> bool:
        stated = self._figure.measure
        if is_other_period(self._measure.periods, stated.periods):
            return False
        unsaid = self._measure.words - self._said
        if self._extra and unsaid:
            return False
        if self._extra & DISTINCT:
            return False
        return not (unsaid & DISTINCT and stated.words - self._result.scope.words)

    @property
    def _is_implied(self) -> bool:
        """A sum that names no measure is taken for the one that the result has and the question asks for."""
        is_asked_for = bool(self._column_words & self._result.asked.words & MONEY)
        return len(self._result.columns) == 1 and self._figure.is_money and is_asked_for

    def _confirms(self, cell: Figure) -> bool:
        figure = self._figure
        if not figure.is_bounded and abs(cell.value - figure.value) > _BOUND_CONFIRMS * abs(cell.value):
            return False
        return bool(self._measure.words & self._said) or self._is_implied

    def _contradicts(self, cell: Figure) -> bool:
        figure = self._figure
        if self._row is None:
            return False  # the rows may be only the first few
        if figure.is_guess or names_several_periods(self._measure.periods) or not self._names_the_row(self._row):
            return False
        if self._extra - figure.owner:
            return False
        if self._extra and abs(figure.value) < _LARGEST_PART * abs(cell.value):
            return False
        if _differ_only_in_scale(cell.value, figure.value):
            return False
        is_near = abs(cell.value) / _NEAR < abs(figure.value) < abs(cell.value) * _NEAR
        if not self._column_words <= self._said:
            is_placed = figure.measure.periods or self._result.rows[self._row].words or not self._said
            return is_near and bool(is_placed) and self._column_words - self._said <= MONEY and self._is_implied
        if not self._said & self._measure.words:
            return False
        is_sum_of_money = bool(self._measure.words & MONEY)
        if is_sum_of_money and not figure.unit and abs(figure.value) < _SMALLEST_SUM:
            return is_near
        # A column such as `refunds` may count them or add them up.
        return is_near or not figure.is_money or cell.is_money or is_sum_of_money

    def _names_the_row(self, row: int) -> bool:
        result = self._result
        own = result.rows[row]
        if not result.names_row(row, self._said):
            return False
        if own.periods and len(result.rows) > 1 and not self._figure.measure.periods:
            return False
        return bool(own.words) or result.filters(self._column) <= self._said

    def _in_unit_of_figure(self, cell: Figure) -> Figure | None:
        """None where the two cannot be compared."""
        figure, hints = self._figure, self._column.hints
        if figure.is_percent:
            if not cell.is_percent and "ratio" not in hints and self._column_words:
                return None
            may_be_fraction = abs(cell.value) <= _LARGEST_FRACTION and "%" not in cell.text
            if may_be_fraction:
                return min(cell, cell.times(100), key=figure.distance)
            return cell
        if cell.is_percent or (figure.is_money and "count" in hints):
            return None
        if cell.unit and figure.unit:
            if not units.same_unit(cell.unit, figure.unit):
                return None
            return cell
        if figure.unit and not figure.is_money:
            if figure.unit not in self._measure.words:
                return None
            return cell
        is_share = "ratio" in hints and abs(cell.value) <= 100
        if is_share and abs(figure.value) > 1000:
            return None
        return cell


def _differ_only_in_scale(one: float, other: float) -> bool:
    """One of them may be in thousands or millions without saying so."""
    smaller, larger = sorted((abs(one), abs(other)))
    if not 0 < smaller < _LARGEST_UNSCALED:
        return False
    return any(abs(larger / smaller / scale - 1) < _SAME_DIGITS for scale in (1e3, 1e6, 1e9))
