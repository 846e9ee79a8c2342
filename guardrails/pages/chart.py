"""A pass rate over time, for the `chart` macro."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import floor
from typing import NamedTuple, Protocol

_NEAR_THE_TOP = 0.95  # above this, a scale starts at a whole percent and not at a multiple of five


class PassRate(Protocol):
    @property
    def judged(self) -> int: ...
    @property
    def pass_rate(self) -> float | None: ...
    @property
    def interval(self) -> tuple[float, float] | None: ...


class Scale(NamedTuple):
    """From `low` to 100%. Pass rates crowd near the top, so a scale from zero would show nothing."""

    low: float

    @classmethod
    def around(cls, rates: Iterable[PassRate], targets: Iterable[float | None] = ()) -> "Scale":
        shares = [rate.interval[0] for rate in rates if rate.interval]
        shares += [target for target in targets if target is not None]
        lowest = min(shares, default=0.0)
        if lowest > _NEAR_THE_TOP:
            steps = 100
        else:
            steps = 20
        return cls(max(0, floor(lowest * steps - 0.01)) / steps)

    def place(self, share: float) -> float:
        """From 0 at `low` to 100 at the top."""
        return round(100 * (share - self.low) / (1 - self.low), 2)


class Point(NamedTuple):
    time: float  # in any unit that the chart's points share
    label: str
    rate: PassRate  # of at least one answer
    link: str | None = None


@dataclass(frozen=True)
class Chart:
    title: str
    points: Sequence[Point]
    first: tuple[float, str]  # the time and the label of each end of the axis, which several charts may share
    last: tuple[float, str]
    target: float | None = None

    @cached_property
    def scale(self) -> Scale:
        return Scale.around([point.rate for point in self.points], [self.target])

    def x(self, point: Point) -> float:
        """From 0 to 100."""
        span = self.last[0] - self.first[0]
        if not span:
            return 50
        return round(100 * (point.time - self.first[0]) / span, 2)

    def y(self, share: float) -> float:
        """From 0 at the top to 100."""
        return round(100 - self.scale.place(share), 2)
