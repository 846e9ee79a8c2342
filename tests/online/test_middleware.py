"""The middleware among the other parts of a Starlette app."""

import contextvars
import gzip
import zlib

import anyio
import pytest
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import FileResponse, JSONResponse, StreamingResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from guardrails import GuardrailsMiddleware, attach
from tests.protocols.harness import MESSAGE, TEXT, Reply, ban, call, sending
from tests.support import read_records

pytestmark = pytest.mark.anyio

BAD = {"answer": "A kumquat."}


def app_of(endpoint, **options):
    return Starlette(routes=[Route("/chat", endpoint, methods=["GET", "POST"])], **options)


@pytest.mark.parametrize(
    ("route", "path", "guarded"),
    [
        ("/chat", "/chat/", True),
        ("/chat/", "/chat", True),
        ("/chat", "/chatter", False),
        ("/chat", "/chat/1", False),
        ("/v1/chat", "//v1/./x/..//chat", True),
        ("/t/{thread}/chat", "/t/7/chat", True),
        ("/t/{thread:int}", "/t/x", False),
        ("/v1/*", "/v1/a\nb/c", True),
        ("/v1/*", "/v2/a", False),
        ("/a.b", "/axb", False),
    ],
)
async def test_paths(blocking, route, path, guarded):
    reply = await call(blocking(sending(BAD), paths=[route]), path=path)
    assert reply.action == ("block" if guarded else None)


@pytest.mark.parametrize("route", ["/chat", "/api/chat"])
async def test_a_mounted_app(blocking, route):
    inner = app_of(lambda request: JSONResponse(BAD))
    inner.add_middleware(GuardrailsMiddleware, guard=blocking.guard, paths=[route])
    assert (await call(Starlette(routes=[Mount("/api", inner)]), path="/api/chat")).action == "block"


@pytest.mark.parametrize(
    ("status", "method"), [(404, "POST"), (500, "POST"), (307, "GET"), (204, "POST"), (200, "HEAD"), (200, "OPTIONS")]
)
async def test_what_is_no_answer_passes_untouched(blocking, status, method):
    app = sending([b"kum", b"quat"], status=status)
    assert await call(blocking(app), method=method) == await call(app, method=method)
    assert blocking.records() == []


async def test_context_variables_go_both_ways_and_outer_layers_see_the_route(blocking):
    variable, seen = contextvars.ContextVar("variable"), []

    async def endpoint(request):
        variable.set(f"{variable.get()} and back")
        return JSONResponse(BAD)

    async def outer(scope, receive, send):
        variable.set("there")
        await blocking(app_of(endpoint))(scope, receive, send)
        seen.extend([variable.get(), scope["endpoint"]])

    await call(outer, headers={"accept-encoding": "br"})
    assert seen == ["there and back", endpoint]


async def test_evidence_is_attached_from_a_thread_behind_another_middleware(blocking):
    def endpoint(request):
        attach(sources=["A document."], route="rag")
        return JSONResponse({"answer": "A pear."})

    passing = Middleware(BaseHTTPMiddleware, dispatch=lambda request, call_next: call_next(request))
    assert (await call(blocking(app_of(endpoint, middleware=[passing])))).action == "allow"
    seen = blocking.record()["interaction"]
    assert (seen["route"], seen["sources"][0]["text"]) == ("rag", "A document.")


@pytest.mark.parametrize("word", ["pear", "kumquat"])
@pytest.mark.parametrize("streamed", [False, True])
async def test_a_background_task_runs_after_the_client_has_its_answer(blocking, word, streamed):
    reply, done = Reply(), []

    async def later():
        await anyio.sleep(0.001)
        done.append(reply.complete)

    async def words():
        for piece in (word, " and", " more"):
            yield piece

    async def endpoint(request):
        if streamed:
            return StreamingResponse(words(), media_type=TEXT, background=BackgroundTask(later))
        return JSONResponse({"answer": word}, background=BackgroundTask(later))

    await call(blocking(app_of(endpoint)), reply=reply)
    assert done == [True]


@pytest.mark.parametrize("wrapped", [False, True])
async def test_a_block_stops_the_apps_generator(blocking, wrapped):
    made = []

    async def endless():
        while True:
            made.append(None)
            yield "kumquat "
            await anyio.sleep(0.001)

    passing = [Middleware(BaseHTTPMiddleware, dispatch=lambda request, call_next: call_next(request))] * wrapped
    app = app_of(lambda request: StreamingResponse(endless(), media_type=TEXT), middleware=passing)
    assert (await call(blocking(app))).text == MESSAGE
    assert len(made) <= 3
    assert blocking.record()["interaction"]["metadata"]["stream_end"] == "blocked"


async def test_the_app_sees_a_client_leave(blocking):
    leave = anyio.Event()

    async def words():
        yield "A kum"
        leave.set()
        await anyio.sleep_forever()

    reply = await call(blocking(app_of(lambda request: StreamingResponse(words(), media_type=TEXT))), leave=leave)
    seen = blocking.record()["interaction"]
    assert (reply.text, seen["answer"], seen["metadata"]["stream_end"]) == ("A ", "A kum", "client_left")


