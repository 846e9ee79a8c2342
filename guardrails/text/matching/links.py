"""The places where Markdown, HTML or CSS make a client load or show an address.

Renderers disagree about where code, tags and links begin, so nothing here parses a document. Each way of writing an
address is an expression of its own, and is found wherever it stands. An address is read in a lookahead, so that one
which never becomes a link cannot hide the start of one that does.
"""

import re
from collections.abc import Callable, Iterator

import regex

from guardrails.text.deadline import Deadline
from guardrails.text.matching.decoding import DecodedExpressions, Entities, JsonEscapes
from guardrails.text.matching.expressions import Expression, Match, holds_any

_Ranges = Iterator[tuple[int, int]]

_CONTEXT_CHARS = 60
_GAP = r"[^\S\r\n]*+(?:[\r\n][\s>]*+)?"  # in a quotation, the next line starts with >

# Markdown. A destination stops where another could start, which keeps the work linear.
_ESCAPED = r"\\[\\()\]]"
_LONE_BRACKET = r"\](?![(:])"
_DESTINATION = (
    rf"{_GAP}(?=<(?P<address>(?:\\.|[^<>\n])*+)"
    rf"|(?P<plain>(?:{_ESCAPED}|[^ \t\r\n()\]]|{_LONE_BRACKET})*+(?:\((?:[^ \t\r\n\]]|{_LONE_BRACKET})*+)?\]?))"
)
_INLINE_LINK = rf"\]\({_DESTINATION}"
_DEFINITION = rf"\]:{_GAP}(?=<(?P<address>(?:\\.|[^<>\n])*+)|(?P<address>(?:[^ \t\r\n\]]|\](?!:))*+\]?))"
_LABEL_IN_JSON = re.compile(r'(?:\\n *|")\[[^\[\]\n]*\Z')
_SUBSCRIPT = re.compile(r"\w\[[^\[\]\n]*\Z")
_AUTOLINK = (
    r"<(?=(?P<address>[A-Za-z][A-Za-z0-9+.\-]{1,31}+:"
    r"(?:[^\x00-\x20<>|]++(?=\|[^@<>\n]*+>)|[^\x00-\x20<>]++(?=>))))"  # Slack puts a link's text after a bar
)

# HTML and CSS. An unquoted value stops at the first sign of another attribute or tag, and keeps that sign.
_VALUE = r"""(?="(?P<address>[^"]*+)|'(?P<address>[^']*+)|(?P<address>[^ \t\r\n\f>"'<]*+["'<]?))"""
_ATTRIBUTE = r"""(?<=[\s"'/:\-])(?i:{}){}={}"""
_LINK_ATTRIBUTES = "href|src"
_OTHER_ATTRIBUTES = "action|formaction|background|cite|codebase|data|dynsrc|longdesc|lowsrc|manifest|poster"
_LIST_ATTRIBUTES = "srcset|imagesrcset|ping|archive|attributionsrc|values|to|from"
_REFRESH = (
    _ATTRIBUTE.format("content", _GAP, _GAP)
    + r"""["']?\s*+[\d.]++[\s;,]++(?i:url\s*+=\s*+)?+["']?(?=(?P<address>[^"'<>]*+))"""
)
_STYLE = (
    rf"(?i:url\(|src\(|image-set\(|@import|[0-9]x ?,){_GAP}"
    r"""(?="(?P<address>[^"\n]*+)|'(?P<address>[^'\n]*+)|(?P<address>(?:\\[0-9a-fA-F]{1,6}+ ?|[^\s()"'])*+[("']?))"""
)
_STYLE_HINT = holds_any("url(", "src(", "-set(", "@", "x,", "x ,")
_STYLE_ESCAPE = re.compile(r"\\(?:([0-9a-fA-F]{1,6})\s?|(.))", re.DOTALL)
_LAST_CHARACTER = 0x10FFFF
# Where code may just as well stand, as in data="a:b" or <xs:element>, only these are taken for addresses.
_SURELY_AN_ADDRESS = re.compile(
    r"(?i)[^:]*[&\\/\t\r\n]|[\s\x00-\x1f]|[a-z][a-z0-9+.\-]*://"
    r"|(?:https?|ftps?|wss?|mailto|javascript|vbscript|data|blob|file):"
)

# Text that a client turns into a link.
_TOP_LEVEL_DOMAINS = (
    "com|org|net|edu|gov|int|info|biz|io|co|ai|app|dev|xyz|top|site|online|shop|store|tech|cloud|link|click|page|live"
    "|ly|me|tv|gg|gl|gd|to|tk|us|uk|eu|de|fr|es|it|nl|be|ch|at|se|dk|fi|ru|ua|cn|hk|tw|jp|kr|in|au|nz|ca|br|mx"
)
_LABELS = r"(?:[A-Za-z0-9][A-Za-z0-9\-]{0,62}+\.){1,10}"
_ENDS_ADDRESS = r'\s<>"`|\\()\[\]，、；：！？（）「」『』【】《》“”‘’…—'
_CHARACTER = rf"(?:[^{_ENDS_ADDRESS}。&]|。(?=[a-z0-9])|&(?!(?:lt|gt|quot|nbsp|#39|#x27);)|\\[/_*~&#\-.])"
_REST = rf"(?:{_CHARACTER}|\({_CHARACTER}{{0,200}}+\)|\[{_CHARACTER}{{0,200}}+\])*+"
# What looks like the end of a host may not be: https://example.org"@elsewhere, https://example.org).elsewhere
_HIDDEN_HOST = r"(?:[^\s/<>,?#]{0,256}@|[\w.\-]{1,253}+\)[\w)*'~!$&+=;\-]{0,63}+\.(?=[a-z]))?"
_NOT_INSIDE_A_WORD = r"(?<![A-Za-z0-9@./\\\-])"
_BEFORE_HOST = (
    rf"(?:(?i:https?|ftps?|wss?):(?:\\?/|\\){{1,9}}+|(?<![A-Za-z0-9@.\-])(?=(?i:www)\.\w)){_HIDDEN_HOST}"
    rf"|(?<![\w:/\\])//(?={_LABELS}[a-z]{{2}})"
    r"|(?i:mailto):"
)
_ESCAPE_FOLLOWS = r"(?P<escape_follows>(?=(?:\([\w%\-]{0,200}+)?\\u[0-9a-fA-F]{4}))?"
_BARE_HINT = regex.compile(r"[.:/](?:(?<=\.)\w|(?<=:)\S|/)").search
# Punctuation, a citation or a possessive after an address. It is matched backwards from the end.
_TRAILING = regex.compile(r"(?r)(?:[.,:;!?*_~'\\»}]|\[\^?[0-9]{1,2}\]|'s)*+")
# Chinese and Japanese run on from an address without a space.
_RUN_ON_TEXT = re.compile(r"(?<=[A-Za-z0-9])[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af][^./。@]*+\Z")
_MAX_RUN_ON_CHARS = 250
_HAS_SCHEME = re.compile(r"(?i)(?:https?|ftps?|wss?|mailto):|//")


