"""What stands behind a Guard. A verdict's way runs from top to bottom: `policy`, `judge`, `conclude`."""

import atexit
import os
import threading
import weakref
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from functools import partial

from guardrails.engine import background, evaluate, evaluate_sync
from guardrails.engine.run import Durations
from guardrails.engine.selection import select
from guardrails.limits import MAX_BACKGROUND_JOBS
from guardrails.model import Interaction, Result, Verdict
from guardrails.online.reload import LivePolicy, PolicySource, Watcher
from guardrails.online.reporter import Reporter
from guardrails.policy import Policy

Known = Mapping[str, Result]  # results that need not be worked out again, by check id
_Jobs = set[Future[None]]

_NOT_YET = "The check runs after the answer is delivered; its result goes to the record."
_OVERLOADED = f"The check was not run: {MAX_BACKGROUND_JOBS:,} answers were already waiting for theirs."


class Runtime:
    def __init__(self, policy: PolicySource, candidate: PolicySource | None, reporter: Reporter, reload: bool) -> None:
        self.reporter = reporter
        self._enforced = LivePolicy(policy, reporter.metrics)
        self._candidate = None
        if candidate is not None:
            self._candidate = LivePolicy(candidate, reporter.metrics, candidate_for=self._enforced)
        self._reload = reload
        self._watcher: Watcher | None = None
        self._starting_watcher = threading.Lock()
        # Apart, so that a slow candidate cannot crowd out the enforced policy's checks.
        self._jobs: _Jobs = set()
        self._candidate_jobs: _Jobs = set()
        reporter.start()
        self.policy()
        _runtimes.add(self)

    def policy(self) -> Policy:
        """The revision for a request that starts now."""
        if self._reload and self._watcher is None:
            with self._starting_watcher:
                self._watcher = self._watcher or Watcher([live for live in (self._enforced, self._candidate) if live])
        return self._enforced.policy

    async def judge(
        self, policy: Policy, interaction: Interaction, known: Known, durations: Durations, *, shield: bool = False
    ) -> Verdict:
        """The verdict without the background checks. Nothing is reported yet."""
        known = _with_background_put_off(policy, interaction, known)
        return await evaluate(policy, interaction, known=known, durations=durations, shield=shield)

    def judge_sync(self, policy: Policy, interaction: Interaction, known: Known, durations: Durations) -> Verdict:
        known = _with_background_put_off(policy, interaction, known)
        return evaluate_sync(policy, interaction, known=known, durations=durations)

    def conclude(self, policy: Policy, interaction: Interaction, verdict: Verdict, durations: Durations) -> Verdict:
        """Report the verdict, once its background checks have run, and have the candidate judge too."""
        if policy.background_checks and any(result.critique == _NOT_YET for result in verdict.results):
            done = {result.check: result for result in verdict.results if result.critique != _NOT_YET}
            report = partial(self.reporter.report, policy, interaction)
            self._finish_later(self._jobs, policy, interaction, done, durations, report)
        else:
            self.reporter.report(policy, interaction, verdict, durations)
        if self._candidate is not None:
            candidate = self._candidate.policy
            observe = partial(self.reporter.observe, candidate)
            self._finish_later(self._candidate_jobs, candidate, interaction, {}, {}, observe)
        if self.reporter.has_records or self._jobs or self._candidate_jobs:
            _to_close_at_exit.add(self)
        return verdict

    def _finish_later(
        self,
        jobs: _Jobs,
        policy: Policy,
        interaction: Interaction,
        done: Known,
        durations: Durations,
        report: Callable[[Verdict, Durations], object],
    ) -> None:
        if len(jobs) >= MAX_BACKGROUND_JOBS:
            not_run = {check.id: check.errored(_OVERLOADED) for check in policy.checks}
            report(evaluate_sync(policy, interaction, known={**not_run, **done}), durations)
            return

        async def finish() -> None:
            report(await evaluate(policy, interaction, known=done, durations=durations), durations)

        job = background.submit(finish())
        jobs.add(job)
        job.add_done_callback(jobs.discard)

    def close(self) -> None:
        _to_close_at_exit.discard(self)
        watcher, self._watcher = self._watcher, None
        if watcher is not None:
            watcher.close()
        wait(self._jobs.copy() | self._candidate_jobs.copy())  # each ends within its checks' time limits
        self.reporter.close()

    def after_fork(self) -> None:
        """The parent's threads are gone, and their work is the parent's to finish."""
        was_watching, self._watcher = self._watcher, None
        self._starting_watcher = threading.Lock()
        self._jobs, self._candidate_jobs = set(), set()
        self.reporter.after_fork()
        if was_watching:
            self.policy()


def _with_background_put_off(policy: Policy, interaction: Interaction, known: Known) -> Known:
    for check in policy.background_checks:
        if not isinstance(select(check, interaction), Result):
            known = {**known, check.id: check.skipped(_NOT_YET)}
    return known


_runtimes: "weakref.WeakSet[Runtime]" = weakref.WeakSet()
_to_close_at_exit: set[Runtime] = set()  # those that may have work queued


@atexit.register
def _close_all() -> None:
    for runtime in list(_to_close_at_exit):
        runtime.close()


def _restart_all() -> None:
    for runtime in list(_runtimes):
        runtime.after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_restart_all)
