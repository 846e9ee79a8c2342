"""A path that no route serves guards nothing, and must not do so in silence."""

import pytest
from fastapi import APIRouter, FastAPI
from fastapi.testclient import TestClient
from prometheus_client import CollectorRegistry

from guardrails import Guard, GuardrailsMiddleware
from guardrails.online import middleware
from tests.support import write_policy


async def opaque(scope, receive, send):
    raise AssertionError("it is never called")


def new_app():
    app, router, inner = FastAPI(), APIRouter(), FastAPI()
    router.post("/chat")(lambda: {"answer": "Hi"})
    router.post("/threads/{thread}/ask")(lambda: {"answer": "Hi"})
    inner.post("/say")(lambda: {"answer": "Hi"})
    app.include_router(router, prefix="/api")
    app.mount("/inner", inner)
    app.mount("/other", opaque)
    return app


@pytest.fixture
def warnings(monkeypatch):
    class Log(dict):
        def warning(self, event, path, nearest, cause):
            self[path] = nearest

    log = Log()
    monkeypatch.setattr(middleware, "logger", lambda: log)
    return log


@pytest.fixture
def guard(tmp_path):
    return Guard(write_policy(tmp_path, {"type": "banned_terms", "terms": ["a"]}), registry=CollectorRegistry())


MATCHED = ["/*", "/api/*", "/api/chat/", "/api/threads/{id}/ask", "/api/threads/7/ask", "/inner/say", "/other/any"]
UNMATCHED = {"/chat": "/api/chat", "/api/chats": "/api/chat", "/say": "/inner/say", "/zzzzzzzz/*": None}
UNMATCHED |= {"/api/threads/:id/ask": "/api/threads/{id}/ask", "/other/<int:id>": "/other/{id}"}


@pytest.mark.parametrize("wrapped", [False, True])
def test_a_path_without_a_route_is_reported_at_start_up_with_the_near_route(guard, warnings, wrapped):
    app, options = new_app(), {"guard": guard, "paths": [*MATCHED, *UNMATCHED]}
    if wrapped:
        app = GuardrailsMiddleware(app, **options)
    else:
        app.add_middleware(GuardrailsMiddleware, **options)
    with TestClient(app):
        assert warnings == UNMATCHED


def test_a_mounted_app_is_looked_at_on_its_first_request(guard, warnings):
    outer, inner = FastAPI(), new_app()
    inner.add_middleware(GuardrailsMiddleware, guard=guard, paths=["/v2/api/chat", "/api/chat", "/chat"])
    outer.mount("/v2", inner)
    TestClient(outer).post("/v2/api/chat")
    assert warnings == {"/chat": "/api/chat"}
