"""Quantities as people write them, each with its unit, its precision and its hedge."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from operator import attrgetter, itemgetter

from guardrails.language import affixes, units
from guardrails.language.calendar_words import Calendar
from guardrails.language.clocks import find_clocks
from guardrails.language.dates import find_dates, find_years, is_month
from guardrails.language.language import Language
from guardrails.language.letters import is_unspaced
from guardrails.language.numerals import find_numerals, last_place, numeral_pattern, numeral_values
from guardrails.language.phrases import Phrases, token_at
from guardrails.language.spelled import Spelled, Speller
from guardrails.language.values import LAST_DAY, YEARS, Form, Quantity, Scan
from guardrails.language.vocabulary import Vocabulary

_VULGAR = "¼½¾⅓⅔⅛⅜⅝⅞"
_FRACTION = re.compile(rf"(?:[ -]([1-9]|1[0-5]))?[/⁄]([2348]|16|32)(?![\d/]|[.,]\d)| ?([{_VULGAR}])")
_LONE_VULGAR = re.compile(rf"[{_VULGAR}](?<!\d.)(?<!\d .)")
_FRACTION_STEP = Decimal("0.06")  # "a third" is said of anything from 30% to 36%
_ISO_DURATION = re.compile(
    r"P(?<!\wP)(?=\d+DT?\b|\d+DT\d|T\d)(?:(\d{1,9})D)?(?:T(?:(\d{1,9})H)?(?:(\d{1,9})M)?(?:(\d{1,9}(?:\.\d{1,9})?)S)?)?(?!\w)"
)
_ROMAN = re.compile(r"[IVXL](?<=[a-z] .)[IVXL]{1,7}(?=e?\b)")
_ROMAN_SIZES = {"I": 1, "V": 5, "X": 10, "L": 50}
_ISO_UNITS = ("day", "hour", "minute", "second")
# A percent sign, up to three words, and a stop after which nothing of the quantity can follow.
_PLAIN_END = re.compile(
    r"( ?%)?(?: ([^\s.,;:|\[]+)(?: ([^\s.,;:|\[]+)(?: ([^\s.,;:]+))?)?)?"
    r"((?:\*\*)?(?:[.,;:]?(?:\n|$)|\. [A-Z]|; |, (?!\d|\w{1,3} \d\d? [a-z])| [|\[]))?"
)
_NAME_AFTER = re.compile(
    r"[-‑][A-Z](?![a-z])|[A-Za-z]+\d|_[^\W_]|:\d\d|:0|(?<=\b24)/7\b|(?<=\b50)/50\b|[-/]\d\d?[-/]\d"
)
_NEXT_CELL = re.compile(r"\s+[$(]?\d")
# These are matched on the reversed text.
_NAME_BEFORE = re.compile(r"[A-Za-z]|_\w|[-‑][A-Za-z\d]*[A-Z]|:\d|/42\b|/05\b|[-/]\d\d?[-/]\d")
_WORD_END = re.compile(r"[a-z]{4}")
_YEAR_SPAN = re.compile(r"[-–—/](\d\d)(02|91|81|71)(?!\d)")
_ONE = Decimal(1)
_YEAR_DIGITS = 4
_LONGEST_SYMBOL = 2  # letters of a unit such as "km", which no article counts
# Of the things that start at one place, the first in this order is read.
_TAKEN, _NOT_DIGITS, _DIGITS = range(3)


def scan(text: str, language: Language) -> Scan:
    """Everything in a text. The quantities include those whose form is `name`."""
    dates, clocks = find_dates(text, language), find_clocks(text, language)
    if dates and clocks:
        in_dates = {position for date in dates for position in range(date.start, date.end)}
        clocks = [clock for clock in clocks if clock.start not in in_dates]
    taken = sorted([(date.start, date.end) for date in dates] + [(clock.start, clock.end) for clock in clocks])
    quantities = _quantities(text, language, taken)
    if quantities:
        _apply_forms(text, quantities, language)
    return Scan(quantities, dates, clocks)


def _form_patterns(language: Language) -> list[tuple[Form, re.Pattern[str]]]:
    forms: dict[Form, list[str]] = {"name": list(language.built(Calendar).numbered_months)}
    for form, patterns in language.built(Vocabulary).words.forms.items():
        forms[form] = [*forms.get(form, ()), *patterns]
    return [(form, re.compile(pattern)) for form, patterns in forms.items() for pattern in patterns]


def _apply_forms(text: str, quantities: list[Quantity], language: Language) -> None:
    """The 8 of 8月 names a month, and counts nothing."""
    for form, pattern in language.built(_form_patterns):
        for match in pattern.finditer(text):
            first, last = (bisect_left(quantities, place, key=attrgetter("numeral_start")) for place in match.span())
            for quantity in quantities[first:last]:
                quantity.form, quantity.unit, quantity.is_count, quantity.range_to = form, "", False, None


def read_quantities(text: str, language: Language) -> list[Quantity]:
    """Every number in the text, in order, even those that are part of a date or of a name."""
    return _quantities(text, language, [])


def _quantities(text: str, language: Language, taken: list[tuple[int, int]]) -> list[Quantity]:
    others = [*find_years(text, language), *_spelled_quantities(text, language), *_iso_durations(text)]
    others += _roman_numerals(text)
    places: list[tuple[int, int, Quantity | re.Match[str] | None]] = [(start, _TAKEN, None) for start, _ in taken]
    places += [(quantity.numeral_start, _NOT_DIGITS, quantity) for quantity in others]
    places += [(numeral.start(), _DIGITS, numeral) for numeral in find_numerals(text, language)]
    places.sort(key=itemgetter(0, 1))
    ends = dict(taken)
    found, done = [], 0
    for start, _, item in places:
        if item is None:
            done = max(done, ends[start])
        elif start >= done:
            if not isinstance(item, Quantity):
                item = _quantity_at(text, start, item.end(), language)
            found.append(item)
            done = item.end
    return found


def unit_quantities(text: str, language: Language) -> list[Quantity]:
    """`An hour` and `a cup`, which are one of each."""
    words, found = language.built(Vocabulary), []
    for start, end, _ in language.built(_articles).find(text):
        place, token = affixes.next_token(text, end)
        named = words.units.at(text, place, token)
        if not named:
            continue
        unit_end, (unit, power) = named
        is_ordinal = token in language.built(_ordinal_names)  # a second chance
        is_symbol = len(token) <= _LONGEST_SYMBOL and not is_unspaced(token[0])
        if not (power or is_ordinal or is_symbol):
            found.append(Quantity(start, unit_end, start, end, _ONE, _ONE, "words", unit=unit))
            affixes.read_words_before(text, found[-1], words)
    return found


def _articles(language: Language) -> Phrases[bool]:
    articles = language.built(Speller).words.articles
    return Phrases({article if is_unspaced(article[0]) else f"{article} ": True for article in articles})


def _ordinal_names(language: Language) -> frozenset[str]:
    return frozenset(name for names in language.built(Speller).words.ordinals.values() for name in names)


def _quantity_at(text: str, start: int, end: int, language: Language) -> Quantity:
    """The quantity around one match of `find_numerals`."""
    values = numeral_values(text[start:end], language)
    if not values:
        return Quantity(start, end, start, end, Decimal(0), _ONE, "name")
    words = language.built(Vocabulary)
    value = values[0]
    step = _ONE
    if not text[start:end].isdecimal():
        step = last_place(value)
    # Every number passes here, and positional arguments are the faster ones.
    quantity = Quantity(start, end, start, end, value, step, "digits", 0, "", "", "", False, False, None, values[1:])
    if not _read_plain_start(text, quantity, words):
        return _read_in_full(text, quantity, words)
    if not _read_plain_end(text, quantity, words):
        _read_end(text, quantity, words)
    if end - start == _YEAR_DIGITS:
        _mark_year(text, "", quantity, language)
    return quantity


def _read_plain_start(text: str, quantity: Quantity, words: Vocabulary) -> bool:
    """Most numbers follow an ordinary word and perhaps a currency's sign. That takes two look-ups to tell."""
    start = quantity.start
    look_from = start - affixes.LOOK_BACK
    if look_from < 0:
        look_from = 0
    pieces = text[look_from:start].rsplit(None, 3)
    if len(pieces) < 4:  # the first piece may be cut short, so it is never read
        return False
    sign = text[start - 1]
    if sign == " ":
        sign = ""
        _, _, earlier, previous = pieces
    elif sign == pieces[-1] and sign in words.signs:
        _, earlier, previous, _ = pieces
    else:
        return False
    if not previous.isalpha() or not previous.islower() or previous in words.signs or words.words.rates_before:
        return False
    if previous in words.telling_before:
        return False
    if previous in words.ends_phrase_before and (not earlier.isalpha() or earlier.lower() in words.in_phrase_before):
        return False
    quantity.previous = previous
    if sign:
        quantity.start, quantity.unit = start - 1, words.signs[sign]
    return True


