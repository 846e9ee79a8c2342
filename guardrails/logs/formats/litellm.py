"""LiteLLM's StandardLoggingPayload, as its callbacks write it to buckets, queues and webhooks."""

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
from guardrails.logs.formats.exchanges import with_context
from guardrails.logs.formats.traced import read_traced
from guardrails.protocols.messages import objects, text_of

_WRAPPER = "standard_logging_object"
_ANSWERING = ("completion", "responses", "anthropic_messages", "generate_content", "pass")  # parts of a `call_type`


def _matches(payload: JsonDict) -> bool:
    named = "call_type" in payload or _WRAPPER in payload or ("startTime" in payload and "messages" in payload)
    return named and "answer" not in payload


def _read(entry: JsonDict) -> list[Fields]:
    payload = as_object(entry.get(_WRAPPER)) or entry
    if payload.get("status") == "failure":
        raise NoAnswer(FAILED_CALL)
    if not any(part in (payload.get("call_type") or "completion") for part in _ANSWERING):
        raise NoAnswer(NOT_TEXT)
    metadata = as_object(payload.get("metadata"))
    context = present(
        id=payload.get("id"),
        created_at=payload.get("startTime"),
        sources=[
            {"id": hit.get("file_id"), "title": hit.get("filename"), "text": text_of(hit.get("content"))}
            for search in objects(metadata.get("vector_store_request_metadata"))
            for hit in objects(as_object(search.get("vector_store_search_response")).get("data"))
        ],
        metadata=as_object(metadata.get("requester_metadata"))
        | present(
            model=payload.get("model"),
            model_group=payload.get("model_group"),
            provider=payload.get("custom_llm_provider"),
            team=first(metadata, "user_api_key_team_alias", "user_api_key_team_id"),
            tags=payload.get("request_tags"),
            trace_id=payload.get("trace_id"),
        ),
    )
    return [with_context(fields, context) for fields in read_traced(payload.get("messages"), payload.get("response"))]


LITELLM = Format(_matches, _read)
