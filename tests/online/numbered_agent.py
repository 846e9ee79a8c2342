"""A FastAPI agent whose every answer and source bears the number of its request. It runs in its policy's folder."""

import os

import anyio
from fastapi import FastAPI
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from guardrails import Guard, GuardrailsMiddleware, attach
from tests.protocols.dialects import write_chat

app = FastAPI()
app.add_middleware(GuardrailsMiddleware, guard=Guard("policy.yaml", records="records"), paths=["/chat/{form}"])


class Question(BaseModel):
    query: str
    number: int


def retrieve(question):
    attach(sources=[f"Order {question.number} has shipped."], metadata={"worker": os.getpid()})
    return f"Order {question.number}: {question.query}".replace("PRICE", "$7.25")


@app.post("/chat/thread")
def in_a_thread(question: Question):
    return {"answer": retrieve(question)}


@app.post("/chat/whole")
async def whole(question: Question):
    answer = retrieve(question)
    await anyio.sleep(0.01)
    return {"answer": answer}


@app.post("/chat/stream")
async def streamed(question: Question):
    async def events():
        answer = retrieve(question)
        for event in write_chat([answer[:-4], answer[-4:]]):
            yield event
            await anyio.sleep(0)

    return StreamingResponse(events(), media_type="text/event-stream")


@app.get("/worker")
async def worker():
    return os.getpid()
