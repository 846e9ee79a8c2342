import json
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import anyio
import pytest
import structlog
from pydantic import BaseModel

from guardrails import Blocked, Guard, Interaction, attach
from guardrails.engine import evaluate_sync
from guardrails.policy import load_policy
from tests import doubles
from tests.doubles import scripted, terms
from tests.support import wait_until, write_policy


@pytest.mark.anyio
async def test_a_verdict_is_counted_logged_and_recorded(rig):
    guard = rig.start(terms("owl", action="block"), {"type": "sleepy"})
    with structlog.testing.capture_logs() as lines:
        verdicts = [
            await guard.check(Interaction(query="secret", answer="owl")),
            guard.check_sync(Interaction(answer="bad")),
        ]
    assert [verdict.action for verdict in verdicts] == [line["action"] for line in lines] == ["block", "flag"]
    assert "owl" not in str(lines) and "secret" not in str(lines)
    assert rig.metric("verdicts_total", policy="test", action="block") == 1
    assert rig.metric("verdicts_total", policy="test", action="modify") == 0
    records = rig.records()
    assert [record["verdict"] for record in records] == [verdict.model_dump(mode="json") for verdict in verdicts]
    assert all(r["interaction"]["id"] == r["verdict"]["id"] and r["interaction"]["created_at"] for r in records)


@pytest.mark.anyio
async def test_protect_gathers_evidence_from_threads_and_tasks(rig):
    @rig.start(terms("owl", action="redact")).protect
    async def agent(user: str, query: str) -> str:
        """Answers."""

        async def retrieve():
            attach(sources=[{"id": "task"}], metadata={"a": 1})

        attach(sources="handler", route="rag")
        await anyio.to_thread.run_sync(lambda: attach(sources=[{"id": "thread"}], metadata={"b": 2}))
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(retrieve)
        return "an owl"

    assert (await agent("ann", "Which bird?"), agent.__doc__) == ("an [redacted]", "Answers.")
    attach(sources=["nobody's"])
    seen = rig.records()[0]["interaction"]
    assert [source["id"] or source["text"] for source in seen["sources"]] == ["handler", "thread", "task"]
    assert (seen["query"], seen["route"], seen["metadata"]) == ("Which bird?", "rag", {"a": 1, "b": 2})


def test_plain_threads_and_a_shared_pool_attach_to_their_own_request(rig):
    both_in_progress, finished = threading.Barrier(2), threading.Event()

    @rig.start(terms("owl")).protect
    def agent(query):
        thread = threading.Thread(target=attach, kwargs={"sources": [f"{query} thread"]})
        thread.start()
        thread.join()
        pool.submit(attach, sources=[f"{query} pool"]).result()
        both_in_progress.wait(10)
        finished.wait(10)
        return "Yes."

    with ThreadPoolExecutor(1) as pool, ThreadPoolExecutor(2) as clients:
        answers = [clients.submit(agent, query) for query in "ab"]
        wait_until(lambda: pool._threads)
        pool.submit(attach, sources=["nobody's"]).result()
        finished.set()
    assert [answer.result() for answer in answers] == ["Yes."] * 2
    seen = {r["interaction"]["query"]: [s["text"] for s in r["interaction"]["sources"]] for r in rig.records()}
    assert seen == {query: [f"{query} thread", f"{query} pool"] for query in "ab"}


@pytest.mark.anyio
async def test_protect_sees_through_a_plain_wrapper(rig):
    protect = rig.start(terms("owl", action="redact")).protect

    async def agent(query):
        attach(route="rag")
        return "an owl"

    async def chunks():
        yield "an owl"

    assert await protect(lambda query: agent(query))("q") == "an [redacted]"
    assert "".join(protect(lambda: (chunk for chunk in ["an o", "wl"]))()) == "an [redacted]"
    assert "".join([text async for text in protect(lambda: chunks())()]) == "an [redacted]"
    assert [record["interaction"]["route"] for record in rig.records()] == ["rag", None, None]


