import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from guardrails import Guard, GuardrailsMiddleware
from guardrails.demo import app as demo
from tests.support import free_port, serving, wait_until

DEMO_CASES = Path(demo.__file__).with_name("golden_cases.json")
DEMO_SCORES = {"q4_revenue": 100, "returns": 100, "rival_price": 100, "next_launch": 92.86, "off_topic": 100}


def scripted(*responses):
    """An app that gives each response in turn, and the requests that it got."""
    requests = []

    async def chat(request):
        requests.append((await request.json(), request.headers))
        return responses[len(requests) - 1]

    return Starlette(routes=[Route("/", chat, methods=["POST"])]), requests


def test_the_demo_agent_as_a_function_over_http_and_replayed(golden):
    assert golden.scores("--cases", DEMO_CASES, "--agent", "guardrails.demo.agent:answer") == DEMO_SCORES
    with serving(demo.app) as url:
        assert golden.scores("--cases", DEMO_CASES, "--agent", f"{url}/chat") == DEMO_SCORES
    assert golden.scores("--cases", DEMO_CASES, "--replay", "latest") == DEMO_SCORES


def test_the_demo_agent_behind_the_middleware_is_scored_on_what_users_get(golden):
    guard = Guard(DEMO_CASES.with_name("policy.yaml"))
    with serving(GuardrailsMiddleware(demo.app, guard=guard, paths=["/chat"])) as url:
        scores = golden.scores("--cases", DEMO_CASES, "--agent", f"{url}/chat")
    assert scores == {**DEMO_SCORES, "next_launch": 100}  # the code name is redacted


def test_answer_only_forces_the_route_and_its_replay_remembers(golden):
    golden.cases({"id": "a", "expected_route": "rag_only", "requires_rag": True})
    agent = golden.agent("def query(question, force_source): return {'answer': '', 'source_type': force_source}")
    assert golden.report("--agent", agent)["results"][0]["actual_route"] is None
    [forced] = golden.report("--agent", agent, "--answer-only")["results"]
    assert (forced["actual_route"], forced["score"]) == ("rag_only", 72.73)
    assert golden.scores("--replay", "latest") == {"a": 72.73}


def test_answer_only_says_when_it_cannot_force_the_route(golden):
    golden.cases({"id": "a", "expected_route": "rag_only"})
    agent = golden.agent("def query(question): return {'answer': 'Yes.', 'route': 'sql_only'}")
    result = golden("run", "--agent", agent, "--answer-only", "--json")
    assert "no route is forced" in result.stderr
    assert json.loads(result.stdout)["results"][0]["score"] == 100
    assert golden.scores("--replay", "latest") == {"a": 78.57}


def test_an_async_agent_keeps_one_loop_and_its_prints_stay_out_of_the_report(golden):
    golden.cases({"id": "a"}, {"id": "b", "required_terms": "loops: 1"})
    agent = golden.agent(
        "import asyncio\nloops = set()\nprint('loading')\n"
        "async def query(question):\n"
        "    print('thinking'); loops.add(asyncio.get_running_loop()); return f'loops: {len(loops)}'"
    )
    assert golden.scores("--agent", agent) == {"a": 100, "b": 100}


def test_values_that_json_lacks_are_scored_as_they_are_saved(golden):
    golden.cases({"id": "a", "expected_numbers": [{"value": 12.5}], "required_terms": "2026-05-24"})
    agent = golden.agent(
        "import datetime, decimal\n"
        "row = {'sum': decimal.Decimal('12.50'), 'day': datetime.date(2026, 5, 24), 'gap': float('nan')}\n"
        "def query(question): return {'answer': 'cut \\ud83d', 'sql_result': {'success': True, 'results': [row]}}"
    )
    assert golden.scores("--agent", agent) == golden.scores("--replay", "latest") == {"a": 100}
    assert "NaN" not in golden.saved(".json")[0].read_text()


@pytest.mark.parametrize(
    ("first", "calls"),
    [
        ("raise TimeoutError", 2),
        ("raise RuntimeError('429 RESOURCE_EXHAUSTED')", 2),
        ("raise RuntimeError('failed') from ConnectionResetError()", 2),
        ("raise type('APIError', (Exception,), {'status_code': 503})", 2),
        ("return {'answer': 'We are having technical issues.', 'source_type': 'error'}", 2),
        ("return {'answer': '7', 'sql_result': {'success': False, 'error': 'Rate limit'}}", 2),
        ("raise KeyError('a bug')", 1),
        ("raise SystemExit(3)", 1),
        ("return 'A wrong answer.'", 1),
        ("return {'answer': 'Our rate limit is 7.', 'route': 'docs'}", 1),
    ],
)
def test_only_transient_failures_are_retried(golden, first, calls):
    golden.cases({"id": "a", "expected_route": "docs", "expected_numbers": [{"value": 7}]})
    agent = golden.agent(
        f"calls = []\ndef query(question):\n    calls.append(1)\n    if len(calls) == 1: {first}\n"
        "    return {'answer': '7', 'route': 'docs'}"
    )
    scores = golden.scores("--agent", agent, "--retries", 3, "--retry-delay", 0)
    assert len(sys.modules["agent_under_test"].calls) == calls
    assert scores["a"] == 100 or calls == 1


