"""Dates, clock times and days of the week. A year on its own is a quantity, not a date."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from guardrails.language.language import Language, language_of
from guardrails.language.letters import DIGIT, is_unspaced, lowered
from guardrails.language.pack import Section, Words
from guardrails.language.phrases import Phrases, any_of, by_phrase, token_at
from guardrails.language.values import LAST_DAY, YEARS, ClockMention, DateMention, Day, Quantity, Weekdays
from guardrails.language.vocabulary import Vocabulary


class CalendarWords(Section):
    months: dict[Annotated[int, Field(ge=1, le=12)], Words] = {}
    also_words: Words = ()
    """Month names that, in small letters and without a year, are more often another word: *may*."""
    date_links: Words = ()
    """3rd *of* March."""
    day_endings: Words = ()
    marks: dict[Literal["year", "month", "day"], Words] = {}
    """They follow the digits of each part: 2024*年*3*月*15*日*."""
    digits: str = Field(default="", pattern="^(.{11})?$")
    """The characters for zero to ten, where a date may be written with them."""
    eras: dict[int, Words] = {}
    """By the year before their first."""
    century_marks: Words = ()
    """They stand between a century and its decade: 20*世纪*70年代."""
    weekdays: dict[Annotated[int, Field(ge=0, le=6)], Words] = {}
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
    sure_at: Words = ()
    """After these, a bare number is an hour: *a las* 5."""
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
_TWO_PARTS = re.compile(r"(?<![\w/.,-])([0-3]?\d)/(\d\d|(?:19|20)\d\d)(?![\w/%]|[.,]\d)")
_SHORT_YEAR = re.compile(r"[-/](\d\d)(?![\w:]|[-/.,]\d)| ['’](\d\d)(?!\w)")
_YEAR_BEFORE = re.compile(r"(?<!\d)(\d{4})(?:\.? |-)$")
_NO_AMOUNT = r"(?![\dA-Za-z_%]|[.:]\d|,\d{3}(?!\d))"
_HAS_DIGIT = re.compile(DIGIT)
_OPENING, _CLOSING = range(5, 12), range(13, 24)  # "de 9 a 18 h" is no length of time
_SMALL_HOURS = range(1, 5)  # "1h30" is more often a length of time than a time of night
_LONGEST_CELL = 40  # characters
_DAY_MINUTES = 24 * 60
_REACH = 12  # characters from a month's name to its digits, or from a clock time to the word before it
_YEAR_REACH = len("2024. ")
_FIRST_DAY_REACH = 24  # characters back to the first end of a range of days
_FIRST_HOUR_REACH = 16  # and of a range of hours
_WRITTEN_DAYS = range(1, 40)  # the 32nd is kept, since it is wrong
_LEAP_YEAR = 2000  # it stands in for a year that is not written, so that 29 February exists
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
        self._marks, self._day = (year, month, day_mark), day
        self.eras = by_phrase(own.eras)
        self._decade_ending = any_of(language.built(Vocabulary).words.decade_endings)

    @cached_property
    def marked(self) -> re.Pattern[str]:
        year, month, day = self._marks
        digit = rf"[\d{re.escape(self.words.digits)}]"
        part = rf"{digit}{{1,3}}"
        return re.compile(
            rf"(?<!{digit})(?:(?:(?P<era>{any_of(self.eras)})(?P<of_era>{part})|(?P<year>{digit}{{4}})) ?{year} ?)?"
            rf"(?P<month>{part}) ?{month}"
            rf"(?: ?(?P<day>{part}) ?{day}(?:{self.until.pattern}(?P<last>(?P<last_day>{part}) ?{day}))?)?"
        )

    @cached_property
    def marked_year(self) -> re.Pattern[str]:
        return re.compile(
            rf"(?P<era>{any_of(self.eras)})(?P<of_era>\d\d?) ?{self._marks[0]}"
            rf"|(?<!\d)(?:(?P<century>\d\d) ?{any_of(self.words.century_marks)} ?)?"
            rf"(?P<decade>\d0) ?{self._decade_ending}"
        )

    @property
    def numbered_months(self) -> Iterator[str]:
        """Patterns for the months whose name holds their number: 8月, tháng 8."""
        if self.month_marks:
            yield rf"(?<![\d.,])(?:\d\d?{self.until.pattern})?(?:1[0-2]|[1-9]) ?{self._marks[1]}"
        if names := [name for name in self.own_months if name[-1].isdigit()]:
            yield rf"{any_of(names)}(?![\d]|[.,]\d)"

    def number(self, written: str | None) -> int | None:
        """A part of a date, in digits or in the pack's characters."""
        if not written:
            return None
        digits = self.words.digits
        if digits and digits[10] in written:
            tens, _, ones = written.partition(digits[10])
            return 10 * (self.number(tens) or 1) + (self.number(ones) or 0)
        value = 0
        for character in written:
            if character.isdecimal():
                value = 10 * value + int(character)
            else:
                value = 10 * value + digits.index(character)
        return value

    @cached_property
    def first_day(self) -> re.Pattern[str]:
        """The start of `3-5 May`."""
        link = any_of([*self.words.until, *self.words.time_links])
        return re.compile(rf"(?<![\w.,:/$-])({self._day})\.?(?: ?[-–—] ?| {link} )$")

    @cached_property
    def last_day(self) -> re.Pattern[str]:
        """The end of `May 3-5`. After a word it must end its phrase, unlike "from May 3 to 5 stores"."""
        link = any_of([*self.words.until, *self.words.time_links])
        ends_phrase = r"(?=\w{1,4}(?:[,.;)*]| \d{4}|$))"
        return re.compile(rf"(?:[-–—]|(?: [-–—] | {link} ){ends_phrase})({self._day}){_NO_AMOUNT}(?![/-]\d)")

    @cached_property
    def bare_hour(self) -> re.Pattern[str]:
        plural = r" [^\W\d_]+s\b"
        return re.compile(rf"(?<!\w){any_of(self.words.sure_at)} (2[0-4]|1?\d)(?![\w:]|[.,]\d| ?%|{plural})")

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
        halves = words
        if not words.pm:
            halves = language_of("en").section("calendar", CalendarWords)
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


