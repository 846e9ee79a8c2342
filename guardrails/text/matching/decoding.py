"""What a reader sees once escapes are decoded and markup is rendered, with offsets into the text as it was written.

A text passes through layers: JSON escapes, then entities and percent-encoding, then HTML and Markdown. It is searched
as written, and again after each layer that changes it. So decoding only ever adds matches: a term in a link's address
is found before the last layer removes the address. Plain text is searched once.
"""

import html
import json
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from typing import ClassVar
from urllib.parse import unquote

from guardrails.text.deadline import Deadline
from guardrails.text.matching.expressions import Expression, ExpressionScanner, Match, is_worth_searching_again
from guardrails.text.span import Scanner, Span

_LOOKBEHIND_CHARS = 9

_UNICODE_ESCAPE = r"\\u(?:[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|[0-9a-fA-F]{4})"
_ENTITY = r"&(?:[A-Za-z][A-Za-z0-9]{1,31}+;|#[0-9]{1,10}+;?|#[xX][0-9a-fA-F]{1,8}+;?)"
_BYTE = r"%[89ab][0-9a-f]"  # one that continues a character in UTF-8
_PERCENT = rf"(?i:%[0-7][0-9a-f]|%[cd][0-9a-f]{_BYTE}|%e[0-9a-f]{_BYTE}{_BYTE}|%f[0-4]{_BYTE}{_BYTE}{_BYTE})"

# Every part has a limit, since a stream is held from the start of a tag or an address until its end.
_ATTRIBUTE = r"\s{1,40}+[A-Za-z_:@][\w:.\-]{0,40}+"
_ATTRIBUTE_VALUE = r"""\s?=\s?(?:"[^"]{0,2000}+"|'[^']{0,2000}+'|[^\s"'<>]{1,2000}+)"""
# At most three attributes in a row may lack a value, so that `x<y and so on` is soon known to be prose.
_ATTRIBUTES = rf"(?:(?:{_ATTRIBUTE}){{1,3}}+{_ATTRIBUTE_VALUE}){{0,10}}+(?:{_ATTRIBUTE}){{0,3}}+"
_TAG = rf"</?(?P<tag>[A-Za-z][A-Za-z0-9\-]{{0,30}}+){_ATTRIBUTES}\s{{0,40}}+/?>"
_COMMENT = r"<!--(?:[^\-]{1,2000}+|-(?!->)){0,40}+-->|<[!?][A-Za-z][^<>]{0,200}+>"
_LINK_START = r"\[(?!\^?[0-9]{1,2}[\],])"  # the bracket of a citation such as [1] still ends the word before it
_PARENTHESES = r"\([^\s()]{0,200}+(?:\([^\s()]{0,200}+\)[^\s()]{0,200}+)?\)"
_LINK_ADDRESS = rf"<[^<>\n]{{0,2000}}+>|(?:[^\s()]{{1,2000}}+|{_PARENTHESES}){{0,9}}+"
_LINK_TITLE = r""""[^"\n]{0,200}+"|'[^'\n]{0,200}+'|\([^()\n]{0,200}+\)"""
_LINK_END = (
    rf"\]\(\s{{0,4}}+(?:{_LINK_ADDRESS})(?:\s{{1,4}}+(?:{_LINK_TITLE}))?\s{{0,4}}+\)"
    r"|\]\[[\w \-]{0,30}+\]"
)
_LINE_START = "|".join(r"\n" + " " * indent for indent in range(_LOOKBEHIND_CHARS))  # a list indents its quotations
_QUOTE_MARK = rf"(?<={_LINE_START})>(?: ?>){{0,9}}+"
_MARKUP = f"{_TAG}|{_COMMENT}|{_LINK_START}|{_LINK_END}|{_QUOTE_MARK}"
# The groups say where a run of markers could open emphasis: before a word, or within one if it closes there too.
_EMPHASIS = (
    r"(?P<before_word>(?<![^\W_])(?=[*_~`]{1,6}+[\w(+$\[<@]))?"
    r"(?P<within_word>(?=[*~`]{1,3}+[^\s*~`]{1,64}+[*~`]))?"
    r"(?P<markers>\*{1,40}+|~{1,40}+|`{1,40}+|(?<![^\W_])_{1,40}+|_{1,40}+(?![^\W_]))"
)
_MAX_MARKERS = 3
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"

