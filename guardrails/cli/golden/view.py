"""What `guardrails golden` prints."""

import json
from collections.abc import Sequence

from guardrails.cli.terminal import coloured, plain, table
from guardrails.evals.golden.cases import GoldenCase
from guardrails.evals.golden.job import Finished
from guardrails.evals.golden.markdown import changes, headline


def listing(cases: Sequence[GoldenCase], as_json: bool) -> str:
    if as_json:
        return json.dumps([case.model_dump(exclude_defaults=True) for case in cases], indent=2)
    rows = [[case.id, case.expected_route or "any", " ".join(case.question.split())] for case in cases]
    return table(["case", "route", "question"], ([plain(cell) for cell in row] for row in rows), left=3)


def summary(finished: Finished) -> str:
    report, last, _ = finished
    rows = []
    for result in report.results:
        notes = [f"{name}: {detail}" for name, detail in result.faults.items()]
        if result.verdict and result.verdict.action != "allow":
            notes.append(f"policy: {result.verdict.action}")
        note = " ".join("; ".join(notes).split())
        rows.append([coloured(result.status), f"{result.score:6.2f}", plain(result.id), plain(note)])
    lines = [table(["status", " score", "case", "notes"], rows, left=4), "", headline(report.meta)]
    if last:
        lines += [plain(f"changed: {name}, from {was} to {now}") for name, was, now in changes(report, last)]
    return "\n".join(lines)
