"""The arithmetic that an answer may do without showing it.

To add a rule, write a function and list it in `RULES` at the end of this file. A rule on two terms is tried on
every pair of operands, and once more on its own results.

`benchmarks/numbers_accuracy.py --rules` shows what each one earns.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise, permutations
from typing import Literal, NamedTuple

from guardrails.checks.numbers.claims import CALENDAR, HEADING, Claim
from guardrails.checks.numbers.comparison import converted
from guardrails.checks.numbers.dates import time_between
from guardrails.checks.numbers.earlier_periods import same_working_earlier
from guardrails.checks.numbers.operands import ELSEWHERE, NEARBY, UNNAMED, Operands, Ranked, order_of
from guardrails.checks.numbers.terms import (
    DIFFERENCE,
    OTHER_KIND,
    PRODUCT,
    QUOTIENT,
    Term,
    constant,
    operand,
    sum_formula,
)
from guardrails.language import units
from guardrails.language.claim_words import Cue
from guardrails.reading.facts import Fact
from guardrails.reading.tables import FEW_ROWS, Column, Table
from guardrails.reading.words import NO_LABEL, moment, periods, periods_clash, quarter_months

# What makes a derivation less likely, as costs.
UNRELATED = 2.0  # two cells that share neither row nor column, or counts of different things
UNUSUAL = 1.5
FITTING = 2.0  # is taken off for a price per night times a number of nights
_WRONG_BASE = "takes the wrong value as its base"
_LOPSIDED = 300  # times as large; such amounts are seldom added or compared
_REVENUE = "revenue"  # the name under which each pack lists its words for it
_USUAL_PAIRS = ({"month", "year"}, {"quarter", "year"}, {"month", "day"})
_RATE_LENGTH = 25  # characters between the two figures of "10 minutes for every 100 GB"
_MOST_LISTED = 8  # operands that a formula spells out
_MOST_PRICES, _MOST_QUANTITIES, _MOST_LINES, _LONGEST_BILL = 8, 3, 12, 3
_EACH_LINE = 1.0
_MOST_ADDED = 6  # figures of which any may be left out of a sum


def _joined(value: float, unit: str, formula: str, *parts: Term, extra: float = 0.0) -> Term:
    cost = sum(part.cost for part in parts) + extra
    return Term(value, unit, cost, formula, parts)


def _like(model: Term, term: Term) -> Term:
    """The term, with the rate, the sort and the possible scales of one of its operands."""
    term.per, term.scales, term.sort = model.per, model.scales, model.sort
    return term


def _alike(first: Term, second: Term) -> float | None:
    """The second value in the unit and scale of the first. None if they cannot be added."""
    if first.unit and second.unit and not units.same_unit(first.unit, second.unit):
        is_convertible = first.unit in units.MEASURES and units.are_rivals(first.unit, second.unit)
        if is_convertible:
            return converted(second.value, second.unit, first.unit)
        return None
    if bool(first.unit) != bool(second.unit):
        bare = second if first.unit else first
        if "percent" in (first.dimension, second.dimension) or not _may_have_any_unit(bare):
            return None
    return first.in_own_scale(second)


def _may_have_any_unit(term: Term) -> bool:
    return all(fact.fills_cell or not (fact.counts_things or fact.form == "words") for fact in term.operands)


def _mismatch(first: Term, second: Term) -> float:
    """The cost of adding or comparing these two."""
    if first.kind and second.kind and first.kind != second.kind:
        return OTHER_KIND
    smaller, larger = sorted((abs(first.value), abs(second.value)))
    is_lopsided = first.scales == second.scales and first.unit == second.unit and larger > smaller * _LOPSIDED
    return _difference_of_place(first, second) + UNUSUAL * is_lopsided


def _difference_of_place(first: Term, second: Term) -> float:
    if first.per != second.per and units.dimension(first.per) == units.dimension(second.per) == "time":
        return UNUSUAL
    one, other = first.fact, second.fact
    if one and other and one.cell and other.cell and (one.cell.table is other.cell.table or _is_in_accounts(one)):
        return _placement(first, second)
    if one and other and _is_in_accounts(one) != _is_in_accounts(other) and not (first.is_said or second.is_said):
        return UNUSUAL
    is_bare_number = any(fact and not fact.unit and not fact.cell for fact in (one, other))
    if is_bare_number and first.unit != second.unit:
        return UNRELATED
    if one and other and one.counts_things and other.counts_things and one.neighbours[1] != other.neighbours[1]:
        return UNUSUAL
    return 0.0


def _is_in_accounts(fact: Fact) -> bool:
    return (
        fact.cell is not None
        and fact.cell.table.is_statement
        and not fact.cell.table.is_data
        and bool(periods(fact.cell.column.label))
    )


def _placement(first: Term, second: Term) -> float:
    """Two cells of a table belong together if they share a row or a column, which is then chosen once."""
    one, other = first.cell, second.cell
    if not (one and other):
        return 0.0
    if one.table is not other.table:
        return UNRELATED * periods_clash(one.column.label, other.column.label)
    if one.row == other.row:
        return -min(first.row_cost, second.row_cost)
    if one.column is other.column:
        return -min(first.column_cost, second.column_cost)
    return UNRELATED


def _includes(total: Term, item: Term) -> bool:
    """Whether the one was computed from the other."""
    working = total.working
    if working is None and total.is_aggregate:
        working = total
    return working is not None and any(math.isclose(part.value, item.value) for part in working.parts)


def _sign(change: float) -> int:
    return 1 if change > 0 else -1


def _is_percent(term: Term) -> bool:
    return term.unit == "%"


# Rules on two terms. Each is called with both orders of a pair.


def add(first: Term, second: Term, claim: Claim) -> Term | None:
    other = _alike(first, second)
    if other is None or first.value < other or _includes(first, second):
        return None
    extra = _mismatch(first, second) - FITTING * _are_named_together(claim, first, second)
    return _like(
        first, _joined(first.value + other, first.unit or second.unit, sum_formula(2), first, second, extra=extra)
    )


def _are_named_together(claim: Claim, first: Term, second: Term) -> bool:
    """As two lines of accounts are in "payables and accrued expenses of $860M"."""
    one, other = first.cell, second.cell
    if not (one and other and one.column is other.column) or first.is_said or second.is_said:
        return False
    names = one.table.row_label(one.row), one.table.row_label(other.row)
    said = claim.fact.clause.before | claim.fact.clause.lead
    return bool(names[0] - names[1]) and bool(names[1] - names[0]) and names[0] | names[1] <= said


def average_of_two(first: Term, second: Term, claim: Claim) -> Term | None:
    term = add(first, second, claim)
    if term is None or first.fact is None or second.fact is None:
        return None
    term.value, term.formula = term.value / 2, "({0} + {1}) / 2"
    return term


def subtract(first: Term, second: Term, claim: Claim) -> Term | None:
    other = _alike(first, second)
    if other is None:
        return None
    order = order_of(claim, first, second)
    if order < 0 or (order == 0 and first.value < other):
        return None
    if _is_percent(first):
        unit = "pp"
    else:
        unit = first.unit or second.unit
    term = _like(first, _joined(first.value - other, unit, DIFFERENCE, first, second, extra=_mismatch(first, second)))
    if order and min(first.value, other) >= 0:
        term.direction = _sign(term.value)
    return term


def growth(new: Term, old: Term, claim: Claim) -> Term | None:
    base = _alike(new, old)
    if not base or _includes(new, old) or _includes(old, new):
        return None
    extra = _mismatch(new, old) + UNUSUAL * _is_percent(new)
    term = _joined((new.value - base) / abs(base) * 100, "%", "({0} - {1}) / {1}", new, old, extra=extra)
    order = order_of(claim, new, old)
    goes_other_way = order == 0 and term.value * claim.direction < 0 and min(new.value, base) > 0
    if order < 0 or goes_other_way:
        term.cost += 0.01  # where both bases give the figure, the right one counts
        term.fault = _WRONG_BASE
    elif min(new.value, base) > 0:
        term.direction = _sign(term.value)
    return term


def share(part: Term, whole: Term, claim: Claim) -> Term | None:
    size = _alike(part, whole)
    if not size:
        return None
    extra = _mismatch(part, whole) + UNUSUAL * (abs(part.value) > abs(size)) + 2 * UNUSUAL * _is_percent(part)
    term = _joined(part.value / size * 100, "%", QUOTIENT, part, whole, extra=extra)
    if part.working and part.working.rule == "difference" and claim.direction:
        ends = sorted((abs(each.value) for each in part.working.parts), reverse=claim.direction < 0)
        if math.isclose(abs(size), ends[1], rel_tol=0.01) and not math.isclose(*ends, rel_tol=0.02):
            term.fault = _WRONG_BASE
    return term


def margin(revenue: Term, cost: Term, claim: Claim) -> Term | None:
    """What is left of one amount after another, as a share of the first."""
    size = _alike(revenue, cost)
    if size is None or not 0 < abs(size) < revenue.value or _is_percent(revenue) or order_of(claim, revenue, cost):
        return None
    if _are_of_one_column(revenue, cost):
        return None
    value = (revenue.value - abs(size)) / revenue.value * 100
    return _joined(value, "%", "({0} - {1}) / {0}", revenue, cost, extra=_mismatch(revenue, cost) + 0.5)


def divide(amount: Term, divisor: Term, claim: Claim) -> Term | None:
    """A ratio of like things, or an amount for each of something."""
    if not divisor.value or _is_percent(amount) != _is_percent(divisor):
        return None
    size = None
    if amount.unit and divisor.unit:
        size = _alike(amount, divisor)
    term = _joined(amount.value / (size or divisor.value), "", QUOTIENT, amount, divisor)
    term.cost += _placement(amount, divisor)
    is_like = bool(size) or (amount.kind == divisor.kind != "")
    if divisor.per in units.MEASURES and divisor.per != amount.per and (is_like or not divisor.unit):
        term.unit = divisor.per  # 96 in stock, at 24 a day
    elif is_like:
        term.sort = "ratio"
    else:
        term.unit, term.sort = amount.unit, amount.sort
        if divisor.unit and not amount.sort:
            term.sort = "ratio"
        term.cost += UNUSUAL * (divisor.kind == "money") + UNUSUAL * _is_unit_price(amount)
        if amount.scales != divisor.scales:
            term.scales = amount.scales
        if not divisor.per and divisor.dimension != "time":
            term.per = amount.per
        elif not (divisor.per or amount.per or amount.dimension == "time"):
            term.per = divisor.unit
    return term


def _is_unit_price(term: Term) -> bool:
    return term.kind == "money" and bool(term.per) and units.dimension(term.per) != "time"


def multiply(price: Term, count: Term, claim: Claim) -> Term | None:
    if (
        _is_percent(count)
        or (count.value == 1 and not _is_other_period(price, count))
        or (price.dimension == count.dimension != "")
        or _includes(price, count)
    ):
        return None
    if _are_of_one_column(price, count):
        return None
    if count.kind == "money" and (price.unit or not price.per):
        return None  # tried in the other order
    if not price.kind and not count.kind and price.value < count.value:
        return None
    if count.unit and not price.unit and not price.per and price.fact and not price.fact.cell:
        return None
    times, extra = count.value, _placement(price, count) + UNUSUAL * _is_percent(price)
    if _is_other_period(price, count):
        times = count.value * _periods_in(count.unit, price.per)
        extra += UNRELATED if times < 1 else -NEARBY
    elif count.unit and price.per != count.unit:
        extra += UNUSUAL  # a price that is not per kilogram, times kilograms
    if price.per and count.fact and price.per in (count.unit, count.fact.neighbours[1]):
        extra -= FITTING
    elif not price.per and (price.kind == "count" or price.is_aggregate or price.working):
        extra += UNUSUAL  # it is seldom an amount for each of something
    term = _joined(price.value * times, price.unit, PRODUCT, price, count, extra=extra)
    term.scales, term.sort = price.scales, price.sort
    if count.dimension != "time" and count.fact and units.dimension(price.per) == "time":
        term.per = price.per
    return term


def _are_of_one_column(first: Term, second: Term) -> bool:
    one, other = first.cell, second.cell
    return bool(one and other and one.table.is_data and one.column is other.column)


def _is_other_period(price: Term, count: Term) -> bool:
    return price.per in units.MEASURES and units.are_rivals(price.per, count.unit)


def _periods_in(period: str, other: str) -> float:
    if (period, other) in CALENDAR:
        return CALENDAR[period, other]
    if (other, period) in CALENDAR:
        return 1 / CALENDAR[other, period]
    return converted(1, period, other)


def percent_of(amount: Term, rate: Term, claim: Claim) -> Term | None:
    if not _is_percent(rate) or _is_percent(amount):
        return None
    value = amount.value * rate.value / 100
    return _like(amount, _joined(value, amount.unit, PRODUCT, amount, rate, extra=_placement(amount, rate)))


def percent_off(amount: Term, rate: Term, claim: Claim) -> Term | None:
    if not _is_percent(rate) or _is_percent(amount):
        return None
    return _like(amount, _joined(amount.value * (1 - rate.value / 100), amount.unit, "{0} × (1 - {1})", amount, rate))


def percent_on(amount: Term, rate: Term, claim: Claim) -> Term | None:
    if not _is_percent(rate) or _is_percent(amount):
        return None
    return _like(amount, _joined(amount.value * (1 + rate.value / 100), amount.unit, "{0} × (1 + {1})", amount, rate))


def compound_growth(new: Term, old: Term, claim: Claim) -> Term | None:
    moments = [moment(term.fact.label) if term.fact else None for term in (new, old)]
    if not (moments[0] and moments[1]) or min(new.value, old.value) <= 0 or "compound_growth" not in claim.wide_cues:
        return None
    years = moments[0][0] - moments[1][0]
    if years < 2:
        return None
    value = ((new.value / old.value) ** (1 / years) - 1) * 100
    return _joined(value, "%", f"({{0}} / {{1}}) ^ (1 / {years}) - 1", new, old, extra=_mismatch(new, old))


# Rules on one term.


def other_period(term: Term, claim: Claim) -> Iterator[Term]:
    """A rate for another length of time: $49 a month is $588 a year."""
    if _is_percent(term) or not (term.per or claim.fact.per or claim.period_named):
        return
    if units.dimension(claim.fact.per) == "time":
        wanted = claim.fact.per
    else:
        wanted = claim.period_named
    for longer, shorter in CALENDAR:
        for own, other, sign in ((shorter, longer, "×"), (longer, shorter, "/")):
            is_plain_guess = {own, other} in _USUAL_PAIRS and term.per not in units.MEASURES and other == wanted
            if term.per == own or is_plain_guess:
                extra = UNUSUAL * is_plain_guess + UNRELATED * (other != wanted) * (1 + ("year" not in (own, other)))
                factor = constant(CALENDAR[longer, shorter])
                result = _joined(
                    term.value * _periods_in(other, own), term.unit, f"{{0}} {sign} {{1}}", term, factor, extra=extra
                )
                _like(term, result).per = other
                yield result


def share_of_period(term: Term, claim: Claim) -> Iterator[Term]:
    """An uptime of 99.9% allows 43 minutes a month."""
    period = claim.fact.per or claim.period_named
    if _is_percent(term) and 90 < term.value < 100 and claim.fact.dimension == "time" and period in units.MEASURES:
        if units.dimension(period) == "time":
            days = _periods_in(period, "day")
        else:
            days = 0
        yield _joined((100 - term.value) / 100 * days, "day", f"(100% - {{0}}) × {days:g} days", term)


def days_per_turn(term: Term, claim: Claim) -> Iterator[Term]:
    """Stock that turns over 6.4 times a year lasts 57 days."""
    if claim.fact.unit == "day" and not term.unit and term.value and term.fact and term.fact.step < 1:
        yield _joined(365 / term.value, "day", "365 / {0}", term)


# Rules on lists.


def _aggregate(terms: Sequence[Term], cost: float, *, mean: bool) -> Term:
    total = math.fsum(term.value for term in terms)
    formula = sum_formula(len(terms))
    unit = next((term.unit for term in terms if term.unit), "")
    if mean:
        return _like(terms[0], Term(total / len(terms), unit, cost, f"({formula}) / {len(terms)}", tuple(terms)))
    return _like(terms[0], Term(total, unit, cost + NEARBY * (unit == "%"), formula, tuple(terms)))


def _row_groups(ranked: Ranked, operands: Operands) -> Iterator[tuple[Sequence[int], float]]:
    """The sets of rows that a total may be of, each with its cost."""
    claim = operands.claim
    table, topic = ranked.table, claim.wide_topic
    said = topic.at_least(HEADING) - table.shared_label - (claim.against - periods(claim.against))
    said = said.union(*map(quarter_months, said))
    groups = table.row_groups(said - claim.figures_beside)
    yield range(table.height), ELSEWHERE * any(len(rows) < table.height for rows in groups)
    for place, rows in enumerate(groups):
        yield rows, NEARBY * bool(place)
    for rows in table.row_groups(topic.words - said - table.shared_label)[:1]:
        yield rows, NEARBY
    for rows in table.row_groups(claim.against):
        yield rows, NEARBY
    yield from ((rows, NEARBY / 2) for rows in operands.rows_in_use(table))
    if table.is_data and 3 < table.height <= _MOST_LISTED:
        for cut in range(1, table.height - 1):  # as all the buckets from "61-90 days" on
            yield from ((rows, UNNAMED) for rows in (range(cut, table.height), range(table.height - cut)))
    if "top" in claim.wide_cues:
        counts = (int(fact.value) for fact in claim.sentence.facts if fact.kind == "number")
        yield from ((range(count), 0.0) for count in counts if 1 < count < table.height)


def _down_column(table: Table, column: Column, rows: Sequence[int], cost: float, *, mean: bool) -> Term | None:
    cells = [operand(fact, 0) for row in rows[: _MOST_LISTED + 1] if (fact := table.amount(row, column))]
    if len(cells) < 2:
        return None
    if len(rows) <= _MOST_LISTED:
        return _aggregate(cells, cost, mean=mean)
    total, count = table.total(column, rows)
    first = cells[0].fact
    assert first
    if first.value:
        total *= cells[0].value / first.value  # a share became a percentage
    formula = "{0} + {1} + …"
    if mean:
        total, formula = total / count, f"({formula}) / {count}"
    return _like(cells[0], Term(total, cells[0].unit, cost, formula, tuple(cells[:2])))


def _over_tables(operands: Operands, *, mean: bool) -> Iterator[Term]:
    claim = operands.claim
    for ranked in operands.tables:
        table = ranked.table
        for rows, cost in _row_groups(ranked, operands):
            for column, column_cost in ranked.columns.items():
                if term := _down_column(table, column, rows, cost + column_cost, mean=mean):
                    yield term
        for columns, cost in _column_groups(table, claim):
            for row, row_cost in ranked.rows.items():
                cells = [operand(fact, 0) for column in columns if (fact := table.amount(row, column))]
                if len(cells) > 1 and len({cell.dimension for cell in cells} - {""}) <= 1:
                    yield _aggregate(cells, cost + row_cost, mean=mean)


def _column_groups(table: Table, claim: Claim) -> Iterator[tuple[list[Column], float]]:
    """Columns for periods are added up along a row, and so are the parts of one record."""
    dated = [column for column in table.measures if periods(column.label)]
    named = [column for column in dated if periods(column.label) & claim.wide_topic.words]
    if len(named) > 1:
        yield named, 0.0
    if len(dated) > len(named):
        yield dated, NEARBY
    if len(dated) > 2:
        compares_averages = "average" in claim.cues and bool(claim.cues & {"change", "difference"})
        for pair in pairwise(dated):
            yield list(pair), ELSEWHERE * (not compares_averages)
    if dated:
        return
    for word in sorted(claim.wide_topic.words & table.vocabulary):
        parts = [column for column in table.measures if word in column.label]  # as all the `deductions` of a payslip
        if 2 < len(parts) < len(table.measures):
            yield parts, NEARBY * (word not in claim.fact.label)
    if 2 < len(table.measures) <= _MOST_LISTED:
        yield table.measures, ELSEWHERE
        yield [column for column in table.measures if column.holds_money], ELSEWHERE


def table_total(operands: Operands) -> Iterator[Term]:
    return _over_tables(operands, mean=False)


def table_average(operands: Operands) -> Iterator[Term]:
    return _over_tables(operands, mean=True)


def _totals(ranked: Ranked) -> list[tuple[Column, Term]]:
    """Of each column of data, over all its rows."""
    table = ranked.table
    if not table.is_data:
        return []
    columns = ranked.columns.items()
    totals = ((column, _down_column(table, column, range(table.height), cost, mean=False)) for column, cost in columns)
    usable = [(column, total) for column, total in totals if total and total.value and not _is_percent(total)]
    for _, total in usable:
        total.is_aggregate = True
    return usable


def share_of_total(operands: Operands) -> Iterator[Term]:
    for ranked in operands.tables:
        for column, total in _totals(ranked):
            for part in operands.terms:
                if part.cell and part.cell.column is column:
                    term = _joined(part.value / total.value * 100, "%", QUOTIENT, part, total)
                    term.cost = part.cost + total.cost * (not part.column_cost)  # the column is chosen once
                    yield term
            for rows, cost in _row_groups(ranked, operands):
                is_named_part = cost < ELSEWHERE and len(rows) < ranked.table.height
                if is_named_part and (group := _down_column(ranked.table, column, rows, cost, mean=False)):
                    yield _joined(group.value / total.value * 100, "%", QUOTIENT, group, total)


def overall_rate(operands: Operands) -> Iterator[Term]:
    """One column's total against another's, as in a blended margin or the average price over all rows."""
    claim = operands.claim
    for ranked in operands.tables:
        for (_, first), (_, second) in permutations(_totals(ranked), 2):
            if claim.fact.kind == "percent":
                rules = [share, margin, growth]
            else:
                rules = [divide]
            yield from filter(None, (rule(first, second, claim) for rule in rules))


def share_of_revenue(operands: Operands) -> Iterator[Term]:
    """A margin: a line of accounts against the revenue of its period, which the claim seldom names."""
    for table, rows, columns in operands.tables:
        if table.is_data or not table.is_small:
            continue
        lines = [row for row in range(table.height) if _REVENUE in table.row_label(row)]
        for column, column_cost in columns.items():
            amounts = filter(None, (table.amount(row, column) for row in lines))
            revenue = max(amounts, key=lambda fact: fact.value, default=None)
            for row, row_cost in rows.items():
                part = table.amount(row, column)
                if revenue and part and part is not revenue:
                    yield from filter(
                        None, [share(operand(part, row_cost), operand(revenue, column_cost), operands.claim)]
                    )


def total_of_products(operands: Operands) -> Iterator[Term]:
    """Price times quantity, down the lines of an order."""
    for ranked in operands.tables:
        table, _, columns = ranked
        rows = min(_row_groups(ranked, operands), key=lambda group: group[1])[0]
        if not 1 < len(rows) <= _MOST_LISTED:
            continue
        for first, second in combinations(columns, 2):
            pairs = [(table.amount(row, first), table.amount(row, second)) for row in rows]
            lines = [(operand(one, 0), operand(other, 0)) for one, other in pairs if one and other]
            products = [
                multiply(*line, operands.claim) or multiply(*line[::-1], operands.claim) or max(line, key=_size)
                for line in lines
            ]
            if len(products) > 1:
                yield _aggregate(products, NEARBY + columns[first] + columns[second], mean=False)


def bill(operands: Operands) -> Iterator[Term]:
    """Several prices, each for a quantity or once: 15 credits at $142, a fee of $95 and a lab at $60."""
    claim = operands.claim
    if claim.fact.kind != "money" or claim.is_bare:
        return
    prices = [term for term in operands.terms if term.kind == "money" and not term.working][:_MOST_PRICES]
    counts = [term for term in operands.terms if term.kind not in ("money", "percent")]  # also the sources' allowances
    said = {(term.value, term.unit): term for term in reversed(counts) if term.is_said}
    quantities = sorted(said.values(), key=lambda term: term.cost)[:_MOST_QUANTITIES]
    lines = [line for price in prices for line in _lines_at(price, quantities, counts, claim)]
    lines = sorted(lines, key=lambda line: line.cost)[:_MOST_LINES]
    for size in range(1, _LONGEST_BILL + 1):
        for chosen in combinations(lines, size):
            leaves = [leaf for line in chosen for leaf in line.leaves]
            has_each_price_once = len({line.leaves[0].value for line in chosen}) == size
            if has_each_price_once and len(leaves) > 2:
                repeated = sum(leaf.cost for leaf in leaves) - sum(leaf.cost for leaf in set(leaves))
                yield _aggregate(chosen, sum(line.cost for line in chosen) - repeated + size * _EACH_LINE, mean=False)


def _lines_at(price: Term, quantities: list[Term], counts: list[Term], claim: Claim) -> Iterator[Term]:
    """Once, for a quantity, for two, or for what a quantity is over an allowance."""
    yield replace(price, cost=price.cost + UNUSUAL * bool(price.per and price.per != claim.fact.per))
    # As in "$4 per 1,000 requests".
    block = next((count for count in counts if _is_rate(price.fact, count.fact) and count.value % 100 == 0), None)
    if block:
        price = _like(price, _joined(price.value / block.value, price.unit, QUOTIENT, price, replace(block, cost=0)))
    for quantity in quantities:
        if line := multiply(price, quantity, claim):
            line.cost -= NEARBY * _is_price_of(price, quantity)
            yield line
            if price.per:
                yield from filter(
                    None, (_for_each(line, other) for other in quantities if other.value < quantity.value)
                )
        for allowance in counts:
            if _is_allowance(allowance, quantity) and allowance is not block:
                excess = _joined(quantity.value - allowance.value, quantity.unit, DIFFERENCE, quantity, allowance)
                excess.cost = quantity.cost + min(allowance.cost, NEARBY)
                yield from filter(None, [multiply(price, excess, claim)])


def _is_price_of(price: Term, quantity: Term) -> bool:
    """As "adult tickets cost $24" is for "2 adults", though it does not say "per adult"."""
    return bool(price.fact and quantity.fact and not price.per and quantity.fact.neighbours[1] in price.fact.label)


def _for_each(line: Term, count: Term) -> Term | None:
    if count.unit or count.value < 2:
        return None
    return _like(line, _joined(line.value * count.value, line.unit, PRODUCT, line, count, extra=NEARBY))


def _is_allowance(allowance: Term, quantity: Term) -> bool:
    if allowance.fact is None or quantity.fact is None or not 0 < allowance.value < quantity.value:
        return False
    if quantity.unit:
        return allowance.unit == quantity.unit
    if allowance.unit:
        return False
    return quantity.fact.neighbours[1] in allowance.fact.label


def proportion(operands: Operands) -> Iterator[Term]:
    """The rule of three: 100 mg in 5 mL is 200 mg in 10 mL."""
    terms = [term for term in operands.terms if not _is_percent(term)]
    for amount, given in permutations(terms, 2):
        if amount.kind != given.kind and _is_rate(amount.fact, given.fact):
            for wanted in terms:
                size = _alike(wanted, given)
                if size and wanted.is_said and wanted.kind == given.kind and size != wanted.value:
                    term = _joined(
                        amount.value * wanted.value / size, amount.unit, "{0} × {1} / {2}", amount, wanted, given
                    )
                    term.cost, term.sort = term.cost - given.cost, amount.sort
                    yield term


def _is_rate(amount: Fact | None, given: Fact | None) -> bool:
    """Whether the two stand as in "10 minutes for every 100 GB"."""
    if amount is None or given is None or amount.passage is None or amount.passage is not given.passage:
        return False
    cues = amount.sentence.cues_between(amount.end, given.start)
    return 0 < given.start - amount.end <= _RATE_LENGTH and "conjunction" not in cues and bool(cues & {"each", "link"})


def _size(term: Term) -> float:
    return term.value


def _listed(operands: Operands) -> Iterator[tuple[list[Term], float]]:
    """Runs of the answer's own like figures, just before the claim or just after it."""
    claim = operands.claim
    alike = [other for other in operands.sound if other.fact.is_amount and other.fact.dimension == claim.fact.dimension]
    if _names_a_row(operands):  # it is then one line of the list, and not the total of the others
        alike = [other for other in alike if claim.is_beside(other) or not claim.is_in_line(other)]
    if cell := claim.fact.cell:
        for in_line in (lambda other: other.column is cell.column, lambda other: other.row == cell.row):
            line = [
                other
                for other in alike
                if other.fact.cell and other.fact.cell.table is cell.table and in_line(other.fact.cell)
            ]
            yield [operand(other.fact, 0) for other in line], 0.0
    before = [operand(other.fact, 0) for other in alike if other.start < claim.start]
    after = [operand(other.fact, 0) for other in alike if other.start > claim.start]
    for count in range(2, _MOST_LISTED + 1):
        yield from (
            (run, NEARBY * (count < len(side)))
            for side, run in ((before, before[-count:]), (after, after[:count]))
            if len(run) == count
        )
    nearest = sorted(alike, key=lambda other: abs(other.start - claim.start))[:_MOST_ADDED]
    for count in range(3, len(nearest)):
        yield from (
            ([operand(other.fact, 0) for other in some], 2 * ELSEWHERE) for some in combinations(nearest, count)
        )


