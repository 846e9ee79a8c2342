"""One request in progress: the steps at which it is judged, all by one revision. `inputs.py` keeps its evidence.

Every way in drives a Turn, in this order. A step that runs checks has a `_sync` twin.

    turn = Turn(runtime, query=..., history=...)
    with turn.in_progress():                    attach() and @guard.tool find it, until it is closed
        await turn.admit_query()                the query for the agent, redacted
        await turn.admit_call(name, arguments)  before a tool runs
        await turn.admit_result(name, result)   the result for the model, redacted; it becomes a source
        await turn.deliver(answer, may_retry=)  the answer for the user; raises Retry, with feedback, for a draft

Each raises Blocked. `streaming.guarded` takes the place of `deliver` for a stream. The middleware, which edits a
response itself, uses `screen_query` and `conclude`.
"""

import itertools
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from guardrails.checks.base import Check
from guardrails.engine.decision import acted_on, action_of, blocks_on_error
from guardrails.engine.edits import Edit, apply_edits, merge_edits
from guardrails.engine.pool import off_loop
from guardrails.engine.run import Durations, run_checks, run_checks_sync
from guardrails.engine.selection import DRAFT_ID, meets_conditions
from guardrails.engine.stream import Gate, can_withhold
from guardrails.engine.texts import edited_values, edits_by_value
from guardrails.errors import GuardrailsError
from guardrails.lazy import lazy
from guardrails.model import Gap, Interaction, Result, SourceKind, Stage, Verdict
from guardrails.online.context import InProgress, Slot, open_slots
from guardrails.online.feedback import feedback_on
from guardrails.online.fields import Fields, read_fields
from guardrails.online.inputs import TurnInputs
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

    def __repr__(self) -> str:
        # Frameworks give this to the model as a tool's error, and the verdict quotes what was withheld.
        return f"Blocked({self.feedback or str(self)!r})"


class Retry(Exception):
    """A draft would have been blocked. Ask the agent again with this feedback."""

    def __init__(self, feedback: str) -> None:
        super().__init__(feedback)
        self.feedback = feedback


def turn_in_progress(runtime: Runtime) -> "Turn | None":
    """The innermost one of this Guard."""
    for slot in reversed(open_slots()):
        turn = slot.recipient
        if isinstance(turn, Turn) and turn.runtime is runtime:
            return turn
    return None


