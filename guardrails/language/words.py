"""The words that say what a number is a number of, reduced so that different wordings meet."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache

from guardrails.language.calendar_words import Calendar
from guardrails.language.language import Language, language_of
from guardrails.language.letters import UNSPACED, WORD, is_unspaced, lowered
from guardrails.language.pack import Pattern, Section, Words
from guardrails.language.phrases import Phrases, by_phrase

# Periods are written as these tokens in every language.
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_PERIODS = {f"q{number}": ("quarter", number) for number in range(1, 5)} | {"h1": ("half", 1), "h2": ("half", 2)}
_PERIODS |= {name: ("month", number) for number, name in enumerate(MONTHS, 1)}
_PERIODS |= {name: ("weekday", number) for number, name in enumerate(WEEKDAYS)}

_CODES = r"(?<=[a-z]) A\b|[QqHh][1-4](?!\d)|[A-Z]{1,2}&[A-Z]\b|[YQMW]o[YQMW]|(?:FY|fy) ?'?\d\d(?!\d)"
_NUMBERS = r"\d(?:st|nd|rd|th)|\d[\d,.]*\d|\d|%"
_LONGEST_UNSPLIT = 4  # letters of a word that is not split at its capitals
_ASCII_WORD = re.compile(rf"{_CODES}|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|{_NUMBERS}")
_ISO_MONTH = re.compile(r"-(?<=\b\d{4}-)(0[1-9]|1[0-2])(?:-0?(\d\d?))?(?!\d)")
_HIRAGANA = re.compile("[\u3041-\u309f]+")  # in Japanese, these are the endings and particles
_ACCENT = re.compile("[\u0300-\u036f]")
_SHORTEST_STEM, _SHORTEST_COGNATE = 3, 5
_SHORTEST_PART, _LONGEST_COMPOUND = 4, 40  # letters


class LabelWords(Section):
    stop_words: Words = ()
    """They name nothing."""
    keep: Words = ()
    """Spelled exactly so, they are names and not stop words: *US*."""
    negating_prefixes: Words = ()
    """They make one word with the next, so that *non*-members are not taken for members."""
    names: dict[str, Pattern] = {}
    """By meaning, a regular expression for a name that is otherwise a stop word: the French *Est*."""
    endings: dict[str, str] = {}
    """Each with what takes its place in the stem. The longest that fits is used."""
    loose_endings: Words = ()
    """These are left off too, but only to find a word in `same`, since names must keep them."""
    compounds: bool = False
    """Nouns are joined into one word, as in German. Such a word is split where a part of it is in `same`."""
    same: dict[str, Words] = {}
    """Words that mean the same, under the stem that stands for them: an English one, so that languages meet.
    `cancel*` stands for every word that begins so."""
    kin: dict[str, Words] = {}
    """Only in the English pack: other words that an English source may have for a meaning of another pack's `same`."""
    cognates: dict[str, Words] = {}
    """Endings of a stem, each with those that the same word may have in English: *-cion* and *-tion*. `-` is none."""
    periods: dict[str, Words] = {}
    """Phrases for `q1` to `q4`, `h1` and `h2`."""


