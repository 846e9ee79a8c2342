"""Blocked and redacted streams, read by the `ai` and `@ag-ui/client` packages themselves."""

import json
import subprocess
from functools import partial
from pathlib import Path

import anyio

from tests.protocols.harness import MESSAGE, NOTICE, SSE, ban, call, event, sending
from tests.support import program, unavailable

FOLDER = Path(__file__).parent / "js"
PIECES = ["A fruit. ", "A kum", "quat too."]
RUN, SUB = {"threadId": "t", "runId": "r"}, {"subagentRunId": "s"}


def of(kind, **fields):
    return {"type": kind, **fields}


def part(kind="text", name="a", pieces=PIECES):
    deltas = [of(f"{kind}-delta", id=name, delta=piece) for piece in pieces]
    return [of(f"{kind}-start", id=name), *deltas, of(f"{kind}-end", id=name)]


def message(name="m", pieces=PIECES, **more):
    deltas = [of("TEXT_MESSAGE_CONTENT", messageId=name, delta=piece, **more) for piece in pieces]
    start = of("TEXT_MESSAGE_START", messageId=name, role="assistant", **more)
    return [start, *deltas, of("TEXT_MESSAGE_END", messageId=name, **more)]


def chunks(*pieces):
    return [of("TEXT_MESSAGE_CHUNK", messageId=name, delta=piece) for name, piece in pieces]


TOOL = {"toolCallId": "c", "toolName": "look"}
QUOTED = {"anthropic": {"citedText": "A kumquat."}}
VERCEL = {
    "text": part(),
    "reasoning": [*part("reasoning"), *part(pieces=["A fruit."])],
    "across steps": [*part()[:3], of("finish-step"), of("start-step"), *part()[3:]],
    "reset": [*part(pieces=["First try"])[:2], of("reset-step"), *part()],
    "side by side": [*part()[:3], *part(name="b", pieces=["Other."]), *part()[3:]],
    "tool": [of("tool-input-available", **TOOL, input={}), of("tool-output-available", **TOOL, output="ok"), *part()],
    "tool error": [*part(pieces=["A fruit."]), of("tool-input-error", **TOOL, input={}, errorText="No kumquat.")],
    "quotation": [*part(pieces=["A fruit."]), of("source-url", sourceId="s", url="/a", providerMetadata=QUOTED)],
}
STEP = {"stepName": "a", **SUB}
SUBAGENT = of("SUBAGENT_STARTED", name="n", **SUB)
AG_UI = {
    "message": message(),
    "chunks": chunks(*(("m", piece) for piece in PIECES)),
    "chunks side by side": chunks(("m", "A fruit. A kum"), ("n", "Other."), ("m", "quat too.")),
    "after a failed sub-agent": [SUBAGENT, of("SUBAGENT_ERROR", message="boom", **SUB), *message()],
    "in a sub-agent's step": [
        *[of("STEP_STARTED", stepName="a"), SUBAGENT, of("STEP_STARTED", **STEP), *message(**SUB)],
        *[of("STEP_FINISHED", **STEP), of("SUBAGENT_FINISHED", **SUB), of("STEP_FINISHED", stepName="a")],
    ],
    "in a tool call": [
        of("TOOL_CALL_START", toolCallId="c", toolCallName="look"),
        *message(),
        of("TOOL_CALL_END", toolCallId="c"),
    ],
}
STREAMS = {
    **{
        f"vercel, {name}": [of("start"), of("start-step"), *events, of("finish-step"), of("finish")]
        for name, events in VERCEL.items()
    },
    **{
        f"ag_ui, {name}": [of("RUN_STARTED", **RUN), *events, of("RUN_FINISHED", **RUN)]
        for name, events in AG_UI.items()
    },
}


def read_in_node(bodies):
    node = program("node")
    if not (FOLDER / "node_modules").exists():
        unavailable(f"run `npm install` in {FOLDER}")
    given = json.dumps({name: {"format": name.partition(",")[0], "body": body} for name, body in bodies.items()})
    done = subprocess.run([node, FOLDER / "read.js"], input=given, capture_output=True, text=True, check=True)
    return json.loads(done.stdout.splitlines()[-1])


def test_the_real_clients_read_every_verdict(guarding):
    guards = {
        "unguarded": lambda app: app,
        "allow": guarding(ban("lime")),
        "block": guarding(),
        "redact": guarding(ban(action="redact")),
        "disclose": guarding(NOTICE),
    }
    bodies = {
        f"{name}: {action}": anyio.run(partial(call, guarded(sending(list(map(event, events)), SSE)))).text
        for name, events in STREAMS.items()
        for action, guarded in guards.items()
    }
    read = read_in_node({**bodies, "ag_ui, broken": "".join(map(event, [of("RUN_STARTED", **RUN), *message()[1:]]))})
    assert "error" in read.pop("ag_ui, broken")
    assert {name: result["error"] for name, result in read.items() if "error" in result} == {}
    for name in STREAMS:
        unguarded, allowed, blocked, redacted, disclosed = (read[f"{name}: {action}"] for action in guards)
        assert "kumquat" in json.dumps(unguarded) and allowed == unguarded, name
        assert "kumquat" not in json.dumps([blocked, redacted]), name
        assert blocked["texts"][-1].endswith(MESSAGE), name
        assert "Voilà ☂" in "".join(disclosed["texts"]), name
        if name != "ag_ui, chunks side by side":  # there the term's start has left before the message goes on
            assert json.dumps(redacted) == json.dumps(unguarded).replace("kumquat", "[redacted]"), name
