"""Which of several like figures a claim's words name. A word counts for less the more of those figures have it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from guardrails.checks.numbers.claims import HEADING, OWN, Claim
from guardrails.reading.facts import Fact, Span
from guardrails.reading.passage import Sentence
from guardrails.reading.words import Label

Weights = dict[str, float]

_LEAST = 0.4  # of any word that the claim's sentence or the question has


class Naming(NamedTuple):
    """Each from 0 to 1."""

    fit: float  # of its telling words that are said, against that of the best figure
    coverage: float  # the share of its telling words that are said
    lead: float  # over the best other figure
    lag: float  # behind it


def namings(claim: Claim, facts: Sequence[Fact]) -> dict[Fact, Naming]:
    said = {word: max(weight, _LEAST) for word, weight in claim.topic.weights.items()}
    said |= {word: max(weight, said.get(word, 0.0)) for word, weight in _words_around(claim.fact).items()}
    around = {fact: _words_around(fact) for fact in facts}
    spread: defaultdict[str, float] = defaultdict(float)
    for words in around.values():
        for word, weight in words.items():
            spread[word] += weight
    fits, coverages = {}, {}
    for fact, words in around.items():
        telling = {word: weight * weight / spread[word] for word, weight in words.items()}
        fits[fact] = math.fsum(share * said.get(word, 0.0) for word, share in telling.items())
        coverages[fact] = math.fsum(share for word, share in telling.items() if word in said) / (
            math.fsum(telling.values()) or 1
        )
    best, second = [*sorted(fits.values(), reverse=True), 0.0, 0.0][:2]
    return {
        fact: Naming(fit / (best or 1), coverages[fact], _within_one(fit - second), _within_one(best - fit))
        for fact, fit in fits.items()
    }


def _within_one(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def _words_around(fact: Fact) -> Weights:
    """Other figures count as words, since they often tell the items apart: "a 7-day pass costs $287"."""
    if fact.passage is None or fact.fills_cell:
        return dict.fromkeys(fact.label, OWN)
    sentence, label = fact.sentence, fact.passage.label
    alike = sorted({fact, *(each for each in sentence.facts if _is_like(each, fact))}, key=attrgetter("start"))
    items = _items(sentence, alike)
    start, end = next((item for item in items if fact.start < item[1]), items[-1])
    opening = label(sentence.start, alike[0].start)
    before = label(start, fact.start)
    # In "Tours cost $26 for adults and $14 for children", the opening is that of both.
    shared = (HEADING if before else OWN, opening)
    return _weighted([(HEADING, sentence.heading), shared, (OWN, before), (OWN, label(fact.end, end))])


def _items(sentence: Sentence, figures: Sequence[Fact]) -> list[Span]:
    """The sentence, cut at the last conjunction before each of these figures."""
    cuts = []
    for one, other in pairwise(figures):
        joints = [each.start for each in sentence.mentions(one.end, other.start) if "conjunction" in each.cues]
        if one.range_partner is not other:
            cuts.append(max(joints, default=one.end))
    return list(pairwise([sentence.start, *cuts, sentence.end]))


def _is_like(one: Fact, other: Fact) -> bool:
    return one.kind == other.kind and one.dimension == other.dimension and one.form != "name"


def _weighted(labels: Iterable[tuple[float, Label]]) -> Weights:
    return {word: weight for weight, label in labels for word in label}
