"""For LangChain's agents, which run on LangGraph: `create_agent(..., middleware=[GuardMiddleware(guard)])`."""

from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any, NotRequired, TypeVar, cast
from uuid import UUID, uuid4

from guardrails.conversion import decoded, listed
from guardrails.engine import background
from guardrails.errors import import_extra
from guardrails.integrations.run import (
    FIELDS_KEY,
    AgentRun,
    PastMessage,
    ToolUse,
    checked_retries,
    encoded,
    joined_text,
    texts_in,
    with_texts,
)
from guardrails.online.guard import Guard
from guardrails.online.turn import Blocked, Retry

import_extra("langchain", "langchain")

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse, hook_config
from langchain.agents.middleware.types import PrivateStateAttr, ToolCallRequest
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, AIMessageChunk, HumanMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, LLMResult
from langchain_core.runnables.config import get_callback_manager_for_config, var_child_runnable_config
from langgraph.channels import UntrackedValue
from langgraph.config import get_config
from langgraph.constants import TAG_NOSTREAM
from langgraph.types import Command

__all__ = ["GuardMiddleware"]

T = TypeVar("T")
_Update = dict[str, Any] | None
_ToolOutcome = ToolMessage | Command[Any]
_BLOCKED_QUERY = "[This message was blocked.]"


class _RunId(str):
    """Keeps a run alive for as long as the graph runs. It is a text, because apps stream their state as JSON."""

    run: AgentRun


class _State(AgentState[Any]):
    guardrails_run: NotRequired[Annotated[str, UntrackedValue, PrivateStateAttr]]


class GuardMiddleware(AgentMiddleware[_State, Any, Any]):
    """List it first. A blocked query or answer ends the run with the policy's message as the last message."""

    state_schema = _State

    def __init__(self, guard: Guard, *, retries: int = 0) -> None:
        self._guard = guard
        self._retries = checked_retries(retries)

    def _run(self, state: Any) -> AgentRun:
        if run_id := state.get("guardrails_run"):
            return cast(_RunId, run_id).run
        asked = [joined_text(message.content) for message in state["messages"] if isinstance(message, HumanMessage)]
        fields = get_config().get("configurable", {}).get(FIELDS_KEY)
        return AgentRun(self._guard, self._retries, joined_text(asked[-1:]) or None, fields)

    @hook_config(can_jump_to=["end"])
    async def abefore_model(self, state: _State, runtime: object) -> _Update:
        if state.get("guardrails_run"):
            return None
        run = self._run(state)
        run_id = _RunId(run.id)
        run_id.run = run
        asked = [message for message in state["messages"] if isinstance(message, HumanMessage)]
        try:
            redacted = await run.screen(texts_in([message.content for message in asked]))
        except Blocked as blocked:
            replaced = [HumanMessage(_BLOCKED_QUERY, id=message.id) for message in asked[-1:]]
            return {"messages": [*replaced, _block_message(blocked)], "jump_to": "end"}
        edited = [each.model_copy(update={"content": with_texts(each.content, redacted)}) for each in asked]
        return {
            "messages": [new for new, old in zip(edited, asked, strict=True) if new != old],
            "guardrails_run": run_id,
        }

    @hook_config(can_jump_to=["end"])
    def before_model(self, state: _State, runtime: object) -> _Update:
        return _wait(self.abefore_model(state, runtime))

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any]:
        run = self._run(request.state)
        while True:
            with suppress(Retry), _Attempt(run, request).in_progress() as attempt:
                async with attempt.reply.streaming():
                    response = await handler(attempt.request)
                return attempt.sent(await attempt.checked(response))

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        run = self._run(request.state)
        while True:
            with suppress(Retry), _Attempt(run, request).in_progress() as attempt:
                try:
                    response = handler(attempt.request)
                except BaseException as cause:
                    _wait(attempt.reply.broke_off(cause))
                    raise
                return attempt.sent(_wait(attempt.checked(response)))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[_ToolOutcome]]
    ) -> _ToolOutcome:
        with self._run(request.state).calling(request.tool_call["name"], request.tool_call["id"]) as call:
            await call.admit(request.tool_call["args"])
            outcome = await _screened(call, await handler(request))
        return _refusal(call, request) or outcome

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], _ToolOutcome]
    ) -> _ToolOutcome:
        with self._run(request.state).calling(request.tool_call["name"], request.tool_call["id"]) as call:
            _wait(call.admit(request.tool_call["args"]))
            outcome = _wait(_screened(call, handler(request)))
        return _refusal(call, request) or outcome

    async def aafter_agent(self, state: _State, runtime: object) -> _Update:
        """A tool with `return_direct` gives the answer in the model's place."""
        last = state["messages"][-1]
        if not isinstance(last, ToolMessage) or state.get("structured_response") is not None:
            return None
        try:
            content = await self._run(state).answer(joined_text(last.content))
        except Blocked as blocked:
            content = str(blocked)
        if content == joined_text(last.content):
            return None
        return {"messages": [last.model_copy(update={"content": content, "artifact": None})]}

    def after_agent(self, state: _State, runtime: object) -> _Update:
        return _wait(self.aafter_agent(state, runtime))


