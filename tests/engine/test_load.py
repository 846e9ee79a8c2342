"""The machine's load changes no verdict, and heavy checks take nothing of the host's."""

import gc
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import anyio
import pytest
import regex

from guardrails import Check, Interaction, register
from guardrails.engine import evaluate, evaluate_sync
from guardrails.engine.pool import COMPUTING
from guardrails.text.deadline import Deadline
from tests.support import make_policy

LARGE = Interaction(answer="a " * 5_000)
RELEASED = threading.Event()


@register
class Heavy(Check):
    type = "heavy"
    pure = True
    cpu: float = 0
    idle: float = 0  # stands for the time in which other threads run
    held: bool = False

    def run(self, interaction):
        deadline, until = Deadline(self.timeout.total_seconds()), time.thread_time() + self.cpu
        time.sleep(self.idle)
        if self.held:
            RELEASED.wait(30)
        while deadline.remaining() and time.thread_time() < until:
            pass
        return self.passed(details={"thread": threading.current_thread().name})


@pytest.mark.parametrize(("options", "outcome"), [({"idle": 0.2}, "pass"), ({"cpu": 0.2}, "error")])
def test_a_pure_check_is_charged_only_its_own_cpu_time(options, outcome):
    policy = make_policy({"type": "heavy", "timeout": "100ms", **options})
    assert evaluate_sync(policy, Interaction(answer="a")).results[0].outcome == outcome


def test_a_search_gets_its_whole_time_while_other_threads_search():
    endless = regex.compile(r"(a|aa)+$")

    def cpu_until_timeout(_):
        started = time.thread_time()
        with pytest.raises(TimeoutError):
            Deadline(0.05).search(endless.search, "a" * 80 + "b")
        return time.thread_time() - started

    with ThreadPoolExecutor(4) as threads:
        assert min(threads.map(cpu_until_timeout, range(4))) >= 0.05


@pytest.mark.anyio
async def test_a_small_answer_that_proves_slow_leaves_the_event_loop():
    verdict = await evaluate(make_policy({"type": "heavy", "cpu": 0.02}), Interaction(answer="a"))
    assert verdict.results[0].details == {"thread": "guardrails-computing"}


@pytest.mark.anyio
async def test_heavy_checks_take_no_thread_of_the_hosts_and_their_queue_is_bounded(monkeypatch):
    monkeypatch.setattr(COMPUTING, "max_waiting", 3)
    policy, outcomes = make_policy({"type": "heavy", "held": True}), []
    RELEASED.clear()

    async def judge():
        outcomes.append((await evaluate(policy, LARGE)).results[0].outcome)

    async with anyio.create_task_group() as tasks:
        for _ in range(8):
            tasks.start_soon(judge)
        await anyio.wait_all_tasks_blocked()
        borrowed = anyio.to_thread.current_default_thread_limiter().borrowed_tokens
        RELEASED.set()
    assert (borrowed, outcomes) == (0, ["error"] * 3 + ["pass"] * 5)


@pytest.mark.anyio
async def test_threads_get_no_more_work_while_the_event_loop_is_behind():
    started = []
    async with anyio.create_task_group() as tasks:
        for number in range(8):
            tasks.start_soon(COMPUTING.run, partial(started.append, number))
        while not started:
            await anyio.lowlevel.checkpoint()
        time.sleep(0.05)
        assert len(started) <= 2
    assert sorted(started) == list(range(8))


def test_a_check_of_rows_leaves_nothing_for_the_garbage_collector():
    policy = make_policy({"type": "numbers"})
    rows = [{"store": f"Store {n}", "revenue": 1_000 + 7 * n} for n in range(300)]

    def judge():
        evaluate_sync(policy, Interaction(answer="Store 5 had revenue of $9,999.", sources=[{"rows": rows}]))

    judge()
    gc.collect()
    gc.disable()
    try:
        judge()
        assert gc.collect() == 0
    finally:
        gc.enable()


FIRST_ANSWERS = """
import asyncio, threading
from guardrails import Guard, Interaction
from guardrails.language import language

guard = Guard({"checks": [{"type": "numbers"}]})
read_section, threads = language.shipped_section, set()
language.shipped_section = lambda *place: threads.add(threading.current_thread().name) or read_section(*place)
for answer in "The North had revenue of $5.", "Der Umsatz im Norden lag bei 5 €, und das ist gut.":
    asyncio.run(guard.check(Interaction(answer=answer, sources=[{"rows": [{"revenue": 5}]}])))
    print(sorted(threads))
"""


def test_english_is_loaded_with_the_policy_and_another_language_off_the_event_loop():
    ran = subprocess.run([sys.executable, "-c", FIRST_ANSWERS], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines() == ["[]", "['guardrails-computing']"]