_LINE_TAGS = "address article blockquote br dd div dl dt footer h1 h2 h3 h4 h5 h6 header hr ol p pre section table ul"
# What a tag leaves behind. Any other leaves nothing.
_SHOWN_FOR_TAG = {
    **dict.fromkeys(_LINE_TAGS.split(), "\n"),
    **dict.fromkeys(["li", "td", "th", "tr"], "\n|\n"),  # a phrase does not run from one item or cell into the next
    "sup": "^",
}


class EncodingLayer:
    """One kind of encoding, taken out of one text as it arrives."""

    starts: ClassVar[str]  # the characters that can begin a token
    tokens: ClassVar[Expression]

    def __init__(self) -> None:
        self.held = ""  # the start of what may be a token
        self._held_at_last_search = 0
        self._before = ""
        self._read = 0
        self._written = 0
        # For each replaced token: where it starts and ends in the output, then in the input.
        self._replaced: list[tuple[int, int, int, int]] = []

    @classmethod
    def may_change(cls, text: str) -> bool:
        for character in cls.starts:  # noqa: SIM110  # any() takes twice as long, and this runs for every event
            if character in text:
                return True
        return False

    @property
    def has_changed_text(self) -> bool:
        return bool(self._replaced)

    def decode(self, token: Match, offset: int) -> str:
        """What the reader sees for a token that stands at `offset`."""
        raise NotImplementedError

    def feed(self, piece: str, final: bool = False) -> tuple[str, str]:
        """The next stretch of the text that can be decoded for certain: as it was written, and decoded."""
        if not self.held and not self.may_change(piece):
            self._before = (self._before + piece)[-_LOOKBEHIND_CHARS:]
            self._read += len(piece)
            self._written += len(piece)
            return piece, piece
        self.held += piece
        new_chars = len(self.held) - self._held_at_last_search
        if not final and not is_worth_searching_again(self._held_at_last_search, new_chars):
            return "", ""
        text, first = self._before + self.held, len(self._before)
        offset = self._read - first
        parts: list[str] = []
        copied = token_end = first
        stop = len(text)
        for place in _places_of(self.starts, text):
            if place < token_end:
                continue
            if not final and self.tokens.is_unfinished_at(text, place):
                stop = place
                break
            token = self.tokens.pattern.match(text, place)
            if token is None:
                continue
            shown = self.decode(token, offset + place)
            end = token_end = token.end()
            if token[0] == "\\" + shown:  # only the backslash goes, so a match starts where it does as written
                shown, end = "", place + 1
            if shown != token[0]:
                parts += [text[copied:place], shown]
                self._written += place - copied + len(shown)
                self._replaced.append((self._written - len(shown), self._written, offset + place, offset + end))
                copied = end
        self._written += stop - copied
        self._read = offset + stop
        self._before, self.held = text[max(stop - _LOOKBEHIND_CHARS, 0) : stop], text[stop:]
        self._held_at_last_search = len(self.held)
        return text[first:stop], "".join(parts) + text[copied:stop]

    def origin(self, offset: int) -> tuple[int, int]:
        """The range of the input that gave the output's character at `offset`."""
        index = bisect_right(self._replaced, offset, key=lambda token: token[0])
        if index:
            _, shown_end, start, end = self._replaced[index - 1]
            if offset < shown_end:
                return start, end
            offset += end - shown_end
        return offset, offset + 1

    def restore(self, span: Span) -> Span:
        start = self.origin(span.start)[0]
        if span.end == span.start:
            return Span(start, start, span.label)
        return Span(start, self.origin(span.end - 1)[1], span.label)


