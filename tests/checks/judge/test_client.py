import asyncio
import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest
import trio

from guardrails.engine import evaluate, evaluate_sync
from guardrails.errors import PolicyError
from guardrails.limits import MAX_BODY_BYTES, MAX_PROMPT_CHARS
from guardrails.model import Interaction
from tests.model_server import completion, fails, model_server, passes
from tests.support import free_port, make_policy, run_check

KEY = "sk-test-0123456789abcdef"


def check_on(server, **options):
    return {"type": "judge", "template": "clarity", "base_url": server.url, "model": "tiny", **options}


def judged(server, answer="Hello.", **options):
    return run_check(check_on(server, **options), answer)


def stall(request):
    time.sleep(4)


def test_the_request_asks_for_the_format_in_both_ways():
    with model_server(passes()) as server:
        judged(server, max_tokens=99)
    (request,) = server.requests
    schema = request["response_format"]["json_schema"]["schema"]
    assert (request["model"], request["temperature"], request["max_tokens"]) == ("tiny", 0, 99)
    assert schema["required"] == ["critique", "outcome", "category"]
    assert schema["properties"]["category"]["enum"] == ["none", "ambiguous", "disorganised", "jargon", "wordy"]
    assert all(f'"{key}"' in request["messages"][-1]["content"] for key in schema["required"])


def test_a_429_is_retried_after_the_seconds_that_it_names():
    with model_server((429, {"Retry-After": "1"}, b"slow down"), passes()) as server:
        assert judged(server).outcome == "pass"
    assert server.times[1] - server.times[0] >= 1


def test_a_429_is_retried_after_the_date_that_it_names():
    when = int(time.time()) + 2
    with model_server((429, {"Retry-After": formatdate(when, usegmt=True)}, b""), passes()) as server:
        assert judged(server).outcome == "pass"
    assert server.times[1] >= when


@pytest.mark.parametrize("wait", ["3600", "inf"])
def test_a_wait_that_outlasts_the_timeout_is_not_begun(wait):
    with model_server((429, {"Retry-After": wait}, b"quota"), passes()) as server:
        result = judged(server)
    assert (result.outcome, len(server.requests)) == ("error", 1)
    assert "429" in result.critique


@pytest.mark.parametrize("first", [(503, {"Retry-After": "soon"}, b""), None, (200, {"Content-Length": "99"}, b"{")])
def test_a_passing_fault_is_retried(first):
    with model_server(first, fails("wordy")) as server:
        assert judged(server).category == "wordy"


def test_retries_run_out():
    with model_server((500, {"Retry-After": "0"}, b"oops")) as server:
        result = judged(server, retries=2)
    assert (result.outcome, len(server.requests)) == ("error", 3)
    assert result.critique == "The model's server answered 500: 'oops'"


def test_an_attempt_that_times_out_is_retried():
    with model_server(stall, passes()) as server:
        assert judged(server, attempt_timeout="500ms").outcome == "pass"
    assert len(server.requests) >= 2


def test_a_time_out_is_an_error_that_blocks():
    with model_server(stall) as server:
        policy = make_policy(check_on(server, timeout="200ms", action="block"))
        verdict = evaluate_sync(policy, Interaction(answer="Hello."))
    assert (verdict.action, verdict.results[0].outcome) == ("block", "error")
    assert verdict.results[0].details["definition"] == policy.checks[0].fingerprint


def test_a_response_that_trickles_cannot_hold_its_slot():
    def trickle():
        while True:
            yield b" "
            time.sleep(0.05)

    with model_server((200, {}, trickle())) as server:
        (check,) = make_policy(check_on(server, timeout="300ms", retries=0)).checks
        assert check.run(Interaction(answer="Hello.")).critique == "The model did not reply in time."


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (completion(None, refusal="I cannot help."), "refused: 'I cannot help.'"),
        (completion({"critique": "", "outcome": "pass"}, "content_filter"), "refused"),
        (completion("I'm sorry, I cannot pass judgement."), "does not parse"),
        (completion('{"critique": "Fine.", "outcome": "pass', "length"), "cut off at the token limit"),
        (completion(None), "does not parse"),
        ((200, {}, b'{"choices": [{"message": '), "not a chat completion"),
        ((200, {}, b'{"choices": []}'), "not a chat completion"),
        ((200, {}, b'{"choices": [{"message": {"content": 7}}]}'), "not a chat completion"),
        ((200, {}, b"<html>\xff"), "not a chat completion"),
        ((200, {}, b"[" * 100_000), "not a chat completion"),
        ((200, {}, [b" " * MAX_BODY_BYTES, b"{}"]), "longer than the limit"),
        ((400, {}, b"context length exceeded"), "400: 'context length exceeded'"),
        ((401, {}, b""), "wants an API key"),
        ((404, {}, b"no such model"), "check the address and the model"),
        ((307, {"Location": "/v1/chat/completions"}, b""), "307"),
    ],
)
def test_a_bad_response_is_an_error_and_is_neither_retried_nor_cached(response, cause, tmp_path):
    with model_server(response) as server:
        result = judged(server, cache=str(tmp_path / "cache"))
    assert (result.outcome, len(server.requests)) == ("error", 1)
    assert cause in result.critique
    assert not (tmp_path / "cache").exists()


