"""A filter as SQL that reads one index in order, so that a page costs the same however large the store is."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, Select, Table, Text, cast, exists, false, func, select

from guardrails.evals.filters import AnswerFilter, Filter
from guardrails.evals.store.columns import metadata_tag, storable_json, time_key
from guardrails.evals.store.tables import TAGS, answers, evals, questions

HAS_ERRORS = cast(answers.c.errors, Text) != "{}"

_COMMON = 1_000  # a value with this many rows is not counted further
_ROW_BY_ROW = ("check", "labelled_by", "result", "people", "disputed")
_TAGGED = {tags: table for table, tags in TAGS.items()}


class _Equal(NamedTuple):
    table: Table
    name: str
    value: Any

    @property
    def indexable(self) -> ColumnElement[bool]:
        condition: ColumnElement[bool] = self.table.c[self.name] == self.value
        return condition

    @property
    def row_by_row(self) -> ColumnElement[bool]:
        """The same condition, in a form that keeps the database from reading its index in place of the leading one."""
        if self.table not in _TAGGED:
            return self.indexable.is_(True)
        tags = self.table.alias()
        own = select(tags.c.tag).where(tags.c.position == _TAGGED[self.table].c.position, tags.c.tag == self.value)
        return own.scalar_subquery().is_not(None)  # for EXISTS, PostgreSQL would read every row with the tag


def matching(connection: Connection, table: Table, where: Filter) -> tuple[Select[Any], Column[str]]:
    """The rows that match, and the position to sort them by. An answer comes once for each eval that matches."""
    given = {name: value for name, value in where if value is not None and name not in _ROW_BY_ROW}
    if given.get("stage") in ("any", "answer"):  # nearly every row is an answer, so that index would not help
        del given["stage"]
    since, until, relevance, search = (given.pop(name, None) for name in ("since", "until", "relevance", "search"))
    conditions = [_Equal(TAGS[table], "tag", metadata_tag(*pair)) for pair in given.pop("metadata", {}).items()]
    conditions += [_condition(table, name, given) for name in given]
    leading = _rarest_index(connection, conditions)
    if leading:
        lead = leading[0].table
    else:
        lead = table

    query: Select[Any] = select(table)
    if table is answers and any(each.table in (evals, TAGS[evals]) for each in conditions):
        query = query.join(evals, evals.c.answer_id == answers.c.id).where(evals.c.latest)
    if lead in _TAGGED:
        query = query.join(lead, lead.c.position == _TAGGED[lead].c.position)
    query = query.where(*(each.indexable if each in leading else each.row_by_row for each in conditions))
    if since:
        query = query.where(lead.c.position >= time_key(since))
    if until:
        query = query.where(lead.c.position < time_key(until))
    if relevance is not None:
        query = query.where(evals.c.source_id.is_not(None) if relevance else evals.c.answer_id.is_not(None))
    if isinstance(where, AnswerFilter):
        query = query.where(*_answer_conditions(where))
    if search:
        query = query.where(_contains(table, search))
    return query, lead.c.position


def _answer_conditions(where: AnswerFilter) -> Iterator[ColumnElement[bool]]:
    if where.stage == "answer":
        yield (answers.c.stage == "answer").is_(True)
    if where.people is not None:
        yield answers.c.human_eval & (answers.c.outcome == where.people)
    if where.disputed is not None:
        yield _is_disputed() == where.disputed
    if where.check is not None:
        yield _has_result(_outcome_by(where.check, human_eval=False), _gave_error(where.check), where.result)
    if where.labelled_by is not None:
        result = None
        if where.check is None:
            result = where.result
        yield _has_result(_outcome_by(where.labelled_by, human_eval=True), false(), result)
    if where.result == "error" and where.check is None:
        yield HAS_ERRORS


def _has_result(outcome: ColumnElement[Any], error: ColumnElement[bool], result: str | None) -> ColumnElement[bool]:
    conditions: dict[str | None, ColumnElement[bool]] = {
        "pass": outcome.is_(True),
        "fail": outcome.is_(False),
        "error": error,
        "decided": outcome.is_not(None),
        "none": outcome.is_(None) & ~error,
        None: outcome.is_not(None) | error,
    }
    return conditions[result]


def _outcome_by(name: str, *, human_eval: bool) -> ColumnElement[Any]:
    own = evals.alias()
    is_theirs = (own.c.evaluator_name == name) & (own.c.human_eval == human_eval) & own.c.latest
    return select(own.c.outcome).where(own.c.answer_id == answers.c.id, is_theirs.is_(True)).limit(1).scalar_subquery()


def _is_disputed() -> ColumnElement[bool]:
    """One person's failure decides the outcome, so a dispute is a failed answer that somebody has passed."""
    own = evals.alias()
    is_passing_label = (own.c.human_eval & own.c.latest & own.c.outcome).is_(True)
    label = select(own.c.id).where(own.c.answer_id == answers.c.id, is_passing_label).limit(1).scalar_subquery()
    return answers.c.outcome.is_(False) & label.is_not(None)


def _gave_error(check: str) -> ColumnElement[bool]:
    # SQLite's JSON paths cannot name every key, and its LIKE ignores case. Quotes in a value are escaped.
    errors = cast(answers.c.errors, Text)
    return func.replace(errors, f'{storable_json(check)}: "', "") != errors


def _condition(table: Table, name: str, given: dict[str, Any]) -> _Equal:
    if name == "label":
        return _Equal(TAGS[evals], "tag", given[name])
    of_eval = name not in table.c or (name == "outcome" and "evaluator_name" in given)
    return _Equal(evals if of_eval else table, name, given[name])


def _rarest_index(connection: Connection, conditions: list[_Equal]) -> list[_Equal]:
    """The conditions of the index with fewest matches. SQLite keeps no figures to choose one by."""
    if by_id := [each for each in conditions if each.name == "id"]:
        return by_id
    if connection.dialect.name == "postgresql":  # or, where it expects few matches, it fetches them all to sort them
        connection.exec_driver_sql("SET LOCAL enable_sort = off")
    by_column = {(each.table, each.name): each for each in conditions}
    usable = [[each] for each in conditions if each.name == "tag"]
    for table in dict.fromkeys(each.table for each in conditions):
        for names in sorted(index.columns.keys()[:-1] for index in table.indexes):
            if names and all((table, name) in by_column for name in names):
                usable.append([by_column[table, name] for name in names])

    def matches(index: list[_Equal]) -> tuple[int, int]:
        position = index[0].table.c.position
        first = select(position).where(*(each.indexable for each in index)).order_by(position).limit(_COMMON)
        return connection.execute(select(func.count()).select_from(first.subquery())).scalar_one(), -len(index)

    if len(usable) > 1:
        return min(usable, key=matches)
    return next(iter(usable), [])


def _contains(table: Table, text: str) -> ColumnElement[bool]:
    found = table.c["critique" if table is evals else "text"].icontains(text, autoescape=True)
    if table is answers:
        return found | exists().where(questions.c.id == answers.c.question_id, _contains(questions, text))
    return found
