"""Our own records, bare Interactions, and an app's own JSON."""

from guardrails.logs.formats.base import Fields, Format, JsonDict, first
from guardrails.protocols.formats.own_json import OWN_FIELDS

_OTHERS = ("output", "response")  # of formats that may have a version too


def own_fields(document: JsonDict) -> Fields:
    """What the middleware takes from JSON by name, beside the answer."""
    fields = {name: document[name] for name in (*OWN_FIELDS, "history") if document.get(name) is not None}
    if "question" in document:
        return {"query": document["question"], **fields}
    return fields


def _read_record(record: JsonDict) -> list[Fields]:
    version = record.get("version", 1)
    if version != 1:
        raise ValueError(
            f"a record of version {str(version)[:20]}, and this release reads version 1; upgrade guardrails"
        )
    fields = record.get("interaction")
    if not isinstance(fields, dict):
        raise ValueError("a record needs an object as its `interaction`")
    return [fields]


def _read_interaction(document: JsonDict) -> list[Fields]:
    if "results" in document and "action" in document and "policy" in document:
        raise ValueError("a verdict, which holds the delivered answer and not the original; replay the records")
    if "question" in document:
        return [{**document, "query": first(document, "query", "question")}]
    return [document]


def _is_record(document: JsonDict) -> bool:
    return "answer" not in document and (
        "interaction" in document or (type(document.get("version")) is int and document.keys().isdisjoint(_OTHERS))
    )


RECORDS = Format(_is_record, _read_record)
INTERACTIONS = Format(lambda document: "answer" in document, _read_interaction)
OWN_JSON = Format(lambda _: True, lambda document: [own_fields(document) | {"answer": document.get("answer")}])