async def test_a_handler_can_ask_whether_the_client_has_left(blocking):
    leave, seen = anyio.Event(), []

    async def endpoint(request):
        await request.body()
        seen.append(await request.is_disconnected())
        leave.set()
        seen.append((await request.receive())["type"])
        return JSONResponse(BAD)

    await call(blocking(app_of(endpoint)), leave=leave)
    assert seen == [False, "http.disconnect"]


async def test_a_send_that_fails_stops_the_app_and_is_recorded(blocking):
    async def fail(message):
        raise ConnectionResetError

    await call(blocking(sending(iter(lambda: "pear ", None), TEXT)), on_message=fail)
    assert blocking.record()["interaction"]["metadata"]["stream_end"] == "client_left"


async def test_a_cancelled_request_is_recorded(blocking):
    async def cancel(message):
        scope.cancel()
        await anyio.sleep_forever()

    with anyio.CancelScope() as scope:
        await call(blocking(sending(["A pear ", "and"], TEXT)), on_message=cancel)
    assert blocking.record()["interaction"]["answer"] == "A pear "


@pytest.mark.parametrize(("word", "expected"), [("pear", "A pear."), ("kumquat", MESSAGE)])
async def test_a_file_that_the_server_would_send_itself_is_checked(blocking, tmp_path, word, expected):
    (file := tmp_path / "answer.txt").write_text(f"A {word}.")
    app = blocking(app_of(lambda request: FileResponse(file)))
    assert (await call(app, extensions={"http.response.pathsend": {}})).text == expected


async def test_a_file_cannot_be_fetched_in_slices(blocking, tmp_path):
    (file := tmp_path / "answer.txt").write_text("A kumquat.")
    reply = await call(blocking(app_of(lambda request: FileResponse(file))), headers={"range": "bytes=0-4"})
    assert (reply.status, reply.text) == (200, MESSAGE)


@pytest.mark.parametrize("place", ["inside", "outside"])
async def test_gzip_does_not_stall_a_stream(blocking, place):
    reply = Reply()

    def text():
        packed = reply.headers.get("content-encoding") == "gzip"
        return zlib.decompressobj(31).decompress(reply.body).decode() if packed else reply.text

    async def words():
        yield "A pear, "
        assert text() == "A pear, "
        yield "a kum"
        yield "quat."

    app = app_of(lambda request: StreamingResponse(words(), media_type=TEXT))
    app = blocking(GZipMiddleware(app, 1)) if place == "inside" else GZipMiddleware(blocking(app), 1)
    await call(app, reply=reply, headers={"accept-encoding": "gzip"})
    assert text() == f"A pear, a \n\n{MESSAGE}"


async def test_gzip_outside_packs_the_changed_answer(guarding):
    app = GZipMiddleware(guarding(ban(action="redact"))(sending(BAD)), 1)
    assert b"A [redacted]." in gzip.decompress((await call(app, headers={"accept-encoding": "gzip"})).body)


@pytest.mark.parametrize(("offered", "left"), [("br, gzip;q=0.5, zstd", b"gzip;q=0.5"), ("*", b"identity")])
async def test_the_app_is_offered_only_encodings_that_can_be_read(blocking, offered, left):
    seen = {}

    async def app(scope, receive, send):
        seen.update(scope["headers"])

    await call(blocking(app), headers={"accept-encoding": offered})
    assert seen[b"accept-encoding"] == left


async def test_an_apps_error_comes_out_as_it_is(blocking):
    async def app(scope, receive, send):
        raise KeyError("lost")

    with pytest.raises(KeyError):
        await call(blocking(app))
    assert blocking.records() == []


def test_shutdown_writes_the_records_and_metrics_are_served(blocking):
    with TestClient(blocking(app_of(lambda request: JSONResponse(BAD)), metrics_path="/metrics")) as client:
        client.post("/chat")
        assert 'guardrails_verdicts_total{action="block",policy="test"} 1.0' in client.get("/metrics").text
    assert len(read_records(blocking.folder / "records")) == 1


def test_a_websocket_on_a_guarded_path_is_refused_with_a_reason(guarding):
    async def endpoint(socket):
        await socket.accept()
        await socket.send_text("kumquat")

    def first_message(guarded, path):
        app = Starlette(routes=[WebSocketRoute("/{name}", endpoint)])
        with TestClient(guarded(app)).websocket_connect(path) as socket:
            return socket.receive_text()

    with pytest.raises(WebSocketDisconnect) as refusal:
        first_message(guarding(), "/chat")
    assert refusal.value.code == 1008 and "cannot be checked" in refusal.value.reason
    assert first_message(guarding(), "/other") == first_message(guarding(mode="shadow"), "/chat") == "kumquat"
