"""A replay's figures as tables of plain text, which the terminal, Markdown and HTML each lay out in their own way."""

from collections.abc import Iterator
from math import ceil, floor
from typing import NamedTuple

from guardrails.model import ACTIONS
from guardrails.pages.formats import counted, percent
from guardrails.replay.counting.cases import Cases
from guardrails.replay.counting.diff import TITLES, Change
from guardrails.replay.counting.rates import Rate, difference
from guardrails.replay.report import RunResult

_COMMONEST = 10
_LOGS_NAMED = 5
STAGE_TITLES = {"draft": "drafts", "tool_call": "tool calls", "tool_result": "tool results"}
STATUS = {True: "met", False: "missed", None: ""}


class ReportTable(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]
    left: int = 1  # columns of words; the others hold figures


def change_title(change: Change, cases: Cases) -> str:
    return f"{cases.count:,} {change.title} ({change.before} to {change.after}): {change.check}"


def headline(run: RunResult) -> str:
    actions = ", ".join(f"{run.tally.counts.actions[action]:,} {action}" for action in ACTIONS)
    if run.unreadable:
        unreadable = f"; {run.unreadable:,} unreadable"
    else:
        unreadable = ""
    return f"{counted(run.total, 'interaction')}: {actions}{unreadable}"


def scope(run: RunResult) -> list[str]:
    """Sentences on what was replayed, and how."""
    lines = [f"Logs: {_log_names(run.logs)}."]
    if run.baseline:
        lines.append(f"Baseline: {_log_names(run.baseline.logs)}.")
    if run.filters:
        lines.append(f"Filters: {'; '.join(f'{flag} {value}' for flag, value in run.filters.items())}.")
    if run.policy.shadow:
        lines.append(
            "The policy is in shadow mode: the actions are those that it would take, and it changes no answer."
        )
    return lines


def _log_names(logs: list[str]) -> str:
    names = ", ".join(logs[:_LOGS_NAMED]) or "none"
    if len(logs) > _LOGS_NAMED:
        names += f" and {counted(len(logs) - _LOGS_NAMED, 'more file')}"
    return names


def conclusion(run: RunResult) -> str:
    targets = sum(rate.target is not None for rate in run.checks.values())
    if run.missed:
        verdict = f"Missed {len(run.missed)} of {counted(targets, 'target')}: {', '.join(run.missed)}."
    elif not targets:
        verdict = "The policy sets no targets."
    elif run.is_complete:
        verdict = "Every target is met."
    else:
        verdict = "Every target is met, in the part that could be read."
    if unchecked := not_checked(run):
        return f"{verdict} Not everything was checked: {'; '.join(unchecked)}."
    return verdict


def not_checked(run: RunResult) -> list[str]:
    """Why the pass rates may look better than the answers are."""
    tally, reasons = run.tally, []
    if run.only_skipped:
        reasons.append(f"{', '.join(run.only_skipped)} skipped every answer")
    if tally.misspelt:
        [((key, meant), _)] = tally.misspelt.most_common(1)
        where = counted(tally.facts["misspelt"], "interaction")
        reasons.append(f"a field was ignored in {where}, such as '{key}' for '{meant}'")
    for check, count in tally.undated_sources.items():
        reasons.append(f"{check} met undated sources in {counted(count, 'answer')}")
    return reasons


def interval(rate: Rate) -> str:
    if rate.interval is None:
        return "-"
    low, high = rate.interval
    return f"{floor(low * 1e4) / 100:.2f}% to {ceil(high * 1e4) / 100:.2f}%"


def pass_rates(run: RunResult) -> ReportTable:
    header = ["check", "pass", "fail", "skip", "error", "pass rate", "95% interval", "target", "status"]
    return ReportTable(
        "Pass rates", header, [[check, *_figures(rate)] for check, rate in run.checks_worst_first.items()]
    )


