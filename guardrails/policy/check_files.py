"""A user's checks, from a Python file that is not installed."""

import hashlib
import inspect
import sys
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from guardrails.checks.base import Check
from guardrails.checks.registry import register
from guardrails.errors import GuardrailsError


@dataclass(frozen=True)
class CheckFile:
    path: str
    source: bytes

    @property
    def module_name(self) -> str:
        return f"guardrails_checks_{hashlib.sha256(self.source).hexdigest()[:12]}"

    def __reduce__(self) -> tuple[Callable[[str, bytes], "CheckFile"], tuple[str, bytes]]:
        # A worker may be on another machine, so it gets the code itself, and runs it on arrival.
        return _run, (self.path, self.source)


_loaded: dict[str, CheckFile] = {}  # by module name


def load_check_file(path: str) -> None:
    """Run the file, and register every check class in it that has a `type`."""
    try:
        source = Path(path).read_bytes()
    except OSError as error:
        raise GuardrailsError(f"{path}: cannot read the checks: {error.strerror}") from None
    _run(path, source)


def files_defining(types: Iterable[type[Check]]) -> list[CheckFile]:
    return [_loaded[kind.__module__] for kind in types if kind.__module__ in _loaded]


def _run(path: str, source: bytes) -> CheckFile:
    file = CheckFile(path, source)
    if file.module_name in _loaded:
        return file
    module = sys.modules[file.module_name] = ModuleType(file.module_name)
    module.__file__ = path
    try:
        exec(compile(source, path, "exec"), vars(module))
        checks = [register(value) for value in vars(module).values() if _is_users_check(value)]
    except Exception as error:
        raise GuardrailsError(f"{path}:{_line_of(error, path)}: {type(error).__name__}: {error}") from error
    if not checks:
        raise GuardrailsError(f"{path}: it defines no subclass of guardrails.Check with a `type` and a `run` method")
    _loaded[file.module_name] = file
    return file


def _is_users_check(value: object) -> bool:
    if not (isinstance(value, type) and issubclass(value, Check)) or inspect.isabstract(value):
        return False
    return "type" in vars(value) and not value.__module__.startswith("guardrails.")


def _line_of(error: Exception, path: str) -> int:
    if isinstance(error, SyntaxError) and error.filename == path:
        return error.lineno or 1
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
    return next(filter(None, reversed(lines)), 1)
