"""Anthropic Messages."""

from collections.abc import Callable
from typing import Any

from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after, figures
from guardrails.protocols.events import Event, Json, Unreadable


class Anthropic(Codec):
    name = "anthropic"

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._model = setting.request.get("model") or ""
        self._usage: Json = {"input_tokens": 0, "output_tokens": 0}
        self._cited: dict[Any, list[Any]] = {}  # by block, until its span is known
        self._pinged = False
        # What the client has seen.
        self._started = self._said = False
        self._blocks = 0
        self._open: dict[int, Any] = {}

    @classmethod
    def knows(cls, data: Json) -> bool:
        if data.get("type") == "message":
            return isinstance(data.get("content"), list) and "answer" not in data
        return data.get("type") in ("message_start", "content_block_start", "content_block_delta")

    def body(self, data: Any) -> None:
        self._model = data.get("model") or self._model
        self._usage |= figures(data.get("usage"))
        if not isinstance(data["content"], list):
            raise Unreadable("The message's content is not a list of blocks.")
        for index, block in enumerate(data["content"]):
            self._open_block(block, index)
            self._close_block(index)

    def chunk(self, data: Any) -> None:
        kind = data.get("type") or self.event.name
        self.recognised |= self.knows(data) or kind == "error"
        if kind == "message_start":
            self.body({"content": [], **data["message"]})
            self.event.opens = not self.event.slots
        elif kind == "content_block_start":
            self._open_block(data["content_block"], data["index"])
            self.event.opens = data["content_block"].get("text") == ""
        elif kind == "content_block_delta":
            self._read_delta(data["delta"], data["index"])
        elif kind == "content_block_stop":
            self._close_block(data["index"])
        else:
            self._usage |= figures(data.get("usage"))
            # The API always sends one ping before the text.
            self.event.opens = kind == "ping" and not self._pinged and not self.choice.answer.length
            self.event.keep_alive = kind == "ping" and not self.event.opens
            self._pinged |= kind == "ping"
            self.event.final = kind in ("message_delta", "message_stop", "error")
            self.event.ends = kind == "message_stop"
            self.show(data, but=("stop_sequence", "usage", "fallback_credit_token"))

    def _open_block(self, block: Json, index: int) -> None:
        kind = block["type"]
        if kind == "text":
            self.say(block, "text", index, _piece(index, "text"))
            for citation in block.get("citations") or ():
                self._read_citation(citation, index)
            return
        self.choice.answer.interrupted = True
        if kind == "thinking":
            self.aside(block, "thinking", index)
        elif kind == "tool_use":
            self.call(index, name=block["name"], id=block.get("id"), whole=block.get("input"))
        elif kind != "redacted_thinking":
            self.show(block, but=("name",))
        if kind == "web_search_tool_result" and isinstance(block["content"], list):
            for page in block["content"]:
                self.choice.source(page.get("url"), kind="web", url=page.get("url"), title=page.get("title"))

    def _read_delta(self, delta: Json, index: int) -> None:
        kind = delta["type"]
        self.event.splits = True
        if kind == "text_delta":
            self.say(delta, "text", index, _piece(index, "text"))
        elif kind == "thinking_delta":
            self.aside(delta, "thinking", index, _piece(index, "thinking"))
        elif kind == "citations_delta":
            self._read_citation(delta["citation"], index)
        elif kind == "input_json_delta" and index in self.choice.calls:
            self.call(index, more=delta["partial_json"])
        else:  # such as the input of a tool that the provider runs
            for key in delta:
                if isinstance(delta[key], str) and key not in ("type", "signature"):
                    self.aside(delta, key, index)

    def _read_citation(self, citation: Json, index: int) -> None:
        self.show(citation)
        if url := citation.get("url"):
            self.choice.source(url, kind="web", url=url, title=citation.get("title"), text=citation.get("cited_text"))
        source = url or citation.get("source") or f"document-{citation.get('document_index')}"
        self._cited.setdefault(index, []).append(source)

    def _close_block(self, index: int) -> None:
        self.end_aside(index)
        self.close_part(index)
        self.event.calls_tool |= index in self.choice.calls
        for source in self._cited.pop(index, ()):
            self.choice.cite(source, *self.choice.answer.parts.get(index, (None, None)))

    def sent(self, event: Event) -> None:
        data = event.data
        kind = data.get("type")
        if kind == "message_start":
            self._started, self._blocks = True, len(data["message"].get("content", ()))
        elif kind == "content_block_start":
            self._blocks = data["index"] + 1
            self._open[data["index"]] = data["content_block"]["type"]
        elif kind == "content_block_stop":
            self._open.pop(data["index"], None)
        elif kind == "content_block_delta" and data["delta"].get("text"):
            self._said = True

    def blocked_body(self, verdict: Verdict) -> Json:
        return self._message(verdict, [{"type": "text", "text": verdict.answer}], "refusal")

    def blocked_events(self, verdict: Verdict) -> list[Event]:
        events = [] if self._started else [_event("message_start", message=self._message(verdict, [], None))]
        index = next((index for index, kind in self._open.items() if kind == "text"), self._blocks)
        events += [_event("content_block_stop", index=other) for other in self._open if other != index]
        if index not in self._open:
            events.append(_event("content_block_start", index=index, content_block={"type": "text", "text": ""}))
        return [
            *events,
            _piece(index, "text")(after(self._said, verdict.answer)),
            _event("content_block_stop", index=index),
            _event("message_delta", delta={"stop_reason": "refusal", "stop_sequence": None}, usage=self._usage),
            _event("message_stop"),
        ]

    def _message(self, verdict: Verdict, content: list[Json], reason: str | None) -> Json:
        return {
            "id": f"msg_{verdict.id}",
            "type": "message",
            "role": "assistant",
            "model": self._model,
            "content": content,
            "stop_reason": reason,
            "stop_sequence": None,
            "usage": self._usage,
        }


def _event(kind: str, **fields: Any) -> Event:
    return Event({"type": kind, **fields}, kind)


def _piece(index: int, key: str) -> Callable[[str], Event]:
    return lambda text: _event("content_block_delta", index=index, delta={"type": f"{key}_delta", key: text})
