"""Tools that a provider runs itself, and thinking that it signs."""

import json

import pytest

from guardrails.limits import MAX_ANSWER_CHARS
from tests.protocols.dialects import typed, write_anthropic
from tests.protocols.harness import MESSAGE, SSE, ban, call, events_of, sending

pytestmark = pytest.mark.anyio

FOUND, SAID = "total 4210", "The total is 4,210."


def anthropic(*blocks, text=SAID):
    return {"type": "message", "content": [*blocks, {"type": "text", "text": text}]}


def responses(item):
    return {
        "object": "response",
        "output": [item, {"type": "message", "content": [{"type": "output_text", "text": SAID}]}],
    }


def fetched(**source):
    page = {"type": "web_fetch_result", "url": "https://example.org", "content": {"type": "document", "source": source}}
    return {"type": "web_fetch_tool_result", "tool_use_id": "t", "content": page}


def result(kind, content):
    return anthropic({"type": f"{kind}_tool_result", "tool_use_id": "t", "content": content})


EVIDENCE = {
    "web fetch": anthropic(fetched(type="text", data=FOUND)),
    "code execution": result("bash_code_execution", {"type": "bash_code_execution_result", "stdout": FOUND}),
    "a viewed file": result("text_editor_code_execution", {"file_type": "text", "content": FOUND}),
    "mcp": result("mcp", [{"type": "text", "text": FOUND}]),
    "code interpreter": responses({"type": "code_interpreter_call", "id": "c", "outputs": [{"logs": FOUND}]}),
    "shell": responses({"type": "shell_call_output", "call_id": "c", "output": [{"stdout": FOUND}]}),
    "web search": responses({"type": "web_search_call", "results": [{"url": "https://example.org", "snippet": FOUND}]}),
    "gemini": {"candidates": [{"content": {"parts": [{"codeExecutionResult": {"output": FOUND}}, {"text": SAID}]}}]},
}


@pytest.mark.parametrize("name", EVIDENCE)
async def test_what_a_providers_tool_found_is_evidence(guarding, name):
    guarded, body = guarding({"type": "numbers", "action": "block"}), json.dumps(EVIDENCE[name]).encode()
    assert (await call(guarded(sending(body)))).action == "allow"
    assert (await call(guarded(sending(body.replace(b"4210", b"9870"))))).action == "block"


async def test_a_fetched_pdf_is_not_text(blocking):
    pdf = fetched(type="base64", media_type="application/pdf", data="QUJD" * MAX_ANSWER_CHARS)
    assert (await call(blocking(sending(anthropic(pdf))))).action == "allow"


def block(start, *deltas):
    pieces = [typed("content_block_delta", index=7, delta=delta) for delta in deltas]
    first, *rest = write_anthropic(["Done."])
    return [
        first,
        typed("content_block_start", index=7, content_block=start),
        *pieces,
        typed("content_block_stop", index=7),
        *rest,
    ]


async def test_no_part_of_a_streamed_mcp_call_leaves_before_the_verdict(guarding):
    deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in ('{"q": "kum', 'quat"}')]
    stream = block({"type": "mcp_tool_use", "id": "t", "name": "send", "input": {}}, *deltas)
    reply = await call(guarding(ban(applies_to="tool_calls"))(sending(stream, SSE)))
    assert MESSAGE in reply.text and "kum" not in reply.text


@pytest.mark.parametrize(("thought", "signature"), [("A kumquat.", ""), ("A pear.", "c2lnbg")])
async def test_only_edited_thinking_loses_its_signature(guarding, thought, signature):
    guarded = guarding(ban(action="redact"))
    whole = anthropic({"type": "thinking", "thinking": thought, "signature": "c2lnbg"}, text="A kumquat.")
    assert (await call(guarded(sending(whole)))).json["content"][0]["signature"] == signature
    deltas = [{"type": "thinking_delta", "thinking": thought}, {"type": "signature_delta", "signature": "c2lnbg"}]
    reply = await call(guarded(sending(block({"type": "thinking", "thinking": "", "signature": ""}, *deltas), SSE)))
    assert "".join(data.get("delta", {}).get("signature", "") for data in events_of(reply.text)) == signature


@pytest.mark.parametrize(("model", "kept"), [("claude-x", ["s", None]), ("another", ["", "s", None])])
async def test_unsigned_thinking_does_not_go_back_to_claude(blocking, model, kept):
    seen = []

    async def app(scope, receive, send):
        seen.extend(json.loads((await receive())["body"])["messages"][0]["content"])
        await sending(anthropic())(scope, receive, send)

    thoughts = [{"type": "thinking", "thinking": "Hm.", "signature": signature} for signature in ("", "s")]
    await call(blocking(app), {"model": model, "messages": [{"role": "assistant", **anthropic(*thoughts)}]})
    assert [each.get("signature") for each in seen] == kept
