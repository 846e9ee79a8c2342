from tests.evals.conftest import here  # noqa: F401
from tests.evals.judging.conftest import no_judge_settings, store  # noqa: F401
