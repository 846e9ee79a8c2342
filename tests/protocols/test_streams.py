import json
import random
import tracemalloc
import zlib

import anyio
import pytest

from guardrails import Interaction, attach
from guardrails.engine import evaluate_sync
from guardrails.limits import MAX_ANSWER_CHARS
from guardrails.policy import load_policy
from guardrails.protocols import bodies, codec
from guardrails.protocols.formats import FORMATS
from tests.protocols.dialects import DIALECTS, DONE, PROVIDERS, chunk, read_chat, write_chat
from tests.protocols.harness import MESSAGE, NDJSON, NOTICE, SSE, TEXT, Reply, ban, call, cut, event, events_of, sending

pytestmark = pytest.mark.anyio

WORDS = ["kumquat", "KUM\u200bquat", "kum", "kumquats", "lime", "**lime**", "jam", "lime\njam", "ass", "isting"]
WORDS += ["fruit", "pear", "😊", "é", "机密", "a@example.com", "42", ","]
POLICIES = {
    "block": [ban("kumquat", "lime jam", "ass")],
    "redact": [
        ban("kumquat", "lime", "机密", action="redact"),
        ban("lime jam", action="redact", id="second"),
        {"type": "patterns", "detect": ["email"], "action": "redact"},
        NOTICE,
    ],
    "buffer": [ban(action="redact"), {"type": "numbers", "action": "block"}, NOTICE],
    "flag": [ban(action="flag")],
}


def test_every_format_with_events_of_its_own_has_a_dialect():
    assert set(FORMATS) - {"auto", "json", "text", "nexusiq"} == set(PROVIDERS), "Add it to PROVIDERS in dialects.py"


@pytest.fixture(params=DIALECTS)
def dialect(request):
    return DIALECTS[request.param]


@pytest.mark.parametrize("policy", POLICIES)
async def test_a_stream_equals_the_whole_text_however_it_is_cut(guarding, dialect, policy, anyio_backend):
    guarded, rng = guarding(*POLICIES[policy]), random.Random(f"{policy}{anyio_backend}")
    loaded, expected = load_policy(guarded.policy), {}
    if policy == "flag" and dialect is DIALECTS["ag_ui"]:
        dialect = dialect._replace(read=lambda stream: "".join(data.get("delta", "") for data in events_of(stream)))
    for _ in range(10):
        text = "So " + "".join(rng.choice(WORDS) + rng.choice([" ", " ", ""]) for _ in range(rng.randint(0, 7)))
        wire = "".join(dialect.write(cut(text, rng, rng.choice([2, 9])))).encode()
        reply = await call(guarded(sending(cut(wire, rng), dialect.media_type), **dialect.options))
        whole = evaluate_sync(loaded, Interaction(answer=text, sources=[]))
        got = dialect.read(reply.text)
        expected[reply.headers["x-guardrails-id"]] = text, whole
        assert reply.complete
        if whole.action == "block":
            sent = got.removesuffix(MESSAGE).removesuffix("\n\n")
            first = min((f.start for result in whole.results for f in result.findings), default=0)
            assert got.endswith(MESSAGE) and text[:first].startswith(sent)
        else:
            assert got == whole.answer
        assert policy != "flag" or reply.body == wire
    records = guarded.records()
    assert len(records) == len(expected)
    for record in records:
        text, whole = expected[record["verdict"]["id"]]
        assert record["verdict"]["action"] == whole.action
        if "stream_end" not in record["interaction"]["metadata"]:
            assert record["interaction"]["answer"] == text
            assert record["verdict"]["results"] == whole.model_dump(mode="json")["results"]


async def test_clean_text_leaves_at_once_and_only_a_possible_match_waits(blocking, dialect):
    reply, seen = Reply(), []

    def watched():
        for piece in dialect.write(["Pears! ", "And kum", "ara. "]):
            yield piece
            seen.append(reply.text)

    await call(blocking(sending(watched(), dialect.media_type), **dialect.options), reply=reply)
    first, second, third = (next(n for n, text in enumerate(seen) if word in text) for word in ("Pears!", "And", "kum"))
    assert (second, third) == (first + 1, first + 2)
    assert blocking.record()["interaction"]["metadata"]["ttft_ms"] >= 0


async def test_the_status_is_the_same_whole_and_streamed(blocking):
    whole = await call(blocking(sending({"answer": "A kumquat."})))
    streamed = await call(blocking(sending(write_chat(["A kum", "quat."]), SSE)))
    assert whole.status == streamed.status == 200
    assert [record["verdict"]["action"] for record in blocking.records()] == ["block", "block"]


