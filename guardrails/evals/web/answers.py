"""The pages for reviewing: a list of answers, and one answer to label."""

from collections.abc import Iterable
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from guardrails.errors import GuardrailsError
from guardrails.evals.filters import AnswerFilter
from guardrails.evals.store import Answer, Case, Eval, Store
from guardrails.evals.web.context import Served, query_filter
from guardrails.evals.web.example import as_example
from guardrails.evals.web.rendering import render, url
from guardrails.pages.view import InteractionView

router = APIRouter(include_in_schema=False)

_PAGE_ROWS = 50
_RESTORED_BY_UNDO = {"id", "evaluator_name", "outcome", "category", "critique", "eval_prompt"}


@router.get("/review")
def answer_list(request: Request, served: Served, cursor: str | None = None) -> Response:
    if "" in request.query_params.values():  # a form sends its empty fields too
        given = {name: value for name, value in request.query_params.items() if value}
        return RedirectResponse(url(request, "/review", given), 303)
    store = served.store
    choices = {name: store.names(name) for name in ("evaluator_name", "category", "route")}
    try:
        where = query_filter(request, AnswerFilter, "cursor")
    except GuardrailsError as error:
        return render(request, "list.html", status_code=422, problem=str(error), filters=_typed(request), names=choices)
    page = store.page(Answer, where, cursor=cursor, limit=_PAGE_ROWS, newest_first=True)
    top = ""
    if page.items:
        top = page.items[0].position
    standing = store.standing(where, top)
    return render(
        request,
        "list.html",
        problem=None,
        filters=_filters(request, where),
        names=choices,
        cases=[(case, _view(case)) for case in store.cases_of(page.items)],
        standing=standing,
        newer=_cursor_before(store, where, top, _PAGE_ROWS),
        older=page.next,
    )


@router.get("/review/answer")
def one_answer(request: Request, served: Served, at: str) -> Response:
    store = served.store
    where = query_filter(request, AnswerFilter, "at")
    (case,) = store.cases_of([served.row(Answer, at)])
    position = case.answer.position
    standing = store.standing(where, position)
    judged = [row for row in store.having(Eval, "source_id", [source.id for source in case.sources]) if row.latest]
    return render(
        request,
        "answer.html",
        case=case,
        view=_view(case),
        labels=_labels(case.evals),
        relevance={source.id: _labels(row for row in judged if row.source_id == source.id) for source in case.sources},
        judged_sources=[row for row in judged if not row.human_eval],
        example=as_example(case),
        filters=_filters(request, where),
        standing=standing,
        list_cursor=_cursor_before(store, where, position, standing.newer % _PAGE_ROWS),
        previous=_neighbour(store, case.answer, where, older=False),
        following=_neighbour(store, case.answer, where, older=True),
        categories=store.names("category"),
    )


def _view(case: Case) -> InteractionView:
    return InteractionView(case.interaction, [row.as_result() for row in case.evals])


def _labels(evals: Iterable[Eval]) -> list[dict[str, Any]]:
    """Everybody's labels. Only the browser knows whose it is, so the script picks out the reviewer's own."""
    return [row.model_dump(include=_RESTORED_BY_UNDO) for row in evals if row.human_eval]


def _cursor_before(store: Store, where: AnswerFilter, position: str, rows: int) -> str | None:
    """The cursor of the page that starts so many `rows` above a position. None for the first page."""
    if not position:
        return None
    newer = store.page(Answer, where, cursor=position, limit=rows + 1).items
    if len(newer) > rows:
        return newer[rows].position
    return None


def _neighbour(store: Store, answer: Answer, where: AnswerFilter, *, older: bool) -> Answer | None:
    return next(iter(store.page(Answer, where, cursor=answer.position, limit=1, newest_first=older).items), None)


def _typed(request: Request) -> dict[str, str]:
    return {name: value for name, value in request.query_params.items() if name not in ("at", "cursor")}


def _filters(request: Request, where: AnswerFilter) -> dict[str, str]:
    """The filters as they were typed, but for yes and no, which the form's choices spell one way."""
    return _typed(request) | {name: str(value).lower() for name, value in where if isinstance(value, bool)}
