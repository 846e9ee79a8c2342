"""Mistral's Conversations API. Its chat completions are read as OpenAI's."""

from datetime import UTC, datetime
from typing import Any

from guardrails.conversion import listed
from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after, as_part, figures
from guardrails.protocols.events import Event, Json
from guardrails.protocols.messages import objects, result_text
from guardrails.protocols.visible import LABELS

_STARTED, _DONE, _ERROR = (f"conversation.response.{stage}" for stage in ("started", "done", "error"))
_DELTA = "message.output.delta"


class MistralConversations(Codec):
    name = "mistral_conversations"
    labels = LABELS | {"name", "tool", "completed_at", "confirmation_status", "file_type"}

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._conversation = ""
        self._usage: Json = {}
        # What the client has seen.
        self._started = False
        self._last_delta: Json = {}

    @classmethod
    def knows(cls, data: Json) -> bool:
        return data.get("object") == "conversation.response" or data.get("type") in (_STARTED, _DELTA)

    @classmethod
    def is_asked_for(cls, setting: Setting) -> bool:
        return "inputs" in setting.request and "/conversations" in setting.path

    def body(self, data: Any) -> None:
        self._note_envelope(data)
        for index, entry in enumerate(data["outputs"]):
            self._read_entry(entry, index)

    def chunk(self, data: Any) -> None:
        kind = data["type"]
        self._note_envelope(data)
        self.recognised |= kind in (_STARTED, _DELTA, _ERROR)
        self.event.opens = kind == _STARTED
        self.event.final = self.event.ends = kind in (_DONE, _ERROR)
        if not kind.startswith("conversation."):
            self._read_entry(data, data.get("output_index", 0))

    def _note_envelope(self, data: Json) -> None:
        self._conversation = data.get("conversation_id") or self._conversation
        self._usage = data.get("usage") or self._usage

    def _read_entry(self, entry: Json, index: int) -> None:
        kind, arguments = entry.get("type", "message.output"), entry.get("arguments")
        if kind.startswith("message.output"):
            self._read_content(entry, index)
            return
        self.choice.answer.interrupted = True
        if kind.startswith("function.call"):
            self.call(entry["tool_call_id"], name=entry["name"], id=entry["tool_call_id"], **as_part(arguments))
            self.skip(entry, "arguments")
        elif kind == "tool.execution.delta":
            self.aside(entry, "arguments", entry.get("id"))
        elif kind.startswith("tool.execution"):
            self.end_asides()
            self.choice.tool_result(entry.get("id"), entry.get("name"), result_text(entry.get("info") or None))
            self.show(entry)

    def _read_content(self, entry: Json, index: int) -> None:
        def make_delta(text: str) -> Event:
            return Event({**entry, "content": text}, _DELTA)

        content = entry["content"]
        if isinstance(content, str):
            self.end_asides()
            self.event.splits = True
            self.say(entry, "content", index, make_delta)
            return
        for block in listed(content):
            if block.get("type", "text") == "text":
                self.end_asides()
                self.say(block, "text", index, make_delta)
            for thought in objects(block.get("thinking")):
                self.aside(thought, "text", "thinking")
            if url := block.get("url"):
                self.choice.source(url, kind="web", url=url, title=block.get("title"), text=block.get("description"))
                self.choice.cite(url)
            self.show(block)

    def sent(self, event: Event) -> None:
        self._started = True
        if event.data.get("type") == _DELTA:
            self._last_delta = event.data

    def blocked_body(self, verdict: Verdict) -> Json:
        message = {"object": "entry", "type": "message.output", **_message(verdict), "content": verdict.answer}
        return {
            "object": "conversation.response",
            "conversation_id": self._conversation,
            "outputs": [message],
            "usage": figures(self._usage),
        }

    def blocked_events(self, verdict: Verdict) -> list[Event]:
        events: list[Json] = [] if self._started else [{"type": _STARTED, "conversation_id": self._conversation}]
        place = self._last_delta or {"type": _DELTA, **_message(verdict)}
        events.append({**place, "content": after(bool(self._last_delta), verdict.answer)})
        events.append({"type": _DONE, "usage": figures(self._usage)})
        return [Event(data, data["type"]) for data in events]


def _message(verdict: Verdict) -> Json:
    return {"id": f"msg_{verdict.id}", "role": "assistant", "created_at": datetime.now(UTC).isoformat()}
