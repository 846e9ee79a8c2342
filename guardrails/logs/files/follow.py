"""Reading what has been added to growing files."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from guardrails.errors import GuardrailsError
from guardrails.logs.files.locations import Location, LogFile, find_files
from guardrails.logs.files.partitions import Partition, line_partitions, partitions, read_blocks
from guardrails.logs.log_format import LogFormat

_HEAD_BYTES = 256
_READ_WHOLE = (".json", ".csv", ".tsv", ".parquet")


@dataclass
class _Position:
    head: bytes = b""  # tells a new file from an old one whose inode it took
    offset: int = 0
    line: int = 1

    def follow(self, blocks: Iterable[bytes]) -> Iterator[bytes]:
        """Move past the last line end of each block that has been dealt with."""
        start = self.offset
        for block in blocks:
            yield block
            if end := block.rfind(b"\n") + 1:
                self.offset = start + end
                self.line += block.count(b"\n")
            start += len(block)


class Follower:
    """JSON Lines on a local disk are resumed. Any other file is read again, whole, when its size changes."""

    def __init__(self, locations: Iterable[Location], log_format: LogFormat) -> None:
        self._locations = list(locations)
        self._log_format = log_format
        self._positions: dict[tuple[int, int], _Position] = {}  # by inode, which a rotation keeps
        self._sizes: dict[str, int | None] = {}
        find_files(self._locations)  # a location that does not exist is an error now, and a rotation later

    def new_partitions(self) -> Iterator[Partition]:
        try:
            files = find_files(self._locations)
        except GuardrailsError:
            return
        for file in files:
            try:
                yield from self._new_in(file)
            except FileNotFoundError:
                continue

    def _new_in(self, file: LogFile) -> Iterator[Partition]:
        if file.is_plain and file.local_path and file.suffix not in _READ_WHOLE and not self._log_format.container:
            yield from self._new_lines(file, file.local_path)
            return
        size = file.size
        if file.local_path:
            size = os.path.getsize(file.local_path)
        if self._sizes.get(file.label, -1) != size:
            self._sizes[file.label] = size
            yield from partitions(file, self._log_format.container, self._log_format.answer_columns)

    def _new_lines(self, file: LogFile, path: str) -> Iterator[Partition]:
        with open(path, "rb") as stream:
            status, head = os.fstat(stream.fileno()), stream.read(_HEAD_BYTES)
            inode = status.st_dev, status.st_ino
            position = self._positions.get(inode, _Position())
            if status.st_size < position.offset or not head.startswith(position.head):
                position = _Position()
            self._positions[inode] = position
            position.head = head
            stream.seek(position.offset)
            blocks = position.follow(read_blocks(stream))
            yield from line_partitions(file, blocks, position.line, position.offset, growing=True)
