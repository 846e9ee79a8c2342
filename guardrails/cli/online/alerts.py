"""guardrails alerts"""

import re

import click

from guardrails.cli.options.check_files import checks_option

_OWN_LABELS = ("policy", "check", "outcome", "action", "reason", "revision", "mode", "severity", "le")


def _read_matches(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    match = {}
    for pair in pairs:
        parts = re.fullmatch(r"""\s*([A-Za-z]\w*)\s*=\s*(["']?)([^"'~=\s].*?)\2\s*""", pair, re.ASCII)
        if parts is None or not pair.isprintable():
            raise click.BadParameter(f"{pair!r} is not a label and its exact value; write it like job=chat")
        if re.search(r",\s*\w+\s*=", parts[3]):
            raise click.BadParameter(f"{pair!r} holds several labels; give --match once for each")
        if parts[1] in _OWN_LABELS:
            raise click.BadParameter(f"'{parts[1]}' is set by guardrails; use a label that Prometheus adds, like job")
        if parts[1] in match:
            raise click.BadParameter(f"'{parts[1]}' is given twice, and a series has one value for it")
        match[parts[1]] = parts[3]
    return match


match_option = click.option(
    "--match",
    metavar="LABEL=VALUE",
    multiple=True,
    callback=_read_matches,
    help="Read only the series with this label, such as namespace=production. May be repeated.",
)


@click.command("alerts")
@click.argument("policy")
@match_option
@click.option(
    "--min-failures",
    type=click.IntRange(min=1),
    default=10,
    show_default=True,
    help="The fewest failures in a window that can raise a pass-rate alert.",
)
@click.option(
    "--idle-hours",
    type=click.IntRange(min=1),
    default=5,
    show_default=True,
    help="How long a policy may judge nothing, or a check only skip, before it raises an alert.",
)
@click.option("--prometheus-rule", is_flag=True, help="Print a PrometheusRule resource for Kubernetes.")
@checks_option
def command(policy: str, match: dict[str, str], min_failures: int, idle_hours: int, prometheus_rule: bool) -> None:
    """Print Prometheus alert rules for a policy's targets."""
    from guardrails.policy import load_policy
    from guardrails.telemetry.alerts import alert_rules
    from guardrails.telemetry.promql import Scope

    scope = Scope(load_policy(policy), match)
    if not any(check.target for check in scope.policy.checks):
        click.echo("No check has a `target`, such as 99%, so there are no pass-rate alerts.", err=True)
    rules = alert_rules(scope, policy, min_failures=min_failures, idle_hours=idle_hours, resource=prometheus_rule)
    click.echo(rules.encode(), nl=False)  # Prometheus reads UTF-8, whatever the terminal's encoding is
