"""For Pydantic AI: `Agent(..., capabilities=[GuardCapability(guard)])`."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, suppress
from copy import copy
from dataclasses import replace
from typing import Any, Self

from guardrails.conversion import as_json, decoded
from guardrails.engine.stream import buffering_checks
from guardrails.errors import import_extra
from guardrails.integrations.run import (
    FIELDS_KEY,
    AgentRun,
    ModelReply,
    PastMessage,
    checked_retries,
    joined_text,
    texts_in,
    with_texts,
)
from guardrails.online.guard import Guard
from guardrails.online.tool_results import result_fields
from guardrails.online.turn import Retry

import_extra("pydantic_ai", "pydantic-ai")

from pydantic_ai import AgentRunResult, ModelRetry, RunContext, ToolFailed, ToolReturn
from pydantic_ai.capabilities import AbstractCapability, WrapToolExecuteHandler
from pydantic_ai.exceptions import ToolFailedError, ToolRetryError
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelResponse,
    ModelResponsePart,
    ModelResponseStreamEvent,
    NativeToolReturnPart,
    PartDeltaEvent,
    PartStartEvent,
    TextPart,
    TextPartDelta,
    ThinkingPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import CompletedStreamedResponse, Model, ModelRequestContext, ModelRequestParameters
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.output import OutputContext
from pydantic_ai.settings import ModelSettings
from pydantic_ai.usage import RequestUsage

__all__ = ["GuardCapability"]


class GuardCapability(AbstractCapability[Any]):
    """A blocked query or answer raises Blocked."""

    _run: AgentRun  # of the copy that serves one run

    def __init__(self, guard: Guard, *, retries: int = 0) -> None:
        self._guard = guard
        self._retries = checked_retries(retries)

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        return copy(self)

    async def before_run(self, ctx: RunContext[Any]) -> None:
        asked = [part.content for part in _prompts(ctx.messages)]
        query = joined_text(asked[-1:] if ctx.prompt is None else ctx.prompt)
        self._run = AgentRun(self._guard, self._retries, query or None, (ctx.metadata or {}).get(FIELDS_KEY))
        self._redacted = await self._run.screen(texts_in([*asked, ctx.prompt]))

    async def before_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        if self._redacted:
            ctx.messages[:] = map(self._without_redacted, ctx.messages)
            request_context.messages = list(map(self._without_redacted, request_context.messages))
        self._run.recall(_messages(request_context))
        return request_context

    def _without_redacted(self, message: Any) -> Any:
        parts: list[Any] = list(message.parts)
        for place, part in enumerate(parts):
            if isinstance(part, UserPromptPart):
                parts[place] = replace(part, content=with_texts(part.content, self._redacted))
        if parts == list(message.parts):
            return message
        return replace(message, parts=parts)

    def get_wrapper_model(self, model: Model) -> Model:
        return _GuardedModel(model, self._run)

    async def wrap_tool_execute(
        self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: object, args: Any, handler: WrapToolExecuteHandler
    ) -> Any:
        with self._run.calling(call.tool_name, call.tool_call_id) as use:
            await use.admit(args)
            try:
                result = await handler(args)
            except (ModelRetry, ToolFailed, ToolRetryError, ToolFailedError) as error:
                if (admitted := await use.error(str(error))) != str(error):
                    raise ToolFailed(admitted) from None
                raise
            if isinstance(result, ToolReturn):
                result = replace(result, return_value=await use.result(result.return_value))
                texts = {text: await use.result(text) for text in texts_in(result.content)}
                result.content = with_texts(result.content, texts)
            else:
                result = await use.result(result)
        if use.refusal:
            raise ToolFailed(use.refusal)
        return result

    async def before_output_process(self, ctx: RunContext[Any], *, output_context: OutputContext, output: Any) -> Any:
        """An output function runs on the model's arguments as a tool does, but the hooks for tools pass it by."""
        if output_context.has_function and output_context.object_def is not None:
            call = output_context.tool_call or ToolCallPart("final_result", as_json(output))
            with self._run.calling(output_context.function_name or call.tool_name, call.tool_call_id) as use:
                await use.admit(call.args)
            if use.refusal:
                raise ModelRetry(use.refusal)
        return output

    async def after_run(self, ctx: RunContext[Any], *, result: AgentRunResult[Any]) -> AgentRunResult[Any]:
        """`run_stream` takes the first text for the output, also where tool calls follow it."""
        if not self._run.has_answered and isinstance(result.output, str):
            result.output = await self._run.answer(result.output)
        return result


