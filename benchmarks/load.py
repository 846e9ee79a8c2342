"""Many heavy requests at once: are their verdicts those that they get alone, and does another stream keep flowing?

The app runs under uvicorn in a process of its own. The same load without the guard shows the gap that the machine and
the app cause by themselves. The gap in the server's CPU time leaves out the waits that other programs cause.
"""

import argparse
import asyncio
import contextlib
import json
import os
import random
import socket
import subprocess
import sys
import time
from itertools import pairwise
from typing import NamedTuple

import httpx2
import uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse, StreamingResponse
from starlette.routing import Mount, Route

from guardrails import Guard, GuardrailsMiddleware, attach

TARGET_GAP_MS = 100
TICK_SECONDS = 0.01
POLICY = {
    "checks": [
        {"type": "banned_terms", "terms": ["project falcon"], "action": "block"},
        {"type": "numbers", "action": "block", "when": {"route": "sql"}},
    ]
}


class Round(NamedTuple):
    answers: list[str]
    gap_ms: int
    cpu_gap_ms: int


def make_app(row_count: int) -> Starlette:
    rng = random.Random(0)
    rows = [
        {"store": f"Store {n}", "region": rng.choice("NESW"), "orders": rng.randint(10, 900), "revenue": revenue}
        for n, revenue in enumerate(rng.sample(range(10_000, 900_000), row_count))
    ]
    total = sum(row["revenue"] for row in rows)

    async def report(request):
        number = int((await request.json())["query"].split()[-1])
        await asyncio.sleep(0.05)  # the database and the model
        attach(sources=[{"kind": "sql", "rows": rows}], route="sql")
        row = rows[number % row_count]
        revenue = row["revenue"] * 3 + 1 if number % 3 == 0 else row["revenue"]  # a third of the answers are wrong
        answer = f"{row['store']} had revenue of ${revenue:,} from {row['orders']} orders. The total was ${total:,}."
        return JSONResponse({"answer": answer})

    async def stream(_):
        async def ticks():
            while True:
                yield f"{time.process_time()} s.\n"
                await asyncio.sleep(TICK_SECONDS)

        attach(route="chat")
        return StreamingResponse(ticks(), media_type="text/plain")

    routes = [Route("/report", report, methods=["POST"]), Route("/stream", stream, methods=["POST"])]
    app = Starlette(routes=[Mount("/guarded", routes=routes), Mount("/bare", routes=routes)])
    app.add_middleware(GuardrailsMiddleware, guard=Guard(POLICY), paths=["/guarded/*"])
    return app


async def ask(client: httpx2.AsyncClient, path: str, number: int) -> str:
    return (await client.post(f"/{path}/report", json={"query": f"Report on store {number}"})).json()["answer"]


async def under_load(client: httpx2.AsyncClient, path: str, count: int) -> Round:
    arrivals, server_cpu = [], []

    async def listen():
        async with client.stream("POST", f"/{path}/stream", json={"query": "Talk."}) as response:
            async for line in response.aiter_lines():
                arrivals.append(time.perf_counter())
                server_cpu.append(float(line.split()[0]))

    listener = asyncio.create_task(listen())
    while len(arrivals) < 10:
        await asyncio.sleep(TICK_SECONDS)
    del arrivals[:-1], server_cpu[:-1]
    answers = await asyncio.gather(*(ask(client, path, number) for number in range(count)))
    seen = len(arrivals)
    while len(arrivals) < seen + 2:  # a gap counts only once it has ended
        await asyncio.sleep(TICK_SECONDS)
    listener.cancel()
    with contextlib.suppress(asyncio.CancelledError):
        await listener
    return Round(answers, longest_gap_ms(arrivals), longest_gap_ms(server_cpu))


def longest_gap_ms(times: list[float]) -> int:
    return round(1000 * max(later - earlier for earlier, later in pairwise(times)))


async def measure(port: int, count: int, rounds: int) -> bool:
    async with httpx2.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=120) as client:
        alone = [await ask(client, "guarded", number) for number in range(count)]
        bare = [await under_load(client, "bare", count) for _ in range(rounds)]
        guarded = [await under_load(client, "guarded", count) for _ in range(rounds)]
    differing = sum(a != b for each in guarded for a, b in zip(alone, each.answers, strict=True))
    figures = {
        "requests": count,
        "blocked_alone": sum(not answer.startswith("Store") for answer in alone),
        "verdicts_that_differ_under_load": differing,
        "longest_gap_ms": [each.gap_ms for each in guarded],
        "longest_gap_ms_without_guard": [each.gap_ms for each in bare],
        "longest_cpu_gap_ms": [each.cpu_gap_ms for each in guarded],
        "longest_cpu_gap_ms_without_guard": [each.cpu_gap_ms for each in bare],
    }
    print(json.dumps(figures, indent=1))
    return not differing and max(figures["longest_gap_ms"]) < TARGET_GAP_MS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=45)
    parser.add_argument("--rows", type=int, default=1_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--serve", type=int, metavar="FD", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        server = uvicorn.Server(uvicorn.Config(make_app(options.rows), log_level="error", timeout_graceful_shutdown=1))
        server.run([socket.socket(fileno=options.serve)])
        return
    with socket.create_server(("127.0.0.1", 0)) as listener, open(os.devnull, "w") as log:
        command = [sys.executable, __file__, "--rows", str(options.rows), "--serve", str(listener.fileno())]
        with subprocess.Popen(command, pass_fds=[listener.fileno()], stderr=log) as process:
            try:
                met = asyncio.run(measure(listener.getsockname()[1], options.requests, options.rounds))
            finally:
                process.terminate()
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
