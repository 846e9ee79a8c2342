"""The stages in their order: look up, check shown working, derive, and say what is wrong with the rest."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from guardrails.checks.numbers import rivals, working
from guardrails.checks.numbers.claims import Claim, Ruling
from guardrails.checks.numbers.comparison import OTHER_RATE, in_unit_of
from guardrails.checks.numbers.contests import overturn
from guardrails.checks.numbers.dates import derive_moment, expected_moments, look_up_moment
from guardrails.checks.numbers.derivation import FAR_FETCHED, OBVIOUS, PLAIN, TELLING_ODDS, Derivations, Outcome
from guardrails.checks.numbers.evidence import Evidence
from guardrails.checks.numbers.lookup import look_for_slip, look_up, look_up_within
from guardrails.checks.numbers.opening_hours import wrong_hours
from guardrails.checks.numbers.operands import Operands, pattern_of
from guardrails.checks.numbers.rivals import Candidate, Rival
from guardrails.checks.numbers.rules import Rule
from guardrails.checks.numbers.signs import Situation, identity, size_identity
from guardrails.checks.numbers.terms import Term
from guardrails.checks.numbers.translation import is_understood
from guardrails.lazy import lazy
from guardrails.reading.formulas import Formula
from guardrails.reading.passage import is_name
from guardrails.reading.precision import ROUND_DIGITS

# The probabilities from which a claim's rivals decide. `Rival` says what each is the probability of.
OVERTURNS_DERIVATION = 0.5  # is_wrong
OVERTURNS_BARE_VALUE = 0.35  # the same where the question says what to compute
OVERTURNS_COMMENTARY = 0.6  # the same on accounts, where answers give many ratios without their working
OVERTURNS_PLAIN_WORKING = 0.9  # accounts have lines enough to give even that by chance
FAILS_A_MENTION, FAILS_A_SUPPOSITION = 0.45, 0.7  # is_refuted

_NEIGHBOURS = 30  # claims on each side that can be operands
_RECENT_FORMULAS = 6
_MOST_ROUNDS = 3
_LONG_TEXT = 1200  # characters
_SHORT_TABLE = 5  # rows; a longer printed table is taken for accounts
_PLAIN_RECKONING = 1.5  # a date or a time that costs no more is not weighed either
_BEYOND_DOUBT = 15.0  # a derivation with these odds is not weighed against the claim's rivals


class Audit:
    """Gives each claim its ruling."""

    def __init__(
        self, claims: list[Claim], formulas: Sequence[Formula], evidence: Evidence, rules: Sequence[Rule]
    ) -> None:
        """With no `rules`, no figure follows by arithmetic, shown or not."""
        self._claims = claims
        self._by_fact = {claim.fact: claim for claim in claims}
        self._evidence = evidence
        self._rules = rules
        self._formulas = [each for each in formulas if rules and all(map(self._by_fact.get, each.operands))]
        self._result_of = {formula.result: formula for formula in self._formulas}
        self._operand_of = {fact: formula for formula in self._formulas for fact in formula.operands}
        self._derivations: dict[Claim, Derivations] = {}
        self._overturned: set[Claim] = set()
        self._tried: dict[Claim, tuple[float, int]] = {}  # up to what cost, and with how many sound neighbours

    def run(self, tolerance: float) -> None:
        for claim in self._claims:
            claim.fact.origin.settings.deadline.remaining()
            claim.ruling = self._look_up(claim)
        self._settle_contests()
        if self._rules:
            self._work_out(PLAIN)
            self._work_out(FAR_FETCHED)
            self._blame_operands()
        self._check_hours()
        self._condemn()
        # Tolerance comes last and only forgives, so that raising it cannot turn a pass into a failure.
        if tolerance:
            for claim in self._open_claims():
                claim.ruling = self._forgive(claim, tolerance) or claim.ruling
        self._pass_on_faults()

    def _open_claims(self) -> list[Claim]:
        return [claim for claim in self._claims if not claim.holds]

    def _near(self, claim: Claim) -> list[Claim]:
        place = bisect_left(self._claims, claim.start, key=lambda each: each.start)
        near = self._claims[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]
        return [other for other in near if other is not claim and not other.points]

    def _sound_near(self, claim: Claim) -> list[Claim]:
        return [other for other in self._near(claim) if other.holds and self._has_sound_operands(other)]

    def _has_sound_operands(self, claim: Claim) -> bool:
        """Until then a result must back nothing, or it would explain the very operand that was made up."""
        formula = self._result_of.get(claim.fact)
        return formula is None or all(self._by_fact[fact].holds for fact in formula.operands)

    # Weighing

    def _weigh(self, claim: Claim, support: Ruling | None = None) -> Rival:
        return rivals.find_rival(self.candidates(claim, support))

    def candidates(self, claim: Claim, support: Ruling | None) -> list[Candidate]:
        """The weights are fitted on what this returns."""
        situation = self._situation(claim)
        moments: list[Term] = []
        if self._rules and not claim.fact.is_amount and not (support and support.evidence):
            moments = expected_moments(Operands(claim, self._evidence, situation.sound))
        return rivals.candidates(claim, support, self._evidence, situation, self._derivations.get(claim), moments)

    def _situation(self, claim: Claim) -> Situation:
        sound, unconfirmed, stated = [], [], set()
        for other in self._near(claim):
            ruling = other.ruling
            if ruling is None or ruling.failed:
                unconfirmed.append(other)
            elif not (ruling.contest and ruling.contest.rival):
                sound.append(other)
                stated.add(identity(ruling.evidence or other.fact))
                if ruling.value is not None:
                    stated.add(size_identity(ruling.value))
        return Situation(sound, unconfirmed, stated, self._is_on_accounts, self._is_on_long_text, {})

    @lazy
    def _is_on_accounts(self) -> bool:
        return any(not table.is_data and table.height > _SHORT_TABLE for table in self._evidence.tables)

    @lazy
    def _is_on_long_text(self) -> bool:
        length = sum(len(document.prose.text) for document in self._evidence.sources)
        return length > _LONG_TEXT and not self._is_on_accounts

    # Looking up

    def _look_up(self, claim: Claim) -> Ruling | None:
        if claim.points:
            return Ruling("unchecked")
        if claim.fact.kind in ("date", "time"):
            return look_up_moment(claim, self._evidence)
        return look_up(claim, self._evidence)

    def _settle_contests(self) -> None:
        """All are weighed before any is settled, so that two figures which were swapped both fail."""
        rulings = {}
        for claim in self._claims:
            match = claim.ruling
            if match and match.contest:
                rulings[claim] = overturn(claim, match, self._weigh(claim, match), self._situation(claim).sound)
        for claim, ruling in rulings.items():
            assert claim.ruling
            claim.ruling.contest = None
            if ruling:
                claim.ruling = ruling
                self._overturned.add(claim)

    # Working out

    def _work_out(self, most_cost: float) -> None:
        """In rounds, since an answer may give its result first and the steps afterwards."""
        for _ in range(_MOST_ROUNDS):
            still_open = len(self._open_claims())
            for claim in self._claims:
                formula = self._result_of.get(claim.fact)
                if formula and (ruling := working.check_result(claim, formula, self._by_fact)):
                    claim.ruling = ruling
                elif not claim.holds:
                    self._try_arithmetic(claim, most_cost)
            if len(self._open_claims()) in (0, still_open):
                return

    def _try_arithmetic(self, claim: Claim, most_cost: float) -> None:
        sound = self._sound_near(claim)
        if claim.ruling is None and claim.fact.kind == "measure":
            slip = look_for_slip(claim, self._evidence)  # "55 kg" for 55 lb, which some arithmetic would explain
            if slip and slip.sure and claim.digits > 1:
                claim.ruling = slip
        is_objected_to = claim.ruling is not None and (claim.ruling.term is None or claim in self._overturned)
        is_chance_match = claim in self._overturned and claim.digits <= ROUND_DIGITS and not claim.is_bare
        if claim.ruling and is_objected_to and claim.ruling.sure and not is_chance_match:
            most_cost = OBVIOUS
        elif (is_objected_to and claim.digits > ROUND_DIGITS) or claim.role != "claim":
            most_cost = PLAIN
        if self._is_on_long_text and not (claim.is_asked_with_figures or claim.is_bare):
            most_cost = min(most_cost, PLAIN)  # an article has figures enough to explain anything
        if self._tried.get(claim) == (most_cost, len(sound)):
            return
        self._tried[claim] = most_cost, len(sound)
        ruling = _restated(claim, sound) or self._shown(claim) or self._derived(claim, sound, most_cost)
        if ruling and not (ruling.failed and is_objected_to):
            claim.ruling = ruling
        elif claim.ruling is None and claim.is_supposed and not self._is_misquoted(claim):
            claim.ruling = Ruling("unchecked")

    def _is_misquoted(self, claim: Claim) -> bool:
        """What follows "if" may be an example, or a condition that the sources set."""
        return claim.role != "no_claim" and self._weigh(claim).is_refuted >= FAILS_A_SUPPOSITION

    def _shown(self, claim: Claim) -> Ruling | None:
        """A constant of a formula, or the outcome of a formula nearby that no equals sign ties it to."""
        if not claim.fact.is_amount or not self._formulas:
            return None
        own = self._operand_of.get(claim.fact)
        place = bisect_left(self._formulas, claim.start, key=lambda each: self._by_fact[each.operands[0]].start)
        for formula in reversed(self._formulas[max(place - _RECENT_FORMULAS, 0) : place + 1]):
            is_usable = formula is not own and self._is_sound(formula)
            if is_usable and (ruling := working.check_step(claim, formula, self._by_fact)):
                return ruling
        is_rewriting = own and own.restates and self._is_sound(own.restates)
        if own and is_rewriting and (ruling := working.check_rewriting(claim, own, self._by_fact)):
            return ruling
        if own and working.is_constant(own, claim.fact) and any(self._by_fact[fact].holds for fact in own.operands):
            return Ruling("unchecked")
        return None

    def _is_sound(self, formula: Formula) -> bool:
        operands = [self._by_fact.get(fact) for fact in formula.operands]
        return all(claim and (claim.holds or working.is_constant(formula, claim.fact)) for claim in operands)

    def _derived(self, claim: Claim, sound: list[Claim], most_cost: float) -> Ruling | None:
        operands = Operands(claim, self._evidence, sound)
        if not claim.fact.is_amount:
            ruling = derive_moment(operands)
            term = ruling.term if ruling else None
            is_beyond_doubt = term is not None and (term.cost <= _PLAIN_RECKONING or term.parts[1].is_beside)
        elif is_name(claim.fact) and not claim.fact.counts_things:
            return None
        else:
            self._derivations[claim] = derivations = Derivations(operands, self._rules, most_cost)
            ruling = derivations.explain()
            is_beyond_doubt = self._is_beyond_doubt(claim, derivations)
        if ruling is None or ruling.failed or claim.role != "claim":
            return ruling
        if is_beyond_doubt and not self._is_on_accounts:
            return ruling
        enough = OVERTURNS_DERIVATION
        if is_beyond_doubt:
            enough = OVERTURNS_PLAIN_WORKING
        elif claim.is_bare:
            enough = OVERTURNS_BARE_VALUE
        elif self._is_on_accounts:
            enough = OVERTURNS_COMMENTARY
        rival = self._weigh(claim, ruling)
        if rival.is_wrong < enough or self._is_worked_out_from(claim, rival):
            return ruling
        return None

    def _is_worked_out_from(self, claim: Claim, rival: Rival) -> bool:
        """A reduced price has the words of the full one, which then says nothing against it."""
        derivations = self._derivations.get(claim)
        hit = derivations and derivations.best_hit
        if not (derivations and hit and claim.equals(hit.value) and derivations.sound_odds >= TELLING_ODDS):
            return False
        return rival.candidate.fact in hit.term.operands and any(leaf.unit == "%" for leaf in hit.term.leaves)

    def _is_beyond_doubt(self, claim: Claim, derivations: Derivations) -> bool:
        hit = derivations.best_hit
        if hit is None:
            return False
        return derivations.sound_odds >= _BEYOND_DOUBT or derivations.has_obvious_hit or self._recurs(claim, hit)

    def _recurs(self, claim: Claim, hit: Outcome) -> bool:
        """Whether the same working on another row gives a figure in line with the claim. Chance seldom does both."""
        rows = _rows_of(hit.term)
        if not rows or claim.digits == 1:
            return False
        in_line = (other for other in self._near(claim) if claim.is_in_line(other) and other in self._derivations)
        hits = filter(None, (self._derivations[other].best_hit for other in in_line))
        alike = (theirs.term for theirs in hits if pattern_of(theirs.term) == pattern_of(hit.term))
        return any(rows.isdisjoint(_rows_of(term)) for term in alike)

    def _blame_operands(self) -> None:
        """A formula that does not give its result may have the wrong operand, and the right result."""
        for formula in self._formulas:
            if formula.result:
                result = self._by_fact.get(formula.result)
            else:
                result = None
            if result is None or result.holds:
                continue
            if found := working.find_wrong_operand(result, formula, self._by_fact):
                claim, cell = found
                claim.ruling = Ruling("contradicted", cell, fault="is not the figure that gives the result", sure=True)
            for claim in map(self._by_fact.__getitem__, formula.operands):
                term = claim.term
                if term and not term.shown and term.cost > OBVIOUS:
                    claim.ruling = None

    def _check_hours(self) -> None:
        times = [claim.fact for claim in self._claims if claim.fact.kind == "time"]
        for fact, ruling in dict(wrong_hours(times, self._evidence)).items():
            claim = self._by_fact[fact]
            if claim.ruling is None or claim.ruling.status == "exact":
                claim.ruling = ruling

    # Explaining

    def _condemn(self) -> None:
        rulings = {claim: self._ruling_against(claim) for claim in self._open_claims()}
        for claim, ruling in rulings.items():
            claim.ruling = ruling
            if ruling.fault == OTHER_RATE:
                claim.take_in_rate()

    def _ruling_against(self, claim: Claim) -> Ruling:
        """What speaks against a claim that does not hold, if anything does."""
        claim.fact.origin.settings.deadline.remaining()
        if claim.role == "no_claim" or claim.is_the_year_before:
            return Ruling("unchecked")
        ruling = claim.ruling or look_for_slip(claim, self._evidence)
        is_refuted = ruling is not None and (ruling.sure or claim in self._overturned)
        if ruling is None or not is_refuted:
            if ruling and not (ruling.evidence or ruling.term) and "whole" in claim.cues:
                self._give_total(claim, ruling)
            rival = self._weigh(claim)
            ruling = _with_rival(claim, ruling, rival)
            is_refuted = rival.is_refuted >= FAILS_A_MENTION or _is_counted_otherwise(claim, self._evidence)
        if not is_understood(claim, ruling.evidence):
            is_refuted = ruling.sure = ruling.is_correctable = False
        if (claim.role == "mention" or claim.is_calendar_fact) and not is_refuted:
            return Ruling("unchecked")
        return ruling

    def _give_total(self, claim: Claim, ruling: Ruling) -> None:
        """To a claim that takes one row's figure for that of all."""
        derivations = self._derivations.get(claim)
        if derivations:
            totals = (outcome for outcome in derivations.outcomes if outcome.term.rule == "table total")
            ruling.term, ruling.value = next(totals, (None, None))

    def _forgive(self, claim: Claim, tolerance: float) -> Ruling | None:
        ruling = claim.ruling
        assert ruling
        if not claim.fact.is_amount:
            return None
        if formula := self._result_of.get(claim.fact):
            found = working.check_result(claim, formula, self._by_fact, tolerance)
        elif ruling.value is not None and not claim.allows(ruling.value) and claim.allows(ruling.value, tolerance):
            found = Ruling("derived" if ruling.term else "rounded", ruling.evidence, ruling.term, ruling.value)
        else:
            found = self._within(claim, tolerance)
        if found and not found.failed:
            return found
        return None

    def _within(self, claim: Claim, tolerance: float) -> Ruling | None:
        """Any figure or plain derivation that only the tolerance reaches. A wider one reaches all of these too."""
        if found := look_up_within(claim, self._evidence, tolerance):
            return found
        if claim in self._derivations:
            return self._derivations[claim].within(tolerance)
        return None

    def _pass_on_faults(self) -> None:
        """A result is no better than its operands."""
        for claim in self._claims:
            if claim.holds and not self._has_sound_operands(claim):
                claim.ruling = Ruling("unsupported", fault="rests on a figure that does not hold")


