"""Whole words and phrases, found one character at a time, so that a search can stop and resume anywhere."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import Self

from ahocorasick_rs import BytesAhoCorasick, Implementation

from guardrails.text.matching.folding import (
    HYPHEN,
    LETTER,
    LIKE_SMALL_L,
    MARK,
    NEWLINE,
    SPACE,
    STAR,
    UNSPACED,
    ZERO_WIDTH,
    Folding,
    unescaped,
)
from guardrails.text.matching.skeleton import ZERO_WIDTH_SIGN, close_gaps, skeleton_for, wide_gaps
from guardrails.text.span import Span

_DFA_BYTES = 300_000  # a DFA is the quickest automaton, and past this size too large
# Each ends before white space, so between words. A hit is traced to a long piece first, and within it to a short one.
_LONG_PIECE, _SHORT_PIECE = (re.compile(rf".{{1,{size}}}+[^ \n]*+", re.DOTALL) for size in (300, 40))

_Hit = tuple[int, int, int]  # the automaton's pattern, start and end


def _opens_unspaced(previous: int, kind: int) -> bool:
    """Where such a script follows another, a space is a matter of style: it is read as always there."""
    return kind == UNSPACED and previous != UNSPACED and previous < SPACE


def _spellings(phrase: str) -> list[str]:
    """Ways to write a phrase that folding, which sees one character at a time, keeps apart."""
    if phrase.isascii():
        return [phrase]
    parts = unicodedata.normalize("NFD", phrase)
    return [
        # A few Greek letters look like one Latin letter as capitals, and like another when small.
        *(phrase, phrase.lower(), phrase.upper(), phrase.title()),
        re.sub("(?<=[\u0391-\u03a9])\u0301", "", parts.upper()),  # Greek in capitals has no accents
        re.sub("\u0323([\u0302\u0306])", "\\1\u0323", parts),  # some Vietnamese keyboards put the tone last
        re.sub("(?<=[가-힣]) (?=[가-힣])", "", phrase),  # Korean compounds go with or without spaces
    ]


def _plurals(phrase: str) -> list[str]:
    """The regular English plurals of the last word."""
    ending = phrase[-2:].lower()
    unaccented = unicodedata.normalize("NFD", unicodedata.normalize("NFC", phrase)[-1:])[:1]
    if not (unaccented.isascii() and unaccented.isalnum()):
        return []
    if ending.endswith(("s", "x", "z", "sh")):
        return [phrase + "es"]
    if ending.endswith(("ch", "o")):
        return [phrase + "es", phrase + "s"]
    if re.fullmatch("[^aeiou]y", ending):
        return [phrase[:-1] + "ies", phrase + "s"]
    return [phrase + "s"]


def fold_phrase(phrase: str, folding: Folding) -> str:
    """The characters that a search must see. Empty for a phrase with nothing visible in it."""
    folded, previous = "", SPACE
    for unit in (unit for char in phrase for unit in folding[char] if unit.kind < STAR):
        if unit.kind < SPACE:
            folded += " " * _opens_unspaced(previous, unit.kind) + unit.char
        elif previous < SPACE and previous != UNSPACED:
            folded += " "
        if unit.kind != MARK or previous >= SPACE:
            previous = unit.kind
    return folded.rstrip()


class TermIndex:
    def __init__(self, phrases: Iterable[str], folding: Folding, plurals: bool = False) -> None:
        self.folding = folding
        self.written: dict[str, str] = {}
        self._skeleton = skeleton_for(folding)
        forms = [(phrase, phrase) for phrase in phrases]
        if plurals:
            forms += [(plural, phrase) for phrase, _ in forms for plural in _plurals(phrase)]
        skeletons = set()
        for form, phrase in forms:
            for spelling in dict.fromkeys(_spellings(unescaped(form))):
                self.written.setdefault(fold_phrase(spelling, folding), phrase)
                skeletons.add(close_gaps(self._skeleton.loose(spelling).replace(ZERO_WIDTH_SIGN, b"")))
        small = sum(map(len, skeletons)) < _DFA_BYTES
        signs = skeletons.union([ZERO_WIDTH_SIGN], *map(wide_gaps, skeletons))
        self._automaton = BytesAhoCorasick(list(signs), implementation=Implementation.DFA if small else None)
        self.prefixes = frozenset(folded[:end] for folded in self.written for end in range(1, len(folded) + 1))

    def __deepcopy__(self, _: object) -> Self:
        return self  # copies of a search share it

    def hits(self, text: str) -> list[_Hit]:
        """Places in the text's skeleton where a phrase may stand. If there is none, `find` finds nothing."""
        loose = self._skeleton.loose(text)
        if not self._automaton.find_matches_as_indexes(loose):
            return []
        if ZERO_WIDTH_SIGN in loose:
            return [(0, 0, len(loose))]
        return self._automaton.find_matches_as_indexes(close_gaps(loose), overlapping=True)

    def find(self, text: str) -> list[Span]:
        """What a search through the whole text finds, though it reads only around the hits."""
        found = []
        for offset, region in self._around_hits(text, _LONG_PIECE):
            for start, words in self._around_hits(region, _SHORT_PIECE):
                search = PhraseSearch(self, offset + start)
                found += search.feed(words) + search.close()
        return found

    def _around_hits(self, text: str, piece: re.Pattern[str]) -> list[tuple[int, str]]:
        """Parts of the text, by offset, with each hit and a word on either side, since a phrase may end in symbols."""
        if not (hits := self.hits(text)):
            return []
        pieces = piece.findall(text)
        in_text = [0, *accumulate(map(len, pieces))]
        in_skeleton = [0, *accumulate(len(self._skeleton(part)) - 1 for part in pieces)]
        ranges: list[tuple[int, int]] = []
        for start, end in sorted(hit[1:] for hit in hits):
            start = in_text[max(bisect_left(in_skeleton, start) - 1, 0)]
            end = in_text[min(bisect_right(in_skeleton, end - 1), len(pieces))]
            if ranges and start <= ranges[-1][1]:
                ranges[-1] = ranges[-1][0], max(end, ranges[-1][1])
            else:
                ranges.append((start, end))
        return [(start, text[start:end]) for start, end in ranges]


