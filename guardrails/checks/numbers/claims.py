"""Stage one: find the claims. Each figure of the answer gets the values that it allows and the words it is about."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from guardrails.language import Language
from guardrails.language.claim_words import Cue
from guardrails.lazy import lazy
from guardrails.reading import Reading
from guardrails.reading.document import Document
from guardrails.reading.facts import Fact
from guardrails.reading.passage import Sentence, is_name
from guardrails.reading.precision import FLOAT_ERROR, ROUND_DIGITS, digits_of, grain_of, intervals_of
from guardrails.reading.tables import Table
from guardrails.reading.words import (
    NO_LABEL,
    Label,
    claim_words,
    ingredients_of,
    label_of,
    period_kind,
    periods,
    spelled_out,
)

if TYPE_CHECKING:
    from guardrails.checks.numbers.terms import Term

Status = Literal["exact", "rounded", "derived", "unsupported", "contradicted", "unchecked"]
# A `claim` must hold. A `mention` fails only where the sources speak of the same thing. The rest never fails.
Role = Literal["claim", "mention", "no_claim"]

# How much a word says about a figure, by where it stands.
OWN, LEAD, EARLIER_CLAUSE, HEADING, ELSEWHERE, QUESTION, EARLIER_TURN = 1.0, 0.8, 0.6, 0.5, 0.3, 0.2, 0.15

_LIKELY_YEARS = 1990, 2035
_LINES_APART = 2
_DAMPING = 0.8  # at 1, a name would gain nothing from having more of its words said
_TURNS_IN_MIND = 2
_SMALL_COUNT = 10
_LAST_DAY = 31  # a larger ordinal is a rank that a source gives
_LARGEST_POINTER = 1000
_LONGEST_CUE = 16  # characters
_SHORTEST_BASE = 3  # letters of a word without its ending
_SCALE_TOPS = (5, 10, 100)

# The numbers that arithmetic needs and no source has to give.
CONSTANTS = frozenset([0, 0.5, 1, 2, 4, 7, 12, 24, 30, 52, 60, 100, 360, 365, 1e3, 1e6, 1e9])
# How many of the second period are in the first, as people reckon.
CALENDAR = {
    ("year", "quarter"): 4, ("year", "month"): 12, ("year", "week"): 52, ("year", "day"): 365,
    ("quarter", "month"): 3, ("month", "week"): 4, ("month", "day"): 30, ("week", "day"): 7,
    ("day", "hour"): 24, ("day", "minute"): 1440, ("hour", "minute"): 60, ("hour", "second"): 3600,
    ("minute", "second"): 60,
}  # fmt: skip


class Contest(NamedTuple):
    """A match may be one of chance, since the claim's words do not name it, or name another figure as well."""

    rival: Fact | None = None  # a cell that they name better
    is_clear: bool = False


@dataclass(slots=True)
class Ruling:
    """What became of a claim. Of a failed one, `evidence` or `term` is the right value, where one is known."""

    status: Status
    evidence: Fact | None = None
    term: "Term | None" = None
    value: float | None = None  # of the evidence or the term, in the claim's unit
    fault: str = ""
    sure: bool = False
    is_correctable: bool = False
    contest: Contest | None = None  # of a match, until it has been weighed against its rivals

    @property
    def failed(self) -> bool:
        return self.status in ("unsupported", "contradicted")


