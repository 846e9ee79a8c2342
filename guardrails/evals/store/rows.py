"""What goes into the store and what comes out. The API serves these rows as they are."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from operator import not_
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from guardrails.model import (
    Action,
    Citation,
    EarlierTurn,
    Finding,
    Gap,
    Interaction,
    Result,
    Source,
    SourceKind,
    SourceStatus,
    Stage,
    ToolCall,
)


class Row(BaseModel):
    id: str
    created_at: datetime
    position: str = Field(exclude=True)


class Question(Row):
    """One query. Interactions with the same query share it."""

    text: str
    model_written: bool
    metadata: dict[str, Any]


class Part(BaseModel):
    """A binary part of an answer, which lives elsewhere."""

    uri: str
    media_type: str


class Answer(Row):
    """One interaction's original answer. `outcome` sums up its evals, and `human_eval` says if people decided it."""

    interaction_id: str | None
    question_id: str | None
    text: str
    prompt: str | None
    route: str | None
    model: str | None
    action: Action | None
    outcome: bool | None
    human_eval: bool
    errors: dict[str, str]
    tool_calls: list[ToolCall]
    structured_output: Any
    parts: list[Part]
    citations: list[Citation]
    asides: list[str]
    gap: Gap | None
    dated: bool
    metadata: dict[str, Any]
    history: list[EarlierTurn] = Field(default_factory=list, exclude_if=not_)
    stage: Stage = Field(default="answer", exclude_if=lambda stage: stage == "answer")
    in_doubt: bool = Field(default=False, exclude_if=not_)


class StoredSource(Row):
    """One piece of evidence. `document_id` is the id that it had in the interaction."""

    question_id: str | None
    answer_id: str | None
    document_id: str | None
    kind: SourceKind
    title: str | None
    page: int | str | None
    url: str | None
    text: str | None
    rows: list[dict[str, Any]] | None
    rank: int | None
    ranking_score: float | None
    status: SourceStatus
    captured_at: datetime | None
    metadata: dict[str, Any]

    def as_source(self) -> Source:
        return Source.model_validate(
            {name: getattr(self, name) for name in Source.model_fields} | {"id": self.document_id}
        )


class NewEval(BaseModel):
    """A judgement of an answer or, with `source_id` in its place, of a source's relevance to its question."""

    answer_id: str | None = None
    source_id: str | None = None
    evaluator_name: str
    human_eval: bool = False
    outcome: bool
    category: str | None = None
    critique: str | None = None
    labels: list[str] = Field(default_factory=list)
    eval_prompt: str | None = None
    policy: str | None = None
    revision: str | None = None
    findings: list[Finding] = Field(default_factory=list)
    details: dict[str, Any] = Field(default_factory=dict)
    in_doubt: bool = Field(default=False, exclude_if=not_)


class Eval(NewEval, Row):
    """A stored judgement. `latest` is false once its evaluator has replaced it or, if a person, withdrawn it."""

    question_id: str | None
    source_ids: list[str]
    latest: bool

    def as_result(self) -> Result:
        """The store does not keep a check's type, so that is empty."""
        kept = {name: getattr(self, name) for name in ("category", "critique", "findings", "details")}
        return Result(check=self.evaluator_name, type="", outcome="pass" if self.outcome else "fail", **kept)


class Definitions(NamedTuple):
    """The checks that have just run. What they said under another definition no longer counts."""

    prompts: Mapping[str, str] = {}  # each one's `eval_prompt`, by its id
    revision: str | None = None


NO_CHECKS = Definitions()


class Entry(NamedTuple):
    """An interaction to store, with what is known of it. Its evals need no `answer_id`."""

    interaction: Interaction
    evals: Sequence[NewEval] = ()
    errors: Mapping[str, str] = {}  # why a check gave no result, by its id
    action: Action | None = None
    place: str | None = None  # in a log without ids: it tells equal lines apart, whatever the file is called


class Case(NamedTuple):
    """An answer with its question, its sources and each evaluator's latest eval."""

    answer: Answer
    question: Question | None
    sources: list[StoredSource]
    evals: list[Eval]

    @property
    def query(self) -> str | None:
        if self.question is None:
            return None
        return self.question.text

    @property
    def interaction(self) -> Interaction:
        answer = self.answer
        return Interaction(
            id=answer.interaction_id,
            created_at=answer.created_at if answer.dated else None,
            query=self.query,
            answer=answer.text,
            sources=[source.as_source() for source in self.sources],
            **{name: getattr(answer, name) for name in _KEPT_AS_GIVEN},
        )

    @property
    def deciding_evals(self) -> list[Eval]:
        """The evals behind the answer's outcome."""
        return [e for e in self.evals if (e.human_eval, e.outcome) == (self.answer.human_eval, self.answer.outcome)]


_KEPT_AS_GIVEN = ("prompt", "route", "tool_calls", "metadata", "citations", "asides", "gap", "history", "stage")
