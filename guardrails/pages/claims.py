"""What the `numbers` check made of each figure, as its result's `details.claims` tells it."""

from collections.abc import Iterable
from contextlib import suppress

from pydantic import BaseModel, NonNegativeInt, ValidationError

from guardrails.model import Result

FAILED_STATUSES = ("unsupported", "contradicted")


class TextLocation(BaseModel):
    start: NonNegativeInt
    end: NonNegativeInt
    source_index: int | None = None


class CellLocation(BaseModel):
    row: NonNegativeInt
    column: str
    source_index: int | None = None


class EvidencePlace(BaseModel):
    """A place in the evidence. Claims that version 1.0 stored name their source, but have no location."""

    source: str | None = None
    location: TextLocation | CellLocation | None = None


class ShownClaim(EvidencePlace):
    start: int
    end: int
    text: str
    status: str
    sure: bool = True
    place: str | None = None
    evidence: str | None = None
    formula: str | None = None
    operands: list[EvidencePlace] | None = None

    @property
    def failed(self) -> bool:
        return self.status in FAILED_STATUSES

    @property
    def checked(self) -> bool:
        return self.status != "unchecked"

    @property
    def predates_locations(self) -> bool:
        return "location" not in self.model_fields_set

    @property
    def tone(self) -> str:
        """The class that colours it. A figure that was not checked is not shown as passed."""
        if self.failed and self.sure:
            return "fail"
        if self.failed:
            return "warn"
        if not self.checked:
            return "quiet"
        return "pass"

    @property
    def note(self) -> str:
        return " · ".join(filter(None, [self.status, self.formula or self.evidence, self.place]))

    @property
    def references(self) -> list[EvidencePlace]:
        return [self, *(self.operands or [])]

    @property
    def source_names(self) -> list[str]:
        return list(dict.fromkeys(reference.source for reference in self.references if reference.source))


def claims_in(text: str, results: Iterable[Result]) -> list[ShownClaim]:
    """The claims about this text, in its order. Where two checks differ about a figure, the failure is kept."""
    claims = {}
    for result in sorted(results, key=lambda result: result.outcome == "fail"):
        listed = result.details.get("claims")
        if not isinstance(listed, list):
            continue
        for fields in listed:
            with suppress(ValidationError):  # a user's own check may mean something else by the word
                claim = ShownClaim.model_validate(fields)
                if text[claim.start : claim.end] == claim.text:
                    claims[claim.start, claim.end] = claim
    return [claims[span] for span in sorted(claims)]
