"""Data that a tool has printed: JSON, Python's values, CSV or a pandas frame, alone or among other lines."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from guardrails.limits import MAX_NESTING
from guardrails.reading.facts import Span
from guardrails.reading.passage import Unescaped
from guardrails.text.markdown import blank

_TOKEN = re.compile(
    r"""[\s,:]*+(?:(?P<close>[\]})])
    |"(?P<string>(?:[^"\\]++|\\.)*+)"|'(?P<quoted>(?:[^'\\]++|\\.)*+)'
    |(?P<number>-?\d[\d.]*(?:[eE][-+]?\d+)?)
    |datetime\.date(?:time)?\((?P<date>\d+(?:,\ \d+){2,})(?:[^()]|\([^()]*\))*\)
    |(?P<open>[\[{(]|[A-Za-z][\w.]{0,60}+\()|(?P<keyword>[A-Za-z_]\w{0,60}+)=
    |(?P<empty>null|None|true|True|false|False|NaN|nan))""",
    re.VERBOSE | re.DOTALL,
)
# Among other text, only what looks like records is data: "[1]" and "{name}" are not.
_RECORDS_OPEN = re.compile(r"""\{\s*+["']|\[\s*+(?:[{(\[]|[A-Z]\w*\()""")
_ANY_OPEN = re.compile(r"\s*+(?=[\[{])")
_CHARACTER = re.compile(r"\\u[0-9a-fA-F]{4}|\\x[0-9a-fA-F]{2}|\\?.", re.DOTALL)
_ESCAPES = {"\\n": "\n", "\\r": "\r", "\\t": "\t"}

_NAME = r"\"?[^\W\d][\w ()%$€£/.-]{0,40}+\"?"
_PERIOD = r"\"?(?:19|20)\d\d(?:-Q?\d\d?){0,2}\"?"
_NOT_A_DATE = r"(?!(?:(?<= \d)|(?<= \d\d)), ?\d{4})"  # the comma of "January 28, 2023" parts no columns
_CSV_HEADING = re.compile(rf"\n(?: ?{_NAME})?{_NOT_A_DATE}(?:([,;] ?)(?:{_NAME}|{_PERIOD}))++[,;]?(?=\r?\n)")
_HOLDS_FIGURE = re.compile(r"[-+($€£]{0,3}\d")
_BARE_NUMBER = re.compile(r"[-+($€£]{0,3}(?!00)\d[\d.,]*[%)]?")
_DIGIT = re.compile(r"\d")
_LINE_END = re.compile(r"[^\n]*\s*")
_MOST_STRAY_LINES = 2  # one after another, among the rows of CSV

_FRAME_HEADING = re.compile(r"(?: +[^\W\d]\w*)+\r?\n\d+  ")
_FRAME_CELL = re.compile(r"\S+(?: \S+)*")
_LINE = re.compile(r"[^\r\n]*\S[^\r\n]*")


class Printed(NamedTuple):
    """A value with its place in the text."""

    value: Any
    span: Span


class Block(NamedTuple):
    data: Any  # lists and mappings of `Printed` values
    spans: list[Span]  # what it takes up of the text


class _Keyword(NamedTuple):
    """The `region` of Row(region='West')."""

    name: str


def find_printed(text: str) -> list[Block]:
    """What they leave of the text is prose."""
    if (data := parse_nested(text)) is not None or (data := _parse_frame(text)) is not None:
        return [Block(data, [(0, len(text))])]
    blocks = list(_csv_blocks(text))
    return [*blocks, *_nested_blocks(without(text, blocks))]


def without(text: str, blocks: list[Block]) -> str:
    return blank(text, sorted(span for block in blocks for span in block.spans))


# JSON and Python's values. Their own parsers do not say where a value stands.


def parse_nested(text: str) -> Any:
    """None unless the whole text is data."""
    opening = _ANY_OPEN.match(text)
    if opening is None:
        return None
    block, end = _nested_at(text, opening.end(), _last_close(text))
    if block and not text[end:].strip():
        return block.data
    return None


def _nested_blocks(text: str) -> Iterator[Block]:
    if "{" not in text and "[" not in text:
        return
    position, last_close = 0, _last_close(text)
    while opening := _RECORDS_OPEN.search(text, position):
        block, position = _nested_at(text, opening.start(), last_close)
        if block:
            yield block


def _last_close(text: str) -> int:
    """Where the last record ends."""
    return max(text.rfind("}"), text.rfind(")"))


def _nested_at(text: str, start: int, last_close: int) -> tuple[Block | None, int]:
    """The values that open here, one or one to a line as in JSON Lines, and how far the text was read."""
    values: list[Any] = []
    open_items: list[tuple[str, list[Any]]] = [("", values)]
    position = end = start
    while token := _TOKEN.match(text, position):
        is_between_values = len(open_items) == 1
        if is_between_values and token["open"] not in ("[", "{"):
            break
        position = token.end()
        if token.lastgroup == "open":
            open_items.append((token["open"], []))
        elif token.lastgroup == "close":
            _close(open_items)
        else:
            open_items[-1][1].append(_scalar(token))
        if len(open_items) > MAX_NESTING:
            return None, position
        if len(open_items) == 1:
            end = position
    is_cut_off = len(open_items) > 1 and position > last_close  # as a long result often is
    while is_cut_off and len(open_items) > 1:
        _close(open_items)
        end = position
    if not values:
        return None, position
    if len(values) == 1:
        [values] = values
    return Block(values, [(start, end)]), position


def _close(open_items: list[tuple[str, list[Any]]]) -> None:
    bracket, items = open_items.pop()
    value: Any = items
    if bracket == "{":
        pairs = zip(items[::2], items[1::2], strict=False)
        value = {str(key[0]) if isinstance(key, tuple) else "": _as_value(each) for key, each in pairs}
    elif _Keyword in map(type, items):
        value = _arguments(items)
    elif len(bracket) > 1 and len(items) == 1:  # Decimal('1.50') or np.int64(7)
        [value] = items
    open_items[-1][1].append(value)


def _as_value(item: Any) -> Any:
    if isinstance(item, _Keyword):
        return None
    return item


def _arguments(items: list[Any]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    name = ""
    for item in items:
        if isinstance(item, _Keyword):
            name = item.name
        else:
            record[_unused(name, record)], name = item, ""
    return record


def _unused(name: str, taken: dict[str, Any]) -> str:
    """Spaces keep apart the columns that have one name, or none."""
    if name in taken:
        return name.ljust(len(name) + len(taken))
    return name


def _printed(match: re.Match[str], group: int | str) -> Printed:
    return Printed(match[group], match.span(group))


def _scalar(token: re.Match[str]) -> Printed | _Keyword:
    kind = token.lastgroup or ""
    value, span = token[kind], token.span(kind)
    if kind == "keyword":
        return _Keyword(value)
    if kind == "empty":
        value = None
    elif kind == "date":
        year, month, day, *time = (part.zfill(2) for part in value.split(", "))
        value = Unescaped(f"{year}-{month}-{day} {':'.join(time[:2])}".strip())
        value.places = [0] + [span[1] - span[0]] * len(value)
    elif "\\" in value:
        value = _unescaped(value)
    return Printed(value, span)


def _unescaped(written: str) -> Unescaped:
    characters = list(_CHARACTER.finditer(written))
    text = Unescaped("".join(_character(each[0]) for each in characters))
    text.places = [*(each.start() for each in characters), len(written)]
    return text


def _character(written: str) -> str:
    if len(written) > 2:
        return chr(int(written[2:], 16))
    return _ESCAPES.get(written, written[-1])


# CSV


def _csv_blocks(text: str) -> Iterator[Block]:
    lines, position = f"\n{text}", 0  # a pattern that opens with a line break is searched for far faster
    while heading := _CSV_HEADING.search(lines, position):
        position = heading.end()
        names, start = _csv_line(text, heading.start(), heading[1])
        rows = list(_csv_rows(text, start, heading[1], len(names)))
        fewest = len(heading[1])  # with a space after the comma, two lines could as well be prose
        if len(rows) >= fewest:
            spans = [(heading.start(), start), *(span for _, span in rows)]
            yield Block(_records(names, [cells for cells, _ in rows]), spans)
            position = spans[-1][1]


@cache
def _csv_cell(separator: str) -> re.Pattern[str]:
    return re.compile(rf' *+(?:"((?:[^"]|"")*+)" *(?={separator}|\r?\n|$)|((?:(?!{separator})[^\r\n])*+))')


def _csv_line(text: str, position: int, separator: str) -> tuple[list[Printed], int]:
    """Its cells, and where the next line that is not blank starts."""
    cells = []
    while cell := _csv_cell(separator).match(text, position):
        cells.append(_printed(cell, cell.lastindex or 0))
        position = cell.end()
        if not text.startswith(separator, position):
            break
        position += len(separator)
    line_end = _LINE_END.match(text, position)
    return cells, line_end.end() if line_end else len(text)


def _csv_rows(text: str, start: int, separator: str, width: int) -> Iterator[tuple[list[Printed], Span]]:
    """Lines that do not fit, such as "Total: 1,200 rows", are left to be read as prose."""
    first: list[Printed] = []
    strays = 0
    while start < len(text) and strays <= _MOST_STRAY_LINES:
        cells, end = _csv_line(text, start, separator)
        is_row = len(cells) == width and (_is_like(cells, first) if first else _is_first_row(cells))
        if is_row:
            first, strays = first or cells, 0
            yield cells, (start, end)
        elif first:
            strays += 1
        else:
            return
        start = end


def _is_first_row(cells: list[Printed]) -> bool:
    return any(_HOLDS_FIGURE.match(cell.value) for cell in cells) and not _splits_a_sentence(cells)


def _is_like(cells: list[Printed], first: list[Printed]) -> bool:
    """Under a bare number there stands another, or no figure at all."""
    for cell, above in zip(cells, first, strict=True):
        if _BARE_NUMBER.fullmatch(above.value) and not _BARE_NUMBER.fullmatch(cell.value) and _DIGIT.search(cell.value):
            return False
    return not _splits_a_sentence(cells)


def _splits_a_sentence(cells: list[Printed]) -> bool:
    """As the comma of "Total: 1,200" would."""
    words = cells[0].value
    return ": " in words and words[-1].isdigit() and cells[1].value[:3].isdigit()


def _records(heading: list[Printed], rows: list[list[Printed]]) -> list[dict[str, Printed]]:
    names: dict[str, None] = {}
    for name in heading:
        names[_unused(name.value, names)] = None
    return [dict(zip(names, row, strict=True)) for row in rows]


def _parse_frame(text: str) -> list[dict[str, Printed]] | None:
    if not _FRAME_HEADING.match(text):
        return None
    first, *rest = _LINE.finditer(text)
    names = [Printed(name, first.span()) for name in first[0].split()]
    rows = [[_printed(cell, 0) for cell in _FRAME_CELL.finditer(text, *line.span())][1:] for line in rest]  # no index
    if not all(len(row) == len(names) for row in rows):
        return None
    return _records(names, rows)