def _names_a_row(operands: Operands) -> bool:
    claim = operands.claim
    tables = (table for table in operands.evidence.tables if table.is_data and table.height > 1)
    return any(claim.names_row(table, row) for table in tables for row in claim.rows_in(table))


def listed_total(operands: Operands) -> Iterator[Term]:
    for terms, cost in _listed(operands):
        if len(terms) < 2:
            continue
        yield _aggregate(terms, cost, mean=False)
        if any(map(_is_deducted, terms)):
            signed = [_negated(term) if _is_deducted(term) else term for term in terms]
            yield _aggregate(signed, cost, mean=False)


def _is_deducted(term: Term) -> bool:
    """As in "less notes of $395M"."""
    assert term.fact
    if term.fact.cell:
        cues = term.fact.cell.cues
    else:
        cues = term.fact.clause.cues_before
    return term.value > 0 and not cues.isdisjoint({"deduction", "loss"})


def _negated(term: Term) -> Term:
    return replace(term, value=-term.value, formula=f"-{term.formula}")


def listed_average(operands: Operands) -> Iterator[Term]:
    return (_aggregate(terms, cost, mean=True) for terms, cost in _listed(operands) if len(terms) > 1)


def row_count(operands: Operands) -> Iterator[Term]:
    claim = operands.claim
    for table in operands.evidence.tables:
        counted = claim.fact.clause.after
        is_a_column = any(not counted.isdisjoint(column.label) for column in table.measures)
        is_named = not counted.isdisjoint(table.vocabulary)
        if is_a_column:
            cost = ELSEWHERE
        else:
            cost = NEARBY * (not is_named)
        yield _count(table.height, cost + ELSEWHERE * (table.height == 1), f"{table.height} rows")
        if claim.fact.dimension == "time":
            yield from _period_count(table, claim)
        if not table.is_small:
            continue
        for count, own_cost in _some_rows(table, operands, cost):
            yield _count(count, own_cost, f"{count} of {table.height} rows")
        for column in table.keys:
            distinct = len(set(column.cells))
            if not claim.fact.clause.after.isdisjoint(column.label):
                yield _count(distinct, 0.0, f"{distinct} values of {column.name}")


