"""Stage three: check shown working. Each formula is computed, and its result must be the one that the answer gives."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import product
from typing import NamedTuple

from guardrails.checks.numbers.claims import CONSTANTS, Claim, Ruling
from guardrails.checks.numbers.comparison import converted
from guardrails.checks.numbers.terms import Term, operand
from guardrails.language import units
from guardrails.reading.facts import Fact
from guardrails.reading.formulas import Formula

_QUOTIENT_ERROR = 0.002  # people and models divide a little carelessly
_TELLING_DIGITS = 3  # with fewer, another cell would give the result by chance too often
_STEPS_OF_SCALE = (1e3, 1e6, 1e9)
_FAULT = "is not what its formula gives"


def is_constant(formula: Formula, fact: Fact) -> bool:
    """As the 2 of an average, or the 100 of a percentage."""
    is_plain = fact.kind in ("number", "measure") or fact.text.startswith("100")
    return is_plain and (fact.value in CONSTANTS or formula.counts_its_terms(fact))


class _Way(NamedTuple):
    """One way to take a formula's operands."""

    drops_scale: bool  # "$5M" as 5
    swaps_percent: bool  # "5%" as 0.05 in a sum, or as 5 in a product
    is_exact: bool  # with all the digits of its source
    negates_brackets: bool


def outcomes(formula: Formula, claims: Mapping[Fact, Claim]) -> Iterator[list[float]]:
    """What the formula's steps come to, for each way to take its operands. The plainest way is first."""
    for way in product((False, True), repeat=len(_Way._fields)):
        if found := formula.outcomes(partial(_value_of, formula, claims, _Way(*way))):
            yield found


def _value_of(formula: Formula, claims: Mapping[Fact, Claim], way: _Way, fact: Fact) -> float:
    claim, value = claims[fact], fact.value
    exact = claim.ruling and claim.ruling.value
    if way.is_exact and exact and claim.holds and claim.allows(exact):
        value = math.copysign(exact, value)
    if fact.quantity and way.drops_scale:
        value /= 10**fact.quantity.scale
    if fact.quantity and fact.quantity.bracketed and way.negates_brackets:
        value = -value
    unit = formula.operands[0].unit
    if formula.only_adds and unit in units.MEASURES and units.are_rivals(fact.unit, unit):
        value = converted(value, fact.unit, unit)
    if fact.kind == "percent" and way.swaps_percent == formula.only_adds:
        value /= 100
    return value


def as_term(formula: Formula, value: float, cost: float = 0.0) -> Term:
    parts = tuple(operand(fact, 0) for fact in formula.operands)
    return Term(value, "", cost, str(formula).replace("{", "{{").replace("}", "}}"), parts, rule="shown", shown=formula)


def check_result(claim: Claim, formula: Formula, claims: Mapping[Fact, Claim], tolerance: float = 0.0) -> Ruling | None:
    """None where the formula cannot be computed, or is not all that the writer computed."""
    values = [value for steps in outcomes(formula, claims) for value in _as_result(claim, formula, steps[-1], claims)]
    if _drops_the_minus(claim, formula, values):
        return Ruling("contradicted", term=as_term(formula, values[0]), value=values[0], fault="has the wrong sign")
    for value in values:
        has_sign = claim.fact.value >= 0 or value < 0 or not formula.only_adds
        if has_sign and (claim.allows(value, tolerance) or _is_close_quotient(claim, formula, value)):
            return Ruling("derived", term=as_term(formula, value), value=value)
    if not values or not formula.is_whole:
        return None
    value = min(values[:2], key=lambda each: abs(abs(each) - abs(claim.fact.value)))
    return Ruling("contradicted", term=as_term(formula, value), value=value, fault=_FAULT, sure=True)


def _drops_the_minus(claim: Claim, formula: Formula, values: list[float]) -> bool:
    """Whether the result is negative, and neither a sign, brackets nor a word such as "decrease" says so."""
    if not (any(map(claim.allows, values)) and max(values) < 0 < claim.fact.value and formula.is_whole):
        return False
    is_bracketed = any(fact.quantity and fact.quantity.bracketed for fact in (claim.fact, *formula.operands))
    return not is_bracketed and not claim.sentence.cues & {"fall", "loss", "difference"}