def _read_plain_end(text: str, quantity: Quantity, words: Vocabulary) -> bool:
    """Likewise, most are followed by one scale or unit at most, and then by an ordinary word or a stop."""
    match = _PLAIN_END.match(text, quantity.end)
    assert match  # every part of the pattern is optional
    percent, word, following, last, stop = match.groups("")
    end, power, unit = quantity.end, 0, ""
    if percent:
        end, unit = end + len(percent), "%"
    elif word in words.plain_suffixes:
        power, unit = words.plain_suffixes[word]
        end, word, following = end + 1 + len(word), following, last
    if unit and quantity.unit:
        return False
    if not (word or stop) or (word and not _are_ordinary(word, following, words)):
        return False
    quantity.end = end
    if power:
        quantity.scale = power
        quantity.shift(power)
    if unit:
        quantity.unit = unit
    elif word:
        quantity.noun = word
        quantity.is_count = not quantity.unit and words.is_counted(word)
    return True


def _are_ordinary(word: str, following: str, words: Vocabulary) -> bool:
    """Whether neither of the two words after a number can say anything of it. `following` may be empty."""
    if not word.isalpha() or not word.islower() or word in words.telling or word.startswith(words.telling_stems):
        return False
    if following.isalpha():
        return following.lower() not in words.telling
    return not following or token_at(following, 0) not in words.telling


