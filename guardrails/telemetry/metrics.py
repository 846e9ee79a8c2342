"""The Prometheus series of a Guard. No label carries text from a query or an answer."""

import collections
import os
import threading
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, NamedTuple, get_args
from weakref import WeakKeyDictionary

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, Metric, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from guardrails.model import ACTIONS, OUTCOMES, Stage, Verdict
from guardrails.policy import Policy
from guardrails.records.writer import Loss
from guardrails.telemetry import workers

CHECKS = "guardrails_checks_total"
VERDICTS = "guardrails_verdicts_total"
DURATION = "guardrails_check_duration_seconds"
DROPPED = "guardrails_records_dropped_total"
POLICY_INFO = "guardrails_policy_info"
RELOADS = "guardrails_policy_reloads_total"
RELOAD_FAILING = "guardrails_policy_reload_failing"
AGENT_VERDICTS = "guardrails_agent_verdicts_total"
EVIDENCE_DROPPED = "guardrails_evidence_dropped_total"
_NAMES = {CHECKS, VERDICTS, DURATION, DROPPED, POLICY_INFO, RELOADS, RELOAD_FAILING, AGENT_VERDICTS, EVIDENCE_DROPPED}

EvidenceLoss = Literal["finished", "unreadable"]
_AGENT_STAGES = [stage for stage in get_args(Stage) if stage != "answer"]

_CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
# From a term list, in microseconds, to a judge, in seconds.
_BUCKETS = (0.00005, 0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 5, 10, 30)


class _Families:
    """What the Guards of one registry share."""

    def __init__(self) -> None:
        self.checks = Counter(CHECKS, "Results of checks.", ["policy", "check", "outcome"], registry=None)
        self.verdicts = Counter(VERDICTS, "Verdicts, by their action.", ["policy", "action"], registry=None)
        self.duration = Histogram(DURATION, "Time in a check.", ["policy", "check"], registry=None, buckets=_BUCKETS)
        self.dropped = Counter(DROPPED, "Records that were not written.", ["reason"], registry=None)
        self.reloads = Counter(RELOADS, "Attempts to load an edited policy.", ["policy", "outcome"], registry=None)
        self.agent_verdicts = Counter(
            AGENT_VERDICTS, "Verdicts on drafts, tool calls and results.", ["policy", "stage", "action"], registry=None
        )
        self.evidence_dropped = Counter(
            EVIDENCE_DROPPED, "Evidence that came too late or could not be read.", ["policy", "reason"], registry=None
        )
        self.info = _gauge(POLICY_INFO, "1 for each revision that is running.", "policy", "revision", "mode")
        self.failing = _gauge(RELOAD_FAILING, "1 while the policy's files do not load.", "policy")
        self.running: collections.Counter[tuple[str, str, str]] = collections.Counter()  # Guards, by info labels

    def register(self, registry: CollectorRegistry) -> None:
        counters = self.checks, self.verdicts, self.agent_verdicts, self.evidence_dropped, self.dropped, self.reloads
        for family in *counters, self.duration, self.info, self.failing:
            registry.register(family)

    def add_guards(self, policy: Policy, change: int) -> None:
        labels = policy.name, policy.revision, policy.mode
        self.running[labels] += change
        self.info.labels(*labels).set(self.running[labels] > 0)
        if self.running[labels] <= 0:
            del self.running[labels]
            if workers.folder() is None:  # a metric file cannot forget a series, so there the scrape leaves it out
                self.info.remove(*labels)

    def claim_gauges(self) -> None:
        """Make this process's file say what it runs. In a restarted container, process ids and so files are reused."""
        gauges = {POLICY_INFO: self.info, RELOAD_FAILING: self.failing}
        for metric in workers.read_own_gauges():
            if metric.name in gauges:
                for sample in metric.samples:
                    gauges[metric.name].labels(**sample.labels).set(0)
        for labels in self.running:
            self.info.labels(*labels).set(1)


def _gauge(name: str, meaning: str, *labels: str) -> Gauge:
    return Gauge(name, meaning, labels, registry=None, multiprocess_mode="livemax")


@cache
def _families_in_files() -> _Families:
    # One for all registries: two objects for one series would overwrite each other in the process's file.
    families = _Families()
    families.claim_gauges()
    return families


_families: WeakKeyDictionary[CollectorRegistry, _Families] = WeakKeyDictionary()
_lock = threading.Lock()
_gauges_lost = False


def _after_fork() -> None:
    global _gauges_lost
    _gauges_lost = bool(_families) and workers.folder() is not None
    _lock.release()


def _restore_gauges() -> None:
    """A worker that was forked with its Guard, as by `gunicorn --preload`, starts with empty files."""
    global _gauges_lost
    with _lock:
        if _gauges_lost:
            _gauges_lost = False
            _families_in_files().claim_gauges()


if hasattr(os, "register_at_fork"):
    # A fork in the middle of a reload would leave the child with prometheus-client's locks held for ever.
    os.register_at_fork(before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_after_fork)


