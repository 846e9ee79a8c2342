"""An answer's statements, each with the citations that back it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from guardrails.checks.citations.resolution import DEFINITION, Cited, Resolution
from guardrails.reading.words import find_cues
from guardrails.text.markdown import without_code
from guardrails.text.sentences import sentence_spans

_HEADING_OR_QUESTION = re.compile(r"#|\*\*[^*]+[^.*]\*\*$|.*[?？][*_\s]*$", re.DOTALL)
_LEAD_IN = re.compile(r"[:：][*_\s]*$")
_STATES_SOMETHING = re.compile(r"\w\s+\S+\s+\S*\w|\d|[\u0e00-\u0e7f\u3040-\u9fff]{5}")
_TABLE = re.compile(r"^[^\n|]*+\|.*\n[ \t|:]*-[ \t:-]*\|[ \t|:-]*\r?$(?:\n[^\n|]*+\|.*)*|^[ \t]*\|.*", re.MULTILINE)
_LIST_ITEM = re.compile(r"[ \t]*(?:[-*+•]|\d{1,3}[.)])[ \t]")
_LONGEST_LINE_OPENING = 40  # characters that tell an item


@dataclass
class Statement:
    """A sentence, a list item, or a whole table."""

    start: int
    end: int
    is_table: bool = False
    is_item: bool = False
    cited: list[Cited] = field(default_factory=list)

    @property
    def is_in_block(self) -> bool:
        return self.is_table or self.is_item

    @property
    def sources(self) -> list[int]:
        return sorted({position for citation in self.cited for position in citation.sources})


def statements_of(resolution: Resolution) -> list[Statement]:
    """Those before the list of sources. A table's rows stay apart, since each may cite its own source."""
    statements = list(_sentences(resolution))
    if not statements:
        return []
    starts = [statement.start for statement in statements]
    for cited in resolution.cited + resolution.annotated:
        resolution.deadline.remaining()
        last = max(bisect_right(starts, cited.end - 1) - 1, 0)
        first = min(max(bisect_right(starts, cited.start) - 1, 0), last)
        for statement in statements[first : last + 1]:
            statement.cited.append(cited)
    body = [statement for statement in statements if statement.start < resolution.body_end]
    _pass_up_from_lone_citations(body, resolution.prose)
    _pass_down_from_lead_ins(body, resolution.prose)
    return body


def _sentences(resolution: Resolution) -> Iterator[Statement]:
    text = without_code(resolution.text)
    tables = []
    if "|" in text:
        tables = [table.span() for table in _TABLE.finditer(text)]
    line, searched = 0, 0
    for start, end in sentence_spans(text, resolution.language):
        line, searched = max(line, text.rfind("\n", searched, start) + 1), start
        opening = text[line : line + _LONGEST_LINE_OPENING]
        place = bisect_right(tables, (start, len(text)))
        is_table = place > 0 and start < tables[place - 1][1]
        yield Statement(start, end, is_table=is_table, is_item=bool(_LIST_ITEM.match(opening)))


def _pass_up_from_lone_citations(statements: list[Statement], prose: str) -> None:
    """A citation that stands by itself backs the sentence before it, or the whole of a table or a list."""
    backed: list[Statement] = []
    for statement in statements:
        is_alone = not statement.is_table and not any(map(str.isalnum, prose[statement.start : statement.end]))
        if is_alone:
            for earlier in backed:
                earlier.cited += statement.cited
            backed = backed[-1:]
        elif backed and statement.is_in_block and backed[-1].is_in_block:
            backed.append(statement)
        else:
            backed = [statement]


def _pass_down_from_lead_ins(statements: list[Statement], prose: str) -> None:
    """In "The plans are these [1]:", the citation backs the table or the list that follows."""
    lead_in: list[Cited] = []
    for statement in statements:
        if statement.is_in_block:
            statement.cited = statement.cited or lead_in
        elif _LEAD_IN.search(prose, statement.start, statement.end):
            lead_in = statement.cited
        else:
            lead_in = []


def claims_among(statements: list[Statement], resolution: Resolution) -> Iterator[Statement]:
    """Those that need a citation. A table needs one, and not one for each row."""
    for is_table, group in groupby(statements, key=lambda statement: statement.is_table):
        if is_table:
            rows = list(group)
            yield Statement(rows[0].start, rows[-1].end, cited=[cited for row in rows for cited in row.cited])
        else:
            yield from (statement for statement in group if _is_claim(statement, resolution))


def _is_claim(statement: Statement, resolution: Resolution) -> bool:
    """Headings, questions, lead-ins, offers, "Sure!" and "I could not find it" claim nothing."""
    words = resolution.prose[statement.start : statement.end].strip()
    if DEFINITION.match(resolution.text, statement.start) or _HEADING_OR_QUESTION.match(words):
        return False
    if _LEAD_IN.search(words) or not _STATES_SOMETHING.search(words):
        return False
    return bool(statement.cited) or not any("no_answer" in each.cues for each in find_cues(words, resolution.language))
