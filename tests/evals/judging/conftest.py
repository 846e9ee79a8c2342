from tests.model_server import no_judge_settings, store  # noqa: F401
