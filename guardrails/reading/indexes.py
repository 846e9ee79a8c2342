"""Finding a few among many values or rows, without reading each as a fact."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from guardrails.language import Day, Language, stem
from guardrails.lazy import lazy
from guardrails.reading.words import day_label, period_kind

MOST_FOUND = 50
_MOST_STEMMED = 2000  # different words
_SEPARATORS = str.maketrans(dict.fromkeys("_-/.,:;()[]#*'\"&|", " "))
_TIME_MARK = re.compile(r"T(?<=\dT)(?=\d\d:)")  # in 2025-03-02T09:30
_CELL_END = "\0"
_LAST_CHARACTER = chr(0x10FFFF)


class ValueIndex:
    """Finds the places of the values whose size lies in an interval."""

    def __init__(self, values: Sequence[float | None]) -> None:
        self._sizes = [-1 if value is None else abs(value) for value in values]
        self._largest = max(self._sizes, default=-1)

    def between(self, low: float, high: float) -> list[int]:
        if low > self._largest:
            return []
        sizes, places = self._in_order
        first = bisect_left(sizes, max(low, 0))
        last = bisect_right(sizes, high, first)
        return places[first : min(last, first + MOST_FOUND)]

    @lazy
    def _in_order(self) -> tuple[list[float], list[int]]:
        size_at = self._sizes.__getitem__
        places = sorted(range(len(self._sizes)), key=size_at)
        return list(map(size_at, places)), places


class WordIndex:
    """Finds the rows of one column in which a word stands."""

    def __init__(self, cells: Sequence[Any], language: Language) -> None:
        self._language = language
        self._found: dict[str, set[int]] = {}
        self._rows = rows = defaultdict[str, list[int]](list)
        for row, text in enumerate(_plain_texts(cells)):
            for word in text.split():
                rows[word].append(row)

    def rows_with(self, word: str) -> set[int]:
        """For a word of a label, in any of its spellings."""
        if word not in self._found:
            self._found[word] = self._rows_spelled(word).union(*map(self._rows_spelled, _in_iso_date(word)))
        return self._found[word]

    def _rows_spelled(self, wanted: str) -> set[int]:
        """Those in which a word has this stem, or begins so. A number must be the whole word."""
        if wanted.isdecimal():
            return set(self._rows.get(wanted, ()))
        if wanted.isascii():
            words = self._sorted_words
            found = words[bisect_left(words, wanted) : bisect_left(words, wanted + _LAST_CHARACTER)]
        else:
            found = [word for word in self._sorted_words if wanted in word]  # some scripts leave no space between words
        return set(chain.from_iterable(self._rows[word] for word in {*found, *self._by_stem.get(wanted, ())}))

    @lazy
    def _by_stem(self) -> dict[str, list[str]]:
        """A stem need not be the start of its word: "companies", "Zürich". Of very many, only those with accents."""
        words = [word for word in self._sorted_words if word.isalpha()]
        if len(words) > _MOST_STEMMED:
            words = [word for word in words if not word.isascii()][:_MOST_STEMMED]
        by_stem = defaultdict(list)
        for word in words:
            by_stem[stem(word, self._language)].append(word)
        return by_stem

    @lazy
    def _sorted_words(self) -> list[str]:
        return sorted(word for word in self._rows if not word.isdecimal())


def _in_iso_date(word: str) -> Iterator[str]:
    """How a month or a day is written in 2025-03-02."""
    if len(word) == 1 and word.isdecimal():
        yield f"0{word}"
    elif period_kind(word) == "month":
        yield from (f"{month:02}" for month in range(1, 13) if word in day_label(Day(None, month, None)))


def _plain_texts(cells: Sequence[Any]) -> list[str]:
    """In small letters, with spaces between their words. All are changed as one text, which is far quicker."""
    texts = ["" if cell is None else str(cell).replace(_CELL_END, " ") for cell in cells]
    return _TIME_MARK.sub(" ", _CELL_END.join(texts)).lower().translate(_SEPARATORS).split(_CELL_END)


def in_most_of(groups: Iterable[set[int]]) -> list[int]:
    """The first of the rows that are in the most groups."""
    groups = sorted(filter(None, groups), key=len)
    if not groups:
        return []
    rows = set.intersection(*groups)
    if not rows:
        counts = Counter(chain.from_iterable(groups))
        most = max(counts.values())
        rows = {row for row, count in counts.items() if count == most}
    return sorted(rows)[:MOST_FOUND]
