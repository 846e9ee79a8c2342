"""Which strings of a JSON document a person might read: all of them, except labels, ciphertext and encoded files."""

import re
from collections.abc import Container
from functools import lru_cache
from typing import Any, NamedTuple

from guardrails.conversion import entries
from guardrails.limits import MAX_NESTING
from guardrails.protocols.events import KeyHolder, Unreadable

# Keys whose value names a thing or a state. A value with a space or an @ is read all the same: it is no mere label.
LABELS = frozenset(
    {"id", "type", "object", "role", "status", "kind", "model", "format", "phase", "obfuscation", "op", "service_tier"}
    | {"finish_reason", "stop_reason", "finishReason", "created_at", "captured_at", "media_type", "mediaType"}
)
_LABEL_ENDINGS = ("_id", "Id", "_b64", "b64_json", "signature", "Signature")
_CIPHERTEXT_WORDS = ("encrypted", "redacteddata")
_DATA_URL_HEAD_CHARS = 200
_ENCODED_FILE = re.compile(r"[A-Za-z0-9+/]{1024,}+={0,2}")  # longer than any key that a detector knows

# The identity of a list or an object, and a key in it.
Address = tuple[int, str | int]


class FoundText(NamedTuple):
    """`holder[key]` is a text. Its `path` is None in a list of several things, whose items have no lasting place."""

    holder: Any
    key: str | int
    path: tuple[object, ...] | None


def visible_texts(value: Any, labels: frozenset[str] = LABELS, skipped: Container[Address] = ()) -> list[FoundText]:
    """Each text in a list or an object, apart from what stands at or below a `skipped` address."""
    found: list[FoundText] = []
    if isinstance(value, dict | list):
        _collect(value, labels, skipped, found, (), 0)
    return found


def _collect(
    holder: Any,
    labels: frozenset[str],
    skipped: Container[Address],
    found: list[FoundText],
    path: tuple[object, ...] | None,
    depth: int,
) -> None:
    if depth > MAX_NESTING:
        raise Unreadable(f"The JSON is nested more than {MAX_NESTING} levels deep.")
    for key, item in entries(holder):
        if isinstance(key, str) and (" " in key or "@" in key) and (id(holder), key) not in skipped:
            found.append(FoundText(KeyHolder(holder, key), 0, None))  # it is data, and no field's name
        if not item:
            continue
        if isinstance(item, str):
            if key in labels and " " not in item and "@" not in item:
                continue
            if (id(holder), key) not in skipped and not _is_opaque(holder, key, item):
                found.append(FoundText(holder, key, _below(path, holder, key)))
        elif isinstance(item, (dict, list)) and (id(holder), key) not in skipped:
            _collect(item, labels, skipped, found, _below(path, holder, key), depth + 1)


def _below(path: tuple[object, ...] | None, holder: Any, key: Any) -> tuple[object, ...] | None:
    if path is None:
        return None
    if not isinstance(holder, list):
        return (*path, key)
    item = holder[key]
    if isinstance(item, dict) and isinstance(index := item.get("index"), int):
        return (*path, index)
    if len(holder) == 1:
        return path
    return None


def _is_opaque(holder: Any, key: str | int, value: str) -> bool:
    if value.startswith("data:") and ";base64," in value[:_DATA_URL_HEAD_CHARS]:
        return True
    if _ENCODED_FILE.fullmatch(value):
        return True
    if not isinstance(key, str) or " " in value or "@" in value:
        return False
    if key == "data":
        return holder.get("type") in ("base64", "redacted_thinking") or "mimeType" in holder or "mime_type" in holder
    if key == "code":
        return "message" in holder  # an error's, not a program's
    return _is_for_programs(key)


@lru_cache(maxsize=1024)
def _is_for_programs(key: str) -> bool:
    return key.endswith(_LABEL_ENDINGS) or any(word in key.lower() for word in _CIPHERTEXT_WORDS)
