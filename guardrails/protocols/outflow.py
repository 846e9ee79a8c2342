"""The events of a stream on their way out.

Invariants:
- An event leaves only when every text that it shows is settled. The settled start of a delta may go ahead of it.
- Events leave in the order in which they came, except keep-alives, and one choice's text past another's end.
- What says how the response ended waits for the protocol's last event, and for the verdict if that can add to the text
  or take from it. Tool calls wait for the verdict if a check can block them.
- What only opens the response waits for something to follow it, so that a verdict before then can set the status.
"""

from collections import deque
from collections.abc import Iterator

from guardrails.checks.base import treatments
from guardrails.engine.stream import buffering_checks, can_withhold
from guardrails.policy import Policy
from guardrails.protocols.codec import Codec
from guardrails.protocols.events import Event, Text, TextSlot

_MOST_OPENING_EVENTS = 6  # more are a server's way to keep the connection open


class Outflow:
    def __init__(self, codec: Codec, policy: Policy) -> None:
        self.blocked = False
        self.held_bytes = 0
        self._codec = codec
        strict = [check for check in policy.checks if can_withhold(check)]
        self._holds_unknown = bool(strict)
        self._holds_calls = any(check.applies_to == "tool_calls" for check in strict)
        self._may_disclose = any("disclose" in treatments(check) for check in policy.checks)
        self._ends_by_verdict = self._may_disclose or bool(buffering_checks(policy))
        self._opening: list[Event] | None = []
        self._queue: deque[Event] = deque()
        self._ending: deque[Event] = deque()
        self._ending_texts: set[Text] = set()

    def __len__(self) -> int:
        return len(self._queue) + len(self._ending)

    def add(self, event: Event) -> None:
        self.held_bytes += event.size
        self._note_block(event)
        if event.final or (self._ending and not self._may_overtake(event)):
            self._ending.append(event)
            self._ending_texts.update(slot.text for slot in event.slots if slot.start < slot.end)
        else:
            self._queue.append(event)
        if event.ends and not self._ends_by_verdict:  # the app may stay busy, or wait for the client to hang up
            self._end()

    def ready(self) -> Iterator[Event]:
        """What may be sent now."""
        if self._opening is None:
            return self._settled()
        return self._after_opening()

    def _after_opening(self) -> Iterator[Event]:
        for event in self._settled():
            if self._opening is None:
                yield event
            elif event.opens and len(self._opening) < _MOST_OPENING_EVENTS:
                self._opening.append(event)
            else:
                opening, self._opening = self._opening, None
                yield from (*opening, event)

    def _settled(self) -> Iterator[Event]:
        while self._queue and not self.blocked and (self._codec.recognised or not self._holds_unknown):
            event = self._queue[0]
            unsettled = []
            for slot in event.slots:
                if slot.text.gate and slot.text.gate.blocked:
                    self.blocked = True
                if not slot.settled:
                    unsettled.append(slot)
            if self.blocked or ((event.calls_tool or event.closes) and self._waits_for_verdict(event)):
                return
            if unsettled:
                if event.splits and len(unsettled) == 1 and (piece := _split(event, unsettled[0])):
                    yield piece
                return
            self.held_bytes -= self._queue.popleft().size
            event.render()
            yield event

    def keep_alive(self) -> Event | None:
        """The newest event, if it only keeps the connection open and so need not wait for the others."""
        queue = self._ending or self._queue
        if not queue or not queue[-1].keep_alive or queue[-1].slots:
            return None
        self.held_bytes -= queue[-1].size
        return queue.pop()

    def rest(self) -> Iterator[Event]:
        """All that is held, once every text has its verdict."""
        opening, self._opening = self._opening or [], None
        held = self.take_held()
        yield from opening
        slots = {slot for event in held for slot in event.slots}
        for choice in self._codec.choices.values():
            last = choice.answer.last
            if choice.answer.notice and last and last.make_delta and last not in slots:
                yield last.make_delta(choice.answer.notice)
        for event in held:
            event.render()
            yield event

    def take_held(self) -> list[Event]:
        held = [*(self._opening or ()), *self._queue, *self._ending]
        self._opening = None
        self._queue.clear()
        self._ending.clear()
        return held

    def _end(self) -> None:
        for choice in self._codec.choices.values():
            for text in (choice.answer, *choice.open_asides.values()):
                if text.gate:
                    text.gate.close()
        self._queue += self._ending
        self._ending.clear()
        self._ending_texts.clear()

    def _note_block(self, event: Event) -> None:
        for slot in event.slots:
            if slot.text.gate and slot.text.gate.blocked:
                self.blocked = True

    def _may_overtake(self, event: Event) -> bool:
        texts = {slot.text for slot in event.slots if slot.start < slot.end}
        return len(self._codec.choices) > 1 and bool(texts) and len(texts & self._ending_texts) == 0

    def _waits_for_verdict(self, event: Event) -> bool:
        if event.calls_tool and self._holds_calls:
            return True
        if event.closes is None or not self._may_disclose:
            return False
        text, length = event.closes
        return 0 < length == text.length  # a notice may have to go before it


def _split(event: Event, slot: TextSlot) -> Event | None:
    """Take the settled start off a delta, as an event of its own."""
    gate = slot.text.gate
    if gate is None or slot.make_delta is None or gate.settled <= slot.start:
        return None
    # A piece may copy the rest of its event, so that must need no edit.
    for other in event.slots:
        if other is not slot and (other.text is slot.text or other.changed):
            return None
    written, count = slot.holder[slot.key], gate.settled - slot.start
    shown = gate.render(slot.start, gate.settled)
    slot.edited |= shown != written[:count]
    slot.holder[slot.key], slot.start, event.raw = written[count:], gate.settled, None
    if not shown:
        return None
    return slot.make_delta(shown)
