"""An HTTP request as the guard reads it, and as the app gets it once its query and its sources have been redacted."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from email import message_from_bytes
from email.message import Message
from typing import Any, Literal
from urllib.parse import parse_qsl, urlencode

from guardrails.engine.edits import Edit, apply_edits, edited_answer, fit_edits
from guardrails.protocols.events import Json, KeyHolder, Unreadable, dump_json, load_json
from guardrails.protocols.formats import mend_request
from guardrails.protocols.mapping import FieldMap
from guardrails.protocols.messages import Place, conversation_of, read_request, result_text, sources_in, text_at
from guardrails.protocols.visible import visible_texts

_CREDENTIAL_WORDS = ("key", "token", "secret", "password", "auth")
_EMPTIED_BLOCK = "…"  # providers refuse an empty one
_MOST_FORM_PARTS = 1_000
_MOST_PART_HEAD_BYTES = 4_096

_Encoding = Literal["object", "value", "form", "text", "other"]  # the first two are JSON


class Request:
    """`document` is the request as one JSON object: its URL's parameters, and its JSON, form or text."""

    def __init__(self, body: bytes, content_type: str, query_string: bytes, mapping: FieldMap) -> None:
        self._mapping = mapping
        self._query_string = query_string
        self._encoding, self._body = _decode(body, content_type)
        self._raw_body = body
        self.document = _read_form(query_string)
        if "question" in self._body or "messages" in self._body:  # a parameter must not hide these
            self.document.clear()
        self.document |= self._body
        self._body_changed = False
        self._new_parameters: dict[str, str] = {}

    def fields(self, *, needs_query: bool) -> Json:
        """The Interaction's fields. With `needs_query`, a request in no known shape has all its text as the query."""
        fields = read_request(self.document, self._mapping)
        if needs_query and "query" not in fields and (places := self._unplaced_text()):
            fields["query"] = text_at(places)
        return fields

    async def redact(self, edits_to: Callable[[str], Awaitable[list[Edit]]]) -> bool:
        """Redact what the user said, in earlier turns too, since a client sends those again as they were typed."""
        changed = False
        for places in self._user_turns():
            if edits := await edits_to(text_at(places)):
                changed |= self._edit(places, edits)
        return changed

    def redact_sources(self, edits_by_text: Mapping[str, list[Edit]]) -> list[Json]:
        """Redact tool results and documents. Returns all the sources as they then are, or none if none has changed."""
        changed = False
        for source in sources_in(conversation_of(self.document, self._mapping)):
            for places in source.texts:
                changed |= self._redact_source(places, edits_by_text)
        if not changed:
            return []
        sources: list[Json] = self.fields(needs_query=False).get("sources", [])
        return sources

    def _redact_source(self, places: list[Place], edits_by_text: Mapping[str, list[Edit]]) -> bool:
        if all(isinstance(holder[key], str) for holder, key in places):
            text = text_at(places)
            return self._edit(places, fit_edits(text, edits_by_text.get(text, ())))
        ((holder, key),) = places
        text = result_text(holder[key])
        if text not in edits_by_text:
            return False
        edited = edited_answer(text, edits_by_text[text])
        if isinstance(holder[key], dict | list):
            edited = load_json(edited)
        self._put(holder, key, edited)
        return True

    def _edit(self, places: list[Place], edits: list[Edit]) -> bool:
        start, changed = 0, False
        for holder, key in places:
            text = holder[key]
            if (edited := apply_edits(text, edits, start)) != text:
                self._put(holder, key, edited or _EMPTIED_BLOCK)
                changed = True
            start += len(text) + len("\n")
        return changed

    def mend(self) -> None:
        self._body_changed |= mend_request(self.document)

    def new_body(self) -> bytes | None:
        """None if it has not changed. Raises Unreadable if it cannot be written."""
        if not self._body_changed:
            return None
        body = {key: self.document[key] for key in self._body}
        match self._encoding:
            case "object":
                return dump_json(body)
            case "value":
                return dump_json(*body.values())
            case "form":
                return _rewrite_form(self._raw_body, body)
            case "text":
                return str(body["query"]).encode()
        raise Unreadable("The query must be redacted, and a request of this content type cannot be rewritten.")

    def new_query_string(self) -> bytes | None:
        """None if it has not changed."""
        if not self._new_parameters:
            return None
        return _rewrite_form(self._query_string, self._new_parameters)

    def _user_turns(self) -> list[list[Place]]:
        turns: list[list[Place]] = [[]]
        for message in conversation_of(self.document, self._mapping):
            if message.role == "user":
                turns[-1] += message.places
            elif message.role == "repeat":
                turns += [message.places, []]
            elif message.role == "assistant":
                turns.append([])
        return [places for places in turns if places] or [self._unplaced_text()]

    def _put(self, holder: Any, key: str | int, text: Any) -> None:
        holder[key] = text
        if holder is self.document and key not in self._body:
            self._new_parameters[str(key)] = text
        else:
            self._body_changed = True

    def _unplaced_text(self) -> list[Place]:
        """A conversation with no turn of the user's, such as one that only brings a tool's result, has none."""
        messages = conversation_of(self.document, self._mapping)
        if any(message.role or message.fields.get("type") for message in messages if message.role != "system"):
            return []
        places = []
        for holder, key, _ in visible_texts(self.document):
            if isinstance(holder, KeyHolder):
                continue
            is_credential = any(word in str(key).lower() for word in _CREDENTIAL_WORDS)
            in_url = holder is self.document and key not in self._body
            may_be_signature = in_url and " " not in holder[key]
            if not is_credential and not may_be_signature:
                places.append((holder, key))
        return places


