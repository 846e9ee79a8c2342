"""A table's row as the JSON object that it stands for."""

import re
from collections.abc import Collection
from typing import Any

from guardrails.logs.files.tables import column_key, decode_cell
from guardrails.logs.formats.base import JsonDict, as_object
from guardrails.model import Interaction

# A header row has at least one of these.
ANSWER_COLUMNS = frozenset(
    [
        "answer",
        "response",
        "response_body",
        "output",
        "user_input",
        "interaction",
        "gen_ai.output.messages",
        "attributes.llm.output_messages",
        "attributes.output.value",
    ]
)

LISTS = frozenset(["sources", "tool_calls", "citations", "asides", "history", "retrieved_contexts", "contexts"])
_ENCODED = LISTS | {"metadata", "gap", "retrieved_context_ids", "interaction", "verdict", "kept", "request", "tags"}
_KNOWN = _ENCODED | ANSWER_COLUMNS | {"question", "reference", "ground_truth", "input", *Interaction.model_fields}
_QUESTION_COLUMNS = ("query", "question", "user_input", "input")
_MAY_BE_EMPTY = ("answer", "response")
_TOTAL_LABEL = re.compile(
    r"(grand |sub-?)?(totals?|totale|totaal|sum|summe|somme|suma|gesamt\w*|average|mean|count|итого|合計|合计|总计)"
    r"( général| general| ?\(.*\))?:?|.{1,40} total",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"\W*\d[\d\W]*")
_UNIT_CHARS = 12


def is_total_row(row: dict[str, Any], answer_columns: Collection[str]) -> bool:
    """A row without an answer that is labelled as a total, or that has only figures or units in columns of its own."""
    cells = {column_key(title): str(cell).strip() for title, cell in row.items() if not is_blank(cell)}
    if not cells or len(row) == 1:
        return False
    first_column = column_key(next(iter(row)))
    starts_with_label = bool(_TOTAL_LABEL.fullmatch(cells.get(first_column, "")))
    # A spreadsheet's own row of totals counts the cells of a column of text. But "Total" may also be a question.
    may_hold_count = cells.get(first_column, "").casefold() == "total" and first_column not in _QUESTION_COLUMNS
    for key, cell in cells.items():
        is_label = key == first_column and starts_with_label
        is_count = may_hold_count and cell.isdecimal()
        if key in answer_columns and not (is_label or is_count):
            return False
    labels = [key for key, cell in cells.items() if _TOTAL_LABEL.fullmatch(cell)]
    fields = [cell for key, cell in cells.items() if key in _KNOWN and key not in labels[:1]]
    if labels:
        return all(map(_FIGURE.fullmatch, fields))
    return not fields and all(len(cell) <= _UNIT_CHARS or _FIGURE.fullmatch(cell) for cell in cells.values())


def read_row(row: dict[str, Any]) -> JsonDict:
    """Columns that no format knows are kept under `metadata` too."""
    document, others = {}, {}
    for title, cell in row.items():
        key = column_key(title)
        if is_blank(cell) and key not in _MAY_BE_EMPTY:
            continue
        if key in _KNOWN:
            document[key] = read_cell(key, cell)
        else:
            document[title] = cell
            # Under both spellings, so that a `when` on metadata.tenant does not pass over a column named Tenant.
            others[title.removeprefix("metadata.")] = others[key.removeprefix("metadata.")] = cell
    if others:
        document["metadata"] = others | as_object(document.get("metadata"))
    return document


def read_cell(field: str, cell: Any) -> Any:
    if field in ("created_at", "id", "route") and isinstance(cell, str | int | float):
        return str(cell).strip()
    if field == "user_input" and isinstance(cell, str) and cell.startswith("[{"):  # a Ragas conversation
        return decode_cell(cell)
    if field not in _ENCODED:
        return cell
    value = decode_cell(cell)
    if isinstance(value, str) and value.lstrip().startswith(("[{", "['", '["', '{"', "{'")):
        raise ValueError(f"{field}: the cell is neither JSON nor a Python literal")
    return value


def is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())
