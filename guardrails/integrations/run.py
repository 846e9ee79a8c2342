"""What the adapters share: one run of an agent, from the user's query to the answer.

    run = AgentRun(guard, retries, query)
    await run.screen(texts)                 the user's texts, redacted; raises Blocked
    run.recall(messages)                    earlier turns become history, and their tools' results become sources
    with run.calling(tool, id) as call:     around a tool: `call.admit` before it, and `call.result` after it
    reply = run.reply()                     around each request to the model: `feed`, then `answer` or `text`

A draft and its feedback go to the model through `run.drafts`, and never enter the framework's own state.
"""

import itertools
import json
from collections.abc import AsyncGenerator, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import RootModel, field_validator

from guardrails.checks.base import SpanCheck
from guardrails.conversion import as_json, decoded, listed
from guardrails.engine.edits import NOTICE_KEY, Edit, apply_edits, merge_edits
from guardrails.engine.pool import off_loop
from guardrails.engine.selection import meets_conditions
from guardrails.model import SourceKind
from guardrails.online.fields import read_fields
from guardrails.online.guard import Guard
from guardrails.online.tool_results import result_fields
from guardrails.online.turn import Blocked, Retry, Turn
from guardrails.telemetry.logs import logger

T = TypeVar("T")

# The key under which an app gives one run its `route`, `metadata` or `sources`.
FIELDS_KEY = "guardrails"

_PART_TYPES = ("text", "input_text", "image", "input_image", "image_url")
_PART_KEYS = {"type", "text", "id", "image_url", "base64", "mime_type", "detail"}


class PastMessage(NamedTuple):
    role: Literal["user", "assistant", "tool"]
    content: Any
    tool: str = ""
    call_id: str | None = None


class Draft(NamedTuple):
    text: str
    feedback: str


class _StructuredAnswer(RootModel[T], Generic[T]):
    """A structured answer, of which all is checked: a model's own `answer` or `sources` field is nothing special."""

    @field_validator("root", mode="before")
    @classmethod
    def _refuse_notice_member(cls, data: Any) -> Any:
        """The framework would drop it, since the output type has no such field. So the notice goes into a text."""
        holder = data[-1] if isinstance(data, list) and data else data
        if isinstance(holder, dict) and NOTICE_KEY in holder:
            raise ValueError("there is no room for a notice")
        return data


def checked_retries(retries: int) -> int:
    if retries < 0:
        raise ValueError("retries must be 0 or more")
    return retries


def _value_of(result: Any) -> Any:
    """A tool's result without its wrapping. An MCP server sends content parts, with one row in each."""
    parts = listed(result)
    if not parts or not all(map(_is_content_part, parts)):
        return decoded(result)
    values = [decoded(text) for text in texts_in(parts)]
    if all(isinstance(value, str) for value in values):
        return "\n".join(values)
    if len(values) == 1:
        return values[0]
    return values


def _is_content_part(part: Any) -> bool:
    return isinstance(part, dict) and part.get("type") in _PART_TYPES and part.keys() <= _PART_KEYS


def encoded(value: Any) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(as_json(value), ensure_ascii=False)


