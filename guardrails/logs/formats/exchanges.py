"""A response as it went over the wire, alone or beside its request, and the providers' batch output."""

import json
from functools import partial
from typing import Any

from guardrails.logs.formats.base import (
    FAILED_CALL,
    NOT_TEXT,
    Fields,
    Format,
    JsonDict,
    NoAnswer,
    as_object,
    first,
    present,
)
from guardrails.logs.formats.own import own_fields
from guardrails.protocols.events import Unreadable
from guardrails.protocols.exchange import read_exchange
from guardrails.protocols.formats import codec_of
from guardrails.protocols.mapping import FieldMap

_RESPONSE, _REQUEST = ("response", "response_body"), ("request", "request_body")
_HTTP_KEYS = ("status_code", "status", "headers", "method", "url")
_BATCH_KEYS = ("response", "error", "result", "body", "params")
_NO_MAPPING = FieldMap()


def is_pair(document: JsonDict) -> bool:
    """The request may be missing. An event of a Responses stream also has a `response`."""
    return any(key in document for key in _RESPONSE) and "answer" not in document and "sequence_number" not in document


def is_provider_body(document: JsonDict) -> bool:
    return codec_of(document) is not None


def exchanges(protocol: str, mapping: FieldMap) -> Format:
    return Format(lambda entry: is_pair(entry) or is_provider_body(entry), partial(_read, protocol, mapping))


def _read(protocol: str, mapping: FieldMap, entry: JsonDict) -> list[Fields]:
    if not is_pair(entry):
        return read_call(None, entry, protocol, mapping)
    response = _parsed(first(entry, *_RESPONSE), keep_text=protocol == "text")
    status = entry.get("status_code") or entry.get("status")
    if isinstance(response, dict) and "body" in response and not response.keys().isdisjoint(_HTTP_KEYS):
        status, response = first(response, "status_code", "status"), _parsed(response["body"])
    if (isinstance(status, int) and not 200 <= status < 300) or (response is None and entry.get("error")):
        raise NoAnswer(FAILED_CALL)
    if response is None:
        raise ValueError("the entry has no response")
    request = _parsed(first(entry, *_REQUEST))
    if isinstance(request, dict) and "body" in request and not request.keys().isdisjoint(_HTTP_KEYS):
        request = _parsed(request["body"])
    around = own_fields(entry) | present(
        id=first(entry, "custom_id", "id", "request_id"), created_at=first(entry, "created_at", "timestamp", "time")
    )
    return [with_context(fields, around) for fields in read_call(request, response, protocol, mapping)]


def _parsed(body: Any, *, keep_text: bool = False) -> Any:
    if keep_text or not (isinstance(body, str) and body.lstrip().startswith(('{"', "{\n", "{\r", "{ "))):
        return body
    try:
        return json.loads(body)
    except ValueError:
        raise ValueError("a body that was saved as text is cut off, or is not valid JSON") from None


def read_call(request: Any, response: Any, protocol: str = "auto", mapping: FieldMap = _NO_MAPPING) -> list[Fields]:
    """What the middleware would have made of each choice, with the response's own id, time and model."""
    body = as_object(response)
    if body.get("error") and not first(body, "choices", "output", "answer"):
        raise NoAnswer(FAILED_CALL)
    if body.get("object") == "list" or str(body.get("id")).startswith("modr-"):
        raise NoAnswer(NOT_TEXT)
    if isinstance(response, list):  # the events of a stream
        body = as_object(response[0] if response else None)
        response = "".join(f"data: {json.dumps(event)}\n\n" for event in response) or "data:"
    stamp = present(
        id=body.get("id"),
        created_at=first(body, "created", "created_at"),
        metadata=present(model=body.get("model") or as_object(request).get("model")),
    )
    try:
        interactions = read_exchange(request, response, format=protocol, mapping=mapping)
    except Unreadable as error:
        raise ValueError(str(error).replace("`mapping` or `format`", "--map or --format")) from None
    return [with_context(stamp, present(**dict(one))) | {"answer": one.answer} for one in interactions]


def with_context(fields: Fields, context: Fields) -> Fields:
    """Sources and metadata add up; of any other field the context's value counts."""
    joined = fields | context | {"metadata": as_object(fields.get("metadata")) | as_object(context.get("metadata"))}
    if fields.get("sources") and isinstance(context.get("sources"), list):
        joined["sources"] = [*context["sources"], *fields["sources"]]
    return joined


def _is_batch_line(line: JsonDict) -> bool:
    return "custom_id" in line and "answer" not in line and not line.keys().isdisjoint(_BATCH_KEYS)


def _read_batch_line(line: JsonDict) -> list[Fields]:
    if "result" in line:  # Anthropic's
        result = as_object(line["result"])
        line = {**line, "response": result.get("message"), "error": result.get("type") != "succeeded"}
    elif "body" in line or "params" in line:
        raise NoAnswer("the line is a batch's request and not its output")
    return _read("auto", _NO_MAPPING, {"response": None, **line})


BATCH = Format(_is_batch_line, _read_batch_line)
