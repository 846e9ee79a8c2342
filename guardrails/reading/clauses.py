"""Which words of a sentence belong to which figure."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from operator import attrgetter
from typing import TYPE_CHECKING

from guardrails.language.claim_words import Cue
from guardrails.reading.facts import Clause, Fact, Span
from guardrails.reading.words import NO_CUES, NO_LABEL, CueMention, cues_of, periods

if TYPE_CHECKING:
    from guardrails.reading.passage import Passage, Sentence

REACH = 200  # characters on each side of a figure that can belong to its clause
DECORATION = " *_~≈$€£:"
_ADJOINING = 3  # characters, as of a space and the marks of bold type
_BEFORE_RANGE = 30  # characters in which a word such as "rose" shows that "5 to 7" is a change
_CHANGE: frozenset[Cue] = frozenset(["baseline", "rise", "fall"])
_START = attrgetter("start")


def find_clause(sentence: "Sentence", fact: Fact) -> Clause:
    passage = sentence.passage
    first, last = _range_of(sentence, fact)
    start, end = _share_of(sentence, first, last)
    ahead, behind = sentence.mentions(start, first.start), sentence.mentions(last.end, end)
    clause = Clause(start=start, end=end, adjoining=_adjoining(passage, ahead, first))
    _read_before(sentence, clause, _pieces(ahead, start, first.start))
    _read_after(passage, clause, behind, last)
    ahead = [mention for mention in ahead if mention.start >= clause.start]
    behind = [mention for mention in behind if mention.start < clause.end]
    clause.cues_before, clause.cues_after = cues_of(ahead), cues_of(behind)
    _part_at_colon(sentence, clause, first)
    clause.is_baseline = "baseline" in clause.adjoining or _opens_with_baseline(ahead, clause.start)
    clause.direction = _direction(passage, ahead, first, last, behind)
    if "respectively" in sentence.cues:
        _match_lists(sentence, fact, clause)
    return clause


def _range_of(sentence: "Sentence", fact: Fact) -> tuple[Fact, Fact]:
    """Both ends of "5-7 days" have one clause."""
    amounts = sentence.amounts
    place = bisect_left(amounts, fact.start, key=_START)
    if place < len(amounts) and amounts[place] is fact:
        for first, last in pairwise(amounts[max(place - 1, 0) : place + 2]):
            opens_range = first.quantity is not None and first.quantity.range_to is not None
            if opens_range and not sentence.cues_between(first.start - _BEFORE_RANGE, first.start) & _CHANGE:
                return first, last
    return fact, fact


def _share_of(sentence: "Sentence", first: Fact, last: Fact) -> Span:
    """The part of the sentence that does not belong to the figures on either side."""
    amounts = sentence.amounts
    start, end = max(sentence.start, first.start - REACH), min(sentence.end, last.end + REACH)
    if place := bisect_left(amounts, first.start, key=_START):
        previous = amounts[place - 1]
        start = max(start, _cut(sentence, previous, first) or previous.end)
    place = bisect_right(amounts, last.start, key=_START)
    if place < len(amounts):
        following = amounts[place]
        end = min(end, _cut(sentence, last, following) or following.start)
    return start, end


def _cut(sentence: "Sentence", left: Fact, right: Fact) -> int | None:
    """Where the words of one figure end and those of the next begin."""
    links, baseline = [], None
    for mention in sentence.mentions(left.end, right.start):
        if "conjunction" in mention.cues:
            return mention.start
        if "baseline" in mention.cues:
            baseline = mention
        elif "link" in mention.cues:
            links.append(mention)
    if baseline:
        return baseline.start
    is_attribute = ["attribute" in mention.cues for mention in links[-2:]]
    if is_attribute == [False, True] and right.start - links[-1].end <= _ADJOINING:
        links.pop()  # "$5M with a margin of 20%"
    if not links:
        return None
    return links[-1].start


def _pieces(mentions: list[CueMention], start: int, end: int) -> list[Span]:
    """The clauses of a stretch, given its mentions."""
    cuts = [mention.start for mention in mentions if "conjunction" in mention.cues and mention.start > start]
    if start >= end:
        return []
    return list(pairwise([start, *cuts, end]))


def _read_before(sentence: "Sentence", clause: Clause, pieces: list[Span]) -> None:
    """Its own is the last piece that has words: "the East, at $2M" is about the East."""
    label = sentence.passage.label
    if pieces:
        figure = pieces[-1][1]
    else:
        figure = clause.start
    while pieces:
        clause.start, end = pieces.pop()
        if label(clause.start, end):
            break
    clause.before = label(clause.start, figure)
    for start, end in pieces:
        if _opens_with_baseline(sentence.mentions(start, start + _ADJOINING), start):
            clause.against |= label(start, end)
        else:
            clause.lead |= label(start, end)


def _opens_with_baseline(mentions: list[CueMention], start: int) -> bool:
    return "baseline" in cues_of([mention for mention in mentions if mention.start < start + _ADJOINING])


def _read_after(passage: "Passage", clause: Clause, behind: list[CueMention], figure: Fact) -> None:
    """From a word such as "than", the clause speaks of something else."""
    text, comparison = passage.text, None
    for mention in behind:
        is_gloss = text[mention.start] in "(（" and not text[figure.end : mention.start].strip(DECORATION)
        if "conjunction" in mention.cues and not is_gloss:
            clause.end = mention.start
            break
        if comparison is None and "baseline" in mention.cues:
            comparison = mention
    if comparison:
        clause.after = passage.label(figure.end, comparison.start)
        clause.against |= passage.label(comparison.end, clause.end)
    else:
        clause.after = passage.label(figure.end, clause.end)


def _part_at_colon(sentence: "Sentence", clause: Clause, figure: Fact) -> None:
    """In "Copays: primary care $25", what stands before the colon leads into the figure's own words."""
    words = sentence.passage.text[clause.start : figure.start]
    if ":" not in words and "：" not in words:
        return
    place = max(map(words.rfind, (": ", ":*", "：")))
    colon = clause.start + place
    if place >= 0 and (own := sentence.passage.label(colon, figure.start)):
        clause.lead |= clause.before - own
        clause.before = own
        clause.cues_before -= {"negation"} - sentence.cues_between(colon, figure.start)


