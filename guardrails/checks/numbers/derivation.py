"""Stage four: derive a claim by arithmetic that the answer does not show.

Enough tries explain any number. So every derivation has a cost, which says how far-fetched it is, and those that give
the claim's value must outweigh the chance that one of so many would give it anyway. That chance falls with each digit
that the claim shows.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from guardrails.checks.numbers.claims import LEAD, Claim, Ruling
from guardrails.checks.numbers.comparison import converted
from guardrails.checks.numbers.operands import Operands, pattern_of
from guardrails.checks.numbers.rules import Rule
from guardrails.checks.numbers.terms import OTHER_KIND, Term
from guardrails.checks.numbers.tiers import right_tier
from guardrails.language import units
from guardrails.reading.facts import Fact
from guardrails.reading.precision import grain_of
from guardrails.reading.words import NO_LABEL, cues_in, ingredients_of, moment, periods, periods_clash

# The most that a derivation may cost. The plain ones are tried for all claims before any other is.
OBVIOUS, PLAIN, FAR_FETCHED = 1.0, 3.0, 9.0

CUED_ELSEWHERE = 1.0  # the cost of a rule whose cue is in the sentence or the question, but not in the clause
SECOND_STEP = 2.0
UNKNOWN_KIND = 1.5  # for bare numbers that come to a length, a price or the like
HABITUAL = 2.0  # is taken off for the very working that gave the figures in line with the claim
INEXACT = 2.5  # a plain whole number seldom stands for 8.3
OTHER_CAUSES = 0.25  # the weight of all the explanations that are not tried
ODDS = 0.2  # below these, against chance, a derivation explains nothing
TELLING_ODDS = 4.0  # from these, an obvious derivation, or one with a fault, is taken for the one that was meant

_A_TIE = 0.1
_WINDOW = 3.0  # derivations within this factor of the claim could have hit it
_MOST_PAIRS = 300  # that are tried in each step: the cheapest, and any two results that the answer gives
_MOST_FIRST_STEPS = 24
_MOST_SECOND_OPERANDS = 10
_ADDING_RULES = ("sum", "difference", "row count")


class Outcome(NamedTuple):
    term: Term
    value: float  # in the claim's unit

    @property
    def weight(self) -> float:
        return float(2**-self.term.cost)


class Derivations:
    """What the rules make of one claim's operands, up to a cost."""

    def __init__(self, operands: Operands, rules: Sequence[Rule], most_cost: float) -> None:
        self._claim = claim = operands.claim
        self._most_cost = most_cost
        self._included = operands.included
        self._rules = [(rule, _cost_of(rule, claim, operands.habits.rules)) for rule in rules]
        first_steps = list(self._first_steps(operands))
        terms = [*first_steps, *self._second_steps(first_steps, operands.terms)]
        for term in terms:
            term.is_habitual = term.rule in operands.habits.rules and pattern_of(term) in operands.habits.patterns
            term.cost = max(term.cost - HABITUAL * term.is_habitual, 0.0) + _cost_of_kind(claim, term)
        self.has_habits = bool(operands.habits.patterns)
        self.outcomes = _distinct(claim, (term for term in terms if term.cost <= most_cost))
        self._hits = self.hits()
        self._sound_hits = [hit for hit in self._hits if not fault_of(claim, hit.term)]
        sizes = [abs(value) for value in (claim.fact.value, *claim.fact.other_values)]
        near = (each for each in self.outcomes if min(sizes) / _WINDOW <= abs(each.value) <= max(sizes) * _WINDOW)
        self._by_chance = chance(claim) * (OTHER_CAUSES + math.fsum(outcome.weight for outcome in near))

    def _first_steps(self, operands: Operands) -> Iterator[Term]:
        for rule, cost in self._rules:
            if rule.of_list and cost <= self._most_cost and (rule.is_aggregate or rule.may_give(self._claim)):
                for term in rule.of_list(operands):
                    term.is_aggregate = rule.is_aggregate
                    yield from self._within_cost([term], rule, cost)
        pairs = [pair for pair in permutations(operands.terms, 2) if pair[0].fact is not pair[1].fact]
        yield from self._apply(operands.terms, pairs, 0.0)

    def _second_steps(self, first_steps: list[Term], operands: list[Term]) -> Iterator[Term]:
        distinct: dict[tuple[float, str], Term] = {}
        for term in sorted(first_steps, key=_cost):
            if (
                term.value
                and not term.fault
                and term.rule != "row count"
                and term.cost + SECOND_STEP <= self._most_cost
            ):
                distinct.setdefault((term.value, term.unit), term)
        aggregates = [term for term in distinct.values() if term.is_aggregate][:_MOST_SECOND_OPERANDS]
        results = [term for term in distinct.values() if not term.is_aggregate][:_MOST_FIRST_STEPS]
        operands = operands[:_MOST_SECOND_OPERANDS]
        # An operand is used once, or else (a + b) - b would explain every a.
        pairs = [*filter(_share_nothing, product(results, operands)), *product(aggregates, operands)]
        pairs += [(second, first) for first, second in pairs]
        pairs += filter(_share_nothing, permutations(results[:_MOST_SECOND_OPERANDS], 2))
        yield from self._apply(results, pairs, SECOND_STEP, is_last=True)
        yield from self._apply(aggregates, permutations(aggregates, 2), SECOND_STEP, is_last=True)

    def _apply(
        self, terms: list[Term], pairs: Iterable[tuple[Term, Term]], extra: float, *, is_last: bool = False
    ) -> Iterator[Term]:
        claim = self._claim
        claim.fact.origin.settings.deadline.remaining()
        priced = sorted(((_least_cost(*pair), pair) for pair in pairs), key=lambda item: item[0])
        priced[_MOST_PAIRS:] = [
            (cost, pair) for cost, pair in priced[_MOST_PAIRS:] if pair[0].working and pair[1].working
        ]
        for rule, own_cost in self._rules:
            cost = own_cost + extra
            if not rule.may_give(claim) and (is_last or rule.gives == "percent"):
                continue
            if rule.of_one:
                for term in terms:
                    yield from self._within_cost(rule.of_one(term, claim), rule, cost)
            elif rule.of_two:
                affordable = [pair for least, pair in priced if least + cost <= self._most_cost]
                yield from self._within_cost([rule.of_two(*pair, claim) for pair in affordable], rule, cost)

    def _within_cost(self, terms: Iterable[Term | None], rule: Rule, cost: float) -> Iterator[Term]:
        for term in terms:
            if term and term.cost + cost <= self._most_cost:
                term.cost = max(term.cost + cost, 0.0)
                term.rule = rule.name
                yield term

    def omits_a_part(self, term: Term) -> bool:
        """Whether it leaves out something that the claim is said to include."""
        return term.rule not in ("table total", "table average") and not all(
            part.is_in(term) for part in self._included
        )

    def takes_in_parts(self, term: Term) -> bool:
        return bool(self._included) and not self.omits_a_part(term)

    def hits(self, tolerance: float = 0.0) -> list[Outcome]:
        """Those that give the claim's value, the cheapest first."""
        claim = self._claim
        hits = [outcome for outcome in self.outcomes if claim.allows(outcome.value, tolerance)]
        hits = [hit for hit in hits if not self.omits_a_part(hit.term)]
        return [hit for hit in hits if not any(is_ruled_out(claim, hit.term) for is_ruled_out in _OBJECTIONS)]

    def odds(self, hits: Iterable[Outcome]) -> float:
        """That one of these is what the writer computed, against their giving the claim's value by chance."""
        weights = (hit.weight / 2 ** (INEXACT * _is_inexact(self._claim, hit.value)) for hit in hits)
        return math.fsum(weights) / self._by_chance

    @property
    def sound_odds(self) -> float:
        return self.odds(self._sound_hits)

    def within(self, tolerance: float) -> Ruling | None:
        """A plain derivation that misses the claim by no more than this share."""
        for term, value in self.hits(tolerance):
            if term.cost <= PLAIN and not fault_of(self._claim, term) and not self._claim.allows(value):
                return Ruling("derived", term=term, value=value)
        return None

    @property
    def has_obvious_hit(self) -> bool:
        """Whether one of the very first things that one would compute gives the claim's value."""
        hit = self.best_hit
        if hit is None or hit.term.cost > OBVIOUS + _A_TIE:
            return False
        return hit.term.cost <= self.outcomes[0].term.cost + _A_TIE or self.sound_odds >= TELLING_ODDS

    @property
    def best_hit(self) -> Outcome | None:
        return next(iter(self._sound_hits), None)

    def explain(self) -> Ruling | None:
        """The likeliest derivation that gives the claim's value, unless chance explains it as well."""
        hits, sound = self._hits, self._sound_hits
        is_outranked = False
        if sound and hits[0] is not sound[0]:
            hides_direction = bool(hits[0].term.direction) and not sound[0].term.direction  # as 100% - new / old does
            is_outranked = hides_direction or hits[0].term.cost + CUED_ELSEWHERE < sound[0].term.cost
        if self.odds(sound) >= ODDS and not is_outranked:
            return Ruling("derived", term=sound[0].term, value=sound[0].value)
        if hits and (fault := fault_of(self._claim, hits[0].term)) and self.odds(hits[:1]) >= TELLING_ODDS:
            term, value = hits[0]
            return Ruling("contradicted", term=term, value=value, fault=fault, sure=term.cost <= PLAIN)
        return None


