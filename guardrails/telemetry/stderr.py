"""Writing to standard error without ever waiting for its reader.

A write to a full pipe stops the thread that makes it, and with it an event loop. So a line is written only when there
is room. Until then it waits in a bounded backlog, which the next line or `flush` sends.
"""

import atexit
import os
import select
import stat
import sys
import threading
from collections import deque
from contextlib import suppress
from functools import lru_cache
from typing import TextIO

from guardrails.limits import MAX_WAITING_LOG_LINES

_ROOM_IN_A_READY_PIPE = getattr(select, "PIPE_BUF", 512)
_FLUSH_PATIENCE_SECONDS = 0.5


class _Backlog:
    def __init__(self) -> None:
        self.lines: deque[str] = deque()
        self.dropped = 0
        self.sending = threading.Lock()

    def send(self, stream: TextIO, patience: float) -> None:
        # Nobody waits for the lock: the thread that holds it sends the others' lines too.
        while self.lines and self.sending.acquire(blocking=False):
            try:
                if not select.select([], [stream], [], patience)[1]:
                    return
                if self.lines:
                    self._send_next(stream)
            finally:
                self.sending.release()

    def _send_next(self, stream: TextIO) -> None:
        line = self.lines.popleft()
        if rest := line[_ROOM_IN_A_READY_PIPE:]:
            self.lines.appendleft(rest)
        stream.write(line[:_ROOM_IN_A_READY_PIPE])
        stream.flush()


_backlog = _Backlog()


def write(line: str) -> int:
    """Write a line of ASCII. Once the reader has caught up, returns how many lines were lost while it was behind."""
    stream = sys.stderr
    if not _has_reader(stream):
        stream.write(line)
        return 0
    if len(_backlog.lines) >= MAX_WAITING_LOG_LINES:
        _backlog.send(stream, 0)
    if len(_backlog.lines) >= MAX_WAITING_LOG_LINES:
        _backlog.dropped += 1
        return 0
    _backlog.lines.append(line)
    _backlog.send(stream, 0)
    if _backlog.lines:
        return 0
    dropped, _backlog.dropped = _backlog.dropped, 0
    return dropped


@atexit.register
def flush() -> None:
    """Send the backlog for as long as the reader keeps taking it."""
    with suppress(OSError, ValueError, TypeError):  # standard error is closed or gone
        _backlog.send(sys.stderr, _FLUSH_PATIENCE_SECONDS)


@lru_cache(maxsize=1)
def _has_reader(stream: TextIO) -> bool:
    if sys.platform == "win32":  # where a pipe cannot be asked for room
        return False
    try:
        mode = os.fstat(stream.fileno()).st_mode
    except (AttributeError, OSError, ValueError):
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode) or stream.isatty()


def _forget_parents_lines() -> None:
    global _backlog
    _backlog = _Backlog()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_parents_lines)
