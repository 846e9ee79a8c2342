"""The row that an answer is speaking of where a claim names none, as in "West led. It made $2M"."""

from collections.abc import Iterator, Sequence

from guardrails.checks.numbers.claims import OWN, Claim, Topic
from guardrails.reading.passage import Sentence
from guardrails.reading.tables import Table
from guardrails.reading.words import Label

_SENTENCES_IN_MIND = 5


def row_in_mind(claim: Claim, table: Table, sound: Sequence[Claim]) -> int | None:
    """The last one that the answer named or quoted, or else the one that the user named."""
    if claim.fact.cell or table.height < 2 or not table.is_small:
        return None
    return next((row for row in _rows_so_far(claim, table, sound) if row is not None), None)


def _rows_so_far(claim: Claim, table: Table, sound: Sequence[Claim]) -> Iterator[int | None]:
    """The latest first."""
    passage, last = claim.sentence.passage, claim.sentence.index
    for sentence in reversed(passage.sentences[max(last - _SENTENCES_IN_MIND, 0) : last + 1]):
        words = passage.label(sentence.start, min(sentence.end, claim.fact.clause.end))
        yield _row_named_by(words - claim.own_digits, table)
        yield _row_quoted_in(sentence, table, sound)
    for words in claim.said_before:
        yield _row_named_by(words, table)


def _row_named_by(words: Label, table: Table) -> int | None:
    topic = Topic([(OWN, words)])
    fits = [topic.row_fit(table, row) for row in range(table.height)]
    best = max(fits)
    if fits.count(best) > 1:
        return None
    return fits.index(best)


def _row_quoted_in(sentence: Sentence, table: Table, sound: Sequence[Claim]) -> int | None:
    quoted = (other.evidence for other in sound if other.sentence is sentence)
    rows = {fact.cell.row for fact in quoted if fact and fact.cell and fact.cell.table is table}
    if len(rows) != 1:
        return None
    return rows.pop()
