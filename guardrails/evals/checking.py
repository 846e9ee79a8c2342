"""A policy's results as evals, and a policy run over stored answers."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import BaseModel

from guardrails.checks.base import Check
from guardrails.engine import evaluate_sync
from guardrails.engine.decision import is_in_doubt
from guardrails.evals.filters import AnswerFilter
from guardrails.evals.store import Answer, NewEval, Store
from guardrails.evals.store.columns import digest
from guardrails.evals.store.rows import NO_CHECKS, Definitions
from guardrails.model import ACTIONS, PolicyRef, Result, Verdict
from guardrails.pages.claims import FAILED_STATUSES
from guardrails.policy import Policy
from guardrails.replay.counting.rates import Rate

_MAX_LIST_CHARS = 10_000  # every eval repeats the definition, so a list of ten thousand terms cannot stay in it


def eval_prompt(check: Check) -> str:
    """The check's definition as JSON."""
    definition = {name: _shortened(value) for name, value in check.definition().items()}
    return json.dumps(definition, ensure_ascii=False, sort_keys=True)


def _shortened(value: Any) -> Any:
    if isinstance(value, list) and len(json.dumps(value)) > _MAX_LIST_CHARS:
        return {"count": len(value), "hash": digest(value)}
    return value


def eval_of(result: Result, **fields: Any) -> NewEval | None:
    """The eval that a result stands for, with more `fields` of NewEval. A skip or an error makes none."""
    if result.outcome not in ("pass", "fail"):
        return None
    kept = {name: getattr(result, name) for name in ("category", "critique", "findings", "details")}
    return NewEval(
        evaluator_name=result.check,
        outcome=result.outcome == "pass",
        in_doubt=_has_open_doubts(result),
        **kept,
        **fields,
    )


def _has_open_doubts(result: Result) -> bool:
    """It has doubts and no sure finding. With `on_doubt: allow` it passed, and the doubts are in its details."""
    if "settled_by" in result.details:
        return False
    if result.outcome == "fail":
        return is_in_doubt(result)
    claims = result.details.get("claims")
    has_unsure_claim = isinstance(claims, list) and any(_is_unsure(claim) for claim in claims)
    return has_unsure_claim or bool(result.details.get("doubts"))


def _is_unsure(claim: Any) -> bool:
    return isinstance(claim, dict) and claim.get("sure") is False and claim.get("status") in FAILED_STATUSES


def errors_of(results: Iterable[Result]) -> dict[str, str]:
    return {result.check: result.critique or "" for result in results if result.outcome == "error"}


class EvalMaker:
    """Turns verdicts into evals. Those of `policy` get their check's definition, which a verdict does not hold."""

    def __init__(self, policy: Policy | None, labels: Sequence[str] = ()) -> None:
        self.definitions = NO_CHECKS
        if policy:
            self.definitions = Definitions({check.id: eval_prompt(check) for check in policy.checks}, policy.revision)
        self._labels = list(labels)

    def __call__(self, verdict: Verdict, answer_id: str | None = None) -> list[NewEval]:
        policy = verdict.policy
        shared = {"answer_id": answer_id, "labels": self._labels, "policy": policy.name, "revision": policy.revision}
        if policy.revision == self.definitions.revision:
            prompts = self.definitions.prompts
        else:
            prompts = {}
        made = (eval_of(result, eval_prompt=prompts.get(result.check), **shared) for result in verdict.results)
        return [new for new in made if new]


class PolicyRun(BaseModel):
    """`checks` has each check's pass, fail, skip, error, pass_rate, interval, target and met. `evals` are new rows."""

    policy: PolicyRef
    total: int
    evals: int
    actions: dict[str, int]
    checks: dict[str, dict[str, Any]]


def run_policy(store: Store, policy: Policy, where: AnswerFilter, labels: Sequence[str] = ()) -> PolicyRun:
    """Judge the answers that match, and store the evals batch by batch. Only the stage `answer` is counted."""
    make_evals = EvalMaker(policy, labels)
    actions: Counter[str] = Counter()
    outcomes: dict[str, Counter[str]] = {check.id: Counter() for check in policy.checks}
    added = 0
    for batch in store.batches(Answer, where):
        verdicts = {case.answer.id: evaluate_sync(policy, case.interaction) for case in store.cases_of(batch)}
        added += store.add_evals(
            [new for answer_id, verdict in verdicts.items() for new in make_evals(verdict, answer_id)],
            {answer_id: errors_of(verdict.results) for answer_id, verdict in verdicts.items()},
            ran=make_evals.definitions,
        )
        for verdict in (verdicts[answer.id] for answer in batch if answer.stage == "answer"):
            actions[verdict.action] += 1
            for result in verdict.results:
                outcomes[result.check][result.outcome] += 1
    return PolicyRun(
        policy=policy.ref,
        total=actions.total(),
        evals=added,
        actions={action: actions[action] for action in ACTIONS},
        checks={check.id: _rate(outcomes[check.id], check.target) for check in policy.checks},
    )


def _rate(counts: Counter[str], target: float | None) -> dict[str, Any]:
    return Rate(counts["pass"], counts["fail"], counts["skip"], counts["error"], target).to_dict()
