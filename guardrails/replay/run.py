"""A whole replay: find the files, run their partitions, and merge the results in order."""

import os
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import datetime
from typing import BinaryIO

from guardrails.errors import GuardrailsError
from guardrails.logs.files.locations import Location, LogFile, find_files
from guardrails.logs.files.partitions import Partition
from guardrails.logs.reader import LogFormat, partition_files
from guardrails.logs.times import DateOrder, parse_time
from guardrails.policy import Policy, load_policy
from guardrails.replay.counting.cases import FEW_EXAMPLES, MOST_EXAMPLES
from guardrails.replay.report import CHANGES_FILE, REPORT_FILES, Report, RunResult
from guardrails.replay.workers.job import Done, ReplayJob
from guardrails.replay.workers.runners import Runner, open_runner
from guardrails.whole_file import start_saving, whole_file

_PROBLEMS_KEPT = 100
_PARTITIONS_PER_SAVE = 8
_TAIL_PARTITIONS, _TAIL_PARTS = 3, 4
_GROUPS = ("route", "day", "prompt")

Logs = Location | Iterable[Location]


class ReplayWatcher:
    """Told of a run as it goes."""

    def begin(self, size: int | None) -> None:
        """`size` is in bytes, where it is known."""

    def advance(self, size: int, interactions: int) -> None: ...

    def problem(self, file: str, message: str) -> None: ...


@dataclass
class _Streams:
    """The files that are written while the run goes on."""

    verdicts: BinaryIO | None = None
    changes: BinaryIO | None = None


def replay(
    policy: Location | Policy,
    logs: Logs,
    *,
    against: Location | Policy | None = None,
    baseline: Logs = (),
    format: str = "auto",
    mapping: Mapping[str, str] | None = None,
    date_order: DateOrder | None = None,
    by: str | None = None,
    since: datetime | str | None = None,
    until: datetime | str | None = None,
    checks: Collection[str] = (),
    limit: int | None = None,
    assume_time: datetime | str | None = None,
    call_models: bool = False,
    workers: int = 1,
    scheduler: str | None = None,
    verdicts: Location | None = None,
    output: Location | None = None,
    _watcher: ReplayWatcher | None = None,
) -> Report:
    """Run a policy over logs. The options are those of `guardrails replay`.

    Raises GuardrailsError where the run cannot start. Unreadable lines are counted in the report.
    """
    if by and by not in _GROUPS and not by.startswith("metadata."):
        raise GuardrailsError(f"cannot group by '{by}'; use {', '.join(_GROUPS)} or metadata.KEY")
    if workers < 1 or (limit is not None and limit < 1):
        raise GuardrailsError("workers and limit must be at least 1")
    if checks and isinstance(checks, str):
        checks = [checks]
    new, old = _policies(policy, against, checks)
    job = ReplayJob(
        policy=new,
        log_format=LogFormat(format, mapping, date_order),
        old_policy=old,
        against_recorded=against == "recorded",
        narrowed=bool(checks),
        by=by,
        since=_moment(since, date_order),
        until=_moment(until, date_order),
        assume_time=_moment(assume_time, date_order),
        call_models=call_models,
        keep_verdicts=verdicts is not None,
        keep_changes=against is not None and output is not None,
        examples=FEW_EXAMPLES if output is None else MOST_EXAMPLES,
    )
    if job.since and job.until and job.since >= job.until:
        raise GuardrailsError("--since must be earlier than --until; the time given as --until is not included")
    files, baseline_files = _find(logs), _find(baseline)
    inputs = [policy, against, *(file.local_path for file in files + baseline_files)]
    _refuse_to_overwrite(verdicts, inputs)
    if output is not None:
        _prepare_folder(output, inputs)

    watcher = _watcher or ReplayWatcher()
    sizes = [file.size for file in files + baseline_files]
    watcher.begin(None if None in sizes else sum(filter(None, sizes)))
    run = RunResult(new, by, _compared_with(job), job.log_format.mapping, _labels(files), _filters(job, checks, limit))
    with ExitStack() as drafts:  # no file takes its name before the run is complete
        streams = _Streams()
        if verdicts is not None:
            streams.verdicts = drafts.enter_context(whole_file(verdicts))
        if output is not None and job.keep_changes:
            streams.changes = drafts.enter_context(whole_file(os.path.join(output, CHANGES_FILE)))
        with open_runner(job, workers, scheduler) as runner:
            _collect(job, runner, files, limit, run, watcher, streams)
        if baseline:
            run.baseline = RunResult(new, by, mapping=run.mapping, logs=_labels(baseline_files))
            job = replace(job, old_policy=None, against_recorded=False, keep_verdicts=False)
            with open_runner(job, workers, scheduler) as runner:
                _collect(job, runner, baseline_files, limit, run.baseline, watcher, _Streams())
    if output is not None:
        from guardrails.replay.output.files import write_reports

        write_reports(run, output)
    return Report(run)