class PhraseSearch:
    """One search through one text."""

    def __init__(self, phrases: TermIndex, offset: int = 0) -> None:
        self._phrases = phrases
        self._open: list[tuple[str, int]] = []  # each prefix that the text now ends in, and its start; oldest first
        self._length = offset
        self._end = 0  # just past the last visible character
        self._previous = NEWLINE
        self._after_small = False  # whether the last character of the open prefixes was a small letter
        self._last_seen: dict[bool | None, int] = {True: -1, False: -1}  # by `Folded.latin`
        self._before_apostrophe: list[Span] = []  # each ends in n, so a t would make it part of a word: haven't

    @property
    def settled(self) -> int:
        if self._open:
            settled = self._open[0][1]
        else:
            settled = self._length
        if self._before_apostrophe:
            return min(settled, self._before_apostrophe[0].start)
        return settled

    def feed(self, text: str) -> list[Span]:
        folding, prefixes, last_seen = self._phrases.folding, self._phrases.prefixes, self._last_seen
        found: list[Span] = []
        previous = self._previous
        for offset, original in enumerate(text, self._length):
            for char, kind, latin in folding[original]:
                if self._before_apostrophe:
                    self._pass_apostrophe(found, char)
                if kind >= SPACE and (kind != HYPHEN or previous != NEWLINE):  # a hyphen that opens a line is a bullet
                    if kind >= STAR:
                        previous = self._pass_unseen(previous, kind)
                        continue
                    self._pass_gap(found, previous)
                    previous = NEWLINE if NEWLINE in (kind, previous) else SPACE
                    continue
                continues = kind == MARK or kind == previous == LETTER
                if self._open:
                    if kind == UNSPACED and _opens_unspaced(previous, kind):
                        self._pass_gap(found, previous)
                    elif not continues and previous < SPACE:
                        self._pass_word_end(found, char)
                    self._extend(char, or_l=original in LIKE_SMALL_L and continues and self._after_small)
                if not continues and char in prefixes:
                    self._open.append((char, offset))
                if self._open:
                    self._end, last_seen[latin] = offset + 1, offset
                    self._after_small = original.islower()
                if kind != MARK or previous >= SPACE:
                    previous = MARK if kind == HYPHEN else kind
        self._previous = previous
        self._length += len(text)
        return found

    def close(self) -> list[Span]:
        if self._previous < SPACE:
            found = self._complete()
        else:
            found = []
        found += self._before_apostrophe
        self._open, self._before_apostrophe = [], []
        return found

    def _extend(self, char: str, or_l: bool = False) -> None:
        before, prefixes = self._open, self._phrases.prefixes
        self._open = [(longer, start) for seen, start in before if (longer := seen + char) in prefixes]
        if or_l:
            self._also(before, "l")

    def _pass_word_end(self, found: list[Span], following: str) -> None:
        if following == "'" and self._open[0][0].endswith("n"):
            self._before_apostrophe += self._complete()
        else:
            found += self._complete()

    def _pass_apostrophe(self, found: list[Span], following: str) -> None:
        if following != "t":
            found += self._before_apostrophe
        self._before_apostrophe = []

    def _pass_gap(self, found: list[Span], previous: int) -> None:
        if not self._open:
            return
        if previous == STAR:  # it was a bullet
            self._open = []
        elif previous < SPACE:
            found += self._complete()
            if previous != UNSPACED:
                self._extend(" ")

    def _pass_unseen(self, previous: int, kind: int) -> int:
        """What the next character follows: STAR only for a single star that opens a line."""
        if kind == ZERO_WIDTH:
            self._also(self._open, " ")
            return previous
        if previous == NEWLINE:
            return STAR
        if previous == STAR:
            return SPACE
        return previous

    def _also(self, before: list[tuple[str, int]], char: str) -> None:
        """Keep a second reading of a character open beside the first."""
        others = {(seen + char, start) for seen, start in before if seen + char in self._phrases.prefixes}
        self._open = sorted(others.union(self._open), key=lambda entry: entry[::-1])

    def _complete(self) -> list[Span]:
        """The phrases that end at a word boundary here."""
        written = self._phrases.written
        return [
            Span(start, self._end, written[seen])
            for seen, start in self._open
            if seen in written and not self._is_foreign_word(start, written[seen])
        ]

    def _is_foreign_word(self, start: int, phrase: str) -> bool:
        return self._last_seen[False] >= start > self._last_seen[True] and phrase.isascii()