async def test_streams_at_once_do_not_mix(blocking):
    replies = {}

    async def one(number):
        async def app(scope, receive, send):
            async def slowly(message):
                await anyio.sleep(0)
                await send(message)

            attach(sources=[str(number)])
            await sending(write_chat(["kum" if number % 2 else "quat", f" {number}"]), SSE)(scope, receive, slowly)

        replies[number] = read_chat((await call(blocking(app))).text)

    async with anyio.create_task_group() as tasks:
        for number in range(20):
            tasks.start_soon(one, number)
    assert replies == {number: f"{'kum' if number % 2 else 'quat'} {number}" for number in range(20)}
    for record in blocking.records():
        assert record["interaction"]["answer"].split()[1] == record["interaction"]["sources"][0]["text"]


UNKNOWN = {
    "events": ([event({"piece": "kum"}), event({"piece": "quat"}), DONE], SSE),
    "lines": (['{"piece": "kum"}\n', '{"piece": "quat"}\n'], NDJSON),
    "lists": ([event(["kum"]), event(["quat"])], SSE),
    "no fields": (["kum\n\n", "quat\n\n"], SSE),
    "broken event": ([chunk({"content": "A kum"}), 'data: {"choices": [{"del\n\n', chunk({"content": "quat"})], SSE),
    "odd shape": ([chunk({"content": "A kum"}), event({"choices": [7]}), chunk({"content": "quat"})], SSE),
    "bad bytes": ([b"A kum", b"\xffquat"], TEXT),
    "cut short": ([chunk({"content": "A kum"}), chunk({"content": "quat"})[:-9]], SSE),
}


@pytest.mark.parametrize(("chunks", "media_type"), UNKNOWN.values(), ids=UNKNOWN)
async def test_a_stream_that_cannot_be_read_is_never_passed(guarding, chunks, media_type):
    app = sending(chunks, media_type)
    strict, lenient, watching = guarding(), guarding(ban("lime", on_error="flag")), guarding(ban(action="flag"))
    blocked = await call(strict(app))
    assert blocked.complete and MESSAGE in blocked.text and "kum" not in blocked.text
    assert (await call(lenient(app))).body == (await call(watching(app))).body == (await call(app)).body
    for guarded in strict, lenient, watching:
        assert guarded.record()["verdict"]["results"][0]["outcome"] == "error"


async def test_an_upstream_that_dies_releases_nothing_that_is_held(blocking, dialect):
    def dying():
        for piece in dialect.write(["A pear, a kumqua"]):
            yield piece
            if "kumqua" in piece:
                raise ConnectionResetError

    reply = Reply()
    with pytest.raises(ConnectionResetError):
        await call(blocking(sending(dying(), dialect.media_type), **dialect.options), reply=reply)
    seen = blocking.record()["interaction"]
    assert "pear" in reply.text and "kum" not in reply.text and not reply.complete
    assert (seen["answer"], seen["metadata"]["stream_end"]) == ("A pear, a kumqua", "upstream_error")


async def test_a_stream_may_end_without_done(blocking):
    reply = await call(blocking(sending([chunk({"content": "A kum"}), chunk({}, "stop").rstrip()], SSE)))
    assert read_chat(reply.text) == "A kum"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("field", ["data: ", "data:", "\n: note\nid: 1\nretry: 5\ndata: "])
