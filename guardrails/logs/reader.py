"""Logs to entries. A line that cannot be read is an entry too, so that nothing is lost in silence."""

import codecs
import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import from_json

from guardrails.errors import describe
from guardrails.limits import MAX_NESTING
from guardrails.logs.files.follow import Follower
from guardrails.logs.files.items import NOT_UTF8, Fault, Item
from guardrails.logs.files.locations import Location, LogFile, find_files
from guardrails.logs.files.partitions import Partition, partitions
from guardrails.logs.formats import RECORDS
from guardrails.logs.formats.base import MISREAD, Fields, Format, JsonDict, NoAnswer, as_list
from guardrails.logs.log_format import LogFormat
from guardrails.logs.rows import is_total_row, read_row
from guardrails.model import Interaction, Verdict

__all__ = ["LogEntry", "LogFollower", "LogFormat", "partition_files", "read_logs", "read_partition"]

_AUTO = LogFormat()


class LogEntry(NamedTuple):
    """Has just one of `interaction`, `problem` and `ignored`."""

    file: str
    line: int
    interaction: Interaction | None = None
    verdict: Verdict | None = None
    partial: bool = False  # from a log that keeps only a sample, or only failures
    id_from_place: bool = False
    problem: str | None = None  # why it cannot be read
    ignored: str | None = None  # why it holds no answer, though it is sound

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"


def read_logs(locations: Iterable[Location], log_format: LogFormat = _AUTO) -> Iterator[LogEntry]:
    """Raises GuardrailsError for a location that does not exist."""
    for partition in partition_files(find_files(locations), log_format):
        yield from read_partition(partition, log_format)


class LogFollower:
    def __init__(self, locations: Iterable[Location], log_format: LogFormat = _AUTO) -> None:
        self._log_format = log_format
        self._follower = Follower(locations, log_format)

    def read(self) -> Iterator[LogEntry]:
        """The entries that are new since the last call. A line is new once it has its line end."""
        for partition in self._follower.new_partitions():
            yield from read_partition(partition, self._log_format)


def partition_files(files: Iterable[LogFile], log_format: LogFormat) -> Iterator[Partition]:
    for file in files:
        yield from partitions(file, log_format.container, log_format.answer_columns)


def read_partition(partition: Partition, log_format: LogFormat, *, verdicts: bool = True) -> Iterator[LogEntry]:
    """Without `verdicts`, recorded verdicts are not decoded, which saves time."""
    for item in partition.items():
        yield from _read_item(partition, item, log_format, verdicts)


def _read_item(partition: Partition, item: Item, log_format: LogFormat, verdicts: bool) -> list[LogEntry]:
    label, spare_id = partition.label, partition.name + item.key
    try:
        document = _decode(item, log_format)
        form = log_format.choose(document)
        parts = form.unpack(document)
    except NoAnswer as reason:
        return [LogEntry(label, item.line, ignored=str(reason))]
    except MISREAD as error:
        return [LogEntry(label, item.line, problem=_explain(error))]
    if parts is None:
        return _entries(label, item, spare_id, document, form, log_format, verdicts)
    return [
        entry
        for number, part in enumerate(parts, 1)
        for entry in _entries(label, item, f"{spare_id}.{number}", part, form, log_format, verdicts)
    ]


def _decode(item: Item, log_format: LogFormat) -> JsonDict:
    content = item.content
    if isinstance(content, bytes):
        if log_format.name == "text" and not content.startswith(b'{"'):
            return {"response": content.decode().rstrip("\r\n")}
        try:
            document = from_json(content)
        except ValueError:
            # Slower, but it takes half a surrogate pair, and the byte order mark where files were joined.
            document = json.loads(content.removeprefix(codecs.BOM_UTF8).decode().rstrip())
        if not isinstance(document, dict):
            raise ValueError("not a JSON object")
        return document
    if isinstance(content, Fault):
        raise ValueError(content.reason)
    if is_total_row(content, log_format.answer_columns):
        raise NoAnswer("the row holds a table's totals or units")
    return read_row(content)


def _entries(
    label: str, item: Item, spare_id: str, document: JsonDict, form: Format, log_format: LogFormat, verdicts: bool
) -> list[LogEntry]:
    try:
        answers = log_format.read(form, document, item.content if isinstance(item.content, dict) else None)
        verdict = None
        if verdicts and form is RECORDS and document.get("verdict") is not None:
            verdict = Verdict.model_validate(document["verdict"])
        partial = form is RECORDS and bool(document.get("kept"))
        entries = []
        for choice, fields in enumerate(answers):
            if unnamed := fields.get("id") in (None, ""):
                fields["id"] = spare_id
            if choice:  # as online
                fields["id"] = f"{fields['id']}-{choice}"
            entries.append(LogEntry(label, item.line, _validate(fields, log_format), verdict, partial, unnamed))
    except NoAnswer as reason:
        return [LogEntry(label, item.line, ignored=str(reason))]
    except MISREAD as error:
        return [LogEntry(label, item.line, problem=_explain(error))]
    return entries


def _validate(fields: Fields, log_format: LogFormat) -> Interaction:
    if not _is_plain_time(fields.get("created_at")):
        fields["created_at"] = log_format.time("created_at", fields["created_at"])
    try:
        return Interaction.model_validate(fields)
    except ValidationError as error:
        if not any(fault["type"].startswith("datetime") for fault in error.errors()):
            raise
    fields["created_at"] = log_format.time("created_at", fields.get("created_at"))
    for source in as_list(fields.get("sources")):
        if isinstance(source, dict):
            source["captured_at"] = log_format.time("captured_at", source.get("captured_at"))
    return Interaction.model_validate(fields)


def _is_plain_time(value: Any) -> bool:
    """pydantic would take any number, 20260524 too, for seconds since 1970."""
    return value is None or (isinstance(value, str) and value[4:5] == "-")


def _explain(error: Exception) -> str:
    if isinstance(error, ValidationError):
        if error.title == "Verdict":
            return f"verdict.{describe(error)}"
        return describe(error)
    if isinstance(error, UnicodeDecodeError):
        return NOT_UTF8
    if isinstance(error, json.JSONDecodeError):
        if error.msg == "Extra data" and error.doc.lstrip().startswith("{"):
            return f"more follows the object, at column {error.colno}; end each entry with LF or CRLF"
        cut = error.pos >= len(error.doc) or error.msg.startswith("Unterminated")
        if cut:
            return "the JSON is cut off"
        return f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    if isinstance(error, RecursionError):
        return f"nested more than {MAX_NESTING} levels deep"
    if isinstance(error, ValueError):
        return str(error)
    return "the entry does not have the shape of its format"