class _GuardedModel(WrapperModel):
    def __init__(self, model: Model, run: AgentRun) -> None:
        super().__init__(model)
        self._run = run
        self._usage = RequestUsage()  # of drafts too

    async def request(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> ModelResponse:
        parameters = model_request_parameters
        while True:
            with suppress(Retry):
                reply = self._reply(parameters)
                response = await self.wrapped.request(self._with_drafts(messages), model_settings, parameters)
                return await self._checked(reply, response, parameters)

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncGenerator["_CheckedStream"]:
        parameters = model_request_parameters

        async def pieces() -> AsyncGenerator[str | ModelResponse]:
            while True:
                reply = self._reply(parameters)
                request = self.wrapped.request_stream(
                    self._with_drafts(messages), model_settings, parameters, run_context
                )
                async with reply.streaming(), request as stream:
                    async for event in stream:
                        yield reply.feed(_text_in(event))
                with suppress(Retry):
                    response = await self._checked(reply, stream.get(), parameters)
                    # `run_stream` would show text before a tool call as the output, so it cannot pass unchecked.
                    if not self._run.has_answered and buffering_checks(self._run.policy):
                        response.parts = [part for part in response.parts if not isinstance(part, TextPart)]
                    yield reply.rest(_text(response))
                    yield response
                    return

        async with aclosing(pieces()) as checked:
            yield _CheckedStream(checked, self.model_name, self.wrapped.prepare_request(model_settings, parameters)[1])

    def _reply(self, parameters: ModelRequestParameters) -> ModelReply:
        return self._run.reply(structured=parameters.output_object is not None or not parameters.allow_text_output)

    def _with_drafts(self, messages: list[ModelMessage]) -> list[ModelMessage]:
        messages = [*messages]
        for draft in self._run.drafts:
            messages += [ModelResponse([TextPart(draft.text)]), ModelRequest([UserPromptPart(draft.feedback)])]
        return messages

    async def _checked(
        self, reply: ModelReply, response: ModelResponse, parameters: ModelRequestParameters
    ) -> ModelResponse:
        self._usage += response.usage
        for part in response.parts:
            if isinstance(part, NativeToolReturnPart):
                self._run.add(result_fields(part.tool_name, part.content, None))
        outputs = {tool.name for tool in parameters.output_tools}
        is_answer = parameters.allow_text_output and not response.tool_calls
        text = await reply.text(_text(response), is_answer=is_answer)
        parts: list[ModelResponsePart] = []
        for part in response.parts:
            if isinstance(part, ToolCallPart) and part.tool_name in outputs:
                part = replace(part, args=await self._run.reply().answer(decoded(part.args or {})))
            is_withheld = isinstance(part, ThinkingPart) and await self._run.aside(part.content) != part.content
            is_edited = isinstance(part, TextPart) and text != _text(response)
            if not is_withheld and not is_edited:
                parts.append(part)
        if text and text != _text(response):
            parts.append(TextPart(text))
        return replace(response, parts=parts, usage=self._usage)


class _CheckedStream(CompletedStreamedResponse):
    """Text as it is released, and the other parts once the response has been checked."""

    def __init__(
        self, pieces: AsyncIterator[str | ModelResponse], model: str, parameters: ModelRequestParameters
    ) -> None:
        super().__init__(ModelResponse([], model_name=model, state="incomplete"), model_request_parameters=parameters)
        self._pieces = pieces

    async def _get_event_iterator(self) -> AsyncIterator[ModelResponseStreamEvent]:
        async for piece in self._pieces:
            if self.cancelled:
                return
            if isinstance(piece, ModelResponse):
                self.response, self.state = piece, piece.state
                for part in piece.parts:
                    if not isinstance(part, TextPart):
                        yield self._parts_manager.handle_part(vendor_part_id=None, part=part)
            elif piece:
                for event in self._parts_manager.handle_text_delta(vendor_part_id="text", content=piece):
                    self.response = replace(self.response, parts=self._parts_manager.get_parts())
                    yield event


def _prompts(messages: list[ModelMessage]) -> list[UserPromptPart]:
    return [part for message in messages for part in message.parts if isinstance(part, UserPromptPart)]


def _messages(request: ModelRequestContext) -> Iterator[PastMessage]:
    tools = {tool.name for tool in request.model_request_parameters.function_tools}
    for part in (part for message in request.messages for part in message.parts):
        if isinstance(part, UserPromptPart):
            yield PastMessage("user", joined_text(part.content))
        elif isinstance(part, TextPart):
            yield PastMessage("assistant", part.content)
        elif isinstance(part, ToolReturnPart) and part.tool_name in tools and part.outcome == "success":
            yield PastMessage("tool", part.content, part.tool_name, part.tool_call_id)


def _text(response: ModelResponse) -> str:
    return "".join(part.content for part in response.parts if isinstance(part, TextPart))


def _text_in(event: ModelResponseStreamEvent) -> str:
    if isinstance(event, PartStartEvent) and isinstance(event.part, TextPart):
        return event.part.content
    if isinstance(event, PartDeltaEvent) and isinstance(event.delta, TextPartDelta):
        return event.delta.content_delta
    return ""
