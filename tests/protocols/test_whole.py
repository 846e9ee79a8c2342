import gzip
import json
import threading
import zlib

import pytest

from guardrails import Check, GuardrailsError, register
from tests.protocols.harness import JSON, MESSAGE, NOTICE, TEXT, ban, call, sending

pytestmark = pytest.mark.anyio

CLEAN = b'{ "answer" : "A pear.",\n "extra": 1.10 }'


async def test_an_allowed_answer_is_the_same_bytes(blocking):
    app = sending([CLEAN[:9], b"", CLEAN[9:]], etag='"a"', content_length=len(CLEAN))
    reply = await call(blocking(app), {"question": "Which?"})
    record = blocking.record()
    assert (reply.body, reply.action, reply.headers["etag"]) == (CLEAN, "allow", '"a"')
    assert reply.headers["x-guardrails-id"] == record["interaction"]["id"]
    assert record["interaction"]["query"] == "Which?"


async def test_a_flagged_answer_is_the_same_bytes(guarding):
    reply = await call(guarding(ban("pear", action="flag"))(sending(CLEAN)))
    assert (reply.body, reply.action) == (CLEAN, "flag")


@pytest.mark.parametrize("status", [200, 422])
async def test_a_block_has_nothing_of_the_original(blocking, status):
    app = sending({"answer": "A kumquat.", "sources": ["secret"]}, status=201, etag='"a"', set_cookie="a=b")
    reply = await call(blocking(app, block_status=status))
    summary = {"id": reply.headers["x-guardrails-id"], "action": "block", "checks": ["banned_terms"]}
    assert (reply.status, reply.json) == (status, {"answer": MESSAGE, "guardrails": summary})
    assert "etag" not in reply.headers and reply.headers["set-cookie"] == "a=b"
    assert blocking.record()["interaction"]["answer"] == "A kumquat."


async def test_a_changed_answer_has_fresh_headers(guarding):
    body = json.dumps({"answer": "A fruit.", "n": 1}).encode()
    reply = await call(guarding(NOTICE)(sending(body, content_length=len(body), etag='"a"')))
    assert (reply.json, reply.action) == ({"answer": "A fruit.\n\nVoilà ☂", "n": 1}, "modify")
    assert "etag" not in reply.headers and reply.headers["content-length"] == str(len(reply.body))


async def test_every_hit_of_every_rule_is_redacted_once_wherever_the_answer_is_repeated(guarding):
    guarded = guarding(ban("kumquat", "lime", action="redact"), ban("kumquat jam", action="redact", id="second"))
    answer = "KUMQUAT, lime and Kumquat jam."
    reply = await call(guarded(sending({"answer": answer, "history": [{"text": answer}]})))
    redacted = "[redacted], [redacted] and [redacted]."
    assert reply.json == {"answer": redacted, "history": [{"text": redacted}]}


async def test_a_mapping_says_where_the_fields_are(guarding):
    mapping = {"answer": "$.reply.text", "sources": "$.docs[*]", "query": "$.ask", "metadata.tenant": "$.org"}
    guarded = guarding()
    app = guarded(sending({"reply": {"text": "A kumquat."}, "docs": ["One.", {"text": "Two."}]}), mapping=mapping)
    reply = await call(app, {"ask": "Which?", "org": "eu"})
    seen = guarded.record()["interaction"]
    assert reply.json["reply"] == {"text": MESSAGE}
    assert (seen["query"], seen["metadata"]) == ("Which?", {"tenant": "eu"})
    assert [source["text"] for source in seen["sources"]] == ["One.", "Two."]


async def test_a_nexusiq_response_is_known_by_its_shape(guarding):
    guarded = guarding({"type": "numbers", "action": "block"})
    response = {"answer": "It was $52.", "source_type": "sql_only", "sql_result": {"results": [{"total": 52}]}}
    assert (await call(guarded(sending(response)))).action == "allow"
    assert (await call(guarded(sending({**response, "answer": "It was $77."})))).json["answer"] == MESSAGE


@pytest.mark.parametrize("charset", ["utf-8", "latin-1", "utf-16"])
async def test_text_keeps_its_charset(guarding, charset):
    app = sending("Un café, kumquat.".encode(charset), f"text/plain; charset={charset}")
    assert (await call(guarding(ban(action="redact"))(app))).body.decode(charset) == "Un café, [redacted]."
    assert (await call(guarding()(app))).body.decode(charset) == MESSAGE


@pytest.mark.parametrize(("media_type", "options"), [(None, {}), (TEXT, {"format": "json"})])
async def test_json_that_is_not_called_json_is_decoded(blocking, media_type, options):
    reply = await call(blocking(sending(b'{"answer": "\\u006bumquat"}', media_type), **options))
    assert reply.json["answer"] == MESSAGE


@pytest.mark.parametrize(
    ("encoding", "compress"),
    [
        ("gzip", gzip.compress),
        ("deflate", zlib.compress),
        ("GZIP", lambda b: gzip.compress(b[:9]) + gzip.compress(b[9:])),
    ],
)
async def test_a_compressed_body_is_read(guarding, encoding, compress):
    packed = compress(CLEAN)
    app = sending([packed[:5], packed[5:]], content_encoding=encoding, content_length=len(packed))
    allowed, changed = await call(guarding()(app)), await call(guarding(ban("pear", action="redact"))(app))
    assert (allowed.body, allowed.headers["content-encoding"]) == (packed, encoding)
    assert changed.json["answer"] == "A [redacted]." and "content-encoding" not in changed.headers


