"""Streams as apps really write them: mislabelled, cumulative, side by side, or left open after their end."""

import json
import random

import anyio
import pytest

from guardrails.protocols.exchange import read_exchange
from tests.protocols.dialects import DIALECTS, DONE, PROVIDERS, read_chat, typed, write_anthropic, write_chat
from tests.protocols.harness import (
    JSON,
    MESSAGE,
    NDJSON,
    NOTICE,
    SSE,
    TEXT,
    Reply,
    ban,
    call,
    cut,
    event,
    events_of,
    sending,
)

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


def lines(*documents):
    return [json.dumps(document) + "\n" for document in documents]


def answers(reply):
    return [data["answer"] for data in events_of(reply.text) if "answer" in data]


@pytest.mark.parametrize("ending", [[], [DONE], [event({"done": True})]])
@pytest.mark.parametrize("action", ["block", "redact"])
async def test_events_that_carry_all_the_text_so_far(guarding, action, ending):
    guarded, rng = guarding(ban(action=action), NOTICE), random.Random(0)
    for text in ["Kumquat, a fruit", "A fruit: kumquat", "A fruit, a kumara, a kumquat jam"] * 8:
        ends = [*sorted(rng.sample(range(1, len(text)), rng.randint(1, 9))), len(text)]
        shown = answers(await call(guarded(sending([*(event({"answer": text[:end]}) for end in ends), *ending], SSE))))
        clean = text.replace("Kumquat", "[redacted]").replace("kumquat", "[redacted]") + "\n\nVoilà ☂"
        assert shown[-1] == (MESSAGE if action == "block" else clean)
        assert all(clean.startswith(state) for state in shown[:-1]), shown


async def test_a_long_cumulative_stream_is_recorded_once_and_is_not_too_large(blocking):
    stream = [event({"answer": "pear " * count}) for count in range(1, 200)]
    assert (await call(blocking(sending(stream, SSE), max_body=5000))).text == "".join(stream)
    assert blocking.record()["interaction"]["answer"] == "pear " * 199 == read_exchange(None, "".join(stream))[0].answer


@pytest.mark.parametrize("pieces", [["*", "**", "***x"], ["a", "ar", "dvark"], ["ha", "ha", "ha"], ["1", "10", "0"]])
async def test_new_text_that_begins_like_the_last_is_new(blocking, pieces):
    assert answers(await call(blocking(sending([event({"answer": piece}) for piece in pieces], SSE)))) == pieces
    assert blocking.record()["interaction"]["answer"] == "".join(pieces)


MIXED = {
    "a status before": [
        event({"type": "status", "answer": "Searching"}),
        event({"type": "token", "answer": "kumquat"}),
    ],
    "a thought before": ["event: thought\ndata: hmm\n\n", "data: kumquat\n\n"],
    "a repeat after": [event({"answer": "a kum"}), event({"answer": "quat"}), event({"answer": "a kumquat"}, "full")],
    "reasoning": [event({"answer": "", "thinking": "kum"}), event({"answer": "", "thinking": "quat"})],
    "after the end": [*write_anthropic(["A pear"]), *write_anthropic(["kum", "quat"])],
}


@pytest.mark.parametrize("stream", MIXED.values(), ids=MIXED)
async def test_a_neighbouring_text_does_not_hide_a_term(guarding, stream):
    reply = await call(guarding(ban(action="redact"))(sending(stream, SSE)))
    assert "[redacted]" in reply.text and "kum" not in reply.text and "quat" not in reply.text


MISLABELLED = {
    "lines as text": (lines({"answer": "A kum"}, {"answer": "quat"}), TEXT),
    "lines as nothing": (lines({"answer": "A kum"}, {"answer": "quat"}), None),
    "lines as json": (lines({"answer": "A kum"}, {"answer": "quat"}), JSON),
    "sources first": (lines({"sources": ["One."]}, {"answer": "A kum"}, {"answer": "quat"}), TEXT),
    "json as text": ([json.dumps({"answer": "A\nkumquat"})], TEXT),
    "a comment first": ([": hello\n\n", "data: A kum\n\n", "data: quat\n\n"], TEXT),
    "an id first": (["\ufeffid: 1\ndata: A kum\n\n", "id: 2\ndata: quat\n\n"], TEXT),
}


@pytest.mark.parametrize(("chunks", "media_type"), MISLABELLED.values(), ids=MISLABELLED)
async def test_a_mislabelled_stream_is_read_as_what_it_is(guarding, chunks, media_type):
    guarded, wire = guarding(ban(action="redact")), "".join(chunks).encode()
    for body in wire, chunks, cut(wire, random.Random(0), 2):
        reply = await call(guarded(sending(body, media_type)))
        assert "[redacted]" in reply.text and "kum" not in reply.text and "quat" not in reply.text


async def test_lines_of_an_unknown_shape_are_not_passed_as_text(blocking):
    reply = await call(blocking(sending(lines({"piece": "kum"}, {"piece": "quat"}), TEXT)))
    assert "kum" not in reply.text and blocking.record()["verdict"]["results"][0]["outcome"] == "error"


@pytest.mark.parametrize("text", ['{"name": "kumquat"}\n', '{\n "name": "kumquat"}', "{kumquat}\n{x}", ":) kumquat"])
async def test_text_that_begins_like_something_else_is_text(guarding, text):
    reply = await call(guarding(ban(action="redact"))(sending(list(text), TEXT)))
    assert reply.text == text.replace("kumquat", "[redacted]")


async def test_shadow_mode_does_not_wait_to_learn_the_format(guarding):
    reply = await call(guarding(mode="shadow")(sending(['{"a', '": 1}'], TEXT)))
    assert reply.messages[1]["body"] == b'{"a'