def _decode(body: bytes, content_type: str) -> tuple[_Encoding, Json]:
    media_type = content_type.lower()
    if not body:
        return "object", {}
    with suppress(Unreadable):
        document = load_json(body)
        if isinstance(document, dict):
            return "object", document
        if not media_type.startswith("text/"):
            return "value", {"query" if isinstance(document, str) else "body": document}
    if media_type.startswith("application/x-www-form-urlencoded"):
        return "form", _read_form(body)
    if media_type.startswith("multipart/form-data"):
        return "other", _read_multipart(body, content_type)
    if media_type.startswith("text/"):
        return "text", {"query": body.decode(errors="replace")}
    if "json" not in media_type:  # an app refuses broken JSON, but it may well read XML
        with suppress(UnicodeDecodeError):
            return "other", {"body": body.decode()}
    return "other", {}


def _read_form(form: bytes) -> Json:
    if not form:
        return {}
    return dict(parse_qsl(form.decode(errors="replace"), keep_blank_values=True))


def _rewrite_form(form: bytes, new: Json) -> bytes:
    """A name may come several times. Only its last value was read, so if that changes, it replaces them all."""
    pairs = parse_qsl(form.decode(errors="replace"), keep_blank_values=True)
    last = dict(pairs)
    changed = {name: value for name, value in new.items() if value != last[name]}
    return urlencode([(name, changed.get(name, value)) for name, value in pairs]).encode()


def _read_multipart(body: bytes, content_type: str) -> Json:
    """The fields that are not files. Splitting at the boundary first spares the mail parser the files' bytes."""
    kind = Message()
    kind["content-type"] = content_type
    fields = {}
    for part in body.split(b"\r\n--" + kind.get_boundary("").encode("latin-1"), _MOST_FORM_PARTS):
        head, _, value = part.partition(b"\r\n\r\n")
        headers = message_from_bytes(head[:_MOST_PART_HEAD_BYTES].partition(b"\r\n")[2])
        name = headers.get_param("name", header="content-disposition")
        if name and headers.get_filename() is None:
            fields[str(name)] = value.decode(errors="replace")
    return fields
