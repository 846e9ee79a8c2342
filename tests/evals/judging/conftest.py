import pytest

from guardrails.evals.store import Store
from tests.model_server import no_judge_settings  # noqa: F401


@pytest.fixture
def store():
    """The store that a command opens when it is given no --db."""
    with Store("sqlite:///guardrails.db") as opened:
        yield opened
