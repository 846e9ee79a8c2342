"""The ASGI middleware. It moves messages, and knows no protocol and no check."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Literal

import anyio
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from guardrails.errors import GuardrailsError
from guardrails.limits import MAX_BODY_BYTES
from guardrails.online import headers
from guardrails.online.client import ClientEnd, Closed
from guardrails.online.guard import Guard
from guardrails.online.paths import Paths
from guardrails.online.responder import INLINE_DOCUMENT_BYTES, Responder, off_loop_if
from guardrails.online.turn import Turn
from guardrails.protocols.bodies import changes_nothing
from guardrails.protocols.codec import Setting
from guardrails.protocols.compression import Inflater
from guardrails.protocols.events import Unreadable
from guardrails.protocols.formats import check_format
from guardrails.protocols.mapping import FieldMap
from guardrails.protocols.request import Request
from guardrails.telemetry.logs import logger
from guardrails.telemetry.metrics import exposition

_NO_WEBSOCKETS = "This path is guarded, and WebSocket messages cannot be checked. Use HTTP."
_POLICY_VIOLATION = 1008
_WITHHELD_EXTENSIONS = ("http.response.zerocopysend", "http.response.trailers")


class GuardrailsMiddleware:
    """Checks the 2xx responses on `paths`, whole or streamed, before the client gets them."""

    def __init__(
        self,
        app: ASGIApp,
        guard: Guard,
        paths: Iterable[str] = ("/*",),
        *,
        format: str = "auto",
        mapping: Mapping[str, str] | None = None,
        block_status: int = 200,
        block_reason: Literal["content_filter", "stop"] = "content_filter",
        max_body: int = MAX_BODY_BYTES,
        metrics_path: str | None = None,
    ) -> None:
        if not isinstance(guard, Guard):
            raise TypeError(f'guard: expected a Guard, such as Guard("policy.yaml"), not {type(guard).__name__}')
        if not 200 <= block_status < 600 or block_status in (204, 205, 304):
            raise GuardrailsError(f"block_status: {block_status} is not the status of a response with a body")
        if block_reason not in ("content_filter", "stop"):
            raise GuardrailsError(f"block_reason: use content_filter or stop, not {block_reason!r}")
        if max_body < 1:
            raise GuardrailsError("max_body: give a number of bytes above 0")
        self.app = app
        self._guard = guard
        self._paths = Paths(paths)
        self._block_status = block_status
        self._max_body = max_body
        self._metrics_path = metrics_path
        self._routes_checked = False
        self._mapping = FieldMap(mapping)
        self._new_setting = partial(Setting, self._mapping, check_format(format), block_reason, max_body)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        kind = scope["type"]
        if not self._routes_checked and kind != "lifespan":  # a mounted app, or a server without lifespan events
            self._warn_of_unmatched_paths(scope)
        if kind == "http" and self._metrics_path and self._asks_for_metrics(scope):
            await self._serve_metrics(send)
        elif kind == "http" and scope["method"] not in ("HEAD", "OPTIONS") and (path := self._paths.entry_for(scope)):
            try:
                await self._guard_request(scope, ClientEnd(receive, send), path_is_named=not path.endswith("*"))
            except Exception as error:
                if not Closed.caused(error):
                    raise
        elif kind == "websocket" and self._paths.entry_for(scope):
            await self._refuse_websocket(scope, receive, send)
        elif kind == "lifespan":
            await self.app(scope, receive, partial(self._follow_lifespan, scope, send))
        else:
            await self.app(scope, receive, send)

    async def _guard_request(self, scope: Scope, client: ClientEnd, path_is_named: bool) -> None:
        asked = headers.by_name(scope["headers"])
        setting = self._new_setting(path=scope["path"], headers=asked, path_is_named=path_is_named)
        body = await client.read_body(self._max_body)
        large = b"content-encoding" in asked or len(body or b"") > INLINE_DOCUMENT_BYTES
        turn, request, fault = await off_loop_if(large, partial(self._begin, scope, asked, body, setting))
        setting.new_gate = turn.gate
        responder = Responder(client, turn, setting, self._block_status)
        verdict = await turn.screen_query(fault)
        if verdict is None and request is not None and not changes_nothing(turn.policy):
            try:
                verdict = await turn.screen_sources(request.redact_sources)
                if verdict is None:
                    await _rewrite(request, turn, scope, client)
            except (Unreadable, GuardrailsError) as error:
                verdict = await turn.screen_query(str(error))
        if verdict:
            await responder.refuse(verdict, asked.get(b"accept", b"").decode("latin-1"))
            return
        _prepare(scope, asked)
        try:
            with turn.in_progress():
                await self.app(scope, client.receive, responder.send)
        except anyio.get_cancelled_exc_class():
            client.left = True
            raise
        finally:
            turn.close()
            await responder.close()
            turn.inputs.forget()

    def _begin(
        self, scope: Scope, asked: Mapping[bytes, bytes], body: bytes | None, setting: Setting
    ) -> tuple[Turn, Request | None, str | None]:
        """The turn, and the request or the reason why it cannot be read."""
        if body is None:
            fault = f"The request is larger than the limit of {self._max_body:,} bytes."
            return Turn(self._guard._runtime), None, fault
        try:
            body = Inflater(asked.get(b"content-encoding", b"").decode("latin-1"), self._max_body).feed(body, last=True)
            content_type = asked.get(b"content-type", b"").decode("latin-1")
            request = Request(body, content_type, scope.get("query_string", b""), self._mapping)
            setting.request = request.document
            checks_query = any(check.applies_to == "query" for check in self._guard._runtime.policy().checks)
            return Turn(self._guard._runtime, **request.fields(needs_query=checks_query)), request, None
        except Unreadable as error:
            return Turn(self._guard._runtime), None, f"The request cannot be read. {error}"
        except (ValueError, RecursionError):  # its message may quote the request
            return Turn(self._guard._runtime), None, "The request cannot be read."

    def _new_responder(self, scope: Scope, client: ClientEnd) -> Responder:
        """For a response whose request went by unread."""
        turn = Turn(self._guard._runtime)
        return Responder(client, turn, self._new_setting(path=scope["path"], new_gate=turn.gate), self._block_status)

    def _asks_for_metrics(self, scope: Scope) -> bool:
        path = scope["path"]
        spellings = (path, path.removeprefix(scope.get("root_path", "")))
        return self._metrics_path in spellings and scope["method"] in ("GET", "HEAD")

    async def _serve_metrics(self, send: Send) -> None:
        body, media_type = await anyio.to_thread.run_sync(exposition, self._guard._registry)
        head = headers.for_new_body([], len(body), media_type)
        await send({"type": "http.response.start", "status": 200, "headers": head})
        await send({"type": "http.response.body", "body": body})

    async def _refuse_websocket(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._guard._runtime.policy().shadow:
            logger().warning("guardrails.websocket_unchecked", cause="a shadow policy changes nothing")
            await self.app(scope, receive, send)
        elif (await receive())["type"] == "websocket.connect":
            logger().warning("guardrails.websocket_refused", cause=_NO_WEBSOCKETS)
            # A refused handshake shows a browser no reason; a close frame does.
            await send({"type": "websocket.accept", "subprotocol": next(iter(scope.get("subprotocols", ())), None)})
            await send({"type": "websocket.close", "code": _POLICY_VIOLATION, "reason": _NO_WEBSOCKETS})

    def _warn_of_unmatched_paths(self, scope: Scope) -> None:
        self._routes_checked = True
        for path, nearest in self._paths.unmatched(self.app, scope.get("root_path", "")):
            cause = f"{path} matches none of the app's routes, so it guards nothing."
            if nearest:
                cause += f" Did you mean {nearest}?"
            logger().warning("guardrails.path_unmatched", path=path, nearest=nearest, cause=cause)

    async def _follow_lifespan(self, scope: Scope, send: Send, message: Message) -> None:
        if message["type"] == "lifespan.startup.complete":  # an app may add routes as it starts
            self._warn_of_unmatched_paths(scope)
        elif message["type"].startswith("lifespan.shutdown."):
            await anyio.to_thread.run_sync(self._guard.close)
        await send(message)


async def _rewrite(request: Request, turn: Turn, scope: Scope, client: ClientEnd) -> None:
    """Raises Unreadable or GuardrailsError where text that must be redacted cannot be."""
    redacted = turn.redacts_query and await request.redact(turn.query_edits)
    request.mend()
    if (body := request.new_body()) is not None:
        client.replace_body(body)
        scope["headers"] = headers.for_new_body(list(scope["headers"]), len(body), None)
    if (query_string := request.new_query_string()) is not None:
        scope["query_string"] = query_string
    if redacted:
        turn.inputs.note_query_redacted()


def _prepare(scope: Scope, asked: Mapping[bytes, bytes]) -> None:
    """Offer the app only ways of answering that can be read and stopped. In place: outer layers read what it adds."""
    scope["headers"] = headers.asking_for_readable(scope["headers"], asked)
    if extensions := scope.get("extensions"):
        scope["extensions"] = {name: value for name, value in extensions.items() if name not in _WITHHELD_EXTENSIONS}
    # From 2.4 on Starlette does not listen for a disconnect, and skips its background tasks when a send fails.
    if scope.get("asgi", {}).get("spec_version", "2.0") not in ("2.0", "2.1", "2.2", "2.3"):
        scope["asgi"] = {**scope["asgi"], "spec_version": "2.3"}
