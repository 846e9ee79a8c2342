"""Records with less text in them. One that lost any text is marked, so that replay does not judge it."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from guardrails.checks.base import Check, SpanCheck
from guardrails.checks.private_text import private_text_finders
from guardrails.engine.decision import decide
from guardrails.engine.texts import checked_text
from guardrails.limits import MAX_TERM_CHARS
from guardrails.model import Finding, Gap, Interaction, Record, Result, Source, ToolCall
from guardrails.policy import Policy
from guardrails.text.matching.terms import Terms
from guardrails.text.span import Finder

_MASK = "\N{FULL BLOCK}"  # one for each character, so that spans keep their places
_KEPT_OF_SOURCE = {"id", "kind", "page", "rank", "ranking_score", "status", "captured_at"}
_TEXT_FIELDS = ("query", "answer", "prompt", "metadata", "asides")
_TEXT_FIELDS_OF_ITEMS = {
    "sources": ("id", "title", "url", "text", "rows", "metadata"),
    "tool_calls": ("arguments",),
    "citations": ("source",),
    "history": ("text",),
}


def without_text(record: Record) -> Record:
    """Keeps ids, times, the route, the interaction's metadata, and each result's outcome, category and spans."""
    old = record.interaction
    interaction = Interaction(
        id=old.id,
        created_at=old.created_at,
        answer="",
        route=old.route,
        sources=[Source(**source.model_dump(include=_KEPT_OF_SOURCE)) for source in old.sources],
        tool_calls=[ToolCall(name=call.name) for call in old.tool_calls],
        metadata=old.metadata,
        stage=old.stage,
        gap=Gap(kind="withheld", reason="The record was stored without its text."),
    )
    results = [_without_quotations(result, None) for result in record.verdict.results]
    verdict = record.verdict.model_copy(update={"answer": "", "results": results})
    return record.model_copy(update={"interaction": interaction, "verdict": verdict})


def with_text_redacted(record: Record, policy: Policy) -> Record:
    """Masks what the policy redacts, and in every text, what its terms and patterns and every detector find."""
    judged = list(zip(policy.checks, record.verdict.results, strict=True))
    mask = _Mask(private_text_finders(policy.checks, record.interaction), _redacted_texts(judged, record.interaction))
    data = _masked_fields(record.interaction, mask)
    for check, result in judged:
        _cover_findings(data, check, result)

    if data == record.interaction.model_dump():
        # A check may still write something private of its own: in a critique, a correction or a repair.
        interaction = record.interaction
        results = [_with_own_text_masked(result, mask) for _, result in judged]
        answer = mask.over(record.verdict.answer)
    else:
        data["gap"] = Gap(kind="withheld", reason="The record was stored with its text redacted.")
        interaction = Interaction.model_validate(data)
        # A check may quote a part of what is masked, such as four digits of a card, and no finder knows a part.
        results = [
            _without_quotations(result, interaction if check.applies_to == "answer" else None)
            for check, result in judged
        ]
        answer = _delivered_answer(record, policy, interaction, mask)
    verdict = record.verdict.model_copy(update={"answer": answer, "results": results})
    return record.model_copy(update={"interaction": interaction, "verdict": verdict})


class _Mask:
    """Covers what the finders find, and each of some texts wherever it is repeated."""

    def __init__(self, finders: Sequence[Finder], texts: Collection[str]) -> None:
        *self._finders, self._detectors = finders
        if texts:
            self._finders.append(Terms(texts))

    def over(self, value: Any, lead: str = "") -> Any:
        """The detectors read `lead` before the value, since only a key may tell that it is a phone or a token."""
        if isinstance(value, dict):
            return {self.over(key): self.over(item, f"{key}: ") for key, item in value.items()}
        if isinstance(value, list):
            return [self.over(item, lead) for item in value]
        if isinstance(value, float) and value.is_integer():  # a card number may be a number in a row
            text = f"{value:.0f}"
        elif isinstance(value, str | int):
            text = str(value)
        else:
            return value
        spans = [(span.start, span.end) for finder in self._finders for span in finder.spans(text)]
        for start, end, _ in self._detectors.spans(lead + text):
            if end > len(lead):
                spans.append((max(start - len(lead), 0), end - len(lead)))
        if spans:
            return _covered(text, spans)
        return value


def _redacted_texts(judged: Iterable[tuple[Check, Result]], interaction: Interaction) -> set[str]:
    """What a check with no finder redacts, such as a name. The query, the history and the sources may repeat it."""
    texts = set()
    for check, result in judged:
        if check.action == "redact" and not check.corrects and not isinstance(check, SpanCheck):
            checked = checked_text(check.applies_to, interaction)
            for finding in result.findings:
                text = _text_of(finding, checked, interaction.asides)[:MAX_TERM_CHARS]
                if any(map(str.isalnum, text)):
                    texts.add(text)
    return texts


def _masked_fields(interaction: Interaction, mask: _Mask) -> dict[str, Any]:
    data = interaction.model_dump()
    for field in _TEXT_FIELDS:
        if field in data:
            data[field] = mask.over(data[field])
    for field, keys in _TEXT_FIELDS_OF_ITEMS.items():
        for item in data.get(field, []):
            item.update({key: mask.over(item[key]) for key in keys})
    return data


def _cover_findings(data: dict[str, Any], check: Check, result: Result) -> None:
    """Covers by position what the mask may not find again."""
    is_private = isinstance(check, SpanCheck) and check.finds_private_text
    if not result.findings or not (is_private or check.action == "redact"):
        return
    by_aside: dict[int | None, list[tuple[int, int]]] = {}
    for finding in result.findings:
        by_aside.setdefault(finding.aside, []).append((finding.start, finding.end))
    for aside, spans in by_aside.items():
        if aside is not None:
            data["asides"][aside] = _covered(data["asides"][aside], spans)
        elif check.applies_to in ("answer", "query"):
            data[check.applies_to] = _covered(data[check.applies_to] or "", spans)
    # Tool calls and sources are read as `key: value` lines, so a match may be one that no single value holds.
    if check.applies_to == "tool_calls":
        data["tool_calls"] = [{**call, "arguments": {}} for call in data["tool_calls"]]
    elif check.applies_to == "sources":
        sources = [Source.model_validate(source) for source in data["sources"]]
        left = checked_text("sources", Interaction(answer="", sources=sources))
        if any(finding.text in left for finding in result.findings):
            data["sources"] = [source.model_dump(include=_KEPT_OF_SOURCE) for source in sources]


def _delivered_answer(record: Record, policy: Policy, masked: Interaction, mask: _Mask) -> str:
    """The verdict's edits, made to the masked answer."""
    if record.verdict.action == "block" and not record.verdict.shadow:
        return record.verdict.answer
    results = []
    for result in record.verdict.results:
        details = dict(result.details)
        if "repair" in details:
            edits = [_masked_edit(edit, masked.answer) for edit in details["repair"].get("edits", ())]
            details["repair"] = {**details["repair"], "edits": edits}
        results.append(result.model_copy(update={"details": details}))
    return str(mask.over(decide(policy, masked, results).answer))


