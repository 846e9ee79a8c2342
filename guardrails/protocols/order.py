"""When the events of a stream are read. Most are read as they come, but some must wait for later ones."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from guardrails.protocols.events import Event

EVERY_PART = object()


class Order:
    def __init__(self) -> None:
        self.waiting: deque[Event] = deque()

    def admit(self, event: Event) -> list[Event]:
        """The events that can be read, now that this one has come."""
        return [event]

    def flush(self) -> list[Event]:
        """The stream has ended."""
        events = list(self.waiting)
        self.waiting.clear()
        return events


class Contribution(NamedTuple):
    """An event adds text to this part of the answer, or ends it."""

    part: object
    ends: bool


class OnePartAtATime(Order):
    """Parts that are written side by side take turns, so that no term is hidden by a piece of another part."""

    def __init__(self, contribution_of: Callable[[Event], Contribution | None]) -> None:
        super().__init__()
        self.overlapped = False
        self._contribution_of = contribution_of
        self._current: Contribution | None = None

    def admit(self, event: Event) -> list[Event]:
        ready, arrived = [], deque([event])
        while arrived:
            piece = self._contribution_of(event := arrived.popleft())
            if piece and self._current and piece.part in (self._current.part, EVERY_PART):
                if piece.part is EVERY_PART and self.waiting:
                    self.waiting.append(event)
                else:
                    ready.append(event)
                if piece.ends:
                    self._current = None
                    arrived.extendleft(reversed(super().flush()))
            elif self.waiting or (piece and self._current and not piece.ends):
                self.overlapped = True
                self.waiting.append(event)
            else:
                ready.append(event)
                if piece and not piece.ends:
                    self._current = piece
        return ready

    def flush(self) -> list[Event]:
        ready = []
        while self.waiting:  # behind a part that was never ended
            self._current = None
            ready += [found for event in super().flush() for found in self.admit(event)]
        return ready
