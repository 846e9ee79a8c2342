"""A request to a Starlette app: bare, through a BaseHTTPMiddleware that does nothing, and guarded.

The app is called in this process, without a server. The answer is clean JSON, and the policy blocks on banned terms.
Metrics are on, and each verdict's log line is written to the null device. The three take turns, and the round
with the least CPU time counts.
"""

import argparse
import asyncio
import contextlib
import json
import os
import tempfile
import time
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.responses import JSONResponse
from starlette.routing import Route
from streams import corpus, source

from guardrails import Guard, GuardrailsMiddleware

REQUEST = json.dumps({"query": "How does the import statement work?"}).encode()
HEADERS = [
    (b"host", b"localhost"),
    (b"accept", b"*/*"),
    (b"accept-encoding", b"gzip, deflate"),
    (b"content-type", b"application/json"),
    (b"content-length", b"%d" % len(REQUEST)),
]


def guard_of(terms: list[str]) -> Guard:
    with tempfile.TemporaryDirectory() as folder:
        policy = Path(folder, "policy.yaml")
        policy.write_text(json.dumps({"checks": [{"type": "banned_terms", "terms": terms, "action": "block"}]}))
        return Guard(policy)


def contenders(characters: int, term_count: int) -> dict:
    text, terms = corpus(characters, term_count)

    async def chat(request):
        await request.json()
        return JSONResponse({"answer": text})

    async def do_nothing(request, call_next):
        return await call_next(request)

    app = Starlette(routes=[Route("/chat", chat, methods=["POST"])])
    return {
        "bare_us": app,
        "base_http_us": BaseHTTPMiddleware(app, dispatch=do_nothing),
        "guarded_us": GuardrailsMiddleware(app, guard=guard_of(terms), paths=["/chat"]),
    }


def chat_stream(text: str):
    """An app that streams the text as Chat Completions chunks of four characters."""
    deltas = ({"content": text[start : start + 4]} for start in range(0, len(text), 4))
    envelope = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    chunks = ({**envelope, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas)
    events = [f"data: {json.dumps(chunk)}\n\n".encode() for chunk in chunks]

    async def app(scope, receive, send):
        await send({"type": "http.response.start", "status": 200, "headers": [(b"content-type", b"text/event-stream")]})
        for event in events:
            await send({"type": "http.response.body", "body": event, "more_body": True})
        await send({"type": "http.response.body"})

    return app


async def drain(stream) -> None:
    async for _ in stream:
        pass


async def stream_report(characters: int, term_count: int, rounds: int) -> str:
    """What guarding adds to an event, in CPU time: through the middleware, and through `guard.stream`."""
    text, terms = corpus(characters, term_count)
    guard, app = guard_of(terms), chat_stream(text)
    guarded = GuardrailsMiddleware(app, guard=guard)
    longer = GuardrailsMiddleware(chat_stream((text + ". ") * 10), guard=guard)
    runs = {
        "bare app": lambda: request(app),
        "middleware": lambda: request(guarded),
        "longer": lambda: request(longer),
        "bare text": lambda: drain(source(text, 4, [0])),
        "guard.stream": lambda: drain(guard.stream(source(text, 4, [0]))),
    }
    best = dict.fromkeys(runs, float("inf"))
    for _ in range(rounds):
        for name, run in runs.items():
            started = time.process_time()
            await run()
            best[name] = min(best[name], (time.process_time() - started) * 1e6 / (len(text) / 4))
    over_http, direct = best["middleware"] - best["bare app"], best["guard.stream"] - best["bare text"]
    return (
        f"added to each event: {over_http:.1f} µs through the middleware, {direct:.1f} µs through guard.stream "
        f"({over_http / direct:.1f}x)\nten times the stream: {best['longer'] / best['middleware']:.1f}x the time"
    )


async def request(app) -> list[dict]:
    sent = []

    async def receive():
        return {"type": "http.request", "body": REQUEST}

    async def send(message):
        sent.append(message)

    asgi = {"version": "3.0", "spec_version": "2.3"}
    scope = {"type": "http", "asgi": asgi, "method": "POST", "path": "/chat", "headers": HEADERS, "query_string": b""}
    await app(scope, receive, send)
    return sent


async def measure(apps: dict, rounds: int, requests: int) -> dict[str, float]:
    best = dict.fromkeys(apps, float("inf"))
    for _ in range(rounds):
        for name, app in apps.items():
            started = time.process_time()
            for _ in range(requests):
                await request(app)
            best[name] = min(best[name], (time.process_time() - started) / requests * 1e6)
    return best


async def request_report(characters: int, term_count: int, rounds: int, as_json: bool) -> str:
    apps = contenders(characters, term_count)
    assert (b"x-guardrails-action", b"allow") in (await request(apps["guarded_us"]))[0]["headers"]
    best = await measure(apps, rounds, 20)
    labels = {"bare_us": "bare", "base_http_us": "idle BaseHTTPMiddleware", "guarded_us": "guarded"}
    lines = (f"{labels[name]:<24}{us:6.0f} µs {us / best['base_http_us']:6.2f}x" for name, us in best.items())
    return json.dumps(best) if as_json else "\n".join(lines)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--characters", type=int, default=2000)
    parser.add_argument("--terms", type=int, default=1000)
    parser.add_argument("--stream", action="store_true", help="time a Chat Completions stream instead")
    parser.add_argument("--quick", action="store_true", help="fewer rounds")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    sizes, rounds = (options.characters, options.terms), 30 if options.quick else 300
    report = stream_report(*sizes, rounds // 10) if options.stream else request_report(*sizes, rounds, options.json)
    with open(os.devnull, "w") as nowhere, contextlib.redirect_stderr(nowhere):
        print(asyncio.run(report))
