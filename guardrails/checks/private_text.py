"""What must not be kept in a redacted record or repeated to a model."""

from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

from guardrails.checks.base import CannotChoose, Check, SpanCheck
from guardrails.model import Interaction
from guardrails.text.span import Finder


def private_text_finders(checks: Iterable[Check], interaction: Interaction) -> list[Finder]:
    """Those of a policy's terms and patterns, and last one for every detector, less what the policy allows."""
    from guardrails.checks.patterns import Patterns  # like every type of check, it is imported on first use

    finders: list[Finder] = []
    allowed, regions = set(), {"US"}
    for check in checks:
        if isinstance(check, SpanCheck) and check.finds_private_text:
            try:
                finders.append(check.finder(interaction))
            except CannotChoose:
                finders.append(check)  # it looks for all that it could have chosen
        if isinstance(check, Patterns):
            allowed.update(check.allow)
            regions.update(check.phone_regions)
    return [*finders, _every_detector(frozenset(allowed), frozenset(regions))]


@lru_cache(maxsize=16)
def _every_detector(allowed: frozenset[str], regions: frozenset[str]) -> SpanCheck:
    from guardrails.checks.patterns import Patterns
    from guardrails.text.matching.detectors import DetectorName

    return Patterns(detect=list(get_args(DetectorName)), allow=sorted(allowed), phone_regions=sorted(regions))
