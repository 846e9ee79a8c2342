"""Labels and cues: what a text's words say about a figure, in terms that are the same in every language."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from guardrails.language import Day, Language, Phrases, label_words, language_of, period_of
from guardrails.language.claim_words import ClaimWords, ColumnHint, Cue
from guardrails.language.words import english_kin

# The stems that say what a figure is a figure of: its measure, its entity and its period.
Label = frozenset[str]
NO_LABEL: Label = frozenset()
NO_CUES: frozenset[Cue] = frozenset()
Meaning = TypeVar("Meaning")
_Glossary = dict[str, list[tuple[Label, Label]]]  # each term with its meaning, under one of its words

_LONGEST_CACHED = 80  # characters
_RATES: dict[ColumnHint, str] = {"per_year": "year", "per_month": "month", "per_week": "week", "per_day": "day"}
_MONTHS_IN = {"half": 6, "quarter": 3, "month": 1, "weekday": 1}


class CueMention(NamedTuple):
    start: int
    end: int
    cues: frozenset[Cue]


def claim_words(language: Language) -> ClaimWords:
    return language.section("claims", ClaimWords)


def wording_language(language: Language) -> Language:
    """The language of our own notices."""
    if claim_words(language).unconfirmed_notice:
        return language
    return language_of("en")


def label_of(text: str, language: Language) -> Label:
    if len(text) <= _LONGEST_CACHED:
        return _short_label(text, language)
    return frozenset(label_words(text, language))


@lru_cache(maxsize=4096)
def _short_label(text: str, language: Language) -> Label:
    return frozenset(label_words(text, language))


def spelled_out(label: Label, language: Language) -> Label:
    """The words that the label's abbreviations stand for, and those that an English source may have for its own."""
    meanings = _meanings(label, language.built(_abbreviations))
    if language.tag != "en":
        meanings += [english_kin(label, language), spelled_out(label, language_of("en"))]
    return NO_LABEL.union(*meanings)


def ingredients_of(label: Label, language: Language) -> Label:
    """The words for what the measures that it names are worked out from."""
    glossaries = (each.built(_ingredients) for each in _with_english(language))
    return NO_LABEL.union(*(meaning for terms in glossaries for meaning in _meanings(label, terms)))


def _meanings(label: Label, terms: _Glossary) -> list[Label]:
    return [meaning for word in terms.keys() & label for term, meaning in terms[word] if term <= label]


def _abbreviations(language: Language) -> _Glossary:
    return _glossary(claim_words(language).abbreviations, language)


def _ingredients(language: Language) -> _Glossary:
    return _glossary(claim_words(language).ingredients, language)


def _glossary(entries: Mapping[str, str], language: Language) -> _Glossary:
    terms: _Glossary = {}
    for written, meaning in entries.items():
        if term := label_of(written, language):
            terms.setdefault(min(term), []).append((term, label_of(meaning, language)))
    return terms


def find_cues(text: str, language: Language, start: int = 0, end: int | None = None) -> list[CueMention]:
    found = language.built(_cue_phrases).find(text[start:end])
    return [CueMention(start + first, start + last, cues) for first, last, cues in found]


def cues_of(mentions: Iterable[CueMention]) -> frozenset[Cue]:
    cues = NO_CUES
    for mention in mentions:
        cues |= mention.cues
    return cues


@lru_cache(maxsize=1024)
def cues_in(name: str, language: Language) -> frozenset[Cue]:
    """Those in the name of a row or a column."""
    mentions = [mention for each in _with_english(language) for mention in find_cues(name, each)]
    return frozenset(cue for mention in mentions for cue in mention.cues)


def _with_english(language: Language) -> list[Language]:
    """Columns often have English names, whatever the language of the answer."""
    if language.tag == "en":
        return [language]
    return [language, language_of("en")]


def column_hints(name: str, language: Language) -> frozenset[ColumnHint]:
    return frozenset(hint for _, _, hints in language.built(_hint_phrases).find(name) for hint in hints)


