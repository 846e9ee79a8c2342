"""The stages in their order: look up, check shown working, derive, and say what is wrong with the rest."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from guardrails.checks.numbers import rivals, working
from guardrails.checks.numbers.claims import Claim, Ruling
from guardrails.checks.numbers.comparison import OTHER_RATE, in_unit_of
from guardrails.checks.numbers.dates import derive_moment, expected_moments, look_up_moment
from guardrails.checks.numbers.derivation import FAR_FETCHED, OBVIOUS, PLAIN, Derivations
from guardrails.checks.numbers.evidence import Evidence
from guardrails.checks.numbers.lookup import is_loose_match, look_for_slip, look_up
from guardrails.checks.numbers.opening_hours import wrong_hours
from guardrails.checks.numbers.operands import Operands
from guardrails.checks.numbers.rivals import Rival, Situation
from guardrails.checks.numbers.rules import RULES, Rule
from guardrails.checks.numbers.terms import Term
from guardrails.reading.facts import Fact
from guardrails.reading.formulas import Formula
from guardrails.reading.passage import is_name
from guardrails.reading.precision import ROUND_DIGITS

_NEIGHBOURS = 30  # claims on each side that can be operands
_RECENT_FORMULAS = 6
_MOST_ROUNDS = 3
_BEYOND_DOUBT = 500.0  # a derivation with these odds is not weighed against the claim's rivals
_OUTWEIGHS_MATCH = 10.0  # times the odds of a loose match, for a rival to overturn it


class Audit:
    """Gives each claim its ruling."""

    def __init__(
        self, claims: list[Claim], formulas: Sequence[Formula], evidence: Evidence, rules: Sequence[Rule] = RULES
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
        self._tried: dict[Claim, tuple[float, int]] = {}  # up to what cost, and with how many sound neighbours

    def run(self, tolerance: float) -> None:
        for claim in self._claims:
            claim.fact.origin.settings.deadline.remaining()
            claim.ruling = self._look_up(claim)
        self._withdraw_objections()
        self._overturn_loose_matches()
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
        return [other for other in self._near(claim) if other.holds]

    def _situation(self, claim: Claim) -> Situation:
        stated, unconfirmed, results = set(), [], []
        for other in self._near(claim):
            if other.ruling is None or other.ruling.failed:
                unconfirmed.append(other)
                continue
            if other.ruling.term and other.ruling.term.shown and other.start < claim.start:
                results.append(other)
            stated.add(rivals.identity(other.ruling.evidence or other.fact))
            if other.ruling.value is not None:
                stated.add(rivals.size_identity(other.ruling.value))
        return Situation(stated, unconfirmed, results[-_RECENT_FORMULAS:])

    # Looking up

    def _look_up(self, claim: Claim) -> Ruling | None:
        if claim.points:
            return Ruling("unchecked")
        if claim.fact.kind in ("date", "time"):
            return look_up_moment(claim, self._evidence)
        return look_up(claim, self._evidence)

    def _withdraw_objections(self) -> None:
        """In "won 11 of 50 deals", 50 is not mistaken for the deals won, since the sentence gives those as well."""
        for claim in self._open_claims():
            ruling = claim.ruling
            if ruling is None or ruling.found is None:
                continue
            near = [other for other in self._sound_near(claim) if other.role == "claim"]
            in_sentence = [other.ruling.evidence for other in near if other.ruling and other.is_beside(claim)]
            if ruling.evidence in in_sentence and ruling.found.evidence not in in_sentence:
                claim.ruling = ruling.found

    def _overturn_loose_matches(self) -> None:
        """A figure that the sources merely happen to hold does not stand against one that the claim's words name."""
        for claim in self._claims:
            ruling = claim.ruling
            if not (ruling and claim.holds and ruling.evidence and is_loose_match(claim, ruling.evidence)):
                continue
            rival = self._rival(claim, None)
            own_odds = rivals.as_candidate(claim, ruling.evidence).odds
            if rival.probability >= rivals.SURE and rival.candidate.odds > _OUTWEIGHS_MATCH * own_odds:
                claim.ruling = Ruling("unsupported", rival.candidate.fact, value=rival.candidate.value, found=ruling)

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
        is_objected_to = claim.ruling is not None and claim.ruling.term is None
        if claim.ruling and is_objected_to and claim.ruling.sure:
            most_cost = OBVIOUS
        elif (is_objected_to and claim.digits > ROUND_DIGITS) or claim.role != "claim":
            most_cost = PLAIN
        if self._tried.get(claim) == (most_cost, len(sound)):
            return
        self._tried[claim] = most_cost, len(sound)
        ruling = _restated(claim, sound) or self._shown(claim) or self._derived(claim, sound, most_cost)
        if ruling and not (ruling.failed and is_objected_to):
            claim.ruling = ruling
        elif claim.ruling is None and claim.is_supposed:
            claim.ruling = Ruling("unchecked")

    def _shown(self, claim: Claim) -> Ruling | None:
        """A constant of a formula, or the outcome of a formula nearby that no equals sign ties it to."""
        if not claim.fact.is_amount or not self._formulas:
            return None
        own = self._operand_of.get(claim.fact)
        place = bisect_left(self._formulas, claim.start, key=lambda each: self._by_fact[each.operands[0]].start)
        for formula in reversed(self._formulas[max(place - _RECENT_FORMULAS, 0) : place + 1]):
            is_sound = all(self._by_fact[fact].holds or working.is_constant(formula, fact) for fact in formula.operands)
            if formula is not own and is_sound:
                ruling = working.check_step(claim, formula, self._by_fact)
                if ruling := ruling or working.check_other_period(claim, formula, self._by_fact):
                    return ruling
        if own and working.is_constant(own, claim.fact) and any(self._by_fact[fact].holds for fact in own.operands):
            return Ruling("unchecked")
        return None

    def _derived(self, claim: Claim, sound: list[Claim], most_cost: float) -> Ruling | None:
        operands = Operands(claim, self._evidence, sound)
        if not claim.fact.is_amount:
            return derive_moment(operands)
        if is_name(claim.fact) and not claim.fact.counts_things:
            return None
        self._derivations[claim] = derivations = Derivations(operands, self._rules, most_cost)
        ruling = derivations.explain()
        if ruling and not ruling.failed and derivations.sound_odds < _BEYOND_DOUBT and claim.role == "claim":
            is_chance = self._rival(claim, derivations).is_wrong >= rivals.OVERTURNS
            return None if is_chance else ruling
        return ruling

    def _blame_operands(self) -> None:
        """A formula that does not give its result may have the wrong operand, and the right result."""
        for formula in self._formulas:
            result = self._by_fact.get(formula.result) if formula.result else None
            if result is None or result.holds:
                continue
            if found := working.find_wrong_operand(result, formula, self._by_fact):
                claim, cell = found
                claim.ruling = Ruling("contradicted", cell, fault="is not the figure that gives the result", sure=True)
            for claim in map(self._by_fact.__getitem__, formula.operands):
                term = claim.ruling.term if claim.ruling else None
                if term and not term.shown and term.cost > OBVIOUS:
                    claim.ruling = None

    def _check_hours(self) -> None:
        times = [claim.fact for claim in self._claims if claim.fact.kind == "time"]
        for fact, ruling in wrong_hours(times, self._evidence):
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
        if claim.role == "no_claim":
            return Ruling("unchecked")
        ruling = claim.ruling or look_for_slip(claim, self._evidence)
        if ruling is None or not ruling.sure:
            rival = self._rival(claim, self._derivations.get(claim))
            if ruling is None or (rival.is_refuted >= rivals.SURE and not ruling.found):
                ruling = _unsupported(rival)
            elif rival.is_refuted >= rivals.SURE and ruling.status == "contradicted":
                ruling.sure = True
        if not _is_understood(claim, ruling.evidence):
            ruling.sure = ruling.is_correctable = False
        if claim.is_calendar_fact and ruling.status == "unsupported" and not (ruling.evidence or ruling.term):
            return Ruling("unchecked")
        if claim.role == "mention" and not ruling.sure:
            return Ruling("unchecked")
        return ruling

    def _rival(self, claim: Claim, derivations: Derivations | None) -> Rival:
        return rivals.find_rival(self._candidates(claim, derivations))

    def _candidates(self, claim: Claim, derivations: Derivations | None) -> list[rivals.Candidate]:
        moments: list[Term] = []
        if self._rules and not claim.fact.is_amount:
            moments = expected_moments(Operands(claim, self._evidence, self._sound_near(claim)))
        return rivals.candidates(claim, self._evidence, derivations, self._situation(claim), moments)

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
        return found if found and not found.failed else None

    def _within(self, claim: Claim, tolerance: float) -> Ruling | None:
        """Any figure or plain derivation that only the tolerance reaches. A wider one reaches all of these too."""
        found = look_up(claim, self._evidence, tolerance)
        if found and not found.failed and found.value is not None and not claim.allows(found.value):
            return found
        if claim in self._derivations:
            return self._derivations[claim].within(tolerance)
        return None

    def _pass_on_faults(self) -> None:
        """A result is no better than its operands."""
        for claim in self._claims:
            formula = self._result_of.get(claim.fact)
            if formula and claim.holds and not all(self._by_fact[fact].holds for fact in formula.operands):
                claim.ruling = Ruling("unsupported", fault="rests on a figure that does not hold")


