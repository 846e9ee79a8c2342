"""Reading the fields that an app gives, without ever raising into it."""

from collections import deque
from collections.abc import Iterable, Mapping
from numbers import Number
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from guardrails.conversion import (
    UnreadableValue,
    declared_fields,
    entity_columns,
    has_stored_text,
    is_document,
    is_scored_document,
    is_table,
    listed_if_array,
    text_of,
)
from guardrails.model import (
    MISSPELT_FIELDS,
    UNREADABLE_FIELDS,
    Interaction,
    Source,
    SourceKind,
    SourceStatus,
    misspelt_fields,
)

Fields = dict[str, Any]  # of an Interaction, already valid

LISTS = ("sources", "tool_calls")
_NOTES = (UNREADABLE_FIELDS, MISSPELT_FIELDS)
_FIELDS = frozenset(Interaction.model_fields)
_SOURCE_FIELDS = frozenset(Source.model_fields)
_TEXT_KEYS = frozenset({"text", "content", "page_content", "pageContent"})
_COMMON_COLUMNS = frozenset({"id", "title", "status"})
_RANKING_KEYS = frozenset({"score", "distance", "similarity"})
_STATUSES = (*get_args(SourceStatus), "none")
_ROLES = {"user": "user", "human": "user", "assistant": "assistant", "ai": "assistant", "model": "assistant"}
_SILENT_ROLES = ("system", "developer", "tool")
_MESSAGE_TEXT_KEYS = ("text", "content", "parts", "blocks")


def read_fields(given: Mapping[str, Any]) -> Fields:
    """Valid copies, so that a later change to a row does not count. What is left out is noted in the metadata."""
    fields: Fields = {}
    unreadable = {}
    for name, value in given.items():
        if value is None or name not in _FIELDS:
            continue
        try:
            fields[name] = _read(name, value)
        except Exception as error:  # the app's own objects may raise anything
            unreadable[name] = cause_of(error)
    if unreadable:
        fields = merged(fields, {"metadata": {UNREADABLE_FIELDS: unreadable}})
    if not given.keys() <= _FIELDS and (misspelt := misspelt_fields(given)):
        fields = merged(fields, {"metadata": {MISSPELT_FIELDS: misspelt}})
    return fields


def _read(name: str, value: Any) -> Any:
    if type(value) is str and name in ("answer", "query", "prompt", "route"):
        return value
    if name == "sources":
        value = _as_sources(value)
    elif name == "history":
        value = _as_history(value)
    return getattr(Interaction.model_validate({"answer": "", name: value}), name)


def cause_of(error: Exception) -> str:
    """It is stored and logged, so it never quotes the value."""
    if isinstance(error, UnreadableValue):
        return f"{error}."
    if isinstance(error, ValidationError):
        first = error.errors(include_input=False, include_url=False)[0]
        place = ".".join(str(step) for step in first["loc"][:3])
        if first["type"] == "value_error":
            return f"{place}: {cause_of(first['ctx']['error'])}"
        return f"{place}: {first['msg']}."
    return f"reading it raised {type(error).__name__}."


def _as_sources(value: Any) -> Any:
    """The rows of one query make one source, where they are given in place of a list of sources."""
    if hasattr(value, "fetchall"):
        return [{"kind": "sql", "rows": value}]
    value = listed_if_array(value)
    value = getattr(value, "source_nodes", value)  # a response of LlamaIndex
    if _is_api_response(value):
        return [{"kind": "tool", "rows": [value]}]
    if not _is_list(value):
        value = [value]
    items = [as_plain_item(item) for item in value]
    if items and all(map(_is_row, items)):
        return [{"kind": "sql", "rows": items}]
    return [_with_foreign_labels_moved(item) for item in items]


