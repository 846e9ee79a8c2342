import pytest

from guardrails.evals.store import Store


@pytest.fixture(autouse=True)
def no_judge_settings(monkeypatch, tmp_path):
    """No test may reach the developer's own endpoint, or leave a cache in the checkout."""
    for name in ("BASE_URL", "MODEL", "CACHE", "API_KEY"):
        monkeypatch.delenv(f"GUARDRAILS_JUDGE_{name}", raising=False)
    monkeypatch.delenv("GUARDRAILS_DB", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def store():
    """The store that a command opens when it is given no --db."""
    with Store("sqlite:///guardrails.db") as opened:
        yield opened
