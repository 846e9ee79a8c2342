"""A policy file, and the last good policy that it held."""

import os
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from guardrails.checks.language_check import LanguageCheck
from guardrails.engine.stream import buffering_checks
from guardrails.errors import PolicyError
from guardrails.policy import Policy, load_policy
from guardrails.policy.files import PolicyFiles
from guardrails.telemetry.logs import logger
from guardrails.telemetry.metrics import Metrics

POLL_SECONDS = 0.25

PolicySource = str | os.PathLike[str] | Mapping[str, Any]
_Stamp = tuple[int, ...] | None


def _stamp(path: Path) -> _Stamp:
    # stat() follows links, so an atomic replacement and Kubernetes' swapped link both show as a new inode.
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class _StampedFiles(PolicyFiles):
    """Stamps each file before it is read, so that an edit during a load is seen by the next poll."""

    def __init__(self, folder: Path, policy: Path | None = None) -> None:
        super().__init__(folder)
        self.stamps = {policy: _stamp(policy)} if policy else {}

    def read(self, name: str) -> str:
        path = self.locate(name)
        self.stamps.setdefault(path, _stamp(path))
        return super().read(name)


class LivePolicy:
    def __init__(self, source: PolicySource, metrics: Metrics, candidate_for: "LivePolicy | None" = None) -> None:
        self._source = source if isinstance(source, Mapping) else Path(source).absolute()
        self._metrics = metrics
        self._candidate_for = candidate_for
        self.policy = self._load()
        self._last_poll = self._files.stamps
        self._announce(self.policy, None)

    def poll(self, *, wait_until_still: bool = True) -> None:
        stamps = {path: _stamp(path) for path in self._files.stamps}
        # A file that is being written may be a valid policy with half of its checks: wait until it is still.
        still, self._last_poll = stamps == self._last_poll, stamps
        if (still or not wait_until_still) and stamps != self._files.stamps:
            self._reload()

    def _load(self) -> Policy:
        if isinstance(self._source, Mapping):
            self._files = _StampedFiles(Path.cwd())
        else:
            self._files = _StampedFiles(self._source.parent, self._source)
        policy = load_policy(self._source, self._files)
        for check in policy.checks:
            if isinstance(check, LanguageCheck):
                check.warm_up()
        if not self._candidate_for:
            return policy
        return policy.as_candidate_for(self._candidate_for.policy)

    def _reload(self) -> None:
        previous = self.policy
        try:
            policy = self._load()
        except Exception as error:
            cause = repr(error)
            if isinstance(error, PolicyError):
                cause = str(error)
            logger().error("guardrails.reload_failed", policy=previous.name, revision=previous.revision, cause=cause)
            self._metrics.reloaded(previous, False)
            return
        if any(_stamp(path) != stamp for path, stamp in self._files.stamps.items()):
            return  # written to while it was read
        if policy.revision != previous.revision:
            self._announce(policy, previous)
            self.policy = policy
        self._metrics.reloaded(self.policy, True)
        logger().info("guardrails.reloaded", policy=policy.name, revision=policy.revision)

    def _announce(self, policy: Policy, previous: Policy | None) -> None:
        self._metrics.serve(policy, previous)
        logger().info(
            "guardrails.policy_loaded",
            policy=policy.name,
            revision=policy.revision,
            mode=policy.mode,
            streams_buffered_by=[check.id for check in buffering_checks(policy)],
        )


class Watcher:
    """Polls in a thread. Unlike change notifications, that also works on network and container mounts."""

    def __init__(self, policies: Sequence[LivePolicy]) -> None:
        self._policies = policies
        for policy in policies:
            policy.poll(wait_until_still=False)  # for edits that were made while nothing watched
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="guardrails-reload", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stop.wait(POLL_SECONDS):
            for policy in self._policies:
                policy.poll()
