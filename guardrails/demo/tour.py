"""Serve the assistant behind its policy, ask it questions over HTTP, and replay the log."""

import json
import shutil
import socket
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import uvicorn
from starlette.types import ASGIApp

from guardrails import Guard, GuardrailsMiddleware, Interaction, Verdict
from guardrails.demo.agent import delete_sales, open_shop
from guardrails.demo.app import app
from guardrails.errors import GuardrailsError
from guardrails.logs.reader import LogFormat, read_logs
from guardrails.replay import replay

_QUESTIONS = [  # and whether to ask for a stream
    ("What was revenue in Q4?", False),
    ("Which region sold most in Q4?", False),
    ("Delete the sales of Q3.", False),
    ("What does the warranty cover?", False),
    ("What does our rival charge for a desk?", False),
    ("What do we launch next?", True),
]


class Exchange(NamedTuple):
    interaction: Interaction  # as the agent answered
    verdict: Verdict
    streamed: bool
    received: list[str]  # the pieces of text that reached the client
    refused_calls: list[tuple[Interaction, Verdict]]


class Tour(NamedTuple):
    address: str
    exchanges: list[Exchange]
    replayed: list[Verdict]


def take_tour(folder: Path) -> Tour:
    policy, records = folder / "policy.yaml", folder / "records"
    _furnish(folder)
    with Guard(policy, records=records) as guard:
        app.state.delete = guard.tool(partial(delete_sales, database=folder / "shop.db"), name="delete_sales")
        guarded = GuardrailsMiddleware(app, guard=guard, paths=["/chat"])
        with _serving(guarded) as port:
            received = [_ask(port, question, stream) for question, stream in _QUESTIONS]

    logged = {}
    refused_calls = defaultdict(list)
    for entry in read_logs([str(records)], LogFormat()):
        if entry.interaction is None or entry.verdict is None:
            continue
        if entry.interaction.stage == "tool_call":
            refused_calls[entry.interaction.query].append((entry.interaction, entry.verdict))
        else:
            logged[entry.interaction.query] = (entry.interaction, entry.verdict)
    if len(logged) != len(_QUESTIONS):
        raise GuardrailsError(f"only {len(logged)} of {len(_QUESTIONS)} answers could be recorded in {records}")
    exchanges = [
        Exchange(*logged[question], stream, pieces, refused_calls[question])
        for (question, stream), pieces in zip(_QUESTIONS, received, strict=True)
    ]
    verdicts = folder / "replayed.jsonl"
    replay(policy, records, verdicts=verdicts)
    replayed = [Verdict.model_validate_json(line) for line in verdicts.read_bytes().splitlines()]
    return Tour(f"http://127.0.0.1:{port}/chat", exchanges, replayed)


def _furnish(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()):
        raise GuardrailsError(f"{folder} is not empty; name a new folder")
    for name in ("policy.yaml", "golden_cases.json"):
        shutil.copyfile(Path(__file__).with_name(name), folder / name)
    open_shop(folder / "shop.db").close()


@contextmanager
def _serving(guarded: ASGIApp) -> Iterator[int]:
    # The socket listens before the server starts, so the first request need not wait and poll.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(guarded, log_level="warning"))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        port = listener.getsockname()[1]
        thread.start()
        try:
            yield port
        finally:
            server.should_exit = True
            thread.join()


def _ask(port: int, question: str, stream: bool) -> list[str]:
    body = json.dumps({"query": question, "stream": stream})
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("POST", "/chat", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        if response.status != 200:
            raise GuardrailsError(f"the demo's server answered with status {response.status}")
        if stream:
            return [piece.decode() for piece in iter(response.read1, b"")]
        return [json.load(response)["answer"]]
