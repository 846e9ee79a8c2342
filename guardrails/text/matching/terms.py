"""Banned terms, less the places where an allowed phrase excuses them."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from guardrails.text.matching.folding import EMPHASIS, FORMATTING, LITERAL, RENDERED, unescaped
from guardrails.text.matching.phrases import Phrases, PhraseSearch, fold_phrase
from guardrails.text.span import Span


def _group(phrases: Iterable[str]) -> list[Phrases]:
    # Read as Markdown, `A*` would ban every "a", and `s**t` every "St".
    literal: list[str] = []
    rendered: list[str] = []
    for phrase in phrases:
        folded = fold_phrase(phrase, LITERAL)
        plain = folded.strip(FORMATTING) == folded and not any(char in folded for char in EMPHASIS)
        (rendered if plain else literal).append(phrase)
    return [Phrases(group, folding) for group, folding in [(rendered, RENDERED), (literal, LITERAL)] if group]


class Terms:
    def __init__(self, banned: Iterable[str], allowed: Iterable[str] = ()) -> None:
        self.banned = _group(banned)
        self.allowed = _group(allowed)

    def may_occur(self, text: str) -> bool:
        text = unescaped(text)
        for phrases in self.banned:  # noqa: SIM110 (a generator would cost a tenth of a clean answer's time)
            if phrases.hits(text):
                return True
        return False

    def find(self, text: str) -> list[Span]:
        text = unescaped(text)
        found = [span for phrases in self.banned for span in phrases.find(text)]
        if not found:
            return found
        excuses = [span for phrases in self.allowed for span in phrases.find(text)]
        return _Sieve().sift(found, excuses, len(text))


class TermSearch:
    """Finds the same spans as `Terms.find` in a text that arrives in pieces."""

    def __init__(self, terms: Terms) -> None:
        self._banned = [PhraseSearch(phrases) for phrases in terms.banned]
        self._allowed = [PhraseSearch(phrases) for phrases in terms.allowed]
        self._sieve = _Sieve()
        self._backslash = ""  # one that ends the text so far: the next character says what it is

    @property
    def settled(self) -> int:
        settled = min([walk.settled for walk in self._banned])
        return min(settled, self._sieve.suspects[0].start) if self._sieve.suspects else settled

    def feed(self, text: str) -> list[Span]:
        text, self._backslash = unescaped(self._backslash + text), ""
        if text.endswith("\\"):
            text, self._backslash = text[:-1], "\\"
        return self._step(lambda walk: walk.feed(text))

    def close(self) -> list[Span]:
        return self._step(lambda walk: walk.feed(self._backslash) + walk.close())

    def _step(self, step: Callable[[PhraseSearch], list[Span]]) -> list[Span]:
        found = [span for walk in self._banned for span in step(walk)]
        if not self._allowed:
            return found
        excuses = [span for walk in self._allowed for span in step(walk)]
        return self._sieve.sift(found, excuses, min(walk.settled for walk in (*self._allowed, *self._banned)))


class _Sieve:
    """Drops each span that lies inside an excuse."""

    def __init__(self) -> None:
        self.suspects: list[Span] = []  # a heap, as are the excuses
        self._excuses: list[Span] = []
        self._excused_until = 0

    def sift(self, found: list[Span], excuses: list[Span], known: int) -> list[Span]:
        """Judge, in order, the spans that start before `known`: every span and excuse that does has been given."""
        for span in found:
            heappush(self.suspects, span)
        for excuse in excuses:
            heappush(self._excuses, excuse)
        guilty = []
        while self.suspects and self.suspects[0].start < known:
            suspect = heappop(self.suspects)
            while self._excuses and self._excuses[0].start <= suspect.start:
                self._excused_until = max(self._excused_until, heappop(self._excuses).end)
            if suspect.end > self._excused_until:
                guilty.append(suspect)
        return guilty
