from tests.evals.golden.conftest import golden  # noqa: F401
