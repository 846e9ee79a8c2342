"""`@guard.protect` for functions, coroutines and generators."""

import functools
import inspect
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Generator, Iterator
from contextlib import aclosing
from typing import Any

from pydantic import BaseModel

from guardrails.errors import GuardrailsError
from guardrails.model import EarlierTurn
from guardrails.online.fields import read_fields
from guardrails.online.runtime import Runtime
from guardrails.online.streaming import guarded, guarded_sync
from guardrails.online.turn import Retry, Turn

_QUERY_PARAMETERS = ("query", "question")
_MESSAGES = "messages"
_FEEDBACK = "feedback"


class _Invocation:
    """One call of a protected function, over all its attempts."""

    def __init__(self, function: Callable[..., Any], bound: inspect.BoundArguments, runtime: Runtime, retries: int):
        bound.apply_defaults()
        self._function = function
        self._bound = bound
        self._retries_left = retries
        self._query, history = _question_in(bound)
        self.turn = Turn(runtime, query=self._query, history=history)

    @property
    def may_retry(self) -> bool:
        return self._retries_left > 0

    def use_query(self, query: str | None) -> None:
        if query == self._query:
            return
        redacted = _with_query(self._bound.arguments, self._query, query)
        if redacted is self._bound.arguments:
            self.turn.close()
            raise GuardrailsError("The query cannot be redacted where it stands. Pass it as one text, named `query`.")
        self._bound.arguments.update(redacted)

    def attempt(self) -> Any:
        with self.turn.in_progress():
            return self._function(*self._bound.args, **self._bound.kwargs)

    def prepare_retry(self, retry: Retry) -> None:
        self._retries_left -= 1
        self._bound.arguments[_FEEDBACK] = retry.feedback
        self.turn.inputs.start_over()


def _question_in(bound: inspect.BoundArguments) -> tuple[str | None, list[EarlierTurn] | None]:
    """The query, and the turns before it where the function takes a chat's messages."""
    arguments = [*bound.args, *bound.kwargs.values()]
    holders = [{**bound.kwargs, **bound.arguments}]
    for item in arguments:
        if isinstance(item, dict):
            holders.append(item)
        elif isinstance(item, BaseModel):
            holders.append(vars(item))
    named = _first_text([holder.get(name) for holder in holders for name in _QUERY_PARAMETERS])
    if named is not None:
        return named, None
    for holder in holders:
        if turns := _turns_up_to_query(holder.get(_MESSAGES)):
            return turns[-1].text, turns[:-1]
    return _first_text(arguments), None


def _first_text(values: list[Any]) -> str | None:
    return next((value for value in values if isinstance(value, str)), None)


def _turns_up_to_query(messages: object) -> list[EarlierTurn]:
    if not isinstance(messages, list | tuple):
        return []
    turns: list[EarlierTurn] = read_fields({"history": messages}).get("history", [])
    while turns and turns[-1].role != "user":
        turns.pop()
    return turns


def _with_query(value: Any, old: str | None, new: str | None) -> Any:
    """A copy with the query replaced wherever it stands, as in a list of messages."""
    if isinstance(value, str):
        if value == old:
            return new
        return value
    if isinstance(value, BaseModel):
        items = dict(value)
        changed = _with_query(items, old, new)
        if changed is items:
            return value
        return value.model_copy(update=changed)
    if isinstance(value, dict):
        changed = {key: _with_query(item, old, new) for key, item in value.items()}
        if all(changed[key] is item for key, item in value.items()):
            return value
        return changed
    if type(value) in (list, tuple):
        changed = [_with_query(item, old, new) for item in value]
        if all(a is b for a, b in zip(changed, value, strict=True)):
            return value
        return type(value)(changed)
    return value


def protect(function: Callable[..., Any], runtime: Runtime, retries: int) -> Callable[..., Any]:
    signature = inspect.signature(function)
    if retries < 0:
        raise ValueError("retries must be 0 or more")
    if retries and _FEEDBACK not in signature.parameters:
        raise TypeError("with retries, the function needs the parameter `feedback: str | None = None`")

    def begin(args: tuple[Any, ...], kwargs: dict[str, Any]) -> _Invocation:
        return _Invocation(function, signature.bind(*args, **kwargs), runtime, retries)

    async def async_generator(*args: Any, **kwargs: Any) -> AsyncIterator[str]:
        call = begin(args, kwargs)
        call.use_query(await call.turn.admit_query())
        async with aclosing(_streamed(call, call.attempt())) as texts:
            async for text in texts:
                yield text

    def generator(*args: Any, **kwargs: Any) -> Iterator[str]:
        call = begin(args, kwargs)
        call.use_query(call.turn.admit_query_sync())
        yield from _streamed_sync(call, call.attempt())

    async def coroutine(*args: Any, **kwargs: Any) -> Any:
        call = begin(args, kwargs)
        call.use_query(await call.turn.admit_query())
        return await _awaited(call, call.attempt())

    def plain(*args: Any, **kwargs: Any) -> Any:
        call = begin(args, kwargs)
        call.use_query(call.turn.admit_query_sync())
        return _returned(call)

    forms = (function, type(function).__call__)  # an agent may be an object that is called
    wrapper: Callable[..., Any] = plain
    if any(map(inspect.isasyncgenfunction, forms)):
        wrapper = async_generator
    elif any(map(inspect.iscoroutinefunction, forms)):
        wrapper = coroutine
    elif any(map(inspect.isgeneratorfunction, forms)):
        wrapper = generator
    return functools.wraps(function)(wrapper)


def _returned(call: _Invocation) -> Any:
    while True:
        try:
            returned = call.attempt()
            # A lambda or another decorator can hide what kind of function this is.
            if inspect.isawaitable(returned):
                return _awaited(call, returned)
            return _as_stream(call, returned) or call.turn.deliver_sync(returned, may_retry=call.may_retry)
        except Retry as retry:
            call.prepare_retry(retry)
        except BaseException:
            call.turn.close()
            raise


async def _awaited(call: _Invocation, pending: Awaitable[Any]) -> Any:
    while True:
        try:
            with call.turn.in_progress():
                returned = await pending
            if isinstance(returned, Generator):
                return guarded_sync(call.turn, returned)  # sync code could not await another attempt
            return _as_stream(call, returned) or await call.turn.deliver(returned, may_retry=call.may_retry)
        except Retry as retry:
            call.prepare_retry(retry)
        except BaseException:
            call.turn.close()
            raise
        pending = call.attempt()


def _as_stream(call: _Invocation, returned: object) -> object:
    if isinstance(returned, AsyncGenerator):
        return _streamed(call, returned)
    if not isinstance(returned, Generator):
        return None
    return _streamed_sync(call, returned)


async def _streamed(call: _Invocation, chunks: Any) -> AsyncGenerator[str, None]:
    while True:
        try:
            async with aclosing(guarded(call.turn, chunks, may_retry=call.may_retry)) as texts:
                async for text in texts:
                    yield text
            return
        except Retry as retry:
            call.prepare_retry(retry)
        chunks = call.attempt()
        if inspect.isawaitable(chunks):
            with call.turn.in_progress():
                chunks = await chunks


def _streamed_sync(call: _Invocation, chunks: Any) -> Generator[str, None, None]:
    while True:
        try:
            yield from guarded_sync(call.turn, chunks, may_retry=call.may_retry)
            return
        except Retry as retry:
            call.prepare_retry(retry)
        chunks = call.attempt()
