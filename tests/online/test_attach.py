"""`attach` takes what apps really hold, never raises, and never feeds another request."""

import asyncio
import contextlib
import gc
import pickle
import queue
import sqlite3
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime

import anyio
import numpy as np
import pandas as pd
import pyarrow
import pytest
import sqlalchemy
import structlog
from anthropic.types import ToolUseBlock
from fastapi import FastAPI
from fastapi.testclient import TestClient
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from llama_index.core.base.response.schema import Response
from llama_index.core.llms import ChatMessage
from llama_index.core.schema import NodeWithScore, TextNode
from openai.types.chat import ChatCompletionMessageFunctionToolCall
from pydantic import BaseModel

from guardrails import Blocked, Guard, GuardrailsMiddleware, Interaction, Source, attach, current
from tests.doubles import terms
from tests.online.replaying import replayed_records

NUMBERS = {"type": "numbers", "action": "block"}
SALES = [{"region": "North", "revenue": 120}, {"region": "South", "revenue": 80}]
QUERY = "select 'North' as region, 120 as revenue union all select 'South', 80"


@dataclass
class Sale:
    region: str
    revenue: int


class SaleModel(BaseModel):
    region: str
    revenue: int


@dataclass
class Passage:
    content: str
    meta: dict


def attached(rig, **fields):
    rig.start(terms("owl")).protect(lambda query: attach(**fields) or "Yes.")("q")
    return replayed_records(rig)[0].interaction


def sqlite_cursor(row_factory=None):
    connection = sqlite3.connect(":memory:")
    connection.row_factory = row_factory
    return connection.execute(QUERY)


def sqlalchemy_rows():
    with sqlalchemy.create_engine("sqlite://").connect() as connection:
        return connection.execute(sqlalchemy.text(QUERY)).all()


@pytest.mark.parametrize(
    "make",
    [
        lambda: pd.DataFrame(SALES),
        lambda: [pd.DataFrame(SALES).convert_dtypes()],
        lambda: pd.DataFrame(SALES).groupby("region").sum(),
        lambda: [{"kind": "sql", "rows": pd.DataFrame(SALES)}],
        lambda: pyarrow.Table.from_pylist(SALES),
        lambda: SALES,
        sqlite_cursor,
        lambda: sqlite_cursor(sqlite3.Row).fetchall(),
        sqlalchemy_rows,
        lambda: pd.DataFrame(SALES).groupby("region")["revenue"].sum(),
        lambda: [Sale(**row) for row in SALES],
        lambda: (SaleModel(**row) for row in SALES),
    ],
)
def test_a_query_result_is_one_source_with_rows(rig, make):
    assert [(source.kind, source.rows) for source in attached(rig, sources=make()).sources] == [("sql", SALES)]


@pytest.mark.parametrize(
    ("make", "rows"),
    [
        (lambda: SALES[0], SALES[:1]),
        (lambda: pd.DataFrame(SALES).iloc[0], SALES[:1]),
        (lambda: sqlalchemy_rows()[0], SALES[:1]),
        (lambda: [{"id": 7, "total": 5}], [{"id": 7, "total": 5}]),
        (lambda: [{"id": "a", "status": "shipped", "total": 5}], [{"id": "a", "status": "shipped", "total": 5}]),
        (lambda: np.array([[1, 2]]), [{"column_1": 1, "column_2": 2}]),
        (lambda: [25], [{"value": 25}]),
        (lambda: {"results": [{"total": 5}]}, [{"results": [{"total": 5}]}]),
        (lambda: [{"rows": [{1: 1.5, "b": float("inf")}]}], [{"1": 1.5, "b": None}]),
        (lambda: [{"rows": [{"a": 1.5, "b": float("nan")}]}], [{"a": 1.5, "b": None}]),
    ],
)
def test_other_shapes_of_a_result(rig, make, rows):
    assert [source.rows for source in attached(rig, sources=make()).sources] == [rows]


