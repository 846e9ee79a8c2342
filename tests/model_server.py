"""A scripted OpenAI-compatible server on loopback."""

import contextlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


def completion(content, finish_reason="stop", **message):
    """A step that replies with `content`: text, or a dict to send as JSON."""
    text = json.dumps(content) if isinstance(content, dict) else content
    choice = {"index": 0, "message": {"role": "assistant", "content": text, **message}, "finish_reason": finish_reason}
    return 200, {}, json.dumps({"object": "chat.completion", "choices": [choice]}).encode()


def passes(critique="It holds."):
    return completion({"critique": critique, "outcome": "pass", "category": "none"})


def fails(category, critique="It does not hold."):
    return completion({"critique": critique, "outcome": "fail", "category": category})


def prompt_of(request):
    return "\n".join(message["content"] for message in request["messages"])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            step = server.steps[min(len(server.requests), len(server.steps) - 1)]
            server.requests.append(request)
            server.headers.append(self.headers)
            server.times.append(time.time())
        response = step(request) if callable(step) else step
        if response is None:
            return
        status, headers, body = response if self.path == server.path else (404, {}, b"Not Found")
        with contextlib.suppress(ConnectionError):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            for chunk in [body] if isinstance(body, bytes) else body:
                self.wfile.write(chunk)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextlib.contextmanager
def model_server(*steps):
    """Each request takes the next step, and the last step repeats. Yields a server with `url` and `requests`.

    A step is (status, headers, body), None to hang up, or a function from the request to either.
    """
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.steps, server.lock = steps, threading.Lock()
        server.requests, server.headers, server.times = [], [], []
        server.path = "/v1/chat/completions"
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture(autouse=True)
def no_judge_settings(monkeypatch, tmp_path):
    """No test may reach the developer's own endpoint, or leave a cache in the checkout."""
    for name in ("BASE_URL", "MODEL", "CACHE", "API_KEY"):
        monkeypatch.delenv(f"GUARDRAILS_JUDGE_{name}", raising=False)
    monkeypatch.delenv("GUARDRAILS_DB", raising=False)
    monkeypatch.chdir(tmp_path)
