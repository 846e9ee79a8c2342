"""Whether a figure with the claim's value is that of the thing which the claim names, or its words name another."""

from collections.abc import Iterable, Iterator

from guardrails.checks.numbers.claims import HEADING, LEAD, OWN, Claim, Contest, Ruling, Topic
from guardrails.checks.numbers.comparison import (
    in_unit_of,
    matching_value,
    may_be_alike,
)
from guardrails.checks.numbers.evidence import Evidence
from guardrails.reading.facts import Cell, Fact
from guardrails.reading.passage import is_name
from guardrails.reading.precision import ROUND_DIGITS
from guardrails.reading.tables import Column, Table
from guardrails.reading.words import NO_LABEL, Label, period_kind, periods, periods_clash

_BESIDE = 300  # characters
_LINK = len("** to **")
_DIRECTION_REACH = len("down from **")
_LAST_FISCAL_MONTH = 2  # a year that ends up to this month is often named after the year before
_LONG_TEXT = 1200  # characters; in such a text, figures are mixed up only within a sentence
_TELLING_DIGITS = 4  # a line of accounts goes by many names, and so many digits are no chance
_NAMED = 0.6  # the share of a name's words that must be said


def is_open_to_doubt(claim: Claim, found: Fact) -> bool:
    """Whether the match is worth weighing against other figures. That is slow, and most matches are plainly right."""
    if found.origin.position is None or not (found.passage or found.cell) or not found.language.has("claims"):
        return False
    if not ((claim.role != "no_claim" and _is_unnamed(claim, found)) or _has_rival(claim, found)):
        return False
    if found.cell and found.fills_cell and found.cell.table.height > 1:
        table, row = found.cell.table, found.cell.row
        if not table.is_data and (
            claim.digits >= _TELLING_DIGITS or claim.names_row(table, row) or _was_just_named(claim, found.cell)
        ):
            return False
        return not (_is_next_clause(claim) and _has_other_subject(claim, table, found.cell.label))
    return True


def _has_rival(claim: Claim, found: Fact) -> bool:
    is_loose = _names_another_row(claim, found) or _is_in_unnamed_row(claim, found) or is_loose_match(claim, found)
    if not (is_loose or any(_is_named_too(claim, found, rival) for rival in like_figures(found))):
        return False
    has_words_of_another = claim.fact.clause.is_baseline or claim.is_a_whole  # those of the figure before it
    return claim.role == "claim" and (not has_words_of_another or _is_in_unnamed_row(claim, found))


def _was_just_named(claim: Claim, cell: Cell) -> bool:
    """As the row is in "Macau shrank. Its revenue was ..."."""
    if claim.is_bare or not claim.sentence.index:
        return False
    before = claim.sentence.passage.sentence(claim.sentence.index - 1)
    return cell.table.row_label(cell.row) <= before.label and not before.amounts


def _is_unnamed(claim: Claim, found: Fact) -> bool:
    """Whether the claim's words leave open which figure of a short text, or which cell of a few rows, it gives."""
    if found.cell is None:
        return (
            found.is_amount and is_in_short_text(found) and claim.topic.strongest(found.label - claim.own_words) < LEAD
        )
    table = found.cell.table
    if not (found.fills_cell and table.is_data and table.is_small):
        return False
    if table.height > 1 and not claim.row_fits(table).get(found.cell.row):
        return True
    return len(table.measures) > 1 and claim.topic.strongest(found.cell.column.label) < HEADING


def is_in_short_text(found: Fact) -> bool:
    return found.cell is None and found.passage is not None and len(found.passage.text) < _LONG_TEXT


def _names_another_row(claim: Claim, found: Fact) -> bool:
    if not (found.cell and found.fills_cell):
        return False
    fits = claim.row_fits(found.cell.table)
    return fits.get(found.cell.row, 0) < max(fits.values(), default=0)


def _is_in_unnamed_row(claim: Claim, found: Fact) -> bool:
    """Rows of periods are left out, since "up from $4M" need not name the month before."""
    if not (found.cell and found.fills_cell and found.cell.table.is_data and found.cell.table.height > 1):
        return False
    table, row = found.cell.table, found.cell.row
    return not claim.row_fits(table).get(row) and not periods(table.row_label(row))