class JsonEscapes(EncodingLayer):
    starts = "\\"
    tokens = Expression(rf'{_UNICODE_ESCAPE}|\\(?:(?P<maybe_word>[bfrt](?=[a-z]))|["\\/bfnrt])')

    def __init__(self) -> None:
        super().__init__()
        self._first_quote: int | None = None

    def feed(self, piece: str, final: bool = False) -> tuple[str, str]:
        if self._first_quote is None and '"' in piece:
            self._first_quote = self._read + len(self.held) + piece.index('"')
        return super().feed(piece, final)

    def decode(self, token: Match, offset: int) -> str:
        # Where no JSON string can be open, C:\table is a path and \rho is a formula.
        may_be_in_string = self._first_quote is not None and self._first_quote < offset
        if token["maybe_word"] and not may_be_in_string:
            return token[0]
        return _unescaped_json(token[0])


class CharacterCodes(EncodingLayer):
    """HTML entities, percent-encoding, Markdown's backslash, and the escapes of JSON that stood inside JSON."""

    starts = "&%\\"
    tokens = Expression(
        rf"{_ENTITY}|{_PERCENT}|{_UNICODE_ESCAPE}|\\(?:n|[rt](?![a-z]))|\\(?P<punctuation>[!-/:-@\[-`{{-~])"
    )

    def decode(self, token: Match, offset: int) -> str:
        if token[0].startswith("&"):
            return html.unescape(token[0])
        if token[0].startswith("%"):
            return unquote(token[0])
        return token["punctuation"] or _unescaped_json(token[0])


class Entities(CharacterCodes):
    """For addresses, in which percent-encoding and backslashes have a meaning of their own."""

    starts = "&"
    tokens = Expression(_ENTITY)


class Markup(EncodingLayer):
    """HTML tags and comments, and Markdown's links and quotation marks."""

    starts = "<>[]"
    tokens = Expression(_MARKUP)

    def decode(self, token: Match, offset: int) -> str:
        return _SHOWN_FOR_TAG.get((token["tag"] or "").lower(), "")


class MarkupAndEmphasis(Markup):
    """Markers go only where they open or close emphasis, so j***@example.org stays masked and 2*3 stays a product."""

    starts = "<>[]*_~`" + _INVISIBLE
    tokens = Expression(f"{_MARKUP}|{_EMPHASIS}|[{_INVISIBLE}]")

    def __init__(self) -> None:
        super().__init__()
        self._open: set[str] = set()

    def decode(self, token: Match, offset: int) -> str:
        markers = token["markers"]
        if markers is None:
            return super().decode(token, offset)
        if markers in self._open:
            self._open.remove(markers)
            return ""
        joins_factors = markers == "*" and token.string[token.start() - 1 : token.start()].isdigit()
        opens = token["before_word"] is not None or (token["within_word"] is not None and not joins_factors)
        if (opens or markers.startswith("`")) and len(markers) <= _MAX_MARKERS:
            self._open.add(markers)
            return ""
        return markers


def _places_of(characters: str, text: str) -> list[int]:
    """Where any of the characters stand, in order. On long text `find` is ten times as fast as a character class."""
    places = []
    for character in characters:
        place = text.find(character)
        while place >= 0:
            places.append(place)
            place = text.find(character, place + 1)
    return sorted(places)


def _unescaped_json(escape: str) -> str:
    return str(json.loads(f'"{escape}"'))


Layers = Sequence[type[EncodingLayer]]
ALL_LAYERS: Layers = (JsonEscapes, CharacterCodes, MarkupAndEmphasis)
# For terms, whose folding reads emphasis and invisible characters itself.
ALL_BUT_EMPHASIS: Layers = (JsonEscapes, CharacterCodes, Markup)


