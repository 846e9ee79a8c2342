"""A file of terms, read the way people write one: as a plain list, with bullets, with quotes, or on one line."""

import csv
import json
import re
from contextlib import suppress
from typing import NamedTuple

_QUOTED = r'"(?:[^"]|"")+"|\'[^\']+\'|“[^”]+”|‘[^’]+’|`[^`]+`|\*\*[^*]+\*\*'
_CHECKBOX = r"\[[ xX]\]\s+"
_BULLET = re.compile(rf"[-*+–]\s+(?:{_CHECKBOX})?|[•▪◦·]\s*|{_CHECKBOX}")
_NUMBERING = re.compile(r"\d+[.)]\s+")
_COMMENT = re.compile(rf"(?P<kept>(?:{_QUOTED})?.*?)\s#(?:\s.*)?")
_SEPARATORS = ",;\t，；、"
_QUOTED_LIST = re.compile(rf"(?:{_QUOTED})(?:\s*[{_SEPARATORS}]\s*(?:{_QUOTED}))*")
# A comma in a number, or before a company's legal form, separates nothing.
_SEPARATOR = re.compile(r"(?i)[;\t，；、]|,(?!\d|\s*(?:inc|ltd|llc|llp|plc|corp|co|jr|sr|gmbh|s\.a|n\.a|l\.p)\b)")
_MIN_TERMS_ON_ONE_LINE = 3  # two may be one name, such as "Smith, John"
_HEADINGS = re.compile(r"(?i)(?:(?:banned|blocked|forbidden)[ _])?(?:terms?|words?|phrases?|keywords?)|.*:")
_QUOTE_IT = "put it in double quotes if that is meant"


class TermFile(NamedTuple):
    terms: list[tuple[int, str]]  # each with its line
    doubts: list[tuple[int, str]]  # lines that may have been meant otherwise, and why


def read_term_file(text: str) -> TermFile:
    if (terms := _json_list(text)) is not None:
        return TermFile([(1, term) for term in terms], [])
    lines = _lines_without_comments(text)
    is_numbered = len(lines) > 1 and all(_NUMBERING.match(line) for _, line in lines)  # unlike "1. FC Köln" alone
    if is_numbered:
        marker = _NUMBERING
    else:
        marker = _BULLET
    file = TermFile([], [])
    for number, line in lines:
        if opening := marker.match(line):
            line = line[opening.end() :] or line
        items = [item.strip() for item in _SEPARATOR.split(line) if item.strip()]
        if _QUOTED_LIST.fullmatch(line):
            terms = [_unquoted(item) for item in re.findall(_QUOTED, line)]
        elif len(lines) == 1 and len(items) >= _MIN_TERMS_ON_ONE_LINE:
            terms = _split_one_line(line, items)
        else:
            terms = [line]
            if doubt := _doubt(line, len(items), is_first=number == lines[0][0] and len(lines) > 1):
                file.doubts.append((number, doubt))
        file.terms.extend((number, term) for term in terms)
    return file


def _json_list(text: str) -> list[str] | None:
    if text.lstrip().startswith("["):
        with suppress(ValueError, RecursionError):
            items = json.loads(text)
            if all(isinstance(item, str) for item in items):
                return list(items)
    return None


def _lines_without_comments(text: str) -> list[tuple[int, str]]:
    lines = []
    for number, written in enumerate(re.split(r"\r\n?|\n", text), 1):
        line = written.strip()
        if line.split(maxsplit=1)[:1] == ["#"]:
            continue
        if not _QUOTED_LIST.fullmatch(line) and (commented := _COMMENT.fullmatch(line)):
            line = commented["kept"]
        if line := line.rstrip(_SEPARATORS + " "):
            lines.append((number, line))
    return lines


def _split_one_line(line: str, items: list[str]) -> list[str]:
    if '"' in line:  # a spreadsheet quotes only the cells that hold its separator
        delimiter = max(",;\t", key=re.sub(_QUOTED, "", line).count)
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            return [cell.strip() for cell in cells if cell.strip()]
    return items


def _unquoted(item: str) -> str:
    if item.startswith("**"):
        return item[2:-2]
    return item[1:-1].replace('""', '"')


def _doubt(line: str, items: int, is_first: bool) -> str | None:
    if items > 1:
        return f"{line!r} is read as one term; give each term a line of its own, or {_QUOTE_IT}"
    if re.search(r"\s(?:#\D|//|--\s)|^(?:#.*\s|##|//)", line):
        return f'all of {line!r} is read as a term; start a comment with "# ", or {_QUOTE_IT}'
    if re.search(r"^\||\s\|\s", line):
        return f"{line!r} is read as one term, with its bars; give each term a line of its own, or {_QUOTE_IT}"
    if _NUMBERING.match(line):
        return f"{line!r} is read as a term with its number; remove the number, or {_QUOTE_IT}"
    if is_first and _HEADINGS.fullmatch(line):
        return f'{line!r} is read as a term; start a heading with "# ", or {_QUOTE_IT}'
    return None
