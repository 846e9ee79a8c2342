"""NexusIQ responses, alone or in a golden report."""

from guardrails.logs.formats.base import FAILED_CALL, Fields, Format, JsonDict, NoAnswer, as_object
from guardrails.protocols.formats.nexusiq import NexusIQ, read_nexusiq
from guardrails.protocols.messages import objects

_RESPONSE_KEYS = frozenset(["source_type", "sql_result", "rag_result", "web_result"])


def _is_report(document: JsonDict) -> bool:
    return "meta" in document and isinstance(document.get("results"), list)


def _matches(document: JsonDict) -> bool:
    if _RESPONSE_KEYS.isdisjoint(document):
        return _is_report(document)
    return NexusIQ.knows(document) or "sources" not in document


def _unpack(document: JsonDict) -> list[JsonDict] | None:
    if not _is_report(document):
        return None
    date = as_object(document["meta"]).get("date")
    return [{"case": case, "date": date} for case in objects(document["results"])]


def _read(document: JsonDict) -> Fields:
    if document.keys() != {"case", "date"}:
        return dict(read_nexusiq(document))
    case = document["case"]
    if not isinstance(case.get("response"), dict):
        if case.get("error"):
            raise NoAnswer(FAILED_CALL)
        raise ValueError(f"the report was saved without the response to the case {str(case.get('id'))[:80]!r}")
    fields = dict(read_nexusiq(case["response"], case.get("question")))
    return fields | {"id": case.get("id"), "created_at": fields["created_at"] or document["date"]}


NEXUSIQ = Format(_matches, lambda document: [_read(document)], _unpack)
