"""Running the examples that stand beside a policy's checks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from guardrails.checks.base import Check
from guardrails.checks.examples import Example
from guardrails.engine.run import run_checks_sync
from guardrails.engine.selection import meets_conditions
from guardrails.model import Interaction, Result, ToolCall
from guardrails.policy import Policy

Expected = Literal["pass", "fail"]


@dataclass(frozen=True)
class Trial:
    """One example, and what its check made of it."""

    expected: Expected
    number: int  # its place in the check's `pass` or `fail` list, from 1
    text: str
    result: Result
    problem: str | None

    @property
    def status(self) -> Literal["passed", "failed", "skipped"]:
        if self.problem:
            return "failed"
        if self.result.outcome == "skip":
            return "skipped"
        return "passed"

    @property
    def name(self) -> str:
        return f"{self.result.check}, {self.expected} example {self.number}"


def run_examples(policy: Policy) -> list[Trial]:
    return [trial for check in policy.checks for trial in _trials(check)]


def _trials(check: Check) -> Iterator[Trial]:
    lists: dict[Expected, list[Example]] = {"pass": check.examples.passing, "fail": check.examples.failing}
    for expected, examples in lists.items():
        for number, example in enumerate(examples, 1):
            interaction = _as_interaction(example, check)
            # An example need not repeat its check's `when`. Only one that says otherwise is left out.
            when = check.when if meets_conditions(check, interaction) is False else {}
            [result] = run_checks_sync([check.model_copy(update={"when": when, "sample": 1.0})], interaction)
            text = example.answer or example.query or ", ".join(call.name for call in example.tool_calls)
            yield Trial(expected, number, text, result, _problem(example, expected, result))


def _as_interaction(example: Example, check: Check) -> Interaction:
    """A bare text stands for whatever the check reads."""
    fields = {name: getattr(example, name) for name in Interaction.model_fields}
    if check.applies_to == "query" and example.query is None:
        fields["query"] = example.answer
    elif check.applies_to == "tool_calls" and not example.tool_calls:
        fields["tool_calls"] = [ToolCall(name="example", arguments=example.answer)]
    return Interaction(**fields)


def _problem(example: Example, expected: Expected, result: Result) -> str | None:
    if result.outcome != expected and (expected, result.outcome) != ("pass", "skip"):
        return f"Expected {expected}, got {result.outcome}. {result.critique or ''}".rstrip()
    category = example.expect.category
    if category is not None and category != result.category:
        return f"Expected the category {category}, got {result.category or 'none'}. {result.critique or ''}".rstrip()
    for key, wanted in example.expect.details.items():
        if key not in result.details:
            return f"Expected details.{key} to be {wanted!r}, but the result has no such key."
        if not _holds(result.details[key], wanted):
            return f"Expected details.{key} to be {wanted!r}, got {result.details[key]!r:.300}."
    return None


def _holds(actual: Any, wanted: Any) -> bool:
    """A mapping or a list may hold more than is asked for, unless it is asked to be empty."""
    if isinstance(wanted, dict) and isinstance(actual, dict) and wanted:
        return all(key in actual and _holds(actual[key], value) for key, value in wanted.items())
    if isinstance(wanted, list) and isinstance(actual, list) and wanted:
        return all(any(_holds(item, value) for item in actual) for value in wanted)
    return bool(actual == wanted) or (isinstance(actual, str) and actual == str(wanted))
