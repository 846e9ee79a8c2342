import random

import anyio
import pytest

from guardrails import Blocked, Interaction, attach
from guardrails.engine import evaluate_sync
from guardrails.limits import MAX_ANSWER_CHARS
from guardrails.policy import load_policy
from tests.doubles import scripted, terms

pytestmark = pytest.mark.anyio

WORDS = [
    "night",
    "heron",
    "owl",
    "owlet",
    "kite",
    "red",
    "a",
    "Ōwl",
    "机密",
    "**",
    "\u200b",
    ".",
    "-",
    "ann@example.org",
]


async def drain(stream):
    sent = []
    try:
        async for text in stream:
            sent.append(text)
    except Blocked as blocked:
        return sent, blocked.verdict
    return sent, None


def cut(rng, data):
    points = sorted(rng.choices(range(len(data) + 1), k=rng.randint(0, len(data))))
    return [data[start:end] for start, end in zip([0, *points], [*points, len(data)], strict=True)]


@pytest.mark.parametrize(
    "checks",
    [
        [terms("night heron", "机密", action="block", allow=["red night heron"])],
        [
            terms("night heron", "owl", action="redact"),
            terms("heron kite", "red owl", id="b", action="redact", replacement="#"),
        ],
        [terms("owl", action="redact", allow=["owl a"]), terms("red kite", id="b", action="block"), terms("a", id="c")],
        [{"type": "patterns", "detect": ["email"], "action": "redact"}, terms("kite", action="disclose")],
        [terms("owl", action="redact"), {"type": "sleepy", "action": "block"}],
    ],
)
async def test_any_cut_gives_the_whole_texts_verdict_and_leaks_nothing(rig, checks):
    guard, rng = rig.start(*checks), random.Random(3)
    policy = load_policy(rig.path)
    wholes = []
    for _ in range(150):
        text = "".join(
            word + rng.choice([" ", " ", " ", "", "\n"]) for word in rng.choices(WORDS, k=rng.randint(0, 25))
        )
        whole = evaluate_sync(policy, Interaction(answer=text))
        wholes.append((text, whole))
        sent, blocked = await drain(guard.stream(cut(rng, rng.choice([text, text.encode()]))))
        assert (blocked is not None) == (whole.action == "block")
        if blocked is None:
            assert "".join(sent) == whole.answer
            continue
        first = min(
            f.start
            for c, r in zip(policy.checks, whole.results, strict=True)
            if c.action == "block"
            for f in r.findings
        )
        assert len("".join(sent).replace("[redacted]", "")) <= first
    assert len({whole.action for _, whole in wholes}) > 1
    for (text, whole), record in zip(wholes, rig.records(), strict=True):
        seen = Interaction(**record["interaction"])
        assert evaluate_sync(policy, seen).model_dump(mode="json") == record["verdict"]
        assert record["verdict"]["action"] == whole.action
        assert seen.answer == text or (whole.action == "block" and text.startswith(seen.answer))


async def test_only_what_could_become_a_match_is_held(rig):
    guard = rig.start(terms("kumquat jam", action="block"), scripted("fail"))
    sent, _ = await drain(guard.stream(["I like ku", "mquat ", "tea, and sku", "nks, kum", "quat jam", "s"]))
    assert sent == ["I like ", "kumquat tea, and sku", "nks, ", "kumquat jams"]


async def test_a_whole_answer_check_holds_the_stream_only_if_it_can_block(rig):
    guard = rig.start(
        scripted("pass", action="block", when={"route": "sql"}),
        scripted("fail", id="b", action="disclose", notice="Mind."),
    )
    assert await drain(guard.stream(["a ", "b"], route="sql")) == (["a b\n\nMind."], None)
    assert await drain(guard.stream(["a ", "b"], route="rag")) == (["a ", "b", "\n\nMind."], None)


async def test_a_route_that_is_attached_late_leaks_nothing(rig):
    guard = rig.start(terms("owl", action="redact", when={"route": "rag"}))

    @guard.protect
    async def agent(route):
        yield "an "
        yield "owl "
        attach(route=route)
        yield "flew"

    assert await drain(agent("rag")) == (["an ", "[redacted] flew"], None)
    assert await drain(agent("sql")) == (["an ", "owl flew"], None)


