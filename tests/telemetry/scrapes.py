"""Reading a scrape, and a guarded app with two workers to scrape."""

import collections
import contextlib
import os
import subprocess
import sys
from urllib.request import urlopen

from prometheus_client.parser import text_string_to_metric_families

from tests.support import ROOT, free_port, running, wait_until


class Scrape:
    def __init__(self, text):
        self._samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]

    def by(self, metric, label, **labels):
        totals = collections.defaultdict(float)
        for sample in self._samples:
            if sample.name == metric and labels.items() <= sample.labels.items():
                totals[sample.labels.get(label)] += sample.value
        return dict(totals)

    def total(self, metric, **labels):
        return self.by(metric, None, **labels)[None]

    def revisions(self):
        return set(self.by("guardrails_policy_info", "revision"))


_APP = "tests.telemetry.app:app"
_GUNICORN = (
    f"gunicorn {_APP} -w 2 -k uvicorn.workers.UvicornWorker -t 120 --keep-alive 120 --no-control-socket "
    "-b 127.0.0.1:{port}"
)
SERVERS = {
    # A worker that is killed during a health check is replaced only when that check times out.
    # So the limit must be well below that of wait_until, and still leave a busy worker time to reply.
    "uvicorn": f"uvicorn {_APP} --workers 2 --timeout-worker-healthcheck 25 --timeout-keep-alive 120 --port {{port}}",
    "gunicorn": _GUNICORN,
    "gunicorn --preload": f"{_GUNICORN} --preload",
}


class Service:
    def __init__(self, folder, port):
        self.folder, self.port = folder, port

    def scrape(self):
        with urlopen(f"http://127.0.0.1:{self.port}/metrics") as response:
            return Scrape(response.read().decode())

    def workers(self):
        """Every worker that has started, dead ones too."""
        return {int(path.suffix[1:]) for path in self.folder.glob("worker.*")}


@contextlib.contextmanager
def two_workers(server, folder, **variables):
    """tests/telemetry/app.py on the policy.yaml in `folder`, once both workers are up."""
    port = free_port()
    command = [sys.executable, "-m", *SERVERS[server].format(port=port).split()]
    variables = {
        **os.environ,
        "PYTHONPATH": str(ROOT),
        "PROMETHEUS_MULTIPROC_DIR": str(folder / "metrics"),
        **variables,
    }
    with running(command, port, cwd=folder, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        service = Service(folder, port)
        wait_until(lambda: len(service.workers()) == 2)
        yield service
