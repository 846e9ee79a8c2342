import contextlib
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import distributed
import pytest

from guardrails.errors import GuardrailsError
from guardrails.logs.files.locations import find_files
from guardrails.logs.reader import LogFormat, partition_files
from guardrails.policy import load_policy
from guardrails.replay import replay
from guardrails.replay.run import ReplayWatcher
from tests.logs.samples import BAD, FALCON, GOOD, outline, write_log
from tests.replay.trap import Trap
from tests.support import ROOT, cli, free_port, read_jsonl, running, wait_until, write_policy


@pytest.fixture
def log(tmp_path):
    start = datetime(2026, 5, 1, tzinfo=UTC)
    entries = [
        {"answer": BAD if n % 7 == 0 else GOOD, "route": f"r{n % 3}", "created_at": str(start + timedelta(hours=n))}
        for n in range(600)
    ]
    entries[50] = entries[400] = {"unknown": "shape"}
    entries[300]["route"] = "trap"
    return write_log(tmp_path / "log.jsonl", *entries)


def outputs(policy, log, folder, by="route", **options):
    report = replay(policy, log, by=by, verdicts=folder / "verdicts.jsonl", output=folder, **options)
    return report.to_dict(), {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(("limit", "total", "unreadable"), [(None, 598, 2), (399, 399, 1)])
def test_the_output_is_the_same_however_the_run_is_split(tmp_path, policy, log, request, limit, total, unreadable):
    options = {"against": write_policy(tmp_path, {**FALCON, "action": "flag"}, file="old.yaml"), "limit": limit}
    whole = outputs(policy, log, tmp_path / "whole", **options)
    assert (whole[0]["total"], whole[0]["unreadable"], len(whole[1])) == (total, unreadable, 6)
    request.getfixturevalue("small_partitions")
    assert outputs(policy, log, tmp_path / "cut", **options) == whole
    assert outputs(policy, log, tmp_path / "pool", workers=2, **options) == whole


@pytest.mark.parametrize("replaced", [False, True])
def test_a_log_that_is_rotated_in_mid_run_is_read_to_its_end(tmp_path, policy, log, small_partitions, replaced):
    class Rotation(ReplayWatcher):
        def advance(self, size, interactions):
            log.unlink(missing_ok=True)
            if replaced:
                write_log(log, *[BAD] * 3000)

    expected = replay(policy, log).to_dict()
    assert replay(policy, log, workers=2, _watcher=Rotation()).to_dict() == expected


def test_a_partition_knows_its_place_on_disk(log, small_partitions):
    log.write_bytes(content := b"\xef\xbb\xbf" + log.read_bytes())
    for whole in partition_files(find_files([log]), LogFormat()):
        for part in (whole, *whole.split(3)):
            assert content[part.on_disk[1] :][: part.size] == part.content


@pytest.mark.parametrize(("name", "line"), [("log.jsonl", '{"answer": "a"}\n'), ("log.csv", "answer\n")])
def test_a_short_log_is_shared_between_workers_too(tmp_path, policy, name, line):
    class Parts(ReplayWatcher, list):
        def __bool__(self):
            return True

        def advance(self, size, interactions):
            self.append(interactions)

    (log := tmp_path / name).write_text(line + line.replace("answer\n", "a\n") * 100)
    report = replay(policy, log, workers=2, _watcher=(parts := Parts()))
    assert (len(parts), sum(parts)) == (4, report.total)
    assert 100 <= report.total < 4 * max(parts) < 110


def test_verdicts_from_workers_arrive_whole_and_in_order(tmp_path, policy, small_partitions):
    log = write_log(tmp_path / "log.jsonl", *(f"{n} " * (n % 150) for n in range(600)))
    replay(policy, log, workers=2, verdicts=tmp_path / "verdicts.jsonl")
    assert [verdict["answer"] for verdict in read_jsonl(tmp_path / "verdicts.jsonl")] == outline(log)


def test_workers_from_the_command_line(tmp_path, policy, log):
    one, two = (cli("replay", policy, log, "--check", "names", "--workers", n) for n in (1, 2))
    assert (one.returncode, one.stdout, one.stderr) == (2, two.stdout, two.stderr)


def test_a_worker_that_dies_is_an_error_and_writes_nothing(tmp_path, log, small_partitions):
    policy = write_policy(tmp_path, {"type": Trap.type, "folder": str(tmp_path), "when": {"route": "trap"}})
    with ThreadPoolExecutor() as thread:
        run = thread.submit(replay, policy, log, workers=2, verdicts=tmp_path / "out" / "verdicts.jsonl")
        os.kill(trapped_process(tmp_path), 9)
        with pytest.raises(GuardrailsError, match="worker process died"):
            run.result()
    assert not list((tmp_path / "out").iterdir())


def test_dask_gives_the_same_bytes_when_a_worker_is_killed(tmp_path, log, small_partitions):
    policy = write_policy(tmp_path, FALCON, {"type": Trap.type, "folder": str(tmp_path), "when": {"route": "trap"}})
    with dask_cluster(tmp_path) as (address, workers), ThreadPoolExecutor() as thread:
        run = thread.submit(outputs, policy, log, tmp_path / "dask", scheduler=address)
        workers[trapped_process(tmp_path)].kill()
        assert run.result() == outputs(policy, log, tmp_path / "here")


def test_a_worker_needs_none_of_the_policys_files(tmp_path):
    (terms := tmp_path / "terms.txt").write_text("falcon")
    path = write_policy(tmp_path, {"type": "banned_terms", "terms_file": "terms.txt"})
    sent = pickle.dumps(policy := load_policy(path))
    terms.unlink()
    path.unlink()
    assert pickle.loads(sent).revision == policy.revision


def test_a_scheduler_that_is_not_there(policy, log, monkeypatch):
    monkeypatch.setattr("guardrails.replay.workers.runners._CONNECT_SECONDS", 0.2)
    with pytest.raises(GuardrailsError, match="cannot reach the Dask scheduler"):
        replay(policy, log, scheduler=f"tcp://127.0.0.1:{free_port()}")


def trapped_process(folder):
    return int(wait_until(lambda: next(folder.glob("*.trapped"), None)).stem)


@contextlib.contextmanager
def dask_cluster(folder):
    port, dask = free_port(), [sys.executable, "-m", "dask"]
    address = f"tcp://127.0.0.1:{port}"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    options = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(ROOT)}, "stderr": subprocess.DEVNULL}
    with running([*dask, "scheduler", "--port", port, *local], port, **options), contextlib.ExitStack() as stack:
        workers = {}
        for _ in range(2):
            command = [*dask, "worker", address, "--no-nanny", "--nthreads", "1", "--local-directory", ".", *local]
            worker = stack.enter_context(subprocess.Popen(command, **options))
            stack.callback(worker.kill)
            workers[worker.pid] = worker
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, workers
