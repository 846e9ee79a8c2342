"""`guardrails evals export`"""

import sys
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import click

from guardrails.cli.options.store import db_option, filter_options, open_store
from guardrails.errors import GuardrailsError
from guardrails.evals.filters import AnswerFilter
from guardrails.pages.formats import counted
from guardrails.whole_file import whole_file

_BY_SUFFIX = {"": "chat", ".jsonl": "chat", ".ndjson": "chat", ".json": "chat", ".csv": "csv", ".parquet": "parquet"}


@click.command("export")
@db_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["chat", "pairs", "openai-pairs", "csv", "parquet"], case_sensitive=False),
    help="chat: passed answers, to fine-tune on. pairs: a passed and a failed answer to one question. "
    "openai-pairs: the same, for OpenAI's preference fine-tuning. "
    "csv, parquet: a row for every answer. Default: by the file's suffix, and chat for .jsonl.",
)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Default: standard output.")
@click.option(
    "--test-share",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    help="Write NAME.train.EXT and NAME.test.EXT, with this share of the questions in the second.",
)
@click.option("--with-sources", is_flag=True, help="In chat and pairs, put the sources before the question.")
@click.option("--with-history", is_flag=True, help="In chat and pairs, put the earlier turns before the question.")
@click.option(
    "--tool-arguments",
    type=click.Choice(["string", "object"], case_sensitive=False),
    default="string",
    help="In chat and pairs: JSON in a string, as OpenAI takes them (the default), or an object, as TRL does.",
)
@filter_options
def command(
    db: str,
    form: str | None,
    output: Path | None,
    test_share: float | None,
    with_sources: bool,
    with_history: bool,
    tool_arguments: str,
    where: AnswerFilter,
) -> None:
    """Write the answers that match as a dataset. A person's label outranks a check's or a judge's."""
    if output == Path("-"):
        output = None
    form = form or _BY_SUFFIX.get(output.suffix.lower() if output else "")
    if form is None:
        raise click.UsageError(f"give --format, or end the file's name in one of {', '.join(filter(None, _BY_SUFFIX))}")
    if output is None and (test_share or form == "parquet"):
        raise click.UsageError(f"{'a split' if test_share else 'Parquet'} needs --output")
    paths = [output]
    if output and test_share:
        paths = [output.with_suffix(f".{side}{output.suffix}") for side in ("train", "test")]
    written: Counter[int] = Counter()
    with open_store(db) as store, ExitStack() as stack:
        from guardrails.evals.export import Dataset, is_test_case
        from guardrails.evals.export_files import WRITERS

        dataset = Dataset(
            store,
            where,
            with_sources=with_sources,
            with_history=with_history,
            arguments_as_objects=tool_arguments == "object",
        )
        rows = {"chat": dataset.chat, "pairs": dataset.pairs, "openai-pairs": dataset.openai_pairs}
        files = [stack.enter_context(whole_file(path)) if path else sys.stdout.buffer for path in paths]
        writers = [stack.enter_context(WRITERS[form](file)) for file in files]
        for case, row in rows.get(form, dataset.table)():
            side = 0
            if test_share and is_test_case(case, test_share):
                side = 1
            writers[side](row)
            written[side] += 1
        left_out = ", ".join(f"{count:,} {reason}" for reason, count in dataset.left_out.items())
        if not written:
            if left_out:
                cause = f"nothing to export; left out: {left_out}"
            else:
                cause = "no answer matches"
            if "not evaluated" in dataset.left_out:
                cause += ". Label them, import them with --policy, or take them as they are with --format csv"
            raise GuardrailsError(cause)
    for side, path in enumerate(paths):
        click.echo(f"Wrote {counted(written[side], 'row')} to {path or 'standard output'}.", err=True)
    if left_out:
        click.echo(f"Answers left out: {left_out}.", err=True)
