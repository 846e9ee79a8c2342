"""Log lines: through the host's structlog where it has configured one, else as JSON on standard error."""

import json
import logging
import sys
from datetime import UTC, datetime
from typing import Any

from pydantic_core import PydanticSerializationError, to_json, to_jsonable_python

from guardrails.model import Verdict
from guardrails.telemetry import stderr


class Logger:
    """It configures nothing, and a line that cannot be written never fails a request."""

    def info(self, event: str, **fields: Any) -> None:
        _write("info", event, fields)

    def warning(self, event: str, **fields: Any) -> None:
        _write("warning", event, fields)

    def error(self, event: str, **fields: Any) -> None:
        _write("error", event, fields)


_LOGGER = Logger()


def logger() -> Logger:
    return _LOGGER


class Handler(logging.Handler):
    """Makes another library's log lines ours. For a process that we run ourselves, such as the proxy."""

    def emit(self, record: logging.LogRecord) -> None:
        level = "error" if record.levelno >= logging.ERROR else "warning"
        _write(level, record.name, {"message": self.format(record)})


def log_verdict(verdict: Verdict, seconds: float) -> None:
    """Critiques and findings stay out: they quote the answer."""
    fields = {
        "id": verdict.id,
        "policy": verdict.policy.name,
        "revision": verdict.policy.revision,
        "action": verdict.action,
        "shadow": verdict.shadow,
        "checks": {result.check: result.outcome for result in verdict.results},
        "duration_ms": int(seconds * 1e6) / 1e3,
    }
    if verdict.stage != "answer":
        fields["stage"] = verdict.stage
    _write("info", "guardrails.verdict", fields)


def _write(level: str, event: str, fields: dict[str, Any]) -> None:
    try:
        structlog = sys.modules.get("structlog")  # a host that has not imported it has not configured it
        if structlog is not None and structlog.is_configured():
            getattr(structlog.get_logger("guardrails"), level)(event, **fields)
        else:
            dropped = stderr.write(_json_line(level, event, fields))
            if dropped:
                cause = "standard error was not being read"
                stderr.write(_json_line("error", "guardrails.log_lines_dropped", {"count": dropped, "cause": cause}))
    except Exception:
        return  # there is nowhere left to report it


def _json_line(level: str, event: str, fields: dict[str, Any]) -> str:
    entry = {"event": event, "level": level, "timestamp": datetime.now(UTC), **fields}
    try:
        return to_json(entry, ensure_ascii=True, fallback=str).decode() + "\n"
    except PydanticSerializationError:  # half of a surrogate pair
        return json.dumps(entry, default=lambda value: to_jsonable_python(value, fallback=str)) + "\n"
