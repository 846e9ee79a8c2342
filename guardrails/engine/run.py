"""Running checks. A pure one is timed by its own CPU time. The others run side by side, and are timed by the clock."""

import inspect
from collections.abc import Awaitable, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from time import monotonic, perf_counter, thread_time

import anyio

from guardrails.checks.base import Check, SpanCheck
from guardrails.engine import background
from guardrails.engine.pool import COMPUTING, WAITING, Overloaded
from guardrails.engine.selection import select
from guardrails.errors import GuardrailsError
from guardrails.event_loop import TooSlowForLoop, leave_loop_at
from guardrails.model import Interaction, Result

Durations = dict[str, float]  # seconds, by check id

# A hop to a thread costs more than most checks, so small work starts on the event loop. It moves if it proves slow.
_LOOP_SECONDS = 0.003
_LOOP_CHARS_TO_SCAN = 8_000
_LOOP_CHARS_TO_ANALYSE = 2_000
_LOOP_EVIDENCE_CHARS = 32_000
_CHARS_PER_CELL = 50


def run_checks_sync(
    checks: Sequence[Check],
    interaction: Interaction,
    known: Mapping[str, Result] | None = None,
    durations: Durations | None = None,
) -> list[Result]:
    """A check whose id is in `known` is not run again. The time of each that runs goes into `durations`."""
    run = _Results(checks, interaction, known, durations)
    run.pure_checks()
    if run.waiting:
        run.waiting_checks_sync()
    return run.results


async def run_checks(
    checks: Sequence[Check],
    interaction: Interaction,
    known: Mapping[str, Result] | None = None,
    durations: Durations | None = None,
    *,
    shield: bool = False,
) -> list[Result]:
    """With `shield`, a cancelled caller still gets its results."""
    run = _Results(checks, interaction, known, durations)
    if not _is_large(checks, interaction):
        token = leave_loop_at.set(monotonic() + _LOOP_SECONDS)
        try:
            run.pure_checks()
        except TooSlowForLoop:
            pass
        finally:
            leave_loop_at.reset(token)
    if run.has_unstarted or run.waiting:
        with anyio.CancelScope(shield=shield):
            await run.rest_off_loop()
    return run.results


def _is_large(checks: Sequence[Check], interaction: Interaction) -> bool:
    size = len(interaction.answer) + len(interaction.query or "") + sum(map(len, interaction.asides))
    for call in interaction.tool_calls:
        size += len(str(call.arguments))
    if size <= _LOOP_CHARS_TO_ANALYSE and not interaction.sources and not interaction.history:
        return False
    if all(isinstance(check, SpanCheck) and check.applies_to != "sources" for check in checks):
        return size > _LOOP_CHARS_TO_SCAN
    evidence = sum(len(turn.text) for turn in interaction.history)
    for source in interaction.sources:
        evidence += len(source.text or "")
        if source.rows:
            evidence += len(source.rows) * len(source.rows[0]) * _CHARS_PER_CELL
    return size > _LOOP_CHARS_TO_ANALYSE or evidence > _LOOP_EVIDENCE_CHARS