def _rows_of(term: Term) -> set[int]:
    return {fact.cell.row for fact in term.operands if fact.cell and fact.cell.table.is_data}


def _is_counted_otherwise(claim: Claim, evidence: Evidence) -> bool:
    """Whether the claim is a small count in words, of things that the sources count or list."""
    if not (claim.is_small_count_in_words and claim.fact.counts_things):
        return False
    noun = claim.fact.neighbours[1]
    is_listed = any(column.label == {noun} for table in evidence.tables if table.height > 1 for column in table.keys)
    return is_listed or any(fact.counts_things and fact.neighbours[1] == noun for fact in evidence.facts)


def _restated(claim: Claim, sound: list[Claim]) -> Ruling | None:
    """A figure that the answer has worked out, or supposed, elsewhere."""
    for other in sound:
        ruling = other.ruling
        if ruling is None or other.fact.kind == "year" or _are_in_one_table(claim, other):
            continue
        if claim.is_operand and other.fact.quantity and claim.equals(float(other.fact.quantity.written)):
            return Ruling(ruling.status, other.fact)  # a formula may leave out the "million"
        if ruling.status not in ("derived", "unchecked"):
            continue
        if not claim.fact.is_amount:
            if claim.fact.kind == other.fact.kind and identity(claim.fact) == identity(other.fact):
                return Ruling(ruling.status, other.fact)
        elif claim.direction * other.direction >= 0 and (claim.ruling is None or ruling.term):
            for value in _restatements(claim, other, ruling):
                if claim.allows(value):
                    return Ruling(ruling.status, other.fact, value=value)
    return None


