"""Writing a value in the form of another that stands in a text, so that a correction reads like the original."""

import re
from decimal import ROUND_HALF_UP, Decimal

from guardrails.language.calendar_words import Calendar
from guardrails.language.language import Language
from guardrails.language.letters import lowered
from guardrails.language.numerals import last_place, numeral_values
from guardrails.language.spelled import Speller
from guardrails.language.values import DateMention, Day, Quantity
from guardrails.language.vocabulary import Vocabulary

_DIGITS = re.compile(r"\d+")
_SIGN = re.compile("[-−–+]")
_MYRIADS = (12, 8, 4)  # powers of ten
_LAKHS = re.compile(r"\d,\d\d,\d{3}")
_BETWEEN_LAKHS = re.compile(r"(?<=\d)(?=(?:\d\d)*\d{3}$)")
_BETWEEN_THOUSANDS = re.compile(r"(?<=\d)(?=(?:\d{3})+$)")
_NUMERIC_DATE = re.compile(r"[\d./-]{7,}")
_MOST_DIGITS = 25  # `Decimal` cannot round to many more


def write_like(
    value: Decimal, quantity: Quantity, text: str, language: Language, decimals: int | None = None
) -> str | None:
    """What to put in place of the quantity's span so that it says `value`, which is in the quantity's unit.

    The currency, scale, marks and script stay, and so do the decimal places unless `decimals` is given.
    None where the form cannot say that value.
    """
    before, numeral = text[quantity.start : quantity.numeral_start], text[quantity.numeral_start : quantity.numeral_end]
    after = text[quantity.numeral_end : quantity.end]
    is_marked_year = quantity.form == "year" and not numeral.isdecimal()
    if quantity.form == "compound":
        return _in_myriads(value, quantity, text, language)
    if quantity.form in ("fraction", "name") or is_marked_year:
        return None
    if quantity.form == "ordinal" and after:
        after = _ordinal_ending(int(value), after, language)
    if (value < 0) != (quantity.value < 0):
        if not quantity.signed:
            before = f"-{before}"
        elif not _SIGN.search(before):
            return None  # the sign is a word, outside the span
        elif value < 0:
            before = _SIGN.sub("-", before)
        else:
            before = _SIGN.sub("", before)
    if not numeral[-1].isdigit():
        written = _in_words(abs(value).scaleb(-quantity.scale), numeral, quantity, language)
    elif quantity.form == "year":
        written = str(int(value))[-len(numeral) :]
    else:
        written = _in_digits(abs(value), numeral, quantity, language, decimals)
    if written is None:
        return None
    return before + written + after


def _in_digits(
    value: Decimal, numeral: str, quantity: Quantity, language: Language, decimals: int | None
) -> str | None:
    with_whole_part = numeral
    if numeral.startswith("."):
        with_whole_part = f"0{numeral}"
    values = numeral_values(with_whole_part, language)
    if not values or "e" in numeral.lower():
        return None
    places = -last_place(values[0]).adjusted()
    power = quantity.step.adjusted() + places  # what the scale and the unit multiply the digits by
    marks = re.findall(r"\D+", numeral)
    point = language.decimal_mark
    if places:
        point = marks.pop()
    if decimals is None:
        decimals = places
    if value.adjusted() - power + decimals >= _MOST_DIGITS:
        return None
    rounded = value.scaleb(-power).quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP)
    written, _, fraction = f"{rounded:f}".partition(".")
    if marks:
        written = _grouped(written, marks[0], point, numeral)
    elif values[0] < 1000:  # too short to show whether the writer groups digits
        written = _grouped(written, language.group_mark, point, numeral)
    if fraction:
        written += point + fraction
    return _in_script(written, numeral[-1])


def _grouped(digits: str, group: str, point: str, model: str) -> str:
    """In thousands, or in lakhs if the model is."""
    if group == point:
        group = "," if point == "." else "."
    if _LAKHS.search(model):
        return _BETWEEN_LAKHS.sub(group, digits)
    return _BETWEEN_THOUSANDS.sub(group, digits)


def _in_myriads(value: Decimal, quantity: Quantity, text: str, language: Language) -> str | None:
    """As `1億2,840万` is written, down to the same last place. None for any other compound."""
    scales = language.built(Vocabulary).words.scales
    names = {power: scales[power][0] for power in _MYRIADS if power in scales}
    if not names or value <= 0 or quantity.value <= 0 or quantity.step < 1:
        return None
    groups = re.compile(rf"(?:[\d,]+[{''.join(names.values())}])+[\d,]*")
    written = groups.match(text, quantity.numeral_start, quantity.end)
    if not written or any(map(str.isdigit, text[written.end() : quantity.end])):
        return None
    if text[written.end() : written.end() + 1] in language.built(Vocabulary).scales.meanings:
        return None  # 1万2千
    rest = int((value / quantity.step).to_integral_value(ROUND_HALF_UP) * quantity.step)
    parts = []
    for power, name in [*names.items(), (0, "")]:
        count, rest = divmod(rest, 10**power)
        if count and "," in written[0]:
            parts.append(f"{count:,}{name}")
        elif count:
            parts.append(f"{count}{name}")
    if not parts:
        return None
    digits = _in_script("".join(parts), written[0][0])
    return text[quantity.start : written.start()] + digits + text[written.end() : quantity.end]


