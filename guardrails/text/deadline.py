"""A time limit for work that cannot be interrupted from outside.

It counts the CPU time of the thread that does the work, so the machine's load cannot change a result.
"""

from collections.abc import Callable
from time import monotonic, thread_time
from typing import Any, TypeVar

from guardrails.event_loop import TooSlowForLoop, leave_loop_at

T = TypeVar("T")


class Deadline:
    """Use it in the thread that made it."""

    def __init__(self, seconds: float) -> None:
        self._cpu_end = thread_time() + seconds
        self._leave_loop_at = leave_loop_at.get()
        # The CPU clock is slow to read, and cannot run out sooner than the ordinary one.
        self._look_again_at = min(monotonic() + seconds, self._leave_loop_at)

    def remaining(self) -> float:
        """At least so many seconds are left. Raises TimeoutError if none are, so long loops call it as they go."""
        left = self._look_again_at - monotonic()
        return left if left > 0 else self._look()

    def search(self, method: Callable[..., T], *args: Any, **kwargs: Any) -> T:
        """Call a method of a `regex` pattern within the time that is left.

        That module's own timeout counts the CPU time of every thread. Where other threads used it up, the search
        starts again with a longer one.
        """
        timeout = self.remaining()
        while True:
            try:
                return method(*args, **kwargs, timeout=timeout)
            except TimeoutError:
                timeout = max(2 * timeout, self._look())

    def _look(self) -> float:
        now, left = monotonic(), self._cpu_end - thread_time()
        if now >= self._leave_loop_at:
            raise TooSlowForLoop
        if left <= 0:
            raise TimeoutError
        self._look_again_at = min(now + left, self._leave_loop_at)
        return self._look_again_at - now