class _Results:
    """The results of some checks on one interaction, in the order of the checks."""

    def __init__(
        self,
        checks: Sequence[Check],
        interaction: Interaction,
        known: Mapping[str, Result] | None,
        durations: Durations | None,
    ) -> None:
        self._checks = checks
        self._interaction = interaction
        self._known = known or {}
        self._durations = {} if durations is None else durations
        self.results: list[Result] = []
        self.waiting: list[tuple[int, Check, Interaction]] = []  # checks that do I/O, and their places in `results`

    @property
    def has_unstarted(self) -> bool:
        return len(self.results) < len(self._checks)

    async def rest_off_loop(self) -> None:
        if self.has_unstarted:
            try:
                await COMPUTING.run(self.pure_checks)
            except Overloaded as error:
                self.pure_checks(refusal=str(error))
        if self.waiting:
            await self._waiting_checks()

    def pure_checks(self, refusal: str | None = None) -> None:
        """Goes on from the first check that has no result. With `refusal`, each gives that error and does not run."""
        for check in self._checks[len(self.results) :]:
            subject = self._known.get(check.id) or select(check, self._interaction)
            if isinstance(subject, Result):
                self.results.append(subject)
            elif not check.pure:
                self.waiting.append((len(self.results), check, subject))
                self.results.append(_timed_out(check))
            elif refusal:
                self.results.append(check.errored(refusal))
            else:
                self.results.append(self._run_pure(check, subject))

    def _run_pure(self, check: Check, subject: Interaction) -> Result:
        started, cpu_started = perf_counter(), thread_time()
        returned = _outcome_of(check, subject)
        seconds = self._durations[check.id] = perf_counter() - started
        limit = check.timeout.total_seconds()
        if seconds > limit and thread_time() - cpu_started > limit:
            return _timed_out(check)
        return _as_result(check, subject, returned)

    async def _waiting_checks(self) -> None:
        async def run_one(place: int, check: Check, subject: Interaction) -> None:
            started = perf_counter()
            self._keep(place, subject, await _within_timeout(check, _call(check, subject)), perf_counter() - started)

        async with anyio.create_task_group() as tasks:
            for entry in self.waiting:
                tasks.start_soon(run_one, *entry)

    def waiting_checks_sync(self) -> None:
        """Only an async check needs our event loop, which under gevent would share the host's thread."""
        started = perf_counter()
        jobs = [_start(check, subject) for _, check, subject in self.waiting]
        for (place, check, subject), job in zip(self.waiting, jobs, strict=True):
            try:
                returned, ended = job.result(max(0, started + check.timeout.total_seconds() - perf_counter()))
            except TimeoutError as error:
                job.cancel()
                returned, ended = error, perf_counter()
            self._keep(place, subject, returned, ended - started)

    def _keep(self, place: int, subject: Interaction, returned: object, seconds: float) -> None:
        check = self._checks[place]
        self._durations[check.id] = seconds
        if seconds <= check.timeout.total_seconds():
            self.results[place] = _as_result(check, subject, returned)


def _start(check: Check, subject: Interaction) -> Future[tuple[object, float]]:
    """What the check returns or raises, and when it ends."""

    def run() -> tuple[object, float]:
        returned = _outcome_of(check, subject)
        if inspect.isawaitable(returned):
            returned = background.submit(_within_timeout(check, returned)).result()
        return returned, perf_counter()

    try:
        return WAITING.submit(run)
    except Overloaded as error:
        refused: Future[tuple[object, float]] = Future()
        refused.set_result((error, perf_counter()))
        return refused


def _outcome_of(check: Check, subject: Interaction) -> object:
    try:
        return check.run(subject)
    except Exception as error:
        return error


async def _call(check: Check, subject: Interaction) -> object:
    if inspect.iscoroutinefunction(check.run):
        returned: object = check.run(subject)
    else:
        returned = await WAITING.run(partial(check.run, subject))
    if inspect.isawaitable(returned):
        return await returned
    return returned


async def _within_timeout(check: Check, pending: Awaitable[object]) -> object:
    try:
        with anyio.fail_after(check.timeout.total_seconds()):
            return await pending
    except Exception as error:
        return error


def _timed_out(check: Check) -> Result:
    return check.errored(f"The check did not finish within {check.timeout.total_seconds():g} s.")


def _as_result(check: Check, subject: Interaction, returned: object) -> Result:
    if isinstance(returned, Result):
        if returned.findings and not all(_lies_within(subject, f.aside, f.start, f.end) for f in returned.findings):
            return check.errored("The check returned a finding that lies outside the text.")
        return returned
    if isinstance(returned, TimeoutError):
        return _timed_out(check)
    if isinstance(returned, GuardrailsError):
        return check.errored(str(returned))
    if isinstance(returned, Exception):
        return check.errored(f"The check raised {type(returned).__name__}: {returned}")
    return check.errored(f"The check returned {type(returned).__name__}; return self.passed() or self.failed(...).")


def _lies_within(subject: Interaction, aside: int | None, start: int, end: int) -> bool:
    if aside is not None and not 0 <= aside < len(subject.asides):
        return False
    text = subject.answer
    if aside is not None:
        text = subject.asides[aside]
    return 0 <= start <= end <= len(text)
