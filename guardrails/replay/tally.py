"""Counts that take the same room however long the log is. Partitions are merged in order, so every run agrees."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from guardrails.logs.reader import Entry
from guardrails.model import Action, Interaction, Outcome, Verdict
from guardrails.replay.cases import Cases, Example, merge_cases
from guardrails.replay.diff import Diff
from guardrails.replay.rates import Rate

MAX_GROUPS = 1000
OTHER_GROUPS = "(other)"
NO_VALUE = "(none)"

# Each step is a whole number of the one before, counted from a Monday, so that periods can be joined later.
_STEPS = (60, 600, 3600, 6 * 3600, 86400, 7 * 86400)
_MONDAY = datetime(1, 1, 1, tzinfo=UTC)
_SECONDS_TO_1970 = -_MONDAY.timestamp()
_MOST_PERIODS = 64


class Failure(NamedTuple):
    check: str
    category: str


@dataclass
class Counts:
    actions: Counter[Action] = field(default_factory=Counter)
    outcomes: Counter[tuple[str, Outcome]] = field(default_factory=Counter)

    @property
    def total(self) -> int:
        return self.actions.total()

    def rate(self, check: str, target: float | None = None) -> Rate:
        outcomes = self.outcomes
        return Rate(
            outcomes[check, "pass"], outcomes[check, "fail"], outcomes[check, "skip"], outcomes[check, "error"], target
        )

    def add(self, verdict: Verdict, times: int) -> None:
        self.actions[verdict.action] += times
        for result in verdict.results:
            self.outcomes[result.check, result.outcome] += times

    def merge(self, other: "Counts") -> None:
        self.actions.update(other.actions)
        self.outcomes.update(other.outcomes)


@dataclass
class Trend:
    """Counts by period. The period grows with the time that the log spans."""

    step: int = _STEPS[0]
    periods: dict[int, Counts] = field(default_factory=lambda: defaultdict(Counts))

    def widen(self, first: float, last: float) -> None:
        fits = (step for step in _STEPS if step >= self.step and last // step - first // step < _MOST_PERIODS)
        self.step = next(fits, _STEPS[-1])

    def merge(self, other: "Trend") -> None:
        if not other.periods:
            return
        step, self.step = self.step, max(self.step, other.step)
        self.widen(min([*self.periods, *other.periods]), max([*self.periods, *other.periods]))
        moving = list(other.periods.items())
        if self.step != step:
            moving += self.periods.items()
            self.periods.clear()
        for start, counts in moving:
            self.periods[start // self.step * self.step].merge(counts)

    def in_order(self) -> list[tuple[datetime, Counts]]:
        return [(_MONDAY + timedelta(seconds=max(start, 0)), self.periods[start]) for start in sorted(self.periods)]


@dataclass
class Tally:
    counts: Counts = field(default_factory=Counts)
    groups: dict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))
    trend: Trend = field(default_factory=Trend)
    failures: dict[Failure, Cases] = field(default_factory=lambda: defaultdict(Cases))
    diff: Diff = field(default_factory=Diff)
    ignored: Counter[str] = field(default_factory=Counter)  # by reason
    facts: Counter[str] = field(default_factory=Counter)  # what the report's notes count
    mapped: set[str] = field(default_factory=set)  # the fields of --map that some interaction has
    # Most verdicts have the same outcomes, so until `close` one stands for all like it, beside each one's time.
    _alike: dict[tuple[str | None, ...], tuple[Verdict, list[datetime | None]]] = field(default_factory=dict)

    def count(self, entry: Entry, interaction: Interaction, verdict: Verdict, group: str | None) -> None:
        self.count_alike(verdict, group, [interaction.created_at])
        if entry.partial:
            self.facts["partial"] += 1
        if interaction.gap and interaction.gap.kind == "withheld":
            self.facts["withheld"] += 1
        elif verdict.action != "allow":
            for result in verdict.results:
                if result.outcome in ("fail", "error"):
                    failure = Failure(result.check, result.category or result.outcome)
                    self.failures[failure].add(Example(entry.place, interaction, result, verdict.action))

    def count_alike(self, verdict: Verdict, group: str | None, moments: list[datetime | None]) -> None:
        """One such verdict at each of these times."""
        key = (group, verdict.action, *[result.outcome for result in verdict.results])
        self._alike.setdefault(key, (verdict, []))[1].extend(moments)

    def close(self, examples: int) -> None:
        for cases in (*self.failures.values(), *self.diff.changes.values()):
            del cases.examples[examples:]
        dated = []
        for (group, *_), (verdict, moments) in self._alike.items():
            self.counts.add(verdict, len(moments))
            if group is not None:
                self.groups[group].add(verdict, len(moments))
            if seconds := [moment.timestamp() + _SECONDS_TO_1970 for moment in moments if moment]:
                dated.append((verdict, seconds))
        self._alike.clear()
        if dated:
            self.trend.widen(min(min(seconds) for _, seconds in dated), max(max(seconds) for _, seconds in dated))
        step = self.trend.step
        for verdict, seconds in dated:
            for period, times in Counter([second // step for second in seconds]).items():
                self.trend.periods[int(period) * step].add(verdict, times)

    def merge(self, later: "Tally") -> None:
        self.counts.merge(later.counts)
        for group, counts in later.groups.items():
            self.groups[group if group in self.groups or len(self.groups) < MAX_GROUPS else OTHER_GROUPS].merge(counts)
        self.trend.merge(later.trend)
        merge_cases(self.failures, later.failures)
        self.diff.merge(later.diff)
        self.ignored.update(later.ignored)
        self.facts.update(later.facts)
        self.mapped |= later.mapped
