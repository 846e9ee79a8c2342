"""The facts that an answer may rest on, and how to find those of a given size."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from guardrails.checks.numbers.claims import Claim
from guardrails.language import Day, units
from guardrails.language.values import LAST_DAY
from guardrails.lazy import lazy
from guardrails.reading.document import Document
from guardrails.reading.facts import Fact
from guardrails.reading.indexes import ValueIndex
from guardrails.reading.tables import Table

_POWERS = (1, 100, 0.01)  # a share as a percentage, and an amount in cents


class Evidence:
    """`asked` holds the question and the earlier turns."""

    def __init__(self, sources: Sequence[Document], asked: Sequence[Document], today: Fact | None) -> None:
        self.sources = sources
        self.asked = asked
        self.today = today
        self.tables = [table for document in (*sources, *asked) for table in document.tables]
        self.large_tables = [table for table in self.tables if not table.is_small]

    @lazy
    def facts(self) -> list[Fact]:
        """All but those of large tables."""
        facts = [fact for document in (*self.sources, *self.asked) for fact in document.facts]
        if self.today:
            return [*facts, self.today]
        return facts

    @lazy
    def _by_unit(self) -> dict[str, "_Amounts"]:
        """Apart, so that a source full of "5 minutes" does not hide its one "5 days"."""
        groups: defaultdict[str, list[tuple[int, Fact]]] = defaultdict(list)
        for place, fact in enumerate(self.facts):
            groups[fact.unit].append((place, fact))
        return {unit: _Amounts(facts) for unit, facts in groups.items()}

    @lazy
    def _by_kind(self) -> dict[str, list[Fact]]:
        groups: dict[str, list[Fact]] = {}
        for fact in self.facts:
            groups.setdefault(fact.kind, []).append(fact)
        return groups

    @lazy
    def rates(self) -> set[str]:
        """What its amounts are for, such as `month` or `seat`."""
        return {fact.per for fact in self.facts}

    def of_kind(self, *kinds: str) -> list[Fact]:
        return [fact for kind in kinds for fact in self._by_kind.get(kind, ())]

    @lazy
    def _by_month(self) -> dict[int, list[Fact]]:
        groups: dict[int, list[Fact]] = {}
        for fact in self.of_kind("date"):
            for month in {day.month for day in fact.days}:
                groups.setdefault(month, []).append(fact)
        return groups

    @lazy
    def days_of_the_month(self) -> list[Fact]:
        """The user's "the 21st", as a date of this month and of the next."""
        if self.today is None:
            return []
        this_month = self.today.days[0].month
        ordinals = [fact for document in self.asked for fact in document.facts if fact.form == "ordinal"]
        days = [
            fact for fact in ordinals if fact.text[0].isdigit() and fact.value <= LAST_DAY and not fact.clause.after
        ]
        return [
            replace(fact, kind="date", quantity=None, days=(Day(None, month, int(fact.value)),))
            for fact in days
            for month in (this_month, this_month % 12 + 1)
        ]

    def moments_like(self, said: Fact) -> list[Fact]:
        """The clock times, or the dates that may be in its month."""
        months = {day.month for day in said.days}
        if len(months) == 1:
            return self._by_month.get(months.pop(), [])
        return self.of_kind(said.kind)

    def names_year(self, year: float) -> bool:
        return any(document.names_year(year) for document in self.sources)

    def near(self, claim: Claim, tolerance: float) -> Iterator[Fact]:
        """The facts that the claim may be true of, in some unit."""
        intervals = [(low / (1 + tolerance), high / max(1 - tolerance, 0.001)) for low, high in claim.intervals]
        said = claim.fact.unit
        scaled = [(low * power, high * power) for low, high in intervals for power in _POWERS]
        sized: set[int] = set()
        convertible: list[int] = []
        for unit, amounts in self._by_unit.items():
            if not unit or not said or units.same_unit(unit, said):
                sized.update(amounts.places_within(scaled))
            elif claim.fact.kind == "measure" and units.are_rivals(unit, said):
                convertible += amounts.places
        yield from map(self.facts.__getitem__, sorted(sized) + sorted(convertible))
        if claim.fact.kind == "measure" and claim.fact.value == 1:
            yield from (fact for document in self.sources for fact in document.prose.unit_facts)
        for table in self.large_tables:
            yield from _in_large_table(table, claim, intervals)

    def named_rows(self, claim: Claim) -> Iterator[Fact]:
        """Of large tables: the facts in the rows that the claim names, and in the names that hold its digits."""
        for table in self.large_tables:
            rows = claim.rows_in(table)
            named = [fact for row in rows for column in table.columns for fact in table.facts(row, column)]
            yield from dict.fromkeys([*named, *table.facts_written_as(claim.own_words)])


class _Amounts:
    """The facts of one unit, each with its place among all."""

    def __init__(self, facts: list[tuple[int, Fact]]) -> None:
        self._facts = facts
        self.places = [place for place, _ in facts]

    @lazy
    def _readings(self) -> tuple[list[int], ValueIndex]:
        pairs = [(place, value) for place, fact in self._facts for value in _values(fact)]
        return [place for place, _ in pairs], ValueIndex([value for _, value in pairs])

    def places_within(self, intervals: list[tuple[float, float]]) -> list[int]:
        places, index = self._readings
        return [places[found] for low, high in intervals for found in index.between(low, high)]


def _values(fact: Fact) -> Iterable[float]:
    if fact.kind == "date":
        return {part for day in fact.days for part in (day.year, day.day) if part}
    if fact.quantity and fact.quantity.scale:
        return fact.value, *fact.other_values, float(fact.quantity.written)
    return fact.value, *fact.other_values


def _in_large_table(table: Table, claim: Claim, intervals: list[tuple[float, float]]) -> Iterator[Fact]:
    for column in table.measures:
        factors: Iterable[float] = _POWERS
        if column.unit in units.MEASURES and units.are_rivals(column.unit, claim.fact.unit):
            factors = [float(units.MEASURES[claim.fact.unit].size / units.MEASURES[column.unit].size)]
        for factor in factors:
            for low, high in intervals:
                for row in table.rows_between(column, low * factor, high * factor):
                    yield from table.facts(row, column)
