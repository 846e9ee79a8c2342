import json

import click

from guardrails.cli.options.check_files import checks_option
from guardrails.policy.schema import policy_schema


@click.command("schema")
@checks_option
def command() -> None:
    """Print the JSON Schema of a policy, for editors."""
    click.echo(json.dumps(policy_schema(), indent=2))
