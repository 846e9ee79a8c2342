"""Lets `attach` find its interaction from a thread or an executor that the handler uses.

Python hands its caller's context to neither, and has no hook for it. So `Thread.start` and `ThreadPoolExecutor.submit`
are wrapped, as tracing libraries do. Those libraries replace a thread's `run`, each with its own idea of the arguments,
so here a thread only gets an attribute. Outside an interaction nothing changes.
"""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial, wraps
from typing import Any

from guardrails.online.context import THREAD_ATTRIBUTE, Slot, active, slots_here

# These pools start a thread inside one request and then serve others, each in its own context.
_SHARED_WORKER_NAMES = ("AnyIO worker", "Trio thread", "guardrails-")


def _run_for(slots: tuple[Slot, ...], work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    thread = threading.current_thread()
    before = getattr(thread, THREAD_ATTRIBUTE, ())
    setattr(thread, THREAD_ATTRIBUTE, slots)  # for work that enters a context of its own, as asyncio.to_thread does
    token = active.set(slots)
    try:
        return work(*args, **kwargs)
    finally:
        active.reset(token)
        setattr(thread, THREAD_ATTRIBUTE, before)


class _Carried:
    """Work and the interactions that it is for. An executor that pickles it sends the work alone."""

    def __init__(self, slots: tuple[Slot, ...], work: Callable[..., Any]) -> None:
        self._slots = slots
        self._work = work

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return _run_for(self._slots, self._work, *args, **kwargs)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial, (self._work,)


@cache
def carry_interactions_into_threads() -> None:
    _wrap_start(threading.Thread)
    if "start" in vars(threading.Timer):  # OpenTelemetry gave it one that goes past Thread's
        _wrap_start(threading.Timer)
    _wrap_submit()


def _wrap_start(thread_type: type[threading.Thread]) -> None:
    start: Callable[..., None] = thread_type.start

    @wraps(start)
    def start_in_interaction(thread: threading.Thread, /, *args: Any, **kwargs: Any) -> None:
        slots = slots_here()
        if slots and not thread.name.startswith(_SHARED_WORKER_NAMES):
            setattr(thread, THREAD_ATTRIBUTE, slots)
        start(thread, *args, **kwargs)

    thread_type.start = start_in_interaction  # type: ignore[method-assign,assignment]


def _wrap_submit() -> None:
    submit: Callable[..., Any] = ThreadPoolExecutor.submit

    @wraps(submit)
    def submit_in_interaction(pool: ThreadPoolExecutor, work: Any, /, *args: Any, **kwargs: Any) -> Any:
        slots = slots_here()
        if not slots:
            return submit(pool, work, *args, **kwargs)
        # A worker that the pool starts now will serve other requests too, so it starts outside this one.
        return _run_for((), submit, pool, _Carried(slots, work), *args, **kwargs)

    ThreadPoolExecutor.submit = submit_in_interaction  # type: ignore[method-assign,assignment]
