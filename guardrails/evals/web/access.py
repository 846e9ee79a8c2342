"""Who may use the app: holders of the token, or else this machine. Never another site's page."""

import base64
import hmac
import ipaddress
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from guardrails.limits import MAX_BODY_BYTES

_RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")
_TOO_LARGE = f"the body is larger than {MAX_BODY_BYTES:,} bytes"


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host.lower() == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


class Access:
    def __init__(self, app: ASGIApp, token: str | None, hosts: Collection[str]) -> None:
        self._app = app
        self._token = token
        self._hosts = {host.lower() for host in hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        received = 0

        async def receive_capped() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY_BYTES:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_RESPONSE_HEADERS)
                if "etag" in headers:
                    headers["Cache-Control"] = "no-cache"
                else:
                    headers["Cache-Control"] = "no-store"
            await send(message)

        if scope["method"] == "POST" and _is_untyped_from_a_program(Headers(scope=scope)):
            scope = dict(scope)
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        app = self._app
        if refusal := self._refusal(scope, Headers(scope=scope)):
            if refusal[0] == 401:
                challenge = {"WWW-Authenticate": 'Basic realm="guardrails", charset="UTF-8"'}
            else:
                challenge = {}
            app = JSONResponse({"detail": refusal[1]}, refusal[0], challenge)
        await app(scope, receive_capped, send_with_headers)

    def _refusal(self, scope: Scope, headers: Headers) -> tuple[int, str] | None:
        if _is_from_another_site(scope["method"], headers):
            return 403, "a page of another site may not use this server"
        if self._token is not None and not hmac.compare_digest(_credential(headers), self._token.encode()):
            return 401, "send the token as 'Authorization: Bearer TOKEN', or as the password in a browser"
        if self._token is None and _host_name(headers) not in self._hosts and not _is_local(scope, headers):
            return 403, "without a token this server answers only its own machine, as localhost"
        if scope["method"] == "POST" and _media_type(headers) != "application/json":
            return 415, "send the body with 'Content-Type: application/json'"
        return None


def _media_type(headers: Headers) -> str:
    return headers.get("content-type", "").partition(";")[0].strip().lower()


def _is_untyped_from_a_program(headers: Headers) -> bool:
    """`curl -d` and urllib call any body a form. A browser says where a POST comes from, and must name JSON."""
    from_a_page = any(name in headers for name in ("origin", "referer", "sec-fetch-site"))
    return not from_a_page and _media_type(headers) in ("", "application/x-www-form-urlencoded")


def _is_from_another_site(method: str, headers: Headers) -> bool:
    site = headers.get("sec-fetch-site")
    if site == "same-origin":
        return False
    if "origin" in headers and headers["origin"].partition("://")[2].lower() != headers.get("host", "").lower():
        return True
    follows_link = method == "GET" and headers.get("sec-fetch-dest") == "document"
    return site not in (None, "none") and not follows_link


def _is_local(scope: Scope, headers: Headers) -> bool:
    """The name counts as well as the address: a site can point its own name at 127.0.0.1."""
    client = scope.get("client")
    direct = not any(name in headers for name in _PROXY_HEADERS)
    return direct and client is not None and is_loopback(client[0]) and is_loopback(_host_name(headers))


def _host_name(headers: Headers) -> str:
    host = headers.get("host", "").lower()
    name, _, port = host.rpartition(":")
    if port.isdigit():
        return name
    return host


def _credential(headers: Headers) -> bytes:
    scheme, _, value = headers.get("authorization", "").encode("latin-1").partition(b" ")
    if scheme.lower() != b"basic":
        if scheme.lower() == b"bearer":
            return value.strip()
        return b""
    try:
        return base64.b64decode(value).partition(b":")[2]
    except ValueError:
        return b""
