"""One request in progress: the revision that it runs on, its evidence, and the steps at which it is judged.

Every way in drives a Turn, in this order. A step that runs checks has a `_sync` twin.

    turn = Turn(runtime, query=..., history=...)
    with turn:                                  attach() and @guard.tool find it; leaving the block closes it
        await turn.admit_query()                the query for the agent, redacted
        await turn.admit_call(name, arguments)  before a tool runs
        await turn.admit_result(name, result)   the result for the model, redacted; it becomes a source
        await turn.deliver(answer, may_retry=)  the answer for the user; raises Retry, with feedback, for a draft

Each raises Blocked. `streaming.guarded` takes the place of `deliver` for a stream. The middleware, which edits a
response itself, uses `screen_query` and `conclude`.
"""

import itertools
import os
import threading
from collections.abc import Callable, Mapping, Sequence
from contextvars import Token
from datetime import UTC, datetime
from functools import cached_property, partial
from time import perf_counter
from typing import Any, Self

import anyio

from guardrails.checks.base import Check
from guardrails.engine.decision import acted_on, action_of, blocks_on_error
from guardrails.engine.edits import Edit, apply_edits, merge_edits
from guardrails.engine.pool import off_loop
from guardrails.engine.run import Durations, run_checks, run_checks_sync
from guardrails.engine.selection import DRAFT_ID, meets_conditions
from guardrails.engine.stream import Gate, can_withhold
from guardrails.engine.texts import edited_values, edits_by_value
from guardrails.errors import GuardrailsError
from guardrails.model import (
    QUERY_REDACTED,
    UNREADABLE_FIELDS,
    Gap,
    Interaction,
    Result,
    Source,
    SourceKind,
    Stage,
    Verdict,
)
from guardrails.online.context import Slot, active, open_slots
from guardrails.online.feedback import feedback_on
from guardrails.online.fields import LISTS, Fields, merged, read_fields
from guardrails.online.returned import Undeliverable, delivered, fields_of
from guardrails.online.runtime import Runtime
from guardrails.online.tool_results import edited_result, result_fields

_UNANSWERED = Gap(kind="unanswered", reason="The query was blocked, so there is no answer.")
_FIELD_OF_STAGE = {"tool_call": "tool_calls", "tool_result": "sources"}


class Blocked(Exception):
    """The policy blocked a query, a tool's call or result, or an answer. `verdict.answer` is the user's message."""

    # For a tool's call or result, what to tell the model.
    feedback: str | None = None

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict)
        self.verdict = verdict

    def __str__(self) -> str:
        return self.verdict.answer


class Retry(Exception):
    """A draft would have been blocked. Ask the agent again with this feedback."""

    def __init__(self, feedback: str) -> None:
        super().__init__(feedback)
        self.feedback = feedback


def stamped(interaction: Interaction) -> Interaction:
    """With an id and a time, so that replay needs no clock."""
    update: dict[str, Any] = {}
    if not interaction.id:
        update["id"] = _new_id()
    if interaction.created_at is None:
        update["created_at"] = datetime.now(UTC)
    return interaction.model_copy(update=update) if update else interaction


def _new_id() -> str:
    return os.urandom(16).hex()


def turn_in_progress(runtime: Runtime) -> "Turn | None":
    """The innermost one of this Guard."""
    for slot in reversed(open_slots()):
        turn = slot.recipient
        if isinstance(turn, Turn) and turn.runtime is runtime:
            return turn
    return None


class _InProgress:
    """Inside this block `attach` finds the turn. A stream enters it again for each chunk."""

    def __init__(self, slot: Slot) -> None:
        self._slot = slot
        self._tokens: list[Token[tuple[Slot, ...] | None]] = []

    def __enter__(self) -> None:
        others = [slot for slot in open_slots() if slot is not self._slot]
        self._tokens.append(active.set((*others, self._slot)))

    def __exit__(self, *_: object) -> None:
        active.reset(self._tokens.pop())


