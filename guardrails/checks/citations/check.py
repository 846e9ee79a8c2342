"""The `citations` check: its options and its result."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from guardrails.checks.citations.coverage import Statement, claims_among, statements_of
from guardrails.checks.citations.quotations import Quotations
from guardrails.checks.citations.resolution import Resolution
from guardrails.checks.language_check import LanguageCheck
from guardrails.checks.options import Share
from guardrails.checks.sources import TOOL_TURN, is_tool_turn, source_name
from guardrails.model import ANY_CASE, ONE_OR_MANY, Finding, Interaction, Result
from guardrails.reading import read
from guardrails.text.deadline import Deadline

_LISTED = 5  # in a critique


class Citations(LanguageCheck):
    """Fails an answer that cites too little, or cites a source that was not retrieved."""

    type: ClassVar[str] = "citations"
    pure: ClassVar[bool] = True

    min_citations: int = Field(default=1, ge=0)
    """The least number of citations. [1, 2] is two."""
    min_coverage: Share = 0.0
    """The share of sentences that must carry a citation, such as 80%."""
    verify: Annotated[list[Annotated[Literal["numbers", "quotations"], ANY_CASE]], ONE_OR_MANY] = Field(
        default_factory=list
    )
    """What, in a sentence, must be in the source that it cites: numbers, quotations or both."""

    def run(self, interaction: Interaction) -> Result:
        if is_tool_turn(interaction):
            return self.skipped(TOOL_TURN)
        resolution = Resolution(interaction, Deadline(self.timeout.total_seconds()), self.languages)
        details: dict[str, Any] = {
            "citations": len(resolution.cited),
            "sources": sorted(position + 1 for position in resolution.sources_cited()),
        }
        if resolution.unknown:
            return self._unknown_sources(interaction, resolution.unknown, details)
        if len(resolution.cited) < self.min_citations:
            critique = f"The answer has {len(resolution.cited)} of the {self.min_citations} citations that it needs."
            if not resolution.cited:
                critique = "The answer cites no source."
            return self.failed("missing", critique, details=details)
        if self.min_coverage or self.verify:
            return self._check_statements(interaction, resolution, details)
        return self.passed(details=details)

    def _check_statements(self, interaction: Interaction, resolution: Resolution, details: dict[str, Any]) -> Result:
        statements = statements_of(resolution)
        if self.min_coverage:
            claims = list(claims_among(statements, resolution))
            uncited = [(claim.start, claim.end) for claim in claims if not claim.cited]
            coverage = 1.0
            if claims:
                coverage = (len(claims) - len(uncited)) / len(claims)
            details["coverage"] = coverage
            if coverage < self.min_coverage:
                critique = (
                    f"Only {len(claims) - len(uncited)} of {len(claims)} sentences cite a source; "
                    f"at least {self.min_coverage * 100:g}% must."
                )
                findings = _findings(interaction.answer, uncited, "uncited_claim")
                return self.failed("uncited_claim", critique, findings=findings, details=details)
        faults = sorted(self._unsupported(interaction, resolution, statements), key=lambda fault: fault[1].start)
        if not faults:
            return self.passed(details=details)
        reasons = dict.fromkeys(_reason(interaction, statement, finding) for statement, finding in faults)
        findings = [finding for _, finding in faults]
        return self.failed("uncited_claim", " ".join(list(reasons)[:_LISTED]), findings=findings, details=details)

    def _unknown_sources(self, interaction: Interaction, unknown: list[tuple[int, int, str]], details: Any) -> Result:
        names = list(dict.fromkeys(name for _, _, name in unknown))
        count = sum(source.status != "unavailable" for source in interaction.sources)
        listed = ", ".join(names[:_LISTED])
        if len(names) > _LISTED:
            listed += " and more"
        if count:
            critique = f"The answer cites {listed}, but no such source is among the {count} retrieved."
        else:
            critique = f"The answer cites {listed}, but no source was retrieved."
        spans = dict.fromkeys((start, end) for start, end, _ in unknown)
        findings = _findings(interaction.answer, list(spans), "unknown_source")
        return self.failed("unknown_source", critique, findings=findings, details=details)

    def _unsupported(
        self, interaction: Interaction, resolution: Resolution, statements: list[Statement]
    ) -> Iterator[tuple[Statement, Finding]]:
        answer = interaction.answer
        verifiable = [statement for statement in statements if _has_content(interaction, statement.sources)]
        if "quotations" in self.verify:
            quotations = Quotations(interaction, resolution.deadline)
            for statement in verifiable:
                for first, last in quotations.missing(
                    resolution.prose[statement.start : statement.end], statement.sources
                ):
                    [finding] = _findings(answer, [(statement.start + first, statement.start + last)], "uncited_claim")
                    yield statement, finding
        if "numbers" in self.verify and verifiable:
            from guardrails.checks.citations.figures import miscited_figures  # a large import, for one option

            for statement, claim in miscited_figures(
                read(interaction, resolution.deadline, self.languages), verifiable
            ):
                [finding] = _findings(answer, [(claim.start, claim.end)], "uncited_claim")
                yield statement, finding.model_copy(update={"sure": bool(claim.ruling and claim.ruling.sure)})


def _has_content(interaction: Interaction, positions: list[int]) -> bool:
    """Where only a source's name is known, nothing can be said against a statement that cites it."""
    sources = [interaction.sources[position] for position in positions]
    return bool(sources) and all(source.text or source.rows for source in sources)


def _reason(interaction: Interaction, statement: Statement, finding: Finding) -> str:
    names = [source_name(interaction.sources[position], position) for position in statement.sources[:_LISTED]]
    return f"{finding.text[:100]} is not in {' or '.join(names)}, which its sentence cites."


def _findings(text: str, spans: list[tuple[int, int]], category: str) -> list[Finding]:
    return [Finding(start=start, end=end, text=text[start:end], category=category) for start, end in spans]