def test_protect_reads_pydantic_models(rig):
    class Message(BaseModel):
        question: str = ""
        answer: str = ""

    guard = rig.start(terms("owl", action="redact"), terms("kite", id="asks", applies_to="query", action="block"))
    agent = guard.protect(lambda user, body: Message(answer="an owl"))
    assert agent("kite", Message(question="Which bird?")) == Message(answer="an [redacted]")
    for body in [Message(question="A kite?"), {"query": "A kite?"}]:
        with pytest.raises(Blocked):
            agent("ann", body)


def test_protect_returns_what_the_function_returned_with_the_delivered_answer(rig):
    echo = rig.start(terms("owl", action="redact")).protect(lambda value: value)
    assert echo({"answer": "owl", "cost": 1}) == {"answer": "[redacted]", "cost": 1}
    assert echo({"answer": "Hi.", "asides": ["owl"]}) == {"answer": "Hi."}
    assert echo(Interaction(answer="owl")).answer == "[redacted]"
    with pytest.raises(Blocked) as raised:
        echo(b"owl")
    assert pickle.loads(pickle.dumps(raised.value)).verdict.results[0].outcome == "error"
    assert str(raised.value) == "I can't share that answer."


def test_a_blocked_query_never_reaches_the_agent_and_replays_the_same(rig):
    asked = []
    guard = rig.start(terms("owl", applies_to="query", action="block"), scripted("fail"))
    agent = guard.protect(lambda query: asked.append(query) or "fine")
    with pytest.raises(Blocked) as raised:
        agent("an owl?")
    assert [result.outcome for result in raised.value.verdict.results] == ["fail", "skip"]
    assert (agent("a wren?"), asked) == ("fine", ["a wren?"])
    for record in rig.records():
        assert (
            evaluate_sync(load_policy(rig.path), Interaction(**record["interaction"])).model_dump() == record["verdict"]
        )


def test_a_background_check_runs_after_the_answer_and_is_recorded(rig):
    doubles.RELEASED.clear()
    guard = rig.start(scripted("wait", background=True, timeout="20s"))
    verdict = guard.check_sync(Interaction(answer="a"))
    assert (verdict.action, verdict.results[0].outcome) == ("allow", "skip")
    doubles.RELEASED.set()
    assert [record["verdict"]["action"] for record in rig.records()] == ["flag"]
    assert [rig.metric("checks_total", policy="test", check="scripted", outcome=o) for o in ("fail", "skip")] == [1, 0]


def test_background_work_is_bounded(rig, monkeypatch):
    monkeypatch.setattr("guardrails.online.runtime.MAX_BACKGROUND_JOBS", 2)
    doubles.RELEASED.clear()
    guard = rig.start(scripted("wait", background=True, timeout="20s"))
    for _ in range(5):
        guard.check_sync(Interaction(answer="a"))
    doubles.RELEASED.set()
    assert (
        sorted(record["verdict"]["results"][0]["outcome"] for record in rig.records()) == ["error"] * 3 + ["fail"] * 2
    )


def test_a_slow_candidate_leaves_room_for_background_checks(rig, monkeypatch):
    monkeypatch.setattr("guardrails.online.runtime.MAX_BACKGROUND_JOBS", 3)
    doubles.RELEASED.clear()
    candidate = write_policy(rig.folder, scripted("wait", timeout="20s"), file="next.yaml")
    guard = rig.start(scripted("wait", background=True, timeout="20s"), candidate=candidate)
    for _ in range(3):
        guard.check_sync(Interaction(answer="a"))
    doubles.RELEASED.set()
    assert [record["verdict"]["results"][0]["outcome"] for record in rig.records()] == ["fail"] * 3


def test_replay_picks_the_same_sample(rig):
    guard = rig.start(terms("owl", background=True, sample="25%"))
    for n in range(400):
        guard.check_sync(Interaction(id=n, answer="owl"))
    records, policy = rig.records(), load_policy(rig.path)
    assert 70 < sum(record["verdict"]["action"] == "flag" for record in records) < 130
    assert all(evaluate_sync(policy, Interaction(**r["interaction"])).model_dump() == r["verdict"] for r in records)


