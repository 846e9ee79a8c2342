from tests.model_server import no_judge_settings  # noqa: F401