class _CheckSeries(NamedTuple):
    outcomes: dict[str, Counter]
    duration: Histogram


class _PolicySeries(NamedTuple):
    actions: dict[str, Counter]
    checks: dict[str, _CheckSeries]


class Metrics:
    """Any number of these may share a registry. None is the default registry."""

    def __init__(self, registry: CollectorRegistry | None) -> None:
        registry = REGISTRY if registry is None else registry
        with _lock:
            if registry not in _families:
                if workers.folder() is None:
                    families = _Families()
                    families.register(registry)
                else:
                    families = _families_in_files()
                    registry.register(_OursOfAllWorkers(registry))
                _families[registry] = families
            self._families = _families[registry]
            for reason in get_args(Loss):
                self._families.dropped.labels(reason)
        # By policy name. The checks of earlier revisions stay, for the requests that still run on them.
        self._series: dict[str, _PolicySeries] = {}

    def serve(self, policy: Policy, previous: Policy | None = None) -> None:
        """Create every series of `policy` at 0, and show it as running in place of `previous`."""
        families, name = self._families, policy.name
        with _lock:
            actions: dict[str, Counter] = {action: families.verdicts.labels(name, action) for action in ACTIONS}
            series = self._series.setdefault(name, _PolicySeries(actions, {}))
            for check in policy.checks:
                series.checks[check.id] = _CheckSeries(
                    {outcome: families.checks.labels(name, check.id, outcome) for outcome in OUTCOMES},
                    families.duration.labels(name, check.id),
                )
            for outcome in "ok", "failed":
                families.reloads.labels(name, outcome)
            for stage in _AGENT_STAGES:
                for action in ACTIONS:
                    families.agent_verdicts.labels(name, stage, action)
            for reason in get_args(EvidenceLoss):
                families.evidence_dropped.labels(name, reason)
            families.failing.labels(name)
            families.add_guards(policy, +1)
            if previous is not None:
                families.add_guards(previous, -1)
                families.failing.labels(previous.name).set(0)

    def count(self, policy: Policy, verdict: Verdict, durations: Mapping[str, float]) -> None:
        """`policy` is one that was given to `serve`. `durations` has the seconds of each check that ran."""
        if _gauges_lost:
            _restore_gauges()
        if verdict.stage != "answer":  # no user saw it, so it must not move a pass rate
            self._families.agent_verdicts.labels(policy.name, verdict.stage, verdict.action).inc()
            return
        actions, checks = self._series[policy.name]
        actions[verdict.action].inc()
        for check, result in zip(policy.checks, verdict.results, strict=True):
            outcomes, duration = checks[check.id]
            outcomes[result.outcome].inc()
            if check.id in durations:
                duration.observe(durations[check.id])

    def dropped(self, reason: Loss, count: int = 1) -> None:
        with _lock:  # the writer's thread calls this, and a fork must wait for it
            self._families.dropped.labels(reason).inc(count)

    def evidence_dropped(self, policy_name: str, reason: EvidenceLoss) -> None:
        self._families.evidence_dropped.labels(policy_name, reason).inc()

    def reloaded(self, policy: Policy, ok: bool) -> None:
        """Count an attempt to reload. `policy` is the one that runs after it."""
        _restore_gauges()
        with _lock:
            self._families.reloads.labels(policy.name, "ok" if ok else "failed").inc()
            self._families.failing.labels(policy.name).set(not ok)


class _AllWorkers:
    def collect(self) -> Iterable[Metric]:
        _restore_gauges()
        for metric in workers.read_totals():
            if metric.name == POLICY_INFO:
                metric.samples = [sample for sample in metric.samples if sample.value]
            yield metric


class _OursOfAllWorkers:
    """What a host's registry shows of our metrics. One worker's counts would look like a reset at every scrape."""

    def __init__(self, registry: CollectorRegistry) -> None:
        self._registry = registry

    def describe(self) -> Iterable[Metric]:
        return ()  # claims no name, so that the host may still add a MultiProcessCollector

    def collect(self) -> Iterable[Metric]:
        if _has_multiprocess_collector(self._registry):
            return ()
        return [metric for metric in _AllWorkers().collect() if {metric.name, f"{metric.name}_total"} & _NAMES]


def _has_multiprocess_collector(registry: CollectorRegistry) -> bool:
    # A registry has no public list of its collectors, so they are found by type among all that it holds.
    held = (list(value) for value in vars(registry).values() if isinstance(value, dict | list))
    return any(isinstance(item, MultiProcessCollector) for items in held for item in items)


def exposition(registry: CollectorRegistry | None) -> tuple[bytes, str]:
    """A scrape's body and content type. With several workers it reads their files, so call it in a thread."""
    if workers.folder() is None:
        workers.warn_if_one_of_many()
        return generate_latest(REGISTRY if registry is None else registry), _CONTENT_TYPE
    totals = CollectorRegistry()
    totals.register(_AllWorkers())
    return generate_latest(totals), _CONTENT_TYPE