def test_parameters_that_the_model_refuses_are_left_out_from_then_on():
    def fussy(request):
        refused = [name for name in ("temperature", "response_format") if name in request]
        return (400, {}, f"Unsupported parameter: {refused[0]}".encode()) if refused else passes()

    with model_server(fussy) as server:
        assert [judged(server, model="fussy").outcome for _ in range(2)] == ["pass", "pass"]
    assert len(server.requests) == 4


def test_content_may_come_in_parts():
    parts = [{"type": "text", "text": '{"critique": "Fine.", '}, {"type": "text", "text": '"outcome": "pass"}'}]
    with model_server(completion(parts)) as server:
        assert judged(server).outcome == "pass"


def test_a_server_that_is_down_is_named():
    url = f"http://127.0.0.1:{free_port()}/v1"
    result = run_check({"type": "judge", "template": "clarity", "base_url": url, "model": "tiny", "retries": 0})
    assert result.critique.startswith(f"Cannot connect to {url}/chat/completions")


def test_without_an_endpoint_nothing_is_contacted(monkeypatch):
    with model_server(passes()) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        no_address = run_check({"type": "judge", "template": "clarity", "model": "tiny"})
        no_model = run_check({"type": "judge", "template": "clarity", "base_url": server.url})
    assert (no_address.outcome, no_model.outcome, server.requests) == ("error", "error", [])
    assert "GUARDRAILS_JUDGE_BASE_URL" in no_address.critique
    assert "GUARDRAILS_JUDGE_MODEL" in no_model.critique


def test_the_environment_names_the_endpoint_unless_the_policy_does(monkeypatch):
    with model_server(passes()) as server:
        monkeypatch.setenv("GUARDRAILS_JUDGE_BASE_URL", f"{server.url}/chat/completions/")
        monkeypatch.setenv("GUARDRAILS_JUDGE_MODEL", "large")
        run_check({"type": "judge", "template": "clarity"})
        run_check({"type": "judge", "template": "clarity", "model": "tiny"})
    assert [request["model"] for request in server.requests] == ["large", "tiny"]