def _cost_of(rule: Rule, claim: Claim, habits: Collection[str]) -> float:
    cues = rule.cues & claim.cues
    if cues and cues <= {"sum", "product"} and claim.is_bare and claim.cues & {"change", "average"}:
        return min(rule.uncued, CUED_ELSEWHERE)  # in "the change in total fees", the total is only a name
    if cues or rule.name in habits or (claim.is_signed and "change" in rule.cues):
        return 0.0
    if rule.cues & claim.wide_cues:
        return min(rule.uncued, CUED_ELSEWHERE)
    return rule.uncued


def _cost_of_kind(claim: Claim, term: Term) -> float:
    said = claim.fact
    if term.unit or said.kind == "percent":
        return 0.0
    if not term.sort:
        is_unpriced = said.kind == "money" and all(_is_unnamed_cell(claim, leaf) for leaf in term.leaves)
        return UNKNOWN_KIND * (said.kind == "measure" or is_unpriced)
    if said.kind == "money":
        return OTHER_KIND * (term.sort != "money")
    if said.dimension == "time":
        return OTHER_KIND * (term.sort == "money")
    if said.unit:
        return OTHER_KIND
    return OTHER_KIND * (said.counts_things and term.sort == "money")


def _is_unnamed_cell(claim: Claim, term: Term) -> bool:
    cell = term.cell
    return bool(cell and cell.table.is_data and claim.wide_topic.words.isdisjoint(cell.column.label))


