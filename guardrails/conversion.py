"""What retrievers, databases and data frames return, as JSON's own types.

Their libraries are recognised by shape and never imported.
"""

import dataclasses
import json
import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from itertools import chain
from types import SimpleNamespace
from typing import Any
from uuid import UUID

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from guardrails.limits import MAX_NESTING

_SCALARS = frozenset({str, int, bool, type(None)})
_WRITTEN_AS_TEXT = frozenset({Decimal, date, datetime, UUID})
_MISSING_VALUE_TYPES = ("NaTType", "NAType")  # pandas
# Keys are compared in lower case and without underscores, so `capturedAt` is `captured_at`.
_TEXT_KEYS = ("text", "pagecontent", "content", "chunktext", "chunk", "passage", "body", "snippet")  # best first
# Where Pinecone, Qdrant, Elasticsearch, Weaviate, Milvus and Haystack keep what was stored with a hit.
_STORED_FIELDS_KEYS = ("metadata", "payload", "_source", "properties", "entity", "fields", "meta")
_CAPTURE_TIME_KEYS = ("capturedat", "capturetime", "retrievedat", "fetchedat", "scrapedat", "crawledat")
_DATETIME = TypeAdapter(datetime)


class UnreadableValue(ValueError):
    """Its message quotes nothing of the value, so it may be logged."""


def as_json(value: Any, depth: int = 0) -> Any:
    """A copy made of JSON's own types, so that a check sees online just what it will see in replay."""
    kind = type(value)
    if kind in _SCALARS:
        return value
    if isinstance(value, float):
        if math.isfinite(value):  # JSON has no NaN or infinity
            return float(value)
        return None
    if kind in _WRITTEN_AS_TEXT:
        return to_jsonable_python(value)
    if depth >= MAX_NESTING:
        raise UnreadableValue(f"is nested more than {MAX_NESTING} levels deep")
    if kind is dict:
        return {str(key): item if type(item) in _SCALARS else as_json(item, depth + 1) for key, item in value.items()}
    if kind is list:
        return [as_json(item, depth + 1) for item in value]
    return as_json(_simplified(value), depth + (not isinstance(value, Mapping | list | tuple)))


def decoded(content: Any) -> Any:
    """Tool arguments, rows and structured answers travel as JSON text. Anything else is left as it is."""
    if isinstance(content, str) and content.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return json.loads(content)
    return content


def _simplified(value: Any) -> Any:
    if is_missing(value):
        return None
    if is_table(value):
        return table_rows(value)
    if hasattr(value, "_asdict"):
        return dict(value._asdict())
    if isinstance(value, SimpleNamespace):
        return dict(vars(value))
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


def listed(value: Any) -> list[Any]:
    """For a place that holds either one thing or a list of them."""
    if isinstance(value, list):
        return value
    return [value]


def entries(holder: dict[Any, Any] | list[Any]) -> Iterable[tuple[Any, Any]]:
    """The keys and values of a JSON object, or the places and items of a list."""
    if isinstance(holder, list):
        return enumerate(holder)
    return holder.items()


def listed_if_array(value: Any) -> Any:
    if type(value).__name__ == "ndarray":
        return as_json(value)
    return value


def is_table(value: Any) -> bool:
    """A data frame or a series of pandas or Polars, or an Arrow table."""
    return any(hasattr(type(value), name) for name in ("itertuples", "to_dicts", "to_frame", "column_names"))


def table_rows(table: Any) -> Any:
    if hasattr(type(table), "to_frame"):
        return _series_rows(table)
    if hasattr(type(table), "itertuples"):
        if _has_labels(table.index):
            table = table.reset_index(allow_duplicates=True)
        names = _distinct(table.columns)
        return [dict(zip(names, row, strict=True)) for row in table.itertuples(index=False, name=None)]
    if hasattr(table, "to_dicts"):
        return table.to_dicts()
    return table.to_pylist()


def _has_labels(index: Any) -> bool:
    """As after groupby(). Otherwise an index only numbers the rows."""
    return any(index.names) or index.dtype.kind not in "iu"


def _series_rows(series: Any) -> Any:
    if not hasattr(series, "index"):  # Polars
        return table_rows(series.to_frame())
    is_one_row = _has_labels(series.index) and not any(series.index.names)  # as from iloc[0] or sum()
    if is_one_row:
        return [dict(zip(_distinct(series.index), series, strict=True))]
    return table_rows(series.to_frame(series.name or "value"))


def _distinct(columns: Any) -> list[str]:
    """A join may repeat a column's name, and a row would keep only one of its values."""
    names: list[str] = []
    for place, column in enumerate(columns, 1):
        name = str(column)
        if isinstance(column, tuple):
            name = " ".join(map(str, column)).strip()
        if name in names:
            name = f"{name}_{place}"
        names.append(name)
    return names


def as_rows(value: Any) -> list[dict[str, Any]] | None:
    """A copy of a query's result, as JSON objects. Raises ValueError if it is not one."""
    if value is None:
        return None
    rows = _listed_rows(value)
    if _are_json_objects(rows):  # an async handler attaches on the event loop, so the usual case must be quick
        return list(map(dict.copy, rows))
    return [_as_row(row) for row in rows]


