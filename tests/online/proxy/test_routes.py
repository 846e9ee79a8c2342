import pytest

from guardrails.online.proxy.routes import is_direct, is_guarded
from guardrails.online.proxy.upstream import Upstream


@pytest.mark.parametrize(
    "request_line",
    [
        "POST /v1/chat/completions",
        "POST /v1/completions",
        "POST /v1/messages",
        "POST /openai/deployments/embeddings/chat/completions",
        "POST /v1beta/models/gemini:generateContent",
        "POST /v1/projects/p/locations/eu/publishers/google/models/gemini:generateContent",
        "POST /v1beta/openai/chat/completions",
        "POST /api/generate",
        "POST /chat",
        "POST /chat/embeddings",
        "POST /v1/models",
        "GET /ask",
        "GET /v1/responses/resp_1",
        "GET /v1/chat/completions/chatcmpl-1",
        "GET /v1/files/file-1/content",
        "GET /v1/messages/batches/batch_1/results",
        "GET /v1/conversations/conv_1/items",
        "GET /v1/files/file-1%2Fcontent",
        "GET /chat;.js",
        "GET /static",
    ],
)
def test_whatever_may_bring_an_answer_is_guarded(request_line):
    assert is_guarded(*request_line.split(), ["/static/*", "/*.js"])


@pytest.mark.parametrize(
    "request_line",
    [
        "GET /v1/models",
        "GET /models/",
        "GET /v1/models/HuggingFaceTB/SmolLM2-135M-Instruct",
        "GET /api/tags",
        "GET /health",
        "POST /v1/embeddings",
        "POST /api/v1/embeddings",
        "POST /openai/deployments/small/embeddings",
        "POST /v1/messages/count_tokens",
        "POST /v1/files",
        "POST /upload/v1beta/files",
        "POST /v1beta/cachedContents",
        "POST /v1beta/openai/embeddings",
        "POST /v1/projects/p/locations/eu/publishers/google/models/gemini:countTokens",
        "POST /v1/vector_stores/vs_1/files",
        "DELETE /v1/responses/resp_1",
        "GET /static/css/site.css",
    ],
)
def test_what_brings_no_answer_is_not(request_line):
    assert not is_guarded(*request_line.split(), ["/static/*"])


def test_a_path_that_a_server_could_resolve_to_another_is_not_direct():
    indirect = [
        "/v1/models/../chat",
        "/v1/models/%2e%2e/chat",
        "/a/..;/chat",
        "/a\\..\\chat",
        "/./chat",
        "*",
        "http://a",
    ]
    assert list(filter(is_direct, [*indirect, "/v1/models/gpt-4.1", "/a..b"])) == ["/v1/models/gpt-4.1", "/a..b"]


@pytest.mark.parametrize(
    ("base", "asked", "sent"),
    [
        ("", "/v1/messages", "/v1/messages"),
        ("/", "/v1/messages", "/v1/messages"),
        ("/v1", "/v1/messages", "/v1/messages"),
        ("/v1/", "/messages", "/v1/messages"),
        ("/v1", "/v1beta/x", "/v1/v1beta/x"),
        ("/openai/v1", "/v1/responses", "/openai/v1/responses"),
        ("/openai/v1", "/openai/v1/responses", "/openai/v1/responses"),
        ("/team", "/v1/a%2Fb", "/team/v1/a%2Fb"),
    ],
)
def test_the_upstreams_path_stands_once(base, asked, sent):
    assert Upstream(f"http://model.test{base}").target(asked.encode()) == sent.encode()


@pytest.mark.parametrize(
    ("location", "expected"),
    [
        (b"http://model.test/v1/chat?a=1", b"/v1/chat?a=1"),
        (b"HTTP://MODEL.test:80/v1/chat", b"/v1/chat"),
        (b"other", b"/v1/chat/other"),
        (b"/login", None),
        (b"https://model.test/v1/chat", None),
        (b"//elsewhere.test/v1/chat", None),
        (b"http://[broken", None),
    ],
)
def test_a_redirect_within_the_upstream_stays_behind_the_proxy(location, expected):
    assert Upstream("http://model.test/v1").through_proxy(location, b"/v1/chat/") == expected
