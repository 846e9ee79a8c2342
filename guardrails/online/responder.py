"""One response on its way from the app to the client. The start message waits until the body decides the headers."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import anyio
from starlette.types import Message

from guardrails.engine.decision import block_message
from guardrails.engine.pool import off_loop
from guardrails.model import ACTIONS, Gap, Verdict
from guardrails.online import headers
from guardrails.online.client import MAY_BE_CUT, ClientEnd, CutShort
from guardrails.online.turn import Turn
from guardrails.protocols.bodies import ResponseBody, Stream
from guardrails.protocols.codec import Setting
from guardrails.protocols.events import Unreadable
from guardrails.protocols.response import Response, expected_body

T = TypeVar("T")

# Past these sizes reading may take milliseconds, so it moves off the event loop.
INLINE_DOCUMENT_BYTES = 64_000
_INLINE_STREAM_BYTES = 8_000
_FILE_CHUNK_BYTES = 2**16


async def off_loop_if(large: bool, work: Callable[[], T]) -> T:
    if not large:
        return work()
    return await off_loop(work)


class Responder:
    def __init__(self, client: ClientEnd, turn: Turn, setting: Setting, block_status: int) -> None:
        self._client = client
        self._turn = turn
        self._setting = setting
        self._block_status = block_status
        self._start: Message = {}
        self._response: Response
        self._held: list[bytes] = []  # a whole body, as the app sent it
        self._begun = False  # the client has the start message
        self._has_text = False
        self._awaits_verdict = False  # a source has failed its check, so no more of the stream leaves
        self._judged = False
        self._busy = False
        self._free: anyio.Event | None = None
        self._next: Callable[[Message], Awaitable[None]] = self._wait_for_start

    async def send(self, message: Message) -> None:
        # Keep-alives may come from a second task. This is a lock that costs nothing while only one task sends.
        while self._busy:
            self._free = self._free or anyio.Event()
            await self._free.wait()
        self._busy = True
        try:
            await self._next(message)
        finally:
            self._busy = False
            if self._free:
                self._free.set()
                self._free = None

    async def refuse(self, verdict: Verdict, accept: str) -> None:
        """Answer in the app's place."""
        body = expected_body(self._setting, self._turn.policy, accept)
        self._start = {"type": "http.response.start", "headers": headers.encoded(body.codec.stream_headers)}
        await self._block(body, verdict)

    async def close(self) -> None:
        """The app has returned. If its response is unfinished, record what there was; the held text stays unsent."""
        if not self._start or self._judged:
            return
        body = self._response.body
        if not isinstance(body, Stream):
            await self._judge(fault="The response ended before it was complete.")
        elif not self._client.left:
            await self._judge(ending="upstream_error")
        elif body.has_ended:  # clients hang up at the protocol's last event
            await self._judge()
        else:
            await self._judge(ending="client_left")

    async def _wait_for_start(self, message: Message) -> None:
        if message["type"] != "http.response.start":
            await self._client.send(message)
        elif not 200 <= message["status"] < 300 or message["status"] in (204, 205):
            self._next = self._client.send
            await self._client.send(message)
        else:
            self._start = {**message, "headers": list(message.get("headers", ()))}
            self._response = Response(self._setting, self._turn.policy, headers.by_name(self._start["headers"]))
            self._next = self._read

    async def _read(self, message: Message) -> None:
        if message["type"] == "http.response.pathsend":
            await self._read_file(message["path"])
            return
        if message["type"] != "http.response.body":
            await self._client.send(message)
            return
        response, data, last = self._response, bytes(message.get("body", b"")), not message.get("more_body")
        self._held.append(data)
        work, fault = response.work(data, last), None
        large = work > _INLINE_STREAM_BYTES and (work > INLINE_DOCUMENT_BYTES or not response.is_document)
        try:
            if large:
                await off_loop(partial(response.feed, data, last=last))
            else:
                response.feed(data, last=last)
        except Unreadable as error:
            fault = str(error)
        body = response.body
        if message.get(MAY_BE_CUT) and isinstance(body, Stream) and body.is_unfinished and not body.blocked:
            await self._end_cut_short(body, message)
        elif fault:
            await self._conclude(last, ending="unreadable", fault=fault)
        elif isinstance(body, Stream):
            await self._follow_stream(body, last, large)
        elif last:
            await self._conclude(last)
        elif response.passes_as_it_comes:
            await self._write_as_it_came(last=False)

    async def _follow_stream(self, body: Stream, last: bool, large: bool) -> None:
        ready = await self._ready(body, last, large)
        if body.blocked:
            await self._conclude(last, ending="blocked", ready=ready)
        elif last:
            await self._conclude(last)
        elif body.watches_only:
            await self._write_as_it_came(last=False)
        else:
            self._held.clear()
            if ready:
                await self._write(ready, last=False)

    async def _ready(self, body: Stream, last: bool, large: bool) -> bytes:
        """What may leave before the verdict."""
        if not self._has_text and body.has_text:
            self._has_text = True
            self._turn.inputs.note_first_token()
        if last or self._awaits_verdict:
            return b""
        if self._turn.source_blockers and await self._turn.new_sources_block(body.take_new_sources()):
            self._awaits_verdict = True
            return b""
        if not large:
            return body.ready()
        return await off_loop(body.ready)

    async def _end_cut_short(self, body: Stream, message: Message) -> None:
        """The held text may be half a term, so it stays unsent, and the client must not take the rest for complete."""
        await self._judge(ending="upstream_error")
        self._next = self._client.send
        if not (body.watches_only and self._begun):
            raise CutShort
        await self._client.send(message)

    async def _read_file(self, path: str) -> None:
        async with await anyio.open_file(path, "rb") as file:
            while data := await file.read(_FILE_CHUNK_BYTES):
                await self._next({"type": "http.response.body", "body": data, "more_body": True})
        await self._next({"type": "http.response.body"})

    async def _conclude(
        self, last: bool, ending: str | None = None, fault: str | None = None, ready: bytes = b""
    ) -> None:
        verdicts, fault = await self._judge(ending, fault)
        verdict = max(verdicts, key=lambda verdict: ACTIONS.index(verdict.action))
        body = self._response.body
        if ending == "blocked" or (verdict.action == "block" and not verdict.shadow):
            if verdict.action != "block":  # evidence that came later has lifted a block, but the stream has stopped
                message = block_message(self._turn.policy, self._turn.inputs.so_far())
                verdict = verdict.model_copy(update={"action": "block", "answer": message})
            body = body or expected_body(self._setting, self._turn.policy, self._response.content_type)
            await self._block(body, verdict, ready)
            if not last and isinstance(body, Stream):
                await self._client.stop_app()
            return
        self._next = self._client.send
        if isinstance(body, Stream):
            unchanged = body.watches_only
        else:
            unchanged = verdict.action != "modify" or verdict.shadow
        if body is None or unchanged:
            await self._write_as_it_came(last=last, verdict=verdict)
        elif fault and isinstance(body, Stream):
            self._next = self._pass_decoded
            await self._write(body.unchecked(), last=last, verdict=verdict)
        else:
            data = await off_loop_if(self._response.size > INLINE_DOCUMENT_BYTES, partial(body.delivered, verdicts))
            await self._write(data, last=True, verdict=verdict, media_type=body.media_type)

    async def _block(self, body: ResponseBody, verdict: Verdict, ready: bytes = b"") -> None:
        self._start["status"] = self._block_status
        self._next = self._discard
        data = ready + body.refusal(verdict)
        await self._write(data, last=True, verdict=verdict, media_type=body.media_type)

    async def _judge(self, ending: str | None = None, fault: str | None = None) -> tuple[list[Verdict], str | None]:
        """One verdict for each choice, or one for a response that cannot be read."""
        self._judged = True
        response = self._response
        if not isinstance(response.body, Stream):
            ending = None
        try:
            if fault is None:
                answers = await off_loop_if(response.size > INLINE_DOCUMENT_BYTES, response.answers)
                return [await self._turn.conclude(answer, n, ending) for n, answer in enumerate(answers)], None
        except Unreadable as error:
            fault = str(error)
        if not self._client.left:
            self._turn.runtime.reporter.response_was_unreadable(fault)
        gap = {"answer": response.text_so_far(), "gap": Gap(kind="unreadable", reason=fault)}
        return [await self._turn.conclude(gap, 0, ending)], fault

    async def _pass_decoded(self, message: Message) -> None:
        if message["type"] == "http.response.body":
            data = self._response.decode(message.get("body", b""), last=not message.get("more_body"))
            message = {**message, "body": data}
        await self._client.send(message)

    async def _discard(self, message: Message) -> None:
        # A body of known length may run out, so that its background tasks still run.
        if message.get("more_body") and (self._client.closed or not self._response.sized):
            await self._client.stop_app()

    async def _write_as_it_came(self, *, last: bool, verdict: Verdict | None = None) -> None:
        data = b"".join(self._held)
        self._held.clear()
        await self._send_body(data, last, verdict)

    async def _write(
        self, data: bytes, *, last: bool, verdict: Verdict | None = None, media_type: str | None = None
    ) -> None:
        if not self._begun:
            length = len(data) if last else None
            self._start["headers"] = headers.for_new_body(self._start["headers"], length, media_type)
        await self._send_body(data, last, verdict)

    async def _send_body(self, data: bytes, last: bool, verdict: Verdict | None) -> None:
        if not self._begun:
            self._begun = True
            head = headers.with_verdict(self._start["headers"], self._turn.id, verdict)
            await self._client.send({**self._start, "headers": head})
        await self._client.send({"type": "http.response.body", "body": data, "more_body": not last})
