"""The figure that the sources give for the thing that a claim names. It is what makes a finding sure."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from guardrails.checks.numbers.claims import HEADING, Claim
from guardrails.checks.numbers.comparison import in_unit_of
from guardrails.checks.numbers.evidence import Evidence
from guardrails.checks.numbers.lookup import may_be_alike, row_fit
from guardrails.reading.facts import Cell, Fact
from guardrails.reading.passage import is_name
from guardrails.reading.words import periods_clash

# What speaks for and against a fact being the one that a claim meant. Each sign is worth its weight.
WEIGHTS = {
    "same unit": 1.5,
    "other unit": -1.0,
    "same word before": 1.0,
    "same word after": 2.0,
    "other noun": -1.0,
    "clause words": 2.5,
    "sentence words": 2.5,
    "alone of its kind": 1.0,
    "same range": 2.0,
    "near": 1.0,
    "far": -2.0,
    "same decimals": 0.5,
    "stated elsewhere": -2.5,
    "hedged": -1.0,
    "worked out": -1.5,
    "other spelling": -1.0,
    "other period": -3.0,
    "other rate": -2.0,
    "row named": 2.0,
    "row unnamed": -3.0,
    "column named": 2.0,
    "from the question": -2.0,
}
LIKELY = 2.0  # from this score, a rival is worth showing
SURE = 3.5
CORRECTABLE = 4.0
CLEAR_LEAD = 1.5  # over the next rival with another value, for a correction

_NEAR, _FAR = 2.0, 10.0  # times as large or as small
_ENOUGH_CLAUSE_WORDS, _ENOUGH_SENTENCE_WORDS = 3, 6
_MOST_CANDIDATES = 400
_OPERATIONS = frozenset(["sum", "average", "difference", "change", "rise", "fall", "each"])


class Rival(NamedTuple):
    fact: Fact
    score: float
    lead: float  # over the next with another value


def find_rival(claim: Claim, evidence: Evidence, stated: Collection[tuple[object, ...]]) -> Rival | None:
    """`stated` holds the `identity` of each fact that the answer gives rightly."""
    scored = [
        (math.fsum(WEIGHTS[sign] * strength for sign, strength in signs.items()), fact)
        for fact, signs in candidates(claim, evidence, stated)
    ]
    if not scored:
        return None
    score, best = max(scored, key=lambda pair: pair[0])
    others = [other for other, fact in scored if identity(fact) != identity(best)]
    return Rival(best, score, score - max(others, default=-math.inf)) if score >= LIKELY else None


def identity(fact: Fact) -> tuple[object, ...]:
    return fact.value, fact.days[:1], fact.minutes[:1]


def candidates(
    claim: Claim, evidence: Evidence, stated: Collection[tuple[object, ...]]
) -> Iterator[tuple[Fact, dict[str, float]]]:
    facts = [fact for fact in (*evidence.named_rows(claim), *evidence.facts) if _is_comparable(claim, fact)]
    if len(facts) > _MOST_CANDIDATES:
        facts.sort(key=lambda fact: -claim.topic.fit(fact.label))
    is_alone = len(set(map(identity, facts))) == 1
    for fact in facts[:_MOST_CANDIDATES]:
        signs = {"alone of its kind": float(is_alone), "stated elsewhere": float(identity(fact) in stated)}
        signs |= _signs_of_form(claim, fact) | _signs_of_words(claim, fact)
        if fact.cell and (fact.fills_cell or not fact.clause.label):
            signs |= _signs_of_place(claim, fact.cell)
        yield fact, signs


def _is_comparable(claim: Claim, fact: Fact) -> bool:
    said = claim.fact
    if not (fact.passage or fact.cell) or fact.form == "name":
        return False
    if said.kind in ("date", "time"):
        return fact.kind == said.kind
    if said.kind == "year":
        return fact.kind == "year" or any(day.year for day in fact.days)
    if not fact.is_amount or not in_unit_of(claim, fact):
        return False
    return may_be_alike(claim, fact) if fact.fills_cell else bool(fact.unit) == bool(said.unit)


def _signs_of_form(claim: Claim, fact: Fact) -> dict[str, float]:
    said = claim.fact
    signs = {
        "same unit": bool(said.unit) and said.unit == fact.unit,
        "other unit": said.kind == "measure" and said.unit != fact.unit,
        "hedged": bool(said.bound) and not fact.bound,
        "other spelling": said.form != fact.form or is_name(said) != is_name(fact),
        "other rate": bool(said.per and fact.per) and said.per != fact.per,
        "from the question": fact.origin.position is None,
    }
    if said.is_amount:
        value = min(in_unit_of(claim, fact), key=lambda each: ratio(each, said.value))
        signs["near"] = ratio(value, said.value) <= _NEAR
        signs["far"] = ratio(value, said.value) > _FAR
        signs["same decimals"] = math.isclose(said.step, fact.step)
    elif said.kind == "date":
        ours, theirs = said.days[0], fact.days[0]
        differing = sum(None not in pair and pair[0] != pair[1] for pair in zip(ours, theirs, strict=True))
        signs["near"], signs["far"] = differing == 1, differing > 1
        signs["same decimals"] = (ours.day is None) == (theirs.day is None)
    return {sign: float(holds) for sign, holds in signs.items()}


def ratio(one: float, other: float) -> float:
    smaller, larger = sorted((abs(one), abs(other)))
    return larger / smaller if smaller else math.inf


def _signs_of_words(claim: Claim, fact: Fact) -> dict[str, float]:
    said = claim.fact
    their_cues = fact.cell.cues | fact.clause.cues if fact.cell else fact.clause.cues
    signs = {
        "clause words": min(len(said.label & fact.label) / _ENOUGH_CLAUSE_WORDS, 1),
        "worked out": float(said.is_amount and bool(claim.cues & _OPERATIONS - their_cues)),
        "other period": float(said.is_amount and periods_clash(claim.topic.at_least(HEADING), fact.label)),
    }
    if fact.passage:
        sentence = fact.passage.sentence_of(fact)
        shared = (claim.sentence.label | claim.topic.at_least(HEADING)) & (sentence.label | sentence.heading)
        signs["sentence words"] = min(len(shared) / _ENOUGH_SENTENCE_WORDS, 1)
        (before, after), (their_before, their_after) = said.neighbours, fact.neighbours
        signs["same word before"] = float(bool(before) and before == their_before)
        signs["same word after"] = float(bool(after) and after == their_after)
        signs["other noun"] = float(said.counts_things and after not in fact.label)
        signs["same range"] = float(_has_same_partner(claim, fact))
    return signs


def _has_same_partner(claim: Claim, fact: Fact) -> bool:
    """As "5-9 days" has with "5-7 days"."""
    ours, theirs = claim.fact.range_partner, fact.range_partner
    if ours is None or theirs is None or (ours.start < claim.fact.start) != (theirs.start < fact.start):
        return False
    return identity(ours) == identity(theirs)


def _signs_of_place(claim: Claim, cell: Cell) -> dict[str, float]:
    table, topic = cell.table, claim.topic
    fit = row_fit(topic, table, cell.row)
    is_named = fit > 0 and all(row_fit(topic, table, row) < fit for row in claim.rows_in(table) if row != cell.row)
    return {
        "row named": min(fit, 1) if is_named and table.height > 1 else float(table.height == 1) / 2,
        "row unnamed": float(table.height > 1 and not is_named),
        "column named": min(topic.fit(cell.column.label), 1),
    }
