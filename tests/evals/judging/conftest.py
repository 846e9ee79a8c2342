from tests.judge.conftest import no_judge_settings, store  # noqa: F401
