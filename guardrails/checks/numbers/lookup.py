"""Stage two: look a claim up. Its value must be in the evidence, and must be the value of the thing that it names."""

from collections.abc import Iterator
from itertools import chain

from guardrails.checks.numbers.claims import LEAD, Claim, Contest, Ruling
from guardrails.checks.numbers.comparison import (
    conflict,
    in_unit_of,
    is_for_other_thing,
    matching_value,
    slip,
)
from guardrails.checks.numbers.evidence import Evidence
from guardrails.checks.numbers.subjects import (
    better_cell,
    better_count,
    is_fiscal_year_of,
    is_open_to_doubt,
    misplaced,
    wrong_scope,
    wrong_trend,
)
from guardrails.checks.numbers.tiers import right_tier
from guardrails.reading.facts import Fact
from guardrails.reading.passage import is_name

_MOST_MATCHES = 12  # whose place is examined
_WIDEST_RANGE = 1.5  # times its lower end
_DECADE = 10


def look_up(claim: Claim, evidence: Evidence) -> Ruling | None:
    """None where no fact has the claim's value."""
    named = _matches(claim, evidence.named_rows(claim), 0.0)
    ruling = _best_of(claim, named, evidence)
    if ruling is None or ruling.failed or ruling.contest:
        ruling = _best_of(claim, named | _matches(claim, evidence.near(claim, 0.0), 0.0), evidence)
    is_unconfirmed = ruling is None or ruling.failed or ruling.contest is not None
    if is_unconfirmed and _is_window_of_a_column(claim, evidence):
        return Ruling("unchecked")
    if ruling is None and _names_a_column(claim, evidence):
        return Ruling("unchecked")
    if ruling is None and claim.fact.is_amount and claim.fact.range_partner:
        return _between(claim, claim.fact.range_partner, evidence)
    if ruling is None and claim.fact.kind == "year":
        span = _DECADE if claim.fact.other_values else 1  # "the 1970s" are also "the 70s"
        if any(evidence.names_year(claim.fact.value + ahead) for ahead in range(span)):
            return Ruling("exact")
        return None
    return ruling


def look_up_within(claim: Claim, evidence: Evidence, tolerance: float) -> Ruling | None:
    """A figure that only the tolerance reaches. Each is judged alone, so a wider tolerance cannot lose it."""
    facts = chain(evidence.named_rows(claim), evidence.near(claim, tolerance))
    for fact, value in _matches(claim, facts, tolerance).items():
        if not claim.allows(value):
            ruling = _examined(claim, fact, value, evidence)
            if not ruling.failed and not (ruling.contest and ruling.contest.rival):
                return ruling
    return None


def _names_a_column(claim: Claim, evidence: Evidence) -> bool:
    """As "Scope 3" does, of `scope3_emissions`."""
    said = claim.fact
    if not said.is_amount or said.step != 1 or said.kind in ("money", "percent"):
        return False
    number, beside = f"{said.value:.0f}", {said.neighbours[0], said.unit}
    columns = [column for table in evidence.tables for column in table.columns]
    if said.dimension == "time":
        columns = [column for column in columns if column.window is None]  # a window's unit must agree too
    labels = (column.label for column in columns)
    return any(number in label and not beside.isdisjoint(label) for label in labels)


def _is_window_of_a_column(claim: Claim, evidence: Evidence) -> bool:
    """As the "24 hours" of "37 restarts in the last 24 hours" is, of `restarts_24h`."""
    said = claim.fact
    if said.dimension != "time":
        return False
    words = (claim.sentence.label | claim.topic.words) - claim.own_words
    is_attribute = "-" in said.text  # "the 30-day rate"
    columns = [column for table in evidence.tables for column in table.columns]
    if is_attribute and any(claim.own_words <= column.label for column in columns):
        return True  # `six_month_premium`
    named = (column for column in columns if is_attribute or not words.isdisjoint(column.label))
    return any(column.window == (said.value, said.unit) for column in named)


