"""`--map`: the middleware's JSONPath mapping, which in a log may also name a column."""

import json
import re
from collections.abc import Mapping
from typing import Any

from guardrails.logs.files.tables import column_key, decode_cell
from guardrails.logs.formats.base import Fields, JsonDict
from guardrails.logs.rows import is_blank, read_cell
from guardrails.protocols.events import Text
from guardrails.protocols.mapping import FieldMap, with_keys

_WITHOUT_ROOT = re.compile(r"[^\W\d]\w*(?:\.[^\W\d]\w*|\[[\d*]+\])*")
_FIRST_KEY = re.compile(r"""\$(?:\.(\w+)|\[("(?:[^"\\]|\\.)*")\]|\['([^'\\]*)'\])(.*)""", re.DOTALL)


class LogMap:
    def __init__(self, paths: Mapping[str, str]) -> None:
        self.field_map = FieldMap({field: _as_json_path(path) for field, path in paths.items()})
        self._paths = [_Path(field, path) for field, path in paths.items()]
        self.keys = {key for path in self._paths for key in path.columns}  # where the paths start

    @property
    def answer_columns(self) -> set[str]:
        return {key for path in self._paths if path.field == "answer" for key in path.columns}

    def read(self, document: JsonDict, *, is_row: bool = False) -> Fields:
        """The mapped fields that the entry has. A row must have each mapped column."""
        fields: Fields = {}
        for path in self._paths:
            if is_row:
                found = path.read_row(document)
            else:
                found = path.read(document)
            fields = overlay(fields, found)
        return fields


def overlay(fields: Fields, mapped: Fields) -> Fields:
    """Mapped fields replace the others, but metadata adds up."""
    if isinstance(mapped.get("metadata"), dict):
        return fields | mapped | {"metadata": with_keys(fields.get("metadata"), mapped["metadata"])}
    return fields | mapped


def _as_json_path(path: str) -> str:
    if path.startswith("$"):
        return path
    if _WITHOUT_ROOT.fullmatch(path):
        return f"$.{path}"
    return f"$[{json.dumps(path)}]"


class _Path:
    def __init__(self, field: str, written: str) -> None:
        self.field, self._written = field, written
        path = _as_json_path(written)
        self._map = FieldMap({field: path})
        parts = _FIRST_KEY.fullmatch(path)
        self._key = parts and (parts[1] or parts[3] or json.loads(parts[2] or '""'))
        self._goes_deeper = bool(parts and parts[4])
        self.columns = [column_key(written), *([column_key(self._key)] if self._key else [])]

    def read(self, document: JsonDict) -> Fields:
        if self._key and self._goes_deeper and isinstance(document.get(self._key), str):  # JSON saved inside a string
            document = {self._key: decode_cell(document[self._key])}
        if self.field != "answer":
            return self._map.read(document)
        answer, places = Text(None), self._map.places("answer", document)
        for part, (holder, key) in enumerate(places):
            if not isinstance(holder[key], str):
                raise ValueError(f"the answer at {self._written} is not text")
            answer.add(holder[key], part)
        if not places:
            return {}
        return {"answer": answer.value}

    def read_row(self, row: JsonDict) -> Fields:
        if not self._key:
            return self.read({title: decode_cell(cell) for title, cell in row.items()})
        cells = {column_key(title): cell for title, cell in row.items()}
        whole, head = self.columns
        if whole not in cells and head not in cells:
            raise ValueError(f"there is no column '{self._key}' for {self.field}; there are {', '.join(row)[:200]}")
        if whole not in cells and self._goes_deeper:
            return self.read({self._key: cells[head]})
        return self._as_field(cells.get(whole, cells.get(head)))

    def _as_field(self, cell: Any) -> Fields:
        if is_blank(cell) and self.field != "answer":
            return {}
        if self.field.startswith("metadata."):
            return {"metadata": {self.field.removeprefix("metadata."): cell}}
        return {self.field: read_cell(self.field, cell)}
