"""What stands around a number: its sign, currency, scale, unit, rate, range and hedge."""

import re
import unicodedata
from decimal import Decimal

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
_CENT = Decimal("0.01")
_COOLEST_BARE_DEGREES = 20  # 72F is a temperature, but 3F is a floor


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
    else:
        mark, place = before[length : length + 1] if length else "", length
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
    if not quantity.unit and (unit := words.units_before.at(before, place, token)):
        quantity.start, quantity.unit, quantity.is_count = quantity.start - unit[0], unit[1], False
        read_words_before(text, quantity, words)
        return
    if found := words.words_before.at(before, place, token):
        place = found[0]
        _apply_word_before(found[1], before[place:], quantity, words)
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
            quantity.form, quantity.value = "year", quantity.value + (2000 if digits == 2 else 0)
    elif quantity.value > 0:
        word = "".join(earlier.split()[:1])[::-1].lower()
        if meaning == "negative" or not word or word in words.words.before_minus:
            negate(quantity)


def _rate_before(before: str, place: int, words: Vocabulary) -> str:
    """In 月額は980円 and 每分钟最多600次, the rate stands a few characters ahead of the number."""
    touching = words.rates_touching.at(before, place, token_at(before, place))
    if touching and not _ENDS_WORD.match(before, touching[0]):
        return str(touching[1])
    for position in range(place, min(place + 6, len(before))):
        if rate := words.rates_before.at(before, position, token_at(before, position)):
            return str(rate[1])
        if not is_unspaced(before[position]) and before[position] not in " *":
            break
    return ""


def next_token(text: str, position: int) -> tuple[int, str]:
    """Where the next word or character starts, and what it is, in small letters."""
    match = _NEXT.match(text, position)
    return (match.start(1), lowered(match[1])) if match else (position, "")


def read_suffix(text: str, quantity: Quantity, words: Vocabulary) -> None:
    """The scale, the unit or the noun, and the rate."""
    digits_end = quantity.end
    is_closed = quantity.bracketed and text.startswith(")", digits_end)
    no_cents = _NO_CENTS.match(text, digits_end)
    start, token = next_token(text, no_cents.end() if no_cents else digits_end + is_closed)
    if token and is_unspaced(token[0]):
        start, token = _read_inner_bound(text, start, token, quantity, words)
    if _read_scales(text, start, token, quantity, words):
        start, token = next_token(text, quantity.end)
    if _read_unit(text, start, token, quantity, words):
        _read_smaller_parts(text, quantity, words)
    elif token in words.words.tenths_to_pay and quantity.value < 100:
        paid = quantity.value if quantity.value >= 10 else quantity.value * 10
        quantity.value, quantity.other_values, quantity.step = 100 - paid, (), Decimal(1)
        quantity.unit, quantity.form, quantity.end = "%", "compound", start + len(token)
    elif token:
        _read_noun(text, start, token, quantity, words)
    if is_closed and quantity.end == digits_end and "(" in text[quantity.start : digits_end]:
        quantity.end += 1


