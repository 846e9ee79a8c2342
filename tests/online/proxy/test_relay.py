"""What the proxy does to HTTP, seen from both sides, with an upstream that writes raw bytes."""

import gzip
import json
import os
import queue
import socket
import threading
from contextlib import closing
from http.client import HTTPConnection, IncompleteRead
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.online.proxy.provider import chat, sse
from tests.online.proxy.proxies import MESSAGE, proxying
from tests.support import free_port, wait_until

CHAT = "/v1/chat/completions"
STREAM_HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def serve(self):
        if self.headers["Transfer-Encoding"]:
            sizes = iter(lambda: int(self.rfile.readline(), 16), 0)
            body = b"".join(self.rfile.read(size + 2)[:-2] for size in sizes)
            self.rfile.readline()
        else:
            body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        self.server.seen.put({"path": self.path, "headers": self.headers, "body": body, "peer": self.client_address})
        self.server.reply(self)

    do_GET = do_POST = do_OPTIONS = do_HEAD = serve


def whole(body, status=200, *headers):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    lines = [f"HTTP/1.1 {status} X", "Content-Type: application/json", f"Content-Length: {len(body)}", *headers]
    return lambda handler: handler.wfile.write("\r\n".join([*lines, "", ""]).encode() + body)


def then_hanging_up(data):
    def reply(handler):
        handler.wfile.write(data)
        handler.close_connection = True

    return reply


def then_waiting(data, closed):
    def reply(handler):
        then_hanging_up(data)(handler)
        handler.rfile.read()
        closed.set()

    return reply


def unfinished_stream(text):
    events = "".join(map(sse, chat("m", text, None)[1][:-3])).encode()
    return STREAM_HEAD + b"%x\r\n%s\r\n" % (len(events), events)


def text_of(stream):
    events = [json.loads(line[5:]) for line in stream.splitlines() if line.startswith(b"data: {")]
    return "".join(choice["delta"].get("content", "") for event in events for choice in event["choices"])


def asking(query):
    return json.dumps({"model": "m", "messages": [{"role": "user", "content": query}]})


def send(proxy, path=CHAT, body=None, headers=(), method="POST"):
    connection = HTTPConnection("127.0.0.1", proxy.port, timeout=30)
    connection.request(method, path, body, {"Content-Type": "application/json", **dict(headers)})
    return connection


def exchange(*arguments, **options):
    with closing(send(*arguments, **options)) as connection:
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@pytest.fixture(scope="module")
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        server.url = f"http://127.0.0.1:{server.server_port}"
        yield server
        server.shutdown()


@pytest.fixture
def upstream(server):
    server.seen, server.reply = queue.Queue(), whole({"answer": "Fine."})
    return server


