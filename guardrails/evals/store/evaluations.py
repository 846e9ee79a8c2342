"""Evals to rows, and each answer's outcome from its evals."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from sqlalchemy import Connection, Table, bindparam, select, update

from guardrails.evals.store.columns import as_name, digest, storable
from guardrails.evals.store.interactions import Values, insert_all
from guardrails.evals.store.rows import NO_CHECKS, Definitions, NewEval
from guardrails.evals.store.tables import TAGS, answers, evals, sources

Errors = Mapping[str, Mapping[str, str]]  # by answer, then by check

_ANSWER_POSITION_CHARS = 32
_SEAT = ("answer_id", "source_id", "evaluator_name", "human_eval")  # one eval in each seat is the latest
_SETTLED = ("outcome", "human_eval", "errors", "in_doubt")
_REVISED = ("latest", "labels", "eval_prompt", "created_at")


def eval_id(new: NewEval) -> str:
    """The same judgement of the same thing has the same id, so storing it again adds nothing."""
    judgement = [new.revision or new.eval_prompt, new.outcome, new.category, new.critique]
    return str(UUID(digest(*(getattr(new, name) for name in _SEAT), *judgement), version=4))


def insert_evals(
    connection: Connection, new_evals: Sequence[NewEval], *, from_log: bool, current: str | None = None
) -> list[str]:
    """Returns the ids that are new. An eval of something that is not stored is dropped.

    An eval that is given again becomes the latest again, unless it is only being read again `from_log`
    and is not of the `current` revision.
    """
    now = datetime.now(UTC)
    subjects, stored = _read_subjects(connection, new_evals)
    rows = {key: dict(row) for key, row in stored.items()}
    latest = {_seat(row): row for row in rows.values() if row["latest"]}
    for new in new_evals:
        subject = subjects.get((new.answer_id, new.source_id))
        if subject is None:
            continue
        key = eval_id(new)
        known = key in rows
        if not known:
            rows[key] = new.model_dump() | {
                "id": key,
                "position": subject.position[:_ANSWER_POSITION_CHARS] + UUID(key).hex[-12:],
                "created_at": subject.created_at if from_log else now,
                "question_id": subject.question_id,
                "evaluator_name": as_name(new.evaluator_name),
                "labels": [],
                "latest": False,
                "in_doubt": new.in_doubt,
            }
        row = rows[key]
        row["labels"] = list(dict.fromkeys([*row["labels"], *map(as_name, new.labels)]))
        row["eval_prompt"] = row["eval_prompt"] or (new.eval_prompt and storable(new.eval_prompt))
        read_again = known and from_log and (current is None or new.revision != current)
        if not row["latest"] and not read_again:
            latest.get(_seat(row), {})["latest"] = False
            latest[_seat(row)] = row
            row.update(latest=True, created_at=now if known else row["created_at"])
    _save(connection, rows, stored)
    return [key for key in rows if key not in stored]


def retire_evals(connection: Connection, answer_ids: Collection[str], ran: Definitions) -> None:
    """A changed check that skips an answer, or gives an error, makes no eval to take the place of its old one."""
    if not ran.prompts:
        return
    prompts = {as_name(check): storable(prompt) for check, prompt in ran.prompts.items()}
    query = select(*evals.c["id", "evaluator_name", "human_eval", "latest", "revision", "eval_prompt"])
    outdated = [
        {"id": row.id, "latest": False}
        for row in connection.execute(query.where(evals.c.answer_id.in_(answer_ids)))
        if row.latest and not row.human_eval and row.evaluator_name in prompts
        if row.eval_prompt != prompts[row.evaluator_name] and (row.revision is None or row.revision != ran.revision)
    ]
    _update_all(connection, evals, outdated, ("latest",))


def withdraw_label(connection: Connection, label_id: str) -> None:
    """The row stays, so that the next import of its log does not bring the label back."""
    withdrawal = update(evals).where(evals.c.id == label_id, evals.c.human_eval).values(latest=False)
    answer_id = connection.scalar(withdrawal.returning(evals.c.answer_id))
    if answer_id is not None:
        settle_outcomes(connection, [answer_id], {}, NO_CHECKS)


def settle_outcomes(connection: Connection, answer_ids: Collection[str], errors: Errors, ran: Definitions) -> None:
    judged = defaultdict(list)
    query = select(*evals.c["answer_id", "evaluator_name", "human_eval", "outcome", "in_doubt", "latest"])
    for row in connection.execute(query.where(evals.c.answer_id.in_(answer_ids))):
        if row.latest:
            judged[row.answer_id].append(row)
    changes = []
    current = select(*answers.c[("id", *_SETTLED)]).where(answers.c.id.in_(answer_ids))
    for answer in connection.execute(current).mappings().all():
        people = [row.outcome for row in judged[answer["id"]] if row.human_eval]
        checks = {row.evaluator_name: row.outcome for row in judged[answer["id"]] if not row.human_eval}
        earlier = {check: reason for check, reason in answer["errors"].items() if check not in ran.prompts}
        reported = {**earlier, **errors.get(answer["id"], {})}
        unresolved = {check: reason for check, reason in reported.items() if check not in checks}
        settled = {
            "id": answer["id"],
            "outcome": _outcome(people, checks.values(), has_errors=bool(unresolved)),
            "human_eval": bool(people),
            "errors": unresolved,
            "in_doubt": any(row.in_doubt for row in judged[answer["id"]]),
        }
        if settled != dict(answer):
            changes.append(settled)
    _update_all(connection, answers, changes, _SETTLED)


def _outcome(people: Collection[bool], checks: Collection[bool], *, has_errors: bool) -> bool | None:
    """People outrank checks and judges; among equals one failure decides; with a check in error nothing passes."""
    if people:
        return all(people)
    if not all(checks):
        return False
    if checks and not has_errors:
        return True
    return None


def _seat(row: Values) -> tuple[Any, ...]:
    return tuple(row[name] for name in _SEAT)


def _read_subjects(
    connection: Connection, new_evals: Sequence[NewEval]
) -> tuple[dict[tuple[str | None, str | None], Any], dict[str, Values]]:
    """The answers and sources that are being judged, and the evals that they have."""
    subjects: dict[tuple[str | None, str | None], Any] = {}
    stored: dict[str, Values] = {}
    for table, field in ((answers, "answer_id"), (sources, "source_id")):
        if ids := {getattr(new, field) for new in new_evals} - {None}:
            query = select(*table.c["id", "position", "created_at", "question_id"]).where(table.c.id.in_(ids))
            for row in connection.execute(query):
                subjects[(row.id, None) if table is answers else (None, row.id)] = row
            query = select(*evals.c[("id", "position", *_SEAT, *_REVISED)]).where(evals.c[field].in_(ids))
            stored.update((row["id"], dict(row)) for row in connection.execute(query).mappings())
    return subjects, stored


def _save(connection: Connection, rows: Mapping[str, Values], stored: Mapping[str, Values]) -> None:
    insert_all(connection, evals, [row for key, row in rows.items() if key not in stored])
    _update_all(connection, evals, [rows[key] for key in stored if rows[key] != stored[key]], _REVISED)
    labels = [
        {"tag": label, "position": row["position"]}
        for key, row in rows.items()
        for label in row["labels"]
        if key not in stored or label not in stored[key]["labels"]
    ]
    insert_all(connection, TAGS[evals], labels)


def _update_all(connection: Connection, table: Table, rows: Sequence[Values], columns: Iterable[str]) -> None:
    if rows:
        changes = [{"key": row["id"], **{name: row[name] for name in columns}} for row in rows]
        connection.execute(update(table).where(table.c.id == bindparam("key")), changes)
