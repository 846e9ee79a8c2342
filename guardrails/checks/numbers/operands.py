"""What a claim may have been computed from: the answer's own figures, the question's, and those that its words name."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from guardrails.checks.numbers.claims import HEADING, Claim
from guardrails.checks.numbers.evidence import Evidence
from guardrails.checks.numbers.inclusions import Inclusion, inclusions
from guardrails.checks.numbers.terms import Term, operand, sort_of
from guardrails.lazy import lazy
from guardrails.reading.facts import Fact
from guardrails.reading.passage import is_name
from guardrails.reading.tables import Column, Table
from guardrails.reading.words import cues_in, moment, periods, periods_clash

# The cost of an operand, by where it comes from.
SAME_SENTENCE, QUESTION, NEARBY, ELSEWHERE, UNNAMED = 0.0, 0.5, 1.0, 2.0, 3.0

Key = TypeVar("Key")
Pattern = tuple[str, tuple[Column | float, ...]]

_MOST_OPERANDS = 22
_MOST_FURTHER_RESULTS = 6
_MOST_FROM_ANSWER = 12
_MOST_FROM_PROSE = 200  # that are ranked
_EACH_FURTHER = 0.08  # for each figure of the answer that stands nearer
_UNSTATED = 0.25  # for a cell that the answer does not give
_AS_GOOD = 0.7  # the share of another table's best fit from which a row counts as named
_TELLING_FIT = 0.2  # the best fit is not free of cost where it is worse than this
_MOST_TABLES = 4
_MOST_ROWS, _MOST_COLUMNS = 8, 6
_MOST_FIELDS = 14  # of a lone record


class Ranked(NamedTuple):
    """A table's rows and columns, each with the cost of taking it for what the claim names."""

    table: Table
    rows: dict[int, float]
    columns: dict[Column, float]


class Habits(NamedTuple):
    """How the answer worked out the figures that stand in line with a claim, as in one column or one list."""

    rules: set[str]
    columns: set[Column]
    patterns: set[Pattern]


