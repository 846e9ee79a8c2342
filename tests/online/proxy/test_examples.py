"""Each example as its README runs it, against a scripted model."""

import json
import os
import subprocess
import sys

import httpx2
import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse, StreamingResponse
from starlette.routing import Route

from tests.online.proxy.provider import chat, sse
from tests.online.proxy.proxies import MESSAGE
from tests.support import ROOT, cli, free_port, read_records, running, serving

EXAMPLES = ROOT / "examples"


async def model(request):
    """Says what follows "Say:" in the question, or else its own name."""
    asked = await request.json()
    question = next(message["content"] for message in asked["messages"] if message["role"] == "user")
    text = question.partition("Say: ")[2] or asked["model"]
    whole, events = chat(asked["model"], text, None)
    if asked.get("stream"):
        return StreamingResponse(map(sse, events), media_type="text/event-stream")
    return JSONResponse(whole)


@pytest.fixture(scope="module")
def env():
    with serving(Starlette(routes=[Route("/v1/chat/completions", model, methods=["POST"])])) as url:
        yield {**os.environ, "OPENAI_BASE_URL": f"{url}/v1", "OPENAI_API_KEY": "k", "MODEL": "m", "no_proxy": "*"}


def run(script, question, **options):
    command = [sys.executable, EXAMPLES / script, question]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stderr
    return done


def test_the_policies_pass_their_examples():
    assert cli("test", *EXAMPLES.glob("*.yaml")).returncode == 0


def test_fastapi_rag(env, tmp_path):
    port = free_port()
    delivered = {
        "The warranty is 2 years [1].": "The warranty is 2 years [1].",
        "The warranty is 2 years [2].": "The warranty is 2 years [2].",
        "For a warranty claim, write to claims@example.org [1].": "For a warranty claim, write to [redacted] [1].",
        "The next launch is Project Falcon [1].": f"The next launch is {MESSAGE}",
    }
    command = [sys.executable, "-m", "uvicorn", "fastapi_rag:app", "--app-dir", EXAMPLES, "--port", port]
    with running(command, port, env=env, cwd=tmp_path), httpx2.Client(trust_env=False, timeout=60) as client:
        for written, expected in delivered.items():
            response = client.post(f"http://127.0.0.1:{port}/chat", json={"query": f"Say: {written}"})
            assert response.text.split() == expected.split()
    records = read_records(tmp_path / "records")
    assert [record["verdict"]["action"] for record in records] == ["allow", "flag", "modify", "block"]
    assert records[-1]["interaction"]["sources"][0]["title"] == "roadmap.md"
    replayed = cli("replay", EXAMPLES / "policy.yaml", tmp_path / "records", "--against", "recorded", "--json")
    assert json.loads(replayed.stdout)["changed"] == 0


def test_openai_through_proxy(env):
    port = free_port()
    command = [sys.executable, "-m", "guardrails", "proxy", "policy.yaml", "--upstream", env["OPENAI_BASE_URL"]]
    with running([*command, "--port", port], port, cwd=EXAMPLES):
        env = {**env, "OPENAI_BASE_URL": f"http://127.0.0.1:{port}/v1"}
        done = run("openai_through_proxy.py", "Say: Ask sales@example.org about Project Falcon today.", env=env)
    assert done.stdout.split() == f"Ask [redacted] about {MESSAGE} (blocked)".split()