class _Labels:
    def __init__(self, language: Language) -> None:
        self._words = words = language.section("labels", LabelWords)
        self._endings = sorted(words.endings.items(), key=lambda ending: -len(ending[0]))
        calendar = language.built(Calendar)
        self._fixed = {name: WEEKDAYS[day] for name, day in calendar.weekdays.items() if len(name) > 3}
        self._fixed |= {name: MONTHS[month - 1] for name, month in calendar.months.items()}
        self._fixed |= dict.fromkeys(words.stop_words, "")
        layers = language.layers("labels", LabelWords)
        same = {lowered(word): meaning for layer in layers for word, meaning in by_phrase(layer.same).items()}
        plain = {_without_accents(word): meaning for word, meaning in same.items()}
        self._by_start = {word[:-1]: meaning for word, meaning in plain.items() if word.endswith("*")}
        self._by_stem = {self._without_ending(word): meaning for word, meaning in plain.items()}
        self._by_loose_stem = {self._loosely(word): meaning for word, meaning in plain.items()}
        self._meanings = frozenset([*same.values(), *words.names])
        self._names = [(re.compile(pattern), meaning) for meaning, pattern in words.names.items()]
        # Columns and names are often English, whatever the language around them.
        self._english = None if language.tag == "en" else language_of("en").built(_Labels)
        # What the splitting into words would tear apart is replaced before it.
        phrases = {name: meaning for name, meaning in (self._fixed | same).items() if _is_phrase(name)}
        for layer in layers:
            phrases |= by_phrase(layer.periods)
        for mark in calendar.month_marks:
            phrases |= {f"{number}{gap}{mark}": name for number, name in enumerate(MONTHS, 1) for gap in ("", " ")}
        self._phrases = Phrases(phrases)
        self.stem = lru_cache(maxsize=8192)(self._stem)
        self.in_english = lru_cache(maxsize=8192)(self._in_english)
        self._parts = lru_cache(maxsize=8192)(self._stems_of_parts)

    def split(self, text: str) -> list[str]:
        for pattern, meaning in self._names:
            text = pattern.sub(meaning, text)
        found, done = [], 0
        for start, end, meaning in self._phrases.find(text):
            found += [*self._split(text[done:start]), meaning]
            done = end
        found += self._split(text[done:])
        return self._with_prefixes(list(filter(None, found)))

    def _with_prefixes(self, words: list[str]) -> list[str]:
        for prefix in self._words.negating_prefixes:
            while prefix in words[:-1]:
                place = words.index(prefix)
                words[place : place + 2] = [prefix + words[place + 1]]
        return words

    def _split(self, text: str) -> list[str]:
        if "-" in text:
            text = _ISO_MONTH.sub(lambda match: f" {MONTHS[int(match[1]) - 1].title()} {match[2] or ''}", text)
        if self._words.compounds:
            return [part for word in _any_word().findall(text) for part in self._parts(word)]
        if text.isascii():
            return list(map(self.stem, _ASCII_WORD.findall(text)))
        found: list[str] = []
        for word in _any_word().findall(text):
            could_be_several_words = len(word) > _LONGEST_UNSPLIT and word.isascii() and word.isalpha()
            if could_be_several_words:
                found += map(self.stem, _ASCII_WORD.findall(word))
            elif is_unspaced(word[0]):
                found += _pairs(word)
            else:
                found.append(self.stem(word))
        return found

    def _stem(self, word: str) -> str:
        if word in self._words.keep:
            return word.lower()
        word = lowered(word)
        if word in self._fixed:
            return self._fixed[word]
        if word.startswith("fy") and word[-2:].isdecimal():
            return f"20{word[-2:]}"
        plain = _without_accents(word)
        if meaning := self._meaning(plain):
            return meaning
        if self._english and word.isascii():
            english = self._english.stem(word)
            if english in self._meanings or period_of(english) or not self._words.endings:
                return english or word
        return self._without_ending(plain)

    def _meaning(self, word: str) -> str:
        """By the closest entry of `same`, since *cargo* and *carga* share a loose stem and mean different things."""
        if meaning := self._by_stem.get(self._without_ending(word)) or self._by_loose_stem.get(self._loosely(word)):
            return meaning
        if self._by_start:
            for length in range(min(len(word), _LONGEST_COMPOUND), _SHORTEST_STEM, -1):
                if meaning := self._by_start.get(word[:length]):
                    return meaning
        return ""

    def _in_english(self, stem: str) -> frozenset[str]:
        english = self._english
        if english is None or not stem.isascii() or not stem.isalpha() or period_of(stem):
            return frozenset()
        if stem in self._meanings:
            root = stem.removesuffix("e")
            return frozenset(map(english.stem, [f"{root}ed", f"{root}ing", *english._words.kin.get(stem, ())])) - {""}
        if len(stem) < _SHORTEST_COGNATE:
            return frozenset()
        endings = [(ours, theirs) for ours, theirs in self._words.cognates.items() if stem.endswith(ours)]
        guesses = [stem.removesuffix(ours) + each.strip("-") for ours, theirs in endings for each in theirs]
        return frozenset(guess for guess in map(english.stem, guesses) if guess and not period_of(guess))

    def can_name(self, stem: str) -> bool:
        return stem in self._nameable or not stem.isalpha() or period_of(stem) is not None

    @cached_property
    def _nameable(self) -> frozenset[str]:
        return self._meanings.union(*map(self.in_english, self._meanings))

    def _stems_of_parts(self, word: str) -> tuple[str, ...]:
        """`Versandkosten` gives shipping and cost, and `netSales` gives net and revenue."""
        if word.isascii() and word.isalpha() and not word[1:].islower() and len(word) > _SHORTEST_PART:
            return tuple(map(self.stem, _ASCII_WORD.findall(word)))
        whole = self.stem(word)
        if whole in self._meanings or not word.isalpha() or len(word) > _LONGEST_COMPOUND:
            return (whole,)
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            parts = self.stem(word[:cut]), self.stem(word[cut:])
            if parts[1] in self._words.same:
                return parts
        for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART, -1):
            if self._by_loose_stem.get(_without_accents(lowered(word[:cut]))):
                return self.stem(word[:cut]), self.stem(word[cut:])
        return (whole,)

    def _loosely(self, word: str) -> str:
        word = self._without_ending(word)
        for ending in self._words.loose_endings:
            if word.endswith(ending) and len(word) - len(ending) > _SHORTEST_STEM:
                return word.removesuffix(ending)
        return word

    def _without_ending(self, word: str) -> str:
        for ending, replacement in self._endings:
            if word.endswith(ending) and len(word) - len(ending) + len(replacement) >= _SHORTEST_STEM:
                return word.removesuffix(ending) + replacement
        return word


