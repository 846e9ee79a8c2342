"""The first page: how many answers await review, and each evaluator's pass rate over time."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from math import ceil
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from guardrails.evals.filters import AnswerFilter, EvalFilter
from guardrails.evals.store import Eval
from guardrails.evals.store.counting import AnswerCount, DayCount
from guardrails.evals.web.context import Context, Served
from guardrails.evals.web.rendering import render, url
from guardrails.pages.chart import Chart, Point
from guardrails.replay.counting.rates import Rate

router = APIRouter(include_in_schema=False)

_MAX_POINTS = 45


class EvaluatorTrend(NamedTuple):
    by_people: bool
    rate: Rate
    chart: Chart
    link: Callable[..., str]  # to the evaluator's answers, with more filters


@router.get("/")
def overview(request: Request, served: Served) -> Response:
    counts = served.store.daily_counts()
    targets = {name: _target(served, name) for name in {row.evaluator_name for row in counts if not row.human_eval}}
    drawn = trends(counts, targets, partial(url, request, "/review"))
    totals = _totals(served.store.answer_counts())
    if totals["labelled"]:
        totals["disputed"] = served.store.standing(
            AnswerFilter(human_eval=True, outcome=False, disputed=True), ""
        ).total
    return render(request, "overview.html", totals=totals, trends=drawn)


def trends(
    counts: Sequence[DayCount], targets: Mapping[str, float | None], link: Callable[..., str]
) -> list[EvaluatorTrend]:
    """Worst first, and all on one time axis: by day, or by runs of days where days are too many to tell apart."""
    if not counts:
        return []
    days = {count.day: date.fromisoformat(count.day).toordinal() for count in counts}
    first, last = min(days.values()), max(days.values())
    step = ceil((last - first + 1) / _MAX_POINTS)
    final = last - (last - first) % step
    outcomes: dict[tuple[bool, str], dict[int, Counter[bool | None]]] = defaultdict(lambda: defaultdict(Counter))
    for count in counts:
        start = days[count.day] - (days[count.day] - first) % step
        outcomes[count.human_eval, count.evaluator_name][start][count.outcome] += count.answers
    axis = (first, str(date.fromordinal(first))), (final, str(date.fromordinal(last)))
    found = []
    for (by_people, name), periods in sorted(outcomes.items()):
        own = partial(link, {"labelled_by" if by_people else "check": name})
        if by_people:
            target = None
        else:
            target = targets.get(name)
        points = []
        for start in sorted(periods):
            since = date.fromordinal(start)
            until = None
            if start < final:
                until = date.fromordinal(start + step)
            points.append(Point(start, str(since), _rate(periods[start]), own(since=since, until=until)))
        whole = _rate(sum(periods.values(), Counter()), target)
        found.append(EvaluatorTrend(by_people, whole, Chart(name, points, *axis, target), own))
    return sorted(found, key=lambda trend: (trend.by_people, trend.rate.met is not False, trend.rate.pass_rate))


def _rate(outcomes: Counter[bool | None], target: float | None = None) -> Rate:
    return Rate(passed=outcomes[True], failed=outcomes[False], errors=outcomes[None], target=target)


def _target(served: Context, name: str) -> float | None:
    """As the served policy has it, or else as the check had it when it judged the newest answer."""
    if served.policy:
        for check in served.policy.checks:
            if check.id == name:
                return check.target
    where = EvalFilter(evaluator_name=name, human_eval=False, latest=True)
    for row in served.store.page(Eval, where, limit=1, newest_first=True).items:
        with suppress(ValueError, TypeError, KeyError):  # it has no target, or its definition is not stored
            return float(json.loads(row.eval_prompt or "")["target"])
    return None


def _totals(counts: Sequence[AnswerCount]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for row in counts:
        totals[row.stage] += row.answers
        if row.stage != "answer":
            continue
        counts_as = {
            "passed": row.outcome is True,
            "failed": row.outcome is False,
            "errors": row.has_errors,
            "undated": not row.dated,
            "labelled": row.human_eval,
            "waiting": row.outcome is False and not row.human_eval,
            "doubts": row.in_doubt and not row.human_eval,
        }
        totals.update({name: row.answers for name, applies in counts_as.items() if applies})
    return totals