@pytest.mark.parametrize("pieces", [["A kum", "quat"], ["data:A kum\n\n", "data:quat\n\n"]])
async def test_bare_chunks_may_be_called_events(guarding, pieces):
    reply = await call(guarding(ban(action="redact"))(sending(pieces, SSE), format="text"))
    assert "[redacted]" in reply.text and "quat" not in reply.text


HARMLESS = {
    "a bare ending": [event({"answer": "A pear"}), "event: end\ndata: bye\n\n"],
    "a bare status": ["event: status\ndata: Searching\n\n", event({"answer": "A pear"})],
    "a dated ping": [event({"answer": "A "}), "event: ping\ndata: 2026-01-01\n\n", event({"answer": "pear"})],
    "a list of sources": [event(["a.pdf"], "sources"), event({"answer": "A pear"})],
    "usage after bare text": ["data: A pear\n\n", event({"tokens": 3}, "usage")],
    "braces as a token": ["data: x = \n\n", "data: {}\n\n"],
    "a field of its own": ["trace: 7\n" + event({"answer": "A pear"})],
}


@pytest.mark.parametrize("stream", HARMLESS.values(), ids=HARMLESS)
async def test_a_clean_stream_with_side_events_passes(blocking, stream):
    assert (await call(blocking(sending(stream, SSE)))).text == "".join(stream)
    assert blocking.record()["verdict"]["action"] == "allow"


async def test_a_block_of_own_events_is_where_the_client_listens(blocking):
    named = await call(blocking(sending([f"event: token\ndata: {text}\n\n" for text in ("A ", "kumquat ")], SSE)))
    assert named.text.endswith(f"event: token\ndata: \ndata: \ndata: {MESSAGE}\n\n")
    marked = await call(blocking(sending(lines(*({"answer": t, "done": False} for t in ("A ", "kumquat "))), NDJSON)))
    assert json.loads(marked.text.splitlines()[-1])["done"] is True


SIDE_BY_SIDE = {
    "vercel": ("start", "text-start", "text-delta", "text-end", "finish", "id"),
    "ag_ui": ("RUN_STARTED", *(f"TEXT_MESSAGE_{k}" for k in ("START", "CONTENT", "END")), "RUN_FINISHED", "messageId"),
}


@pytest.mark.parametrize("kinds", SIDE_BY_SIDE.values(), ids=SIDE_BY_SIDE)
async def test_parts_that_are_written_side_by_side(guarding, kinds):
    first, start, delta, end, last, key = kinds
    guarded, rng = guarding(ban(action="redact")), random.Random(0)
    texts = {"a": "a kumquat", "b": "kumquat or pear", "c": "no kumquat"}
    for _ in range(20):
        parts = [
            [{"type": start}, *({"type": delta, "delta": piece} for piece in cut(text, rng, 5)), {"type": end}]
            for text in texts.values()
        ]
        turns = [number for number, part in enumerate(parts) for _ in part]
        rng.shuffle(turns)
        mixed = [{**parts[number].pop(0), key: "abc"[number]} for number in turns]
        got = events_of((await call(guarded(sending(map(event, [{"type": first}, *mixed, {"type": last}]), SSE)))).text)
        assert got[-1] == {"type": last}
        for name, text in texts.items():
            own = [data for data in got if data.get(key) == name]
            assert (own[0]["type"], own[-1]["type"]) == (start, end)
            assert "".join(data["delta"] for data in own[1:-1]) == text.replace("kumquat", "[redacted]")


@pytest.mark.parametrize("name", [*PROVIDERS, "mapped events", "bare events"])
async def test_the_end_leaves_while_the_app_waits_for_the_client_to_hang_up(blocking, name):
    dialect, reply, leave = DIALECTS[name], Reply(), anyio.Event()

    async def app(scope, receive, send):
        await receive()
        await send({"type": "http.response.start", "status": 200, "headers": [(b"content-type", SSE.encode())]})
        for piece in dialect.write(["A pear, a kum"]):
            await send({"type": "http.response.body", "body": piece.encode(), "more_body": True})
        assert dialect.read(reply.text) == "A pear, a kum"
        leave.set()
        await receive()

    await call(blocking(app, **dialect.options), reply=reply, leave=leave)
    assert "stream_end" not in blocking.record()["interaction"]["metadata"]


async def test_a_term_that_goes_on_after_an_end_is_still_stopped(guarding):
    stream = [event({"answer": "A lime "}), event({"step": "search", "done": True}), event({"answer": "jam, then"})]
    for action in "block", "redact":
        assert "jam" not in (await call(guarding(ban("lime jam", action=action))(sending(stream, SSE)))).text


@pytest.mark.parametrize("name", PROVIDERS)
@pytest.mark.parametrize("check", [ban(), {"type": "numbers", "action": "block"}], ids=["first word", "buffered"])
async def test_a_block_before_any_text_has_the_status_and_headers_of_a_whole_one(guarding, name, check):
    stream = DIALECTS[name].write(["Kum", "quat sales were $4.2M."])
    if name == "anthropic":
        stream.insert(2, typed("ping"))
    request = {"messages": [{"role": "tool", "content": "Sales were $9.9M."}]}
    reply = await call(guarding(check)(sending(stream, SSE), block_status=403), request)
    assert (reply.status, reply.action, DIALECTS[name].read(reply.text)) == (403, "block", MESSAGE)


async def test_only_a_streams_start_has_a_byte_order_mark(blocking):
    stream = write_chat(["A pear"])
    assert read_chat((await call(blocking(sending(["\ufeff\n", *stream], SSE)))).text) == "A pear"
    assert MESSAGE in (await call(blocking(sending([stream[0], "\ufeff", *stream[1:]], SSE)))).text
