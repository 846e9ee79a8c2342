"""Characters as a reader sees them. Folding needs no context, so a text can be cut anywhere but after a backslash."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple, TypeVar

import regex

K = TypeVar("K")
V = TypeVar("V")

# What a folded character is to its neighbours.
LETTER = 0  # or a digit: it forms one word with the letters beside it
MARK = 1  # belongs to the character before it
SYLLABLE = 2  # Hangul: particles attach to a word, so one may end anywhere
UNSPACED = 3  # a script without spaces: a word may end anywhere, and white space means nothing
SYMBOL = 4
SPACE = 5
NEWLINE = 6
HYPHEN = 7
STAR = 8  # emphasis, or a bullet
ZERO_WIDTH = 9  # shows nothing, and may stand inside a word or in place of a space

_MAX_REMEMBERED = 50_000  # characters in one map

EMPHASIS = "*~`"
FORMATTING = EMPHASIS + '_-"'
_ZERO_WIDTH_SPACES = "\u200b\u2060\ufeff\u180e\u3164"
LIKE_SMALL_L = "IΙІ"

_INVISIBLE = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}"
    r"\u0332-\u0337"  # underlines and strokes
    r"\u0591-\u05bd\u05bf\u05c1\u05c2\u0640\u064b-\u0652]"  # optional points of Hebrew and Arabic
)
_MARK = regex.compile(r"(?!\u20e3)[\p{M}\u1160-\u11ff]")  # a keycap makes a symbol of its digit
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}ー]")
_ESCAPE = regex.compile(r"\\(?=[!-/:-@\[-`{-~\r\n])")
_HANGUL = regex.compile(r"\p{Hangul}")

# Letters only: digits stay themselves, or numbers would match words.
_LOOKS_LIKE = {
    other: latin
    for latin, others in {
        "a": "аαɑᴀᎪꓮ",
        "b": "вβʙᏴꓐ",
        "c": "сϲᴄᏟꓚⲥ",
        "d": "ԁᴅᎠꓓ",
        "e": "еεᴇᎬꓰ",
        "f": "ꜰϝƒꓝ",
        "g": "ɡɢցᏀꓖ",
        "h": "һнʜհᎻꓧ",
        "i": "іιıɪɩᎥꓲ",
        "j": "јϳȷᴊᎫꓙ",
        "k": "кκᴋᏦꓗ",
        "l": "ӏʟǀᏞꓡ",
        "m": "мμᴍᎷꓟ",
        "n": "ηɴոпꓠ",
        "o": "оοօᴏꓳⲟ",
        "p": "рρᴘᏢꓑⲣ",
        "q": "ԛզ",
        "r": "ʀгᎡꓣ",
        "s": "ѕꜱᏚꓢ",
        "t": "тτᴛᎢꓔ",
        "u": "υᴜսꓴ",
        "v": "νѵᴠᏙꓦ",
        "w": "ԝᴡᎳꓪ",
        "x": "хχꓫ",
        "y": "уүʏᎩꓬ",
        "z": "ζᴢᏃꓜ",
        "'": "‘’‚‛ʼ′",
        '"': "“”„‟«»「」『』",
        "#": "♯",
        "-": "‐‒–−",
    }.items()
    for other in others
}
# Folded before case and form, which would hide the likeness.
_FIRST = {"Η": "h", "Ν": "n", "Υ": "y", "Ϲ": "c", "ϲ": "c", "İ": "i", "´": "'", "\u2800": " "}
_FIRST |= {chr(a + n): chr(ord("a") + n) for a in map(ord, "🅐🅰") for n in range(26)}  # Unicode folds neither
# These look Latin only in one case or in some fonts: among Latin letters they are a disguise,
# on their own a Russian or Greek word.
_WEAK_LOOK_ALIKES = frozenset("вгнкмптГПβεζημτ")


class Folded(NamedTuple):
    char: str
    kind: int
    latin: bool | None  # True for a Latin letter, False for a weak look-alike


class CharacterMap(dict[K, V]):
    """A value for each character, worked out on first use."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, char: K) -> V:
        if len(self) > _MAX_REMEMBERED:
            self.clear()
        value = self[char] = self._compute(char)
        return value


Folding = CharacterMap[str, tuple[Folded, ...]]


def unescaped(text: str) -> str:
    """Markdown hides a backslash before punctuation. An invisible character keeps its place."""
    if "\\" in text:
        return _ESCAPE.sub("\N{SOFT HYPHEN}", text)
    return text


def _fold(char: str) -> str:
    if char in _FIRST:
        return _FIRST[char]
    category = unicodedata.category(char)
    raised = category[0] != "L" and unicodedata.decomposition(char).startswith(("<super>", "<fraction>"))
    if raised or category == "Sk":
        return char  # ™ and a footnote's ² end a word; as "tm" and "2" they would lengthen it
    decomposed = "".join(_FIRST.get(part, part) for part in unicodedata.normalize("NFKD", char))
    return "".join(_LOOKS_LIKE.get(part, part) for part in unicodedata.normalize("NFKD", decomposed.casefold()))


def _kind(char: str) -> int:
    if char.isspace():
        if char in "\n\r\u2028\u2029":
            return NEWLINE
        return SPACE
    if _MARK.match(char):
        return MARK
    if not (char.isalpha() or char.isdecimal()):
        return SYMBOL
    if _UNSPACED.match(char):
        return UNSPACED
    if _HANGUL.match(char):
        return SYLLABLE
    return LETTER


def _fold_literally(char: str) -> tuple[Folded, ...]:
    if char in _ZERO_WIDTH_SPACES:
        return (Folded("", ZERO_WIDTH, None),)
    latin = None
    if char in _WEAK_LOOK_ALIKES:
        latin = False
    elif char.isascii() and char.isalpha():
        latin = True
    visible = (part for part in _fold(char) if part.isspace() or not _INVISIBLE.match(part))
    return tuple(Folded(part, _kind(part), latin) for part in visible)


def _fold_as_rendered(char: str) -> tuple[Folded, ...]:
    kinds = {"_": SPACE, '"': SPACE, "-": HYPHEN, "*": STAR}
    shown = (folded for folded in _fold_literally(char) if folded.char not in ("~", "`"))
    return tuple(folded._replace(kind=kinds.get(folded.char, folded.kind)) for folded in shown)


# Markdown emphasis is gone, and a hyphen, an underscore or a double quote stands for a space.
RENDERED: Folding = CharacterMap(_fold_as_rendered)
# The same, but those characters are kept: for terms such as `A*` and `--force`.
LITERAL: Folding = CharacterMap(_fold_literally)
