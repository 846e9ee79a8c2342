"""The one way in and out of the database. Each call is one transaction, and is safe from any thread."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

from sqlalchemy import delete, func, select

from guardrails.evals.filters import AnswerFilter, Filter
from guardrails.evals.store import counting, evaluations, interactions, reading
from guardrails.evals.store.counting import DayCount
from guardrails.evals.store.database import Database
from guardrails.evals.store.reading import Page, RowType
from guardrails.evals.store.rows import NO_CHECKS, Answer, Case, Definitions, Entry, NewEval
from guardrails.evals.store.tables import answers, deleted_answers, evals
from guardrails.model import Source

BATCH_SIZE = 250  # answers in one transaction, or in memory at once


class Added(NamedTuple):
    answers: int
    evals: int
    deleted: int  # left out because they were deleted earlier


class Store:
    def __init__(self, url: str, *, create: bool = True) -> None:
        self.database = Database(url, create=create)
        self.name = self.database.name

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.engine.dispose()

    def add(self, entries: Sequence[Entry], *, restore: bool = False, ran: Definitions = NO_CHECKS) -> Added:
        """Store a batch of interactions with their evals. What is stored already stays as it is."""
        keyed = [(interactions.fingerprint(entry), entry) for entry in entries]
        with self.database.writing() as connection:
            deleted = interactions.present(connection, deleted_answers.c.fingerprint, dict(keyed))
            if restore:
                connection.execute(delete(deleted_answers).where(deleted_answers.c.fingerprint.in_(deleted)))
            else:
                keyed = [(key, entry) for key, entry in keyed if key not in deleted]
            ids, new_ids = interactions.insert_answers(connection, dict(keyed))
            judged = [new.model_copy(update={"answer_id": ids[key]}) for key, entry in keyed for new in entry.evals]
            new_evals = evaluations.insert_evals(connection, judged, from_log=True, current=ran.revision)
            errors = {ids[key]: entry.errors for key, entry in keyed if entry.errors}
            evaluations.retire_evals(connection, list(ids.values()), ran)
            evaluations.settle_outcomes(connection, list(ids.values()), errors, ran)
        return Added(len(new_ids), len(new_evals), len(entries) - len(keyed))

    def add_evals(
        self, new_evals: Sequence[NewEval], errors: evaluations.Errors | None = None, *, ran: Definitions = NO_CHECKS
    ) -> int:
        """Store a batch of evals, each as its evaluator's latest. Returns how many were new.

        `errors` has a key for every answer that the checks `ran` on, even one that they all skipped.
        """
        errors = errors or {}
        with self.database.writing() as connection:
            added = evaluations.insert_evals(connection, new_evals, from_log=False)
            judged = {new.answer_id for new in new_evals if new.answer_id} | errors.keys()
            evaluations.retire_evals(connection, judged, ran)
            evaluations.settle_outcomes(connection, judged, errors, ran)
        return len(added)

    def add_question(self, text: str, source: Source, relevance: NewEval, metadata: Mapping[str, Any]) -> str:
        """Store a model-written question, the source that answers it and the eval that says so. Returns its id."""
        with self.database.writing() as connection:
            question_id, source_id = interactions.insert_question(connection, text, source, dict(metadata))
            judged = relevance.model_copy(update={"source_id": source_id})
            evaluations.insert_evals(connection, [judged], from_log=True)
        return question_id

    def withdraw(self, label_id: str) -> None:
        """A person's label or relevance mark no longer counts. Their earlier ones do not take its place."""
        with self.database.writing() as connection:
            evaluations.withdraw_label(connection, label_id)

    def delete(self, answer_id: str) -> bool:
        """Remove an answer, its sources and evals, and its question unless something else needs that."""
        with self.database.writing() as connection:
            return interactions.delete_answer(connection, answer_id)

    def get(self, kind: type[RowType], row_id: str) -> RowType | None:
        return next(iter(self.having(kind, "id", [row_id])), None)

    def having(self, kind: type[RowType], column: str, values: Sequence[str | None]) -> list[RowType]:
        """The rows whose `column` is one of a batch of values."""
        with self.database.reading() as connection:
            return reading.read_rows(connection, kind, column, values)

    def page(
        self,
        kind: type[RowType],
        where: Filter | None = None,
        *,
        cursor: str | None = None,
        limit: int = BATCH_SIZE,
        newest_first: bool = False,
    ) -> Page[RowType]:
        with self.database.reading() as connection:
            return reading.read_page(connection, kind, where or Filter(), cursor, limit, newest_first)

    def batches(self, kind: type[RowType], where: Filter | None = None) -> Iterator[list[RowType]]:
        """Every match, oldest first. No transaction stays open between batches, so the caller may write."""
        page = self.page(kind, where)
        yield page.items
        while page.next:
            page = self.page(kind, where, cursor=page.next)
            yield page.items

    def rows(self, kind: type[RowType], where: Filter | None = None) -> Iterator[RowType]:
        for batch in self.batches(kind, where):
            yield from batch

    def cases(self, where: AnswerFilter | None = None) -> Iterator[Case]:
        for batch in self.batches(Answer, where):
            yield from self.cases_of(batch)

    def cases_of(self, found: Sequence[Answer]) -> list[Case]:
        with self.database.reading() as connection:
            return reading.read_cases(connection, found)

    def daily_counts(self) -> list[DayCount]:
        """How many answers each evaluator passed, failed and could not judge, by the day of the interaction.

        Drafts and what was stopped inside the agent are not answers, and are not counted.
        """
        with self.database.reading() as connection:
            return counting.daily_counts(connection) + counting.daily_errors(connection)

    def answer_counts(self) -> list[counting.AnswerCount]:
        with self.database.reading() as connection:
            return counting.answer_counts(connection)

    def standing(self, where: AnswerFilter, position: str) -> counting.Standing:
        with self.database.reading() as connection:
            return counting.standing(connection, where, position)

    def outcomes(self, where: AnswerFilter) -> list[counting.Outcomes]:
        """Of every answer that matches, oldest first."""
        with self.database.reading() as connection:
            return counting.outcomes(connection, where)

    def versions(self, where: AnswerFilter) -> dict[str, int]:
        """Under how many definitions each check has judged the answers that match."""
        with self.database.reading() as connection:
            return counting.versions(connection, where)

    def names(self, column: str, limit: int = 100) -> list[str]:
        """The first values, in order, of the answers' `route`, or of the evals' `category` or `evaluator_name`."""
        if column == "route":
            values = answers.c.route
        else:
            values = evals.c[column]
        found: list[str] = []
        with self.database.reading() as connection:
            # One hop along the index for each value, where DISTINCT would read every row.
            while len(found) < limit:
                after = found[-1] if found else ""
                name = connection.scalar(select(func.min(values)).where(values > after))
                if name is None:
                    break
                found.append(name)
        return found
