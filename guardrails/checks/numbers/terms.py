"""A term: a value that can be computed with, and how it came about."""

import math
from dataclasses import dataclass
from typing import Literal

from guardrails.language import units
from guardrails.reading.facts import Cell, Fact
from guardrails.reading.formulas import Formula

OTHER_KIND = 4.0  # the cost of taking a count for money, or the like. A column's name may mislead.

# The formulas of the plain operations, by which a term's own can be told.
DIFFERENCE, PRODUCT, QUOTIENT = "{0} - {1}", "{0} × {1}", "{0} / {1}"

Sort = Literal["", "money", "count", "ratio"]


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
    sort: Sort = ""  # what it is an amount of, where it has no unit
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
    is_beside: bool = False  # of an operand that the claim's own sentence or row gives
    is_habitual: bool = False  # worked out as the figures in line with the claim were
    is_aggregate: bool = False  # of a list, which may be combined with one of its own items

    @property
    def dimension(self) -> str:
        return units.dimension(self.unit)

    @property
    def kind(self) -> str:
        """Its dimension, or else its sort. Empty where neither is known."""
        return self.dimension or self.sort

    @property
    def cell(self) -> Cell | None:
        """Of an operand that stands in a table."""
        if self.fact:
            return self.fact.cell
        return None

    @property
    def operands(self) -> list[Fact]:
        return [leaf.fact for leaf in self.leaves if leaf.fact]

    @property
    def leaves(self) -> list["Term"]:
        if self.fact:
            return [self]
        return [leaf for part in self.parts for leaf in part.leaves]

    @property
    def steps(self) -> list["Term"]:
        """Itself and all that it was computed from, for this claim or for another."""
        found: dict[Term, None] = {}
        waiting = [self]
        while waiting:
            term = waiting.pop()
            if term not in found:  # results share earlier results, so the paths to one can double with each step
                found[term] = None
                waiting += filter(None, (term.working, *reversed(term.parts)))
        return list(found)

    def in_own_scale(self, other: "Term") -> float:
        """The other's value. Where either scale is not certain, in the one that brings the two closest."""
        if self.scales == other.scales or not (self.value and other.value):
            return other.value
        values = [other.value * theirs / ours for ours in self.scales for theirs in other.scales]
        return min(values, key=lambda value: abs(math.log(abs(value / self.value))))

    def __str__(self) -> str:
        if not self.parts:
            return self.formula
        return self.formula.format(*map(_bracketed, self.parts))


def _bracketed(term: Term) -> str:
    if term.parts:
        return f"({term})"
    return str(term)


def operand(fact: Fact, cost: float) -> Term:
    """A share such as 0.042, or "half", becomes a percentage."""
    is_share = fact.form == "fraction" and not fact.unit and fact.value < 1
    if not fact.unit and fact.cell and fact.cell.table.is_data and fact.fills_cell:
        is_share = "ratio" in fact.cell.column.hints and abs(fact.value) <= 1
    if is_share:
        return Term(fact.value * 100, "%", cost, fact.text, fact=fact)
    scales = (1.0, *(value / fact.value for value in fact.other_values if fact.value))
    is_said = fact.origin.position is None
    term = Term(fact.value, fact.unit, cost, fact.text, fact=fact, per=fact.per, scales=scales, is_said=is_said)
    term.sort = sort_of(fact)
    return term


def sort_of(fact: Fact) -> Sort:
    if fact.unit:
        return ""
    if not (fact.cell and fact.fills_cell):
        if fact.text.endswith(("x", "×")):
            return "ratio"
        if fact.counts_things or fact.form == "words":
            return "count"
        return ""
    column = fact.cell.column
    if not fact.cell.table.is_data:
        return ""
    if column.holds_money:
        return "money"
    if column.counts_things(fact.language) and fact.text.isdecimal():
        return "count"
    return ""


def sum_formula(count: int) -> str:
    return " + ".join(f"{{{place}}}" for place in range(count))


def constant(value: float) -> Term:
    return Term(value, "", 0.0, f"{value:g}")
