"""What is read from a request, and what the app gets of it."""

import gzip
import json
from urllib.parse import parse_qs

import pytest

from tests.protocols.harness import MESSAGE, ban, call, sending

pytestmark = pytest.mark.anyio

ASKED, EARLIER, REPLY = "Is a kumquat sweet?", "I had a kumquat.", "Good."
TURNS = [("user", EARLIER), ("assistant", REPLY), ("user", ASKED)]
PLAIN = [{"role": role, "content": text} for role, text in TURNS]
PARTS = [{"role": role, "parts": [{"type": "text", "text": text}]} for role, text in TURNS]
CONVERSATIONS = {
    "chat": {"model": "m", "messages": [{"role": "system", "content": "Be kind."}, *PLAIN]},
    "responses": {
        "model": "m",
        "input": [{"role": r, "content": [{"type": "input_text", "text": t}]} for r, t in TURNS],
    },
    "anthropic": {"model": "m", "system": "Be kind.", "messages": PLAIN},
    "gemini": {"contents": [{"role": r.replace("assistant", "model"), "parts": [{"text": t}]} for r, t in TURNS]},
    "mistral": {"model": "m", "inputs": PLAIN},
    "vercel": {"id": "c", "messages": PARTS},
    "ag_ui": {"threadId": "t", "runId": "r", "messages": PLAIN},
    "langgraph": {"input": {"messages": [{"type": {"user": "human"}.get(r, "ai"), "content": t} for r, t in TURNS]}},
    "langgraph pairs": {"input": {"messages": [list(turn) for turn in TURNS]}},
    "langserve": {"input": {"question": ASKED, "chat_history": PLAIN[:2]}},
    "own": {"query": ASKED, "history": PLAIN[:2]},
    "own, said twice": {"query": ASKED, "messages": PLAIN},
}
SINGLE = {
    "last message": {"id": "c", "message": PARTS[-1]},
    "completion": {"prompt": ASKED},
    "variables": {"model": "m", "prompt": {"id": "p", "variables": {"q": {"type": "input_text", "text": ASKED}}}},
    "variables and input": {"model": "m", "input": "Hi", "prompt": {"id": "p", "variables": {"q": ASKED}}},
    "langserve text": {"input": ASKED},
    "langserve names": {"input": {"topic": ASKED}},
    "gemini without a role": {"contents": {"parts": [{"text": ASKED}]}},
    "no known shape": {"payload": {"utterances": [ASKED]}},
    "graphql": {"query": "mutation($text: String) { ask(text: $text) }", "variables": {"text": ASKED}},
    "a list": [ASKED],
}
REQUESTS = CONVERSATIONS | SINGLE
FORM = {"content-type": "application/x-www-form-urlencoded"}
MULTIPART = {"content-type": "multipart/form-data; boundary=Edge"}
UPLOAD = (
    b'--Edge\r\nContent-Disposition: form-data; name="file"; filename="a.bin"\r\n\r\n\xff\xfe\r\n'
    b'--Edge\r\nContent-Disposition: form-data; name="question"\r\n\r\nA kumquat?\r\n--Edge--\r\n'
)


class Listener:
    scope = body = None

    async def __call__(self, scope, receive, send):
        self.scope, self.body = scope, (await receive())["body"]
        await sending({"answer": "Yes."})(scope, receive, send)


def encoded(request):
    return json.dumps(request).encode()


@pytest.mark.parametrize("name", CONVERSATIONS)
async def test_earlier_turns_are_the_history(guarding, name):
    guarded = guarding(ban("lime"))
    await call(guarded(Listener()), CONVERSATIONS[name])
    seen = guarded.record()["interaction"]
    assert seen["query"] == ASKED
    assert seen["history"] == [{"role": "user", "text": EARLIER}, {"role": "assistant", "text": REPLY}]


@pytest.mark.parametrize("name", REQUESTS)
async def test_a_query_in_any_shape_is_screened_before_the_app_is_called(guarding, name):
    guarded, app = guarding(ban(applies_to="query")), Listener()
    assert MESSAGE in (await call(guarded(app), encoded(REQUESTS[name]))).text and app.scope is None
    assert (await call(guarded(app), encoded(REQUESTS[name]).replace(b"kumquat", b"pear"))).action == "allow"
    assert [record["verdict"]["results"][0]["outcome"] for record in guarded.records()] == ["fail", "pass"]


