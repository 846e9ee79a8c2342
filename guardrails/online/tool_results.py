"""A tool's result as sources, and the same result with its redactions made."""

from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from guardrails.conversion import (
    UnreadableValue,
    as_json,
    declared_fields,
    entity_columns,
    is_document,
    is_scored_document,
    is_table,
    listed_if_array,
)
from guardrails.model import TOOL_NAME, UNREADABLE_FIELDS, Source, SourceKind
from guardrails.online.fields import Fields, as_plain_item, cause_of, has_text, read_fields
from guardrails.online.returned import with_fields


def result_fields(tool: str, result: object, kind: SourceKind | None) -> Fields:
    try:
        return _fields(tool, result, kind)
    except Exception as error:  # the app's own objects may raise anything
        return {"metadata": {UNREADABLE_FIELDS: {"sources": cause_of(error)}}}


def _fields(tool: str, result: object, kind: SourceKind | None) -> Fields:
    if result is None:
        return {}
    result = listed_if_array(result)  # an array's own text leaves out its middle
    is_query = isinstance(result, Iterable) and hasattr(result, "filter") and not is_table(result)  # of an ORM
    if is_query or isinstance(result, Iterator | AsyncIterator):
        raise UnreadableValue("the tool returned an iterator or a query, which reading would use up. Return a list")
    items: Any = [result]
    if type(result) in (list, tuple) and not is_scored_document(result):
        items = result
    if items and all(_is_source(item, kind) for item in items) and not isinstance(result, str):
        fields = read_fields({"sources": list(items)})
        sources = fields.get("sources", [])
        return {**fields, "sources": [_from_tool(source, tool, kind) for source in sources]}
    source = {"kind": kind or "tool", "title": tool, "metadata": {TOOL_NAME: tool}}
    if isinstance(result, bytes):
        result = result.decode(errors="replace")
    if is_table(result):
        return read_fields({"sources": [{**source, "rows": result}]})
    if isinstance(result, list | tuple) or _is_record(result):
        return read_fields({"sources": [{**source, "rows": list(map(_as_record, items))}]})
    return read_fields({"sources": [{**source, "text": str(_showing_content(result))}]})


def _as_record(item: object) -> object:
    if _is_record(item):
        return item
    return {"value": _showing_content(item)}


def _showing_content(value: object) -> object:
    if type(value).__repr__ is object.__repr__ and type(value).__str__ is object.__str__:
        raise UnreadableValue(f"the tool returned an object ({type(value).__name__}) that has no text")
    return value


def _is_source(item: object, kind: SourceKind | None) -> bool:
    """Each passage that a retriever finds is a source of its own, so that it can be cited."""
    if isinstance(item, Source) or is_document(item) or is_scored_document(item):
        return True
    if kind not in ("document", "web"):
        return False
    item = as_plain_item(item)
    return isinstance(item, str) or (isinstance(item, Mapping) and has_text(item))


def _is_record(item: object) -> bool:
    if isinstance(item, list | tuple) or entity_columns(item) is not None or declared_fields(item) is not None:
        return True
    return hasattr(item, "keys") or hasattr(item, "_asdict")


def _from_tool(source: Source, tool: str, kind: SourceKind | None) -> Source:
    return source.model_copy(update={"kind": kind or source.kind, "metadata": {**source.metadata, TOOL_NAME: tool}})


def edited_result(tool: str, result: object, kind: SourceKind | None, edited: Mapping[str, str]) -> Any:
    """`edited` has what each key or value becomes. A type that cannot take that is replaced by plain data."""
    wanted = _contents(result_fields(tool, result, kind), edited)
    with suppress(Exception):  # the app's own objects may raise anything
        own_type = _replaced(result, edited)
        if _contents(result_fields(tool, own_type, kind), {}) == wanted:
            return own_type
    plain = [content.get("rows", content.get("text")) for content in wanted]
    if len(plain) == 1:
        return plain[0]
    return plain


def _contents(fields: Fields, edited: Mapping[str, str]) -> list[dict[str, Any]]:
    contents = []
    for source in fields["sources"]:
        read = source.model_dump(include={"id", "title", "url", "text", "rows", "metadata"}, exclude_none=True)
        contents.append({field: _replaced(value, edited) for field, value in read.items()})
    return contents


def _replaced(value: Any, edited: Mapping[str, str]) -> Any:
    if value is None:
        return None
    if isinstance(value, Mapping):
        return {_replaced(key, edited): _replaced(item, edited) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [_replaced(item, edited) for item in value]
        if hasattr(value, "_fields"):
            return type(value)(*items)
        return type(value)(items)
    if is_table(value):
        return value.map(lambda cell: _replaced(cell, edited))
    if (columns := entity_columns(value)) is not None:  # an edit to the object itself could reach the database
        return _replaced(columns, edited)
    if (fields := declared_fields(value)) is not None:
        return with_fields(value, {name: _replaced(item, edited) for name, item in fields.items()})
    return edited.get(str(as_json(value)), value)
