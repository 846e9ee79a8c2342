"""Write guardrails/language/cldr/ from Unicode's CLDR, as Babel holds it.

Babel takes 30 MB, and the checks need a hundredth of that. Run this again after a new release of CLDR:

    python scripts/write_cldr.py
"""

import gzip
import json
import re
import shutil
from collections import defaultdict
from datetime import date
from pathlib import Path

import babel
from babel import Locale, localedata
from babel.core import get_global
from babel.numbers import get_territory_currencies

TARGET = Path(__file__).parents[1] / "guardrails" / "language" / "cldr"
WITH_PACK = sorted({path.name.partition(".")[0] for path in TARGET.with_name("packs").glob("*.yaml")})
IN_USE_ON = date(2025, 1, 1)
UNITS = {
    "concentr-percent": "%",
    **{f"duration-{name}": name for name in "second minute hour day week month quarter year decade century".split()},  # noqa: SIM905
    "duration-millisecond": "ms",
    "length-millimeter": "mm", "length-centimeter": "cm", "length-meter": "m", "length-kilometer": "km",
    "length-inch": "inch", "length-foot": "ft", "length-yard": "yard", "length-mile": "mile",
    "mass-microgram": "mcg", "mass-milligram": "mg", "mass-gram": "g", "mass-kilogram": "kg", "mass-tonne": "tonne",
    "mass-ounce": "oz", "mass-pound": "lb",
    "volume-milliliter": "ml", "volume-liter": "litre", "volume-cubic-meter": "m3", "volume-gallon": "gallon",
    "volume-teaspoon": "tsp", "volume-tablespoon": "tbsp",
    "speed-kilometer-per-hour": "km/h", "speed-mile-per-hour": "mph",
    "area-square-meter": "m2", "area-square-kilometer": "km2", "area-square-foot": "ft2", "area-square-mile": "mile2",
    "area-acre": "acre", "area-hectare": "hectare",
    "digital-kilobyte": "kb", "digital-megabyte": "mb", "digital-gigabyte": "gb", "digital-terabyte": "tb",
    "energy-kilowatt-hour": "kwh", "power-watt": "watt", "power-kilowatt": "kw", "power-megawatt": "mw",
    "temperature-celsius": "°C", "temperature-fahrenheit": "°F",
}  # fmt: skip
SQUARES = {"km2": "km", "mile2": "mile"}
WORLD_CURRENCIES = ["USD", "EUR", "GBP", "JPY", "CNY", "CHF", "INR"]
OFTEN_LEFT_OUT = str.maketrans("ёأإآ", "еااا", "\u093c")  # the dots of ё, the hamza and the nukta
RATES = ["hour", "day", "week", "month", "year"]
DOLLARS = ["USD", "CAD", "AUD"]
TELLING_UNITS = ["%", "hour", "day", "week", "month", "year"]


def clean(text):
    """Without quotes, marks of writing direction and odd spaces."""
    return " ".join(re.sub("['\u200e\u200f\u061c]", "", text).split()).replace("İ", "i").lower()


def is_word(name):
    """One or two Latin letters are too often something else."""
    return len(name.rstrip(".")) > 2 or (not name.isascii() and (len(name.rstrip(".")) > 1 or name >= "\u3000"))


def conventions(locale):
    marks = locale.number_symbols["latn"]
    order = "".join(
        dict.fromkeys(re.findall("[dmy]", re.sub("'.*?'", "", locale.date_formats["short"].pattern.lower())))
    )
    return {"decimal_mark": marks["decimal"], "group_mark": marks["group"], "date_order": order}


def scales(locale):
    for length in ("long", "short"):
        for patterns in locale.compact_decimal_formats.get(length, {}).values():
            for size, pattern in patterns.items():
                if (match := re.fullmatch(r"(0+) ?(\D+)", clean(pattern.pattern))) and is_word(match[2]):
                    yield len(size) - len(match[1]), match[2]
                    yield len(size) - len(match[1]), match[2].rstrip(".")


def unit_patterns(locale):
    """(unit, plural category, pattern)"""
    for name, unit in UNITS.items():
        lengths = locale._data["unit_patterns"].get(name, {})
        for length in ("long", "short"):
            for category, pattern in lengths.get(length, {}).items():
                yield unit, category, clean(pattern)


