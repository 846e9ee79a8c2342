"""The one address that the proxy talks to, and how a client's paths map to it."""

import re

import httpx2

from guardrails.errors import GuardrailsError


class Upstream:
    def __init__(self, address: str) -> None:
        # No message repeats the address, which may hold a key.
        try:
            self.url = url = httpx2.URL(address.strip())
            named = url.scheme in ("http", "https") and re.fullmatch(rb"[\w.:-]+", url.raw_host)
            usable = named and (url.port is None or 0 < url.port < 2**16)
        except (httpx2.InvalidURL, UnicodeError):
            usable = False
        if not usable:
            raise GuardrailsError("--upstream must look like http://127.0.0.1:8000 or https://api.openai.com")
        if url.userinfo or url.query or url.fragment:
            raise GuardrailsError("--upstream may hold no password or query; clients send their own, and those pass")
        self._base = url.raw_path.rstrip(b"?/")

    def target(self, raw_path: bytes) -> bytes:
        """Where the upstream's path ends as the client's starts, as with /v1, that part stands once."""
        for start, byte in enumerate(self._base):
            if byte == ord("/") and (raw_path + b"/").startswith(self._base[start:] + b"/"):
                return self._base[:start] + raw_path
        return self._base + raw_path

    def through_proxy(self, location: bytes, asked: bytes) -> bytes | None:
        """A redirect's address as a path on the proxy. None if it leads where the proxy does not."""
        try:
            url = self.url.copy_with(raw_path=asked).join(location.decode("latin-1"))
        except (httpx2.InvalidURL, ValueError):
            return None
        if (url.scheme, url.host, url.port) != (self.url.scheme, self.url.host, self.url.port):
            return None
        path = url.raw_path.partition(b"?")[0]
        # To a client, two slashes start a host's name.
        if self.target(path) == path and not path.startswith(b"//"):
            return url.raw_path
        return None
