"""guardrails dashboard"""

import json

import click

from guardrails.cli.online.alerts import match_option
from guardrails.cli.options.check_files import checks_option


@click.command("dashboard")
@click.argument("policy")
@match_option
@checks_option
def command(policy: str, match: dict[str, str]) -> None:
    """Print a Grafana dashboard for a policy."""
    from guardrails.policy import load_policy
    from guardrails.telemetry.dashboard import dashboard
    from guardrails.telemetry.promql import Scope

    click.echo(json.dumps(dashboard(Scope(load_policy(policy), match)), indent=2))