class AgentRun(Turn):
    def __init__(self, guard: Guard, retries: int, query: str | None, fields: Mapping[str, Any] | None = None) -> None:
        super().__init__(guard._runtime, **{"query": query, **(fields or {})})
        self.retries = retries
        self.drafts: list[Draft] = []
        self.has_answered = False
        self._has_recalled = False
        self._call_ids: set[str | None] = set()
        self._answer_numbers = itertools.count(2)

    async def screen(self, texts: Iterable[str]) -> dict[str, str]:
        """Check the query, and return what each of the user's texts becomes if it must be redacted."""
        query = self.inputs.so_far().query
        admitted = await self.admit_query()
        if not self.redacts_query:
            return {}
        redacted = {}
        for text in texts:
            edited = admitted
            if text != query:
                edited = apply_edits(text, await self.query_edits(text))
            if edited is not None and edited != text:
                redacted[text] = edited
        return redacted

    def recall(self, messages: Iterable[PastMessage]) -> None:
        """A follow-up question, or a run that was paused for approval, rests on results that this run has not seen."""
        if self._has_recalled:
            return
        self._has_recalled = True
        said = []
        for message in messages:
            if message.role != "tool":
                said.append({"role": message.role, "text": message.content})
            elif message.call_id not in self._call_ids:
                self.add(result_fields(message.tool, _value_of(message.content), None))
        asked = [place for place, turn in enumerate(said) if turn["role"] == "user"]
        if asked:
            query = self.inputs.so_far().query or said[asked[-1]]["text"]
            self.add(read_fields({"history": said[: asked[-1]], "query": query}))

    def reply(self, *, structured: bool = False) -> "ModelReply":
        if self.has_answered:  # the framework turned the answer down, as an output validator may
            self.has_answered = False
            self._slot.recipient = self
            self.add({"id": f"{self.id}-{next(self._answer_numbers)}"})
        return ModelReply(self, structured)

    async def answer(self, answer: Any, *, may_retry: bool = False) -> Any:
        """The answer as the user may have it. Raises Blocked, or Retry once the draft is in `drafts`."""
        may_retry = may_retry and len(self.drafts) < self.retries
        self.has_answered = True
        try:
            if isinstance(answer, str):
                return await self.deliver(answer, may_retry=may_retry)
            whole = _StructuredAnswer[type(answer)].model_construct(answer)  # type: ignore[misc]
            return (await self.deliver(whole, may_retry=may_retry)).root
        except Retry as retry:
            self.has_answered = False
            self.drafts.append(Draft(encoded(answer), retry.feedback))
            raise

    async def aside(self, text: str) -> str:
        """Reasoning, or text beside a tool call. Terms and patterns redact it, or leave nothing of it."""
        if not text:
            return text
        return await off_loop(partial(self._edited_aside, text))

    def _edited_aside(self, text: str) -> str:
        edits = []
        for check in self._withholding("answer"):
            if not isinstance(check, SpanCheck) or meets_conditions(check, self.inputs.so_far()) is False:
                continue
            with suppress(TimeoutError):  # what could not be searched may hold anything
                spans = check.spans(text)
                if check.action == "redact" or not spans:
                    edits += [Edit(span.start, span.end, check.replacement) for span in spans]
                    continue
            logger().warning("guardrails.aside_withheld", policy=self.policy.name, check=check.id, id=self.id)
            return ""
        return apply_edits(text, merge_edits(edits))

    @contextmanager
    def calling(self, tool: str, call_id: str | None) -> Iterator["ToolUse"]:
        """A refusal ends the block and is left in `call.refusal`."""
        call = ToolUse(self, tool, call_id)
        self._call_ids.add(call_id)
        token = _call.set(call)
        try:
            with self.in_progress():
                yield call
        except Blocked as blocked:
            call.refuse(blocked)
        finally:
            _call.reset(token)

    # A tool that also has `@guard.tool` comes here from inside `calling`. Its call has been checked already.
    # Its result is taken from the decorator, which has the kind and the value before it became text.

    async def admit_call(self, tool: str, arguments: Any, call_id: str | None = None) -> None:
        if not self._enters_decorator(tool):
            await super().admit_call(tool, arguments, call_id)

    def admit_call_sync(self, tool: str, arguments: Any, call_id: str | None = None) -> None:
        if not self._enters_decorator(tool):
            super().admit_call_sync(tool, arguments, call_id)

    async def admit_result(self, tool: str, result: Any, kind: SourceKind | None = None) -> Any:
        with self._noting_refusal(tool):
            return await super().admit_result(tool, result, kind)

    def admit_result_sync(self, tool: str, result: Any, kind: SourceKind | None = None) -> Any:
        with self._noting_refusal(tool):
            return super().admit_result_sync(tool, result, kind)

    def _own_call(self, tool: str) -> "ToolUse | None":
        call = _call.get()
        if call and call.run is self and call.tool == tool:
            return call
        return None

    def _enters_decorator(self, tool: str) -> bool:
        call = self._own_call(tool)
        if call is None or call.is_decorated:
            return False
        call.is_decorated = True
        return True

    @contextmanager
    def _noting_refusal(self, tool: str) -> Iterator[None]:
        """A framework may swallow what a tool raises."""
        try:
            yield
        except Blocked as blocked:
            if call := self._own_call(tool):
                call.refuse(blocked)
            raise