@pytest.mark.parametrize("given", [{"id": 7, "score": 0.5}, {"id": "a", "year": 2026}, {"status": "cached", "ttl": 5}])
def test_a_source_that_only_names_itself_is_no_row(rig, given):
    assert [(source.kind, source.rows) for source in attached(rig, sources=[given]).sources] == [("document", None)]


def test_a_later_change_to_a_row_does_not_count(rig):
    rows = [{"revenue": 120}]
    rig.start(terms("owl")).protect(lambda query: attach(sources=rows) or rows[0].clear() or "Yes.")("q")
    assert replayed_records(rig)[0].interaction.sources[0].rows == [{"revenue": 120}]


STORED = {"text": "One.", "capturedAt": "2026-03-01"}


@pytest.mark.parametrize(
    "given",
    [
        [{"id": "a", "score": 0.3, "metadata": STORED}],
        [{"id": 1, "score": 0.3, "payload": STORED}],
        [{"_id": "a", "_source": STORED}],
        [{"url": "https://example.org", "snippet": "One.", "captured_at": np.datetime64("2026-03-01")}],
        [{"content": [{"type": "text", "text": "One."}], "capturedAt": np.datetime64("2026-03-01")}],
        [Passage("One.", {"captured_at": "2026-03-01"})],
        Response("Yes.", [NodeWithScore(node=TextNode(text="One.", metadata={"capturedAt": "2026-03-01"}))]),
    ],
)
def test_hits_of_vector_stores_and_search_engines(rig, given):
    [source] = attached(rig, sources=given).sources
    assert (source.kind, source.text, source.captured_at) == ("document", "One.", datetime(2026, 3, 1, tzinfo=UTC))
    assert "One." not in str(source.metadata) and "text" in STORED


def test_tool_calls_as_the_sdks_return_them(rig):
    calls = [
        ChatCompletionMessageFunctionToolCall(id="1", type="function", function={"name": "f", "arguments": '{"a": 1}'}),
        ToolUseBlock(id="1", type="tool_use", name="f", input={"a": 1}),
    ]
    assert [(call.name, call.arguments) for call in attached(rig, tool_calls=calls).tool_calls] == [("f", {"a": 1})] * 2


def test_cells_of_pandas_and_numpy_become_json(rig):
    row = {"a": pd.NaT, "b": pd.NA, "c": np.nan, "d": np.int64(5), "e": pd.Timestamp("2026-03-01"), "f": np.arange(2)}
    source = attached(rig, sources={"rows": [row], "captured_at": pd.NaT, "title": np.nan}).sources[0]
    assert source.rows == [{"a": None, "b": None, "c": None, "d": 5, "e": "2026-03-01T00:00:00", "f": [0, 1]}]


def test_a_missing_time_in_a_row_fails_no_request(rig):
    app = FastAPI()
    app.add_middleware(GuardrailsMiddleware, guard=rig.start({"type": "numbers"}), paths=["/chat"])

    @app.post("/chat")
    def chat():
        attach(sources=[{"kind": "sql", "rows": [{"stores": 25, "closed_at": pd.NaT}]}])
        return {"answer": "We have 25 stores."}

    assert TestClient(app).post("/chat", json={"query": "How many?"}).json()["answer"] == "We have 25 stores."
    assert replayed_records(rig)[0].verdict.results[0].outcome == "pass"


def test_a_stores_own_status_and_kind_are_metadata(rig):
    given = [{"id": 7, "content": "One.", "status": "published", "kind": "faq"}, {"content": "Two.", "status": "stale"}]
    assert [(s.text, s.status, s.metadata) for s in attached(rig, sources=[*given, "Thrée.".encode()]).sources] == [
        ("One.", "live", {"status": "published", "kind": "faq"}),
        ("Two.", "stale", {}),
        ("Thrée.", "live", {}),
    ]


