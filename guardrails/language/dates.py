"""Dates, clock times and days of the week. A year on its own is a quantity, not a date."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cached_property
from typing import Literal

from guardrails.language.language import Language, language_of
from guardrails.language.letters import DIGIT, is_unspaced, lowered
from guardrails.language.pack import Section, Words
from guardrails.language.phrases import Phrases, any_of, by_phrase, token_at
from guardrails.language.values import YEARS, ClockMention, DateMention, Day, Weekdays
from guardrails.language.vocabulary import Vocabulary


class CalendarWords(Section):
    months: dict[int, Words] = {}
    also_words: Words = ()
    """Month names that, in small letters and without a year, are more often another word: *may*."""
    date_links: Words = ()
    """3rd *of* March."""
    day_endings: Words = ()
    marks: dict[Literal["year", "month", "day"], Words] = {}
    """They follow the digits of each part: 2024*年*3*月*15*日*."""
    weekdays: dict[int, Words] = {}
    """Monday is 0."""
    day_groups: dict[Literal["weekdays", "weekend", "all"], Words] = {}
    until: Words = ()
    """Between two weekdays or two clock times."""
    time_links: Words = ()
    """Other words between two clock times that share a mark: 9 *or* 10 am."""
    am: Words = ()
    pm: Words = ()
    am_before: Words = ()
    pm_before: Words = ()
    hour_marks: Words = ()
    """9 *o'clock*."""
    doubtful_hour_marks: Words = ()
    """They also name a length of time, so they need minutes, a second time or one of `at`: 9 *h* 30."""
    not_hour_marks: Words = ()
    at: Words = ()
    minute_marks: Words = ()
    half_past: Words = ()
    """They follow the hour's mark."""
    named_hours: dict[int, Words] = {}


_DAY_GROUPS = {"weekdays": frozenset(range(5)), "weekend": frozenset([5, 6]), "all": frozenset(range(7))}
_YEAR = r"(\d{4})(?![\dA-Za-z_]|[.,]\d{3})"
_NUMERIC = re.compile(
    rf"{DIGIT}(?<![A-Za-z\d_/.-]\d)\d{{0,3}}([-/.])\d\d?(?:\1\d{{1,4}}|(?<=\d{{4}}-\d\d))(?![\d/]|[.,]\d)"
)
_DAY_AND_MONTH = re.compile(r"[0-3](?<![\w.,]\d)\d?\.[01]?\d\.(?![\d.])")
_SHORT_YEAR = re.compile(r"[-/](\d\d)(?![\w:]|[-/.,]\d)| ['’](\d\d)(?!\w)")
_YEAR_BEFORE = re.compile(r"(?<!\d)(\d{4})(?:\.? |-)$")
_NO_AMOUNT = r"(?![\dA-Za-z_%]|[.:]\d|,\d{3}(?!\d))"
_HAS_DIGIT = re.compile(DIGIT)
_DAY_MINUTES = 24 * 60
_LAST_SHORT_YEAR = 69  # 69 is 2069, and 70 is 1970
_EPOCH_SECONDS = range(10**8, 2**32)  # from 1973 to 2106


