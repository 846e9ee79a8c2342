"""Stored answers as datasets."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from guardrails.engine.selection import in_sample
from guardrails.errors import GuardrailsError
from guardrails.evals.filters import AnswerFilter
from guardrails.evals.store import Answer, Case, Store, StoredSource
from guardrails.evals.store.columns import digest
from guardrails.model import ToolCall

Row = dict[str, Any]

TABLE_COLUMNS = (
    *("id", "created_at", "question_id", "query", "answer", "prompt", "route", "model", "action"),
    *("outcome", "human_eval", "evaluator_name", "category", "critique", "labels"),
    *("evals", "errors", "sources", "tool_calls", "structured_output", "parts", "gap", "metadata"),
)


def is_test_case(case: Case, share: float) -> bool:
    """Chosen by the question's letters and digits alone, so it keeps its side when it is retyped or data is added."""
    text = case.query or case.answer.text
    return in_sample("".join(filter(str.isalnum, text.casefold())), share, "split")


class _PairCandidate(NamedTuple):
    id: str
    by_people: bool
    contexts: tuple[str, str]  # its prompt with its sources, and alone: digests, since all are in memory at once


class Dataset:
    """Each method yields rows, each with the case that decides its side of a split."""

    def __init__(
        self,
        store: Store,
        where: AnswerFilter,
        *,
        with_sources: bool = False,
        with_history: bool = False,
        arguments_as_objects: bool = False,
    ) -> None:
        self.left_out: Counter[str] = Counter()
        self._store = store
        self._where = where
        self._with_sources = with_sources
        self._with_history = with_history
        self._arguments_as_objects = arguments_as_objects

    def table(self) -> Iterator[tuple[Case, Row]]:
        for case in self._store.cases(self._where):
            yield case, _flat(case)

    def chat(self) -> Iterator[tuple[Case, Row]]:
        for case in self._store.cases(self._where):
            if reason := self._unfit(case.answer):
                self.left_out[reason] += 1
            elif not case.answer.outcome:
                self.left_out["failed"] += 1
            else:
                yield case, {"messages": [*self._request(case), self._reply(case.answer)]}

    def pairs(self) -> Iterator[tuple[Case, Row]]:
        """One pair for each distinct failed answer to a question that also has a passed one."""
        if self._where.outcome is not None:
            raise GuardrailsError("a pair needs a passed and a failed answer; leave --outcome out")
        for candidates in self._candidates():
            best = max(reversed(candidates[True]), key=lambda passed: passed.by_people, default=None)
            if best is None or not candidates[False]:
                self.left_out["without an opposite"] += len(candidates[True]) + len(candidates[False])
                continue
            equals = [passed for passed in candidates[True] if passed.by_people == best.by_people]
            by_context = {context: passed for passed in equals for context in passed.contexts}
            for failed in candidates[False]:
                nearest = next(filter(None, map(by_context.get, failed.contexts)), best)
                ids = [nearest.id, failed.id]
                cases = self._store.cases_of(self._store.having(Answer, "id", ids))
                if len(cases) == 2:  # unless one was deleted meanwhile
                    chosen, rejected = sorted(cases, key=lambda case: ids.index(case.answer.id))
                    replies = {"chosen": [self._reply(chosen.answer)], "rejected": [self._reply(rejected.answer)]}
                    yield chosen, {"prompt": self._request(chosen), **replies}

    def openai_pairs(self) -> Iterator[tuple[Case, Row]]:
        """The pairs, as OpenAI's preference fine-tuning takes them."""
        for case, pair in self.pairs():
            outputs = {"preferred_output": pair["chosen"], "non_preferred_output": pair["rejected"]}
            yield case, {"input": {"messages": pair["prompt"]}, **outputs}

    def _candidates(self) -> Iterator[dict[bool, list[_PairCandidate]]]:
        """Each question's distinct answers, by outcome. One that both passed and failed is neither."""
        copies: dict[tuple[str, str], dict[tuple[bool, bool], _PairCandidate]] = defaultdict(dict)
        for case in self._store.cases(self._where):
            answer = case.answer
            if reason := self._unfit(answer):
                self.left_out[reason] += 1
                continue
            reply = digest(answer.text, [(call.name, call.arguments) for call in answer.tool_calls])
            evidence = [(source.text, source.rows) for source in case.sources]
            candidate = _PairCandidate(
                answer.id, answer.human_eval, (digest(answer.prompt, evidence), digest(answer.prompt))
            )
            asked = digest(answer.question_id, self._earlier_turns(answer))  # "And in May?" depends on them
            copies[asked, reply][answer.human_eval, bool(answer.outcome)] = candidate
        questions: dict[str, dict[bool, list[_PairCandidate]]] = defaultdict(lambda: {True: [], False: []})
        for (asked, _), judged in copies.items():
            by_people, outcome = max(judged)
            if (by_people, not outcome) in judged:
                self.left_out["both passed and failed"] += 1
            else:
                questions[asked][outcome].append(judged[by_people, outcome])
        yield from questions.values()

    def _request(self, case: Case) -> list[Row]:
        messages = []
        if case.answer.prompt:
            messages.append({"role": "system", "content": case.answer.prompt})
        sources = []
        if self._with_sources:
            sources = [_quoted(n, source) for n, source in enumerate(case.sources, 1)]
        question = {"role": "user", "content": "\n\n".join([*sources, case.query or ""])}
        return [*messages, *self._earlier_turns(case.answer), question]

    def _earlier_turns(self, answer: Answer) -> list[Row]:
        if not self._with_history:
            return []
        return [{"role": turn.role, "content": turn.text} for turn in answer.history]

    def _reply(self, answer: Answer) -> Row:
        reply: Row = {"role": "assistant", "content": answer.text}
        if answer.tool_calls:
            reply["tool_calls"] = [self._tool_call(number, call) for number, call in enumerate(answer.tool_calls, 1)]
        return reply

    def _tool_call(self, number: int, call: ToolCall) -> Row:
        arguments = call.arguments
        if not (self._arguments_as_objects or isinstance(arguments, str)):
            arguments = json.dumps(arguments, ensure_ascii=False)
        function = {"name": call.name, "arguments": arguments}
        return {"id": call.id or f"call_{number}", "type": "function", "function": function}

    def _unfit(self, answer: Answer) -> str:
        """Why a model must not learn from this answer, whatever its outcome."""
        if answer.gap or answer.metadata.get("stream_end") or not (answer.text.strip() or answer.tool_calls):
            return "without their full text"
        if answer.question_id is None:
            return "without a question"
        if self._arguments_as_objects and not all(isinstance(call.arguments, dict) for call in answer.tool_calls):
            return "with tool arguments that are not an object"
        if answer.outcome is None:
            return "not evaluated"
        return ""


