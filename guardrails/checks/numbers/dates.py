"""Dates, years and clock times: looking them up, and reckoning with them and with lengths of time."""

import calendar
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import combinations, islice, product

from guardrails.checks.numbers.claims import Claim, Contest, Ruling
from guardrails.checks.numbers.evidence import Evidence
from guardrails.checks.numbers.operands import ELSEWHERE, NEARBY, QUESTION, Operands
from guardrails.checks.numbers.subjects import is_open_to_doubt
from guardrails.checks.numbers.terms import Term, operand
from guardrails.language import Day, period_of, units
from guardrails.reading.facts import Fact
from guardrails.reading.words import claim_words, cues_in, day_label, periods

_MINUTES_A_DAY = 24 * 60
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
_FEW_MOMENTS, _MOST_MOMENTS, _MOST_READ = 3, 6, 100
_SECONDS_A_DAY = 86_400
_ANY_YEAR = 2001  # for dates that give none
_LAST_YEAR, _FIRST_YEAR = 9000, 200  # from which `_MOST_DAYS` stay within the calendar
_MOST_DAYS = 40_000
_MOST_WORKING_DAYS = 90
_FRIDAY = 4
_SIGNS = {1: "+", -1: "-"}
_MOST_COST = {"date": 5.0, "time": 4.0, "year": 1.5}  # a year is the easiest to hit by chance


def look_up_moment(claim: Claim, evidence: Evidence) -> Ruling | None:
    """For a date or a clock time."""
    said = claim.fact
    facts = evidence.moments_like(said) + [fact for fact in evidence.named_rows(claim) if fact.kind == said.kind]
    if said.kind == "time":
        found = next((fact for fact in facts if not set(said.minutes).isdisjoint(fact.minutes)), None)
        if found:
            return Ruling("exact", found)
        return None
    facts += evidence.days_of_the_month
    matches = [
        fact for fact in facts if any(_agree(ours, theirs, evidence) for ours in said.days for theirs in fact.days)
    ]
    if not matches:
        return _as_period(claim, evidence)
    found = matches[0]
    if len(matches) > 1:
        found = max(matches, key=lambda fact: claim.topic.fit(fact.label))
    ruling = Ruling("exact", found)
    if all(is_open_to_doubt(claim, match) for match in matches):
        ruling.contest = Contest()
    return _wrong_weekday(claim, found) or ruling


def _agree(ours: Day, theirs: Day, evidence: Evidence) -> bool:
    """A year that the source leaves out may be any that it mentions, or a recent one."""
    if ours.covers(theirs):
        return True
    if ours.year is None or not ours._replace(year=None).covers(theirs):
        return False
    if theirs.year is not None:  # "December 31, 2022 and 2021"
        return (
            ours.day is not None
            and any(fact.value == ours.year for fact in evidence.of_kind("year"))
            and any(not table.is_data for table in evidence.tables)
        )
    years = {fact.value for fact in evidence.of_kind("year")}
    years |= {
        day.year + ahead for fact in evidence.of_kind("date") for day in fact.days if day.year for ahead in (0, 1)
    }
    return ours.year in years


def _as_period(claim: Claim, evidence: Evidence) -> Ruling | None:
    """A month whose parts stand apart, as in the columns `year` and `month`."""
    day = claim.fact.days[0]
    wanted = day_label(day)
    if day.day is not None:
        return None
    for fact in evidence.of_kind("year"):
        if fact.value == day.year:
            if fact.passage and not fact.cell:
                around = fact.sentence.label
            else:
                around = fact.label
            if wanted <= around:
                return Ruling("exact", fact)
    return None


def _wrong_weekday(claim: Claim, found: Fact) -> Ruling | None:
    day = claim.fact.days[0].in_full or found.days[0].in_full
    named = period_of(claim.fact.neighbours[0])
    if day and named and named[0] == "weekday" and named[1] != day.weekday():
        return Ruling("contradicted", found, fault="is not on that day of the week", sure=True)
    return None


def _is_in_quoted_row(fact: Fact, operands: Operands) -> bool:
    cells = (quoted.cell for quoted in operands.quoted if quoted.cell)
    return any(fact.cell and (cell.table, cell.row) == (fact.cell.table, fact.cell.row) for cell in cells)


