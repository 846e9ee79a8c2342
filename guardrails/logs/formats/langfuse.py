"""Langfuse's traces and observations: camelCase from its pages and its API, snake_case from blob storage.

A trace that was downloaded with its observations gives an entry for each generation, and one for its own output where
no generation said the same.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from guardrails.logs.files.tables import decode_cell
from guardrails.logs.formats.base import (
    FAILED_CALL,
    MISREAD,
    Fields,
    Format,
    JsonDict,
    NoAnswer,
    as_list,
    as_object,
    first,
    present,
)
from guardrails.logs.formats.exchanges import with_context
from guardrails.logs.formats.openinference import KIND
from guardrails.logs.formats.traced import read_input, read_traced
from guardrails.protocols.messages import objects, result_text, tool_source

_TIMES = ("timestamp", "startTime", "start_time")
_OWNERS = ("traceId", "projectId")  # an export may leave out the column of times
_MARKS = frozenset(["output", "bookmarked", "dataType", "data_type", "parentObservationId", "parent_observation_id"])
_PARENT = ("parentObservationId", "parent_observation_id")
_NO_OUTPUT = (None, "", "null")
# Keys that unpacking a download adds to its entries.
_FROM_TRACE = "fields from the trace"
_HAS_GENERATIONS = "has generations"


def _is_page(document: JsonDict) -> bool:
    return "meta" in document and isinstance(document.get("data"), list)


def _is_download(document: JsonDict) -> bool:
    return isinstance(document.get("trace"), dict) and isinstance(document.get("observations"), list)


def _kind(observation: JsonDict) -> str:
    """Exports write the type in capitals, and the SDKs in lower case."""
    return str(observation.get("type")).strip().upper()


def _is_generation(observation: JsonDict) -> bool:
    return _kind(observation) == "GENERATION"


def _matches(entry: JsonDict) -> bool:
    if "answer" in entry:
        return False
    is_traced = first(entry, *_TIMES, *_OWNERS) is not None
    return _is_page(entry) or _is_download(entry) or ("id" in entry and is_traced and not _MARKS.isdisjoint(entry))


def _read(entry: JsonDict) -> list[Fields]:
    if "dataType" in entry or "data_type" in entry:
        raise NoAnswer("the entry is a score")
    if first(entry, *_PARENT) and not _is_generation(entry):
        raise NoAnswer("the observation is neither a generation nor the root of its trace")
    if entry.get("level") == "ERROR" and not entry.get("output"):
        raise NoAnswer(FAILED_CALL)
    if "input" not in entry and "output" not in entry:
        raise ValueError("not a Langfuse trace with its input and output")
    if entry.get("output") in _NO_OUTPUT:
        raise NoAnswer(f"the {'generation' if _is_generation(entry) else 'trace'} has no output")
    answers = read_traced(entry.get("input"), entry["output"])
    if "answer" not in answers[0] and entry.get(_HAS_GENERATIONS):
        raise NoAnswer("the trace's output has a shape of its own, so only its generations were read; see --map")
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
    return [with_context(as_object(entry.get(_FROM_TRACE)) | fields, context) for fields in answers]


def _unpack(document: JsonDict) -> list[JsonDict] | None:
    if _is_page(document):
        return objects(document["data"])
    if not _is_download(document):
        return None
    observations = sorted(objects(document["observations"]), key=_start)
    trace = _trace_of(document)
    generations = {one.get("id"): one for one in observations if _is_generation(one)}
    replies = {name: _reply(generation) for name, generation in generations.items()}
    context = _context_before_each(trace, observations)
    shared = {key: trace.get(key) for key in ("sessionId", "tags", "release")}
    entries = []
    for name, generation in generations.items():
        parent = first(generation, *_PARENT)
        # Two instrumentations may see one call. The inner one then repeats the reply, or prints Python's None for it.
        is_repeat = replies[name] is not None and replies[name] == replies.get(parent)
        if not (parent in generations and (is_repeat or generation.get("output") == "None")):
            entries.append({**shared, **generation, _FROM_TRACE: context[name]})
    texts = {reply[0] for reply in replies.values() if reply}
    own_reply = _reply(trace)
    is_covered = trace.get("output") in _NO_OUTPUT or (own_reply is not None and own_reply[0] in texts)
    if not (entries and is_covered):
        entries.append(trace | {_HAS_GENERATIONS: any(texts)})
    return entries


def _unpack_traces(document: JsonDict) -> list[JsonDict] | None:
    if _is_download(document):
        return [_trace_of(document)]
    return _unpack(document)


def _trace_of(download: JsonDict) -> JsonDict:
    """The trace of a download, with the input and output of its root observation where it has none of its own."""
    observations = sorted(objects(download["observations"]), key=_start)
    root = next((one for one in observations if not first(one, *_PARENT) and not _is_generation(one)), {})
    trace = dict(download["trace"])
    for key in ("input", "output"):
        if isinstance(trace.get(key), str) and trace[key].startswith(('"{', '"[')):  # JSON twice over
            trace[key] = _unquoted(trace[key])
        trace[key] = trace.get(key) or root.get(key)
    return trace | {_FROM_TRACE: present(sources=[source for one in observations for source in _sources(one)])}


def _unquoted(value: Any) -> Any:
    """The text in a JSON string. Other values stay as they are."""
    if isinstance(value, str) and value.startswith('"'):
        with suppress(ValueError):
            return json.loads(value)
    return value


def _start(observation: JsonDict) -> str:
    return str(first(observation, *_TIMES) or "")


def _reply(entry: JsonDict) -> tuple[str, int] | None:
    """Its text and the number of its tool calls. None where it cannot be read, which is reported when it is read."""
    with suppress(NoAnswer, *MISREAD):
        fields = read_traced(None, entry.get("output"))[0]
        return fields["answer"], len(fields.get("tool_calls", ()))
    return None


def _context_before_each(trace: JsonDict, observations: list[JsonDict]) -> dict[Any, Fields]:
    """The trace's query, and what its tools and retrievers had found, for a generation whose own input lacks them."""
    query = None
    with suppress(*MISREAD):
        query = read_input(trace.get("input")).get("query")
    found: list[JsonDict] = []
    context = {}
    for observation in sorted(observations, key=lambda one: (_start(one), _is_generation(one))):
        if _is_generation(observation):
            context[observation.get("id")] = present(query=query, sources=list(found))
        else:
            found += _sources(observation)
    return context


