"""What an amount is said to include, as in "$64, including the fixed charge". Its derivation must take that in."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from guardrails.checks.numbers.claims import Claim
from guardrails.checks.numbers.terms import Term
from guardrails.reading.facts import Span
from guardrails.reading.words import NO_LABEL, Label, periods

_OPENING = 11  # characters of the next sentence within which it may go on, as in "That total includes"


class Inclusion(NamedTuple):
    value: float
    words: Label  # by which the answer names it, if it does not give it
    working: Term | None = None

    def is_in(self, term: Term) -> bool:
        steps = term.steps
        if any(math.isclose(abs(step.value), abs(self.value)) for step in steps):
            return True
        if self.working:
            values = {abs(step.value) for step in steps}
            return all(abs(leaf.value) in values for leaf in self.working.leaves)
        return bool(self.words) and any(step.fact and self.words <= _name_of(step) for step in steps)


def inclusions(claim: Claim, sound: Sequence[Claim], operands: Sequence[Term]) -> list[Inclusion]:
    span = _span_of_parts(claim)
    if span is None:
        return []
    passage = claim.sentence.passage
    figures = passage.facts_between(*span)
    given = [other for other in sound if other.fact in figures and other.fact.kind in ("money", "percent")]
    found = [Inclusion(other.fact.value, NO_LABEL, other.term) for other in given]
    words = passage.label(*span).difference(*(other.fact.label for other in given))
    names = {term: _name_of(term) & words for term in operands if term.kind == "money" and not term.is_said}
    for term, name in names.items():
        is_alone = not any(name <= other for each, other in names.items() if each.value != term.value)
        if len(name) > 1 or (name and is_alone):
            found.append(Inclusion(term.value, name))
    return found


def _span_of_parts(claim: Claim) -> Span | None:
    sentence = claim.sentence
    if claim.fact.kind != "money" or claim.fact.cell:
        return None
    following = [each.start for each in sentence.amounts if each.start > claim.fact.start and each.kind == "money"]
    for mention in sentence.mentions(claim.fact.end, min(following, default=sentence.end)):
        if "conjunction" in mention.cues and mention.end - mention.start > 1 and "inclusion" not in mention.cues:
            return None  # "$25 a month and still includes 60 envelopes"
        if "inclusion" in mention.cues:
            colon = sentence.passage.text.find(":", mention.end, sentence.end)
            return mention.end, colon if colon > 0 else sentence.end
    if following:
        return None
    for after in sentence.passage.sentences[sentence.index + 1 :][:1]:
        for mention in after.mentions(after.start + 1, after.start + _OPENING):
            goes_on = after.passage.label(after.start, mention.start) <= claim.fact.label
            if goes_on and "inclusion" in mention.cues and mention.cues.isdisjoint({"link", "elapsed"}):
                return mention.end, after.end
    return None


def _name_of(term: Term) -> Label:
    assert term.fact
    if term.fact.cell and term.fact.fills_cell:
        name = term.fact.cell.column.label
    else:
        name = term.fact.label
    return name - periods(name)
