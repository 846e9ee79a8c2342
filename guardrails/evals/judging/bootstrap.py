"""First questions for an agent that has no traffic yet: a model writes them from the documents that answer them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from pydantic import BaseModel

from guardrails.checks.judge import Endpoint
from guardrails.checks.judge.errors import ModelError
from guardrails.checks.judge.prompt import Key, Prompt, material, text_of
from guardrails.evals.filters import EvalFilter
from guardrails.evals.golden.cases import GoldenCase
from guardrails.evals.judging.pool import side_by_side
from guardrails.evals.retrieval.trec import Qrels, as_token
from guardrails.evals.store import Eval, NewEval, Question, Store, StoredSource
from guardrails.model import Source

_EVALUATOR = "bootstrap"
_LABEL = "model-written"
_MAX_QUESTION_CHARS = 1000
_TASK = (
    "You write test questions for a search system. Write what a real user would type who needs a fact that this "
    "source gives. The source alone must answer it. The user has not seen the source: name the subject, never say "
    '"the source" or "the text", and use your own words. If the source gives no fact to ask about, write "".'
)


class Written(BaseModel):
    """A model-written question, and the chunk that answers it."""

    question_id: str
    text: str
    document_id: str | None
    title: str | None
    model: str | None


class ChunkResult(NamedTuple):
    questions: list[Written]
    error: str | None


class BootstrapRun(BaseModel):
    """`chunks` counts those that the model was asked about; `errors` says which of them, or which files, failed."""

    chunks: int
    questions: list[Written]
    errors: list[str]

    @classmethod
    def of(cls, results: Iterable[ChunkResult], problems: Sequence[str] = ()) -> "BootstrapRun":
        done = list(results)
        return cls(
            chunks=len(done),
            questions=[question for result in done for question in result.questions],
            errors=[*problems, *(result.error for result in done if result.error)],
        )


def spread(chunks: Sequence[Source], limit: int | None) -> Sequence[Source]:
    """At most `limit` chunks, taken evenly from first to last."""
    if limit is None or limit >= len(chunks):
        return chunks
    return [chunks[step * len(chunks) // limit] for step in range(limit)]


def write_questions(
    store: Store, endpoint: Endpoint, chunks: Iterable[Source], per_chunk: int = 1
) -> Iterator[ChunkResult]:
    """Each chunk's questions are stored as they come, so a run that is stopped keeps them."""
    relevant = NewEval(
        evaluator_name=_EVALUATOR,
        outcome=True,
        critique="The question was written from this source.",
        labels=[_LABEL],
        eval_prompt=_TASK,
        details={"model": endpoint.model},
    )
    for chunk, reply in side_by_side(partial(_ask, endpoint, per_chunk), chunks, endpoint.concurrency):
        if isinstance(reply, ModelError):
            yield ChunkResult([], f"{chunk.id}: {reply}")
            continue
        ids = {text: store.add_question(text, chunk, relevant, {"model": endpoint.model}) for text in reply}
        about = {"document_id": chunk.id, "title": chunk.title, "model": endpoint.model}
        yield ChunkResult([Written(question_id=ids[text], text=text, **about) for text in reply], None)


def _ask(endpoint: Endpoint, count: int, chunk: Source) -> list[str] | ModelError:
    keys = {"question": Key("the question")}
    keys |= {f"question_{number}": Key("a question on another fact") for number in range(2, count + 1)}
    try:
        return endpoint.ask(Prompt(_TASK, material(None, [chunk]), keys, partial(_read, list(keys))))
    except ModelError as error:
        return error


def _read(keys: Sequence[str], reply: dict[str, Any]) -> list[str]:
    questions = [" ".join(text_of(reply, key).split()) for key in keys]
    if max(map(len, questions)) > _MAX_QUESTION_CHARS:
        raise ValueError("it is far too long for a question")
    if any(text and not any(map(str.isalpha, text)) for text in questions):
        raise ValueError("a question in it has no words")
    return list(dict.fromkeys(filter(None, questions)))


def stored_questions(store: Store) -> Iterator[Written]:
    """Every model-written question, but for those whose source a person has since marked as not relevant."""
    for batch in store.batches(Eval, EvalFilter(evaluator_name=_EVALUATOR, label=_LABEL, latest=True)):
        source_ids = [row.source_id for row in batch]
        labels = store.having(Eval, "source_id", source_ids)
        rejected = {row.source_id for row in labels if row.human_eval and row.latest and not row.outcome}
        sources = {row.id: row for row in store.having(StoredSource, "id", source_ids)}
        questions = {row.id: row for row in store.having(Question, "id", [row.question_id for row in batch])}
        for row in batch:
            if row.source_id and row.question_id and row.source_id not in rejected:
                source = sources[row.source_id]
                yield Written(
                    question_id=row.question_id,
                    text=questions[row.question_id].text,
                    document_id=source.document_id,
                    title=source.title,
                    model=row.details.get("model"),
                )


def golden_cases(questions: Iterable[Written]) -> list[dict[str, Any]]:
    """One case for each question. It asks for the document, not the chunk, since the agent cuts chunks of its own."""
    cases: dict[str, dict[str, Any]] = {}
    for written in questions:
        case = GoldenCase(
            id=written.question_id,
            question=written.text,
            phase=_EVALUATOR,
            requires_rag=True,
            required_sources=[(written.title or "").rpartition("/")[2] or str(written.document_id)],
            judge_required=True,
        )
        cases.setdefault(case.id, case.model_dump(mode="json", exclude_defaults=True) | {"written_by": written.model})
    return list(cases.values())


def relevant_chunks(questions: Iterable[Written]) -> Qrels:
    qrels: Qrels = {}
    for written in questions:
        qrels.setdefault(written.question_id, {})[as_token(str(written.document_id))] = 1
    return qrels
