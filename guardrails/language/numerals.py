"""Digits and their separators: `1,234.50`, `1.234,50`, `1 234`, `1'234`, `1e6`."""

import re
from collections.abc import Iterator
from decimal import Decimal

from guardrails.language.language import Language
from guardrails.language.letters import DIGIT

_GROUP_MARK = r"[\xa0\u202f\u2009'’٬،]|\{,\}|\\,|,\\!|(?<=[０-９])，"  # with those of LaTeX
_FIRST_GROUP = r"(?<![\d.,]\d)\d{0,2}"
_STORAGE = r"(?:128|256|512) ?G[Bo]"  # after a model's number, as in "Phone 15 128 GB"
_SPACED_GROUPS = rf"(?<![\d.,:/A-Za-z]\d)(?<!0)\d{{0,2}}(?: (?!{_STORAGE})\d{{3}}(?!\d))+"
# In English, `902 833` is more often two cells of a table. It is one number only where something else shows it.
_SHOWN_TO_BE_ONE = (
    r"(?:(?<= 0\d\d)|(?<= 0\d\d \d{3})|(?=,\d\d?(?!\d)|[ \xa0](?:€|[A-Z]{3}\b|m(?:illion|ln|io)\b)(?! ?\d)))"
)
_WHOLE_TEXT = r"(?<=\A.)\d{0,2}(?: \d{3})+(?=\.?\Z)"  # a bare answer tells no language, and a cell is one value


def _numeral(spaced_groups: str) -> re.Pattern[str]:
    return re.compile(
        rf"{DIGIT}(?:{_FIRST_GROUP}(?:(?:{_GROUP_MARK})\d{{3}}(?!\d))+|{spaced_groups}|\d*)"
        r"(?:[.,٫．]\d+)*(?:[eE][-+]?\d\d?(?!\w))?"
    )


_NUMERAL = _numeral(rf"{_SPACED_GROUPS}{_SHOWN_TO_BE_ONE}|{_WHOLE_TEXT}")
_SPACED_NUMERAL = _numeral(_SPACED_GROUPS)
_PLAIN_GROUP_MARKS = re.compile(rf" |{_GROUP_MARK}")
_WELL_GROUPED = {
    point: re.compile(rf"(?:(?!0)\d{{1,3}}(?:\{group}\d{{2,3}})*\{group}\d{{3}}|\d+)(?:\{point}\d+)?(?:[eE].+)?")
    for point, group in (".,", ",.")
}
# By a language's decimal mark: the pairs of a decimal mark and a group mark to try, its own first.
_MARKS_TO_TRY = {".": [(".", ","), (",", ".")], ",": [(",", "."), (".", ",")]}
_LONGEST = 40  # characters
_ONE = Decimal(1)


def numeral_pattern(language: Language) -> re.Pattern[str]:
    if language.tag == "en" and language.decimal_mark == ".":
        return _NUMERAL
    return _SPACED_NUMERAL


def find_numerals(text: str, language: Language) -> Iterator[re.Match[str]]:
    return numeral_pattern(language).finditer(text)


def numeral_values(numeral: str, language: Language) -> tuple[Decimal, ...]:
    """What the digits can mean, the likeliest first. Nothing for what is no number, such as 1.2.3.

    `1.234` has two values, except in English: writers of other languages often keep a source's English marks.
    """
    if len(numeral) > _LONGEST:
        return ()
    if numeral.isdecimal():
        return (Decimal(numeral),)
    point = language.decimal_mark
    is_settled = language.tag == "en"
    if is_settled and point == "." and _WELL_GROUPED["."].fullmatch(numeral):
        return (Decimal(numeral.replace(",", "")),)
    if "٫" in numeral or "．" in numeral:
        numeral, point, is_settled = numeral.replace("٫", ".").replace("．", "."), ".", True
    numeral, group_marks = _PLAIN_GROUP_MARKS.subn("", numeral)
    values = []
    for mark, group in _MARKS_TO_TRY.get(point, _MARKS_TO_TRY[","]):
        if _WELL_GROUPED[mark].fullmatch(numeral):
            values.append(Decimal(numeral.replace(group, "").replace(mark, ".")))
    if is_settled or group_marks:
        return tuple(values[:1])
    return tuple(dict.fromkeys(values))


def last_place(value: Decimal) -> Decimal:
    """One unit of the last digit: 0.01 for 4.50."""
    return _ONE.scaleb((value * 0).adjusted())  # a zero keeps the exponent, and has no digits before it
