"""What a figure measures, reduced so that a column's name and a sentence meet."""

from collections.abc import Iterable
from typing import NamedTuple

from guardrails.language import Language, label_words, language_of
from guardrails.reading.words import NO_LABEL, Label, claim_words, period_kind, periods, periods_clash

# The packs give these meanings the same names in every language.
GROWTH: Label = frozenset(["growth"])
PLAN: Label = frozenset(["target"])
AVERAGE, PER = "average", "per"
WHOLE_YEAR = "year"  # a period, where the year is not named


class Measure(NamedTuple):
    words: Label = NO_LABEL
    periods: Label = NO_LABEL
    heading: Label = NO_LABEL  # what the heading above it says, which may or may not be about it

    def __or__(self, other: "Measure") -> "Measure":
        return Measure(self.words | other.words, self.periods | other.periods, self.heading | other.heading)

    def within(self, context: Label) -> "Measure":
        """With what its own periods leave open taken from those around it: Q4 in a report on 2024 is Q4 2024."""
        if not self.periods:
            return self._replace(periods=context)
        if years_of(self.periods):
            return self
        return self._replace(periods=self.periods | years_of(context))


class _MeasureWords:
    def __init__(self, language: Language) -> None:
        pack = claim_words(language).measures
        self.meanings = {stem: name for name, words in pack.same.items() for stem in _stems(words, language)}
        self.short_terms = {
            stem: _stems([meaning], language)
            for term, meaning in pack.short_terms.items()
            for stem in _stems([term], language)
        }
        self.fillers = _stems(pack.fillers, language) - self.meanings.keys()
        if language.tag != "en":  # its glossary turns words into English ones
            english = language_of("en").built(_MeasureWords)
            self.meanings = english.meanings | self.meanings
            self.fillers = (self.fillers | english.fillers) - self.meanings.keys()


def _stems(words: Iterable[str], language: Language) -> Label:
    return frozenset(stem for word in words for stem in label_words(word, language))


def measure_of(label: Iterable[str], language: Language) -> Measure:
    known = language.built(_MeasureWords)
    stems = NO_LABEL.union(*(known.short_terms.get(word, [word]) for word in label))
    when = periods(stems)
    if "month" in map(period_kind, when):
        when |= {word for word in stems if word.isdecimal() and len(word) <= 2}  # its day
    words = frozenset(known.meanings.get(word, word) for word in stems - when - known.fillers)
    return Measure(words, when)


def _shared_words(words: Iterable[str]) -> Label:
    english = language_of("en")
    return measure_of(_stems(words, english), english).words


# Other packs name their words' meanings in English, so these lists serve every language.
_ENGLISH = claim_words(language_of("en")).measures
DISTINCT = _shared_words(_ENGLISH.distinct)
MONEY = _shared_words(_ENGLISH.money)
KINDS_OF_PART = _shared_words(_ENGLISH.kinds_of_part)
PARTS = KINDS_OF_PART | _shared_words(_ENGLISH.parts)


def years_of(when: Label) -> Label:
    return frozenset(word for word in when if period_kind(word) == "year")


def is_other_period(one: Label, other: Label) -> bool:
    """Q3 is not Q4, and a quarter is not its year."""
    if not one or not other:
        return False
    return periods_clash(one, other) or _length(one) != _length(other) or _days(one) != _days(other)


def _length(when: Label) -> str:
    kinds = set(map(period_kind, when))
    return next((kind for kind in ("month", "quarter", "half") if kind in kinds), "year")


def _days(when: Label) -> Label:
    return frozenset(word for word in when if word.isdecimal() and not period_kind(word))


def names_several_periods(when: Label) -> bool:
    """A question about Q3 and Q4 does not say which of them a cell is for."""
    return len(years_of(when)) > 1 or len(periods(when) - years_of(when)) > 1
