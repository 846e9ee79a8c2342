"""A path that usually brings no answer is exempt only if its response bears that out."""

from collections.abc import Callable
from typing import Any

from starlette.types import Message

from guardrails.conversion import listed
from guardrails.online import headers
from guardrails.online.client import ClientEnd
from guardrails.online.responder import INLINE_DOCUMENT_BYTES, Responder, off_loop_if
from guardrails.protocols.compression import Inflater
from guardrails.protocols.events import Plain, Unreadable, load_json
from guardrails.protocols.formats import codec_of
from guardrails.protocols.framing import JsonLines, ServerSentEvents
from guardrails.protocols.mapping import FieldMap

_MOST_BYTES = 2**20  # a longer document on such a path is a batch of embeddings, or a file
_EMPTY_CONVERSATIONS = ("conversation", "conversation.deleted")


class SecondLook:
    """Holds the start of a response until it shows what it is. Then it goes to the client, or to a Responder."""

    def __init__(self, client: ClientEnd, path: str, mapping: FieldMap, new_responder: Callable[[], Responder]) -> None:
        self._client = client
        self._mapping = mapping
        self._new_responder = new_responder
        # Any app may have such a path, so here a response must show that it is harmless, and not the other way round.
        self._is_conversation = "/conversations" in path
        self._held: list[Message] = []
        self._head = b""
        self._media_type = ""
        self._inflater = Inflater("", 0)
        self._has_answer: bool | None = None
        self._responder: Responder | None = None

    async def send(self, message: Message) -> None:
        self._held.append(message)
        if self._has_answer is None:
            self._has_answer = await self._look_at(message)
            if self._has_answer is None:
                return
            if self._has_answer:
                self._responder = self._new_responder()
        held, self._held = self._held, []
        for each in held:
            await (self._responder or self._client).send(each)

    async def close(self) -> None:
        if self._responder:
            await self._responder.close()

    async def _look_at(self, message: Message) -> bool | None:
        """Whether the response has an answer. None until that shows."""
        if message["type"] == "http.response.start":
            named = headers.by_name(message["headers"])
            self._media_type = named.get(b"content-type", b"").decode("latin-1").lower()
            self._inflater = Inflater(named.get(b"content-encoding", b"").decode("latin-1"), _MOST_BYTES)
            is_structured = "json" in self._media_type or "event-stream" in self._media_type
            if 200 <= message["status"] < 300 and (is_structured or self._is_conversation):
                return None
            return False
        last = not message.get("more_body")
        try:
            self._head += self._inflater.feed(message.get("body", b""), last=last)
            if len(self._head) > _MOST_BYTES:
                return self._is_conversation
            documents = await off_loop_if(last and len(self._head) > INLINE_DOCUMENT_BYTES, lambda: self._read(last))
        except Unreadable:
            return self._is_conversation
        if documents:
            return self._is_answer(documents[0])
        if not last:
            return None
        return self._is_conversation and bool(self._head)

    def _read(self, last: bool) -> list[Any]:
        """The whole document, or the events so far."""
        if "event-stream" in self._media_type or "ndjson" in self._media_type:
            framing = JsonLines() if "ndjson" in self._media_type else ServerSentEvents()
            events = framing.feed(self._head, last=last)
            return [event.data for event in events if event.data and not isinstance(event.data, Plain)]
        if last and self._head:
            return [load_json(self._head)]
        return []

    def _is_answer(self, document: Any) -> bool:
        if self._mapping.places("answer", document) or (isinstance(document, dict) and codec_of(document)):
            return True
        if not self._is_conversation:
            return False
        is_page = isinstance(document, dict) and document.get("object") == "list"
        if is_page:
            document = document.get("data")
        items = listed(document)
        return not all(isinstance(item, dict) and item.get("object") in _EMPTY_CONVERSATIONS for item in items if item)