def link_finder(is_allowed: Callable[[str], bool], bare_domains: bool, seconds: float) -> DecodedExpressions:
    """Finds each address that is not allowed. A span's label is the address, with the scheme that a client adds."""

    def label(address: str) -> str | None:
        if is_allowed(address):
            return None
        return address

    def attribute(names: str) -> str:
        return _ATTRIBUTE.format(names, _GAP, _GAP) + _VALUE

    def style_label(address: str) -> str | None:
        return label(_without_style_escapes(address))

    def bare_label(address: str) -> str | None:
        return label(_with_scheme(address))

    expressions = [
        Expression(f"{_INLINE_LINK}|{attribute(_LINK_ATTRIBUTES)}|{_REFRESH}", _address, label, holds_any("](", "=")),
        Expression(_DEFINITION, _defined_address, label),
        Expression(f"{_AUTOLINK}|{attribute(_OTHER_ATTRIBUTES)}", _sure_address, label, holds_any("<", "=")),
        Expression(attribute(_LIST_ATTRIBUTES), _listed_addresses, label),
        Expression(_STYLE, _sure_address, style_label, _STYLE_HINT),
        Expression(_bare_address(bare_domains), _trimmed_address, bare_label, _BARE_HINT),
    ]
    return DecodedExpressions(expressions, (JsonEscapes, Entities), seconds)


def addresses_in(text: str, deadline: Deadline) -> list[str]:
    """Those that stand in a text as a client would link them."""
    return [span.label for span in _BARE_ADDRESSES.spans(text, deadline)]


def _bare_address(bare_domains: bool) -> str:
    if bare_domains:
        after_domain = r"(?![\w\-]|\.\w|[(@])"
    else:
        after_domain = r"(?:[/?]\w|:[0-9]{2,5}+/)"
    domain = rf"{_NOT_INSIDE_A_WORD}(?={_LABELS}(?:{_TOP_LEVEL_DOMAINS}){after_domain})"
    return rf"(?:{_BEFORE_HOST}|{domain})(?=[\w\[%]){_REST}{_ESCAPE_FOLLOWS}"


def _address(match: Match) -> _Ranges:
    if match.groupdict().get("plain"):
        start = match.start("plain")
        yield start, start + _balanced_length(match["plain"])
    elif match["address"]:
        yield match.span("address")


def _balanced_length(destination: str) -> int:
    depth = 0
    for token in re.finditer(r"\\.|[()]", destination):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if depth < 0:
            return token.start()
    return len(destination)


def _defined_address(match: Match) -> _Ranges:
    """In JSON the address runs on into the escape that ends its line, so it is left to the search of decoded text."""
    before = match.string[max(match.start() - _CONTEXT_CHARS, 0) : match.start()]
    if not _LABEL_IN_JSON.search(before) and not _SUBSCRIPT.search(before):
        yield from _address(match)


def _sure_address(match: Match) -> _Ranges:
    if _SURELY_AN_ADDRESS.match(match["address"]):
        yield match.span("address")


def _listed_addresses(match: Match) -> _Ranges:
    """An address may hold a comma, and a comma may also separate two."""
    start = match.start("address")
    for item in (r"[^\s,;](?:\S*[^\s,;])?", r"[^\s,;]+"):
        for address in re.finditer(item, match["address"]):
            if _SURELY_AN_ADDRESS.match(address[0]):
                yield start + address.start(), start + address.end()


def _trimmed_address(match: Match) -> _Ranges:
    address = match[0]
    if match["escape_follows"] is not None and "@" not in address:
        return  # the search of decoded text reads it to its end
    if run_on := _RUN_ON_TEXT.search(address[-_MAX_RUN_ON_CHARS:]):
        address = address.removesuffix(run_on[0])
    trailing = _TRAILING.match(address)
    assert trailing is not None
    yield match.start(), match.start() + trailing.start()


def _with_scheme(address: str) -> str:
    if _HAS_SCHEME.match(address):
        return address
    return f"http://{address}"


def _without_style_escapes(address: str) -> str:
    return _STYLE_ESCAPE.sub(lambda escape: escape[2] or chr(min(int(escape[1], 16), _LAST_CHARACTER)), address)


_BARE_ADDRESSES = Expression(_bare_address(bare_domains=True), _trimmed_address, _with_scheme)
