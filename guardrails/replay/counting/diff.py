"""What differs between two verdicts on each interaction, and which check is the cause."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import BaseModel, Field

from guardrails.engine.decision import action_of
from guardrails.model import ACTIONS, Action, Interaction, Outcome, Result, Stage, Verdict
from guardrails.policy import Policy
from guardrails.replay.counting.cases import Cases, ReportExample, merge_cases

_FAULTS = ("fail", "error")
TITLES = {"allow": "newly allowed", "flag": "newly flagged", "modify": "newly modified", "block": "newly blocked"}


class Change(NamedTuple):
    before: Action
    after: Action
    check: str

    @property
    def title(self) -> str:
        return TITLES[self.after]


class ChangedLine(BaseModel):
    """A line of changed.jsonl."""

    id: str | None
    before: Action
    after: Action
    checks: list[str]  # those that caused the change
    stage: Stage = Field(exclude_if=lambda stage: stage == "answer")


@dataclass
class Diff:
    unrecorded: int = 0
    moves: Counter[tuple[Action, Action]] = field(default_factory=Counter)  # each interaction once
    moves_inside_agent: int = 0  # those among them that are of drafts, tool calls and tool results
    changes: dict[Change, Cases] = field(default_factory=lambda: defaultdict(Cases))  # once for each cause
    outcomes_before: Counter[tuple[str, Outcome]] = field(default_factory=Counter)
    newly_failing: Counter[str] = field(default_factory=Counter)
    no_longer_failing: Counter[str] = field(default_factory=Counter)

    @property
    def changed(self) -> int:
        return self.moves.total()

    def count(
        self,
        place: str,
        interaction: Interaction,
        before: Verdict | None,
        after: Verdict,
        old_policy: Policy | None,
        policy: Policy,
    ) -> ChangedLine | None:
        if interaction.gap and interaction.gap.kind == "withheld":
            return None
        if before is None:
            self.unrecorded += 1
            return None
        were, are = _faults(before), _faults(after)
        if interaction.stage == "answer":
            self.outcomes_before.update((result.check, result.outcome) for result in before.results)
            self.newly_failing.update(check for check in are if check not in were)
            self.no_longer_failing.update(check for check in were if check not in are)
        if before.action == after.action:
            return None
        self.moves[before.action, after.action] += 1
        if interaction.stage != "answer":
            self.moves_inside_agent += 1
        if ACTIONS.index(after.action) > ACTIONS.index(before.action):
            causes = _causes(policy, after)
        elif old_policy:
            causes = _causes(old_policy, before)
        else:  # a record does not say what each check's action was
            causes = [result for check, result in were.items() if check not in are] or list(were.values())
        for result in causes:
            change = Change(before.action, after.action, result.check)
            self.changes[change].add(ReportExample(place, interaction, result, after.action))
        checks = [result.check for result in causes]
        return ChangedLine(
            id=after.id, before=before.action, after=after.action, checks=checks, stage=interaction.stage
        )

    def merge(self, later: "Diff") -> None:
        self.unrecorded += later.unrecorded
        self.moves.update(later.moves)
        self.moves_inside_agent += later.moves_inside_agent
        self.outcomes_before.update(later.outcomes_before)
        self.newly_failing.update(later.newly_failing)
        self.no_longer_failing.update(later.no_longer_failing)
        merge_cases(self.changes, later.changes)


def _faults(verdict: Verdict) -> dict[str, Result]:
    return {result.check: result for result in verdict.results if result.outcome in _FAULTS}


def _causes(policy: Policy, verdict: Verdict) -> list[Result]:
    pairs = zip(policy.checks, verdict.results, strict=True)
    return [result for check, result in pairs if action_of(check, result) == verdict.action]


def narrow_recorded(recorded: Verdict, policy: Policy) -> Verdict:
    """A recorded verdict with only this policy's checks: they act as they do now, but no more strongly than then."""
    checks = {check.id: check for check in policy.checks}
    results = [result for result in recorded.results if result.check in checks]
    strength = max((ACTIONS.index(action_of(checks[result.check], result)) for result in results), default=0)
    action = ACTIONS[min(strength, ACTIONS.index(recorded.action))]
    return recorded.model_copy(update={"results": results, "action": action})
