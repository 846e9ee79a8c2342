"""Pieces of PromQL that the alert rules and the dashboard share."""

import hashlib
import re
from collections.abc import Mapping
from decimal import Decimal

from guardrails.checks.base import Check
from guardrails.errors import GuardrailsError
from guardrails.policy import Policy
from guardrails.telemetry.metrics import CHECKS

# A pass rate is pass / (pass + fail + error).
OUTCOME_FILTERS = {
    "all": 'outcome!=""',
    "judged": 'outcome=~"pass|fail|error"',
    "failed": 'outcome=~"fail|error"',
    "errored": 'outcome="error"',
    "skipped": 'outcome="skip"',
}


def string(text: str) -> str:
    """A string literal with only harmless characters left bare, since Grafana expands `$x` and `[[x]]` even there."""
    if "\N{REPLACEMENT CHARACTER}" in text:  # a rule that holds it loads, and then fails at every evaluation
        raise GuardrailsError(
            f"Prometheus cannot query {text!r}: it holds U+FFFD, left by a wrong encoding. Rename it."
        )
    return '"' + re.sub(r"[^\w .:/-]", lambda match: _escape(ord(match[0])), text) + '"'


def _escape(code: int) -> str:
    if code <= 0xFFFF:
        return f"\\u{code:04x}"
    return f"\\U{code:08x}"


def number(value: Decimal) -> str:
    return f"{value.normalize():f}"


def target_of(check: Check) -> Decimal | None:
    """A decimal, so that 1 - 0.999 prints as 0.001. A target of 0 cannot be missed, and counts as none."""
    if not check.target:
        return None
    return Decimal(str(check.target))


class Scope:
    """The series of one policy, narrowed by labels that Prometheus adds, such as `job`."""

    def __init__(self, policy: Policy, match: Mapping[str, str]) -> None:
        self.policy = policy
        self.match = dict(match)
        self.labels = {"policy": policy.name, **match}

    def series(self, metric: str, *filters: str, check: Check | None = None) -> str:
        labels = self.labels if check is None else {**self.labels, "check": check.id}
        return _selector(metric, labels, *filters)

    def increase(self, outcomes: str, window: str, check: Check | None = None) -> str:
        """How many results there were in `window`, for each check."""
        series = self.series(CHECKS, OUTCOME_FILTERS[outcomes], check=check)
        return f"sum by ({', '.join(self.labels)}, check) (increase({series}[{window}]))"

    def where_running(self, function: str, metric: str, window: str) -> str:
        """For a metric without a `policy` label: its series from the servers that run this policy."""
        return f"{function}({_selector(metric, self.match)}[{window}]) and on (job, instance) {self.series(CHECKS)}"

    def slug(self) -> str:
        """A name that Kubernetes and Grafana accept. The hash keeps apart policies whose names reduce to one."""
        words = "-".join(re.findall("[a-z0-9]+", self.policy.name.lower()))[:20].strip("-")
        digest = hashlib.sha256(self.series("").encode()).hexdigest()[:8]
        return "-".join(filter(None, ["guardrails", words, digest]))


def _selector(metric: str, labels: Mapping[str, str], *filters: str) -> str:
    terms = [*(f"{name}={string(value)}" for name, value in labels.items()), *filters]
    if not terms:
        return metric
    return f"{metric}{{{', '.join(terms)}}}"