UNREADABLE = {
    "broken": sending(b'{"answer": "A pe'),
    "empty": sending(b""),
    "no answer": sending({"reply": "A pear."}),
    "a list": sending(b'["A pear."]'),
    "answer is no text": sending({"answer": {"text": "A pear."}}),
    "bad field": sending({"answer": "A pear.", "sources": [{"kind": "pear"}]}),
    "deep": sending(b'{"answer": "A pear.", "x": ' + b"[" * 990 + b"]" * 990 + b"}"),
    "binary": sending(b"A pear.", "application/octet-stream"),
    "not utf-8": sending(b"A pear\xff", TEXT),
    "charset": sending(b"A pear.", "text/plain; charset=zlib"),
    "brotli": sending([b"A", b"pear"], content_encoding="br"),
    "cut gzip": sending(gzip.compress(CLEAN)[:-9], content_encoding="gzip"),
    "bomb": sending(gzip.compress(b'{"answer": "' + b" " * 10**6 + b'"}'), content_encoding="gzip"),
    "large": sending([b'{"answer": "', *[b"a " * 400] * 9, b'"}']),
    "data stream": sending([b'0:"A pe"\n', b'0:"ar"\n'], TEXT, x_vercel_ai_data_stream="v1"),
    "range": sending(b"quat", TEXT, status=206, content_range="bytes 3-6/7"),
}


@pytest.mark.parametrize("app", UNREADABLE.values(), ids=UNREADABLE)
async def test_what_cannot_be_read_is_an_error_and_on_error_decides(guarding, app):
    strict, lenient = guarding(), guarding(ban(on_error="flag"))
    blocked, flagged = await call(strict(app, max_body=5000)), await call(lenient(app, max_body=5000))
    assert (blocked.action, blocked.complete) == ("block", True)
    assert MESSAGE in blocked.text and "pear" not in blocked.text
    assert (flagged.action, flagged.body, flagged.complete) == ("flag", (await call(app)).body, True)
    for guarded in strict, lenient:
        assert guarded.record()["verdict"]["results"][0]["outcome"] == "error"


async def test_a_body_at_the_limit_is_read(blocking):
    assert (await call(blocking(sending(CLEAN), max_body=len(CLEAN)))).action == "allow"
    assert (await call(blocking(sending(CLEAN), max_body=len(CLEAN) - 1))).action == "block"


async def test_shadow_mode_changes_nothing(guarding):
    guarded = guarding(ban("pear"), mode="shadow")
    reply = await call(guarded(sending(CLEAN), block_status=403))
    assert (reply.status, reply.body, reply.headers["x-guardrails-shadow"]) == (200, CLEAN, "true")
    assert guarded.record()["verdict"]["action"] == "block"


async def test_an_apps_own_id_cannot_break_out_of_its_header(blocking):
    reply = await call(blocking(sending({"answer": "A pear.", "id": "a\r\nSet-Cookie: é"}, x_guardrails_action="x")))
    assert reply.headers["x-guardrails-id"] == "a%0D%0ASet-Cookie:%20%C3%A9"
    assert [value for name, value in reply.messages[0]["headers"] if name == b"x-guardrails-action"] == [b"allow"]


async def test_only_a_large_answer_leaves_the_event_loop(guarding):
    threads = []

    class Where(Check):
        type = "where"
        pure = True

        def run(self, interaction):
            threads.append(threading.current_thread())
            return self.passed()

    register(Where)
    guarded = guarding({"type": "where"})
    for size in 10, 100_000:
        await call(guarded(sending({"answer": "a " * size})))
    assert [thread is threading.current_thread() for thread in threads] == [True, False]


ASKING = {
    "json": {"request": [b'{"query": "A kum', b'quat?"}']},
    "url": {"request": b"", "method": "GET", "query_string": b"question=A+kumquat%3F"},
    "form": {"request": b"query=A+kumquat%3F", "headers": {"content-type": "application/x-www-form-urlencoded"}},
    "text": {"request": b"A kumquat?", "headers": {"content-type": TEXT}},
    "decoy in the url": {"request": {"question": "A kumquat?"}, "query_string": b"query=A+pear"},
    "gzip": {"request": gzip.compress(b'{"query": "A kumquat?"}'), "headers": {"content-encoding": "gzip"}},
}


@pytest.mark.parametrize("asking", ASKING.values(), ids=ASKING)
async def test_a_blocked_query_never_reaches_the_app(guarding, asking):
    guarded = guarding(ban(applies_to="query"), {"type": "numbers"})
    reply = await call(guarded(None), **asking)
    record = guarded.record()
    assert (reply.json["answer"], reply.action, reply.headers["content-type"]) == (MESSAGE, "block", JSON)
    assert record["interaction"]["query"] == "A kumquat?"
    assert [result["outcome"] for result in record["verdict"]["results"]] == ["fail", "skip"]


async def test_a_request_past_the_limit_matters_only_to_a_check_on_the_query(guarding):
    request, received = [b'{"query": "', *[b"a " * 50] * 5, b'"}'], []

    async def app(scope, receive, send):
        while not received or received[-1]["more_body"]:
            received.append(await receive())
        await sending(CLEAN)(scope, receive, send)

    assert (await call(guarding(ban(applies_to="query"))(None, max_body=200), request)).action == "block"
    assert (await call(guarding()(app, max_body=200), request)).action == "allow"
    assert [message["body"] for message in received] == request


@pytest.mark.parametrize(
    "options",
    [
        {"paths": ["chat"]},
        {"paths": []},
        {"paths": ["/*/chat"]},
        {"paths": ["/{a:nothing}"]},
        {"format": "xml"},
        {"mapping": {"answer": "$.["}},
        {"mapping": {"reply": "$.a"}},
        {"block_status": 204},
        {"block_reason": "length"},
        {"max_body": 0},
    ],
)
def test_a_bad_option_is_named(blocking, options):
    with pytest.raises(GuardrailsError, match=f"^{next(iter(options))}: "):
        blocking(None, **options)
