"""TREC's files: judgements (qrels), runs, and queries."""

import math
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import fsspec

from guardrails.errors import GuardrailsError
from guardrails.whole_file import write_whole

Qrels = dict[str, dict[str, int]]  # by query, then by document
Run = dict[str, dict[str, float]]
Queries = dict[str, str]

Number = TypeVar("Number", int, float)

_MAX_GRADE = 1000  # trec_eval keeps a counter for every grade up to the highest


def as_token(name: str) -> str:
    """A name without the spaces that separate a file's columns."""
    return re.sub(r"[\s\x00-\x1f]", lambda match: quote(match[0]), name.strip())


def ranked(scores: dict[str, float]) -> list[str]:
    """Best first, with ties broken as trec_eval breaks them."""
    return sorted(scores, key=lambda document: (scores[document], document), reverse=True)


def read_qrels(path: Path) -> Qrels:
    return _read_table(path, "QUERY 0 DOCUMENT GRADE", "GRADE", _grade)


def read_run(path: Path) -> Run:
    return _read_table(path, "QUERY Q0 DOCUMENT RANK SCORE NAME", "SCORE", _score)


def read_queries(path: Path) -> Queries:
    queries: Queries = {}
    for place, line in _lines(path):
        cells = [_unquoted(cell.strip()) for cell in line.split("\t")]
        if len(cells) != 2:
            raise GuardrailsError(f"{place}: expected two columns: a query's id, a tab, and its text")
        name, text = cells
        if queries.setdefault(as_token(name), text) != text:
            raise GuardrailsError(f"{place}: an earlier line has the same id and another text")
    return queries


def write_qrels(path: Path, qrels: Qrels) -> None:
    lines = (f"{query} 0 {document} {grade}\n" for query in qrels for document, grade in qrels[query].items())
    write_whole(path, "".join(lines))


def write_run(path: Path, run: Run) -> None:
    lines = (
        f"{query} Q0 {document} {rank} {scores[document]!r} guardrails\n"
        for query, scores in run.items()
        for rank, document in enumerate(ranked(scores), 1)
    )
    write_whole(path, "".join(lines))


def write_queries(path: Path, queries: Queries) -> None:
    write_whole(path, "".join(f"{name}\t{_quoted(text)}\n" for name, text in queries.items()))


def _quoted(text: str) -> str:
    line = " ".join(text.split())
    if _unquoted(line) == line:
        return line
    return '"' + line.replace('"', '""') + '"'


def _unquoted(cell: str) -> str:
    """A spreadsheet quotes whole cells. A CSV reader would also drop the quotes from `"exact phrase" meaning`."""
    if re.fullmatch(r'"([^"]|"")*"', cell):
        return cell[1:-1].replace('""', '"')
    return cell


def _grade(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,4}(\.0+)?", text) or float(text) > _MAX_GRADE:
        raise ValueError(f"a whole number up to {_MAX_GRADE}")
    return max(int(float(text)), 0)


def _score(text: str) -> float:
    try:
        if math.isfinite(score := float(text)):
            return score
    except ValueError:
        pass
    raise ValueError("a number such as 0.82")


def _read_table(path: Path, layout: str, column: str, read: Callable[[str], Number]) -> dict[str, dict[str, Number]]:
    columns = layout.split()
    table: dict[str, dict[str, Number]] = {}
    for place, line in _lines(path):
        cells = line.split()
        if len(cells) != len(columns):
            raise GuardrailsError(f"{place}: expected {layout}, with spaces or tabs between")
        try:
            value = read(cells[columns.index(column)])
        except ValueError as wanted:
            raise GuardrailsError(f"{place}: {column} must be {wanted}") from None
        if table.setdefault(cells[0], {}).setdefault(cells[2], value) != value:
            raise GuardrailsError(f"{place}: an earlier line gives this query and document another {column}")
    return table


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    number = 0
    try:
        with fsspec.open(str(path), "rt", encoding="utf-8-sig", compression="infer", expand=False) as file:
            for number, line in enumerate(file, 1):
                if "\x00" in line:
                    raise UnicodeError
                if line.strip() and not line.startswith("#"):
                    yield f"{path}:{number}", line.strip()
    except UnicodeError:
        raise GuardrailsError(f"{path}: not UTF-8; save the file as UTF-8") from None
    except EOFError:
        raise GuardrailsError(f"{path}:{number + 1}: the compressed file is cut off") from None
    if not number:
        raise GuardrailsError(f"{path}: the file is empty")
