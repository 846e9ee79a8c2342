"""Stage two: look a claim up. Its value must be in the evidence, and must be the value of the thing that it names."""

from collections.abc import Iterator

from guardrails.checks.numbers.claims import HEADING, LEAD, OWN, Claim, Ruling, Topic
from guardrails.checks.numbers.comparison import conflict, in_unit_of, matching_value, may_be_alike, slip
from guardrails.checks.numbers.evidence import Evidence
from guardrails.reading.facts import Cell, Fact
from guardrails.reading.passage import is_name
from guardrails.reading.precision import ROUND_DIGITS
from guardrails.reading.tables import Column, Table
from guardrails.reading.words import NO_LABEL, Label, periods, periods_clash

_MOST_MATCHES = 12  # whose place is examined
_MISPLACED = "belongs to something else"
_BESIDE = 300  # characters
_SHORT_NAME = 3  # words
_NAMED = 0.6  # the share of a name's words that must be said


def look_up(claim: Claim, evidence: Evidence, tolerance: float = 0.0) -> Ruling | None:
    """None where no fact has the claim's value."""
    named = _matches(claim, evidence.named_rows(claim), tolerance)
    ruling = _best_of(claim, named)
    if ruling is None or ruling.failed:
        ruling = _best_of(claim, _matches(claim, evidence.near(claim, tolerance), tolerance)) or ruling
    if ruling is None and claim.fact.kind == "year" and evidence.names_year(claim.fact.value):
        return Ruling("exact")
    return ruling


def _matches(claim: Claim, facts: Iterator[Fact], tolerance: float) -> dict[Fact, float]:
    return {fact: value for fact in facts if (value := matching_value(claim, fact, tolerance)) is not None}


def _best_of(claim: Claim, matches: dict[Fact, float]) -> Ruling | None:
    """The first match that nothing speaks against, or else the mildest objection."""
    ranked = list(matches)
    if len(ranked) > 1:
        ranked.sort(key=lambda fact: (-claim.topic.fit(fact.label), not claim.equals(matches[fact])))
    objections = []
    for fact in ranked[:_MOST_MATCHES]:
        objection = _objection(claim, fact, matches[fact])
        match = Ruling("exact" if claim.equals(matches[fact]) else "rounded", fact, value=matches[fact])
        if objection is None:
            return match
        if objection.fault.startswith(_MISPLACED):
            if claim.fact.kind == "percent" and not fact.unit and fact.step >= 1 and not claim.is_bare:
                continue  # it was no percentage after all
            objection.found = match
        objections.append(objection)
    return min(objections, key=lambda ruling: ruling.sure, default=None)


def _objection(claim: Claim, fact: Fact, value: float) -> Ruling | None:
    if fault := conflict(claim, fact):
        return Ruling("contradicted", fact, value=value, fault=fault, sure=True)
    if claim.is_operand or not claim.fact.is_amount or _is_a_key(claim, fact) or claim.fact.bound in ("over", "under"):
        return None
    if fact.cell and fact.fills_cell:
        return _wrong_cell(claim, fact, fact.cell) or _wrong_trend(claim, fact, fact.cell)
    return _wrong_clause(claim, fact)


def _is_a_key(claim: Claim, fact: Fact) -> bool:
    """As the 7002 of "order 7002" is."""
    return is_name(claim.fact) or (fact.cell is not None and "identifier" in fact.cell.column.hints)


def look_for_slip(claim: Claim, evidence: Evidence) -> Ruling | None:
    """A fact with the claim's digits, in another unit or scale."""
    for fact in (*evidence.named_rows(claim), *evidence.facts):
        if fault := slip(claim, fact):
            is_alone = sum(other.dimension == fact.dimension for other in evidence.facts) == 1
            is_same_thing = claim.digits > 2 or is_alone or bool(fact.label & claim.topic.words)
            has_unknown_unit = fact.counts_things and not claim.fact.counts_things
            return Ruling("contradicted", fact, fault=fault, sure=is_same_thing and not has_unknown_unit)
    return None


def is_loose_match(claim: Claim, fact: Fact) -> bool:
    """Whether a short figure may have met this one by chance, since their sentences share hardly a word."""
    if claim.digits > ROUND_DIGITS or claim.is_operand or claim.role != "claim" or not claim.fact.is_amount:
        return False
    if fact.origin.position is None:
        return False
    if fact.language.tag != claim.fact.language.tag or not fact.language.has("claims"):
        return False
    if fact.cell or fact.passage is None:
        return claim.topic.words.isdisjoint(fact.label)
    return not fact.passage.sentence_of(fact).label & claim.sentence.label - claim.own_words


