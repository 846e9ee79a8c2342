"""The folder of reports: finding old ones, and saving a new one."""

import csv
import io
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter, ValidationError

from guardrails.errors import GuardrailsError, describe
from guardrails.evals.golden.jsonfile import JsonFile
from guardrails.evals.golden.report import AgentReply, GoldenReport, Meta, as_json
from guardrails.whole_file import write_whole

_TREND_COLUMNS = [*(name for name in Meta.model_fields if name != "version"), "json_report", "md_report"]
_OPENING = b'{"meta": {"version": 1, "interrupted": true}, "results": [\n'
_CLOSING = b"\n]}\n"


class Scored(BaseModel):
    id: str
    status: str
    score: float


class _Saved(BaseModel):
    results: list[AgentReply]
    unscored: list[AgentReply] = []


class LastRun(NamedTuple):
    name: str
    results: dict[str, Scored]


def read_replies(path: Path) -> dict[str, AgentReply]:
    file = JsonFile(path)
    if isinstance(file.data, dict):
        report = file.data
    else:
        report = {}
    if not isinstance(report.get("results"), list):
        raise file.error([], "not a golden report: it has no list of `results`")
    if isinstance(report.get("meta"), dict):
        meta = report["meta"]
    else:
        meta = {}
    if meta.get("version", 1) != 1:
        raise file.error(["meta", "version"], "a later version of guardrails wrote this report; upgrade to read it")
    try:
        saved = _Saved.model_validate(report)
    except ValidationError as error:
        raise file.error(error.errors()[0]["loc"], describe(error)) from None
    replies = [*saved.unscored, *saved.results]
    if not any(reply.answered for reply in replies):
        older = not any("response" in reply.model_fields_set for reply in replies) and replies
        if older:
            why = "it is of an older kind, which kept only scores"
        else:
            why = "the agent gave none"
        raise GuardrailsError(f"{path} holds no responses to replay: {why}. A run with --agent saves them")
    for reply in replies:
        # NexusIQ's runner marks a forced route inside the response, and dates only the run.
        reply.route_forced |= isinstance(reply.response, dict) and bool(reply.response.get("_eval_answer_only"))
        with suppress(ValueError):
            reply.answered_at = reply.answered_at or AgentReply(id="", answered_at=meta.get("date")).answered_at
    return {reply.id: reply for reply in replies}


def latest_replies(folder: Path, tell: Callable[[str], None]) -> tuple[Path, dict[str, AgentReply]]:
    for path in _newest_first(folder):
        try:
            return path, read_replies(path)
        except GuardrailsError as error:
            tell(f"passed over: {error}")
    raise GuardrailsError(f"{folder} holds no report with responses to replay; run with --agent first")


def last_run(folder: Path) -> LastRun | None:
    """The newest report that has scores."""
    for path in _newest_first(folder):
        with suppress(GuardrailsError, ValidationError, KeyError, TypeError):
            if results := TypeAdapter(list[Scored]).validate_python(JsonFile(path).data["results"]):
                return LastRun(path.name, {result.id: result for result in results})
    return None


def _newest_first(folder: Path) -> list[Path]:
    return sorted(folder.glob("golden-eval-*.json"), reverse=True)


class ReportFiles:
    """The files of one run. From the first response on, the JSON file is a report that can be replayed."""

    def __init__(self, folder: Path, started: datetime) -> None:
        self.trend = folder / "trend.csv"
        self._trend_row({})  # a trend that cannot be extended must stop the run before it costs anything
        self.json = _claim_name(folder, started)
        self.markdown = self.json.with_suffix(".md")
        self.kept = 0

    def keep(self, reply: AgentReply) -> None:
        # One write over the closing brackets: the file stays valid, even under kill -9, and is never copied.
        with self.json.open("r+b", buffering=0) as file:
            file.seek(-len(_CLOSING), os.SEEK_END)
            file.write((b",\n" if self.kept else b"") + as_json(reply).encode() + _CLOSING)
        self.kept += 1

    def save(self, report: GoldenReport, markdown: str) -> None:
        write_whole(self.json, as_json(report) + "\n")
        write_whole(self.markdown, markdown)
        row = self._trend_row({**dict(report.meta), "json_report": str(self.json), "md_report": str(self.markdown)})
        with self.trend.open("a", encoding="utf-8", errors="backslashreplace", newline="") as file:
            file.write(row)

    def _trend_row(self, row: dict[str, object]) -> str:
        """The text to append. A spreadsheet may have saved the file with other separators or further columns."""
        old = ""
        if self.trend.exists():
            old = self.trend.read_text("utf-8-sig", errors="replace")
        header = old.lstrip().partition("\n")[0]
        separator = max(",;\t", key=header.count)
        columns = [name.strip().lower() for name in next(csv.reader([header], delimiter=separator))]
        if columns and not {"date", "average_score"} <= set(columns):
            raise GuardrailsError(f"{self.trend}:1: expected a header with the columns {', '.join(_TREND_COLUMNS)}")
        text = io.StringIO()
        if old and not old.endswith("\n"):
            text.write("\r\n")
        writer = csv.DictWriter(text, columns or _TREND_COLUMNS, delimiter=separator, extrasaction="ignore")
        if not columns:
            writer.writeheader()
        writer.writerow({name: _as_cell(value) for name, value in row.items()})
        return text.getvalue()


def _as_cell(value: object) -> object:
    # Only a path can begin like a spreadsheet's formula, and ./ leaves it the same path.
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")):
        return f"./{value}"
    return value


def _claim_name(folder: Path, moment: datetime) -> Path:
    """Runs within one second take the following seconds, so that none is overwritten and names keep their order."""
    folder.mkdir(parents=True, exist_ok=True)
    while True:
        path = folder / f"golden-eval-{moment:%Y-%m-%d_%H-%M-%S}.json"
        with suppress(FileExistsError), path.open("xb") as file:
            file.write(_OPENING + _CLOSING)
            return path
        moment += timedelta(seconds=1)
