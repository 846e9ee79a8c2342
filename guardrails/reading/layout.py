"""Finding the tables in a text: drawn with pipes, tabs, boxes or HTML, or the plain lines of accounts from a PDF."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from guardrails.language import Language
from guardrails.reading.facts import Origin, Span
from guardrails.reading.tables import Column, Table
from guardrails.reading.words import find_cues, label_of, period_kind, periods

_LINE = re.compile(r"[^\n]*\S[^\n]*")
_RULE = re.compile(r"[ |:+=-]*--[ |:+=-]*\r?")
_AMOUNT = re.compile(
    r"[*~(+−–-]* ?(?:[A-Z]{0,3}[$€£¥₹] *)?[(−–-]? ?\.?\d[\d,.'’\s]*[)%]* ?\S{0,8}(?: ?\(\w\))?\**|[$€£]? *[-–—]+ ?%?"
)
_PLAIN_CELL = re.compile(r"[-−($€£]{0,3}\d[\d,.]*[)%]{0,2}|[$€£]?[-–—]")
_ENDS_OF_CELLS = tuple("0123456789)%–—$€£(-")
_BORDER = re.compile(r" *(?:\+[-=]|--+\+)[-=+]*\s*")
_BOX_SIGNS = dict.fromkeys("│┃┆║", "|") | dict.fromkeys("─━═╌", "-") | dict.fromkeys("┌┬┐├┼┤└┴┘╞╪╡╭╮╰╯┏┳┓┡╇┩", "+")
_HTML_TABLE = re.compile(r"<table\b(?:[^<]|<(?!/?table\b))*+</table>")
_HTML_TAG = re.compile(r"(</?\w[^<>]*>)")
_HTML_RULES = {"tr": "\n|", "/table": "\n"}
_COLUMN_SPAN = re.compile(r"colspan=[\"']?([2-5])\b")  # as many pipes as fit in the place of </td>
_STRAY_SIGNS = frozenset(["$", "€", "£", "%", "(", ")", "$(", ")%", "%)"])
_TOKEN = re.compile(r"\S+")
_FIGURE = re.compile(r"\d{3}|\d[.,]\d|[$€£]\s*\d")
_NOTE_MARK = re.compile(r" ?\(\w\)")
_LONGEST_HEADING = 300  # characters
_LONGEST_SECTION = 60


@dataclass
class _Grid:
    headings: list[str]
    rows: list[list[Span]] = field(default_factory=list)
    sections: list[str] = field(default_factory=list)

    def add(self, cells: list[Span], section: str) -> None:
        self.rows.append(cells)
        self.sections.append(section)


def with_plain_rules(text: str) -> str:
    """At the same offsets, with pipes between the cells of a table that is drawn as a box or written in HTML."""
    if "│" in text:
        text = text.translate(str.maketrans(_BOX_SIGNS))
    if "</table>" in text:
        text = _HTML_TABLE.sub(_with_pipes, text)
    return text.replace("\\|", "  ")


def _with_pipes(table: re.Match[str]) -> str:
    one_line = table[0].replace("\n", " ").replace("\r", " ").replace("|", " ")
    pieces, spanned = [], 1
    for piece in _HTML_TAG.split(one_line):
        name = None
        if piece.startswith("<") and piece.endswith(">"):
            name = piece[1:-1].partition(" ")[0]
        if name in ("td", "th"):
            span = _COLUMN_SPAN.search(piece)
            if span:
                spanned = int(span[1])
            else:
                spanned = 1
        if name in ("/td", "/th"):
            pieces.append(("|" * spanned).ljust(len(piece)))
        elif name is not None:
            pieces.append(_HTML_RULES.get(name, "").ljust(len(piece)))
        else:
            pieces.append(piece)
    return "".join(pieces)


def find_tables(text: str, language: Language, origin: Origin, *, plain: bool) -> tuple[list[Table], list[Span]]:
    """The tables, and the spans of their cells. With `plain`, also those that nothing but line breaks marks."""
    is_ruled = "|" in text or "\t" in text
    plain = plain and "\n" in text and any(line.rstrip().endswith(_ENDS_OF_CELLS) for line in text.split("\n"))
    if not (is_ruled or plain):
        return [], []
    grids: list[_Grid] = []
    without_borders = (line for line in _LINE.finditer(text) if not _BORDER.fullmatch(line[0]))
    for separator, run in groupby(without_borders, _separator):
        origin.settings.deadline.remaining()
        lines = list(run)
        if separator and len(lines) > 1:
            grids += _ruled_grids(text, lines, separator, language)
        elif plain and not separator:
            grids += filter(_is_tabular, _plain_grids(text, lines, language))
    grids = [grid for grid in grids if grid.rows]
    tables = [_table(text, grid, language, origin) for grid in grids]
    cells = sorted(cell for grid in grids for row in grid.rows for cell in row)
    return tables, cells


def _table(text: str, grid: _Grid, language: Language, origin: Origin) -> Table:
    columns = []
    for place in range(max(map(len, grid.rows))):
        spans = [row[place] if place < len(row) else (row[-1][1], row[-1][1]) for row in grid.rows]
        heading = ""
        if place < len(grid.headings):
            heading = _NOTE_MARK.sub("", grid.headings[place]).strip(" *")
        columns.append(Column(heading, [text[start:end] for start, end in spans], language, spans))
    table = Table(columns, language, origin, is_data=False)
    table.sections = grid.sections
    return table


def _separator(line: re.Match[str]) -> str:
    if "|" in line[0]:
        return "|"
    if "\t" not in line[0].strip():
        return ""
    return "\t"


def _split(line: re.Match[str], separator: str) -> list[Span]:
    spans, start = [], line.start()
    for cell in line[0].split(separator):
        first = start + len(cell) - len(cell.lstrip())
        spans.append((first, first + len(cell.strip())))
        start += len(cell) + 1
    has_border = line[0].strip().startswith("|") and line[0].strip().endswith("|")
    if has_border and len(spans) > 2:
        return spans[1:-1]
    return spans


def _is_period(cell: str, language: Language) -> bool:
    return not _FIGURE.search(re.sub(r"\b\d{4}(?![\d,.])", "", cell)) and bool(periods(label_of(cell, language)))


def _ruled_grids(text: str, lines: list[re.Match[str]], separator: str, language: Language) -> Iterator[_Grid]:
    """In Markdown the headings stand above a rule. Without one, they are the lines that hold no amounts."""
    if _RULE.fullmatch(lines[1][0]):
        grid = _Grid([text[start:end] for start, end in _split(lines[0], separator)])
        for line, following in zip(lines[2:], [*lines[3:], None], strict=False):
            if following and _RULE.fullmatch(following[0]):
                yield grid
                grid = _Grid([text[start:end] for start, end in _split(line, separator)])
            elif not _RULE.fullmatch(line[0]):
                grid.add(_split(line, separator), "")
        yield grid
        return
    grid, section = _Grid([]), ""
    header: list[list[str]] = []
    for spans in (_split(line, separator) for line in lines if not _RULE.fullmatch(line[0])):
        first, *cells = (text[start:end] for start, end in spans)
        dated = sum(_is_period(cell, language) for cell in cells)
        amounts = sum(bool(_AMOUNT.fullmatch(cell)) and not _is_period(cell, language) for cell in cells)
        if not any(cells):
            section = first
        elif amounts > dated or (amounts and first) or (grid.rows and first and dated < 2):
            if header:
                yield grid
                grid, header = _Grid(_headings(header)), []
            grid.add(spans, section)
            if any("sum" in mention.cues for mention in find_cues(first, language)[:1]):
                section = ""
        elif header or dated or not grid.rows:
            header.append([first, *cells])
    yield grid


def _headings(header: list[list[str]]) -> list[str]:
    """One heading for each column. A heading beside empty cells spans them, unless it is in the last line."""
    width = max(map(len, header))
    headings: list[list[str]] = [[] for _ in range(width)]
    headings[0] = [header[-1][0]]
    for number, line in enumerate(header):
        given = [(column, cell) for column, cell in enumerate(line) if cell and column]
        spans_several = len(given) == 1 or any(sum(map(bool, below[1:])) > len(given) for below in header[number:])
        share, rest = divmod(width - 1, len(given))
        is_even = not rest and all((column - 1) // share == place for place, (column, _) in enumerate(given))
        for column in range(1, width):
            if not spans_several:
                headings[column] += line[column : column + 1]
            elif is_even:
                headings[column].append(given[(column - 1) // share][1])
            else:
                headings[column].append(given[max(bisect_right(given, (column + 1,)) - 1, 0)][1])
    return [" ".join(filter(None, parts)) for parts in headings]


def _is_tabular(grid: _Grid) -> bool:
    """Lines such as "Revenue: $5M" read better as prose."""
    return len(grid.headings) > 2 or sum(len(row) > 2 for row in grid.rows) > 1


def _plain_grids(text: str, lines: list[re.Match[str]], language: Language) -> Iterator[_Grid]:
    grid, section = _Grid([""]), ""
    for name, cells in _plain_rows(lines):
        if cells:
            end = cells[-1][1]
        else:
            end = name[1]
        if named := _periods_heading(text[name[0] : end], language):
            if grid.rows:
                yield grid
                grid = _Grid([""])
            if len(named) > 1:
                grid.headings = ["", *named]
            else:
                grid.headings = grid.headings + named  # one to a line
        elif cells:
            grid.add([name, *_lined_up(text, cells, len(grid.headings) - 1)], section)
        else:
            section = ""
            if name[1] - name[0] < _LONGEST_SECTION:
                section = text[slice(*name)]
    yield grid


def _periods_heading(line: str, language: Language) -> list[str]:
    """The periods that a line of headings names. It ends with one, and has no other figure but the day of a date."""
    tokens = []
    if len(line) < _LONGEST_HEADING:
        tokens = [token.strip(",") for token in line.split()]
    kinds = [{period_kind(word) for word in label_of(token, language)} for token in tokens]
    if not tokens or not kinds[-1] & {"year", "quarter"}:
        return []
    named: list[str] = []
    for place, (token, kind) in enumerate(zip(tokens, kinds, strict=True)):
        if "year" in kind and place and kinds[place - 1] == {"quarter"}:
            named[-1] += f" {token}"
        elif kind & {"year", "quarter"}:
            named.append(token)
        elif _FIGURE.search(token):
            return []
    half = len(named) // 2
    repeats_title = "\n" in line and sorted(named[:half]) == sorted(named[half:])  # "2024 and 2023", then the columns
    if repeats_title:
        return named[half:]
    return named


def _lined_up(text: str, cells: list[Span], width: int) -> list[Span]:
    """A row's cells under `width` periods. Those that cannot be placed go beyond them, under no heading."""
    is_percent = ["%" in text[start:end] for start, end in cells]
    if len(cells) == width or (len(cells) > width and is_percent[-1] and not any(is_percent[:width])):
        return cells  # changes follow the periods
    if is_percent == [False, True] * width:
        return cells[::2] + cells[1::2]  # each amount has its share beside it
    if width and len(cells) == width + 1:
        return [*cells[1:], cells[0]]  # the first ends the row's name: "net of allowances of $61 and $57"
    return [(cells[0][0], cells[0][0])] * width + cells


def _plain_rows(lines: list[re.Match[str]]) -> list[tuple[Span, list[Span]]]:
    """A line with no name goes on with the row above, since a PDF's text often has one cell to a line."""
    rows: list[tuple[Span, list[Span]]] = []
    for line in lines:
        tokens = list(_TOKEN.finditer(line.string, *line.span()))
        cells: list[Span] = []
        percent_end = 0
        while tokens and (tokens[-1][0] in _STRAY_SIGNS or _PLAIN_CELL.fullmatch(tokens[-1][0])):
            token = tokens.pop()
            if token[0] not in _STRAY_SIGNS:
                cells.append((token.start(), percent_end or token.end()))
            percent_end = 0
            if token[0] == "%":
                percent_end = token.end()
        if tokens:
            rows.append(((tokens[0].start(), tokens[-1].end()), cells[::-1]))
        elif rows:
            rows[-1][1].extend(reversed(cells))
        else:
            rows.append(((line.start(), line.start()), cells[::-1]))
    return rows
