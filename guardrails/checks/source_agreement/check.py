"""SQL rows and documents say the same about the measures that they share."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import Field

from guardrails.checks.language_check import LanguageCheck
from guardrails.checks.options import Share
from guardrails.checks.source_agreement.documents import document_figures
from guardrails.checks.source_agreement.measures import measure_of
from guardrails.checks.source_agreement.pairing import Pair, pairs
from guardrails.checks.source_agreement.results import QueryResult, column_key
from guardrails.checks.sources import TOOL_TURN, is_tool_turn, source_name
from guardrails.model import ONE_OR_MANY, Interaction, Result, Source
from guardrails.reading import Reading, read
from guardrails.reading.words import NO_LABEL, claim_words, periods, wording_language
from guardrails.text.deadline import Deadline

_LISTED = 50  # in details
_NAMED = 3  # in a critique or a notice


class _Comparison(NamedTuple):
    sql: int
    document: int
    pair: Pair


class SourceAgreement(LanguageCheck):
    """Fails an answer whose SQL rows and documents give different figures for one measure."""

    type: ClassVar[str] = "source_agreement"
    pure: ClassVar[bool] = True

    tolerance: Share = 0.02
    """The gap, beyond rounding, that still counts as agreement, as a share of the SQL value."""
    ignore: Annotated[list[str], ONE_OR_MANY] = Field(default_factory=list)
    """More helper columns, which neither confirm nor contradict."""

    def run(self, interaction: Interaction) -> Result:
        if is_tool_turn(interaction):
            return self.skipped(TOOL_TURN)
        if not _available(interaction, "sql") or not _available(interaction, "document"):
            return self.skipped("There is nothing to compare: that takes a SQL source and a document.")
        reading = read(interaction, Deadline(self.timeout.total_seconds()), self.languages)
        by_cell: defaultdict[tuple[int, str], list[_Comparison]] = defaultdict(list)
        for comparison in self._comparisons(interaction, reading):
            by_cell[comparison.sql, comparison.pair.name].append(comparison)
        matches = [match for group in by_cell.values() if (match := _match(group))]
        gaps = [gap for group in by_cell.values() if (gap := _discrepancy(group))]
        details: dict[str, Any] = {
            "confidence": _confidence(matches, gaps),
            "matches": [_entry(match) for match in matches[:_LISTED]],
            "discrepancies": [_entry(gap) for gap in gaps[:_LISTED]],
        }
        if not gaps:
            return self.passed(details=details)
        # It quotes no figure: the reader may not be meant to see what the sources hold, and no check reads a notice.
        details["notice"] = claim_words(wording_language(reading.answer.language)).disagreement_notice
        return self.failed("mismatch", _critique(gaps, interaction), details=details)

    def _comparisons(self, interaction: Interaction, reading: Reading) -> Iterator[_Comparison]:
        results = list(self._results(interaction, reading))
        if not results:
            return
        # One text may stand under several titles, with nothing to say which of them it came from.
        copies: defaultdict[object, list[int]] = defaultdict(list)
        for position, source in _available(interaction, "document"):
            copies[position if source.rows else source.text].append(position)
        for positions in copies.values():
            document = reading.sources[positions[0]]
            titles = NO_LABEL.union(*(reading.sources[position].title_label for position in positions))
            for figure in document_figures(document, periods(titles)):
                for position, result in results:
                    reading.settings.deadline.remaining()
                    for pair in pairs(result, figure, self.tolerance):
                        yield _Comparison(position, positions[0], pair)

    def _results(self, interaction: Interaction, reading: Reading) -> Iterator[tuple[int, QueryResult]]:
        ignore = set(map(column_key, self.ignore))
        for position, _ in _available(interaction, "sql"):
            document = reading.sources[position]
            for table in document.tables:
                told = measure_of(document.title_label | document.description, table.language)
                result = QueryResult(table, reading.query, told, ignore)
                if result.columns:
                    yield position, result


def _available(interaction: Interaction, kind: str) -> list[tuple[int, Source]]:
    sources = enumerate(interaction.sources)
    return [
        (position, source) for position, source in sources if source.kind == kind and source.status != "unavailable"
    ]


def _match(group: list[_Comparison]) -> _Comparison | None:
    return next((each for each in group if each.pair.agrees), None)


def _discrepancy(group: list[_Comparison]) -> _Comparison | None:
    """Once a figure agrees with a cell, only another document's figure for the same period can contradict it."""
    agreeing = {each.document for each in group if each.pair.agrees}
    agreed_periods = {each.pair.figure.measure.periods for each in group if each.pair.agrees}
    gaps = [
        each
        for each in group
        if each.document not in agreeing and (not agreeing or each.pair.figure.measure.periods in agreed_periods)
    ]
    if len({each.pair.figure.measure.periods for each in gaps}) > 2:
        return None  # a series, and nothing says which of its periods the cell is for
    return min(gaps, key=lambda each: each.pair.cell.distance(each.pair.figure), default=None)


def _confidence(matches: list[_Comparison], gaps: list[_Comparison]) -> str:
    if gaps:
        return "low"
    if matches:
        return "high"
    return "medium"


def _entry(comparison: _Comparison) -> dict[str, Any]:
    cell, figure = comparison.pair.cell, comparison.pair.figure
    return {
        "measure": comparison.pair.name,
        "sql_value": _without_float_error(cell.value),
        "document_value": _without_float_error(figure.value),
        "document_text": figure.text[:200],
        "gap": round(abs((figure.value - cell.value) / cell.value), 4) if cell.value else None,
        "sources": [comparison.sql + 1, comparison.document + 1],
    }


def _critique(gaps: list[_Comparison], interaction: Interaction) -> str:
    named = []
    for _, position, pair in gaps[:_NAMED]:
        stored = f"{pair.cell.value:,.15g}{'%' if pair.figure.is_percent else ''}"
        document = source_name(interaction.sources[position], position)
        named.append(f"{pair.name} is {stored} in the database but {pair.figure.text[:80]} in {document}")
    if len(gaps) > _NAMED:
        named.append(f"and {len(gaps) - _NAMED} more")
    return f"The sources disagree: {'; '.join(named)}."


def _without_float_error(value: float) -> float:
    return float(f"{value:.15g}")