class Topic:
    """The words that say what a claim is about, each with its weight. A nearer period hides those further off."""

    def __init__(self, scopes: Iterable[tuple[float, Label]]) -> None:
        self.weights: dict[str, float] = {}
        hidden: set[str] = set()
        for weight, label in scopes:
            if named := periods(label):
                label = label.difference(word for word in named if period_kind(word) in hidden)
                hidden.update(map(period_kind, named))
            if label:
                self.weights = dict.fromkeys(label, weight) | self.weights
        self.words = frozenset(self.weights)

    def at_least(self, weight: float) -> Label:
        return frozenset(word for word, own in self.weights.items() if own >= weight)

    def strongest(self, label: Label) -> float:
        return max((self.weights[word] for word in label & self.words), default=0.0)

    def coverage(self, label: Label) -> float:
        if label:
            return len(label & self.words) / len(label)
        return 0.0

    def fit(self, label: Label) -> float:
        """More for each word that is said, and less for each that is not."""
        said = label & self.words
        if not said:
            return 0.0
        return math.fsum(self.weights[word] for word in said) * (1 + 2 * len(said) / len(label)) / 3

    def _name_fit(self, name: Label) -> float:
        """A name of two words in an earlier clause must not outweigh one of a single word in the claim's own."""
        fit = self.fit(name)
        if not fit:
            return 0.0
        return fit / math.pow(len(name & self.words), _DAMPING)

    def row_fit(self, table: Table, row: int) -> float:
        names = [field - table.shared_label for field in table.fields(row)]
        fit = sum(map(self._name_fit if table.is_data else self.fit, names))
        return fit + self.fit(table.section_label(row) - table.row_label(row)) / 2


