"""The filters that the API, the review pages and the commands share."""

import difflib
import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, FiniteFloat, ValidationError, model_validator

from guardrails.errors import GuardrailsError, describe
from guardrails.model import ANY_CASE, Action, Moment, SourceKind, SourceStatus, Stage

_DIGITS_OF_A_DATE = re.compile(r"[1-9][\d.]{1,7}")


def _read_outcome(value: Any) -> Any:
    if isinstance(value, str):
        return {"pass": True, "fail": False}.get(value.lower(), value)
    return value


def _read_moment(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    value = value.strip()
    if _DIGITS_OF_A_DATE.fullmatch(value):  # it would be taken for seconds since 1970, and match everything
        raise ValueError("write the date as YYYY-MM-DD")
    # The + of an offset arrives as a space when it is typed into a URL.
    if len(value) > 20 and value[-6] == " ":
        return f"{value[:-6]}+{value[-5:]}"
    return value


PassOrFail = Annotated[bool, BeforeValidator(_read_outcome)]
_Moment = Annotated[Moment, BeforeValidator(_read_moment)]


class Filter(BaseModel):
    """A row must match every field that is given."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, coerce_numbers_to_str=True)

    id: str | None = None
    """The row's id."""
    since: _Moment | None = None
    """Interactions at or after this ISO date or time (UTC without an offset)."""
    until: _Moment | None = None
    """Interactions before this ISO date or time."""
    search: str | None = None
    """Text that it must contain, in any case."""

    @classmethod
    def parse(cls, pairs: Iterable[tuple[str, Any]]) -> Self:
        """From names and values as a query string has them, where `metadata.tenant` is one name."""
        given: dict[str, Any] = {}
        metadata: dict[str, Any] = {}
        for name, value in pairs:
            field, dot, key = name.partition(".")
            if field == "metadata" and dot:
                into = metadata
            else:
                into, key = given, name
            if into is given and name not in cls.model_fields:
                nearest = difflib.get_close_matches(name, cls.model_fields, n=1)
                if nearest:
                    hint = f"did you mean '{nearest[0]}'?"
                else:
                    hint = f"use {', '.join(cls.model_fields)}"
                raise GuardrailsError(f"unknown filter {name[:50]!r}; {hint}")
            if key in into:
                raise GuardrailsError(f"the filter {name[:50]!r} is given twice")
            into[key] = value
        if metadata and "metadata" in given:
            raise GuardrailsError("give the filter on metadata as an object or as metadata.KEY, not both")
        if metadata:
            given["metadata"] = metadata
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise GuardrailsError(f"bad filter: {describe(error)}") from None


_Key = Annotated[str, Field(pattern=r"^[^\t]+$")]
_Value = Annotated[str, BeforeValidator(lambda value: str(value).lower() if isinstance(value, bool) else value)]


class _WithMetadata(Filter):
    metadata: dict[_Key, _Value] = Field(default_factory=dict)
    """Values that the metadata must hold, each as metadata.KEY=VALUE."""


class QuestionFilter(_WithMetadata):
    text: str | None = None
    model_written: bool | None = None


class AnswerFilter(_WithMetadata):
    outcome: PassOrFail | None = None
    """true (pass) or false (fail): the named evaluator's outcome, or else the answer's own."""
    evaluator_name: str | None = None
    """Answers that this check, judge or person has evaluated."""
    category: str | None = None
    """Answers with an eval of this category."""
    label: str | None = None
    """Answers with an eval that has this label."""
    human_eval: bool | None = None
    """Whether a person has labelled the answer."""
    action: Annotated[Action | None, ANY_CASE] = None
    """What the recorded verdict did: allow, flag, modify or block."""
    route: str | None = None
    """The interaction's route."""
    model: str | None = None
    """The model that wrote the answer."""
    text: str | None = None
    """The whole answer."""
    prompt: str | None = None
    """The whole system prompt."""
    question_id: str | None = None
    """Answers to this question."""
    interaction_id: str | None = None
    """The id that the interaction had in its log."""
    stage: Annotated[Stage | Literal["any"], ANY_CASE] = "answer"
    """answer (the default), draft, tool_call, tool_result or any."""
    in_doubt: bool | None = None
    """Whether a check found something that it could neither confirm nor refute, and nothing that is surely wrong."""
    check: str | None = None
    """Answers that this check or judge has passed, failed or given an error on."""
    labelled_by: str | None = None
    """Answers that this person has labelled."""
    result: Annotated[Literal["pass", "fail", "error", "decided", "none"] | None, ANY_CASE] = None
    """The result of that check or person: pass, fail, decided (either), error or none. Alone: error, in any check."""
    people: PassOrFail | None = None
    """Answers that people have passed (true) or failed (false)."""
    disputed: bool | None = None
    """Whether one person has passed the answer and another has failed it."""

    @model_validator(mode="after")
    def _says_whose_result(self) -> Self:
        if self.result not in (None, "error") and self.check is None and self.labelled_by is None:
            raise ValueError(f"result={self.result} needs a check")
        return self


class SourceFilter(_WithMetadata):
    question_id: str | None = None
    answer_id: str | None = None
    document_id: str | None = None
    kind: Annotated[SourceKind | None, ANY_CASE] = None
    status: Annotated[SourceStatus | None, ANY_CASE] = None
    title: str | None = None
    url: str | None = None
    text: str | None = None
    ranking_score: FiniteFloat | None = None
    rank: Annotated[int, Field(gt=-(2**63), lt=2**63)] | None = None


class EvalFilter(Filter):
    question_id: str | None = None
    answer_id: str | None = None
    source_id: str | None = None
    evaluator_name: str | None = None
    outcome: PassOrFail | None = None
    category: str | None = None
    label: str | None = None
    human_eval: bool | None = None
    latest: bool | None = None
    relevance: bool | None = None
    """Whether it judges a source's relevance, and not an answer."""
    policy: str | None = None
    revision: str | None = None
    eval_prompt: str | None = None
    critique: str | None = None
