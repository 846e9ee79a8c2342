"""`guardrails evals calibrate`"""

from typing import TYPE_CHECKING

import click

from guardrails.checks.base import Check
from guardrails.cli.evals.view import figures, one_line, report, with_progress
from guardrails.cli.options.check_files import checks_option
from guardrails.cli.options.models import given_flags, model_options, with_flags
from guardrails.cli.options.store import db_option, filter_options, open_store
from guardrails.cli.terminal import table
from guardrails.errors import GuardrailsError
from guardrails.evals.filters import AnswerFilter
from guardrails.policy import load_policy

if TYPE_CHECKING:
    from guardrails.evals.judging.calibration import Calibration, Disagreement


@click.command("calibrate")
@click.argument("evaluator")
@db_option
@click.option("--policy", metavar="POLICY", help="Run the check as this policy defines it, in place of stored evals.")
@click.option("--show", type=click.IntRange(min=0), default=5, metavar="N", help="Disagreements of each kind to print.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures and every disagreement as JSON.")
@model_options
@filter_options
@checks_option
def command(evaluator: str, db: str, policy: str | None, show: int, as_json: bool, where: AnswerFilter) -> None:
    """Set a check or a judge against people's labels. EVALUATOR is its id. A positive is a failure."""
    if given_flags() and not policy:
        raise click.UsageError("the --judge-* flags need --policy; without it, no model is asked")
    check = None
    if policy:
        check = _check_in(policy, evaluator)
    with open_store(db) as store:
        from guardrails.evals.judging import labels

        if check:
            result = labels.calibrate_check(check, with_progress(labels.labelled_cases(store, where)))
        else:
            (result,) = labels.calibrate_stored(store, [evaluator], where)
            result.disagreements = list(labels.explained(store, evaluator, result.disagreements))
        labelled = result.total + sum(result.left_out.values())
        if not labelled:
            raise GuardrailsError("no answer that matches has a person's label; add some with `guardrails serve`")
        if result.left_out["not_evaluated"] == labelled:
            known = ", ".join(map(one_line, labels.evaluator_names(store))) or "none"
            raise GuardrailsError(f"{evaluator!r} has evaluated no labelled answer; the stored evaluators are: {known}")
    report(result.model_dump(), _render(result, show), as_json=as_json)
    if not result.total or (check and result.left_out["error"]):
        raise click.exceptions.Exit(2)


def _check_in(path: str, name: str) -> Check:
    from guardrails.checks.judge import Judge

    checks = {check.id: check for check in load_policy(path).checks}
    if (check := checks.get(name)) is None:
        raise GuardrailsError(f"{path}: no check has the id {name!r}; the ids are: {', '.join(checks)}")
    if isinstance(check, Judge):
        return with_flags(check)
    return check


def _render(result: "Calibration", show: int) -> str:
    cells = result.confusion
    matrix = [
        ["people fail", f"{cells.true_positive:,}", f"{cells.false_negative:,}"],
        ["people pass", f"{cells.false_positive:,}", f"{cells.true_negative:,}"],
    ]
    rates = {
        "true positive rate (failures caught)": result.true_positive_rate,
        "true negative rate (good answers passed)": result.true_negative_rate,
        "precision": result.precision,
        "accuracy": result.accuracy,
        "Cohen's kappa": result.kappa_text,
    }
    blocks = [table([one_line(result.evaluator), "it fails", "it passes"], matrix), figures(rates)]
    if result.left_out_text:
        blocks.append(f"Left out: {result.left_out_text}.")
    for kind, title in [("missed", "Missed"), ("false_alarm", "False alarms")]:
        found = [item for item in result.disagreements if item.kind == kind]
        if shown := found[:show]:
            heading = click.style(f"{title} ({len(shown)} of {len(found):,})", bold=True)
            blocks.append("\n".join([heading, *map(_disagreement, shown)]))
    return "\n\n".join(blocks)


def _disagreement(item: "Disagreement") -> str:
    said = {"answer": item.answer, "people": item.people_critique, "evaluator": item.evaluator_critique}
    return "\n".join([one_line(item.id), *(f"  {who}: {one_line(text)}" for who, text in said.items() if text)])