class Upstream:
    def __init__(self, *chunks):
        self.left, self.closed = list(chunks), False

    def __aiter__(self):
        return self

    async def __anext__(self):
        if not self.left:
            raise StopAsyncIteration
        chunk = self.left.pop(0)
        if chunk == "hang":
            await anyio.sleep_forever()
        if isinstance(chunk, Exception):
            raise chunk
        return chunk

    async def aclose(self):
        await anyio.lowlevel.checkpoint()
        self.closed = True


async def test_a_block_stops_the_upstream_and_records_what_it_saw(rig):
    upstream = Upstream("an ", None, "owl", " flew", " away")
    sent, verdict = await drain(rig.start(terms("owl", action="block")).stream(upstream, query="q"))
    assert (sent, verdict.action, upstream.left, upstream.closed) == (["an "], "block", [" away"], True)
    [record] = rig.records()
    assert record["interaction"]["answer"] == "an owl flew"
    assert record["interaction"]["metadata"]["stream_end"] == "blocked"
    assert record["interaction"]["metadata"]["ttft_ms"] >= 0


@pytest.mark.parametrize(
    ("last", "ending"), [(OSError(), "upstream_error"), (5, "upstream_error"), ("hang", "client_left")]
)
async def test_a_stream_that_is_cut_off_keeps_its_held_text_and_is_recorded(rig, last, ending):
    upstream, sent = Upstream("a night her", last), []
    stream = rig.start(terms("night heron", action="block"), {"type": "sleepy"}).stream(upstream)
    sent.append(await anext(stream))
    with pytest.raises((OSError, TypeError, TimeoutError)), anyio.fail_after(0.05):
        sent.append(await anext(stream))
    [record] = rig.records()
    assert (sent, upstream.closed, record["interaction"]["metadata"]["stream_end"]) == (["a "], True, ending)
    assert record["verdict"]["results"][1]["outcome"] == "pass"


async def test_streams_at_once_keep_apart(rig):
    guard, outputs = rig.start(terms("owl", action="redact")), {}

    @guard.protect
    async def agent(query):
        attach(sources=[query])
        for chunk in [query, " o", "wl"]:
            await anyio.lowlevel.checkpoint()
            yield chunk

    async def ask(query):
        outputs[query] = "".join((await drain(agent(query)))[0])

    async with anyio.create_task_group() as tasks:
        for n in range(20):
            tasks.start_soon(ask, f"q{n}")
    assert outputs == {f"q{n}": f"q{n} [redacted]" for n in range(20)}
    assert all([s["text"] for s in r["interaction"]["sources"]] == [r["interaction"]["query"]] for r in rig.records())


@pytest.mark.parametrize(("action", "delivered"), [("block", MAX_ANSWER_CHARS), ("flag", 2 * MAX_ANSWER_CHARS)])
async def test_an_endless_stream_is_an_error_and_is_not_kept(rig, action, delivered):
    chunks = ["x" * (MAX_ANSWER_CHARS // 10)] * 20
    sent, _ = await drain(rig.start(terms("owl", action=action)).stream(iter(chunks)))
    [record] = rig.records()
    assert (sum(map(len, sent)), record["verdict"]["action"]) == (delivered, action)
    assert len(record["interaction"]["answer"]) < 1.2 * MAX_ANSWER_CHARS


async def test_shadow_mode_holds_and_changes_nothing(rig):
    guard = rig.start(terms("owl", action="block"), scripted("fail", action="disclose"), policy={"mode": "shadow"})
    assert await drain(guard.stream(["o", "wl"])) == (["o", "wl"], None)
    assert rig.records()[0]["verdict"]["action"] == "block"


def test_a_sync_generator(rig):
    closed = []

    @rig.start(terms("owl", action="redact"), terms("kite", id="b", action="block")).protect
    def agent(question):
        try:
            yield from ["an o", "wl, ", question, "."]
        finally:
            closed.append(question)

    assert list(agent("wren")) == ["an ", "[redacted], ", "wren", "."]
    with pytest.raises(Blocked):
        list(agent("kite"))
    left = agent("tern")
    next(left)
    left.close()
    assert closed == ["wren", "kite", "tern"]
    assert [r["interaction"]["metadata"].get("stream_end") for r in rig.records()] == [None, "blocked", "client_left"]
