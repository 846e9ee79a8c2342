"""The routes that label, judge and delete."""

import json
import uuid
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from guardrails.engine import evaluate_sync
from guardrails.evals.checking import PolicyRun, run_policy
from guardrails.evals.filters import AnswerFilter, PassOrFail
from guardrails.evals.store import Answer, Eval, NewEval, StoredSource
from guardrails.evals.store.columns import MAX_NAME_CHARS
from guardrails.evals.store.evaluations import eval_id
from guardrails.evals.web.context import Context, Served
from guardrails.limits import MAX_LABELS
from guardrails.model import Interaction, Verdict, to_json
from guardrails.policy import Policy, parse_untrusted_policy

router = APIRouter()

_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_CHARS)]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, coerce_numbers_to_str=True)

    labels: list[_Name] = Field(default_factory=list, max_length=MAX_LABELS)
    """Labels to filter the evals by."""


class NewLabel(_Body):
    """A person's judgement of an answer or, with `source_id`, of a source's relevance."""

    answer_id: str | None = None
    source_id: str | None = None
    question_id: str | None = None
    """It follows from the answer or the source. If it is given, it must be that one."""
    outcome: PassOrFail
    category: Annotated[_Name | None, BeforeValidator(lambda name: None if name == "" else name)] = None
    critique: str | None = None
    evaluator_name: _Name = "person"
    eval_prompt: str | None = None
    """What the person was asked."""
    human_eval: Literal[True] = True

    @model_validator(mode="after")
    def _has_one_subject(self) -> Self:
        if (self.answer_id is None) == (self.source_id is None):
            raise ValueError("give either answer_id or source_id")
        return self


class PolicyJob(_Body):
    policy: str | dict[str, Any] | None = None
    """A policy as YAML text or as an object. The default is the served one."""
    filter: dict[str, Any] = Field(default_factory=dict)
    """The filters of GET /answers. The default is every answer."""


@router.post("/evals", status_code=201)
def add_label(served: Served, label: NewLabel) -> Eval:
    """Add a person's label. It takes the place of their earlier one."""
    subject: Answer | StoredSource
    if label.answer_id is not None:
        subject = served.row(Answer, label.answer_id)
    else:
        subject = served.row(StoredSource, str(label.source_id))
    if label.question_id not in (None, subject.question_id):
        raise HTTPException(422, "question_id: what is labelled belongs to another question")
    new = NewEval(**label.model_dump(exclude={"question_id"}))
    served.store.add_evals([new])
    return served.row(Eval, eval_id(new))


@router.delete("/evals/{id:path}", status_code=204)
def withdraw_label(served: Served, id: str) -> None:
    """Withdraw a person's label or relevance mark. Its row stays, with `latest` false."""
    label = served.row(Eval, id)
    if not label.human_eval:
        raise HTTPException(409, "only a person's label can be withdrawn; run the check again to replace its eval")
    served.store.withdraw(label.id)


@router.post("/guardrails")
def run_guardrails(served: Served, job: PolicyJob) -> PolicyRun:
    """Run a policy over the stored answers that match, store its evals, and return the pass rates."""
    where = AnswerFilter.parse(job.filter.items())
    if job.policy is None:
        policy = _served_policy(served)
    else:
        if isinstance(job.policy, str):
            text = job.policy
        else:
            text = json.dumps(job.policy, ensure_ascii=False)
        policy = parse_untrusted_policy(text)
    return run_policy(served.store, policy, where, job.labels)


@router.post("/check", response_model=Verdict)
def check(served: Served, interaction: Interaction) -> Response:
    """Judge one Interaction with the served policy. Nothing is stored."""
    made = {"id": interaction.id or uuid.uuid4().hex, "created_at": interaction.created_at or datetime.now(UTC)}
    verdict = evaluate_sync(_served_policy(served), interaction.model_copy(update=made))
    return Response(to_json(verdict), media_type="application/json")


@router.delete("/answers/{id:path}", status_code=204)
def delete_answer(served: Served, id: str) -> None:
    """Delete an interaction with all that refers to it. A later import leaves it out."""
    served.store.delete(served.row(Answer, id).id)


def _served_policy(served: Context) -> Policy:
    if served.policy is None:
        raise HTTPException(409, "no policy is served; start the server with --policy")
    return served.policy
