"""For the OpenAI Agents SDK: `GuardedRunner(guard)` in place of `Runner`.

The SDK's own guardrails can only stop a run; they cannot edit an answer or ask for another. So a run uses copies of
the app's agents and models, which override the SDK's public methods. Outside a guarded run a copy acts as its original.
"""

import weakref
from collections.abc import AsyncGenerator, Callable, Iterator, Mapping
from contextlib import aclosing, contextmanager
from contextvars import ContextVar
from copy import copy
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar, cast

from guardrails.engine import background
from guardrails.errors import import_extra
from guardrails.integrations.run import AgentRun, PastMessage, checked_retries, joined_text, texts_in, with_texts
from guardrails.online.guard import Guard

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
    Tool,
    default_tool_error_function,
)
from agents.tool_context import ToolContext

from guardrails.integrations.openai_request import CheckedRequest

__all__ = ["GuardedRunner"]

T = TypeVar("T")
AnyResult = TypeVar("AnyResult", RunResult, RunResultStreaming)
_run: ContextVar[AgentRun | None] = ContextVar("guardrails_run", default=None)
_Copies = dict[int, tuple[Agent[Any], Agent[Any]]]  # by the original's id, with the original, which keeps that id taken

_CONTEXT_KEY = "guardrails_context"
_TOOL_ERROR = "Error: "  # a tool's output has no field that marks an error
_HANDOFF = "transfer_to_"


