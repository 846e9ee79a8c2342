"""What a model is told about a draft, a tool call or a tool result that was refused.

The model may repeat it, and its provider may keep it. So it never holds a secret, personal data or a banned term.
"""

from collections.abc import Sequence

from guardrails.checks.base import Check, SpanCheck
from guardrails.checks.private_text import private_text_finders
from guardrails.engine.decision import action_of
from guardrails.engine.edits import Edit, apply_edits, merge_edits
from guardrails.engine.texts import checked_text
from guardrails.model import Finding, Interaction, Result, Verdict
from guardrails.policy import Policy

_OPENINGS = {
    "tool_call": "The call was refused, and the tool did not run.",
    "tool_result": "The tool ran, but its result was withheld.",
}
_ANSWER_OPENING = "Your answer was not delivered."
_ANSWER_CLOSING = "Answer again. Use only what the sources give, and do not mention this message."
_WITHHELD = "[withheld]"
_MOST_FINDINGS = 10


def feedback_on(policy: Policy, interaction: Interaction, verdict: Verdict) -> str:
    faults = []
    for check, result in zip(policy.checks, verdict.results, strict=True):
        if action_of(check, result) in ("block", "modify"):
            try:
                faults.append(_fault(check, result, _PrivateText(policy, interaction, verdict, check.applies_to)))
            except TimeoutError:  # what could not be searched may hold anything
                faults.append(f"It failed the check '{check.id}'.")
    lines = [_OPENINGS.get(interaction.stage, _ANSWER_OPENING), *(f"- {fault}" for fault in dict.fromkeys(faults))]
    if interaction.stage not in _OPENINGS:
        lines.append(_ANSWER_CLOSING)
    return "\n".join(lines)


class _PrivateText:
    """The parts of one checked text that must not be repeated."""

    def __init__(self, policy: Policy, interaction: Interaction, verdict: Verdict, applies_to: str) -> None:
        self._finders = private_text_finders(policy.checks, interaction)
        self.spans = self._spans_in(checked_text(applies_to, interaction))
        self._texts: set[str] = set()
        for check, result in zip(policy.checks, verdict.results, strict=True):
            if _finds_private_text(check):
                self._texts.update(finding.text for finding in result.findings if finding.text)
                if check.applies_to == applies_to:
                    self.spans += [(finding.start, finding.end) for finding in result.findings]

    def touches(self, finding: Finding) -> bool:
        if finding.aside is not None:
            return True
        return any(start < finding.end and finding.start < end for start, end in self.spans)

    def masked(self, text: str) -> str:
        for private in sorted(self._texts, key=len, reverse=True):
            text = text.replace(private, _WITHHELD)
        return apply_edits(text, merge_edits(Edit(start, end, _WITHHELD) for start, end in self._spans_in(text)))

    def _spans_in(self, text: str) -> list[tuple[int, int]]:
        return [(span.start, span.end) for finder in self._finders for span in finder.spans(text)]


def _finds_private_text(check: Check) -> bool:
    """A check that knows corrections finds wrong facts. Another that redacts or classifies may find a name."""
    if check.corrects:
        return False
    return isinstance(check, SpanCheck) or check.type == "classifier" or check.action == "redact"


def _fault(check: Check, result: Result, private: _PrivateText) -> str:
    if result.outcome == "error":
        return f"The check '{check.id}' could not be run."
    if _finds_private_text(check):
        kinds = ", ".join(dict.fromkeys(finding.category for finding in result.findings)) or result.category
        return private.masked(f"It contains text that is not allowed ({kinds}). Leave that out.")
    findings = [finding for finding in result.findings if not private.touches(finding)][:_MOST_FINDINGS]
    # A critique may quote a part of what is private, such as four digits of a card, and no finder knows a part.
    if private.spans or not result.critique:
        sentences = [f"It failed the check '{check.id}' ({result.category}).", *_places(findings)]
    else:
        sentences = [result.critique]
    sentences += [f"For '{each.text}', the sources give '{each.correction}'." for each in findings if each.correction]
    return private.masked(" ".join(dict.fromkeys(sentences)))


def _places(findings: Sequence[Finding]) -> list[str]:
    return [f"Look at '{finding.text}'." for finding in findings if finding.text and not finding.correction]
