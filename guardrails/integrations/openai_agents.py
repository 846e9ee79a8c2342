"""For the OpenAI Agents SDK: `GuardedRunner(guard)` in place of `Runner`.

The SDK's own guardrails can only stop a run; they cannot edit an answer or ask for another. So each agent and model
that a run can reach gets a subclass that overrides the SDK's public methods, and does nothing outside a guarded run.
"""

import inspect
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator, Mapping
from contextlib import aclosing, contextmanager, suppress
from contextvars import ContextVar
from copy import copy
from functools import cache, partial
from typing import Any, TypeVar

from guardrails.engine import background
from guardrails.errors import import_extra
from guardrails.integrations.run import (
    Message,
    Reply,
    Run,
    checked_retries,
    decoded,
    text_of,
    texts_in,
    with_texts,
)
from guardrails.online.guard import Guard
from guardrails.online.turn import Retry

import_extra("agents", "openai-agents")

from agents import (
    Agent,
    FunctionTool,
    Handoff,
    ItemHelpers,
    Model,
    ModelProvider,
    RunConfig,
    RunContextWrapper,
    Runner,
    RunResult,
    RunResultStreaming,
    RunState,
    Usage,
    default_tool_error_function,
)
from agents.tool_context import ToolContext
from openai.types.responses import ResponseOutputItemDoneEvent, ResponseOutputText, ResponseTextDeltaEvent

__all__ = ["GuardedRunner"]

T = TypeVar("T")
AnyResult = TypeVar("AnyResult", RunResult, RunResultStreaming)
_run: ContextVar[Run | None] = ContextVar("guardrails_run", default=None)

_TOOL_ERROR = "Error: "  # a tool's output has no field that marks an error
_HANDOFF = "transfer_to_"
# What the SDK acts on before it asks the model again.
_CALLS = {"function_call", "custom_tool_call", "computer_call", "shell_call", "local_shell_call", "apply_patch_call"}
_CALLS |= {"mcp_approval_request"}
# Stream events that hold no text of the model's. Every other event is dropped, or made anew from the checked output.
_OPENING_EVENTS = {"response.created", "response.in_progress", "response.output_item.added"}
_OPENING_EVENTS |= {"response.content_part.added", "response.function_call_arguments.delta"}
_CLOSING_EVENTS = {"response.completed", "response.incomplete", "response.failed"}


