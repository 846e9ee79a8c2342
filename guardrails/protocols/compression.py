"""Undoing a Content-Encoding."""

import zlib
from typing import Any

from guardrails.protocols.events import Unreadable

ENCODINGS = ("gzip", "x-gzip", "deflate", "identity")


class Inflater:
    """Undoes a Content-Encoding. One piece never grows past the limit."""

    def __init__(self, encoding: str, limit: int) -> None:
        self._encoding = encoding.strip().lower()
        self._limit = limit
        self._zlib: Any = None

    def feed(self, data: bytes, *, last: bool) -> bytes:
        if self._encoding in ("", "identity"):
            return data
        if self._encoding not in ENCODINGS:
            raise Unreadable("The body is compressed in another way than gzip or deflate.")
        plain = bytearray()
        while data:
            if self._zlib is None or self._zlib.eof:  # gzip may have several members
                self._zlib = zlib.decompressobj(zlib.MAX_WBITS | 32)
            try:
                plain += self._zlib.decompress(data, self._limit + 1 - len(plain))
            except zlib.error:
                raise Unreadable("The compressed body is damaged.") from None
            if len(plain) > self._limit:
                raise Unreadable(f"The body is larger than the limit of {self._limit:,} bytes.")
            data = self._zlib.unused_data
        if last and self._zlib is not None and not self._zlib.eof:
            raise Unreadable("The compressed body is cut short.")
        return bytes(plain)