def _quoted(number: int, source: StoredSource) -> str:
    heading = " ".join(filter(None, [f"[{source.document_id or number}]", source.title or source.url]))
    return "\n".join(filter(None, [heading, source.text, _as_json(source.rows)]))


def _flat(case: Case) -> Row:
    stored = case.answer.model_dump(mode="json")
    row = {name: _as_json(v) if isinstance(v, list | dict) else v for name, v in stored.items()}
    deciding = case.deciding_evals
    brief = {"evaluator_name", "human_eval", "outcome", "category", "critique"}
    row |= {
        "created_at": case.answer.created_at,
        "query": case.query,
        "answer": case.answer.text,
        "evaluator_name": _joined([e.evaluator_name for e in deciding], ", "),
        "category": _joined([e.category for e in deciding], ", "),
        "critique": _joined([e.critique for e in deciding], "\n"),
        "labels": _joined([label for e in case.evals for label in e.labels], ", "),
        "evals": _as_json([e.model_dump(include=brief) for e in case.evals]),
        "sources": _as_json([s.as_source().model_dump(mode="json", exclude_defaults=True) for s in case.sources]),
        "structured_output": _as_json(case.answer.structured_output),
    }
    return {name: row[name] for name in TABLE_COLUMNS}


def _joined(texts: list[str | None], separator: str) -> str | None:
    return separator.join(dict.fromkeys(filter(None, texts))) or None


def _as_json(value: Any) -> str | None:
    if value in (None, [], {}):
        return None
    return json.dumps(value, ensure_ascii=False)