class Turn:
    def __init__(self, runtime: Runtime, *, has_answer: bool = True, **fields: Any) -> None:
        """Without `has_answer` the turn is one use of a tool, and each of its steps is reported, refused or not."""
        self.runtime = runtime
        self.policy = runtime.policy()
        self._has_answer = has_answer
        self.inputs = TurnInputs(read_fields(fields))
        self.id: str = self.inputs.given["id"]
        self._slot = Slot(self, partial(runtime.reporter.evidence_came_late, self.policy.name))
        self._screened: dict[str, Result] = {}
        self._screened_query: str | None = None
        self._durations: Durations = {}
        self._step_numbers = itertools.count(1)

    def in_progress(self) -> InProgress:
        return InProgress(self._slot)

    def close(self) -> None:
        """Take no more evidence. The answer can still be judged."""
        self._slot.recipient = None

    def add(self, fields: Fields) -> None:
        self.inputs.add(fields)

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
            results = await run_checks(checks, self.inputs.so_far(), None, self._durations)
            if self._blocks_query(checks, results):
                return await self.finish("", gap=_UNANSWERED)
        return None

    def screen_query_sync(self) -> Verdict | None:
        if checks := self._due_query_checks():
            results = run_checks_sync(checks, self.inputs.so_far(), None, self._durations)
            if self._blocks_query(checks, results):
                return self.finish_sync("", gap=_UNANSWERED)
        return None

    @property
    def redacts_query(self) -> bool:
        return any(check.action == "redact" for check in self._due_query_checks())

    async def query_edits(self, text: str) -> list[Edit]:
        """What the checks on the query redact in any text of the user's, such as an earlier turn."""
        checks = [check for check in self._due_query_checks() if check.action == "redact"]
        results = await run_checks(checks, self.inputs.so_far().model_copy(update={"query": text}))
        if _blocks(checks, results):
            raise GuardrailsError("A message of the user's could not be redacted.")
        return _redactions(checks, results)

    def _due_query_checks(self) -> list[Check]:
        return [check for check in self._withholding("query") if meets_conditions(check, self.inputs.so_far())]

    def _blocks_query(self, checks: list[Check], results: list[Result]) -> bool:
        self._screened = {check.id: result for check, result in zip(checks, results, strict=True)}
        self._screened_query = self.inputs.so_far().query
        return _blocks(checks, results)

    def _admitted_query(self, blocking: Verdict | None) -> str | None:
        if blocking is not None:
            raise Blocked(blocking)
        if not self._screened_query:
            return self.inputs.query
        checks = [check for check in self.policy.checks if check.id in self._screened]
        query = apply_edits(self._screened_query, _redactions(checks, list(self._screened.values())))
        if query != self._screened_query:
            self.inputs.note_query_redacted()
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

    async def admit_error(self, tool: str, message: str) -> str:
        """A failed tool's message as the model may read it. It may quote the data, but it is no evidence."""
        step = self._step("tool_result", result_fields(tool, message, None))
        if step is None:
            return message
        durations: Durations = {}
        verdict = await self.runtime.judge(self.policy, step, {}, durations)
        if self._is_refused(step, verdict, durations):
            raise await off_loop(partial(self._refusal, step, verdict))
        if verdict.shadow:
            return message
        return edited_values(step.sources, _redactions(self.policy.checks, verdict.results)).get(message, message)

    async def screen_sources(self, redact: Callable[[dict[str, list[Edit]]], Any]) -> Verdict | None:
        """The verdict, if the sources that came with a request are blocked: then the app must not be called.

        `redact` makes the edits to each text in the request, and returns its sources if any has changed.
        """
        sources = self.inputs.given.get("sources")
        if not sources or not self._withholding("sources"):
            return None
        self.inputs.take_new_sources()  # they are screened here
        if step := self._step("tool_result", {"sources": sources}):
            durations: Durations = {}
            verdict = await self.runtime.judge(self.policy, step, {}, durations)
            if verdict.action == "block":
                return self.runtime.conclude(self.policy, step, verdict, durations)
            edits = _redactions(self.policy.checks, verdict.results)
            if edits and (redacted := await off_loop(lambda: redact(edits_by_value(step.sources, edits)))):
                self.runtime.conclude(self.policy, step, verdict, durations)
                self.inputs.replace_given(read_fields({"sources": redacted}))  # what the model reads
        return None

    def _step(self, stage: Stage, fields: Fields) -> Interaction | None:
        """The call or result as an interaction of its own, unless its checks can wait for the answer."""
        checks = [check for check in self.policy.checks if check.applies_to == _FIELD_OF_STAGE[stage]]
        if not any(can_withhold(check) or not self._has_answer for check in checks):
            return None
        return self.inputs.step(f"{self.id}-tool-{next(self._step_numbers)}", stage, fields)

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

    # A stream

    def gate(self) -> Gate:
        """The hold-back for one streamed text: an answer or an aside."""
        undecided = [check for check in self._withholding("query") if check.id not in self._screened and check.when]
        undecided += [check for check in self.source_blockers if meets_conditions(check, self.inputs.so_far()) is None]
        return Gate(self.policy, self.inputs.so_far, undecided)

    @lazy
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
        if not self.source_blockers:
            return None
        sources = self.inputs.take_new_sources()
        if not sources and not from_response:
            return None
        sources += read_fields({"sources": from_response}).get("sources", ())
        return self.inputs.so_far().model_copy(update={"sources": sources})

    # The answer: complete the interaction, judge it, and settle it as a draft or as the verdict

    async def deliver(self, answer: Any, *, may_retry: bool = False) -> Any:
        """The answer, text or structured, as the user may have it."""
        interaction, durations = self.inputs.completed(fields_of(answer)), {**self._durations}
        verdict = await self._judge(interaction, durations)
        try:
            answer = delivered(answer, self.policy, verdict)
        except Undeliverable as error:
            interaction = _unreadable(interaction, str(error))
            verdict = await self._judge(interaction, durations)
        await self._settle(interaction, verdict, durations, may_retry)
        return _unless_blocked(answer, verdict)

    def deliver_sync(self, answer: Any, *, may_retry: bool = False) -> Any:
        interaction, durations = self.inputs.completed(fields_of(answer)), {**self._durations}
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
        interaction, durations = self.inputs.completed({**read_fields(fields), "answer": answer}), {**self._durations}
        verdict = await self._judge(interaction, durations)
        await self._settle(interaction, verdict, durations, may_retry)
        return verdict

    def finish_sync(self, answer: str, *, may_retry: bool = False, **fields: Any) -> Verdict:
        interaction, durations = self.inputs.completed({**read_fields(fields), "answer": answer}), {**self._durations}
        verdict = self._judge_sync(interaction, durations)
        self._settle_sync(interaction, verdict, durations, may_retry)
        return verdict

    async def conclude(self, response: Mapping[str, Any], choice: int = 0, ending: str | None = None) -> Verdict:
        """As `finish`, for one choice and fields that are already valid."""
        self.close()
        interaction, durations = self.inputs.completed(response, choice, ending), {**self._durations}
        return self.runtime.conclude(self.policy, interaction, await self._judge(interaction, durations), durations)

    async def _judge(self, interaction: Interaction, durations: Durations) -> Verdict:
        """An answer gets its verdict even if the request is cancelled."""
        return await self.runtime.judge(self.policy, interaction, self._known(interaction), durations, shield=True)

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
        if self.policy.shadow:
            return []
        return [check for check in self.policy.checks if check.applies_to == applies_to and can_withhold(check)]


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
