"""Counts that take the same room however long the log is. Partitions are merged in order, so every run agrees."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

from guardrails.engine.decision import is_in_doubt
from guardrails.logs.reader import LogEntry
from guardrails.model import MISSPELT_FIELDS, Action, Interaction, Outcome, Result, Stage, Verdict
from guardrails.replay.counting.cases import Cases, ReportExample, merge_cases
from guardrails.replay.counting.diff import Diff
from guardrails.replay.counting.rates import Rate

MAX_GROUPS = 1000
OTHER_GROUPS = "(other)"
NO_VALUE = "(none)"

# Each step is a whole number of the one before, counted from a Monday, so that periods can be joined later.
_STEPS = (60, 600, 3600, 6 * 3600, 86400, 7 * 86400)
_MONDAY = datetime(1, 1, 1, tzinfo=UTC)
_SECONDS_TO_1970 = -_MONDAY.timestamp()
_MOST_PERIODS = 64


FailureKind = Literal["sure", "doubt", "repaired", "error"]


class Failure(NamedTuple):
    """What the failures of one group have in common."""

    check: str
    category: str
    kind: FailureKind

    @classmethod
    def of(cls, result: Result) -> "Failure":
        kind: FailureKind = "sure"
        if result.outcome == "error":
            kind = "error"
        elif "repair" in result.details:
            kind = "repaired"
        elif is_in_doubt(result):
            kind = "doubt"
        return cls(result.check, result.category or result.outcome, kind)


class StageFailure(NamedTuple):
    """A check that stopped or edited something inside the agent."""

    stage: Stage
    check: str


def _passed_with_doubts(result: Result) -> bool:
    if "doubts" in result.details or "settled_by" in result.details:
        return True
    claims = result.details.get("claims")
    return isinstance(claims, list) and any(isinstance(claim, dict) and claim.get("sure") is False for claim in claims)


@dataclass
class Counts:
    actions: Counter[Action] = field(default_factory=Counter)
    outcomes: Counter[tuple[str, Outcome]] = field(default_factory=Counter)
    doubts: Counter[str] = field(default_factory=Counter)  # by check, as are the next two
    repaired: Counter[str] = field(default_factory=Counter)
    doubts_passed: Counter[str] = field(default_factory=Counter)

    @property
    def total(self) -> int:
        return self.actions.total()

    def rate(self, check: str, target: float | None = None) -> Rate:
        return Rate(
            passed=self.outcomes[check, "pass"],
            failed=self.outcomes[check, "fail"],
            skipped=self.outcomes[check, "skip"],
            errors=self.outcomes[check, "error"],
            target=target,
            doubts=self.doubts[check],
            repaired=self.repaired[check],
            doubts_passed=self.doubts_passed[check],
        )

    def add(self, verdict: Verdict) -> None:
        self.actions[verdict.action] += 1
        for result in verdict.results:
            self.outcomes[result.check, result.outcome] += 1
            if result.outcome == "fail":
                self.doubts[result.check] += is_in_doubt(result)
                self.repaired[result.check] += "repair" in result.details
            elif result.outcome == "pass" and result.details:
                self.doubts_passed[result.check] += _passed_with_doubts(result)

    def merge(self, other: "Counts") -> None:
        self.actions.update(other.actions)
        self.outcomes.update(other.outcomes)
        self.doubts.update(other.doubts)
        self.repaired.update(other.repaired)
        self.doubts_passed.update(other.doubts_passed)


@dataclass
class CountsByPeriod:
    """Counts by period. The period grows with the time that the log spans."""

    step: int = _STEPS[0]
    periods: dict[int, Counts] = field(default_factory=lambda: defaultdict(Counts))

    def add(self, moment: datetime, verdict: Verdict) -> None:
        self.periods[int((moment.timestamp() + _SECONDS_TO_1970) // self.step) * self.step].add(verdict)

    def _widen(self, first: float, last: float) -> None:
        fits = (step for step in _STEPS if step >= self.step and last // step - first // step < _MOST_PERIODS)
        self.step = next(fits, _STEPS[-1])

    def merge(self, other: "CountsByPeriod") -> None:
        if not other.periods:
            return
        step, self.step = self.step, max(self.step, other.step)
        self._widen(min([*self.periods, *other.periods]), max([*self.periods, *other.periods]))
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
    # Of the answers.
    counts: Counts = field(default_factory=Counts)
    groups: dict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))
    trend: CountsByPeriod = field(default_factory=CountsByPeriod)
    undated: Counts = field(default_factory=Counts)  # what the trend cannot show
    failures: dict[Failure, Cases] = field(default_factory=lambda: defaultdict(Cases))
    undated_sources: Counter[str] = field(default_factory=Counter)  # by the check that needed their dates
    # Of drafts, tool calls and tool results, which move no pass rate.
    stages: dict[Stage, Counts] = field(default_factory=lambda: defaultdict(Counts))
    stage_failures: dict[StageFailure, Cases] = field(default_factory=lambda: defaultdict(Cases))
    # Of both.
    diff: Diff = field(default_factory=Diff)
    ignored: Counter[str] = field(default_factory=Counter)  # by reason
    facts: Counter[str] = field(default_factory=Counter)  # what the report's notes count
    misspelt: Counter[tuple[str, str]] = field(default_factory=Counter)  # by the key, and the field that was meant
    mapped: set[str] = field(default_factory=set)  # the fields of --map that some interaction has

    @property
    def interactions(self) -> int:
        """Of every stage."""
        return self.counts.total + sum(counts.total for counts in self.stages.values())

    def count(self, entry: LogEntry, interaction: Interaction, verdict: Verdict, group: str | None) -> None:
        if interaction.stage == "answer":
            self._count_answer(interaction, verdict, group)
        else:
            self.stages[interaction.stage].add(verdict)
        if entry.partial:
            self.facts["partial"] += 1
        misspelt = interaction.metadata.get(MISSPELT_FIELDS)
        if misspelt and isinstance(misspelt, dict):
            self.facts["misspelt"] += 1
            self.misspelt.update((key, str(meant)) for key, meant in misspelt.items())
        if interaction.gap and interaction.gap.kind == "withheld":
            self.facts["withheld"] += 1
        elif verdict.action != "allow":
            self._keep_examples(entry, interaction, verdict)

    def _count_answer(self, interaction: Interaction, verdict: Verdict, group: str | None) -> None:
        self.counts.add(verdict)
        if group is not None:
            self.groups[group].add(verdict)
        if interaction.created_at:
            self.trend.add(interaction.created_at, verdict)
        else:
            self.undated.add(verdict)
        for result in verdict.results:
            if result.details.get("undated") and result.outcome != "error":  # an error already counts against it
                self.undated_sources[result.check] += 1

    def _keep_examples(self, entry: LogEntry, interaction: Interaction, verdict: Verdict) -> None:
        for result in verdict.results:
            if result.outcome in ("fail", "error"):
                example = ReportExample(entry.place, interaction, result, verdict.action)
                if interaction.stage == "answer":
                    self.failures[Failure.of(result)].add(example)
                else:
                    self.stage_failures[StageFailure(interaction.stage, result.check)].add(example)

    def close(self, examples: int) -> None:
        """Make a partition's tally small, before it is sent to the process that merges."""
        for cases in (*self.failures.values(), *self.stage_failures.values(), *self.diff.changes.values()):
            del cases.examples[examples:]
        by_minute, self.trend = self.trend, CountsByPeriod()
        self.trend.merge(by_minute)

    def merge(self, later: "Tally") -> None:
        self.counts.merge(later.counts)
        for group, counts in later.groups.items():
            has_room = group in self.groups or len(self.groups) < MAX_GROUPS
            self.groups[group if has_room else OTHER_GROUPS].merge(counts)
        self.trend.merge(later.trend)
        self.undated.merge(later.undated)
        merge_cases(self.failures, later.failures)
        self.undated_sources.update(later.undated_sources)
        for stage, counts in later.stages.items():
            self.stages[stage].merge(counts)
        merge_cases(self.stage_failures, later.stage_failures)
        self.diff.merge(later.diff)
        self.ignored.update(later.ignored)
        self.facts.update(later.facts)
        self.misspelt.update(later.misspelt)
        self.mapped |= later.mapped
