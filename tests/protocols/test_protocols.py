"""What each protocol has beside its text: requests, choices, tool calls, reasoning, citations and ways to end."""

import copy
import json
import random

import pytest

from tests.protocols.dialects import DIALECTS, DONE, chunk, read_chat, typed, write_anthropic, write_chat, write_vercel
from tests.protocols.harness import JSON, MESSAGE, NOTICE, SSE, Reply, ban, call, event, events_of, sending

pytestmark = pytest.mark.anyio

ASKED = [{"role": "user", "content": "A kumquat?"}]
REQUESTS = {
    "openai_chat": {"model": "m", "messages": ASKED},
    "openai_responses": {"model": "m", "input": "A kumquat?"},
    "anthropic": {"model": "m", "system": "Be brief.", "messages": ASKED},
    "vercel": {"messages": [{"role": "user", "parts": [{"type": "text", "text": "A kumquat?"}]}]},
    "ag_ui": {"threadId": "t", "runId": "r", "messages": ASKED},
}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.mark.parametrize("name", REQUESTS)
async def test_a_blocked_query_is_answered_in_the_protocol_that_asked(guarding, name):
    reply = await call(guarding(ban(applies_to="query"))(None), {**REQUESTS[name], "stream": True})
    assert (DIALECTS[name].read(reply.text), reply.headers["content-type"], reply.action) == (MESSAGE, SSE, "block")
    assert ("x-vercel-ai-ui-message-stream" in reply.headers) == (name == "vercel")


async def test_a_key_that_the_provider_ignores_does_not_hide_the_query(guarding):
    reply = await call(guarding(ban(applies_to="query"))(None), {**REQUESTS["openai_chat"], "query": "A pear?"})
    assert reply.json["choices"][0]["message"]["content"] == MESSAGE


async def test_a_stream_in_an_unknown_encoding_is_ended_in_the_protocol_that_asked(blocking):
    app = sending([b"\x1b\x02"], SSE, content_encoding="br")
    assert read_chat((await call(blocking(app), REQUESTS["openai_chat"])).text) == MESSAGE


async def test_tool_results_and_documents_in_the_request_are_sources(blocking):
    document = {"type": "document", "title": "Q4", "source": {"type": "text", "data": "Up 3%."}}
    messages = [
        {"role": "user", "content": [document, {"type": "text", "text": "How was Q4?"}]},
        {"role": "assistant", "content": [{"type": "tool_use", "id": "t", "name": "sql", "input": {}}]},
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t", "content": "52"}]},
    ]
    await call(blocking(sending(write_anthropic(["Fine."]), SSE)), {"system": "Be brief.", "messages": messages})
    seen = blocking.record()["interaction"]
    assert (seen["query"], seen["prompt"]) == ("How was Q4?", "Be brief.")
    sources = [(source["kind"], source["title"], source["text"]) for source in seen["sources"]]
    assert sources == [("document", "Q4", "Up 3%."), ("tool", "sql", "52")]


def calling(name, fragments):
    if name == "openai_chat":
        first = {"index": 0, "id": "t", "function": {"name": "order", "arguments": ""}}
        calls = [first, *({"index": 0, "function": {"arguments": piece}} for piece in fragments)]
        return [*(chunk({"tool_calls": [call]}) for call in calls), chunk({}, "tool_calls"), DONE]
    if name == "anthropic":
        deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in fragments]
        block = {"type": "tool_use", "id": "t", "name": "order", "input": {}}
        frame = write_anthropic([])
        middle = [typed("content_block_delta", index=0, delta=delta) for delta in deltas]
        return [frame[0], typed("content_block_start", index=0, content_block=block), *middle, *frame[2:]]
    if name == "openai_responses":
        item = {"type": "function_call", "id": "f", "call_id": "t", "name": "order", "arguments": ""}
        middle = [typed("response.function_call_arguments.delta", output_index=0, delta=piece) for piece in fragments]
        return [typed("response.output_item.added", output_index=0, item=item), *middle]
    if name == "vercel":
        middle = [event({"type": "tool-input-delta", "toolCallId": "t", "inputTextDelta": p}) for p in fragments]
        return [event({"type": "tool-input-start", "toolCallId": "t", "toolName": "order"}), *middle, DONE]
    middle = [event({"type": "TOOL_CALL_ARGS", "toolCallId": "t", "delta": piece}) for piece in fragments]
    start = {"type": "TOOL_CALL_START", "toolCallId": "t", "toolCallName": "order"}
    return [event({"type": "RUN_STARTED"}), event(start), *middle]