class GuardedRunner:
    """Takes the arguments of `Runner`. A blocked query or answer raises Blocked."""

    def __init__(self, guard: Guard, *, retries: int = 0) -> None:
        self._guard = guard
        self._retries = checked_retries(retries)

    async def run(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResult:
        run, agent, input = await self._begin(starting_agent, input, options)
        with _in_progress(run):
            return await _with_checked_output(run, await Runner.run(agent, input, **options))

    def run_sync(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResult:
        run, agent, input = background.submit(self._begin(starting_agent, input, options)).result()
        with _in_progress(run):
            result = Runner.run_sync(agent, input, **options)
        return background.submit(_with_checked_output(run, result)).result()

    async def run_streamed(self, starting_agent: Agent[Any], input: Any, **options: Any) -> RunResultStreaming:
        """Unlike `Runner.run_streamed` it must be awaited, because the query is checked first."""
        run, agent, input = await self._begin(starting_agent, input, options)
        with _in_progress(run):
            result = Runner.run_streamed(agent, input, **options)
        result.stream_events = partial(_events, run, result, result.stream_events)  # type: ignore[method-assign]
        return result

    async def _begin(self, agent: Agent[Any], input: Any, options: dict[str, Any]) -> tuple[AgentRun, Agent[Any], Any]:
        """The query is checked before the SDK saves it to a session."""
        config = options.get("run_config") or {}
        if isinstance(config, Mapping):
            config = RunConfig(**config)
        provider = _Provider(config.model_provider)
        options["run_config"] = replace(config, model=_guarded_model(config.model), model_provider=provider)
        agent = _guarded_agent(agent, {})
        if isinstance(input, RunState):
            input = await _guarded_state(input, agent)
        items = [] if isinstance(input, RunState) else ItemHelpers.input_to_new_input_list(input)
        asked = [item.get("content") for item in items if item.get("role") == "user"]
        run = AgentRun(self._guard, self._retries, joined_text(asked[-1:]) or None, options.pop("guardrails", None))
        if redacted := await run.screen(texts_in(asked)):
            input = [_without_redacted(item, redacted) for item in items]
        return run, agent, input


def _without_redacted(item: Any, redacted: Mapping[str, str]) -> Any:
    if item.get("role") == "user":
        return {**item, "content": with_texts(item["content"], redacted)}
    return item


@contextmanager
def _in_progress(run: AgentRun) -> Iterator[None]:
    token = _run.set(run)
    try:
        with run.in_progress():
            yield
    finally:
        _run.reset(token)


async def _with_checked_output(run: AgentRun, result: AnyResult) -> AnyResult:
    """With `tool_use_behavior`, a tool gives the answer in the model's place."""
    if not run.has_answered and result.final_output is not None:
        output, result.final_output = result.final_output, None
        result.final_output = await run.answer(output)
    return result


async def _events(run: AgentRun, result: RunResultStreaming, stream: Callable[[], Any]) -> AsyncGenerator[Any]:
    async with aclosing(stream()) as events:
        async for event in events:
            yield event
    await _with_checked_output(run, result)


# Agents and their tools


@cache
def _subclass(overrides: type, base: type) -> type:
    if issubclass(base, overrides):
        return base
    return type(base.__name__, (overrides, base), {})


def _copy_with(overrides: type, original: Any) -> Any:
    """`Agent.clone` would fail for a subclass that has its own constructor."""
    copied = copy(original)
    copied.__class__ = _subclass(overrides, original.__class__)
    return copied


class _GuardedAgent(Agent[Any]):
    async def get_all_tools(self, run_context: RunContextWrapper[Any]) -> list[Tool]:
        tools = await super().get_all_tools(run_context)
        return [_gated(tool) if isinstance(tool, FunctionTool) else tool for tool in tools]


def _guarded_agent(agent: Any, copies: _Copies) -> Any:
    """It may be a copy already, as the `last_agent` of an earlier run is, and yet have a new model or handoff."""
    if id(agent) not in copies:
        guarded = _copy_with(_GuardedAgent, agent)
        copies[id(agent)] = agent, guarded
        guarded.model = _guarded_model(agent.model)
        guarded.handoffs = [_guarded_handoff(handoff, copies) for handoff in agent.handoffs]
    return copies[id(agent)][1]


def _guarded_handoff(handoff: Any, copies: _Copies) -> Any:
    if not isinstance(handoff, Handoff):
        return _guarded_agent(handoff, copies)
    choose = handoff.on_invoke_handoff
    if isinstance(choose, partial) and choose.func is _hand_off:  # from an earlier run
        choose = choose.args[0]
    guarded = copy(handoff)
    guarded.on_invoke_handoff = partial(_hand_off, choose, copies)
    # A saved state finds its agents through this field, which has no public counterpart. So pyproject.toml names the
    # newest version of the SDK that the test of a resumed run has passed with.
    if target := handoff._agent_ref and handoff._agent_ref():
        guarded._agent_ref = weakref.ref(_guarded_agent(target, copies))
    return guarded


async def _hand_off(choose: Callable[..., Any], copies: _Copies, *arguments: Any) -> Any:
    return _guarded_agent(await choose(*arguments), copies)


async def _guarded_state(state: RunState[Any], agent: Agent[Any]) -> RunState[Any]:
    """A state resumes with the agents that it holds. One that was loaded for the originals is loaded for the copies."""
    waiting = state.get_interruptions()
    if waiting and all(isinstance(approval.agent, _GuardedAgent) for approval in waiting):
        return state
    contexts: list[Any] = []  # the app's own objects, which need not be serializable

    def put_by(context: Any) -> dict[str, int]:
        contexts.append(context)
        return {_CONTEXT_KEY: len(contexts) - 1}

    def take_back(saved: Mapping[str, Any]) -> Any:
        if _CONTEXT_KEY in saved:
            return contexts[saved[_CONTEXT_KEY]]
        return saved

    saved = state.to_json(context_serializer=put_by, include_tracing_api_key=True)
    return await RunState.from_json(agent, saved, context_deserializer=take_back)


def _gated(tool: FunctionTool) -> FunctionTool:
    async def invoke(context: ToolContext[Any], arguments: str) -> Any:
        run = _run.get()
        if run is None:
            return await tool.on_invoke_tool(context, arguments)
        token = _run.set(None)  # an agent that is used as a tool answers the model, not the user
        try:
            with run.calling(tool.name, context.tool_call_id) as call:
                await call.admit(arguments)
                result = await tool.on_invoke_tool(context, arguments)
                if not _is_error(result):
                    result = await call.result(result)
        finally:
            _run.reset(token)
        if not call.refusal:
            return result
        return _TOOL_ERROR + call.refusal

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
        return _guarded_model(self._provider.get_model(model_name))


class _GuardedModelCopy(Model):
    """The SDK picks settings by a model's class, so this is a copy too. Requests go to the original."""

    _unguarded: Model

    async def get_response(self, *arguments: Any, **options: Any) -> Any:
        if run := _run.get():
            return await _checked_request(run, self._unguarded.get_response, arguments, options).response()
        return await self._unguarded.get_response(*arguments, **options)

    def stream_response(self, *arguments: Any, **options: Any) -> Any:
        if run := _run.get():
            return _checked_request(run, self._unguarded.stream_response, arguments, options).events()
        return self._unguarded.stream_response(*arguments, **options)


def _guarded_model(model: T) -> T:
    """A model's name is left for the provider."""
    if not isinstance(model, Model) or isinstance(model, _GuardedModelCopy):
        return model
    guarded = _copy_with(_GuardedModelCopy, model)
    guarded._unguarded = model
    return cast(T, guarded)


def _checked_request(run: AgentRun, method: Callable[..., Any], arguments: Any, options: Any) -> CheckedRequest:
    request = CheckedRequest(run, method, *arguments, **options)
    run.recall(_messages(request.items))
    return request


def _messages(items: list[Any]) -> Iterator[PastMessage]:
    tools = {}
    for item in items:
        if item.get("role") in ("user", "assistant"):
            yield PastMessage(item["role"], joined_text(item.get("content")))
        elif item.get("type") == "function_call" and not item["name"].startswith(_HANDOFF):
            tools[item["call_id"]] = item["name"]
        elif item.get("type") == "function_call_output" and item["call_id"] in tools:
            output = joined_text(item["output"])
            if not output.startswith(_TOOL_ERROR) and not _is_error(output):
                yield PastMessage("tool", item["output"], tools[item["call_id"]], item["call_id"])