@lru_cache(maxsize=1)
def _any_word() -> re.Pattern[str]:
    """It is slow to compile, and English seldom needs it."""
    return re.compile(rf"{_CODES}|{WORD}|{UNSPACED}+|{_NUMBERS}")


def _without_accents(word: str) -> str:
    """So that región meets region."""
    if word.isascii():
        return word
    return _ACCENT.sub("", unicodedata.normalize("NFD", word))


def _is_phrase(name: str) -> bool:
    return " " in name or "-" in name or is_unspaced(name[0])


def _pairs(run: str) -> list[str]:
    """Where no space tells the words apart, each pair of characters stands for one."""
    return [part[index : index + 2] for part in _HIRAGANA.split(run) for index in range(max(len(part) - 1, 1))]


def label_words(text: str, language: Language) -> list[str]:
    """`Q4_netSales, FY23` gives q4, net, revenue, 2023."""
    return language.built(_Labels).split(text)


def stem(word: str, language: Language) -> str:
    """Empty for a word that names nothing."""
    return language.built(_Labels).stem(word)


def english_kin(stems: Iterable[str], language: Language) -> frozenset[str]:
    """The other stems under which an English text may speak of the same things. None for English itself."""
    return frozenset().union(*map(language.built(_Labels).in_english, stems))


def can_name(stem: str, language: Language) -> bool:
    """Whether this language's pack has a word for an English stem, so that a text could be seen to say it."""
    return language.built(_Labels).can_name(stem)


def period_of(token: str) -> tuple[str, int] | None:
    """The kind of period that one of `label_words` names, and which: `("quarter", 3)`. Monday is weekday 0."""
    if len(token) == 4 and token.isdecimal() and "19" <= token < "21":
        return "year", int(token)
    return _PERIODS.get(token)
