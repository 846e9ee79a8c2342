"""The undecoded parts of a log file: lines, elements of an array, rows of a table."""

from typing import Any, NamedTuple

from guardrails.limits import MAX_LOG_LINE_BYTES


class Fault(NamedTuple):
    reason: str


class Item(NamedTuple):
    line: int
    key: str  # with the file's name, it makes an id where the log has none
    content: bytes | dict[str, Any] | Fault  # JSON text, or a table's row


def fault(line: int, reason: str) -> Item:
    return Item(line, "", Fault(reason))


TOO_LONG = f"longer than the limit of {MAX_LOG_LINE_BYTES // 2**20} MiB"
NOT_UTF8 = "not UTF-8; save the file as UTF-8"