def _between(claim: Claim, partner: Fact, evidence: Evidence) -> Ruling | None:
    """As in "between $30M and $35M", of a figure that the claim's words name."""
    first, last = sorted((claim.fact, partner), key=lambda fact: fact.start)
    if "between" not in first.clause.adjoining or last.value > first.value * _WIDEST_RANGE:
        return None
    for fact in (*evidence.named_rows(claim), *evidence.facts):
        if fact.is_amount and not fact.range_partner and claim.topic.strongest(fact.label) >= LEAD:
            for value in in_unit_of(claim, fact):
                if first.value <= value <= last.value:
                    return Ruling("rounded", fact)
    return None


def _matches(claim: Claim, facts: Iterator[Fact], tolerance: float) -> dict[Fact, float]:
    return {fact: value for fact in facts if (value := matching_value(claim, fact, tolerance)) is not None}


def _best_of(claim: Claim, matches: dict[Fact, float], evidence: Evidence) -> Ruling | None:
    """The first match that nothing speaks against, or else the one with the mildest objection."""
    ranked = list(matches)
    if len(ranked) > 1:
        ranked.sort(key=lambda fact: (-claim.topic.fit(fact.label), not claim.equals(matches[fact])))
    rulings = []
    for fact in ranked[:_MOST_MATCHES]:
        ruling = _examined(claim, fact, matches[fact], evidence)
        if not ruling.failed and ruling.contest is None:
            return ruling
        is_bare_count = claim.fact.kind == "percent" and not fact.unit and fact.step >= 1 and not claim.is_bare
        if not (is_bare_count and ruling.contest and ruling.contest.rival):  # it was no percentage after all
            rulings.append(ruling)
    return min(rulings, key=_severity, default=None)


def _severity(ruling: Ruling) -> tuple[bool, ...]:
    contest = ruling.contest or Contest()
    return ruling.sure, contest.is_clear, ruling.failed, contest.rival is not None


def _examined(claim: Claim, fact: Fact, value: float, evidence: Evidence) -> Ruling:
    if fault := conflict(claim, fact):
        return Ruling("contradicted", fact, value=value, fault=fault, sure=True)
    if claim.fact.per and is_for_other_thing(claim, fact, evidence.rates):
        return Ruling("contradicted", fact, value=value, fault="is the amount for something else")
    match = Ruling("exact" if claim.equals(value) else "rounded", fact, value=value)
    is_threshold = claim.fact.bound in ("over", "under") and "limit" not in claim.fact.clause.adjoining
    if claim.is_operand or not claim.fact.is_amount or _is_a_key(claim, fact) or is_threshold:
        return match
    if right := right_tier(claim, fact):
        return Ruling("contradicted", right, value=right.value, fault=misplaced(fact))
    if fact.cell and fact.fills_cell:
        if is_fiscal_year_of(claim, fact.cell, evidence):
            return match
        if not claim.is_a_whole:
            match.contest = better_cell(claim, fact, fact.cell)
        if not match.contest and (objection := wrong_scope(claim, fact, fact.cell)):
            return objection
    elif claim.fact.counts_things and fact.counts_things:
        match.contest = better_count(claim, fact)
    if match.contest is None and (objection := wrong_trend(claim, fact)):
        return objection
    if match.contest is None and is_open_to_doubt(claim, fact):
        match.contest = Contest()
    return match


def _is_a_key(claim: Claim, fact: Fact) -> bool:
    """As the 7002 of "order 7002" is."""
    return is_name(claim.fact) or (fact.cell is not None and "identifier" in fact.cell.column.hints)


def look_for_slip(claim: Claim, evidence: Evidence) -> Ruling | None:
    """A fact with the claim's digits, in another unit or scale."""
    for fact in (*evidence.named_rows(claim), *evidence.facts):
        if fault := slip(claim, fact):
            is_alone = sum(other.dimension == fact.dimension for other in evidence.facts) == 1
            is_same_thing = claim.digits > 2 or is_alone or bool(fact.label & claim.topic.words)
            has_unknown_unit = fact.counts_things and not claim.fact.counts_things
            return Ruling("contradicted", fact, fault=fault, sure=is_same_thing and not has_unknown_unit)
    return None
