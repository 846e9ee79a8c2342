"""Evaluators set against the labels that people have stored."""

from collections.abc import Iterable, Iterator

from guardrails.checks.base import Check
from guardrails.checks.judge import Judge
from guardrails.engine.run import run_checks_sync
from guardrails.engine.selection import select
from guardrails.evals.filters import AnswerFilter
from guardrails.evals.judging.calibration import Calibration, Disagreement, Labelled, Opinion, calibrate
from guardrails.evals.judging.pool import side_by_side
from guardrails.evals.store import Answer, Case, Eval, Store
from guardrails.evals.store.counting import Outcomes
from guardrails.evals.store.store import BATCH_SIZE
from guardrails.model import Result

_OPINIONS = {True: Opinion("pass"), False: Opinion("fail")}


def eval_by(evaluator: str, case: Case) -> Eval | None:
    return next((row for row in case.evals if row.evaluator_name == evaluator and not row.human_eval), None)


def ask(judge: Judge, case: Case, known: Result | None = None) -> Result:
    """Raises on a fault that every request would meet, so that a batch stops."""
    subject = select(judge, case.interaction)
    if isinstance(subject, Result):
        return subject
    return known or judge.run_or_raise(subject)


def evaluator_names(store: Store) -> list[str]:
    """The checks and judges that have evaluated an answer, or given an error on one."""
    return sorted({count.evaluator_name for count in store.daily_counts() if not count.human_eval})


def labelled_cases(store: Store, where: AnswerFilter) -> Iterator[Case]:
    if where.human_eval is False:
        return iter(())
    return store.cases(where.model_copy(update={"human_eval": True}))


def calibrate_stored(store: Store, evaluators: Iterable[str], where: AnswerFilter) -> list[Calibration]:
    """Each evaluator's latest stored evals against people's labels. No text is read: `explained` adds those."""
    labelled = where.model_copy(update={"human_eval": True})
    if where.human_eval is False:
        answers = []
    else:
        answers = store.outcomes(labelled)
    versions = store.versions(labelled)
    return [
        calibrate(name, (_without_texts(name, row) for row in answers), versions.get(name, 0)) for name in evaluators
    ]


def explained(store: Store, evaluator: str, disagreements: Iterable[Disagreement]) -> Iterator[Disagreement]:
    """The disagreements with their questions, answers and critiques."""
    kinds = {item.id: item.kind for item in disagreements}
    ids = list(kinds)
    for first in range(0, len(ids), BATCH_SIZE):
        for case in store.cases_of(store.having(Answer, "id", ids[first : first + BATCH_SIZE])):
            item, judged = _labelled(case, None), eval_by(evaluator, case)
            yield Disagreement(
                id=item.id,
                kind=kinds[item.id],
                query=item.query,
                answer=item.answer,
                people_critique=item.people.critique,
                evaluator_critique=judged.critique if judged else None,
            )


def calibrate_check(check: Check, cases: Iterable[Case]) -> Calibration:
    """A check as it is defined now against people's labels. Nothing is stored, so a draft can be tried."""

    def opinion(case: Case) -> Opinion:
        if isinstance(check, Judge):
            result = ask(check, case)
        else:
            result = run_checks_sync([check], case.interaction)[0]
        return Opinion(result.outcome, result.critique)

    if isinstance(check, Judge):
        workers = check.concurrency
    else:
        workers = 1
    return calibrate(check.id, (_labelled(*judged) for judged in side_by_side(opinion, cases, workers)))


def _without_texts(evaluator: str, row: Outcomes) -> Labelled:
    opinion = None
    if evaluator in row.checks:
        opinion = _OPINIONS[row.checks[evaluator]]
    elif evaluator in row.errors:
        opinion = Opinion("error", row.errors[evaluator])
    return Labelled(row.answer_id, None, "", _OPINIONS[bool(row.outcome)], opinion)


def _reason(label: Eval) -> str | None:
    marked = ", ".join(repr(finding.text) for finding in label.findings)
    return label.critique or (f"Marked {marked}." if marked else label.category)


def _labelled(case: Case, evaluator: Opinion | None) -> Labelled:
    critique = " ".join(filter(None, map(_reason, case.deciding_evals)))
    people = Opinion("pass" if case.answer.outcome else "fail", critique or None)
    return Labelled(case.answer.id, case.query, case.answer.text, people, evaluator)
