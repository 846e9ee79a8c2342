import json
import random

import pytest

from guardrails.policy import load_policy
from guardrails.replay.shortcut import Shortcut
from tests.logs.samples import BAD, FALCON, GOOD
from tests.replay.test_workers import outputs
from tests.support import write_policy

SOURCE = {"id": 1, "kind": "sql", "title": "t", "page": 3, "url": None, "text": "x", "rows": [{"n": 1.5}], "rank": 1}
SOURCE |= {"ranking_score": 0.8, "status": "live", "captured_at": "2026-05-20T08:00:00Z", "metadata": {"a": [1]}}
CALL = {"id": "c", "name": "refund", "arguments": {"amount": 20}}
WHOLE = {"id": "a", "created_at": "2026-05-24T09:00:00Z", "query": "q", "answer": GOOD, "prompt": "p", "route": "r"}
ODD = [
    *(None, True, 0, 1, 1.0, 7, 1e400, float("nan"), 10**30, 10**400, "", "x", "7", BAD, [], {}, [1], ["a"], [{}]),
    *(
        "“é” \x7f\u2028/😀",
        '“é” \0\x7f\u2028 "\\ 😀',
        "cut \ud83d",
        "SQL",
        json.loads("[" * 70 + "]" * 70),
        {"a": {"b": {"c": {"d": 1}}}},
    ),
    *("2026-05-24", "2026-05-24 09:00", "2026-05-25T23:30:00.1234567-03:00", "2026-05-24T0900", "2026-13-01"),
    *("2026-05-24T09:00:00+25:00", "2026-05-24_09:00", "20260524", "24 May 2026", "1779656700", 1779656700),
]
OTHER_KEYS = ["asides", "gap", "citations", "question", "user_input", "source_type", "kept", "version", "other"]


def odd_line(choose):
    source, call = dict(SOURCE), dict(CALL)
    interaction = WHOLE | {"sources": [source, "text"], "tool_calls": [call], "metadata": {"model": "small"}}
    record = {"version": 1, "interaction": interaction, "verdict": {"any": "thing"}}
    for _ in range(choose.randrange(3)):
        holder = choose.choice([record, interaction, interaction, source, call])
        key = choose.choice([*holder, choose.choice(OTHER_KEYS)])
        holder[key] = choose.choice(ODD)
        if choose.random() < 0.1:
            del holder[key]
    line = json.dumps(choose.choice([record, interaction]), ensure_ascii=choose.random() < 0.5)
    again = choose.choice([f', "answer": "{BAD}"}}', ', "id": "again"}', ', "route": 5}', "", "}}", *["}"] * 40])
    return choose.choice([*[""] * 40, "\ufeff", "\n", " "]) + line[:-1] + again


@pytest.mark.parametrize("mode", ["enforce", "shadow"])
def test_the_shortcut_changes_no_byte_of_any_output(tmp_path, monkeypatch, mode):
    policy = write_policy(tmp_path, FALCON, {**FALCON, "id": "x", "terms": ["x"], "action": "redact"}, mode=mode)
    choose = random.Random(mode)
    lines = [odd_line(choose).encode(errors="backslashreplace") for _ in range(4000)]
    (log := tmp_path / "log.jsonl").write_bytes(b"\n".join(lines))
    assert 1000 < sum(map(bool, map(Shortcut(load_policy(policy)).clean, lines))) < 3000

    quick = outputs(policy, log, tmp_path / "quick", by=None)
    monkeypatch.setattr("guardrails.replay.job.has_shortcut", lambda _: False)
    assert quick == outputs(policy, log, tmp_path / "usual", by=None)