def texts_in(entry):
    if isinstance(entry, str):
        return [entry]
    return [text for value in entry.values() for text in texts_in(value)]


def currencies(locale):
    territory = locale.territory or get_global("likely_subtags").get(locale.language, "").rpartition("_")[2]
    return get_territory_currencies(territory, IN_USE_ON)


def add_quantities(facts, locale):
    for power, name in scales(locale):
        facts["quantities", "scales", power].add(name)
    for unit, category, pattern in unit_patterns(locale):
        before, number, after = (part.strip() for part in pattern.partition("{0}"))
        if not number:
            continue
        if category == "per":
            if unit in RATES and not before and is_word(after) and not after.startswith("/"):
                facts["quantities", "rates", unit].add(after)
        elif not before and is_word(after):
            facts["quantities", "units", unit].add(after.rstrip("."))
        elif unit == "%" and before and not after:
            facts["quantities", "units_before", unit].add(before)
    add_squares(facts, locale)
    add_currencies(facts, locale)


def add_squares(facts, locale):
    for pattern in texts_in(locale._data["compound_unit_patterns"].get("power2", {}).get("long", {})):
        if square := re.fullmatch(r"\{0\} ?(\w{4,})", clean(pattern)):
            facts["quantities", "squared", None].add(f"{square[1]}*")  # it takes the endings of its case
    for area, length in SQUARES.items():
        for name in facts["quantities", "units", area]:
            first, _, square = name.rpartition(" ")
            if first in facts["quantities", "units", length] and len(square) > 3:
                facts["quantities", "squared", None].add(f"{square}*")


def currency_names(locale, code):
    return [locale.currencies.get(code, ""), *locale._data["currency_names_plural"].get(code, {}).values()]


def dollar_words(locale):
    """CLDR names no plain dollar. It is the word that the names of several dollars share."""
    words = [{word for name in currency_names(locale, code) for word in clean(name).split()} for code in DOLLARS]
    return set.intersection(*words) - set(clean(" ".join(currency_names(locale, "CHF"))).split())


def add_currencies(facts, locale):
    facts["quantities", "units", "$"].update(filter(is_word, dollar_words(locale)))
    for code in [*WORLD_CURRENCIES, *currencies(locale)]:
        facts["quantities", "units", code].update(filter(is_word, map(clean, currency_names(locale, code))))
    for code in currencies(locale):
        sign = re.sub("[\u200e\u200f]", "", locale.currency_symbols.get(code, code)).rstrip(".")
        if sign.isalpha() and sign != code and (len(sign) > 1 or not sign.isascii()):
            facts["quantities", "signs", "kr" if sign == "kr" else code].add(sign)


def add_calendar(facts, locale):
    for context in ("format", "stand-alone"):
        for width in ("wide", "abbreviated"):
            for month, name in locale.months[context][width].items():
                if is_word(clean(name)) and not name[0].isdigit():
                    facts["calendar", "months", month].add(clean(name).rstrip("."))
        for day, name in locale.days[context]["wide"].items():
            facts["calendar", "weekdays", day].add(clean(name))
        for quarter, name in locale.quarters[context]["wide"].items():
            facts["labels", "periods", f"q{quarter}"].add(clean(name))
    long_date = locale.date_formats["long"].pattern
    in_january = long_date.replace("MMMM", locale.months["format"]["wide"][1])
    if marks := re.fullmatch(r"y(\w) ?[M1](\w) ?d(\w)", in_january):
        for part, mark in zip(("year", "month", "day"), marks.groups(), strict=True):
            facts["calendar", "marks", part].add(mark)
    month_and_year = locale.datetime_skeletons.get("yMMMM")
    for pattern in (long_date, month_and_year.pattern if month_and_year else ""):
        facts["calendar", "date_links", None].update(map(clean, re.findall(r"\s'([^']+)'\s[yML]", pattern)))


def add_places(facts, locale):
    """Countries and continents, under their English names, so that *Frankreich* names the row `France`."""
    for code, english in Locale("en").territories.items():
        name = clean(locale.territories.get(code, ""))
        if english.isalpha() and english.isascii() and name not in ("", english.lower()) and code != "001":
            facts["labels", "same", english.lower()].add(name)