def _read_in_full(text: str, quantity: Quantity, words: Vocabulary) -> Quantity:
    start = quantity.start
    before = text[max(start - affixes.LOOK_BACK, 0) : start][::-1]
    if before[:1] == "." and text[start : quantity.end].isdecimal() and before[1:2] in ("", " ", "$", "(", "\n"):
        quantity.shift(start - quantity.end)  # .5
        start = quantity.start = quantity.numeral_start = start - 1
        before = before[1:]
    affixes.read_prefix(text, before, quantity, words)
    if quantity.bracketed or not _read_plain_end(text, quantity, words):
        _read_end(text, quantity, words)
    if quantity.start == start and _is_in_name(text, before, quantity):
        quantity.form = "name"
    _mark_year(text, before, quantity, words.language)
    affixes.read_words_before(text, quantity, words)
    could_be_day = quantity.form == "digits" and not quantity.unit and quantity.value <= LAST_DAY
    if could_be_day and quantity.previous.istitle() and is_month(quantity.previous, words.language):
        quantity.form = "ordinal"
    return quantity


def _read_end(text: str, quantity: Quantity, words: Vocabulary) -> None:
    _read_fraction(text, quantity, words.language)
    digits_end = quantity.end
    affixes.read_suffix(text, quantity, words)
    if quantity.end == digits_end and _NAME_AFTER.match(text, digits_end):
        quantity.form = "name"
    elif quantity.form != "name":
        affixes.read_words_after(text, quantity, words)


def _is_in_name(text: str, before: str, quantity: Quantity) -> bool:
    if not _NAME_BEFORE.match(before):
        return False
    # Text taken from a PDF glues a row's label to its first cell: Licenses2,264
    numeral = text[quantity.numeral_start : quantity.numeral_end]
    return not (_WORD_END.match(before) and ("," in numeral or _NEXT_CELL.match(text, quantity.numeral_end)))


def _looks_like_year(quantity: Quantity) -> bool:
    is_four_digits = quantity.numeral_end - quantity.start == _YEAR_DIGITS and quantity.start == quantity.numeral_start
    return is_four_digits and quantity.step == 1 and YEARS.start <= quantity.value < YEARS.stop


