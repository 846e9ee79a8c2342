"""`guardrails evals bootstrap`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from guardrails.cli.evals.view import one_line, report, with_progress
from guardrails.cli.options.models import flagged_endpoint, model_options
from guardrails.cli.options.store import db_option, open_store
from guardrails.errors import GuardrailsError
from guardrails.limits import MAX_QUESTIONS_PER_CHUNK

if TYPE_CHECKING:
    from guardrails.checks.judge import Endpoint
    from guardrails.evals.judging.bootstrap import BootstrapRun
    from guardrails.evals.store import Store

_OUTPUT = click.Path(dir_okay=False, path_type=Path)


@click.command("bootstrap")
@click.argument("documents", metavar="[DOCUMENT...]", nargs=-1)
@db_option
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Use at most N chunks, spread evenly.")
@click.option(
    "--per-chunk",
    type=click.IntRange(1, MAX_QUESTIONS_PER_CHUNK),
    default=1,
    metavar="N",
    help="Questions to write for each chunk. Default: 1.",
)
@click.option("--write-golden", type=_OUTPUT, help="Save all model-written questions as golden cases.")
@click.option("--write-qrels", type=_OUTPUT, help="Save their relevant chunks as a TREC qrels file.")
@click.option("--json", "as_json", is_flag=True, help="Print this run's questions as JSON.")
@model_options
def command(
    documents: tuple[str, ...],
    db: str,
    limit: int | None,
    per_chunk: int,
    write_golden: Path | None,
    write_qrels: Path | None,
    as_json: bool,
) -> None:
    """Have a model write questions that your documents answer, and store each with its chunk.

    A DOCUMENT is a text, Markdown or PDF file, a .jsonl file of your own chunks, or a folder or glob of these.
    """
    if not (documents or write_golden or write_qrels):
        raise click.UsageError("name documents to write questions from, or a file to save the stored ones in")
    endpoint = None
    if documents:
        endpoint = flagged_endpoint()
    errors = []
    with open_store(db, create=bool(documents)) as store:
        if endpoint:
            run = _write(store, endpoint, documents, limit, per_chunk)
            errors = run.errors
            report(run.model_dump(), _render(run), as_json=as_json, errors=errors)
        if write_golden or write_qrels:
            _save(store, write_golden, write_qrels)
    if errors:
        raise click.exceptions.Exit(2)


def _write(
    store: "Store", endpoint: "Endpoint", documents: tuple[str, ...], limit: int | None, per_chunk: int
) -> "BootstrapRun":
    from guardrails.evals.judging.bootstrap import BootstrapRun, spread, write_questions
    from guardrails.evals.judging.documents import read_documents

    chunks, problems = read_documents(documents)
    if not chunks and not problems:
        raise GuardrailsError("found no text, Markdown or PDF document")
    chosen = spread(chunks, limit)
    return BootstrapRun.of(with_progress(write_questions(store, endpoint, chosen, per_chunk), len(chosen)), problems)


def _save(store: "Store", golden: Path | None, qrels: Path | None) -> None:
    from guardrails.evals.judging.bootstrap import golden_cases, relevant_chunks, stored_questions
    from guardrails.evals.retrieval.trec import write_qrels
    from guardrails.whole_file import write_whole

    questions = list(stored_questions(store))
    if not questions:
        raise GuardrailsError("the store holds no model-written question to save")
    if golden:
        write_whole(golden, json.dumps(golden_cases(questions), indent=2, ensure_ascii=False) + "\n")
    if qrels:
        write_qrels(qrels, relevant_chunks(questions))


def _render(run: "BootstrapRun") -> str:
    lines = [f"{one_line(question.document_id)}  {one_line(question.text)}" for question in run.questions]
    counts = f"Chunks: {run.chunks:,}. Model-written questions: {len(run.questions):,}. Errors: {len(run.errors):,}."
    return "\n".join([*lines, counts])
