"""Running checks: pure ones in place, the others side by side under their time limits."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from time import perf_counter
from typing import Any

import anyio
import anyio.lowlevel

from guardrails.checks.base import Check, SpanCheck
from guardrails.engine import background
from guardrails.engine.selection import select
from guardrails.errors import GuardrailsError
from guardrails.model import Interaction, Result

Durations = dict[str, float]  # seconds, by check id

# Past these sizes the pure checks may take milliseconds, so they move off the event loop.
_INLINE_CHARS = 8_000
_INLINE_EVIDENCE_CHARS = 32_000
_CHARS_PER_CELL = 50


def run_checks_sync(
    checks: Sequence[Check],
    interaction: Interaction,
    known: Mapping[str, Result] | None = None,
    durations: Durations | None = None,
) -> list[Result]:
    results, waiting = _run_pure(checks, interaction, known, durations)
    if waiting:
        background.submit(_run_waiting(waiting, results, durations)).result()
    return results


async def run_checks(
    checks: Sequence[Check],
    interaction: Interaction,
    known: Mapping[str, Result] | None = None,
    durations: Durations | None = None,
) -> list[Result]:
    if _is_large(checks, interaction):
        results, waiting = await anyio.to_thread.run_sync(_run_pure, checks, interaction, known, durations)
    else:
        results, waiting = _run_pure(checks, interaction, known, durations)
    if waiting:
        await _run_waiting(waiting, results, durations)
    return results


def _is_large(checks: Sequence[Check], interaction: Interaction) -> bool:
    size = len(interaction.answer) + len(interaction.query or "") + sum(map(len, interaction.asides))
    size += sum(len(str(call.arguments)) for call in interaction.tool_calls)
    if size > _INLINE_CHARS:
        return True
    if not interaction.sources or all(isinstance(check, SpanCheck) for check in checks):
        return False
    for source in interaction.sources:
        size += len(source.text or "") + (
            len(source.rows) * len(source.rows[0]) * _CHARS_PER_CELL if source.rows else 0
        )
    return size > _INLINE_EVIDENCE_CHARS


_Waiting = list[tuple[int, Check, Interaction]]


def _run_pure(
    checks: Sequence[Check], interaction: Interaction, known: Mapping[str, Result] | None, durations: Durations | None
) -> tuple[list[Result], _Waiting]:
    """The results so far, and the checks that must still run to fill their places."""
    results: list[Result] = []
    waiting: _Waiting = []
    for check in checks:
        subject = known[check.id] if known and check.id in known else select(check, interaction)
        if isinstance(subject, Result):
            results.append(subject)
        elif check.pure:
            started = perf_counter()
            try:
                returned: object = check.run(subject)
            except Exception as error:
                returned = error
            results.append(_conclude(check, subject, returned, perf_counter() - started, durations))
        else:
            waiting.append((len(results), check, subject))
            results.append(check.errored("The check did not finish."))
    return results, waiting


async def _run_waiting(waiting: _Waiting, results: list[Result], durations: Durations | None) -> None:
    async def run_one(place: int, check: Check, subject: Interaction) -> None:
        started = perf_counter()
        try:
            with anyio.fail_after(check.timeout.total_seconds()):
                if inspect.iscoroutinefunction(check.run):
                    returned: object = check.run(subject)
                else:
                    returned = await _in_thread(check.run, subject)
                if inspect.isawaitable(returned):
                    returned = await returned
        except Exception as error:
            returned = error
        results[place] = _conclude(check, subject, returned, perf_counter() - started, durations)

    async with anyio.create_task_group() as tasks:
        for entry in waiting:
            tasks.start_soon(run_one, *entry)


_limiter: anyio.lowlevel.RunVar[anyio.CapacityLimiter] = anyio.lowlevel.RunVar("guardrails_check_threads")


async def _in_thread(run: Callable[[Interaction], Any], subject: Interaction) -> object:
    # A pool of our own: slow checks must not take the threads that the host's handlers run in.
    limiter = _limiter.get(None)
    if limiter is None:
        _limiter.set(limiter := anyio.CapacityLimiter(256))
    return await anyio.to_thread.run_sync(run, subject, abandon_on_cancel=True, limiter=limiter)


def _conclude(
    check: Check, subject: Interaction, returned: object, seconds: float, durations: Durations | None
) -> Result:
    if durations is not None:
        durations[check.id] = seconds
    if isinstance(returned, TimeoutError) or seconds > check.timeout.total_seconds():
        return check.errored(f"The check did not finish within {check.timeout.total_seconds():g} s.")
    if isinstance(returned, Result):
        if returned.findings and not all(_lies_within(subject, f.aside, f.start, f.end) for f in returned.findings):
            return check.errored("The check returned a finding that lies outside the text.")
        return returned
    if isinstance(returned, GuardrailsError):
        return check.errored(str(returned))
    if isinstance(returned, Exception):
        return check.errored(f"The check raised {type(returned).__name__}: {returned}")
    return check.errored(f"The check returned {type(returned).__name__}; return self.passed() or self.failed(...).")


def _lies_within(subject: Interaction, aside: int | None, start: int, end: int) -> bool:
    if aside is not None and not 0 <= aside < len(subject.asides):
        return False
    return 0 <= start <= end <= len(subject.answer if aside is None else subject.asides[aside])
