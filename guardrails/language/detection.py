"""Telling the language of a text, from its script and its commonest words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

from guardrails.language.letters import lowered
from guardrails.language.pack import cldr_facts

_SAMPLE = 600  # characters
_OTHER_SCRIPT = re.compile(r"[^\W\d_\x00-\u036f\u1d00-\u2fff]")
_WORD_AFTER_NUMBER = re.compile(r"\d\.? (?:de )?([^\W\d_]{4,})")
_SENTENCE_END = re.compile(r"[.!?:]\s|[\n|]")
_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]++(?!-\w)['’]?|[¿¡]")  # not the prefix of "non-member" or "e-mail"
_ADDRESS = re.compile(r"\S+[./@_]\w\S*")
_SCRIPT_NAMES = {"KATAKANA-HIRAGANA": "ja", "CJK": "zh", "BENGALI": "bn", "ORIYA": "or"}  # unlike CLDR's
_CLEAR_LEAD = 3  # votes ahead of the next language
_WORDS_FOR_A_VOTE = 12  # one telling word decides only a text as short as this
_LETTERS_FOR_A_VOTE = 3  # so that a few foreign letters in an English text do not decide
_HAN_FOR_A_KANA = 10  # a text with more Chinese characters to each kana is Chinese
_FEWEST_GREEK = 6  # fewer are the letters of a formula


class Detector:
    """Each common word is a vote for the languages that have it. `more_words` has those of the packs."""

    def __init__(self, more_words: Mapping[str, Sequence[str]]) -> None:
        self._more_words = more_words

    def candidates(self, text: str) -> list[str]:
        """The languages that fit best, the more widely used first. Empty where the text does not tell."""
        sample = text[:_SAMPLE]
        words = sample.split()
        votes = _votes(words, self._by_word)
        if not sample.isascii():
            letters = _OTHER_SCRIPT.findall(sample)
            if letters and (tags := self._by_script(letters, votes)):
                return tags
        first, second, *_ = [*sorted(votes.values(), reverse=True), 0, 0]
        if first - second >= _CLEAR_LEAD:
            return [max(votes, key=votes.__getitem__)]
        votes = self._closer_votes(sample)
        most = max(votes.values(), default=0)
        is_enough = most > 1 or (most == 1 and len(words) <= _WORDS_FOR_A_VOTE)
        if not is_enough:
            return []
        return self._leaders(votes)

    def knows(self, tag: str) -> bool:
        return tag in self._lists or tag in cldr_facts("common")["scripts"].values()

    def _closer_votes(self, sample: str) -> Counter[str]:
        """Also from words that touch punctuation, from endings, and from the months and units after a number."""
        words = set(_spoken_words(sample))
        votes = _votes(words, self._by_word)
        for word in words - self._by_word.keys():
            if word.islower() and word.endswith(self._endings):
                ending = next(ending for ending in self._endings if word.endswith(ending))
                votes.update(self._by_word[f"-{ending}"])
        if after_numbers := _WORD_AFTER_NUMBER.findall(lowered(sample)):
            votes.update(_votes(set(after_numbers) - self._by_word.keys(), _telling_words()))
        return votes

    def _leaders(self, votes: Mapping[str, int]) -> list[str]:
        most = max(votes.values(), default=0)
        return [tag for tag in dict.fromkeys([*self._lists, *votes]) if votes.get(tag) == most]

    def _by_script(self, letters: list[str], votes: Mapping[str, int]) -> list[str]:
        """Empty where the text is mostly in Latin letters."""
        latin_votes = max((count for tag, count in votes.items() if self._script_of(tag) == "en"), default=0)
        if len(letters) <= _LETTERS_FOR_A_VOTE * latin_votes:
            return []
        scripts = Counter(map(_likeliest_language, letters))
        tag = scripts.most_common(1)[0][0]
        if tag == "zh":
            if scripts["ja"] * _HAN_FOR_A_KANA >= scripts["zh"]:
                return ["ja"]
            return self._leaders(_votes(letters, self._by_word)) or ["zh", "ja"]
        if tag == "en" or (tag == "el" and len(letters) < _FEWEST_GREEK):
            return []
        same_script = [other for other in self._lists if self._script_of(other) == tag]
        return self._leaders({other: votes[other] for other in same_script if other in votes}) or [tag, *same_script]

    def _script_of(self, tag: str) -> str:
        """As the likeliest language of that script."""
        words = self._lists.get(tag)
        if not words:
            return tag
        first_word = words[0]
        return _likeliest_language(first_word[0])

    @cached_property
    def _lists(self) -> dict[str, list[str]]:
        lines = Path(__file__).with_name("common_words.txt").read_text("utf-8").splitlines()
        pairs = (line.split(":") for line in lines if not line.startswith("#"))
        without_pack = {tag: words.split() for tag, words in pairs}
        lists: dict[str, list[str]] = {"en": []}
        for tag, words in [*self._more_words.items(), *without_pack.items()]:
            lists[tag] = list(dict.fromkeys([*lists.get(tag, ()), *words]))
        return lists

    @cached_property
    def _by_word(self) -> dict[str, tuple[str, ...]]:
        return _languages_by_word(self._lists)

    @cached_property
    def _endings(self) -> tuple[str, ...]:
        return tuple(sorted((word[1:] for word in self._by_word if word.startswith("-")), key=len, reverse=True))


def _spoken_words(text: str) -> Iterator[str]:
    """Only the first word of a sentence loses its capital, so that the "De La" of a name has no vote."""
    for sentence in _SENTENCE_END.split(_ADDRESS.sub(" ", text)):
        words = _WORD.findall(sentence.replace("’", "'"))
        yield from words
        if words and words[0].istitle():
            yield lowered(words[0])


def _votes(words: Iterable[str], languages_by_word: Mapping[str, tuple[str, ...]]) -> Counter[str]:
    """Each different word counts once, so that a name or a column that repeats does not decide."""
    return Counter([tag for word in languages_by_word.keys() & words for tag in languages_by_word[word]])


@lru_cache(maxsize=4096)
def _likeliest_language(letter: str) -> str:
    """English for a Latin letter."""
    script = unicodedata.name(letter, "LATIN").split()[0]
    return _SCRIPT_NAMES.get(script) or str(cldr_facts("common")["scripts"].get(script, "en"))


def _languages_by_word(lists: Mapping[str, Iterable[str]]) -> dict[str, tuple[str, ...]]:
    languages: dict[str, tuple[str, ...]] = {}
    for tag, words in lists.items():
        for word in words:
            languages[word] = (*languages.get(word, ()), tag)
    return languages


@cache
def _telling_words() -> dict[str, tuple[str, ...]]:
    return _languages_by_word({tag: words.split() for tag, words in cldr_facts("telling").items()})
