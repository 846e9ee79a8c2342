"""Running the proxy under uvicorn, in one process or several."""

import os
import socket
import sys
from contextlib import nullcontext
from typing import Any

import uvicorn
from pydantic import BaseModel

from guardrails.errors import GuardrailsError
from guardrails.online.guard import Guard
from guardrails.online.proxy.app import Proxy
from guardrails.online.proxy.upstream import Upstream
from guardrails.policy import load_policy
from guardrails.policy.check_files import load_check_file
from guardrails.records.writer import Records
from guardrails.telemetry.logs import logger
from guardrails.telemetry.workers import shared_metrics

_SETTINGS_VARIABLE = "_GUARDRAILS_PROXY"  # a worker is a new interpreter, which inherits nothing else
_DRAIN_SECONDS = 25  # Kubernetes kills at 30, and the records must be written by then
# Uvicorn's own handler would block on a standard error that nobody reads.
_UVICORN_LOGS = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"ours": {"class": "guardrails.telemetry.logs.Handler"}},
    "root": {"handlers": ["ours"], "level": "WARNING"},
}


class ProxySettings(BaseModel):
    policy: str
    candidate: str | None
    check_files: list[str]
    reload: bool
    records: dict[str, Any] | None
    upstream: str
    timeout: float
    unguarded: list[str]
    middleware: dict[str, Any]


def serve(settings: ProxySettings, host: str, port: int, workers: int) -> None:
    """Until a signal stops it. A fault in the settings is raised here, before any worker starts."""
    upstream = Upstream(settings.upstream).url
    if upstream.port == port and upstream.host in (host, "localhost", "127.0.0.1"):
        raise GuardrailsError(f"--upstream is the proxy's own address; give the proxy a --port other than {port}")
    for policy in filter(None, (settings.policy, settings.candidate)):
        load_policy(policy)
    if settings.records:
        _try_folder(Records(**settings.records))
    _try_port(host, port)

    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    logger().info("guardrails.proxy_starting", address=address, upstream=str(upstream), unguarded=settings.unguarded)
    os.environ[_SETTINGS_VARIABLE] = settings.model_dump_json()
    with shared_metrics() if workers > 1 else nullcontext():
        uvicorn.run(
            f"{__name__}:{new_worker.__name__}",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            ws="none",
            lifespan="on",
            log_config=_UVICORN_LOGS,
            log_level="warning",
            access_log=False,  # a query string may hold a key
            server_header=False,  # the upstream's own pass through
            date_header=False,
            proxy_headers=False,
            timeout_keep_alive=75,  # longer than clients and load balancers keep theirs, so that they close first
            timeout_graceful_shutdown=_DRAIN_SECONDS,
        )


def new_worker() -> Proxy:
    settings = ProxySettings.model_validate_json(os.environ[_SETTINGS_VARIABLE])
    records = Records(**settings.records) if settings.records else None
    try:
        for path in settings.check_files:
            load_check_file(path)
        guard = Guard(settings.policy, records=records, reload=settings.reload, candidate=settings.candidate)
    except GuardrailsError as error:
        # The policy broke after the start. The other workers go on, and uvicorn tries this one again.
        logger().error("guardrails.worker_not_started", cause=str(error))
        sys.exit(2)
    return Proxy(guard, Upstream(settings.upstream), settings.timeout, settings.unguarded, settings.middleware)


def _try_folder(records: Records) -> None:
    records.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not os.access(records.folder, os.W_OK | os.X_OK):
        raise GuardrailsError(f"{records.folder}: records cannot be written here")


def _try_port(host: str, port: int) -> None:
    """It binds and does not listen, so that no early client is accepted and then dropped."""
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except OSError as error:
            raise GuardrailsError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
