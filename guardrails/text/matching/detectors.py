"""Personal data and credentials. A pattern finds candidates; a checksum or a numbering plan confirms them."""

import ipaddress
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Literal

import regex

from guardrails.language import Languages
from guardrails.language.phrases import any_of
from guardrails.text.matching.expressions import Expression, Label, Match, holds_any

DetectorName = Literal["email", "phone", "card", "iban", "secret", "ssn", "ip"]
_Spans = Iterator[tuple[int, int]]

_CUE_CHARS = 40  # how far before a number the words that explain it may stand
_INSIDE_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")

# Not \b: an underscore is emphasis, and Chinese or Japanese runs straight into a number.
_START = r"(?<![0-9A-Za-z])"
_END = r"(?![0-9A-Za-z])"
_GAP = r" \u00a0\u2002\u2007\u2009\u202f\u3000\u2010-\u2013\u2212\uff0d\-"
_GAP_OR_LINE_END = rf"{_GAP}\r\n"  # Markdown shows a line end as a space
_LETTER = r"\p{Latin}\p{Greek}\p{Cyrillic}\p{M}"

_EMAIL = (
    rf"(?<![{_LETTER}0-9])"
    r"(?!(?<=\\)(?:n|u[0-9a-fA-F]{4})|(?<=%)[0-7][0-9a-fA-F])"  # an escape is no part of the address after it
    rf"[{_LETTER}0-9](?:[{_LETTER}0-9._%+'\-]|\\_){{0,127}}+[@＠]"
    rf"(?:[{_LETTER}0-9\-]{{1,63}}+\.){{1,10}}(?!(?:png|jpe?g|gif|svg|webp){_END})[{_LETTER}]{{2,24}}"
    r"(?P<remote_path>(?=:~?/[^/]))?"
)

_CARD = (
    rf"{_START}(?<!\d\.)(?:[2-6２-６]\d{{3}}|[8８][12１２]\d\d|1800|9792)"
    rf"(?:\d{{8,15}}|(?:(?:[{_GAP_OR_LINE_END}]{{1,3}}|\.)\d{{3,6}}){{2,}}(?:[{_GAP}]\d\d?)?){_END}(?!\.\d)"
)
_WRAPPED_CARD = re.compile(r"[\d ]+\r?\n[\d ]+")  # unlike a column of figures, or a list of ranges
_CARD_GROUPS = (
    (4, 4, 4, 4, 3), (4, 4, 4, 4), (4, 4, 4, 4, 2), (4, 4, 4, 4, 1), (4, 4, 4, 3), (4, 4, 4, 2), (4, 4, 4, 1),
    (4, 6, 5), (4, 6, 4), (4, 4, 5), (4, 4, 4),
)  # fmt: skip
# Each network's first digits, and the lengths of its numbers.
_CARD_NETWORKS = {
    "Visa": ("4", (13, 16, 18, 19)),
    "Mastercard": ("5[1-5]|2[2-7]", (16,)),
    "American Express": ("3[47]", (15,)),
    "Diners Club": ("3[0689]", range(14, 20)),
    "JCB": ("35|31(?:0[0-2]|1[2-9]|20|5[89])|33(?:3[7-9]|4)", range(16, 20)),  # 3088 to 3099 lie among Diners Club's
    "JCB, older cards": ("1800|2131", (15,)),
    "Discover, UnionPay and Maestro": ("5[06-9]|6|81", range(16, 20)),
    "Maestro, short numbers": ("5018|5020|5038|5893|6304|6390|6759|676[1-37]", range(12, 16)),
    "RuPay": ("82", (16,)),
    "Mir": ("220[0-4]", range(16, 20)),
    "Troy": ("9792", (16,)),
}
# A number that is this short is more often an order's, so these count only after a word that says otherwise.
_RARE_CARD_NETWORKS = {"Maestro": ("5[06-9]|6", range(12, 16)), "UnionPay": ("81", (14, 15))}
_CARD_CUE = re.compile(r"(?i)(?<![a-z])(?:card|maestro|union ?pay)(?:[\W_]{0,3}(?:number|no|is|was)){0,2}[\W_]{0,6}$")

_SSN = (
    rf"(?<![0-9A-Za-z$€£¥]|\d[.,]|[0-9A-Za-z]-)(?!000|666|9)[0-9]{{3}}(?P<gap>[{_GAP}.]?)(?!00)[0-9]{{2}}(?P=gap)"
    rf"(?!0000)[0-9]{{4}}{_END}(?![.,]\d|-[0-9A-Z])"
)
_SSN_CUE = re.compile(
    r"(?i)(?<![a-z])(?:ssns?|ss#|social[ _-]?security)(?:[\W_]{0,3}(?:number|no|is|was)){0,2}[\W_]{0,6}$"
)

