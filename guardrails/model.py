"""What goes into a policy, what comes out, and how both are stored."""

import difflib
import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from operator import not_
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, SkipValidation, model_validator
from pydantic_core import PydanticSerializationError, to_jsonable_python

from guardrails.conversion import (
    UnreadableValue,
    as_json,
    as_moment,
    as_rows,
    capture_time,
    decoded,
    is_document,
    is_missing,
    is_table,
    source_fields,
    take_text,
)

Outcome = Literal["pass", "fail", "skip", "error"]
Action = Literal["allow", "flag", "modify", "block"]
SourceKind = Literal["document", "sql", "web", "tool"]
SourceStatus = Literal["live", "cached", "stale", "sample", "unavailable"]
# Only an answer reaches the user. A draft was asked for again; the last two were stopped or edited inside the agent.
Stage = Literal["answer", "draft", "tool_call", "tool_result"]

OUTCOMES: tuple[Outcome, ...] = ("pass", "fail", "skip", "error")
ACTIONS: tuple[Action, ...] = ("allow", "flag", "modify", "block")  # weakest first

# Keys of an Interaction's metadata. They are stored with it, so that replay knows what production knew.
UNREADABLE_FIELDS = "unreadable_fields"  # why, for each field that was given and could not be read
MISSPELT_FIELDS = "misspelt_fields"  # the right spelling, for each key that was ignored
QUERY_REDACTED = "query_redacted"  # true where the agent got the query with its redactions made
# A key of a Source's metadata.
TOOL_NAME = "tool"  # the tool that returned it


def _as_object(value: Any) -> Any:
    if not value:
        return {}
    return as_json(value)


def _as_score(value: Any) -> Any:
    if not hasattr(value, "__float__"):
        return value
    return as_json(float(value))


def _as_arguments(value: Any) -> Any:
    if isinstance(value, str) and not value.strip():  # how providers stream a call that has no arguments
        return {}
    with suppress(UnreadableValue):  # a text that is nested too deeply stays a text
        return as_json(decoded(value))
    return as_json(value)


def _as_list(value: Any) -> Any:
    if type(value) is list:
        return value
    if value is None:
        return []
    is_one = isinstance(value, str | int | float | Mapping | BaseModel) or is_table(value) or is_document(value)
    if is_one:
        return [value]
    return value


def _as_name(value: Any) -> Any:
    if value is None or isinstance(value, str | list | dict):
        return value
    return str(value)


def _in_utc(moment: datetime) -> datetime:
    if moment.tzinfo:
        return moment
    return moment.replace(tzinfo=UTC)


