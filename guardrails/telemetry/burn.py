"""When a pass rate is bad enough to tell someone: multi-window burn rates, after Google's SRE workbook."""

from decimal import Decimal
from typing import Any, Literal, NamedTuple

from guardrails.checks.base import Check
from guardrails.telemetry.promql import Scope, number

Severity = Literal["page", "ticket"]


class Burn(NamedTuple):
    severity: Severity
    long: str
    short: str  # ends the alert soon after the fault ends
    rate: str  # as a multiple of the failure rate that the target allows


BURNS = (
    # At a target of 80%, ten minutes of total failure leave the hour above target. These see it: the quieter
    # the endpoint, the longer the window that holds enough failures.
    Burn("page", "5m", "5m", "Infinity"),
    Burn("page", "10m", "10m", "Infinity"),
    Burn("page", "30m", "10m", "Infinity"),
    # The workbook's rates, for a budget of 30 days.
    Burn("page", "1h", "5m", "14.4"),
    Burn("page", "6h", "30m", "6"),
    Burn("ticket", "1d", "2h", "3"),
    Burn("ticket", "3d", "6h", "1"),
)
# A pass rate under this share of its target is an outage. It caps the burn rates that a loose target cannot reach.
_OUTAGE = Decimal("0.25")
# How far failures must exceed the expected number, in standard deviations, so that chance alone raises no alert.
_DEVIATIONS = {"page": 4, "ticket": 3}


def recording_rules(scope: Scope) -> list[dict[str, Any]]:
    rules = []
    for window in dict.fromkeys(window for burn in BURNS for window in (burn.short, burn.long)):
        judged, failed, pass_rate = _recorded(window)
        rules += [
            {"record": judged, "expr": scope.increase("judged", window)},
            {"record": failed, "expr": scope.increase("failed", window)},
            {"record": pass_rate, "expr": f"1 - {scope.series(failed)} / ({scope.series(judged)} > 0)"},
        ]
    return rules


def burning(scope: Scope, check: Check, target: Decimal, severity: Severity, min_failures: int) -> str:
    """An expression whose value is the pass rate, while any burn of this severity holds."""
    budget = 1 - target
    if not budget and severity == "ticket":
        min_failures = 1  # a target of 100% is missed by one failure
    conditions = []
    for burn in BURNS:
        if burn.severity != severity:
            continue
        rate = Decimal(burn.rate)
        lowest = target * _OUTAGE
        if rate.is_finite():
            lowest = max(lowest, 1 - rate * budget)
        floor = number(lowest)
        judged, failed, pass_rate = (scope.series(name, check=check) for name in _recorded(burn.long))
        short_pass_rate = scope.series(_recorded(burn.short)[2], check=check)
        chance = f"{_DEVIATIONS[severity]} * sqrt({number(budget * target)} * {judged})"
        terms = [
            f"{pass_rate} < {floor}",
            f"{short_pass_rate} < {floor}",
            f"{failed} >= {min_failures}",
            f"{failed}\n    > {number(budget)} * {judged}\n    + {chance}",
        ]
        conditions.append("(\n  " + "\n  and ".join(dict.fromkeys(terms)) + "\n)")
    return " or ".join(conditions)


def _recorded(window: str) -> tuple[str, str, str]:
    return (
        f"guardrails:judged:increase{window}",
        f"guardrails:failed:increase{window}",
        f"guardrails:pass_rate:ratio{window}",
    )
