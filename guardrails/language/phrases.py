"""Finding a pack's words and phrases in a text, far faster than a regular expression does."""

import re
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from ahocorasick_rs import AhoCorasick, MatchKind

from guardrails.language.letters import WORD, joins_word, lowered

Meaning = TypeVar("Meaning")


class Phrases(Generic[Meaning]):
    """Phrases, each with a meaning. One that ends in `*` also matches the longer words that begin with it."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self._meanings = list(meanings.values())
        self._is_stem = [len(phrase) > 1 and phrase.endswith("*") for phrase in meanings]
        spellings = [lowered(phrase.removesuffix("*") or phrase) for phrase in meanings]
        self._open_start = [not joins_word(spelling[0]) for spelling in spellings]
        self._open_end = [not joins_word(spelling[-1]) for spelling in spellings]
        self._matcher = AhoCorasick(spellings, matchkind=MatchKind.Standard)

    @classmethod
    def grouped(cls, groups: Mapping[Meaning, Iterable[str]]) -> "Phrases[Meaning]":
        """From a list of phrases for each meaning, as packs have them."""
        return cls(by_phrase(groups))

    def find(self, text: str) -> list[tuple[int, int, Meaning]]:
        """Where they stand as whole words, in any letter case: in order, and the longest of those that overlap."""
        whole = []
        for index, start, end in self._matcher.find_matches_as_indexes(lowered(text), overlapping=True):
            if start and not self._open_start[index] and joins_word(text[start - 1]):
                continue
            last = end
            if self._is_stem[index]:
                while joins_word(text[last : last + 1]):
                    last += 1
            elif not self._open_end[index] and joins_word(text[end : end + 1]):
                continue
            whole.append((start, -end, last, index))
        whole.sort()
        found, done = [], 0
        for start, _, end, index in whole:
            if start >= done:
                found.append((start, end, self._meanings[index]))
                done = end
        return found


_TOKEN = re.compile(rf"{WORD}|\S")


def token_at(text: str, position: int) -> str:
    """The word, or else the one character, that starts here, in small letters."""
    if token := _TOKEN.match(text, position):
        return lowered(token[0])
    return ""


class Lexicon(Generic[Meaning]):
    """Phrases that are looked for at one place, such as after a number. `*` is as in `Phrases`."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self._by_token: dict[str, list[tuple[str, Meaning]]] = {}
        self._stems: dict[str, Meaning] = {}
        spellings = {lowered(phrase): meaning for phrase, meaning in meanings.items()}
        for phrase in sorted(spellings, key=len, reverse=True):
            if len(phrase) > 1 and phrase.endswith("*"):
                self._stems[phrase[:-1]] = spellings[phrase]
            else:
                self._by_token.setdefault(token_at(phrase, 0), []).append((phrase, spellings[phrase]))
        self.meanings = spellings
        self.stems = tuple(self._stems)

    def at(self, text: str, position: int, token: str) -> tuple[int, Meaning] | None:
        """The end and the meaning of the longest phrase that starts here, where `token` is `token_at` this place."""
        for phrase, meaning in self._by_token.get(token, ()):
            end = position + len(phrase)
            if phrase == token:
                return end, meaning
            is_cut_short = joins_word(phrase[-1]) and joins_word(text[end : end + 1])
            if not is_cut_short and lowered(text[position:end]) == phrase:
                return end, meaning
        if self.stems and token.startswith(self.stems):
            return position + len(token), next(self._stems[stem] for stem in self.stems if token.startswith(stem))
        return None


def by_phrase(groups: Mapping[Meaning, Iterable[str]]) -> dict[str, Meaning]:
    """Turn a list of phrases for each meaning into the meaning of each phrase."""
    return {phrase: meaning for meaning, phrases in groups.items() for phrase in phrases}


def any_of(phrases: Iterable[str]) -> str:
    """A regular expression for a few phrases, each as whole words. With no phrases it matches nothing."""
    choices = []
    for phrase in sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase)):
        choice = re.escape(phrase).replace("'", "['’]").replace("\\ ", "\\s")
        if len(phrase) > 1 and phrase.endswith("*"):
            choice = choice.removesuffix("\\*") + "\\w*"
        elif joins_word(phrase[-1]):
            choice += "(?![^\\W\\d_])"
        choices.append(choice)
    if not choices:
        return "(?!)"
    return f"(?i:{'|'.join(choices)})"
