"""Pass rates, and how sure they are."""

from dataclasses import dataclass
from math import hypot, sqrt
from typing import Any

from guardrails.pages.formats import percent

__all__ = ["Rate", "difference", "percent", "wilson"]

_Z = 1.959963984540054  # 95%


def wilson(successes: int, trials: int) -> tuple[float, float] | None:
    """The 95% Wilson score interval of a proportion. None without trials."""
    if not trials:
        return None
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = ((centre + sign * spread) / (trials + _Z**2) for sign in (-1, 1))
    return low if successes else 0.0, high if successes < trials else 1.0


@dataclass(frozen=True)
class Rate:
    """The outcomes of one check."""

    passed: int = 0
    failed: int = 0
    skipped: int = 0
    errors: int = 0
    target: float | None = None
    doubts: int = 0  # failures without a sure finding
    repaired: int = 0  # failures that were put right
    doubts_passed: int = 0  # passes whose doubts were allowed, or settled by a judge

    @property
    def sure(self) -> int:
        return self.failed - self.doubts

    @property
    def has_doubts_or_repairs(self) -> bool:
        return bool(self.doubts or self.repaired or self.doubts_passed)

    @property
    def judged(self) -> int:
        return self.passed + self.failed + self.errors

    @property
    def pass_rate(self) -> float | None:
        if not self.judged:
            return None
        return self.passed / self.judged

    @property
    def interval(self) -> tuple[float, float] | None:
        return wilson(self.passed, self.judged)

    @property
    def met(self) -> bool | None:
        """None without a target. A check that judged nothing has not met its target."""
        if self.target is None:
            return None
        return self.pass_rate is not None and self.pass_rate >= self.target

    def to_dict(self) -> dict[str, Any]:
        figures: dict[str, Any] = {
            "pass": self.passed,
            "fail": self.failed,
            "skip": self.skipped,
            "error": self.errors,
            "pass_rate": self.pass_rate,
            "interval": self.interval and list(self.interval),
            "target": self.target,
            "met": self.met,
        }
        if self.has_doubts_or_repairs:
            figures.update(sure=self.sure, doubts=self.doubts, repaired=self.repaired, doubts_passed=self.doubts_passed)
        return figures


def difference(before: Rate, after: Rate) -> tuple[float, float, float] | None:
    """The change in pass rate between two separate samples, with its 95% interval by Newcombe's method."""
    if before.interval is None or after.interval is None:
        return None
    old, new = before.passed / before.judged, after.passed / after.judged
    (old_low, old_high), (new_low, new_high) = before.interval, after.interval
    change = new - old
    return change, change - hypot(new - new_low, old_high - old), change + hypot(new_high - new, old - old_low)
