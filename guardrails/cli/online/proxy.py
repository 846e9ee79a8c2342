"""guardrails proxy"""

from datetime import timedelta
from typing import Any

import click

from guardrails.cli.options.check_files import checks_option
from guardrails.cli.options.logs import as_mapping
from guardrails.errors import import_extra


def _as_duration(_context: click.Context, _option: click.Parameter, text: str | None) -> timedelta | None:
    from guardrails.checks.options import parse_duration

    if text is None:
        return None
    try:
        return parse_duration(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _as_paths(_context: click.Context, _option: click.Parameter, patterns: tuple[str, ...]) -> list[str]:
    for pattern in patterns:
        if not pattern.startswith("/"):
            raise click.BadParameter(f"{pattern!r} must start with a slash, as in /status or '/static/*'")
    return list(patterns)


def _as_field_map(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    from guardrails.protocols.mapping import FieldMap

    return FieldMap(as_mapping(context, option, pairs)).paths


@click.command("proxy", context_settings={"show_default": True})
@click.argument("policy")
@click.option("--upstream", required=True, metavar="URL", help="The server to stand in front of.")
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", type=click.IntRange(1, 65535), default=8787, metavar="N", help="The port to listen on.")
@click.option("--workers", type=click.IntRange(1, 256), default=1, metavar="N", help="Processes; /metrics sums them.")
@click.option(
    "--timeout",
    default="10m",
    metavar="DURATION",
    callback=_as_duration,
    help="The longest that the upstream may be silent.",
)
@click.option("--reload", is_flag=True, help="Follow edits to the policy and its term files.")
@checks_option
@click.option("--candidate", metavar="POLICY", help="A second policy to run in shadow.")
@click.option("--records", type=click.Path(file_okay=False), metavar="DIR", help="Write a record of each verdict here.")
@click.option("--record-text", type=click.Choice(["full", "redacted", "none"]), help="How much text records keep.")
@click.option(
    "--retention", metavar="DURATION", callback=_as_duration, help="Delete records older than this, such as 30d."
)
@click.option(
    "--unguarded",
    multiple=True,
    metavar="PATH",
    callback=_as_paths,
    help="Relay this path unchecked; * is a wildcard. May be repeated.",
)
@click.option("--format", default="auto", metavar="NAME", help="The upstream's protocol, as for the middleware.")
@click.option(
    "--map",
    "mapping",
    multiple=True,
    metavar="FIELD=PATH",
    callback=_as_field_map,
    help="Where a field stands in your own JSON, such as answer=$.reply.text. May be repeated.",
)
@click.option(
    "--block-reason",
    type=click.Choice(["content_filter", "stop"]),
    default="content_filter",
    help="The finish_reason of a blocked Chat Completion.",
)
def command(host: str, port: int, workers: int, timeout: timedelta, **given: Any) -> None:
    """Guard an HTTP endpoint, for apps in any language.

    Point your client at the proxy in place of the upstream. Every path is guarded, but those that bring no answer, such
    as /v1/models and /v1/embeddings. The proxy itself serves /metrics and /healthz.
    """
    import_extra("httpx2", "server")
    from guardrails.online.proxy.server import ProxySettings, serve
    from guardrails.protocols.formats import check_format

    folder, text, retention = given.pop("records"), given.pop("record_text"), given.pop("retention")
    if not folder and (text or retention):
        raise click.UsageError("--record-text and --retention need --records DIR")
    records = {"folder": folder, "text": text or "full", "retention": retention and retention.total_seconds()}
    middleware = {name: given.pop(name) for name in ("format", "mapping", "block_reason")}
    check_format(middleware["format"])
    given["check_files"] = click.get_current_context().meta["check_files"]
    settings = ProxySettings(
        records=records if folder else None, timeout=timeout.total_seconds(), middleware=middleware, **given
    )
    serve(settings, host, port, workers)
