"""The assistant as a web app. It knows nothing of the policy that will stand in front of it."""

import re
from collections.abc import AsyncIterator

import anyio
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from guardrails import attach
from guardrails.demo.agent import answer, tidy_up


def tokens(text: str) -> list[str]:
    """The text in pieces of a few letters, as a model would send it."""
    return re.findall(r" ?\w{1,4}| ?[^\w ]+| ", text)


async def chat(request: Request) -> Response:
    asked = await request.json()
    delete = getattr(request.app.state, "delete", None)  # only the tour gives the assistant this tool
    if delete and "delete" in asked["query"].lower():
        interaction = tidy_up(asked["query"], delete)
    else:
        interaction = answer(asked["query"], asked.get("force_source"))
    if not asked.get("stream"):
        return JSONResponse(interaction.model_dump(mode="json", exclude_defaults=True))

    async def pieces() -> AsyncIterator[str]:
        for token in tokens(interaction.answer):
            yield token
            await anyio.sleep(0.02)

    attach(sources=interaction.sources, route=interaction.route)
    return StreamingResponse(pieces(), media_type="text/plain")


app = Starlette(routes=[Route("/chat", chat, methods=["POST"])])