_IP = (
    rf"{_START}(?<!\d\.)[0-9]{{1,3}}+(?:\.[0-9]{{1,3}}+){{3}}{_END}(?!\.\d)"
    # Addresses in use start with 2, 3 or f, which tells them from `dead::beef` and `items[1::2]`.
    rf"|{_START}(?i:[23f][0-9a-f]{{3}}(?:::?[0-9a-f]{{1,4}}+){{1,7}}+(?:::)?){_END}(?!\.\d)"
)
_IP_HINT = regex.compile(r"\.[0-9]{1,3}\.[0-9]|:(?<=[0-9A-Fa-f]{4}:)").search
_VERSION_CUE = re.compile(
    r"(?i)(?:(?<![a-z])(?:versions?|ver|v|build|release|firmware|sections?|clause|chapter|paragraph)[\W_]{1,4}"
    r"|[=>~]=|§ ?)$"
)

_IBAN_COUNTRIES = {
    15: "NO",
    16: "BE",
    18: "DK FI FK FO GL NL SD",
    19: "MK SI",
    20: "AT BA EE KZ LT LU MN XK",
    21: "CH HR LI LV",
    22: "BG BH CR DE GB GE IE ME RS VA",
    23: "AE GI IL IQ OM SO TL",
    24: "AD CZ ES MD PK RO SA SE SK TN VG",
    25: "LY PT ST",
    26: "IS TR",
    27: "BI DJ FR GR IT MC MR SM",
    28: "AL AZ BY CY DO GT HN HU LB NI PL SV",
    29: "BR EG PS QA UA",
    30: "JO KW MU YE",
    31: "MT SC",
    32: "LC",
    33: "RU",
}
_IBAN = "{}(?=[A-Za-z]{{2}}[0-9])(?i:{}){}".format(
    _START,
    "|".join(
        rf"(?:{countries.replace(' ', '|')})[0-9]{{2}}(?:[{_GAP_OR_LINE_END}]{{0,3}}+[0-9A-Z]){{{length - 4}}}"
        for length, countries in _IBAN_COUNTRIES.items()
    ),
    _END,
)
_IBAN_HINT = regex.compile(r"[0-9]{2}(?<=[A-Za-z]{2}..)").search

_PHONE = (
    r"(?<![0-9A-Za-z$€£¥#]|\d[.,]|[0-9A-Za-z]-)"
    # A slash may follow the area code, as in German.
    rf"(?:(?:\+\d{{1,3}} ?(?:\(0\) ?)?\d{{1,5}}|0\d{{2,5}}) ?/ ?\d(?:[{_GAP}]?\d){{3,}}+"
    rf"|\(?\+?\d(?:[{_GAP}().]{{0,2}}\d){{6,}}+)"
    r"(?P<word>(?=[A-Za-wyz%]|-[A-Z](?![a-z])))?"
)
_AMERICAN = re.compile(
    rf"(?<![\d.-])(?:1[{_GAP}.]?)?(?:\(\d{{3}}\)\s?\d{{3}}[{_GAP}.]?|\d{{3}}([-.‐‑–])\d{{3}}\1)\d{{4}}(?!-?\d)"
)
_DATE_OR_AMOUNT = re.compile(
    r"(?:\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]\d{4})(?: \d\d?)?|\+?\d+\.\d{1,9}|[1-9]\d{0,2}(?:[\s.]\d{3})+"
    r"|(?:19|20)\d\d[-–](?:19|20)\d\d"
)

