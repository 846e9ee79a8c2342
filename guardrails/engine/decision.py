"""From results to an action and the answer that the user gets."""

from collections.abc import Sequence

from guardrails.checks.base import Check, doubt_treatment
from guardrails.engine.edits import Edit, apply_edits, merge_edits
from guardrails.model import ACTIONS, Action, Interaction, Result, Verdict
from guardrails.policy import Policy

_DEFAULT_NOTICE = "Note: this answer did not pass an automatic check."


def blocks_on_error(check: Check) -> bool:
    return check.on_error == "block" if check.on_error else check.action not in ("flag", "disclose")


def is_in_doubt(result: Result) -> bool:
    return result.outcome == "fail" and bool(result.findings) and not any(f.sure for f in result.findings)


def treatment_of(check: Check, result: Result) -> str:
    """What the policy asks for, given this failure."""
    return doubt_treatment(check) if is_in_doubt(result) else check.action


def action_of(check: Check, result: Result) -> Action:
    if result.outcome == "error":
        return "block" if blocks_on_error(check) else "flag"
    if result.outcome != "fail":
        return "allow"
    match treatment_of(check, result):
        case "allow":
            return "allow"
        case "flag":
            return "flag"
        case "disclose":
            return "modify"
        case "redact" if result.findings:  # with no span to remove, nothing is known to be safe
            return "modify"
    return "block"


def decide(policy: Policy, interaction: Interaction, results: list[Result]) -> Verdict:
    action: Action = "allow"
    for check, result in zip(policy.checks, results, strict=True):
        if result.outcome != "pass":
            action = max(action, action_of(check, result), key=ACTIONS.index)
    answer = interaction.answer
    if action == "block" and not policy.shadow:
        answer = policy.message
    elif action == "modify" and not policy.shadow:
        answer = apply_edits(answer, edits_to_text(policy, results)) + notices(policy, results)
    return Verdict(
        id=interaction.id, action=action, answer=answer, policy=policy.ref, results=results, shadow=policy.shadow
    )


def edits_to_text(policy: Policy, results: Sequence[Result], aside: int | None = None) -> list[Edit]:
    """The edits to make to the answer, or to one aside: in order, and none overlapping."""
    return merge_edits(
        Edit(finding.start, finding.end, check.replacement)
        for check, result in zip(policy.checks, results, strict=True)
        if result.outcome == "fail" and treatment_of(check, result) == "redact"
        for finding in result.findings
        if finding.aside == aside
    )


def notices(policy: Policy, results: Sequence[Result]) -> str:
    """The text to add after the answer."""
    texts = dict.fromkeys(
        check.notice or result.details.get("notice") or _DEFAULT_NOTICE
        for check, result in zip(policy.checks, results, strict=True)
        if result.outcome == "fail" and treatment_of(check, result) == "disclose"
    )
    return "".join(f"\n\n{text}" for text in texts)
