import json
import os
import shutil
import subprocess
import sys
import threading
import time

from guardrails import Interaction, Record, Records
from guardrails.records.folder import RecordFolder
from tests.doubles import terms
from tests.support import read_records, wait_until, write_policy


def start(rig, *checks, **options):
    return rig.start(*(checks or [terms("owl")]), records=Records(rig.folder / "records", **options))


def ask(guard, count, answer="fine"):
    for n in range(count):
        guard.check_sync(Interaction(id=n, answer=answer))


def program(folder, body):
    setup = f"""
import os, resource, signal
from guardrails import Guard, Interaction
guard = Guard({str(write_policy(folder, terms("owl")))!r}, records={str(folder / "records")!r})
def ask(name, count):
    for n in range(count):
        guard.check_sync(Interaction(id=f"{{name}}{{n}}", answer="fine " * 100))
"""
    return [sys.executable, "-c", setup + body]


def test_files_rotate_in_order_and_are_private(rig):
    ask(start(rig, max_file_bytes=2000), 50, "a line\u2028and half a pair \ud83d")
    records = rig.records()
    assert [record["interaction"]["id"] for record in records] == [str(n) for n in range(50)]
    assert Record(**records[0]).interaction.answer == "a line\u2028and half a pair \ud83d"
    files = list((rig.folder / "records").iterdir())
    assert len(files) > 5
    assert all(file.stat().st_size <= 2000 and file.stat().st_mode & 0o777 == 0o600 for file in files)


def test_forked_workers_share_a_folder_and_exit_flushes(tmp_path):
    body = "ask('before', 50)\nchild = os.fork()\nask('parent' if child else 'child', 200)\nif child: os.wait()"
    subprocess.run(program(tmp_path, body), check=True, capture_output=True)
    ids = [record["verdict"]["id"] for record in read_records(tmp_path / "records")]
    assert len(ids) == len(set(ids)) == 450


def test_whole_lines_survive_a_kill(tmp_path):
    with subprocess.Popen(program(tmp_path, "ask('a', 10**6)"), stderr=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: sum(file.stat().st_size for file in tmp_path.glob("records/*")) > 100_000)
        finally:
            process.kill()
    *lines, _ = next(tmp_path.glob("records/*")).read_bytes().split(b"\n")
    assert [json.loads(line)["verdict"]["id"] for line in lines] == [f"a{n}" for n in range(len(lines))]


def test_a_full_disk_drops_whole_records_and_counts_them(tmp_path):
    body = """
from prometheus_client import REGISTRY
resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
ask('a', 100)
guard.close()
print(REGISTRY.get_sample_value("guardrails_records_dropped_total", {"reason": "write_failed"}))
"""
    dropped = float(subprocess.run(program(tmp_path, body), check=True, capture_output=True).stdout)
    assert 0 < dropped == 100 - len(read_records(tmp_path / "records")) < 100


def test_a_stalled_disk_fills_the_queue_and_stalls_no_request(rig, monkeypatch):
    moving, append = threading.Event(), RecordFolder.append
    monkeypatch.setattr(RecordFolder, "append", lambda self, lines: (moving.wait(), append(self, lines)))
    ask(start(rig, queue_size=10), 100)
    moving.set()
    assert 80 <= rig.metric("records_dropped_total", reason="queue_full") == 100 - len(rig.records())


def test_writing_goes_on_after_the_folder_is_removed_and_after_close(rig):
    guard = start(rig)
    ask(guard, 1)
    wait_until(lambda: read_records(rig.folder / "records"))
    shutil.rmtree(rig.folder / "records")
    ask(guard, 2)
    assert len(rig.records()) == 2
    ask(guard, 3)
    assert len(rig.records()) == 5


def test_sampling_and_failures_only_are_written_in_the_record(rig):
    guard = start(rig, sample="20%", failures_only=True)
    ask(guard, 500)
    ask(guard, 500, "owl")
    records = rig.records()
    assert 70 < len(records) < 130
    assert all(
        r["verdict"]["action"] == "flag" and r["kept"] == {"sample": 0.2, "failures_only": True} for r in records
    )


def test_retention_removes_only_old_record_files(rig):
    (folder := rig.folder / "records").mkdir()
    old, recent, other = (
        folder / f"{name}.jsonl" for name in ["records-20200101T000000Z-1", "records-20200101T000000Z-2", "mine"]
    )
    for file, days in [(old, 8), (recent, 6), (other, 8)]:
        file.touch()
        os.utime(file, (time.time() - days * 86400,) * 2)
    start(rig, retention="7d").close()
    assert set(folder.iterdir()) == {recent, other}
