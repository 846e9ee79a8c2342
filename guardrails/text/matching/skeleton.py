"""A quick, coarse form of a text: its folded words with one space between them.

Wherever a phrase occurs in a text, its skeleton or the sign of a zero-width space occurs in the text's skeleton.
Most answers are clean, and this proves it without a loop in Python.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from guardrails.text.matching.folding import (
    LETTER,
    MARK,
    STAR,
    SYLLABLE,
    UNSPACED,
    ZERO_WIDTH,
    CharacterMap,
    Folded,
    Folding,
)

# These lie all over English text, where one replace() for each is quicker than a visit to every place.
_TYPOGRAPHY = "’“”—–‘…\N{NO-BREAK SPACE}"
_BEYOND_ASCII = re.compile(r"[^\0-\x7f]++(?:[\0-\x7f]{1,16}+[^\0-\x7f]++)*+")
_GAP = re.compile(rb"  +")
# No one skeleton has both readings of a zero-width space, so it leaves this sign, and all its text is searched.
ZERO_WIDTH_SIGN = "\N{ZERO WIDTH SPACE}".encode()


def _simplified(folded: Folded) -> str:
    if folded.kind == LETTER:
        return "i" if folded.char == "l" else folded.char  # a capital I may stand for a small l
    if folded.kind == ZERO_WIDTH:
        return ZERO_WIDTH_SIGN.decode()
    if folded.kind in (MARK, STAR):
        return ""
    stands_alone = folded.kind in (SYLLABLE, UNSPACED) or unicodedata.category(folded.char) == "So"
    if stands_alone:
        return f" {folded.char} "
    return " "


def close_gaps(loose: bytes) -> bytes:
    return _GAP.sub(b" ", loose)


def wide_gaps(skeleton: bytes) -> Iterator[bytes]:
    """Where a phrase occurs, the text's loose skeleton holds the phrase's skeleton or one of these."""
    for word, following in pairwise(skeleton.split()):
        yield b" %s  %s" % (word, following[:3])
        yield b" %s   " % word


class Skeleton:
    def __init__(self, folding: Folding) -> None:
        def simplify(char: str) -> str:
            return "".join(map(_simplified, folding[char]))

        self._by_code: CharacterMap[int, str] = CharacterMap(lambda code: simplify(chr(code)))
        self._typography = [(char, simplify(char)) for char in _TYPOGRAPHY]
        self._ascii_table = bytes(ord(simplify(chr(code)) or " ") for code in range(128)) + bytes(range(128, 256))
        self._ascii_dropped = bytes(code for code in range(128) if not simplify(chr(code)))
        # As an error handler, folding runs only where the text leaves ASCII. The codec finds those places at C speed.
        self._handler = f"guardrails.skeleton.{id(folding)}"
        codecs.register_error(self._handler, self._fold_beyond_ascii)

    def __call__(self, text: str) -> bytes:
        return close_gaps(self.loose(text))

    def loose(self, text: str) -> bytes:
        """The skeleton with one or more spaces between its words, which takes a quarter of the time."""
        if not text.isascii():
            for char, plain in self._typography:
                if char in text:
                    text = text.replace(char, plain)
        return f" {text} ".encode("ascii", self._handler).translate(self._ascii_table, self._ascii_dropped)

    def _fold_beyond_ascii(self, error: UnicodeError) -> tuple[bytes, int]:
        assert isinstance(error, UnicodeEncodeError)
        run = _BEYOND_ASCII.match(error.object, error.start)
        assert run is not None
        return run[0].translate(self._by_code).encode(), run.end()


_SKELETONS: dict[int, Skeleton] = {}


def skeleton_for(folding: Folding) -> Skeleton:
    """One for each folding, however many lists of phrases there are."""
    if id(folding) not in _SKELETONS:
        _SKELETONS[id(folding)] = Skeleton(folding)
    return _SKELETONS[id(folding)]
