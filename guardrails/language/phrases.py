"""Finding a pack's words and phrases in a text, far faster than a regular expression does."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Generic, TypeVar
from unicodedata import category

from ahocorasick_rs import AhoCorasick, MatchKind

Meaning = TypeVar("Meaning")

# Thai, Lao, Burmese, Khmer, kana and Chinese characters: scripts that put no space between words.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3007\u3040-\u30ff\u3400-\u9fff\uff66-\uff9f"
_UNSPACED_RANGES = [("\u0e00", "\u0eff"), ("\u1000", "\u109f"), ("\u1780", "\u17ff"), ("\u3005", "\u9fff")]
_PLAIN = {"İ": "i", "’": "'", "\xa0": " ", "\u202f": " ", "‑": "-"}


def is_unspaced(character: str) -> bool:
    return character >= "\u0e00" and any(first <= character <= last for first, last in _UNSPACED_RANGES)


@lru_cache(maxsize=4096)
def joins_word(character: str) -> bool:
    """Whether a word goes on through this character. Never so in a script without spaces."""
    return bool(character) and category(character)[0] in "LM" and not is_unspaced(character)


def lowered(text: str) -> str:
    """In small letters, with plain spaces, hyphens and apostrophes. Every character keeps its place."""
    if text.isascii():
        return text.lower()
    for character, plain in _PLAIN.items():
        if character in text:
            text = text.replace(character, plain)
    return text.lower().encode("utf-8", "replace").decode()  # half a surrogate pair becomes "?"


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
        return cls({phrase: meaning for meaning, phrases in groups.items() for phrase in phrases})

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
