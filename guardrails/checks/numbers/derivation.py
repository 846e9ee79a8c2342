"""Stage four: derive a claim by arithmetic that the answer does not show.

Enough tries explain any number. So every derivation has a cost, which says how far-fetched it is, and those that give
the claim's value must outweigh the chance that one of so many would give it anyway. That chance falls with each digit
that the claim shows.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import permutations

from guardrails.checks.numbers.claims import Claim, Ruling
from guardrails.checks.numbers.comparison import converted
from guardrails.checks.numbers.operands import Operands
from guardrails.checks.numbers.rules import Rule
from guardrails.checks.numbers.terms import Term
from guardrails.language import units

CUED_ELSEWHERE = 1.0  # the cost of a rule whose cue is in the sentence or the question, but not in the clause
SECOND_STEP = 1.5
INEXACT = 1.5  # a plain whole number seldom stands for 8.3
MOST_COST = 12.0
OTHER_CAUSES = 0.25  # the weight of all explanations that are not tried
ODDS = 2.0  # by which a derivation must beat chance
# A derivation says that a claim is surely wrong if it is plainly the one that was meant, and the claim is near it.
SURE_COST = 1.5
SURE_SHARE = 0.5
SLIP_ODDS = 20.0

_WINDOW = 3.0  # derivations within this factor of the claim could have hit it
_MOST_FIRST_STEPS = 24
_MOST_SECOND_OPERANDS = 10


class Derivations:
    """What the rules make of one claim's operands."""

    def __init__(self, operands: Operands, rules: Sequence[Rule], shown: Iterable[Term]) -> None:
        self._operands = operands
        self._claim = operands.claim
        self._rules = [(rule, _cost_of(rule, self._claim)) for rule in rules]
        self._shown = list(shown)

    @cached_property
    def _first_steps(self) -> list[Term]:
        terms = self._operands.terms
        found = [
            _by(rule, cost, term) for rule, cost in self._rules if rule.of_list for term in rule.of_list(self._operands)
        ]
        return [*self._shown, *found, *self._apply(terms, permutations(terms, 2), 0.0)]

    @cached_property
    def _second_steps(self) -> list[Term]:
        distinct: dict[tuple[float, str], Term] = {}
        for term in sorted(self._first_steps, key=_cost):
            if term.value and not term.fault and term.rule != "row count":
                distinct.setdefault((term.value, term.unit), term)
        firsts = list(distinct.values())[:_MOST_FIRST_STEPS]
        lists = [term for term in distinct.values() if term.rule.startswith(("table", "total"))][:_MOST_SECOND_OPERANDS]
        others = self._operands.terms[:_MOST_SECOND_OPERANDS]
        pairs = [(first, other) for first in firsts for other in others]
        pairs += [(first, other) for first in lists if first not in firsts for other in others]
        pairs = [pair for pair in pairs if pair[0] in lists or set(pair[0].operands).isdisjoint(pair[1].operands)]
        pairs += [pair[::-1] for pair in pairs]
        pairs += permutations(lists, 2)
        both = permutations([term for term in firsts if term not in lists][:_MOST_SECOND_OPERANDS], 2)
        pairs += [pair for pair in both if set(pair[0].operands).isdisjoint(pair[1].operands)]
        return list(self._apply(firsts, pairs, SECOND_STEP))

    def _apply(self, terms: list[Term], pairs: Iterable[tuple[Term, Term]], extra: float) -> Iterator[Term]:
        claim = self._claim
        claim.fact.origin.settings.deadline.remaining()
        pairs = [pair for pair in pairs if pair[0].cost + pair[1].cost + extra < MOST_COST]
        for rule, cost in self._rules:
            if rule.of_one:
                yield from (_by(rule, cost + extra, each) for term in terms for each in rule.of_one(term, claim))
            if rule.of_two:
                results = (rule.of_two(first, second, claim) for first, second in pairs)
                yield from (_by(rule, cost + extra, term) for term in results if term)

    @cached_property
    def _near_first(self) -> list[tuple[Term, float]]:
        return _near(self._claim, self._first_steps)

    @cached_property
    def _near_all(self) -> list[tuple[Term, float]]:
        return _distinct([*self._near_first, *_near(self._claim, self._second_steps)])

    def explain(self, tolerance: float = 0.0) -> Ruling | None:
        """The likeliest derivation that gives the claim's value, unless chance explains it as well."""
        return self._explain(self._near_first, tolerance) or self._explain(self._near_all, tolerance)

    def _explain(self, near: list[tuple[Term, float]], tolerance: float) -> Ruling | None:
        claim = self._claim
        hits = [(term, value) for term, value in near if claim.allows(value, tolerance)]
        sound = [(term, value) for term, value in hits if not _fault(claim, term)]
        needed = ODDS * _chance(claim) * (OTHER_CAUSES + _weight_of(near))
        weights = [_weight(term) * 2 ** -(INEXACT * _is_inexact(claim, value)) for term, value in sound]
        cheapest = min(hits, key=lambda hit: hit[0].cost + 0.01 * bool(_fault(claim, hit[0])), default=None)
        is_outranked = cheapest and sound and cheapest[0].cost + CUED_ELSEWHERE < min(term.cost for term, _ in sound)
        if math.fsum(weights) >= needed and sound and (tolerance or not is_outranked):
            term, value = min(sound, key=lambda hit: hit[0].cost)
            return Ruling("derived", term=term, value=value)
        if cheapest and _fault(claim, cheapest[0]) and _weight(cheapest[0]) >= needed:
            term, value = cheapest
            return Ruling(
                "contradicted", term=term, value=value, fault=_fault(claim, term), sure=term.cost <= 2 * SURE_COST
            )
        return None

    def expected(self) -> Ruling | None:
        """What the claim's words ask for, where that is another value."""
        claim = self._claim
        near = [(term, value) for term, value in self._near_all if not _fault(claim, term) and not claim.allows(value)]
        if not near:
            return None
        total = OTHER_CAUSES + _weight_of(near)
        term, value = max(near, key=lambda pair: _weight(pair[0]) / _slip_chance(claim, pair[1]))
        share = _weight(term) / total
        is_plain = term.cost <= SURE_COST and share >= SURE_SHARE
        if is_plain or share / _slip_chance(claim, value) >= SLIP_ODDS:
            return Ruling("unsupported", term=term, value=value, sure=not claim.fact.bound)
        return Ruling("unsupported", term=term, value=value) if term.cost <= SURE_COST else None


