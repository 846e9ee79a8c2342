"""The Vercel AI SDK's UI message stream. Its client refuses keys that its schema lacks, so none is added."""

from typing import Any, ClassVar

from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after
from guardrails.protocols.events import DONE, Event, Json
from guardrails.protocols.messages import result_text
from guardrails.protocols.order import EVERY_PART, OnePartAtATime, Share

# Not "start": many a home-made stream begins so too.
_OPENERS = ("start-step", "text-start", "text-delta", "reasoning-start", "tool-input-start")


def _share(event: Event) -> Share | None:
    kind = (event.data or {}).get("type")
    if kind in ("finish-step", "finish"):
        return Share(EVERY_PART, ends=True)
    return Share(event.data.get("id"), ends=kind == "text-end") if kind in ("text-delta", "text-end") else None


class Vercel(Codec):
    name = "vercel"
    always_streams = True
    stream_headers: ClassVar = {"x-vercel-ai-ui-message-stream": "v1"}

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._steps = 0  # each step may use the ids of the one before
        self.order = self._turns = OnePartAtATime(_share)
        # What the client has seen.
        self._started = self._said = self._in_step = False
        self._open: dict[tuple[str, Any], None] = {}

    @classmethod
    def knows(cls, data: Json) -> bool:
        return data.get("type") in _OPENERS

    def chunk(self, data: Any) -> None:
        kind, part = data["type"], (self._steps, data.get("id"))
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
        else:
            self._read_other(data, kind)

    def _read_delta(self, data: Json, part: tuple[int, Any]) -> None:
        def piece(text: str) -> Event:
            return Event({"type": data["type"], "id": part[1], "delta": text})

        self.event.splits = True
        if data["type"] == "text-delta":
            self.end_asides()
            self.say(data, "delta", part, piece)
        else:
            self.aside(data, "delta", part, piece)

    def _read_other(self, data: Json, kind: str) -> None:
        self.show(data, but=("providerMetadata",))
        self.event.final = kind in ("finish", "abort")
        if kind == "finish-step":
            self._steps += 1
            self.choice.answer.interrupted = True
        elif kind == "tool-output-available" and not data.get("preliminary"):
            call = data["toolCallId"]
            title = self.choice.calls.get(call, {}).get("name")
            self.choice.source(call, kind="tool", id=call, title=title, text=result_text(data.get("output")))
        elif kind in ("source-url", "source-document"):
            source, sort = data["sourceId"], "web" if kind == "source-url" else "document"
            self.choice.source(source, kind=sort, id=source, url=data.get("url"), title=data.get("title"))
            self.choice.cite(source)

    def sent(self, event: Event) -> None:
        kind = event.data.get("type", "")
        sort, _, edge = kind.partition("-")
        self._started = True
        if edge == "step":
            self._in_step = sort == "start"
            self._open.clear()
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
