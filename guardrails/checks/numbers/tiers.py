"""Scales such as "15-29 minutes: 25%; 30-59 minutes: 50%", of which the user's own figure picks one tier."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from guardrails.checks.numbers.claims import Claim
from guardrails.checks.numbers.comparison import converted
from guardrails.language import units
from guardrails.reading.facts import Fact
from guardrails.reading.passage import Sentence

_REACH = 400  # characters on each side of a figure in which its scale stands


class Tier(NamedTuple):
    low: float  # in the unit of the figure that picks it
    high: float
    gives: Fact


def right_tier(claim: Claim, found: Fact) -> Fact | None:
    """The figure of the tier that the user is in, where `found` is that of another and the answer gives only it."""
    if found.passage is None or found.cell or found.origin.position is None or not found.is_amount:
        return None
    for asked in claim.figures_asked:
        tiers = list(_scale_around(found, asked))
        own = [tier for tier in tiers if tier.gives is found]
        fitting = [tier for tier in tiers if tier.low <= asked.value <= tier.high]
        is_on_a_border = any(asked.value in (tier.low, tier.high) for tier in fitting) and len(fitting) > 1
        if not own or not fitting or (is_on_a_border and own[0] in fitting):
            continue
        right = min(fitting, key=lambda tier: (tier.high, -tier.low)).gives  # 6 kg is also "up to 25 kg"
        is_given_too = any(fact.value == right.value for fact in claim.sentence.passage.facts)
        if right.value != found.value and not is_given_too:
            return right
    return None


def _scale_around(found: Fact, asked: Fact) -> Iterator[Tier]:
    """A sentence holds tiers where it has as many conditions on the user's figure as it has figures like `found`."""
    assert found.passage
    if not asked.unit:
        return
    near = found.passage.facts_between(found.start - _REACH, found.end + _REACH)
    for sentence in dict.fromkeys(fact.sentence for fact in near):
        conditions = list(_conditions(sentence, asked))
        values = [fact for fact in sentence.amounts if fact.unit == found.unit and not _is_condition(fact, asked)]
        if len(conditions) == len(values):
            yield from (Tier(*condition, value) for condition, value in zip(conditions, values, strict=True))


def _is_condition(fact: Fact, asked: Fact) -> bool:
    is_alike = fact.unit == asked.unit or (fact.unit in units.MEASURES and units.are_rivals(fact.unit, asked.unit))
    return is_alike and (fact.bound in ("over", "under") or fact.range_partner is not None)


def _conditions(sentence: Sentence, asked: Fact) -> Iterator[tuple[float, float]]:
    for fact in sentence.amounts:
        if not _is_condition(fact, asked):
            continue
        partner = fact.range_partner
        if partner is None and fact.bound == "over":
            yield _size(fact, asked), math.inf
        elif partner is None:
            yield -math.inf, _size(fact, asked)
        elif fact.start < partner.start and _is_condition(partner, asked):
            yield _size(fact, asked), _size(partner, asked)


def _size(fact: Fact, asked: Fact) -> float:
    if fact.unit == asked.unit:
        return fact.value
    return converted(fact.value, fact.unit, asked.unit)