class Calendar:
    """Get it with `language.built(Calendar)`."""

    def __init__(self, language: Language) -> None:
        layers = language.layers("calendar", CalendarWords)
        self.words = own = language.section("calendar", CalendarWords)
        self.own_months: dict[str, int] = {}
        self.weekdays: dict[str, int] = {}
        marks: dict[str, list[str]] = {"year": [], "month": [], "day": []}
        for layer in layers:
            self.own_months |= {lowered(name): month for name, month in by_phrase(layer.months).items()}
            self.weekdays |= {lowered(name): day for name, day in by_phrase(layer.weekdays).items()}
            for part, words in layer.marks.items():
                marks[part] += words
        self.months = by_phrase(language_of("en").section("calendar", CalendarWords).months) | self.own_months
        self.month_names = Phrases(self.months)
        link = any_of(word for layer in layers for word in layer.date_links)
        day = rf"(\d\d?)(?:{any_of(own.day_endings)})?"
        self.day_before = re.compile(rf"(?<![A-Za-z\d_.,:$]){day}(?: {link} |\.? |[-/])$")
        self.day_after = re.compile(rf"\.?\s{{0,2}}(?:{link} )?{day}{_NO_AMOUNT}")
        self.year_after = re.compile(rf"(?:\.?[,،]?\s{{0,3}}(?:{link} )?|[-/]){_YEAR}")
        year, month, day_mark = (any_of(marks[part]) for part in ("year", "month", "day"))
        self.month_marks = marks["month"]
        self.marked = re.compile(rf"(?<!\d)(?:(\d{{4}}) ?{year} ?)?(\d\d?) ?{month}(?: ?(\d\d?) ?{day_mark})?")

    @cached_property
    def day_names(self) -> Phrases[frozenset[int]]:
        groups = {name: _DAY_GROUPS[group] for name, group in by_phrase(self.words.day_groups).items()}
        return Phrases({name: frozenset([day]) for name, day in self.weekdays.items()} | groups)

    @cached_property
    def until(self) -> re.Pattern[str]:
        return re.compile(rf"\.?\s?(?:[-–—~〜～]|{any_of(self.words.until)})\s?")

    @cached_property
    def named_hours(self) -> Phrases[int]:
        return Phrases.grouped(self.words.named_hours)

    @cached_property
    def clock(self) -> re.Pattern[str]:
        words, gap = self.words, r"[ \xa0\u202f]?"
        halves = words if words.pm else language_of("en").section("calendar", CalendarWords)
        half_of_day = rf"{gap}(?:(?P<am>{any_of(halves.am)})|(?P<pm>{any_of(halves.pm)}))"
        mark = rf"(?!{any_of(words.not_hour_marks)})(?:{any_of(words.hour_marks)}"
        mark += rf"|(?P<doubtful>{any_of(words.doubtful_hour_marks)}))"
        minutes = rf"(?P<half>{any_of(words.half_past)})|{gap}(?P<late>\d\d)(?![\d%]|[.,:]\d)"
        minutes += rf"(?:{gap}{any_of(words.minute_marks)})?"
        return re.compile(
            rf"(?P<hour>{DIGIT}(?<![\d.,:$]\d)\d?)(?=[:.：]\d|{gap}[^\W\d_])"
            rf"(?:(?P<colon>[:：])(?P<minutes>\d\d?)(?::(?P<seconds>\d\d)(?:\.\d+)?)?(?![\d%]|\.\d)|\.(?P<dotted>\d\d))?"
            rf"(?P<mark>{gap}{mark}(?:{minutes})?)?(?P<half_of_day>{half_of_day})?"
            r"(?(colon)|(?(mark)|(?(half_of_day)|(?!))))"
        )

    @cached_property
    def before_clock(self) -> re.Pattern[str]:
        words = self.words
        return re.compile(
            rf"(?:(?P<am>{any_of(words.am_before)})|(?P<pm>{any_of(words.pm_before)})"
            rf"|(?<![^\W\d_])(?P<at>{any_of(words.at)})) ?$"
        )

    @cached_property
    def first_of_two(self) -> re.Pattern[str]:
        link = any_of([*self.words.until, *self.words.time_links])
        return re.compile(rf"(?<![\w.,:$])(\d\d?)(?:\.(\d\d))? ?(?:[-–]|{link}) ?$")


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
        return day if _exists(day) else None
    seconds = number if number in _EPOCH_SECONDS else number // 1000
    if seconds not in _EPOCH_SECONDS:
        return None
    moment = datetime.fromtimestamp(seconds, UTC)
    return Day(moment.year, moment.month, moment.day)


def _named_dates(text: str, language: Language, calendar: Calendar) -> Iterator[DateMention]:
    done = 0
    for start, end, month in calendar.month_names.find(text):
        name = text[start:end]
        if not _HAS_DIGIT.search(text, max(start - 12, 0), end + 12):
            continue
        if name[-1].isdigit() and text[end : end + 1].isdigit():
            continue
        before = calendar.day_before.search(text, max(start - 12, done), start)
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
        elif language.date_order == "ymd" and (first := _YEAR_BEFORE.search(text, max(start - 6, 0), start)):
            year, start = int(first[1]), first.start()
        is_date = year or (day and name not in calendar.words.also_words)
        if is_date and (day is None or 0 < day < 40):  # the 32nd is kept, since it is wrong
            done = end
            yield DateMention(start, end, (Day(year, month, day),))


def _is_amount(text: str, end: int, language: Language) -> bool:
    """Whether the digits after a month's name are no day: `in May 12 million were sold`."""
    if text[end : end + 1] != " ":
        return False
    words, token = language.built(Vocabulary), token_at(text, end + 1)
    unit = words.units.at(text, end + 1, token)
    is_time = token in ("am", "pm") or text[end + 1 : end + 4].lower() in ("a.m", "p.m")
    return is_time or bool(words.scales.at(text, end + 1, token)) or bool(unit and unit[1][0] == "%")


def _marked_dates(text: str, calendar: Calendar) -> Iterator[DateMention]:
    for match in calendar.marked.finditer(text):
        year, month, day = (int(part) if part else None for part in match.groups())
        if month and month <= 12 and (year or day):
            yield DateMention(*match.span(), (Day(year, month, day),))


