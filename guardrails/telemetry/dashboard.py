"""A Grafana dashboard for a policy. It reads the raw metrics, so it works without the rules."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from guardrails.checks.base import Check
from guardrails.telemetry.metrics import (
    AGENT_VERDICTS,
    DROPPED,
    DURATION,
    EVIDENCE_DROPPED,
    POLICY_INFO,
    RELOAD_FAILING,
    VERDICTS,
)
from guardrails.telemetry.promql import Scope, number, target_of

_Panel = dict[str, Any]

_SOURCE = {"type": "prometheus", "uid": "${datasource}"}
_WINDOW = "5m"
_GRID_WIDTH = 24
_ACTION_COLOURS = {"allow": "green", "flag": "yellow", "modify": "orange", "block": "red"}


def dashboard(scope: Scope) -> dict[str, Any]:
    return {
        "uid": scope.slug(),
        "title": " ".join(["Guardrails:", scope.policy.name, *scope.match.values()]),
        "tags": ["guardrails"],
        "schemaVersion": 39,
        "time": {"from": "now-24h", "to": "now"},
        "refresh": "1m",
        "graphTooltip": 1,
        "templating": {
            "list": [{"name": "datasource", "label": "Prometheus", "type": "datasource", "query": "prometheus"}]
        },
        "panels": _laid_out(list(_panels(scope))),
    }


def _panels(scope: Scope) -> Iterator[_Panel]:
    yield from _status(scope)
    for check in scope.policy.checks:
        target = target_of(check)
        yield _pass_rate(scope, check, target)
        if target is not None:
            yield _budget(scope, check, target)
    yield _graph(
        "Actions",
        {"{{action}}": f"sum by (action) (rate({scope.series(VERDICTS)}[{_WINDOW}]))"},
        unit="reqps",
        overrides=[_override(action, "color", _fixed(colour)) for action, colour in _ACTION_COLOURS.items()],
    )
    buckets = f"sum by (check, le) (rate({scope.series(DURATION + '_bucket')}[{_WINDOW}]))"
    yield _graph(
        "Latency of each check",
        {f"{{{{check}}}} p{rank}": f"histogram_quantile({rank / 100}, {buckets})" for rank in (50, 99)},
        unit="s",
    )
    yield _graph("Errors in 5 minutes", {"{{check}}": scope.increase("errored", _WINDOW)}, unit="short")
    dropped = f"sum by (reason) ({scope.where_running('increase', DROPPED, _WINDOW)})"
    yield _graph("Records dropped in 5 minutes", {"{{reason}}": dropped}, unit="short")
    skipped = f"{scope.increase('skipped', _WINDOW)} / ({scope.increase('all', _WINDOW)} > 0)"
    yield _graph("Share of answers skipped", {"{{check}}": skipped}, unit="percentunit", width=24, min=0, max=1)
    steps = f"sum by (stage, action) (increase({scope.series(AGENT_VERDICTS)}[{_WINDOW}]))"
    yield _graph("Drafts, tool calls and tool results in 5 minutes", {"{{stage}}: {{action}}": steps}, unit="short")
    evidence = f"sum by (reason) (increase({scope.series(EVIDENCE_DROPPED)}[{_WINDOW}]))"
    yield _graph("Evidence dropped in 5 minutes", {"{{reason}}": evidence}, unit="short")


def _status(scope: Scope) -> Iterator[_Panel]:
    running = f"count by (revision, mode) ({scope.series(POLICY_INFO)} == 1)"
    yield _stat("Running revision", {"{{revision}} ({{mode}})": running}, width=18, text="name", color=_fixed("text"))
    states = {"0": {"text": "loaded", "color": "green"}, "1": {"text": "does not load", "color": "red"}}
    failing = f"max({scope.series(RELOAD_FAILING)})"
    yield _stat("Last edit", {"failing": failing}, mappings=[{"type": "value", "options": states}])


def _failed_share(scope: Scope, check: Check, window: str) -> str:
    return f"{scope.increase('failed', window, check)} / ({scope.increase('judged', window, check)} > 0)"


def _pass_rate(scope: Scope, check: Check, target: Decimal | None) -> _Panel:
    queries = {window: f"1 - {_failed_share(scope, check, window)}" for window in (_WINDOW, "1h")}
    if target is not None:
        queries["target"] = f"vector({number(target)})"
    dashed = _override("target", "custom.lineStyle", {"fill": "dash", "dash": [10, 10]})
    return _graph(
        f"Pass rate: {_title(check)}",
        queries,
        unit="percentunit",
        width=24 if target is None else 18,
        overrides=[dashed, _override("target", "color", _fixed("red"))],
        max=1,
    )


def _budget(scope: Scope, check: Check, target: Decimal) -> _Panel:
    failed = _failed_share(scope, check, "30d")
    left = f"1 - {failed} / {number(1 - target)}" if target < 1 else f"{failed} == bool 0"
    steps = [{"color": "red", "value": None}, {"color": "yellow", "value": 0.001}, {"color": "green", "value": 0.25}]
    return _stat(
        f"Budget left, 30 days: {_title(check)}",
        {"budget left": left},
        height=8,
        unit="percentunit",
        thresholds={"mode": "absolute", "steps": steps},
    )


def _title(check: Check) -> str:
    """Grafana expands `$x` and `[[x]]` in a title and has no escape, so an invisible joiner breaks them up."""
    return re.sub(r"[$\[]", "\\g<0>\N{WORD JOINER}", check.id)


def _fixed(colour: str) -> dict[str, str]:
    return {"mode": "fixed", "fixedColor": colour}


def _override(series: str, setting: str, value: Any) -> dict[str, Any]:
    return {"matcher": {"id": "byName", "options": series}, "properties": [{"id": setting, "value": value}]}


def _graph(
    title: str, queries: dict[str, str], *, width: int = 12, overrides: list[Any] | None = None, **field: Any
) -> _Panel:
    return {
        **_panel("timeseries", title, queries, width, 8),
        "fieldConfig": {"defaults": field, "overrides": overrides or []},
    }


def _stat(
    title: str, queries: dict[str, str], *, width: int = 6, height: int = 4, text: str = "value", **field: Any
) -> _Panel:
    return {
        **_panel("stat", title, queries, width, height),
        "fieldConfig": {"defaults": field, "overrides": []},
        "options": {"textMode": text, "graphMode": "none", "reduceOptions": {"calcs": ["lastNotNull"]}},
    }


def _panel(kind: str, title: str, queries: dict[str, str], width: int, height: int) -> _Panel:
    targets = [
        {
            "refId": chr(ord("A") + index),
            "datasource": _SOURCE,
            "expr": expression,
            "legendFormat": legend,
            "instant": kind == "stat",
            "range": kind != "stat",
        }
        for index, (legend, expression) in enumerate(queries.items())
    ]
    return {
        "type": kind,
        "title": title,
        "datasource": _SOURCE,
        "gridPos": {"w": width, "h": height},
        "targets": targets,
    }


def _laid_out(panels: list[_Panel]) -> list[_Panel]:
    """Left to right. The widths are such that each row is full."""
    x = y = 0
    for index, panel in enumerate(panels, 1):
        panel["id"] = index
        panel["gridPos"] |= {"x": x, "y": y}
        x = (x + panel["gridPos"]["w"]) % _GRID_WIDTH
        if x == 0:
            y += panel["gridPos"]["h"]
    return panels
