"""Standing in for a model: a judge's recorded result is used again where the same judge gave it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from guardrails.engine.selection import select
from guardrails.model import Interaction, Result
from guardrails.policy import Policy

if TYPE_CHECKING:
    from guardrails.checks.judge import Judge

NO_RESULT = "No result of this judge was recorded, and replay calls no model without --call-models."


def judges_of(policy: Policy) -> list["Judge"]:
    return [cast("Judge", check) for check in policy.checks if check.type == "judge"]


def stand_ins(
    policy: Policy, interaction: Interaction, earlier: Sequence[Result], *, call_models: bool
) -> dict[str, Result]:
    """By id, a result for each judge that would call its model and should not."""
    usable = {"pass", "fail"}
    if not call_models:  # otherwise the model gets another try
        usable.add("error")
    known = {}
    for judge in judges_of(policy):
        subject = select(judge, interaction)
        if isinstance(subject, Result) or not all(getattr(subject, field) for field in judge.template.needs):
            continue
        same = [r for r in earlier if r.details.get("definition") == judge.fingerprint and r.outcome in usable]
        if same:
            known[judge.id] = min(same, key=lambda r: r.check != judge.id).model_copy(update={"check": judge.id})
        elif not call_models:
            known[judge.id] = judge.errored(NO_RESULT)
    return known