def test_documents_of_retrievers(rig):
    metadata = {"source": "report.pdf", "page": 3, "capturedAt": "2026-03-01T00:00:00Z"}
    given = [
        Document("One.", id="a", metadata=metadata),
        (Document("Two.", metadata={"source": "https://example.org/b"}), np.float32(0.5)),
        NodeWithScore(node=TextNode(text="Three.", id_="c", metadata={"file_name": "c.md"}), score=0.25),
        {"content": "Four.", "metadata": {"captured_at": "2026-03-01"}},
        {"page_content": "Five.", "retrievedAt": 1772323200},
    ]
    march = datetime(2026, 3, 1, tzinfo=UTC)
    assert [
        (s.id, s.text, s.title, s.url, s.page, s.ranking_score, s.captured_at)
        for s in attached(rig, sources=given).sources
    ] == [
        ("a", "One.", "report.pdf", None, 3, None, march),
        (None, "Two.", None, "https://example.org/b", None, 0.5, None),
        ("c", "Three.", "c.md", None, None, 0.25, None),
        (None, "Four.", None, None, None, None, march),
        (None, "Five.", None, None, None, None, march),
    ]


def test_a_stored_source_is_read_as_it_was_written():
    stored = Source(text="One.").model_dump() | {"metadata": {"capturedAt": "2026-03-01", "content": "Two."}}
    assert Source(**stored).model_dump() == stored


def test_history_takes_a_chats_own_messages(rig):
    messages = [SystemMessage("Be brief."), HumanMessage("Hi"), AIMessage([{"type": "text", "text": "Hello"}])]
    history = attached(rig, history=[*messages, {"role": "user", "content": "More"}]).history
    assert [(turn.role, turn.text) for turn in history] == [("user", "Hi"), ("assistant", "Hello"), ("user", "More")]


@pytest.mark.parametrize(
    "message", [ChatMessage(role="assistant", content="Hi"), ("ai", "Hi"), {"role": "model", "parts": [{"text": "Hi"}]}]
)
def test_history_takes_other_libraries_messages(rig, message):
    assert [(turn.role, turn.text) for turn in attached(rig, history=[message]).history] == [("assistant", "Hi")]


def broken_rows():
    yield {"text": "Fine."}
    raise RuntimeError("secret")


@pytest.mark.parametrize("make", [object, broken_rows, lambda: [{"text": "Fine.", "captured_at": "secret"}]])
def test_unreadable_evidence_is_an_error_for_the_checks_that_need_it(rig, make):
    @rig.start(NUMBERS, terms("owl")).protect
    def agent(query):
        attach(sources=make(), route="rag")
        attach(sources=["We have 25 stores."])
        return "We have 25 stores."

    with structlog.testing.capture_logs() as lines, pytest.raises(Blocked) as raised:
        agent("How many?")
    assert [result.outcome for result in raised.value.verdict.results] == ["error", "pass"]
    assert "guardrails.evidence_unreadable" in str(lines) and "secret" not in str(lines)
    assert rig.metric("evidence_dropped_total", policy="test", reason="unreadable") == 1
    assert replayed_records(rig)[0].interaction.route == "rag"


def test_an_unreadable_field_of_when_is_an_error_and_no_skip(rig):
    agent = rig.start(terms("owl", when={"route": "rag"})).protect(lambda query: attach(route=object()) or "owl")
    agent("q")
    assert replayed_records(rig)[0].verdict.results[0].outcome == "error"


def test_an_executor_subclass_and_a_thread_subclass_keep_their_evidence(rig):
    class Named(ThreadPoolExecutor):
        pass

    class Pickling(ThreadPoolExecutor):
        def submit(self, work):
            return super().submit(pickle.loads(pickle.dumps(work)))

    class Retriever(threading.Thread):
        def run(self):
            asyncio.run(asyncio.to_thread(attach, sources=["thread"]))

    @rig.start(terms("owl")).protect
    def agent(query):
        with Named(1) as pool, Pickling(1) as other:
            pool.submit(attach, sources=["pool"]).result()
            assert other.submit(int).result() == 0
        (thread := Retriever()).start()
        thread.join()
        assert "run" not in vars(thread)
        return "Yes."

    agent("q")
    assert [source.text for source in replayed_records(rig)[0].interaction.sources] == ["pool", "thread"]