def _some_rows(table: Table, operands: Operands, cost: float) -> Iterator[tuple[int, float]]:
    """How many rows the words pick out, have a value in a named column, or lie beyond a bound. Each with its cost."""
    claim = operands.claim
    for rows in table.row_groups(claim.topic.at_least(HEADING) - table.shared_label):
        yield len(rows), cost
    for count in _rows_spoken_of(table, operands):
        yield count, NEARBY / 2
    bounds = [fact for fact in claim.sentence.amounts if fact.bound in ("over", "under") and fact is not claim.fact]
    for column in table.measures:
        count = sum(map(bool, table.numbers(column)))
        if count < table.height and not claim.sentence.label.isdisjoint(column.label):
            yield count, NEARBY / 2
        for bound in bounds:
            count = _beyond(bound, table.numbers(column))
            yield count, NEARBY * (not count)


def _rows_spoken_of(table: Table, operands: Operands) -> set[int]:
    """How many rows the question names, and how many the answer names after "Three products are low:"."""
    claim = operands.claim
    if not claim.is_small_count_in_words or not table.is_data:
        return set()
    passage = claim.sentence.passage
    rest = passage.label(claim.fact.end, len(passage.text))
    rest = rest.union(*(other.fact.label for other in operands.sound if other.start > claim.start))
    names = [[field - table.shared_label for field in table.fields(row)] for row in range(table.height)]
    named = {sum(any(name and name <= rest for name in row) for row in names)}
    return named | {sum(any(name & claim.asked for name in row) for row in names)}