def _mark_year(text: str, before: str, quantity: Quantity, language: Language) -> None:
    if quantity.form != "digits" and not (quantity.form == "name" and quantity.end == quantity.numeral_end):
        return
    if _looks_like_year(quantity) and language.built(Vocabulary).decade_ending.match(text, quantity.numeral_end):
        if quantity.value % 10 == 0:
            quantity.form, quantity.unit, quantity.other_values = "year", "", (quantity.value % 100,)  # "the 70s"
        elif quantity.form == "name" and not _NAME_BEFORE.match(before):
            quantity.form = "year"  # "ein 2019er Modell"
    if quantity.form == "digits" and _looks_like_year(quantity):
        # 2024年 and "2024 года" name a year. Only a pack can tell that "2000 years" does not.
        names_year = is_unspaced(text[quantity.end - 1]) or not language.has("number_words")
        if quantity.end == quantity.numeral_end or (names_year and quantity.dimension == "time"):
            quantity.form, quantity.unit, quantity.range_to = "year", "", None
    elif first := _YEAR_SPAN.match(before):  # 2018-19
        is_two_digits = quantity.numeral_end - quantity.start == 2 and quantity.step == 1
        if is_two_digits and int(first[1][::-1]) < quantity.value:
            quantity.form, quantity.unit = "year", ""
            quantity.value += 100 * int(first[2][::-1])


def _read_fraction(text: str, quantity: Quantity, language: Language) -> None:
    if quantity.step != 1:
        return
    size = abs(quantity.value)
    if match := _FRACTION.match(text, quantity.end):
        numerator, denominator, vulgar = match.groups()
        if vulgar:  # 2½
            size += _vulgar_value(vulgar)
        elif int(numerator or size) >= int(denominator):
            return
        elif numerator:  # 2 1/2
            size += Decimal(numerator) / int(denominator)
        else:  # 1/2
            size /= int(denominator)
    else:
        link = language.built(Speller).out_of.match(text, quantity.end)
        match = link and numeral_pattern(language).match(text, link.end())
        if not match or not match[0].isdecimal() or Decimal(match[0]) >= size:
            return
        size = Decimal(match[0]) / size
    quantity.value = size.copy_sign(quantity.value)
    quantity.end = quantity.numeral_end = match.end()
    quantity.form, quantity.step = "fraction", _FRACTION_STEP


def _vulgar_value(sign: str) -> Decimal:
    above, below = unicodedata.normalize("NFKC", sign).split("⁄")
    return Decimal(above) / Decimal(below)


def _spelled_quantities(text: str, language: Language) -> Iterator[Quantity]:
    words = language.built(Vocabulary)
    numbers = list(language.built(Speller).find(text))
    if not text.isascii() and any(sign in text for sign in _VULGAR):
        numbers += [Spelled(*sign.span(), _vulgar_value(sign[0]), "fraction") for sign in _LONE_VULGAR.finditer(text)]
        numbers.sort()
    done = 0
    for start, end, value, form, unit in numbers:
        if start < done or _is_scale_of_digits(text, start, words):
            continue
        if form == "fraction":
            step = _FRACTION_STEP
        else:
            step = last_place(value)
        quantity = Quantity(start, end, start, end, value, step, form, unit=unit)
        if form != "ordinal":
            if not unit:
                affixes.read_suffix(text, quantity, words)
            affixes.read_words_after(text, quantity, words)
        affixes.read_words_before(text, quantity, words)
        done = quantity.end
        yield quantity


def _is_scale_of_digits(text: str, start: int, words: Vocabulary) -> bool:
    """The `mil` of `5 mil`, which would be a number on its own."""
    follows_digits = text[max(start - 2, 0) : start].rstrip()[-1:].isdigit()
    return follows_digits and bool(words.scales.at(text, *affixes.next_token(text, start)))


def _roman_numerals(text: str) -> Iterator[Quantity]:
    """`Phase III` is a name, which another text may write as `phase 3`."""
    for match in _ROMAN.finditer(text):
        sizes = [_ROMAN_SIZES[letter] for letter in match[0]]
        value = 0
        for size, following in pairwise([*sizes, 0]):
            if size < following:  # the I of IV
                value -= size
            else:
                value += size
        yield Quantity(*match.span(), *match.span(), Decimal(value), _ONE, "name")


def _iso_durations(text: str) -> Iterator[Quantity]:
    """PT2H30M, as a stored `timedelta` is written."""
    for match in _ISO_DURATION.finditer(text):
        parts = [(Decimal(digits), unit) for digits, unit in zip(match.groups(), _ISO_UNITS, strict=True) if digits]
        if parts:
            last, smallest = parts[-1]
            value = sum((units.convert(size, unit, smallest) for size, unit in parts[:-1]), last)
            yield Quantity(*match.span(), *match.span(), value, last_place(last), "compound", unit=smallest)
