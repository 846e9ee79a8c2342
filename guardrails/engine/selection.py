"""Whether a check applies to an interaction, and which text it reads."""

import hashlib
from typing import Any

from guardrails.checks.base import Check
from guardrails.conversion import listed
from guardrails.engine.texts import checked_text
from guardrails.engine.texts import tool_call_text as tool_call_text
from guardrails.limits import MAX_ANSWER_CHARS
from guardrails.model import UNREADABLE_FIELDS, Interaction, Result

DRAFT_ID = "-draft-"  # between the id of an answer and the number of one of its drafts
# A step inside the agent is read only by the checks on its own text.
_TEXT_OF_STAGE = {"tool_call": "tool_calls", "tool_result": "sources"}
_CONTEXT_FIELDS = ("sources", "history", "query", "route")


def in_sample(interaction_id: str, share: float, purpose: str) -> bool:
    """The same choice for the same id, in every process. `purpose` keeps unrelated samples independent."""
    digest = hashlib.sha256(f"{purpose}:{interaction_id}".encode(errors="replace")).digest()
    return int.from_bytes(digest[:6]) < share * 2**48


def meets_conditions(check: Check, interaction: Interaction) -> bool | None:
    """Whether `when` holds. None where it depends on a field that has no value, or none yet."""
    known = True
    for path, wanted in check.when.items():
        value = interaction.lookup(path)
        if value is None:
            known = False
        elif not any(_is_one_of(item, wanted) for item in listed(value)):
            return False
    if known:
        return True
    return None


def _is_one_of(value: Any, wanted: list[str]) -> bool:
    if isinstance(value, bool):
        return str(value).lower() in map(str.lower, wanted)
    return str(value) in wanted


def select(check: Check, interaction: Interaction) -> Interaction | Result:
    """The interaction as the check must see it, or the result where the check is not to run."""
    gap, stage = interaction.gap, interaction.stage
    if stage in _TEXT_OF_STAGE and check.applies_to != _TEXT_OF_STAGE[stage]:
        return check.skipped(f"The check does not apply to a {stage.replace('_', ' ')}.")
    if gap is not None and gap.kind != "unanswered":
        return check.errored(gap.reason)
    if gap is not None and check.applies_to != "query":
        return check.skipped(gap.reason)
    applies = meets_conditions(check, interaction)
    lacks_evidence = applies is not False and UNREADABLE_FIELDS in interaction.metadata
    if lacks_evidence and (reason := _why_evidence_is_lost(check, interaction, applies)):
        return check.errored(reason)
    if not applies:
        return check.skipped("The interaction does not meet the check's `when`.")
    if check.sample < 1 and not in_sample(_sampling_id(interaction), check.sample, "check"):
        return check.skipped("The interaction is not in the check's sample.")
    if check.applies_to != "answer":
        text = checked_text(check.applies_to, interaction)
        if not text:
            return check.skipped(f"The interaction has no {check.applies_to.replace('_', ' ')}.")
        interaction = interaction.model_copy(update={"answer": text, "asides": [], "citations": []})
    if len(interaction.answer) + sum(map(len, interaction.asides)) > MAX_ANSWER_CHARS:
        return check.errored(f"The text is longer than the limit of {MAX_ANSWER_CHARS:,} characters.")
    return interaction


def _why_evidence_is_lost(check: Check, interaction: Interaction, applies: bool | None) -> str | None:
    """The reason, if the check needs a field that the app gave and that could not be read."""
    unreadable = interaction.metadata[UNREADABLE_FIELDS]
    if not isinstance(unreadable, dict):
        return None
    if applies is None:
        needed = [path.partition(".")[0] for path in check.when if interaction.lookup(path) is None]
    elif check.applies_to == "answer" and check.reads_sources:
        needed = list(_CONTEXT_FIELDS)
    else:
        needed = [check.applies_to]
    for field in needed:
        if field in unreadable:
            return f"What was given as `{field}` could not be read: {unreadable[field]}"
    return None


def _sampling_id(interaction: Interaction) -> str:
    """An answer is named a draft only once it has been judged, so that must not change which checks it gets."""
    if interaction.stage == "draft":
        return (interaction.id or "").rsplit(DRAFT_ID, 1)[0]
    return interaction.id or ""
