"""Where each verdict goes: metrics, one log line, a trace, a record and the app's own callback."""

import threading
import time
from collections.abc import Callable

from prometheus_client import CollectorRegistry

from guardrails.engine.run import Durations
from guardrails.model import UNREADABLE_FIELDS, Interaction, Verdict
from guardrails.online.warnings import Warnings
from guardrails.policy import Policy
from guardrails.records.writer import Loss, Records, RecordWriter
from guardrails.telemetry import stderr
from guardrails.telemetry.logs import log_verdict, logger
from guardrails.telemetry.metrics import Metrics
from guardrails.telemetry.traces import trace_verdict

OnVerdict = Callable[[Verdict], object]

_COMPLAIN_EVERY_SECONDS = 60
_LATE_EVIDENCE = (
    "attach() was called for an interaction that had finished. "
    "Give a worker that serves many requests each request's guardrails.current()."
)


class Reporter:
    def __init__(
        self, registry: CollectorRegistry | None, records: Records | None, on_verdict: OnVerdict | None
    ) -> None:
        self.metrics = Metrics(registry)
        self._records = records
        self.has_records = records is not None
        self._on_verdict = on_verdict
        self._warnings = Warnings()
        self._next_complaint = 0.0
        self._writer: RecordWriter | None = None
        self._making_writer = threading.Lock()

    def start(self) -> None:
        """Old records expire from now on, even if no new one comes."""
        if self._records:
            self._writer = RecordWriter(self._records, self._records_lost, start=True)

    def after_fork(self) -> None:
        # What the parent had queued is the parent's to write. The child's writer waits for its first record, so that
        # its locks are made after gevent has patched the worker.
        self._writer = None
        self._making_writer = threading.Lock()

    def observe(self, policy: Policy, verdict: Verdict, durations: Durations) -> str | None:
        """Count, log and trace. Returns the trace's id, where the host traces."""
        seconds = sum(durations.values())
        self.metrics.count(policy, verdict, durations)
        log_verdict(verdict, seconds)
        return trace_verdict(verdict, seconds)

    def report(self, policy: Policy, interaction: Interaction, verdict: Verdict, durations: Durations) -> None:
        trace_id = self.observe(policy, verdict, durations)
        self._warnings.look_at(policy, interaction, verdict)
        if UNREADABLE_FIELDS in interaction.metadata:
            self.metrics.evidence_dropped(policy.name, "unreadable")
        if self._records:
            if trace_id:
                metadata = {"trace_id": trace_id, **interaction.metadata}
                interaction = interaction.model_copy(update={"metadata": metadata})
            (self._writer or self._make_writer(self._records)).write(policy, interaction, verdict)
        if self._on_verdict is not None:
            try:
                self._on_verdict(verdict)
            except Exception as error:  # its message may quote the answer
                logger().error("guardrails.on_verdict_failed", id=verdict.id, cause=type(error).__name__)

    def evidence_came_late(self, policy_name: str) -> None:
        self.metrics.evidence_dropped(policy_name, "finished")
        self._warnings.say_once("guardrails.attach_ignored", cause=_LATE_EVIDENCE)

    def response_was_unreadable(self, cause: str) -> None:
        self._warnings.say_once("guardrails.response_unreadable", cause=cause)

    def close(self) -> None:
        if self._writer is not None:
            self._writer.close()
        stderr.flush()

    def _make_writer(self, records: Records) -> RecordWriter:
        with self._making_writer:
            self._writer = self._writer or RecordWriter(records, self._records_lost, start=False)
            return self._writer

    def _records_lost(self, reason: Loss, count: int, cause: str) -> None:
        self.metrics.dropped(reason, count)
        if time.monotonic() >= self._next_complaint:
            self._next_complaint = time.monotonic() + _COMPLAIN_EVERY_SECONDS
            logger().error("guardrails.records_dropped", reason=reason, cause=cause)