def test_delays_fall_between_cases_and_before_retries(golden, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    golden.cases({"id": "a"}, {"id": "b"})
    agent = golden.agent("def query(question): raise TimeoutError")
    report = golden.report("--agent", agent, "--delay", 8, "--retries", 2, "--retry-delay", 60)
    assert list(filter(None, waits)) == [60, 60, 8, 60, 60]
    assert (report["meta"]["transient_failures"], report["results"][0]["error"]) == (2, "TimeoutError")


def test_http_request_and_retry(golden):
    golden.cases({"id": "a", "expected_route": "rag_only", "required_terms": "café"})
    app, requests = scripted(Response(status_code=429), Response(status_code=502), PlainTextResponse("Café"))
    with serving(app) as url:
        flags = "--header", "X-Team: blue", "--answer-only", "--retries", 2, "--retry-delay", 0
        assert golden.scores("--agent", url, *flags) == {"a": 100}
    body, headers = requests[-1]
    assert body == {"query": "Well?", "question": "Well?", "force_source": "rag_only"}
    assert headers["x-team"] == "blue"


@pytest.mark.parametrize(
    ("response", "answer"),
    [
        (PlainTextResponse("42"), "42"),
        (PlainTextResponse('{"answer": "42"}'), "42"),
        (Response("Café".encode("latin-1"), media_type="text/plain; charset=latin-1"), "Café"),
    ],
)
def test_plain_text_over_http(golden, response, answer):
    golden.cases({"id": "a"})
    with serving(scripted(response)[0]) as url:
        assert golden.report("--agent", url)["results"][0]["answer_snippet"] == answer


@pytest.mark.parametrize(
    ("response", "error"),
    [
        (JSONResponse({"detail": "Who?"}, 401), 'HTTP 401 Unauthorized: {"detail":"Who?"}'),
        (RedirectResponse("/moved", 302), "HTTP 302 Found: /moved"),
        (Response("<p>Log in", media_type="text/html"), "the response (text/html) is neither JSON nor plain text"),
    ],
)
def test_http_faults_fail_the_case_and_are_not_retried(golden, response, error):
    golden.cases({"id": "a"})
    app, requests = scripted(response)
    with serving(app) as url:
        [result] = golden.report("--agent", url, "--retries", 1, "--retry-delay", 0)["results"]
    assert (result["score"], result["error"], len(requests)) == (0, error, 1)


def test_an_agent_that_is_down_is_a_transient_failure(golden):
    golden.cases({"id": "a"})
    [result] = golden.report("--agent", f"http://127.0.0.1:{free_port()}/")["results"]
    assert (result["status"], result["transient_failure"]) == ("fail", True)


@pytest.mark.parametrize(
    ("agent", "message"),
    [
        ("agent.py", "neither module:function nor"),
        ("missing:query", "No module named 'missing'"),
        ("json:missing", "has no attribute 'missing'"),
        ("json:JSONDecoder", "is not a function"),
        ("http://me:secret@127.0.0.1/", "a password goes in --header"),
    ],
)
def test_an_agent_that_cannot_be_used_saves_no_report(golden, agent, message):
    golden.cases({"id": "a"})
    assert message in golden.refusal("run", "--agent", agent)
    assert golden.saved("") == []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_keeps_its_responses(golden, stop):
    golden.cases({"id": "a"}, {"id": "b"}, {"id": "c", "question": "Wait"})
    agent = golden.agent(
        "import pathlib, signal, time\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "def query(question):\n"
        "    if question == 'Wait': pathlib.Path('waiting').touch(); time.sleep(60)\n    return 'Paid for.'"
    )
    command = [sys.executable, "-m", "guardrails", "golden", "run", "--agent", agent]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        wait_until(Path("waiting").exists)
        process.send_signal(stop)
        said = process.communicate()[1]
    assert stop == signal.SIGKILL or (process.returncode == 2 and "interrupted after 2 of 3 cases" in said)
    assert json.loads(golden.saved(".json")[0].read_text())["meta"]["interrupted"]
    assert golden.scores("--replay", "latest") == {"a": 100, "b": 100, "c": 0}
    assert stop == signal.SIGKILL or golden.scores(*said.partition("use ")[2].split()) == {"a": 100, "b": 100}