def is_loose_match(claim: Claim, found: Fact) -> bool:
    """Whether a short figure may have met this one by chance, since their sentences share no word."""
    if claim.digits > ROUND_DIGITS or not claim.fact.is_amount or found.language.tag != claim.fact.language.tag:
        return False
    if found.cell or found.passage is None:
        return claim.topic.words.isdisjoint(found.label)
    words = found.sentence.label - claim.own_words  # none in "He was 59."
    return bool(words) and words.isdisjoint(claim.sentence.label) and words.isdisjoint(claim.topic.at_least(LEAD))


def better_count(claim: Claim, found: Fact) -> Contest | None:
    """As "25 stores" is for "340 stores", where the 340 of the same sentence counts employees."""
    noun = claim.fact.neighbours[1]
    if found.passage is None or noun in found.clause.after or found.neighbours[1] in claim.sentence.label:
        return None
    counts = (fact for fact in found.sentence.amounts if fact.counts_things and fact.form == found.form)
    rival = next((fact for fact in counts if fact.neighbours[1] == noun and not claim.allows(fact.value)), None)
    if rival:
        return Contest(rival, is_clear=True)
    return None


def like_figures(found: Fact) -> Iterator[Fact]:
    """Those of its kind in the text around it, or in its record."""
    others: Iterable[Fact | None] = ()
    if found.cell and found.fills_cell and found.cell.table.is_data:
        others = (found.cell.table.value(found.cell.row, column) for column in found.cell.table.columns)
    elif found.passage:
        around = found.passage.facts_between(found.start - _BESIDE, found.end + _BESIDE)
        if len(found.passage.text) > _LONG_TEXT:
            around = found.sentence.facts
        others = (other for other in around if not _are_a_range(other, found))
    for other in others:
        if other and other is not found and (other.kind, other.unit) == (found.kind, found.unit) and not is_name(other):
            yield other


def _are_a_range(one: Fact, other: Fact) -> bool:
    return max(one.start - other.end, other.start - one.end) <= len(" to ")


def _is_named_too(claim: Claim, found: Fact, rival: Fact) -> bool:
    """Whether the claim or the question has a word that only the rival has, and names the match no better."""
    ours, theirs = subjects_of(found, rival)
    said, topic = claim.topic.at_least(LEAD) | claim.asked, claim.topic
    if said.isdisjoint(theirs - ours):
        return False
    return topic.strongest(ours - theirs) < LEAD or topic.coverage(ours - theirs) <= topic.coverage(theirs - ours)


def subjects_of(one: Fact, other: Fact) -> tuple[Label, Label]:
    """Figures of two sentences are also told apart by how those open, as in "Pro costs $49 and has 20 seats"."""
    subjects = _subject_of(one), _subject_of(other)
    if one.fills_cell or other.fills_cell or one.passage is None or other.passage is None:
        return subjects
    sentences = one.sentence, other.sentence
    if sentences[0] is sentences[1]:
        return subjects
    openings = [sentence.amounts[0].clause.before if sentence.amounts else NO_LABEL for sentence in sentences]
    return subjects[0] | openings[0], subjects[1] | openings[1]


def _subject_of(fact: Fact) -> Label:
    """In "Plus: 30 GB for £18", the price is about what the sentence's first figure is about."""
    label = fact.label | fact.clause.lead
    if fact.fills_cell or fact.passage is None:
        return label
    sentence = fact.sentence
    if sentence.amounts[-1:] == [fact]:
        label |= fact.passage.label(fact.end, min(sentence.end, fact.end + _BESIDE))
    if fact.clause.before:
        return label
    earlier = [each for each in sentence.amounts if each.start < fact.start]
    named = [each.clause.before for each in earlier if each.clause.before]
    return label.union(*named[-1:])


def misplaced(found: Fact) -> str:
    return f"belongs to something else ({found.place})"