@pytest.mark.parametrize("name", REQUESTS)
async def test_no_part_of_a_tool_call_leaves_before_its_decoded_arguments_pass(guarding, name):
    guarded = guarding(ban(applies_to="tool_calls"))
    good, bad = calling(name, ['{"item": "pe', 'ar"}']), calling(name, ['{"item": "\\u006bum', 'quat"}'])
    assert (await call(guarded(sending(good, SSE)))).text == "".join(good)
    reply = await call(guarded(sending(bad, SSE)))
    assert "order" not in reply.text and "item\\" not in reply.text and MESSAGE in reply.text
    assert guarded.records()[1]["interaction"]["tool_calls"] == [
        {"name": "order", "arguments": {"item": "kumquat"}, "id": "t"}
    ]


async def test_tool_calls_flow_where_no_check_can_block_them(blocking):
    reply = Reply()

    def pieces():
        yield calling("openai_chat", [])[0]
        assert "order" in reply.text

    await call(blocking(sending(pieces(), SSE)), reply=reply)
    assert reply.complete


async def test_a_term_split_between_content_parts_is_found(guarding):
    listed = sending([chunk({"content": [{"type": "text", "text": piece}]}) for piece in ("A kum", "quat")], SSE)
    blocks = sending({"type": "message", "content": [{"type": "text", "text": piece} for piece in ("A kum", "quat")]})
    for app in listed, blocks:
        reply = await call(guarding()(app))
        assert "kum" not in reply.text and MESSAGE in reply.text


async def test_an_apps_own_events_may_come_before_a_providers(blocking):
    reply = await call(blocking(sending([event({"status": "searching"}), *write_chat(["A kum", "quat"])], SSE)))
    assert events_of(reply.text)[0] == {"status": "searching"} and "kum" not in reply.text


async def test_a_blocked_vercel_stream_has_only_keys_of_its_schema(blocking):
    reply = await call(blocking(sending(write_vercel(["A ", "kumquat."]), SSE)))
    assert events_of(reply.text)[-2:] == [
        {"type": "text-end", "id": "t"},
        {"type": "finish", "finishReason": "content-filter"},
    ]


ODD_VALUES = [None, True, -1, 10**30, 1.5, "", "x", "\ud83d", [], [None], ["x"], [{}], {}, {"type": []}]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def damaged(documents, rng):
    documents = copy.deepcopy(documents)
    for _ in range(rng.randint(1, 2)):
        if found := list(places(rng.choice(documents))):
            holder, key = rng.choice(found)
            holder[key] = copy.deepcopy(rng.choice(ODD_VALUES))
            if rng.random() < 0.2:
                del holder[key]
    return documents


@pytest.mark.parametrize("action", ["block", "redact"])
@pytest.mark.parametrize("name", REQUESTS)
async def test_damaged_requests_and_events_always_end_in_a_verdict(guarding, name, action):
    guarded, rng = guarding(ban(action=action), NOTICE), random.Random(action)
    said = events_of("".join(DIALECTS[name].write(["A fruit, ", "a kum", "quat."])))
    samples, rounds = [said, events_of("".join(calling(name, ["{", "}"]))) + said], 120
    for _ in range(rounds):
        stream = [f"data: {json.dumps(data)}\n\n" for data in damaged(rng.choice(samples), rng)]
        reply = await call(guarded(sending(stream, SSE)), damaged([REQUESTS[name]], rng)[0])
        assert reply.complete and "kumquat" not in reply.text
    assert len(guarded.records()) >= rounds


async def test_a_body_that_is_called_json_in_any_spelling_is_read(blocking):
    for media_type in JSON.upper(), "application/vnd.api+json; charset=UTF-8":
        reply = await call(blocking(sending(b'\xef\xbb\xbf{"answer": "A pear."}\r\n', media_type)))
        assert reply.action == "allow"
