"""A NexusIQ response as an Interaction.

The reader keeps what is wrong with a response, such as a row count without rows, for the checks to find.
"""

from collections.abc import Mapping
from typing import Any

from guardrails.model import Interaction
from guardrails.protocols.events import Json
from guardrails.protocols.formats.own_json import OWN_FIELDS, OwnJson

_ROUTES = {"rag_sql": "sql_rag", "both": "sql_rag", "web_sql": "sql_web", "web_rag": "rag_web"}
_STATUSES = {"cached_fresh": "cached", "cached_stale": "stale", "mock": "sample"}


def read_nexusiq(response: Mapping[str, Any], query: str | None = None) -> Interaction:
    """Raises ValueError (a pydantic ValidationError is one) where the response does not have NexusIQ's shape."""
    route = response.get("source_type")
    if isinstance(route, str):
        route = _ROUTES.get(route.strip().lower(), route.strip().lower())
    metadata = dict(_object(response, "metadata"))
    if confidence := _object(response, "validation").get("confidence"):
        metadata["confidence"] = confidence
    return Interaction.model_validate(
        {
            "id": response.get("id"),
            "created_at": response.get("created_at"),
            "query": query or response.get("query") or response.get("question"),
            "answer": response.get("answer"),
            "route": route,
            "sources": _sources_of(response),
            "metadata": metadata,
        }
    )


def _sources_of(response: Any) -> list[Any]:
    sources: list[Any] = []
    for key, kind, read in _RESULTS:
        result = _object(response, key)
        if not result:
            continue
        if result.get("success", True):
            sources += read(result)
        else:
            sources.append(_failed(kind))
    return sources


def _failed(kind: str) -> dict[str, Any]:
    return {"kind": kind, "status": "unavailable"}


def _sql(result: Mapping[str, Any]) -> list[dict[str, Any]]:
    rows = result.get("results") or []
    return [{"kind": "sql", "text": result.get("answer"), "rows": rows, "metadata": _pick(result, "row_count")}]


def _documents(result: Mapping[str, Any]) -> list[dict[str, Any]]:
    # The one text stands for every file: nothing says which of them it came from.
    return [
        {
            "title": file.get("filename"),
            "page": file.get("page"),
            "text": result.get("answer"),
            "rank": rank,
            "ranking_score": file.get("relevance_score"),
            "metadata": {"chunks_retrieved": result.get("chunks_retrieved") or 0},
        }
        for rank, file in enumerate(_objects(result, "sources") or [{}], 1)
    ]


def _web(result: Mapping[str, Any]) -> list[dict[str, Any]]:
    sources = [
        {
            "kind": "web",
            "title": shop.get("competitor") or shop.get("name"),
            "url": shop.get("url"),
            "rows": shop.get("products") or [],
            "status": _status(shop),
            "captured_at": shop.get("captured_at") or None,
            "metadata": _pick(result, "category"),
        }
        for shop in _objects(_object(result, "raw_data"), "competitors") or [{}]
    ]
    next((source for source in sources if source["status"] != "unavailable"), sources[0])["text"] = result.get("answer")
    return sources


def _status(shop: Mapping[str, Any]) -> str:
    status = str(shop.get("data_status") or "live").strip().lower()
    if shop.get("is_mock"):
        return "sample"
    return _STATUSES.get(status, status)


_RESULTS = (("rag_result", "document", _documents), ("sql_result", "sql", _sql), ("web_result", "web", _web))


def _pick(result: Mapping[str, Any], key: str) -> dict[str, Any]:
    if result.get(key) is None:
        return {}
    return {key: result[key]}


def _object(parent: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    value = parent.get(key) or {}
    if not isinstance(value, Mapping):
        raise ValueError(f"{key}: expected an object")
    return value


def _objects(parent: Mapping[str, Any], key: str) -> list[Mapping[str, Any]]:
    values = parent.get(key) or []
    if not isinstance(values, list) or not all(isinstance(value, Mapping) for value in values):
        raise ValueError(f"{key}: expected a list of objects")
    return values


class NexusIQ(OwnJson):
    name = "nexusiq"

    @classmethod
    def knows(cls, data: Json) -> bool:
        results = "sql_result" in data or "rag_result" in data or "web_result" in data
        return "answer" in data and (results or data.get("source_type") == "no_data")

    def body(self, data: Any) -> None:
        self.say(data, "answer")
        interaction = read_nexusiq(data)
        self.read_beside_answer(data)
        self.choice.own_fields = {name: value for name in OWN_FIELDS if (value := getattr(interaction, name))}