def _cost_of(rule: Rule, claim: Claim) -> float:
    if rule.cues & claim.cues or (claim.is_signed and "change" in rule.cues):
        return 0.0
    return min(rule.uncued, CUED_ELSEWHERE) if rule.cues & claim.wide_cues else rule.uncued


def _by(rule: Rule, cost: float, term: Term) -> Term:
    term.cost += cost
    term.rule = rule.name
    return term


def _cost(term: Term) -> float:
    return term.cost


def _weight(term: Term) -> float:
    return float(2**-term.cost)


def _weight_of(near: list[tuple[Term, float]]) -> float:
    return math.fsum(_weight(term) for term, _ in near)


def _near(claim: Claim, terms: Iterable[Term]) -> list[tuple[Term, float]]:
    """The terms that are about the claim's size, each with its value in the claim's unit."""
    sizes = [abs(value) for value in (claim.fact.value, *claim.fact.other_values)]
    near = []
    for term in terms:
        if term.cost < MOST_COST:
            for value in _in_unit_of(claim, term):
                if any(size / _WINDOW <= abs(value) <= size * _WINDOW for size in sizes):
                    near.append((term, value))
    return _distinct(near)


def _distinct(near: list[tuple[Term, float]]) -> list[tuple[Term, float]]:
    cheapest: dict[tuple[str, int, str], tuple[Term, float]] = {}
    for term, value in sorted(near, key=lambda pair: pair[0].cost):
        cheapest.setdefault((f"{abs(value):.10g}", term.direction, term.fault), (term, value))
    return list(cheapest.values())


def _in_unit_of(claim: Claim, term: Term) -> list[float]:
    said, unit = claim.fact, term.unit
    if said.per != term.per and units.dimension(said.per) == units.dimension(term.per) == "time":
        return []
    if said.kind == "percent":
        is_points = said.unit == "pp"
        return (
            [term.value]
            if unit == said.unit or (unit == "pp" and (is_points or claim.is_bare or not claim.direction))
            else []
        )
    if unit in units.PERCENTS:
        return [term.value] if not said.unit and (unit == "pp" or claim.is_bare) else []
    if unit and said.unit and not units.same_unit(unit, said.unit):
        if unit in units.MEASURES and units.are_rivals(unit, said.unit):
            return [converted(term.value, unit, said.unit)]
        return []
    if unit and said.counts_things and "quotient" not in term.rule and term.rule != "product":
        return []
    if said.unit and not unit and term.rule in ("sum", "difference", "row count") and _counts_things(term):
        return []
    return [term.value * scale for scale in term.scales]


def _counts_things(term: Term) -> bool:
    return all(fact.counts_things for fact in term.operands)


def _fault(claim: Claim, term: Term) -> str:
    return "has the wrong direction" if term.direction * claim.direction < 0 and not term.fault else term.fault


def _is_inexact(claim: Claim, value: float) -> bool:
    fact = claim.fact
    is_plain = not fact.bound and fact.kind != "percent" and fact.step == 1
    return is_plain and claim.digits <= 2 and not claim.equals(value)


def _chance(claim: Claim) -> float:
    """That a value within the window hits the claim."""
    size = abs(claim.fact.value)
    low, high = claim.intervals[0]
    width = max(high - low, min(claim.grain, size / 10))
    return min(width / size / (2 * math.log(_WINDOW)), 1) if size else 1.0


def _slip_chance(claim: Claim, value: float) -> float:
    """That a value within the window is as like the claim as this one is."""
    size, step = abs(claim.fact.value), claim.fact.step
    gap = max(abs(abs(value) - size), step) / max(size, step)
    ours, theirs = str(round(size / step)), str(round(abs(value) / step))
    chance = gap / math.log(_WINDOW)
    if len(ours) == len(theirs):
        differing = sum(one != other for one, other in zip(ours, theirs, strict=True))
        if differing == 1 or (differing == 2 and sorted(ours) == sorted(theirs)):
            chance = min(chance, _chance(claim) * 10 * claim.digits)
    return max(min(chance, 1), 1e-6)