def _lower(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return value.strip().lower()


ANY_CASE = BeforeValidator(_lower)
ONE_OR_MANY = BeforeValidator(_as_list)

JsonObject = Annotated[dict[str, Any], BeforeValidator(_as_object)]
Name = Annotated[str | None, BeforeValidator(_as_name)]
_Rows = Annotated[SkipValidation[list[dict[str, Any]] | None], BeforeValidator(as_rows)]
Moment = Annotated[datetime, AfterValidator(_in_utc)]


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class Source(_Frozen):
    """One piece of evidence. Unknown keys are kept in `metadata`.

    It may also be given as a document's text, a data frame, or a document of LangChain or LlamaIndex.
    """

    id: Name = None
    kind: Annotated[SourceKind, ANY_CASE] = "document"
    title: Name = None
    page: int | str | None = None
    url: str | None = None
    text: str | None = None
    rows: _Rows = None
    rank: int | None = None
    ranking_score: Annotated[float | None, BeforeValidator(_as_score)] = None
    status: Annotated[SourceStatus, ANY_CASE] = "live"
    captured_at: Annotated[Moment | None, BeforeValidator(as_moment)] = None
    metadata: JsonObject = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _read_loose_forms(cls, value: Any) -> Any:
        given = source_fields(value)
        if not isinstance(given, dict):
            return given
        known = {key: item for key, item in given.items() if key in _SOURCE_FIELDS and not is_missing(item)}
        others = {key: item for key, item in given.items() if key not in _SOURCE_FIELDS}
        metadata = known.get("metadata", {})
        if isinstance(metadata, Mapping) and (others or metadata):
            known["metadata"] = {**others, **metadata}
            # A stored source has every key, and is read as it was written.
            is_stored = not others and "text" in given
            if "text" not in known and not is_stored:
                known["text"] = take_text(known["metadata"])
            if "captured_at" not in given:
                known["captured_at"] = capture_time(known["metadata"])
        return known


_SOURCE_FIELDS = frozenset(Source.model_fields)


class ToolCall(_Frozen):
    """A call that the model asked for. `arguments` is decoded JSON, or the raw text where it does not decode."""

    name: str
    arguments: Annotated[Any, BeforeValidator(_as_arguments)] = Field(default_factory=dict)
    id: Name = Field(default=None, exclude_if=not_)

    @model_validator(mode="before")
    @classmethod
    def _read_providers_forms(cls, call: Any) -> Any:
        # Arguments under a name that is not read would pass every check unseen.
        if isinstance(call, BaseModel) and not isinstance(call, ToolCall):  # a provider's SDK
            call = call.model_dump()
        if not isinstance(call, dict) or "arguments" in call:
            return call
        if isinstance(function := call.get("function"), dict):  # OpenAI
            return {**call, **function}
        return {**call, "arguments": call.get("input", call.get("args", {}))}  # Anthropic, LangChain


class Citation(_Frozen):
    """A provider's citation annotation: a source's id, address or title, and the span of the answer it backs."""

    source: str
    start: int | None = None
    end: int | None = None


class EarlierTurn(_Frozen):
    """One message of the conversation before the query."""

    role: Annotated[Literal["user", "assistant"], ANY_CASE]
    text: str

    @model_validator(mode="before")
    @classmethod
    def _read_chat_message(cls, message: Any) -> Any:
        if isinstance(message, dict) and "text" not in message:
            return {**message, "text": message.get("content")}
        return message


class Gap(_Frozen):
    """Why an interaction has no answer to judge. It is recorded, so that replay comes to the same verdict.

    unanswered: the query was blocked, so checks on the answer skip.
    unreadable: the response could not be read, so every check gives error.
    withheld: the record was stored without its full text, so replay cannot judge it.
    """

    kind: Literal["unanswered", "unreadable", "withheld"]
    reason: str


class Interaction(_Frozen):
    """One answer, with the question and the evidence behind it."""

    id: Name = None
    created_at: Moment | None = None
    query: str | None = None
    answer: str
    prompt: str | None = None
    route: str | None = None
    sources: Annotated[list[Source], ONE_OR_MANY] = Field(default_factory=list)
    tool_calls: Annotated[list[ToolCall], ONE_OR_MANY] = Field(default_factory=list)
    metadata: JsonObject = Field(default_factory=dict)
    citations: list[Citation] = Field(default_factory=list, exclude_if=not_)
    # Text that the client can see beside the answer: reasoning, quotations in citations.
    asides: list[str] = Field(default_factory=list, exclude_if=not_)
    gap: Gap | None = Field(default=None, exclude_if=not_)
    history: Annotated[list[EarlierTurn], ONE_OR_MANY] = Field(default_factory=list, exclude_if=not_)  # oldest first
    stage: Stage = Field(default="answer", exclude_if=lambda stage: stage == "answer")

    @model_validator(mode="before")
    @classmethod
    def _note_misspelt_fields(cls, given: Any) -> Any:
        if not isinstance(given, dict) or given.keys() <= _INTERACTION_FIELDS:
            return given
        misspelt, metadata = misspelt_fields(given), given.get("metadata") or {}
        if misspelt and isinstance(metadata, Mapping):
            return {**given, "metadata": {**metadata, MISSPELT_FIELDS: misspelt}}
        return given

    def lookup(self, path: str) -> Any:
        """The value at a dotted path such as `route` or `metadata.tenant`, or None."""
        field, _, rest = path.partition(".")
        value = getattr(self, field, None)
        while rest and isinstance(value, dict):
            if rest in value:  # a key may itself hold dots
                return value[rest]
            key, _, rest = rest.partition(".")
            value = value.get(key)
        if rest:
            return None
        return value


_INTERACTION_FIELDS = frozenset(Interaction.model_fields)
# The fields that checks rely on, and what other libraries call them.
_OTHER_NAMES = {
    "sources": (
        *("context", "contexts", "retrieved_contexts", "retrieval_context", "source_documents", "source_nodes"),
        *("documents", "docs", "chunks", "passages", "evidence", "rows"),
    ),
    "query": ("question", "user_input", "user_query", "input"),
    "tool_calls": ("tools_called", "function_calls"),
    "history": ("chat_history", "conversation"),
    "created_at": ("timestamp",),
    "metadata": ("meta",),
    "route": (),
    "prompt": (),
    "citations": (),
}
_CLOSE_SPELLING = 0.8


def misspelt_fields(given: Mapping[Any, Any]) -> dict[str, str]:
    """The right spelling of each key that holds something, and comes close to a field that was left empty."""
    found = {}
    for key, value in given.items():
        if key in _INTERACTION_FIELDS or not isinstance(key, str) or _is_empty(value):
            continue
        field = _field_meant_by(key)
        if field is not None and _is_empty(given.get(field)):
            found[key] = field
    return found


@lru_cache(maxsize=1024)
def _field_meant_by(key: str) -> str | None:
    spellings = {name.replace("_", ""): field for field, names in _OTHER_NAMES.items() for name in (field, *names)}
    plain = key.strip().lower().replace("_", "")
    if plain in spellings:
        return spellings[plain]
    if plain.endswith(("id", "ids", "count")):  # `query_id` is about the query, and is not one
        return None
    nearest = difflib.get_close_matches(plain, [name.replace("_", "") for name in _OTHER_NAMES], 1, _CLOSE_SPELLING)
    if not nearest:
        return None
    return spellings[nearest[0]]


def _is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, str | list | tuple | dict) and not value)


