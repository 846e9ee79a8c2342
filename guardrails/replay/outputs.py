"""The files that `--output` writes."""

import json
import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from xml.etree import ElementTree

from guardrails.logs.files.locations import Location
from guardrails.replay import tables
from guardrails.replay.cases import Example
from guardrails.replay.page import render_page
from guardrails.replay.rates import Rate, percent
from guardrails.replay.report import REPORT_FILES, Findings
from guardrails.text.markdown_table import markdown_table
from guardrails.text.markup import escape_markdown
from guardrails.whole_file import whole_file

_MARKDOWN_ROWS = 100  # a comment on a pull request is limited in length
_MARKDOWN_CHARS = 300
_MARKDOWN_LIST_ITEMS = 20
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_reports(findings: Findings, folder: Location) -> None:
    """None of the files takes its name before all are written."""
    with ExitStack() as drafts:
        for name, render in zip(REPORT_FILES, (_json, _markdown, _junit, render_page), strict=True):
            file = drafts.enter_context(whole_file(Path(folder) / name))
            file.write(render(findings).encode(errors="replace"))
            file.flush()


def _json(findings: Findings) -> str:
    report = {
        "version": 1,
        "policy": findings.policy.ref.model_dump(),
        **findings.summary(),
        "failures": [failure._asdict() | cases.to_dict() for failure, cases in findings.failures],
        "trend": [
            {"start": start.isoformat(), "seconds": findings.tally.trend.step, **findings.counted(counts)}
            for start, counts in findings.tally.trend.in_order()
        ],
        "problems": findings.all_problems,
    }
    return json.dumps(report, indent=2) + "\n"


def _markdown(findings: Findings) -> str:
    return "\n\n".join(_markdown_blocks(findings)) + "\n"


def _markdown_blocks(findings: Findings) -> Iterator[str]:
    yield f"## Replay of {_text(findings.policy.name)} `{findings.policy.revision}`"
    yield f"**{_text(tables.conclusion(findings))}** {tables.headline(findings)}."
    for note in findings.notes:
        yield f"> {_text(note)}"
    for table in (tables.pass_rates(findings), tables.commonest_failures(findings), *tables.comparisons(findings)):
        if table.rows:
            yield f"### {_text(table.title)}"
            yield _markdown_table(table)
    for change, cases in findings.changes[:_MARKDOWN_LIST_ITEMS]:
        yield f"#### {_text(tables.change_title(change, cases))}"
        yield "\n".join(f"- {_text(_describe(example))}" for example in cases.first_examples)
    if findings.all_problems:
        yield "### Unreadable lines"
        yield "\n".join(f"- {_text(problem)}" for problem in findings.all_problems[:_MARKDOWN_LIST_ITEMS])


def _markdown_table(table: tables.Table) -> str:
    rows = [[tables.clip(cell, _MARKDOWN_CHARS) for cell in row] for row in table.rows[:_MARKDOWN_ROWS]]
    text = markdown_table(table.header, rows, left=table.left)
    if more := len(table.rows) - len(rows):
        text += f"\n\n{tables.counted(more, 'more row')} in report.json."
    return text


def _text(text: str) -> str:
    return escape_markdown(tables.clip(text, _MARKDOWN_CHARS))


def _describe(example: Example) -> str:
    return f"{example.interaction.id}: {example.result.critique or example.result.outcome}"


def _junit(findings: Findings) -> str:
    """One test for each check, and an error if the logs could not be read. So it fails where the command does."""
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name=f"guardrails replay {findings.policy.name}")
    group = f"guardrails.{findings.policy.name}"
    for check, rate in findings.checks.items():
        case = ElementTree.SubElement(suite, "testcase", classname=group, name=check)
        examples = [
            f"{example.place}: {_describe(example)}"
            for failure, cases in findings.failures
            if failure.check == check
            for example in cases.first_examples
        ]
        if rate.met is False:
            ElementTree.SubElement(case, "failure", message=_measured(rate)).text = "\n".join(examples)
        else:
            if not rate.judged:
                ElementTree.SubElement(case, "skipped", message=_measured(rate))
            ElementTree.SubElement(case, "system-out").text = "\n".join([_measured(rate), *examples])
    if not findings.is_complete:
        case = ElementTree.SubElement(suite, "testcase", classname=group, name="the logs can be read")
        error = ElementTree.SubElement(case, "error", message="Part of the logs could not be read or compared.")
        error.text = "\n".join(findings.all_problems + findings.notes)
    for element in (root, suite):
        for total, tag in {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
            element.set(total, str(len(list(suite.iter(tag)))))
    ElementTree.indent(root)
    xml = _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{xml}\n'


def _measured(rate: Rate) -> str:
    target = "" if rate.target is None else f"; the target is {percent(rate.target)}"
    if not rate.judged:
        return f"Nothing was judged{target}."
    return f"{rate.passed:,} of {rate.judged:,} passed: {percent(rate.pass_rate)} ({tables.interval(rate)}){target}."