class GuardedRunner:
    """Takes the arguments of `Runner`. A blocked query or answer raises Blocked."""

    def __init__(self, guard: Guard, *, retries: int = 0) -> None:
        self._guard = guard
        self._retries = checked_retries(retries)

    async def run(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResult:
        run, input = await self._begin(starting_agent, input, options)
        with _in_progress(run):
            return await _with_checked_output(run, await Runner.run(starting_agent, input, **options))

    def run_sync(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResult:
        run, input = background.submit(self._begin(starting_agent, input, options)).result()
        with _in_progress(run):
            result = Runner.run_sync(starting_agent, input, **options)
        return background.submit(_with_checked_output(run, result)).result()

    async def run_streamed(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResultStreaming:
        """Unlike `Runner.run_streamed` it must be awaited, because the query is checked first."""
        run, input = await self._begin(starting_agent, input, options)
        with _in_progress(run):
            result = Runner.run_streamed(starting_agent, input, **options)
        result.stream_events = partial(_events, run, result, result.stream_events)  # type: ignore[method-assign]
        return result

    async def _begin(self, agent: Agent[Any], input: Any, options: dict[str, Any]) -> tuple[Run, Any]:
        """The query is checked before the SDK saves it to a session."""
        config = options.get("run_config") or {}
        config = options["run_config"] = RunConfig(**config) if isinstance(config, Mapping) else copy(config)
        config.model_provider = _Provider(config.model_provider)
        _hook_model(config.model)
        _hook_agent(agent, set())
        items = [] if isinstance(input, RunState) else ItemHelpers.input_to_new_input_list(input)
        asked = [item.get("content") for item in items if item.get("role") == "user"]
        run = Run(self._guard, self._retries, text_of(asked[-1:]) or None, options.pop("guardrails", None))
        if redacted := await run.screen(texts_in(asked)):
            input = [_without_redacted(item, redacted) for item in items]
        return run, input


def _without_redacted(item: Any, redacted: Mapping[str, str]) -> Any:
    return {**item, "content": with_texts(item["content"], redacted)} if item.get("role") == "user" else item


@contextmanager
def _in_progress(run: Run) -> Iterator[None]:
    token = _run.set(run)
    try:
        with run.in_progress:
            yield
    finally:
        _run.reset(token)


async def _with_checked_output(run: Run, result: AnyResult) -> AnyResult:
    """With `tool_use_behavior`, a tool gives the answer in the model's place."""
    if not run.has_answered and result.final_output is not None:
        output, result.final_output = result.final_output, None
        result.final_output = await run.answer(output)
    return result


async def _events(run: Run, result: RunResultStreaming, stream: Callable[[], Any]) -> AsyncGenerator[Any]:
    async with aclosing(stream()) as events:
        async for event in events:
            yield event
    await _with_checked_output(run, result)


# Agents and their tools


def _hook_agent(agent: Any, seen: set[int]) -> None:
    if id(agent) in seen:
        return
    seen.add(id(agent))
    agent.__class__ = _guarded_agent(agent.__class__)
    _hook_model(agent.model)
    for target in agent.handoffs:
        if not isinstance(target, Handoff):
            _hook_agent(target, seen)
        elif known := target._agent_ref and target._agent_ref():
            _hook_agent(known, seen)
        elif getattr(target.on_invoke_handoff, "func", None) is not _hand_off:  # it picks its agent when it is used
            target.on_invoke_handoff = partial(_hand_off, target.on_invoke_handoff)


async def _hand_off(choose: Callable[..., Awaitable[Agent[Any]]], *arguments: Any) -> Agent[Any]:
    agent = await choose(*arguments)
    _hook_agent(agent, set())
    return agent


_subclasses: set[type] = set()


@cache
def _guarded_agent(base: Any) -> Any:
    class GuardedAgent(base):  # type: ignore[misc]
        async def get_all_tools(self, run_context: Any) -> Any:
            tools = await super().get_all_tools(run_context)
            if run := _run.get():
                return [_gated(run, tool) if isinstance(tool, FunctionTool) else tool for tool in tools]
            return tools

    return _once(base, GuardedAgent)


def _once(base: type, subclass: type) -> type:
    """The subclass, unless the base has the hooks from an earlier run."""
    if _subclasses.intersection(base.__mro__):
        return base
    _subclasses.add(subclass)
    return subclass


def _gated(run: Run, tool: FunctionTool) -> FunctionTool:
    async def invoke(context: ToolContext[Any], arguments: str) -> Any:
        token = _run.set(None)  # an agent that is used as a tool answers the model, not the user
        try:
            with run.calling(tool.name, context.tool_call_id) as call:
                await call.admit(decoded(arguments))
                result = await tool.on_invoke_tool(context, arguments)
                if not _is_error(result):
                    result = await call.result(result)
        finally:
            _run.reset(token)
        return _TOOL_ERROR + call.refusal if call.refusal else result

    gated = copy(tool)
    gated.on_invoke_tool = invoke
    return gated


def _is_error(output: object) -> bool:
    return isinstance(output, str) and output == default_tool_error_function(RunContextWrapper(None), Exception())


# Models


class _Provider(ModelProvider):
    def __init__(self, provider: ModelProvider) -> None:
        self._provider = provider

    def get_model(self, model_name: str | None) -> Model:
        return _hook_model(self._provider.get_model(model_name))


def _hook_model(model: T) -> T:
    if isinstance(model, Model):
        model.__class__ = _guarded_model(type(model))
    return model


@cache
def _guarded_model(base: Any) -> Any:
    class GuardedModel(base):  # type: ignore[misc]
        async def get_response(self, *arguments: Any, **options: Any) -> Any:
            if run := _run.get():
                return await _Request(run, base.get_response, self, *arguments, **options).response()
            return await super().get_response(*arguments, **options)

        def stream_response(self, *arguments: Any, **options: Any) -> Any:
            if run := _run.get():
                return _Request(run, base.stream_response, self, *arguments, **options).events()
            return super().stream_response(*arguments, **options)

    return _once(base, GuardedModel)


class _Request:
    """One request to the model, over all its attempts."""

    def __init__(self, run: Run, method: Callable[..., Any], /, *arguments: Any, **options: Any) -> None:
        self._run = run
        self._method = method
        self._bound = inspect.signature(Model.get_response).bind(*arguments, **options)
        self._items = ItemHelpers.input_to_new_input_list(self._bound.arguments["input"])
        schema = self._bound.arguments["output_schema"]
        self._structured = schema is not None and not schema.is_plain_text()
        run.recall(_messages(self._items))

    def _attempt(self) -> tuple[Reply, Any]:
        items: list[Any] = [*self._items]
        for draft in self._run.drafts:
            items += [{"role": "assistant", "content": draft.text}, {"role": "user", "content": draft.feedback}]
        self._bound.arguments["input"] = items
        return self._run.reply(structured=self._structured), self._method(*self._bound.args, **self._bound.kwargs)

    async def response(self) -> Any:
        usage = Usage()
        while True:
            reply, pending = self._attempt()
            response = await pending
            usage.add(response.usage)
            with suppress(Retry):
                response.output, response.usage = await self._checked(reply, response.output), usage
                return response

    async def events(self) -> AsyncGenerator[Any]:
        while True:
            reply, stream = self._attempt()
            held: list[Any] = []  # until it is known that this attempt is not a draft
            closing = None
            async with aclosing(stream):
                async for event in stream:
                    if event.type in _OPENING_EVENTS:
                        held.append(event)
                    elif event.type in _CLOSING_EVENTS:
                        closing = event
                    elif event.type in ("error", "response.error"):
                        yield event
                    elif event.type == "response.output_text.delta" and (text := reply.feed(event.delta)):
                        for released in [*held, _delta(text, event.item_id, event.output_index)]:
                            yield released
                        held.clear()
            if closing is None:  # the SDK reports that the stream broke off
                return
            with suppress(Retry):
                closing.response.output = await self._checked(reply, closing.response.output)
                for released in [*held, *_last_events(reply, closing.response.output), closing]:
                    yield released
                return

    async def _checked(self, reply: Reply, output: list[Any]) -> list[Any]:
        written = _text(output)
        text = await reply.text(written, is_answer=not any(item.type in _CALLS for item in output))
        checked = []
        messages = [item for item in output if item.type == "message"]
        for item in output:
            if item.type == "reasoning":
                thoughts = "\n".join(part.text for part in [*item.summary, *(item.content or [])])
                if await self._run.aside(thoughts) != thoughts:
                    item = item.model_copy(update={"summary": [], "content": None})
            if item.type == "message" and text != written:
                if item is not messages[-1]:
                    continue
                part = ResponseOutputText(type="output_text", text=text, annotations=[])
                item = item.model_copy(update={"content": [part]})
            checked.append(item)
        return checked


def _text(output: list[Any]) -> str:
    return "".join(ItemHelpers.extract_text(item) or "" for item in output)


def _delta(text: str, item_id: str, output_index: int) -> ResponseTextDeltaEvent:
    place = {"item_id": item_id, "output_index": output_index, "content_index": 0, "sequence_number": 0}
    return ResponseTextDeltaEvent.model_validate(
        {"type": "response.output_text.delta", "delta": text, "logprobs": [], **place}
    )


def _last_events(reply: Reply, output: list[Any]) -> Iterator[Any]:
    rest = reply.rest(_text(output))
    for index, item in enumerate(output):
        if item.type == "message" and rest:
            yield _delta(rest, item.id, index)
            rest = ""
        yield ResponseOutputItemDoneEvent(
            type="response.output_item.done", item=item, output_index=index, sequence_number=0
        )


def _messages(items: list[Any]) -> Iterator[Message]:
    tools = {}
    for item in items:
        if item.get("role") in ("user", "assistant"):
            yield Message(item["role"], text_of(item.get("content")))
        elif item.get("type") == "function_call" and not item["name"].startswith(_HANDOFF):
            tools[item["call_id"]] = item["name"]
        elif item.get("type") == "function_call_output" and item["call_id"] in tools:
            output = text_of(item["output"])
            if not output.startswith(_TOOL_ERROR) and not _is_error(output):
                yield Message("tool", item["output"], tools[item["call_id"]], item["call_id"])
