"""What an app has told us about one request, and the interactions that are made of it."""

import os
import threading
from collections.abc import Mapping
from datetime import UTC, datetime
from time import perf_counter
from typing import Any

from guardrails.model import QUERY_REDACTED, UNREADABLE_FIELDS, Interaction, Source, Stage
from guardrails.online.fields import LISTS, Fields, merged


class TurnInputs:
    """`given` came with the request. The rest is attached later, from any thread."""

    def __init__(self, given: Fields) -> None:
        self.given: Fields = {"id": _new_id(), "created_at": datetime.now(UTC), **given}
        self._lock = threading.Lock()
        self._attached: Fields = {}
        self._attached_before: Fields = {}  # by the attempts that ended in drafts
        self._new_sources: list[Source] = [*given.get("sources", ())]
        self._so_far: Interaction | None = None
        self._started = perf_counter()
        self._first_token: Fields = {}
        self._query_is_redacted = False

    def add(self, fields: Fields) -> None:
        with self._lock:
            self._attached = merged(self._attached, self._without_redacted_query(fields))
            self._new_sources += fields.get("sources", ())
            self._so_far = None

    def replace_given(self, fields: Fields) -> None:
        self.given |= fields
        self._so_far = None

    def start_over(self) -> None:
        """The agent is called afresh. Sources that it attaches replace the old ones, so its citations count from 1."""
        with self._lock:
            self._attached_before = self._all_attached()
            self._attached = {}

    def note_first_token(self) -> None:
        if not self._first_token:
            self._first_token = {"metadata": {"ttft_ms": round((perf_counter() - self._started) * 1000, 1)}}

    def note_query_redacted(self) -> None:
        """Only after this is the verdict on a query's redaction `modify`."""
        self.add({"metadata": {QUERY_REDACTED: True}})
        self._query_is_redacted = True

    def take_new_sources(self) -> list[Source]:
        """Those that have come since the last call."""
        with self._lock:
            sources, self._new_sources = self._new_sources, []
        return sources

    def forget(self) -> None:
        """Free the evidence now. A response's objects hold each other, and so live until a garbage collection."""
        with self._lock:
            self.given, self._attached, self._attached_before = {}, {}, {}
            self._new_sources, self._so_far = [], None

    @property
    def query(self) -> str | None:
        query: str | None = self._attached.get("query") or self.given.get("query")
        return query

    def so_far(self) -> Interaction:
        with self._lock:
            if self._so_far is None:
                self._so_far = Interaction(answer="", **merged(self.given, self._all_attached()))
            return self._so_far

    def step(self, step_id: str, stage: Stage, fields: Fields) -> Interaction:
        """A tool's call or result, without the evidence of other tools."""
        context = merged(self.given, self._all_attached())
        for name in (*LISTS, "history"):
            context.pop(name, None)
        if UNREADABLE_FIELDS in context.get("metadata", ()):  # another tool's fault is not this one's
            context["metadata"] = {key: item for key, item in context["metadata"].items() if key != UNREADABLE_FIELDS}
        return Interaction(**merged(context, fields, {"id": step_id, "answer": "", "stage": stage}))

    def completed(self, fields: Mapping[str, Any], choice: int = 0, ending: str | None = None) -> Interaction:
        """With the answer, and whatever else the response adds."""
        response, attached = self._without_redacted_query(fields), self._all_attached()
        for name in LISTS:
            if response.get(name) == attached.get(name, ()):  # a handler may attach what it also returns
                del response[name]
        scalars = {name: value for name, value in attached.items() if name not in LISTS}
        whole = merged(self._first_token, self.given, attached, response, scalars)
        if ending:
            whole = merged(whole, {"metadata": {"stream_end": ending}})
        if choice:
            whole["id"] = f"{whole['id']}-{choice}"
        return stamped(Interaction(**whole))

    def _all_attached(self) -> Fields:
        if not self._attached_before:
            return self._attached
        before = {**self._attached_before}
        if "sources" in self._attached:
            before.pop("sources", None)
        return merged(before, self._attached)

    def _without_redacted_query(self, fields: Mapping[str, Any]) -> Fields:
        """The agent knows only the redacted query. The record keeps the one that was checked."""
        kept = {**fields}
        if self._query_is_redacted:
            kept.pop("query", None)
        return kept


def stamped(interaction: Interaction) -> Interaction:
    """With an id and a time, so that replay needs no clock."""
    update: dict[str, Any] = {}
    if not interaction.id:
        update["id"] = _new_id()
    if interaction.created_at is None:
        update["created_at"] = datetime.now(UTC)
    if not update:
        return interaction
    return interaction.model_copy(update=update)


def _new_id() -> str:
    return os.urandom(16).hex()
