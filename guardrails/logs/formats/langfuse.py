"""Langfuse's traces and observations: camelCase from its pages and its API, snake_case from blob storage."""

from guardrails.logs.files.tables import decode_cell
from guardrails.logs.formats.base import (
    FAILED_CALL,
    Document,
    Fields,
    Format,
    NoAnswer,
    as_object,
    first,
    present,
)
from guardrails.logs.formats.exchanges import with_context
from guardrails.logs.formats.traced import read_traced
from guardrails.protocols.messages import objects

_TIMES = ("timestamp", "startTime", "start_time")
_OWNERS = ("traceId", "projectId")  # an export may leave out the column of times
_MARKS = frozenset(["output", "bookmarked", "dataType", "data_type", "parentObservationId", "parent_observation_id"])


def _is_page(document: Document) -> bool:
    return "meta" in document and isinstance(document.get("data"), list)


def _matches(entry: Document) -> bool:
    if "answer" in entry:
        return False
    is_traced = first(entry, *_TIMES, *_OWNERS) is not None
    return _is_page(entry) or ("id" in entry and is_traced and not _MARKS.isdisjoint(entry))


def _read(entry: Document) -> list[Fields]:
    if "dataType" in entry or "data_type" in entry:
        raise NoAnswer("the entry is a score")
    if first(entry, "parentObservationId", "parent_observation_id") and entry.get("type") != "GENERATION":
        raise NoAnswer("the observation is neither a generation nor the root of its trace")
    if entry.get("level") == "ERROR" and not entry.get("output"):
        raise NoAnswer(FAILED_CALL)
    if "input" not in entry and "output" not in entry:
        raise ValueError("not a Langfuse trace with its input and output")
    if entry.get("output") in (None, "", "null"):
        raise NoAnswer("the trace has no output")
    context = present(
        id=entry.get("id"),
        created_at=first(entry, *_TIMES),
        metadata=as_object(decode_cell(entry.get("metadata")))
        | present(
            **{key: entry.get(key) for key in ("name", "type", "environment", "release", "version", "tags")},
            model=first(entry, "model", "providedModelName", "provided_model_name"),
            trace_id=first(entry, "traceId", "trace_id"),
            session_id=first(entry, "sessionId", "session_id"),
        ),
    )
    return [with_context(fields, context) for fields in read_traced(entry.get("input"), entry["output"])]


LANGFUSE = Format(_matches, _read, lambda document: objects(document["data"]) if _is_page(document) else None)
