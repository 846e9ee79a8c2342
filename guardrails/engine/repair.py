"""Putting an answer right in place of refusing it: the actions `correct` and `drop`.

A repair is kept in the result that asked for it, under `details["repair"]`, so that a verdict tells all that was done.
A result that asks for one and has none blocks the answer.
"""

import json
import re
from collections.abc import Iterator, Sequence

from guardrails.checks.base import Check
from guardrails.checks.settling import Arbiter
from guardrails.engine.decision import (
    REPAIRS,
    acted_on,
    action_of,
    edits_to_text,
    notice_of,
    treatment_of,
    with_notice_translated,
)
from guardrails.engine.edits import Edit, apply_edits, edited_answer
from guardrails.model import Finding, Interaction, Result
from guardrails.policy import Policy
from guardrails.text.passages import removals

_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*"', re.DOTALL)


class Repair:
    """One attempt: run `checks` on `interaction`, and give what they return to `concluded`."""

    def __init__(self, policy: Policy, interaction: Interaction, results: list[Result]) -> None:
        self._policy = policy
        self._results = results
        self._proposed = list(results)
        self._asking = _asking_for_repair(policy, results)
        self._refusal: str | None = None
        for place in self._asking:
            self._propose(place, interaction.answer)
        self.interaction = _edited(policy, interaction, self._proposed)
        if interaction.answer.strip() and not self.interaction.answer.strip():
            self._refusal = "Nothing would be left of the answer."
        elif _is_json(interaction.answer) and not _is_json(self.interaction.answer):
            self._refusal = "The answer would no longer be valid JSON."
        # A model is not asked twice: replay could not do the same.
        again = [check for check in policy.checks if check.applies_to == "answer" and not isinstance(check, Arbiter)]
        self.checks: list[Check] = []
        if not self._refusal:
            self.checks = [check for check in again if _can_object(check)]

    def concluded(self, second_results: Sequence[Result]) -> list[Result]:
        refusal, notices = self._refusal, []
        for check, result in zip(self.checks, second_results, strict=True):
            if result.outcome == "fail" and treatment_of(check, result) == "disclose":
                notices.append(notice_of(check, with_notice_translated(self._policy, check, result, self.interaction)))
            elif action_of(check, result) in ("modify", "block"):
                refusal = refusal or f"The repaired answer does not pass '{check.id}'."
        results = list(self._results)
        for place in self._asking:
            if refusal:
                results[place] = _with_details(results[place], repair_refused=refusal)
            else:
                repair = {**self._proposed[place].details["repair"], "notices": notices}
                results[place] = _with_details(results[place], repair=repair)
        return results

    def _propose(self, place: int, answer: str) -> None:
        check, result = self._policy.checks[place], self._results[place]
        findings = acted_on(check, result)
        in_answer = [finding for finding in findings if finding.aside is None]
        if not findings:
            self._refusal = f"'{check.id}' does not say where the fault is."
        elif check.action == "drop":
            edits = [Edit(start, end, "") for start, end in _passages_of(answer, in_answer)]
            self._proposed[place] = _with_edits(result, edits)
            if _is_json(answer) and not _is_json(apply_edits(answer, edits)):
                self._refusal = "The fault is not in a sentence that could be dropped."
        elif any(finding.correction is None for finding in in_answer):
            self._refusal = f"'{check.id}' knows no certain correction."
        else:
            edits = [Edit(finding.start, finding.end, finding.correction or "") for finding in in_answer]
            self._proposed[place] = _with_edits(result, edits)


def can_be_repaired(policy: Policy, results: list[Result]) -> bool:
    """Whether some result asks for a repair, and no other blocks the answer whatever becomes of it."""
    asking = _asking_for_repair(policy, results)
    if not asking:
        return False
    others = (pair for place, pair in enumerate(zip(policy.checks, results, strict=True)) if place not in asking)
    return all(action_of(check, result) != "block" for check, result in others)


def _asking_for_repair(policy: Policy, results: list[Result]) -> list[int]:
    places = []
    for place, (check, result) in enumerate(zip(policy.checks, results, strict=True)):
        if result.outcome == "fail" and treatment_of(check, result) in REPAIRS:
            tried_already = "repair" in result.details or "repair_refused" in result.details
            if not tried_already:
                places.append(place)
    return places


def _can_object(check: Check) -> bool:
    return check.action != "flag" or check.on_doubt in ("disclose", "block")


def _with_edits(result: Result, edits: list[Edit]) -> Result:
    return _with_details(result, repair={"edits": [edit._asdict() for edit in edits]})


def _with_details(result: Result, **details: object) -> Result:
    return result.model_copy(update={"details": {**result.details, **details}})


def _edited(policy: Policy, interaction: Interaction, results: list[Result]) -> Interaction:
    """As the user would get it, but for notices."""
    edits = edits_to_text(policy, results)
    asides = [apply_edits(text, edits_to_text(policy, results, place)) for place, text in enumerate(interaction.asides)]
    citations = []
    for citation in interaction.citations:
        if citation.start is None or citation.end is None:
            citations.append(citation)
        elif (start := _moved(citation.start, edits)) < (end := _moved(citation.end, edits)):
            citations.append(citation.model_copy(update={"start": start, "end": end}))
    answer = edited_answer(interaction.answer, edits)
    return interaction.model_copy(update={"answer": answer, "asides": asides, "citations": citations})


def _moved(offset: int, edits: list[Edit]) -> int:
    earlier = (edit for edit in edits if edit.start < offset)
    return offset + sum(len(edit.replacement) - (min(edit.end, offset) - edit.start) for edit in earlier)


def _passages_of(answer: str, findings: list[Finding]) -> Iterator[tuple[int, int]]:
    spans = sorted((finding.start, finding.end) for finding in findings)
    if not spans:
        return
    if not _is_json(answer):
        yield from removals(answer, spans)
        return
    # In a structured answer each string is a text of its own. A span outside them is cut bare, which is then refused.
    spans.reverse()
    for string in _JSON_STRING.finditer(answer):
        first, last = string.start() + 1, string.end() - 1
        inside = []
        while spans and spans[-1][0] < last:
            start, end = spans.pop()
            if first <= start and end <= last:
                inside.append((start - first, end - first))
            else:
                yield start, end
        if inside:
            text = _with_line_ends(answer[first:last])
            yield from ((first + start, first + end) for start, end in removals(text, inside))
    yield from spans


def _with_line_ends(escaped: str) -> str:
    """A JSON string's line ends as real ones of the same length, so that offsets still hold."""
    return re.sub(r"\\.", lambda escape: "\r\n" if escape[0] == r"\n" else escape[0], escaped)


def _is_json(text: str) -> bool:
    if not text.lstrip().startswith(("{", "[")):
        return False
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