def facts_of(tag, locales):
    """The words of all of a language's regions together, since a text does not say which it is from."""
    main = Locale.parse(tag)
    words = defaultdict(set)
    for locale in locales:
        add_quantities(words, locale)
        add_calendar(words, locale)
    if tag in WITH_PACK:
        add_places(words, main)
    facts = {"conventions": conventions(main)}
    regions = {one.territory: conventions(one) for one in locales if one.territory}
    facts["regions"] = {region: found for region, found in sorted(regions.items()) if found != facts["conventions"]}
    if tag == "en":  # its pack has more words than CLDR, and leaves out those that mislead
        return facts
    main_scales = {name: power for power, name in scales(main)}
    for (section, field, key), names in sorted(words.items(), key=lambda item: str(item[0])):
        if field == "scales":
            names = {name for name in names if main_scales.get(name, key) == key}
        names = names | {name.translate(OFTEN_LEFT_OUT) for name in names}
        if names and key is None:
            facts.setdefault(section, {})[field] = sorted(names)
        elif names:
            facts.setdefault(section, {}).setdefault(field, {})[key] = sorted(names)
    return facts


def common_facts(tags):
    english = Locale("en")
    codes = {code for territory in english.territories for code in get_territory_currencies(territory, IN_USE_ON)}
    signs = {english.currency_symbols.get(code, code): code for code in sorted(codes)}
    for tag in tags:
        locale = Locale.parse(tag)
        for code in currencies(locale):
            if re.fullmatch("[₠-₿฿]", sign := locale.currency_symbols.get(code, "")):
                signs.setdefault(sign, code)
    likely = get_global("likely_subtags")
    scripts = {name[4:]: likely[name].partition("_")[0] for name in likely if re.fullmatch("und_[A-Z][a-z]{3}", name)}
    return {
        "currencies": sorted(codes),
        "signs": {sign: code for sign, code in signs.items() if not sign.isalpha() and " " not in sign},
        # The likeliest language of each script, under the first word of its letters' names in Unicode.
        "scripts": {
            english.scripts[script].split()[0].upper(): tag for script, tag in sorted(scripts.items())
            if tag in tags and script in english.scripts
        },
    }  # fmt: skip


def telling_words(facts):
    """The words after a number that tell a language, where a text is too short to have any other."""
    quantities = facts.get("quantities", {})
    groups = [*quantities.get("scales", {}).values(), *facts.get("calendar", {}).get("months", {}).values()]
    groups += [quantities.get("units", {}).get(unit, []) for unit in TELLING_UNITS]
    return {name for group in groups for name in group if len(name) > 3 and name.isalpha()}


def is_covered(locale):
    """Where CLDR has no word for a million, it has little else."""
    patterns = locale.compact_decimal_formats.get("long", {}).get("other", {}).values()
    return any(scales(locale)) or any(is_word(clean(pattern.pattern).strip("0 ")) for pattern in patterns)


def write(facts):
    """Compressed, since the core install has a size limit."""
    lines = [f"{name}\t{json.dumps(each, ensure_ascii=False, separators=(',', ':'))}\n" for name, each in facts.items()]
    (TARGET / "facts.tsv.gz").write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


def main():
    by_language = defaultdict(list)
    for name in sorted(localedata.locale_identifiers()):
        by_language[name.partition("_")[0]].append(Locale.parse(name))
    by_language.pop("root", None)
    tags = [tag for tag in by_language if is_covered(Locale.parse(tag))]
    shutil.rmtree(TARGET, ignore_errors=True)
    TARGET.mkdir()
    facts = {tag: facts_of(tag, by_language[tag]) for tag in tags}
    lines = (TARGET.parent / "common_words.txt").read_text("utf-8").splitlines()
    detected = [line.partition(":")[0] for line in lines if line and not line.startswith("#")]
    detected += WITH_PACK
    english = defaultdict(set)
    add_quantities(english, Locale("en"))
    add_calendar(english, Locale("en"))
    english_words = {name + plural for names in english.values() for name in names for plural in ("", "s")}
    telling = {tag: " ".join(sorted(telling_words(facts[tag]) - english_words)) for tag in detected}
    write({**facts, "common": common_facts(tags), "telling": telling})
    shutil.copy(Path(babel.__file__).parent / "locale-data" / "LICENSE.unicode", TARGET / "NOTICE")
    print(f"{len(tags)} languages from CLDR {babel.core.get_cldr_version()}")


if __name__ == "__main__":
    main()
