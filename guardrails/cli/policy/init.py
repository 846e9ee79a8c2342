import json
from pathlib import Path

import click

from guardrails.errors import GuardrailsError
from guardrails.policy.schema import policy_schema
from guardrails.whole_file import write_whole

_NAMES = ("starter", "rag", "agent", "sql-analytics", "nexusiq")
_POLICY = Path("policy.yaml")
_SCHEMA = Path("policy.schema.json")


@click.command("init")
@click.argument("name", metavar="[NAME]", type=click.Choice(_NAMES, case_sensitive=False), default="starter")
def command(name: str) -> None:
    """Write a ready policy to policy.yaml.

    NAME is starter (the default), rag, agent, sql-analytics or nexusiq. No file is ever overwritten.
    """
    content = f"# yaml-language-server: $schema={_SCHEMA}\n{_ready_policy(name).read_text('utf-8')}"
    schema = json.dumps(policy_schema(), indent=2) + "\n"
    try:
        with _POLICY.open("x", encoding="utf-8") as file:
            file.write(content)
    except FileExistsError:
        raise GuardrailsError(f"{_POLICY} already exists; move it away, or run this in another folder") from None
    click.echo(f"Wrote {_POLICY}, the {name} policy.")
    if not _SCHEMA.exists():
        write_whole(_SCHEMA, schema)
        click.echo(f"Wrote {_SCHEMA}, which gives editors completion.")
    click.echo(f"Next: guardrails test {_POLICY}")


def _ready_policy(name: str) -> Path:
    package = Path(__file__).parents[2]
    in_wheel = package / "policies"
    return (in_wheel if in_wheel.is_dir() else package.parent / "policies") / f"{name}.yaml"
