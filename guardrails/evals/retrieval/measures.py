"""A run's figures, and whether they differ from another run's."""

from collections.abc import Sequence
from math import isclose
from statistics import fmean, stdev
from typing import Any

from guardrails.errors import GuardrailsError, import_extra
from guardrails.evals.retrieval.trec import Qrels, Run, ranked

_SIGN_TEST_QUERIES = 6  # the fewest whose all going one way is less likely than 5% by chance


def measure(qrels: Qrels, run: Run, against: Run | None = None, *, cutoff: int = 10) -> dict[str, Any]:
    """Means over the judged queries that either run has. A run that lacks one of them scores 0 on it."""
    queries = [query for query in qrels if query in run or query in (against or {})]
    if not queries:
        raise GuardrailsError("no query of the run has a judgement; check that both use the same query ids")
    scores = _by_query(qrels, run, queries, cutoff)
    report = {"queries": len(queries), "cutoff": cutoff, **_summary(qrels, run, scores, cutoff)}
    if against is not None:
        baseline = _by_query(qrels, against, queries, cutoff)
        report["against"] = _summary(qrels, against, baseline, cutoff)
        report["change"] = {name: _change(scores[name], baseline[name]) for name in scores}
    return report


def _by_query(qrels: Qrels, run: Run, queries: list[str], cutoff: int) -> dict[str, list[float]]:
    ir = import_extra("ir_measures", "ir")
    measures = [ir.nDCG @ cutoff, ir.R @ cutoff, ir.P @ cutoff, ir.RR, ir.AP]
    found = ir.pytrec_eval.iter_calc(measures, qrels, {query: run[query] for query in queries if run.get(query)})
    values = {(metric.measure, metric.query_id): metric.value for metric in found}
    return {str(each): [values[each, query] for query in queries] for each in measures}


def _summary(qrels: Qrels, run: Run, scores: dict[str, list[float]], cutoff: int) -> dict[str, Any]:
    top = [document in qrels[query] for query in run if query in qrels for document in ranked(run[query])[:cutoff]]
    return {
        "measures": {name: fmean(values) for name, values in scores.items()},
        "results": len(top),
        "unjudged": top.count(False),
        "queries_without_judgements": len(run.keys() - qrels.keys()),
        "queries_not_in_run": len(qrels.keys() - run.keys()),
    }


def _change(new: Sequence[float], old: Sequence[float]) -> dict[str, Any]:
    """The mean difference, with the 95% interval of a paired t-test."""
    differences = [after - before for after, before in zip(new, old, strict=True)]
    mean, count = fmean(differences), len(differences)
    interval, verdict = None, "no clear difference"
    # Equal changes give an interval of no width, which would call two queries proof.
    if count >= (_SIGN_TEST_QUERIES if isclose(min(differences), max(differences)) else 2):
        margin = float(import_extra("scipy.stats", "ir").t.ppf(0.975, count - 1)) * stdev(differences) / count**0.5
        interval = [mean - margin, mean + margin]
        if mean > margin:
            verdict = "better"
        elif mean < -margin:
            verdict = "worse"
    wins, losses = sum(each > 0 for each in differences), sum(each < 0 for each in differences)
    return {"difference": mean, "interval": interval, "wins": wins, "losses": losses, "verdict": verdict}
