import json
from pathlib import Path

import click

from guardrails.cli.options.check_files import checks_option
from guardrails.cli.terminal import coloured, marked, plain, table
from guardrails.engine.example_report import ExampleReport, ExamplesRun, count
from guardrails.engine.examples import run_examples
from guardrails.errors import PolicyError
from guardrails.policy import load_policy
from guardrails.whole_file import write_whole


@click.command("test")
@click.argument("policies", metavar="POLICY...", nargs=-1, required=True)
@click.option("--output", type=click.Path(path_type=Path), metavar="DIR", help="Save Markdown and JSON reports here.")
@checks_option
def command(policies: tuple[str, ...], output: Path | None) -> None:
    """Run the examples in policies.

    The exit status is 1 if an example fails, or if there is none to run.
    """
    report = ExampleReport()
    for file in policies:
        try:
            policy = load_policy(file)
        except PolicyError as error:
            report.errors.append(str(error))
            click.echo(f"error: {plain(str(error))}", err=True)
        else:
            report.runs.append(ExamplesRun(file, policy, run_examples(policy)))
            _show(report.runs[-1])
    if report.runs:
        click.echo(report.summary())
    if output:
        write_whole(output / "test-report.json", json.dumps(report.to_dict(), indent=2) + "\n")
        write_whole(output / "test-report.md", report.to_markdown())
        click.echo(f"Saved test-report.md and test-report.json in {output}", err=True)
    if report.errors:
        raise click.exceptions.Exit(2)
    if not report.ok:
        raise click.exceptions.Exit(1)


def _show(run: ExamplesRun) -> None:
    click.echo(f"{plain(run.policy.name)} {run.policy.revision} ({plain(run.file)})")
    rows = [
        [plain(check.id), *map(str, count(trial for trial in run.trials if trial.result.check == check.id).values())]
        for check in run.policy.checks
    ]
    click.echo(table(["check", "passed", "failed", "skipped"], rows))
    if untested := run.untested():
        click.echo(f"Not tested: {plain(', '.join(untested))}")
    for trial in run.trials:
        if trial.status != "passed":
            findings = [each for each in trial.result.findings if trial.text[each.start : each.end] == each.text]
            click.echo(f"\n{coloured('FAIL' if trial.problem else 'SKIP')} {plain(trial.name)}")
            click.echo(f"  {marked(trial.text, findings)}\n  {plain(trial.problem or trial.result.critique or '')}")
    click.echo()