def _numeric_dates(text: str, language: Language) -> Iterator[DateMention]:
    is_day_first = language.date_order == "dmy"
    for match in _NUMERIC.finditer(text):
        parts = match[0].split(match[1])
        numbers = [int(part) for part in parts]
        readings = []
        if len(parts) == 2:
            # 2024-03 is a month, but 2011-12 may as well be two years.
            if match[1] == "-" and len(parts[0]) == 4 and len(parts[1]) == 2 and numbers[1] != numbers[0] % 100 + 1:
                readings = [Day(numbers[0], numbers[1], None)]
        elif len(parts[0]) == 4:
            readings = [Day(*numbers)]
        elif len(parts[2]) == 4 or (len(parts[2]) == 2 and (match[1] == "/" or (is_day_first and len(match[0]) == 8))):
            first, second, year = numbers[0], numbers[1], _full_year(numbers[2])
            readings = [Day(year, first, second), Day(year, second, first)][:: -1 if is_day_first else 1]
        if real := tuple(dict.fromkeys(filter(_exists, readings))):
            yield DateMention(*match.span(), real)
    if language.built(Vocabulary).words.ordinal_stop:  # 27.01.
        for match in _DAY_AND_MONTH.finditer(text):
            day, month = map(int, match[0].split(".")[:2])
            if _exists(Day(2000, month, day)):
                yield DateMention(*match.span(), (Day(None, month, day),))


def _full_year(year: int) -> int:
    if year > 99:
        return year
    return year + (2000 if year <= _LAST_SHORT_YEAR else 1900)


def _exists(day: Day) -> bool:
    try:
        return date(day.year or 0, day.month, 1 if day.day is None else day.day).year in YEARS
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


def find_clocks(text: str, language: Language) -> list[ClockMention]:
    calendar = language.built(Calendar)
    clocks: list[ClockMention] = []
    matches = list(calendar.clock.finditer(text))
    for index, match in enumerate(matches):
        done = clocks[-1].end if clocks else 0
        before = calendar.before_clock.search(text, max(match.start() - 12, done), match.start())
        if match["doubtful"] and not (match["late"] or match["colon"] or match["half_of_day"] or before):
            neighbours = zip(matches[max(index - 1, 0) : index + 1], matches[max(index, 1) : index + 2], strict=False)
            if not any(calendar.until.fullmatch(text, one.end(), other.start()) for one, other in neighbours):
                continue
        if not (clock := _clock(match, before)):
            continue
        is_marked = match["half_of_day"] or (match["mark"] and not match["doubtful"])
        first = is_marked and calendar.first_of_two.search(text, max(clock.start - 16, done), clock.start)
        if first and int(first[1]) <= 24:  # 9 to 5 pm
            readings = _readings(first[1], int(first[2] or 0), "")
            clocks.append(ClockMention(first.start(), first.end(2 if first[2] else 1), readings))
        clocks.append(clock)
    for start, end, hour in calendar.named_hours.find(text):
        if not text.endswith("12 ", 0, start) and not (is_unspaced(text[start]) and text[end : end + 1].isdigit()):
            clocks.append(ClockMention(start, end, (hour * 60,)))
    return sorted(clocks)


def _clock(match: re.Match[str], before: re.Match[str] | None) -> ClockMention | None:
    hour = int(match["hour"])
    minutes = match["minutes"] or match["dotted"] or match["late"] or ("30" if match["half"] else "00")
    start, half_of_day = match.start(), "am" if match["am"] else "pm" if match["pm"] else ""
    if before and not before["at"]:
        start, half_of_day = before.start(), "am" if before["am"] else "pm"
    # One digit of minutes is a ratio such as 3:1, but programs do write 7:0 for seven o'clock.
    if int(minutes) > 59 or (len(minutes) == 1 and minutes != "0"):
        return None
    seconds = None
    if (match["colon"] or match["doubtful"]) and not half_of_day:
        seconds = hour * 3600 + int(minutes) * 60 + int(match["seconds"] or 0)
    if hour > 24 and not half_of_day and not match["seconds"]:
        return None
    readings = _readings(match["hour"], int(minutes), half_of_day)
    return ClockMention(start, match.end(), readings[:1] if minutes == "0" else readings, seconds)


def _readings(hour: str, minutes: int, half_of_day: str) -> tuple[int, ...]:
    written, noon = int(hour) * 60 + minutes, _DAY_MINUTES // 2
    if int(hour) > 24 or (half_of_day == "am" and int(hour) > 12):
        return (written + _DAY_MINUTES,)  # no such time, so it agrees with none
    if half_of_day and int(hour) <= 12:
        return (written % noon + (noon if half_of_day == "pm" else 0),)
    if 1 <= int(hour) <= 12 and hour[0] != "0":
        return (written, (written + noon) % _DAY_MINUTES)
    return (written % _DAY_MINUTES,)
