"""A check that decides another check's doubts."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Self

from guardrails.checks.base import Check
from guardrails.model import Result


class Arbiter(Check):
    """A check that asks a model, and so may be kept for the answers that another check cannot decide."""

    settles: str | None = None
    """The id of another check. This one then runs only when that check is in doubt, and decides in its place."""

    @abstractmethod
    def shown(self, doubted: Result) -> Self:
        """This check, set to decide the findings of `doubted`."""


def settled_id(check: Check) -> str | None:
    if not isinstance(check, Arbiter):
        return None
    return check.settles


def linked(arbiter: Arbiter, checks: Sequence[Check]) -> Arbiter:
    """The arbiter as it runs among these checks. Raises ValueError if it cannot settle the one that it names."""
    others = {check.id: check for check in checks if not isinstance(check, Arbiter)}
    if arbiter.settles not in others:
        choices = ", ".join(others) or "the policy has none"
        raise ValueError(f"'{arbiter.settles}' is not the id of a check that can be in doubt ({choices})")
    settled = others[arbiter.settles]
    if any(check.applies_to != "answer" or check.background for check in (arbiter, settled)):
        raise ValueError("both checks must apply to the answer, and neither may run in the background")
    if next(check for check in checks if settled_id(check) == settled.id) is not arbiter:
        raise ValueError(f"another check settles '{settled.id}' already")
    if "action" in arbiter.model_fields_set or settled.action == "flag":
        return arbiter
    # A doubt that it confirms is as good as sure. Where it gives no result, the doubt stands and `on_doubt` decides.
    inherited: dict[str, Any] = {"action": "block", "on_error": arbiter.on_error or "flag"}
    if settled.action == "disclose":
        inherited = {"action": "disclose", "notice": arbiter.notice or settled.notice}
    return arbiter.model_copy(update=inherited)
