"""The sizes that a written figure is true of, given its digits and its hedge."""

from guardrails.reading.facts import Fact
from guardrails.reading.passage import is_name

FLOAT_ERROR = 1e-12
ROUND_DIGITS = 2
_ABOUT = 0.15  # "about 30" may be this far off, but no further than its last digit allows
_ABOUT_AT_LEAST = 0.03
_BOUND_REACH = 0.1  # "over 1,200" says little of a value that is further off than this
_BOUND_GRAINS = 3  # the same for a figure with more digits, in units of its last
_ROUNDED_FROM = 1000  # from here up, the zeros at the end of a number may be rounding
_SMALL_COUNT, _SMALL_COUNT_SLACK = 10, 0.4  # "2 goals" is not said of 2.5
_OVEN_HEAT, _OVEN_SLACK = 100, 4.0  # 350°F is marked as 175°C or 180°C


def intervals_of(fact: Fact) -> list[tuple[float, float]]:
    """One for each way to read the figure, the likeliest first."""
    if not fact.value:
        return [_interval(fact, 0, fact.step)]
    sizes = dict.fromkeys(abs(value) for value in (fact.value, *fact.other_values))
    return [_interval(fact, size, fact.step * size / abs(fact.value)) for size in sizes]


def grain_of(value: float, step: float) -> float:
    """One unit of the last digit that is not a trailing zero."""
    grain = step
    if grain >= 1 and value:
        while abs(value) % (grain * 10) == 0:
            grain *= 10
    return grain


def digits_of(fact: Fact) -> int:
    grain = grain_of(fact.value, fact.step)
    if grain:
        return len(str(round(abs(fact.value) / grain)))
    return 1


def _has_decimals(fact: Fact) -> bool:
    """The zero of $43.0M is written on purpose."""
    return fact.quantity is not None and fact.step < 10**fact.quantity.scale


def _interval(fact: Fact, size: float, step: float) -> tuple[float, float]:
    grain = grain_of(size, step)
    slack = step / 2
    if fact.kind == "year" or is_name(fact) or not size:
        slack = 0.0 if step >= 1 else slack
    elif size >= _ROUNDED_FROM and grain < size / 10 and not _has_decimals(fact):
        slack = grain / 2
    elif size <= _SMALL_COUNT and step == 1 and fact.kind != "percent" and not fact.bound and not fact.per:
        slack = _SMALL_COUNT_SLACK
    elif fact.dimension == "temperature" and size > _OVEN_HEAT and size % 5 == 0:
        slack = _OVEN_SLACK
    if fact.bound == "about":
        least = step
        if digits_of(fact) <= ROUND_DIGITS:
            least = size * _ABOUT_AT_LEAST
        if fact.form == "words":
            least *= 2  # "about two dozen"
        slack = max(slack, min(grain / 2, size * _ABOUT), least)
    slack += size * FLOAT_ERROR
    if digits_of(fact) <= ROUND_DIGITS:
        reach = max(grain, size * _BOUND_REACH)
    else:
        reach = grain * _BOUND_GRAINS
    if step < 1:
        rounding = step / 2  # "at least 2.3%" is said of 2.27%
    else:
        rounding = size * FLOAT_ERROR
    if fact.bound == "over":
        return size - rounding, size + reach * (1 - FLOAT_ERROR)
    if fact.bound == "under" and "limit" not in fact.clause.adjoining:
        return size - min(reach, size / 4) * (1 - FLOAT_ERROR), size + rounding
    return size - slack, size + slack
