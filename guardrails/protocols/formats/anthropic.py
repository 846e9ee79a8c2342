"""Anthropic Messages."""

from typing import Any

from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after, figures
from guardrails.protocols.events import Event, Json, MakeDelta, Unreadable
from guardrails.protocols.messages import objects, read_document, result_text
from guardrails.protocols.visible import LABELS

_LABELS = frozenset(
    {"name", "server_name", "mcp_server_name", "toolset_name", "tool_name", "error_code", "file_type", "category"}
    | {"token", "fallback_credit_token", "recommended_model", "version", "expires_at", "retrieved_at", "reason"}
)
# The provider's built-in tools act on nothing of the user's. Any other block named *tool_use is a tool call.
_BUILT_IN_CALL = "server_tool_use"


class Anthropic(Codec):
    name = "anthropic"
    labels = LABELS | _LABELS

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._model = setting.request.get("model") or ""
        self._usage: Json = {"input_tokens": 0, "output_tokens": 0}
        self._cited: dict[Any, list[Any]] = {}  # by block, until its span is known
        self._tools: dict[Any, Any] = {}  # the name for each call's id
        self._run_by_provider: set[int] = set()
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

    @classmethod
    def is_asked_for(cls, setting: Setting) -> bool:
        request = setting.request
        if not isinstance(request.get("messages"), list):
            return False
        if b"anthropic-version" in setting.headers:
            return True
        return "model" in request and (setting.path.endswith("/messages") or "system" in request)

    @classmethod
    def mend_request(cls, request: Json) -> bool:
        """Take out the thinking that was redacted or cut short in an earlier response.

        Compatible servers send all their thinking without a signature and want it back, so only Claude's goes.
        """
        if "claude" not in str(request.get("model")).lower():
            return False
        dropped = False
        for message in objects(request.get("messages")):
            blocks = objects(message.get("content"))
            kept = [block for block in blocks if block.get("type") != "thinking" or block.get("signature")]
            if 0 < len(kept) < len(blocks):
                message["content"], dropped = kept, True
        return dropped

    def body(self, data: Any) -> None:
        self._model = data.get("model") or self._model
        self._usage |= figures(data.get("usage"))
        if not isinstance(data["content"], list):
            raise Unreadable("The message's content is not a list of blocks.")
        for index, block in enumerate(data["content"]):
            self._open_block(block, index)
            self._close_block(index)
        self.skip(data, "usage", "model", "stop_sequence")
        self.show(data)

    def chunk(self, data: Any) -> None:
        kind = data.get("type") or self.event.name
        self.recognised |= self.knows(data) or kind == "error"
        if kind == "message_start":
            data["message"].setdefault("content", [])
            self.body(data["message"])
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
            self.skip(data, "usage")
            self.skip(data.get("delta") or {}, "stop_sequence")
            if self.event.final:
                self.show(data)

    def _open_block(self, block: Json, index: int) -> None:
        kind = block["type"]
        if kind == "text":
            self.say(block, "text", index, _delta_maker(index, "text"))
            for citation in block.get("citations") or ():
                self._read_citation(citation, index)
            return
        self.choice.answer.interrupted = True
        if kind == "thinking":
            self.aside(block, "thinking", index)
            self._read_signature(block, index)
        elif kind == "redacted_thinking":
            self.skip(block, "data")
        elif kind.endswith("tool_use"):
            self._read_call(block, index)
        elif kind.endswith("_tool_result"):
            self._read_result(block)
        self.skip(block, "tools", "tool_changes")  # definitions, which the request has asked for
        self.show(block)

    def _read_signature(self, holder: Json, index: int) -> None:
        """The API refuses edited thinking on the next turn. Without its signature the block is known to be edited."""
        if thinking := self.choice.open_asides.get(index):
            self.derived(holder, "signature", "", thinking)

    def _read_call(self, block: Json, index: int) -> None:
        self._tools[block.get("id")] = block["name"]
        if block["type"] != _BUILT_IN_CALL:
            self.call(index, name=block["name"], id=block.get("id"), whole=block.get("input"))
        if block["type"] == "tool_use":
            self.skip(block, "input")
        else:  # it has been run, so its input is also text that may be redacted
            self._run_by_provider.add(index)

    def _read_result(self, block: Json) -> None:
        call, content = block.get("tool_use_id"), block.get("content")
        result = content if isinstance(content, dict) else {}
        name = self._tools.get(call) or block["type"].removesuffix("_tool_result")
        if block["type"] == "web_search_tool_result":
            for page in objects(content):
                self.choice.source(page.get("url"), kind="web", url=page.get("url"), title=page.get("title"))
        elif result.get("type") == "web_fetch_result":
            page, url = read_document(result["content"]), result.get("url")
            self.choice.source(url, kind="web", url=url, title=page["title"], text=page["text"])
        elif block["type"] == "mcp_tool_result" and not block.get("is_error"):
            self.choice.tool_result(call, name, result_text(content))
        elif "stdout" in result:
            self.choice.tool_result(call, name, result["stdout"])
        elif result.get("file_type") == "text":
            self.choice.tool_result(call, name, result["content"])
        elif result.get("file_type"):  # an image or a PDF, in base64
            self.skip(result, "content")

    def _read_delta(self, delta: Json, index: int) -> None:
        kind = delta["type"]
        self.event.splits = True
        if kind == "text_delta":
            self.say(delta, "text", index, _delta_maker(index, "text"))
        elif kind == "thinking_delta":
            self.aside(delta, "thinking", index, _delta_maker(index, "thinking"))
        elif kind == "signature_delta":
            self._read_signature(delta, index)
        elif kind == "citations_delta":
            self._read_citation(delta["citation"], index)
        elif kind == "input_json_delta":
            if index in self.choice.calls:
                self.call(index, more=delta["partial_json"])
            if index in self.choice.calls and index not in self._run_by_provider:
                self.skip(delta, "partial_json")
            else:
                self.aside(delta, "partial_json", index)
        elif kind == "compaction_delta":
            self.aside(delta, "content", index)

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
            _delta_maker(index, "text")(after(self._said, verdict.answer)),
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


def _delta_maker(index: int, key: str) -> MakeDelta:
    return lambda text: _event("content_block_delta", index=index, delta={"type": f"{key}_delta", key: text})
