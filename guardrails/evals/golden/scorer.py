"""From a case and its reply to a result: the rules, then the judge and the policy."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from guardrails.checks.base import Check
from guardrails.engine import evaluate_sync
from guardrails.engine.run import run_checks_sync
from guardrails.evals.golden.cases import GoldenCase
from guardrails.evals.golden.metrics import Metric, judge_metric, no_response, rule_metrics, total
from guardrails.evals.golden.report import AgentReply, CaseResult
from guardrails.evals.golden.responses import Facts, read_facts, read_interaction
from guardrails.model import Gap, Interaction
from guardrails.policy import Policy
from guardrails.protocols.mapping import FieldMap

_SNIPPET_CHARS = 300
_REFERENCE: Any = {"expected_numbers": {"__all__": {"label", "value", "tolerance_pct"}}, "required_terms": True}


@dataclass(frozen=True)
class Scorer:
    answer_only: bool = False
    judges: Sequence[Check] = ()
    policy: Policy | None = None
    mapping: FieldMap = field(default_factory=FieldMap)

    def score(self, case: GoldenCase, reply: AgentReply) -> CaseResult:
        facts, metrics = self.by_rules(case, reply)
        interaction = _interaction(case, reply, self.mapping)
        judge_errors = []
        if facts and self.judges and case.judge_required:
            results = run_checks_sync(self.judges, _with_reference(interaction, case))
            metrics |= {result.check: judge_metric(result) for result in results}
            judge_errors = [f"{result.check}: {result.critique}" for result in results if result.outcome == "error"]
        score, status = total(metrics)
        observed: dict[str, Any] = dict.fromkeys(["actual_route", "actual_confidence", "answer_snippet"])
        if facts:
            snippet = facts.answer[:_SNIPPET_CHARS]
            observed = {"actual_route": facts.route, "actual_confidence": facts.confidence, "answer_snippet": snippet}
        verdict = None
        if self.policy and reply.answered:
            verdict = evaluate_sync(self.policy, interaction)
        return CaseResult(
            **dict(reply),
            question=case.question,
            status=status,
            score=score,
            checks=metrics,
            expected_route=case.expected_route,
            expected_confidence=case.expected_confidence,
            **observed,
            verdict=verdict,
            judge_errors=judge_errors,
        )

    def by_rules(self, case: GoldenCase, reply: AgentReply) -> tuple[Facts | None, dict[str, Metric]]:
        if not reply.answered:
            return None, no_response(reply.error or "there is no response")
        try:
            facts = read_facts(reply.response, self.mapping)
        except ValueError as error:
            return None, no_response(f"the response cannot be read: {error}")
        return facts, rule_metrics(case, facts, score_route=not (self.answer_only or reply.route_forced))


def _interaction(case: GoldenCase, reply: AgentReply, mapping: FieldMap) -> Interaction:
    """Dated when it was answered, so that its sources do not grow stale between a run and its replay."""
    try:
        interaction = read_interaction(reply.response, mapping)
    except ValueError as error:
        interaction = Interaction(answer="", gap=Gap(kind="unreadable", reason=str(error)))
    defaults = {"id": case.id, "query": case.question, "created_at": reply.answered_at}
    return interaction.model_copy(update={key: getattr(interaction, key) or value for key, value in defaults.items()})


def _with_reference(interaction: Interaction, case: GoldenCase) -> Interaction:
    reference = case.model_dump(include=_REFERENCE, exclude_defaults=True)
    return interaction.model_copy(update={"metadata": {**interaction.metadata, "reference": reference or None}})
