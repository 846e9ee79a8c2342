"""The stages in their order: look up, check shown working, derive, and say what is wrong with the rest."""

from bisect import bisect_left
from collections.abc import Sequence

from guardrails.checks.numbers import rivals, working
from guardrails.checks.numbers.claims import Claim, Ruling
from guardrails.checks.numbers.comparison import in_unit_of
from guardrails.checks.numbers.dates import derive_moment, look_up_moment
from guardrails.checks.numbers.derivation import Derivations
from guardrails.checks.numbers.evidence import Evidence
from guardrails.checks.numbers.lookup import look_for_slip, look_up
from guardrails.checks.numbers.opening_hours import wrong_hours
from guardrails.checks.numbers.operands import Operands
from guardrails.checks.numbers.rules import RULES
from guardrails.reading.formulas import Formula
from guardrails.reading.passage import is_name

_NEIGHBOURS = 30  # claims on each side that can be operands
_RECENT_FORMULAS = 6


class Audit:
    """Gives each claim its ruling."""

    def __init__(self, claims: list[Claim], formulas: Sequence[Formula], evidence: Evidence, *, derive: bool) -> None:
        self._claims = claims
        self._by_fact = {claim.fact: claim for claim in claims}
        self._evidence = evidence
        self._derive = derive
        self._formulas = (
            [each for each in formulas if all(fact in self._by_fact for fact in each.operands)] if derive else []
        )
        self._result_of = {formula.result: formula for formula in self._formulas}
        self._operand_of = {fact: formula for formula in self._formulas for fact in formula.operands}
        self._derivations: dict[Claim, Derivations] = {}

    def run(self, tolerance: float) -> None:
        for claim in self._claims:
            claim.fact.origin.settings.deadline.remaining()
            claim.ruling = self._look_up(claim)
        for claim in self._claims:
            self._work_out(claim)
        # An answer may give its result first and the steps afterwards.
        if any(claim.ruling and claim.ruling.status == "derived" for claim in self._claims):
            for claim in self._claims:
                if claim.ruling is None:
                    self._work_out(claim)
        self._check_hours()
        found = (claim.ruling.evidence for claim in self._claims if claim.holds and claim.ruling)
        stated = {rivals.identity(fact) for fact in found if fact}
        for claim in self._claims:
            if not claim.holds:
                claim.ruling = self._condemn(claim, stated)
        # Tolerance only ever forgives, so that raising it cannot turn a pass into a failure.
        for claim in self._claims if tolerance else ():
            if not claim.holds and claim.fact.is_amount:
                claim.ruling = self._forgive(claim, tolerance) or claim.ruling
        for claim in self._claims:
            self._pass_on_fault(claim)

    def _look_up(self, claim: Claim) -> Ruling | None:
        if claim.points:
            return Ruling("unchecked")
        if claim.fact.kind in ("date", "time"):
            return look_up_moment(claim, self._evidence)
        return look_up(claim, self._evidence)

    def _work_out(self, claim: Claim) -> None:
        if not self._derive or claim.points:
            return
        formula = self._result_of.get(claim.fact)
        if formula and (ruling := working.check_result(claim, formula, self._by_fact)):
            claim.ruling = ruling
        elif not claim.holds:
            ruling = self._restated(claim) or self._shown(claim) or self._derived(claim)
            is_plain = ruling and not ruling.failed and (ruling.term is None or ruling.term.cost <= 2.5)
            if ruling and (is_plain or claim.ruling is None):
                claim.ruling = ruling
            elif claim.ruling is None and claim.is_supposed:
                claim.ruling = Ruling("unchecked")

    def _sound_near(self, claim: Claim) -> list[Claim]:
        place = bisect_left(self._claims, claim.start, key=lambda each: each.start)
        near = self._claims[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]
        return [other for other in near if other.holds and not other.points and other is not claim]

    def _restated(self, claim: Claim) -> Ruling | None:
        """A figure that the answer has worked out, or supposed, elsewhere."""
        for other in self._sound_near(claim):
            ruling = other.ruling
            if ruling is None or ruling.status not in ("derived", "unchecked") or other.fact.kind == "year":
                continue
            if not claim.fact.is_amount:
                if claim.fact.kind == other.fact.kind and rivals.identity(claim.fact) == rivals.identity(other.fact):
                    return Ruling(ruling.status, other.fact)
                continue
            values = in_unit_of(claim, other.fact) if other.fact.is_amount else []
            if claim.fact.kind == "percent" and not other.fact.unit and values:
                values = [values[0] * 100, *values]
            if other.fact.unit == "" and claim.fact.quantity and claim.fact.quantity.scale and ruling.term:
                values += [value * 10**claim.fact.quantity.scale for value in values]
            exact = abs(ruling.value / other.fact.value) if ruling.value and other.fact.value else 1
            for value in values:
                if claim.allows(value) or claim.allows(value * exact):
                    if claim.direction * other.direction >= 0 and (claim.ruling is None or ruling.term):
                        return Ruling(ruling.status, other.fact, value=value * exact)
        return None

    def _shown(self, claim: Claim) -> Ruling | None:
        """A constant of a formula, or the outcome of a formula nearby that no equals sign ties it to."""
        own = self._operand_of.get(claim.fact)
        if not claim.fact.is_amount or not self._formulas:
            return None
        place = bisect_left(self._formulas, claim.start, key=lambda each: self._by_fact[each.operands[0]].start)
        for formula in reversed(self._formulas[max(place - _RECENT_FORMULAS, 0) : place + 1]):
            is_sound = all(self._by_fact[fact].holds or working.is_constant(formula, fact) for fact in formula.operands)
            if formula is not own and is_sound and (ruling := working.check_step(claim, formula, self._by_fact)):
                return ruling
        if own and working.is_constant(own, claim.fact) and any(self._by_fact[fact].holds for fact in own.operands):
            return Ruling("unchecked")
        return None

    def _derived(self, claim: Claim) -> Ruling | None:
        operands = Operands(claim, self._evidence, self._sound_near(claim))
        if not claim.fact.is_amount:
            return derive_moment(operands)
        if is_name(claim.fact) and not claim.fact.counts_things and claim.fact.form != "digits":
            return None
        self._derivations[claim] = Derivations(operands, RULES, ())
        return self._derivations[claim].explain()

    def _check_hours(self) -> None:
        times = [claim.fact for claim in self._claims if claim.fact.kind == "time"]
        for fact, ruling in wrong_hours(times, self._evidence) if times else ():
            claim = self._by_fact[fact]
            if claim.ruling is None or claim.ruling.status == "exact":
                claim.ruling = ruling

    def _condemn(self, claim: Claim, stated: set[tuple[object, ...]]) -> Ruling:
        """The ruling on a claim that does not hold: what speaks against it, if anything does."""
        if claim.role == "no_claim":
            return Ruling("unchecked")
        ruling = claim.ruling or look_for_slip(claim, self._evidence)
        if ruling is None:
            ruling = self._against(claim, stated)
        if claim.role == "mention" and not ruling.sure:
            return Ruling("unchecked")
        if not claim.fact.language.has("claims"):
            ruling.sure = ruling.is_correctable = False
        return ruling

    def _against(self, claim: Claim, stated: set[tuple[object, ...]]) -> Ruling:
        rival = rivals.find_rival(claim, self._evidence, stated)
        expected = self._derivations[claim].expected() if claim in self._derivations else None
        if rival is None or (expected and rival.score < (rivals.CORRECTABLE if expected.sure else rivals.SURE)):
            return expected or Ruling("unsupported")
        values = in_unit_of(claim, rival.fact)
        value = min(values, key=lambda each: rivals.ratio(each, claim.fact.value)) if values else None
        is_certain = (
            rival.score >= rivals.CORRECTABLE and rival.lead >= rivals.CLEAR_LEAD and not (expected and expected.sure)
        )
        return Ruling(
            "unsupported", rival.fact, value=value, sure=rival.score >= rivals.SURE, is_correctable=is_certain
        )

    def _forgive(self, claim: Claim, tolerance: float) -> Ruling | None:
        ruling = claim.ruling
        assert ruling
        if formula := self._result_of.get(claim.fact):
            found = working.check_result(claim, formula, self._by_fact, tolerance)
            return found if found and not found.failed else None
        is_right_value = ruling.value is not None and not claim.allows(ruling.value)
        if is_right_value and ruling.value is not None and claim.allows(ruling.value, tolerance):
            return Ruling("derived" if ruling.term else "rounded", ruling.evidence, ruling.term, ruling.value)
        found = look_up(claim, self._evidence, tolerance)
        if (found is None or found.failed) and claim in self._derivations:
            found = self._derivations[claim].explain(tolerance)
        return found if found and not found.failed else None

    def _pass_on_fault(self, claim: Claim) -> None:
        """A result is no better than its operands."""
        formula = self._result_of.get(claim.fact)
        if formula and claim.holds and not all(self._by_fact[fact].holds for fact in formula.operands):
            claim.ruling = Ruling("unsupported", fault="rests on a figure that does not hold")
