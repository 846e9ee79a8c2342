"""Personal data and credentials. A pattern finds candidates; a checksum or a numbering plan confirms them."""

import ipaddress
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Literal

from guardrails.language import Languages
from guardrails.language.phrases import any_of
from guardrails.text.matching.expressions import Confirm, Expression, Label, Match

DetectorName = Literal["email", "phone", "card", "iban", "secret", "ssn", "ip"]
_Spans = Iterator[tuple[int, int]]

_CUE_CHARS = 40  # how far before a number the words that explain it may stand

# Not \b: an underscore is emphasis, and Chinese or Japanese runs straight into a number.
_START = r"(?<![0-9A-Za-z])"
_END = r"(?![0-9A-Za-z])"
_GAP = r" \u00a0\u2009\u202f\u2010-\u2013\-"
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
    rf"(?:\d{{8,15}}|(?:(?:[{_GAP}]{{1,3}}|\.)\d{{3,6}}){{2,}}(?:[{_GAP}]\d\d?)?){_END}(?!\.\d)"
)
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
    "JCB": ("35", range(16, 20)),
    "JCB, older cards": ("1800|2131", (15,)),
    "Discover, UnionPay and Maestro": ("5[06-9]|6|81", range(16, 20)),
    # Any other prefix with so few digits is more often an order number.
    "Maestro, short numbers": ("5018|5020|5038|5893|6304|6390|6759|676[1-37]", range(12, 16)),
    "RuPay": ("82", (16,)),
    "Mir": ("220[0-4]", range(16, 20)),
    "Troy": ("9792", (16,)),
}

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
    rf"|{_START}(?i:[23f][0-9a-f]{{3}}(?:::?[0-9a-f]{{1,4}}+){{1,7}}+(?:::)?){_END}"
)
_VERSION_CUE = re.compile(
    r"(?i)(?:(?<![a-z])(?:version|ver|v|build|release|firmware|section|clause)[\W_]{1,4}|[=>~]=)$"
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
        rf"(?:{countries.replace(' ', '|')})[0-9]{{2}}(?:[{_GAP}]?[0-9A-Z]){{{length - 4}}}"
        for length, countries in _IBAN_COUNTRIES.items()
    ),
    _END,
)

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
_SECRET = "|".join(
    [
        r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[^\-]|-(?!----END))*+(?:-----END [A-Z ]{1,40}-----)?",
        rf"{_START}(?:"
        rf"(?P<unsure>sk-{_KEY}{{20,}}+)"  # OpenAI, Anthropic
        rf"|(?:AKIA|ASIA)[0-9A-Z]{{16}}{_END}"
        rf"|ghs_[0-9]{{1,20}}+_{_KEY}{{16,}}+(?:\.{_KEY}{{8,}}+)*+"  # a GitHub app's id and a JSON Web Token
        rf"|(?:gh[pousr]|hf|npm|gsk|whsec|shpat|dop_v1)_[0-9A-Za-z]{{30,}}+"
        rf"|(?:github_pat_|glpat-|pypi-AgE|GOCSPX-|ya29\.){_KEY}{{20,}}+"
        rf"|[sr]k_(?:live|test)_[0-9A-Za-z]{{16,}}+"  # Stripe
        rf"|(?:xox[abeprs]|xapp)-[0-9]{_KEY}{{9,}}+|hooks\.slack\.com/services/[0-9A-Za-z/]{{20,}}+"
        rf"|AIza{_KEY}{{35,}}+|SG\.{_KEY}{{16,64}}+\.{_KEY}{{16,}}+"  # Google, SendGrid
        rf"|(?<![_\-])eyJ{_KEY}{{8,}}+\.{_KEY}{{8,}}+\.{_KEY}{{8,}}+"  # a JSON Web Token
        r")",
        # A name may be the last part of one in camelCase, though a page's token is no secret.
        rf"(?:{_START}|(?<=[a-z0-9])(?=[A-Z])(?<![Pp]age|[Nn]ext))"
        r"(?i:bearer |(?:(?:api|access|secret|account|private)[_\- ]?key|secret|token|password)"
        r"[\"'*`]{0,3}(?: ?[:=]| is:?)[\"'*` ]{0,5})"
        r"(?P<value>[0-9A-Za-z_\-+/]{16,}+(?:\.[0-9A-Za-z_\-]{8,}+)*+=*+)",
        r"://[^\s:/@]{0,64}+:(?P<password>[^\s/@<{$*]{1,128}+)@",
    ]
)


