"""The options of every command that reads logs."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click


def as_mapping(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f"'{pair}' is not FIELD=PATH, such as answer=$.reply.text or answer=COLUMN")
    return {field.strip(): path.strip() for field, _, path in (pair.partition("=") for pair in pairs)}


def log_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds --format, --map and --date-order, and passes them as one argument, `log_format`."""

    @click.option(
        "--format",
        "format_name",
        default="auto",
        metavar="NAME",
        help="auto (the default), a format of the middleware such as json, text or openai_chat, or records, "
        "interactions, openai_batch, litellm, langfuse, otel (OpenInference too), ragas, csv or parquet.",
    )
    @click.option(
        "--map",
        "mapping",
        multiple=True,
        metavar="FIELD=PATH",
        callback=as_mapping,
        help="Take a field from a JSONPath or a column, such as answer=$.reply.text. Repeat it for each field.",
    )
    @click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read a date such as 05/06/2026.")
    @wraps(command)
    def with_log_format(*arguments: Any, format_name: str, mapping: Any, date_order: Any, **options: Any) -> Any:
        from guardrails.logs.reader import LogFormat

        return command(*arguments, log_format=LogFormat(format_name, mapping, date_order), **options)

    return with_log_format
