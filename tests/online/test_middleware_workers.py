"""Under real uvicorn, with two workers."""

import asyncio
import json
import os
import resource
import subprocess
import sys

import httpx2

from tests.protocols.dialects import read_chat
from tests.protocols.harness import MESSAGE, ban
from tests.support import ROOT, cli, free_port, read_jsonl, read_records, running, wait_until, write_policy

REQUESTS = 2000
FORMS = ("thread", "whole", "stream")
ACTIONS = {"a pear.": "allow", "a kumquat.": "block", "a lime.": "modify", "it costs PRICE.": "flag"}


async def ask_all(port):
    """Every connection is open before the first request is sent."""

    async def ask(number, reader, writer):
        body = json.dumps({"query": list(ACTIONS)[number % 4], "number": number + 100})
        head = (
            f"POST /chat/{FORMS[number % 3]} HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
        )
        writer.write(f"{head}\r\n\r\n{body}".encode())
        head, _, body = (await reader.read()).decode().partition("\r\n\r\n")
        writer.close()
        headers = dict(line.lower().split(": ", 1) for line in head.split("\r\n")[1:])
        return headers["x-guardrails-id"], read_chat(body) if number % 3 == 2 else json.loads(body)["answer"]

    connections = [await asyncio.open_connection("127.0.0.1", port) for _ in range(REQUESTS)]
    return await asyncio.gather(*(ask(number, *connection) for number, connection in enumerate(connections)))


def test_concurrent_requests_keep_their_own_sources_and_replay_the_same(tmp_path):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 3 * REQUESTS)), hard))
    checks = ban(), ban("lime", action="redact", id="limes"), {"type": "numbers"}
    policy, port, workers = write_policy(tmp_path, *checks, message=MESSAGE), free_port(), set()
    options = ["--workers", 2, "--port", port, "--no-access-log", "--timeout-worker-healthcheck", 120]
    command = [sys.executable, "-m", "uvicorn", "tests.online.numbered_agent:app", *options]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    with running(command, port, cwd=tmp_path, env=environment, stderr=subprocess.DEVNULL):
        address = f"http://127.0.0.1:{port}/worker"
        wait_until(lambda: workers.add(httpx2.get(address, trust_env=False, timeout=60).text) or len(workers) == 2)
        replies = asyncio.run(ask_all(port))

    records = read_records(tmp_path / "records")
    by_id = {record["verdict"]["id"]: record for record in records}
    assert len(records) == len(by_id) == REQUESTS
    assert len({record["interaction"]["metadata"]["worker"] for record in records}) == 2
    for number, (name, answer) in enumerate(replies):
        interaction, verdict = by_id[name]["interaction"], by_id[name]["verdict"]
        assert [source["text"] for source in interaction["sources"]] == [f"Order {number + 100} has shipped."]
        assert verdict["action"] == list(ACTIONS.values())[number % 4]
        assert answer.endswith(verdict["answer"]) and "kum" not in answer

    done = cli("replay", policy, tmp_path / "records", "--verdicts", tmp_path / "verdicts.jsonl")
    assert done.returncode == 0, done.stderr
    replayed = {verdict["id"]: verdict for verdict in read_jsonl(tmp_path / "verdicts.jsonl")}
    assert replayed == {name: record["verdict"] for name, record in by_id.items()}