class Operands:
    def __init__(self, claim: Claim, evidence: Evidence, sound: Sequence[Claim]) -> None:
        self.claim = claim
        self.evidence = evidence
        self.sound = sound  # the answer's nearest claims that hold, in order

    @lazy
    def terms(self) -> list[Term]:
        """The cheapest first, and each value once."""
        found = [*self._from_answer(), *self._from_tables(), *self._from_prose()]
        distinct: dict[object, Term] = {}
        for term in sorted(found, key=lambda term: term.cost):
            is_sourced = term.fact is not None and term.fact.origin.position is not None
            distinct.setdefault((term.fact, term.value) if is_sourced else (term.value, term.unit), term)
        terms = [term for term in distinct.values() if term.value]
        results = [term for term in terms[_MOST_OPERANDS:] if term.working]  # the cells of a table crowd them out
        return terms[:_MOST_OPERANDS] + results[:_MOST_FURTHER_RESULTS]

    @lazy
    def included(self) -> list[Inclusion]:
        return inclusions(self.claim, self.sound, self.terms)

    @lazy
    def habits(self) -> Habits:
        habits = Habits(set(), set(), set())
        for other in self.sound:
            term = other.term
            if term and self.claim.is_in_line(other):
                habits.rules.update(each.rule for each in (term, *term.parts))
                habits.columns.update(fact.cell.column for fact in term.operands if fact.cell)
                if any(fact.cell for fact in term.operands):
                    habits.patterns.add(pattern_of(term))
        return habits

    def distance(self, other: Claim) -> float:
        """The cost of another figure of the answer: less as it stands nearer, or as the claim's words name it."""
        claim = self.claim
        ours, theirs = claim.fact.cell, other.fact.cell
        if claim.is_beside(other):
            return SAME_SENTENCE
        if ours and theirs and ours.table is theirs.table:
            if ours.column is theirs.column and periods(ours.column.label):
                return QUESTION  # the lines of one year's working
            if ours.column is theirs.column:
                return ELSEWHERE
            return UNNAMED
        is_adjacent = not (ours or theirs) and claim.sentence.index - other.sentence.index in (-1, 1, 2)
        is_named = bool(other.fact.label) and claim.topic.coverage(other.fact.label - periods(other.fact.label)) >= 0.5
        is_result = other.ruling is not None and other.ruling.term is not None
        if periods_clash(claim.fact.label, other.topic.at_least(HEADING)) and not claim.direction:
            return ELSEWHERE
        return max(ELSEWHERE - is_adjacent - 0.75 * is_named - 0.5 * is_result, QUESTION)

    def working_of(self, other: Claim) -> Term | None:
        """Also where it only repeats a result, as the 21.78% of "0.2178, or 21.78%" does."""
        repeated = other.evidence
        rulings = (each.ruling for each in self.sound if each is other or each.fact is repeated)
        return next((ruling.term for ruling in rulings if ruling and ruling.term), None)

    def _rank(self, other: Claim) -> tuple[float, int]:
        """Results come before the operands of formulas, which the sources give as well, and like figures first."""
        is_unlike = other.fact.dimension != self.claim.fact.dimension
        return self.distance(other) + other.is_operand + is_unlike, abs(other.start - self.claim.start)

    def _from_answer(self) -> Iterator[Term]:
        """Each as it was found or computed, and as it is written, if that is rounded."""
        amounts = [other for other in self.sound if _is_operand(other.fact) and not _is_constant(other)]
        amounts.sort(key=self._rank)
        for rank, other in enumerate(amounts[:_MOST_FROM_ANSWER]):
            assert other.ruling
            written = operand(other.fact, self.distance(other) + rank * _EACH_FURTHER)
            written.working, written.is_beside = self.working_of(other), self.claim.is_beside(other)
            source, exact = other.ruling.evidence, other.ruling.value
            if not exact or written.unit != other.fact.unit:
                yield written
                continue
            found = replace(written, value=math.copysign(exact, written.value))
            if source and source.is_amount:
                found.fact, found.per = source, written.per or source.per
                found.value, found.sort = math.copysign(exact, source.value), written.sort or sort_of(source)
                if abs(exact) == abs(source.value):
                    found.scales = operand(source, 0).scales
            elif other.term and abs(exact) == abs(other.term.value) and len(found.scales) == 1:
                found.scales = other.term.scales
            yield found
            if not other.equals(exact):
                # The writer more likely computed with all the digits.
                yield replace(found, value=math.copysign(written.value, found.value), cost=found.cost + NEARBY)

    @lazy
    def tables(self) -> list[Ranked]:
        tables = [table for table in self.evidence.tables if table.measures]
        if len(tables) > _MOST_TABLES:
            tables.sort(key=lambda table: -self._best_fit(table))
        fits = {table: self._row_fits(table) for table in tables[:_MOST_TABLES]}
        # Printed tables are often the pages of one report, in which a line is named once.
        best = max((fit for table in fits if not table.is_data for fit in fits[table].values()), default=0.0)
        return [
            Ranked(table, self._rows(table, fits[table], best * (not table.is_data)), self._columns(table))
            for table in fits
        ]

    @lazy
    def quoted(self) -> list[Fact]:
        """The figures of the sources that the answer gives."""
        return [other.evidence for other in self.sound if other.evidence]

    def rows_in_use(self, table: Table) -> Iterator[list[int]]:
        """The sets of rows that were added up for the figures just before the claim."""
        for other in self.sound:
            term = other.term
            if term and 0 <= self.claim.sentence.index - other.sentence.index <= 1:
                rows = {fact.cell.row for fact in term.operands if fact.cell and fact.cell.table is table}
                if len(rows) > 1 and "…" not in term.formula:
                    yield sorted(rows)

    def _best_fit(self, table: Table) -> float:
        topic = self.claim.topic
        return max(self.claim.row_fits(table).values(), default=0) + topic.fit(table.vocabulary)

    def _row_fits(self, table: Table) -> dict[int, float]:
        claim = self.claim
        rows = [*claim.rows_in(table), *table.rows_for(claim.against)]
        return {row: claim.wide_topic.row_fit(table, row) for row in rows}

    def _rows(self, table: Table, fits: dict[int, float], best_elsewhere: float) -> dict[int, float]:
        if table.height == 1:
            return {0: 0.0}
        costs = _costs(fits, table.height, best_elsewhere * _AS_GOOD)
        for row in [row for row, cost in costs.items() if cost == 0]:
            if (earlier := table.row_before_in_time(row)) is not None:
                costs[earlier] = min(costs.get(earlier, UNNAMED), NEARBY / 2)
        for fact in self.quoted:
            if fact.cell and fact.cell.table is table and not table.is_data:
                costs[fact.cell.row] = min(costs.get(fact.cell.row, UNNAMED), NEARBY)
        return dict(sorted(costs.items(), key=lambda item: item[1])[:_MOST_ROWS])

    def _columns(self, table: Table) -> dict[Column, float]:
        columns, topic = table.measures, self.claim.wide_topic
        if len(columns) == 1:
            return {columns[0]: 0.0}
        shared = frozenset.intersection(*(column.label for column in columns))
        costs = _costs({column: topic.fit(column.label - shared) for column in columns}, len(columns))
        for column in [column for column, cost in costs.items() if cost == 0]:
            if earlier := table.column_before_in_time(column):
                costs[earlier] = min(costs[earlier], NEARBY / 2)
        for fact in self.quoted:
            if fact.cell and fact.cell.column in costs and table.is_data:
                costs[fact.cell.column] = min(costs[fact.cell.column], NEARBY)
        for column in self.habits.columns & costs.keys():
            if not periods(column.label) or not periods(self.claim.fact.label):
                costs[column] = 0.0
        most = _MOST_COLUMNS
        if table.height == 1:
            most = _MOST_FIELDS
        return dict(sorted(costs.items(), key=lambda item: item[1])[:most])

    def _from_tables(self) -> Iterator[Term]:
        for table, rows, columns in self.tables:
            for row, row_cost in rows.items():
                for column, column_cost in columns.items():
                    if fact := table.amount(row, column):
                        term = operand(fact, row_cost + column_cost + _UNSTATED)
                        term.row_cost, term.column_cost = row_cost, column_cost
                        yield term

    def _from_prose(self) -> Iterator[Term]:
        amounts = self.evidence.of_kind("money", "percent", "measure", "number")
        facts = [fact for fact in amounts if not fact.fills_cell and _is_operand(fact)]
        stated = [fact for fact in facts if fact.origin.position is not None][:_MOST_FROM_PROSE]
        costs = _costs({fact: self._relevance(fact) for fact in stated}, len(stated))
        in_use = {fact.sentence for fact in self.quoted if fact.passage}
        printed = (table for table, _, _ in self.tables if not table.is_data)
        names_a_row = any(any(self.claim.row_fits(table).values()) for table in printed)
        for fact, cost in costs.items():
            assert fact.passage
            cost += NEARBY * (fact.cell is not None)  # as the digits in "card ending 4417"
            cost += NEARBY * (names_a_row and not fact.unit)  # as the mark of a footnote
            if fact.sentence in in_use:
                cost = min(cost, NEARBY)
            yield operand(fact, QUESTION + min(cost, UNNAMED))
        for fact in facts:
            if fact.origin.position is None and "about_the_answer" not in fact.clause.cues_after:
                yield operand(fact, QUESTION if fact.origin.name == "query" else NEARBY)
        for document in self.evidence.asked[:1]:
            yield from (operand(fact, QUESTION) for fact in document.prose.unit_facts)  # "for a week"

    def _relevance(self, fact: Fact) -> float:
        assert fact.passage
        topic, sentence = self.claim.wide_topic, fact.sentence
        shared = topic.words & sentence.label
        return topic.fit(fact.label) + math.fsum(topic.weights[word] for word in shared - periods(shared)) / 2