def _listed_rows(value: Any) -> list[Any]:
    if is_table(value):
        return list(table_rows(value))
    if hasattr(value, "fetchall") and getattr(value, "description", None):  # a database cursor
        names = _distinct(column[0] for column in value.description)
        return [dict(zip(names, row, strict=True)) if type(row) is tuple else row for row in value.fetchall()]
    if isinstance(value, Mapping) and value:
        return [value]
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise UnreadableValue("must be a list of rows")
    return list(value)


def _are_json_objects(rows: list[Any]) -> bool:
    if set(map(type, rows)) != {dict} or set(map(type, set().union(*rows))) != {str}:
        return False
    cells = list(chain.from_iterable(map(dict.values, rows)))
    kinds = set(map(type, cells))
    if float in kinds and not all(math.isfinite(cell) for cell in cells if type(cell) is float):
        return False
    return kinds - {float} <= _SCALARS


def _as_row(value: Any) -> dict[str, Any]:
    row = as_json(_with_entities_read(value))
    if isinstance(row, list):
        return {f"column_{n}": cell for n, cell in enumerate(row, 1)}
    if not isinstance(row, dict):
        raise UnreadableValue("each row must be a mapping or a list of values")
    return row


def _with_entities_read(row: Any) -> Any:
    """Only in rows are ORM objects read. Elsewhere, as with a user in the metadata, they may hold a password."""
    if (columns := entity_columns(row)) is not None:
        return columns
    cells = row._asdict() if hasattr(row, "_asdict") else row
    if not isinstance(cells, Mapping):
        return row
    return {name: _cell_with_entities_read(cell) for name, cell in cells.items()}


def _cell_with_entities_read(cell: Any) -> Any:
    if type(cell) in _SCALARS:
        return cell
    if type(cell) is list:
        return [entity_columns(item) or item for item in cell]
    return entity_columns(cell) or cell


def entity_columns(value: Any) -> dict[str, Any] | None:
    """The loaded columns of a mapped object of SQLAlchemy or Django. Nothing is fetched from the database."""
    if hasattr(type(value), "_fields") and len(value) == 1:  # `execute(select(Sale))` puts each object in a row
        return entity_columns(value[0])
    if hasattr(type(value), "_sa_class_manager"):
        state = value._sa_instance_state
        if state.expired:
            raise UnreadableValue("an ORM object has expired, as at a commit, so its values are gone")
        names = state.mapper.column_attrs.keys()
    elif hasattr(type(value), "from_db"):
        names = [field.attname for field in value._meta.concrete_fields]
    else:
        return None
    return {name: vars(value)[name] for name in names if name in vars(value)}


def declared_fields(value: Any) -> dict[str, Any] | None:
    """Those of a pydantic model, a dataclass or a namespace, with their values as they are."""
    if isinstance(value, SimpleNamespace):
        return dict(vars(value))
    if isinstance(value, BaseModel):
        return dict(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return None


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
    address, name = None, origin or None
    if origin.startswith(("http://", "https://")):
        address, name = origin, None
    page = metadata.get("page_label", metadata.get("page"))
    if not isinstance(page, int | str):
        page = None
    return {
        "title": texts.get("title", name),
        "url": texts.get("url", address),
        "page": page,
    }


def take_text(metadata: dict[Any, Any]) -> str | None:
    """Remove and return a source's text, where it stands under another library's key or among a hit's stored fields."""
    if (key := _key_of_text(metadata)) is not None:
        return text_of(metadata.pop(key))
    for name, stored in _stored_fields(metadata).items():
        if (key := _key_of_text(stored)) is not None:
            metadata[name] = {other: item for other, item in stored.items() if other != key}
            return text_of(stored[key])
    return None


def has_stored_text(hit: Mapping[Any, Any]) -> bool:
    return any(_key_of_text(stored) is not None for stored in _stored_fields(hit).values())


def _stored_fields(hit: Mapping[Any, Any]) -> dict[str, Mapping[Any, Any]]:
    return {name: hit[name] for name in _STORED_FIELDS_KEYS if isinstance(hit.get(name), Mapping)}


def _key_of_text(fields: Mapping[Any, Any]) -> Any:
    keys = {_plain_key(key): key for key in fields}
    for name in _TEXT_KEYS:
        if name in keys and text_of(fields[keys[name]]) is not None:
            return keys[name]
    return None


def text_of(content: Any) -> str | None:
    """A text, or the texts in a list of content blocks. Pictures are left out."""
    if isinstance(content, str):
        return content
    if not isinstance(content, list):
        return None
    parts = (part.get("text") if isinstance(part, Mapping) else getattr(part, "text", part) for part in content)
    return "\n".join(part for part in parts if isinstance(part, str)) or None


def capture_time(metadata: Mapping[Any, Any]) -> datetime | None:
    for fields in metadata, *_stored_fields(metadata).values():
        for key, item in fields.items():
            if _plain_key(key) in _CAPTURE_TIME_KEYS and not is_missing(item):
                with suppress(ValidationError):
                    return _DATETIME.validate_python(as_moment(item))
    return None


def as_moment(value: Any) -> Any:
    """pydantic reads every other kind of time itself."""
    if type(value).__module__ == "numpy":
        return as_json(value)
    return value


def _plain_key(key: Any) -> str:
    return str(key).replace("_", "").lower()
