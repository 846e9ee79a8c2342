"""The way into a policy from a running program."""

import inspect
import os
from collections.abc import AsyncGenerator, Callable, Mapping
from functools import partial, wraps
from typing import Any, Self, TypeVar, get_args, overload

from prometheus_client import CollectorRegistry

from guardrails.engine.run import Durations
from guardrails.model import Interaction, SourceKind, Verdict
from guardrails.online.decorator import protect
from guardrails.online.inputs import stamped
from guardrails.online.reload import PolicySource
from guardrails.online.reporter import OnVerdict, Reporter
from guardrails.online.runtime import Runtime
from guardrails.online.streaming import Chunks, screened_and_guarded
from guardrails.online.threads import carry_interactions_into_threads
from guardrails.online.tools import guard_tool
from guardrails.online.turn import Turn
from guardrails.records.writer import Records

Function = TypeVar("Function", bound=Callable[..., Any])


def _bare_or_with_options(method: Callable[..., Any]) -> Callable[..., Any]:
    """Lets a method that decorates a function be written both as `@method` and as `@method(option=...)`."""
    decorated = list(inspect.signature(method).parameters)[1]

    @wraps(method)
    def either(self: object, *args: Any, **options: Any) -> Any:
        if args or decorated in options:
            return method(self, *args, **options)
        return partial(method, self, **options)

    return either


class Guard:
    """Judges answers by one policy, and counts, logs and records every verdict."""

    def __init__(
        self,
        policy: PolicySource,
        *,
        records: str | os.PathLike[str] | Records | None = None,
        registry: CollectorRegistry | None = None,
        reload: bool = False,
        candidate: PolicySource | None = None,
        patch_threads: bool = True,
        on_verdict: OnVerdict | None = None,
    ) -> None:
        if on_verdict is not None and (not callable(on_verdict) or inspect.iscoroutinefunction(on_verdict)):
            raise TypeError("on_verdict must be an ordinary function that takes a Verdict, and not an async one")
        if records is not None and not isinstance(records, Records):
            records = Records(records)
        if patch_threads:
            carry_interactions_into_threads()
        self._registry = registry
        self._runtime = Runtime(policy, candidate, Reporter(registry, records, on_verdict), reload)

    async def check(self, interaction: Interaction) -> Verdict:
        policy, interaction = self._runtime.policy(), _checked(interaction)
        durations: Durations = {}
        verdict = await self._runtime.judge(policy, interaction, {}, durations)
        return self._runtime.conclude(policy, interaction, verdict, durations)

    def check_sync(self, interaction: Interaction) -> Verdict:
        """Also works inside a running event loop, which waits for it."""
        policy, interaction = self._runtime.policy(), _checked(interaction)
        durations: Durations = {}
        verdict = self._runtime.judge_sync(policy, interaction, {}, durations)
        return self._runtime.conclude(policy, interaction, verdict, durations)

    @overload
    def protect(self, agent: Function, *, retries: int = 0) -> Function: ...
    @overload
    def protect(self, *, retries: int = 0) -> Callable[[Function], Function]: ...
    @_bare_or_with_options
    def protect(self, agent: Any, *, retries: int = 0) -> Any:
        """Decorate a function or a generator of text, async or sync. A blocked answer raises Blocked.

        With `retries`, the function is first called again so many times, with what was wrong as `feedback`.
        """
        return protect(agent, self._runtime, retries)

    @overload
    def tool(self, function: Function, *, kind: SourceKind | None = None, name: str | None = None) -> Function: ...
    @overload
    def tool(self, *, kind: SourceKind | None = None, name: str | None = None) -> Callable[[Function], Function]: ...
    @_bare_or_with_options
    def tool(self, function: Any, *, kind: SourceKind | None = None, name: str | None = None) -> Any:
        """Decorate an agent's tool. A refused call raises Blocked before it runs, and a result becomes a source."""
        if kind is not None and kind not in get_args(SourceKind):
            raise ValueError(f"kind must be one of {', '.join(get_args(SourceKind))}, not {kind!r}")
        return guard_tool(function, self._runtime, name, kind)

    def stream(
        self,
        chunks: Chunks | Callable[[str], Chunks],
        *,
        query: str | None = None,
        sources: Any = None,
        route: str | None = None,
        prompt: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        history: Any = None,
    ) -> AsyncGenerator[str, None]:
        """The text that may be sent, as soon as it may be. A block closes `chunks` and raises Blocked.

        `chunks` may be a function that takes the query. It is called once the query has been checked and redacted.
        """
        fields = {"sources": sources, "route": route, "prompt": prompt, "metadata": metadata, "history": history}
        return screened_and_guarded(Turn(self._runtime, query=query, **fields), chunks)

    def close(self) -> None:
        """Finish background checks and write every queued record. The Guard can still be used afterwards."""
        self._runtime.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _checked(interaction: Interaction) -> Interaction:
    if not isinstance(interaction, Interaction):
        raise TypeError(f"expected an Interaction, such as Interaction(answer=...), not {type(interaction).__name__}")
    return stamped(interaction)
