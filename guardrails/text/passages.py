"""What to take out of a text so that a span is gone and the rest still reads well."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import groupby

from guardrails.text.sentences import sentence_spans

Range = tuple[int, int]

_LINE = re.compile(r"[^\n]*\n?")
_LIST_ITEM = re.compile(r"[ \t>]*(?:[-*+•‣◦–]|\d{1,3}[.)])[ \t]")
_TABLE_RULE = re.compile(r"[ \t|:-]*-[ \t|:-]*\|[ \t|:-]*\r?\n?")


def removals(text: str, spans: Iterable[Range]) -> list[Range]:
    """For each span its sentence, list item or table row, with the space that would be left over. In order."""
    passages = _Passages(text)
    chosen = sorted(passages.around(start, end) for start, end in spans)
    whole = _joined(text, [passages.with_empty_table(cut) for cut in _joined(text, chosen)])
    return [_with_space(text, *cut) for cut in whole]


class _Passages:
    def __init__(self, text: str) -> None:
        self._text = text
        self._lines = [match.span() for match in _LINE.finditer(text) if match[0]]
        self._sentences = sentence_spans(text)
        self._tables = self._find_tables()

    def around(self, start: int, end: int) -> Range:
        first, last = self._at(start), self._at(max(start, end - 1))
        return min(start, first[0]), max(end, last[1])

    def with_empty_table(self, cut: Range) -> Range:
        """A table goes as a whole when it loses its header or all of its rows."""
        start, end = cut
        for offset in cut[0], cut[1] - 1:
            if table := self._tables.get(self._line_at(offset)):
                header, _rule, *rows = table
                loses_rows = bool(rows) and start <= rows[0][0] and end >= self._trimmed(rows[-1])[1]
                if start < header[1] or loses_rows:
                    start, end = min(start, header[0]), max(end, self._trimmed(table[-1])[1])
        return start, end

    def _at(self, offset: int) -> Range:
        line = self._line_at(offset)
        if line in self._tables or _LIST_ITEM.match(self._text, *line):
            return self._trimmed(line)
        place = bisect_right(self._sentences, offset, key=lambda sentence: sentence[0]) - 1
        if place >= 0 and offset < self._sentences[place][1]:
            return self._sentences[place]
        return offset, offset

    def _line_at(self, offset: int) -> Range:
        return self._lines[bisect_right(self._lines, offset, key=lambda line: line[0]) - 1]

    def _trimmed(self, line: Range) -> Range:
        start, end = line
        return start, start + len(self._text[start:end].rstrip())

    def _find_tables(self) -> dict[Range, list[Range]]:
        """For each line of a table, all the lines of that table."""
        tables: dict[Range, list[Range]] = {}
        for has_bars, run in groupby(self._lines, key=lambda line: self._text.find("|", *line) >= 0):
            lines = list(run)
            if has_bars and len(lines) > 1 and _TABLE_RULE.fullmatch(self._text, *lines[1]):
                tables.update(dict.fromkeys(lines, lines))
        return tables


def _joined(text: str, cuts: list[Range]) -> list[Range]:
    """Cuts with only space between them become one."""
    joined: list[Range] = []
    for start, end in sorted(cuts):
        if joined and not text[joined[-1][1] : start].strip():
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def _with_space(text: str, start: int, end: int) -> Range:
    """Of the space before and after a cut, keep the one that parts the text more."""
    before, after = start, end
    while before > 0 and text[before - 1].isspace():
        before -= 1
    while after < len(text) and text[after].isspace():
        after += 1
    if before == 0 or after == len(text):
        return before, after
    if text.count("\n", end, after) >= max(1, text.count("\n", before, start)):
        return before, end
    return start, after
