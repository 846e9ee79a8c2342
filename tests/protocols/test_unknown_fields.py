"""Text at a place that no codec knows."""

import random

import pytest

from tests.protocols.dialects import DIALECTS, DONE, PROVIDERS, chunk, write_chat
from tests.protocols.harness import MESSAGE, SSE, Reply, ban, call, cut, event, events_of, sending

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("name", PROVIDERS)
@pytest.mark.parametrize("action", ["block", "redact"])
async def test_an_unknown_field_is_checked_across_its_pieces(guarding, name, action):
    guarded, rng = guarding(ban("lime jam", action=action)), random.Random(name)
    first, *rest = DIALECTS[name].write(["A pear."])
    for _ in range(12):
        pieces = [event({"type": "new", "extra": {"note": piece}}) for piece in cut("So, lime jam it is.", rng, 5)]
        reply = await call(guarded(sending([first, *pieces, *rest], SSE)))
        note = "".join(data["extra"]["note"] for data in events_of(reply.text) if "extra" in data)
        if action == "redact":
            assert note == "So, [redacted] it is."
        else:
            assert "So, ".startswith(note) and MESSAGE in reply.text


async def test_whole_values_at_one_place_keep_their_word_boundaries(guarding):
    guarded = guarding(ban(action="redact"))
    for notes in ["kumquat", "jam"], ["a", "kumquat"], ["kumquat", "kumquat"], ["a", "b", "kumquat", "c"]:
        reply = await call(guarded(sending([*(chunk({"note": note}) for note in notes), DONE], SSE)))
        shown = [data["choices"][0]["delta"]["note"] for data in events_of(reply.text)]
        assert shown == [note.replace("kumquat", "[redacted]") for note in notes]


async def test_a_field_beside_each_piece_of_the_answer_is_joined_too(blocking):
    stream = [chunk({"content": "Eine ", "english": "A kum"}), chunk({"content": "Frucht", "english": "quat"}), DONE]
    reply = await call(blocking(sending(stream, SSE)))
    assert MESSAGE in reply.text and "kum" not in reply.text


async def test_an_unknown_field_does_not_hold_up_the_answer_and_a_status_does_not_wait(blocking):
    reply = Reply()

    def pieces():
        yield event({"answer": "One. "})
        yield event({"type": "status", "text": "Looking up kum"})
        assert "Looking up kum" in reply.text
        yield event({"note": "a kum"})
        assert "a kum" not in reply.text
        yield event({"answer": "Two. "})
        assert "Two. " in reply.text

    await call(blocking(sending(pieces(), SSE)), reply=reply)
    assert reply.complete and MESSAGE not in reply.text


async def test_a_label_is_read_if_it_is_a_sentence(blocking):
    assert MESSAGE not in (await call(blocking(sending([event({"answer": "A", "status": "kumquat"})], SSE)))).text
    assert MESSAGE in (await call(blocking(sending([event({"answer": "A", "status": "On a kumquat"})], SSE)))).text


@pytest.mark.parametrize("line", [": on a kumquat", "id: kumquat-1", "X-Note: a kumquat", "a kumquat"])
@pytest.mark.parametrize("own_event", ["\n", ""])
@pytest.mark.parametrize("place", [0, 2])
async def test_comments_ids_and_unknown_fields_of_an_event_are_read(guarding, line, own_event, place):
    stream = write_chat(["A ", "pear."])
    stream.insert(place, f"{line}\n{own_event}")
    app = sending(stream, SSE)
    assert (await call(guarding(ban("lime"))(app))).text == "".join(stream)
    blocked, redacted = await call(guarding()(app)), await call(guarding(ban(action="redact"))(app))
    assert MESSAGE in blocked.text and "kumquat" not in blocked.text + redacted.text
    assert line.replace("kumquat", "[redacted]") + "\n" in redacted.text


async def test_a_comment_that_must_wait_still_keeps_the_connection_open(guarding):
    reply = Reply()

    def pieces():
        yield ": still working\n\n"
        assert reply.text == ":\n\n"
        yield from write_chat(["A pear."])

    await call(guarding({"type": "numbers", "action": "block"})(sending(pieces(), SSE)), reply=reply)
    assert ": still working" in reply.text and "A pear." in reply.text


async def test_reasoning_and_mapped_asides_are_guarded_in_a_whole_answer(guarding):
    body = {"answer": "Yes.", "trace": {"thoughts": ["A kumquat."]}, "tip": "A kumquat?", "sources": ["A kumquat."]}
    guarded = guarding(ban(action="redact"))
    hidden = {**body, "trace": {"thoughts": ["A [redacted]."]}}
    assert (await call(guarded(sending(body)))).json == hidden
    assert (await call(guarded(sending(body), mapping={"asides": "$.tip"}))).json == {**hidden, "tip": "A [redacted]?"}


