"""The figures in running text, each with the measure that its sentence gives it."""

from collections.abc import Iterator
from dataclasses import replace

from guardrails.checks.source_agreement.figures import Figure, written_figure
from guardrails.checks.source_agreement.measures import (
    GROWTH,
    KINDS_OF_PART,
    MONEY,
    PARTS,
    PLAN,
    Measure,
    is_other_period,
    measure_of,
)
from guardrails.checks.source_agreement.subjects import FigureWords
from guardrails.reading.facts import Fact
from guardrails.reading.passage import Passage, Sentence
from guardrails.reading.words import NO_LABEL, Label

_LARGEST_IDIOM = 2  # "one of", "two ways"


def prose_figures(passage: Passage, context: Label) -> list[Figure]:
    """`context` holds the periods that the document is about. A sentence without a figure may change them."""
    if not passage.facts:
        return []
    figures: list[Figure] = []
    shares: list[Figure] = []
    for sentence in passage.sentences:
        passage.origin.settings.deadline.remaining()
        amounts = list(filter(_is_amount, sentence.amounts))
        if not amounts:
            context = measure_of(sentence.label, passage.language).within(context).periods
            continue
        heading = measure_of(sentence.heading, passage.language).words - KINDS_OF_PART
        for figure, is_share in _figures_of(sentence, amounts):
            measure = _under(heading, figure.measure).within(context)
            figures.append(replace(figure, measure=measure))
            if figure.unit == "%" and 0 < figure.low < figure.high <= 100 and not measure.words & GROWTH:
                shares.append(replace(figures[-1], is_guess=not is_share))
    return figures + list(_parts_of_totals(figures, shares))


def _is_amount(fact: Fact) -> bool:
    if fact.dimension == "time":
        return "ended" not in fact.clause.cues_after  # "the three months ended" is a period
    if fact.unit:
        return True
    if "pointer" in fact.clause.adjoining:
        return False
    if fact.form == "fraction":
        return "share" in fact.clause.cues_after
    return fact.form != "words" or fact.value > _LARGEST_IDIOM


def _under(heading: Label, measure: Measure) -> Measure:
    """Under "Revenue by region", a line that says "West" is West revenue. Under "West", so is "Revenue"."""
    return Measure(measure.words | heading & (PARTS | PLAN), measure.periods, heading)


def _figures_of(sentence: Sentence, amounts: list[Fact]) -> Iterator[tuple[Figure, bool]]:
    """Each figure, and whether it is said to be a share of a total."""
    subject = previous = Measure()
    owner = whole = NO_LABEL
    implied = FigureWords(sentence, amounts[0], None).implied_by_verb
    for before, fact in zip([None, *amounts], amounts, strict=False):
        words = FigureWords(sentence, fact, before)
        if words.ends_range:
            continue
        if words.subject.words - GROWTH or words.is_first or words.is_whole_of_share:
            inherited = NO_LABEL
            if words.is_part_of_previous:
                inherited = previous.words
            owner = words.owner
            subject = Measure(
                words.subject.words - GROWTH | inherited | owner, words.subject.periods or subject.periods
            )
        named = _named(words, subject) or whole or previous.words - GROWTH
        measure = Measure(named | words.qualifiers, (words.subject | words.following).periods or subject.periods)
        whole = NO_LABEL
        if words.is_share:
            whole = words.following.words
        previous = measure
        is_undated_start = words.is_earlier_value and not words.following.periods
        if is_undated_start and fact.unit and (words.is_change or not words.subject.periods):
            continue  # "up from $30M" is the value of a period that is not named
        figure = replace(_value(fact, words), measure=measure, is_guess=is_undated_start, owner=owner)
        if measure.words & MONEY:
            implied = measure.words & MONEY
        elif figure.is_money:
            figure = replace(figure, implied=implied)
        yield figure, words.is_share


def _named(words: FigureWords, subject: Measure) -> Label:
    """A later figure goes on with the sentence's subject, unless it names a measure of its own."""
    following = words.following.words
    if words.is_first or words.subject.words:
        return subject.words | following
    if following and words.counts_what_follows:  # "... from 7,000 orders"
        return following
    if following & MONEY:  # "... yielded $6M in profit"
        return subject.words - MONEY | following
    return subject.words | following  # "... and $9M in the East"


def _value(fact: Fact, words: FigureWords) -> Figure:
    figure = written_figure(fact)
    if fact.form == "fraction" and not fact.unit:  # "a quarter of revenue"
        figure = replace(figure.times(100), unit="%")
    if last := words.range_end:
        figure = replace(figure, text=f"{fact.text} to {last.text}", high=written_figure(last).high)
    if words.is_negative and figure.value > 0:
        return figure.times(-1)
    return figure


def _parts_of_totals(figures: list[Figure], shares: list[Figure]) -> Iterator[Figure]:
    """What "Electronics was 53.4%" comes to, beside "revenue was $59.3M". The total is its period's largest sum."""
    totals: dict[Label, Figure] = {}
    for figure in sorted(filter(_is_total, figures), key=lambda figure: figure.value):
        totals[figure.measure.periods] = totals[NO_LABEL] = figure
    for share in shares:
        total = totals.get(share.measure.periods) or totals.get(NO_LABEL)
        if total is None or share.measure.words <= total.measure.words:
            continue
        if not is_other_period(share.measure.periods, total.measure.periods):
            low, value, high = total.low * share.low, total.value * share.value, total.high * share.high
            text, measure = f"{share.text} of {total.text}", total.measure | share.measure
            yield Figure(text, value / 100, low / 100, high / 100, total.unit, measure, is_guess=share.is_guess)


def _is_total(figure: Figure) -> bool:
    words = figure.measure.words
    return figure.is_money and figure.low > 0 and figure.is_bounded and len(words) == 1 and words <= MONEY
