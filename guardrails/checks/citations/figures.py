"""Whether a statement's numbers follow from the sources that it cites."""

from bisect import bisect_left
from collections.abc import Iterator

from guardrails.checks.citations.coverage import Statement
from guardrails.checks.numbers.check import audited_answer, audited_claims, evidence_of
from guardrails.checks.numbers.claims import Claim
from guardrails.checks.numbers.evidence import Evidence
from guardrails.reading import Reading


def miscited_figures(reading: Reading, statements: list[Statement]) -> Iterator[tuple[Statement, Claim]]:
    """The figures that no source supports, and those that only a source which is not cited does.

    A figure that is worked out from others needs no source of its own.
    """
    claims = reading.shared(audited_answer)
    evidence: dict[tuple[int, ...], Evidence] = {}  # by the sources that are cited
    starts = [claim.start for claim in claims]
    for statement in statements:
        own = claims[bisect_left(starts, statement.start) : bisect_left(starts, statement.end)]
        cited = tuple(statement.sources)
        found_elsewhere = {claim.start for claim in own if _source_of(claim) not in (None, *cited)}
        yield from ((statement, claim) for claim in own if not claim.holds)
        if found_elsewhere:
            if cited not in evidence:
                evidence[cited] = evidence_of(reading, [reading.sources[position] for position in cited])
            again = audited_claims(reading, evidence[cited], (statement.start, statement.end))
            yield from ((statement, claim) for claim in again if claim.start in found_elsewhere and not claim.holds)


def _source_of(claim: Claim) -> int | None:
    """The place of the source in which it was found as it stands."""
    ruling = claim.ruling
    if ruling is None or ruling.status not in ("exact", "rounded") or ruling.evidence is None:
        return None
    return ruling.evidence.origin.position