def _adjoining(passage: "Passage", ahead: list[CueMention], figure: Fact) -> frozenset[Cue]:
    if ahead:
        gap = passage.text[ahead[-1].end : figure.start].strip(DECORATION + "#")
        is_hedge = figure.bound and len(gap.split()) <= 2
        if not gap or is_hedge:
            return ahead[-1].cues
    return NO_CUES


def _direction(passage: "Passage", ahead: list[CueMention], first: Fact, last: Fact, behind: list[CueMention]) -> int:
    if first.quantity and first.quantity.signed:
        if first.value < 0:
            return -1
        return 1
    nearest_first = ahead[::-1]
    if behind and len(passage.text[last.end : behind[0].start].split()) <= 1:
        nearest_first.insert(0, behind[0])
    for mention in nearest_first:
        if "rise" in mention.cues:
            return 1
        if "fall" in mention.cues:
            return -1
    return 0


def _match_lists(sentence: "Sentence", fact: Fact, clause: Clause) -> None:
    """In "West and East made $2M and $1M, respectively", each figure gets the item at its own place."""
    peers = [each for each in sentence.amounts if each.dimension == fact.dimension]
    if fact not in peers or len(peers) < 2:
        return
    label, mentions = sentence.passage.label, sentence.mentions(sentence.start, sentence.end)
    closing = max(mention.start for mention in mentions if "respectively" in mention.cues)
    sides = [(sentence.start, peers[0].start), (peers[-1].end, closing)]
    clause.before, clause.after, clause.lead = sentence.label, NO_LABEL, NO_LABEL  # where no list fits
    for side, other_side in zip(sides, reversed(sides), strict=True):
        items = [item for piece in _pieces(sentence.mentions(*side), *side) if (item := label(*piece))]
        if len(items) == len(peers):
            clause.before = items[peers.index(fact)] | label(*other_side)
            if all(map(periods, items)):
                clause.before |= NO_LABEL.union(*(item - periods(item) for item in items))
            return
