"""Where partitions run: in this process, in a pool of processes, or on a Dask cluster."""

import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from guardrails.errors import GuardrailsError, import_extra
from guardrails.logs.files.partitions import Partition
from guardrails.replay.workers.job import Done, ReplayJob

_END_BYTES = 4096
_PARTITIONS_PER_WORKER = 3
_CONNECT_SECONDS = 10
_NO_WORKER_SECONDS = 60


class Runner(NamedTuple):
    start: Callable[[Partition, int | None], Callable[[], Done]]
    ahead: int  # how many partitions to start before waiting for the first; this bounds the memory


def open_runner(job: ReplayJob, workers: int, scheduler: str | None) -> AbstractContextManager[Runner]:
    if scheduler:
        return _cluster(job, scheduler)
    if workers > 1:
        return _pool(job, workers)
    return nullcontext(Runner(lambda partition, limit: partial(job.run, partition, limit), 1))


@contextmanager
def _pool(job: ReplayJob, workers: int) -> Iterator[Runner]:
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(job,))

    def start(partition: Partition, limit: int | None) -> Callable[[], Done]:
        sent = partition
        if partition.on_disk and isinstance(partition.content, bytes):  # the file is quicker to read than a pipe
            sent = replace(partition, content=_ends(partition.content))
        future = pool.submit(_run_in_worker, sent, limit)
        return lambda: future.result() or job.run(partition, limit)

    try:
        yield Runner(start, _PARTITIONS_PER_WORKER * workers)
    except BrokenExecutor:
        raise GuardrailsError("a worker process died, perhaps for lack of memory; try fewer --workers") from None
    finally:
        pool.shutdown(cancel_futures=True)


_worker_job: ReplayJob


def _start_worker(job: ReplayJob) -> None:
    global _worker_job
    _worker_job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops the pool
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run_in_worker(partition: Partition, limit: int | None) -> Done | None:
    """None where the file was rotated since the parent read it."""
    if partition.on_disk:
        path, offset = partition.on_disk
        try:
            with open(path, "rb") as file:
                file.seek(offset)
                content = file.read(partition.size)
        except OSError:
            return None
        if _ends(content) != partition.content:
            return None
        partition = replace(partition, content=content)
    return _worker_job.run(partition, limit)


def _ends(content: bytes) -> bytes:
    return content[:_END_BYTES] + content[-_END_BYTES:]


@contextmanager
def _cluster(job: ReplayJob, address: str) -> Iterator[Runner]:
    distributed = import_extra("distributed", "dask")
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise GuardrailsError(f"{address}: cannot reach the Dask scheduler: {error}") from None
    pickled_job = pickle.dumps(job)

    def start(partition: Partition, limit: int | None) -> Callable[[], Done]:
        # A task carries all that it needs, so the scheduler can run it again when its worker dies.
        task = pickle.dumps((partition, limit))
        return partial(_wait_for, client, client.submit(_run_on_cluster, pickled_job, task, pure=False))

    with client:
        yield Runner(start, _PARTITIONS_PER_WORKER * max(2, sum(client.nthreads().values())))


def _wait_for(client: Any, future: Any) -> Done:
    while True:
        try:
            done: Done = pickle.loads(future.result(timeout=_NO_WORKER_SECONDS))
        except TimeoutError:
            if not client.nthreads():
                raise GuardrailsError("the Dask cluster has no workers") from None
        except Exception as error:
            raise GuardrailsError(f"the Dask cluster failed: {type(error).__name__}: {error}") from error
        else:
            return done


def _run_on_cluster(pickled_job: bytes, task: bytes) -> bytes:
    return pickle.dumps(_load_job(pickled_job).run(*pickle.loads(task)))


@lru_cache(maxsize=2)
def _load_job(pickled_job: bytes) -> ReplayJob:
    job: ReplayJob = pickle.loads(pickled_job)
    return job
