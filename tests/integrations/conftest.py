import contextlib
import os

import pytest

from tests.model_server import model_server

os.environ.update(LANGSMITH_TRACING="false", LANGCHAIN_TRACING_V2="false", OPENAI_AGENTS_DISABLE_TRACING="1")


@pytest.fixture
def open_chat(rig):
    """Starts a scripted model and a conversation with the rig's guard. The model's requests are in `chat.requests`."""
    with contextlib.ExitStack() as stack:

        def start(framework, mode, *steps, **options):
            server = stack.enter_context(model_server(*steps))
            if getattr(framework, "responses", False):
                server.path = "/v1/responses"
            chat = stack.enter_context(framework(rig.guard, server.url, mode=mode, **options))
            chat.requests = server.requests
            return chat

        yield start
