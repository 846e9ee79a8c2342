import pytest


@pytest.fixture
def small_partitions(monkeypatch):
    monkeypatch.setattr("guardrails.logs.files.partitions._PARTITION_BYTES", 700)
