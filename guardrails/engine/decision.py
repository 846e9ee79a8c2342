"""From results to an action and the answer that the user gets."""

from collections.abc import Sequence

from guardrails.checks.base import Check, doubt_treatment
from guardrails.checks.wording import in_language
from guardrails.engine.edits import Edit, edited_answer, has_place_for_notice, merge_edits
from guardrails.language import Language, language_of, notices_in
from guardrails.model import ACTIONS, QUERY_REDACTED, Action, Finding, Interaction, Result, Verdict
from guardrails.policy import Policy

REPAIRS = ("correct", "drop")


def blocks_on_error(check: Check) -> bool:
    if check.on_error:
        return check.on_error == "block"
    return check.action not in ("flag", "disclose")


def is_in_doubt(result: Result) -> bool:
    return result.outcome == "fail" and bool(result.findings) and not any(f.sure for f in result.findings)


def treatment_of(check: Check, result: Result) -> str:
    """What the policy asks for, given this failure."""
    if not is_in_doubt(result):
        return check.action
    if "settled_by" in result.details:
        return "flag"  # the action is that of the check which settled it
    return doubt_treatment(check)


def acted_on(check: Check, result: Result) -> list[Finding]:
    """The findings that the check's action edits. Doubts are among them unless they have a treatment of their own."""
    doubts_too = doubt_treatment(check) == check.action
    return [finding for finding in result.findings if finding.sure or doubts_too]


def action_of(check: Check, result: Result) -> Action:
    if result.outcome == "error":
        if blocks_on_error(check):
            return "block"
        return "flag"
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
        case "correct" | "drop" if "repair" in result.details:
            return "modify"
    return "block"


def decide(policy: Policy, interaction: Interaction, results: list[Result]) -> Verdict:
    action: Action = "allow"
    for check, result in zip(policy.checks, results, strict=True):
        if result.outcome != "pass":
            own = action_of(check, result)
            if own == "modify" and not _is_edited(check.applies_to, interaction):
                own = "flag"
            elif own == "modify" and _cannot_be_disclosed(check, result, interaction.answer):
                own = "block" if check.on_error == "block" else "flag"
            action = max(action, own, key=ACTIONS.index)
    answer = interaction.answer
    if action == "block" and not policy.shadow:
        answer = block_message(policy, interaction)
    elif action == "modify" and not policy.shadow:
        answer = edited_answer(answer, edits_to_text(policy, results), notices(policy, results))
    return Verdict(
        id=interaction.id,
        action=action,
        answer=answer,
        policy=policy.ref,
        results=results,
        shadow=policy.shadow,
        stage=interaction.stage,
    )


def _is_edited(applies_to: str, interaction: Interaction) -> bool:
    """A query or a source can be edited only before the model reads it."""
    if applies_to == "query":
        return interaction.metadata.get(QUERY_REDACTED) is True
    if applies_to == "sources":
        return interaction.stage == "tool_result"
    return True


def _cannot_be_disclosed(check: Check, result: Result, answer: str) -> bool:
    return treatment_of(check, result) == "disclose" and not has_place_for_notice(answer)


def edits_to_text(policy: Policy, results: Sequence[Result], aside: int | None = None) -> list[Edit]:
    """The edits to make to the answer, or to one aside: in order, and none overlapping."""
    edits: list[Edit] = []
    for check, result, treatment in _failures(policy, results):
        if treatment in REPAIRS and aside is None:
            edits += [Edit(**edit) for edit in result.details.get("repair", {}).get("edits", ())]
        elif treatment == "redact" or treatment in REPAIRS:  # beside the answer, a fault is only hidden
            findings = (finding for finding in acted_on(check, result) if finding.aside == aside)
            edits += [Edit(finding.start, finding.end, check.replacement) for finding in findings]
    return merge_edits(_without_those_dropped(edits))


def notices(policy: Policy, results: Sequence[Result]) -> str:
    """The text to add after the answer."""
    texts: list[str] = []
    for check, result, treatment in _failures(policy, results):
        if treatment == "disclose":
            texts.append(notice_of(check, result))
        elif treatment in REPAIRS:
            texts += result.details.get("repair", {}).get("notices", ())
    return "".join(f"\n\n{text}" for text in dict.fromkeys(texts))


def notice_of(check: Check, result: Result) -> str:
    if check.notice and isinstance(check.notice, str):
        return check.notice
    return result.details.get("notice") or notices_in(language_of("en")).failed


def with_notice_translated(policy: Policy, check: Check, result: Result, interaction: Interaction) -> Result:
    """Where a notice depends on the answer's language, the one that was picked is kept in the result."""
    if result.outcome != "fail":
        return result
    if isinstance(check.notice, dict):
        notice = in_language(check.notice, _reader_language(policy, interaction).tag)
    elif treatment_of(check, result) == "disclose" and not check.notice and not result.details.get("notice"):
        notice = notices_in(_reader_language(policy, interaction)).failed
    else:
        return result
    return result.model_copy(update={"details": {**result.details, "notice": notice}})


def block_message(policy: Policy, interaction: Interaction) -> str:
    return policy.message_in(_reader_language(policy, interaction).tag)


def _reader_language(policy: Policy, interaction: Interaction) -> Language:
    return policy.languages.of_answer(interaction.answer, interaction.query)


def _failures(policy: Policy, results: Sequence[Result]) -> list[tuple[Check, Result, str]]:
    """Each failure of a check on the answer, with its treatment."""
    return [
        (check, result, treatment_of(check, result))
        for check, result in zip(policy.checks, results, strict=True)
        if result.outcome == "fail" and check.applies_to == "answer"
    ]


def _without_those_dropped(edits: list[Edit]) -> list[Edit]:
    """An edit inside a passage that is removed must leave no replacement behind."""
    kept, removed_to = [], -1
    for edit in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
        if edit.end > removed_to:
            kept.append(edit)
            if not edit.replacement:
                removed_to = edit.end
    return kept
