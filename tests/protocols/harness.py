"""A server and a client in one, which sees each ASGI message as it is sent."""

import json
from dataclasses import dataclass, field

import anyio

SSE = "text/event-stream"
JSON = "application/json"
NDJSON = "application/x-ndjson"
TEXT = "text/plain; charset=utf-8"
MESSAGE = "Not for you."


def ban(*terms, action="block", **options):
    return {"type": "banned_terms", "terms": list(terms or ["kumquat"]), "action": action, **options}


NOTICE = {"id": "notice", **ban("fruit", action="disclose", notice="Voilà ☂")}


@dataclass
class Reply:
    messages: list = field(default_factory=list)

    @property
    def status(self):
        return self.messages[0]["status"]

    @property
    def headers(self):
        return {name.decode(): value.decode() for name, value in self.messages[0]["headers"]}

    @property
    def action(self):
        return self.headers.get("x-guardrails-action")

    @property
    def body(self):
        return b"".join(message.get("body", b"") for message in self.messages)

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def complete(self):
        return any(m["type"] == "http.response.body" and not m.get("more_body") for m in self.messages)


def scope_of(path="/chat", headers=None, **more):
    pairs = [(name.encode(), value.encode()) for name, value in (headers or {}).items()]
    asgi = {"version": "3.0", "spec_version": "2.4"}
    return {"type": "http", "asgi": asgi, "method": "POST", "path": path, "query_string": b"", "headers": pairs, **more}


async def call(app, request=None, *, reply=None, on_message=None, leave=None, **scope):
    """`request` is JSON, bytes or a list of chunks. Setting the event `leave` disconnects."""
    body = request if isinstance(request, bytes | list) else json.dumps(request or {}).encode()
    chunks = list(body) if isinstance(body, list) else [body]
    reply, leave = reply or Reply(), leave or anyio.Event()

    async def receive():
        if chunks:
            return {"type": "http.request", "body": chunks.pop(0), "more_body": bool(chunks)}
        await leave.wait()
        return {"type": "http.disconnect"}

    async def send(message):
        assert not reply.complete or message["type"] == "http.response.trailers"
        assert (message["type"] == "http.response.start") == (not reply.messages)
        reply.messages.append(message)
        if on_message:
            await on_message(message)

    await app(scope_of(**scope), receive, send)
    if reply.complete and "content-length" in reply.headers and scope.get("method") != "HEAD":
        assert int(reply.headers["content-length"]) == len(reply.body)
    return reply


def sending(chunks, media_type=JSON, status=200, **headers):
    """An app that sends these chunks. Bytes are one message, and a dict is JSON."""
    head = [(name.replace("_", "-").encode(), str(value).encode()) for name, value in headers.items()]
    head += [(b"content-type", media_type.encode())] if media_type else []

    async def app(scope, receive, send):
        await send({"type": "http.response.start", "status": status, "headers": head})
        if isinstance(chunks, bytes | dict):
            body = chunks if isinstance(chunks, bytes) else json.dumps(chunks).encode()
            return await send({"type": "http.response.body", "body": body})
        for chunk in chunks:
            body = chunk if isinstance(chunk, bytes) else chunk.encode()
            await send({"type": "http.response.body", "body": body, "more_body": True})
        return await send({"type": "http.response.body"})

    return app


def cut(data, rng, longest=None):
    longest = longest or rng.choice([3, 40, 40, 900, 900] if len(data) < 1000 else [30, 900])
    pieces, start = [], 0
    while start < len(data):
        pieces.append(data[start : (start := start + rng.randint(1, longest))])
    return pieces


def event(data, name=None):
    return (f"event: {name}\n" if name else "") + f"data: {json.dumps(data, ensure_ascii=False)}\n\n"


def data_of(stream):
    blocks = (block.split("\n") for block in stream.replace("\r\n", "\n").split("\n\n"))
    datas = ([line[5:].removeprefix(" ") for line in lines if line.startswith("data:")] for lines in blocks)
    return ["\n".join(data) for data in datas if data]


def events_of(stream):
    return [json.loads(data) for data in data_of(stream) if data != "[DONE]"]
