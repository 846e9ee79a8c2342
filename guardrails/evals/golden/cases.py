"""The cases file: a JSON array of questions, each with what a good response holds."""

import difflib
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from guardrails.errors import GuardrailsError, describe
from guardrails.evals.golden.jsonfile import JsonFile
from guardrails.model import ONE_OR_MANY

_QUOTES = "\"'“”‘’«»"
_SENTENCE_MARKS = ".,;:!?。"


def _trim(term: str) -> str:
    """Without the spaces, quotes and closing marks that were pasted with it. The dot of `.NET` stays."""
    trimmed = " ".join(term.split()).lstrip(_QUOTES + " ").rstrip(_QUOTES + _SENTENCE_MARKS + " ")
    if not term.strip():
        raise ValueError("a term is blank")
    return trimmed or term.strip()


_Text = Annotated[str, Field(min_length=1)]
_Terms = Annotated[list[Annotated[_Text, AfterValidator(_trim)]], ONE_OR_MANY]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)
    _misspelt_above: ClassVar[float] = 0.85

    @model_validator(mode="before")
    @classmethod
    def _refuse_misspelt_keys(cls, entry: Any) -> Any:
        # Teams keep notes in keys of their own. But a misspelt expectation would earn its points unseen.
        if not isinstance(entry, dict):
            return entry
        for key in entry.keys() - cls.model_fields.keys():
            if nearest := difflib.get_close_matches(key.lower(), cls.model_fields, n=1, cutoff=cls._misspelt_above):
                raise ValueError(f"unknown key {key!r}; did you mean '{nearest[0]}'?")
        return {key: value for key, value in entry.items() if value is not None}


class ExpectedNumber(_Entry):
    _misspelt_above: ClassVar[float] = 0.8  # so that `tolerance` is one

    label: str | None = None
    value: float
    tolerance_pct: float = Field(default=2, ge=0)
    sql: str | None = None


class GoldenCase(_Entry):
    id: _Text
    question: _Text
    phase: str | None = None
    expected_route: str | None = None
    expected_confidence: str | None = None
    expected_numbers: list[ExpectedNumber] = Field(default_factory=list)
    required_terms: _Terms = Field(default_factory=list)
    required_sources: _Terms = Field(default_factory=list)
    forbidden_terms: _Terms = Field(default_factory=list)
    requires_sql: bool = False
    requires_rag: bool = False
    requires_web: bool = False
    judge_required: bool = False


def read_cases(file: JsonFile) -> list[GoldenCase]:
    if not isinstance(file.data, list) or not file.data:
        raise file.error([], "expected a JSON array of one or more cases, each with an `id` and a `question`")
    cases: dict[str, GoldenCase] = {}
    for index, entry in enumerate(file.data):
        try:
            case = GoldenCase.model_validate(entry)
        except ValidationError as error:
            raise file.error([index, *error.errors()[0]["loc"]], describe(error)) from None
        if case.id in cases:
            raise file.error([index, "id"], f"two cases have the id {case.id!r}")
        cases[case.id] = case
    return list(cases.values())


def select_cases(
    cases: Sequence[GoldenCase], *, ids: Sequence[str], phase: str | None, limit: int | None
) -> list[GoldenCase]:
    """The chosen cases, in the file's order. To choose none is an error, since such a run would pass."""
    known = {case.id for case in cases}
    for name in ids:
        if name not in known:
            if nearest := difflib.get_close_matches(name, known, n=1):
                raise GuardrailsError(f"no case has the id {name!r}; did you mean {nearest[0]!r}?")
            raise GuardrailsError(f"no case has the id {name!r}")
    chosen = [case for case in cases if not ids or case.id in ids]
    if phase is not None:
        phases = ", ".join(sorted({repr(case.phase) for case in chosen if case.phase})) or "none"
        chosen = [case for case in chosen if case.phase and case.phase.casefold() == phase.casefold()]
        if not chosen:
            raise GuardrailsError(f"no chosen case is in phase {phase!r}; their phases are: {phases}")
    return chosen[:limit]
