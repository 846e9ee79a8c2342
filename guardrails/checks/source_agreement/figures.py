"""A figure in a source: what it measures, and the values that its wording allows."""

import math
from dataclasses import dataclass, field, replace

from guardrails.checks.source_agreement.measures import Measure
from guardrails.language import units
from guardrails.reading.facts import Fact
from guardrails.reading.precision import intervals_of
from guardrails.reading.tables import scale_of
from guardrails.reading.words import NO_LABEL, Label

_FINEST_SHARE = 0.001  # a float prints 0.200 as 0.2


@dataclass(frozen=True, slots=True)
class Figure:
    text: str
    value: float
    low: float
    high: float
    unit: str = ""
    measure: Measure = field(default_factory=Measure)
    is_guess: bool = False  # its measure is good enough to confirm a cell, but not to contradict one
    owner: Label = NO_LABEL  # the words of its measure that may name the company, or only a part of it
    implied: Label = NO_LABEL  # its measure, if its words name no more than a row or a segment

    def times(self, factor: float) -> "Figure":
        low, high = sorted((self.low * factor, self.high * factor))
        return replace(self, value=self.value * factor, low=low, high=high)

    def distance(self, other: "Figure") -> float:
        """What rounding cannot explain."""
        return max(self.low - other.high, other.low - self.high, 0)

    @property
    def is_money(self) -> bool:
        return units.is_currency(self.unit)

    @property
    def is_percent(self) -> bool:
        return self.unit in units.PERCENTS

    @property
    def is_bounded(self) -> bool:
        return math.isfinite(self.low) and math.isfinite(self.high)


def written_figure(fact: Fact) -> Figure:
    """It allows the rounding that `numbers` allows. A bound such as "over $1M" is true of any larger value."""
    size = abs(fact.value)
    low, high = intervals_of(fact)[0]
    if fact.bound == "over":
        high = math.inf
    elif fact.bound == "under":
        low = -math.inf
    return Figure(fact.text, size, low, high, fact.unit).times(math.copysign(1, fact.value))


def cell_figure(fact: Fact, *, is_unscaled: bool = False) -> Figure:
    """The value of a cell, in the scale that its table gives. A loss is negative."""
    assert fact.cell
    table, column = fact.cell.table, fact.cell.column
    if fact.quantity:
        figure = written_figure(fact)
    else:
        slack = _rounding_of_stored(fact)
        figure = Figure(fact.text, fact.value, fact.value - slack, fact.value + slack, fact.unit)
    has_own_scale = fact.quantity is not None and fact.quantity.scale
    if not table.is_data and not has_own_scale and fact.kind in ("money", "number"):
        if is_unscaled:
            noted_scale = 0.0
        else:
            noted_scale = table.scale
        figure = figure.times(column.scale or scale_of(table.row_hints(fact.cell.row)) or noted_scale or 1)
    cues = fact.cell.cues
    is_negative = cues & {"loss", "fall"} and not cues & {"gain", "rise"}
    if is_negative and figure.value > 0:
        return figure.times(-1)
    return figure


def _rounding_of_stored(fact: Fact) -> float:
    """A whole number in a database is exact, unless it counts thousands or millions."""
    assert fact.cell
    if fact.step == 1 and not fact.cell.column.scale:
        return 0
    if abs(fact.value) < 1:
        return min(fact.step, _FINEST_SHARE) / 2
    return fact.step / 2
