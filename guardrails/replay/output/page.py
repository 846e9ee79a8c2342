"""The HTML report: one file, with no script and nothing to fetch."""

from datetime import datetime

from guardrails.model import ACTIONS
from guardrails.pages.chart import Chart, Point, Scale
from guardrails.pages.environment import environment
from guardrails.replay.output import tables
from guardrails.replay.report import CHANGES_FILE, RunResult

_DAY = 86400
_PERIODS = {60: "minute", 600: "10 minutes", 3600: "hour", 21600: "6 hours", 86400: "day", 604800: "week"}
_FAILURE_TITLES = {"sure": "Sure failures", "repaired": "Repaired", "doubt": "Doubts", "error": "Errors"}


def render_page(run: RunResult) -> str:
    rates = run.checks.values()
    template = environment("guardrails.replay.output").get_template("report.html")
    return template.render(
        run=run,
        tables=tables,
        actions=ACTIONS,
        tone=_tone(run),
        scale=Scale.around(rates, [rate.target for rate in rates]),
        charts=_charts(run),
        period=_PERIODS[run.tally.trend.step],
        failure_titles=_FAILURE_TITLES,
        changes_file=CHANGES_FILE,
    )


def _tone(run: RunResult) -> str:
    """The class that colours the conclusion. It is green only where nothing speaks against it."""
    if run.missed:
        return "missed"
    if tables.not_checked(run) or not run.is_complete:
        return "note"
    if any(rate.met for rate in run.checks.values()):
        return "met"
    return ""


def _charts(run: RunResult) -> list[Chart]:
    step, periods = run.tally.trend.step, run.tally.trend.in_order()
    if len(periods) < 2:
        return []
    first, last = periods[0][0], periods[-1][0]
    same_year = f"{last.year}-" if step < _DAY else ""  # with the time of day, a label has no room for it
    ends = [(moment.timestamp(), _label(moment, step).removeprefix(same_year)) for moment in (first, last)]
    charts = []
    for check, overall in run.checks_worst_first.items():
        points = [Point(start.timestamp(), _label(start, step), counts.rate(check)) for start, counts in periods]
        if judged := [point for point in points if point.rate.judged]:
            charts.append(Chart(check, judged, ends[0], ends[1], overall.target))
    return charts


def _label(start: datetime, step: int) -> str:
    return start.strftime("%Y-%m-%d" if step >= _DAY else "%Y-%m-%d %H:%M")
