"""What a claim that does not hold should have said: a figure of the sources, or the outcome of a derivation.

Each candidate shows some signs of being the one that was meant. The weights of its signs add up to the log-odds that it
is, against the claim being right for a reason that we cannot see. A finding is sure when those odds are high.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from guardrails.checks.numbers.claims import HEADING, LEAD, Claim
from guardrails.checks.numbers.comparison import in_unit_of, matching_value, may_be_alike
from guardrails.checks.numbers.derivation import FAR_FETCHED, OBVIOUS, PLAIN, Derivations, Outcome, fault_of
from guardrails.checks.numbers.evidence import Evidence
from guardrails.checks.numbers.terms import Term
from guardrails.checks.numbers.weights import WEIGHTS
from guardrails.reading.facts import Cell, Fact
from guardrails.reading.passage import is_name
from guardrails.reading.words import periods_clash

Signs = dict[str, float]  # each from 0 to 1
Identity = tuple[object, ...]

LIKELY = 0.3  # from this probability, a rival is worth showing
OVERTURNS = 0.5  # that some rival was meant, for a derivation to be put down to chance
SURE = 0.8  # that some rival was meant
CORRECTABLE = 0.8  # that this very value was

_HIGH_ODDS = 500.0
_SHORT_TABLE = 5  # rows
_LONG_TEXT = 1500  # characters
_VERY_NEAR, _NEAR, _FAR = 1.3, 2.0, 10.0  # times as large or as small
_ENOUGH_CLAUSE_WORDS, _ENOUGH_SENTENCE_WORDS = 3, 6
_MOST_FACTS, _MOST_OUTCOMES = 200, 30
_OPERATIONS = frozenset(["sum", "average", "difference", "change", "rise", "fall", "each"])


class Situation(NamedTuple):
    """What became of the rest of the answer."""

    stated: Collection[Identity]  # the values that it gives rightly
    unconfirmed: Sequence[Claim]
    results: Sequence[Claim]  # of the last few formulas before the claim


class Candidate(NamedTuple):
    fact: Fact | None
    term: Term | None
    value: float | None  # in the claim's unit; None for a date or a time
    signs: Signs

    @property
    def odds(self) -> float:
        return math.exp(math.fsum(WEIGHTS[sign] * strength for sign, strength in self.signs.items()))

    @property
    def identity(self) -> Identity:
        if self.value is not None:
            return size_identity(self.value)
        return identity(self.fact) if self.fact else (self.term,)


class Rival(NamedTuple):
    candidate: Candidate
    probability: float  # that its value was meant
    is_refuted: float  # the probability that one of the values that we know was meant
    is_wrong: float  # the same, but for any other value at all


def find_rival(found: list[Candidate]) -> Rival:
    *known, unknown = found
    by_value: dict[Identity, tuple[float, Candidate]] = {}
    for candidate in known:
        odds = candidate.odds
        if odds > by_value.get(candidate.identity, (0.0,))[0]:
            by_value[candidate.identity] = odds, candidate
    refuting = math.fsum(odds for odds, _ in by_value.values())
    total = refuting + unknown.odds + 1
    odds, best = max(by_value.values(), key=lambda pair: pair[0], default=(0.0, unknown))
    return Rival(best, odds / total, refuting / total, 1 - 1 / total)


def identity(fact: Fact) -> Identity:
    if fact.kind in ("date", "time"):
        return fact.days[:1], fact.minutes[:1]
    return size_identity(fact.value)


def size_identity(value: float) -> Identity:
    return (f"{abs(value):.9g}",)


def candidates(
    claim: Claim, evidence: Evidence, derivations: Derivations | None, situation: Situation, moments: Iterable[Term]
) -> list[Candidate]:
    """The last one stands for any value that we do not know.

    `moments` are the dates or times that follow from others and a length of time.
    """
    found = list(_facts(claim, evidence))
    found += [Candidate(None, term, None, {"a moment": 1.0, "cost": term.cost / 10}) for term in moments]
    if derivations:
        found += _outcomes(claim, derivations)
    found += _results(claim, situation.results)
    found.append(Candidate(None, None, None, {"something else": 1.0}))
    shared = _signs_of_claim(claim, situation)
    if derivations and (hit := derivations.best_hit):
        shared |= _signs_of_hit(claim, hit, derivations.sound_odds)
        del shared["others unconfirmed"]  # they may yet be derived, once this one is
    shared["on accounts"] = (
        any(not table.is_data and table.height > _SHORT_TABLE for table in evidence.tables) and not claim.is_bare
    )
    for candidate in found:
        is_stated = candidate.identity in situation.stated
        if candidate.fact:
            candidate.signs["figure stated elsewhere"] = is_stated or identity(candidate.fact) in situation.stated
        elif candidate.term and not candidate.term.shown:
            candidate.signs["outcome stated elsewhere"] = is_stated
        candidate.signs.update(shared)
        if candidate.value is not None and claim.fact.is_amount:
            candidate.signs.update(_signs_of_size(claim, candidate.value))
    return found


def _signs_of_claim(claim: Claim, situation: Situation) -> Signs:
    said = claim.fact
    others = [other for other in situation.unconfirmed if identity(other.fact) != identity(said)]
    others = [other for other in others if other.role == "claim"]
    return {
        "hedged": bool(said.bound),
        "in words": said.form == "words",
        "advised or supposed": claim.role != "claim" or claim.is_supposed,
        "others unconfirmed": min(len(others), 2) / 2,
        "a year": said.kind == "year",
        "a percentage": said.kind == "percent",
        "many digits": min(claim.digits - 1, 3) / 3,
        "a date or a time": said.kind in ("date", "time"),
    }


def _signs_of_hit(claim: Claim, hit: Outcome, odds: float) -> Signs:
    """Of the plainest derivation that does give the claim's value."""
    term = hit.term
    return {
        "derivable": 1.0,
        "derivable against chance": min(math.log1p(odds) / math.log(_HIGH_ODDS), 1),
        "derivable plainly": max(1 - term.cost / FAR_FETCHED, 0),
        "derivable exactly": claim.equals(hit.value),
        "derivable plainly and exactly": claim.equals(hit.value) and term.cost <= PLAIN,
        "derivable for the question": claim.is_bare,
        "derivable in one step": not any(part.parts for part in term.parts),
        "derivable from what is said": bool(term.parts) and all(part.is_said for part in term.parts),
    }


