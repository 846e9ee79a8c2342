"""The `numbers` check: its options and its result."""

from decimal import Context, localcontext
from functools import cached_property
from typing import Annotated, Any, ClassVar

from pydantic import Field

from guardrails.checks.base import treatments
from guardrails.checks.language_check import LanguageCheck
from guardrails.checks.numbers import explanation
from guardrails.checks.numbers.audit import Audit
from guardrails.checks.numbers.claims import Claim, find_claims
from guardrails.checks.numbers.evidence import Evidence
from guardrails.checks.numbers.rules import RULES
from guardrails.checks.options import Share
from guardrails.checks.sources import TOOL_TURN, is_tool_turn
from guardrails.language import Phrases
from guardrails.model import ANY_CASE, ONE_OR_MANY, Finding, Interaction, Result
from guardrails.reading import Reading, read
from guardrails.reading.document import Document
from guardrails.reading.facts import Kind
from guardrails.text.deadline import Deadline

_ARITHMETIC = Context(prec=40)  # the host's own decimal context must not change a verdict


class Numbers(LanguageCheck):
    """Each quantity, date and time in the answer is in the sources or the question, or follows from them."""

    type: ClassVar[str] = "numbers"
    pure: ClassVar[bool] = True
    corrects: ClassVar[bool] = True

    tolerance: Share = 0.0
    """How far a number may be from its source, beyond the rounding that its own digits allow. Dates get none."""
    ignore: Annotated[list[Annotated[Kind, ANY_CASE]], ONE_OR_MANY] = Field(default_factory=list)
    """Kinds of number that are not checked: money, percent, measure, number, year, date or time."""
    ignore_phrases: Annotated[list[Annotated[str, Field(pattern=r"\S")]], ONE_OR_MANY] = Field(default_factory=list)
    """Phrases, such as 24/7, whose numbers claim nothing. They match whole words, in any letter case."""
    derive: bool = True
    """Accept figures that follow by arithmetic, shown or not. With false, only rounding and unit conversion count."""
    locale: str = Field(default="en", pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*(\.[\w-]+)?$")
    """Settles whether 1.234 is about one (en) or over a thousand (de). Without it, each text's language does."""

    def run(self, interaction: Interaction) -> Result:
        if is_tool_turn(interaction):
            return self.skipped(TOOL_TURN)
        with localcontext(_ARITHMETIC):
            return self._result(interaction)

    def _result(self, interaction: Interaction) -> Result:
        if "locale" in self.model_fields_set:
            locale = self.locale
        else:
            locale = None
        reading = read(interaction, Deadline(self.timeout.total_seconds()), self.languages, locale)
        answer = interaction.answer
        claims = [claim for claim in self._audit(reading, answer) if self._is_listed(claim)]
        details: dict[str, Any] = {"claims": [explanation.describe(claim, answer) for claim in claims]}
        failed = [claim for claim in claims if not claim.holds]
        if not failed:
            return self.passed().model_copy(update={"details": details})  # plain JSON already, and slow to validate
        findings = [_finding(claim, answer) for claim in failed]
        if "disclose" in treatments(self):
            details["notice"] = explanation.notice([finding.text for finding in findings], reading.answer.language)
        category = min(finding.category for finding in findings)  # contradicted, if any is
        return self.failed(category, explanation.critique(failed, answer), findings=findings, details=details)

    def _is_listed(self, claim: Claim) -> bool:
        """A digit inside a name, such as Q3 or B2B, is no number."""
        return claim.fact.kind not in self.ignore and claim.fact.form != "name"

    def _audit(self, reading: Reading, answer: str) -> list[Claim]:
        if not reading.answer.facts:
            return []
        if self._audits_by_default:
            return reading.shared(audited_answer)
        claims = find_claims(reading)
        if self.ignore_phrases:
            exempt = self._exempt_phrases.find(answer)
        else:
            exempt = []
        for claim in claims:
            is_exempt = any(claim.start < end and start < claim.end for start, end, _ in exempt)
            claim.is_ignored = is_exempt or claim.fact.kind in self.ignore
        if self.applies_to == "query":
            asked = reading.history
        else:
            asked = [reading.query, *reading.history]
        evidence = Evidence(reading.sources, asked, reading.today)
        Audit(claims, reading.answer.formulas, evidence, RULES if self.derive else ()).run(self.tolerance)
        return claims

    @property
    def _audits_by_default(self) -> bool:
        is_lenient = bool(self.tolerance or self.ignore or self.ignore_phrases)
        return self.derive and not is_lenient and self.applies_to != "query"

    @cached_property
    def _exempt_phrases(self) -> Phrases[None]:
        return Phrases(dict.fromkeys(phrase.strip() for phrase in self.ignore_phrases))


def audited_answer(reading: Reading) -> list[Claim]:
    """Its claims, held against all sources with the default options. Get them with `reading.shared`."""
    return audited_claims(reading, evidence_of(reading, reading.sources))


def evidence_of(reading: Reading, sources: list[Document]) -> Evidence:
    return Evidence(sources, [reading.query, *reading.history], reading.today)


def audited_claims(reading: Reading, evidence: Evidence, span: tuple[int, int] | None = None) -> list[Claim]:
    """The claims of the answer, or of a span of it, held against this evidence with the default options."""
    claims = find_claims(reading, span)
    Audit(claims, reading.answer.formulas, evidence, RULES).run(0.0)
    return claims


def _finding(claim: Claim, answer: str) -> Finding:
    assert claim.ruling
    return Finding(
        start=claim.start,
        end=claim.end,
        text=answer[claim.start : claim.end],
        category=claim.ruling.status,
        sure=claim.ruling.sure,
        correction=explanation.correction(claim),
    )
