"""The headers that the middleware reads and changes."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from urllib.parse import quote

from guardrails.model import Verdict
from guardrails.protocols.compression import ENCODINGS

Headers = list[tuple[bytes, bytes]]

# These describe the bytes that the app sent.
_OF_THE_BODY = frozenset(
    {b"content-length", b"content-encoding", b"transfer-encoding", b"content-range", b"accept-ranges", b"etag"}
    | {b"last-modified", b"content-md5", b"digest", b"content-digest", b"repr-digest"}
)
_MAX_ID_CHARS = 200


def by_name(headers: Iterable[tuple[bytes, bytes]]) -> dict[bytes, bytes]:
    return {name.lower(): value for name, value in headers}


def for_new_body(headers: Headers, length: int | None, media_type: str | None) -> Headers:
    kept = [header for header in headers if header[0].lower() not in _OF_THE_BODY]
    if media_type:
        kept = [header for header in kept if header[0].lower() != b"content-type"]
        kept.append((b"content-type", media_type.encode()))
    if length is None:
        return kept
    return [*kept, (b"content-length", b"%d" % length)]


def with_verdict(headers: Headers, interaction_id: str, verdict: Verdict | None) -> Headers:
    """A stream's headers leave before its verdict is known, so they have only the id."""
    marked = [header for header in headers if not header[0].lower().startswith(b"x-guardrails-")]
    if verdict and verdict.id:  # an app may give its own, and that is any text
        interaction_id = verdict.id
    marked.append((b"x-guardrails-id", _as_header_value(interaction_id[:_MAX_ID_CHARS])))
    if verdict:
        marked.append((b"x-guardrails-action", verdict.action.encode()))
        if verdict.shadow:
            marked.append((b"x-guardrails-shadow", b"true"))
    return marked


def _as_header_value(text: str) -> bytes:
    if text.isascii() and text.isalnum():  # as our own ids are
        return text.encode()
    return quote(text, safe=":/@", errors="replace").encode()


def asking_for_readable(headers: Headers, asked: Mapping[bytes, bytes]) -> Headers:
    """The request's headers, asking for the whole body in an encoding that can be read."""
    if b"range" in asked:
        headers = [header for header in headers if header[0].lower() != b"range"]
    accepted = asked.get(b"accept-encoding")
    if not accepted or (value := _readable_encodings(accepted)) == accepted:
        return headers
    return [*(header for header in headers if header[0].lower() != b"accept-encoding"), (b"accept-encoding", value)]


@lru_cache(maxsize=64)
def _readable_encodings(accepted: bytes) -> bytes:
    offers = accepted.decode("latin-1").split(",")
    readable = [offer for offer in offers if offer.partition(";")[0].strip().lower() in ENCODINGS]
    return ",".join(readable).strip().encode("latin-1") or b"identity"


def encoded(headers: Mapping[str, str]) -> Headers:
    return [(name.encode(), value.encode()) for name, value in headers.items()]