def test_only_the_named_key_is_sent(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
    with model_server(passes()) as server:
        judged(server)
        judged(server, api_key_env="OPENAI_API_KEY")
        assert "NO_SUCH_KEY is not set" in judged(server, api_key_env="NO_SUCH_KEY").critique
    assert [headers["Authorization"] for headers in server.headers] == [None, f"Bearer {KEY}"]


@pytest.mark.parametrize(
    "response", [passes(), completion(f"Your key is {KEY}"), (401, {}, KEY[:12].encode()), (400, {}, KEY.encode())]
)
def test_the_key_is_kept_nowhere(response, monkeypatch, tmp_path, caplog):
    caplog.set_level("DEBUG")
    with model_server(response) as server:
        check = check_on(server, cache=str(tmp_path))
        revision = make_policy(check).revision
        monkeypatch.setenv("GUARDRAILS_JUDGE_API_KEY", KEY)
        policy = make_policy(check)
        verdict = evaluate_sync(policy, Interaction(answer="Hello."))
    kept = [verdict.model_dump_json(), repr(policy.checks), caplog.text, *map(str, tmp_path.rglob("*"))]
    kept += [path.read_text() for path in tmp_path.rglob("*.json")]
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert KEY[:12] not in "".join(kept)
    assert policy.revision == revision


@pytest.mark.parametrize(
    "options",
    [
        {"base_url": f"http://me:{KEY}@127.0.0.1/v1"},
        {"base_url": f"http://127.0.0.1/v1?key={KEY}"},
        {"api_key_env": KEY},
        {"api_key": KEY},
    ],
)
def test_a_key_in_the_policy_is_refused_and_not_repeated(options):
    with pytest.raises(PolicyError) as refusal:
        make_policy({"type": "judge", **options})
    assert KEY not in str(refusal.value)


def test_the_cache_answers_the_same_request_only(tmp_path, monkeypatch):
    cache = str(tmp_path / "cache")
    with model_server(fails("wordy"), passes()) as server:
        first = judged(server, cache=cache)
        monkeypatch.setenv("GUARDRAILS_JUDGE_API_KEY", KEY)
        assert judged(server, cache=cache) == first
        assert judged(server, "Other.", cache=cache).outcome == "pass"
        assert judged(server, cache=cache, model="large").outcome == "pass"
    assert len(server.requests) == 3


@pytest.mark.parametrize("damage", ['{"version": 1, "re', "[]", json.dumps({"version": 1, "reply": "?"})])
def test_a_damaged_cache_entry_is_asked_again(damage, tmp_path):
    with model_server(passes(), fails("wordy")) as server:
        judged(server, cache=str(tmp_path))
        next(tmp_path.rglob("*.json")).write_text(damage)
        assert judged(server, cache=str(tmp_path)).outcome == "fail"


def test_a_cache_that_cannot_be_written_costs_no_verdict(tmp_path):
    (tmp_path / "file").touch()
    with model_server(passes()) as server:
        assert judged(server, cache=str(tmp_path / "file")).outcome == "pass"


def test_text_past_the_limit_is_refused_rather_than_cut():
    with model_server(passes()) as server:
        assert judged(server, "\ud83d" + "a" * (MAX_PROMPT_CHARS - 100)).outcome == "pass"
        assert "longer than the limit" in judged(server, "a" * MAX_PROMPT_CHARS).critique
    assert len(server.requests) == 1


def test_asyncio_trio_and_sync_callers_share_one_cap():
    in_flight, counts, together = [], [], threading.Barrier(3, timeout=30)

    def in_threes(request):
        in_flight.append(request)
        counts.append(len(in_flight))
        together.wait()
        time.sleep(0.05)
        in_flight.pop()
        return passes()

    with model_server(in_threes) as server, ThreadPoolExecutor(12) as pool:
        arguments = make_policy(check_on(server, concurrency=3)), Interaction(answer="Hello.")
        callers = [
            lambda: asyncio.run(evaluate(*arguments)),
            lambda: trio.run(evaluate, *arguments),
            lambda: evaluate_sync(*arguments),
        ]
        verdicts = list(pool.map(lambda call: call(), callers * 4))
    assert [verdict.results[0].outcome for verdict in verdicts] == ["pass"] * 12
    assert max(counts) == 3


def test_a_reasoning_model_gets_its_limit_under_the_name_that_it_asks_for():
    def reasoning_model(request):
        if "max_tokens" in request:
            return 400, {}, b"Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
        if "temperature" in request:
            return 400, {}, b"Unsupported value: 'temperature' does not support 0."
        return passes()

    with model_server(reasoning_model) as server:
        assert [judged(server, max_tokens=99).outcome for _ in range(2)] == ["pass", "pass"]
    assert [request.get("max_completion_tokens") for request in server.requests] == [None, 99, 99, 99]


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
@pytest.mark.parametrize(("key", "headers"), [(KEY, (KEY, None)), ("eyJa.b.c", (None, "Bearer eyJa.b.c"))])
def test_an_azure_deployment_gets_its_version_and_its_kind_of_key(monkeypatch, ending, key, headers):
    monkeypatch.setenv("GUARDRAILS_JUDGE_API_KEY", key)
    with model_server(passes()) as server:
        server.path = "/openai/deployments/tiny/chat/completions?api-version=2024-10-21"
        address = server.url.replace("/v1", f"/openai/deployments/tiny{ending}?api-version=2024-10-21")
        assert judged(server, base_url=address).outcome == "pass"
    assert (server.headers[0]["api-key"], server.headers[0]["Authorization"]) == headers


def test_a_pause_in_milliseconds_outranks_one_in_seconds():
    with model_server((429, {"retry-after-ms": "900", "Retry-After": "3600"}, b""), passes()) as server:
        assert judged(server).outcome == "pass"
    assert server.times[1] - server.times[0] >= 0.9
