"""The files that `--output` writes."""

import json
import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from xml.etree import ElementTree

from guardrails.logs.files.locations import Location
from guardrails.pages.formats import clip, counted, percent
from guardrails.replay.counting.cases import ReportExample
from guardrails.replay.counting.rates import Rate
from guardrails.replay.output import tables
from guardrails.replay.output.page import render_page
from guardrails.replay.report import REPORT_FILES, RunResult
from guardrails.text.markdown_table import markdown_table
from guardrails.text.markup import escape_markdown
from guardrails.whole_file import whole_file

_MARKDOWN_ROWS = 100  # a comment on a pull request is limited in length
_MARKDOWN_CHARS = 300
_MARKDOWN_LIST_ITEMS = 20
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_reports(run: RunResult, folder: Location) -> None:
    """None of the files takes its name before all are written."""
    with ExitStack() as drafts:
        for name, render in zip(REPORT_FILES, (_json, _markdown, _junit, render_page), strict=True):
            file = drafts.enter_context(whole_file(Path(folder) / name))
            file.write(render(run).encode(errors="replace"))
            file.flush()


def _json(run: RunResult) -> str:
    report = {
        "version": 1,
        "policy": run.policy.ref.model_dump(),
        "shadow": run.policy.shadow,
        "logs": run.logs,
        "filters": run.filters,
        **run.summary(),
        "failures": [failure._asdict() | cases.to_dict() for failure, cases in run.failures],
        "trend": [
            {"start": start.isoformat(), "seconds": run.tally.trend.step, **run.counted(counts)}
            for start, counts in run.tally.trend.in_order()
        ],
        "undated": run.counted(run.tally.undated),
        "only_skipped": run.only_skipped,
        "problems": run.all_problems,
    }
    return json.dumps(report, indent=2) + "\n"


def _markdown(run: RunResult) -> str:
    return "\n\n".join(_markdown_blocks(run)) + "\n"


def _markdown_blocks(run: RunResult) -> Iterator[str]:
    yield f"## Replay of {_text(run.policy.name)} `{run.policy.revision}`"
    yield f"**{escape_markdown(tables.conclusion(run))}** {tables.headline(run)}."
    yield "\n".join(f"- {escape_markdown(line)}" for line in tables.scope(run))
    for note in run.notes:
        yield f"> {_text(note)}"
    for table in (tables.pass_rates(run), *tables.details(run)):
        if table.rows:
            yield f"### {_text(table.title)}"
            yield _markdown_table(table)
    for change, cases in run.changes[:_MARKDOWN_LIST_ITEMS]:
        yield f"#### {_text(tables.change_title(change, cases))}"
        yield "\n".join(f"- {_text(_describe(example))}" for example in cases.first_examples)
    if run.all_problems:
        yield "### Unreadable lines"
        yield "\n".join(f"- {_text(problem)}" for problem in run.all_problems[:_MARKDOWN_LIST_ITEMS])


def _markdown_table(table: tables.ReportTable) -> str:
    rows = [[clip(cell, _MARKDOWN_CHARS) for cell in row] for row in table.rows[:_MARKDOWN_ROWS]]
    text = markdown_table(table.header, rows, left=table.left)
    if more := len(table.rows) - len(rows):
        text += f"\n\n{counted(more, 'more row')} in report.json."
    return text


def _text(text: str) -> str:
    return escape_markdown(clip(text, _MARKDOWN_CHARS))


def _describe(example: ReportExample) -> str:
    return f"{example.interaction.id}: {example.result.critique or example.result.outcome}"


def _junit(run: RunResult) -> str:
    """One test for each check, and an error if the logs could not be read. So it fails where the command does."""
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name=f"guardrails replay {run.policy.name}")
    group = f"guardrails.{run.policy.name}"
    for check, rate in run.checks.items():
        case = ElementTree.SubElement(suite, "testcase", classname=group, name=check)
        examples = [
            f"{example.place}: {_describe(example)}"
            for failure, cases in run.failures
            if failure.check == check
            for example in cases.first_examples
        ]
        if rate.met is False:
            ElementTree.SubElement(case, "failure", message=_measured(rate)).text = "\n".join(examples)
        else:
            if not rate.judged:
                ElementTree.SubElement(case, "skipped", message=_measured(rate))
            ElementTree.SubElement(case, "system-out").text = "\n".join([_measured(rate), *examples])
    if not run.is_complete:
        case = ElementTree.SubElement(suite, "testcase", classname=group, name="the logs can be read")
        error = ElementTree.SubElement(case, "error", message="Part of the logs could not be read or compared.")
        error.text = "\n".join(run.all_problems + run.notes)
    for element in (root, suite):
        for total, tag in {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
            element.set(total, str(len(list(suite.iter(tag)))))
    ElementTree.indent(root)
    xml = _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{xml}\n'


def _measured(rate: Rate) -> str:
    if rate.target is None:
        target = ""
    else:
        target = f"; the target is {percent(rate.target)}"
    if not rate.judged:
        return f"Nothing was judged{target}."
    return f"{rate.passed:,} of {rate.judged:,} passed: {percent(rate.pass_rate)} ({tables.interval(rate)}){target}."