def _count(count: int, cost: float, formula: str) -> Term:
    return Term(count, "", cost, formula, sort="count")


def _period_count(table: Table, claim: Claim) -> Iterator[Term]:
    """As in "over the 4 weeks", where the rows or the columns are periods. Growth spans one fewer."""
    rows = {periods(table.row_label(row)) and table.row_label(row) for row in range(min(table.height, FEW_ROWS))}
    columns = {periods(column.label) for column in table.columns}
    for count in (len(rows - {NO_LABEL}), len(columns - {NO_LABEL})):
        if count > 1:
            yield Term(count, claim.fact.unit, 0.0, f"{count} periods")
            yield Term(count - 1, claim.fact.unit, NEARBY, f"{count} periods - 1")


def _beyond(bound: Fact, values: Sequence[float | None]) -> int:
    side = 1 if bound.bound == "over" else -1
    return sum(value is not None and (value - bound.value) * side > 0 for value in values)


class Rule(NamedTuple):
    """One of the three functions is given. `uncued` is its cost where none of its cues is said."""

    name: str
    cues: set[Cue]
    uncued: float
    of_two: Callable[[Term, Term, Claim], Term | None] | None = None
    of_one: Callable[[Term, Claim], Iterator[Term]] | None = None
    of_list: Callable[[Operands], Iterator[Term]] | None = None
    gives: Literal["any", "percent", "amount"] = "any"  # saves trying it for a claim of the other kind
    is_aggregate: bool = False  # its result may be combined with one of its own operands

    def may_give(self, claim: Claim) -> bool:
        if claim.fact.kind == "percent":
            return self.gives != "amount"
        return self.gives != "percent" or claim.is_bare