NUMBERS = {"type": "patterns", "detect": ["phone", "card"], "action": "block"}


@pytest.mark.parametrize("stamp", [str, lambda number: f"{1767000000000 + number}", lambda number: f"evt_{number}"])
async def test_a_stamp_on_each_event_does_not_hold_the_stream_back(guarding, stamp):
    reply = Reply()

    def pieces():
        yield event({"route": "rag", "at": stamp(0)})
        yield from (event({"answer": f"Word {letter}, ", "at": stamp(ord(letter))}) for letter in "abcdefghijklmn")
        assert "Word m" in reply.text

    await call(guarding(NUMBERS)(sending(pieces(), SSE)), reply=reply)
    assert reply.complete and MESSAGE not in reply.text


@pytest.mark.parametrize(
    "deltas",
    [
        [{"content": "Paid. ", "note": "4111111111111111"}],
        [{"note": "4111"}, *[{"note": "1111"}] * 3],
        [{"content": piece, "copy": piece} for piece in ("4111", "1111", "1111", "1111")],
    ],
)
async def test_a_card_number_is_no_stamp(guarding, deltas):
    reply = await call(guarding({**NUMBERS, "action": "redact"})(sending([*map(chunk, deltas), DONE], SSE)))
    assert "[redacted]" in reply.text and "1111" not in reply.text


def completion(message=(), **more):
    return {"choices": [{"message": {"content": "A pear.", **dict(message)}}], **more}


FILE = "AAAA+lime/" * 110_000
NOT_FOR_READERS = {
    "model": completion(model="@cf/lime/big"),
    "provider": completion(provider="Lime AI Studio"),
    "claude on vertex": {"type": "message", "model": "lime@20240620", "content": [{"type": "text", "text": "A."}]},
    "payer": {"object": "response", "output": [], "billing": {"payer": "lime"}},
    "file": completion({"images": [FILE]}),
    "ciphertext": completion({"thinking_blocks": [{"type": "redacted_thinking", "data": "AA+lime/"}]}),
}


@pytest.mark.parametrize("name", NOT_FOR_READERS)
async def test_what_a_server_adds_for_programs_blocks_no_answer(guarding, name):
    assert (await call(guarding(ban("lime"))(sending(NOT_FOR_READERS[name])))).action == "allow"


async def test_geminis_search_widget_goes_by_the_queries_that_it_shows(guarding):
    widget = {"renderedContent": "<style>a {color: lime}</style><a>kumquat</a>"}
    grounding = {"webSearchQueries": ["kumquat"], "searchEntryPoint": widget}
    app = sending({"candidates": [{"content": {"parts": [{"text": "A pear."}]}, "groundingMetadata": grounding}]})
    assert (await call(guarding(ban("lime"))(app))).action == "allow"
    redacted = await call(guarding(ban(action="redact"))(app))
    assert redacted.action == "modify" and "kumquat" not in redacted.text


@pytest.mark.parametrize("streamed", [False, True])
async def test_a_key_that_is_data_is_read_and_edited(guarding, streamed):
    guarded = guarding({"type": "patterns", "detect": ["email"], "action": "redact"})
    owners = {"a@example.org": "cc b@example.org", "total": 1, "c@example.org": 0}
    if streamed:
        reply = await call(guarded(sending([chunk({"content": "Two.", "owners": owners}), DONE], SSE)))
        message = events_of(reply.text)[-1]["choices"][0]["delta"]
    else:
        reply = await call(guarded(sending({"choices": [{"message": {"content": "Two.", "owners": owners}}]})))
        message = reply.json["choices"][0]["message"]
    assert list(message["owners"].items()) == [("[redacted]", "cc [redacted]"), ("total", 1), ("[redacted] 2", 0)]
    assert "example.org" not in reply.text


async def test_text_among_the_token_counts_is_read(blocking):
    reply = await call(blocking(sending({"choices": [{"message": {"content": "Hi."}}], "usage": {"a": "A kumquat"}})))
    assert reply.action == "block" and "kumquat" not in reply.text


CALL = {"name": "pick", "arguments": '{"fruit": "kumquat"}'}


@pytest.mark.parametrize(
    "message",
    [
        {"tool_calls": [{"id": "1", "type": "mcp", "mcp": CALL}]},
        {"tool_calls": [{"id": "1", "function": CALL}], "function_call": {"name": "wait", "arguments": "{}"}},
    ],
)
async def test_a_call_in_an_unusual_place_is_a_call(guarding, message):
    reply = await call(guarding(ban(applies_to="tool_calls"))(sending({"choices": [{"message": message}]})))
    assert reply.action == "block"
