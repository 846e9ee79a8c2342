"""A term: a value that can be computed with, and how it came about."""

from dataclasses import dataclass

from guardrails.language import units
from guardrails.reading.facts import Fact
from guardrails.reading.formulas import Formula


@dataclass(slots=True, eq=False)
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
    # The parts of `cost` for choosing a cell's row and column. Two cells of one row pay for that row once.
    row_cost: float = 0.0
    column_cost: float = 0.0
    working: "Term | None" = None  # of an operand that the answer itself worked out
    shown: Formula | None = None  # where the answer writes it out
    is_said: bool = False  # of an operand that the answer or the question gives
    is_aggregate: bool = False  # of a list, which may be combined with one of its own items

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
        return self.formula.format(*map(_bracketed, self.parts))


def _bracketed(term: Term) -> str:
    return f"({term})" if term.parts else str(term)


def operand(fact: Fact, cost: float) -> Term:
    """A share such as 0.042, or "half", becomes a percentage."""
    is_share = fact.form == "fraction" and not fact.unit and fact.value < 1
    if not fact.unit and fact.cell and fact.cell.table.is_data and fact.fills_cell:
        is_share = "ratio" in fact.cell.column.hints and abs(fact.value) <= 1
    if is_share:
        return Term(fact.value * 100, "%", cost, fact.text, fact=fact)
    scales = (1.0, *(value / fact.value for value in fact.other_values if fact.value))
    is_said = fact.origin.position is None
    return Term(fact.value, fact.unit, cost, fact.text, fact=fact, per=fact.per, scales=scales, is_said=is_said)


def constant(value: float) -> Term:
    return Term(value, "", 0.0, f"{value:g}")
