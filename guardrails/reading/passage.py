"""Running text: its figures and its sentences."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter

from guardrails.language import Language, Quantity, label_words, numeral_values, scan, stem, unit_quantities, units
from guardrails.language.claim_words import Cue
from guardrails.language.letters import UNSPACED
from guardrails.lazy import lazy
from guardrails.reading.clauses import DECORATION, REACH, find_clause
from guardrails.reading.facts import Cell, Clause, Fact, Kind, Origin, Span
from guardrails.reading.words import (
    NO_LABEL,
    CueMention,
    Label,
    column_hints,
    cues_in,
    cues_of,
    find_cues,
    label_of,
    rate_of,
)
from guardrails.text.sentences import line_spans, sentences_of_line

_EXCERPT = 40  # characters on each side of a figure, to show where it stands
_LARGEST_POWER = 100  # of ten; a number beyond it is a string of digits
_LONGEST_SENTENCE = 1000  # characters
_LONGEST_TITLE = 60  # characters
_PUNCTUATION = re.compile(r"[;()|—；，、（）→]|,(?!\d| ?\d{4}\b)| [-–] ")
_LAST_WORD = re.compile(rf"({UNSPACED}{{1,2}}|[^\W\d_]+)[ *_:#(,-]{{0,4}}$")
_NEXT_WORD = re.compile(rf"[ *_-]{{0,4}}({UNSPACED}{{1,2}}|[^\W\d_]+)")
_LINE = re.compile(r"^([ \t]*)(#+ |[-*+•] |\d{1,3}[.)] )?(.*\S)", re.MULTILINE)
_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*:?")
_LEAD_IN = re.compile(r"[:：][*_ ]*$")
_QUESTION = re.compile(r"[?？؟][*_ )\"”]*$")
_COMMAS = (", ", "; ", "，", "、")
_SENTENCE_ENDS = ".!?。！？"
_KINDS: dict[str, Kind] = {"": "number", "money": "money", "percent": "percent"}
_BOUND_CUES: frozenset[Cue] = frozenset(["baseline", "difference"])
_BREAK: frozenset[Cue] = frozenset(["conjunction"])
_START = attrgetter("start")


class Unescaped(str):
    """A string from JSON. `places` has the offset of each character, and of the end, in the written string."""

    __slots__ = ("places",)
    places: list[int]


class Passage:
    """A text, or the text of one cell. `offset` is where it starts in its source, if it has a place there."""

    def __init__(
        self, text: str, language: Language, origin: Origin, offset: int | None = 0, cell: Cell | None = None
    ) -> None:
        self.text = text
        self.language = language
        self.origin = origin
        self.offset = offset
        self.cell = cell
        self._sentences: dict[int, list[Sentence]] = {}  # by line
        origin.settings.holders_of_facts.append(self)

    def forget_facts(self) -> None:
        self._sentences.clear()
        for fact in vars(self).pop("facts", ()):
            vars(fact).pop("sentence", None)
        vars(self).pop("unit_facts", None)
        vars(self).pop("sentences", None)

    def in_source(self, position: int) -> int:
        if isinstance(self.text, Unescaped):
            position = self.text.places[position]
        return (self.offset or 0) + position

    @lazy
    def facts(self) -> list[Fact]:
        if not self.text:
            return []
        self.origin.settings.deadline.remaining()
        if self.cell:
            found = self.cell.table.scan(self.text)
        else:
            found = scan(self.text, self.language)
        facts = [self._amount(each) for each in found.quantities if abs(each.value.adjusted()) < _LARGEST_POWER]
        for date in found.dates:
            facts.append(fact := self._fact("date", date.start, date.end))
            fact.days, fact.date = date.readings, date
        for clock in found.clocks:
            facts.append(fact := self._fact("time", clock.start, clock.end))
            fact.minutes = clock.readings
            if clock.seconds is not None:
                fact.value, fact.unit = clock.seconds, "second"
        return sorted(facts, key=_START)

    @lazy
    def unit_facts(self) -> list[Fact]:
        """Such as "a month", which is one month if an answer says so, and otherwise no figure."""
        return [self._amount(quantity) for quantity in unit_quantities(self.text, self.language)]

    def _fact(self, kind: Kind, start: int, end: int) -> Fact:
        return Fact(kind, self.text[start:end], self.origin, passage=self, start=start, end=end, cell=self.cell)

    def _amount(self, quantity: Quantity) -> Fact:
        if quantity.form == "year":
            kind: Kind = "year"
        else:
            kind = _KINDS.get(units.dimension(quantity.unit), "measure")
        fact = self._fact(kind, quantity.start, quantity.end)
        fact.quantity, fact.unit, fact.per = quantity, quantity.unit, quantity.per
        fact.value, fact.step = float(quantity.value), float(quantity.step)
        fact.other_values = tuple(map(float, quantity.plausible_values))
        if quantity.other_values and self.origin.settings.locale:
            self._settle(fact, quantity, self.origin.settings.locale)
        return fact

    def _settle(self, fact: Fact, quantity: Quantity, locale: Language) -> None:
        """Keep the one reading of an ambiguous numeral that the locale gives."""
        numeral = self.text[quantity.numeral_start : quantity.numeral_end]
        ours, theirs = numeral_values(numeral, self.language), numeral_values(numeral, locale)
        if ours and theirs and ours[0]:
            ratio = float(theirs[0] / ours[0])
            fact.value, fact.step, fact.other_values = fact.value * ratio, fact.step * ratio, ()

    @lazy
    def _starts(self) -> list[int]:
        return [fact.start for fact in self.facts]

    def facts_between(self, start: int, end: int) -> list[Fact]:
        return self.facts[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _joined_in_figures(self, spans: list[Span]) -> list[Span]:
        """No line or sentence ends inside a figure, as one might at the point of "27. Januar"."""
        joined: list[Span] = []
        for start, end in spans:
            place = bisect_left(self._starts, start)
            if joined and place and self.facts[place - 1].end > start:
                joined[-1] = (joined[-1][0], end)
            else:
                joined.append((start, end))
        return joined

    @lazy
    def _lines(self) -> list[Span]:
        lines = [(start, end) for start, end in line_spans(self.text) if not self.text[start:end].isspace()]
        return self._joined_in_figures(lines) or [(0, len(self.text))]

    def _sentences_of(self, line: int) -> list["Sentence"]:
        """A line is split only when one of its figures is looked at."""
        if line not in self._sentences:
            whole = self._joined_in_figures(sentences_of_line(self.text, self._lines[line], self.language))
            spans = [part for span in whole for part in self._short_parts(*span)]
            self._sentences[line] = [Sentence(self, *span) for span in spans or [self._lines[line]]]
        return self._sentences[line]

    def _short_parts(self, start: int, end: int) -> Iterator[Span]:
        """A sentence's figures are held against each other, so an endless one is cut, at a comma if it has one."""
        while end - start > _LONGEST_SENTENCE:
            earliest, latest = start + _LONGEST_SENTENCE // 2, start + _LONGEST_SENTENCE
            comma = max(self.text.rfind(mark, earliest, latest) for mark in _COMMAS)
            if comma >= 0:
                cut = comma + 1
            else:
                cut = latest
            for fact in self.facts_between(earliest, cut)[-1:]:
                if fact.end > cut:
                    cut = fact.start
            yield start, cut
            start = cut
        yield start, end

    def sentence_at(self, position: int) -> "Sentence":
        """The last one that starts no later, or else the first."""
        sentences = self._sentences_of(max(bisect_right(self._lines, (position, len(self.text))) - 1, 0))
        return sentences[max(bisect_right(sentences, position, key=_START) - 1, 0)]

    @lazy
    def sentences(self) -> list["Sentence"]:
        return [sentence for line in range(len(self._lines)) for sentence in self._sentences_of(line)]

    def sentence(self, index: int) -> "Sentence":
        return self.sentences[index]

    def label(self, start: int, end: int) -> Label:
        if start >= end:
            return NO_LABEL
        return label_of(self.text[start:end], self.language)

    def words(self, start: int, end: int) -> list[str]:
        """The words of `label`, in order."""
        return label_words(self.text[start:end], self.language)

    def rate_between(self, start: int, end: int) -> str:
        """The period of a word such as "annual"."""
        return rate_of(column_hints(self.text[start : min(end, start + REACH)], self.language))

    def neighbours(self, fact: Fact) -> tuple[str, str]:
        before = _LAST_WORD.search(self.text, max(fact.start - _EXCERPT, 0), fact.start)
        after = _NEXT_WORD.match(self.text, fact.end)
        first, second = (stem(word[1], self.language) or word[1].lower() if word else "" for word in (before, after))
        return first, second

    def range_partner(self, fact: Fact) -> Fact | None:
        place = bisect_left(self._starts, fact.start)
        for first, last in pairwise(self.facts[max(place - 1, 0) : place + 2]):
            if first.quantity and first.quantity.range_to is not None:
                if first is fact:
                    return last
                return first
        return None

    def excerpt(self, fact: Fact) -> str:
        sentence = fact.sentence
        start, end = max(sentence.start, fact.start - _EXCERPT), min(sentence.end, fact.end + _EXCERPT)
        words = self.text[min(start, fact.start) : max(end, fact.end)].split()
        if len(words) > 2:
            words = words[start > sentence.start : len(words) - (end < sentence.end)]  # without the halves of words
        return " ".join(words)

    def heading_at(self, position: int) -> Label:
        """The words of the heading, the lead-in and the list items that a place stands under."""
        starts, headings = self._outline
        above = headings[bisect_right(starts, position) - 1]
        return NO_LABEL.union(*(label_of(heading[:REACH], self.language) for heading in above))

    def lead_in_at(self, position: int) -> str:
        starts, headings = self._outline
        return headings[bisect_right(starts, position) - 1][1]

    @lazy
    def _outline(self) -> tuple[list[int], list[tuple[str, ...]]]:
        starts: list[int] = [0]
        headings: list[tuple[str, ...]] = [("", "")]
        title = lead_in = ""
        items: list[tuple[int, str]] = []  # the open list items, each with its indent
        for line in _LINE.finditer(self.text):
            indent, mark, words = len(line[1]), line[2] or "", line[3]
            is_item = bool(mark) and not mark.startswith("#")
            if items and not is_item and not indent:
                lead_in = ""
            items = [item for item in items if item[0] < indent]
            is_short = len(words) < _LONGEST_TITLE and words[-1] not in _SENTENCE_ENDS
            is_plain_title = is_short and not any(map(str.isdigit, words)) and not _LEAD_IN.search(words)
            if not is_item and (mark or _BOLD_LINE.fullmatch(words) or is_plain_title):
                title, lead_in = words, ""
            starts.append(line.start())
            headings.append((title, lead_in, *(item for _, item in items)))
            if is_item:
                items.append((indent, words))
            elif _LEAD_IN.search(words):
                lead_in = words.rpartition(". ")[2]
        return starts, headings