def _cost(term: Term) -> float:
    return term.cost


def _least_cost(first: Term, second: Term) -> float:
    return first.cost + second.cost - max(first.row_cost, first.column_cost)


def _share_nothing(pair: tuple[Term, Term]) -> bool:
    return {abs(fact.value) for fact in pair[0].operands}.isdisjoint(abs(fact.value) for fact in pair[1].operands)


def _changes_nothing(claim: Claim, term: Term) -> bool:
    """As adding 3 to $1,842,310 does not, for a claim of $1.84M."""
    if term.is_aggregate or term.rule in ("average of two", "share of the total"):
        return False
    return any(claim.allows(value) for part in term.parts for value in _in_unit_of(claim, part))


def _is_off_subject(claim: Claim, term: Term) -> bool:
    """Whether the claim names a row of data or a period, and the term was computed from others alone."""
    cells = [fact.cell for fact in term.operands if fact.cell and fact.cell.table.origin.position is not None]
    if not cells or len(cells) < len(term.operands) or claim.is_bare:
        return False
    said = claim.fact.label
    if all(periods_clash(said, cell.label) for cell in cells) and term.formula.count("…") == 0:
        return True
    ending = claim.fact.clause.after  # "grew 25% in 2023" is not the growth from 2023
    is_other_end = periods_clash(ending, cells[0].label) and periods_clash(claim.sentence.label, cells[0].label)
    if term.rule == "growth" and len(periods(ending)) == 1 and is_other_end:
        return not claim.cues & {"baseline", "level"}
    table = cells[0].table
    subjects = {row for row in claim.rows_in(table) if claim.names_row(table, row)}
    is_compared = bool(claim.against - periods(claim.against)) or claim.fact.clause.is_baseline
    if not table.is_data or not subjects or is_compared:
        return False
    if term.is_aggregate or term.rule == "overall rate":  # "West's total" is not that of all regions
        is_subject = all(table.row_label(row) & claim.fact.clause.before for row in subjects)
        takes_in_others = any(not claim.row_fits(table).get(cell.row) for cell in cells)
        return is_subject and takes_in_others and "top" not in claim.wide_cues
    singled_out = {fact.cell.row for fact in _single_operands(term) if fact.cell and fact.cell.table is table}
    if singled_out and subjects.isdisjoint(singled_out):
        return True
    # Another row may come in where the claim compares, or where that row is a total or an earlier period.
    own_words = NO_LABEL.union(*map(table.row_label, subjects))
    strangers = {
        row for row in singled_out - subjects if claim.wide_topic.words.isdisjoint(table.row_label(row) - own_words)
    }
    strangers = {
        row
        for row in strangers
        if not moment(table.row_label(row)) and "whole" not in cues_in(table.row_name(row), table.language)
    }
    return bool(strangers) and not claim.cues & {"difference", "ratio", "baseline", "sum"}