def detector(name: DetectorName, label: Label, phone_regions: Sequence[str], languages: Languages) -> Expression:
    if name == "phone":
        return Expression(_PHONE, partial(_phones, regions=phone_regions, cue=_phone_cue(languages)), label)
    detectors: dict[DetectorName, tuple[str, Confirm]] = {
        "email": (_EMAIL, _emails),
        "card": (_CARD, _cards),
        "iban": (_IBAN, _ibans),
        "secret": (_SECRET, _secrets),
        "ssn": (_SSN, _social_security_numbers),
        "ip": (_IP, _ip_addresses),
    }
    return Expression(*detectors[name], label)


def _phone_cue(languages: Languages) -> re.Pattern[str]:
    """Matches at the end of a text such as "call us on "."""
    words = languages.phone_words()
    filler = rf"[\W_]{{0,3}}{any_of(words.fillers)}"
    # Only Chinese and Japanese run straight into the digits; tel4155552671 is an id.
    return re.compile(rf"(?<![A-Za-zÀ-ÿ]){any_of(words.cues)}(?:{filler}){{0,4}}(?:[\W_]{{1,6}}|(?<![A-Za-z]))$")


def _text_before(match: Match) -> str:
    return match.string[max(match.start() - _CUE_CHARS, 0) : match.start()]


def _emails(match: Match) -> _Spans:
    is_ssh_login = match[0].startswith("git@") or match["remote_path"] is not None
    if not is_ssh_login:
        yield match.span()


def _social_security_numbers(match: Match) -> _Spans:
    """Nine digits without hyphens are as often an order number or an amount, so they need words that say otherwise."""
    has_hyphens = match["gap"].strip() not in ("", ".")
    if has_hyphens or _SSN_CUE.search(_text_before(match)):
        yield match.span()


def _ip_addresses(match: Match) -> _Spans:
    try:
        address = ipaddress.ip_address(match[0])
    except ValueError:
        return
    names_no_machine = address.is_loopback or address.is_unspecified or address.is_reserved  # a netmask is reserved
    if not names_no_machine and not _VERSION_CUE.search(_text_before(match)):
        yield match.span()


def _cards(match: Match) -> _Spans:
    """A run of groups may hold a card among other figures, such as its expiry date."""
    groups = list(re.finditer(r"\d+", match[0]))
    lengths = tuple(len(group[0]) for group in groups)
    first = 0
    while first < len(groups):
        sizes = [len(shape) for shape in _CARD_GROUPS if lengths[first : first + len(shape)] == shape] or [1]
        size = next((n for n in sizes if _is_card("".join(group[0] for group in groups[first : first + n]))), 0)
        if size:
            yield match.start() + groups[first].start(), match.start() + groups[first + size - 1].end()
        first += size or 1


def _is_card(number: str) -> bool:
    luhn = sum(sum(divmod(int(digit) * (1 + place % 2), 10)) for place, digit in enumerate(reversed(number)))
    digits = "".join(str(int(digit)) for digit in number)  # they may be of any script
    is_issued = any(len(digits) in lengths and re.match(start, digits) for start, lengths in _CARD_NETWORKS.values())
    return luhn % 10 == 0 and is_issued


def _ibans(match: Match) -> _Spans:
    account = re.sub(r"[^0-9A-Za-z]", "", match[0])
    if int("".join(str(int(character, 36)) for character in account[4:] + account[:4])) % 97 == 1:
        yield match.span()


def _phones(match: Match, regions: Sequence[str], cue: re.Pattern[str]) -> _Spans:
    text, start = match[0], match.start()
    if match["word"] is not None:  # an id or a measure; keep what stands before its last figure
        text = text.rpartition(" ")[0]
    done = _international_length(text) if "+" in text else 0
    spans = [(0, done)] if done else []
    spans += [number.span() for number in _AMERICAN.finditer(text, done)]
    if not spans and 7 <= sum(map(str.isdigit, text)) <= 15 and not _DATE_OR_AMOUNT.fullmatch(text):
        cued = cue.search(_text_before(match))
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
        if match["password"].lower() not in ("password", "pass", "pwd"):
            yield match.span("password")
    elif match["value"]:
        if re.search(r"\d", match["value"]) and _looks_random(match["value"]):
            yield match.span("value")
    elif not match["unsure"] or _looks_random(match["unsure"]):
        yield match.span()


def _looks_random(key: str) -> bool:
    """Unlike sk-learn-compatible-estimators or YOUR_API_KEY_2024."""
    return bool(re.search(r"[0-9A-Za-z]{16}|[0-9][A-Za-z]+[0-9]|[a-z][0-9]*[A-Z]+[0-9]", key))
