import os
import sys
from pathlib import Path

import pytest
import structlog
from prometheus_client import CollectorRegistry

from guardrails import Guard
from tests.support import read_records, write_policy

# The libraries that tests drive must report nothing and fetch nothing.
os.environ.update(DO_NOT_TRACK="1", HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_OFFLINE="1")
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


@pytest.fixture(params=["asyncio", "trio"])
def anyio_backend(request):
    return request.param


@pytest.fixture(autouse=True)
def unconfigured_logging():
    yield
    structlog.reset_defaults()  # capture_logs leaves it configured, and later log lines would go to standard output


class Rig:
    """A Guard with its own registry and records folder."""

    def __init__(self, folder):
        self.folder = folder
        self.registry = CollectorRegistry()
        self.guard = None

    def start(self, *checks, policy=None, **options):
        self.path = write_policy(self.folder, *checks, **(policy or {}))
        self.guard = Guard(self.path, **{"records": self.folder / "records", "registry": self.registry, **options})
        return self.guard

    def records(self):
        self.guard.close()
        return read_records(self.folder / "records")

    def metric(self, name, **labels):
        return self.registry.get_sample_value(f"guardrails_{name}", labels)


@pytest.fixture
def rig(tmp_path):
    rig = Rig(tmp_path)
    yield rig
    if rig.guard:
        rig.guard.close()
