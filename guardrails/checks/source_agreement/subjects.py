"""What the words around one figure say that it measures, and whose figure it is."""

from itertools import pairwise

from guardrails.checks.source_agreement.measures import (
    DISTINCT,
    GROWTH,
    KINDS_OF_PART,
    MONEY,
    PARTS,
    PLAN,
    WHOLE_YEAR,
    Measure,
    measure_of,
    years_of,
)
from guardrails.language import language_of
from guardrails.language.claim_words import Cue
from guardrails.lazy import lazy
from guardrails.reading.facts import Fact
from guardrails.reading.passage import Sentence
from guardrails.reading.words import NO_LABEL, CueMention, Label, claim_words, label_of, quarter_ending_in

_REACH = 200  # characters before a figure
_NEXT_WORD = 4  # characters within which a cue follows at once
_EARNINGS: Label = frozenset(["revenue", "profit"])


class FigureWords:
    def __init__(self, sentence: Sentence, fact: Fact, previous: Fact | None) -> None:
        self._sentence = sentence
        self._passage = sentence.passage
        self._fact = fact
        self._clause = fact.clause
        self._previous = previous
        self._start = max(previous.end if previous else sentence.start, fact.start - _REACH)
        self.is_first = previous is None
        self._cues_before = sentence.cues_between(self._start, fact.start)

    # What it measures

    @lazy
    def subject(self) -> Measure:
        """The words before it, without who says so or an opening remark. "In the West," stays."""
        if "respectively" in self._sentence.cues:
            return self._measure(self._clause.before)
        *earlier, own = self._pieces_before()
        subject = self._content(*own)
        for start, end in reversed(earlier):
            is_setting = self._opens_with("setting", start) or self._opens_with("supposition", start)
            if is_setting or not subject.words - GROWTH:
                subject |= self._content(start, end)
        if not subject.periods:
            subject = subject._replace(periods=self._periods(self._own_start, self._fact.start))
        return subject

    @lazy
    def following(self) -> Measure:
        """The words after it, up to a remark such as "driven by"."""
        if "respectively" in self._sentence.cues:
            return Measure()
        start, end = (self.range_end or self._fact).end, self._clause.end
        remarks = [each for each in self._sentence.mentions(start, end) if each.cues & {"remark", "conjunction"}]
        if remarks:
            end = remarks[0].start
        return Measure(self._measure(self._passage.label(start, end)).words, self._periods(start, end))

    @property
    def qualifiers(self) -> Label:
        """What makes it a plan, a change or an amount of some unit, though no noun says so."""
        words = NO_LABEL
        if self._cues_before & {"future", "negation"}:
            words |= PLAN
        if self._fact.kind == "measure":
            english = language_of("en")  # units have English names in every language
            words |= measure_of(label_of(self._fact.unit, english), english).words
        if self.is_change and not self._clause.adjoining & {"level", "baseline"}:
            words |= GROWTH
        return words

    @property
    def owner(self) -> Label:
        """Whose figure it is, unless that is plainly the company or a document."""
        start = self._pieces_before()[-1][0]
        mark = self._last("owner", start, self._fact.start)
        if mark is None or self._last("company", start, mark.start):
            return NO_LABEL
        return self._measure(self._passage.label(start, mark.start)).words - PARTS - MONEY - DISTINCT

    @property
    def implied_by_verb(self) -> Label:
        """The measures that a verb stands for, as in "Lighting brought in $4M"."""
        if "earning" not in self._cues_before:
            return NO_LABEL
        return _EARNINGS

    # How it stands to the figures beside it

    @property
    def is_change(self) -> bool:
        return bool((self.subject.words | self.following.words) & GROWTH or self._clause.adjoining & {"rise", "fall"})

    @property
    def is_earlier_value(self) -> bool:
        return self._clause.is_baseline and not self._fact.bound and (self.is_change or not self.is_first)

    @property
    def is_share(self) -> bool:
        in_brackets = self._fact.quantity is not None and self._fact.quantity.bracketed
        is_said = self._cues_before & {"share", "part_of", "earning"} or self._opens_with("share", self._fact.end)
        return _is_fraction(self._fact) and not self.is_change and bool(is_said or in_brackets)

    @property
    def is_whole_of_share(self) -> bool:
        """As in "25% of revenue of $50M"."""
        follows_share = self._previous is not None and _is_fraction(self._previous)
        return follows_share and self._opens_with("share", self._start)

    @property
    def is_part_of_previous(self) -> bool:
        return "part_of" in self._cues_before and self._fact.kind != "percent"

    @property
    def counts_what_follows(self) -> bool:
        return not self._fact.unit and not self._opens_with("setting", self._fact.end)

    @lazy
    def range_end(self) -> Fact | None:
        """In "rose from $30M to $45M" there are two figures, and no range."""
        partner = self._fact.range_partner
        is_range = partner and partner.start > self._fact.start and partner.clause.start == self._clause.start
        if not is_range:
            return None
        return partner

    @property
    def ends_range(self) -> bool:
        partner = self._fact.range_partner
        return partner is not None and partner.start < self._fact.start and partner.clause.start == self._clause.start

    @property
    def is_negative(self) -> bool:
        """A fall is negative growth, and a loss is negative profit. Accounts put one in brackets."""
        if self.qualifiers & GROWTH:
            return self._clause.direction < 0
        if self._fact.quantity and self._fact.quantity.bracketed and self.is_first and self._fact.kind == "money":
            return True
        return "loss" in self._clause.cues and "gain" not in self._cues_before

    # Reading a stretch of the sentence

    @property
    def _own_start(self) -> int:
        """Where the words of the figure before it end."""
        if self.is_first:
            return self._start
        start = max(self._start, self._clause.start)
        joins = (each for each in self._sentence.mentions(self._start, start) if "conjunction" in each.cues)
        return next((each.start for each in joins), start)

    def _pieces_before(self) -> list[tuple[int, int]]:
        start, end = self._own_start, self._fact.start
        mentions = self._sentence.mentions(start + 1, end)
        cuts = [each.start for each in mentions if each.cues & {"conjunction", "that"}]
        pieces = list(pairwise([start, *cuts, end]))
        return [piece for piece in pieces if not self._opens_with("aside", piece[0])] or pieces

    def _content(self, start: int, end: int) -> Measure:
        whole = self._measure(self._passage.label(start, end))
        speech = self._last("speech", start, end)
        words = self._noun_words(speech.end if speech else start, end) or self._noun_words(start, end)
        words |= whole.words & (PARTS | DISTINCT)
        if "every" in self._sentence.cues_between(start, end):
            words -= KINDS_OF_PART  # "across all regions"
        return Measure(words, self._periods(start, end))

    def _noun_words(self, start: int, end: int) -> Label:
        """Without the verb at their end. The same ending before a noun, as in "deferred revenue", narrows it."""
        endings = tuple(claim_words(self._passage.language).measures.verb_endings)
        words = self._passage.words(start, end)
        while len(words) > 1 and words[-1].endswith(endings):
            words.pop()
        return self._measure(frozenset(words)).words

    def _periods(self, start: int, end: int) -> Label:
        label, cues = self._passage.label(start, end), self._sentence.cues_between(start, end)
        when = self._measure(label).periods
        if "ended" in cues:
            lengths = [(each.value, each.unit) for each in self._passage.facts_between(start, end)]
            if "quarter" in cues or (3, "month") in lengths:
                return quarter_ending_in(when)
            return years_of(when)
        if "whole_year" in cues:
            return when | {WHOLE_YEAR}
        return when

    def _measure(self, label: Label) -> Measure:
        return measure_of(label, self._passage.language)

    def _opens_with(self, cue: Cue, position: int) -> bool:
        return cue in self._sentence.cues_between(position, position + _NEXT_WORD)

    def _last(self, cue: Cue, start: int, end: int) -> CueMention | None:
        return next((each for each in reversed(self._sentence.mentions(start, end)) if cue in each.cues), None)


def _is_fraction(fact: Fact) -> bool:
    return fact.kind == "percent" or fact.form == "fraction"
