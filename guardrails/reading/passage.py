"""Running text: its figures, its sentences, and which words of a sentence belong to which figure."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise

from guardrails.language import Language, Quantity, label_words, numeral_values, scan, stem, unit_quantities, units
from guardrails.language.claim_words import Cue
from guardrails.language.letters import UNSPACED
from guardrails.lazy import lazy
from guardrails.reading.facts import Cell, Clause, Fact, Kind, Origin
from guardrails.reading.words import (
    NO_LABEL,
    CueMention,
    Label,
    column_hints,
    cues_in,
    find_cues,
    label_of,
    periods,
    rate_of,
)
from guardrails.text.sentences import sentence_spans

_REACH = 200  # characters on each side of a figure that can belong to its clause
_ADJOINING = 3  # characters, as of a space and the marks of bold type
_EXCERPT = 40  # characters on each side of a figure, to show where it stands
_LARGEST_POWER = 100  # of ten; a number beyond it is a string of digits
_LONGEST_TITLE = 60  # characters
_PUNCTUATION = re.compile(r"[;()|—；，、（）→]|,(?!\d| ?\d{4}\b)| [-–] ")
_LAST_WORD = re.compile(rf"({UNSPACED}{{1,2}}|[^\W\d_]+)[ *_:#(,-]{{0,4}}$")
_NEXT_WORD = re.compile(rf"[ *_-]{{0,4}}({UNSPACED}{{1,2}}|[^\W\d_]+)")
_LINE = re.compile(r"^([ \t]*)(#+ |[-*+•] |\d{1,3}[.)] )?(.*\S)", re.MULTILINE)
_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*:?")
_LEAD_IN = re.compile(r"[:：][*_ ]*$")
_QUESTION = re.compile(r"[?？؟][*_ )\"”]*$")
_SENTENCE_ENDS = ".!?。！？"
_DECORATION = " *_~≈$€£:"
_KINDS: dict[str, Kind] = {"": "number", "money": "money", "percent": "percent"}
_BOUND_CUES: frozenset[Cue] = frozenset(["baseline", "difference"])
_BREAK: frozenset[Cue] = frozenset(["conjunction"])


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
        self._sentences: dict[int, Sentence] = {}
        origin.settings.holders_of_facts.append(self)

    def forget_facts(self) -> None:
        self._sentences.clear()
        vars(self).pop("facts", None)
        vars(self).pop("unit_facts", None)

    def in_source(self, position: int) -> int:
        return (self.offset or 0) + (self.text.places[position] if isinstance(self.text, Unescaped) else position)

    @lazy
    def facts(self) -> list[Fact]:
        self.origin.settings.deadline.remaining()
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
        return sorted(facts, key=lambda fact: fact.start)

    @lazy
    def unit_facts(self) -> list[Fact]:
        """Such as "a month", which is one month if an answer says so, and otherwise no figure."""
        return [self._amount(quantity) for quantity in unit_quantities(self.text, self.language)]

    def _fact(self, kind: Kind, start: int, end: int) -> Fact:
        return Fact(kind, self.text[start:end], self.origin, passage=self, start=start, end=end, cell=self.cell)

    def _amount(self, quantity: Quantity) -> Fact:
        kind = "year" if quantity.form == "year" else _KINDS.get(units.dimension(quantity.unit), "measure")
        fact = self._fact(kind, quantity.start, quantity.end)
        fact.quantity, fact.unit, fact.per = quantity, quantity.unit, quantity.per
        fact.value, fact.step = float(quantity.value), float(quantity.step)
        fact.other_values = tuple(map(float, quantity.other_values))
        if fact.other_values and self.origin.settings.locale:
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

    @lazy
    def _sentence_spans(self) -> list[tuple[int, int]]:
        """No sentence ends inside a figure, as one might at the point of "27. Januar"."""
        spans: list[tuple[int, int]] = []
        for start, end in sentence_spans(self.text, self.language):
            before = self.facts_between(*spans[-1]) if spans else []
            if before and before[-1].end > start:
                spans[-1] = (spans[-1][0], end)
            else:
                spans.append((start, end))
        return spans or [(0, len(self.text))]

    def sentence(self, index: int) -> "Sentence":
        if index not in self._sentences:
            self._sentences[index] = Sentence(self, index, *self._sentence_spans[index])
        return self._sentences[index]

    def sentence_of(self, fact: Fact) -> "Sentence":
        return self.sentence(max(bisect_right(self._sentence_spans, (fact.start, len(self.text))) - 1, 0))

    def sentences(self) -> Iterator["Sentence"]:
        return map(self.sentence, range(len(self._sentence_spans)))

    def label(self, start: int, end: int) -> Label:
        return label_of(self.text[start:end], self.language) if start < end else NO_LABEL

    def words(self, start: int, end: int) -> list[str]:
        """The words of `label`, in order."""
        return label_words(self.text[start:end], self.language)

    def rate_between(self, start: int, end: int) -> str:
        """The period of a word such as "annual"."""
        return rate_of(column_hints(self.text[start : min(end, start + _REACH)], self.language))

    def neighbours(self, fact: Fact) -> tuple[str, str]:
        before = _LAST_WORD.search(self.text, max(fact.start - _EXCERPT, 0), fact.start)
        after = _NEXT_WORD.match(self.text, fact.end)
        first, second = (stem(word[1], self.language) or word[1].lower() if word else "" for word in (before, after))
        return first, second

    def range_partner(self, fact: Fact) -> Fact | None:
        place = bisect_left(self._starts, fact.start)
        for first, last in pairwise(self.facts[max(place - 1, 0) : place + 2]):
            if first.quantity and first.quantity.range_to is not None:
                return last if first is fact else first
        return None

    def excerpt(self, fact: Fact) -> str:
        sentence = self.sentence_of(fact)
        start, end = max(sentence.start, fact.start - _EXCERPT), min(sentence.end, fact.end + _EXCERPT)
        words = self.text[min(start, fact.start) : max(end, fact.end)].split()
        if len(words) > 2:
            words = words[start > sentence.start : len(words) - (end < sentence.end)]  # without the halves of words
        return " ".join(words)

    def heading_at(self, position: int) -> Label:
        """The words of the heading, the lead-in and the list items that a place stands under."""
        starts, headings = self._outline
        above = headings[bisect_right(starts, position) - 1]
        return NO_LABEL.union(*(label_of(heading[:_REACH], self.language) for heading in above))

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
    def __init__(self, passage: Passage, index: int, start: int, end: int) -> None:
        self.passage = passage
        self.index = index
        self.start = start
        self.end = end
        self.facts = passage.facts_between(start, end)

    @lazy
    def label(self) -> Label:
        return self.passage.label(self.start, self.end)

    @lazy
    def heading(self) -> Label:
        return self.passage.heading_at(self.start) if "\n" in self.passage.text else NO_LABEL

    @lazy
    def lead_in_cues(self) -> frozenset[Cue]:
        """Those of the line that leads into its list."""
        lead_in = self.passage.lead_in_at(self.start) if "\n" in self.passage.text else ""
        return cues_in(lead_in[:_REACH], self.passage.language)

    @property
    def is_question(self) -> bool:
        return bool(_QUESTION.search(self.passage.text, max(self.start, self.end - 8), self.end))

    @lazy
    def _mentions(self) -> list[CueMention]:
        """Its cues and its punctuation, in order, but for what lies inside a figure."""
        text = self.passage.text
        marks = [CueMention(*mark.span(), _BREAK) for mark in _PUNCTUATION.finditer(text, self.start, self.end)]
        mentions = sorted(find_cues(text, self.passage.language, self.start, self.end) + marks, key=_start)
        starts = [fact.start for fact in self.facts]
        outside = []
        for mention in mentions:
            place = bisect_right(starts, mention.start)
            is_inside = place > 0 and mention.start < self.facts[place - 1].end
            if not is_inside and not (place < len(starts) and self._is_bound(mention, self.facts[place])):
                outside.append(mention)
        return outside

    def _is_bound(self, mention: CueMention, following: Fact) -> bool:
        """The words of "more than $5M" tell neither a direction nor a comparison."""
        if following.bound not in ("over", "under") or not mention.cues & _BOUND_CUES:
            return False
        return len(self.passage.text[mention.end : following.start].strip(_DECORATION).split()) <= (
            "baseline" not in mention.cues
        )

    def mentions(self, start: int, end: int) -> list[CueMention]:
        first = bisect_left(self._mentions, start, key=_start)
        return self._mentions[first : bisect_left(self._mentions, end, first, key=_start)]

    def cues_between(self, start: int, end: int) -> frozenset[Cue]:
        return frozenset(cue for mention in self.mentions(start, end) for cue in mention.cues)

    @lazy
    def cues(self) -> frozenset[Cue]:
        return self.cues_between(self.start, self.end)

    @lazy
    def amounts(self) -> list[Fact]:
        """The figures that have a clause to themselves. A year, a date or the number in a name is part of a label."""
        return [fact for fact in self.facts if fact.is_amount and not is_name(fact)]

    def clause_of(self, fact: Fact) -> Clause:
        first, last = self._range_of(fact)
        start, end = self._share_of(first, last)
        own_start = self._clause_start(start, first.start)
        own_end, comparison = self._clause_end(last.end, end)
        label = self.passage.label
        clause = Clause(
            before=label(own_start, first.start),
            after=label(last.end, comparison.start if comparison else own_end),
            against=label(comparison.end, own_end) if comparison else NO_LABEL,
            cues_before=self.cues_between(own_start, first.start),
            cues_after=self.cues_between(last.end, own_end),
            adjoining=self._adjoining(start, first),
            start=own_start,
            end=own_end,
        )
        for piece_start, piece_end in self._pieces(start, own_start):
            opening = self.mentions(piece_start, piece_start + 3)
            if any("baseline" in mention.cues for mention in opening):
                clause.against |= label(piece_start, piece_end)
            else:
                clause.lead |= label(piece_start, piece_end)
        self._part_at_colon(clause, first)
        opening = self.mentions(own_start, min(own_start + _ADJOINING, first.start))
        clause.is_baseline = "baseline" in clause.adjoining or any("baseline" in each.cues for each in opening)
        clause.direction = self._direction(own_start, first, last, own_end)
        if "respectively" in self.cues:
            self._match_lists(fact, clause)
        return clause

    def _part_at_colon(self, clause: Clause, figure: Fact) -> None:
        """In "Copays: primary care $25", what stands before the colon leads into the figure's own words."""
        colon = max(self.passage.text.rfind(mark, clause.start, figure.start) for mark in (": ", ":*", "："))
        if colon >= 0 and (own := self.passage.label(colon, figure.start)):
            clause.lead |= clause.before - own
            clause.before = own
            clause.cues_before -= {"negation"} - self.cues_between(colon, figure.start)

    def _range_of(self, fact: Fact) -> tuple[Fact, Fact]:
        """Both ends of "5-7 days" have one clause."""
        place = bisect_left(self.amounts, fact.start, key=_start)
        if place < len(self.amounts) and self.amounts[place] is fact:
            for first, last in pairwise(self.amounts[max(place - 1, 0) : place + 2]):
                is_change = self.cues_between(max(first.start - 30, 0), first.start) & {"baseline", "rise", "fall"}
                if first.quantity and first.quantity.range_to is not None and not is_change:
                    return first, last
        return fact, fact

    def _share_of(self, first: Fact, last: Fact) -> tuple[int, int]:
        """The part of the sentence that does not belong to the figures on either side."""
        start, end = max(self.start, first.start - _REACH), min(self.end, last.end + _REACH)
        if place := bisect_left(self.amounts, first.start, key=_start):
            previous = self.amounts[place - 1]
            start = max(start, self._cut(previous, first) or previous.end)
        place = bisect_right(self.amounts, last.start, key=_start)
        if place < len(self.amounts):
            following = self.amounts[place]
            end = min(end, self._cut(last, following) or following.start)
        return start, end

    def _cut(self, left: Fact, right: Fact) -> int | None:
        """Where the words of one figure end and those of the next begin."""
        between = self.mentions(left.end, right.start)
        breaks = [mention for mention in between if "conjunction" in mention.cues]
        links = [mention for mention in between if mention.cues & {"baseline", "link"}]
        baselines = [mention for mention in links if "baseline" in mention.cues]
        is_attribute = ["attribute" in mention.cues for mention in links[-2:]]
        if is_attribute == [False, True] and right.start - links[-1].end <= _ADJOINING:
            links.pop()  # "$5M with a margin of 20%"
        for candidates in (breaks[:1], baselines, links):
            if candidates:
                return candidates[-1].start
        return None

    def _pieces(self, start: int, end: int) -> list[tuple[int, int]]:
        cuts = [mention.start for mention in self.mentions(start + 1, end) if "conjunction" in mention.cues]
        return list(pairwise([start, *cuts, end])) if start < end else []

    def _clause_start(self, start: int, figure: int) -> int:
        """The last clause before the figure that has words: "the East, at $2M" is about the East."""
        for piece_start, piece_end in reversed(self._pieces(start, figure)):
            if self.passage.label(piece_start, piece_end):
                return piece_start
        return start

    def _clause_end(self, figure: int, end: int) -> tuple[int, CueMention | None]:
        """Also the word, such as "than", from which the clause speaks of something else."""
        text, comparison = self.passage.text, None
        for mention in self.mentions(figure, end):
            is_gloss = text[mention.start] in "(（" and not text[figure : mention.start].strip(_DECORATION)
            if "conjunction" in mention.cues and not is_gloss:
                return mention.start, comparison
            if comparison is None and "baseline" in mention.cues:
                comparison = mention
        return end, comparison

    def _adjoining(self, start: int, fact: Fact) -> frozenset[Cue]:
        for mention in self.mentions(start, fact.start)[-1:]:
            gap = self.passage.text[mention.end : fact.start].strip(_DECORATION + "#")
            is_hedge = fact.bound and len(gap.split()) <= 2
            if not gap or is_hedge:
                return mention.cues
        return frozenset()

    def _direction(self, start: int, first: Fact, last: Fact, end: int) -> int:
        if first.quantity and first.quantity.signed:
            return -1 if first.value < 0 else 1
        just_after = [
            mention
            for mention in self.mentions(last.end, end)[:1]
            if len(self.passage.text[last.end : mention.start].split()) <= 1
        ]
        before = self.mentions(start, first.start)
        for mention in [*just_after, *reversed(before)]:
            if "rise" in mention.cues:
                return 1
            if "fall" in mention.cues:
                return -1
        return 0

    def _match_lists(self, fact: Fact, clause: Clause) -> None:
        """In "West and East made $2M and $1M, respectively", each figure gets the item at its own place."""
        peers = [each for each in self.amounts if each.dimension == fact.dimension]
        if fact not in peers or len(peers) < 2:
            return
        closing = max(mention.start for mention in self._mentions if "respectively" in mention.cues)
        sides = [(self.start, peers[0].start), (peers[-1].end, closing)]
        clause.before, clause.after, clause.lead = self.label, NO_LABEL, NO_LABEL  # where no list fits
        for (start, end), other_side in zip(sides, reversed(sides), strict=True):
            items = [label for piece in self._pieces(start, end) if (label := self.passage.label(*piece))]
            if len(items) == len(peers):
                clause.before = items[peers.index(fact)] | self.passage.label(*other_side)
                if all(map(periods, items)):
                    clause.before |= NO_LABEL.union(*(item - periods(item) for item in items))
                return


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


def _start(item: Fact | CueMention) -> int:
    return item.start
