"""How `attach` finds the interaction in progress."""

import threading
from collections.abc import Callable, Mapping
from contextvars import ContextVar, Token
from functools import cache
from typing import Any, Never, Protocol

from guardrails.model import Interaction, misspelt_fields
from guardrails.online.fields import Fields, read_fields
from guardrails.telemetry.logs import logger

# An attribute of a thread: the interactions that it works for. It counts where the context variable is not set.
THREAD_ATTRIBUTE = "_guardrails_slots"


class Recipient(Protocol):
    def add(self, fields: Fields) -> None: ...


class Slot:
    """The way to one interaction. A task or thread may outlive its request, and then keeps only this, emptied."""

    def __init__(self, recipient: Recipient, on_late_evidence: Callable[[], None]) -> None:
        self.recipient: Recipient | None = recipient
        self.on_late_evidence = on_late_evidence


# Outermost first: a protected function may run inside a guarded request.
active: ContextVar[tuple[Slot, ...] | None] = ContextVar("guardrails_slots", default=None)


def slots_here() -> tuple[Slot, ...]:
    slots = active.get()
    if slots is None:
        return getattr(threading.current_thread(), THREAD_ATTRIBUTE, ())
    return slots


def open_slots() -> tuple[Slot, ...]:
    return tuple(slot for slot in slots_here() if slot.recipient is not None)


class InProgress:
    """Inside this block `attach` finds the interaction. Each block needs its own, since tools run side by side."""

    _token: Token[tuple[Slot, ...] | None]

    def __init__(self, slot: Slot) -> None:
        self._slot = slot

    def __enter__(self) -> None:
        others = [slot for slot in open_slots() if slot is not self._slot]
        self._token = active.set((*others, self._slot))

    def __exit__(self, *_: object) -> None:
        active.reset(self._token)


class Handle:
    """An interaction in progress. Pass it to a worker that serves many requests."""

    def __init__(self, _slots: tuple[Slot, ...]) -> None:
        self._slots = _slots

    def attach(
        self,
        *,
        sources: Any = None,
        tool_calls: Any = None,
        route: str | None = None,
        query: str | None = None,
        prompt: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        history: Any = None,
        **_misspelt: Never,
    ) -> None:
        """As `guardrails.attach`, from any thread or task."""
        recipients = [recipient for slot in self._slots if (recipient := slot.recipient) is not None]
        if not recipients:
            for slot in self._slots:
                slot.on_late_evidence()
            return
        given = {"sources": sources, "tool_calls": tool_calls, "history": history, "metadata": metadata}
        fields = read_fields({**given, "route": route, "query": query, "prompt": prompt, **_not_fields(_misspelt)})
        for recipient in recipients:
            recipient.add(fields)


def _not_fields(keywords: Mapping[str, Any]) -> dict[str, Any]:
    for keyword in keywords:
        _warn_once_of_keyword(keyword)
    return {key: value for key, value in keywords.items() if key not in Interaction.model_fields}


def current() -> Handle | None:
    """The interaction in progress, if there is one."""
    slots = open_slots()
    if not slots:
        return None
    return Handle(slots)


def attach(
    *,
    sources: Any = None,
    tool_calls: Any = None,
    route: str | None = None,
    query: str | None = None,
    prompt: str | None = None,
    metadata: Mapping[str, Any] | None = None,
    history: Any = None,
    **_misspelt: Never,
) -> None:
    """Add evidence to the interaction in progress. It never raises, and outside an interaction it does nothing."""
    slots = slots_here()
    if not slots:
        _warn_once_of_lost_evidence()
        return
    Handle(slots).attach(
        sources=sources,
        tool_calls=tool_calls,
        route=route,
        query=query,
        prompt=prompt,
        metadata=metadata,
        history=history,
        **_misspelt,
    )


@cache
def _warn_once_of_lost_evidence() -> None:
    logger().warning("guardrails.attach_ignored", cause="no interaction is in progress here")


@cache
def _warn_once_of_keyword(keyword: str) -> None:
    if not misspelt_fields({keyword: True}):  # a near miss is logged with its verdict, however it came
        logger().warning("guardrails.attach_ignored", cause=f"attach() has no argument `{keyword}`")
