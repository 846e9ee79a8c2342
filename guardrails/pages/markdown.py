"""Users' text as HTML, with its marks.

Only the tags in this file are ever written. Raw HTML, links and images stay as they were typed, so a page loads
nothing and a reviewer sees every address. Rendering never hides a letter, a digit or a mark: a text that would lose
one is shown as plain text.
"""

import re
from collections.abc import Iterable, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from guardrails.pages.marks import Mark, Piece, cut, passages

_MAX_MARKDOWN_CHARS = 50_000  # the parser takes about a second for a text ten times as long
_MAX_MARKDOWN_MARKS = 500  # each run of text is held against each mark
_RULES = ["table", "fence", "blockquote", "hr", "list", "heading", "newline", "escape", "backticks", "emphasis"]
_PARSER = MarkdownIt("zero").enable([*_RULES, "strikethrough"]).disable("text_join")
_LINE_END = re.compile(r"\r\n?|\n")
_WORD = re.compile(r"[^\s|]+|\|")  # the parser changes only white space and, in a table, escaped pipes
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_HAVE_A_DIRECTION = {"p", "ul", "ol", "blockquote", "table", "h1", "h2", "h3", "h4", "h5", "h6"}
_CELLS = {"th", "td"}


def marked_html(pieces: Iterable[Piece]) -> Markup:
    """Plain text with its marks. White space is kept for an element of the class `text`."""
    return Markup().join(_piece_html(piece) for piece in pieces)


def markdown_html(text: str, marks: Sequence[Mark] = (), length: int | None = None) -> Markup:
    """The text rendered as Markdown. Of a text longer than `length`, only the passages around its marks are shown."""
    if length is not None and len(text) > length:
        return _plain(passages(text, marks, length))
    if len(text) > _MAX_MARKDOWN_CHARS or len(marks) > _MAX_MARKDOWN_MARKS:
        return _plain(cut(text, marks))
    try:
        return _Renderer(text, marks).render()
    except _WouldHide:
        return _plain(cut(text, marks))


def _plain(pieces: Iterable[Piece]) -> Markup:
    return Markup('<p class="text" dir="auto">{}</p>').format(marked_html(pieces))


def _piece_html(piece: Piece) -> Markup:
    html = escape(piece.text)
    claims = [mark for mark in piece.marks if mark.claim is not None]
    faults = [mark for mark in piece.marks if mark.fault]
    if claims:
        numbers = " ".join(dict.fromkeys(str(mark.claim) for mark in claims))
        if all(mark.checked for mark in claims):
            kind = "claim"
        else:
            kind = "claim unchecked"
        span = Markup('<span class="{}" data-claims="{}" title="{}">{}</span>')
        html = span.format(kind, numbers, _notes(piece.marks), html)
    if faults:
        if any(mark.sure for mark in faults):
            kind = "sure"
        else:
            kind = "doubt"
        html = Markup('<mark class="{}" title="{}">{}</mark>').format(kind, _notes(faults), html)
    return html


def _notes(marks: Iterable[Mark]) -> str:
    return "; ".join(dict.fromkeys(mark.note for mark in marks if mark.note))


class _WouldHide(Exception):
    """Rendering would leave out a part of the text that matters."""


class _Renderer:
    """The parser gives no offsets within a line, so each run of text is found again in the original, in order."""

    def __init__(self, text: str, marks: Sequence[Mark]) -> None:
        self._text = text
        self._marks = marks
        self._unseen = {mark for mark in marks if mark.start < mark.end}
        self._line_starts = [0, *(match.end() for match in _LINE_END.finditer(text))]
        self._position = 0
        self._html: list[str] = []

    def render(self) -> Markup:
        for token in _PARSER.parse(self._text):
            if token.map:
                self._skip_to(self._line_starts[token.map[0]])
            self._token(token)
        self._skip_to(len(self._text))
        if self._unseen:
            raise _WouldHide
        return Markup("".join(self._html))

    def _token(self, token: Token) -> None:
        if token.type == "inline":
            for child in token.children or []:
                self._token(child)
        elif token.type in ("text", "text_special"):
            self._write(token.content)
        elif token.type == "code_inline":
            self._write_in("code", token.content)
        elif token.type == "fence":
            self._fence(token)
        elif token.type in ("softbreak", "hardbreak"):
            self._html.append("<br>")
        elif token.type == "list_item_open" and token.info:
            self._find(token.info)
            self._html.append(f'<li value="{int(token.info)}">')
        elif not token.hidden:
            self._html.append(_tag(token))

    def _fence(self, token: Token) -> None:
        if token.info.strip():
            self._write_in("small", token.info)
        self._html.append('<pre dir="auto">')
        for line in token.content.removesuffix("\n").split("\n"):
            self._write(line)
            self._html.append("\n")
        self._html.append("</pre>")

    def _write_in(self, tag: str, content: str) -> None:
        self._html.append(f"<{tag}>")
        self._write(content)
        self._html.append(f"</{tag}>")

    def _write(self, content: str) -> None:
        starts = [self._find(word) for word in _WORD.findall(content)]
        if not starts:
            self._html.append(escape(content))
            return
        pieces = cut(self._text, self._marks, starts[0], self._position)
        for piece in pieces:
            self._unseen.difference_update(piece.marks)
        space_before = content.removesuffix(content.lstrip())
        space_after = content.removeprefix(content.rstrip())
        self._html += [space_before, marked_html(pieces), space_after]

    def _find(self, word: str) -> int:
        start = self._text.find(word, self._position)
        if start < 0:
            raise _WouldHide
        self._skip_to(start)
        self._position = start + len(word)
        return start

    def _skip_to(self, position: int) -> None:
        if _LETTER_OR_DIGIT.search(self._text, self._position, position):
            raise _WouldHide
        self._position = max(self._position, position)


def _tag(token: Token) -> str:
    opens = token.nesting >= 0
    if token.tag in _CELLS:
        # A cell that had a direction of its own would be left out when its table's direction is decided.
        aligned = ""
        if token.attrs.get("style") == "text-align:right":
            aligned = ' class="num"'
        if opens:
            return f"<{token.tag}{aligned}>"
        return f"</{token.tag}>"
    if not opens:
        return f"</{token.tag}>"
    if token.tag in _HAVE_A_DIRECTION and token.level == 0:
        return f'<{token.tag} dir="auto">'
    return f"<{token.tag}>"