def _read_inner_bound(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> tuple[int, str]:
    """In 30多万, the bound stands between the digits and their scale. Returns the token at which to go on."""
    if bound := words.bounds_after.at(text, start, token):
        following = next_token(text, bound[0])
        if words.scales.at(text, *following):
            quantity.bound = bound[1]
            return following
    return start, token


def _read_scales(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> bool:
    if scale := words.scales.at(text, start, token):
        if not is_unspaced(token[0]) and _NAME_GOES_ON.match(text, scale[0]) and text[scale[0]] != "/":
            return False
        unscaled = quantity.value
        _read_scale_words(text, *scale, quantity, words)
        if quantity.scale and (half := words.halves.at(text, *next_token(text, quantity.end))):
            quantity.value += Decimal("0.5").scaleb(quantity.scale)
            quantity.step, quantity.form, quantity.end = quantity.step.scaleb(-1), "compound", half[0]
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
    sign = -1 if quantity.value < 0 else 1
    quantity.shift(power)
    quantity.scale, quantity.end = power, end
    terms = [(abs(quantity.value), power)]  # each with its largest scale
    while True:
        start, token = next_token(text, quantity.end)
        scale = words.scales.at(text, start, token)
        if scale and scale[1] != terms[-1][1] and (scale[1] > terms[-1][1] or not terms[-1][1]):
            multiply_last(terms, scale[1])
            quantity.shift(scale[1])
            quantity.scale, quantity.end = quantity.scale + scale[1], scale[0]
        elif terms[-1][1] and (rest := _lower_digits(text, start, quantity.end, terms[-1][1], words)):
            terms.append((rest[1], 0))
            quantity.step, quantity.scale, quantity.end = last_place(rest[1]), 0, rest[0]
            quantity.form, quantity.other_values = "compound", ()
        else:
            break
    quantity.value = sign * sum((value for value, _ in terms[1:]), terms[0][0])


def multiply_last(terms: list[tuple[Decimal, int]], power: int) -> None:
    """A scale multiplies the term before it, and the terms before that whose own scale is smaller."""
    value, _ = terms.pop()
    while terms and terms[-1][1] < power:
        value += terms.pop()[0]
    terms.append((value.scaleb(power), power))


def _lower_digits(text: str, start: int, end: int, power: int, words: Vocabulary) -> tuple[int, Decimal] | None:
    """The 2500 of 1万2500."""
    goes_on = is_unspaced(text[end - 1]) and (start == end or words.language.tag == "ko")
    numeral = numeral_pattern(words.language).match(text, start) if goes_on else None
    values = numeral_values(numeral[0], words.language) if numeral else ()
    return (numeral.end(), values[0]) if numeral and values and values[0] < 10**power else None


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
    return touches and token == "m" and len(following) > 4 and words.is_counted(following)  # 5m users, but 5m tall


def _read_unit(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> bool:
    if not token:
        return False
    if _read_currency_sign(text, start, quantity, words) or _read_sign_between_parts(text, quantity):
        return True
    found = words.units.at(text, start, token)
    if not found and (filler := words.fillers.at(text, start, token)):
        start, token = next_token(text, filler[0])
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
    start, token = next_token(text, end) if unit in units.SQUARES else (end, "")
    if token and words.squared.at(text, start, token.translate(_WITHOUT_VOWEL_MARKS)):
        unit, end = units.SQUARES[unit], start + len(token)
    if power >= _LEAST_SCALE:  # gigatons
        quantity.scale += power
    quantity.unit, quantity.end = unit, end
    quantity.shift(power)
    return True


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
    found = half and words.compound_units.at(text, *next_token(text, half[0]))
    if not found or quantity.unit:
        return False
    quantity.value, quantity.step = quantity.value + Decimal("0.5"), Decimal("0.1")
    quantity.form, quantity.end, quantity.unit = "compound", found[0], found[1]
    return True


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
    if unit == "second":
        return written == "s" and (quantity.step < 1 or not touches or quantity.value % 10 != 0)  # but not "her 30s"
    return written.islower() or unit == "litre"  # 5G is no weight


def _read_currency_sign(text: str, start: int, quantity: Quantity, words: Vocabulary) -> bool:
    sign = _SIGN_AFTER.match(text, start)
    if not sign:
        return False
    written, power = sign[0], 0
    if written not in words.signs and written[1:] in words.signs and written[0] in "MKkT" and not quantity.scale:
        written, power = written[1:], 6 if written[0] == "M" else 3  # MEUR, T€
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
        quantity.value, quantity.step = quantity.value + Decimal("0.5"), Decimal("0.1")
        quantity.form, quantity.end = "compound", half[0]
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
    if power == -2 and units.is_currency(unit) and not smaller:
        quantity.value, quantity.step = quantity.value + part * _CENT, _CENT
        quantity.form, quantity.end = "compound", end
    elif smaller and (unit == smaller or (unit, smaller) == ("m", "minute")):
        parts_in_one = units.convert(Decimal(1), quantity.unit, smaller)
        if part < parts_in_one and quantity.value < 1000:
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
        quantity.form, quantity.end = "ordinal", ending[0]
    elif touches and token == "." and words.words.ordinal_stop:
        if quantity.value < 100 and quantity.step == 1 and not quantity.unit and _ORDINAL_STOP.match(text, start):
            quantity.form = "ordinal"
    elif touches and token in ("x", "×") and not text[start + 1 : start + 2].isdigit():
        quantity.noun, quantity.end = "x", start + 1
    elif touches and len(token) < 3 and token.isascii() and token.isalpha() and token not in ("s", "x"):
        quantity.form = "name"
    elif is_unspaced(token[0]):
        noun = _UNSPACED_NOUN.match(text, start)
        quantity.noun = noun[0] if noun else token
        quantity.is_count = not quantity.unit and quantity.noun.startswith(words.words.counted.words)
    elif token[0].isalpha():
        name_noun(text[start : start + len(token)], touches, quantity, words)


def name_noun(word: str, touches: bool, quantity: Quantity, words: Vocabulary) -> None:
    # A word with a capital is the label of the next figure, as often as not.
    if touches or not word.istitle() or words.words.counted.capitalised:
        quantity.noun = word.lower()
        quantity.is_count = not quantity.unit and words.is_counted(word)


def read_words_after(text: str, quantity: Quantity, words: Vocabulary) -> None:
    """A rate, a bound or the rest of a range."""
    start, token = next_token(text, quantity.end)
    if not quantity.noun and token != "+" and token not in words.telling and not words.telling_stems:
        return
    filler = words.fillers.at(text, start, token) if quantity.unit else None  # 49 € HT par mois
    if filler and read_rate(text, *next_token(text, filler[0]), quantity, words):
        return
    if token == "+" and start == quantity.end and _PLUS.match(text, start):
        quantity.bound = "over"
    elif bound := words.bounds_after.at(text, start, token):
        quantity.bound = bound[1]
    elif link := words.links.at(text, start, token):
        _read_range(text, *link, quantity, words)
    if quantity.range_to is None and not read_rate(text, start, token, quantity, words) and quantity.noun:
        start, token = next_token(text, start + (1 if is_unspaced(token[:1]) else len(token)))
        if bound := words.bounds_after.at(text, start, token):
            quantity.bound = bound[1]
        read_rate(text, start, token, quantity, words)


def read_rate(text: str, start: int, token: str, quantity: Quantity, words: Vocabulary) -> bool:
    if rate := words.rates.at(text, start, token):
        quantity.rate_end, quantity.per = rate
    elif per := words.per.at(text, start, token):
        start, token = next_token(text, per[0])
        if filler := words.fillers.at(text, start, token):  # per calendar year
            start, token = next_token(text, filler[0])
        unit = words.units.at(text, start, token)
        if per[1] and not unit and token[:1].isalpha():
            quantity.per = stem(token, words.language)
            unit = _second_rate(text, start + len(token), words)
        if unit and (per[1] or units.dimension(unit[1][0]) == "time") and not _is_next_thought(text, unit[0], words):
            quantity.rate_end, quantity.per = unit[0], unit[1][0]
    is_rate = bool(quantity.per)
    _join_speed(quantity)
    return is_rate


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
        return rate[0], (rate[1], 0)
    if again := words.per.at(text, start, token):
        return words.units.at(text, *next_token(text, again[0]))
    return words.units.at(text, start, token) if is_linked else None


def _is_next_thought(text: str, end: int, words: Vocabulary) -> bool:
    """In `up from $5 a year ago`, the year is no rate."""
    return next_token(text, end)[1] in words.words.not_rates


def _read_range(text: str, end: int, link: str, quantity: Quantity, words: Vocabulary) -> None:
    """In `5 to 10 million`, the first end takes the scale and unit of the second."""
    gap = _RANGE_END.match(text, end)
    numeral = gap and numeral_pattern(words.language).match(text, gap.end())
    values = numeral_values(numeral[0], words.language) if numeral else ()
    if not numeral or not values or (link == "between" and not _follows_between(text, quantity, words)):
        return
    is_money = units.is_currency(quantity.unit)
    last = Quantity(*numeral.span(), *numeral.span(), values[0], Decimal(1), unit=quantity.unit if is_money else "")
    read_suffix(text, last, words)
    lends = not quantity.scale and (not quantity.unit or (is_money and quantity.unit == last.unit))
    rises = values[0] > quantity.written or (not lends and last.value > quantity.value)
    if not rises or (link == "choice" and values[0] > 10 * quantity.written):
        return
    quantity.range_to = last.value
    if not read_rate(text, *next_token(text, last.end), quantity, words) and last.noun:
        read_rate(text, *next_token(text, next_token(text, last.end)[0] + len(last.noun)), quantity, words)
    if lends and last.form != "compound":
        quantity.shift(last.value.adjusted() - values[0].adjusted())
        quantity.scale, quantity.unit, quantity.noun = last.scale, last.unit, last.noun
        quantity.is_count = last.is_count


def _follows_between(text: str, quantity: Quantity, words: Vocabulary) -> bool:
    before = text[max(quantity.start - LOOK_BACK, 0) : quantity.start][::-1]
    return bool(words.between.at(before, *next_token(before, 0)))