class Sentence:
    def __init__(self, passage: Passage, start: int, end: int) -> None:
        self.passage = passage
        self.start = start
        self.end = end
        self.facts = passage.facts_between(start, end)

    @lazy
    def index(self) -> int:
        return bisect_left(self.passage.sentences, self.start, key=_START)

    @lazy
    def label(self) -> Label:
        return self.passage.label(self.start, self.end)

    @lazy
    def heading(self) -> Label:
        if "\n" not in self.passage.text:
            return NO_LABEL
        return self.passage.heading_at(self.start)

    @lazy
    def lead_in_cues(self) -> frozenset[Cue]:
        """Those of the line that leads into its list."""
        lead_in = ""
        if "\n" in self.passage.text:
            lead_in = self.passage.lead_in_at(self.start)
        return cues_in(lead_in[:REACH], self.passage.language)

    @property
    def is_question(self) -> bool:
        return bool(_QUESTION.search(self.passage.text, max(self.start, self.end - 8), self.end))

    @property
    def is_instruction(self) -> bool:
        """Whether it opens with a verb such as "wait"."""
        opening = next((mention for mention in self._mentions if "instruction" in mention.cues), None)
        if opening is None or self.passage.text.startswith("-", opening.end):  # "Check-in is at 3 PM"
            return False
        return not any(map(str.isalnum, self.passage.text[self.start : opening.start]))

    @lazy
    def _mentions(self) -> list[CueMention]:
        """Its cues and its punctuation, in order, but for what lies inside a figure."""
        text = self.passage.text
        mentions = find_cues(text, self.passage.language, self.start, self.end)
        for mark in _PUNCTUATION.finditer(text, self.start, self.end):
            mentions.append(CueMention(mark.start(), mark.end(), _BREAK))
        mentions.sort(key=_START)
        starts = [fact.start for fact in self.facts]
        outside = []
        for mention in mentions:
            place = bisect_right(starts, mention.start)
            if place and mention.start < self.facts[place - 1].end:
                continue
            may_be_bound = place < len(starts) and not mention.cues.isdisjoint(_BOUND_CUES)
            if not (may_be_bound and self._is_bound(mention, self.facts[place])):
                outside.append(mention)
        return outside

    @lazy
    def _mention_starts(self) -> list[int]:
        return list(map(_START, self._mentions))

    def _is_bound(self, mention: CueMention, following: Fact) -> bool:
        """The words of "more than $5M" tell neither a direction nor a comparison."""
        if following.bound not in ("over", "under"):
            return False
        return len(self.passage.text[mention.end : following.start].strip(DECORATION).split()) <= (
            "baseline" not in mention.cues
        )

    def mentions(self, start: int, end: int) -> list[CueMention]:
        starts = self._mention_starts
        return self._mentions[bisect_left(starts, start) : bisect_left(starts, end)]

    def cues_between(self, start: int, end: int) -> frozenset[Cue]:
        return cues_of(self.mentions(start, end))

    @lazy
    def cues(self) -> frozenset[Cue]:
        return cues_of(self._mentions)

    @lazy
    def directions(self) -> set[int]:
        """Those of its signs and its words: 1 for a rise, -1 for a fall."""
        found = {-1 if fact.value < 0 else 1 for fact in self.facts if fact.quantity and fact.quantity.signed}
        if "rise" in self.cues:
            found.add(1)
        if "fall" in self.cues:
            found.add(-1)
        return found

    @lazy
    def amounts(self) -> list[Fact]:
        """The figures that have a clause to themselves. A year, a date or the number in a name is part of a label."""
        return [fact for fact in self.facts if fact.is_amount and not is_name(fact)]

    def clause_of(self, fact: Fact) -> Clause:
        return find_clause(self, fact)


def is_name(fact: Fact) -> bool:
    """Whether a number is part of a name, as in "Store 77", "order #7002" or "GPT-4", and counts nothing."""
    quantity = fact.quantity
    if quantity is None or quantity.form in ("name", "ordinal"):
        return quantity is not None
    if fact.unit or quantity.scale or not fact.text.isdecimal():
        return False
    assert fact.passage
    if fact.passage.text[fact.start - 1 : fact.start] == "#":
        return True
    previous = quantity.previous.lstrip("*(")
    return previous.isalpha() and previous[0].isupper() and bool(label_of(previous, fact.language))
