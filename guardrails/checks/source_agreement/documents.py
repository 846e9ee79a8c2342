"""The figures that a document states, in its prose and in its tables."""

from collections.abc import Iterator
from dataclasses import replace

from guardrails.checks.source_agreement.figures import Figure, cell_figure
from guardrails.checks.source_agreement.measures import AVERAGE, MONEY, PER, Measure, measure_of
from guardrails.checks.source_agreement.prose import prose_figures
from guardrails.reading.document import Document
from guardrails.reading.tables import Column, Table
from guardrails.reading.words import Label, period_kind

_EARLIEST_CLOSING_DAY = 24  # a fiscal year may end on the last Saturday of its month


def document_figures(document: Document, context: Label) -> Iterator[Figure]:
    """`context` holds the periods that the document is about."""
    for table in document.tables:
        yield from _table_figures(table, context)
    yield from prose_figures(document.prose, context)


def _table_figures(table: Table, context: Label) -> Iterator[Figure]:
    columns = _column_measures(table)
    for row in range(table.height):
        table.origin.settings.deadline.remaining()
        section = measure_of(table.section_label(row), table.language)
        own = measure_of(table.row_label(row), table.language)._replace(heading=section.words).within(section.periods)
        for column, heading in columns.items():
            if fact := table.amount(row, column):
                measure = (own | heading).within(context)
                is_count = "count" in column.hints | table.row_hints(row) and not measure.words & MONEY
                figure = cell_figure(fact, is_unscaled=is_count or bool(measure.words & {AVERAGE, PER}))
                yield replace(figure, measure=measure)


def _column_measures(table: Table) -> dict[Column, Measure]:
    """In accounts, columns that are all dated at the end of one month stand for their years."""
    measures = {column: measure_of(column.label, table.language) for column in table.measures}
    dates = {word for measure in measures.values() for word in measure.periods if period_kind(word) != "year"}
    days = {word for word in dates if word.isdecimal()}
    are_closing_days = len(dates - days) == 1 and days and min(map(int, days)) >= _EARLIEST_CLOSING_DAY
    for column, measure in measures.items():
        if are_closing_days and not column.hints & {"quarter", "month"}:
            measures[column] = measure._replace(periods=measure.periods - dates)
    return measures