def _numbers(*counts: int) -> list[str]:
    return [f"{count:,}" for count in counts]


def _figures(rate: Rate) -> list[str]:
    counts = _numbers(rate.passed, rate.failed, rate.skipped, rate.errors)
    return [*counts, percent(rate.pass_rate), interval(rate), percent(rate.target), STATUS[rate.met]]


def details(run: RunResult) -> list[ReportTable]:
    """The tables that follow the pass rates in a report of plain text."""
    return [*breakdowns(run), commonest_failures(run), *comparisons(run)]


def breakdowns(run: RunResult) -> Iterator[ReportTable]:
    """What the pass rates do not tell apart, or do not count."""
    rates = run.checks_worst_first
    if any(rate.has_doubts_or_repairs for rate in rates.values()):
        yield ReportTable(
            "Sure failures, doubts and repairs",
            ["check", "failed for sure", "failed in doubt", "failures repaired", "passed with doubts"],
            [
                [check, *_numbers(rate.sure, rate.doubts, rate.repaired, rate.doubts_passed)]
                for check, rate in rates.items()
                if rate.failed or rate.doubts_passed
            ],
        )
    if run.stages:
        yield ReportTable(
            "Inside the agent, counted in no pass rate",
            ["stage", "total", *ACTIONS],
            [
                [STAGE_TITLES[stage], *_numbers(counts.total, *(counts.actions[action] for action in ACTIONS))]
                for stage, counts in run.stages
            ],
        )


def comparisons(run: RunResult) -> Iterator[ReportTable]:
    if diff := run.diff:
        yield ReportTable(
            f"Against {run.against}: {counted(diff.changed, 'action')} changed",
            ["check", "before", "after", "newly failing", "no longer failing"],
            [
                [
                    check,
                    percent(before.pass_rate),
                    percent(after.pass_rate),
                    f"{diff.newly_failing[check]:,}",
                    f"{diff.no_longer_failing[check]:,}",
                ]
                for check, (before, after) in run.before_and_after.items()
            ],
        )
        if diff.changed:
            rows = [
                [TITLES[new], f"{' or '.join(came_from)} to {new}", f"{sum(came_from.values()):,}"]
                for new, came_from in run.moves.items()
            ]
            rows.append(["total", "", f"{diff.changed:,}"])
            if diff.moves_inside_agent:
                rows.append(["of which inside the agent", "", f"{diff.moves_inside_agent:,}"])
            yield ReportTable(
                "Changed actions, each interaction counted once", ["change", "action", "count"], rows, left=2
            )
    if baseline := run.baseline:
        yield ReportTable(
            f"Against the baseline of {counted(baseline.total, 'interaction')}",
            ["check", "baseline", "now", "change", "95% interval", "reading"],
            [[check, *_change(before, run.checks[check])] for check, before in baseline.checks.items()],
        )
    if run.by:
        yield ReportTable(
            f"By {run.by}",
            [run.by, *pass_rates(run).header],
            [
                [group, check, *_figures(rate)]
                for group, counts in run.groups
                for check, rate in run.rates(counts).items()
            ],
            left=2,
        )


def _change(before: Rate, after: Rate) -> list[str]:
    rates = [percent(before.pass_rate), percent(after.pass_rate)]
    if (found := difference(before, after)) is None:
        return [*rates, "-", "-", ""]
    change, low, high = (100 * share for share in found)
    reading = "no clear change"
    if low > 0:
        reading = "better"
    elif high < 0:
        reading = "worse"
    return [*rates, f"{change:+.1f} points", f"{low:+.1f} to {high:+.1f}", reading]


def commonest_failures(run: RunResult) -> ReportTable:
    return ReportTable(
        "Commonest failures",
        ["count", "check", "category", "kind", "commonest critique"],
        [[f"{cases.count:,}", *failure, cases.critique] for failure, cases in run.failures[:_COMMONEST]],
        left=5,
    )