class Finding(_Frozen):
    """A span of the checked text, in code points. With `aside`, the text is that item of `Interaction.asides`."""

    start: int
    end: int
    text: str
    category: str
    aside: int | None = Field(default=None, exclude_if=lambda index: index is None)
    # False where the text could not be confirmed, but nothing speaks against it.
    sure: bool = Field(default=True, exclude_if=bool)
    # What the evidence says should stand in place of `text`, where that is certain.
    correction: str | None = Field(default=None, exclude_if=lambda text: text is None)


class Result(_Frozen):
    """What one check made of one interaction."""

    check: str
    type: str
    outcome: Outcome
    category: str | None = None
    critique: str | None = None
    findings: list[Finding] = Field(default_factory=list)
    details: JsonObject = Field(default_factory=dict)


class PolicyRef(_Frozen):
    name: str
    revision: str


class Verdict(_Frozen):
    """What a policy made of one interaction. `answer` is what the user gets."""

    id: str | None
    action: Action
    answer: str
    policy: PolicyRef
    results: list[Result]
    shadow: bool = Field(default=False, exclude_if=not_)
    stage: Stage = Field(default="answer", exclude_if=lambda stage: stage == "answer")


class Kept(_Frozen):
    """Which interactions a log holds, where it does not hold them all."""

    sample: float = 1.0
    failures_only: bool = False


class Record(_Frozen):
    """One line of a log. It holds the original answer."""

    version: Literal[1] = 1
    interaction: Interaction
    verdict: Verdict
    kept: Kept | None = Field(default=None, exclude_if=not_)


def to_json(model: BaseModel) -> bytes:
    """One line of JSON, without the line end."""
    try:
        return model.__pydantic_serializer__.to_json(model)
    except PydanticSerializationError:
        # Half of a surrogate pair, as a cut stream leaves, has no UTF-8 form; JSON can still escape it.
        return json.dumps(model.model_dump(), default=to_jsonable_python, separators=(",", ":")).encode()
