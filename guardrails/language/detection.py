"""Telling the language of a text, from its script and its commonest words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

from guardrails.language.language import Language, language_of
from guardrails.language.letters import lowered
from guardrails.language.pack import cldr_facts

_SAMPLE = 600  # characters
_OTHER_SCRIPT = re.compile(r"[^\W\d_\x00-\u036f\u1d00-\u2fff]")
_WORD_AFTER_NUMBER = re.compile(r"\d\.? (?:de )?([^\W\d_]{4,})")
_PUNCTUATION = ".,;:!?*()\"'"
_SCRIPT_NAMES = {
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "KATAKANA-HIRAGANA": "ja",
    "CJK": "zh",
    "BENGALI": "bn",
    "ORIYA": "or",
}
_WORDS_FOR_A_VOTE = 8  # one telling word decides only a text as short as this
_LETTERS_IN_A_WORD = 3  # at least, so that a few foreign letters in an English text do not decide


def detect(text: str, default: Language | None = None) -> Language:
    """The language that the start of a text is written in. Where it does not tell, `default`, or else English."""
    default = default or language_of("en")
    sample = text[:_SAMPLE]
    # Only the first word loses its capital, so that the "De La" of a name or an address has no vote.
    words = sample.split()
    words[:1] = map(lowered, words[:1])
    votes = _votes(words, _common_words())
    letters = [] if sample.isascii() else _OTHER_SCRIPT.findall(sample)
    if letters and (tag := _by_script(letters, votes, default.tag)):
        return default if tag == default.tag else language_of(tag)
    if not votes:
        votes = _votes((word.strip(_PUNCTUATION) for word in words), _common_words())
    if max(votes.values(), default=0) < 2 and (after_numbers := _WORD_AFTER_NUMBER.findall(lowered(sample))):
        votes.update(_votes(after_numbers, _telling_words()))
    is_enough = max(votes.values(), default=0) * _WORDS_FOR_A_VOTE >= min(len(words), 2 * _WORDS_FOR_A_VOTE)
    tag = _winner(votes, default.tag) if is_enough else default.tag
    return default if tag == default.tag else language_of(tag)


def _votes(words: Iterable[str], languages_by_word: Mapping[str, tuple[str, ...]]) -> Counter[str]:
    """Each different word counts once, so that a name or a column that repeats does not decide."""
    return Counter(tag for word in languages_by_word.keys() & set(words) for tag in languages_by_word[word])


def _winner(votes: Mapping[str, int], default: str) -> str:
    most = max(votes.values(), default=0)
    if votes.get(default, 0) == most:
        return default
    return next(tag for tag in _word_lists() if votes.get(tag) == most)


def _by_script(letters: list[str], votes: Mapping[str, int], default: str) -> str:
    """Empty where the text is mostly in Latin letters."""
    latin_words = max((count for tag, count in votes.items() if _script_of_language(tag) == "en"), default=0)
    if len(letters) <= _LETTERS_IN_A_WORD * latin_words:
        return ""
    scripts = Counter(map(_likeliest_language, letters))
    tag = scripts.most_common(1)[0][0]
    if tag == "zh" and scripts["ja"] * 10 >= scripts["zh"]:
        return "ja"
    if tag == "zh":
        characters = _votes(letters, _common_words())
        return _winner(characters, default if default == "ja" else "zh") if characters["ja"] < 1 else "ja"
    if tag == "el" and len(letters) < _LETTERS_IN_A_WORD * 2:  # a formula's letters
        return ""
    same_script = {other: count for other, count in votes.items() if _script_of_language(other) == tag}
    return _winner(same_script, default if _script_of_language(default) == tag else tag)


@lru_cache(maxsize=4096)
def _likeliest_language(letter: str) -> str:
    script = unicodedata.name(letter, "LATIN").split()[0]
    return _SCRIPT_NAMES.get(script) or str(cldr_facts("common")["scripts"].get(script, ""))


def _script_of_language(tag: str) -> str:
    """As the likeliest language of that script."""
    words = _word_lists().get(tag)
    return _likeliest_language(words[0][0]) if words else tag


@cache
def _word_lists() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("common_words.txt").read_text("utf-8").splitlines()
    pairs = (line.split(":") for line in lines if not line.startswith("#"))
    return {tag: words.split() for tag, words in pairs}


def _by_word(lists: Mapping[str, Iterable[str]]) -> dict[str, tuple[str, ...]]:
    languages: dict[str, tuple[str, ...]] = {}
    for tag, words in lists.items():
        for word in words:
            languages[word] = (*languages.get(word, ()), tag)
    return languages


@cache
def _common_words() -> dict[str, tuple[str, ...]]:
    return _by_word(_word_lists())


@cache
def _telling_words() -> dict[str, tuple[str, ...]]:
    return _by_word({tag: words.split() for tag, words in cldr_facts("telling").items()})
