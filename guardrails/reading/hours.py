"""Opening hours: which clock times a text gives for which days of the week."""

from collections.abc import Iterator
from typing import NamedTuple

from guardrails.language import Weekdays, find_weekdays
from guardrails.language.claim_words import Cue
from guardrails.reading.facts import Fact
from guardrails.reading.passage import Sentence

_LONGEST_RANGE_WORD = 9  # characters between the ends of "9 am until 5 pm"
_LONGEST_LIST_WORD = 8  # characters between the days of "Friday, and Sunday"
_BESIDE = 18  # characters from the start of "closed" or "except" to its days
_SHORTEST_OPENING = 90  # minutes; "until 1:00-1:30" gives two closing times


class Hours(NamedTuple):
    days: frozenset[int]  # Monday is 0
    times: tuple[Fact, ...]  # when it opens and closes, or just one time


def find_hours(facts: list[Fact]) -> Iterator[Hours]:
    """The clock times among these facts for which days are plainly named."""
    clocks = [fact for fact in facts if fact.kind == "time"]
    for sentence in dict.fromkeys(fact.sentence for fact in clocks if fact.passage):
        ranges, groups = _ranges(sentence), _day_groups(sentence)
        if "loosely" in sentence.cues or not all(map(_is_plain, ranges)):
            continue
        if groups:
            yield from _paired(sentence, groups, ranges)
        elif cell := sentence.passage.cell:
            names = f"{cell.column.name} {cell.table.row_name(cell.row)}".replace("_", " ")
            days = frozenset(day for each in find_weekdays(names, cell.table.language) for day in each.days)
            yield from (Hours(days, times) for times in ranges if days)


def _ranges(sentence: Sentence) -> list[tuple[Fact, ...]]:
    """Times that follow closely on one another."""
    ranges: list[tuple[Fact, ...]] = []
    for fact in (fact for fact in sentence.facts if fact.kind == "time"):
        previous = ranges[-1][-1] if ranges else None
        is_close = previous is not None and fact.start - previous.end <= _LONGEST_RANGE_WORD
        if previous and is_close and not _starts_anew(sentence, ranges[-1], fact):
            ranges[-1] += (fact,)
        else:
            ranges.append((fact,))
    return ranges


def _starts_anew(sentence: Sentence, times: tuple[Fact, ...], fact: Fact) -> bool:
    """As the second shift of "9-12 and 14-18" does."""
    gap = sentence.passage.text[times[-1].end : fact.start]
    is_parted = "conjunction" in sentence.cues_between(times[-1].end, fact.start) and gap.strip() not in ("-", "–")
    return is_parted or bool(find_weekdays(gap, fact.language))


def _is_plain(times: tuple[Fact, ...]) -> bool:
    if len(times) != 2:
        return len(times) == 1
    return not 0 < times[1].minutes[0] - times[0].minutes[0] < _SHORTEST_OPENING


def _day_groups(sentence: Sentence) -> list[Weekdays]:
    """Lists of days, each joined into one."""
    text, groups = sentence.passage.text, list[Weekdays]()
    for found in find_weekdays(text[sentence.start : sentence.end], sentence.passage.language):
        days = Weekdays(sentence.start + found.start, sentence.start + found.end, found.days)
        gap = ";"
        if groups:
            gap = text[groups[-1].end : days.start]
        is_listed = len(gap) <= _LONGEST_LIST_WORD and not any(each.isdigit() or each in ";(" for each in gap)
        if is_listed and not sentence.cues_between(groups[-1].end, days.start) & {"exception", "closed"}:
            groups[-1] = Weekdays(groups[-1].start, days.end, groups[-1].days | days.days)
        else:
            groups.append(days)
    return groups


def _is_marked(sentence: Sentence, group: Weekdays, cue: Cue) -> bool:
    """Whether the cue stands just before the days, or just after them with no other days following it."""
    before = [each for each in sentence.mentions(group.start - _BESIDE, group.start) if "link" not in each.cues]
    if before and cue in before[-1].cues:
        return True
    after = sentence.mentions(group.end, group.end + len(": is "))
    return (
        cue == "closed"
        and any(cue in each.cues for each in after)
        and "(" not in sentence.passage.text[group.end : after[-1].start]
    )


def _paired(sentence: Sentence, groups: list[Weekdays], ranges: list[tuple[Fact, ...]]) -> Iterator[Hours]:
    """In their order. Days that are closed, excepted, or named again with other times, leave the wider group."""
    closed = [group for group in groups if _is_marked(sentence, group, "closed")]
    with_hours = [group for group in groups if group not in closed]
    if len(with_hours) > len(ranges):
        with_hours = [group for group in with_hours if not _is_marked(sentence, group, "exception")]
    if len(with_hours) == 1 and all(len(times) == 2 for times in ranges):
        with_hours *= len(ranges)  # shifts
    if len(with_hours) == len(ranges):
        for group, times in zip(with_hours, ranges, strict=True):
            exceptions = [other.days for other in groups if other.days < group.days]
            yield Hours(group.days.difference(*exceptions), times)
