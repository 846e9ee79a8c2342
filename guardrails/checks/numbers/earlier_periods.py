"""The same working for an earlier period, as in "a margin of 12.2%, up from 9.8% in 2024"."""

import math
from collections.abc import Iterator

from guardrails.checks.numbers.claims import Claim
from guardrails.checks.numbers.operands import NEARBY, Operands
from guardrails.checks.numbers.terms import DIFFERENCE, PRODUCT, QUOTIENT, Term, operand, sum_formula
from guardrails.reading.facts import Fact
from guardrails.reading.formulas import Formula
from guardrails.reading.words import periods

_MOST_RESULTS = 4  # the latest before the claim
_MOST_PERIODS = 2
_MOST_STEPS = 6
_FURTHER_BACK = 0.5  # the cost of each result that stands between


def same_working_earlier(operands: Operands) -> Iterator[Term]:
    claim = operands.claim
    claims = {other.fact: other for other in operands.sound}
    alike = [other for other in operands.sound if other.fact.is_amount and other.fact.unit == claim.fact.unit]
    results = [other for other in alike if other.start < claim.start and operands.working_of(other)]
    furthest = _MOST_PERIODS if periods(claim.fact.label) else 1  # "the prior year" is the one just before
    for place, result in enumerate(reversed(results[-_MOST_RESULTS:])):
        for back in range(1, furthest + 1):
            reworking = _Reworking(claims, back)
            factor = reworking.factor_of(result.fact, _MOST_STEPS)
            if reworking.cells and math.isfinite(factor):
                assert result.ruling
                model = operand(result.fact, 0)
                value = math.copysign(result.ruling.value or model.value, model.value) * factor
                parts = tuple(operand(cell, 0) for cell in reworking.cells)
                listed = " and ".join(f"{{{number}}}" for number in range(len(parts)))
                cost = place * _FURTHER_BACK + (back - 1) * NEARBY
                formula = f"the same working for an earlier period, on {listed}"
                yield Term(value, model.unit, cost, formula, parts, per=model.per, sort=model.sort, scales=model.scales)


class _Reworking:
    """By what factor a figure differs when each cell behind it is that of an earlier period. NaN where unknown."""

    def __init__(self, claims: dict[Fact, Claim], periods_back: int) -> None:
        self._claims = claims
        self._periods_back = periods_back
        self.cells: dict[Fact, None] = {}  # the earlier ones, in order

    def factor_of(self, fact: Fact, steps_left: int) -> float:
        if fact.origin.position is not None:
            return self._of_source(fact)
        claim = self._claims.get(fact)
        if claim is None or not (claim.term or claim.evidence):
            return 1.0  # a constant, or a figure of the question
        if not steps_left:
            return math.nan
        if claim.term:
            return self._of_term(claim.term, steps_left - 1)
        assert claim.evidence
        return self.factor_of(claim.evidence, steps_left - 1)

    def _of_source(self, fact: Fact) -> float:
        if fact.cell is None:
            return 1.0
        earlier: Fact | None = fact
        for _ in range(self._periods_back):
            cell = earlier and earlier.cell
            earlier = cell and cell.table.before_in_time(cell.row, cell.column)
        if earlier is None or not fact.value:
            return math.nan
        self.cells[earlier] = None
        return earlier.value / fact.value

    def _of_term(self, term: Term, steps_left: int) -> float:
        if term.fact:
            return self.factor_of(term.fact, steps_left)
        if term.shown:
            return self._of_formula(term.shown, term.value, steps_left)
        if not term.parts:
            return 1.0
        factors = [self._of_term(part, steps_left) for part in term.parts]
        if term.formula == QUOTIENT:
            return _quotient(*factors)
        if term.formula == PRODUCT:
            return math.prod(factors)
        if term.formula == DIFFERENCE:
            return _of_sum(term.parts, [1, -1], factors)
        if term.formula == sum_formula(len(factors)):
            return _of_sum(term.parts, [1] * len(factors), factors)
        return math.nan

    def _of_formula(self, formula: Formula, value: float, steps_left: int) -> float:
        """Of its step that has this value, or else of its result."""
        factors = {fact: self.factor_of(fact, steps_left) for fact in formula.operands}
        if not all(map(math.isfinite, factors.values())):
            return math.nan
        now = formula.outcomes(lambda fact: fact.value)
        then = formula.outcomes(lambda fact: fact.value * factors[fact])
        if not (now and then):
            return math.nan
        step = next((place for place, each in enumerate(now) if math.isclose(each, value)), -1)
        return _quotient(then[step], now[step])


def _of_sum(parts: tuple[Term, ...], signs: list[int], factors: list[float]) -> float:
    values = [parts[0].in_own_scale(part) * sign for part, sign in zip(parts, signs, strict=True)]
    return _quotient(sum(value * factor for value, factor in zip(values, factors, strict=True)), sum(values))


def _quotient(dividend: float, divisor: float) -> float:
    if not divisor:
        return math.nan
    return dividend / divisor
