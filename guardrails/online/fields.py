"""Reading the fields that an app gives, without ever raising into it."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError

from guardrails.conversion import is_document, is_scored_document, is_table
from guardrails.model import MISSPELT_FIELDS, UNREADABLE_FIELDS, Interaction, Source, misspelt_fields

Fields = dict[str, Any]  # of an Interaction, already valid

LISTS = ("sources", "tool_calls")
_NOTES = (UNREADABLE_FIELDS, MISSPELT_FIELDS)
_FIELDS = frozenset(Interaction.model_fields)
_SOURCE_FIELDS = frozenset(Source.model_fields)
TEXT_KEYS = frozenset({"text", "content", "page_content", "pageContent"})
_ROLES = {"user": "user", "human": "user", "assistant": "assistant", "ai": "assistant"}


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
            unreadable[name] = _cause(error)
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


def _cause(error: Exception) -> str:
    """It is stored and logged, so it never quotes the value."""
    if isinstance(error, ValidationError):
        first = error.errors(include_input=False, include_url=False)[0]
        place = ".".join(str(step) for step in first["loc"][:3])
        return f"{place}: {first['type'] if first['type'] == 'value_error' else first['msg']}."
    return f"reading it raised {type(error).__name__}."


def _as_sources(value: Any) -> Any:
    """The rows of one query make one source, where they are given in place of a list of sources."""
    if is_table(value) or is_document(value) or is_scored_document(value):
        return [value]
    if hasattr(value, "fetchall"):
        return [{"kind": "sql", "rows": value}]
    if isinstance(value, Iterator):
        value = list(value)
    if isinstance(value, list | tuple) and value and all(map(_is_row, value)):
        return [{"kind": "sql", "rows": value}]
    return value


def _is_row(item: Any) -> bool:
    if isinstance(item, Mapping):
        return bool(item) and _SOURCE_FIELDS.isdisjoint(item) and TEXT_KEYS.isdisjoint(item)
    if is_scored_document(item) or is_table(item):
        return False
    return isinstance(item, tuple) or hasattr(item, "keys") or hasattr(item, "_asdict")


def _as_history(messages: Any) -> Any:
    """A chat's own list of messages will do: system prompts, tool results and pictures are left out."""
    if not isinstance(messages, list | tuple):
        return messages
    history = []
    for message in messages:
        parts = message if isinstance(message, Mapping) else vars(message)
        role = _ROLES.get(str(parts.get("role") or parts["type"]).lower())
        text = parts.get("text", parts.get("content"))
        if isinstance(text, list):
            text = "\n".join(part if isinstance(part, str) else part.get("text", "") for part in text)
        if role and text:
            history.append({"role": role, "text": text})
    return history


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
