"""The proxy as an ASGI app: its own two routes, and the guard in front of the forwarder."""

from collections.abc import Mapping, Sequence
from typing import Any

import anyio.to_thread
from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from guardrails.limits import MAX_BODY_BYTES
from guardrails.online import headers
from guardrails.online.client import ClientEnd, Closed
from guardrails.online.guard import Guard
from guardrails.online.middleware import GuardrailsMiddleware
from guardrails.online.proxy.forward import Forwarder, UpstreamFailure
from guardrails.online.proxy.routes import is_direct, is_guarded, is_named
from guardrails.online.proxy.second_look import SecondLook
from guardrails.online.proxy.upstream import Upstream
from guardrails.protocols.mapping import FieldMap
from guardrails.protocols.request import Request
from guardrails.telemetry.logs import logger
from guardrails.telemetry.metrics import exposition

# With these an upstream could send an answer in an encoding that we cannot read, or a few letters at a time.
_HINDRANCES = (b"accept-encoding", b"range", b"if-range")
_KEYS_OF_A_STORED_CONVERSATION = {"items", "metadata"}


class Proxy:
    def __init__(
        self, guard: Guard, upstream: Upstream, timeout: float, unguarded: Sequence[str], middleware: Mapping[str, Any]
    ) -> None:
        self._guard = guard
        self._unguarded = unguarded
        self._mapping = FieldMap(middleware.get("mapping"))
        self._forward = Forwarder(upstream, timeout)
        self._guarded = GuardrailsMiddleware(self._forward, guard=guard, **middleware)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif response := await self._own_response(scope):
            await response(scope, receive, send)
        elif is_guarded(scope["method"], scope["path"], self._unguarded):
            await _reporting_failure(self._guard_request, scope, receive, send)
        elif is_named(scope["path"], self._unguarded):
            await _reporting_failure(self._forward, scope, receive, send)
        else:
            await _reporting_failure(self._guard_if_it_answers, scope, receive, send)

    async def _guard_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        kept = [(name, value) for name, value in scope["headers"] if name not in _HINDRANCES]
        await self._guarded({**scope, "headers": [*kept, (b"accept-encoding", b"identity")]}, receive, send)

    async def _guard_if_it_answers(self, scope: Scope, receive: Receive, send: Send) -> None:
        client, asked = ClientEnd(receive, send), headers.by_name(scope["headers"])
        if scope["method"] == "POST" and "/conversations" in scope["path"] and await self._has_query(client, asked):
            await self._guard_request(scope, client.receive, send)
            return
        scope = {**scope, "headers": headers.asking_for_readable(scope["headers"], asked)}
        look = SecondLook(client, scope["path"], self._mapping, lambda: self._guarded._new_responder(scope, client))
        try:
            await self._forward(scope, client.receive, look.send)
        except Closed:
            pass
        finally:
            await look.close()

    async def _has_query(self, client: ClientEnd, asked: Mapping[bytes, bytes]) -> bool:
        """OpenAI only stores a conversation. Mistral, and many an app, answer what is posted to one."""
        body = await client.read_body(MAX_BODY_BYTES)
        if body is None or b"content-encoding" in asked:
            return True
        request = Request(body, asked.get(b"content-type", b"").decode("latin-1"), b"", self._mapping)
        return not request.document.keys() <= _KEYS_OF_A_STORED_CONVERSATION

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self._forward.aclose()
        await anyio.to_thread.run_sync(self._guard.close)
        await send({"type": "lifespan.shutdown.complete"})

    async def _own_response(self, scope: Scope) -> Response | None:
        if scope["path"] == "/healthz":
            return JSONResponse({"status": "ok"})
        if scope["path"] == "/metrics":
            body, content_type = await anyio.to_thread.run_sync(exposition, self._guard._registry)
            return Response(body, media_type=content_type)
        if not is_direct(scope["path"]) or scope["method"] == "CONNECT":
            return _error(400, "invalid_path", "The proxy takes a plain path: no host, and no . or .. segment.")
        if Headers(scope=scope).get("upgrade", "").lower() == "websocket":
            return _error(403, "websocket_refused", "The proxy does not check WebSockets, so it relays none. Use HTTP.")
        return None


async def _reporting_failure(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    started = False

    async def noting_start(message: Message) -> None:
        nonlocal started
        started = True
        await send(message)

    try:
        await app(scope, receive, noting_start)
    except UpstreamFailure as failure:
        logger().error("guardrails.upstream_failed", kind=failure.kind, cause=failure.cause, message=str(failure))
        # After the start, an unfinished response makes the server cut the connection, which a client sees as an error.
        if not started:
            await _error(failure.status, failure.kind, str(failure))(scope, receive, send)


def _error(status: int, kind: str, message: str) -> Response:
    """In a shape that both OpenAI's and Anthropic's SDKs read."""
    return JSONResponse({"type": "error", "error": {"type": kind, "message": message}}, status)