def _is_understood(claim: Claim, evidence: Fact | None) -> bool:
    """Whether packs tell what the words mean, and the words or the units of two languages were seen to meet."""
    said = claim.fact
    if not said.language.has("claims"):
        return False
    if evidence is None or evidence.passage is None or evidence.cell or evidence.language.tag == said.language.tag:
        return True
    has_same_unit = bool(said.unit) and said.dimension == evidence.dimension
    return evidence.language.has("claims") and (has_same_unit or not claim.topic.words.isdisjoint(evidence.label))


def _restated(claim: Claim, sound: list[Claim]) -> Ruling | None:
    """A figure that the answer has worked out, or supposed, elsewhere."""
    for other in sound:
        ruling = other.ruling
        if ruling is None or other.fact.kind == "year":
            continue
        if claim.is_operand and other.fact.quantity and claim.equals(float(other.fact.quantity.written)):
            return Ruling(ruling.status, other.fact)  # a formula may leave out the "million"
        if ruling.status not in ("derived", "unchecked"):
            continue
        if not claim.fact.is_amount:
            if claim.fact.kind == other.fact.kind and rivals.identity(claim.fact) == rivals.identity(other.fact):
                return Ruling(ruling.status, other.fact)
        elif claim.direction * other.direction >= 0 and (claim.ruling is None or ruling.term):
            for value in _restatements(claim, other, ruling):
                if claim.allows(value):
                    return Ruling(ruling.status, other.fact, value=value)
    return None


def _restatements(claim: Claim, other: Claim, ruling: Ruling) -> Iterator[float]:
    """The other figure in the claim's unit: as it is written and as it was computed, as a percentage, or scaled."""
    values = in_unit_of(claim, other.fact) if other.fact.is_amount else []
    if not other.fact.unit and claim.fact.kind == "percent":
        values += [value * 100 for value in values]
    if not other.fact.unit and claim.fact.quantity and ruling.term:
        values += [value * 10**claim.fact.quantity.scale for value in values]
    for value in values:
        yield value
        if ruling.value and other.fact.value:
            yield value * abs(ruling.value / other.fact.value)


def _unsupported(rival: Rival) -> Ruling:
    if rival.probability < rivals.LIKELY and rival.is_refuted < rivals.SURE:
        return Ruling("unsupported")
    best = rival.candidate
    return Ruling(
        "unsupported",
        best.fact,
        best.term,
        best.value,
        sure=rival.is_refuted >= rivals.SURE,
        is_correctable=rival.probability >= rivals.CORRECTABLE,
    )
