"""Cutting log files into partitions: parts of about one size, which any process can decode on its own."""

import codecs
import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, BinaryIO

from guardrails.limits import MAX_LOG_LINE_BYTES
from guardrails.logs.files.items import NOT_UTF8, TOO_LONG, Fault, Item, fault
from guardrails.logs.files.json_values import split_values
from guardrails.logs.files.locations import LogFile
from guardrails.logs.files.tables import csv_rows, parquet_rows

_PARTITION_BYTES = 2**20
_PARTITION_ITEMS = 1000

_JSON_LINES = (".jsonl", ".ndjson")
_ARRAY = re.compile(rb"\s*\[\s*(?:\{|\]\s*\Z|\Z)")
_INDENTED = re.compile(rb"\s*\{(?:[ \t\r]*\n(?!\{)|[^\n]*[,\[{][ \t\r]*\n[ \t])")
_HAS_OBJECT = re.compile(rb"^[ \t]*\{", re.MULTILINE)


@dataclass(frozen=True)
class Partition:
    label: str
    name: str
    content: bytes | Sequence[Item]  # JSON Lines travel uncut, which costs the process that reads them least
    first_line: int = 1
    size: int = 0  # for a progress bar
    on_disk: tuple[str, int] | None = None  # the path and offset at which `content` stands, as it is

    def items(self) -> Iterator[Item]:
        if not isinstance(self.content, bytes):
            yield from self.content
            return
        for number, line in enumerate(io.BytesIO(self.content), self.first_line):
            if not line.isspace():
                yield Item(number, f":{number}", line)

    def split(self, parts: int) -> Iterator["Partition"]:
        """The same items in at most so many partitions."""
        units: Sequence[bytes | Item]
        if isinstance(self.content, bytes):
            units = io.BytesIO(self.content).readlines()
        else:
            units = self.content
        step, on_disk = len(units) // parts + 1, self.on_disk
        for start in range(0, len(units), step):
            some: Any = units[start : start + step]
            if isinstance(self.content, bytes):
                content = b"".join(some)
                yield Partition(self.label, self.name, content, self.first_line + start, len(content), on_disk)
                on_disk = on_disk and (on_disk[0], on_disk[1] + len(content))
            else:
                yield Partition(self.label, self.name, some, size=self.size * len(some) // len(units))


def partitions(file: LogFile, container: str | None, answer_columns: Collection[str]) -> Iterator[Partition]:
    """Never raises for a bad file: the fault is the last item, after all that could be read."""
    if container:
        suffix = f".{container}"
    else:
        suffix = file.suffix
    try:
        with file.open() as stream:
            yield from _cut(file, stream, suffix, answer_columns)
    except Exception as error:  # each compression, file system and table library raises its own kinds
        yield Partition(file.label, file.name, [fault(1, _explain(error))])


def _explain(error: Exception) -> str:
    if isinstance(error, EOFError):
        return "the compressed file is cut off here"
    return f"cannot be read: {getattr(error, 'strerror', None) or error}"


def _cut(file: LogFile, stream: BinaryIO, suffix: str, answer_columns: Collection[str]) -> Iterator[Partition]:
    if suffix in (".csv", ".tsv"):
        return _batched(file, csv_rows(stream, answer_columns))
    if suffix == ".parquet":
        return _batched(file, parquet_rows(stream))
    rest = read_blocks(stream)
    opening = next(rest, b"")
    head = opening.removeprefix(codecs.BOM_UTF8)
    blocks = chain([head], rest)
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return _batched(file, [fault(1, NOT_UTF8)])
    if _ARRAY.match(head) or _INDENTED.match(head) or (suffix == ".json" and head.lstrip().startswith(b"[")):
        return _batched(file, split_values(blocks))
    if suffix not in _JSON_LINES and head.strip() and not _HAS_OBJECT.search(head):
        return _batched(file, [fault(1, "not JSON; for a table, end the name in .csv or .parquet, or give --format")])
    return line_partitions(file, blocks, offset=len(opening) - len(head))


def read_blocks(stream: BinaryIO) -> Iterator[bytes]:
    """Blocks that are the same however the stream delivers them. What came before a fault is not lost."""
    read = getattr(stream, "read1", stream.read)
    while True:
        pieces, missing = [], _PARTITION_BYTES
        try:
            while missing and (piece := read(missing)):
                pieces.append(piece)
                missing -= len(piece)
        except Exception:
            if pieces:
                yield b"".join(pieces)
            raise
        if pieces:
            yield b"".join(pieces)
        if missing:
            return


def line_partitions(
    file: LogFile, blocks: Iterable[bytes], line: int = 1, offset: int = 0, *, growing: bool = False
) -> Iterator[Partition]:
    """In a `growing` file, a last line without its line end is not yet a line."""
    started = bytearray()  # the line that the last block left open; it stops growing just past the limit
    path = None
    if file.is_plain:
        path = file.local_path
    try:
        for block in blocks:
            end = block.rfind(b"\n") + 1
            if end:
                content = b"".join([started, memoryview(block)[:end]])
                if len(started) + block.find(b"\n") > MAX_LOG_LINE_BYTES:
                    yield Partition(file.label, file.name, [fault(line, TOO_LONG)])
                    content = block[block.find(b"\n") : end]
                on_disk = None
                if path:
                    on_disk = (path, offset + end - len(content))
                yield Partition(file.label, file.name, content, line, len(content), on_disk)
                line += sum(1 for _ in io.BytesIO(content))  # twice as quick as count()
                started.clear()
            if len(started) <= MAX_LOG_LINE_BYTES:
                started += block[end:]
            offset += len(block)
    except Exception as error:
        yield Partition(file.label, file.name, [fault(line, _explain(error))])
        return
    if started and not growing:
        last: bytes | list[Item] = bytes(started)
        if len(started) > MAX_LOG_LINE_BYTES:
            last = [fault(line, TOO_LONG)]
        yield Partition(file.label, file.name, last, line, len(started))


def _batched(file: LogFile, items: Iterable[Item]) -> Iterator[Partition]:
    batch: list[Item] = []
    size = line = 0
    try:
        for item in items:
            batch.append(item)
            line, size = item.line, size + _size(item)
            if size >= _PARTITION_BYTES or len(batch) >= _PARTITION_ITEMS:
                yield Partition(file.label, file.name, batch, size=size)
                batch, size = [], 0
    except Exception as error:
        batch.append(fault(line + 1, _explain(error)))
    if batch:
        yield Partition(file.label, file.name, batch, size=size)


def _size(item: Item) -> int:
    if isinstance(item.content, dict):
        return sum(len(cell) for cell in item.content.values() if isinstance(cell, str))
    if isinstance(item.content, Fault):
        return 0
    return len(item.content)