def _single_operands(term: Term) -> list[Fact]:
    if term.fact:
        return [term.fact]
    if term.is_aggregate:
        return []
    return [fact for part in term.parts for fact in _single_operands(part)]


def _is_other_operation(claim: Claim, term: Term) -> bool:
    """Whether the claim is called an average and the term is a total, or a total of all rows and the term of two."""
    said = claim.fact.clause.cues_before
    if term.rule == "table total":
        return "average" in said and "whole" not in said
    cells = [part.cell for part in term.parts if part.cell and not part.is_said]
    if term.rule != "sum" or len(cells) != 2 or cells[0].column is not cells[1].column:
        return False
    table = cells[0].table
    is_of_all = "whole" in claim.sentence.cues and not any(claim.wide_topic.row_fit(table, cell.row) for cell in cells)
    return is_of_all and table.is_data and table.height > len(cells) and "top" not in claim.wide_cues


def _takes_other_line(claim: Claim, term: Term) -> bool:
    """As operating income for a net margin: the claim names a line of accounts in full, and a like one is used."""
    cells = [leaf.cell for leaf in term.leaves if leaf.cell and not leaf.is_said]
    cells = [cell for cell in cells if not cell.table.is_data and cell.table.is_small]
    named, said = claim.topic.at_least(LEAD), claim.fact.label
    named |= ingredients_of(named, claim.fact.language)
    for cell in cells:
        table, used = cell.table, {other.row for other in cells if other.table is cell.table}
        ours = table.row_label(cell.row)
        if ours <= named or ours.isdisjoint(named):
            continue
        unused = (table.row_label(row) for row in range(table.height) if row not in used)
        if any(ours & named < name <= named and not said.isdisjoint(name - ours) for name in unused):
            return not claim.is_bare
    return False


