"""The page that sets each evaluator against people's labels."""

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse

from guardrails.evals.filters import AnswerFilter
from guardrails.evals.judging.labels import calibrate_stored, evaluator_names, explained
from guardrails.evals.web.context import Served, query_filter
from guardrails.evals.web.rendering import render

router = APIRouter()

_DISAGREEMENTS_SHOWN = 12  # of each kind; a link leads to them all
_SET_BY_LINKS = ("check", "result")


@router.get("/calibration", include_in_schema=False)
def calibration_page(request: Request, served: Served, evaluator: str | None = None) -> HTMLResponse:
    if any(name in request.query_params for name in _SET_BY_LINKS):
        raise HTTPException(422, "this page splits the answers by check and result; choose a check with evaluator=NAME")
    where = query_filter(request, AnswerFilter, "evaluator")
    names = evaluator_names(served.store)
    if evaluator is not None and evaluator not in names:
        raise HTTPException(404, "no check or judge of this name has evaluated an answer")
    results = calibrate_stored(served.store, names, where)
    results.sort(key=lambda result: (not result.total, result.accuracy.value or 0))
    measured = [result for result in results if result.total or result.left_out["error"]]
    chosen = next((result for result in measured if evaluator in (None, result.evaluator)), None)
    newest = {}
    if chosen:
        for kind in ("missed", "false_alarm"):
            found = [item for item in chosen.disagreements if item.kind == kind]
            newest[kind] = list(explained(served.store, chosen.evaluator, found[-_DISAGREEMENTS_SHOWN:]))[::-1]
    return render(
        request,
        "calibration.html",
        results=results if measured else [],
        chosen=chosen,
        newest=newest,
        filters={name: value for name, value in request.query_params.items() if name != "evaluator"},
    )
