"""`guardrails golden`: regression runs over questions with known answers."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from guardrails.cli.options.check_files import checks_option
from guardrails.cli.options.logs import as_mapping
from guardrails.cli.options.models import flagged_endpoint, given_flags, model_options
from guardrails.cli.terminal import plain, table
from guardrails.errors import GuardrailsError

if TYPE_CHECKING:
    from guardrails.evals.golden.scorer import Scorer

_USUAL_CASES = (Path("golden_cases.json"), Path("evals", "golden_cases.json"))
_SECONDS = click.FloatRange(0, 86_400)
_PATH = click.Path(path_type=Path)

_cases_option = click.option(
    "--cases",
    "cases_file",
    type=_PATH,
    default=lambda: next(filter(Path.exists, _USUAL_CASES), _USUAL_CASES[0]),
    metavar="FILE",
    help="The cases. Default: golden_cases.json, here or in evals/.",
)


def _as_ids(_context: click.Context, _option: click.Parameter, lists: tuple[str, ...]) -> list[str]:
    ids = [name.strip() for names in lists for name in names.split(",") if name.strip()]
    if lists and not ids:
        raise click.BadParameter("names no case")
    return ids


def _as_headers(_context: click.Context, _option: click.Parameter, lines: tuple[str, ...]) -> dict[str, str]:
    matches = [re.fullmatch(r"([\w-]+): *([ -~]*)", line.strip(), re.ASCII) for line in lines]
    if not all(matches):
        raise click.BadParameter("write it as 'Name: value', in ASCII")  # without the value, which may be a secret
    return {match[1]: match[2] for match in matches if match}


@click.group()
def command() -> None:
    """Score an agent on questions with known answers."""


@command.command()
@_cases_option
@click.option("--agent", metavar="MODULE:FUNCTION|URL", help="The agent to ask.")
@click.option("--replay", metavar="latest|PATH", help="Score a report's responses again, and ask no agent.")
@click.option("--dry-run", is_flag=True, help="List the chosen cases, and stop.")
@click.option("--ids", multiple=True, callback=_as_ids, metavar="ID,ID", help="Only these cases.")
@click.option("--phase", metavar="NAME", help="Only the cases of this phase.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Only the first N of the chosen cases.")
@click.option("--delay", type=_SECONDS, default=0, metavar="SECONDS", help="Wait between cases.")
@click.option("--retries", type=click.IntRange(0), default=0, metavar="N", help="Ask again after a transient failure.")
@click.option("--retry-delay", type=_SECONDS, default=30, metavar="SECONDS", help="Wait before a retry. Default: 30.")
@click.option("--header", "headers", multiple=True, callback=_as_headers, metavar="'NAME: VALUE'", help="For a URL.")
@click.option("--timeout", type=click.FloatRange(0.001, 86_400), default=300, metavar="SECONDS", help="For a URL.")
@click.option("--map", "mapping", multiple=True, callback=as_mapping, metavar="FIELD=PATH", help="As in replay.")
@click.option("--answer-only", is_flag=True, help="Force each case's expected route, and leave its points out.")
@click.option("--policy", type=_PATH, metavar="FILE", help="Add this policy's verdicts to the report.")
@checks_option
@click.option("--output", type=_PATH, default="eval-reports", metavar="DIR", help="Default: eval-reports.")
@click.option("--json", "print_json", is_flag=True, help="Print the JSON report.")
@click.option("--with-judge", is_flag=True, help="Let a model score the cases that have judge_required.")
@model_options
def run(
    cases_file: Path,
    agent: str | None,
    replay: str | None,
    dry_run: bool,
    ids: list[str],
    phase: str | None,
    limit: int | None,
    delay: float,
    retries: int,
    retry_delay: float,
    headers: dict[str, str],
    timeout: float,
    mapping: dict[str, str],
    answer_only: bool,
    policy: Path | None,
    output: Path,
    print_json: bool,
    with_judge: bool,
) -> None:
    """Ask the agent each case's question, score the responses, and save a report.

    A case passes at 85 points of 100 and warns at 70. Exit status 1 means that a case failed.
    """
    from guardrails.cli.golden.view import listing, summary
    from guardrails.evals.golden.agents import open_agent
    from guardrails.evals.golden.asker import Asker
    from guardrails.evals.golden.cases import read_cases, select_cases
    from guardrails.evals.golden.job import GoldenJob
    from guardrails.evals.golden.jsonfile import JsonFile
    from guardrails.evals.golden.report import as_json

    if given_flags() and not with_judge:
        _tell("warning: the --judge-* flags do nothing without --with-judge")
    cases = select_cases(read_cases(JsonFile(cases_file)), ids=ids, phase=phase, limit=limit)
    if dry_run:
        click.echo(listing(cases, print_json))
        return
    job = GoldenJob(cases, _scorer(answer_only, mapping, policy, with_judge), output, _tell)
    if replay:
        finished = job.replay(replay)
    elif agent:
        with open_agent(agent, headers=headers, timeout=timeout) as opened:
            finished = job.live(Asker(opened, job.scorer, retries, retry_delay, _tell), delay)
    else:
        raise click.UsageError("Name an --agent to ask, or a report to --replay.")

    click.echo(as_json(finished.report) if print_json else summary(finished))
    _tell(f"saved {finished.files.markdown} and {finished.files.json.name}")
    if unjudged := [fault for result in finished.report.results for fault in result.judge_errors]:
        raise GuardrailsError(f"{len(unjudged)} judgements are missing, and earned no points; the first, {unjudged[0]}")
    if finished.report.meta.failed:
        raise click.exceptions.Exit(1)


@command.command()
@_cases_option
@click.option("--dry-run", is_flag=True, help="Show the values, and change nothing.")
def refresh(cases_file: Path, dry_run: bool) -> None:
    """Read the expected numbers anew from the database in DATABASE_URL.

    Each expected number's `sql` runs read-only. Only the values change in the file.
    """
    from guardrails.evals.golden.cases import read_cases
    from guardrails.evals.golden.jsonfile import JsonFile
    from guardrails.evals.golden.refresh import read_numbers
    from guardrails.whole_file import write_whole

    file = JsonFile(cases_file)
    cases = read_cases(file)
    if not (url := os.environ.get("DATABASE_URL")):
        raise GuardrailsError("set DATABASE_URL, such as sqlite:///shop.db or postgresql://user@host/shop")
    readings = read_numbers(file, cases, url)
    if not readings:
        click.echo(f"Nothing to refresh: no expected number in {cases_file} has an `sql`.")
        return
    changed = {reading.steps: reading.new for reading in readings if reading.new != reading.old}
    rows = [[plain(each.case), plain(each.label), f"{each.old:.15g}", f"{each.new:.15g}"] for each in readings]
    click.echo(table(["case", "number", "old", "new"], rows, left=2))
    if changed and not dry_run:
        write_whole(cases_file, file.with_values(changed))
    click.echo(
        f"\n{len(changed)} of {len(readings)} values {'would change' if dry_run else 'changed'} in {cases_file}."
    )


def _tell(line: str) -> None:
    click.echo(plain(line), err=True)


def _scorer(answer_only: bool, mapping: dict[str, str], policy: Path | None, with_judge: bool) -> "Scorer":
    from guardrails.evals.golden.metrics import JUDGED
    from guardrails.evals.golden.scorer import Scorer
    from guardrails.policy import load_policy
    from guardrails.protocols.mapping import FieldMap

    judges = []
    if with_judge:
        from guardrails.checks.judge import Judge

        endpoint = flagged_endpoint()
        judges = [Judge.using(endpoint, template) for template in JUDGED]
    return Scorer(answer_only, judges, load_policy(policy) if policy else None, FieldMap(mapping))