def _takes_other_tier(claim: Claim, term: Term) -> bool:
    """Whether it applies the percentage of another tier than the user's."""
    rates = (fact for fact in term.operands if fact.kind == "percent")
    return any(right_tier(claim, rate) for rate in rates)


_OBJECTIONS = (_changes_nothing, _is_off_subject, _is_other_operation, _takes_other_line, _takes_other_tier)


def _distinct(claim: Claim, terms: Iterable[Term]) -> list[Outcome]:
    """The cheapest way to each value that is in the claim's unit, the cheapest first."""
    size = abs(claim.fact.value) or 1.0
    cheapest: dict[tuple[str, int, str], Outcome] = {}
    for term in sorted(terms, key=_cost):
        if values := [value for value in _in_unit_of(claim, term) if math.isfinite(value)]:
            value = min(values, key=lambda each: abs(math.log(abs(each) / size or size)))  # in the likeliest scale
            cheapest.setdefault((f"{abs(value):.10g}", term.direction, term.fault), Outcome(term, value))
    return list(cheapest.values())


def _in_unit_of(claim: Claim, term: Term) -> list[float]:
    said, unit = claim.fact, term.unit
    if said.per != term.per and units.dimension(said.per) == units.dimension(term.per) == "time":
        return []
    if said.kind == "percent" or unit in units.PERCENTS:
        if _is_same_percentage(claim, term):
            return [term.value]
        return []
    if unit and said.unit and term.dimension != said.dimension:
        return []
    if unit and said.unit and not units.same_unit(unit, said.unit):
        if unit in units.MEASURES and units.are_rivals(unit, said.unit):
            return [converted(term.value, unit, said.unit)]
        return []
    if unit and said.counts_things and (term.dimension == "money" or term.rule not in ("quotient", "product")):
        return []
    if said.unit and not unit and term.rule in _ADDING_RULES and all(fact.counts_things for fact in term.operands):
        return []
    scales = term.scales
    if claim.is_bare and said.quantity and term.operands and _is_printed(term):
        scales += (10.0**said.quantity.scale,)  # a note on scale may be that of another table
    return [term.value * scale for scale in scales]


def _is_printed(term: Term) -> bool:
    return all(fact.cell and not fact.cell.table.is_data for fact in term.operands)


def _is_same_percentage(claim: Claim, term: Term) -> bool:
    """Where a table's percentages have no sign, their difference or their average has none either."""
    said = claim.fact
    if not term.unit:
        is_small = all(abs(fact.value) <= 100 for fact in term.operands) and abs(term.value) <= 100
        return bool(term.parts) and _is_printed(term) and is_small and not term.rule.startswith(("quotient", "product"))
    if term.unit == "pp":  # writers often say "1.1%" for points; "rose 5%" from 20% to 25% is wrong, though
        is_plainly_relative = said.unit == "%" and claim.direction and said.step >= 1 and not claim.is_bare
        return said.kind in ("percent", "number") and not is_plainly_relative
    return term.unit == "%" and (
        said.unit == "%" or (not said.unit and claim.is_bare and not (said.quantity and said.quantity.scale))
    )


def fault_of(claim: Claim, term: Term) -> str:
    if term.direction * claim.direction < 0 and not term.fault:
        return "has the wrong direction"
    return term.fault


def _is_inexact(claim: Claim, value: float) -> bool:
    fact = claim.fact
    is_plain = not fact.bound and fact.kind != "percent" and fact.step == 1
    return is_plain and claim.digits <= 3 and not claim.equals(value)


def chance(claim: Claim) -> float:
    """That a value within the window hits the claim."""
    size = abs(claim.fact.value)
    if not size:
        return 1.0
    low, high = claim.intervals[0]
    width = max(high - low, min(grain_of(size, claim.fact.step), size / 10))
    return min(width / size / (2 * math.log(_WINDOW)), 1)
