"""A raw response, NexusIQ's or any other agent's, as the facts that scoring asks about."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import ValidationError

from guardrails.errors import describe
from guardrails.model import Interaction
from guardrails.protocols.exchange import read_exchange
from guardrails.protocols.formats.nexusiq import read_nexusiq
from guardrails.protocols.mapping import FieldMap

_NEXUSIQ_RESULTS = {"sql_result": "sql", "rag_result": "document", "web_result": "web"}


class Facts(NamedTuple):
    answer: str
    route: str | None
    confidence: str | None
    succeeded: set[str]  # the kinds of source
    results: list[Any]  # what the sources gave, as JSON
    names: list[Any]  # what the sources are called: words may be found here, numbers may not
    errors: list[Any]  # what the agent says went wrong


def read_interaction(response: Any, mapping: FieldMap) -> Interaction:
    """Raises ValueError with the cause."""
    if isinstance(response, str):
        return Interaction(answer=response)
    try:
        if not mapping.paths and _is_nexusiq(response):
            return read_nexusiq(response)
        if not mapping.paths and _get(response, "answer") is not None:
            return Interaction.model_validate(response)
        for first_choice in read_exchange(None, response, mapping=mapping):
            return first_choice
    except ValidationError as error:
        raise ValueError(describe(error)) from None
    raise ValueError("it holds no answer")


def read_facts(response: Any, mapping: FieldMap) -> Facts:
    """Raises ValueError with the cause."""
    if not mapping.paths and _is_nexusiq(response):
        return _nexusiq_facts(response)
    interaction = read_interaction(response, mapping)
    sources = interaction.sources
    return Facts(
        answer=interaction.answer,
        route=interaction.route,
        confidence=_confidence(interaction.metadata) or _confidence(response),
        succeeded={source.kind for source in sources if source.status != "unavailable"},
        results=[[source.text, source.rows] for source in sources],
        names=[[source.id, source.title, source.url, source.metadata] for source in sources],
        errors=[_get(response, "error"), interaction.metadata.get("error")],
    )


def leaves(value: Any) -> Iterator[str | int | float]:
    """The keys, texts and numbers in a JSON value. Keys count, since they name a table's columns."""
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            waiting += [*value, *value.values()]
        elif isinstance(value, list):
            waiting += value
        elif value is not None and not isinstance(value, bool):
            yield value


def _is_nexusiq(response: Any) -> bool:
    return isinstance(response, dict) and not response.keys().isdisjoint(["source_type", *_NEXUSIQ_RESULTS])


def _nexusiq_facts(response: dict[str, Any]) -> Facts:
    # From the raw results: an Interaction leaves out parts, such as the SQL's text, that cases may ask for.
    results = [response.get(key) for key in _NEXUSIQ_RESULTS]
    route = response.get("source_type")
    return Facts(
        answer=str(response.get("answer") or ""),
        route=str(route) if route else None,
        confidence=_confidence(response),
        succeeded={kind for key, kind in _NEXUSIQ_RESULTS.items() if _get(response.get(key), "success")},
        results=[*results, response.get("sources")],
        names=[],
        errors=[_get(part, "error") for part in [response, *results]],
    )


def _confidence(part: Any) -> str | None:
    confidence = _get(_get(part, "validation"), "confidence") or _get(part, "confidence")
    if not confidence:
        return None
    return str(confidence)


def _get(part: Any, key: str) -> Any:
    if not isinstance(part, dict):
        return None
    return part.get(key)
