"""`@guard.tool`: a call is checked before the function runs, and its result becomes a source."""

import functools
import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import Any

from guardrails.model import SourceKind
from guardrails.online.runtime import Runtime
from guardrails.online.turn import Turn, turn_in_progress

# What a framework or an MCP server passes to a tool beside the model's arguments: its package, and its type.
_FRAMEWORKS = ("mcp", "fastmcp", "pydantic_ai", "agents", "langchain", "langgraph", "llama_index", "workflows")
_FRAMEWORK_TYPES = ("Context", "ContextWrapper", "ToolRuntime")


def guard_tool(
    function: Callable[..., Any], runtime: Runtime, name: str | None, kind: SourceKind | None
) -> Callable[..., Any]:
    forms = (function, type(function).__call__)
    if any(inspect.isgeneratorfunction(form) or inspect.isasyncgenfunction(form) for form in forms):
        raise TypeError("a tool must return its result, so that it can be checked before the model reads it")
    signature = inspect.signature(function)
    tool = name or str(getattr(function, "__name__", type(function).__name__))

    def find_turn() -> Turn:
        return turn_in_progress(runtime) or Turn(runtime, has_answer=False)

    async def awaited(turn: Turn, pending: Awaitable[Any]) -> Any:
        return await turn.admit_result(tool, await pending, kind)

    async def coroutine(*args: Any, **kwargs: Any) -> Any:
        turn = find_turn()
        await turn.admit_call(tool, _models_arguments(signature.bind(*args, **kwargs)))
        return await awaited(turn, function(*args, **kwargs))

    def plain(*args: Any, **kwargs: Any) -> Any:
        turn = find_turn()
        turn.admit_call_sync(tool, _models_arguments(signature.bind(*args, **kwargs)))
        result = function(*args, **kwargs)
        if inspect.isawaitable(result):  # another decorator can hide what kind of function this is
            return awaited(turn, result)
        return turn.admit_result_sync(tool, result, kind)

    if any(map(inspect.iscoroutinefunction, forms)):
        return functools.wraps(function)(coroutine)
    return functools.wraps(function)(plain)


def _models_arguments(bound: inspect.BoundArguments) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    for name, value in bound.arguments.items():
        if bound.signature.parameters[name].kind is inspect.Parameter.VAR_KEYWORD:
            arguments.update(value)
        elif name not in ("self", "cls"):
            arguments[name] = value
    return {name: value for name, value in arguments.items() if _can_come_from_a_model(value)}


def _can_come_from_a_model(value: object) -> bool:
    if isinstance(value, Iterator | AsyncIterator):  # such as a cursor, which reading would use up
        return False
    library = type(value).__module__.partition(".")[0]
    return not (library in _FRAMEWORKS and type(value).__name__.endswith(_FRAMEWORK_TYPES))
