"""Guarding an iterator of text, async or sync."""

import codecs
from collections.abc import AsyncGenerator, AsyncIterable, Callable, Generator, Iterable, Sequence
from contextlib import aclosing
from functools import partial
from typing import Any

import anyio
from starlette.concurrency import iterate_in_threadpool

from guardrails.engine.pool import off_loop
from guardrails.model import Verdict
from guardrails.online.turn import Blocked, Turn

Chunk = str | bytes | None
Chunks = AsyncIterable[Chunk] | Iterable[Chunk]
_END = object()
_INLINE_CHARS = 8_000


class _Flow:
    """What the async and the sync form share: chunks in, deliverable text out."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.gate = turn.gate()
        self.ending: str | None = "client_left"  # until something else is known
        self._has_sent = False

    @property
    def must_stop(self) -> bool:
        return self.gate.blocked or self.gate.overflowed

    @property
    def can_start_over(self) -> bool:
        return not self._has_sent and self.ending in (None, "blocked")

    def decode(self, chunk: object) -> str:
        if isinstance(chunk, bytes):
            return self._decoder.decode(chunk)
        if chunk is None or isinstance(chunk, str):
            return chunk or ""
        raise TypeError(f"a guarded stream must yield text, not {type(chunk).__name__}")

    def take(self, chunk: object) -> str:
        if chunk is _END:
            self.gate.feed(self._decoder.decode(b"", final=True))
            self.ending = None
            return ""
        if text := self.decode(chunk):
            self._turn.inputs.note_first_token()
            self.gate.feed(text)
        if self.gate.blocked:
            self.ending = "blocked"
        elif self.gate.overflowed:
            self.ending = "too_long"
        released = self.gate.release()
        self._has_sent |= bool(released)
        return released

    def fields(self) -> dict[str, Any]:
        if not self.ending:
            return {}
        return {"metadata": {"stream_end": self.ending}}

    def rest(self, verdict: Verdict) -> str:
        self.gate.accept(verdict)
        if self.gate.blocked:
            raise Blocked(verdict)
        return self.gate.release() + self.gate.notice


async def screened_and_guarded(turn: Turn, chunks: Chunks | Callable[[Any], Chunks]) -> AsyncGenerator[str, None]:
    if not isinstance(chunks, AsyncIterable | Iterable):
        query = await turn.admit_query()
        with turn.in_progress():
            chunks = chunks(query)
    elif verdict := await turn.screen_query():  # the agent has its query already, so that cannot be redacted
        await _close(chunks)
        raise Blocked(verdict)
    async with aclosing(guarded(turn, chunks)) as texts:
        async for text in texts:
            yield text


async def guarded(turn: Turn, chunks: Chunks, *, may_retry: bool = False) -> AsyncGenerator[str, None]:
    """Raises Blocked. With `may_retry`, a draft of which nothing was sent raises Retry."""
    upstream = aiter(chunks) if isinstance(chunks, AsyncIterable) else _from_sync(chunks)
    try:
        flow = _Flow(turn)
        try:
            while flow.ending and not flow.must_stop:
                with turn.in_progress():
                    chunk: Any = await anext(upstream, _END)
                if turn.source_blockers and await turn.new_sources_block():
                    flow.gate.hold()
                if isinstance(chunk, str | bytes) and len(chunk) > _INLINE_CHARS:
                    text = await off_loop(partial(flow.take, chunk))
                else:
                    text = flow.take(chunk)
                if text:
                    yield text
        except Exception:
            flow.ending = "upstream_error"
            raise
        finally:
            verdict = await turn.finish(flow.gate.text, may_retry=may_retry and flow.can_start_over, **flow.fields())
        if text := flow.rest(verdict):
            yield text
        if flow.ending:  # too long to check, and `on_error` let it through
            async for chunk in upstream:
                yield flow.decode(chunk)
    finally:
        await _close(upstream)
        await _close(chunks)


def guarded_sync(
    turn: Turn, chunks: Generator[Chunk, Any, Any], *, may_retry: bool = False
) -> Generator[str, None, None]:
    try:
        flow = _Flow(turn)
        try:
            while flow.ending and not flow.must_stop:
                with turn.in_progress():
                    chunk = next(chunks, _END)
                if turn.new_sources_block_sync():
                    flow.gate.hold()
                if text := flow.take(chunk):
                    yield text
        except Exception:
            flow.ending = "upstream_error"
            raise
        finally:
            verdict = turn.finish_sync(flow.gate.text, may_retry=may_retry and flow.can_start_over, **flow.fields())
        if text := flow.rest(verdict):
            yield text
        if flow.ending:
            yield from map(flow.decode, chunks)
    finally:
        chunks.close()


async def _from_sync(chunks: Iterable[Chunk]) -> AsyncGenerator[Chunk, None]:
    if isinstance(chunks, str | bytes):
        yield chunks
    elif isinstance(chunks, Sequence):
        for chunk in chunks:
            yield chunk
    else:
        async for chunk in iterate_in_threadpool(chunks):  # it may wait on a socket
            yield chunk


async def _close(stream: Any) -> None:
    if close := getattr(stream, "aclose", None) or getattr(stream, "close", None):
        closing = close()
        if hasattr(closing, "__await__"):
            with anyio.CancelScope(shield=True):
                await closing
