"""An HTTP request's body as JSON."""

from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from guardrails.protocols.events import Unreadable, load_json


def decode_request(body: bytes, content_type: str, query_string: bytes) -> Any:
    """A request as JSON would give it: its document, its form or its URL's parameters. Plain text is a string."""
    parameters = dict(parse_qsl(query_string.decode(errors="replace"))) if query_string else {}
    with suppress(Unreadable):
        if isinstance(document := load_json(body) if body else {}, dict):
            return document if "question" in document or "messages" in document else parameters | document
        if not content_type.startswith("text/"):
            return document
    if content_type.startswith("application/x-www-form-urlencoded"):
        return parameters | dict(parse_qsl(body.decode(errors="replace")))
    return body.decode(errors="replace") if content_type.startswith("text/") else parameters
