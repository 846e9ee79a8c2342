"""What goes into a policy, what comes out, and how both are stored."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from operator import not_
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticSerializationError, to_jsonable_python

from guardrails.limits import MAX_NESTING

Outcome = Literal["pass", "fail", "skip", "error"]
Action = Literal["allow", "flag", "modify", "block"]
SourceKind = Literal["document", "sql", "web", "tool"]
SourceStatus = Literal["live", "cached", "stale", "sample", "unavailable"]
# Only an answer reaches the user. A draft was asked for again; the last two were stopped or edited inside the agent.
Stage = Literal["answer", "draft", "tool_call", "tool_result"]

OUTCOMES: tuple[Outcome, ...] = ("pass", "fail", "skip", "error")
ACTIONS: tuple[Action, ...] = ("allow", "flag", "modify", "block")  # weakest first


def _as_json(value: Any, depth: int = 0) -> Any:
    """A copy made of JSON's own types, so that a check sees online just what it will see in replay."""
    kind = type(value)
    if kind is str or kind is int or kind is bool or value is None:
        return value
    if isinstance(value, float):
        return float(value) if value - value == 0 else None  # JSON has no NaN or infinity
    if depth >= MAX_NESTING:
        raise ValueError(f"is nested more than {MAX_NESTING} levels deep")
    if kind is dict or isinstance(value, Mapping) or hasattr(value, "keys"):  # sqlite3.Row has keys(), and no more
        return {str(key): _as_json(value[key], depth + 1) for key in value.keys()}  # noqa: SIM118
    if hasattr(value, "_asdict"):
        return _as_json(value._asdict(), depth)
    if isinstance(value, list | tuple):
        return [_as_json(item, depth + 1) for item in value]
    return _as_json(to_jsonable_python(value, bytes_mode="base64", fallback=str), depth + 1)


def _as_object(value: Any) -> Any:
    return _as_json(value) if value else {}


def _as_score(value: Any) -> Any:
    return _as_json(float(value)) if hasattr(value, "__float__") else value


def _as_row(value: Any) -> Any:
    row = _as_json(value)
    return {f"column_{n}": cell for n, cell in enumerate(row, 1)} if isinstance(row, list) else row


def _as_arguments(value: Any) -> Any:
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return _as_json(json.loads(value))
    return _as_json(value)


def _as_list(value: Any) -> Any:
    return [] if value is None else [value] if isinstance(value, str | int | float | Mapping | BaseModel) else value


def _as_name(value: Any) -> Any:
    return value if value is None or isinstance(value, str | list | dict) else str(value)


def _in_utc(moment: datetime) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


ANY_CASE = BeforeValidator(_lower)
ONE_OR_MANY = BeforeValidator(_as_list)

JsonObject = Annotated[dict[str, Any], BeforeValidator(_as_object)]
Name = Annotated[str | None, BeforeValidator(_as_name)]
Moment = Annotated[datetime, AfterValidator(_in_utc)]


class _Model(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class Source(_Model):
    """One piece of evidence. A bare string is a document's text; unknown keys are kept in `metadata`."""

    id: Name = None
    kind: Annotated[SourceKind, ANY_CASE] = "document"
    title: str | None = None
    page: int | str | None = None
    url: str | None = None
    text: str | None = None
    rows: list[Annotated[dict[str, Any], BeforeValidator(_as_row)]] | None = None
    rank: int | None = None
    ranking_score: Annotated[float | None, BeforeValidator(_as_score)] = None
    status: Annotated[SourceStatus, ANY_CASE] = "live"
    captured_at: Moment | None = None
    metadata: JsonObject = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _read_loose_forms(cls, value: Any) -> Any:
        if isinstance(value, str):
            return {"text": value}
        if not isinstance(value, dict):
            return value
        known = {key: item for key, item in value.items() if key in _SOURCE_FIELDS and item is not None}
        unknown = {key: item for key, item in value.items() if key not in _SOURCE_FIELDS}
        if unknown and isinstance(metadata := known.get("metadata", {}), Mapping):
            known["metadata"] = {**unknown, **metadata}
        return known


_SOURCE_FIELDS = frozenset(Source.model_fields)


class ToolCall(_Model):
    """A call that the model asked for. `arguments` is decoded JSON, or the raw text where it does not decode."""

    name: str
    arguments: Annotated[Any, BeforeValidator(_as_arguments)] = Field(default_factory=dict)
    id: Name = Field(default=None, exclude_if=not_)

    @model_validator(mode="before")
    @classmethod
    def _read_providers_forms(cls, call: Any) -> Any:
        # Arguments under a name that is not read would pass every check unseen.
        if not isinstance(call, dict) or "arguments" in call:
            return call
        if isinstance(function := call.get("function"), dict):  # OpenAI
            return {**call, **function}
        return {**call, "arguments": call.get("input", call.get("args", {}))}  # Anthropic, LangChain


class Citation(_Model):
    """A provider's citation annotation: a source's id, address or title, and the span of the answer it backs."""

    source: str
    start: int | None = None
    end: int | None = None


class EarlierTurn(_Model):
    """One message of the conversation before the query."""

    role: Annotated[Literal["user", "assistant"], ANY_CASE]
    text: str


class Gap(_Model):
    """Why an interaction has no answer to judge. It is recorded, so that replay comes to the same verdict.

    unanswered: the query was blocked, so checks on the answer skip.
    unreadable: the response could not be read, so every check gives error.
    withheld: the record was stored without its full text, so replay cannot judge it.
    """

    kind: Literal["unanswered", "unreadable", "withheld"]
    reason: str


class Interaction(_Model):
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

    def lookup(self, path: str) -> Any:
        """The value at a dotted path such as `route` or `metadata.tenant`, or None."""
        field, _, rest = path.partition(".")
        value = getattr(self, field, None)
        while rest and isinstance(value, dict):
            if rest in value:  # a key may itself hold dots
                return value[rest]
            key, _, rest = rest.partition(".")
            value = value.get(key)
        return None if rest else value


class Finding(_Model):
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


class Result(_Model):
    """What one check made of one interaction."""

    check: str
    type: str
    outcome: Outcome
    category: str | None = None
    critique: str | None = None
    findings: list[Finding] = Field(default_factory=list)
    details: JsonObject = Field(default_factory=dict)


class PolicyRef(_Model):
    name: str
    revision: str


class Verdict(_Model):
    """What a policy made of one interaction. `answer` is what the user gets."""

    id: str | None
    action: Action
    answer: str
    policy: PolicyRef
    results: list[Result]
    shadow: bool = Field(default=False, exclude_if=not_)


class Kept(_Model):
    """Which interactions a log holds, where it does not hold them all."""

    sample: float = 1.0
    failures_only: bool = False


class Record(_Model):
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