def _signs_of_size(claim: Claim, value: float) -> Signs:
    said = claim.fact
    factor = ratio(value, said.value)
    ours, theirs = (str(round(abs(each) / said.step)).rstrip("0") for each in (said.value, value))
    differing = sum(one != other for one, other in zip(ours, theirs, strict=False))
    is_same_length = len(ours) == len(theirs) and factor < _FAR
    return {
        "near": factor <= _NEAR,
        "very near": factor <= _VERY_NEAR,
        "far": factor > _FAR,
        "one digit differs": min(len(ours) - 1, 3) / 3 * (is_same_length and differing == 1),
        "same digits": min(len(ours) - 1, 2) / 2 * (sorted(ours) == sorted(theirs)),
    }


def ratio(one: float, other: float) -> float:
    smaller, larger = sorted((abs(one), abs(other)))
    return larger / smaller if smaller else math.inf


# Outcomes of derivations


def _outcomes(claim: Claim, derivations: Derivations) -> Iterator[Candidate]:
    others = [each for each in derivations.outcomes if not claim.allows(each.value) and not each.term.fault]
    total = math.fsum(outcome.weight for outcome in derivations.outcomes)
    likely = [each for each in others if ratio(each.value, claim.fact.value) <= _FAR or each.term.cost <= 1]
    for outcome in likely[:_MOST_OUTCOMES]:
        yield Candidate(None, outcome.term, outcome.value, _signs_of_outcome(claim, outcome, total))


def _results(claim: Claim, results: Sequence[Claim]) -> Iterator[Candidate]:
    """The claim may have been meant to repeat what a formula gave."""
    for other in results:
        assert other.ruling
        for value in in_unit_of(claim, other.fact)[:1]:
            signs = {
                "a result": 1.0,
                "the last result": other is results[-1],
                "result of same unit": other.fact.unit == claim.fact.unit,
            }
            if claim.fact.is_amount and not claim.allows(value):
                yield Candidate(None, other.ruling.term, value, signs)


def _signs_of_outcome(claim: Claim, outcome: Outcome, total: float) -> Signs:
    said, term = claim.fact, outcome.term
    units_shown = abs(outcome.value) / said.step
    is_plain = said.kind != "percent" and not said.bound and not (said.quantity and said.quantity.scale)
    return {
        "an outcome": 1.0,
        "cost": term.cost / 10,
        "stands out": outcome.weight / total,
        "asked for": claim.is_bare,
        "obvious": term.cost <= OBVIOUS,
        "from what is said": bool(term.parts) and all(part.is_said for part in term.parts),
        "a total or an average": term.is_aggregate,
        "in two steps": any(part.parts and not part.is_aggregate for part in term.parts),
        "other direction": bool(fault_of(claim, term)),
        "comes out even": math.isclose(units_shown, round(units_shown)),
        "would need rounding": is_plain and not math.isclose(units_shown, round(units_shown)),
    }


# Figures of the sources


def _facts(claim: Claim, evidence: Evidence) -> Iterator[Candidate]:
    facts = [fact for fact in (*evidence.named_rows(claim), *evidence.facts) if _is_comparable(claim, fact)]
    if len(facts) > _MOST_FACTS:
        facts.sort(key=lambda fact: -claim.topic.fit(fact.label))
    is_alone = len(set(map(identity, facts))) == 1
    for fact in facts[:_MOST_FACTS]:
        candidate = as_candidate(claim, fact)
        candidate.signs["alone of its kind"] = is_alone
        candidate.signs["in a long text"] = fact.passage is not None and len(fact.passage.text) > _LONG_TEXT
        yield candidate


