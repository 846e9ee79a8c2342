"""The words of dates, weekdays and clock times: the `calendar` section of a pack, and the patterns made from it."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from guardrails.language.language import Language, language_of
from guardrails.language.letters import DIGIT, lowered
from guardrails.language.pack import Section, Words
from guardrails.language.phrases import Phrases, any_of, by_phrase
from guardrails.language.vocabulary import Vocabulary

_DAY_GROUPS = {"weekdays": frozenset(range(5)), "weekend": frozenset([5, 6]), "all": frozenset(range(7))}
_YEAR = r"(\d{4})(?![\dA-Za-z_]|[.,]\d{3})"
_NO_AMOUNT = r"(?![\dA-Za-z_%]|[.:]\d|,\d{3}(?!\d))"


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