def _compared_with(job: ReplayJob) -> str | None:
    if job.old_policy:
        return f"{job.old_policy.name} {job.old_policy.revision}"
    if job.against_recorded:
        return "the recorded verdicts"
    return None


def _labels(files: Iterable[LogFile]) -> list[str]:
    return [file.label for file in files]


def _filters(job: ReplayJob, checks: Collection[str], limit: int | None) -> dict[str, str]:
    moments = {"--since": job.since, "--until": job.until, "--assume-time": job.assume_time}
    filters = {flag: moment.isoformat() for flag, moment in moments.items() if moment}
    if checks:
        filters["--check"] = ", ".join(checks)
    if limit:
        filters["--limit"] = str(limit)
    return filters


def _prepare_folder(folder: Location, inputs: Sequence[object]) -> None:
    """Fails now, and not after the run."""
    for name in (*REPORT_FILES, CHANGES_FILE):
        _refuse_to_overwrite(os.path.join(folder, name), inputs)
    if os.path.isfile(folder):
        raise GuardrailsError(f"{folder} is a file; the reports need a folder")
    os.makedirs(folder, exist_ok=True)


def _policies(
    new: Location | Policy, old: Location | Policy | None, ids: Collection[str]
) -> tuple[Policy, Policy | None]:
    """The policy, and the one to compare it with if there is one, each with only the chosen checks."""
    if old is None or old == "recorded":
        return _narrowed([_loaded(new)], ids)[0], None
    policy, old_policy = _narrowed([_loaded(new), _loaded(old)], ids)
    return policy, old_policy


def _loaded(policy: Location | Policy) -> Policy:
    if isinstance(policy, Policy):
        return policy
    return load_policy(policy)


def _narrowed(policies: list[Policy], ids: Collection[str]) -> list[Policy]:
    if ids:
        known = dict.fromkeys(check.id for policy in policies for check in policy.checks)
        if unknown := [name for name in ids if name not in known]:
            raise GuardrailsError(f"the policy has no check '{unknown[0]}'; it has {', '.join(known)}")
        policies = [policy.only(list(ids)) for policy in policies]
    return policies


def _moment(value: datetime | str | None, order: DateOrder | None) -> datetime | None:
    if value is None:
        return None
    try:
        return parse_time(str(value), order)
    except ValueError as error:
        raise GuardrailsError(str(error)) from None


def _find(logs: Logs) -> list[LogFile]:
    if isinstance(logs, str | os.PathLike):
        logs = [logs]
    return find_files(logs)


def _refuse_to_overwrite(target: Location | None, inputs: Iterable[object]) -> None:
    if target is not None and os.path.isfile(target):
        for path in inputs:
            if isinstance(path, str | os.PathLike) and os.path.exists(path) and os.path.samefile(path, target):
                raise GuardrailsError(f"{target} is an input of this run; write the results somewhere else")


def _collect(
    job: ReplayJob,
    runner: Runner,
    files: Sequence[LogFile],
    limit: int | None,
    run: RunResult,
    watcher: ReplayWatcher,
    streams: _Streams,
) -> None:
    def left() -> int | None:
        if limit is None:
            return None
        return limit - run.tally.interactions

    partitions = _with_fine_tail(partition_files(files, job.log_format))
    for number, (partition, wait) in enumerate(_started(runner, partitions, left), 1):
        done, allowed = wait(), left()
        if allowed is not None and runner.ahead > 1 and done.tally.interactions >= allowed:
            done = job.run(partition, allowed)  # it was started before anyone knew where the limit falls
        run.tally.merge(done.tally)
        run.unreadable += len(done.problems)
        for entry in done.problems:
            message = f"{entry.place}: {entry.problem}"
            watcher.problem(entry.file, message)
            if len(run.problems) < _PROBLEMS_KEPT:
                run.problems.append(message)
        if streams.verdicts:
            streams.verdicts.write(done.verdicts)
            if number % _PARTITIONS_PER_SAVE == 0:
                start_saving(streams.verdicts)
        if streams.changes:
            streams.changes.write(done.changes)
        watcher.advance(partition.size, done.tally.interactions)
        if left() == 0:
            return


def _with_fine_tail(partitions: Iterable[Partition]) -> Iterator[Partition]:
    """The last few are cut smaller, so that workers finish together. One process does so too, to count alike."""
    tail: deque[Partition] = deque()
    for partition in partitions:
        tail.append(partition)
        if len(tail) > _TAIL_PARTITIONS:
            yield tail.popleft()
    for partition in tail:
        yield from partition.split(_TAIL_PARTS)


def _started(
    runner: Runner, partitions: Iterable[Partition], left: Callable[[], int | None]
) -> Iterator[tuple[Partition, Callable[[], Done]]]:
    running: deque[tuple[Partition, Callable[[], Done]]] = deque()
    for partition in partitions:
        running.append((partition, runner.start(partition, left())))
        if len(running) >= runner.ahead:
            yield running.popleft()
    yield from running
