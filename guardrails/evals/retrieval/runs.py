"""Rankings and judgements from the store, and rankings from a user's retriever."""

import asyncio
import inspect
from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any

from guardrails.errors import GuardrailsError
from guardrails.evals.filters import AnswerFilter, EvalFilter
from guardrails.evals.retrieval.trec import Qrels, Queries, Run, as_token
from guardrails.evals.store import Eval, Question, Store, StoredSource
from guardrails.evals.store.columns import digest, storable
from guardrails.model import Source


def document_name(source: Source) -> str:
    """What judgements call a source: its id, or else its address, its title and page, or a hash of its content."""
    title = source.title
    if title and source.page is not None:
        title = f"{title}#{source.page}"
    name = as_token(storable(source.id or source.url or title or ""))
    return name or digest(source.text, source.rows)[:16]


def stored_qrels(store: Store) -> Qrels:
    """A person's judgement outranks a model's, and a later one an earlier."""
    judgements = []
    for batch in store.batches(Eval, EvalFilter(relevance=True, latest=True)):
        sources = store.having(StoredSource, "id", [row.source_id for row in batch])
        names = {source.id: document_name(source.as_source()) for source in sources}
        judgements += [
            (row.human_eval, row.created_at, row.question_id, names[row.source_id], row.outcome)
            for row in batch
            if row.question_id and row.source_id in names
        ]
    qrels: Qrels = {}
    for _, _, question_id, document, relevant in sorted(judgements):
        qrels.setdefault(question_id, {})[document] = int(relevant)
    return qrels


def stored_queries(store: Store, judged: Container[str]) -> Queries:
    return {question.id: question.text for question in store.rows(Question) if question.id in judged}


def stored_run(store: Store, where: AnswerFilter, judged: Container[str]) -> Run:
    """Each question's ranking in its newest answer. A query goes by whichever of its names the judgements use."""
    run: Run = {}
    for case in store.cases(where):
        answer = case.answer
        given = (answer.metadata.get("query_id"), answer.question_id, answer.interaction_id, answer.id)
        names = [as_token(str(name)) for name in given if name not in (None, "")]
        retrieved = [
            source.as_source()
            for source in case.sources
            if source.status != "unavailable" and (source.kind in ("document", "web") or source.rank is not None)
        ]
        if retrieved or not answer.gap:
            run[next((name for name in names if name in judged), names[0])] = _scores(retrieved)
    return run


def retriever_run(retrieve: Callable[[str], Any], queries: Queries) -> Run:
    run: Run = {}
    with asyncio.Runner() as runner:  # one loop for all queries, since an async client is tied to its loop
        for name, text in queries.items():
            try:
                results = retrieve(text)
                if inspect.iscoroutine(results):
                    results = runner.run(results)
                run[name] = _scores(_as_sources(results))
            except Exception as error:
                raise GuardrailsError(
                    f"the retriever failed on query {name}: {type(error).__name__}: {error}"
                ) from error
    return run


def _as_sources(results: Any) -> list[Source]:
    if isinstance(results, Mapping):
        return [Source(id=name, ranking_score=score) for name, score in results.items()]
    if isinstance(results, str) or not isinstance(results, Iterable):
        raise TypeError("return a list of document ids or sources, best first")
    return [_as_source(result).model_copy(update={"rank": rank}) for rank, result in enumerate(results, 1)]


def _as_source(result: Any) -> Source:
    if isinstance(result, tuple | list):  # with its score
        return _as_source(result[0])
    if isinstance(result, Source | dict):
        return Source.model_validate(result)
    if isinstance(result, str) or hasattr(result, "__index__"):
        return Source(id=str(result))
    return Source(id=result.id)


def _scores(sources: list[Source]) -> dict[str, float]:
    """Scores that only keep the order: by `rank`, or else by `ranking_score`, or else as listed."""
    if any(source.rank is not None for source in sources):
        sources = sorted(sources, key=lambda source: (source.rank is None, source.rank))
    elif all(source.ranking_score is not None for source in sources):
        sources = sorted(sources, key=lambda source: -(source.ranking_score or 0))
    documents = dict.fromkeys(map(document_name, sources))
    return {document: float(len(documents) - index) for index, document in enumerate(documents)}
