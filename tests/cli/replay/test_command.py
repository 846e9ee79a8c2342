import json

import pytest

from tests.logs.samples import BAD, FALCON, GOOD, lines, write_log
from tests.replay.test_replay import EAGLE
from tests.support import cli, read_jsonl, write_policy


def test_the_command_prints_the_summary_and_writes_verdicts_in_order(tmp_path):
    policy = write_policy(tmp_path, {**FALCON, "target": "75%"}, {**EAGLE, "when": {"route": "sky"}})
    log = lines(*({"answer": answer} for answer in (GOOD, BAD, GOOD, GOOD))).decode()
    done = cli("replay", policy, "-", "--json", "--verdicts", tmp_path / "out.jsonl", input=log)
    assert (done.returncode, done.stderr) == (0, "")
    counts = {"pass": 0, "fail": 0, "skip": 0, "error": 0}
    assert json.loads(done.stdout) == {
        "total": 4,
        "unreadable": 0,
        "actions": {"allow": 3, "flag": 0, "modify": 0, "block": 1},
        "checks": {
            "names": counts
            | {"pass": 3, "fail": 1, "pass_rate": 0.75, "target": 0.75, "met": True}
            | {"interval": pytest.approx([0.3006, 0.9544], abs=1e-4)},
            "birds": counts | {"skip": 4, "pass_rate": None, "interval": None, "target": None, "met": None},
        },
    }
    verdicts = [(verdict["id"], verdict["action"]) for verdict in read_jsonl(tmp_path / "out.jsonl")]
    assert verdicts == [("stdin:1", "allow"), ("stdin:2", "block"), ("stdin:3", "allow"), ("stdin:4", "allow")]


def test_exit_statuses_and_the_terminal_report(tmp_path):
    policy = write_policy(tmp_path, {**FALCON, "target": "99%"})
    old = write_policy(tmp_path, EAGLE, file="old.yaml")
    log = write_log(tmp_path / "log.jsonl", GOOD, {"id": "\x1b]0;x\x07", "answer": f"\x1b[2J{BAD}"})
    missed = cli("replay", policy, log, "--against", old)
    assert missed.returncode == 1
    for text in ("50%", "missed", "banned term 'falcon'", "1 newly blocked (allow to block): names", "»Falcon«"):
        assert text in missed.stdout
    assert "\x1b" not in missed.stdout

    log.write_bytes(log.read_bytes() + b'{"answer": "cu')
    unreadable = cli("replay", policy, log)
    assert (unreadable.returncode, unreadable.stderr) == (2, f"{log}:3: the JSON is cut off\n")
    assert "2 interactions" in unreadable.stdout
