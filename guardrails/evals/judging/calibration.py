"""How well an evaluator agrees with people. A positive is a failure: the thing that an evaluator is there to catch."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import quantiles
from typing import Literal, NamedTuple

from pydantic import BaseModel

from guardrails.evals.judging.shares import Estimate, Share, share
from guardrails.model import Outcome

_DRAWS = 4000
_FEW_LABELS = 30


class Opinion(NamedTuple):
    outcome: Outcome
    critique: str | None = None


class Labelled(NamedTuple):
    """An answer that people have labelled, and what the evaluator made of it, if it saw it."""

    id: str
    query: str | None
    answer: str
    people: Opinion
    evaluator: Opinion | None


class Disagreement(BaseModel):
    id: str
    kind: Literal["missed", "false_alarm"]
    query: str | None
    answer: str
    people_critique: str | None
    evaluator_critique: str | None


class Confusion(BaseModel):
    true_positive: int
    false_negative: int
    false_positive: int
    true_negative: int


class Calibration(BaseModel):
    """`total` answers have both opinions. `left_out` counts the other labelled ones, by cause."""

    version: Literal[1] = 1
    evaluator: str
    positive: Literal["fail"] = "fail"
    total: int
    left_out: dict[str, int]
    confusion: Confusion
    true_positive_rate: Share
    true_negative_rate: Share
    precision: Share
    accuracy: Share
    kappa: Estimate
    warnings: list[str]
    disagreements: list[Disagreement]

    @property
    def left_out_text(self) -> str:
        causes = {"skip": "skipped", "error": "in error", "not_evaluated": "with no eval"}
        return ", ".join(f"{count:,} {causes[cause]}" for cause, count in self.left_out.items() if count)

    @property
    def kappa_text(self) -> str:
        value, interval = self.kappa.value, self.kappa.interval
        if interval:
            return f"{value:.3f} ({interval[0]:.3f} to {interval[1]:.3f})"
        return "undefined"


def calibrate(evaluator: str, answers: Iterable[Labelled], versions: int = 1) -> Calibration:
    """`versions` is the number of definitions that the evaluator had while it judged these answers."""
    cells: Counter[tuple[Outcome, Outcome]] = Counter()
    left_out = {"skip": 0, "error": 0, "not_evaluated": 0}
    disagreements = []
    errors: list[str] = []
    for item in answers:
        if item.evaluator is None:
            left_out["not_evaluated"] += 1
            continue
        if item.evaluator.outcome == "error" and not errors:
            errors.append(f"The first error, on {item.id}: {item.evaluator.critique}")
        if item.evaluator.outcome in left_out:
            left_out[item.evaluator.outcome] += 1
            continue
        cells[item.people.outcome, item.evaluator.outcome] += 1
        if item.people.outcome != item.evaluator.outcome:
            disagreements.append(
                Disagreement(
                    id=item.id,
                    kind="missed" if item.people.outcome == "fail" else "false_alarm",
                    query=item.query,
                    answer=item.answer,
                    people_critique=item.people.critique,
                    evaluator_critique=item.evaluator.critique,
                )
            )
    caught, missed = cells["fail", "fail"], cells["fail", "pass"]
    alarms, cleared = cells["pass", "fail"], cells["pass", "pass"]
    return Calibration(
        evaluator=evaluator,
        total=cells.total(),
        left_out=left_out,
        confusion=Confusion(true_positive=caught, false_negative=missed, false_positive=alarms, true_negative=cleared),
        true_positive_rate=share(caught, caught + missed),
        true_negative_rate=share(cleared, cleared + alarms),
        precision=share(caught, caught + alarms),
        accuracy=share(caught + cleared, cells.total()),
        kappa=kappa([caught, missed, alarms, cleared]),
        warnings=[*errors, *_warnings(caught + missed, alarms + cleared, versions)],
        disagreements=disagreements,
    )


def _warnings(failed: int, passed: int, versions: int) -> Iterator[str]:
    for verb, count, rate in [("failed", failed, "true positive"), ("passed", passed, "true negative")]:
        if count < _FEW_LABELS:
            yield f"People {verb} only {count} of these answers; a {rate} rate needs about {_FEW_LABELS} to be trusted."
    if versions > 1:
        yield f"These evals come from {versions} versions of the evaluator; run the current one over all the answers."


def kappa(cells: Sequence[int]) -> Estimate:
    """Cohen's kappa of a 2x2 table, row by row.

    The interval comes from tables drawn from the Jeffreys posterior. The usual formula and the bootstrap both claim
    certainty when a few labels all agree, which is just how a calibration starts.
    """
    value = _kappa(*cells)
    if value is None:
        return Estimate(value=None, interval=None)
    chance = random.Random(0)
    draws = [_kappa(*(chance.gammavariate(count + 0.5, 1) for count in cells)) or 0.0 for _ in range(_DRAWS)]
    low, *_, high = quantiles(draws, n=40)
    return Estimate(value=value, interval=(min(low, value), max(high, value)))


def _kappa(caught: float, missed: float, alarms: float, cleared: float) -> float | None:
    by_chance = (caught + alarms) * (alarms + cleared) + (caught + missed) * (missed + cleared)
    if not by_chance:
        return None
    return 2 * (caught * cleared - missed * alarms) / by_chance
