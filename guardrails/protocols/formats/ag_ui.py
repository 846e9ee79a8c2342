"""AG-UI."""

from typing import Any

from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after
from guardrails.protocols.events import Event, Json
from guardrails.protocols.messages import result_text
from guardrails.protocols.order import EVERY_PART, OnePartAtATime, Share

# The event that closes what each of these opens, and the key that names it.
_CLOSERS = {
    "TEXT_MESSAGE_START": ("TEXT_MESSAGE_END", "messageId"),
    "REASONING_START": ("REASONING_END", "messageId"),
    "REASONING_MESSAGE_START": ("REASONING_MESSAGE_END", "messageId"),
    "THINKING_START": ("THINKING_END", None),
    "THINKING_TEXT_MESSAGE_START": ("THINKING_TEXT_MESSAGE_END", None),
    "TOOL_CALL_START": ("TOOL_CALL_END", "toolCallId"),
    "STEP_STARTED": ("STEP_FINISHED", "stepName"),
    "SUBAGENT_STARTED": ("SUBAGENT_FINISHED", "subagentRunId"),
}
_NAMING_KEYS = dict(_CLOSERS.values())


class AgUi(Codec):
    name = "ag_ui"
    always_streams = True

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._run = {key: setting.request.get(key) or "" for key in ("threadId", "runId")}
        self._message: Any = None  # a chunk may leave out the id of the one before
        self._call: Any = None
        self.order = OnePartAtATime(_share)
        # What the client has seen.
        self._started = self._said = False
        self._open: list[Json] = []  # as the events that will close it

    @classmethod
    def knows(cls, data: Json) -> bool:
        return data.get("type") in ("RUN_STARTED", "RUN_ERROR", "TEXT_MESSAGE_START", "TEXT_MESSAGE_CHUNK")

    def chunk(self, data: Any) -> None:
        kind = data["type"]
        self.recognised |= self.knows(data)
        # These copy a provider's own events: fragments of the text in no known shape, which cannot be checked.
        self.event.dropped = kind == "RAW"
        self.event.opens = kind in ("RUN_STARTED", "TEXT_MESSAGE_START", "RAW")
        if data.pop("rawEvent", None) is not None:
            self.event.raw = None
        if kind.endswith(("_MESSAGE_CONTENT", "_MESSAGE_CHUNK")):
            self._read_delta(data, kind)
        elif kind in ("TOOL_CALL_START", "TOOL_CALL_ARGS", "TOOL_CALL_CHUNK", "TOOL_CALL_END"):
            self._call = data.get("toolCallId") or self._call
            self.call(self._call, name=data.get("toolCallName"), id=self._call, more=data.get("delta"))
        elif kind == "MESSAGES_SNAPSHOT":
            self._read_snapshot(data["messages"])
        elif kind == "TEXT_MESSAGE_END":
            self.close_part(data.get("messageId"))
        elif kind.endswith("_MESSAGE_END"):
            self.end_asides()
        elif kind != "RAW":
            self._read_other(data, kind)

    def _read_delta(self, data: Json, kind: str) -> None:
        self._message = data.get("messageId") or self._message
        if not data.get("delta"):
            return
        self.event.splits = self.event.needs_text = True
        if kind.startswith("TEXT_"):
            self.end_asides()
            self.choice.answer.interrupted = True  # each message stands alone
            self.say(data, "delta", self._message, lambda text: Event({**data, "delta": text}))
        else:
            self.aside(data, "delta", self._message, lambda text: Event({**data, "delta": text}))

    def _read_snapshot(self, messages: list[Json]) -> None:
        self.end_asides()
        asked = max((place for place, message in enumerate(messages) if message.get("role") == "user"), default=-1)
        for place, message in enumerate(messages):
            if message.get("role") in ("user", "system", "developer"):
                continue
            if place > asked and message.get("role") == "assistant" and message.get("content"):
                self.restate(message, "content", message.get("id"))
                self.close_part(message.get("id"))
            else:
                self.show(message, but=("toolCalls", "name"))
            for call in message.get("toolCalls") or () if place > asked else ():
                self.call(call["id"], name=call["function"]["name"], id=call["id"], whole=call["function"]["arguments"])

    def _read_other(self, data: Json, kind: str) -> None:
        self.event.final = self.event.ends = kind in ("RUN_FINISHED", "RUN_ERROR")
        if kind == "RUN_STARTED":
            self._run |= {key: data[key] for key in self._run if key in data}
            return
        self.show(data, but=("stepName", "path"))
        if kind == "TOOL_CALL_RESULT":
            call = data["toolCallId"]
            title = self.choice.calls.get(call, {}).get("name")
            self.choice.source(call, kind="tool", id=call, title=title, text=result_text(data.get("content")))

    def sent(self, event: Event) -> None:
        data = event.data
        kind = data.get("type", "")
        self._started = True
        self._said |= kind in ("TEXT_MESSAGE_CONTENT", "TEXT_MESSAGE_CHUNK")
        if kind in _CLOSERS:
            self._open.append(_closer(_CLOSERS[kind][0], data))
        elif kind in _NAMING_KEYS and (closer := _closer(kind, data)) in self._open:
            self._open.remove(closer)

    def blocked_events(self, verdict: Verdict) -> list[Event]:
        events: list[Json] = [] if self._started else [{"type": "RUN_STARTED", **self._run}]
        closers = self._open[::-1]
        if closers and closers[0]["type"] == "TEXT_MESSAGE_END":
            message = closers[0]["messageId"]
        else:
            message = f"guardrails-{verdict.id}"
            events += [*closers, {"type": "TEXT_MESSAGE_START", "messageId": message, "role": "assistant"}]
            closers = [{"type": "TEXT_MESSAGE_END", "messageId": message}]
        said = {"type": "TEXT_MESSAGE_CONTENT", "messageId": message, "delta": after(self._said, verdict.answer)}
        return [Event(data) for data in (*events, said, *closers, {"type": "RUN_FINISHED", **self._run})]


def _share(event: Event) -> Share | None:
    kind = (event.data or {}).get("type")
    if kind in ("RUN_FINISHED", "RUN_ERROR"):
        return Share(EVERY_PART, ends=True)
    if kind in ("TEXT_MESSAGE_CONTENT", "TEXT_MESSAGE_END"):
        return Share(event.data.get("messageId"), ends=kind == "TEXT_MESSAGE_END")
    return None


def _closer(kind: str, data: Json) -> Json:
    key = _NAMING_KEYS[kind]
    return {"type": kind, key: data.get(key)} if key else {"type": kind}
