import pytest

from tests.protocols.dialects import DONE, chunk, read_chat, write_chat
from tests.protocols.harness import MESSAGE, NOTICE, SSE, Reply, ban, call, events_of, sending

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


def completion(*messages):
    choices = [{"index": n, "message": message, "finish_reason": "stop"} for n, message in enumerate(messages)]
    return {"id": "c", "object": "chat.completion", "choices": choices, "usage": {"total_tokens": 7}}


@pytest.mark.parametrize("reason", ["content_filter", "stop"])
async def test_a_chat_block_ends_with_the_chosen_reason(blocking, reason):
    whole = await call(blocking(sending(completion({"content": "kumquat"})), block_reason=reason))
    streamed = await call(blocking(sending(write_chat(["kumquat"]), SSE), block_reason=reason))
    assert (whole.json["choices"][0]["finish_reason"], whole.json["usage"]["total_tokens"]) == (reason, 7)
    assert [c["finish_reason"] for data in events_of(streamed.text) for c in data["choices"]][-1] == reason
    assert streamed.text.endswith(DONE)


async def test_every_choice_is_checked_and_recorded(guarding):
    app, blocking = sending(completion({"content": "A pear."}, {"content": "A kumquat."})), guarding()
    redacted = (await call(guarding(ban(action="redact"))(app))).json
    assert [choice["message"]["content"] for choice in redacted["choices"]] == ["A pear.", "A [redacted]."]
    assert [choice["message"]["content"] for choice in (await call(blocking(app))).json["choices"]] == [MESSAGE] * 2
    assert [record["verdict"]["action"] for record in blocking.records()] == ["allow", "block"]


async def test_a_choice_flows_on_after_another_has_ended(guarding):
    reply = Reply()

    def pieces():
        yield from (chunk({"content": "kum"}), chunk({"content": "quat, "}, index=1), chunk({}, "stop"))
        yield chunk({"content": "a pear, kum"}, index=1)
        assert "pear" in reply.text
        yield chunk({"content": "quat"}, "stop", index=1)

    await call(guarding(ban(action="redact"))(sending(pieces(), SSE)), reply=reply)
    assert [read_chat(reply.text, index) for index in (0, 1)] == ["kum", "quat, a pear, [redacted]"]


async def test_visible_reasoning_is_guarded_as_the_answer_is(guarding):
    app = sending([*(chunk({"reasoning": p}) for p in ("A kum", "quat")), *write_chat(["A pear."])], SSE)
    redacted, blocked = await call(guarding(ban(action="redact"))(app)), await call(guarding()(app))
    deltas = [choice["delta"] for data in events_of(redacted.text) for choice in data["choices"]]
    assert "".join(delta.get("reasoning", "") for delta in deltas) == "A [redacted]"
    assert "kum" not in blocked.text and read_chat(blocked.text) == MESSAGE


async def test_logprobs_go_with_a_redacted_token_and_stay_with_a_clean_one(guarding):
    tokens = [" kum", "ara", " kum", "quat"]
    app = sending([chunk({"content": token}, logprobs={"content": [{"token": token}]}) for token in tokens], SSE)
    reply = await call(guarding(ban(action="redact"))(app))
    kept = [choice.get("logprobs") for data in events_of(reply.text) for choice in data["choices"]]
    assert [logprobs["content"][0]["token"] for logprobs in kept if logprobs] == [" kum", "ara"]


async def test_a_notice_does_not_repeat_the_role(guarding):
    app = sending([chunk({"role": "assistant", "content": "A fruit."}), chunk({}, "stop")], SSE)
    reply = await call(guarding(NOTICE)(app))
    assert (read_chat(reply.text), reply.text.count("assistant")) == ("A fruit.\n\nVoilà ☂", 1)
