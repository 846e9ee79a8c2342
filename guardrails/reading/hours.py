"""Opening hours: which clock times a text gives for which days of the week."""

from collections.abc import Iterator
from typing import NamedTuple

from guardrails.language import Weekdays, find_weekdays
from guardrails.reading.facts import Fact
from guardrails.reading.passage import Sentence

_LONGEST_RANGE_WORD = 12  # characters between the ends of "9 am until 5 pm"
_LONGEST_LIST_WORD = 8  # characters between the days of "Friday, and Sunday"


class Hours(NamedTuple):
    days: frozenset[int]  # Monday is 0
    times: tuple[Fact, ...]  # when it opens and closes, or just one time


def find_hours(facts: list[Fact]) -> Iterator[Hours]:
    """The clock times among these facts for which days are named."""
    clocks = [fact for fact in facts if fact.kind == "time" and fact.passage]
    for sentence in dict.fromkeys(fact.passage.sentence_of(fact) for fact in clocks if fact.passage):
        ranges, groups = _ranges(sentence), _day_groups(sentence)
        if groups:
            yield from _paired(sentence, groups, ranges)
        elif cell := sentence.passage.cell:
            names = f"{cell.column.name} {cell.table.row_name(cell.row)}".replace("_", " ")
            days = frozenset(day for each in find_weekdays(names, cell.table.language) for day in each.days)
            yield from (Hours(days, times) for times in ranges if days)


def _ranges(sentence: Sentence) -> list[tuple[Fact, ...]]:
    ranges: list[tuple[Fact, ...]] = []
    for fact in (fact for fact in sentence.facts if fact.kind == "time"):
        is_open = bool(ranges) and len(ranges[-1]) == 1
        if is_open and fact.start - ranges[-1][0].end <= _LONGEST_RANGE_WORD:
            ranges[-1] += (fact,)
        else:
            ranges.append((fact,))
    return ranges


def _day_groups(sentence: Sentence) -> list[Weekdays]:
    """Lists of days joined into one, without the days that are excepted or closed."""
    text, groups = sentence.passage.text, list[Weekdays]()
    for found in find_weekdays(text[sentence.start : sentence.end], sentence.passage.language):
        days = Weekdays(sentence.start + found.start, sentence.start + found.end, found.days)
        gap = text[groups[-1].end : days.start] if groups else ""
        is_listed = len(gap) <= _LONGEST_LIST_WORD and not any(map(str.isdigit, gap))
        if groups and is_listed and not sentence.cues_between(groups[-1].end, days.start) & {"exception", "closed"}:
            groups[-1] = Weekdays(groups[-1].start, days.end, groups[-1].days | days.days)
        else:
            groups.append(days)
    open_groups, done = list[Weekdays](), sentence.start
    for group in groups:
        before = sentence.mentions(done, group.start)[-2:]
        after = [each for each in sentence.mentions(group.end, sentence.end)[:1] if each.start - group.end < 6]
        if any(mention.cues & {"exception", "closed"} for mention in before) or any("closed" in m.cues for m in after):
            open_groups = [each._replace(days=each.days - group.days) for each in open_groups]
        else:
            open_groups.append(group)
        done = after[0].end if after and "closed" in after[0].cues else group.end
    return open_groups


def _paired(sentence: Sentence, groups: list[Weekdays], ranges: list[tuple[Fact, ...]]) -> Iterator[Hours]:
    """Times take the days of their own clause. Days that are named again with other times are exceptions."""
    breaks = [each.start for each in sentence.mentions(sentence.start, sentence.end) if "conjunction" in each.cues]
    pairs: list[tuple[Weekdays, tuple[Fact, ...]]] = []
    for times in ranges:

        def distance(group: Weekdays, times: tuple[Fact, ...] = times) -> tuple[int, bool, int]:
            start, end = sorted(
                (group.end, times[0].start) if group.end <= times[0].start else (times[-1].end, group.start)
            )
            is_taken = any(group is taken for taken, _ in pairs)
            return sum(start <= each < end for each in breaks) + is_taken, is_taken, len(group.days) * (end > start)

        pairs.append((min(groups, key=distance), times))
    if len(groups) == len(ranges):
        pairs = list(zip(groups, ranges, strict=True))
    for group, times in pairs:
        exceptions = [other.days for other in groups if other.days < group.days]
        yield Hours(group.days.difference(*exceptions), times)
