"""`guardrails evals compare`"""

from itertools import islice
from typing import TYPE_CHECKING

import click

from guardrails.cli.evals.view import figures, report, with_progress
from guardrails.cli.options.models import flagged_endpoint, model_options
from guardrails.cli.options.store import db_option, filter_options, open_store
from guardrails.errors import GuardrailsError
from guardrails.evals.filters import AnswerFilter

if TYPE_CHECKING:
    from guardrails.evals.judging.compare import Comparison


@click.command("compare")
@click.argument("files", metavar="[PAIRS...]", nargs=-1)
@db_option
@click.option("--criterion", metavar="TEXT", help="What makes one answer better, as a question to the judge.")
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Only the first N pairs.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures and each pair's result as JSON.")
@model_options
@filter_options
def command(
    files: tuple[str, ...],
    db: str,
    criterion: str | None,
    limit: int | None,
    as_json: bool,
    where: AnswerFilter,
) -> None:
    """Have a model choose the better of two answers, in both orders, and measure its biases.

    PAIRS is a file of {"query": ..., "answers": [..., ...]}. Without one, stored answers to one question are paired.
    """
    from guardrails.evals.judging.compare import compare_pairs, summarise
    from guardrails.evals.judging.pairs import read_pairs, stored_pairs

    if files and where != AnswerFilter():
        raise click.UsageError("filters choose among stored answers, so they do not go with a file of pairs")
    endpoint = flagged_endpoint()
    if files:
        pairs = list(islice(read_pairs(files), limit))
        if not pairs:
            raise GuardrailsError("there are no pairs")
    else:
        with open_store(db) as store:
            pairs = list(islice(stored_pairs(store, where), limit))
        if not pairs:
            raise GuardrailsError("no question has two different answers that match")
    result = summarise(endpoint.model, list(with_progress(compare_pairs(endpoint, pairs, criterion), len(pairs))))
    errors = (
        f"{pair.id}: {choice.critique}"
        for pair in result.pairs
        for choice in (pair.original_order, pair.swapped_order)
        if choice.error
    )
    report(result.model_dump(), _render(result), as_json=as_json, errors=errors)
    if result.errors:
        raise click.exceptions.Exit(2)


def _render(result: "Comparison") -> str:
    outcome = {
        "pairs": result.total,
        "answer 1 wins": result.wins["1"],
        "answer 2 wins": result.wins["2"],
        "ties": result.wins["tie"],
        "not judged": f"{result.errors} (unparsed replies: {result.unparsed_replies})" if result.errors else 0,
    }
    if result.wins_by_model:
        outcome["wins by model"] = ", ".join(f"{model} {count}" for model, count in result.wins_by_model.items())
    bias = {
        "same choice in both orders": result.consistent,
        "picks the first shown both times": result.always_first,
        "picks the second shown both times": result.always_second,
        "the longer answer wins": result.longer_wins,
    }
    people = {
        "agrees with people": result.accuracy,
        "in the original order alone": result.accuracy_original_order,
        "in the swapped order alone": result.accuracy_swapped_order,
        "people prefer the longer answer": result.longer_is_better,
    }
    if not result.accuracy.of:
        return figures({**outcome, **bias})
    return figures({**outcome, **bias, **people})
