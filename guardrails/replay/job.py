"""One partition of a log to its verdicts and its tally. This is all that a worker runs."""

import io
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
from guardrails.logs.reader import Entry, LogFormat, read_partition
from guardrails.model import Interaction, Result, Verdict, to_json
from guardrails.policy import Policy
from guardrails.replay.cases import FEW_EXAMPLES
from guardrails.replay.diff import narrow_recorded
from guardrails.replay.judges import NO_RESULT, judges_of, stand_ins
from guardrails.replay.shortcut import Shortcut, has_shortcut
from guardrails.replay.tally import NO_VALUE, Tally

_MODEL_CALLS_AT_ONCE = 8

_Selected = tuple[Entry, Interaction]
_Judged = tuple[Entry, Interaction, Verdict, Verdict | None, Collection[Result]]  # ..., the old verdict, the stand-ins


class Done(NamedTuple):
    tally: Tally
    verdicts: list[bytes | memoryview]
    problems: list[Entry]


@dataclass(frozen=True)
class Job:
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
    examples: int = FEW_EXAMPLES  # of each kind of failure or change

    @property
    def compares(self) -> bool:
        return self.against_recorded or self.old_policy is not None

    @cached_property
    def _has_judges(self) -> bool:
        return any(judges_of(policy) for policy in (self.policy, self.old_policy) if policy)

    @cached_property
    def _shortcut(self) -> Shortcut | None:
        reads_more = self.compares or self.by or self.since or self.until or self.assume_time or self.log_format.mapping
        fits = not reads_more and self.log_format.name == "auto" and has_shortcut(self.policy)
        return Shortcut(self.policy) if fits else None

    def run(self, partition: Partition, limit: int | None) -> Done:
        done = Done(Tally(), [], [])
        if limit is None and isinstance(partition.content, bytes) and self._shortcut:
            self._run_by_shortcut(self._shortcut, partition, partition.content, done)
        else:
            verdicts = self.against_recorded or self._has_judges
            self._run_entries(read_partition(partition, self.log_format, verdicts=verdicts), limit, done)
        done.tally.close(self.examples)
        return done._replace(verdicts=[b"".join(done.verdicts)])

    def _run_by_shortcut(self, shortcut: Shortcut, partition: Partition, content: bytes, done: Done) -> None:
        moments = []
        for number, line in enumerate(io.BytesIO(content), partition.first_line):
            if clean := shortcut.clean(line):
                name, moment, answer = clean
                moments.append(moment)
                if self.keep_verdicts:
                    name = f"{partition.name}:{number}" if name in (None, "") else str(name)
                    done.verdicts.extend(shortcut.verdict_pieces(name, answer, line))
            else:
                alone = Partition(partition.label, partition.name, line, number)
                self._run_entries(read_partition(alone, self.log_format, verdicts=False), None, done)
        done.tally.count_alike(shortcut.verdict, None, moments)

    def _run_entries(self, entries: Iterable[Entry], limit: int | None, done: Done) -> None:
        tally, compares = done.tally, self.compares
        selected = islice(self._select(entries, tally, done.problems), limit)
        for entry, interaction, verdict, before, stood_in in self._judge_all(selected):
            tally.count(entry, interaction, verdict, self._group(interaction) if self.by else None)
            for field in self.log_format.mapping:
                if interaction.lookup(field) not in (None, [], {}):
                    tally.mapped.add(field)
            for result in stood_in:
                tally.facts["unjudged" if result.critique == NO_RESULT else "reused"] += 1
            if compares:
                tally.diff.count(entry.place, interaction, before, verdict, self.old_policy, self.policy)
            if self.keep_verdicts:
                done.verdicts.append(to_json(verdict) + b"\n")

    def _select(self, entries: Iterable[Entry], tally: Tally, problems: list[Entry]) -> Iterator[_Selected]:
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
                tally.facts["undated"] += 1

    def _is_in_period(self, moment: datetime | None) -> bool:
        return bool(moment and (not self.since or moment >= self.since) and (not self.until or moment < self.until))

    def _judge_all(self, selected: Iterable[_Selected]) -> Iterable[_Judged]:
        if not (self.call_models and self._has_judges):
            return map(self._judge, selected)
        with ThreadPoolExecutor(_MODEL_CALLS_AT_ONCE) as threads:
            return list(threads.map(self._judge, selected))

    def _judge(self, selected: _Selected) -> _Judged:
        entry, interaction = selected
        recorded = entry.verdict.results if entry.verdict else []
        known = self._stand_ins(self.policy, interaction, recorded)
        verdict = evaluate_sync(self.policy, interaction, known=known)
        before = None
        if self.old_policy:
            # A judge that both policies share is asked once, so its own randomness never shows as a change.
            shared = self._stand_ins(self.old_policy, interaction, verdict.results + recorded)
            before = evaluate_sync(self.old_policy, interaction, known=shared)
        elif self.against_recorded and entry.verdict:
            before = narrow_recorded(entry.verdict, self.policy) if self.narrowed else entry.verdict
        return entry, interaction, verdict, before, known.values()

    def _stand_ins(self, policy: Policy, interaction: Interaction, earlier: list[Result]) -> dict[str, Result]:
        return stand_ins(policy, interaction, earlier, call_models=self.call_models) if self._has_judges else {}

    def _group(self, interaction: Interaction) -> str:
        if self.by == "day":
            moment = interaction.created_at
            return time.strftime("%Y-%m-%d", time.gmtime(moment.timestamp())) if moment else NO_VALUE
        value = interaction.lookup(self.by or "")
        return NO_VALUE if value is None else str(value)[:200]


def narrow(policy: Policy, ids: Collection[str]) -> Policy:
    """The policy with only these checks. It has a revision of its own, since it means something else."""
    return Policy(
        name=policy.name,
        shadow=policy.shadow,
        message=policy.message,
        checks=[check for check in policy.checks if check.id in ids],
        rebuild=(narrow, (policy, ids)),
    )
