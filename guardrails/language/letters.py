"""Letters and digits in every script."""

from functools import lru_cache
from unicodedata import category

# Thai, Lao, Burmese, Khmer, kana, Chinese characters and Hangul: no space tells where one of their words ends.
_UNSPACED = [(0xE01, 0xE4E), (0xE81, 0xECE), (0x1000, 0x103F), (0x1780, 0x17D3), (0x3005, 0x3007)]
_UNSPACED += [(0x3041, 0x30FA), (0x30FC, 0x9FFF), (0xAC00, 0xD7A3)]
# The letters of the other scripts, with their vowel signs, which `\w` leaves out.
_SPACED = [(0x41, 0x5A), (0x61, 0x7A), (0xB5, 0xB5), (0xC0, 0xD6), (0xD8, 0xF6), (0xF8, 0x2AF), (0x300, 0x588)]
_SPACED += [(0x5D0, 0x5EA), (0x620, 0x65F), (0x66E, 0x6D3), (0x10A0, 0x10FF), (0x1200, 0x135F), (0x1E00, 0x1FFF)]
_SPACED += [(block, block + 0x63) for block in range(0x900, 0xE00, 0x80)] + [(0x9F0, 0x9F1), (0xA70, 0xA75)]
_ZEROS = [0x30, 0x660, 0x6F0, 0x7C0, *range(0x966, 0xE00, 0x80), 0xE50, 0xED0, 0xF20, 0x1040, 0x17E0, 0x1810, 0xFF10]
_PLAIN = {"İ": "i", "’": "'", "\xa0": " ", "\u202f": " ", "‑": "-"}


def _one_of(ranges: list[tuple[int, int]]) -> str:
    return "[" + "".join(f"{chr(first)}-{chr(last)}" for first, last in ranges) + "]"


WORD = _one_of(_SPACED) + "+"
UNSPACED = _one_of(_UNSPACED)
# A pattern that opens with this skips ahead to each digit far faster than one that opens with `\d`.
DIGIT = _one_of([(zero, zero + 9) for zero in _ZEROS])


@lru_cache(maxsize=4096)
def is_unspaced(character: str) -> bool:
    return bool(character) and any(first <= ord(character) <= last for first, last in _UNSPACED)


@lru_cache(maxsize=4096)
def joins_word(character: str) -> bool:
    """Whether a word goes on through this character. Never so in a script without spaces."""
    return bool(character) and category(character)[0] in "LM" and not is_unspaced(character)


def lowered(text: str) -> str:
    """In small letters, with plain spaces, hyphens and apostrophes. Every character keeps its place."""
    if text.isascii():
        return text.lower()
    return _lowered_beyond_ascii(text)


@lru_cache(maxsize=2)  # a text is searched for several kinds of phrase, one after the other
def _lowered_beyond_ascii(text: str) -> str:
    for character, plain in _PLAIN.items():
        if character in text:
            text = text.replace(character, plain)
    return text.lower().encode("utf-8", "replace").decode()  # half a surrogate pair becomes "?"