def _misplaced(claim: Claim, found: Fact, rival: Fact, *, sure: bool) -> Ruling:
    fault = f"{_MISPLACED} ({found.place})"
    return Ruling("contradicted", rival, value=in_unit_of(claim, rival)[0], fault=fault, sure=sure)


# In a table


def _wrong_cell(claim: Claim, found: Fact, cell: Cell) -> Ruling | None:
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
    strength = topic.strongest(theirs)
    if strength < LEAD and _has_other_subject(claim, table, _full_label(cell) | theirs):
        return None
    if not table.is_data and not claim.is_bare and row != cell.row and claim.sentence.index:
        before = claim.sentence.passage.sentence(claim.sentence.index - 1)
        if table.row_label(cell.row) <= before.label and not before.amounts:
            return None  # "Macau shrank. Its revenue was ..."
    is_also_named = topic.strongest(_full_label(cell) - _full_label(rival.cell)) >= HEADING
    return _misplaced(claim, found, rival, sure=strength >= HEADING and (claim.is_bare or not is_also_named))


def _full_label(cell: Cell) -> Label:
    return cell.label | cell.table.section_label(cell.row)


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
    return _outranks(topic, *fields)


def _column_outranks(claim: Claim, table: Table, row: int, column: Column, own: Column) -> bool:
    if column is own or claim.topic.words.isdisjoint(column.label):
        return False
    rival = table.amount(row, column)
    if rival is None or not in_unit_of(claim, rival) or not may_be_alike(claim, rival):
        return False
    parts = [[periods(each.label), each.label - periods(each.label)] for each in (column, own)]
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


def _wrong_trend(claim: Claim, found: Fact, cell: Cell) -> Ruling | None:
    """As in "revenue fell to $5M", where the period before has less."""
    clause = claim.fact.clause
    if not clause.direction or "level" not in clause.adjoining or clause.against or len(claim.sentence.amounts) > 1:
        return None
    earlier = cell.table.before_in_time(cell.row, cell.column)
    if earlier and min(earlier.value, found.value) > 0 and (found.value - earlier.value) * clause.direction < 0:
        return Ruling("contradicted", earlier, fault="has the wrong direction")
    return None


# In prose


def _wrong_clause(claim: Claim, found: Fact) -> Ruling | None:
    """Whether a like figure beside this one has the claim's subject, while this one has another."""
    if found.passage is None or found.origin.position is None or claim.fact.clause.is_baseline:
        return None
    topic, ours = claim.topic, _subject(found)
    wanted = topic.at_least(LEAD) - ours
    if not wanted or found.clause.is_baseline:
        return None
    sentence = found.passage.sentence_of(found)
    for rival in found.passage.facts_between(found.start - _BESIDE, found.end + _BESIDE):
        if rival is found or not _is_like(rival, found) or not in_unit_of(claim, rival):
            continue
        if wanted.isdisjoint(found.passage.sentence_of(rival).label):
            continue
        theirs = _subject(rival)
        only_ours, only_theirs = (found.label or ours) - theirs, theirs - ours - sentence.heading
        is_ours_unsaid = bool(only_ours) and only_ours.isdisjoint(claim.sentence.label | topic.at_least(HEADING))
        is_theirs_said = topic.strongest(only_theirs) >= LEAD and topic.coverage(only_theirs) >= _NAMED
        is_theirs_said = is_theirs_said or len(only_theirs & topic.at_least(LEAD)) * 2 >= max(len(only_theirs), 3)
        # In "Gold starts at 2,500 points and Platinum at 6,000", the second figure borrows the words of the first.
        is_elliptic = rival in sentence.facts and rival.start > found.start and len(rival.label) <= _SHORT_NAME
        if is_elliptic and not only_theirs - topic.at_least(LEAD):
            is_ours_unsaid = is_ours_unsaid or topic.coverage(found.clause.before) <= 0.5 < len(found.clause.before)
        if only_theirs and is_ours_unsaid and is_theirs_said and matching_value(claim, rival) is None:
            is_parallel = max(len(only_ours), len(only_theirs)) <= _SHORT_NAME and topic.coverage(only_theirs) == 1
            return _misplaced(claim, found, rival, sure=is_parallel and found.language.tag == claim.fact.language.tag)
    return None


def _subject(fact: Fact) -> Label:
    """In "Plus: 30 GB for £18", the price is about what the sentence's first figure is about."""
    assert fact.passage
    label = fact.label | fact.clause.lead
    if fact.clause.before or fact.cell:
        return label
    earlier = [each for each in fact.passage.sentence_of(fact).amounts if each.start < fact.start]
    named = [each.clause.before for each in earlier if each.clause.before]
    return label.union(*named[-1:])


def _is_like(one: Fact, other: Fact) -> bool:
    return one.kind == other.kind and one.unit == other.unit and not is_name(one)
