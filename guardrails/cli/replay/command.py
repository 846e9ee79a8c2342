"""guardrails replay"""

import json
from typing import TYPE_CHECKING, Any

import click

from guardrails.cli.options.check_files import checks_option
from guardrails.cli.options.logs import log_options

if TYPE_CHECKING:
    from guardrails.logs.reader import LogFormat


@click.command("replay")
@click.argument("policy")
@click.argument("logs", metavar="LOG...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
@click.option("--verdicts", metavar="OUT.jsonl", help="Write one verdict a line, in the order of the log.")
@click.option(
    "--output",
    metavar="DIR",
    help="Write report.html, report.json, report.md and junit.xml there, and changed.jsonl with --against.",
)
@click.option("--against", metavar="OLD_POLICY|recorded", help="Show what changes from another policy's verdicts.")
@click.option("--baseline", metavar="LOG", multiple=True, help="Compare the pass rates with those of an earlier log.")
@click.option("--by", metavar="FIELD", help="Break the pass rates down by route, day, prompt or metadata.KEY.")
@click.option("--since", metavar="TIME", help="Only interactions from this time on.")
@click.option("--until", metavar="TIME", help="Only interactions before this time.")
@click.option("--check", "checks", metavar="ID", multiple=True, help="Run only this check. Repeat it for more.")
@click.option("--limit", metavar="N", type=click.IntRange(min=1), help="Stop after this many interactions.")
@checks_option
@log_options
@click.option("--assume-time", metavar="TIME", help="The created_at of interactions that have none.")
@click.option("--call-models", is_flag=True, help="Let a judge call its model where the log has no result of it.")
@click.option("--workers", metavar="N", type=click.IntRange(min=1), default=1, help="Run in this many processes.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
def command(policy: str, logs: tuple[str, ...], as_json: bool, log_format: "LogFormat", **options: Any) -> None:
    """Run a policy over logs, and hold its pass rates to their targets.

    A LOG is a file, folder, glob, URL or - for standard input.

    Exit status: 0 fine, 1 a target is missed, 2 something could not be read.
    """
    from guardrails.cli.replay.view import Progress, render
    from guardrails.replay import replay

    if options["verdicts"] == "-":
        raise click.BadParameter("name a file; standard output has the summary", param_hint="--verdicts")
    with Progress() as progress:
        report = replay(
            policy,
            logs,
            format=log_format.name,
            mapping=log_format.mapping,
            date_order=log_format.date_order,
            _watcher=progress,
            **options,
        )
    if as_json:
        click.echo(json.dumps(report.to_dict(), indent=2))
        for note in report.notes:
            click.echo(f"note: {note}", err=True)
    else:
        click.echo(render(report))
    raise click.exceptions.Exit(report.exit_status)