def test_a_candidate_is_counted_apart_and_changes_nothing(rig):
    candidate = write_policy(rig.folder, terms("wren", action="block"), file="next.yaml")
    guard = rig.start(terms("owl"), candidate=candidate)
    assert guard.check_sync(Interaction(answer="a wren")).answer == "a wren"
    assert [record["verdict"]["action"] for record in rig.records()] == ["allow"]
    assert rig.metric("verdicts_total", policy="test-candidate", action="block") == 1
    assert rig.metric("verdicts_total", policy="test", action="block") == 0


def blocks(guard, answer):
    return guard.check_sync(Interaction(answer=answer)).action == "block"


def test_reload_follows_swapped_links_and_keeps_the_last_good_policy(rig, tmp_path):
    def publish(version, words, action="block"):
        (folder := tmp_path / version).mkdir()
        write_policy(folder, {"type": "banned_terms", "terms_file": "terms.txt", "action": action})
        (folder / "terms.txt").write_text(words)
        (tmp_path / "new").symlink_to(version)
        (tmp_path / "new").replace(tmp_path / "..data")

    publish("v1", "owl")
    for name in ("policy.yaml", "terms.txt"):
        (tmp_path / name).symlink_to(f"..data/{name}")
    rig.guard = guard = Guard(tmp_path / "policy.yaml", reload=True, registry=rig.registry)

    @guard.protect
    def slow(query):
        publish("v2", "kite")
        wait_until(lambda: blocks(guard, "kite"))
        return "kite"

    assert slow("started on v1") == "kite"
    with structlog.testing.capture_logs() as lines:
        publish("v3", "tern", action="explode")
        wait_until(lambda: rig.metric("policy_reload_failing", policy="test"))
    assert "'explode' is not one of" in str(lines)
    assert blocks(guard, "kite")
    publish("v4", "tern")
    wait_until(lambda: blocks(guard, "tern"))
    (tmp_path / "v4" / "terms.txt").write_text("wren")
    wait_until(lambda: blocks(guard, "wren") and not rig.metric("policy_reload_failing", policy="test"))


def test_an_edit_made_while_closed_counts_from_the_next_answer(rig):
    guard = rig.start(terms("owl", action="block"), reload=True)
    guard.close()
    write_policy(rig.folder, terms("heron", action="block"))
    assert blocks(guard, "heron")


def test_a_forked_worker_follows_edits_while_it_is_idle(tmp_path):
    write_policy(tmp_path, terms("owl", action="block"))
    write_policy(tmp_path, terms("heron", action="block"), file="next.yaml")
    program = """
import os, time
from prometheus_client import REGISTRY
from guardrails import Guard
guard = Guard("policy.yaml", reload=True)
if os.fork():
    raise SystemExit(os.wait()[1] != 0)
os.replace("next.yaml", "policy.yaml")
for _ in range(1000):
    if REGISTRY.get_sample_value("guardrails_policy_reloads_total", {"policy": "test", "outcome": "ok"}):
        os._exit(0)
    time.sleep(0.02)
os._exit(1)
"""
    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=False).returncode == 0


def test_the_library_leaves_its_host_alone(tmp_path):
    program = f"""
import logging, sys, structlog
from guardrails import Guard, GuardrailsMiddleware, Interaction
guards = [Guard({str(write_policy(tmp_path, terms("owl")))!r}) for _ in range(2)]
for guard in guards:
    guard.check_sync(Interaction(answer="owl"))
assert not structlog.is_configured() and not logging.root.handlers
assert not {{"click", "fsspec", "jinja2", "sqlalchemy", "httpx2", "opentelemetry"}} & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
    assert [json.loads(line)["event"] for line in done.stderr.splitlines()].count("guardrails.verdict") == 2