def is_fiscal_year_of(claim: Claim, cell: Cell, evidence: Evidence) -> bool:
    """Whether the claim calls the year that ends in January 2023 by the name of 2022, as retailers do."""
    years = [int(word) for word in cell.column.label if period_kind(word) == "year"]
    if cell.table.is_data or not years or str(years[0] - 1) not in claim.topic.words:
        return False
    ends = (day for fact in evidence.of_kind("date") for day in fact.days)
    return any(day.year == years[0] and day.month <= _LAST_FISCAL_MONTH for day in ends)


def better_cell(claim: Claim, found: Fact, cell: Cell) -> Contest | None:
    """Whether the claim's words name another row, or another column, more clearly than those of this cell."""
    table, topic = cell.table, claim.topic
    rows = [row for row in claim.rows_in(table) if _row_outranks(topic, table, row, cell.row)]
    row = max(rows, key=lambda each: topic.row_fit(table, each), default=cell.row)
    columns = [each for each in table.measures if _column_outranks(claim, table, row, each, cell.column)]
    column = max(columns, key=lambda each: topic.fit(each.label), default=cell.column)
    rival = table.amount(row, column)
    if rival is None or rival is found or not in_unit_of(claim, rival) or matching_value(claim, rival) is not None:
        return None
    assert rival.cell
    theirs = _full_label(rival.cell) - _full_label(cell)
    strength = topic.strongest(theirs or table.row_label(row))
    if (strength < LEAD or (strength < OWN and _is_next_clause(claim))) and _has_other_subject(
        claim, table, _full_label(cell) | theirs
    ):
        return None
    if "part_of" in claim.fact.clause.cues_before:
        return None  # "Fixed assets, including land, were ..."
    if not table.is_data and row != cell.row and _was_just_named(claim, cell):
        return None
    is_also_named = topic.strongest(_full_label(cell) - _full_label(rival.cell)) >= HEADING
    return Contest(rival, is_clear=strength >= HEADING and (claim.is_bare or not is_also_named))


def _full_label(cell: Cell) -> Label:
    return cell.label | cell.table.section_label(cell.row)


def _is_next_clause(claim: Claim) -> bool:
    """Whether a word such as "and" opens its clause, so that the words before that may be about something else."""
    start = claim.fact.clause.start
    opening = claim.sentence.mentions(start, start + 1)
    return any("conjunction" in mention.cues and mention.end - mention.start > len(", ") for mention in opening)


def _has_other_subject(claim: Claim, table: Table, known: Label) -> bool:
    """In "West led, and the runner-up made $2M", the second clause is not about the West."""
    return bool(claim.fact.clause.before - known - table.vocabulary)


def _row_outranks(topic: Topic, table: Table, row: int, own: int) -> bool:
    theirs, ours = table.row_label(row), table.row_label(own)
    if row == own or topic.words.isdisjoint(theirs - table.shared_label):
        return False
    if theirs == ours:
        return _outranks(topic, [table.section_label(row)], [table.section_label(own)])
    fields = [[field - table.shared_label for field in table.fields(each)] for each in (row, own)]
    if topic.strongest(table.section_label(own) - table.section_label(row) - theirs) >= HEADING:
        fields[1].append(table.section_label(own) & topic.words)
    if (section := table.section_label(row)) and not ours <= topic.words:  # its words do not name its total alone
        fields[1] = [field - section or field for field in fields[1]]
    return _outranks(topic, *fields)


def _column_outranks(claim: Claim, table: Table, row: int, column: Column, own: Column) -> bool:
    if column is own or claim.topic.words.isdisjoint(column.label):
        return False
    rival = table.amount(row, column)
    if rival is None or not in_unit_of(claim, rival) or not may_be_alike(claim, rival):
        return False
    shared = NO_LABEL
    if table.is_data:
        shared = column.label & own.label  # as the `gb` of `free_gb` and `total_gb`
    parts = [[periods(each.label), each.label - periods(each.label) - shared or each.label] for each in (column, own)]
    return _outranks(claim.topic, *parts)