def rate_of(hints: frozenset[ColumnHint]) -> str:
    return next((period for hint, period in _RATES.items() if hint in hints), "")


def noted_scale(text: str, language: Language) -> float:
    """The scale that a note such as "in millions" gives to a text's amounts, or 0."""
    return next((scale for _, _, scale in language.built(_scale_notes).find(text)), 0.0)


def _scale_notes(language: Language) -> Phrases[float]:
    return Phrases.grouped({float(scale): notes for scale, notes in claim_words(language).scale_notes.items()})


def _cue_phrases(language: Language) -> Phrases[frozenset[Cue]]:
    return _phrases(claim_words(language).cues)


def _hint_phrases(language: Language) -> Phrases[frozenset[ColumnHint]]:
    lists: defaultdict[ColumnHint, list[str]] = defaultdict(list)
    for each in _with_english(language):
        for hint, words in claim_words(each).columns.items():
            lists[hint] += words
    return _phrases(lists)


def _phrases(lists: Mapping[Meaning, Iterable[str]]) -> Phrases[frozenset[Meaning]]:
    """A phrase has the meaning of every list that holds it, in full or as a stem."""
    meanings: defaultdict[str, set[Meaning]] = defaultdict(set)
    for meaning, phrases in lists.items():
        for phrase in phrases:
            meanings[phrase].add(meaning)
    stems = [(phrase[:-1], set(meanings[phrase])) for phrase in meanings if phrase.endswith("*")]
    for phrase, own in meanings.items():
        if " " not in phrase:
            own.update(*(inherited for stem, inherited in stems if phrase.startswith(stem)))
    return Phrases({phrase: frozenset(own) for phrase, own in meanings.items()})


@lru_cache(maxsize=4096)
def period_kind(word: str) -> str:
    """`year`, `half`, `quarter`, `month` or `weekday`. Empty for a word that names no period."""
    period = period_of(word)
    if not period:
        return ""
    return period[0]


def periods(label: Iterable[str]) -> Label:
    return frozenset(filter(period_kind, label))


@lru_cache(maxsize=4096)
def periods_clash(one: Label, other: Label) -> bool:
    """Whether both name years, or both quarters, and so on, with none in common."""
    ours, theirs = periods(one), periods(other)
    shared_kinds = set(map(period_kind, ours)) & set(map(period_kind, theirs))
    return bool(shared_kinds - set(map(period_kind, ours & theirs)))


@lru_cache(maxsize=4096)
def moment(label: Label) -> tuple[int, int, int] | None:
    """A key that sorts labels by time. None unless the label names one period."""
    named = [period for period in map(period_of, label) if period]
    years = [number for kind, number in named if kind == "year"]
    months = [number * _MONTHS_IN[kind] for kind, number in named if kind != "year"]
    if not named or len(years) > 1:
        return None
    days = [int(word) for word in label if len(word) <= 2 and word.isdecimal()]
    day = 0
    if months and len(days) == 1:
        day = days[0]
    return max(years, default=0), max(months, default=0), day


def day_label(day: Day) -> Label:
    label = label_of(f"{day.year or 2000}-{day.month:02}-{day.day or 1:02}", language_of("en"))
    if not day.year:
        label -= {"2000"}
    if not day.day:
        label -= {"1"}
    return label


def quarter_ending_in(when: Label) -> Label:
    """The calendar quarter, with its year, that ends in the month which these periods name."""
    named = [period for period in map(period_of, when) if period]
    quarters = {f"q{number // 3}" for kind, number in named if kind == "month" and number % 3 == 0}
    years = {str(number) for kind, number in named if kind == "year"}
    if quarters:
        return frozenset(quarters | years)
    return when


def quarter_months(word: str) -> Label:
    """The months of a calendar quarter or half, as words of a label."""
    period = period_of(word)
    if period is None or period[0] not in ("quarter", "half"):
        return NO_LABEL
    length = _MONTHS_IN[period[0]]
    months = range((period[1] - 1) * length + 1, period[1] * length + 1)
    return NO_LABEL.union(*(day_label(Day(None, month, None)) for month in months))