RULES = [
    Rule("table total", {"sum", "top"}, 1.0, of_list=table_total, is_aggregate=True),
    Rule("table average", {"average"}, 4.0, of_list=table_average, is_aggregate=True),
    Rule("total of products", {"sum", "average"}, 2.0, of_list=total_of_products, is_aggregate=True),
    Rule("bill", {"sum", "product"}, 1.5, of_list=bill, gives="amount"),
    Rule("share of revenue", {"share"}, 2.0, of_list=share_of_revenue, gives="percent"),
    Rule("share of the total", {"share"}, 1.0, of_list=share_of_total, gives="percent"),
    Rule("overall rate", {"sum", "average"}, 3.0, of_list=overall_rate),
    Rule("listed total", {"sum"}, 2.0, of_list=listed_total, is_aggregate=True),
    Rule("listed average", {"average"}, 5.0, of_list=listed_average, is_aggregate=True),
    Rule("row count", {"sum"}, 0.0, of_list=row_count, is_aggregate=True),
    Rule("time between", {"elapsed"}, 1.0, of_list=time_between, is_aggregate=True),
    Rule("same working earlier", {"baseline"}, 1.0, of_list=same_working_earlier),
    Rule("other period", {"each", "product"}, 0.5, of_one=other_period),
    Rule("proportion", set(), 1.0, of_list=proportion, gives="amount"),
    Rule("share of a period", set(), 1.0, of_one=share_of_period),
    Rule("days per turn", set(), 2.0, of_one=days_per_turn),
    Rule("sum", {"sum"}, 2.5, of_two=add),
    Rule("average of two", {"average"}, 6.0, of_two=average_of_two),
    Rule("difference", {"difference", "change", "rise", "fall"}, 2.5, of_two=subtract),
    Rule("growth", {"change", "rise", "fall"}, 2.5, of_two=growth, gives="percent"),
    Rule("share", {"share"}, 1.5, of_two=share, gives="percent"),
    Rule("margin", {"share", "discount"}, 3.0, of_two=margin, gives="percent"),
    Rule("quotient", {"ratio", "each"}, 2.5, of_two=divide, gives="amount"),
    Rule("product", {"product", "each"}, 2.0, of_two=multiply),
    Rule("percentage of", {"share", "product", "discount", "surcharge"}, 1.5, of_two=percent_of, gives="amount"),
    Rule("percentage off", {"discount"}, 2.0, of_two=percent_off, gives="amount"),
    Rule("percentage on", {"surcharge", "sum"}, 3.0, of_two=percent_on, gives="amount"),
    Rule("compound growth", {"compound_growth"}, 0.0, of_two=compound_growth, gives="percent"),
]
