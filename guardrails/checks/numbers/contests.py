"""A figure that the sources merely happen to hold does not stand against one that the claim's words name."""

from collections.abc import Iterable

from guardrails.checks.numbers.claims import Claim, Contest, Ruling
from guardrails.checks.numbers.comparison import in_unit_of
from guardrails.checks.numbers.rivals import Rival
from guardrails.checks.numbers.signs import FAR, ratio
from guardrails.checks.numbers.subjects import is_in_short_text, is_loose_match, like_figures, misplaced
from guardrails.checks.numbers.translation import may_be_named_unread, share_a_sentence
from guardrails.reading.facts import Fact

# The probabilities that a rival was meant, from which the match is overturned and that finding is sure.
OVERTURNS = 0.6
OVERTURNS_IN_PROSE = 0.7
OVERTURNS_CLEARLY = 0.3  # where the claim's words plainly name another figure
SURE_IN_A_TABLE, SURE_IN_PROSE = 0.85, 0.98
CORRECTABLE = 0.95  # that this very rival was


def overturn(claim: Claim, match: Ruling, rival: Rival, sound: Iterable[Claim]) -> Ruling | None:
    """The ruling that takes the place of a contested match, or None where the match stands."""
    found, contest = match.evidence, match.contest
    assert found
    assert contest
    is_loose = not found.fills_cell and is_loose_match(claim, found)
    better = rival.candidate.fact
    if rival.is_refuted < _enough_to_overturn(claim, found, contest):
        return None
    if contest.is_clear:
        better = contest.rival
    elif not (found.fills_cell or is_loose or _may_be_mixed_up(found, better)):
        return None
    if any(other.evidence is better and other.is_beside(claim) for other in sound):
        return None  # in "won 11 of 50 deals", 50 is not mistaken for the deals won
    is_unread = may_be_named_unread(claim, found, contest.rival or better)
    if is_unread and share_a_sentence(found, contest.rival or better):
        return None

    ruling = rival.ruling(claim)
    ruling.is_correctable = rival.is_meant >= CORRECTABLE
    if better and contest.is_clear:
        ruling.is_correctable = ruling.is_correctable and rival.candidate.fact is better
        ruling.evidence, ruling.term, ruling.value = better, None, in_unit_of(claim, better)[0]
    if ruling.evidence and (contest.is_clear or not is_loose):
        ruling.status, ruling.fault = "contradicted", misplaced(found)
    is_asked_for = contest.is_clear and claim.is_bare  # the question names one cell
    enough = SURE_IN_PROSE
    if found.fills_cell or contest.is_clear:
        enough = SURE_IN_A_TABLE
    # After "not", the words that name a figure may be those of the other one.
    is_negated = not found.fills_cell and "negation" in claim.sentence.cues_between(
        claim.sentence.start, claim.fact.start
    )
    ruling.sure = (is_asked_for or rival.is_refuted >= enough) and not (is_unread or is_negated)
    return ruling


def _enough_to_overturn(claim: Claim, found: Fact, contest: Contest) -> float:
    if contest.is_clear and (claim.is_bare or _names_other_row(claim, found, contest.rival)):
        return 0.0
    if contest.is_clear:
        return OVERTURNS_CLEARLY
    if found.cell and found.cell.table.is_data:
        return OVERTURNS
    return OVERTURNS_IN_PROSE


def _names_other_row(claim: Claim, found: Fact, rival: Fact | None) -> bool:
    if not (found.cell and rival and rival.cell) or rival.cell.row == found.cell.row:
        return False
    return claim.names_row(rival.cell.table, rival.cell.row)


def _may_be_mixed_up(found: Fact, other: Fact | None) -> bool:
    if other is None or (other.is_amount and ratio(found.value, other.value) > FAR):
        return False
    return is_in_short_text(found) or other in list(like_figures(found))
