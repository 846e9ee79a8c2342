"""AG-UI."""

from typing import Any

from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after
from guardrails.protocols.events import Event, Json, Text, TextSlot
from guardrails.protocols.messages import result_text
from guardrails.protocols.order import EVERY_PART, Contribution, OnePartAtATime
from guardrails.protocols.visible import LABELS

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
# Each text in these is complete. An event of any other type may carry one piece of a text.
_WHOLE_EVENTS = frozenset(
    [
        *_CLOSERS,
        *_NAMING_KEYS,
        "RUN_FINISHED",
        "RUN_ERROR",
        "SUBAGENT_ERROR",
        "TOOL_CALL_RESULT",
        "STATE_SNAPSHOT",
        "STATE_DELTA",
        "ACTIVITY_SNAPSHOT",
        "ACTIVITY_DELTA",
        "REASONING_ENCRYPTED_VALUE",
    ]
)
_LABELS = frozenset({"toolCallName", "name", "activityType", "subtype", "protocolVersion", "path", "from"})


class AgUi(Codec):
    name = "ag_ui"
    labels = LABELS | _LABELS
    always_streams = True

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._run = {key: setting.request.get(key) or "" for key in ("threadId", "runId")}
        self._message: Any = None  # a chunk may leave out the id of the one before
        self._resumed: dict[Any, Text] = {}  # messages that went on after another, each as a text of its own
        self._call: Any = None
        self.order = OnePartAtATime(_contribution)
        # What the client has seen.
        self._started = self._said = False
        self._open: list[Json] = []  # as the events that will close it

    @classmethod
    def knows(cls, data: Json) -> bool:
        return data.get("type") in ("RUN_STARTED", "RUN_ERROR", "TEXT_MESSAGE_START", "TEXT_MESSAGE_CHUNK")

    @classmethod
    def is_asked_for(cls, setting: Setting) -> bool:
        request = setting.request
        return isinstance(request.get("messages"), list) and ("threadId" in request or "runId" in request)

    def chunk(self, data: Any) -> None:
        kind = data["type"]
        self.recognised |= self.knows(data)
        # These copy a provider's own events: fragments of the text in no known shape, which cannot be checked.
        self.event.dropped = kind == "RAW"
        self.event.opens = kind in ("RUN_STARTED", "TEXT_MESSAGE_START", "RAW")
        if data.pop("rawEvent", None) is not None:
            self.event.raw = None
        self.skip(data, "stepName")  # the client pairs a step's start and end by it
        if kind == "RAW":
            self.skip(data, *data)
        elif kind.endswith(("_MESSAGE_CONTENT", "_MESSAGE_CHUNK")):
            self._read_delta(data, kind)
        elif kind in ("TOOL_CALL_START", "TOOL_CALL_ARGS", "TOOL_CALL_CHUNK", "TOOL_CALL_END"):
            self._call = data.get("toolCallId") or self._call
            self.call(self._call, name=data.get("toolCallName"), id=self._call, more=data.get("delta"))
            self.skip(data, "delta")
        elif kind == "MESSAGES_SNAPSHOT":
            self._read_snapshot(data["messages"])
        elif kind == "TEXT_MESSAGE_END":
            self.close_part(data.get("messageId"))
        elif kind.endswith("_MESSAGE_END"):
            self.end_asides()
        else:
            self._read_other(data, kind)

    def _read_delta(self, data: Json, kind: str) -> None:
        self._message = data.get("messageId") or self._message
        if not data.get("delta"):
            return
        self.event.splits = self.event.needs_text = True
        if kind.startswith("TEXT_"):
            self.end_asides()
            self.choice.answer.interrupted = True  # each message stands alone
            answer = self.choice.answer
            if self._message in self._resumed or (self._message in answer.parts and answer.part != self._message):
                self._resume(data)
            else:
                self.say(data, "delta", self._message, lambda text: Event({**data, "delta": text}))
        else:
            self.aside(data, "delta", self._message, lambda text: Event({**data, "delta": text}))

    def _resume(self, data: Json) -> None:
        """Chunks have no end, so a message may go on after another. The client joins them, and so must a check."""
        answer, delta = self.choice.answer, data["delta"]
        if self._message not in self._resumed:
            start, end = answer.parts[self._message]
            self._resumed[self._message] = self.new_aside()
            self._resumed[self._message].add(answer.value[start:end], 0)
        goes_on = isinstance(answer.part, tuple) and answer.part[0] == self._message
        part = answer.part if goes_on else (self._message, answer.length)
        self.say(data, "delta", part, lambda text: Event({**data, "delta": text}))
        whole = self._resumed[self._message]
        start = whole.add(delta, 0)
        self.point_at(TextSlot(data, "delta", whole, start, whole.length, original=delta))
        self.event.splits = False
        if whole.gate:  # or its tail would hold up the other message to the end of the run
            whole.gate.close()

    def _read_snapshot(self, messages: list[Json]) -> None:
        self.end_asides()
        asked = max((place for place, message in enumerate(messages) if message.get("role") == "user"), default=-1)
        for place, message in enumerate(messages):
            if message.get("role") in ("user", "system", "developer"):
                self.skip(message, *message)
                continue
            for call in message.get("toolCalls") or ():
                self.skip(call["function"], "arguments")
            if place > asked and message.get("role") == "assistant" and message.get("content"):
                self.restate(message, "content", message.get("id"))
                self.close_part(message.get("id"))
            self.show(message)
            if place <= asked:
                continue
            for call in message.get("toolCalls") or ():
                self.call(call["id"], name=call["function"]["name"], id=call["id"], whole=call["function"]["arguments"])

    def _read_other(self, data: Json, kind: str) -> None:
        self.event.final = self.event.ends = kind in ("RUN_FINISHED", "RUN_ERROR")
        if kind == "RUN_STARTED":
            self._run |= {key: data[key] for key in self._run if key in data}
            self.skip(data, "input")  # it repeats the request
        elif kind == "CUSTOM":  # an app's own: a status, or one piece of a text
            self.read_unknown(data, hold=False)
        elif kind in _WHOLE_EVENTS:
            self.show(data)
        if kind == "TOOL_CALL_RESULT":
            call = data["toolCallId"]
            name = self.choice.calls.get(call, {}).get("name")
            self.choice.tool_result(call, name, result_text(data.get("content")))

    def sent(self, event: Event) -> None:
        data = event.data
        kind = data.get("type", "")
        self._started = True
        self._said |= kind in ("TEXT_MESSAGE_CONTENT", "TEXT_MESSAGE_CHUNK")
        if kind in _CLOSERS:
            self._open.append(_closer(_CLOSERS[kind][0], data))
        elif kind in _NAMING_KEYS or kind == "SUBAGENT_ERROR":
            closer = _closer(kind.replace("_ERROR", "_FINISHED"), data)
            if "messageId" in closer or "toolCallId" in closer:  # an id is unique, so its sub-agent may be left out
                closer.pop("subagentRunId", None)
            self._open = [other for other in self._open if not _is_closed_by(other, closer)]

    def blocked_events(self, verdict: Verdict) -> list[Event]:
        events: list[Json] = [] if self._started else [{"type": "RUN_STARTED", **self._run}]
        closers = self._open[::-1]
        if closers and closers[0]["type"] == "TEXT_MESSAGE_END" and "subagentRunId" not in closers[0]:
            message = closers[0]["messageId"]
        else:
            message = f"guardrails-{verdict.id}"
            events += [*closers, {"type": "TEXT_MESSAGE_START", "messageId": message, "role": "assistant"}]
            closers = [{"type": "TEXT_MESSAGE_END", "messageId": message}]
        said = {"type": "TEXT_MESSAGE_CONTENT", "messageId": message, "delta": after(self._said, verdict.answer)}
        return [Event(data) for data in (*events, said, *closers, {"type": "RUN_FINISHED", **self._run})]


def _contribution(event: Event) -> Contribution | None:
    kind = (event.data or {}).get("type")
    if kind in ("RUN_FINISHED", "RUN_ERROR"):
        return Contribution(EVERY_PART, ends=True)
    if kind in ("TEXT_MESSAGE_CONTENT", "TEXT_MESSAGE_END"):
        return Contribution(event.data.get("messageId"), ends=kind == "TEXT_MESSAGE_END")
    return None


def _closer(kind: str, data: Json) -> Json:
    return {"type": kind} | {key: data[key] for key in (_NAMING_KEYS[kind], "subagentRunId") if key and key in data}


def _is_closed_by(expected: Json, closer: Json) -> bool:
    if "stepName" in expected:  # two agents may each have a step of this name
        return expected == closer
    return closer.items() <= expected.items()
