"""The guard beside the libraries that also patch threads, and in processes that are not looked after."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.request import Request, urlopen

import pytest
from starlette.responses import JSONResponse

from tests.doubles import terms
from tests.support import free_port, read_records, running, serving, write_policy

PEERS = {
    # Without a DSN Sentry sends nothing. Left to itself, it would import every library that it knows.
    "sentry": (
        "import sentry_sdk; from sentry_sdk.integrations import fastapi as f, starlette as s;"
        "ours = [f.FastApiIntegration(), s.StarletteIntegration()];"
        "sentry_sdk.init(dsn='', auto_enabling_integrations=False, integrations=ours);"
        "assert sentry_sdk.get_client().get_integration('threading')"
    ),
    "opentelemetry": "from opentelemetry.instrumentation.threading import ThreadingInstrumentor as T; T().instrument()",
}
GUARD = "from guardrails import Guard; guard = Guard('policy.yaml', records='records')"
FASTAPI_APP = """
import threading
from concurrent.futures import ThreadPoolExecutor
from fastapi import FastAPI
from fastapi.testclient import TestClient
from guardrails import GuardrailsMiddleware, attach

app = FastAPI()
app.add_middleware(GuardrailsMiddleware, guard=guard, paths=["/chat"])

@app.post("/chat")
def chat():
    attach(sources=["handler"])
    timer = threading.Timer(0, attach, kwargs={"sources": ["timer"]})
    for thread in threading.Thread(target=attach, kwargs={"sources": ["thread"]}), timer:
        thread.start()
        thread.join()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(attach, sources=["pool"])
    return {"answer": "Yes."}

assert TestClient(app).post("/chat", json={"query": "q"}).json()["answer"] == "Yes."
"""
WSGI_APP = """
import threading, time
from guardrails import Check, Guard, attach, register

@register
class Slow(Check):
    type = "slow"

    def run(self, interaction):
        time.sleep(0.005)
        return self.passed()

guard = Guard("policy.yaml", records="records", reload=True)

@guard.protect
def agent(query):
    thread = threading.Thread(target=attach, kwargs={"sources": [query]})
    thread.start()
    thread.join()
    return "Yes."

def app(environ, start_response):
    start_response("200 OK", [])
    return [agent(environ["QUERY_STRING"]).encode()]
"""


def run_program(folder, *lines):
    command = [sys.executable, "-c", "\n".join(lines)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("peer", PEERS)
def test_beside_a_library_that_patches_threads(tmp_path, peer, order):
    write_policy(tmp_path, terms("owl"))
    run_program(tmp_path, *[PEERS[peer], GUARD][::order], FASTAPI_APP)
    [record] = read_records(tmp_path / "records")
    assert [source["text"] for source in record["interaction"]["sources"]] == ["handler", "thread", "timer", "pool"]


def test_patch_threads_false_patches_nothing(tmp_path):
    run_program(
        tmp_path,
        "from concurrent.futures import ThreadPoolExecutor; from threading import Thread; from guardrails import Guard",
        "before = Thread.start, ThreadPoolExecutor.submit",
        "Guard({'checks': [{'type': 'citations'}]}, patch_threads=False)",
        "assert before == (Thread.start, ThreadPoolExecutor.submit)",
    )


def assert_each_request_passed_with_its_own_source(folder, count):
    records = read_records(folder / "records")
    assert [record["verdict"]["action"] for record in records] == ["allow"] * count
    for interaction in (record["interaction"] for record in records):
        assert [source["text"] for source in interaction["sources"]] == [interaction["query"]]


@pytest.mark.parametrize("order", [1, -1])
def test_under_gevent(tmp_path, order):
    write_policy(tmp_path, {"type": "slow", "action": "block"})
    run_program(
        tmp_path,
        *["from gevent import monkey; monkey.patch_all()", WSGI_APP][::order],
        "import asyncio, gevent, pathlib",
        "gevent.joinall([gevent.spawn(agent, str(n)) for n in range(60)], raise_error=True)",
        "asyncio.run(asyncio.sleep(0))  # no loop of ours is running in the host's thread",
        "while not any(path.stat().st_size for path in pathlib.Path('records').glob('*')): gevent.sleep(0.01)",
        "agent('after the first batch was written')",
    )
    assert_each_request_passed_with_its_own_source(tmp_path, 61)


@pytest.mark.parametrize("worker", ["gevent", "gthread"])
def test_under_gunicorn_with_preload(tmp_path, worker):
    write_policy(tmp_path, {"type": "slow", "action": "block"})
    (tmp_path / "app.py").write_text(WSGI_APP)
    port = free_port()
    command = [sys.executable, "-m", "gunicorn", "--preload", "-k", worker, "--threads", 8, "-b", f"127.0.0.1:{port}"]

    def ask(number):
        with urlopen(f"http://127.0.0.1:{port}/?{number}", timeout=60) as response:
            return response.read()

    options = {"cwd": tmp_path, "env": {**os.environ, "HOME": str(tmp_path)}, "stderr": subprocess.DEVNULL}
    with running([*command, "app:app"], port, **options), ThreadPoolExecutor(12) as clients:
        assert set(clients.map(ask, range(60))) == {b"Yes."}
    assert_each_request_passed_with_its_own_source(tmp_path, 60)


def test_a_proxy_whose_standard_error_nobody_reads_keeps_answering(tmp_path):
    # Long names make long log lines, so that few requests fill the pipe.
    policy = write_policy(tmp_path, *(terms("owl", id=f"{n}".ljust(100, "x")) for n in range(20)))
    completion = {"object": "chat.completion", "choices": [{"index": 0, "message": {"content": "Yes."}}]}
    port, question = free_port(), json.dumps({"messages": [{"role": "user", "content": "q"}]}).encode()
    request = Request(f"http://127.0.0.1:{port}/v1/chat/completions", question, {"content-type": "application/json"})
    with serving(JSONResponse(completion), lifespan="off") as upstream:
        command = [sys.executable, "-m", "guardrails", "proxy", policy, "--upstream", upstream, "--port", port]
        with running(command, port, stderr=subprocess.PIPE) as proxy:
            for _ in range(100):
                with urlopen(request, timeout=30) as response:
                    assert b"Yes." in response.read()
            proxy.terminate()
            lines = proxy.stderr.read().splitlines()
    assert [json.loads(line)["event"] for line in lines].count("guardrails.verdict") == 100