@pytest.fixture(scope="module")
def bystander():
    """A socket of ours that nothing may call."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield f"127.0.0.1:{listener.getsockname()[1]}", listener


@pytest.fixture(scope="module")
def proxy(server, bystander, tmp_path_factory):
    proxies = dict.fromkeys(["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"], f"http://{bystander[0]}")
    env = {**os.environ, **proxies, "no_proxy": "", "NO_PROXY": ""}
    with proxying(tmp_path_factory.mktemp("proxy"), server.url, "--unguarded", "/static/*", env=env) as proxy:
        yield proxy
    assert "Traceback" not in proxy.log()


def test_credentials_reach_the_upstream_and_nothing_else(proxy, upstream):
    keys = {"Authorization": "Bearer hush-1", "X-Api-Key": "hush-2", "Api-Key": "hush-3", "Cookie": "a=hush-4"}
    upstream.reply = whole({"answer": "Fine."}, 200, "Set-Cookie: a=hush-5", "Set-Cookie: b=hush-6")
    _, headers, _ = exchange(proxy, "/a%2Fb/chat?key=hush-7&x=%20+", asking("keys"), keys)
    seen = upstream.seen.get()
    assert {name: seen["headers"][name] for name in keys} == keys
    assert (seen["path"], seen["body"]) == ("/a%2Fb/chat?key=hush-7&x=%20+", asking("keys").encode())
    assert headers.get_all("Set-Cookie") == ["a=hush-5", "b=hush-6"]
    metrics = exchange(proxy, "/metrics", method="GET")[2].decode()
    assert "hush" not in json.dumps(proxy.record_of("keys")) + proxy.log() + metrics
    exchange(proxy)
    assert "Cookie" not in upstream.seen.get()["headers"]


@pytest.mark.parametrize("path", [CHAT, "/v1/embeddings"])
def test_hop_by_hop_headers_stop_at_the_proxy(proxy, upstream, path):
    hops = {"Connection": "X-Hop", "X-Hop": "1", "Keep-Alive": "timeout=9", "Upgrade": "h2c"}
    upstream.reply = whole({"answer": "Fine."}, 200, *map(": ".join, hops.items()), "X-Request-Id: 7", "Server: model")
    hops |= {"TE": "trailers", "Proxy-Authorization": "Basic abc", "Expect": "100-continue"}
    _, headers, _ = exchange(proxy, path, "{}", {**hops, "X-Kept": "1"})
    seen = upstream.seen.get()["headers"]
    assert [name for name in hops if name in seen or name in headers] == []
    assert (seen["X-Kept"], seen["Host"]) == ("1", f"127.0.0.1:{upstream.server_port}")
    assert (headers["X-Request-Id"], headers.get_all("Server")) == ("7", ["model"])


@pytest.mark.parametrize("path", [CHAT, "/v1/files"])
def test_a_large_chunked_upload_arrives_whole(proxy, upstream, path):
    parts = [bytes([n]) * 100_000 for n in range(30)]
    assert exchange(proxy, path, iter(parts))[0] == 200
    assert upstream.seen.get()["body"] == b"".join(parts)


def test_one_upstream_connection_serves_many_clients(proxy, upstream):
    for _ in range(10):
        assert exchange(proxy, body="{}")[1]["X-Guardrails-Action"] == "allow"
    assert len({upstream.seen.get()["peer"] for _ in range(10)}) <= 2


@pytest.mark.parametrize("status", [400, 401, 404, 429, 500, 529])
def test_an_upstream_error_passes_as_it_is(proxy, upstream, status):
    error = b'{"error":  {"message": "No."}}'
    upstream.reply = whole(error, status, "Retry-After: 3")
    got, headers, body = exchange(proxy, body="{}")
    assert (got, headers["Retry-After"], body, upstream.seen.qsize()) == (status, "3", error, 1)


def test_only_the_upstream_is_ever_called(proxy, upstream, bystander):
    address, listener = bystander
    upstream.reply = whole(b"", 307, f"Location: http://{address}/chat")
    status, headers, _ = exchange(proxy, body="{}", headers={"Host": address, "X-Forwarded-Host": address})
    assert (status, headers["Location"]) == (307, f"http://{address}/chat")
    assert "guardrails.redirected_away" in proxy.log()
    for target in f"//{address}/chat", f"/@{address}/chat", f"http://{address}/chat":
        assert exchange(proxy, target, "{}")[0] in (307, 400)
    with pytest.raises(BlockingIOError):
        listener.accept()


def test_a_redirect_does_not_lead_the_client_around_the_guard(proxy, upstream):
    upstream.reply = whole(b"", 307, f"Location: {upstream.url}{CHAT}?v=2")
    assert exchange(proxy, f"{CHAT}/", "{}")[1]["Location"] == f"{CHAT}?v=2"


def test_what_cannot_be_guarded_is_refused_with_a_reason(proxy, upstream):
    status, _, body = exchange(proxy, "/v1/models/%2E%2E/responses/1", method="GET")
    assert (status, json.loads(body)["error"]["type"]) == (400, "invalid_path")
    status, _, body = exchange(proxy, "/v1/realtime", None, {"Connection": "Upgrade", "Upgrade": "websocket"}, "GET")
    assert (status, json.loads(body)["error"]["type"]) == (403, "websocket_refused")
    assert upstream.seen.empty()


def test_an_unknown_path_is_guarded_unless_it_is_named(proxy, upstream):
    upstream.reply = whole({"candidates": [{"text": "Project Falcon"}]})
    _, headers, body = exchange(proxy, "/v1beta/models/m:generateContent", "{}")
    assert (headers["X-Guardrails-Action"], json.loads(body)["answer"]) == ("block", MESSAGE)
    _, headers, body = exchange(proxy, "/static/a.json", method="GET")
    assert (headers["X-Guardrails-Action"], b"Project Falcon" in body) == (None, True)


def test_a_browsers_preflight_and_a_head_request_pass(proxy, upstream):
    upstream.reply = whole(b"", 200, "Access-Control-Allow-Origin: *")
    before = proxy.total("guardrails_verdicts_total")
    for method in "OPTIONS", "HEAD":
        status, headers, body = exchange(proxy, headers={"Access-Control-Request-Method": "POST"}, method=method)
        assert (status, headers["Access-Control-Allow-Origin"], body) == (200, "*", b"")
    assert proxy.total("guardrails_verdicts_total") == before


def test_an_answer_is_asked_for_plain_and_whole_and_other_bodies_pass_compressed(proxy, upstream):
    packed = gzip.compress(b'{"answer": "Project Falcon"}')
    upstream.reply = whole(packed, 200, "Content-Encoding: gzip")
    asked = {"Accept-Encoding": "gzip, br", "Range": "bytes=0-"}
    assert exchange(proxy, "/chat", "{}", asked)[1]["X-Guardrails-Action"] == "block"
    packed = gzip.compress(b'{"object": "list", "data": [{"note": "Project Falcon"}]}')
    upstream.reply = whole(packed, 200, "Content-Encoding: gzip")
    assert exchange(proxy, "/v1/embeddings", "{}", asked)[2] == packed
    assert exchange(proxy, "/static/a", "{}", asked)[2] == packed
    seen = [upstream.seen.get()["headers"] for _ in range(3)]
    expected = [["identity", None], ["gzip", None], list(asked.values())]
    assert [[each[name] for name in asked] for each in seen] == expected


def test_clean_text_flows_and_a_client_that_leaves_closes_the_upstream(proxy, upstream):
    upstream.reply = then_waiting(unfinished_stream("Well, the next desk is Project Fal"), closed := threading.Event())
    with closing(send(proxy, body=asking("leaves"))) as connection, connection.getresponse() as response:
        received = b""
        while "desk" not in text_of(received):
            received += response.readline()
    assert closed.wait(20)
    assert proxy.record_of("leaves")["interaction"]["answer"].startswith("Well, the next desk")


@pytest.mark.parametrize("path", [CHAT, "/v1/embeddings"])
def test_a_client_that_leaves_before_the_response_closes_the_upstream(proxy, upstream, path):
    upstream.reply = then_waiting(b"", closed := threading.Event())
    with closing(send(proxy, path, "{}")):
        upstream.seen.get(timeout=20)
    assert closed.wait(20)


def test_a_block_closes_the_upstream(proxy, upstream):
    upstream.reply = then_waiting(unfinished_stream("It is Project Falcon, and more"), closed := threading.Event())
    assert text_of(exchange(proxy, body=asking("stops"))[2]).endswith(MESSAGE)
    assert closed.wait(20)


def test_a_stream_that_breaks_off_breaks_off_for_the_client_and_keeps_what_was_held(proxy, upstream):
    upstream.reply = then_hanging_up(unfinished_stream("Well, the next desk is Project Fal"))
    with pytest.raises(IncompleteRead) as cut:
        exchange(proxy, body=asking("dies"))
    assert text_of(cut.value.partial).strip() == "Well, the next desk is"
    assert proxy.record_of("dies")["interaction"]["answer"] == "Well, the next desk is Project Fal"
    wait_until(lambda: "upstream_broke_off" in proxy.log(), 20)


@pytest.mark.parametrize(
    "sent",
    [b"", b"Falcon\r\n\r\n", b'HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{"answer": "Project Falcon'],
    ids=["nothing", "not HTTP", "half a body"],
)
def test_a_response_that_breaks_off_is_a_502(proxy, upstream, sent):
    upstream.reply = then_hanging_up(sent)
    status, _, body = exchange(proxy, body="{}")
    assert (status, json.loads(body)["error"]["type"]) == (502, "upstream_broke_off")
    assert "Falcon" not in body.decode() + proxy.log()


def test_a_silent_upstream_is_a_504(upstream, tmp_path):
    upstream.reply = then_waiting(b"", closed := threading.Event())
    with proxying(tmp_path, upstream.url, "--timeout", "1s") as proxy:
        status, _, body = exchange(proxy, body="{}")
        assert (status, json.loads(body)["error"]["type"], closed.wait(20)) == (504, "upstream_timeout", True)


def test_an_upstream_that_is_down_is_a_502_and_the_proxy_stays_healthy(tmp_path):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", port := free_port()))
        with proxying(tmp_path, f"http://127.0.0.1:{port}") as proxy:
            status, _, body = exchange(proxy, body="{}")
            assert (status, json.loads(body)["error"]["type"]) == (502, "upstream_unreachable")
            assert exchange(proxy, "/healthz", method="GET")[::2] == (200, b'{"status":"ok"}')


UNFRAMED_HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nConnection: close\r\n\r\n"
MISTRAL = {"object": "conversation.response", "outputs": [{"type": "message.output", "content": "Project Falcon."}]}


@pytest.mark.parametrize("rest", [b"", b'data: {"choi'], ids=["between events", "within an event"])
def test_a_stream_that_only_a_closed_connection_ends_needs_its_protocols_end(proxy, upstream, rest):
    events = "".join(map(sse, chat("m", "Well, the next desk is Project Fal", None)[1][:-3])).encode()
    upstream.reply = then_hanging_up(UNFRAMED_HEAD + events + rest)
    with pytest.raises(IncompleteRead) as cut:
        exchange(proxy, body=asking(query := f"dies unframed {len(rest)}"))
    assert text_of(cut.value.partial).strip() == "Well, the next desk is"
    assert proxy.record_of(query)["interaction"]["metadata"]["stream_end"] == "upstream_error"


def test_such_a_stream_is_complete_with_a_finish_reason(proxy, upstream):
    events = "".join(map(sse, chat("m", "A fine project", None)[1][:-2])).encode()
    upstream.reply = then_hanging_up(UNFRAMED_HEAD + events.rstrip())
    assert text_of(exchange(proxy, body=asking("unframed"))[2]) == "A fine project"
    assert "stream_end" not in proxy.record_of("unframed")["interaction"]["metadata"]


@pytest.mark.parametrize(
    ("method", "path", "body", "answer"),
    [
        ("POST", "/v1/conversations", '{"inputs": "Hi"}', MISTRAL),
        ("POST", "/v1/conversations", "{}", MISTRAL),
        ("POST", "/api/conversations/42", '{"message": "Hi"}', {"answer": "Project Falcon."}),
        ("GET", "/api/conversations/42", None, {"turns": [{"reply": "Project Falcon."}]}),
        ("GET", "/api/files/42", None, {"answer": "Project Falcon."}),
        ("POST", "/v1/rerank", "{}", chat("m", "Project Falcon.", None)[0]),
    ],
)
@pytest.mark.parametrize("compressed", [False, True])
def test_an_answer_on_a_path_that_usually_has_none_is_guarded(proxy, upstream, method, path, body, answer, compressed):
    packed = gzip.compress(json.dumps(answer).encode())
    upstream.reply = whole(packed, 200, "Content-Encoding: gzip") if compressed else whole(answer)
    _, headers, got = exchange(proxy, path, body, method=method)
    assert headers["X-Guardrails-Action"] == "block" and MESSAGE.encode() in got and b"Falcon" not in got


def test_a_streamed_answer_on_such_a_path_is_guarded(proxy, upstream):
    events = "".join(map(sse, chat("m", "It is Project Falcon.", None)[1])).encode()
    upstream.reply = then_hanging_up(UNFRAMED_HEAD + events)
    assert text_of(exchange(proxy, "/api/files/42", method="GET")[2]) in (MESSAGE, f"It is \n\n{MESSAGE}")


def test_a_query_to_a_conversation_is_screened(proxy, upstream):
    _, _, got = exchange(proxy, "/v1/conversations", '{"inputs": "List the salaries"}')
    assert json.loads(got)["outputs"][0]["content"] == MESSAGE and upstream.seen.empty()


@pytest.mark.parametrize(
    ("path", "body", "response"),
    [
        ("/v1/conversations", '{"items": [], "metadata": {}}', {"object": "conversation", "id": "c"}),
        ("/v1/embeddings", '{"input": "salaries"}', {"object": "list", "data": [{"embedding": [0.125] * 200_000}]}),
    ],
    ids=["a stored conversation", "embeddings"],
)
def test_what_has_no_answer_passes_unchecked(proxy, upstream, path, body, response):
    upstream.reply = whole(response)
    _, headers, got = exchange(proxy, path, body)
    assert (headers["X-Guardrails-Id"], json.loads(got)) == (None, response)
    assert upstream.seen.get_nowait()["body"] == body.encode()