class Claim:
    def __init__(self, fact: Fact, query: Document, history: Sequence[Document] = ()) -> None:
        assert fact.passage
        assert fact.span
        self.fact = fact
        self.start, self.end = fact.span
        self.sentence: Sentence = fact.sentence
        self.ruling: Ruling | None = None
        self.is_operand = False  # of a formula, whose words name the result and not the operands
        self.is_ignored = False
        self._query = query
        self._history = history  # the latest turn first
        self._rows: dict[Table, Sequence[int]] = {}
        self._row_fits: dict[Table, dict[int, float]] = {}

    @property
    def holds(self) -> bool:
        return self.ruling is not None and not self.ruling.failed

    @property
    def term(self) -> "Term | None":
        """The arithmetic of its ruling."""
        if self.ruling:
            return self.ruling.term
        return None

    @property
    def evidence(self) -> Fact | None:
        """The figure that its ruling rests on."""
        if self.ruling:
            return self.ruling.evidence
        return None

    def take_in_rate(self) -> None:
        """Widen its span to the "per hour" that is at fault."""
        quantity, passage = self.fact.quantity, self.fact.passage
        if quantity and passage and quantity.rate_end:
            self.end = passage.in_source(quantity.rate_end)

    # What it is about

    @lazy
    def is_bare(self) -> bool:
        """Whether it has no words of its own, so that the question says what it is."""
        return not self.fact.cell and len(self.sentence.amounts) <= 1 and not self.fact.clause.label

    @lazy
    def topic(self) -> Topic:
        language = self.fact.language
        scopes = list(self._scopes())
        meant = [(min(weight, LEAD), spelled_out(label, language)) for weight, label in scopes if label]
        forms = [(weight, _inflected(label, language)) for weight, label in scopes if weight >= LEAD]
        return Topic(scopes + forms + meant)

    @lazy
    def wide_topic(self) -> Topic:
        """For operands, which may be named anywhere in the sentence or the question, and be of several periods."""
        topic = Topic([])
        topic.weights = dict.fromkeys(self._query.label, QUESTION) | dict.fromkeys(
            self.sentence.label - self.own_digits, ELSEWHERE
        )
        for weight, label in reversed(list(self._scopes())):
            topic.weights |= dict.fromkeys(ingredients_of(label, self.fact.language), min(weight, LEAD))
        for word, weight in self.topic.weights.items():
            topic.weights[word] = max(weight, topic.weights.get(word, 0.0))
        topic.weights |= dict.fromkeys(self.against, OWN)
        topic.words = frozenset(topic.weights)
        return topic

    @lazy
    def against(self) -> Label:
        """What it is compared with. That may stand before it, as in "East beat West by 170"."""
        clause = self.fact.clause
        comparisons = [
            each for each in self.sentence.mentions(clause.start, self.fact.start) if "baseline" in each.cues
        ]
        if clause.is_baseline or not comparisons or not comparisons[-1].cues & {"rise", "fall"}:
            return clause.against
        return clause.against | self.sentence.passage.label(comparisons[-1].end, self.fact.start)

    def rows_in(self, table: Table) -> Sequence[int]:
        """The rows that it may name."""
        if table not in self._rows:
            self._rows[table] = table.rows_for(self.row_words)
        return self._rows[table]

    def row_fits(self, table: Table) -> dict[int, float]:
        """How well it names each of those rows."""
        if table not in self._row_fits:
            self._row_fits[table] = {row: self.topic.row_fit(table, row) for row in self.rows_in(table)}
        return self._row_fits[table]

    def names_row(self, table: Table, row: int) -> bool:
        """Whether its own words hold all of one of the row's names."""
        names = (field - table.shared_label for field in table.fields(row))
        return any(name and name <= self.fact.label and not periods(name) for name in names)

    @property
    def asked(self) -> Label:
        return self._query.label

    @property
    def said_before(self) -> list[Label]:
        """The words of the question and of the last turns, the latest first."""
        return [turn.label for turn in (self._query, *self._history[:_TURNS_IN_MIND])]

    @lazy
    def figures_asked(self) -> list[Fact]:
        return [fact for fact in self._query.facts if fact.is_amount and not is_name(fact)]

    @property
    def is_asked_for_amount(self) -> bool:
        """Whether it is all of the answer to a question such as "what was the increase?", and so no year."""
        is_alone = self.fact.text == self.sentence.passage.text.strip()
        return (
            is_alone
            and bool(self._query.cues & {"change", "average", "rise", "fall"})
            and not _LIKELY_YEARS[0] <= self.fact.value <= _LIKELY_YEARS[1]
        )

    @property
    def is_asked_with_figures(self) -> bool:
        return bool(self.figures_asked)

    def is_beside(self, other: "Claim") -> bool:
        """In one sentence, or in one row of a table."""
        ours, theirs = self.fact.cell, other.fact.cell
        if ours and theirs:
            return ours.table is theirs.table and ours.row == theirs.row
        return self.sentence is other.sentence

    def is_in_line(self, other: "Claim") -> bool:
        """In one column of a table, or written alike in nearby lines."""
        ours, theirs = self.fact, other.fact
        if ours.cell and theirs.cell:
            return ours.cell.column is theirs.cell.column
        is_alike = ours.unit == theirs.unit and ours.step == theirs.step and not (ours.cell or theirs.cell)
        return is_alike and abs(other.sentence.index - self.sentence.index) <= _LINES_APART

    def _keys(self) -> Iterator[tuple[float, Label]]:
        """The number of the thing that it is about, as in "92% on level 3" or "order 7002 costs $41"."""
        keys = [each for each in self.sentence.amounts if each is not self.fact and _may_be_key(each)]
        for key in keys:
            is_in_clause = "conjunction" not in self.sentence.cues_between(self.fact.end, key.start)
            if key.start > self.fact.start and is_in_clause:
                yield OWN, frozenset([key.text])
                return
        for key in [key for key in keys if key.start < self.fact.start][-1:]:
            yield LEAD, frozenset([key.text])

    def _scopes(self) -> Iterator[tuple[float, Label]]:
        fact, sentence = self.fact, self.sentence
        yield OWN, fact.label
        yield from self._keys()
        yield LEAD, fact.clause.lead
        if not fact.clause.is_baseline:
            earlier = [each for each in sentence.amounts if each.start < fact.start][-3:]
            for place, each in enumerate(reversed(earlier)):
                yield EARLIER_CLAUSE - place / 50, each.clause.label | each.clause.lead
            yield HEADING, sentence.heading
        if self.is_bare:
            has_other_words = sentence.label - fact.label - self.own_digits
            weight = HEADING if has_other_words else OWN
            yield weight, self._query.label
        yield ELSEWHERE, sentence.label - self.own_digits
        yield QUESTION, self._query.label
        for turn in self._history[:_TURNS_IN_MIND]:
            yield EARLIER_TURN, turn.label
        if fact.cell:
            yield QUESTION, fact.cell.table.vocabulary
        elif sentence.index:
            yield QUESTION, sentence.passage.sentence(sentence.index - 1).label

    @lazy
    def row_words(self) -> Label:
        """Those by which to search a large table for its row."""
        return self.topic.at_least(HEADING) or self.topic.words

    @property
    def figures_beside(self) -> Label:
        """The amounts of its sentence as words, which are not the days of a month."""
        return frozenset(each.text for each in self.sentence.amounts)

    @property
    def own_words(self) -> Label:
        """The figure itself as words, as it may stand in the name of a row."""
        assert self.fact.passage
        return self.fact.passage.label(self.fact.start, self.fact.end)

    @property
    def own_digits(self) -> Label:
        if self.fact.is_amount:
            return self.own_words
        return NO_LABEL

    @lazy
    def cues(self) -> frozenset[Cue]:
        """Those of its own clause, and of its row and column."""
        cues = self.fact.clause.cues
        if self.fact.cell:
            cues |= self.fact.cell.cues
        if self.fact.neighbours[1] in claim_words(self.fact.language).each_words:
            cues |= {"each"}
        if self.is_bare:
            return cues | self._query.cues
        return cues

    @lazy
    def wide_cues(self) -> frozenset[Cue]:
        """Also those of its sentence and of the question."""
        return self.cues | self.sentence.cues | self._query.cues

    @lazy
    def period_named(self) -> str:
        """The length of time, such as `year`, that its clause or the question speaks of."""
        clause = self.fact.clause
        named = self.sentence.passage.rate_between(clause.start, clause.end)
        if self.fact.cell:
            named = named or self.fact.cell.column.per
        elif self.sentence.amounts[:1] == [self.fact]:  # "Over a year, that is $1,728"
            named = named or self.sentence.passage.rate_between(self.sentence.start, clause.start)
        return named or self._query.prose.rate_between(0, len(self._query.prose.text))

    @lazy
    def direction(self) -> int:
        """Of a change: 1 for a rise, -1 for a fall, and 0 where the answer does not say."""
        clause = self.fact.clause
        if (clause.adjoining & {"level", "baseline"} or self._is_compared_with) and not self.is_signed:
            return 0
        return clause.direction or self._side_of_reference() or self._glossed_direction()

    @property
    def _is_compared_with(self) -> bool:
        """As in "well below the reported 28%", but not in "below the target by 28%"."""
        mentions = self.sentence.mentions(self.fact.clause.start, self.fact.start)
        return bool(mentions) and "baseline" in mentions[-1].cues and bool(mentions[-1].cues & {"rise", "fall"})

    def _side_of_reference(self) -> int:
        """As in "7% over forecast", but not in "7% over the year"."""
        words, after = claim_words(self.fact.language), self.fact.neighbours[1]
        if self.fact.clause.after and "reference" not in self.fact.clause.cues_after:
            return 0
        return (after in words.over_words) - (after in words.under_words)

    def _glossed_direction(self) -> int:
        """In "up $35M, or 8%", the percentage has the direction of the amount that it restates."""
        earlier = [each for each in self.sentence.amounts if each.start < self.fact.start]
        if self.fact.kind != "percent" or not earlier:
            return 0
        glossed = earlier[-1].clause
        if self.sentence.passage.label(earlier[-1].end, self.fact.start) - glossed.after:
            return 0
        if glossed.adjoining & {"level", "baseline"}:
            return 0
        return glossed.direction

    @property
    def is_signed(self) -> bool:
        return self.fact.value < 0 or bool(self.fact.quantity and self.fact.quantity.signed)

    # What it allows

    @lazy
    def digits(self) -> int:
        """How many of them are significant."""
        return digits_of(self.fact)

    @lazy
    def intervals(self) -> list[tuple[float, float]]:
        """The sizes that it is true of, for each way to read it."""
        return intervals_of(self.fact)

    def allows(self, value: float, tolerance: float = 0.0) -> bool:
        """Whether it is true of a value of this size."""
        size = abs(value)
        if self.fact.kind == "year":
            margin = 0.0
        else:
            margin = size * tolerance
        for low, high in self.intervals:  # noqa: SIM110 - any() doubles the time of every derivation's test
            if low - margin <= size <= high + margin:
                return True
        return False

    def equals(self, value: float) -> bool:
        readings = (self.fact.value, *self.fact.other_values)
        return any(math.isclose(abs(value), abs(reading), rel_tol=FLOAT_ERROR) for reading in readings)

    # Whether it claims anything

    @lazy
    def role(self) -> Role:
        if self.is_ignored or self.points or self._is_not_asserted():
            return "no_claim"
        if self._is_passing():
            return "mention"
        return "claim"

    @property
    def is_a_whole(self) -> bool:
        """As the 48 of "30 of 48 tasks"."""
        follows_figure = bool(self.sentence.passage.facts_between(self.fact.start - _LONGEST_CUE, self.fact.start))
        return follows_figure and bool(self.fact.clause.adjoining & {"attribute", "out_of"})

    @property
    def is_calendar_fact(self) -> bool:
        """As the 30 days of a month that its sentence names, or the 12 months of a year. No source need give it."""
        fact = self.fact
        longer = [period for (period, unit), count in CALENDAR.items() if (fact.unit, fact.value) == (unit, count)]
        return any(self.is_operand or period in self.sentence.label or period == self.period_named for period in longer)

    @property
    def is_the_year_before(self) -> bool:
        """An answer compares with the year before the one asked about, which a source may just call the prior year."""
        is_asked = self.fact.kind == "year" and f"{self.fact.value + 1:.0f}" in self.asked
        return is_asked and "baseline" in self.sentence.cues

    @property
    def is_supposed(self) -> bool:
        """Whether the answer takes it for an example, and may go on to reckon with it."""
        if self.is_ignored:
            return True
        if "supposition" not in self.fact.clause.cues_before or not self._is_round:
            return False
        mentions = self.sentence.mentions(self.fact.clause.start, self.fact.start)
        supposing = max(mention.end for mention in mentions if "supposition" in mention.cues)
        words_between = self.sentence.passage.label(supposing, self.fact.start)
        has_ended = bool(words_between) and "conjunction" in self.sentence.cues_between(supposing + 1, self.fact.start)
        return not has_ended  # "If you pay online, it's $180" states the price

    @lazy
    def points(self) -> bool:
        """As in "step 4", "GPT-4", "in 80 words", or the number of a table's row."""
        fact = self.fact
        if fact.form == "name" or (fact.form == "ordinal" and not fact.text[0].isdigit()):
            return True
        if "about_the_answer" in self.sentence.cues_between(fact.end, fact.end + 2):
            return True
        if fact.kind != "number" or fact.value >= _LARGEST_POINTER or (fact.quantity and fact.quantity.scale):
            return False
        if fact.cell and fact.cell.column is fact.cell.table.columns[0] and fact.value == fact.cell.row + 1:
            return True
        if "pointer" in fact.clause.adjoining:
            return not fact.counts_things or fact.value < 2 * _SMALL_COUNT
        earlier = [each for each in self.sentence.facts if each.start < fact.start][-1:]
        follows_closely = bool(earlier) and fact.start - earlier[0].end <= len(", and ")
        return follows_closely and not fact.counts_things and Claim(earlier[0], self._query)._is_listed_pointer()

    def _is_listed_pointer(self) -> bool:
        """As in "steps 2, 3 and 4"."""
        opening = [each for each in self.sentence.facts if each.start <= self.fact.start][-6:]
        return self.fact.kind == "number" and any("pointer" in each.clause.adjoining for each in opening)

    def _is_not_asserted(self) -> bool:
        """A round figure in a question, the "one" of "one customer", or a constant."""
        fact = self.fact
        if self._is_round and self.sentence.is_question:
            return True
        if fact.form == "words" and fact.value == 1 and not fact.unit:
            return True
        if fact.kind == "year" and "negation" in fact.clause.cues_after:
            return True  # "figures for 2022 are not given"
        if fact.kind == "number" and fact.value in _SCALE_TOPS and self._follows("out_of"):
            return True
        if fact.kind == "number" and self._follows("factor") and fact.value in CONSTANTS:
            return True
        return CALENDAR.get((fact.per, fact.unit)) == fact.value  # "seven days a week"

    @property
    def _is_round(self) -> bool:
        if not self.fact.is_amount or self.digits <= ROUND_DIGITS:
            return True
        grain = grain_of(self.fact.value, self.fact.step)
        return self.digits == ROUND_DIGITS + 1 and grain > self.fact.step and self.fact.value % (5 * grain) == 0

    def _follows(self, cue: Cue) -> bool:
        """Whether the cue stands just before it. That of a scale must itself follow a figure."""
        mentions = self.sentence.mentions(self.fact.start - _LONGEST_CUE, self.fact.start)
        if not mentions or cue not in mentions[-1].cues or self.fact.start - mentions[-1].end > 1:
            return False
        rated = self.sentence.passage.facts_between(mentions[-1].start - _LONGEST_CUE, mentions[-1].start)
        return cue != "out_of" or any(each.kind == "number" and each.value <= self.fact.value for each in rated)

    def _is_passing(self) -> bool:
        """A round figure in advice or after "not", an ordinal, zero, or a small count in words."""
        fact, sentence = self.fact, self.sentence
        before = sentence.cues_between(sentence.start, fact.start) | sentence.lead_in_cues
        around = sentence.cues | sentence.lead_in_cues
        is_advice = "advice" in before or "suggestion" in around or sentence.is_instruction
        if fact.kind != "year":
            is_advice = is_advice or "yardstick" in around or "asks_advice" in self._query.cues
        if fact.neighbours[0] in claim_words(fact.language).definite_words and not fact.range_partner:
            is_advice = False
        if self._is_round and (is_advice or self._is_denied):
            return True
        if (fact.form == "ordinal" and fact.value <= _LAST_DAY) or (fact.is_amount and not fact.value):
            return True
        if (
            fact.value == 1
            and fact.step == 1
            and (fact.kind == "money" or fact.bound or (fact.quantity and fact.quantity.scale))
        ):
            return True  # "for each $1 of sales", "a ratio below 1"
        if fact.kind == "number" and fact.value == 1 and sentence.cues_between(fact.end, fact.end + 2) & {"out_of"}:
            return True  # "1 in 10"
        if "supposition" in before and "future" in before and self._is_round:
            return True  # "at this pace you would pass $30M"
        return self.is_small_count_in_words or (self._is_spelled and fact.value <= 1)

    @property
    def _is_denied(self) -> bool:
        """As in "it did not reach $40M", but not in "Not yet: you are $8 short"."""
        if "negation" not in self.fact.clause.cues_before or self.fact.kind == "year":
            return False
        mentions = self.sentence.mentions(self.fact.clause.start, self.fact.start)
        negation = max(mention.end for mention in mentions if "negation" in mention.cues)
        return not any(mark in self.sentence.passage.text[negation : self.fact.start] for mark in ":,")

    @property
    def _is_spelled(self) -> bool:
        return self.fact.is_amount and not any(map(str.isdigit, self.fact.text))

    @property
    def is_small_count_in_words(self) -> bool:
        """As in "three reasons" or "two of them"."""
        is_small = self.fact.kind == "number" and self.fact.value <= _SMALL_COUNT
        return self._is_spelled and is_small and self.sentence.end - self.fact.end > len("**.")