def pattern_of(term: Term) -> Pattern:
    """What stays the same down the lines of a list: the rule, the columns, and any other figure."""
    return term.rule, tuple(fact.cell.column if fact.cell else fact.value for fact in term.operands)


def _is_constant(claim: Claim) -> bool:
    return claim.is_operand and claim.ruling is not None and claim.ruling.status == "unchecked"


def _is_operand(fact: Fact) -> bool:
    return fact.is_amount and not is_name(fact) and not (fact.form == "words" and fact.value == 1 and not fact.unit)


def _costs(fits: dict[Key, float], choices: int, best_elsewhere: float = 0.0) -> dict[Key, float]:
    """Nothing for the best fit, and more as the fit gets worse. Where none fits, more as there is more choice."""
    best = max([best_elsewhere, *fits.values()])
    if not best:
        return dict.fromkeys(fits, min(math.log2(max(choices, 1)) / 2, UNNAMED))
    unnamed = min(1 + math.log2(choices) / 2, UNNAMED) * min(0.5 + best, 1)
    return {key: unnamed * (1 - min(fit / max(best, _TELLING_FIT), 1) ** 0.5) for key, fit in fits.items()}


def order_of(claim: Claim, first: Term, second: Term) -> int:
    """1 where `first` is the new value or the subject and `second` the base, -1 for the reverse, 0 if unknown."""
    if first.fact is None or second.fact is None:
        return 0
    labels = first.fact.label, second.fact.label
    ours, theirs = labels[0] - labels[1], labels[1] - labels[0]
    against = claim.against
    is_base = (not against.isdisjoint(ours), not against.isdisjoint(theirs))
    if is_base[0] != is_base[1]:
        return 1 if is_base[1] else -1
    moments = moment(labels[0]), moment(labels[1])
    if moments[0] and moments[1] and moments[0] != moments[1] and periods_clash(*labels):
        return 1 if moments[0] > moments[1] else -1
    if first.fact.passage is second.fact.passage and first.fact.clause.is_baseline != second.fact.clause.is_baseline:
        if second.fact.clause.is_baseline:
            return 1
        return -1
    return _is_reference(second.fact) - _is_reference(first.fact)


def _is_reference(fact: Fact) -> bool:
    """As a column of budgets is, beside one of what was spent."""
    return fact.cell is not None and "reference" in cues_in(fact.cell.column.words, fact.language)
