"""A count out of a total, with how sure its rate is."""

from pydantic import BaseModel

from guardrails.replay.counting.rates import wilson

_LEAST_SHOWN = 0.001


class Estimate(BaseModel):
    """`value` and its 95% `interval` are None where the data cannot give them."""

    value: float | None
    interval: tuple[float, float] | None


class Share(Estimate):
    count: int
    of: int

    def __str__(self) -> str:
        if self.value is None or self.interval is None:
            return "no cases"
        return f"{tenths(self.value)} ({self.count} of {self.of}; {' to '.join(map(tenths, self.interval))})"


def tenths(share: float) -> str:
    """A percentage with one decimal. Only all is 100.0%, and only none is 0.0%."""
    if 0 < share < 1:
        share = min(max(share, _LEAST_SHOWN), 1 - _LEAST_SHOWN)
    return f"{share:.1%}"


def share(count: int, of: int) -> Share:
    return Share(count=count, of=of, value=count / of if of else None, interval=wilson(count, of))