async def test_every_spelling_of_an_event_is_read(guarding, line_end, field):
    stream = "\ufeff" + "".join(write_chat(["A kum", "quat é"])).replace("data: ", field).replace("\n", line_end)
    app = sending([bytes([byte]) for byte in stream.encode()], f"{SSE.upper()}; charset=utf-8")
    reply = await call(guarding(ban(action="redact"))(app))
    assert read_chat(reply.text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")) == "A [redacted] é"


ENDLESS = {
    "event": ("data: ", "a" * 1000, SSE),
    "line": ("{", " " * 1000, NDJSON),
    "text": ("", "a " * 500, TEXT),
    "deltas": ("", chunk({"content": "a " * 500}), SSE),
    "unknown events": ("", event({"n": 1}), SSE),
    "arguments": ("", chunk({"tool_calls": [{"index": 0, "function": {"arguments": "a" * 1000}}]}), SSE),
    "after the end": (chunk({}, "stop"), chunk({}), SSE),
}


@pytest.mark.parametrize(("start", "piece", "media_type"), ENDLESS.values(), ids=ENDLESS)
async def test_an_endless_stream_is_stopped_at_the_limit(blocking, start, piece, media_type):
    def endless():
        yield start
        for _ in range(30_000 // len(piece)):
            yield piece
        raise AssertionError("it was not stopped")

    reply = await call(blocking(sending(endless(), media_type), max_body=20_000))
    assert reply.complete and MESSAGE in reply.text
    assert "20,000 bytes" in blocking.record()["verdict"]["results"][0]["critique"]


async def test_a_text_past_the_limit_is_an_error_as_it_is_whole(guarding):
    app, strict = sending(["a" * MAX_ANSWER_CHARS, " b", " c"], TEXT), guarding()
    assert (await call(strict(app))).text.endswith(f"a\n\n{MESSAGE}")
    assert strict.record()["interaction"]["metadata"]["stream_end"] == "unreadable"
    assert (await call(guarding(ban(on_error="flag"))(app))).text.endswith("a b c")


async def test_the_events_that_are_held_have_a_limit(guarding, monkeypatch):
    monkeypatch.setattr(bodies, "MAX_HELD_EVENTS", 10)
    guarded = guarding({"type": "numbers", "action": "block"})
    assert (await call(guarded(sending(["a"] * 10, TEXT)))).text == "a" * 10
    assert (await call(guarded(sending(["a"] * 11, TEXT)))).text == MESSAGE


async def test_the_texts_beside_the_answer_have_a_limit(blocking, monkeypatch):
    monkeypatch.setattr(codec, "MAX_ASIDES", 10)
    events = [event({"answer": "a ", "at": f"second {number}"}) for number in range(11)]
    assert MESSAGE not in (await call(blocking(sending(events[:10], SSE)))).text
    assert MESSAGE in (await call(blocking(sending(events, SSE)))).text


async def test_a_stream_may_be_longer_than_the_limit_if_its_text_is_not(blocking):
    reply = await call(blocking(sending(write_chat(["a "] * 200), SSE), max_body=2000))
    assert read_chat(reply.text) == "a " * 200


async def test_a_slow_client_slows_the_app_and_nothing_piles_up(blocking):
    async def forget(message):
        await anyio.sleep(0)
        del reply.messages[1:]

    def pieces():
        for number in range(400):
            if number == 100:
                tracemalloc.start()
            yield chunk({"content": "a ", "role": "assistant"}, padding="x" * 2000)
        sizes.append(tracemalloc.get_traced_memory()[0])
        tracemalloc.stop()

    reply, sizes = Reply(), []
    await call(blocking(sending(pieces(), SSE)), reply=reply, on_message=forget)
    assert sizes[0] < 100_000


async def test_keep_alives_pass_while_a_policy_buffers(guarding):
    reply = Reply()

    def pieces():
        yield chunk({"content": "It is 42."})
        yield ": ping\n\n"
        assert reply.text == ": ping\n\n"
        attach(sources=["It is 42."])
        yield chunk({}, "stop")

    await call(guarding({"type": "numbers", "action": "block"})(sending(pieces(), SSE)), reply=reply)
    assert read_chat(reply.text) == "It is 42."


async def test_a_compressed_stream_flows(guarding):
    packer, reply = zlib.compressobj(wbits=31), Reply()

    def pieces():
        for piece in write_chat(["A pear, ", "a kum", "quat."]):
            yield packer.compress(piece.encode()) + packer.flush(zlib.Z_SYNC_FLUSH)
        assert "pear" in reply.text
        yield packer.flush()

    await call(guarding(ban(action="redact"))(sending(pieces(), SSE, content_encoding="gzip")), reply=reply)
    assert read_chat(reply.text) == "A pear, a [redacted]." and "content-encoding" not in reply.headers


async def test_shadow_mode_holds_nothing_back(guarding):
    guarded, app = guarding(mode="shadow"), sending(write_chat(["A kum", "quat", "."]), SSE)
    assert [m.get("body", b"") for m in (await call(guarded(app))).messages] == [
        m.get("body", b"") for m in (await call(app)).messages
    ]
    assert guarded.record()["verdict"]["action"] == "block"


async def test_an_apps_own_events_bring_sources_and_may_repeat_the_answer(guarding):
    guarded = guarding(ban(action="redact"), {"type": "citations", "action": "block"})
    lines = [{"sources": ["One."]}, {"answer": "A kum"}, {"answer": "quat [1]."}]
    last = {"done": True, "answer": "A kumquat [1].", "full": "A kumquat [1]."}
    reply = await call(guarded(sending([json.dumps(line) + "\n" for line in [*lines, last]], NDJSON)))
    assert json.loads(reply.text.splitlines()[-1]) == {
        **last,
        "answer": "A [redacted] [1].",
        "full": "A [redacted] [1].",
    }
    assert guarded.record()["interaction"]["answer"] == "A kumquat [1]."
