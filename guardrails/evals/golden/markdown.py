"""The report that people read."""

from collections.abc import Iterator, Sequence

from guardrails.evals.golden.folder import LastRun
from guardrails.evals.golden.report import CaseResult, GoldenReport, Meta
from guardrails.text.markdown_table import markdown_table
from guardrails.text.markup import escape_markdown


def headline(meta: Meta) -> str:
    return (
        f"{meta.passed} passed, {meta.warnings} warned and {meta.failed} failed, of {meta.case_count}. "
        f"The average score is {meta.average_score:.2f}."
    )


def changes(report: GoldenReport, last: LastRun) -> Iterator[tuple[str, str, str]]:
    """Each case whose score is not that of the last run: its id, what it was, and what it is."""
    for result in report.results:
        before = last.results.get(result.id)
        if before is None or before.score != result.score:
            if before:
                was = f"{before.status} {before.score:.2f}"
            else:
                was = "not run"
            yield result.id, was, f"{result.status} {result.score:.2f}"


def render(report: GoldenReport, last: LastRun | None) -> str:
    meta = report.meta
    parts = [
        f"# Golden run of {meta.date.replace('T', ' ')}",
        headline(meta),
        "\n".join(f"- {escape_markdown(note)}" for note in _notes(meta)),
        "## Changed since the last run",
        _changes(report, last),
        "## Cases",
        _cases(report.results),
        *(part for result in report.results for part in _details(result)),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _notes(meta: Meta) -> Iterator[str]:
    if meta.replay_path:
        yield f"The responses were replayed from {meta.replay_path}."
    if meta.answer_only:
        yield "Answers only: routes are not scored."
    if meta.judge_enabled:
        yield f"Cases that the judge scored: {meta.judge_scored}."
    if meta.transient_failures:
        yield f"Cases that met a transient failure: {meta.transient_failures}."


def _changes(report: GoldenReport, last: LastRun | None) -> str:
    if last is None:
        return "There is no earlier run in this folder."
    rows = list(changes(report, last))
    if rows:
        table = markdown_table(["case", "before", "now"], rows)
    else:
        table = "No case changed."
    return f"The last run is {escape_markdown(last.name)}.\n\n{table}"


def _cases(results: Sequence[CaseResult]) -> str:
    header = ["case", "status", "score", "points lost on"]
    rows = [[result.id, result.status, f"{result.score:.2f}", ", ".join(result.faults)] for result in results]
    if any(result.verdict for result in results):
        header.append("verdict")
        for row, result in zip(rows, results, strict=True):
            row.append(result.verdict.action if result.verdict else "")
    return markdown_table(header, rows)


def _details(result: CaseResult) -> list[str]:
    faults = list(result.faults.items())
    if result.verdict:
        failed = [check for check in result.verdict.results if check.outcome in ("fail", "error")]
        faults += [(f"policy, {check.check} ({check.outcome})", check.critique or "") for check in failed]
    if not faults:
        return []
    lines = [("question", result.question), ("answer", result.answer_snippet or "none"), *faults]
    items = (f"- **{escape_markdown(name)}**: {escape_markdown(text)}" for name, text in lines)
    return [f"### {escape_markdown(result.id)}", "\n".join(items)]
