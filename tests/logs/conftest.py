import pytest

from tests.logs.samples import FALCON
from tests.support import write_policy


@pytest.fixture
def policy(tmp_path):
    return write_policy(tmp_path, FALCON)


@pytest.fixture
def small_partitions(monkeypatch):
    monkeypatch.setattr("guardrails.logs.files.partitions._PARTITION_BYTES", 700)
