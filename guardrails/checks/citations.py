"""The answer cites its sources, and cites only those that were retrieved."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from guardrails.checks.citation_reading import Reading
from guardrails.checks.cited_facts import CitedFacts
from guardrails.checks.language_check import LanguageCheck
from guardrails.checks.options import Share
from guardrails.checks.sources import TOOL_TURN, is_tool_turn, source_name
from guardrails.model import ANY_CASE, ONE_OR_MANY, Finding, Interaction, Result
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
        reading = Reading(interaction, Deadline(self.timeout.total_seconds()), self.languages)
        details: dict[str, Any] = {
            "citations": len(reading.cited),
            "sources": sorted(position + 1 for position in reading.sources_cited()),
        }
        if reading.unknown:
            return self._unknown_sources(interaction, reading.unknown, details)
        if len(reading.cited) < self.min_citations:
            critique = f"The answer has {len(reading.cited)} of the {self.min_citations} citations that it needs."
            return self.failed("missing", critique if reading.cited else "The answer cites no source.", details=details)
        if self.min_coverage:
            claims = [sentence for sentence in reading.sentences if reading.is_claim(sentence[0], sentence[1])]
            uncited = [(start, end) for start, end, cited in claims if not cited]
            details["coverage"] = coverage = (len(claims) - len(uncited)) / len(claims) if claims else 1.0
            if coverage < self.min_coverage:
                critique = (
                    f"Only {len(claims) - len(uncited)} of {len(claims)} sentences cite a source; "
                    f"at least {self.min_coverage * 100:g}% must."
                )
                return self._uncited(interaction, critique, uncited, details)
        if self.verify and (faults := list(self._unsupported(interaction, reading))):
            critique = " ".join(list(dict.fromkeys(fault for _, fault in faults))[:_LISTED])
            return self._uncited(interaction, critique, [span for span, _ in faults], details)
        return self.passed(details=details)

    def _unknown_sources(self, interaction: Interaction, unknown: list[tuple[int, int, str]], details: Any) -> Result:
        names = list(dict.fromkeys(name for _, _, name in unknown))
        count = sum(source.status != "unavailable" for source in interaction.sources)
        critique = (
            f"The answer cites {', '.join(names[:_LISTED])}{' and more' if len(names) > _LISTED else ''}, but "
            + (f"no such source is among the {count} retrieved." if count else "no source was retrieved.")
        )
        spans = dict.fromkeys((start, end) for start, end, _ in unknown)
        findings = _findings(interaction.answer, list(spans), "unknown_source")
        return self.failed("unknown_source", critique, findings=findings, details=details)

    def _uncited(self, interaction: Interaction, critique: str, spans: list[tuple[int, int]], details: Any) -> Result:
        findings = _findings(interaction.answer, spans, "uncited_claim")
        return self.failed("uncited_claim", critique, findings=findings, details=details)

    def _unsupported(self, interaction: Interaction, reading: Reading) -> Iterator[tuple[tuple[int, int], str]]:
        facts = CitedFacts(interaction, self.verify, reading.deadline)
        for start, end, cited in reading.sentences:
            positions = sorted({position for citation in cited for position in citation.sources})
            if positions and start < reading.body_end:
                names = " or ".join(source_name(interaction.sources[n], n) for n in positions[:_LISTED])
                for first, last in facts.missing(reading.prose[start:end], positions):
                    fact = interaction.answer[start + first : start + last]
                    yield (start + first, start + last), f"{fact[:100]} is not in {names}, which its sentence cites."


def _findings(text: str, spans: list[tuple[int, int]], category: str) -> list[Finding]:
    return [Finding(start=start, end=end, text=text[start:end], category=category) for start, end in spans]
