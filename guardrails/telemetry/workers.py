"""The folder in which several workers keep their metrics, one set of files for each process.

prometheus-client never removes those files. Here the counts of a dead process move into one archive for each kind of
metric, so that totals never fall and the folder never grows.

That needs `MmapedDict` and `values.ValueClass`, which prometheus-client does not document. So pyproject.toml names the
newest version that tests/telemetry/test_workers.py has passed with. Run those tests before raising it.
"""

import contextlib
import multiprocessing
import os
import re
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from prometheus_client import Metric, values
from prometheus_client.mmap_dict import MmapedDict
from prometheus_client.multiprocess import MultiProcessCollector

from guardrails.telemetry.logs import logger

_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_METRIC_FILE = re.compile(r"(?P<kind>counter|histogram|summary|gauge_[a-z]+)_(?P<owner>.+)\.db")
_SUMMED = ("counter", "histogram", "summary")
_IN_MEMORY = "/dev/shm"
_SPARE_BYTES = 2**20


def folder() -> Path | None:
    """None where metrics live in memory. prometheus-client decides that once, when it is imported."""
    if values.ValueClass is values.MutexValue:
        return None
    return Path(os.environ.get(_VARIABLE) or os.environ.get(_VARIABLE.lower(), ""))


@contextlib.contextmanager
def shared_metrics() -> Iterator[None]:
    """Workers that are spawned inside this block add up their metrics: in the user's folder, or a temporary one."""
    if os.environ.get(_VARIABLE):
        yield
        return
    # The files are mapped into memory, so on a disk that the records have filled a write would kill the worker.
    parent = _IN_MEMORY if os.access(_IN_MEMORY, os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="guardrails-metrics-", dir=parent) as temporary:
        os.environ[_VARIABLE] = temporary
        try:
            yield
        finally:
            del os.environ[_VARIABLE]


@cache
def warn_if_one_of_many() -> None:
    if multiprocessing.parent_process() or os.environ.get("SERVER_SOFTWARE", "").startswith("gunicorn"):
        logger().warning(
            "guardrails.metrics_per_worker",
            advice=f"A scrape shows one worker. If there are more, set {_VARIABLE} before the server starts.",
        )


def read_totals() -> list[Metric]:
    """The sum over all workers, past and present."""
    with _tidied() as files:
        return list(MultiProcessCollector.merge(files))  # type: ignore[no-untyped-call]


def read_own_gauges() -> list[Metric]:
    """What this process's file holds: at the start, what a dead process with the same id left there."""
    with _tidied() as files:
        own = [path for path in files if path.name == f"gauge_livemax_{os.getpid()}.db"]
        return list(MultiProcessCollector.merge(own))  # type: ignore[no-untyped-call]


@contextlib.contextmanager
def _tidied() -> Iterator[list[Path]]:
    """The metric files, less those of dead processes. Inside the block no other process moves counts between them."""
    place = folder()
    assert place is not None
    place.mkdir(parents=True, exist_ok=True)
    with (place / "guardrails.lock").open("a") as lock, contextlib.ExitStack() as held:
        if sys.platform != "win32":  # which has neither flock nor a harmless way to signal a process
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
            held.callback(fcntl.flock, lock, fcntl.LOCK_UN)  # closing is not enough if a fork shares the file
            _clear_dead(place)
        yield [path for path in place.iterdir() if _METRIC_FILE.fullmatch(path.name) and _has_header(path)]


def _has_header(path: Path) -> bool:
    """A file is empty for a moment when it is made, and older versions of prometheus-client cannot read that."""
    try:
        return path.stat().st_size > 0
    except FileNotFoundError:
        return False


def _clear_dead(place: Path) -> None:
    for draft in place.glob("*.draft"):
        _settle(draft)
    for path in list(place.iterdir()):
        name = _METRIC_FILE.fullmatch(path.name)
        if name and name["owner"].isdecimal() and _is_dead(int(name["owner"])):
            if name["kind"] in _SUMMED:
                _archive(path)
            elif name["kind"].startswith("gauge_live"):
                path.unlink(missing_ok=True)


def _is_dead(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except (OSError, OverflowError) as error:
        return isinstance(error, ProcessLookupError)
    return False


def _archive_of(path: Path) -> Path:
    return path.with_name(f"{path.name.partition('_')[0]}_archive.db")


def _archive(dead: Path) -> None:
    """Removing the dead file is the commit, so a kill at any step neither loses a count nor doubles it."""
    if shutil.disk_usage(dead).free < _SPARE_BYTES:
        return  # a mapped write to a full disk is fatal; until there is room, the dead file is read as it is
    totals: defaultdict[str, float] = defaultdict(float)
    for path in dead, _archive_of(dead):
        if _has_header(path):
            for key, value, *_ in MmapedDict.read_all_values_from_file(path):  # type: ignore[no-untyped-call]
                totals[key] += value
    draft = dead.with_suffix(".draft")
    with contextlib.closing(MmapedDict(draft)) as file:  # type: ignore[no-untyped-call]
        for key, value in totals.items():
            file.write_value(key, value, 0.0)  # type: ignore[no-untyped-call]
    dead.unlink()
    _settle(draft)


def _settle(draft: Path) -> None:
    if draft.with_suffix(".db").exists():
        draft.unlink()
    else:
        draft.replace(_archive_of(draft))
