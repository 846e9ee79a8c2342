"""Column types that hold any text, and hold it alike in SQLite and PostgreSQL."""

import hashlib
import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import DateTime, Dialect, Text, TypeDecorator

MAX_NAME_CHARS = 200  # PostgreSQL cannot index much more

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_ESCAPED_NUL = re.compile(r"(\\\\)|\\u0000")


def storable(text: str) -> str:
    """NUL and half a surrogate pair each become one U+FFFD, so the offsets of findings still hold."""
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def storable_json(value: Any) -> str:
    text = storable(json.dumps(value, ensure_ascii=False))
    if "\\u0000" in text:
        return _ESCAPED_NUL.sub(lambda match: match[1] or "\N{REPLACEMENT CHARACTER}", text)
    return text


def digest(*parts: Any) -> str:
    """Stored ids are made from this, so it must never change."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:32]


def as_name(text: str) -> str:
    """Text that fits an index. Different texts stay different."""
    if len(text) <= MAX_NAME_CHARS and not _UNSTORABLE.search(text):
        return text
    return f"{storable(text)[: MAX_NAME_CHARS - 20]}~{digest(text)[:8]}"


def metadata_tag(path: str, value: str) -> str:
    return f"{path}\t{value}"


def metadata_tags(value: Any, path: str = "") -> Iterator[str]:
    """What metadata can be found by: each plain value, and each text in a list, with its dotted path."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from metadata_tags(item, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        yield from (metadata_tag(path, item) for item in value if isinstance(item, str))
    elif value is not None:
        yield metadata_tag(path, value if isinstance(value, str) else json.dumps(value))


def time_key(moment: datetime) -> str:
    """Twenty digits that sort as the moments do."""
    moment = in_utc(moment)
    return f"{moment.year:04}{moment:%m%d%H%M%S%f}"


def in_utc(moment: datetime) -> datetime:
    try:
        if moment.tzinfo:
            return moment.astimezone(UTC)
        return moment.replace(tzinfo=UTC)
    except OverflowError:  # within a day of the first or the last date that there is
        return moment.replace(tzinfo=UTC)


class LongText(TypeDecorator[str]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and storable(value)


class Name(TypeDecorator[str]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and as_name(value)


class Time(TypeDecorator[datetime]):
    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and in_utc(value)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and in_utc(value)
