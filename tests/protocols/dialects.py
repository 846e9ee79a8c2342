"""Each protocol's way to stream some pieces of text, and its client's way to read them."""

import json
from collections.abc import Callable
from typing import NamedTuple

from tests.protocols.harness import NDJSON, SSE, TEXT, data_of, event, events_of

DONE = "data: [DONE]\n\n"


class Dialect(NamedTuple):
    write: Callable
    read: Callable
    media_type: str = SSE
    options: dict = {}  # noqa: RUF012


def typed(kind, **fields):
    return event({"type": kind, **fields}, kind)


def chunk(delta, reason=None, index=0, **more):
    choice = {"index": index, "delta": delta, "finish_reason": reason, **more}
    return event({"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]})


def write_chat(pieces):
    deltas = [chunk({"content": piece}) for piece in pieces]
    usage = event({"id": "c", "choices": [], "usage": {"total_tokens": 3}})
    return [chunk({"role": "assistant", "content": ""}), *deltas, chunk({}, "stop"), usage, DONE]


def read_chat(stream, index=0):
    text, finished = "", False
    for choice in (choice for data in events_of(stream) for choice in data["choices"] if choice["index"] == index):
        assert not finished
        text, finished = text + (choice["delta"].get("content") or ""), bool(choice["finish_reason"])
    assert finished
    return text


def write_responses(pieces):
    at = {"item_id": "m", "output_index": 0, "content_index": 0}
    part = {"type": "output_text", "text": "".join(pieces), "annotations": []}
    item = {"id": "m", "type": "message", "role": "assistant", "content": [part]}
    events = [
        ("created", {"response": {"id": "r", "object": "response", "output": []}}),
        ("output_item.added", {"output_index": 0, "item": {**item, "content": []}}),
        ("content_part.added", {**at, "part": {**part, "text": ""}}),
        *[("output_text.delta", {**at, "delta": piece}) for piece in pieces],
        ("output_text.done", {**at, "text": part["text"]}),
        ("content_part.done", {**at, "part": part}),
        ("output_item.done", {"output_index": 0, "item": item}),
        ("completed", {"response": {"id": "r", "object": "response", "output": [item]}}),
    ]
    return [typed(f"response.{kind}", sequence_number=n, **fields) for n, (kind, fields) in enumerate(events)]


def read_responses(stream):
    events = events_of(stream)
    text = "".join(data["delta"] for data in events if data["type"] == "response.output_text.delta")
    assert [data["sequence_number"] for data in events] == list(range(len(events)))
    assert (events[0]["type"], events[-1]["type"]) == ("response.created", "response.completed")
    assert text == "".join(data["text"] for data in events if data["type"] == "response.output_text.done")
    assert text == "".join(part["text"] for item in events[-1]["response"]["output"] for part in item["content"])
    return text


def write_anthropic(pieces):
    return [
        typed("message_start", message={"id": "m", "type": "message", "content": [], "usage": {"input_tokens": 1}}),
        typed("content_block_start", index=0, content_block={"type": "text", "text": ""}),
        *[typed("content_block_delta", index=0, delta={"type": "text_delta", "text": piece}) for piece in pieces],
        typed("content_block_stop", index=0),
        typed("message_delta", delta={"stop_reason": "end_turn"}, usage={"output_tokens": 1}),
        typed("message_stop"),
    ]


def reader(*kinds):
    """For a stream that opens, opens a text, adds to it, closes it and ends, by these types of event."""

    def read(stream):
        events = [data for data in events_of(stream) if data["type"] in kinds]
        deltas = [data["delta"] for data in events[2:-2]]
        assert [data["type"] for data in events] == [*kinds[:2], *[kinds[2]] * len(deltas), *kinds[3:]]
        return "".join(delta if isinstance(delta, str) else delta["text"] for delta in deltas)

    return read


def write_vercel(pieces):
    deltas = [{"type": "text-delta", "id": "t", "delta": piece} for piece in pieces]
    text = [{"type": "text-start", "id": "t"}, *deltas, {"type": "text-end", "id": "t"}]
    return [*map(event, [{"type": "start"}, *text, {"type": "finish"}]), DONE]


def write_ag_ui(pieces):
    run, message = {"threadId": "t", "runId": "r"}, {"messageId": "m"}
    history = [
        {"id": "u", "role": "user", "content": "?"},
        {"id": "m", "role": "assistant", "content": "".join(pieces)},
    ]
    return [
        event({"type": "RUN_STARTED", **run}),
        event({"type": "TEXT_MESSAGE_START", **message, "role": "assistant"}),
        *[event({"type": "TEXT_MESSAGE_CONTENT", **message, "delta": p, "rawEvent": {"t": p}}) for p in pieces],
        event({"type": "TEXT_MESSAGE_END", **message}),
        event({"type": "MESSAGES_SNAPSHOT", "messages": history}),
        event({"type": "RUN_FINISHED", **run}),
    ]


def read_ag_ui(stream):
    text = reader("RUN_STARTED", *(f"TEXT_MESSAGE_{k}" for k in ("START", "CONTENT", "END")), "RUN_FINISHED")(stream)
    for data in events_of(stream):
        assert data.get("delta") != "" and "rawEvent" not in data
        assert data.get("messages", [{"content": text}])[-1]["content"] == text
    return text


def write_gemini(pieces):
    candidates = [{"content": {"role": "model", "parts": [{"text": piece}]}} for piece in pieces]
    return [event({"candidates": [each]}) for each in [*candidates, {"finishReason": "STOP"}]]


def read_gemini(stream):
    candidates = [each for data in events_of(stream) for each in data["candidates"]]
    assert [each for each in candidates if "finishReason" in each] == candidates[-1:]
    return "".join(part["text"] for each in candidates for part in each.get("content", {}).get("parts", []))


def write_mistral(pieces):
    deltas = [typed("message.output.delta", id="m", content=piece) for piece in pieces]
    return [typed("conversation.response.started", conversation_id="c"), *deltas, typed("conversation.response.done")]


def read_mistral(stream):
    first, *deltas, last = events_of(stream)
    assert (first["type"], last["type"]) == ("conversation.response.started", "conversation.response.done")
    return "".join(data["content"] for data in deltas)


def write_bare(pieces):
    return [*("".join(f"data: {line}\n" for line in piece.split("\n")) + "\n" for piece in pieces), DONE]


def without_done(stream):
    return [data for data in data_of(stream) if data != "[DONE]"]


# The formats that have events of their own, by the names that `format=` takes.
PROVIDERS = {
    "openai_chat": Dialect(write_chat, read_chat),
    "openai_responses": Dialect(write_responses, read_responses),
    "anthropic": Dialect(
        write_anthropic,
        reader("message_start", *(f"content_block_{k}" for k in ("start", "delta", "stop")), "message_stop"),
    ),
    "vercel": Dialect(write_vercel, reader("start", "text-start", "text-delta", "text-end", "finish")),
    "ag_ui": Dialect(write_ag_ui, read_ag_ui),
    "gemini": Dialect(write_gemini, read_gemini),
    "mistral_conversations": Dialect(write_mistral, read_mistral),
}
DIALECTS = {
    **PROVIDERS,
    "mapped events": Dialect(
        lambda pieces: [*(event({"token": p}, "token").replace("\n", "\r\n") for p in pieces), event({}, "end")],
        lambda stream: "".join(data.get("token", "") for data in events_of(stream)),
        options={"mapping": {"answer": "$.token"}},
    ),
    "json lines": Dialect(
        lambda pieces: [*(json.dumps({"answer": piece}) + "\n" for piece in pieces), '{"done": true}'],
        lambda stream: "".join(json.loads(line).get("answer", "") for line in stream.split("\n") if line),
        NDJSON,
    ),
    "bare events": Dialect(write_bare, lambda stream: "".join(without_done(stream))),
    "quoted events": Dialect(
        lambda pieces: [*map(event, pieces), DONE], lambda stream: "".join(map(json.loads, without_done(stream)))
    ),
    "events called text": Dialect(write_chat, read_chat, TEXT),
    "text": Dialect(list, str, TEXT),
}
