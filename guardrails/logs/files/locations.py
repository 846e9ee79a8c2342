"""From what a user names (a file, folder, glob, archive, URL or `-`) to the files behind it."""

import os
import posixpath
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import Any, BinaryIO
from urllib.parse import urlsplit

import fsspec
from fsspec.compression import compr
from fsspec.implementations.local import LocalFileSystem
from fsspec.utils import infer_compression

from guardrails.errors import GuardrailsError
from guardrails.web_requests import get

Location = str | os.PathLike[str]
_Opener = Callable[[], AbstractContextManager[Any]]

_ARCHIVES = {".zip": "zip", ".tar": "tar", ".tgz": "tar", ".tar.gz": "tar", ".tar.bz2": "tar", ".tar.xz": "tar"}
_NEEDS_PACKAGE = {".zst": "backports.zstd", ".lz4": "lz4"}
_HTTP_TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class LogFile:
    label: str  # as messages name it
    name: str  # as made-up ids name it: the same from any working folder, compressed or not
    size: int | None  # None where the uncompressed size is not known
    local_path: str | None
    open_raw: _Opener

    @property
    def compression(self) -> str | None:
        found: str | None = infer_compression(self.label)
        return found

    @property
    def is_plain(self) -> bool:
        """A local file that is neither compressed nor inside an archive."""
        return self.local_path is not None and not self.compression and _archive_kind(self.local_path) is None

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        if self.suffix in _NEEDS_PACKAGE:
            raise OSError(f"install the package {_NEEDS_PACKAGE[self.suffix]} to read {self.suffix} files")
        with ExitStack() as stack:
            stream = stack.enter_context(self.open_raw())
            yield stack.enter_context(compr[self.compression](stream, mode="rb")) if self.compression else stream


@dataclass(frozen=True)
class _Found:
    path: str
    label: str
    size: int | None
    local_path: str | None
    open_raw: _Opener


def find_files(locations: Iterable[Location]) -> list[LogFile]:
    """In the order given, each file once. Within a folder or a glob, by name."""
    found = {file.path: file for location in locations for file in _expand(os.fspath(location))}
    root = posixpath.commonprefix([posixpath.dirname(path) + "/" for path in found]).rpartition("/")[0] + "/"
    files = []
    for path, file in found.items():
        name, compressed = path.removeprefix(root), infer_compression(path) is not None
        if compressed:
            name = posixpath.splitext(name)[0]
        files.append(LogFile(file.label, name, None if compressed else file.size, file.local_path, file.open_raw))
    return files


def _expand(location: str) -> list[_Found]:
    if location == "-":
        return [_Found("stdin", "stdin", None, None, lambda: nullcontext(sys.stdin.buffer))]
    if location.startswith(("http://", "https://")):
        address = urlsplit(location)
        label = f"{address.scheme}://{address.netloc.rpartition('@')[2]}{address.path}"  # the query may be a signature
        return [_Found(label, label, None, None, partial(get, location, timeout=_HTTP_TIMEOUT_SECONDS))]
    if os.path.exists(location) and not os.path.isfile(location) and not os.path.isdir(location):  # a pipe
        return [_Found(location, location, None, None, partial(open, location, "rb"))]
    try:
        if os.path.exists(location):
            system, path = LocalFileSystem(), location
        else:
            system, path = fsspec.url_to_fs(location)
        listing = _list(system, path)
    except Exception as error:  # each file system raises its own kinds
        raise GuardrailsError(f"{location}: {getattr(error, 'strerror', None) or error}") from error
    return [file for path, size in listing for file in _in_system(system, path, size, location)]


def _list(system: Any, path: str) -> list[tuple[str, int | None]]:
    if system.exists(path):
        matches = [system.info(path)["name"]]
    elif not (matches := sorted(system.glob(path))):
        raise FileNotFoundError("no such file or folder")
    paths = []
    for match in matches:
        if system.isdir(match):
            inside = sorted(system.find(match))
        else:
            inside = [match]
        paths += [found for found in inside if not _is_hidden(found.removeprefix(match))]
    return [(path, system.size(path) if system.isfile(path) else None) for path in paths]


def _is_hidden(path: str) -> bool:
    return any(part.startswith(".") or part in ("_SUCCESS", "__MACOSX") for part in path.split("/"))


def _in_system(system: Any, path: str, size: int | None, location: str) -> list[_Found]:
    if isinstance(system, LocalFileSystem):
        if os.path.isabs(location):
            label = path
        else:
            label = os.path.relpath(path)
        file = _Found(path, label, size, path, partial(open, path, "rb"))
    else:
        file = _Found(path, system.unstrip_protocol(path), size, None, partial(system.open, path, "rb"))
    kind = _archive_kind(path)
    if kind:
        return _members(file, kind)
    return [file]


def _archive_kind(path: str) -> str | None:
    return next((kind for suffix, kind in _ARCHIVES.items() if path.lower().endswith(suffix)), None)


def _members(archive: _Found, kind: str) -> list[_Found]:
    try:
        with _unpacked(archive, kind) as system:
            listing = [(name, system.size(name)) for name in sorted(system.find("")) if not _is_hidden(name)]
    except Exception as error:
        return [_Found(archive.path, archive.label, None, archive.local_path, partial(_refuse, error))]
    return [
        _Found(
            f"{archive.path}/{name}",
            f"{archive.label}/{name}",
            size,
            archive.local_path,
            partial(_open_member, archive, kind, name),
        )
        for name, size in listing
    ]


@contextmanager
def _unpacked(archive: _Found, kind: str) -> Iterator[Any]:
    with archive.open_raw() as stream:
        yield fsspec.filesystem(kind, fo=stream, skip_instance_cache=True)


@contextmanager
def _open_member(archive: _Found, kind: str, name: str) -> Iterator[Any]:
    with _unpacked(archive, kind) as system, system.open(name, "rb") as stream:
        yield stream


def _refuse(error: Exception) -> AbstractContextManager[Any]:
    raise OSError(f"the archive is cut off or damaged ({error})")
