"""What a claim should have said, if it is wrong: a figure of the sources, or the outcome of a derivation.

Each candidate shows some signs of being the one that was meant. The weights of its signs add up to the log-odds that it
is, against the claim being right. A finding is sure when those odds are high.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from guardrails.checks.numbers import signs
from guardrails.checks.numbers.claims import Claim, Ruling
from guardrails.checks.numbers.comparison import in_unit_of, matching_value, may_be_alike
from guardrails.checks.numbers.derivation import OBVIOUS, Derivations
from guardrails.checks.numbers.evidence import Evidence
from guardrails.checks.numbers.naming import namings
from guardrails.checks.numbers.signs import FAR, Identity, Signs, Situation, identity, ratio, size_identity
from guardrails.checks.numbers.terms import Term
from guardrails.checks.numbers.weights import WEIGHTS
from guardrails.reading.facts import Fact
from guardrails.reading.words import periods_clash

# Probabilities. `Rival` says what each is the probability of.
STANDS_OUT, CORRECTABLE = 0.3, 0.88  # is_meant
SURE = 0.77  # is_refuted, where one candidate stands out or the claim is all of the answer
SURE_OF_CELL = 0.5  # is_meant, of the very cell that the claim names
SURE_OF_ANY = 0.9  # is_refuted, where none stands out

_MOST_FACTS, _MOST_OUTCOMES, _MOST_RESULTS = 200, 30, 6


class Candidate(NamedTuple):
    kind: Literal["a figure", "an outcome", "a result", "a moment", "something else"]
    signs: Signs
    fact: Fact | None = None
    term: Term | None = None
    value: float | None = None  # in the claim's unit; None for a date or a time

    @property
    def odds(self) -> float:
        return math.exp(sum(WEIGHTS.get(sign, 0.0) * strength for sign, strength in self.signs.items() if strength))

    @property
    def is_named_cell(self) -> bool:
        """Whether the claim names its row and all of its column, and speaks of no arithmetic."""
        is_named = self.signs.get("row named") == self.signs.get("column named in full") == 1
        return is_named and not self.signs.get("worked out") and not self.signs.get("an operand of the working")

    @property
    def is_in_rows(self) -> bool:
        return bool(self.fact and self.fact.cell and self.fact.cell.table.is_data)

    @property
    def identity(self) -> Identity:
        if self.value is not None:
            return size_identity(self.value)
        if self.fact:
            return identity(self.fact)
        return (self.kind, self.term and self.term.value)


class Rival(NamedTuple):
    """The likeliest candidate, and three probabilities."""

    candidate: Candidate
    is_meant: float
    is_refuted: float  # that one of the values that we know was meant
    is_wrong: float  # that any value but the claim's was

    def ruling(self, claim: Claim) -> Ruling:
        """Of a claim that nothing supports."""
        enough = SURE_OF_ANY
        if self.is_meant >= STANDS_OUT or claim.is_bare:
            enough = SURE
        best = self.candidate
        names_the_cell = best.is_named_cell and self.is_meant >= SURE_OF_CELL
        is_sure = (self.is_refuted >= enough or names_the_cell) and not _is_what_if(claim, best)
        # That cell makes the claim true, whichever figure was garbled. A line of accounts may go by another's name.
        is_correctable = self.is_meant >= CORRECTABLE or (names_the_cell and best.is_in_rows)
        is_worth_showing = self.is_meant >= STANDS_OUT and (best.term is None or best.term.cost <= OBVIOUS)
        if not (is_sure or is_worth_showing):
            return Ruling("unsupported")
        return Ruling("unsupported", best.fact, best.term, best.value, sure=is_sure, is_correctable=is_correctable)


def _is_what_if(claim: Claim, rival: Candidate) -> bool:
    """In "it is 16.9%; without the charge it would be 18.9%", the two are meant to differ."""
    is_stated = rival.kind == "a result" or rival.signs.get("figure stated elsewhere")
    return bool(is_stated) and "future" in claim.fact.clause.cues_before


def find_rival(found: Sequence[Candidate]) -> Rival:
    *known, unknown = found
    by_value: dict[Identity, tuple[float, Candidate]] = {}
    for candidate in known:
        odds = candidate.odds
        if odds > by_value.get(candidate.identity, (0.0,))[0]:
            by_value[candidate.identity] = odds, candidate
    refuting = math.fsum(odds for odds, _ in by_value.values())
    total = refuting + unknown.odds + 1
    odds, best = max(by_value.values(), key=lambda pair: pair[0], default=(0.0, unknown))
    named = [pair for pair in by_value.values() if pair[1].is_named_cell and pair[1].is_in_rows]
    if len(named) == 1 and best.signs.get("other row named"):
        # Even if the writer garbled another row's figure, the claim needs the figure of the row that it names.
        named_odds, best = named[0]
        odds += named_odds
    return Rival(best, odds / total, refuting / total, 1 - 1 / total)


def candidates(
    claim: Claim,
    support: Ruling | None,
    evidence: Evidence,
    situation: Situation,
    derivations: Derivations | None,
    moments: Sequence[Term],
) -> list[Candidate]:
    """The last one stands for any value that we do not know.

    `support` is the match or the reckoning that gives the claim's value, if one does. `moments` are the other dates or
    times that a length of time leads to.
    """
    figures = list(_figures(claim, support, evidence, situation))
    found = [*figures, *_results(claim, situation), *_moments(moments)]
    if derivations:
        found += _outcomes(claim, derivations, situation)
    found.append(Candidate("something else", {}))
    shared = signs.of_claim(claim, situation)
    match = support and support.evidence
    named = namings(claim, [fact for fact in (match, *(each.fact for each in figures)) if fact])
    for figure in figures:
        assert figure.fact
        figure.signs.update(signs.of_naming(figure.fact, named[figure.fact]))
    if support and match:
        shared |= signs.of_match(claim, support, situation, named[match])
    elif support and support.term and not claim.fact.is_amount:
        shared |= signs.of_reckoning(support.term)
    working = support and support.term
    if derivations and (hit := derivations.best_hit):
        shared |= signs.of_derivation(claim, hit, derivations)
        working = working or hit.term
    operands = working.operands if working else []
    if support:  # the others may yet be confirmed, once this one is
        shared = {name.replace("unconfirmed", "still open"): strength for name, strength in shared.items()}
    setting = signs.of_setting(claim, situation)
    for candidate in found:
        candidate.signs.update(shared)
        candidate.signs["an operand of the working"] = candidate.fact in operands
        candidate.signs.update({f"{candidate.kind}: {name}": each for name, each in setting.items() if each})
        if candidate.value is not None and claim.fact.is_amount:
            sizes = signs.of_size(claim, candidate.value)
            candidate.signs.update(sizes)
            if support:  # a slip of the pen seldom lands on a figure that something else explains
                candidate.signs.update(
                    {f"{name}, though {_how_supported(support)}": each for name, each in sizes.items()}
                )
    return found


def _how_supported(support: Ruling) -> str:
    if support.evidence:
        return "found"
    return "derivable"


def _outcomes(claim: Claim, derivations: Derivations, situation: Situation) -> Iterator[Candidate]:
    """The cheapest, and any that differs from the claim by a slip of the pen."""
    others = [each for each in derivations.outcomes if not claim.allows(each.value) and not each.term.fault]
    total = math.fsum(outcome.weight for outcome in derivations.outcomes)
    likely = [each for each in others if ratio(each.value, claim.fact.value) <= FAR or each.term.cost <= OBVIOUS]
    slips = [each for each in likely[_MOST_OUTCOMES:] if signs.is_slip_of(claim, each.value)]
    for outcome in likely[:_MOST_OUTCOMES] + slips[:_MOST_OUTCOMES]:
        own = signs.of_outcome(claim, outcome, total) | signs.of_operands(claim, outcome.term, derivations)
        own["outcome stated elsewhere"] = size_identity(outcome.value) in situation.stated
        yield Candidate("an outcome", own, term=outcome.term, value=outcome.value)


def _results(claim: Claim, situation: Situation) -> Iterator[Candidate]:
    """The claim may have been meant to repeat what a formula before it gave."""
    results = [
        (other, other.term)
        for other in situation.sound
        if other.start < claim.start and other.term and other.term.shown
    ]
    if not claim.fact.is_amount or claim.fact.clause.is_baseline:
        return
    for other, term in results[-_MOST_RESULTS:]:
        for value in in_unit_of(claim, other.fact)[:1]:
            own: Signs = {
                "the last result": other is results[-1][0],
                "result of same unit": other.fact.unit == claim.fact.unit,
                "result of another period": periods_clash(claim.fact.label, other.topic.words),
                "result of same name": claim.topic.coverage(other.fact.label),
            }
            if not claim.allows(value):
                yield Candidate("a result", own, term=term, value=value)


def _moments(moments: Sequence[Term]) -> Iterator[Candidate]:
    for term in moments:
        own: Signs = {"cost of the moment": term.cost / 10, "the plainest moment": term is moments[0]}
        own["its length is in the sentence"] = term.parts[1].is_beside
        yield Candidate("a moment", own, term=term)


def _figures(claim: Claim, support: Ruling | None, evidence: Evidence, situation: Situation) -> Iterator[Candidate]:
    facts = [fact for fact in (*evidence.named_rows(claim), *evidence.facts) if _is_comparable(claim, fact)]
    if len(facts) > _MOST_FACTS:
        facts.sort(key=lambda fact: -claim.topic.fit(fact.label))
    del facts[_MOST_FACTS:]
    outranking = None
    if support and support.contest:
        outranking = support.contest.rival
    if outranking and outranking not in facts:
        facts.append(outranking)
    is_alone = len(set(map(identity, facts))) == 1
    beside = [other.ruling.evidence for other in situation.sound if other.ruling and claim.is_beside(other)]
    for fact in facts:
        value = min(in_unit_of(claim, fact), key=lambda each: ratio(each, claim.fact.value), default=None)
        own = signs.of_figure(claim, fact, situation)
        own["alone of its kind"] = is_alone
        own["figure stated elsewhere"] = identity(fact) in situation.stated
        own["figure stated beside"] = fact in beside
        if support and support.evidence:
            own |= signs.against_match(claim, fact, support)
        yield Candidate("a figure", own, fact=fact, value=value)


def _is_comparable(claim: Claim, fact: Fact) -> bool:
    said = claim.fact
    if not (fact.passage or fact.cell) or fact.form == "name" or (fact.form == "ordinal") != (said.form == "ordinal"):
        return False
    if said.kind in ("date", "time"):
        return fact.kind == said.kind and not _is_same_moment(said, fact)
    if said.kind == "year":
        is_like = fact.kind == "year" or any(day.year for day in fact.days)
    elif not fact.is_amount or not in_unit_of(claim, fact):
        return False
    elif fact.cell and fact.fills_cell:
        is_key = fact.cell.column in fact.cell.table.keys
        is_like = may_be_alike(claim, fact) and (not is_key or said.neighbours[0] in fact.cell.column.label)
    else:
        is_like = bool(fact.unit) == bool(said.unit) or claim.fact.range_partner is not None
    return is_like and matching_value(claim, fact) is None


def _is_same_moment(said: Fact, fact: Fact) -> bool:
    is_same_day = any(ours.covers(theirs) for ours in said.days for theirs in fact.days)
    return is_same_day or not set(said.minutes).isdisjoint(fact.minutes)