def _masked_edit(edit: dict[str, Any], masked_answer: str) -> dict[str, Any]:
    """The correction of something private is private too."""
    if _MASK in masked_answer[edit["start"] : edit["end"]]:
        return {**edit, "replacement": _MASK * len(edit["replacement"])}
    return edit


def _with_own_text_masked(result: Result, mask: _Mask) -> Result:
    findings = [finding.model_copy(update={"correction": mask.over(finding.correction)}) for finding in result.findings]
    masked = {"critique": mask.over(result.critique), "details": mask.over(result.details), "findings": findings}
    return result.model_copy(update=masked)


def _without_quotations(result: Result, masked: Interaction | None) -> Result:
    """Each finding's text is read again from the masked interaction, if there is one."""
    findings = []
    for finding in result.findings:
        text = ""
        if masked:
            text = _text_of(finding, masked.answer, masked.asides)
        findings.append(finding.model_copy(update={"text": text, "correction": None}))
    return result.model_copy(update={"critique": None, "details": {}, "findings": findings})


def _text_of(finding: Finding, checked: str, asides: Sequence[str]) -> str:
    if finding.aside is None:
        text = checked
    else:
        text = asides[finding.aside]
    return text[finding.start : finding.end]


def _covered(text: str, spans: Iterable[tuple[int, int]]) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = _MASK * (end - start)
    return "".join(characters)
