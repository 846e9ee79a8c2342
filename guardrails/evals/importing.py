"""Log entries into the store."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import tee
from typing import Any

from guardrails.engine import evaluate_sync
from guardrails.errors import GuardrailsError
from guardrails.evals.checking import EvalMaker, errors_of
from guardrails.evals.store import Entry, NewEval, Store
from guardrails.evals.store.store import BATCH_SIZE
from guardrails.logs.reader import LogEntry
from guardrails.model import Finding, Interaction
from guardrails.policy import Policy

_YES, _NO = ("true", "yes", "y", "1"), ("false", "no", "n", "0")


@dataclass(frozen=True)
class PeopleLabels:
    """Where a log holds labels that people made."""

    name: str
    path: str
    marks_failure: bool  # the field is set on failures, so an interaction without it passed

    def __post_init__(self) -> None:
        if not self.path.startswith("metadata."):
            raise GuardrailsError(f"a label is read from metadata.KEY, not from {self.path!r}")

    def confirm(self, log: Iterable[LogEntry]) -> Iterable[LogEntry]:
        """The same log, once a line shows the field. A misspelt one would have a person pass every answer."""
        if not self.marks_failure:
            return log
        log, ahead = tee(log)
        if not any(line.interaction and line.interaction.lookup(self.path) is not None for line in ahead):
            raise GuardrailsError(f"no line has {self.path}, so every answer would pass; nothing was imported")
        return log

    def read(self, interaction: Interaction, labels: Sequence[str]) -> list[NewEval]:
        """Raises ValueError for a value that is neither yes nor no."""
        value = interaction.lookup(self.path)
        if isinstance(value, str):
            value = value.strip().lower()
        outcome = self._outcome(value)
        if outcome is None:
            return []
        findings = []
        if self.marks_failure and isinstance(value, list):
            findings = _marked_spans(interaction.answer, value)
        return [
            NewEval(evaluator_name=self.name, human_eval=True, outcome=outcome, labels=[*labels], findings=findings)
        ]

    def _outcome(self, value: Any) -> bool | None:
        if value is None or value == "":
            if not self.marks_failure:
                return None
            return True
        if value in ("pass", "fail"):
            return bool(value == "pass")
        if value not in (*_YES, *_NO, 0, 1) and not isinstance(value, list):
            raise ValueError(f"{self.path} is not a label: write true, false, yes, no, pass or fail")
        return (bool(value) and value not in _NO) != self.marks_failure


def _marked_spans(text: str, spans: list[Any]) -> list[Finding]:
    findings = []
    for span in spans:
        match span:
            case [int(start), int(end)] | {"start": int(start), "end": int(end)} if 0 <= start < end <= len(text):
                findings.append(Finding(start=start, end=end, text=text[start:end], category="marked"))
    return findings


class Importer:
    """Each batch is one transaction, so an import that is stopped can simply be run again."""

    def __init__(
        self,
        store: Store,
        *,
        report_problem: Callable[[str], None],
        policy: Policy | None = None,
        labels: Sequence[str] = (),
        people: PeopleLabels | None = None,
        restore: bool = False,
    ) -> None:
        self.counts = Counter(dict.fromkeys(["answers", "evals", "known", "deleted", "ignored", "unreadable"], 0))
        self._store = store
        self._report_problem = report_problem
        self._policy = policy
        self._labels = labels
        self._people = people
        self._restore = restore
        self._make_evals = EvalMaker(policy, labels)

    def add(self, log: Iterable[LogEntry]) -> None:
        batch: list[Entry] = []
        if self._people:
            log = self._people.confirm(log)
        for line in log:
            if line.problem:
                self._refuse(line, line.problem)
            elif line.interaction is None:
                self.counts["ignored"] += 1
            else:
                try:
                    by_people = self._labels_in(line.interaction)
                except ValueError as error:
                    self._refuse(line, str(error))
                else:
                    batch.append(self._entry(line, line.interaction, by_people))
            if len(batch) == BATCH_SIZE:
                self._save(batch)
                batch = []
        if batch:
            self._save(batch)

    def _labels_in(self, interaction: Interaction) -> list[NewEval]:
        if self._people is None:
            return []
        return self._people.read(interaction, self._labels)

    def _refuse(self, line: LogEntry, cause: str) -> None:
        self.counts["unreadable"] += 1
        self._report_problem(f"{line.place}: {cause}")

    def _entry(self, line: LogEntry, interaction: Interaction, by_people: list[NewEval]) -> Entry:
        if line.verdict:
            verdicts = [line.verdict]
        else:
            verdicts = []
        if self._policy and not (line.verdict and line.verdict.policy == self._policy.ref):
            verdicts.append(evaluate_sync(self._policy, interaction))
        last_results = {result.check: result for verdict in verdicts for result in verdict.results}
        return Entry(
            interaction,
            evals=[new for verdict in verdicts for new in self._make_evals(verdict)] + by_people,
            errors=errors_of(last_results.values()),
            action=line.verdict.action if line.verdict else None,
            place=str(interaction.id).rpartition(":")[2] if line.id_from_place else None,
        )

    def _save(self, batch: list[Entry]) -> None:
        added = self._store.add(batch, restore=self._restore, ran=self._make_evals.definitions)
        self.counts.update(added._asdict(), known=len(batch) - added.answers - added.deleted)