@pytest.mark.anyio
async def test_a_frameworks_worker_thread_does_not_belong_to_the_request_that_started_it(rig):
    started, other_is_done = anyio.Event(), anyio.Event()

    @rig.start(terms("owl")).protect
    async def agent(query):
        await anyio.to_thread.run_sync(int)
        started.set()
        await other_is_done.wait()
        return "Yes."

    async with anyio.create_task_group() as tasks:
        tasks.start_soon(agent, "q")
        await started.wait()
        await anyio.to_thread.run_sync(lambda: attach(sources=["an unguarded request's"]))
        other_is_done.set()
    assert replayed_records(rig)[0].interaction.sources == []


@pytest.mark.parametrize("first_fails", [False, True])
def test_a_worker_that_outlives_its_request_feeds_nobody_without_a_handle(rig, first_fails):
    jobs = queue.Queue()

    def serve():
        for job in iter(jobs.get, None):
            job()
            jobs.task_done()

    worker = threading.Thread(target=serve, daemon=True)

    @rig.start(terms("owl")).protect
    def agent(query):
        if query == "first":
            worker.start()
            return 1 / 0 if first_fails else "Yes."
        handle = current()
        jobs.put(lambda: attach(sources=["lost"]))
        jobs.put(lambda: handle.attach(sources=[query]))
        jobs.join()
        return "Yes."

    with structlog.testing.capture_logs() as lines:
        with contextlib.suppress(ZeroDivisionError):
            agent("first")
        agent("a"), agent("b")
    jobs.put(None)
    assert current() is None
    assert [[source.text for source in r.interaction.sources] for r in replayed_records(rig)][-2:] == [["a"], ["b"]]
    assert rig.metric("evidence_dropped_total", policy="test", reason="finished") == 2
    assert [line["event"] for line in lines].count("guardrails.attach_ignored") == 1


@pytest.mark.anyio
async def test_a_worker_task_that_outlives_its_request_keeps_no_evidence(rig):
    send, receive = anyio.create_memory_object_stream(1)

    async def serve():
        async for job in receive:
            job()

    async with anyio.create_task_group() as tasks:

        @rig.start(terms("owl")).protect
        async def agent(query):
            if query == "first":
                tasks.start_soon(serve)
            else:
                handle = current()
                await send.send(lambda: (attach(sources=["lost"]), handle.attach(sources=[query])))
                await anyio.wait_all_tasks_blocked()
            return "Yes."

        with send:
            await agent("first")
            await agent("second")
    receive.close()
    assert [[source.text for source in r.interaction.sources] for r in replayed_records(rig)] == [[], ["second"]]
    assert rig.metric("evidence_dropped_total", policy="test", reason="finished") == 1


def test_a_pool_made_in_a_request_that_is_still_running_serves_others(rig):
    @rig.start(terms("owl")).protect
    def agent(query):
        pool.submit(attach, sources=[query]).result()
        if query == "first":
            first_is_waiting.set()
            second_is_done.wait(30)
        return "Yes."

    first_is_waiting, second_is_done = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as pool, ThreadPoolExecutor(1) as client:
        client.submit(agent, "first")
        first_is_waiting.wait(30)
        agent("second")
        pool.submit(attach, sources=["an unguarded request's"]).result()
        second_is_done.set()
    assert [[source.text for source in r.interaction.sources] for r in replayed_records(rig)] == [["second"], ["first"]]


def test_a_closed_guard_can_be_collected(rig):
    guard = rig.start(terms("owl"), reload=True)
    guard.check_sync(Interaction(answer="A wren."))
    guard.close()
    runtime = weakref.ref(guard._runtime)
    guard = rig.guard = None
    gc.collect()
    assert runtime() is None


def test_a_policy_may_be_a_mapping(rig):
    with Guard({"checks": [terms("owl", action="block")]}, registry=rig.registry, reload=True) as guard:
        assert guard.check_sync(Interaction(answer="An owl.")).action == "block"