def _in_script(written: str, digit: str) -> str:
    zero = ord(digit) - int(digit)
    return written.translate({ord("0") + number: zero + number for number in range(10)})


def _in_words(value: Decimal, numeral: str, quantity: Quantity, language: Language) -> str | None:
    """One word where the pack has one, and otherwise digits."""
    words = language.built(Speller).words
    is_ordinal = quantity.form == "ordinal"
    by_value = words.ordinals if is_ordinal else words.cardinals
    names = by_value.get(int(value))
    if names and value == int(value):
        return _in_case(names[0], numeral)
    if is_ordinal:
        return None
    return f"{value.normalize():f}".replace(".", language.decimal_mark)


def _in_case(word: str, model: str) -> str:
    if model.isupper():
        return word.upper()
    if model[0].isupper():
        return word.capitalize()
    return word


def _ordinal_ending(number: int, ending: str, language: Language) -> str:
    """The ending of the number's own word, where the pack spells it out: twenty-*first* gives 21st."""
    endings = language.built(Vocabulary).words.ordinal_endings
    ordinals = language.built(Speller).words.ordinals
    last = number % 100
    if last not in ordinals:
        last = number % 10
    word = (ordinals.get(last) or ordinals.get(10) or ("",))[0]
    return next((other for other in endings if word.endswith(other)), ending)


def write_date_like(day: Day, mention: DateMention, text: str, language: Language) -> str | None:
    """What to put in place of the mention so that it says `day`. None where that would be in doubt."""
    old, written = mention.readings[0], text[mention.start : mention.end]
    if len(mention.readings) > 1 or (old.year and not day.year) or (old.day and not day.day):
        return None
    calendar = language.built(Calendar)
    names = calendar.month_names.find(written)[:1]
    edits = [(start, end, _month_like(day.month, written[start:end], calendar)) for start, end, _ in names]
    parts = [(old.day, day.day), (old.year, day.year)]
    if not names:
        parts.append((old.month, day.month))
    is_whole = len(names) + len(_DIGITS.findall(written)) >= sum(part is not None for part in old)
    if not is_whole and (old.month != day.month or old.year not in (None, day.year) or not _DIGITS.search(written)):
        return None  # one end of "3-5 May", whose other parts stand elsewhere
    for digits in _DIGITS.finditer(written):
        if any(start <= digits.start() < end for start, end, _ in names):
            continue
        number, end = int(digits[0]), digits.end()
        choices = {new for was, new in parts if was and new and number in (was, was % 100)}
        if len(choices) != 1:
            return None
        new = choices.pop()
        replacement = _date_part_like(new, digits[0], written)
        if written[end : end + 2] in calendar.words.day_endings:
            replacement, end = replacement + _ordinal_ending(new, "", language), end + 2
        edits.append((digits.start(), end, _in_script(replacement, digits[0][0])))
    for start, end, replacement in sorted(edits, reverse=True):
        written = written[:start] + replacement + written[end:]
    return written


def _date_part_like(number: int, model: str, whole_date: str) -> str:
    """A year gets as many digits as the model has. A day or a month gets a leading zero if the date shows one."""
    is_year = number > 99
    if is_year:
        return str(number)[-len(model) :]
    is_padded = model.startswith("0") or (len(model) == 2 and _NUMERIC_DATE.fullmatch(whole_date))
    if is_padded:
        return f"{number:02}"
    return str(number)


def _month_like(month: int, model: str, calendar: Calendar) -> str:
    """The name of that month which is most like the model: as short, and with the same ending."""
    small = lowered(model)
    was = calendar.months[small]
    if was == month:
        return model
    spellings = calendar.months
    if small in calendar.own_months:
        spellings = calendar.own_months
    is_short = any(name != small and name.startswith(small) and len(name) > len(small) + 1 for name in spellings)
    names = sorted((name for name, number in spellings.items() if number == month), key=len)
    if is_short:
        return _in_case(names[0], model)
    full = [name for name in names if not any(other != name and other.startswith(name) for other in names)]
    return _in_case(next((name for name in full if name[-1] == small[-1]), full[0]), model)
