"""What a run of examples came to, as JSON and as Markdown."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from guardrails.engine.examples import Trial
from guardrails.policy import Policy
from guardrails.text.markdown_table import markdown_table
from guardrails.text.markup import escape_markdown


class ExamplesRun(NamedTuple):
    file: str
    policy: Policy
    trials: list[Trial]

    def untested(self) -> list[str]:
        tested = {trial.result.check for trial in self.trials if trial.status != "skipped"}
        return [check.id for check in self.policy.checks if check.id not in tested]


@dataclass
class ExampleReport:
    runs: list[ExamplesRun] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # of policies that did not load

    @property
    def counts(self) -> dict[str, int]:
        return count(trial for run in self.runs for trial in run.trials)

    @property
    def ok(self) -> bool:
        return bool(self.counts["passed"]) and not self.counts["failed"] and not self.errors

    def summary(self) -> str:
        if self.counts["passed"] or self.counts["failed"]:
            return ", ".join(f"{n} {status}" for status, n in self.counts.items() if n or status != "skipped")
        return "Nothing was tested: give a check `examples` with `pass` and `fail` lists."

    def to_dict(self) -> dict[str, Any]:
        policies = [
            {
                "file": run.file,
                **run.policy.ref.model_dump(),
                **count(run.trials),
                "untested": run.untested(),
                "examples": [
                    {
                        "check": trial.result.check,
                        "expected": trial.expected,
                        "number": trial.number,
                        "text": trial.text,
                        "status": trial.status,
                        "problem": trial.problem,
                        "result": trial.result.model_dump(),
                    }
                    for trial in run.trials
                ],
            }
            for run in self.runs
        ]
        return {"version": 1, "ok": self.ok, **self.counts, "errors": self.errors, "policies": policies}

    def to_markdown(self) -> str:
        lines = ["# Policy tests", "", self.summary(), ""]
        lines += [f"Not loaded: {escape_markdown(error)}\n" for error in self.errors]
        for run in self.runs:
            lines += [f"## {escape_markdown(run.policy.name)}", ""]
            lines += [f"{escape_markdown(run.file)}, revision {run.policy.revision}", ""]
            if untested := run.untested():
                lines += [f"Not tested: {escape_markdown(', '.join(untested))}", ""]
            if run.trials:
                rows = [
                    (trial.status, trial.name, trial.text[:200], trial.problem or trial.result.critique or "")
                    for trial in sorted(run.trials, key=lambda trial: not trial.problem)
                ]
                lines += [markdown_table(["status", "example", "text", "note"], rows), ""]
        return "\n".join(lines)


def count(trials: Iterable[Trial]) -> dict[str, int]:
    statuses = Counter(trial.status for trial in trials)
    return {status: statuses[status] for status in ("passed", "failed", "skipped")}