def _moments(operands: Operands, kind: str) -> list[Term]:
    """The dates, years or times that the claim may count from, the likeliest first."""
    claim, evidence = operands.claim, operands.evidence
    terms = []
    for other in operands.sound:
        if other.fact.kind == kind and other.ruling:
            source = other.ruling.evidence
            is_fuller = kind == "date" and source and source.kind == kind and source.days[0].in_full
            terms.append(operand(source if source and is_fuller else other.fact, operands.distance(other)))
    facts = evidence.of_kind(kind)
    if kind == "date":
        facts += evidence.days_of_the_month
    is_asked_with_one = any(fact.origin.name == "query" for fact in facts)
    for fact in facts[:_MOST_READ]:
        is_named = fact is not evidence.today and bool(claim.topic.words & fact.label - periods(fact.label))
        is_relevant = len(facts) <= _FEW_MOMENTS or is_named or _is_in_quoted_row(fact, operands)
        if fact.origin.position is None:
            cost = QUESTION + NEARBY * (fact is evidence.today and is_asked_with_one)
        else:
            cost = ELSEWHERE - is_relevant
        terms.append(operand(fact, cost))
    distinct: dict[object, Term] = {}
    for term in sorted(terms, key=lambda term: term.cost):
        assert term.fact
        distinct.setdefault((term.value, term.fact.days[:1], term.fact.minutes[:1]), term)
    return list(distinct.values())[:_MOST_MOMENTS]


def _full_date(fact: Fact | None, evidence: Evidence) -> date | None:
    if fact is None:
        return None
    day = fact.days[0]
    this_year = _ANY_YEAR
    if evidence.today:
        this_year = evidence.today.days[0].year or _ANY_YEAR
    return day._replace(year=day.year or this_year).in_full


def time_between(operands: Operands) -> Iterator[Term]:
    """The length of time from one date, year or clock time to another."""
    claim, evidence = operands.claim, operands.evidence
    if claim.fact.dimension != "time" and claim.fact.kind != "number":
        return
    extra = NEARBY * (not claim.fact.unit)
    for parts in combinations(_moments(operands, "date"), 2):
        first, second = (_full_date(part.fact, evidence) for part in parts)
        if first and second:
            cost, days = parts[0].cost + parts[1].cost + extra, abs((first - second).days)
            unit = "day" if claim.fact.unit else ""
            yield Term(days, unit, cost, "{0} to {1}", parts)
            yield Term(days + 1, unit, cost + ELSEWHERE, "{0} to {1}, with both", parts)
            if claim.fact.unit in _MONTHS_IN:
                whole = int(days / 365.25 * 12 + 0.02) // _MONTHS_IN[claim.fact.unit]
                yield Term(whole, claim.fact.unit, cost, "{0} to {1}", parts)
    for parts in combinations(_moments(operands, "time"), 2):
        one, other = (part.fact.minutes[0] for part in parts if part.fact)
        cost, minutes = parts[0].cost + parts[1].cost, abs(one - other)
        yield Term(minutes, "minute", cost, "{0} to {1}", parts)
        if minutes > _MINUTES_A_DAY / 2:
            yield Term(_MINUTES_A_DAY - minutes, "minute", cost, "{0} to {1}, overnight", parts)
    if claim.fact.unit != "year":
        return
    for parts in combinations(_moments(operands, "year"), 2):
        cost, years = parts[0].cost + parts[1].cost, abs(parts[0].value - parts[1].value)
        yield Term(years, "year", cost, "{0} to {1}", parts)
        yield Term(years + 1, "year", cost + NEARBY, "{0} to {1}, with both", parts)


def derive_moment(operands: Operands) -> Ruling | None:
    """A date, year or clock time that lies a stated length of time from another."""
    said = operands.claim.fact
    for moment, term in _reckoned(operands):
        if _is_moment(said, moment):
            return Ruling("derived", term=term)
    return None


