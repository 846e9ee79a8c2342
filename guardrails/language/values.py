"""What the scanner finds in a text: quantities, dates, periods, weekdays and clock times."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple

from guardrails.language import units

# `compound` is "2 hours 30 minutes", held in its smallest unit. `name` counts nothing: GPT-4, 1.2.3, 9:30.
Form = Literal["digits", "words", "fraction", "compound", "ordinal", "year", "name"]
Bound = Literal["", "about", "over", "under"]
YEARS = range(1500, 2200)  # four digits outside these are no year
LAST_DAY = 31  # of the longest months


@dataclass(slots=True)
class Quantity:
    """A number with what is written around it."""

    start: int  # the span takes in the sign, currency, scale and unit, but not the hedge or the rate
    end: int
    numeral_start: int  # the digits, or the number words, alone
    numeral_end: int
    value: Decimal  # with its sign and scale; 5% is 5
    step: Decimal  # one unit of the last written place, scaled like the value
    form: Form = "digits"
    scale: int = 0  # the power of ten that "million" or "k" added
    unit: str = ""  # "%", "pp", a currency or a key of `units.MEASURES`, the same in every language
    per: str = ""  # of a rate: a unit such as "hour", or else the stem of a word such as "user"
    bound: Bound = ""
    signed: bool = False  # a plus or a minus is written
    bracketed: bool = False  # (1,200), which in accounts is negative
    range_to: Decimal | None = None  # on the first end of a range: the value of the second, which is a quantity too
    other_values: tuple[Decimal, ...] = ()  # less likely readings, as of 1.234 or of "billion" in some languages
    previous: str = ""  # the word before it, as written
    noun: str = ""  # the word after it, in small letters, unless that is its unit
    is_count: bool = False  # the noun is something counted, as in "25 stores"
    rate_end: int = 0  # where "per hour" ends, if it follows

    @property
    def written(self) -> Decimal:
        """The value before its scale."""
        if not self.scale:
            return self.value
        return self.value.scaleb(-self.scale)

    @property
    def plausible_values(self) -> tuple[Decimal, ...]:
        """Those of `other_values` that a writer may have meant. Nobody writes six as 6.000."""
        if self.other_values and f"{self.written:f}".endswith("00"):
            return tuple(other for other in self.other_values if other * 1000 != self.value)
        return self.other_values

    @property
    def interval(self) -> tuple[Decimal, Decimal]:
        """The lowest and the highest value that round to it."""
        return self.value - self.step / 2, self.value + self.step / 2

    @property
    def dimension(self) -> str:
        return units.dimension(self.unit)

    def shift(self, power: int) -> None:
        """Multiply it by a power of ten."""
        if power:
            self.value, self.step = self.value.scaleb(power), self.step.scaleb(power)
            if self.other_values:
                self.other_values = tuple(value.scaleb(power) for value in self.other_values)


class Day(NamedTuple):
    """A date, with None for a part that is not written."""

    year: int | None
    month: int
    day: int | None

    @property
    def in_full(self) -> date | None:
        if not (self.year and self.day):
            return None
        try:
            return date(self.year, self.month, self.day)
        except ValueError:
            return None

    def covers(self, other: "Day") -> bool:
        """Whether `other` has every part that this one has."""
        return self.month == other.month and self.year in (None, other.year) and self.day in (None, other.day)


class DateMention(NamedTuple):
    start: int
    end: int
    readings: tuple[Day, ...]  # two for 03/04/2021, in the language's own order first


class ClockMention(NamedTuple):
    start: int
    end: int
    readings: tuple[int, ...]  # minutes after midnight; two for 5:30, as written first
    seconds: int | None = None  # as a length of time, where it could be one: 02:30:00


class Weekdays(NamedTuple):
    """`Monday`, `Mon-Fri`, `weekends` or `daily`."""

    start: int
    end: int
    days: frozenset[int]  # Monday is 0


class Scan(NamedTuple):
    """All that a text holds, each kind in order. No quantity lies inside a date or a clock time."""

    quantities: list[Quantity]
    dates: list[DateMention]
    clocks: list[ClockMention]