def find_wrong_operand(result: Claim, formula: Formula, claims: Mapping[Fact, Claim]) -> tuple[Claim, Fact] | None:
    """The operand that was copied from the wrong cell, and the cell in line with it that does give the result."""
    for fact in formula.operands:
        source = claims[fact].evidence
        if source is None or source.cell is None or not source.value or result.digits < _TELLING_DIGITS:
            continue
        for other in source.cell.in_line():
            steps = formula.outcomes(_scaled(fact, other.value / source.value))
            if steps and any(map(result.allows, _as_result(result, formula, steps[-1], claims))):
                return claims[fact], other
    return None


def _scaled(changed: Fact, factor: float) -> Callable[[Fact], float]:
    return lambda fact: fact.value * factor if fact is changed else fact.value


def check_step(claim: Claim, formula: Formula, claims: Mapping[Fact, Claim]) -> Ruling | None:
    """Whether the claim is the outcome of any step of the formula, as the 267.5 of "(253 + 282) / 2 × 3"."""
    for steps in outcomes(formula, claims):
        for step in steps:
            for value in _as_result(claim, formula, step, claims):
                if claim.allows(value) or (claim.is_operand and _is_close_quotient(claim, formula, value)):
                    return Ruling("derived", term=as_term(formula, value), value=value)
    return None


def check_rewriting(claim: Claim, formula: Formula, claims: Mapping[Fact, Claim]) -> Ruling | None:
    """Whether a formula with this operand comes to the same as the one before its equals sign."""
    assert formula.restates
    unknown = [fact for fact in formula.operands if not claims[fact].holds and not is_constant(formula, fact)]
    if unknown != [claim.fact] or not claim.fact.value:
        return None
    slack = claim.fact.step / abs(claim.fact.value)
    ends = [formula.outcomes(_scaled(claim.fact, 1 + side * slack))[-1:] for side in (-1, 1)]
    if not all(ends):
        return None
    for steps in outcomes(formula.restates, claims):
        if min(ends)[0] <= steps[-1] <= max(ends)[0]:
            return Ruling("derived", term=as_term(formula.restates, steps[-1]))
    return None


def _as_result(claim: Claim, formula: Formula, value: float, claims: Mapping[Fact, Claim]) -> list[float]:
    said, operands = claim.fact, formula.operands
    if said.kind == "percent":
        is_in_percent = any(fact.value == 100 or _is_percentage(fact, claims) for fact in operands)
        if is_in_percent or formula.only_adds:
            return [value, value * 100]
        return [value * 100]
    values = [value]
    if said.quantity and said.quantity.scale and not any(fact.quantity and fact.quantity.scale for fact in operands):
        values += [value * scale for scale in _scales_of(operands[0], claims) or [10**said.quantity.scale]]
    if said.quantity and said.quantity.scale and any(fact.value in _STEPS_OF_SCALE for fact in operands):
        values.append(value * 10**said.quantity.scale)  # "4,275 / 1,000 = $4.275 billion"
    given = (fact.unit for fact in operands if fact.unit in units.MEASURES and units.are_rivals(fact.unit, said.unit))
    return values + [converted(value, unit, said.unit) for unit in given]


def _is_percentage(fact: Fact, claims: Mapping[Fact, Claim]) -> bool:
    """Also where a formula leaves out the signs of the percentages that it averages."""
    ruling = claims[fact].ruling
    if ruling and ruling.term and ruling.term.shown:
        return fact.kind == "percent" or all(map(_is_small, ruling.term.operands))
    return fact.kind == "percent" or bool(ruling and ruling.evidence and ruling.evidence.kind == "percent")


def _is_small(fact: Fact) -> bool:
    return abs(fact.value) <= 100


def _scales_of(fact: Fact, claims: Mapping[Fact, Claim]) -> list[float]:
    """Those that the source of an operand allows."""
    source = claims[fact].evidence
    if source is None or not source.value or not fact.value:
        return []
    scales = [abs(value / fact.value) for value in (source.value, *source.other_values)]
    return [scale for scale in scales if scale > 2]


def _is_close_quotient(claim: Claim, formula: Formula, value: float) -> bool:
    gap = abs(abs(value) - abs(claim.fact.value))
    divides = any(token in ("/", "over", "^", "√") for token in formula.postfix)
    divides = divides or ("*" in formula.postfix and any(fact.step < 0.01 for fact in formula.operands))
    is_fine = claim.digits > 2 or claim.fact.step < 1
    return divides and is_fine and gap <= max(claim.fact.step, abs(value) * _QUOTIENT_ERROR * (claim.fact.step < 1))