def _outranks(topic: Topic, theirs: list[Label], ours: list[Label]) -> bool:
    """Whether the topic names one of their names, and names it more nearly or more fully than ours."""
    all_theirs, all_ours = NO_LABEL.union(*theirs), NO_LABEL.union(*ours)
    named = [name for name in theirs if name not in ours and _is_named(topic, name, all_ours)]
    if not named:
        return False
    for_them = max(topic.strongest(name - all_ours or name) for name in named)
    for_us = topic.strongest(all_ours - all_theirs)
    if for_them != for_us:
        is_part_of_ours = all(name <= all_ours for name in named)
        return for_them > for_us and for_them >= HEADING and not (is_part_of_ours and for_us)
    is_ours_whole = any(name <= topic.words for name in ours if name - all_theirs)
    return for_them == OWN and not is_ours_whole and topic.fit(all_theirs) > topic.fit(all_ours)


def _is_named(topic: Topic, name: Label, other: Label) -> bool:
    if periods(name) and periods_clash(topic.words, other) and not periods_clash(topic.words, name):
        return not topic.words.isdisjoint(periods(name) - other)
    if name <= other:
        return topic.coverage(name) == 1
    return topic.coverage(name) >= _NAMED and not topic.words.isdisjoint(name - other)


def wrong_scope(claim: Claim, found: Fact, cell: Cell) -> Ruling | None:
    """Whether the cell is of another period than the claim, or of one row where the claim is of all."""
    table, said = cell.table, claim.fact.clause
    if not table.is_data or said.is_baseline:
        return None
    is_other_period = periods_clash(claim.fact.label, cell.label)
    is_of_all = "whole" in said.cues_before and "whole" not in cell.cues and table.height > 1
    is_of_all = is_of_all and claim.topic.words.isdisjoint(table.row_label(cell.row)) and not claim.sentence.index
    if is_other_period or (is_of_all and len(said.before - table.vocabulary) <= 1):
        return Ruling("contradicted", fault=misplaced(found))
    return None


def wrong_trend(claim: Claim, found: Fact) -> Ruling | None:
    """As in "revenue fell to $5M", where the figure that it starts from, or that of the period before, is less."""
    if start := _start_against_its_direction(claim):
        return Ruling("contradicted", start, fault="has the wrong direction")
    if "level" not in claim.sentence.cues:
        return None
    clause, amounts = claim.fact.clause, claim.sentence.amounts
    if "level" not in clause.adjoining or clause.against:
        return None
    direction, earlier = clause.direction, None
    starts = [each for each in amounts if each.clause.is_baseline and 0 < claim.fact.start - each.end <= _LINK]
    if starts and starts[0].unit == claim.fact.unit:  # "fell from $4M to $5M"
        direction, earlier, found = starts[0].clause.direction, starts[0], claim.fact
    elif len(amounts) == 1 and found.cell:
        earlier = found.cell.table.before_in_time(found.cell.row, found.cell.column)
    elif len(amounts) == 1 and found.passage:
        before = found.passage.facts_between(found.start - _BESIDE, found.start)[-1:]
        starts = [each for each in before if each.clause.is_baseline and found.start - each.end <= _LINK]
        earlier = next((start for start in starts if start.unit == found.unit), None)
    if earlier and min(earlier.value, found.value) > 0 and (found.value - earlier.value) * direction < 0:
        return Ruling("contradicted", earlier, fault="has the wrong direction")
    return None


def _start_against_its_direction(claim: Claim) -> Fact | None:
    """As the $6M of "$5M, up from $6M" and of "rose to $5M from $6M" is."""
    said, amounts = claim.fact, claim.sentence.amounts
    if len(amounts) != 2 or amounts[0] is not said or not claim.sentence.directions:
        return None
    start = amounts[1]
    if "origin" not in start.clause.adjoining or start.unit != said.unit or min(start.value, said.value) <= 0:
        return None
    direction = _direction_just_before(start)
    if not direction and "level" in said.clause.adjoining:
        direction = said.clause.direction
    if (said.value - start.value) * direction < 0:
        return start
    return None


def _direction_just_before(start: Fact) -> int:
    cues = start.sentence.cues_between(start.start - _DIRECTION_REACH, start.start)
    return ("rise" in cues) - ("fall" in cues)
