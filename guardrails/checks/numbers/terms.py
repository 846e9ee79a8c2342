"""A term: a value that can be computed with, and how it came about."""

from dataclasses import dataclass

from guardrails.language import units
from guardrails.reading.facts import Fact


@dataclass(slots=True)
class Term:
    value: float
    unit: str
    # How far-fetched it is as something that the claim means. Each point halves its likelihood.
    cost: float
    formula: str  # with {0}, {1} for its parts
    parts: tuple["Term", ...] = ()
    fact: Fact | None = None  # of an operand
    per: str = ""
    scales: tuple[float, ...] = (1.0,)  # by which it may be multiplied, as in a table that is in millions
    direction: int = 0  # of a change whose order is known
    fault: str = ""  # why a claim that has this value is wrong
    rule: str = ""

    @property
    def dimension(self) -> str:
        return units.dimension(self.unit)

    @property
    def operands(self) -> list[Fact]:
        if self.fact:
            return [self.fact]
        return [fact for part in self.parts for fact in part.operands]

    def __str__(self) -> str:
        if not self.parts:
            return self.formula
        return self.formula.format(*(f"({part})" if part.parts else str(part) for part in self.parts))


def operand(fact: Fact, cost: float) -> Term:
    scales = (1.0, *(value / fact.value for value in fact.other_values if fact.value))
    unit = fact.unit
    if not unit and fact.cell and fact.cell.table.is_data and fact.fills_cell:
        hints = fact.cell.column.hints
        if "ratio" in hints and abs(fact.value) <= 1:
            return Term(fact.value * 100, "%", cost, fact.text, fact=fact)
    return Term(fact.value, unit, cost, fact.text, fact=fact, per=fact.per, scales=scales)


def constant(value: float, cost: float) -> Term:
    return Term(value, "", cost, f"{value:g}")