class Turn:
    def __init__(self, runtime: Runtime, *, has_answer: bool = True, **fields: Any) -> None:
        """Without `has_answer` the turn is one use of a tool, and each of its steps is reported, refused or not."""
        self.runtime = runtime
        self.policy = runtime.policy()
        self._has_answer = has_answer
        self._given = {"id": _new_id(), "created_at": datetime.now(UTC), **read_fields(fields)}
        self.id: str = self._given["id"]
        self._slot = Slot(self, partial(runtime.reporter.evidence_came_late, self.policy.name))
        self.in_progress = _InProgress(self._slot)
        self._lock = threading.Lock()
        self._attached: Fields = {}
        self._attached_before: Fields = {}  # by the attempts that ended in drafts
        self._so_far: Interaction | None = None
        self._unscreened_sources: list[Source] = [*self._given.get("sources", ())]
        self._started = perf_counter()
        self._first_token: Fields = {}
        self._screened: dict[str, Result] = {}
        self._screened_query: str | None = None
        self._query_is_redacted = False
        self._durations: Durations = {}
        self._step_numbers = itertools.count(1)

    def __enter__(self) -> Self:
        self.in_progress.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self.in_progress.__exit__()
        self.close()

    def close(self) -> None:
        """Take no more evidence. The answer can still be judged."""
        self._slot.recipient = None

    # Evidence

    def add(self, fields: Fields) -> None:
        with self._lock:
            if self._query_is_redacted and "query" in fields:
                # The agent knows only the redacted query. The record keeps the one that was checked.
                fields = {name: value for name, value in fields.items() if name != "query"}
            self._attached = merged(self._attached, fields)
            self._unscreened_sources += fields.get("sources", ())
            self._so_far = None

    def start_over(self) -> None:
        """The agent is called afresh. Sources that it attaches replace the old ones, so its citations count from 1."""
        with self._lock:
            self._attached_before = self._all_attached()
            self._attached = {}

    def note_first_token(self) -> None:
        if not self._first_token:
            self._first_token = {"metadata": {"ttft_ms": round((perf_counter() - self._started) * 1000, 1)}}

    def so_far(self) -> Interaction:
        with self._lock:
            if self._so_far is None:
                self._so_far = Interaction(answer="", **merged(self._given, self._all_attached()))
            return self._so_far

    def _all_attached(self) -> Fields:
        if not self._attached_before:
            return self._attached
        before = {**self._attached_before}
        if "sources" in self._attached:
            before.pop("sources", None)
        return merged(before, self._attached)

    # The query

    async def admit_query(self) -> str | None:
        """The query as the agent may have it. The caller must use it in place of the original."""
        return self._admitted_query(await self.screen_query())

    def admit_query_sync(self) -> str | None:
        return self._admitted_query(self.screen_query_sync())

    async def screen_query(self, fault: str | None = None) -> Verdict | None:
        """The verdict, if the query is blocked: then the app must not be called. `fault` is why it cannot be read."""
        if fault and any(map(blocks_on_error, self._withholding("query"))):
            return await self.finish("", gap=Gap(kind="unreadable", reason=fault))
        if checks := self._due_query_checks():
            results = await run_checks(checks, self.so_far(), None, self._durations)
            if self._blocks_query(checks, results):
                return await self.finish("", gap=_UNANSWERED)
        return None

    def screen_query_sync(self) -> Verdict | None:
        if checks := self._due_query_checks():
            results = run_checks_sync(checks, self.so_far(), None, self._durations)
            if self._blocks_query(checks, results):
                return self.finish_sync("", gap=_UNANSWERED)
        return None

    @property
    def redacts_query(self) -> bool:
        return any(check.action == "redact" for check in self._due_query_checks())

    async def query_edits(self, text: str) -> list[Edit]:
        """What the checks on the query redact in any text of the user's, such as an earlier turn."""
        checks = [check for check in self._due_query_checks() if check.action == "redact"]
        results = await run_checks(checks, self.so_far().model_copy(update={"query": text}))
        if _blocks(checks, results):
            raise GuardrailsError("A message of the user's could not be redacted.")
        return _redactions(checks, results)

    def note_query_redacted(self) -> None:
        """Only after this is the verdict on a query's redaction `modify`."""
        self.add({"metadata": {QUERY_REDACTED: True}})
        self._query_is_redacted = True

    def _due_query_checks(self) -> list[Check]:
        return [check for check in self._withholding("query") if meets_conditions(check, self.so_far())]

    def _blocks_query(self, checks: list[Check], results: list[Result]) -> bool:
        self._screened = {check.id: result for check, result in zip(checks, results, strict=True)}
        self._screened_query = self.so_far().query
        return _blocks(checks, results)

    def _admitted_query(self, blocking: Verdict | None) -> str | None:
        if blocking is not None:
            raise Blocked(blocking)
        if not self._screened_query:
            return self._attached.get("query") or self._given.get("query")
        checks = [check for check in self.policy.checks if check.id in self._screened]
        query = apply_edits(self._screened_query, _redactions(checks, list(self._screened.values())))
        if query != self._screened_query:
            self.note_query_redacted()
        return query

    # Tools

    async def admit_call(self, tool: str, arguments: Any, call_id: str | None = None) -> None:
        fields = read_fields({"tool_calls": [{"name": tool, "arguments": arguments, "id": call_id}]})
        if step := self._step("tool_call", fields):
            durations: Durations = {}
            verdict = await self.runtime.judge(self.policy, step, {}, durations)
            if self._is_refused(step, verdict, durations):
                raise await off_loop(partial(self._refusal, step, verdict))
            if verdict.action == "block":
                return  # in shadow mode, where it counts apart from the answer too
        self._share(fields)

    def admit_call_sync(self, tool: str, arguments: Any, call_id: str | None = None) -> None:
        fields = read_fields({"tool_calls": [{"name": tool, "arguments": arguments, "id": call_id}]})
        if step := self._step("tool_call", fields):
            durations: Durations = {}
            verdict = self.runtime.judge_sync(self.policy, step, {}, durations)
            if self._is_refused(step, verdict, durations):
                raise self._refusal(step, verdict)
            if verdict.action == "block":
                return
        self._share(fields)

    async def admit_result(self, tool: str, result: Any, kind: SourceKind | None = None) -> Any:
        """The result as the model may read it."""
        fields = await off_loop(partial(result_fields, tool, result, kind))
        if step := self._step("tool_result", fields):
            durations: Durations = {}
            verdict = await self.runtime.judge(self.policy, step, {}, durations)
            return await off_loop(partial(self._screened_result, tool, result, kind, step, verdict, durations))
        self._share(fields)
        return result

    def admit_result_sync(self, tool: str, result: Any, kind: SourceKind | None = None) -> Any:
        fields = result_fields(tool, result, kind)
        if step := self._step("tool_result", fields):
            durations: Durations = {}
            verdict = self.runtime.judge_sync(self.policy, step, {}, durations)
            return self._screened_result(tool, result, kind, step, verdict, durations)
        self._share(fields)
        return result

    async def screen_sources(self, redact: Callable[[dict[str, list[Edit]]], Any]) -> Verdict | None:
        """The verdict, if the sources that came with a request are blocked: then the app must not be called.

        `redact` makes the edits to each text in the request, and returns its sources if any has changed.
        """
        sources = self._given.get("sources")
        if not sources or not self._withholding("sources"):
            return None
        self._unscreened_sources = []
        if step := self._step("tool_result", {"sources": sources}):
            durations: Durations = {}
            verdict = await self.runtime.judge(self.policy, step, {}, durations)
            if verdict.action == "block":
                return self.runtime.conclude(self.policy, step, verdict, durations)
            edits = _redactions(self.policy.checks, verdict.results)
            if edits and (redacted := await off_loop(lambda: redact(edits_by_value(step.sources, edits)))):
                self.runtime.conclude(self.policy, step, verdict, durations)
                self._given |= read_fields({"sources": redacted})  # the evidence is what the model reads
                self._so_far = None
        return None

    def _step(self, stage: Stage, fields: Fields) -> Interaction | None:
        """The call or result as an interaction of its own, unless its checks can wait for the answer."""
        checks = [check for check in self.policy.checks if check.applies_to == _FIELD_OF_STAGE[stage]]
        if not any(can_withhold(check) or not self._has_answer for check in checks):
            return None
        context = merged(self._given, self._all_attached())
        for name in (*LISTS, "history"):
            context.pop(name, None)
        if UNREADABLE_FIELDS in context.get("metadata", ()):  # another tool's fault is not this one's
            context["metadata"] = {key: item for key, item in context["metadata"].items() if key != UNREADABLE_FIELDS}
        own = {"id": f"{self.id}-tool-{next(self._step_numbers)}", "answer": "", "stage": stage}
        return Interaction(**merged(context, fields, own))

    def _is_refused(self, step: Interaction, verdict: Verdict, durations: Durations) -> bool:
        """Reports the step, unless it goes on unchanged into the answer's interaction and is counted there."""
        if verdict.action in ("block", "modify") or not self._has_answer:
            self.runtime.conclude(self.policy, step, verdict, durations)
        return verdict.action == "block" and not verdict.shadow

    def _refusal(self, step: Interaction, verdict: Verdict) -> Blocked:
        blocked = Blocked(verdict)
        blocked.feedback = feedback_on(self.policy, step, verdict)
        return blocked

    def _screened_result(
        self, tool: str, result: Any, kind: SourceKind | None, step: Interaction, verdict: Verdict, durations: Durations
    ) -> Any:
        if self._is_refused(step, verdict, durations):
            raise self._refusal(step, verdict)
        if verdict.action == "modify" and not verdict.shadow:
            edits = _redactions(self.policy.checks, verdict.results)
            result = edited_result(tool, result, kind, edited_values(step.sources, edits))
        self._share(result_fields(tool, result, kind))
        return result

    def _share(self, fields: Fields) -> None:
        """A tool's evidence is also that of the interactions around this one."""
        for turn in {self, *(slot.recipient for slot in open_slots())}:
            if turn is not None:
                turn.add(fields)

    # The answer

    def gate(self) -> Gate:
        """The hold-back for one streamed text: an answer or an aside."""
        undecided = [check for check in self._withholding("query") if check.id not in self._screened and check.when]
        undecided += [check for check in self.source_blockers if meets_conditions(check, self.so_far()) is None]
        return Gate(self.policy, self.so_far, undecided)

    @cached_property
    def source_blockers(self) -> list[Check]:
        """The checks by which a source can block the answer."""
        return [check for check in self._withholding("sources") if check.action == "block"]

    async def new_sources_block(self, from_response: Sequence[Any] = ()) -> bool:
        """Whether a source that has come since the last call will block the answer. If so, no more text may leave."""
        subject = self._with_new_sources(from_response)
        return subject is not None and _blocks(self.source_blockers, await run_checks(self.source_blockers, subject))

    def new_sources_block_sync(self) -> bool:
        subject = self._with_new_sources(())
        return subject is not None and _blocks(self.source_blockers, run_checks_sync(self.source_blockers, subject))

    def _with_new_sources(self, from_response: Sequence[Any]) -> Interaction | None:
        if not self.source_blockers or not (self._unscreened_sources or from_response):
            return None
        with self._lock:
            sources, self._unscreened_sources = self._unscreened_sources, []
        sources += read_fields({"sources": from_response}).get("sources", ())
        return self.so_far().model_copy(update={"sources": sources})

    async def deliver(self, answer: Any, *, may_retry: bool = False) -> Any:
        """The answer, text or structured, as the user may have it."""
        with anyio.CancelScope(shield=True):
            interaction, durations = self._complete(fields_of(answer)), {**self._durations}
            verdict = await self._judge(interaction, durations)
            try:
                answer = delivered(answer, self.policy, verdict)
            except Undeliverable as error:
                interaction = _unreadable(interaction, str(error))
                verdict = await self._judge(interaction, durations)
            await self._settle(interaction, verdict, durations, may_retry)
        return _unless_blocked(answer, verdict)

    def deliver_sync(self, answer: Any, *, may_retry: bool = False) -> Any:
        interaction, durations = self._complete(fields_of(answer)), {**self._durations}
        verdict = self._judge_sync(interaction, durations)
        try:
            answer = delivered(answer, self.policy, verdict)
        except Undeliverable as error:
            interaction = _unreadable(interaction, str(error))
            verdict = self._judge_sync(interaction, durations)
        self._settle_sync(interaction, verdict, durations, may_retry)
        return _unless_blocked(answer, verdict)

    async def finish(self, answer: str, *, may_retry: bool = False, **fields: Any) -> Verdict:
        """Judge, count, log and record one text. `fields` are what the response adds to the interaction."""
        interaction, durations = self._complete({**read_fields(fields), "answer": answer}), {**self._durations}
        with anyio.CancelScope(shield=True):
            verdict = await self._judge(interaction, durations)
            await self._settle(interaction, verdict, durations, may_retry)
        return verdict

    def finish_sync(self, answer: str, *, may_retry: bool = False, **fields: Any) -> Verdict:
        interaction, durations = self._complete({**read_fields(fields), "answer": answer}), {**self._durations}
        verdict = self._judge_sync(interaction, durations)
        self._settle_sync(interaction, verdict, durations, may_retry)
        return verdict

    async def conclude(self, response: Mapping[str, Any], choice: int = 0, ending: str | None = None) -> Verdict:
        """As `finish`, for one choice and fields that are already valid. The caller shields it from cancellation."""
        self.close()
        interaction, durations = self._complete(response, choice, ending), {**self._durations}
        return self.runtime.conclude(self.policy, interaction, await self._judge(interaction, durations), durations)

    def _complete(self, fields: Mapping[str, Any], choice: int = 0, ending: str | None = None) -> Interaction:
        response, attached = {**fields}, self._all_attached()
        for name in LISTS:
            if response.get(name) == attached.get(name, ()):  # a handler may attach what it also returns
                del response[name]
        if self._query_is_redacted:
            response.pop("query", None)
        scalars = {name: value for name, value in attached.items() if name not in LISTS}
        whole = merged(self._first_token, self._given, attached, response, scalars)
        if ending:
            whole = merged(whole, {"metadata": {"stream_end": ending}})
        if choice:
            whole["id"] = f"{whole['id']}-{choice}"
        return stamped(Interaction(**whole))

    async def _judge(self, interaction: Interaction, durations: Durations) -> Verdict:
        return await self.runtime.judge(self.policy, interaction, self._known(interaction), durations)

    def _judge_sync(self, interaction: Interaction, durations: Durations) -> Verdict:
        return self.runtime.judge_sync(self.policy, interaction, self._known(interaction), durations)

    def _known(self, interaction: Interaction) -> dict[str, Result]:
        """The results on the query, where replay of this interaction would give them too."""
        unreadable = interaction.gap is not None and interaction.gap.kind == "unreadable"
        if not self._screened or unreadable or interaction.query != self._screened_query:
            return {}
        screened = (check for check in self.policy.checks if check.id in self._screened)
        return {check.id: self._screened[check.id] for check in screened if meets_conditions(check, interaction)}

    async def _settle(self, interaction: Interaction, verdict: Verdict, durations: Durations, may_retry: bool) -> None:
        if may_retry and self._another_answer_could_pass(verdict):
            raise await off_loop(partial(self._as_draft, interaction, verdict, durations))
        self._settle_sync(interaction, verdict, durations, may_retry=False)

    def _settle_sync(self, interaction: Interaction, verdict: Verdict, durations: Durations, may_retry: bool) -> None:
        if may_retry and self._another_answer_could_pass(verdict):
            raise self._as_draft(interaction, verdict, durations)
        self.close()
        self.runtime.conclude(self.policy, interaction, verdict, durations)

    def _another_answer_could_pass(self, verdict: Verdict) -> bool:
        if verdict.action != "block" or verdict.shadow:
            return False
        for check, result in zip(self.policy.checks, verdict.results, strict=True):
            is_answers_fault = check.applies_to == "answer" and result.outcome == "fail"
            if action_of(check, result) == "block" and not is_answers_fault:
                return False
        return True

    def _as_draft(self, interaction: Interaction, verdict: Verdict, durations: Durations) -> Retry:
        marks = {"id": f"{interaction.id}{DRAFT_ID}{next(self._step_numbers)}", "stage": "draft"}
        draft, verdict = interaction.model_copy(update=marks), verdict.model_copy(update=marks)
        self.runtime.conclude(self.policy, draft, verdict, durations)
        return Retry(feedback_on(self.policy, draft, verdict))

    def _withholding(self, applies_to: str) -> list[Check]:
        checks = () if self.policy.shadow else self.policy.checks
        return [check for check in checks if check.applies_to == applies_to and can_withhold(check)]


def _blocks(checks: Sequence[Check], results: Sequence[Result]) -> bool:
    return any(action_of(check, result) == "block" for check, result in zip(checks, results, strict=True))


def _redactions(checks: Sequence[Check], results: Sequence[Result]) -> list[Edit]:
    edits = []
    for check, result in zip(checks, results, strict=True):
        if action_of(check, result) == "modify":
            edits += [Edit(finding.start, finding.end, check.replacement) for finding in acted_on(check, result)]
    return merge_edits(edits)


def _unreadable(interaction: Interaction, reason: str) -> Interaction:
    return interaction.model_copy(update={"gap": Gap(kind="unreadable", reason=reason)})


def _unless_blocked(answer: Any, verdict: Verdict) -> Any:
    if verdict.action == "block" and not verdict.shadow:
        raise Blocked(verdict)
    return answer