_KEY = r"[0-9A-Za-z_\-]"
_DOTTED_PARTS = rf"(?:\.{_KEY}{{8,}}+)*+"
# How a provider's keys begin, and what follows. One that is `unsure` may also be a name in code.
_KEY_FORMATS = {
    "sk-": rf"(?P<unsure>{_KEY}{{20,}}+)",  # OpenAI, Anthropic
    "AKIA ASIA": rf"[0-9A-Z]{{16}}{_END}",  # AWS
    "ghs_": rf"(?P<unsure>{_KEY}{{16,}}+{_DOTTED_PARTS})",  # it may hold a GitHub app's id and a JSON Web Token
    "ghp_ gho_ ghu_ ghr_ hf_ npm_ gsk_ whsec_ shpat_ dop_v1_": r"[0-9A-Za-z]{30,}+",
    "github_pat_ glpat- pypi-AgE GOCSPX- ya29.": rf"{_KEY}{{20,}}+",
    "sk_live_ sk_test_ rk_live_ rk_test_": r"[0-9A-Za-z]{16,}+",  # Stripe
    "xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-": rf"[0-9]{_KEY}{{9,}}+",  # Slack
    "hooks.slack.com/services/": r"[0-9A-Za-z/]{20,}+",
    "AIza": rf"{_KEY}{{35,}}+",  # Google
    "SG.": rf"{_KEY}{{16,64}}+\.{_KEY}{{16,}}+",  # SendGrid
    "eyJ": rf"(?<![_\-]eyJ){_KEY}{{8,}}+\.{_KEY}{{8,}}+\.{_KEY}{{8,}}+",  # a JSON Web Token
}
_KNOWN_KEY = "|".join(f"(?:{'|'.join(map(re.escape, starts.split()))}){rest}" for starts, rest in _KEY_FORMATS.items())
_SECRET_WORDS = ("secret", "token", "password", "passwd", "passphrase")
_KINDS_OF_KEY = "api|access|secret|account|private|auth|client|encryption|master|signing|subscription"
_NAMED_SECRET = (
    rf"(?:{_START}|(?=[A-Z][a-z])|(?<=[a-z0-9])(?=[A-Z]))"  # a name may be the last part of one in camelCase
    r"(?i:bearer {1,3}+|authorization[\"']?: ?[\"']?(?:basic|token) "
    rf"|(?:(?:{_KINDS_OF_KEY})[_\- ]?key|{'|'.join(_SECRET_WORDS)})"
    r"[\"'*`]{0,3}(?: {0,12}+(?:=>|:=|[:=|>])| is:?)[\"'*`\s]{0,12}+)"
    rf"(?P<value>[0-9A-Za-z_\-+/~]{{16,}}+{_DOTTED_PARTS}=*+)(?!\()"  # a bracket makes it a function's name
)
_SECRET = (
    r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[^\-]|-(?!----END))*+(?:-----END [A-Z ]{1,40}-----)?"
    rf"|{_START}(?:{_KNOWN_KEY})|{_NAMED_SECRET}"
    r"|://[^\s:/@]{0,64}+:(?P<password>[^\s/@<{$*]{1,128}+)@"
)
_SECRET_HINT = holds_any("key", "bearer", "author", "@", *_SECRET_WORDS, *" ".join(_KEY_FORMATS).split())
# The token for the next page of a list is no secret.
_PAGING_CUE = re.compile(r"(?i)(?:page|next|paging|pagination|continuation|cursor|sync)[_\- ]?$")
_PLACEHOLDER_PASSWORD = re.compile(r"(?i)(?:your[_\-]?)?(?:password|pass|pwd)(?:[_\-]?here)?")


def detector(name: DetectorName, label: Label, phone_regions: Sequence[str], languages: Languages) -> Expression:
    match name:
        case "email":
            return Expression(_EMAIL, _emails, label, holds_any("@", "＠"))
        case "phone":
            return Expression(_PHONE, partial(_phones, regions=phone_regions, cue=_phone_cue(languages)), label)
        case "card":
            return Expression(_CARD, _cards, label)
        case "iban":
            return Expression(_IBAN, _ibans, label, _IBAN_HINT)
        case "secret":
            return Expression(_SECRET, _secrets, label, _SECRET_HINT)
        case "ssn":
            return Expression(_SSN, _social_security_numbers, label)
        case "ip":
            return Expression(_IP, _ip_addresses, label, _IP_HINT)


def _phone_cue(languages: Languages) -> re.Pattern[str]:
    """Matches at the end of a text such as "call us on "."""
    words = languages.phone_words()
    filler = rf"[\W_]{{0,3}}{any_of(words.fillers)}"
    # Only Chinese and Japanese run straight into the digits; tel4155552671 is an id.
    return re.compile(rf"(?<![A-Za-zÀ-ÿ]){any_of(words.cues)}(?:{filler}){{0,4}}(?:[\W_]{{1,6}}|(?<![A-Za-z]))$")


def _follows(cue: re.Pattern[str], match: Match) -> bool:
    """The cue may be part of a name in camelCase, such as customerPhoneNumber."""
    before = match.string[max(match.start() - _CUE_CHARS, 0) : match.start()]
    return bool(cue.search(before) or cue.search(_INSIDE_CAMEL_CASE.sub(" ", before)))


def _emails(match: Match) -> _Spans:
    start, end = match.span()
    is_ssh_login = match[0].startswith("git@") or match["remote_path"] is not None
    if not is_ssh_login:
        starts_in_escape = match.string[start - 1 : start + 1] in ("\\t", "\\r")
        yield start + starts_in_escape, end


def _social_security_numbers(match: Match) -> _Spans:
    """Nine digits without hyphens are as often an order number or an amount, so they need words that say otherwise."""
    has_hyphens = match["gap"].strip() not in ("", ".")
    if has_hyphens or _follows(_SSN_CUE, match):
        yield match.span()


def _ip_addresses(match: Match) -> _Spans:
    try:
        address = ipaddress.ip_address(match[0])
    except ValueError:
        return
    names_no_machine = address.is_loopback or address.is_unspecified or address.is_reserved  # a netmask is reserved
    is_network_or_version = match[0].endswith(".0.0") or _follows(_VERSION_CUE, match)
    if not names_no_machine and not is_network_or_version:
        yield match.span()


