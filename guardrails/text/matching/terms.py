"""Banned terms, less the places where an allowed phrase excuses them."""

from collections.abc import Callable, Iterable
from copy import copy
from heapq import heappop, heappush

from guardrails.text.matching.decoding import ALL_BUT_EMPHASIS, DecodingScanner, find_decoded
from guardrails.text.matching.folding import EMPHASIS, FORMATTING, LITERAL, RENDERED, unescaped
from guardrails.text.matching.phrases import PhraseSearch, TermIndex, fold_phrase
from guardrails.text.span import Scanner, Span


def _group(phrases: Iterable[str], plurals: bool) -> list[TermIndex]:
    # Read as Markdown, `A*` would ban every "a", and `s**t` every "St".
    literal: list[str] = []
    rendered: list[str] = []
    for phrase in phrases:
        folded = fold_phrase(phrase, LITERAL)
        plain = folded.strip(FORMATTING) == folded and not any(char in folded for char in EMPHASIS)
        if plain:
            rendered.append(phrase)
        else:
            literal.append(phrase)
    groups = [(rendered, RENDERED), (literal, LITERAL)]
    return [TermIndex(group, folding, plurals) for group, folding in groups if group]


class Terms:
    def __init__(self, banned: Iterable[str], allowed: Iterable[str] = (), plurals: bool = False) -> None:
        self.banned = _group(banned, plurals)
        self.allowed = _group(allowed, plurals)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Terms) and (self.banned, self.allowed) == (other.banned, other.allowed)

    def joined(self, others: Iterable["Terms"]) -> "Terms":
        """All of these as one, without compiling anything again."""
        joined, parts = copy(self), [self, *others]
        joined.banned = [phrases for part in parts for phrases in part.banned]
        joined.allowed = [phrases for part in parts for phrases in part.allowed]
        return joined

    def scanner(self) -> Scanner:
        return DecodingScanner(TermSearch(self), ALL_BUT_EMPHASIS)

    def spans(self, text: str) -> list[Span]:
        return find_decoded(text, self.find, ALL_BUT_EMPHASIS)

    def find(self, text: str) -> list[Span]:
        """The terms in the text as it is written."""
        text = unescaped(text)
        found = [span for phrases in self.banned for span in phrases.find(text)]
        if not found:
            return found
        excuses = [span for phrases in self.allowed for span in phrases.find(text)]
        return _Excuses().apply(found, excuses, len(text))


class TermSearch:
    """Finds the same spans as `Terms.find` in a text that arrives in pieces."""

    def __init__(self, terms: Terms) -> None:
        self._banned = [PhraseSearch(phrases) for phrases in terms.banned]
        self._allowed = [PhraseSearch(phrases) for phrases in terms.allowed]
        self._excuses = _Excuses()
        self._length = 0
        self._backslash = ""  # one that ends the text so far: the next character says what it is

    @property
    def settled(self) -> int:
        settled = min([search.settled for search in self._banned], default=self._length)
        if self._excuses.waiting:
            return min(settled, self._excuses.waiting[0].start)
        return settled

    def feed(self, text: str) -> list[Span]:
        self._length += len(text)
        text, self._backslash = unescaped(self._backslash + text), ""
        if text.endswith("\\"):
            text, self._backslash = text[:-1], "\\"
        return self._step(lambda search: search.feed(text))

    def close(self) -> list[Span]:
        return self._step(lambda search: search.feed(self._backslash) + search.close())

    def _step(self, step: Callable[[PhraseSearch], list[Span]]) -> list[Span]:
        found = [span for search in self._banned for span in step(search)]
        if not self._allowed:
            return found
        excuses = [span for search in self._allowed for span in step(search)]
        return self._excuses.apply(found, excuses, min(search.settled for search in (*self._allowed, *self._banned)))


class _Excuses:
    """Drops each span that lies inside an allowed phrase."""

    def __init__(self) -> None:
        self.waiting: list[Span] = []  # a heap, as are the excuses
        self._excuses: list[Span] = []
        self._excused_until = 0

    def apply(self, found: list[Span], excuses: list[Span], known: int) -> list[Span]:
        """Judge, in order, the spans that start before `known`: every span and excuse that does has been given."""
        for span in found:
            heappush(self.waiting, span)
        for excuse in excuses:
            heappush(self._excuses, excuse)
        kept = []
        while self.waiting and self.waiting[0].start < known:
            span = heappop(self.waiting)
            while self._excuses and self._excuses[0].start <= span.start:
                self._excused_until = max(self._excused_until, heappop(self._excuses).end)
            if span.end > self._excused_until:
                kept.append(span)
        return kept
