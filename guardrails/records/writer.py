"""Writing records off the request path. Nothing here raises into a request: what is lost is reported."""

import os
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from guardrails.checks.options import Duration, Share, parse_duration, parse_share
from guardrails.engine.selection import in_sample
from guardrails.model import Interaction, Kept, Record, Verdict, to_json
from guardrails.policy import Policy
from guardrails.records.folder import RecordFolder
from guardrails.records.privacy import with_text_redacted, without_text

_MAX_QUEUED_CHARS = 128 * 2**20
_BATCH_SECONDS = 0.01
_SWEEP_SECONDS = 60.0
_CLOSE_SECONDS = 30.0

Loss = Literal["queue_full", "write_failed"]
OnLoss = Callable[[Loss, int, str], None]  # the reason, how many records, and the cause in words
_Entry = tuple[Policy, Interaction, Verdict]


class Records:
    """Where a Guard writes its records, and what it keeps of them."""

    def __init__(
        self,
        folder: str | os.PathLike[str],
        *,
        sample: Share | str = 1.0,
        failures_only: bool = False,
        text: Literal["full", "redacted", "none"] = "full",
        retention: Duration | str | None = None,
        max_file_bytes: int = 64 * 2**20,
        queue_size: int = 10_000,
    ) -> None:
        if text not in ("full", "redacted", "none"):
            raise ValueError("text must be 'full', 'redacted' or 'none'")
        if max_file_bytes < 1 or queue_size < 1:
            raise ValueError("max_file_bytes and queue_size must be at least 1")
        self.folder = Path(folder).absolute()
        self.sample = parse_share(sample)
        self.failures_only = failures_only
        self.text = text
        self.retention = None if retention is None else parse_duration(retention)
        self.max_file_bytes = max_file_bytes
        self.queue_size = queue_size


class RecordWriter:
    def __init__(self, options: Records, on_loss: OnLoss, *, start: bool) -> None:
        """Without `start`, the thread that writes and expires files waits for the first record."""
        self._options = options
        self._on_loss = on_loss
        partial = options.sample < 1 or options.failures_only
        self._kept = Kept(sample=options.sample, failures_only=options.failures_only) if partial else None
        self._retention = None
        if options.retention:
            self._retention = options.retention.total_seconds()
        self._lock = threading.Lock()
        self._queue: list[_Entry] = []
        self._queued_chars = 0
        self._wake = threading.Event()
        self._thread: threading.Thread | None = None
        if start:
            self._start()

    def write(self, policy: Policy, interaction: Interaction, verdict: Verdict) -> None:
        options = self._options
        if options.failures_only and verdict.action == "allow":
            return
        if options.sample < 1 and not in_sample(interaction.id or "", options.sample, "record"):
            return
        size = len(interaction.answer) + len(interaction.query or "") + len(interaction.prompt or "")
        size += sum(len(source.text or "") + 200 * len(source.rows or ()) for source in interaction.sources)
        with self._lock:
            full = len(self._queue) >= options.queue_size or self._queued_chars > _MAX_QUEUED_CHARS
            if not full:
                self._queue.append((policy, interaction, verdict))
                self._queued_chars += size
            if self._thread is None:
                self._start()
        if full:
            self._on_loss("queue_full", 1, "records arrive faster than they can be written")
        elif not self._wake.is_set():
            self._wake.set()

    def close(self) -> None:
        """Write what is queued. A later `write` starts again."""
        with self._lock:
            thread, self._thread = self._thread, None
            self._wake.set()
        if thread is not None:
            thread.join(_CLOSE_SECONDS)

    def _start(self) -> None:
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._run, args=[self._wake], name="guardrails-records", daemon=True)
        self._thread.start()

    def _run(self, wake: threading.Event) -> None:
        folder = RecordFolder(self._options.folder, self._options.max_file_bytes, self._retention)
        sweep_every = min(_SWEEP_SECONDS, (self._retention or 1e9) / 10)
        next_sweep, closing = 0.0, False
        while not closing:
            if time.monotonic() >= next_sweep:
                next_sweep = time.monotonic() + sweep_every
                self._sweep(folder)
            if wake.wait(sweep_every):
                time.sleep(_BATCH_SECONDS)  # waking once for many records leaves the interpreter to the requests
            with self._lock:
                wake.clear()
                entries, self._queue, self._queued_chars = self._queue, [], 0
                # Not by current_thread(), which gives another object once gevent has patched the process.
                closing = self._thread is None or self._wake is not wake
            self._store(entries, folder)
        folder.close()

    def _sweep(self, folder: RecordFolder) -> None:
        try:
            folder.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.remove_expired()
        except OSError as error:
            self._on_loss("write_failed", 0, str(error))

    def _store(self, entries: list[_Entry], folder: RecordFolder) -> None:
        before, cause = folder.lines_written, ""
        lines = []
        for entry in entries:
            try:
                lines.append(to_json(self._record(*entry)) + b"\n")
            except Exception as error:
                cause = type(error).__name__  # its message may quote the record
        try:
            folder.append(lines)
        except OSError as error:
            cause = str(error)
        if lost := len(entries) - (folder.lines_written - before):
            self._on_loss("write_failed", lost, cause)

    def _record(self, policy: Policy, interaction: Interaction, verdict: Verdict) -> Record:
        record = Record(interaction=interaction, verdict=verdict, kept=self._kept)
        if self._options.text == "redacted":
            return with_text_redacted(record, policy)
        if self._options.text == "none":
            return without_text(record)
        return record
