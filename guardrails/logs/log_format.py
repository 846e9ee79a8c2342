"""How a user says that a log is to be read: `--format`, `--map` and `--date-order`."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

from guardrails.errors import GuardrailsError
from guardrails.logs.files.tables import column_key
from guardrails.logs.formats import FORMATS, RECORDS
from guardrails.logs.formats.base import Fields, Format, JsonDict
from guardrails.logs.formats.exchanges import exchanges, is_pair
from guardrails.logs.formats.langfuse import LANGFUSE, LANGFUSE_TRACES
from guardrails.logs.formats.own import OWN_JSON
from guardrails.logs.log_map import LogMap, overlay
from guardrails.logs.rows import ANSWER_COLUMNS
from guardrails.logs.times import DateOrder, parse_time
from guardrails.model import MISSPELT_FIELDS, misspelt_fields
from guardrails.protocols.formats import FORMATS as PROTOCOLS

_CONTAINERS = {"csv": "csv", "parquet": "parquet", "text": "jsonl"}
_NAMES = tuple(dict.fromkeys([*PROTOCOLS, *FORMATS, *_CONTAINERS]))


class LogFormat:
    def __init__(
        self, name: str = "auto", mapping: Mapping[str, str] | None = None, date_order: DateOrder | None = None
    ) -> None:
        if name not in _NAMES:
            raise GuardrailsError(f"unknown log format '{name}'; use one of {', '.join(_NAMES)}")
        self.name, self.mapping, self.date_order = name, dict(mapping or {}), date_order
        self.container = _CONTAINERS.get(name)
        self._map = LogMap(self.mapping)
        self._protocol = name if name in PROTOCOLS else "auto"
        self._exchanges = exchanges(self._protocol, self._map.field_map)
        self._known = [*FORMATS.values(), self._exchanges]

    def __reduce__(self) -> tuple[Any, ...]:
        return LogFormat, (self.name, self.mapping, self.date_order)

    @property
    def answer_columns(self) -> Collection[str]:
        return self._map.answer_columns or ANSWER_COLUMNS

    def choose(self, document: JsonDict) -> Format:
        if self._protocol != "auto" or "answer" in self.mapping:
            # So the options that a middleware was given also read the records that it wrote.
            if "interaction" in document and "verdict" in document:
                return RECORDS
            if is_pair(document) and not self._maps_answer(document):
                return self._exchanges
        is_langfuse = self.name == "langfuse" or (self.name in ("auto", *_CONTAINERS) and LANGFUSE.matches(document))
        if is_langfuse and "answer" in self.mapping:
            return LANGFUSE_TRACES
        if self.name in FORMATS:
            return FORMATS[self.name]
        if self.name == "json":
            return OWN_JSON
        if self._protocol != "auto":
            return self._exchanges
        if "answer" in self.mapping:
            return OWN_JSON
        for form in self._known:
            if form.matches(document):
                return form
        raise ValueError(f"no known format has the keys {', '.join(document)[:120]}; {_SAY_WHERE}")

    def read(self, form: Format, document: JsonDict, row: JsonDict | None) -> list[Fields]:
        """One for each answer. `row` is the table's row that the document was made from."""
        answers = form.read(document)
        if self.mapping:
            mapped = self._map.read(row or document, is_row=row is not None)
            if form in (OWN_JSON, LANGFUSE_TRACES):
                answers = [{name: value for name, value in answers[0].items() if name not in self.mapping}]
            elif form is self._exchanges:
                mapped.pop("answer", None)
            answers = [overlay(fields, mapped) for fields in answers]
        if form is OWN_JSON:
            answers = [self._with_near_misses(fields, document) for fields in answers]
        if answers[0].get("answer") is None:
            path = self.mapping.get("answer")
            raise ValueError(f"there is no answer at {path}" if path else f"no answer was found; {_SAY_WHERE}")
        return answers

    def time(self, name: str, value: Any) -> datetime | None:
        if value in (None, ""):
            return None
        try:
            return parse_time(value, self.date_order)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None

    def _with_near_misses(self, fields: Fields, document: JsonDict) -> Fields:
        """Of an app's own JSON only some keys are read, so an Interaction would never see the misspelt ones."""
        unread = {key: value for key, value in document.items() if column_key(key) not in self._map.keys}
        if misspelt := misspelt_fields(unread | fields):
            return overlay(fields, {"metadata": {MISSPELT_FIELDS: misspelt}})
        return fields

    def _maps_answer(self, document: JsonDict) -> bool:
        return "answer" in self.mapping and "answer" in self._map.read(document)


_SAY_WHERE = "say where the answer is with --map answer=PATH"
