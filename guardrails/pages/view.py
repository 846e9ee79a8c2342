"""One interaction as a page shows it: its texts with their findings, and its sources with the evidence marked."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter, ValidationError

from guardrails.engine.texts import checked_text, tool_call_text
from guardrails.model import Finding, Interaction, Result, Source
from guardrails.pages.claims import CellLocation, EvidencePlace, ShownClaim, TextLocation, claims_in
from guardrails.pages.formats import as_text
from guardrails.pages.marks import Mark, Piece, cut

_FINDINGS = TypeAdapter(list[Finding])
_MOST_QUOTATIONS = 200  # each is a search of its source
_STAGE_TITLES = {
    "answer": "Answer",
    "draft": "Draft that was asked for again",
    "tool_call": "Answer",
    "tool_result": "Tool result",
}


class MarkedText(NamedTuple):
    title: str
    text: str
    marks: list[Mark]

    @property
    def faults(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.fault]


class ShownRepair(NamedTuple):
    check: str
    before: str
    after: str


class ShownRows(NamedTuple):
    columns: list[str]
    rows: dict[int, list[list[Piece]]]  # by their numbers, from 1


class _StoredEdit(BaseModel):
    start: int
    end: int
    replacement: str


class _StoredRepair(BaseModel):
    edits: list[_StoredEdit]


@dataclass
class SourceView:
    name: str  # as an answer cites it
    source: Source
    marks: list[Mark] = field(default_factory=list)
    cited_cells: dict[tuple[int, str], list[int]] = field(default_factory=lambda: defaultdict(list))

    @property
    def is_cited(self) -> bool:
        return bool(self.marks or self.cited_cells)

    def mark_quotation(self, quoted: str, claim: int) -> None:
        """Marks evidence that is known only by its text, provided that the source has it in just one place."""
        standing_alone = re.compile(rf"(?<!\d)(?<!\d[.,]){re.escape(quoted)}(?![.,]?\d)")
        spans = [match.span() for match in islice(standing_alone.finditer(self.source.text or ""), 2)]
        cells = self._cells_by_text.get(quoted, [])
        if len(spans) + len(cells) != 1:
            return
        self.marks += [Mark(*span, fault=False, claim=claim) for span in spans]
        for cell in cells:
            self.cited_cells[cell].append(claim)

    @cached_property
    def _cells_by_text(self) -> dict[str, list[tuple[int, str]]]:
        cells = defaultdict(list)
        for index, row in enumerate(self.source.rows or []):
            for column, value in row.items():
                cells[as_text(value)].append((index, column))
        return cells

    def table(self, first: int) -> ShownRows:
        """The `first` rows and every row that holds evidence, with the columns of all rows."""
        rows = self.source.rows or []
        columns = list(dict.fromkeys(column for row in rows for column in row))
        shown = {*range(min(first, len(rows))), *(row for row, _ in self.cited_cells if row < len(rows))}
        table = {}
        for index in sorted(shown):
            table[index + 1] = [self._cell(index, column, as_text(rows[index].get(column, ""))) for column in columns]
        return ShownRows(columns, table)

    def _cell(self, row: int, column: str, text: str) -> list[Piece]:
        claims = self.cited_cells.get((row, column), [])
        return cut(text, [Mark(0, len(text), fault=False, claim=claim) for claim in claims])


class InteractionView:
    def __init__(self, interaction: Interaction, results: Sequence[Result]) -> None:
        self.interaction = interaction
        self._results = results

    @cached_property
    def claims(self) -> list[ShownClaim]:
        return claims_in(self.interaction.answer, self._results)

    @cached_property
    def answer(self) -> MarkedText:
        text = self.interaction.answer
        figures = [
            Mark(
                claim.start,
                claim.end,
                claim.note,
                fault=claim.failed,
                sure=claim.sure,
                claim=number,
                checked=claim.checked,
            )
            for number, claim in enumerate(self.claims)
        ]
        return MarkedText(_STAGE_TITLES[self.interaction.stage], text, [*self._findings(text), *figures])

    @cached_property
    def query(self) -> MarkedText:
        text = self.interaction.query or ""
        evidence = [
            Mark(reference.location.start, reference.location.end, fault=False, claim=number)
            for number, reference in self._references()
            if reference.source == "query" and isinstance(reference.location, TextLocation)
        ]
        return MarkedText("Question", text, [*self._findings(text), *evidence])

    @cached_property
    def tool_calls(self) -> MarkedText:
        """The calls in the form that checks read, which is the text that their findings point into."""
        text = tool_call_text(self.interaction)
        if self.interaction.stage == "tool_call":
            title = "Refused tool call"
        else:
            title = "Tool calls"
        return MarkedText(title, text, list(self._findings(text)))

    @cached_property
    def asides(self) -> list[MarkedText]:
        return [
            MarkedText("Beside the answer", text, list(self._findings(text, aside)))
            for aside, text in enumerate(self.interaction.asides)
        ]

    @cached_property
    def source_text(self) -> MarkedText:
        """The sources as a check with `applies_to: sources` reads them, with the findings that no other text holds."""
        text = checked_text("sources", self.interaction)
        # An answer that begins as its source does has the same words at the same offsets.
        elsewhere = {*self.answer.marks, *self.query.marks, *self.tool_calls.marks}
        return MarkedText(
            "Found in the sources", text, [mark for mark in self._findings(text) if mark not in elsewhere]
        )

    @property
    def subject(self) -> MarkedText:
        """The first text that has a finding, or else the answer."""
        texts = (self.answer, self.query, self.tool_calls, *self.asides, self.source_text)
        return next((text for text in texts if text.faults), self.answer)

    @cached_property
    def sources(self) -> list[SourceView]:
        sources = enumerate(self.interaction.sources, 1)
        views = [SourceView(source.id or str(number), source) for number, source in sources]
        for number, reference in self._references():
            view, location = _source_of(reference, views), reference.location
            if view and isinstance(location, TextLocation):
                view.marks.append(Mark(location.start, location.end, fault=False, claim=number))
            elif view and isinstance(location, CellLocation):
                view.cited_cells[location.row, location.column].append(number)
        for number, claim in enumerate(self.claims[:_MOST_QUOTATIONS]):
            if claim.evidence and claim.predates_locations and (view := _only_source_named(claim.source, views)):
                view.mark_quotation(claim.evidence, number)
        return views

    def deciding_sources(self, first: int) -> list[SourceView]:
        """Every source that holds evidence, then others until there are `first`."""
        cited = [view for view in self.sources if view.is_cited]
        others = [view for view in self.sources if not view.is_cited]
        return cited + others[: max(0, first - len(cited))]

    @property
    def repairs(self) -> list[ShownRepair]:
        repairs = []
        for result in self._results:
            with suppress(ValidationError):
                for edit in _StoredRepair.model_validate(result.details.get("repair")).edits:
                    repairs.append(ShownRepair(result.check, self.answer.text[edit.start : edit.end], edit.replacement))
        return repairs

    @property
    def remarks(self) -> list[str]:
        """What became of a repair or a doubt, where the marks do not tell."""
        remarks = []
        for result in self._results:
            if reason := result.details.get("repair_refused"):
                remarks.append(f"{result.check} made no repair: {as_text(reason)}")
            if judge := result.details.get("settled_by"):
                remarks.append(f"{result.check} was in doubt, and {as_text(judge)} decided.")
        return remarks

    def _references(self) -> Iterator[tuple[int, EvidencePlace]]:
        for number, claim in enumerate(self.claims):
            for reference in claim.references:
                yield number, reference

    def _findings(self, text: str, aside: int | None = None) -> Iterator[Mark]:
        """A finding does not say whether its check read the answer, the query or the calls, but its text tells."""
        for result in self._results:
            for finding in [*result.findings, *_allowed_doubts(result)]:
                if finding.aside == aside and text[finding.start : finding.end] == finding.text:
                    yield Mark(finding.start, finding.end, _note(result.check, finding), sure=finding.sure)


def _allowed_doubts(result: Result) -> list[Finding]:
    """A result that passed in spite of its doubts lists them in its details."""
    try:
        return _FINDINGS.validate_python(result.details.get("doubts", []))
    except ValidationError:
        return []


def _note(check: str, finding: Finding) -> str:
    note = f"{check}: {finding.category}"
    if not finding.sure:
        note += " (in doubt)"
    if finding.correction is not None:
        note += f", should be {finding.correction}"
    return note


def _source_of(reference: EvidencePlace, views: list[SourceView]) -> SourceView | None:
    if reference.location is None:
        return None
    index = reference.location.source_index
    if index is not None and index in range(len(views)):
        return views[index]
    return _only_source_named(reference.source, views)


def _only_source_named(name: str | None, views: list[SourceView]) -> SourceView | None:
    """Chunks of one document may share a name. No mark is better than a mark in the wrong one."""
    named = [view for view in views if view.name == name]
    if len(named) != 1:
        return None
    return named[0]
