"""Threads of our own, so that checks never take the ones that the host's handlers run in.

`ThreadPoolExecutor` does not fit: a check that hangs in one would keep the process from ending, and it takes no work
while the process exits, when background checks must still finish.
"""

import asyncio
import contextvars
import math
import os
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

import anyio
from anyio.lowlevel import RunVar

from guardrails.errors import GuardrailsError
from guardrails.limits import MAX_WAITING_CHECKS

T = TypeVar("T")


class Overloaded(GuardrailsError):
    """The pool's queue is full."""


class _Workers:
    """A pool's threads in one process. No lock is held while a thread starts: under gevent that would deadlock."""

    def __init__(self) -> None:
        self.jobs: queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = queue.SimpleQueue()
        self.lock = threading.Lock()
        self.threads = 0
        self.unfinished = 0

    def serve(self) -> None:
        while True:
            self._do(*self.jobs.get())

    def _do(self, future: Future[Any], work: Callable[[], Any]) -> None:
        report: Callable[[], object] = future.cancelled
        if future.set_running_or_notify_cancel():
            try:
                report = partial(future.set_result, work())
            except BaseException as error:
                report = partial(future.set_exception, error)
        with self.lock:
            self.unfinished -= 1  # first, so that the caller's next job finds this thread free
        report()


class Pool:
    def __init__(self, name: str, threads: int, max_waiting: float = math.inf) -> None:
        self._name = f"guardrails-{name}"
        self._max_threads = threads
        self.max_waiting = max_waiting
        self._by_process: dict[int, _Workers] = {}  # a thread does not survive a fork
        self._turns: RunVar[anyio.Semaphore] = RunVar(self._name)  # one for each event loop

    def submit(self, work: Callable[[], T]) -> Future[T]:
        """The work sees its caller's context variables."""
        pid = os.getpid()
        workers = self._by_process.get(pid) or self._by_process.setdefault(pid, _Workers())
        with workers.lock:
            if workers.unfinished >= self._max_threads + self.max_waiting:
                raise self._overloaded()
            workers.unfinished += 1
            needs_thread = workers.threads < min(workers.unfinished, self._max_threads)
            workers.threads += needs_thread
        if needs_thread:
            try:
                threading.Thread(target=workers.serve, name=self._name, daemon=True).start()
            except RuntimeError:
                with workers.lock:
                    workers.threads -= 1
                    workers.unfinished -= 1
                raise Overloaded("The check was not run: no thread could be started for it.") from None
        future: Future[T] = Future()
        workers.jobs.put((future, partial(contextvars.copy_context().run, work)))
        return future

    async def run(self, work: Callable[[], T]) -> T:
        """If the caller is cancelled, work that has begun runs on and its result is lost.

        Work waits on the event loop, and not in the threads' queue. While a thread computes, each read or write of
        the loop waits some milliseconds to get Python's lock back. Threads that fetched their own work would finish
        jobs faster than the loop could answer them, and its streams would stall behind those answers.
        """
        turns = self._turns.get(None)
        if turns is None:
            turns = anyio.Semaphore(self._max_threads)
            self._turns.set(turns)
        if turns.value == 0 and turns.statistics().tasks_waiting >= self.max_waiting:
            raise self._overloaded()
        async with turns:
            return await self._in_thread(work)

    def _overloaded(self) -> Overloaded:
        return Overloaded(f"The check was not run: {self.max_waiting:,} others were already waiting to be.")

    async def _in_thread(self, work: Callable[[], T]) -> T:
        future = self.submit(work)
        done = anyio.Event()
        call_soon = _call_soon_from_thread()
        future.add_done_callback(lambda _: _unless_closed(call_soon, done.set))
        try:
            await done.wait()
        finally:
            future.cancel()
        return future.result()


def _call_soon_from_thread() -> Callable[[Callable[[], None]], object]:
    if issubclass(anyio.get_cancelled_exc_class(), asyncio.CancelledError):
        return asyncio.get_running_loop().call_soon_threadsafe
    import trio

    return trio.lowlevel.current_trio_token().run_sync_soon


def _unless_closed(call_soon: Callable[[Callable[[], None]], object], callback: Callable[[], None]) -> None:
    try:
        call_soon(callback)
    except RuntimeError:
        return  # the loop has ended, so nobody waits


# Python runs one thread at a time, so more threads that compute would only make the event loop wait for its turn.
COMPUTING = Pool("computing", 2, MAX_WAITING_CHECKS)
WAITING = Pool("waiting", 256, MAX_WAITING_CHECKS)  # for checks that do I/O
_PARSING = Pool("parsing", 2)  # apart, so that a stream never waits behind other requests' checks


async def off_loop(work: Callable[[], T]) -> T:
    """Parse or render something large. The work is never refused, and a cancelled caller waits for its end."""
    with anyio.CancelScope(shield=True):
        return await _PARSING.run(work)
    raise AssertionError("a shielded scope that nobody holds cannot be cancelled")
