"""An agent in any language, behind the proxy: its tools' results are evidence, and its user's data stays at home."""

import json
import subprocess
import sys

import httpx2
import openai
import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse, StreamingResponse
from starlette.routing import Route

from tests.online.proxy.provider import chat, sse
from tests.online.proxy.proxies import proxying
from tests.support import cli, free_port, read_jsonl, running, serving, write_policy

CHECKS = [
    {"type": "evidence", "require": ["sql"], "action": "block"},
    {"type": "numbers", "action": "correct"},
    {"type": "banned_terms", "terms": ["guaranteed"], "action": "drop"},
    {"type": "patterns", "detect": ["email"], "action": "redact", "applies_to": "query"},
    {"id": "rows", "type": "patterns", "detect": ["email"], "action": "redact", "applies_to": "sources"},
]
ANSWER = "The South had revenue of $930,100. Growth is guaranteed."
ROWS = [{"region": "North", "revenue": 1250400}, {"region": "South", "revenue": 830100, "head": "s@example.org"}]


@pytest.fixture(scope="module")
def requests():
    return []


@pytest.fixture(scope="module")
def upstream(requests):
    async def complete(request):
        requests.append(asked := await request.json())
        whole, events = chat("m", ANSWER, None)
        if asked.get("stream"):
            return StreamingResponse(map(sse, events), media_type="text/event-stream")
        return JSONResponse(whole)

    with serving(Starlette(routes=[Route("/v1/chat/completions", complete, methods=["POST"])])) as url:
        yield url


def ask(client, tool, stream):
    call = {"id": "c", "type": "function", "function": {"name": tool, "arguments": "{}"}}
    messages = [
        {"role": "user", "content": "I am buyer@example.org. How did the South do?"},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c", "content": json.dumps(ROWS)},
    ]
    reply = client.chat.completions.create(model="m", messages=messages, stream=stream)
    if stream:
        return "".join(choice.delta.content or "" for chunk in reply for choice in chunk.choices)
    return reply.choices[0].message.content


def test_an_sql_agents_answer_is_repaired_and_replay_agrees(upstream, requests, tmp_path):
    options = {"source_kinds": {"run_sql": "sql"}, "message": "No data."}
    with proxying(tmp_path, upstream, checks=CHECKS, policy_options=options) as proxy:
        http = openai.DefaultHttpxClient(trust_env=False)
        with openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="k", http_client=http) as client:
            answers = [ask(client, tool, stream) for tool in ("run_sql", "guess") for stream in (False, True)]
    assert answers == ["The South had revenue of $830,100."] * 2 + ["No data."] * 2
    assert {asked["messages"][0]["content"] for asked in requests} == {"I am [redacted]. How did the South do?"}
    assert {json.loads(asked["messages"][2]["content"])[1]["head"] for asked in requests} == {"[redacted]"}

    cli("replay", tmp_path / "policy.yaml", tmp_path / "records", "--verdicts", tmp_path / "verdicts.jsonl")
    verdicts = read_jsonl(tmp_path / "verdicts.jsonl")
    assert [verdict["action"] for verdict in verdicts[::2]] == ["modify"] * 4  # on each tool's result
    assert [verdict["answer"] for verdict in verdicts[1::2]] == answers


def test_a_proxy_whose_standard_error_nobody_reads_goes_on(upstream, tmp_path):
    check = {"id": "long" * 15, "type": "banned_terms", "terms": ["kumquat"]}
    checks = [{**check, "id": f"{check['id']}-{number}"} for number in range(40)]  # for log lines of 3 KB
    port = free_port()
    command = [sys.executable, "-m", "guardrails", "proxy", write_policy(tmp_path, *checks), "--upstream", upstream]
    with running([*command, "--port", port], port, stderr=subprocess.PIPE) as process:
        with httpx2.Client(trust_env=False, timeout=30) as client:
            for _ in range(60):  # a pipe holds 64 KB
                assert client.post(f"http://127.0.0.1:{port}/v1/chat/completions", json={}).status_code == 200
        process.terminate()
        process.wait(30)
        assert 0 < process.stderr.read().count(b"guardrails.verdict") < 60