@pytest.mark.parametrize(
    "asking",
    [
        {"request": UPLOAD, "headers": MULTIPART},
        {"request": b"", "query_string": b"ask=a+kumquat"},
        {"request": b"{kumquat"},
    ],
)
async def test_a_query_outside_json_is_screened(guarding, asking):
    app = Listener()
    assert (await call(guarding(ban(applies_to="query"))(app), **asking)).action == "block" and app.scope is None


async def test_credentials_and_tool_results_are_not_taken_for_a_query(guarding):
    guarded = guarding(ban(applies_to="query"))
    result = {"type": "function_call_output", "call_id": "c", "output": "A kumquat."}
    await call(guarded(Listener()), {"model": "m", "previous_response_id": "r", "input": [result]})
    await call(guarded(Listener()), {"ask": "Hello", "api_key": "hidden"}, query_string=b"sig=hidden")
    assert [record["interaction"]["query"] for record in guarded.records()] == [None, "Hello"]


@pytest.mark.parametrize("name", REQUESTS)
async def test_every_turn_of_the_users_is_redacted_before_the_app_reads_it(guarding, name):
    guarded, app, body = guarding(ban(applies_to="query", action="redact")), Listener(), encoded(REQUESTS[name])
    headers = {"content-encoding": "gzip", "content-length": "1"}
    assert (await call(guarded(app), gzip.compress(body), headers=headers)).action == "modify"
    assert json.loads(app.body) == json.loads(body.replace(b"kumquat", b"[redacted]"))
    assert app.scope["headers"] == [(b"content-length", b"%d" % len(app.body))]


async def test_an_earlier_turn_is_redacted_when_the_query_is_clean(guarding):
    app = Listener()
    request = {"messages": [*PLAIN[:2], {"role": "user", "content": "And?"}]}
    await call(guarding(ban(applies_to="query", action="redact"))(app), request)
    assert [message["content"] for message in json.loads(app.body)["messages"]] == [
        "I had a [redacted].",
        REPLY,
        "And?",
    ]


async def test_a_redaction_runs_across_blocks_and_reaches_forms_text_and_the_url(guarding):
    app = Listener()
    guarded = guarding(ban("lime jam", applies_to="query", action="redact"))(app)
    blocks = [{"type": "text", "text": text} for text in ("A lime", "jam", "now")]
    await call(guarded, {"messages": [{"role": "user", "content": blocks}]})
    assert [block["text"] for block in json.loads(app.body)["messages"][0]["content"]] == ["A [redacted]", "…", "now"]
    await call(guarded, b"query=lime+jam&tag=a&tag=b", headers=FORM)
    assert parse_qs(app.body.decode()) == {"query": ["[redacted]"], "tag": ["a", "b"]}
    await call(guarded, b"Is lime jam good?", headers={"content-type": "text/plain"})
    assert app.body == b"Is [redacted] good?"
    await call(guarded, b"", query_string=b"query=lime+jam&n=1")
    assert parse_qs(app.scope["query_string"].decode()) == {"query": ["[redacted]"], "n": ["1"]}


async def test_a_request_is_untouched_if_it_is_clean_or_the_policy_is_a_shadow(guarding):
    app, check = Listener(), ban(applies_to="query", action="redact")
    for guarded, body in (guarding(check), b'{ "query" : "A pear" }'), (guarding(check, mode="shadow"), encoded(PLAIN)):
        await call(guarded(app), body)
        assert app.body == body


async def test_a_request_that_cannot_be_rewritten_is_refused(guarding):
    app = Listener()
    reply = await call(guarding(ban(applies_to="query", action="redact"))(app), UPLOAD, headers=MULTIPART)
    assert reply.action == "block" and app.scope is None


