"""Opening hours: a time that the answer gives for a day of the week must be the source's for that day."""

from collections import defaultdict
from collections.abc import Iterator

from guardrails.checks.numbers.claims import Ruling
from guardrails.checks.numbers.evidence import Evidence
from guardrails.reading.facts import Fact
from guardrails.reading.hours import Hours, find_hours
from guardrails.reading.words import period_kind

_FAULT = "is not the time for that day"


def wrong_hours(times: list[Fact], evidence: Evidence) -> Iterator[tuple[Fact, Ruling]]:
    stated = list(find_hours(times))
    if not times:
        return
    known: defaultdict[int, list[Hours]] = defaultdict(list)
    for hours in find_hours(evidence.of_kind("time")):
        if len(hours.times) == 2 and hours.times[0].minutes != hours.times[1].minutes:
            for day in hours.days:
                known[day].append(hours)
    given_at_all = {minute for fact in evidence.of_kind("time") for minute in fact.minutes}
    for time in times:
        if known and given_at_all.isdisjoint(time.minutes) and _names_days(time):
            yield time, Ruling("unsupported", fault="is not among the opening hours", sure=True)
    for hours in stated:
        # Days for which the answer gives other times as well are exceptions to these.
        days = hours.days.difference(*(other.days for other in stated if other.days < hours.days)) & known.keys()
        for place, time in enumerate(hours.times):
            if len(hours.times) == 2:
                ends = [place]
            else:
                ends = [0, 1]
            given = [[each.times[end] for each in known[day] for end in ends] for day in sorted(days)]
            if ruling := _against(
                time,
                given,
                is_plain=len(hours.times) == 2 and not _is_qualified(hours, stated),
                names_days=_names_days(time),
            ):
                yield time, ruling


def _against(time: Fact, given: list[list[Fact]], *, is_plain: bool, names_days: bool) -> Ruling | None:
    """`given` has the sources' times for each of the days. A lone time need only be right for one of them."""
    wrong = [facts[-1] for facts in given if all(set(time.minutes).isdisjoint(fact.minutes) for fact in facts)]
    if not wrong or (not is_plain and len(wrong) < len(given)):
        return None
    is_sure = is_plain and (names_days or len(wrong) * 2 > len(given))
    is_one_time = len(wrong) == len(given) and len({fact.minutes[0] for fact in wrong}) == 1
    return Ruling("contradicted", wrong[0], fault=_FAULT, sure=is_sure, is_correctable=is_one_time and is_sure)


def _names_days(time: Fact) -> bool:
    """Unlike "on weekends", which a writer may take to begin on Friday."""
    assert time.passage
    return any(period_kind(word) == "weekday" for word in time.sentence.label)


def _is_qualified(hours: Hours, stated: list[Hours]) -> bool:
    """Whether the answer gives other times for the same days, as for a happy hour or a second shift."""
    return any(other is not hours and other.days == hours.days for other in stated)