class ToolUse:
    """One use of a tool."""

    def __init__(self, run: AgentRun, tool: str, call_id: str | None) -> None:
        self.run = run
        self.tool = tool
        self.is_decorated = False
        self.refusal: str | None = None  # what to tell the model
        self._id = call_id

    def refuse(self, blocked: Blocked) -> None:
        self.refusal = blocked.feedback or str(blocked)

    async def admit(self, arguments: Any) -> None:
        await Turn.admit_call(self.run, self.tool, arguments, self._id)

    async def result(self, result: Any) -> Any:
        """The result as the model may read it."""
        if self.is_decorated:
            return result
        value = _value_of(result)
        admitted = await Turn.admit_result(self.run, self.tool, value)
        if admitted is value:
            return result
        if value is result:
            return admitted
        return encoded(admitted)

    async def error(self, message: str) -> str:
        """A failed tool's message as the model may read it."""
        if self.refusal is not None:
            return self.refusal
        try:
            return await self.run.admit_error(self.tool, message)
        except Blocked as blocked:
            return blocked.feedback or str(blocked)


_call: ContextVar[ToolUse | None] = ContextVar("guardrails_call", default=None)


class ModelReply:
    """One response of the model. Until it ends, nobody knows whether it is the answer or leads to a tool call."""

    def __init__(self, run: AgentRun, structured: bool) -> None:
        self._run = run
        self._structured = structured
        self._gate = run.gate()
        self._sent: list[str] = []

    def feed(self, text: str) -> str:
        """What may be streamed on at once. A structured answer is held until it is whole."""
        if self._structured or not text or self._gate.overflowed:
            return ""
        self._run.inputs.note_first_token()
        self._gate.feed(text)
        if released := self._gate.release():
            self._sent.append(released)
        return released

    @asynccontextmanager
    async def streaming(self) -> AsyncGenerator[None]:
        try:
            yield
        except BaseException as cause:
            await self.broke_off(cause)
            raise

    async def broke_off(self, cause: BaseException) -> None:
        """The text so far gets a verdict. After an error the framework may ask again, so unsent text gets none."""
        is_error = isinstance(cause, Exception)
        if self._sent or (self._gate.text and not is_error):
            self._run.has_answered = True
            ending = "upstream_error" if is_error else "client_left"
            await self._run.finish(self._gate.text, metadata={"stream_end": ending})

    async def answer(self, answer: Any) -> Any:
        """Text that was streamed cannot be taken back, so only a draft of which nothing was sent is retried."""
        return await self._run.answer(answer, may_retry=not self._sent)

    async def text(self, text: str, *, is_answer: bool) -> str:
        if not is_answer:
            return await self._run.aside(text)
        if not self._structured:
            return str(await self.answer(text))
        value = decoded(text)
        delivered = await self.answer(value)
        if delivered is value:
            return text
        return encoded(delivered)

    def rest(self, delivered: str) -> str:
        """The part of the delivered text that has not been streamed."""
        return delivered.removeprefix("".join(self._sent))


def with_texts(content: Any, redacted: Mapping[str, str]) -> Any:
    """A user's content, which is a text or a list of parts, with its texts replaced."""
    if isinstance(content, str):
        return redacted.get(content, content)
    if isinstance(content, dict) and "text" in content:
        return {**content, "text": with_texts(content["text"], redacted)}
    if isinstance(content, Sequence):
        return [with_texts(part, redacted) for part in content]
    return content


def texts_in(content: Any) -> list[str]:
    if isinstance(content, str):
        return [content]
    if isinstance(content, dict):
        return texts_in(content.get("text"))
    if isinstance(content, Sequence):
        return [text for part in content for text in texts_in(part)]
    return []


def joined_text(content: Any) -> str:
    return "\n".join(texts_in(content))
