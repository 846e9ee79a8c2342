"""Judges run over the stored answers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from guardrails.checks.judge import Judge
from guardrails.evals.checking import errors_of, eval_of, eval_prompt
from guardrails.evals.judging.authors import same_model, self_preference_warning
from guardrails.evals.judging.labels import ask, eval_by
from guardrails.evals.judging.pool import side_by_side
from guardrails.evals.store import Case, Store
from guardrails.evals.store.rows import Definitions
from guardrails.model import Result
from guardrails.replay.counting.rates import Rate

_ERRORS_SHOWN = 20


class JudgeRun:
    """Judges answers and stores each one's evals as they come, so a run that is stopped keeps them."""

    def __init__(self, store: Store, judges: Sequence[Judge]) -> None:
        self._store = store
        self._judges = judges
        self._outcomes: dict[str, Counter[str]] = {judge.id: Counter() for judge in judges}
        self._categories: dict[str, Counter[str | None]] = {judge.id: Counter() for judge in judges}
        self._own_answers: Counter[str | None] = Counter()
        self.total = self.evals = 0
        self.errors: list[str] = []  # the first few

    def over(self, cases: Iterable[Case]) -> Iterator[None]:
        """Yields after each answer."""
        for case, results in side_by_side(self._judge, cases, max(judge.concurrency for judge in self._judges)):
            self._keep(case, results)
            self._count(case, results)
            yield

    def _keep(self, case: Case, results: Sequence[Result]) -> None:
        if prompts := {judge.id: eval_prompt(judge) for judge in self._judges if not _judged_before(judge, case)}:
            made = (
                eval_of(result, answer_id=case.answer.id, eval_prompt=prompts[result.check])
                for result in results
                if result.check in prompts
            )
            errors = {case.answer.id: errors_of(results)}
            self.evals += self._store.add_evals(list(filter(None, made)), errors, ran=Definitions(prompts))

    def _judge(self, case: Case) -> list[Result]:
        return [ask(judge, case, _judged_before(judge, case)) for judge in self._judges]

    def _count(self, case: Case, results: Sequence[Result]) -> None:
        self.total += 1
        self._own_answers.update({judge.model for judge in self._judges if same_model(judge.model, case.answer.model)})
        for result in results:
            self._outcomes[result.check][result.outcome] += 1
            if result.outcome == "fail":
                self._categories[result.check][result.category] += 1
            if result.outcome == "error" and len(self.errors) < _ERRORS_SHOWN:
                self.errors.append(f"{case.answer.id}: {result.check}: {result.critique}")

    def rates(self) -> dict[str, Rate]:
        return {
            judge.id: Rate(counts["pass"], counts["fail"], counts["skip"], counts["error"], judge.target)
            for judge, counts in zip(self._judges, self._outcomes.values(), strict=True)
        }

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": 1,
            "total": self.total,
            "evals": self.evals,
            "checks": {
                name: rate.to_dict() | {"categories": dict(self._categories[name].most_common())}
                for name, rate in self.rates().items()
            },
            "errors": self.errors,
            "warnings": [self_preference_warning(model, count) for model, count in self._own_answers.items()],
        }


def _judged_before(judge: Judge, case: Case) -> Result | None:
    row = eval_by(judge.id, case)
    if row is None or row.details.get("definition") != judge.fingerprint:
        return None
    said = row.model_dump(include={"category", "critique", "details"})
    return Result(check=judge.id, type=judge.type, outcome="pass" if row.outcome else "fail", **said)