def _sources(observation: JsonDict) -> Iterator[JsonDict]:
    if observation.get("output") in _NO_OUTPUT:
        return
    attributes = as_object(as_object(decode_cell(observation.get("metadata"))).get("attributes"))
    kind = _kind(observation)
    if kind == "SPAN":  # as Langfuse stored every step before it had types for them
        kind = str(attributes.get(KIND)).upper()
    if kind not in ("TOOL", "RETRIEVER"):
        return
    output = decode_cell(_unquoted(observation["output"]))
    if isinstance(output, dict) and (output.keys() == {"content"} or "tool_call_id" in output):  # a tool's message
        output = output.get("content")
    if kind == "TOOL":
        name = first(attributes, "gen_ai.tool.name", "tool.name") or observation.get("name")
        if observation.get("level") == "ERROR":
            status = "unavailable"
        else:
            status = "live"
        yield tool_source(None, name, result_text(output)) | {"status": status}
        return
    if isinstance(listed := first(as_object(output), "documents", "nodes"), list):
        output = listed
    for document in as_list(output):
        text = first(as_object(document), "page_content", "pageContent", "content", "text") or document
        yield {"text": result_text(text), "metadata": as_object(as_object(document).get("metadata"))}


LANGFUSE = Format(_matches, _read, _unpack)
# A mapped answer is the application's own, which is the trace's and not that of each generation.
LANGFUSE_TRACES = Format(_matches, _read, _unpack_traces)