def as_candidate(claim: Claim, fact: Fact) -> Candidate:
    signs = _signs_of_form(claim, fact) | _signs_of_words(claim, fact)
    if fact.cell and (fact.fills_cell or not fact.clause.label):
        signs |= _signs_of_place(claim, fact.cell)
    elif fact.passage:
        signs |= _signs_of_sentence(claim, fact)
    value = min(in_unit_of(claim, fact), key=lambda each: ratio(each, claim.fact.value), default=None)
    return Candidate(fact, None, value, signs)


def _is_comparable(claim: Claim, fact: Fact) -> bool:
    said = claim.fact
    if not (fact.passage or fact.cell) or fact.form == "name":
        return False
    if said.kind in ("date", "time"):
        return fact.kind == said.kind
    if said.kind == "year":
        is_like = fact.kind == "year" or any(day.year for day in fact.days)
    elif not fact.is_amount or not in_unit_of(claim, fact):
        return False
    elif fact.fills_cell:
        is_like = may_be_alike(claim, fact)
    else:
        is_like = bool(fact.unit) == bool(said.unit) or claim.fact.range_partner is not None
    return is_like and matching_value(claim, fact) is None


def _signs_of_form(claim: Claim, fact: Fact) -> Signs:
    said = claim.fact
    signs: Signs = {
        "a figure": 1.0,
        "same unit": bool(said.unit) and said.unit == fact.unit,
        "other unit": said.kind == "measure" and said.unit != fact.unit,
        "other spelling": said.form != fact.form or is_name(said) != is_name(fact),
        "same rate": bool(said.per) and said.per == fact.per,
        "other rate": bool(said.per or fact.per) and said.per != fact.per,
        "same bound": bool(said.bound) and said.bound == fact.bound,
        "from the question": fact.origin.name == "query",
        "same decimals": said.is_amount and math.isclose(said.step, fact.step),
    }
    if said.kind == "date":
        ours, theirs = said.days[0], fact.days[0]
        differing = sum(None not in pair and pair[0] != pair[1] for pair in zip(ours, theirs, strict=True))
        signs["near"], signs["far"] = differing == 1, differing > 1
        signs["same decimals"] = (ours.day is None) == (theirs.day is None)
    return signs


def _signs_of_words(claim: Claim, fact: Fact) -> Signs:
    said, topic = claim.fact, claim.topic
    their_cues = fact.clause.cues
    if fact.cell:
        their_cues |= fact.cell.cues
    return {
        "clause words": min(len(topic.at_least(LEAD) & fact.label) / _ENOUGH_CLAUSE_WORDS, 1),
        "worked out": said.is_amount and bool(claim.cues & _OPERATIONS - their_cues),
        "other period": said.is_amount and periods_clash(topic.at_least(HEADING), fact.label),
    }


def _signs_of_sentence(claim: Claim, fact: Fact) -> Signs:
    assert fact.passage
    said, sentence = claim.fact, fact.passage.sentence_of(fact)
    words = sentence.label | sentence.heading
    shared = (claim.sentence.label | claim.topic.at_least(HEADING)) & words
    (before, after), (their_before, their_after) = said.neighbours, fact.neighbours
    beside = {identity(each) for each in claim.sentence.facts if each is not said}
    return {
        "sentence words": min(len(shared) / _ENOUGH_SENTENCE_WORDS, 1),
        "no word shared": claim.topic.words.isdisjoint(words),
        "label said": claim.topic.coverage(fact.label | fact.clause.lead),
        "question words": min(len(claim.asked & (fact.label | fact.clause.lead)), 2) / 2,
        "same word before": bool(before) and before == their_before,
        "same word after": bool(after) and after == their_after,
        "other noun": said.counts_things and after not in fact.label,
        "same range": _has_same_partner(said, fact),
        "same figures beside": any(identity(each) in beside for each in sentence.facts if each is not fact),
    }


def _has_same_partner(said: Fact, fact: Fact) -> bool:
    """As "5-9 days" has with "5-7 days"."""
    ours, theirs = said.range_partner, fact.range_partner
    if ours is None or theirs is None or (ours.start < said.start) != (theirs.start < fact.start):
        return False
    return identity(ours) == identity(theirs)


def _signs_of_place(claim: Claim, cell: Cell) -> Signs:
    table = cell.table
    fits = claim.row_fits(table)
    fit = fits.get(cell.row, 0.0)
    is_named = fit > 0 and all(other < fit for row, other in fits.items() if row != cell.row)
    column_fit = claim.topic.fit(cell.column.label)
    return {
        "only row": table.height == 1,
        "row named": min(fit, 1) * (is_named and table.height > 1),
        "row unnamed": table.height > 1 and not is_named,
        "column named": min(column_fit, 1),
        "other column named": any(claim.topic.fit(column.label) > column_fit for column in table.measures),
    }