class _Attempt(BaseCallbackHandler):
    """One request to the model. It stands between the model's tokens and the handlers that stream them to the user."""

    run_inline = raise_error = True

    def __init__(self, run: AgentRun, request: ModelRequest[Any]) -> None:
        run.recall(_messages(request))
        drafts = [each for draft in run.drafts for each in (AIMessage(draft.text), HumanMessage(draft.feedback))]
        self.request = request.override(messages=[*request.messages, *drafts])
        self._run = run
        self.reply = run.reply(structured=request.response_format is not None)
        self._id = f"lc_run--{uuid4()}"

    @contextmanager
    def in_progress(self) -> Iterator["_Attempt"]:
        config = get_config()
        callbacks, readers = get_callback_manager_for_config(config).copy(), get_callback_manager_for_config(config)
        streamers = [handler for handler in callbacks.handlers if hasattr(handler, "tap_output_aiter")]
        callbacks.set_handlers([handler for handler in callbacks.handlers if handler not in streamers])
        if streamers:
            callbacks.add_handler(self)
        readers.set_handlers(streamers)
        [self._readers] = readers.on_chat_model_start({}, [list(self.request.messages)], name="guardrails")
        token = var_child_runnable_config.set({**config, "callbacks": callbacks})
        try:
            with self._run.in_progress():
                yield self
        except Retry:
            self._readers.on_llm_end(LLMResult(generations=[[ChatGeneration(message=AIMessage("", id=self._id))]]))
            raise
        except BaseException as error:
            self._readers.on_llm_error(error)
            raise
        finally:
            var_child_runnable_config.reset(token)

    def tap_output_iter(self, run_id: UUID, output: T) -> T:
        """A model streams when one of its handlers has these two methods."""
        return output

    tap_output_aiter = tap_output_iter

    def on_llm_new_token(self, token: Any, *, chunk: Any = None, tags: list[str] | None = None, **_: Any) -> None:
        if chunk and TAG_NOSTREAM not in (tags or ()) and (text := self.reply.feed(chunk.text)):
            self._stream(AIMessageChunk(content=text))

    def _stream(self, chunk: AIMessageChunk) -> None:
        chunk.id = self._id
        self._readers.on_llm_new_token(chunk.text, chunk=ChatGenerationChunk(message=chunk))

    async def checked(self, response: ModelResponse[Any]) -> ModelResponse[Any]:
        message, *acknowledgements = cast(list[Any], response.result)
        structured = response.structured_response
        try:
            if structured is not None:
                structured = await self.reply.answer(structured)
            if structured is None or acknowledgements:
                text = await self.reply.text(message.text, is_answer=not message.tool_calls)
            elif structured is response.structured_response:  # the text is the structured answer
                text = message.text
            else:
                text = encoded(structured)
        except Blocked as blocked:
            return ModelResponse([_block_message(blocked)])
        message = await self._with_text(message, text)
        if acknowledgements and structured is not response.structured_response:  # it came as a call to a tool
            message = _with_arguments(message, acknowledgements[0].tool_call_id, structured)
            acknowledgements[0].content = f"Returning structured response: {structured}"
        return ModelResponse([message, *acknowledgements], structured)

    async def _with_text(self, message: AIMessage, text: str) -> AIMessage:
        """An edited message is built anew, because a provider's own fields repeat its text."""
        thoughts = "\n".join(str(block.get("reasoning", "")) for block in message.content_blocks).strip()
        if text == message.text and await self._run.aside(thoughts) == thoughts:
            return message
        return AIMessage(text, **message.model_dump(include={"name", "tool_calls", "usage_metadata"}))

    def sent(self, response: ModelResponse[Any]) -> ModelResponse[Any]:
        message = cast(AIMessage, response.result[0])
        message.id = self._id
        rest = message.model_dump(include={"tool_calls", "usage_metadata", "response_metadata"})
        self._stream(AIMessageChunk(content=self.reply.rest(message.text), chunk_position="last", **rest))
        self._readers.on_llm_end(LLMResult(generations=[[ChatGeneration(message=message)]]))
        return response


def _messages(request: ModelRequest[Any]) -> Iterator[PastMessage]:
    tools = {getattr(tool, "name", None) for tool in request.tools}
    for message in request.messages:
        if isinstance(message, HumanMessage):
            yield PastMessage("user", joined_text(message.content))
        elif isinstance(message, AIMessage):
            yield PastMessage("assistant", joined_text(message.content))
        elif isinstance(message, ToolMessage) and message.name in tools and message.status == "success":
            yield PastMessage("tool", message.content, message.name or "", message.tool_call_id)


def _with_arguments(message: AIMessage, call_id: str, answer: Any) -> AIMessage:
    calls = [
        {**call, "args": decoded(encoded(answer))} if call["id"] == call_id else call for call in message.tool_calls
    ]
    return AIMessage(message.text, name=message.name, tool_calls=calls, usage_metadata=message.usage_metadata)


async def _screened(call: ToolUse, outcome: _ToolOutcome) -> _ToolOutcome:
    messages: list[Any] = [outcome]
    if isinstance(outcome, Command) and isinstance(outcome.update, dict):
        messages = listed(outcome.update.get("messages"))
    for message in messages:
        if not isinstance(message, ToolMessage):
            continue
        if message.status == "error":
            if (admitted := await call.error(message.text)) != message.text:
                message.content, message.artifact = admitted, None
        elif (admitted := await call.result(message.content)) is not message.content:
            message.content, message.artifact = encoded(admitted), None
    return outcome


def _refusal(call: ToolUse, request: ToolCallRequest) -> ToolMessage | None:
    if call.refusal is None:
        return None
    return ToolMessage(call.refusal, name=call.tool, tool_call_id=request.tool_call["id"], status="error")


def _block_message(blocked: Blocked) -> AIMessage:
    return AIMessage(str(blocked), response_metadata={"finish_reason": "content_filter"})


def _wait(step: Coroutine[Any, Any, T]) -> T:
    return background.submit(step).result()
