"""The Vercel AI SDK's UI message stream. Older clients refuse keys that their schema lacks, so none is added."""

from collections import Counter
from typing import Any, ClassVar

from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after
from guardrails.protocols.events import DONE, Event, Json
from guardrails.protocols.messages import objects, result_text
from guardrails.protocols.order import EVERY_PART, Contribution, OnePartAtATime
from guardrails.protocols.visible import LABELS

# Not "start": many a home-made stream begins so too.
_OPENERS = ("start-step", "text-start", "text-delta", "reasoning-start", "tool-input-start")


_COMPLETE = ("start", "text-start", "text-end", "reasoning-start", "reasoning-end", "file", "error", "abort", "finish")


def _contribution(event: Event) -> Contribution | None:
    kind = (event.data or {}).get("type")
    if kind in ("reset-step", "finish"):
        return Contribution(EVERY_PART, ends=True)
    if kind in ("text-delta", "text-end"):
        return Contribution(event.data.get("id"), ends=kind == "text-end")
    return None


class Vercel(Codec):
    name = "vercel"
    labels = LABELS | {"toolName", "inputEncoding"}
    always_streams = True
    stream_headers: ClassVar = {"x-vercel-ai-ui-message-stream": "v1"}

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._starts: Counter[Any] = Counter()  # a later part may use the id of an earlier one
        self.order = self._turns = OnePartAtATime(_contribution)
        # What the client has seen.
        self._started = self._said = self._in_step = False
        self._open: dict[tuple[str, Any], None] = {}

    @classmethod
    def knows(cls, data: Json) -> bool:
        return data.get("type") in _OPENERS

    @classmethod
    def is_asked_for(cls, setting: Setting) -> bool:
        messages = [setting.request.get("message"), *objects(setting.request.get("messages"))]
        return any("parts" in message for message in objects(messages))

    def chunk(self, data: Any) -> None:
        kind, name = data["type"], (data["type"].partition("-")[0], data.get("id"))
        if kind in ("text-start", "reasoning-start"):
            self._starts[name] += 1
        part = (self._starts[name], *name)
        for provider in objects(list((data.get("providerMetadata") or {}).values())):
            self.derived(provider, "logprobs", [], self.choice.answer)
        self.recognised |= kind in ("text-start", "text-delta", "start-step", "reasoning-start", "error", "abort")
        self.event.opens = kind in ("start", "start-step", "text-start")
        if kind in ("text-delta", "reasoning-delta"):
            self._read_delta(data, part)
        elif kind == "text-end":
            self.close_part(part)
            self.choice.answer.interrupted |= self._turns.overlapped
        elif kind == "reasoning-end":
            self.end_aside(part)
        elif kind.startswith("tool-input-"):
            self.recognised = True
            more, whole = data.get("inputTextDelta"), data.get("input")
            self.call(data["toolCallId"], name=data.get("toolName"), id=data["toolCallId"], more=more, whole=whole)
            self.skip(data, "inputTextDelta", "input")
        else:
            self._read_other(data, kind)
        if kind.startswith("data-"):  # an app's own: a status, or one piece of a document
            self.read_unknown(data, hold="delta" in kind.lower())
        elif kind in _COMPLETE or kind.startswith(("tool-", "source-")):
            self.show(data)

    def _read_delta(self, data: Json, part: object) -> None:
        def piece(text: str) -> Event:
            return Event({"type": data["type"], "id": data.get("id"), "delta": text})

        self.event.splits = True
        if data["type"] == "text-delta":
            self.end_asides()
            self.say(data, "delta", part, piece)
        else:
            self.aside(data, "delta", part, piece)

    def _read_other(self, data: Json, kind: str) -> None:
        self.event.final = kind in ("finish", "abort")
        if kind in ("finish-step", "reset-step"):  # a part stays open across the first
            self.choice.answer.interrupted = True
        elif kind == "tool-output-available" and not data.get("preliminary"):
            call = data["toolCallId"]
            name = self.choice.calls.get(call, {}).get("name")
            self.choice.tool_result(call, name, result_text(data.get("output")))
        elif kind in ("source-url", "source-document"):
            source, sort = data["sourceId"], "web" if kind == "source-url" else "document"
            self.choice.source(source, kind=sort, id=source, url=data.get("url"), title=data.get("title"))
            self.choice.cite(source)

    def sent(self, event: Event) -> None:
        kind = event.data.get("type", "")
        sort, _, edge = kind.partition("-")
        self._started = True
        if edge == "step":
            self._in_step = sort == "start" or (sort == "reset" and self._in_step)
            self._open.clear()  # before version 7 the client forgets its open parts here, and refuses more for them
        elif sort in ("text", "reasoning") and edge == "start":
            self._open[sort, event.data.get("id")] = None
        elif edge == "end":
            self._open.pop((sort, event.data.get("id")), None)
        self._said |= kind == "text-delta"

    def blocked_events(self, verdict: Verdict) -> list[Event]:
        events: list[Json] = [] if self._started else [{"type": "start"}]
        part = next((part for sort, part in self._open if sort == "text"), f"guardrails-{verdict.id}")
        events += [
            {"type": f"{sort}-end", "id": other} for sort, other in self._open if (sort, other) != ("text", part)
        ]
        if ("text", part) not in self._open:
            events.append({"type": "text-start", "id": part})
        events.append({"type": "text-delta", "id": part, "delta": after(self._said, verdict.answer)})
        events.append({"type": "text-end", "id": part})
        if self._in_step:
            events.append({"type": "finish-step"})
        return [*map(Event, events), Event({"type": "finish", "finishReason": "content-filter"}), Event(DONE)]
