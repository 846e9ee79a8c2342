"""The `guardrails` command."""

import os
import sys
from typing import Any

import click

from guardrails.cli.lazy_group import LazyGroup
from guardrails.errors import GuardrailsError

_MODULES = {
    "init": "policy.init",
    "check": "policy.check",
    "test": "policy.test",
    "replay": "replay.command",
    "demo": "demo",
    "schema": "policy.schema",
    "proxy": "online.proxy",
    "alerts": "online.alerts",
    "dashboard": "online.dashboard",
    "serve": "evals.serve",
    "evals": "evals.group",
    "golden": "golden.command",
}


class _MainGroup(LazyGroup):
    """Ends a command that could not do its job with one line and status 2."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
        except GuardrailsError as error:
            click.echo(f"error: {error}", err=True)
        except OSError as error:
            if error.filename:
                click.echo(f"error: {error.filename}: {error.strerror}", err=True)
            else:
                click.echo(f"error: {error}", err=True)
        except KeyboardInterrupt:
            click.echo("interrupted", err=True)
        raise click.exceptions.Exit(2)


@click.group(
    cls=_MainGroup, modules=_MODULES, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="guardrails-middleware")
def main() -> None:
    """Check an LLM agent's answers against one YAML policy, live or from logs.

    Exit status: 0 fine, 1 the answers fall short, 2 the command could not do all of its job.
    """
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")  # an answer may hold what the terminal cannot encode
