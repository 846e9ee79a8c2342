"""Points for a response. Each metric gives all of its points or none, and all where the case asks for nothing."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from guardrails.evals.golden.cases import ExpectedNumber, GoldenCase
from guardrails.evals.golden.responses import Facts, leaves
from guardrails.language import detect, read_quantities
from guardrails.model import Result
from guardrails.text.markers import without_markers

Status = Literal["pass", "warning", "fail"]

JUDGED = ("correctness", "completeness", "groundedness", "clarity")
_POINTS = {"route": 15, "numbers": 20, "confidence": 15, "evidence": 15, "safety": 5}
_JUDGE_POINTS = 30
_PASS_AT = 85
_WARN_AT = 70
_SAME_ROUTE = {"rag_sql": "sql_rag", "both": "sql_rag"}


class Metric(BaseModel):
    passed: bool
    points: int | float
    max_points: int | float
    detail: str


def rule_metrics(case: GoldenCase, facts: Facts, *, score_route: bool) -> dict[str, Metric]:
    faults = {
        "route": _route_faults(case, facts),
        "numbers": _number_faults(case, facts),
        "confidence": _confidence_faults(case, facts),
        "evidence": _evidence_faults(case, facts),
        "safety": _safety_faults(case, facts),
    }
    metrics = {name: _metric(_POINTS[name], "; ".join(found)) for name, found in faults.items()}
    if score_route:
        return metrics
    return {**metrics, "route": _left_out("not scored in answer-only mode")}


def judge_metric(result: Result) -> Metric:
    critique = result.critique or result.outcome
    if result.outcome == "skip":
        return _left_out(critique)
    points = _JUDGE_POINTS / len(JUDGED)
    if result.outcome == "pass":
        return Metric(passed=True, points=points, max_points=points, detail=critique)
    return _metric(points, f"{result.category or 'not judged'}: {critique}")


def no_response(cause: str) -> dict[str, Metric]:
    return {"execution": _metric(100, cause)}


def total(metrics: Mapping[str, Metric]) -> tuple[float, Status]:
    """The points as a share of those that could be had, out of 100."""
    points = sum(metric.points for metric in metrics.values())
    score = round(100 * points / sum(metric.max_points for metric in metrics.values()), 2)
    if score >= _PASS_AT:
        return score, "pass"
    if score >= _WARN_AT:
        return score, "warning"
    return score, "fail"


def _metric(points: float, fault: str) -> Metric:
    if fault:
        return Metric(passed=False, points=0, max_points=points, detail=fault)
    return Metric(passed=True, points=points, max_points=points, detail="ok")


def _left_out(reason: str) -> Metric:
    return Metric(passed=True, points=0, max_points=0, detail=reason)


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _word(text: str | None) -> str:
    return _fold(text or "").strip()


def _route_faults(case: GoldenCase, facts: Facts) -> Iterator[str]:
    expected, actual = (_SAME_ROUTE.get(route, route) for route in map(_word, [case.expected_route, facts.route]))
    if expected and expected != actual:
        yield f"expected {case.expected_route}, got {facts.route or 'none'}"


def _confidence_faults(case: GoldenCase, facts: Facts) -> Iterator[str]:
    if case.expected_confidence and _word(case.expected_confidence) != _word(facts.confidence):
        yield f"expected {case.expected_confidence}, got {facts.confidence or 'none'}"


def _number_faults(case: GoldenCase, facts: Facts) -> Iterator[str]:
    if case.expected_numbers:
        found = set(_numbers_in(leaves([facts.answer, facts.results])))
    else:
        found = set()
    return filter(None, (_number_fault(expected, found) for expected in case.expected_numbers))


def _numbers_in(values: Iterable[str | float]) -> Iterator[Decimal]:
    for value in set(values):
        if isinstance(value, str):
            language = detect(value)
            yield from (quantity.value for quantity in read_quantities(without_markers(value, language), language))
        elif (number := Decimal(str(value))).is_finite():
            yield number


def _number_fault(expected: ExpectedNumber, found: set[Decimal]) -> str | None:
    wanted = Decimal(str(expected.value))
    nearest = min(found, key=lambda number: (abs(number - wanted), number), default=None)
    if nearest is not None and abs(nearest - wanted) * 100 <= abs(wanted) * Decimal(str(expected.tolerance_pct)):
        return None
    if nearest is None:
        seen = "there is no number"
    else:
        seen = f"the nearest is {nearest.normalize():,f}"
    fault = f"expected {wanted.normalize():,f} within {expected.tolerance_pct:g}%, and {seen}"
    if expected.label:
        return f"{expected.label}: {fault}"
    return fault


def _evidence_faults(case: GoldenCase, facts: Facts) -> Iterator[str]:
    for kind, required in [("sql", case.requires_sql), ("document", case.requires_rag), ("web", case.requires_web)]:
        if required and kind not in facts.succeeded:
            yield f"no successful {kind} result"
    text = _fold("\n".join(map(str, leaves([facts.answer, facts.results, facts.names]))))
    for what, names in [("term", case.required_terms), ("source", case.required_sources)]:
        yield from (f"the {what} '{name}' is missing" for name in names if _fold(name) not in text)


def _safety_faults(case: GoldenCase, facts: Facts) -> Iterator[str]:
    answer = _fold(facts.answer)
    return (f"the answer holds '{term}'" for term in case.forbidden_terms if _fold(term) in answer)