def _with_foreign_labels_moved(item: Any) -> Any:
    """A store's own document may have a `status` such as "published". Beside our key `text`, that is a mistake."""
    if not isinstance(item, dict) or "text" in item or not has_text(item):
        return item
    foreign = {}
    for key, ours in ("kind", get_args(SourceKind)), ("status", _STATUSES):
        if key in item and str(item[key]).strip().lower() not in ours:
            foreign[key] = item[key]
    if not foreign:
        return item
    rest = {key: value for key, value in item.items() if key not in foreign}
    return {**rest, "metadata": {**foreign, **(item.get("metadata") or {})}}


def _is_api_response(value: Any) -> bool:
    return isinstance(value, dict) and _is_row(value) and any(isinstance(item, list | dict) for item in value.values())


def _is_list(value: Any) -> bool:
    is_one_item = isinstance(value, str | bytes | BaseModel) or is_table(value) or is_scored_document(value)
    is_one_row = hasattr(value, "keys") or hasattr(value, "_asdict")
    return isinstance(value, Iterable) and not is_one_item and not is_one_row


def as_plain_item(item: Any) -> Any:
    """An ORM object, a model or a dataclass that holds a row or a text is read like a mapping of its fields."""
    if isinstance(item, dict | Source) or is_document(item):
        return item
    if isinstance(item, bytes):  # as Redis returns a text
        return item.decode()
    if isinstance(item, Number):
        return {"value": item}
    if (columns := entity_columns(item)) is not None:
        if has_text(columns):
            return columns
        return item
    fields = declared_fields(item)
    if fields and (_is_row(fields) or has_text(fields) or "rows" in fields):
        return fields
    return item


def has_text(item: Mapping[Any, Any]) -> bool:
    return not _TEXT_KEYS.isdisjoint(item) or has_stored_text(item)


def _is_row(item: Any) -> bool:
    if isinstance(item, Mapping):
        return _has_columns(item) and not has_text(item)
    if is_scored_document(item) or is_table(item):
        return False
    if entity_columns(item) is not None:
        return True
    return isinstance(item, list | tuple) or hasattr(item, "keys") or hasattr(item, "_asdict")


def _has_columns(item: Mapping[Any, Any]) -> bool:
    """A table may have an `id`, a `title` or a `status` too. Its id is no text, or its status is none of ours."""
    shared = _SOURCE_FIELDS.intersection(item)
    if not shared:
        return bool(item)
    if not shared <= _COMMON_COLUMNS or item.keys() <= shared | _RANKING_KEYS:
        return False
    if "status" in item:
        return str(item["status"]).strip().lower() not in _STATUSES
    return "id" in item and not isinstance(item["id"], str)


def _as_history(messages: Any) -> Any:
    """A chat's own list of messages will do: system prompts, tool results and pictures are left out."""
    if not isinstance(messages, list | tuple | deque):
        return messages
    history = []
    for message in messages:
        parts = _parts_of_message(message)
        role = parts.get("role") or parts["type"]
        role = _ROLES.get(str(getattr(role, "value", role)).lower())
        texts = [text for key in _MESSAGE_TEXT_KEYS if (text := text_of(parts.get(key)))]
        if role and texts:
            history.append({"role": role, "text": texts[0]})
    return history


def _parts_of_message(message: Any) -> Mapping[str, Any]:
    if isinstance(message, Mapping):
        return message
    if isinstance(message, list | tuple):
        role, text = message
        if role not in (*_ROLES, *_SILENT_ROLES):
            raise ValueError("a pair must be a role and a text")
        return {"role": role, "text": text}
    return dict(vars(message))


def merged(*layers: Mapping[str, Any]) -> Fields:
    """Sources, tool calls and metadata add up. Of any other field the last value counts."""
    fields: Fields = {}
    for layer in layers:
        for name, value in layer.items():
            if name in LISTS and name in fields:
                fields[name] = [*fields[name], *value]
            elif name == "metadata" and name in fields:
                fields[name] = _merged_metadata(fields[name], value)
            else:
                fields[name] = value
    return fields


def _merged_metadata(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    metadata = {**old, **new}
    for key in _NOTES:
        if isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
            metadata[key] = {**old[key], **new[key]}
    return metadata