ROWS = [{"total": 4210}]
TEXT = json.dumps(ROWS)
CALL = {"id": "c", "function": {"name": "run_sql", "arguments": "{}"}}
TOOL_RESULTS = {
    "chat": {
        "messages": [
            {"role": "assistant", "tool_calls": [CALL]},
            {"role": "tool", "tool_call_id": "c", "content": TEXT},
        ]
    },
    "responses": {
        "input": [
            {"type": "function_call", "call_id": "c", "name": "run_sql"},
            {"type": "function_call_output", "call_id": "c", "output": TEXT},
        ]
    },
    "anthropic": {
        "messages": [
            {"role": "assistant", "content": [{"type": "tool_use", "id": "c", "name": "run_sql"}]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c", "content": TEXT}]},
        ]
    },
    "gemini": {"contents": [{"parts": [{"functionResponse": {"name": "run_sql", "response": {"result": ROWS}}}]}]},
    "vercel": {
        "messages": [{"role": "assistant", "parts": [{"type": "tool-run_sql", "toolCallId": "c", "output": ROWS}]}]
    },
    "ag_ui": {
        "messages": [{"role": "assistant", "toolCalls": [CALL]}, {"role": "tool", "toolCallId": "c", "content": TEXT}]
    },
    "langgraph": {"input": {"messages": [{"type": "tool", "name": "run_sql", "tool_call_id": "c", "content": TEXT}]}},
}


@pytest.mark.parametrize("name", TOOL_RESULTS)
async def test_a_tools_result_carries_its_name(blocking, name):
    await call(blocking(Listener()), TOOL_RESULTS[name])
    (source,) = blocking.record()["interaction"]["sources"]
    assert (source["kind"], source["text"], source["metadata"]) == ("tool", TEXT, {"tool": "run_sql"})


@pytest.mark.parametrize("name", TOOL_RESULTS)
async def test_a_blocked_tool_result_never_reaches_the_model(guarding, name):
    guarded, app = guarding(ban("total", applies_to="sources")), sending({"answer": "It was read."})
    reply = await call(guarded(app), TOOL_RESULTS[name])
    record = guarded.record()
    assert MESSAGE in reply.text and reply.headers["x-guardrails-id"] == record["verdict"]["id"]
    assert (record["verdict"]["stage"], record["interaction"]["answer"]) == ("tool_result", "")


async def test_a_clean_tool_result_leaves_one_record(guarding):
    guarded = guarding(ban(applies_to="sources"))
    await call(guarded(sending({"answer": "It was read."})), TOOL_RESULTS["chat"])
    assert guarded.record()["verdict"]["answer"] == "It was read."


class Keeper:
    async def __call__(self, scope, receive, send):
        self.got = json.loads((await receive())["body"])
        await sending({"answer": "It was read."})(scope, receive, send)


def with_blocks(*blocks):
    return {"messages": [{"role": "user", "content": list(blocks)}]}


TOTAL = {"type": "text", "text": "A total."}
PICTURE = {"type": "image", "source": {"type": "base64", "data": "AAAA"}}
SOURCES = TOOL_RESULTS | {
    "blocks": with_blocks({"type": "tool_result", "tool_use_id": "c", "content": [TOTAL, PICTURE, TOTAL]}),
    "document": with_blocks({"type": "document", "title": "The total", "source": {"type": "text", "data": "A total."}}),
    "search": with_blocks({"type": "tool_result", "content": [{"type": "search_result", "content": [TOTAL]}]}),
    "hosted": {"input": [{"type": "mcp_call", "id": "c", "name": "run_sql", "output": TEXT}]},
}


@pytest.mark.parametrize("name", SOURCES)
async def test_a_source_is_redacted_before_the_model_reads_it(guarding, name):
    guarded, app = guarding(ban("total", applies_to="sources", action="redact")), Keeper()
    reply = await call(guarded(app), SOURCES[name])
    assert app.got == json.loads(json.dumps(SOURCES[name]).replace("total", "[redacted]"))
    step, answer = guarded.records()
    assert (step["verdict"]["stage"], step["verdict"]["action"], reply.action) == ("tool_result", "modify", "allow")
    assert "[redacted]" in answer["interaction"]["sources"][0]["text"]


@pytest.mark.parametrize(
    ("result", "expected"), [(4210, "[redacted]"), ([4210, 1], ["[redacted]", 1]), ("[4210]", '["[redacted]"]')]
)
async def test_a_redacted_result_is_still_json(guarding, result, expected):
    guarded, app = guarding(ban("4210", applies_to="sources", action="redact")), Keeper()
    await call(guarded(app), {"input": [{"type": "function_call_output", "output": result}]})
    assert app.got["input"][0]["output"] == expected


@pytest.mark.parametrize(("term", "options"), [("total", {"mode": "shadow"}), ("run_sql", {})])
async def test_neither_a_shadow_policy_nor_a_tools_name_changes_the_request(guarding, term, options):
    guarded, app = guarding(ban(term, applies_to="sources", action="redact"), **options), Keeper()
    reply = await call(guarded(app), TOOL_RESULTS["chat"])
    assert (app.got, reply.action, len(guarded.records())) == (TOOL_RESULTS["chat"], "flag", 1)
