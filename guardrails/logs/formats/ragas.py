"""Ragas datasets: single-turn and multi-turn samples, and the column names of its first releases."""

from guardrails.logs.formats.base import Fields, Format, JsonDict, as_object, first, present
from guardrails.logs.formats.saved_messages import plain_messages
from guardrails.protocols.messages import objects, read_messages


def _matches(sample: JsonDict) -> bool:
    return "user_input" in sample or "retrieved_contexts" in sample or ("contexts" in sample and "answer" in sample)


def _read(sample: JsonDict) -> list[Fields]:
    contexts = first(sample, "retrieved_contexts", "contexts", "sources") or []
    ids = sample.get("retrieved_context_ids")
    if isinstance(ids, list) and isinstance(contexts, list) and len(ids) == len(contexts):
        contexts = [{"id": name, "text": text} for name, text in zip(ids, contexts, strict=True)]
    reference = present(reference=first(sample, "reference", "ground_truth"))
    fields = {
        **sample,
        "query": first(sample, "user_input", "question", "query"),
        "answer": first(sample, "response", "answer"),
        "sources": contexts,
        "metadata": {**as_object(sample.get("metadata")), **reference},
    }
    if isinstance(fields["query"], list):
        fields |= _read_conversation(objects(fields["query"]))
    return [fields]


def _read_conversation(messages: list[JsonDict]) -> Fields:
    last = max((place for place, message in enumerate(messages) if message.get("type") == "ai"), default=None)
    if last is None:
        raise ValueError("the Ragas conversation has no message of type ai")
    earlier, calls = plain_messages(messages[:last]), objects(messages[last].get("tool_calls"))
    return {
        "query": None,
        "sources": [],
        **read_messages(earlier),
        "answer": messages[last].get("content"),
        "tool_calls": [{"name": call.get("name"), "arguments": call.get("args")} for call in calls],
    }


RAGAS = Format(_matches, _read)
