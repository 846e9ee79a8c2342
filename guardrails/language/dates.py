"""Finding dates and days of the week. A year on its own is a quantity, not a date."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime
from decimal import Decimal

from guardrails.language.calendar_words import Calendar
from guardrails.language.language import Language
from guardrails.language.letters import DIGIT
from guardrails.language.phrases import token_at
from guardrails.language.values import LAST_DAY, YEARS, DateMention, Day, Quantity, Weekdays
from guardrails.language.vocabulary import Vocabulary

_NUMERIC = re.compile(
    rf"{DIGIT}(?<![A-Za-z\d_/.-]\d)\d{{0,3}}([-/.])\d\d?(?:\1\d{{1,4}}|(?<=\d{{4}}-\d\d))(?![\d/]|[.,]\d)"
)
_DAY_AND_MONTH = re.compile(r"[0-3](?<![\w.,]\d)\d?\.[01]?\d\.(?![\d.])")
_TWO_PARTS = re.compile(r"(?<![\w/.,-])([0-3]?\d)/(\d\d|(?:19|20)\d\d)(?![\w/%]|[.,]\d)")
_SHORT_YEAR = re.compile(r"[-/](\d\d)(?![\w:]|[-/.,]\d)| ['’](\d\d)(?!\w)")
_YEAR_BEFORE = re.compile(r"(?<!\d)(\d{4})(?:\.? |-)$")
_HAS_DIGIT = re.compile(DIGIT)
_LONGEST_CELL = 40  # characters
_REACH = 12  # characters from a month's name to its digits
_YEAR_REACH = len("2024. ")
_FIRST_DAY_REACH = 24  # characters back to the first end of a range of days
_WRITTEN_DAYS = range(1, 40)  # the 32nd is kept, since it is wrong
_LEAP_YEAR = 2000  # it stands in for a year that is not written, so that 29 February exists
_LAST_SHORT_YEAR = 69  # 69 is 2069, and 70 is 1970
_EPOCH_SECONDS = range(10**8, 2**32)  # from 1973 to 2106


def is_month(word: str, language: Language) -> bool:
    return word.rstrip(".").lower() in language.built(Calendar).months


def find_dates(text: str, language: Language) -> list[DateMention]:
    calendar = language.built(Calendar)
    found = [*_named_dates(text, language, calendar), *_numeric_dates(text, language)]
    if calendar.month_marks:
        found += _marked_dates(text, calendar)
    return sorted(found)


def date_in_number(number: int | float | Decimal) -> Day | None:
    """The day that a column of dates means by 20240405, or by the seconds or milliseconds since 1970."""
    if not 0 < number < 10**13 or number != int(number):
        return None
    number = int(number)
    if len(str(number)) == len("YYYYMMDD"):
        day = Day(number // 10000, number // 100 % 100, number % 100)
        if not _exists(day):
            return None
        return day
    seconds = number
    if seconds not in _EPOCH_SECONDS:
        seconds //= 1000
    if seconds not in _EPOCH_SECONDS:
        return None
    moment = datetime.fromtimestamp(seconds, UTC)
    return Day(moment.year, moment.month, moment.day)


def _named_dates(text: str, language: Language, calendar: Calendar) -> Iterator[DateMention]:
    done = 0
    for start, end, month in calendar.month_names.find(text):
        if not _HAS_DIGIT.search(text, max(start - _REACH, 0), end + _REACH):
            continue
        if text[end - 1].isdigit() and text[end : end + 1].isdigit():
            continue
        mention = _date_around(text, DateMention(start, end, (Day(None, month, None),)), done, language)
        year, _, day = mention.readings[0]
        is_date = year or (day and text[start:end] not in calendar.words.also_words)
        if is_date and (day is None or day in _WRITTEN_DAYS):
            if mention.start < start:
                mentions = [*_first_of_range(text, mention, done, calendar), mention]
            else:
                mentions = _with_last_of_range(text, mention, language)
            done = mentions[-1].end
            yield from mentions


def _date_around(text: str, name: DateMention, done: int, language: Language) -> DateMention:
    """A month's name with the day and the year that stand around it, no further back than `done`."""
    calendar, (start, end, _) = language.built(Calendar), name
    before = calendar.day_before.search(text, max(start - _REACH, done), start)
    after = calendar.day_after.match(text, end)
    if after and _is_amount(text, after.end(), language):
        after = None
    year_after = calendar.year_after.match(text, end)
    day = year = None
    if before and (short := _SHORT_YEAR.match(text, end)) and (short[2] or text[start - 1] == text[end]):
        day, start, year, end = int(before[1]), before.start(), _full_year(int(short[1] or short[2])), short.end()
    elif after and not (before and (year_after or language.date_order == "dmy")):
        day, end = int(after[1]), after.end()
        year_after = calendar.year_after.match(text, end)
    elif before:
        day, start = int(before[1]), before.start()
    if year_after and not year and int(year_after[1]) in YEARS:
        year, end = int(year_after[1]), year_after.end()
    elif language.date_order == "ymd" and (first := _YEAR_BEFORE.search(text, max(start - _YEAR_REACH, 0), start)):
        year, start = int(first[1]), first.start()
    return DateMention(start, end, (Day(year, name.readings[0].month, day),))


