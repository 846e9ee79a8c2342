"""`guardrails evals judge`"""

from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from guardrails.cli.evals.view import one_line, report, with_progress
from guardrails.cli.options.check_files import checks_option
from guardrails.cli.options.models import flagged_endpoint, model_options, with_flags
from guardrails.cli.options.store import db_option, filter_options, open_store
from guardrails.cli.terminal import table
from guardrails.errors import GuardrailsError
from guardrails.evals.filters import AnswerFilter
from guardrails.model import OUTCOMES
from guardrails.policy import load_policy

if TYPE_CHECKING:
    from guardrails.checks.judge import Judge


@click.command("judge")
@db_option
@click.option(
    "--template",
    "templates",
    multiple=True,
    metavar="NAME",
    help="groundedness (the default), correctness, completeness, clarity or relevance. Repeat it for more.",
)
@click.option("--policy", metavar="POLICY", help="Run this policy's judge checks, with their own templates.")
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Only the oldest N answers that match.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@model_options
@filter_options
@checks_option
def command(
    db: str,
    templates: tuple[str, ...],
    policy: str | None,
    limit: int | None,
    as_json: bool,
    where: AnswerFilter,
) -> None:
    """Have a model judge the stored answers, and store its evals. What it has judged is not asked again.

    Exit status: 0 fine, 1 a target is missed, 2 an answer could not be judged.
    """
    if templates and policy:
        raise click.UsageError("give --template or --policy, not both")
    if policy:
        judges = _in_policy(policy)
    else:
        judges = _shipped(templates or ("groundedness",))
    with open_store(db) as store:
        from guardrails.evals.judging.run import JudgeRun

        run = JudgeRun(store, judges)
        for _ in with_progress(run.over(islice(store.cases(where), limit))):
            pass
    if not run.total:
        raise GuardrailsError("no stored answer matches")
    result = run.to_dict()
    report(result, _render(result), as_json=as_json, errors=run.errors)
    if run.errors:
        raise click.exceptions.Exit(2)
    if any(rate.met is False for rate in run.rates().values()):
        raise click.exceptions.Exit(1)


def _shipped(names: tuple[str, ...]) -> list["Judge"]:
    from guardrails.checks.judge import TEMPLATES, Judge

    chosen = dict.fromkeys(map(str.lower, names))
    if not chosen.keys() <= TEMPLATES.keys():
        raise click.BadParameter(f"choose from {', '.join(TEMPLATES)}, or use --policy", param_hint="--template")
    endpoint = flagged_endpoint()
    return [Judge.using(endpoint, name) for name in chosen]


def _in_policy(path: str) -> list["Judge"]:
    from guardrails.checks.judge import Judge

    judges = [with_flags(check) for check in load_policy(path).checks if isinstance(check, Judge)]
    if not judges:
        raise GuardrailsError(f"{path}: the policy has no check of type judge")
    return judges


def _render(result: dict[str, Any]) -> str:
    from guardrails.replay.counting.rates import percent

    rows = [
        [
            one_line(name),
            one_line(", ".join(f"{category} {count}" for category, count in check["categories"].items())),
            *(f"{check[outcome]:,}" for outcome in OUTCOMES),
            percent(check["pass_rate"]),
            " to ".join(map(percent, check["interval"] or [])),
            {None: "", True: "met", False: "missed"}[check["met"]],
        ]
        for name, check in result["checks"].items()
    ]
    header = ["judge", "failures", *OUTCOMES, "pass rate", "95% interval", "target"]
    return f"{table(header, rows, left=2)}\n\nAnswers: {result['total']:,}. New evals: {result['evals']:,}."
