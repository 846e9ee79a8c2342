"""What a replay found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from guardrails.model import ACTIONS, Action, Stage
from guardrails.policy import Policy
from guardrails.replay.counting.cases import Cases, commonest
from guardrails.replay.counting.diff import Change, Diff
from guardrails.replay.counting.rates import Rate, difference
from guardrails.replay.counting.tally import MAX_GROUPS, NO_VALUE, OTHER_GROUPS, Counts, Failure, StageFailure, Tally

REPORT_FILES = ("report.json", "report.md", "junit.xml", "report.html")
CHANGES_FILE = "changed.jsonl"

_MISSPELLINGS_SHOWN = 10
_CHANGE_ORDER: tuple[Action, ...] = ("block", "allow", "modify", "flag")

_NOTES = {
    "withheld": "Records stored without their full text: {:,}. Replay cannot judge them: each check counts them as "
    "error, and a comparison leaves them out.",
    "partial": "Records from a log that keeps only a sample, or only failures: {:,}. These pass rates are not those of "
    "the traffic.",
    "reused": "Judge results reused from the log, without calling a model: {:,}.",
    "unjudged": "Judge results that the log does not have: {:,}. They count as error; --call-models asks the model.",
    "undated_left_out": "Interactions left out for having no created_at: {:,}. --assume-time gives them one.",
}


@dataclass
class RunResult:
    """The whole result of a run, from which each view takes what it shows."""

    policy: Policy
    by: str | None = None
    against: str | None = None  # what the verdicts were compared with
    mapping: Mapping[str, str] = field(default_factory=dict)
    logs: list[str] = field(default_factory=list)  # the files, as messages name them
    filters: dict[str, str] = field(default_factory=dict)  # the options that chose what was judged, by flag
    baseline: "RunResult | None" = None
    tally: Tally = field(default_factory=Tally)
    unreadable: int = 0
    problems: list[str] = field(default_factory=list)  # the first few

    @property
    def total(self) -> int:
        return self.tally.counts.total

    @property
    def checks(self) -> dict[str, Rate]:
        return self.rates(self.tally.counts)

    def rates(self, counts: Counts) -> dict[str, Rate]:
        return {check.id: counts.rate(check.id, check.target) for check in self.policy.checks}

    @property
    def checks_worst_first(self) -> dict[str, Rate]:
        return dict(sorted(self.checks.items(), key=lambda pair: _rank(pair[1])))

    @property
    def only_skipped(self) -> list[str]:
        """The checks that judged nothing at any stage. A judge that settles doubts has no work while there are none."""
        idle = {check.id for check in self.policy.checks if getattr(check, "settles", None)}
        stages = self.tally.stages.values()
        return [
            check
            for check, rate in self.checks.items()
            if rate.skipped and not rate.judged
            if check not in idle and not any(counts.rate(check).judged for counts in stages)
        ]

    @property
    def missed(self) -> list[str]:
        return [check for check, rate in self.checks.items() if rate.met is False]

    @property
    def is_complete(self) -> bool:
        return not (self.unreadable or self.tally.diff.unrecorded) and (not self.baseline or self.baseline.is_complete)

    @property
    def exit_status(self) -> int:
        if not self.is_complete:
            return 2
        if self.missed:
            return 1
        return 0

    @property
    def all_problems(self) -> list[str]:
        if self.baseline:
            return self.problems + self.baseline.problems
        return self.problems

    @property
    def diff(self) -> Diff | None:
        if not self.against:
            return None
        return self.tally.diff

    @property
    def groups(self) -> list[tuple[str, Counts]]:
        return sorted(self.tally.groups.items())

    @property
    def failures(self) -> list[tuple[Failure, Cases]]:
        return commonest(self.tally.failures)

    @property
    def stages(self) -> list[tuple[Stage, Counts]]:
        return sorted(self.tally.stages.items())

    @property
    def stage_failures(self) -> list[tuple[StageFailure, Cases]]:
        return commonest(self.tally.stage_failures)

    @property
    def changes(self) -> list[tuple[Change, Cases]]:
        """Newly blocked first, then newly allowed, then the rest."""
        return sorted(commonest(self.tally.diff.changes), key=lambda pair: _CHANGE_ORDER.index(pair[0].after))

    @property
    def moves(self) -> dict[Action, dict[Action, int]]:
        """For each new action, in the order of `changes`: how many interactions came to it from each old one."""
        counts = self.tally.diff.moves
        moves = {new: {old: counts[old, new] for old in ACTIONS if counts[old, new]} for new in _CHANGE_ORDER}
        return {new: came_from for new, came_from in moves.items() if came_from}

    @property
    def before_and_after(self) -> dict[str, tuple[Rate, Rate]]:
        """For each check of the new policy, and each that only the old one has."""
        before = Counts(outcomes=self.tally.diff.outcomes_before)
        ids = [*self.checks, *(check for check, _ in before.outcomes)]
        return {check: (before.rate(check), self.tally.counts.rate(check)) for check in ids}

    @property
    def notes(self) -> list[str]:
        notes = [note.format(self.tally.facts[fact]) for fact, note in _NOTES.items() if self.tally.facts[fact]]
        notes += [
            f"Interactions with '{key}', which no check reads: {count:,}. Did you mean '{meant}'?"
            for (key, meant), count in self.tally.misspelt.most_common(_MISSPELLINGS_SHOWN)
        ]
        notes += [
            f"Answers with a source whose age {check} could not tell: {count:,}. Give each source a captured_at; "
            "require_date makes this an error."
            for check, count in self.tally.undated_sources.items()
        ]
        notes += [f"Left out, as {reason}: {count:,}." for reason, count in self.tally.ignored.items()]
        notes += [
            f"No interaction has {name}, which --map takes from {path}."
            for name, path in self.mapping.items()
            if self.tally.interactions and name not in self.tally.mapped
        ]
        if not (self.tally.interactions or notes or self.unreadable):
            notes.append("There was no interaction to judge.")
        if self.tally.diff.unrecorded:
            notes.append(f"Interactions with no recorded verdict to compare: {self.tally.diff.unrecorded:,}.")
        if list(self.tally.groups) == [NO_VALUE]:
            notes.append(f"No interaction has {'created_at' if self.by == 'day' else self.by}, so there is one group.")
        if len(self.tally.groups) > MAX_GROUPS:
            notes.append(f"{self.by} has more than {MAX_GROUPS:,} values; the later ones are under {OTHER_GROUPS}.")
        if self.baseline:
            notes += [f"In the baseline: {note}" for note in self.baseline.notes]
        return notes

    def summary(self) -> dict[str, Any]:
        summary = {"total": self.total, "unreadable": self.unreadable, **self.counted(self.tally.counts)}
        if self.stages:
            summary["stages"] = {stage: _totals(counts) for stage, counts in self.stages}
        if self.diff:
            summary |= {"changed": self.diff.changed, "diff": self._diff(self.diff)}
        if self.by:
            groups = {group: self.counted(counts) for group, counts in self.groups}
            summary |= {"by": self.by, "groups": groups}
        if self.baseline:
            summary["baseline"] = self.baseline.summary()
            for check, before in self.baseline.checks.items():
                change = difference(before, self.checks[check])
                summary["checks"][check]["change"] = change and {"value": change[0], "interval": list(change[1:])}
        if self.notes:
            summary["notes"] = self.notes
        return summary

    def counted(self, counts: Counts) -> dict[str, Any]:
        return _totals(counts) | {"checks": {check: rate.to_dict() for check, rate in self.rates(counts).items()}}

    def _diff(self, diff: Diff) -> dict[str, Any]:
        return {
            "actions": [
                {"before": old, "after": new, "count": count} for (old, new), count in diff.moves.most_common()
            ],
            "checks": {
                check: {
                    "pass_rate_before": before.pass_rate,
                    "newly_failing": diff.newly_failing[check],
                    "no_longer_failing": diff.no_longer_failing[check],
                }
                for check, (before, _) in self.before_and_after.items()
            },
            "changes": [change._asdict() | cases.to_dict() for change, cases in self.changes],
        }


def _totals(counts: Counts) -> dict[str, Any]:
    return {"total": counts.total, "actions": {action: counts.actions[action] for action in ACTIONS}}


def _rank(rate: Rate) -> tuple[int, float]:
    """Missed targets by how far they are missed, then the lowest pass rates, then the checks that judged nothing."""
    if rate.target is not None and not rate.met:
        return 0, (rate.pass_rate or 0) - rate.target
    if rate.pass_rate is None:
        return 2, 0
    return 1, rate.pass_rate


class Report:
    """What `replay` returns."""

    def __init__(self, run: RunResult) -> None:
        self._run = run
        self.total = run.total
        self.unreadable = run.unreadable
        self.problems = run.all_problems
        self.actions = {action: run.tally.counts.actions[action] for action in ACTIONS}
        self.checks = run.checks
        self.missed = run.missed
        self.changed = run.diff.changed if run.diff else None
        self.notes = run.notes
        self.exit_status = run.exit_status

    def to_dict(self) -> dict[str, Any]:
        """What `guardrails replay --json` prints."""
        return self._run.summary()

    def __repr__(self) -> str:
        return f"<Report total={self.total} unreadable={self.unreadable} missed={self.missed}>"
