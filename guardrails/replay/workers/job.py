"""One partition of a log to its verdicts and its tally. This is all that a worker runs."""

import time
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from guardrails.engine import evaluate_sync
from guardrails.logs.files.partitions import Partition
from guardrails.logs.reader import LogEntry, LogFormat, read_partition
from guardrails.model import Interaction, Result, Verdict, to_json
from guardrails.policy import Policy
from guardrails.replay.counting.cases import FEW_EXAMPLES
from guardrails.replay.counting.diff import narrow_recorded
from guardrails.replay.counting.tally import NO_VALUE, Tally
from guardrails.replay.workers.judges import NO_RESULT, judges_of, stand_ins

_MODEL_CALLS_AT_ONCE = 8

_Selected = tuple[LogEntry, Interaction]


class _Judged(NamedTuple):
    entry: LogEntry
    interaction: Interaction
    verdict: Verdict
    before: Verdict | None  # what it is compared with
    stand_ins: Collection[Result]  # used in place of a call to a model


class Done(NamedTuple):
    tally: Tally
    verdicts: bytearray  # JSON Lines
    changes: bytearray  # JSON Lines
    problems: list[LogEntry]


@dataclass(frozen=True)
class ReplayJob:
    policy: Policy
    log_format: LogFormat
    old_policy: Policy | None = None
    against_recorded: bool = False
    narrowed: bool = False
    by: str | None = None
    since: datetime | None = None
    until: datetime | None = None
    assume_time: datetime | None = None
    call_models: bool = False
    keep_verdicts: bool = False
    keep_changes: bool = False
    examples: int = FEW_EXAMPLES  # of each kind of failure or change

    @property
    def compares(self) -> bool:
        return self.against_recorded or self.old_policy is not None

    @cached_property
    def _has_judges(self) -> bool:
        return any(judges_of(policy) for policy in (self.policy, self.old_policy) if policy)

    def run(self, partition: Partition, limit: int | None) -> Done:
        done = Done(Tally(), bytearray(), bytearray(), [])
        entries = read_partition(partition, self.log_format, verdicts=self.against_recorded or self._has_judges)
        for judged in self._judge_all(islice(self._select(entries, done.tally, done.problems), limit)):
            self._count(judged, done)
        done.tally.close(self.examples)
        return done

    def _count(self, judged: _Judged, done: Done) -> None:
        entry, interaction, verdict, before, stood_in = judged
        tally = done.tally
        tally.count(entry, interaction, verdict, self._group(interaction) if self.by else None)
        for field in self.log_format.mapping:
            if interaction.lookup(field) not in (None, [], {}):
                tally.mapped.add(field)
        for result in stood_in:
            tally.facts["unjudged" if result.critique == NO_RESULT else "reused"] += 1
        if self.compares:
            change = tally.diff.count(entry.place, interaction, before, verdict, self.old_policy, self.policy)
            if change and self.keep_changes:
                done.changes.extend(to_json(change) + b"\n")
        if self.keep_verdicts:
            done.verdicts.extend(to_json(verdict) + b"\n")

    def _select(self, entries: Iterable[LogEntry], tally: Tally, problems: list[LogEntry]) -> Iterator[_Selected]:
        for entry in entries:
            interaction = entry.interaction
            if interaction is None:
                if entry.ignored:
                    tally.ignored[entry.ignored] += 1
                else:
                    problems.append(entry)
                continue
            if self.assume_time and interaction.created_at is None:
                interaction = interaction.model_copy(update={"created_at": self.assume_time})
            if not (self.since or self.until) or self._is_in_period(interaction.created_at):
                yield entry, interaction
            elif interaction.created_at is None:
                tally.facts["undated_left_out"] += 1

    def _is_in_period(self, moment: datetime | None) -> bool:
        return bool(moment and (not self.since or moment >= self.since) and (not self.until or moment < self.until))

    def _judge_all(self, selected: Iterable[_Selected]) -> Iterable[_Judged]:
        if not (self.call_models and self._has_judges):
            return map(self._judge, selected)
        with ThreadPoolExecutor(_MODEL_CALLS_AT_ONCE) as threads:
            return list(threads.map(self._judge, selected))

    def _judge(self, selected: _Selected) -> _Judged:
        entry, interaction = selected
        if entry.verdict:
            recorded = entry.verdict.results
        else:
            recorded = []
        known = self._stand_ins(self.policy, interaction, recorded)
        verdict = evaluate_sync(self.policy, interaction, known=known)
        before = None
        if self.old_policy:
            # A judge that both policies share is asked once, so its own randomness never shows as a change.
            shared = self._stand_ins(self.old_policy, interaction, verdict.results + recorded)
            before = evaluate_sync(self.old_policy, interaction, known=shared)
        elif self.against_recorded and entry.verdict:
            if self.narrowed:
                before = narrow_recorded(entry.verdict, self.policy)
            else:
                before = entry.verdict
        skipped = {result.check for result in verdict.results if result.outcome == "skip"}
        used = [result for check, result in known.items() if check not in skipped]
        return _Judged(entry, interaction, verdict, before, used)

    def _stand_ins(self, policy: Policy, interaction: Interaction, earlier: list[Result]) -> dict[str, Result]:
        if not self._has_judges:
            return {}
        return stand_ins(policy, interaction, earlier, call_models=self.call_models)

    def _group(self, interaction: Interaction) -> str:
        if self.by == "day":
            moment = interaction.created_at
            if moment:
                return time.strftime("%Y-%m-%d", time.gmtime(moment.timestamp()))
            return NO_VALUE
        value = interaction.lookup(self.by or "")
        if value is None:
            return NO_VALUE
        return str(value)[:200]
