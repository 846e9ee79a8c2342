"""`guardrails evals import`"""

import contextlib
import json
import signal
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING

import click

from guardrails.cli.options.check_files import checks_option
from guardrails.cli.options.logs import log_options
from guardrails.cli.options.store import db_option, open_store
from guardrails.cli.terminal import plain
from guardrails.pages.formats import counted
from guardrails.policy import load_policy

if TYPE_CHECKING:
    from guardrails.evals.importing import Importer
    from guardrails.logs.reader import LogFollower, LogFormat

_POLL_SECONDS = 0.5
_PROBLEMS_SHOWN = 20
_OTHER_LINES = {
    "known": "already stored",
    "deleted": "deleted earlier (--restore brings them back)",
    "ignored": "without an answer",
    "unreadable": "unreadable",
}


@click.command("import")
@click.argument("logs", metavar="LOG...", nargs=-1, required=True)
@db_option
@click.option("--policy", metavar="POLICY", help="Also store this policy's results, with its checks' definitions.")
@click.option("--label", "labels", multiple=True, metavar="TEXT", help="Put this label on every eval of the import.")
@click.option("--passed-if", metavar="metadata.KEY", help="A person's label: true passes, false fails, empty is none.")
@click.option("--failed-if", metavar="metadata.KEY", help="A person's label: true or spans fail, all else passes.")
@click.option("--labelled-by", default="person", metavar="NAME", help="Who made those labels.")
@click.option("--restore", is_flag=True, help="Import interactions that were deleted from the store, too.")
@click.option("--follow", is_flag=True, help="Keep importing new lines and files until interrupted.")
@click.option("--json", "as_json", is_flag=True, help="Print the counts as JSON.")
@log_options
@checks_option
def command(
    logs: tuple[str, ...],
    db: str,
    policy: str | None,
    labels: tuple[str, ...],
    passed_if: str | None,
    failed_if: str | None,
    labelled_by: str,
    restore: bool,
    follow: bool,
    as_json: bool,
    log_format: "LogFormat",
) -> None:
    """Add logs to the store. Importing a log again adds nothing."""
    if passed_if and failed_if:
        raise click.UsageError("give --passed-if or --failed-if, not both")
    if failed_if and follow:
        raise click.UsageError("with --follow, --failed-if would pass each new answer unseen; use --passed-if")
    loaded = None
    if policy:
        loaded = load_policy(policy)

    def report_problem(problem: str) -> None:
        if follow or importer.counts["unreadable"] <= _PROBLEMS_SHOWN:
            click.echo(plain(problem), err=True)

    with open_store(db, create=True) as store:
        from guardrails.evals.importing import Importer, PeopleLabels
        from guardrails.logs.reader import LogFollower, read_logs

        path = passed_if or failed_if
        people = None
        if path:
            people = PeopleLabels(labelled_by, path, marks_failure=bool(failed_if))
        importer = Importer(
            store, report_problem=report_problem, policy=loaded, labels=labels, people=people, restore=restore
        )
        if follow:
            _follow(importer, LogFollower(logs, log_format))
        else:
            importer.add(read_logs(logs, log_format))
    click.echo(json.dumps(importer.counts) if as_json else _summary(importer.counts))
    if importer.counts["unreadable"]:
        raise click.exceptions.Exit(2)


def _follow(importer: "Importer", follower: "LogFollower") -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a service manager's way to say the same
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            before = importer.counts.total()
            importer.add(follower.read())
            if importer.counts.total() > before:
                click.echo(_summary(importer.counts), err=True)
            time.sleep(_POLL_SECONDS)


def _summary(counts: Mapping[str, int]) -> str:
    added = " and ".join(counted(counts[f"{noun}s"], noun) for noun in ("answer", "eval"))
    others = [f"{counts[name]:,} {meaning}" for name, meaning in _OTHER_LINES.items() if counts[name]]
    return "; ".join([f"Added {added}", *others]) + "."
