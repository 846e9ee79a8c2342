"""Small work starts on the host's event loop. This is how it moves to a thread when it proves slow."""

import math
from contextvars import ContextVar

# The moment, by `monotonic`, at which work that was begun on an event loop must leave it.
leave_loop_at: ContextVar[float] = ContextVar("guardrails_leave_loop_at", default=math.inf)


class TooSlowForLoop(BaseException):
    """The work must start again in a thread. This is no failure, so `except Exception` does not catch it."""


def leave_loop() -> None:
    """Call it before a step that is known to be slow. It does nothing where the work cannot move, or has moved."""
    if leave_loop_at.get() < math.inf:
        raise TooSlowForLoop