def _cards(match: Match) -> _Spans:
    """A run of groups may hold a card among other figures, such as its expiry date."""
    networks = list(_CARD_NETWORKS.values())
    if _follows(_CARD_CUE, match):
        networks += _RARE_CARD_NETWORKS.values()
    groups = [(match.start() + group.start(), match.start() + group.end()) for group in re.finditer(r"\d+", match[0])]
    lengths = tuple(end - start for start, end in groups)
    first = 0
    while first < len(groups):
        sizes = [len(shape) for shape in _CARD_GROUPS if lengths[first : first + len(shape)] == shape] or [1]
        for size in sizes:
            start, end = groups[first][0], groups[first + size - 1][1]
            if _is_card(match.string[start:end], networks):
                yield start, end
                first += size
                break
        else:
            first += 1


def _is_card(written: str, networks: Sequence[tuple[str, Sequence[int]]]) -> bool:
    if "\n" in written and not _WRAPPED_CARD.fullmatch(written):
        return False
    digits = [int(digit) for digit in written if digit.isdecimal()]  # they may be of any script
    luhn = sum(sum(divmod(digit * (1 + place % 2), 10)) for place, digit in enumerate(reversed(digits)))
    number = "".join(map(str, digits))
    return luhn % 10 == 0 and any(len(number) in lengths and re.match(start, number) for start, lengths in networks)


def _ibans(match: Match) -> _Spans:
    account = re.sub(r"[^0-9A-Za-z]", "", match[0])
    if int("".join(str(int(character, 36)) for character in account[4:] + account[:4])) % 97 == 1:
        yield match.span()


def _phones(match: Match, regions: Sequence[str], cue: re.Pattern[str]) -> _Spans:
    text, start = match[0], match.start()
    if match["word"] is not None:  # an id or a measure; keep what stands before its last figure
        text = text.rpartition(" ")[0]
    spans, done = [], 0
    if "+" in text and (done := _international_length(text)):
        spans.append((0, done))
    spans += [number.span() for number in _AMERICAN.finditer(text, done)]
    if not spans and 7 <= sum(map(str.isdigit, text)) <= 15 and not _DATE_OR_AMOUNT.fullmatch(text):
        cued = _follows(cue, match)
        # Without a word such as "call", unbroken digits are more often an order number.
        if cued or (not text.isdigit() and _is_national(text, regions)):
            spans = [(0, len(text))]
    for first, end in spans:
        unclosed = text[first] == "(" and text.count("(", first, end) > text.count(")", first, end)
        yield start + first + unclosed, start + end


def _international_length(text: str) -> int:
    import phonenumbers

    ends = [group.end() for group in re.finditer(r"\d+", text[:32])]
    possible = 0
    for end in reversed(ends):
        try:
            number = phonenumbers.parse(text[:end])
        except phonenumbers.NumberParseException:
            continue
        code_stands_alone = text[: ends[0]].lstrip("(+") == str(number.country_code)
        if _DATE_OR_AMOUNT.fullmatch(text[:end]):
            continue
        if phonenumbers.is_valid_number(number):
            return end
        fits = phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
        if fits and (code_stands_alone or len(ends) == 1):
            possible = possible or end
    return possible


def _is_national(text: str, regions: Sequence[str]) -> bool:
    import phonenumbers

    grouping = phonenumbers.Leniency.EXACT_GROUPING
    return any(phonenumbers.PhoneNumberMatcher(text, region, grouping, max_tries=1).has_next() for region in regions)


def phone_readings(text: str, regions: Sequence[str]) -> set[str]:
    """The number with its country's code, for each region that it may have been written in."""
    import phonenumbers

    readings = set()
    for region in regions or [phonenumbers.UNKNOWN_REGION]:
        with suppress(phonenumbers.NumberParseException):
            readings.add(
                phonenumbers.format_number(phonenumbers.parse(text, region), phonenumbers.PhoneNumberFormat.E164)
            )
    return readings


def _secrets(match: Match) -> _Spans:
    if match["password"]:
        if not _PLACEHOLDER_PASSWORD.fullmatch(match["password"]):
            yield match.span("password")
    elif match["value"]:
        is_for_paging = match[0].lower().startswith("token") and _follows(_PAGING_CUE, match)
        if re.search(r"\d", match["value"]) and _looks_random(match["value"]) and not is_for_paging:
            yield match.span("value")
    elif not match["unsure"] or _looks_random(match["unsure"]):
        yield match.span()


def _looks_random(key: str) -> bool:
    """Unlike sk-learn-compatible-estimators or YOUR_API_KEY_2024."""
    return bool(re.search(r"[0-9A-Za-z]{16}|[0-9][A-Za-z]+[0-9]|[a-z][0-9]*[A-Z]+[0-9]", key))