def expected_moments(operands: Operands) -> list[Term]:
    """The plainest reckonings that give another date or time than the claim's."""
    said = operands.claim.fact
    others = (term for moment, term in _reckoned(operands) if said.kind != "year" and not _is_moment(said, moment))
    return list(islice(others, _MOST_MOMENTS))


def _reckoned(operands: Operands) -> Iterator[tuple[date | int, Term]]:
    """The likeliest first."""
    kind = operands.claim.fact.kind
    starts = _moments(operands, kind)
    if kind == "year":
        starts += _moments(operands, "date")
    lengths = [term for term in operands.terms if term.dimension == "time"]
    results = []
    for start, length, way in product(starts, lengths, (1, -1)):
        for moment, extra in _shifted(start, length, way, operands.evidence):
            if kind == "year" and isinstance(moment, date):
                shown = str(moment.year)
            else:
                shown = _shown(moment)
            formula = f"{{0}} {_SIGNS[way]} {{1}} = {shown}"
            cost = start.cost + length.cost + extra + _cost_of_way(length, way)
            value = moment.toordinal() if isinstance(moment, date) else moment
            results.append((moment, Term(value, "", cost, formula, (start, length), rule="date from a length of time")))
    results.sort(key=lambda result: result[1].cost)
    return (result for result in results if result[1].cost <= _MOST_COST[kind])


def _cost_of_way(length: Term, way: int) -> float:
    """Time is counted forwards, unless a word such as "before" follows its length."""
    assert length.fact
    is_backwards = "earlier" in length.fact.clause.cues_after
    return NEARBY * (is_backwards == (way > 0))


def _shown(moment: date | int) -> str:
    if isinstance(moment, date):
        return moment.isoformat()
    return f"{moment // 60:02}:{moment % 60:02}"


def _is_moment(said: Fact, moment: date | int) -> bool:
    if isinstance(moment, int):
        return moment in said.minutes
    if said.kind == "year":
        return said.value == moment.year
    return any(day.covers(Day(moment.year, moment.month, moment.day)) for day in said.days)


def _shifted(start: Term, length: Term, way: int, evidence: Evidence) -> Iterator[tuple[date | int, float]]:
    """Each way to count, with its cost."""
    fact = start.fact
    assert fact
    seconds = length.value * float(units.MEASURES[length.unit].size)
    if abs(seconds) > _MOST_DAYS * _SECONDS_A_DAY:
        return
    if fact.kind == "time":
        if seconds < _SECONDS_A_DAY:
            yield (fact.minutes[0] + way * round(seconds / 60)) % _MINUTES_A_DAY, 0.0
        return
    if fact.kind != "year":
        day = _full_date(fact, evidence)
    else:
        day = date(int(fact.value), 7, 1)
    if day is None and length.unit in _MONTHS_IN:
        day = fact.days[0]._replace(day=1).in_full  # May 2024
    if day is None or not _FIRST_YEAR < day.year < _LAST_YEAR or (fact.kind == "year" and length.unit != "year"):
        return
    if fact.kind == "date" and (seconds < _SECONDS_A_DAY or (length.unit == "year" and not fact.days[0].year)):
        return
    if length.unit in _MONTHS_IN:
        year, month = divmod(day.year * 12 + day.month - 1 + way * round(length.value * _MONTHS_IN[length.unit]), 12)
        end = date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
    else:
        end = day + timedelta(days=way * round(seconds / _SECONDS_A_DAY))
    yield end, 0.0
    if length.unit != "hour":
        yield end - timedelta(days=way), ELSEWHERE + NEARBY  # the first day counts too
    if length.unit == "day" and 0 < length.value <= _MOST_WORKING_DAYS and _may_skip_weekends(length):
        yield _after_working_days(day, int(length.value), way), NEARBY


def _after_working_days(day: date, count: int, way: int) -> date:
    for _ in range(count):
        day += timedelta(days=way)
        while day.weekday() > _FRIDAY:
            day += timedelta(days=way)
    return day


def _may_skip_weekends(length: Term) -> bool:
    fact = length.fact
    assert fact
    if fact.fills_cell or "working_days" not in claim_words(fact.language).cues:
        return True  # nothing says which days count
    return "working_days" in cues_in(fact.text, fact.language)
