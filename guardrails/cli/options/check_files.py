"""The `--checks` option of the commands that load a policy."""

import click


def _load(context: click.Context, option: click.Parameter, paths: tuple[str, ...]) -> None:
    from guardrails.policy.check_files import load_check_file

    for path in paths:
        load_check_file(path)
    context.meta["check_files"] = list(paths)


checks_option = click.option(
    "--checks",
    "check_files",
    metavar="FILE.py",
    multiple=True,
    expose_value=False,
    callback=_load,
    help="Run this Python file first, so that the policy can use the checks that it defines. May be repeated.",
)