def _first_of_range(text: str, last: DateMention, done: int, calendar: Calendar) -> list[DateMention]:
    """The 3 of `3-5 May`."""
    day = last.readings[0]
    first = calendar.first_day.search(text, max(last.start - _FIRST_DAY_REACH, done), last.start)
    if first and day.day and 0 < int(first[2]) < day.day:
        return [DateMention(*first.span(1), (day._replace(day=int(first[2])),))]
    return []


def _with_last_of_range(text: str, first: DateMention, language: Language) -> list[DateMention]:
    """Both days of `May 3-5, 2021`."""
    calendar, day = language.built(Calendar), first.readings[0]
    last = calendar.last_day.match(text, first.end)
    if not last or day.year or not day.day or not day.day < int(last[2]) <= LAST_DAY:
        return [first]
    if is_month(token_at(text, last.end() + 1), language):
        return [first]
    end = last.end()
    if (year := calendar.year_after.match(text, end)) and int(year[1]) in YEARS:
        day, end = day._replace(year=int(year[1])), year.end()
    return [first._replace(readings=(day,)), DateMention(last.start(1), end, (day._replace(day=int(last[2])),))]


def _is_amount(text: str, end: int, language: Language) -> bool:
    """Whether the digits after a month's name are no day: `in May 12 million were sold`."""
    if text[end : end + 1] != " ":
        return False
    words, token = language.built(Vocabulary), token_at(text, end + 1)
    is_time = token in ("am", "pm") or text[end + 1 : end + 4].lower() in ("a.m", "p.m")
    if is_time or words.scales.at(text, end + 1, token):
        return True
    found = words.units.at(text, end + 1, token)
    if not found:
        return False
    _, (unit, _) = found
    return unit == "%"


def _marked_dates(text: str, calendar: Calendar) -> Iterator[DateMention]:
    for match in calendar.marked.finditer(text):
        year, month, day, last = map(calendar.number, match.group("year", "month", "day", "last_day"))
        if match["era"]:
            year = calendar.eras[match["era"]] + (calendar.number(match["of_era"]) or 0)
        if not (month and month <= 12 and (year or day)):
            continue
        if last:  # 3月15日〜17日
            yield DateMention(match.start(), match.end("day") + 1, (Day(year, month, day),))
            yield DateMention(*match.span("last"), (Day(year, month, last),))
        else:
            yield DateMention(*match.span(), (Day(year, month, day),))


def find_years(text: str, language: Language) -> Iterator[Quantity]:
    """Those that are not written as four digits: 令和6年, 20世纪70年代."""
    calendar = language.built(Calendar)
    if not calendar.month_marks:
        return
    for match in calendar.marked_year.finditer(text):
        if match["era"]:
            years = [calendar.eras[match["era"]] + int(match["of_era"])]
        elif match["century"]:
            years = [(int(match["century"]) - 1) * 100 + int(match["decade"])]
        else:
            years = [1900 + int(match["decade"]), 2000 + int(match["decade"])]
        first, *others = map(Decimal, years)
        yield Quantity(*match.span(), *match.span(), first, Decimal(1), "year", other_values=tuple(others))


