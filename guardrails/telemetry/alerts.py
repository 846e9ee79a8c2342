"""Prometheus rules for a policy. docs/operations.md has a runbook entry for each alert."""

import io
import math
import shlex
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from guardrails.checks.base import Check
from guardrails.checks.settling import settled_id
from guardrails.engine.decision import blocks_on_error
from guardrails.telemetry.burn import Severity, burning, recording_rules
from guardrails.telemetry.metrics import AGENT_VERDICTS, CHECKS, DROPPED, RELOAD_FAILING, VERDICTS
from guardrails.telemetry.promql import Scope, number, target_of

_Rule = dict[str, Any]

_FEWEST_SKIPS = 10
_PERCENT = "{{ $value | humanizePercentage }}"


def alert_rules(scope: Scope, policy_file: str, *, min_failures: int, idle_hours: int, resource: bool = False) -> str:
    """A rule file or, with `resource`, a PrometheusRule. The alerts' advice names `policy_file`."""
    alerts = _Alerts(scope, policy_file, min_failures, idle_hours)
    rules = recording_rules(scope)  # one group, so that the alerts read what was recorded at the same instant
    for check in scope.policy.checks:
        rules += [*alerts.on_pass_rate(check), *alerts.on_errors(check), *alerts.on_skips(check)]
    rules += alerts.on_policy()
    document: dict[str, Any] = {"groups": [{"name": scope.slug(), "rules": rules}]}
    if resource:
        document = {
            "apiVersion": "monitoring.coreos.com/v1",
            "kind": "PrometheusRule",
            "metadata": {"name": scope.slug()},
            "spec": document,
        }
    output, yaml = io.StringIO(), YAML()
    yaml.width = 10_000
    yaml.indent(sequence=4, offset=2)
    yaml.dump(document, output)
    return "# Written by `guardrails alerts`. Run it again when a check or a target changes.\n" + output.getvalue()


def _literal(text: str) -> str:
    """Text that comes out unchanged from the Go template that every label and annotation is."""
    return text.replace("{{", '{{ "{{" }}')


class _Alerts:
    def __init__(self, scope: Scope, policy_file: str, min_failures: int, idle_hours: int) -> None:
        self._scope = scope
        self._file = _literal(shlex.quote(policy_file))
        self._min_failures = min_failures
        self._idle = f"{idle_hours}h"

    def on_pass_rate(self, check: Check) -> Iterator[_Rule]:
        target = target_of(check)
        if target is None:
            return
        names: dict[Severity, str] = {"page": "GuardrailsFastBurn", "ticket": "GuardrailsSlowBurn"}
        for severity, name in names.items():
            yield self._rule(
                name,
                severity,
                burning(self._scope, check, target, severity, self._min_failures),
                check=check,
                summary=f"passes {_PERCENT} of answers; its target is {number(target * 100)}%",
                advice=f"Run `guardrails replay {self._file} RECORDS` to see the commonest failures.",
            )

    def on_errors(self, check: Check) -> Iterator[_Rule]:
        def error_share(window: str, least: int, share: str) -> str:
            errors, judged = (self._scope.increase(outcomes, window, check) for outcomes in ("errored", "judged"))
            return f"({errors} >= {least})\n/ {judged}\n> {share}"

        advice = (
            f"Run `guardrails replay {self._file} RECORDS --against recorded`: where verdicts change, the cause was "
            "outside the answer. A record's critique names the error."
        )
        yield self._rule(
            "GuardrailsCheckErrors",
            "ticket",
            error_share("15m", min(3, self._min_failures), "0.001"),
            check=check,
            summary=f"cannot judge {_PERCENT} of answers",
            advice=advice,
        )
        if blocks_on_error(check) and not self._scope.policy.shadow:
            yield self._rule(
                "GuardrailsBlockingOnErrors",
                "page",
                error_share("5m", self._min_failures, "0.25"),
                check=check,
                summary=f"blocks {_PERCENT} of answers because it cannot judge them",
                advice=advice,
            )

    def on_skips(self, check: Check) -> Iterator[_Rule]:
        if check.sample == 0 or settled_id(check):  # such a check is meant to skip
            return
        skips, judged = (self._scope.increase(outcomes, self._idle, check) for outcomes in ("skipped", "judged"))
        fewest = math.ceil(_FEWEST_SKIPS / check.sample)
        yield self._rule(
            "GuardrailsCheckOnlySkips",
            "ticket",
            f"({skips} >= {fewest})\nunless ({judged} > 0)\n{self._ran_throughout(CHECKS, check)}",
            check=check,
            summary=f"has skipped every answer for {self._idle}",
            advice=f"Run `guardrails check {self._file}` on one record to see why it skips.",
        )

    def _ran_throughout(self, metric: str, check: Check | None = None) -> str:
        """A policy or a check that is younger than the window has not been idle for that long."""
        return f"and on () count({self._scope.series(metric, check=check)} offset {self._idle})"

    def on_policy(self) -> Iterator[_Rule]:
        scope = self._scope
        answers, steps = (f"sum(increase({scope.series(name)}[{self._idle}]))" for name in (VERDICTS, AGENT_VERDICTS))
        yield self._rule(
            "GuardrailsNoVerdicts",
            "ticket",
            f"({answers} == 0)\nunless ({steps} > 0)\n{self._ran_throughout(VERDICTS)}",
            summary=f"is loaded, but has judged nothing for {self._idle}",
            advice="Run `curl -s SERVER/metrics | grep guardrails_verdicts_total` before and after a request.",
        )
        yield self._rule(
            "GuardrailsRecordsDropped",
            "ticket",
            f"sum by (reason) ({scope.where_running('increase', DROPPED, '15m')}) > 0",
            summary="loses records ({{ $labels.reason }})",
            advice="Run `df -h RECORDS` and `ls -ld RECORDS` on the server. Answers are still checked.",
        )
        yield self._rule(
            "GuardrailsReloadFailed",
            "ticket",
            f"max({scope.series(RELOAD_FAILING)}) > 0",
            lasting="2m",
            summary="was edited and does not load; its last good revision still runs",
            advice=f"Run `guardrails test {self._file}` for the line and the cause. A new worker cannot start on it.",
        )
        yield self._rule(
            "GuardrailsMetricsMissing",
            "ticket" if scope.policy.shadow else "page",
            f"absent({scope.series(CHECKS)})",
            lasting="5m",
            summary="reports no metrics, so its answers may be unchecked and no other alert can fire",
            advice="Run `curl -s SERVER/metrics | grep guardrails_policy_info` to see which policy runs, if any.",
        )

    def _rule(
        self,
        name: str,
        severity: Severity,
        expression: str,
        *,
        summary: str,
        advice: str,
        check: Check | None = None,
        lasting: str | None = None,
    ) -> _Rule:
        policy = _literal(self._scope.policy.name)
        subject, check_id = f"Policy {policy}", "all"
        if check:
            subject, check_id = f"Check {_literal(check.id)} of policy {policy}", check.id
        labels = {**self._scope.labels, "check": check_id, "severity": severity}
        return {
            "alert": name,
            "expr": LiteralScalarString(expression + "\n"),
            **({"for": lasting} if lasting else {}),
            # Quoted, since a reader of YAML 1.1 takes a bare `no` for false.
            "labels": {label: DoubleQuotedScalarString(_literal(value)) for label, value in labels.items()},
            "annotations": {
                "summary": DoubleQuotedScalarString(f"{subject} {summary}."),
                "description": DoubleQuotedScalarString(advice),
                "runbook": f"docs/operations.md#{name.lower()}",
            },
        }
