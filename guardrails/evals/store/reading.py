"""SQL rows to pages and cases."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from pydantic import BaseModel
from sqlalchemy import Column, ColumnElement, Connection, RowMapping, Table, select, true

from guardrails.errors import GuardrailsError
from guardrails.evals.filters import AnswerFilter, EvalFilter, Filter, QuestionFilter, SourceFilter
from guardrails.evals.store.matching import matching
from guardrails.evals.store.rows import Answer, Case, Eval, Question, Row, StoredSource
from guardrails.evals.store.tables import answers, evals, questions, sources

RowType = TypeVar("RowType", bound=Row)

_KINDS: dict[type[Row], tuple[Table, type[Filter]]] = {
    Question: (questions, QuestionFilter),
    Answer: (answers, AnswerFilter),
    StoredSource: (sources, SourceFilter),
    Eval: (evals, EvalFilter),
}
_CURSOR = re.compile(r"[0-9]{20}[0-9a-f]{12,28}")
_AFTER_ANY_DIGIT = "z"


class Page(BaseModel, Generic[RowType]):
    """`next` is the cursor of the next page, or null on the last."""

    items: list[RowType]
    next: str | None


def filter_type(kind: type[Row]) -> type[Filter]:
    return _KINDS[kind][1]


def read_page(
    connection: Connection, kind: type[RowType], where: Filter, cursor: str | None, limit: int, newest_first: bool
) -> Page[RowType]:
    if cursor is not None and not _CURSOR.fullmatch(cursor):
        raise GuardrailsError("the cursor is not one that a page gave")
    table = _KINDS[kind][0]
    query, position = matching(connection, table, where)
    query = query.order_by(position.desc() if newest_first else position).limit(limit + 1)
    found: dict[str, RowMapping] = {}
    # An answer comes once for each of its evals that match, so one query may not fill the page.
    while len(found) <= limit:
        rows = connection.execute(query.where(_beyond(position, cursor, newest_first))).mappings().all()
        found.update((row["id"], row) for row in rows)
        if len(rows) <= limit:
            break
        cursor = rows[-1]["position"]
    items = _as_models(connection, kind, list(found.values())[:limit])
    return Page(items=items, next=items[-1].position if len(found) > limit else None)


def _beyond(position: Column[str], cursor: str | None, newest_first: bool) -> ColumnElement[bool]:
    if cursor is None:
        return true()
    if newest_first:
        return position < cursor
    return position > cursor + _AFTER_ANY_DIGIT


def read_rows(connection: Connection, kind: type[RowType], column: str, values: Iterable[str | None]) -> list[RowType]:
    table = _KINDS[kind][0]
    rows = connection.execute(select(table).where(table.c[column].in_(set(values) - {None}))).mappings().all()
    return _as_models(connection, kind, sorted(rows, key=lambda row: row["position"]))


def read_cases(connection: Connection, found: Sequence[Answer]) -> list[Case]:
    asked = {row.id: row for row in read_rows(connection, Question, "id", (answer.question_id for answer in found))}
    cases = {answer.id: Case(answer, asked.get(answer.question_id or ""), [], []) for answer in found}
    for source in read_rows(connection, StoredSource, "answer_id", cases):
        cases[str(source.answer_id)].sources.append(source)
    for row in sorted(read_rows(connection, Eval, "answer_id", cases), key=lambda row: row.evaluator_name):
        if row.latest:
            cases[str(row.answer_id)].evals.append(row)
    return list(cases.values())


def _as_models(connection: Connection, kind: type[RowType], rows: Sequence[RowMapping]) -> list[RowType]:
    if kind is not Eval:
        return [kind(**row) for row in rows]
    query = select(sources.c.position, sources.c.answer_id, sources.c.id)
    of_answer = defaultdict(list)
    for _, answer_id, source_id in sorted(
        connection.execute(query.where(sources.c.answer_id.in_({row["answer_id"] for row in rows} - {None})))
    ):
        of_answer[answer_id].append(source_id)
    return [
        kind.model_validate(
            {**row, "source_ids": [row["source_id"]] if row["source_id"] else of_answer[row["answer_id"]]}
        )
        for row in rows
    ]
