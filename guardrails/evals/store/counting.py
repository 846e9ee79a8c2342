"""Counts over many rows, for pass rates, lists and calibration. None of them reads a text."""

from collections import Counter, defaultdict
from typing import Any, NamedTuple, TypeVar, get_args

from sqlalchemy import Connection, Select, func, select

from guardrails.evals.filters import AnswerFilter
from guardrails.evals.store.matching import HAS_ERRORS, matching
from guardrails.evals.store.tables import answers, evals
from guardrails.model import Stage

Query = TypeVar("Query", bound="Select[*tuple[Any, ...]]")

_OTHER_STAGES = [stage for stage in get_args(Stage) if stage != "answer"]


class DayCount(NamedTuple):
    evaluator_name: str
    human_eval: bool
    day: str  # YYYYMMDD, in UTC
    outcome: bool | None  # None where the check gave an error
    answers: int


class AnswerCount(NamedTuple):
    stage: Stage
    human_eval: bool
    outcome: bool | None
    in_doubt: bool
    dated: bool
    has_errors: bool
    answers: int


class Standing(NamedTuple):
    """Where a position lies among the answers that match a filter."""

    total: int
    newer: int
    matches: bool


class Outcomes(NamedTuple):
    """One answer's own outcome, and each check's outcome or error."""

    answer_id: str
    outcome: bool | None
    checks: dict[str, bool]
    errors: dict[str, str]


def daily_counts(connection: Connection) -> list[DayCount]:
    keys = (evals.c.evaluator_name, evals.c.human_eval, func.substr(evals.c.position, 1, 8).label("day"))
    not_answers = select(answers.c.id).where(answers.c.stage.in_(_OTHER_STAGES))
    counted = (evals.c.latest, evals.c.source_id.is_(None), evals.c.answer_id.not_in(not_answers))
    query = select(*keys, evals.c.outcome, func.count()).where(*counted).group_by(*keys, evals.c.outcome)
    return sorted(DayCount(*row) for row in connection.execute(query))


def daily_errors(connection: Connection) -> list[DayCount]:
    query = select(func.substr(answers.c.position, 1, 8), answers.c.errors)
    rows = connection.execute(query.where(HAS_ERRORS, answers.c.stage == "answer"))
    counts = Counter((check, day) for day, errors in rows for check in errors)
    return [DayCount(check, False, day, None, count) for (check, day), count in counts.items()]


def answer_counts(connection: Connection) -> list[AnswerCount]:
    columns = answers.c["stage", "human_eval", "outcome", "in_doubt", "dated"]
    rows = select(*columns, HAS_ERRORS.label("has_errors")).subquery()
    return [AnswerCount._make(row) for row in connection.execute(select(*rows.c, func.count()).group_by(*rows.c))]


def standing(connection: Connection, where: AnswerFilter, position: str) -> Standing:
    found = matching(connection, answers, where)[0].with_only_columns(answers.c.position).distinct().subquery()
    count = func.count(found.c.position)
    query = select(count, count.filter(found.c.position > position), count.filter(found.c.position == position))
    total, newer, same = connection.execute(query).one()
    return Standing(total, newer, bool(same))


def outcomes(connection: Connection, where: AnswerFilter) -> list[Outcomes]:
    checks: dict[str, dict[str, bool]] = defaultdict(dict)
    judged = _of_checks(connection, where, select(*evals.c["answer_id", "evaluator_name", "outcome"]))
    for answer_id, check, outcome in connection.execute(judged):
        checks[answer_id][check] = outcome
    query, position = matching(connection, answers, where)
    rows = connection.execute(query.with_only_columns(*answers.c["id", "outcome", "errors"]).order_by(position))
    return list({key: Outcomes(key, outcome, checks[key], errors) for key, outcome, errors in rows}.values())


def versions(connection: Connection, where: AnswerFilter) -> dict[str, int]:
    definition = func.coalesce(evals.c.details["definition"].as_string(), evals.c.eval_prompt)
    query = select(evals.c.evaluator_name, func.count(definition.distinct())).group_by(evals.c.evaluator_name)
    return {check: count for check, count in connection.execute(_of_checks(connection, where, query))}  # noqa: C416


def _of_checks(connection: Connection, where: AnswerFilter, query: Query) -> Query:
    """A query on evals, narrowed to the checks' latest evals of the answers that match."""
    ids = matching(connection, answers, where)[0].with_only_columns(answers.c.id).correlate(None)
    return query.where(evals.c.answer_id.in_(ids), evals.c.latest, evals.c.human_eval.is_not(True))