def find_decoded(text: str, find: Callable[[str], Iterable[Span]], layers: Layers) -> list[Span]:
    """What `find` finds in the text as written and after each layer, in order of start."""
    spans = set(find(text))
    applied: list[EncodingLayer] = []
    for kind in layers:
        if not kind.may_change(text):
            continue
        layer = kind()
        _, text = layer.feed(text, final=True)
        if not layer.has_changed_text:
            continue
        applied.insert(0, layer)
        found = find(text)
        for earlier in applied:
            found = map(earlier.restore, found)
        spans.update(found)
    return sorted(spans)


class DecodingScanner:
    """Finds the spans of `find_decoded` in a text that arrives in pieces.

    One scanner serves until a layer first changes the text. It is then copied, and the copy goes on with the text as
    that layer receives it.
    """

    def __init__(self, scanner: Scanner, layers: Layers) -> None:
        self._layers = [kind() for kind in layers]
        # The scanner for the input of each layer, where there is one yet; and last, for the output of them all.
        self._scanners: list[Scanner | None] = [*(None for _ in layers), scanner]
        self._reported: set[Span] = set()
        self._last = scanner
        # While no layer has changed or held anything, pieces without a token go past them, and they catch up later.
        self._is_plain = True
        self._starts = frozenset("".join(kind.starts for kind in layers))
        self._gone_past: list[str] = []

    @property
    def settled(self) -> int:
        settled = self._last.settled
        if self._is_plain:
            return settled
        for layer, scanner in zip(self._layers[::-1], self._scanners[-2::-1], strict=True):
            if scanner is not None:
                settled = min(scanner.settled, layer.origin(settled)[0])
        return settled

    def feed(self, text: str) -> list[Span]:
        if self._is_plain and self._starts.isdisjoint(text):
            self._gone_past.append(text)
            return list(self._last.feed(text))
        return self._step(text, final=False)

    def close(self) -> list[Span]:
        return self._step("", final=True)

    def _step(self, text: str, final: bool) -> list[Span]:
        if self._gone_past:
            plain, self._gone_past = "".join(self._gone_past), []
            for layer in self._layers:
                layer.feed(plain)
        found: set[Span] = set()
        for depth, layer in enumerate(self._layers):
            written, text = layer.feed(text, final)
            if layer.has_changed_text and self._scanners[depth] is None:
                written = self._copy_scanner_to(depth) + written
            if self._scanners[depth] is not None:
                found.update(self._scan(depth, written, final))
        found.update(self._scan(len(self._layers), text, final))
        self._is_plain = not any(layer.held or layer.has_changed_text for layer in self._layers)
        found -= self._reported
        self._reported |= found
        return sorted(found)

    def _copy_scanner_to(self, depth: int) -> str:
        """Copy the next scanner. Returns the text that it has not seen, because the layers on the way hold it."""
        unseen, source = "", depth + 1
        while source < len(self._layers):
            unseen = self._layers[source].held + unseen
            if self._scanners[source] is not None:
                break
            source += 1
        self._scanners[depth] = deepcopy(self._scanners[source])
        return unseen

    def _scan(self, depth: int, text: str, final: bool) -> list[Span]:
        scanner = self._scanners[depth]
        assert scanner is not None
        spans = list(scanner.feed(text))
        if final:
            spans += scanner.close()
        if spans:
            for layer in reversed(self._layers[:depth]):
                spans = [layer.restore(span) for span in spans]
        return spans


class DecodedExpressions:
    """Finds the matches of some expressions through some layers, within a time limit."""

    def __init__(self, expressions: Sequence[Expression], layers: Layers, seconds: float) -> None:
        self._expressions = expressions
        self._layers = layers
        self._seconds = seconds

    def scanner(self) -> Scanner:
        return DecodingScanner(ExpressionScanner(self._expressions, self._seconds), self._layers)

    def spans(self, text: str) -> list[Span]:
        deadline = Deadline(self._seconds)

        def find(decoded: str) -> list[Span]:
            return [span for expression in self._expressions for span in expression.spans(decoded, deadline)]

        return find_decoded(text, find, self._layers)