def _are_in_one_table(claim: Claim, other: Claim) -> bool:
    ours, theirs = claim.fact.cell, other.fact.cell
    return (
        ours is not None
        and theirs is not None
        and ours.table is theirs.table
        and ours.row != theirs.row
        and not claim.is_operand
    )


def _restatements(claim: Claim, other: Claim, ruling: Ruling) -> Iterator[float]:
    """The other figure in the claim's unit: as it is written and as it was computed, as a percentage, or scaled."""
    values = []
    if other.fact.is_amount:
        values = in_unit_of(claim, other.fact)
    if not other.fact.unit and claim.fact.kind == "percent":
        values += [value * 100 for value in values]
    if not other.fact.unit and claim.fact.quantity and ruling.term:
        values += [value * 10**claim.fact.quantity.scale for value in values]
    for value in values:
        yield value
        if ruling.value and other.fact.value:
            yield value * abs(ruling.value / other.fact.value)


def _with_rival(claim: Claim, doubt: Ruling | None, rival: Rival) -> Ruling:
    """An objection that is not sure by itself keeps its fault, and the rivals may add to it."""
    ruling = rival.ruling(claim)
    if doubt is None:
        return ruling
    if doubt.evidence or doubt.term:
        doubt.sure = ruling.sure
        return doubt
    ruling.status, ruling.fault = doubt.status, doubt.fault
    return ruling
