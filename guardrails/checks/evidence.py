"""The sources that a route needs are present and well-formed."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from pydantic import Field

from guardrails.checks.clarifying import only_asks
from guardrails.checks.language_check import LanguageCheck
from guardrails.checks.options import Options
from guardrails.checks.sources import TOOL_TURN, is_tool_turn
from guardrails.model import ANY_CASE, ONE_OR_MANY, Interaction, Result, Source, SourceKind

_Kinds = Annotated[list[Annotated[SourceKind, ANY_CASE]], ONE_OR_MANY]
_Names = Annotated[list[str], ONE_OR_MANY]

# A figure or a range, with at most a currency or a word on each side: "$262.89", "1.299,00 €", "from USD 12".
_AMOUNT = re.compile(r"(?i)(?:from )?[a-z]{0,3}\W{0,3}\d[\d.,'\s]{0,20}(?:[-–]\W{0,3}\d[\d.,]{0,20})?\W{0,3}[a-z]{0,5}")
_VISIBLE = re.compile(r"[^\s\u200b-\u200f\u2060\ufeff]")
_PHONE_LIKE = re.compile(r"\d{3}-\d{4}")


class Shape(Options):
    """What the sources of one kind must have."""

    text: bool = False
    """One of them has text."""
    citable: bool = False
    """One of them has an id, a title or an address."""
    columns: _Names = Field(default_factory=list)
    """One row has a value in each of these columns."""
    amounts: _Names = Field(default_factory=list)
    """That row also has a number or a price in each of these columns."""
    metadata: dict[str, _Names] = Field(default_factory=dict)
    """Keys that each one's metadata must have, with their allowed values."""

    def faults(self, kind: str, sources: list[Source]) -> Iterator[str]:
        if self.text and not any(_is_given(source.text) for source in sources):
            yield f"No {kind} source has text."
        if self.citable and not any(_is_given(name) for s in sources for name in (s.id, s.title, s.url)):
            yield f"No {kind} source has an id, a title or an address to cite."
        if (self.columns or self.amounts) and not any(self._fits(row) for each in sources for row in each.rows or ()):
            wanted = [f"a value in '{name}'" for name in self.columns] + [f"an amount in '{n}'" for n in self.amounts]
            yield f"No {kind} row has {' and '.join(wanted)}."
        for key, allowed in self.metadata.items():
            for value in dict.fromkeys(str(source.metadata.get(key, "")).strip() for source in sources):
                if value.casefold() not in map(str.casefold, allowed):
                    if value:
                        found = f"the {key} '{value[:80]}'"
                    else:
                        found = f"no {key}"
                    yield f"A {kind} source has {found}; allowed: {', '.join(allowed)}."

    def _fits(self, row: dict[str, Any]) -> bool:
        cells = {column.casefold(): cell for column, cell in row.items()}
        return all(_is_given(cells.get(name.casefold())) for name in self.columns) and all(
            _is_amount(cells.get(name.casefold())) for name in self.amounts
        )


class RequiredSources(LanguageCheck):
    """Fails an answer that is empty, or whose sources are missing or malformed. A clarifying question needs none."""

    type: ClassVar[str] = "evidence"
    pure: ClassVar[bool] = True

    require: _Kinds = Field(default_factory=list)
    """The kinds of source that must all be present. By default, one source of any kind is enough."""
    routes: dict[str, _Kinds] = Field(default_factory=dict)
    """The kinds that each route needs, in place of `require`. An empty list needs no source."""
    document: Shape = Field(default_factory=Shape)
    """What document sources must have."""
    sql: Shape = Field(default_factory=Shape)
    """What SQL sources must have."""
    web: Shape = Field(default_factory=Shape)
    """What web sources must have."""
    tool: Shape = Field(default_factory=Shape)
    """What tool results must have."""

    def run(self, interaction: Interaction) -> Result:
        if is_tool_turn(interaction):
            return self.skipped(TOOL_TURN)
        if not _is_given(interaction.answer):
            return self.failed("empty_answer", "The answer is empty.")
        by_kind: dict[str, list[Source]] = {}
        for source in interaction.sources:
            if source.status != "unavailable" and _holds_something(source):
                by_kind.setdefault(source.kind, []).append(source)
        route = interaction.route or ""
        missing = [kind for kind in self.routes.get(route, self.require) if kind not in by_kind]
        has_none = not by_kind and route not in self.routes
        if (missing or has_none) and only_asks(interaction.answer, interaction.query, self.languages):
            return self.skipped("The answer only asks the user a question, so it needs no evidence.")
        if missing:
            if route in self.routes:
                needs = f", which the route '{route}' needs"
            else:
                needs = ""
            critique = f"The answer has no {' and no '.join(missing)} source{needs}."
            return self.failed("no_evidence", critique, details={"missing": missing})
        if has_none:
            return self.failed("no_evidence", "The answer has no source that holds anything.")
        faults = [fault for sources in by_kind.values() for source in sources for fault in _miscounts(source)]
        faults += [fault for kind, sources in by_kind.items() for fault in getattr(self, kind).faults(kind, sources)]
        if faults := list(dict.fromkeys(faults))[:20]:
            return self.failed("incoherent", " ".join(faults), details={"faults": faults})
        return self.passed()


def _holds_something(source: Source) -> bool:
    # A query that found no rows is evidence that there are none.
    if source.kind in ("document", "web"):
        has_result = bool(source.rows)
    else:
        has_result = source.rows is not None
    return has_result or _is_given(source.text) or "row_count" in source.metadata


def _miscounts(source: Source) -> Iterator[str]:
    stated, rows = source.metadata.get("row_count"), len(source.rows or ())
    if stated is not None:
        count = _count(stated)
        if count is None or count < rows or (count > rows and not (rows and source.metadata.get("truncated"))):
            yield f"A {source.kind} source has a row_count of {stated!s:.20} but holds {rows}."
    if "chunks_retrieved" in source.metadata and not _count(source.metadata["chunks_retrieved"]):
        yield f"A {source.kind} source has text, but no chunks were retrieved."


def _count(value: Any) -> int | None:
    digits = re.fullmatch(r"(\d{1,18})(?:\.0)?", str(value).strip().replace(",", ""))
    if not digits:
        return None
    return int(digits[1])


def _is_given(value: Any) -> bool:
    if isinstance(value, str):
        return bool(_VISIBLE.search(value))
    return value is not None


def _is_amount(value: Any) -> bool:
    if isinstance(value, str):
        return bool(_AMOUNT.fullmatch(value.strip())) and not _PHONE_LIKE.search(value)
    return isinstance(value, int | float) and not isinstance(value, bool)
