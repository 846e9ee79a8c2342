"""The JSON report. Its keys are those of NexusIQ's reports, so that either tool reads the other's."""

import json
from collections.abc import Sequence
from datetime import datetime
from operator import not_
from statistics import fmean
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter
from pydantic_core import to_jsonable_python

from guardrails.evals.golden.metrics import JUDGED, Metric, Status
from guardrails.model import JsonObject, Moment, Verdict

_IF_SET = Field(exclude_if=not_)
_JSON_OBJECT = TypeAdapter(JsonObject, config=ConfigDict(hide_input_in_errors=True))


def _as_saved(response: Any) -> Any:
    """JSON's own types only, so that a live run scores just what its replay will."""
    return _JSON_OBJECT.validate_python({"response": response})["response"]


class AgentReply(BaseModel):
    """What the agent made of one case: all that a replay needs."""

    model_config = ConfigDict(coerce_numbers_to_str=True, hide_input_in_errors=True)

    id: str
    response: Annotated[Any, BeforeValidator(_as_saved)] = None
    error: str | None = None
    transient_failure: bool | None = False
    elapsed_s: float | None = None
    answered_at: Annotated[Moment | None, _IF_SET] = None
    route_forced: Annotated[bool, _IF_SET] = False

    @property
    def answered(self) -> bool:
        return self.response not in (None, {})


class CaseResult(AgentReply):
    question: str
    status: Status
    score: float
    checks: dict[str, Metric]
    expected_route: str | None
    actual_route: str | None
    expected_confidence: str | None
    actual_confidence: str | None
    answer_snippet: str | None
    verdict: Annotated[Verdict | None, _IF_SET] = None
    judge_errors: Annotated[list[str], _IF_SET] = []

    @property
    def faults(self) -> dict[str, str]:
        return {name: metric.detail for name, metric in self.checks.items() if not metric.passed}


class Meta(BaseModel):
    """Every field but `version` is a column of trend.csv, in this order."""

    version: Literal[1] = 1
    date: str
    case_count: int
    passed: int
    warnings: int
    failed: int
    average_score: float
    duration_s: float
    judge_enabled: bool
    judge_scored: int
    answer_only: bool
    replay_path: str | None
    cached_responses: int
    transient_failures: int


class GoldenReport(BaseModel):
    meta: Meta
    results: list[CaseResult]
    # A replay of a few cases becomes `latest`, so it carries the other responses along.
    unscored: Annotated[list[AgentReply], _IF_SET] = []


def summarise(
    results: Sequence[CaseResult], *, started: datetime, judged: bool, answer_only: bool, replay_path: str | None
) -> GoldenReport:
    statuses = [result.status for result in results]
    meta = Meta(
        date=started.isoformat(timespec="seconds"),
        case_count=len(results),
        passed=statuses.count("pass"),
        warnings=statuses.count("warning"),
        failed=statuses.count("fail"),
        average_score=round(fmean(result.score for result in results), 2),
        duration_s=round((datetime.now() - started).total_seconds(), 2),
        judge_enabled=judged,
        judge_scored=sum(JUDGED[0] in result.checks and not result.judge_errors for result in results),
        answer_only=answer_only or any(result.route_forced for result in results),
        replay_path=replay_path,
        cached_responses=sum(result.answered for result in results),
        transient_failures=sum(bool(result.transient_failure) for result in results),
    )
    return GoldenReport(meta=meta, results=list(results))


def as_json(model: BaseModel) -> str:
    # ASCII, which any reader takes whatever its locale, and which can hold half of a surrogate pair.
    return json.dumps(model.model_dump(), indent=2, default=to_jsonable_python)
