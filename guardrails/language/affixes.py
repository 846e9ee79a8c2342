"""What stands around a number: its sign, currency, scale, unit, rate, range and hedge."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from guardrails.language import units
from guardrails.language.letters import UNSPACED, WORD, is_unspaced, lowered
from guardrails.language.numerals import last_place, numeral_pattern, numeral_values
from guardrails.language.phrases import token_at
from guardrails.language.values import YEARS, Quantity
from guardrails.language.vocabulary import Vocabulary
from guardrails.language.words import stem

LOOK_BACK = 32
_SIGN = "$£¥₠-₿฿￥＄"
_NEXT = re.compile(rf"(?:[-‑](?=[^\W\d])|[ \xa0\u202f*]{{0,12}})({WORD}|\S)")
_UNSPACED_NOUN = re.compile(rf"(?:(?![\u3041-\u309f]){UNSPACED}){{1,4}}")  # up to a Japanese particle
_SIGN_AFTER = re.compile(rf"[A-Z]{{0,3}}[{_SIGN}](?:[A-Z]{{2}}\b)?|{WORD}")
_OPENS_NEXT_AMOUNT = re.compile(r"\s*(?:\(?\d|\(\s*$)|\s+[—–-](?:\s*$|\s+[—–$(-])")
_TIMES_TEN = re.compile(r" ?[x×*·] ?10(?:\^\{?([-−]?\d\d?)\}?|([⁻]?[⁰¹²³⁴-⁹]{1,2}))(?!\d)")
_NAME_GOES_ON = re.compile(r"[\d_/²]|-[A-Z]")
_CLOSING = re.compile(r"(?: ?%| ?[A-Za-z]{1,2}| [a-z]+ion)?\s?\)")
_INCHES = re.compile(r"['’′] ?(\d\d?(?:\.\d+)?)(?:[\"”″]|'')")
_SECONDS = re.compile(r" ?[0-5]?\ds\b")  # after which the m of "12m 34s" is minutes
_NO_CENTS = re.compile(r"[.,][-–—]{1,2}(?= ?[€A-Z])")  # 49,- €
_CENTS_AFTER_SIGN = re.compile(r"€(\d\d)(?![\d€]|[.,]\d)")  # 12€50
_PLUS = re.compile(r"\+(?! ?[\d$(])")
_RANGE_END = re.compile(rf" ?(?:[A-Z]{{0,3}}[{_SIGN}%] ?)?(?=\d)")
_ORDINAL_STOP = re.compile(r"\. [^\W\d_]")
# These are matched on the reversed text.
_PREFIX = re.compile(
    rf"(?P<inner>[-−–+▲(]|(?: [-−(])(?= ?[{_SIGN}]))?"
    rf"(?:\s{{0,6}}(?P<sign>[{_SIGN}])(?P<country>[A-Z]{{1,3}}(?![A-Za-z]))?"
    r"|[ \xa0]?\.?(?P<code>[A-Za-z]{2,3})(?![A-Za-z]))?"
)
_JOINS = re.compile(r"[\w%)°+€-]| [\d%]")  # a dash after these joins or subtracts, and is no sign
_ENDS_WORD = re.compile(r"[\d\u4e00-\u9fff]")  # as the 月 of 8月 and of 先月 does
_PREVIOUS = re.compile(rf"[\s*]{{0,12}}(?=(\S*))({WORD}|\S)")

_SMALLER_PART = {"day": "hour", "hour": "minute", "minute": "second", "year": "month", "ft": "inch", "lb": "oz"}
_WITHOUT_VOWEL_MARKS = dict.fromkeys(range(0x64B, 0x653))  # those of Arabic, which a writer may add at will
_LEAST_SCALE = 3
_CENT_POWER = -2
_CENT = Decimal("0.01")
_RATE_REACH = 6  # characters between a rate that comes first and its number
_LONGEST_NAME_ENDING = 2  # letters, as in 4K and 3DS
_SHORTEST_COUNTED_NOUN = 5  # letters, after an "m" that could be metres
_WIDEST_CHOICE = 10  # "5 or 6" is a choice of one kind of thing, but "5 or 600" is not
_WHOLE_PART_LIMIT = 1000  # the "2000 years" of "2000 years 3 months" takes no smaller part
_SCALE_BEFORE_SIGN = {"M": 6, "K": 3, "k": 3, "T": 3}  # MEUR, T€
_COOLEST_BARE_DEGREES = 20  # 72F is a temperature, but 3F is a floor


class Addend(NamedTuple):
    """One part of a number that is a sum, such as the 3億 of 3億5000万."""

    value: Decimal
    power: int  # of its largest scale, or 0 if it has none


def read_prefix(text: str, before: str, quantity: Quantity, words: Vocabulary) -> None:
    """The currency and the sign. `before` is the text ahead of the digits, reversed."""
    match = _PREFIX.match(before)
    if not match or not match.end():
        return
    length = 0
    if match["sign"]:
        unit = words.signs.get(before[match.start("sign") : match.end()][::-1])
        quantity.unit = unit or words.signs.get((match["country"] or "")[::-1]) or words.signs.get(match["sign"], "")
        length = match.end()
    elif match["code"] and (unit := words.signs.get(match["code"][::-1])):
        quantity.unit, length = unit, match.end()
    if match["inner"]:
        mark, place = match["inner"][-1], match.end("inner") - 1
    elif length:
        mark, place = before[length : length + 1], length
    else:
        mark, place = "", 0
    if mark == "(":
        quantity.bracketed = bool(_CLOSING.match(text, quantity.end))
    elif mark and mark in "-−–+" and (place < length or _can_be_sign(before, place)):
        quantity.signed, length = True, max(length, place + 1)
        if mark != "+":
            negate(quantity)
    quantity.start -= length


def _can_be_sign(before: str, place: int) -> bool:
    if is_unspaced(before[place + 1 : place + 2]):
        return not before[place + 2 : place + 3].isdigit()  # but 5日-7日 is a range
    return not _JOINS.match(before, place + 1)


def negate(quantity: Quantity) -> None:
    quantity.value, quantity.signed = -quantity.value, True
    quantity.other_values = tuple(-value for value in quantity.other_values)


def read_words_before(text: str, quantity: Quantity, words: Vocabulary) -> None:
    """A unit that comes first, a hedge, a sign in words, and a rate that comes first."""
    before = text[max(quantity.start - LOOK_BACK, 0) : quantity.start][::-1]
    match = _PREVIOUS.match(before)
    if not match:
        return
    quantity.previous = match[1][::-1]
    place, token = match.start(2), lowered(match[2])
    if not quantity.unit and (found := words.units_before.at(before, place, token)):
        length, unit = found
        quantity.start, quantity.unit, quantity.is_count = quantity.start - length, unit, False
        read_words_before(text, quantity, words)
        return
    if found := words.words_before.at(before, place, token):
        place, meaning = found
        _apply_word_before(meaning, before[place:], quantity, words)
    if words.words.rates_before and not quantity.per:
        quantity.per = _rate_before(before, place, words)
        _join_speed(quantity)


def _apply_word_before(meaning: str, earlier: str, quantity: Quantity, words: Vocabulary) -> None:
    if meaning in ("about", "over", "under"):
        quantity.bound = quantity.bound or meaning  # type: ignore[assignment]
    elif meaning == "nothing":
        return
    elif meaning == "ordinal":
        quantity.form, quantity.unit = "ordinal", ""
    elif meaning == "year":
        digits = quantity.numeral_end - quantity.numeral_start
        if digits in (2, 4) and quantity.end == quantity.numeral_end and quantity.step == 1:
            quantity.form = "year"
            if digits == 2:
                quantity.value += 2000
    elif quantity.value > 0:
        word = "".join(earlier.split()[:1])[::-1].lower()
        if meaning == "negative" or not word or word in words.words.before_minus:
            negate(quantity)


def _rate_before(before: str, place: int, words: Vocabulary) -> str:
    """In 月額は980円 and 每分钟最多600次, the rate stands a few characters ahead of the number."""
    if touching := words.rates_touching.at(before, place, token_at(before, place)):
        end, unit = touching
        if not _ENDS_WORD.match(before, end):
            return str(unit)
    for position in range(place, min(place + _RATE_REACH, len(before))):
        if rate := words.rates_before.at(before, position, token_at(before, position)):
            _, unit = rate
            return str(unit)
        if not is_unspaced(before[position]) and before[position] not in " *":
            break
    return ""


def next_token(text: str, position: int) -> tuple[int, str]:
    """Where the next word or character starts, and what it is, in small letters."""
    if match := _NEXT.match(text, position):
        return match.start(1), lowered(match[1])
    return position, ""


def read_suffix(text: str, quantity: Quantity, words: Vocabulary) -> None:
    """The scale, the unit or the noun, and the rate."""
    digits_end = quantity.end
    is_closed = quantity.bracketed and text.startswith(")", digits_end)
    position = digits_end
    if no_cents := _NO_CENTS.match(text, digits_end):
        position = no_cents.end()
    elif is_closed:
        position += 1
    start, token = next_token(text, position)
    if token and is_unspaced(token[0]):
        start, token = _read_inner_bound(text, start, token, quantity, words)
    if _read_scales(text, start, token, quantity, words):
        start, token = next_token(text, quantity.end)
    if _read_unit(text, start, token, quantity, words):
        _read_smaller_parts(text, quantity, words)
    elif token in words.words.tenths_to_pay and quantity.value < 100:
        _read_discount(start + len(token), quantity)
    elif token:
        _read_noun(text, start, token, quantity, words)
    if is_closed and quantity.end == digits_end and "(" in text[quantity.start : digits_end]:
        quantity.end += 1


def _read_discount(end: int, quantity: Quantity) -> None:
    """8折 leaves eight tenths to pay, and 85折 leaves 85 hundredths."""
    percent_paid = quantity.value
    if percent_paid < 10:
        percent_paid *= 10
    quantity.value, quantity.other_values, quantity.step = 100 - percent_paid, (), Decimal(1)
    quantity.unit, quantity.form, quantity.end = "%", "compound", end


def _read_inner_bound(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> tuple[int, str]:
    """In 30多万, the bound stands between the digits and their scale. Returns the token at which to go on."""
    if found := words.bounds_after.at(text, start, token):
        end, bound = found
        following = next_token(text, end)
        if words.scales.at(text, *following):
            quantity.bound = bound
            return following
    return start, token


def _read_scales(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> bool:
    if scale := words.scales.at(text, start, token):
        end, power = scale
        if not is_unspaced(token[0]) and _NAME_GOES_ON.match(text, end) and text[end] != "/":
            return False
        unscaled = quantity.value
        _read_scale_words(text, end, power, quantity, words)
        if quantity.scale and (half := words.halves.at(text, *next_token(text, quantity.end))):
            quantity.end, _ = half
            quantity.value += Decimal("0.5").scaleb(quantity.scale)
            quantity.step, quantity.form = quantity.step.scaleb(-1), "compound"
        if token in words.other_scales:
            quantity.other_values += (unscaled.scaleb(words.other_scales[token]),)
        return True
    if token in words.scale_letters and _is_scale_letter(text, start, token, quantity, words):
        quantity.scale, quantity.end = words.scale_letters[token], start + len(token)
        quantity.shift(quantity.scale)
        return True
    if token in "x×*·1" and (ten := _TIMES_TEN.match(text, quantity.end)):
        quantity.shift(int(unicodedata.normalize("NFKC", ten[1] or ten[2]).replace("−", "-")))
        quantity.end = ten.end()
        return True
    return False


def _read_scale_words(text: str, end: int, power: int, quantity: Quantity, words: Vocabulary) -> None:
    """`million`, and also `lakh crore` and `3億5000万`."""
    is_negative = quantity.value < 0
    quantity.shift(power)
    quantity.scale, quantity.end = power, end
    terms = [Addend(abs(quantity.value), power)]
    goes_on = True
    while goes_on:
        goes_on = _read_larger_scale(text, terms, quantity, words) or _read_lower_digits(text, terms, quantity, words)
    first, *others = terms
    quantity.value = first.value
    for term in others:
        quantity.value += term.value
    if is_negative:
        quantity.value = -quantity.value


def _read_larger_scale(text: str, terms: list[Addend], quantity: Quantity, words: Vocabulary) -> bool:
    """The `crore` of `2 lakh crore`."""
    scale = words.scales.at(text, *next_token(text, quantity.end))
    if not scale:
        return False
    end, power = scale
    last_power = terms[-1].power
    if power == last_power or (last_power and power < last_power):
        return False
    multiply_last(terms, power)
    quantity.shift(power)
    quantity.scale, quantity.end = quantity.scale + power, end
    return True


def multiply_last(terms: list[Addend], power: int) -> None:
    """A scale multiplies the term before it, and the terms before that whose own scale is smaller."""
    value = terms.pop().value
    while terms and terms[-1].power < power:
        value += terms.pop().value
    terms.append(Addend(value.scaleb(power), power))


def _read_lower_digits(text: str, terms: list[Addend], quantity: Quantity, words: Vocabulary) -> bool:
    """The 2500 of 1万2500."""
    power = terms[-1].power
    if not power or not is_unspaced(text[quantity.end - 1]):
        return False
    start, _ = next_token(text, quantity.end)
    goes_on = start == quantity.end or words.language.tag == "ko"  # Korean writes a space after the scale
    numeral = goes_on and numeral_pattern(words.language).match(text, start)
    if not numeral:
        return False
    values = numeral_values(numeral[0], words.language)
    if not values or values[0] >= 10**power:
        return False
    terms.append(Addend(values[0], 0))
    quantity.step, quantity.scale, quantity.end = last_place(values[0]), 0, numeral.end()
    quantity.form, quantity.other_values = "compound", ()
    return True


def _is_scale_letter(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> bool:
    end = start + len(token)
    written, touches = text[start:end], start == quantity.end
    if written == "t" or (_NAME_GOES_ON.match(text, end) and not (text[end] == "/" and quantity.unit)):
        return False
    if quantity.unit or (touches and (token == "k" or written.isupper())):
        return True
    after, following = next_token(text, end)
    if len(token) == 1 and text[after : after + len(following)] in words.signs:  # 5 M€
        return written.isupper() or token == "k"
    could_be_counted = touches and token == "m" and len(following) >= _SHORTEST_COUNTED_NOUN
    return could_be_counted and words.is_counted(following)  # 5m users, but 5m tall


def _read_unit(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> bool:
    if not token:
        return False
    if _read_currency_sign(text, start, quantity, words) or _read_sign_between_parts(text, quantity):
        return True
    found = words.units.at(text, start, token)
    if not found and (filler := words.fillers.at(text, start, token)):
        end, _ = filler
        start, token = next_token(text, end)
        if _read_currency_sign(text, start, quantity, words):
            return True
        found = words.units.at(text, start, token)
        if not found and _read_half_before_unit(text, start, token, quantity, words):
            return True
    if quantity.unit:
        return False
    if not found:
        return _read_unit_before_part(text, start, token, quantity, words)
    end, (unit, power) = found
    if not _is_unit(text[start:end], unit, start == quantity.end, quantity, words):
        return False
    if unit in units.SQUARES:
        unit, end = _with_squared(text, unit, end, words)
    if power >= _LEAST_SCALE:  # gigatons
        quantity.scale += power
    quantity.unit, quantity.end = unit, end
    quantity.shift(power)
    return True


def _with_squared(text: str, unit: str, end: int, words: Vocabulary) -> tuple[str, int]:
    """The unit of area and its end if a word for "squared" follows, and otherwise the unit of length as it is."""
    start, token = next_token(text, end)
    if token and words.squared.at(text, start, token.translate(_WITHOUT_VOWEL_MARKS)):
        return units.SQUARES[unit], start + len(token)
    return unit, end


def _read_sign_between_parts(text: str, quantity: Quantity) -> bool:
    """`5'11"` and `12€50`."""
    if inches := _INCHES.match(text, quantity.end):
        quantity.value, quantity.step = quantity.value * 12 + Decimal(inches[1]), last_place(Decimal(inches[1]))
        quantity.unit, quantity.form, quantity.end = "inch", "compound", inches.end()
        return True
    if quantity.step == 1 and (cents := _CENTS_AFTER_SIGN.match(text, quantity.end)):
        quantity.value, quantity.step = quantity.value + Decimal(cents[1]) * _CENT, _CENT
        quantity.unit, quantity.form, quantity.end = "EUR", "compound", cents.end()
        return True
    return False


def _read_half_before_unit(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> bool:
    """In 3个半小时, the half stands between the counter and the unit."""
    half = words.halves.at(text, start, token)
    if not half or quantity.unit:
        return False
    half_end, _ = half
    found = words.compound_units.at(text, *next_token(text, half_end))
    if not found:
        return False
    quantity.end, quantity.unit = found
    _add_half(quantity)
    return True


def _add_half(quantity: Quantity) -> None:
    quantity.value, quantity.step, quantity.form = quantity.value + Decimal("0.5"), Decimal("0.1"), "compound"


def _read_unit_before_part(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> bool:
    """The 分 of 2分30秒 is a minute, though alone it is as often a point or a cent."""
    found = words.compound_units.at(text, start, token)
    if not found:
        return False
    digits_end = quantity.end
    quantity.end, quantity.unit = found
    _add_smaller_part(text, quantity, words)
    if quantity.form != "compound":
        quantity.end, quantity.unit = digits_end, ""
    return bool(quantity.unit)


def _is_unit(written: str, unit: str, touches: bool, quantity: Quantity, words: Vocabulary) -> bool:
    if unit == "quarter":  # a fraction or a period as often as a length of time, so it serves only in rates
        return False
    if unit == "century" and not words.language.has("number_words"):
        return False  # "20 век" is the twentieth
    if unit == "watt" and len(written) == 1:
        return written == "W" and (touches or words.language.tag != "en")  # but not "35 W Main St"
    if written.istitle() and YEARS.start <= quantity.value < YEARS.stop and not words.words.counted.capitalised:
        return False  # 2019 Year Ended
    if len(written) > 1 or not written.isascii() or not written.isalpha():
        return True
    if units.dimension(unit) == "temperature":
        return written.isupper() and quantity.value > _COOLEST_BARE_DEGREES
    if unit == "GBP":
        return written == "p" and touches and quantity.value < 100  # but not 720p
    if unit == "second":
        return written == "s" and (quantity.step < 1 or not touches or quantity.value % 10 != 0)  # but not "her 30s"
    return written.islower() or unit == "litre"  # 5G is no weight


def _read_currency_sign(text: str, start: int, quantity: Quantity, words: Vocabulary) -> bool:
    sign = _SIGN_AFTER.match(text, start)
    if not sign:
        return False
    written, power = sign[0], 0
    is_scaled_sign = written not in words.signs and written[1:] in words.signs and written[0] in _SCALE_BEFORE_SIGN
    if is_scaled_sign and not quantity.scale:
        written, power = written[1:], _SCALE_BEFORE_SIGN[written[0]]
    if written not in words.signs or _OPENS_NEXT_AMOUNT.match(text, sign.end()):
        return False
    if quantity.unit in ("", "$"):
        quantity.unit, quantity.end = words.signs[written], sign.end()
        quantity.scale += power
        quantity.shift(power)
    return True


def _read_smaller_parts(text: str, quantity: Quantity, words: Vocabulary) -> None:
    """`75 USD million`, `3 dollars and 50 cents`, `2 hours 30 minutes`."""
    if quantity.scale:
        return
    start, token = next_token(text, quantity.end)
    is_money = units.is_currency(quantity.unit)
    if is_money and (scale := words.scales.at(text, start, token)):
        _read_scale_words(text, *scale, quantity, words)
    elif quantity.step == 1 and quantity.unit in units.MEASURES and (half := words.halves.at(text, start, token)):
        quantity.end, _ = half
        _add_half(quantity)
    elif quantity.step == 1 and quantity.unit == "m" and _SECONDS.match(text, quantity.end):
        quantity.unit = "minute"
        _add_smaller_part(text, quantity, words)
    elif quantity.step == 1 and (is_money or quantity.unit in _SMALLER_PART):
        _add_smaller_part(text, quantity, words)


def _add_smaller_part(text: str, quantity: Quantity, words: Vocabulary) -> None:
    link = words.part_link.match(text, quantity.end)
    numeral = link and numeral_pattern(words.language).match(text, link.end())
    if not numeral or not numeral[0].isdecimal() or len(numeral[0]) > 2:
        return
    start, token = next_token(text, numeral.end())
    found = words.units.at(text, start, token)
    if not found and len(numeral[0]) == 2 and _ends_in_hour_sign(text, quantity):
        found = numeral.end(), ("minute", 0)
    if not found:
        return
    end, (unit, power) = found
    part, smaller = Decimal(numeral[0]), _SMALLER_PART.get(quantity.unit)
    if power == _CENT_POWER and units.is_currency(unit) and not smaller:
        quantity.value, quantity.step = quantity.value + part * _CENT, _CENT
        quantity.form, quantity.end = "compound", end
    elif smaller and (unit == smaller or (unit, smaller) == ("m", "minute")):
        parts_in_one = units.convert(Decimal(1), quantity.unit, smaller)
        if part < parts_in_one and quantity.value < _WHOLE_PART_LIMIT:
            quantity.value = (quantity.value * parts_in_one + part).quantize(1)
            quantity.unit, quantity.form, quantity.end = smaller, "compound", end
            _add_smaller_part(text, quantity, words)


def _ends_in_hour_sign(text: str, quantity: Quantity) -> bool:
    """After the `h` of `1 h 30`, the minutes need no unit."""
    is_sign = text[quantity.numeral_end : quantity.end].strip() == "h"
    return is_sign and not text.startswith(",", quantity.end)


def _read_noun(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> None:
    touches = start == quantity.numeral_end
    if touches and (ending := words.ordinal_endings.at(text, start, token)):
        quantity.end, _ = ending
        quantity.form = "ordinal"
    elif touches and token == "." and words.words.ordinal_stop:
        if quantity.value < 100 and quantity.step == 1 and not quantity.unit and _ORDINAL_STOP.match(text, start):
            quantity.form = "ordinal"
    elif touches and token in ("x", "×") and not text[start + 1 : start + 2].isdigit():
        quantity.noun, quantity.end = "x", start + 1
    elif touches and _is_name_ending(token):
        quantity.form = "name"
    elif is_unspaced(token[0]):
        quantity.noun = token
        if noun := _UNSPACED_NOUN.match(text, start):
            quantity.noun = noun[0]
        quantity.is_count = not quantity.unit and quantity.noun.startswith(words.words.counted.words)
    elif token[0].isalpha():
        _name_noun(text[start : start + len(token)], touches, quantity, words)


def _is_name_ending(token: str) -> bool:
    return len(token) <= _LONGEST_NAME_ENDING and token.isascii() and token.isalpha() and token not in ("s", "x")


def _name_noun(word: str, touches: bool, quantity: Quantity, words: Vocabulary) -> None:
    # A word with a capital is the label of the next figure, as often as not.
    if touches or not word.istitle() or words.words.counted.capitalised:
        quantity.noun = word.lower()
        quantity.is_count = not quantity.unit and words.is_counted(word)


def read_words_after(text: str, quantity: Quantity, words: Vocabulary) -> None:
    """A rate, a bound or the rest of a range."""
    start, token = next_token(text, quantity.end)
    if not quantity.noun and token != "+" and token not in words.telling and not words.telling_stems:
        return
    if quantity.unit and (filler := words.fillers.at(text, start, token)):  # 49 € HT par mois
        end, _ = filler
        if _read_rate(text, *next_token(text, end), quantity, words):
            return
    if token == "+" and start == quantity.end and _PLUS.match(text, start):
        quantity.bound = "over"
    elif bound := words.bounds_after.at(text, start, token):
        _, quantity.bound = bound
    elif link := words.links.at(text, start, token):
        _read_range(text, *link, quantity, words)
    if quantity.range_to is None and not _read_rate(text, start, token, quantity, words) and quantity.noun:
        _read_after_noun(text, start, token, quantity, words)


def _read_after_noun(text: str, start: int, noun: str, quantity: Quantity, words: Vocabulary) -> None:
    """The bound of `5 users or more`, and the rate of `5 users per month`."""
    end = start + len(noun)
    if is_unspaced(noun[:1]):
        end = start + 1
    start, token = next_token(text, end)
    if bound := words.bounds_after.at(text, start, token):
        _, quantity.bound = bound
    if noun not in words.words.billing_words:
        _read_rate(text, start, token, quantity, words)


def _read_rate(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> bool:
    if rate := words.rates.at(text, start, token):
        quantity.rate_end, quantity.per = rate
    elif per := words.per.at(text, start, token):
        _read_after_per(text, *per, quantity, words)
    is_rate = bool(quantity.per)
    _join_speed(quantity)
    return is_rate


def _read_after_per(text: str, end: int, takes_any_word: bool, quantity: Quantity, words: Vocabulary) -> None:
    """Any word may follow `per`, but only a unit of time may follow the `a` of `$5 a month`."""
    start, token = next_token(text, end)
    if filler := words.fillers.at(text, start, token):  # per calendar year
        end, _ = filler
        start, token = next_token(text, end)
    found = words.units.at(text, start, token)
    if takes_any_word and not found and token[:1].isalpha():
        quantity.per = stem(token, words.language)
        found = _second_rate(text, start + len(token), words)
    if not found:
        return
    end, (unit, _) = found
    if (takes_any_word or units.dimension(unit) == "time") and not _is_next_thought(text, end, words):
        quantity.rate_end, quantity.per = end, unit


def _join_speed(quantity: Quantity) -> None:
    if speed := units.SPEEDS.get((quantity.unit, quantity.per)):
        quantity.unit, quantity.per = speed, ""


def _second_rate(text: str, end: int, words: Vocabulary) -> tuple[int, tuple[str, int]] | None:
    """The month of `$5 per user per month` and of `5 € pro Nutzer und Monat`."""
    start, token = next_token(text, end)
    is_linked = token in words.words.part_links
    if is_linked:
        start, token = next_token(text, start + len(token))
    if rate := words.rates.at(text, start, token):
        end, unit = rate
        return end, (unit, 0)
    if again := words.per.at(text, start, token):
        end, _ = again
        return words.units.at(text, *next_token(text, end))
    if is_linked:
        return words.units.at(text, start, token)
    return None


def _is_next_thought(text: str, end: int, words: Vocabulary) -> bool:
    """In `up from $5 a year ago`, the year is no rate."""
    _, token = next_token(text, end)
    return token in words.words.not_rates


def _read_range(text: str, end: int, link: str, quantity: Quantity, words: Vocabulary) -> None:
    """In `5 to 10 million`, the first end takes the scale and unit of the second."""
    gap = _RANGE_END.match(text, end)
    numeral = gap and numeral_pattern(words.language).match(text, gap.end())
    if not numeral:
        return
    is_year = quantity.end - quantity.start == len("2021") and YEARS.start <= quantity.value < YEARS.stop
    if is_year and text[end : numeral.start()].strip():
        return  # "from $4M in 2021 to $5,200 million"
    values = numeral_values(numeral[0], words.language)
    if not values or (link == "between" and not _follows_between(text, quantity, words)):
        return
    written = values[0]
    last = Quantity(*numeral.span(), *numeral.span(), written, Decimal(1))
    is_money = units.is_currency(quantity.unit)
    if is_money:
        last.unit = quantity.unit
    read_suffix(text, last, words)
    lends = not quantity.scale and (not quantity.unit or (is_money and quantity.unit == last.unit))
    rises = written > quantity.written or (not lends and last.value > quantity.value)
    if not rises or (link == "choice" and written > _WIDEST_CHOICE * quantity.written):
        return
    quantity.range_to = last.value
    start, token = next_token(text, last.end)
    if not _read_rate(text, start, token, quantity, words) and last.noun:
        _read_rate(text, *next_token(text, start + len(last.noun)), quantity, words)
    if lends and last.form != "compound":
        quantity.shift(last.value.adjusted() - written.adjusted())
        quantity.scale, quantity.unit, quantity.noun = last.scale, last.unit, last.noun
        quantity.is_count = last.is_count


def _follows_between(text: str, quantity: Quantity, words: Vocabulary) -> bool:
    before = text[max(quantity.start - LOOK_BACK, 0) : quantity.start][::-1]
    return bool(words.between.at(before, *next_token(before, 0)))
