"""An ASGI app that relays each request to the upstream, and its response back as it arrives."""

from collections.abc import AsyncIterator, Iterable

import anyio
import httpx2
from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope, Send

from guardrails.online.client import MAY_BE_CUT, CutShort
from guardrails.online.headers import Headers
from guardrails.online.proxy.upstream import Upstream
from guardrails.telemetry.logs import logger

_CONNECT_SECONDS = 10
# A stream holds its connection to the end, so a cap would queue clients. Idle ones go before uvicorn's 5 s closes them.
_POOL = httpx2.Limits(max_connections=None, max_keepalive_connections=100, keepalive_expiry=4)
_HOP_BY_HOP = frozenset(
    {b"connection", b"keep-alive", b"te", b"trailer", b"transfer-encoding", b"upgrade"}
    | {b"proxy-authenticate", b"proxy-authorization", b"proxy-connection"}
)


class UpstreamFailure(Exception):
    """The message is for clients and logs. The library's own may quote headers or text, so it is left out."""

    def __init__(self, error: httpx2.TransportError | CutShort) -> None:
        self.cause = type(error).__name__
        if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout):
            self.status, self.kind = 502, "upstream_unreachable"
            super().__init__(f"The proxy cannot connect to its upstream: {str(error) or 'timed out'}")
        elif isinstance(error, httpx2.TimeoutException):
            self.status, self.kind = 504, "upstream_timeout"
            super().__init__("The upstream was silent for longer than the proxy's timeout.")
        else:
            self.status, self.kind = 502, "upstream_broke_off"
            super().__init__("The upstream's response broke off.")


class Forwarder:
    def __init__(self, upstream: Upstream, timeout: float) -> None:
        self._upstream = upstream
        self._timeouts = httpx2.Timeout(timeout, connect=min(timeout, _CONNECT_SECONDS)).as_dict()
        # A bare transport, unlike a client, follows no redirect, keeps no cookie, and reads no proxy setting or .netrc.
        self._transport = httpx2.AsyncHTTPTransport(limits=_POOL)

    async def aclose(self) -> None:
        await self._transport.aclose()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Raises UpstreamFailure, and whatever `send` raises. If the client leaves, it just returns."""
        uploaded = anyio.Event()

        async def upload() -> AsyncIterator[bytes]:
            async for chunk in Request(scope, receive).stream():
                yield chunk
            uploaded.set()

        async def stop_when_client_leaves() -> None:
            if has_body:
                await uploaded.wait()
            while (await receive())["type"] != "http.disconnect":
                pass
            if not delivered:
                tasks.cancel_scope.cancel()

        has_body = any(name in (b"content-length", b"transfer-encoding") for name, _ in scope["headers"])
        request = self._request(scope, upload() if has_body else None)
        delivered = False
        failure: Exception | None = None
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(stop_when_client_leaves)
            try:
                framed = await self._relay(request, send)
                # A server reports a finished response as a disconnect, which must not cancel the work after it.
                delivered = True
                await send({"type": "http.response.body", "body": b"", MAY_BE_CUT: not framed})
            except ClientDisconnect:
                pass
            except (httpx2.TransportError, CutShort) as error:
                failure = UpstreamFailure(error)
            except Exception as error:  # raised below, since the task group would wrap it
                failure = error
            tasks.cancel_scope.cancel()
        if failure:
            raise failure

    def _request(self, scope: Scope, body: AsyncIterator[bytes] | None) -> httpx2.Request:
        target = self._upstream.target(scope["raw_path"])
        if scope["query_string"]:
            target += b"?" + scope["query_string"]
        headers = [(name, value) for name, value in _end_to_end(scope["headers"]) if name not in (b"host", b"expect")]
        # `target` goes out byte for byte, and takes no part in choosing the host.
        extensions = {"target": target, "timeout": self._timeouts}
        return httpx2.Request(scope["method"], self._upstream.url, headers=headers, content=body, extensions=extensions)

    async def _relay(self, request: httpx2.Request, send: Send) -> bool:
        """Returns whether the response marked its own end, and did not just close the connection."""
        response = await self._transport.handle_async_request(request)
        try:
            headers = _end_to_end(response.headers.raw)
            for place, (name, value) in enumerate(headers):
                if name == b"location":
                    headers[place] = name, self._location(value, request, response)
            await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
            async for chunk in response.aiter_raw():
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
            return "content-length" in response.headers or "transfer-encoding" in response.headers
        finally:
            with anyio.CancelScope(shield=True):
                await response.aclose()

    def _location(self, location: bytes, request: httpx2.Request, response: httpx2.Response) -> bytes:
        """SDKs follow redirects, and one that named the upstream would lead them around the guard."""
        through_proxy = self._upstream.through_proxy(location, request.extensions["target"])
        if through_proxy is None and response.has_redirect_location:
            advice = "A client that follows this redirect is not guarded; check --upstream."
            logger().warning("guardrails.redirected_away", status=response.status_code, advice=advice)
        return through_proxy or location


def _end_to_end(raw: Iterable[tuple[bytes, bytes]]) -> Headers:
    headers = [(name.lower(), value) for name, value in raw]
    named = {token.strip().lower() for name, value in headers if name == b"connection" for token in value.split(b",")}
    if any(name == b"transfer-encoding" for name, _ in headers):
        named.add(b"content-length")  # the two must never go on together (RFC 9112, 6.3)
    return [(name, value) for name, value in headers if name not in _HOP_BY_HOP and name not in named]
