"""`guardrails serve`"""

import contextlib
import socket

import click

from guardrails.cli.options.check_files import checks_option
from guardrails.cli.options.store import db_option
from guardrails.errors import GuardrailsError


@click.command("serve")
@db_option
@click.option("--policy", metavar="POLICY", help="The policy for POST /check and POST /guardrails.")
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="Default: 127.0.0.1. Another needs a token.")
@click.option("--port", type=click.IntRange(0, 65535), default=8400, metavar="N", help="Default: 8400.")
@click.option(
    "--token",
    envvar="GUARDRAILS_TOKEN",
    help="What every request must send, as a bearer token or a password. Default: $GUARDRAILS_TOKEN.",
)
@checks_option
def command(db: str, policy: str | None, host: str, port: int, token: str | None) -> None:
    """Serve the eval store's API and review pages."""
    import uvicorn

    from guardrails.evals.web import create_app
    from guardrails.evals.web.access import is_loopback

    if not token and not is_loopback(host):
        raise GuardrailsError(f"other machines can reach {host!r}, so it needs a token: set GUARDRAILS_TOKEN")
    app = create_app(db, policy=policy, token=token)
    if ":" in host:
        family, name = socket.AF_INET6, f"[{host}]"
    else:
        family, name = socket.AF_INET, host
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise GuardrailsError(f"cannot listen on {name}:{port}: {error.strerror}") from None
    # Connections inherit this. Without it each response waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    click.echo(f"Review pages and API: http://{name}:{listener.getsockname()[1]}/", err=True)
    with listener, contextlib.suppress(KeyboardInterrupt):
        # No access log: an address may hold the text that someone searched for.
        uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run([listener])
