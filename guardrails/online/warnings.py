"""Says in the log, once each, why a guard checks less than its owner may think."""

from collections import Counter
from typing import Any

from guardrails.checks.base import Check
from guardrails.conversion import listed
from guardrails.model import MISSPELT_FIELDS, UNREADABLE_FIELDS, Interaction, Source, Verdict
from guardrails.policy import Policy
from guardrails.telemetry.logs import logger

# A field may be absent from some answers by design. After so many in a row from the start, it is probably never given.
_ANSWERS_WITHOUT_FIELD = 20
_MAX_WARNINGS = 1_000  # keys come from the app, which may make them up without end


class Warnings:
    def __init__(self) -> None:
        self._said: set[tuple[str, ...]] = set()
        self._seen_paths: set[str] = set()
        self._answers_without: Counter[tuple[str, str]] = Counter()  # by check and path

    def look_at(self, policy: Policy, interaction: Interaction, verdict: Verdict) -> None:
        for key, field in _note(interaction, MISSPELT_FIELDS).items():
            self.say_once("guardrails.field_ignored", field=key, advice=f"`{key}` is not read. Did you mean `{field}`?")
        for field, cause in _note(interaction, UNREADABLE_FIELDS).items():
            if self._is_new("unreadable", field):
                logger().error("guardrails.evidence_unreadable", field=field, cause=cause)
        if interaction.stage != "answer" or interaction.gap:
            return
        for source in interaction.sources:
            self._look_at_source(source)
        for check, result in zip(policy.checks, verdict.results, strict=True):
            if check.when:
                self._look_at_conditions(check, interaction)
            if result.type == "stale_data" and result.details.get("undated"):
                advice = "A source has no `captured_at`, so `max_age` cannot apply to it. See `require_date`."
                self.say_once("guardrails.source_undated", check=check.id, advice=advice)

    def say_once(self, event: str, **fields: str) -> None:
        if self._is_new(event, *fields.values()):
            logger().warning(event, **fields)

    def _is_new(self, *key: str) -> bool:
        if key in self._said or len(self._said) >= _MAX_WARNINGS:
            return False
        self._said.add(key)
        return True

    def _look_at_source(self, source: Source) -> None:
        is_empty = source.text is None and source.rows is None and source.status != "unavailable"
        if is_empty and source.metadata:
            advice = "A source has neither `text` nor `rows`. Its other keys are only metadata, and back no figure."
            self.say_once("guardrails.source_empty", advice=advice)

    def _look_at_conditions(self, check: Check, interaction: Interaction) -> None:
        for path, wanted in check.when.items():
            value = interaction.lookup(path)
            if value is None:
                self._count_absence(check, path)
                continue
            self._seen_paths.add(path)
            given = [item for item in listed(value) if isinstance(item, str)]
            if not set(given).isdisjoint(wanted):
                continue
            folded = {item.casefold() for item in given}
            for choice in wanted:
                if choice.casefold() in folded:
                    advice = f"`{path}` differs from '{choice}' only in letter case, so the check was skipped."
                    self.say_once("guardrails.check_skipped", check=check.id, advice=advice)

    def _count_absence(self, check: Check, path: str) -> None:
        if path in self._seen_paths:
            return
        self._answers_without[check.id, path] += 1
        if self._answers_without[check.id, path] == _ANSWERS_WITHOUT_FIELD:
            advice = f"None of the first {_ANSWERS_WITHOUT_FIELD} answers had `{path}`. Give it to attach()."
            self.say_once("guardrails.check_skipped", check=check.id, advice=advice)


def _note(interaction: Interaction, key: str) -> dict[str, Any]:
    note = interaction.metadata.get(key)
    if isinstance(note, dict):
        return note
    return {}
