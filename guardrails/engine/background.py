"""An event loop of our own, for async checks that are called from sync code or after the response."""

import asyncio
import os
import sys
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")

_loops: dict[int, asyncio.AbstractEventLoop] = {}  # by process, since a thread does not survive a fork


def submit(work: Coroutine[Any, Any, T]) -> Future[T]:
    return asyncio.run_coroutine_threadsafe(_as_asyncio(work), _loops.get(os.getpid()) or _start_loop())


def _start_loop() -> asyncio.AbstractEventLoop:
    # Without a lock: one that was made before gevent patched the process would deadlock while the thread starts.
    new = asyncio.new_event_loop()
    loop = _loops.setdefault(os.getpid(), new)
    if loop is new:
        threading.Thread(target=loop.run_forever, name="guardrails-checks", daemon=True).start()
    else:
        new.close()
    return loop


async def _as_asyncio(work: Coroutine[Any, Any, T]) -> T:
    # The task has a copy of its caller's context variables, and one of them may say that this is trio.
    if sniffio := sys.modules.get("sniffio"):
        sniffio.current_async_library_cvar.set("asyncio")
    return await work
