"""What retrievers, databases and data frames return, as JSON's own types.

Their libraries are recognised by shape and never imported.
"""

import math
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from guardrails.limits import MAX_NESTING

_SCALARS = frozenset({str, int, bool, type(None)})
_MISSING_VALUE_TYPES = ("NaTType", "NAType")  # pandas
# Keys are compared in lower case and without underscores, so `capturedAt` is `captured_at`.
_TEXT_KEYS = ("pagecontent", "content")
_CAPTURE_TIME_KEYS = ("capturedat", "capturetime", "retrievedat", "fetchedat", "scrapedat", "crawledat")
_DATETIME = TypeAdapter(datetime)


def as_json(value: Any, depth: int = 0) -> Any:
    """A copy made of JSON's own types, so that a check sees online just what it will see in replay."""
    kind = type(value)
    if kind in _SCALARS:
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None  # JSON has no NaN or infinity
    if depth >= MAX_NESTING:
        raise ValueError(f"is nested more than {MAX_NESTING} levels deep")
    if kind is dict:
        return {str(key): item if type(item) in _SCALARS else as_json(item, depth + 1) for key, item in value.items()}
    if kind is list:
        return [as_json(item, depth + 1) for item in value]
    return as_json(_simplified(value), depth + (not isinstance(value, Mapping | list | tuple)))


def _simplified(value: Any) -> Any:
    if is_missing(value):
        return None
    if is_table(value):
        return table_rows(value)
    if hasattr(value, "_asdict"):
        return dict(value._asdict())
    if isinstance(value, list | tuple):
        return list(value)
    if hasattr(value, "keys"):  # sqlite3.Row has keys(), and no more
        return {key: value[key] for key in value.keys()}  # noqa: SIM118
    if type(value).__module__ == "numpy" and value.dtype.kind not in "mM":  # tolist() makes a time a bare number
        return value.tolist()
    return to_jsonable_python(value, bytes_mode="base64", fallback=_as_unknown)


def _as_unknown(value: Any) -> Any:
    if type(value).__module__ == "numpy" and str(value) == "NaT":
        return None
    return str(value)


def is_missing(value: Any) -> bool:
    if isinstance(value, float):
        return math.isnan(value)
    return value is None or type(value).__name__ in _MISSING_VALUE_TYPES


def is_table(value: Any) -> bool:
    """A data frame of pandas or Polars, or an Arrow table."""
    return any(hasattr(type(value), name) for name in ("itertuples", "to_dicts", "column_names"))


def table_rows(table: Any) -> Any:
    if hasattr(type(table), "itertuples"):
        has_labels = any(table.index.names) or table.index.dtype.kind not in "iu"  # as after groupby()
        if has_labels:
            table = table.reset_index(allow_duplicates=True)
        names = _distinct(table.columns)
        return [dict(zip(names, row, strict=True)) for row in table.itertuples(index=False, name=None)]
    return table.to_dicts() if hasattr(table, "to_dicts") else table.to_pylist()


def _distinct(columns: Any) -> list[str]:
    """A join may repeat a column's name, and a row would keep only one of its values."""
    names: list[str] = []
    for place, column in enumerate(columns, 1):
        name = " ".join(map(str, column)).strip() if isinstance(column, tuple) else str(column)
        names.append(f"{name}_{place}" if name in names else name)
    return names


def as_rows(value: Any) -> Any:
    if is_table(value):
        return table_rows(value)
    if hasattr(value, "fetchall") and getattr(value, "description", None):  # a database cursor
        names = _distinct(column[0] for column in value.description)
        return [dict(zip(names, row, strict=True)) if type(row) is tuple else row for row in value.fetchall()]
    return [value] if isinstance(value, Mapping) and value else value


def is_document(value: Any) -> bool:
    """A document of LangChain, or a document or node of LlamaIndex."""
    return hasattr(value, "page_content") or hasattr(value, "get_content")


def is_scored_document(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and is_document(value[0])


def source_fields(value: Any) -> Any:
    """A source that is given as text, a table or a library's document, as a dict. Anything else is left as it is."""
    if isinstance(value, str):
        return {"text": value}
    if isinstance(value, Mapping):
        return dict(value)
    if is_table(value):
        return {"kind": "sql", "rows": value}
    if is_scored_document(value):
        return {**source_fields(value[0]), "ranking_score": value[1]}
    if not is_document(value):
        return value
    metadata = getattr(value, "metadata", None) or {}
    return {
        "id": getattr(value, "node_id", None) or getattr(value, "id", None),
        "text": value.page_content if hasattr(value, "page_content") else value.get_content(),
        "ranking_score": getattr(value, "score", None),
        "metadata": metadata,
        **_origin(metadata),
    }


def _origin(metadata: Mapping[str, Any]) -> dict[str, Any]:
    """The title, address and page, under the keys that document loaders give them."""
    texts = {key: item for key, item in metadata.items() if isinstance(item, str) and item}
    origin = texts.get("source") or texts.get("file_name") or ""
    address, name = (origin, None) if origin.startswith(("http://", "https://")) else (None, origin or None)
    page = metadata.get("page_label", metadata.get("page"))
    return {
        "title": texts.get("title", name),
        "url": texts.get("url", address),
        "page": page if isinstance(page, int | str) else None,
    }


def take_text(others: dict[Any, Any]) -> str | None:
    """Remove and return a source's text, where it stands under another library's key."""
    for key, item in others.items():
        if _plain_key(key) in _TEXT_KEYS and isinstance(item, str):
            del others[key]
            return item
    return None


def capture_time(metadata: Mapping[Any, Any]) -> datetime | None:
    for key, item in metadata.items():
        if _plain_key(key) in _CAPTURE_TIME_KEYS and not is_missing(item):
            with suppress(ValidationError):
                return _DATETIME.validate_python(item)
    return None


def _plain_key(key: Any) -> str:
    return str(key).replace("_", "").lower()