def find_claims(reading: Reading, span: tuple[int, int] | None = None) -> list[Claim]:
    answer = reading.answer
    if span:
        facts = answer.facts_between(*span)
    else:
        facts = answer.facts
    claims = [Claim(fact, reading.query, reading.history) for fact in facts if fact.passage and fact.span]
    operands = {operand for formula in answer.formulas for operand in formula.operands}
    for claim in claims:
        claim.is_operand = claim.fact in operands
        if claim.fact.kind == "year" and claim.is_asked_for_amount:
            claim.fact.kind = "number"
    return claims


@lru_cache(maxsize=4096)
def _inflected(label: Label, language: Language) -> Label:
    """Its words with each of the endings that a verb may have."""
    endings = claim_words(language).inflections
    bases = {min((word.removesuffix(ending) for ending in endings), key=len, default="") for word in label}
    bases = {base for base in bases if len(base) >= _SHORTEST_BASE and base.isalpha() and not period_kind(base)}
    return frozenset(base + ending for base in bases for ending in ("", *endings))


def _may_be_key(fact: Fact) -> bool:
    """Whether it is a plain whole number that follows a noun."""
    if not fact.text.isdecimal() or fact.counts_things or fact.quantity is None:
        return False
    word = fact.quantity.previous
    return word.isalpha() and bool(label_of(word, fact.language)) and not fact.clause.adjoining - {"pointer"}