def _numeric_dates(text: str, language: Language) -> Iterator[DateMention]:
    is_day_first = language.date_order == "dmy"
    # English has both orders, and a date that stands nearly alone, as in a cell, may come from an English program.
    is_order_settled = is_day_first and language.tag != "en" and len(text) > _LONGEST_CELL
    for match in _NUMERIC.finditer(text):
        readings = _numeric_readings(match[0], match[1], is_day_first, is_order_settled)
        if real := tuple(dict.fromkeys(filter(_exists, readings))):
            yield DateMention(*match.span(), real)
    if "/" in text:
        yield from _short_dates(text, language)
    if language.built(Vocabulary).words.ordinal_stop:  # 27.01.
        for match in _DAY_AND_MONTH.finditer(text):
            day, month = map(int, match[0].split(".")[:2])
            if _exists(Day(_LEAP_YEAR, month, day)):
                yield DateMention(*match.span(), (Day(None, month, day),))


def _numeric_readings(written: str, separator: str, is_day_first: bool, is_order_settled: bool) -> list[Day]:
    """The days that `2024-03`, `2024-03-04` or `03/04/24` can mean, whether or not they exist."""
    parts = written.split(separator)
    widths = [len(part) for part in parts]
    if len(parts) == 2:
        year, month = map(int, parts)
        could_be_two_years = month == year % 100 + 1  # 2011-12
        if separator == "-" and widths == [4, 2] and not could_be_two_years:
            return [Day(year, month, None)]
        return []
    first, second, third = map(int, parts)
    if widths[0] == 4:
        return [Day(first, second, third)]
    allows_short_year = separator == "/" or (is_day_first and len(written) == len("03.04.24"))
    ends_in_year = widths[-1] == 4 or (widths[-1] == 2 and allows_short_year)
    if not ends_in_year:
        return []
    year = _full_year(third)
    month_first, day_first = Day(year, first, second), Day(year, second, first)
    if not is_day_first:
        return [month_first, day_first]
    if is_order_settled and _exists(day_first):
        return [day_first]
    return [day_first, month_first]


def _short_dates(text: str, language: Language) -> Iterator[DateMention]:
    """10/2026, and outside English 15/10, where it cannot be a score such as 09/10."""
    for match in _TWO_PARTS.finditer(text):
        first, second = int(match[1]), int(match[2])
        is_no_score = first > second or match[2].startswith("0")
        is_day_and_month = language.tag != "en" and len(match[0]) == len("15/10") and is_no_score
        if len(match[2]) == 4:
            day = Day(second, first, None)
        elif is_day_and_month and language.date_order == "dmy":
            day = Day(None, second, first)
        elif is_day_and_month or (language.date_order == "ymd" and second > 12):
            day = Day(None, first, second)
        else:
            continue
        if _exists(day._replace(year=day.year or _LEAP_YEAR)):
            yield DateMention(*match.span(), (day,))


def _full_year(year: int) -> int:
    if year > 99:
        return year
    if year <= _LAST_SHORT_YEAR:
        return 2000 + year
    return 1900 + year


def _exists(day: Day) -> bool:
    year, month, day_of_month = day
    if day_of_month is None:
        day_of_month = 1
    try:
        return date(year or 0, month, day_of_month).year in YEARS
    except ValueError:
        return False


def find_weekdays(text: str, language: Language) -> list[Weekdays]:
    calendar = language.built(Calendar)
    found: list[Weekdays] = []
    for start, end, days in calendar.day_names.find(text):
        if found and len(days) == len(found[-1].days) == 1 and calendar.until.fullmatch(text, found[-1].end, start):
            first, last = min(found[-1].days), min(days)
            days = frozenset((first + offset) % 7 for offset in range((last - first) % 7 + 1))
            start = found.pop().start
        found.append(Weekdays(start, end, days))
    return found