def find_clocks(text: str, language: Language) -> list[ClockMention]:
    calendar = language.built(Calendar)
    clocks = _marked_clocks(text, calendar)
    if calendar.words.sure_at:
        starts = {clock.start for clock in clocks}
        bare = [match for match in calendar.bare_hour.finditer(text) if match.start(1) not in starts]
        clocks += [ClockMention(*match.span(1), _readings(match[1], 0, "")) for match in bare]
    for start, end, hour in calendar.named_hours.find(text):
        if not text.endswith("12 ", 0, start) and not (is_unspaced(text[start]) and text[end : end + 1].isdigit()):
            clocks.append(ClockMention(start, end, (hour * 60,)))
    return sorted(clocks)


def _marked_clocks(text: str, calendar: Calendar) -> list[ClockMention]:
    """Those with a colon, an hour's mark or a half of the day, and the bare hours that open a range with one."""
    clocks: list[ClockMention] = []
    matches = list(calendar.clock.finditer(text))
    done = 0
    for index, match in enumerate(matches):
        before = calendar.before_clock.search(text, max(match.start() - _REACH, done), match.start())
        first = calendar.first_of_two.search(text, max(match.start() - _FIRST_HOUR_REACH, done), match.start())
        is_opening_hours = bool(first and int(first[1]) in _OPENING and int(match["hour"]) in _CLOSING)
        has_minutes = match["late"] and int(match["hour"]) not in _SMALL_HOURS
        is_shown = has_minutes or match["colon"] or match["half_of_day"] or before or is_opening_hours
        if match["doubtful"] and not is_shown:
            neighbours = zip(matches[max(index - 1, 0) : index + 1], matches[max(index, 1) : index + 2], strict=False)
            if not any(calendar.until.fullmatch(text, one.end(), other.start()) for one, other in neighbours):
                continue
        if not (clock := _clock(match, before)):
            continue
        is_marked = match["half_of_day"] or (match["mark"] and (is_opening_hours or not match["doubtful"]))
        if is_marked and first and int(first[1]) <= 24:  # 9 to 5 pm
            readings = _readings(first[1], int(first[2] or 0), "")
            end = max(first.end(1), first.end(2))  # of the hour, or of the minutes if it has any
            clocks.append(ClockMention(first.start(), end, readings))
        clocks.append(clock)
        done = clock.end
    return clocks


def _half_of_day(match: re.Match[str]) -> str:
    if match["am"]:
        return "am"
    if match["pm"]:
        return "pm"
    return ""


def _minutes(match: re.Match[str]) -> str:
    """As they are written, or as they would be."""
    if written := match["minutes"] or match["dotted"] or match["late"]:
        return written
    if match["half"]:
        return "30"
    return "00"


def _clock(match: re.Match[str], before: re.Match[str] | None) -> ClockMention | None:
    hour, minutes = int(match["hour"]), _minutes(match)
    start, half_of_day = match.start(), _half_of_day(match)
    if before and not before["at"]:
        start, half_of_day = before.start(), _half_of_day(before)
    # One digit of minutes is a ratio such as 3:1, but programs do write 7:0 for seven o'clock.
    if int(minutes) > 59 or (len(minutes) == 1 and minutes != "0"):
        return None
    seconds = None
    if (match["colon"] or match["doubtful"]) and not half_of_day:
        seconds = hour * 3600 + int(minutes) * 60 + int(match["seconds"] or 0)
    if hour > 24 and not half_of_day and not match["seconds"]:
        return None
    readings = _readings(match["hour"], int(minutes), half_of_day)
    if minutes == "0":  # a program wrote it, on the 24-hour clock
        readings = readings[:1]
    return ClockMention(start, match.end(), readings, seconds)


def _readings(hour: str, minutes: int, half_of_day: str) -> tuple[int, ...]:
    written, noon = int(hour) * 60 + minutes, _DAY_MINUTES // 2
    if int(hour) > 24 or (half_of_day == "am" and int(hour) > 12):
        return (written + _DAY_MINUTES,)  # no such time, so it agrees with none
    if half_of_day == "am":
        return (written % noon,)
    if half_of_day == "pm" and int(hour) <= 12:
        return (written % noon + noon,)
    if 1 <= int(hour) <= 12 and hour[0] != "0":
        return (written, (written + noon) % _DAY_MINUTES)
    return (written % _DAY_MINUTES,)
