import random
from decimal import Decimal

import pytest

from guardrails.language import (
    Day,
    date_in_number,
    find_clocks,
    find_dates,
    find_weekdays,
    label_words,
    language_of,
    read_quantities,
    scan,
    unit_quantities,
)

ENGLISH = language_of("en")


def quantities(text):
    return [quantity for quantity in scan(text, ENGLISH).quantities if quantity.form != "name"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$1.2bn", [("1.2e9", "$")]),
        ("US$ 5k", [("5000", "USD")]),
        ("1.234,50 €", [("1234.5", "EUR")]),
        ("CHF 1'234.50", [("1234.5", "CHF")]),
        ("₹12,34,567", [("1234567", "INR")]),
        ("₹4.5 Cr, Rs. 2.4 lakh crore", [("45e6", "INR"), ("2.4e12", "INR")]),
        ("VND72.4 million", [("72.4e6", "VND")]),
        ("the TOP 10", [("10", "")]),
        ("120 MEUR and 75 USD million", [("120e6", "EUR"), ("75e6", "USD")]),
        ("5 M€ or so", [("5e6", "EUR")]),
        ("1 250 000 SEK", [("1250000", "SEK")]),
        ("Costs 902 833", [("902", ""), ("833", "")]),
        ("3 dollars and 50 cents", [("3.5", "$")]),
        ("$5 to $10 million", [("5e6", "$"), ("10e6", "$")]),
        ("between 3 and 4%", [("3", "%"), ("4", "%")]),
        ("5–7 business days", [("5", "day"), ("7", "day")]),
        ("25 basis points, 2 percentage points", [("0.25", "pp"), ("2", "pp")]),
        ("it was minus 5 °C, then −3", [("-5", "°C"), ("-3", "")]),
        ("-$4 and $-5", [("-4", "$"), ("-5", "$")]),
        ("1 1/2 cups and ¾ mile", [("1.5", "cup"), ("0.75", "mile")]),
        ("2 hours and 30 minutes; 1h 5m; PT2H30M", [("150", "minute"), ("65", "minute"), ("150", "minute")]),
        ("10'6\" or 5 ft 2 inches", [("126", "inch"), ("62", "inch")]),
        ("1.3 × 10^6", [("1300000", "")]),
        ("two hundred and six", [("206", "")]),
        ("two million three hundred thousand", [("2300000", "")]),
        ("half a million, a dozen", [("500000", ""), ("12", "")]),
        ("one point five, two and a half years", [("1.5", ""), ("2.5", "year")]),
        ("１２ and .5", [("12", ""), ("0.5", "")]),
        ("FY24 and 2018-19", [("2024", ""), ("2018", ""), ("2019", "")]),
        ("GPT-4, v1.2.3, 3D, H2O, 9:30 and May 3, 2021", []),
    ],
)
def test_values_and_units(text, expected):
    assert [(found.value, found.unit) for found in quantities(text)] == [(Decimal(v), u) for v, u in expected]


@pytest.mark.parametrize(
    ("text", "field", "expected"),
    [
        ("600 requests per hour", "per", "hour"),
        ("600 requests/min", "per", "minute"),
        ("$49 a month", "per", "month"),
        ("$49/mo", "per", "month"),
        ("$5 per user per month", "per", "month"),
        ("$5 per seat", "per", "seat"),
        ("$49 monthly", "per", "month"),
        ("5 to 7 calls per day", "per", "day"),
        ("up from $5 a year ago", "per", ""),
        ("just over **$5**", "bound", "over"),
        ("no more than 5", "bound", "under"),
        ("~5", "bound", "about"),
        ("50+ stores", "bound", "over"),
        ("5 days or less", "bound", "under"),
        ("up +5.0%", "signed", True),
        ("$(1,200)", "bracketed", True),
        ("5-7 days", "range_to", 7),
        ("25 stores", "is_count", True),
        ("25 shows", "is_count", False),
        ("the 21st", "form", "ordinal"),
        ("twenty-first", "form", "ordinal"),
        ("in 2019", "form", "year"),
        ("2000 years", "form", "digits"),
        ("$33.9 million", "interval", (33_850_000, 33_950_000)),
    ],
)
def test_what_stands_around_a_number(text, field, expected):
    assert getattr(quantities(text)[0], field) == expected


def test_composites_are_what_no_single_numeral_says():
    text = "Add 1 1/2 cups, wait 2 hours 30 minutes or PT45M, then serve twelve at $5 for an hour."
    assert [found.value for found in read_quantities(text, ENGLISH)] == [Decimal("1.5"), 150, 45, 12, 5]
    assert [found.unit for found in unit_quantities(text, ENGLISH)] == ["hour"]


@pytest.mark.parametrize(
    "text", ["March 3, 2021", "3rd of March 2021", "2021-03-03", "3 Mar. 2021", "03.03.2021", "03-Mar-21"]
)
def test_dates(text):
    assert [date.readings for date in find_dates(f"We may march on {text}.", ENGLISH)] == [(Day(2021, 3, 3),)]


@pytest.mark.parametrize("number", [20240405, 1712275200, 1712275200000])
def test_a_date_held_as_a_number(number):
    assert date_in_number(number) == Day(2024, 4, 5)
    assert date_in_number(20241345) is date_in_number(7) is None


@pytest.mark.parametrize("text", ["5:30 PM", "17:30", "5.30pm", "5:30 p.m.", "17:30:00"])
def test_clocks(text):
    assert [clock.readings for clock in find_clocks(f"At {text} the odds were 3:1", ENGLISH)] == [(17 * 60 + 30,)]


def test_a_printed_interval_is_also_a_length_of_time():
    assert [clock.seconds for clock in find_clocks("02:30:00, 36:00:05", ENGLISH)] == [9000, 129605]


def test_weekdays():
    found = find_weekdays("Mon-Wed, Friday through Sunday and on weekends", ENGLISH)
    assert [sorted(mention.days) for mention in found] == [[0, 1, 2], [4, 5, 6], [5, 6]]


def test_label_words():
    assert label_words("Q4_netSales, FY23", ENGLISH) == ["q4", "net", "revenue", "2023"]
    assert label_words("the cities in 2024-03, third quarter", ENGLISH) == ["city", "2024", "mar", "q3"]


@pytest.mark.parametrize("tag", ["en", "de", "fr", "es", "ru"])
def test_the_look_ups_for_plain_numbers_change_no_reading(tag, monkeypatch):
    chance, language = random.Random(1), language_of(tag)
    before = ["it was ", "in excess of ", "a rise of ", "up to ", "is over ", "was minus ", "in may ", "at USD ", "a "]
    before += ["mehr als ", "bis zu ", "plus de ", "más de ", "около "]
    after = ["", ".", ", and", " stores", " to 99", " or more", " per cent", " miles an hour", " points", " mm", ",5"]
    after += [" basis points", " degrees F", " million", " in-store", " x 10^3", " euros", "   .", " a", " km/h", "**"]
    after += [
        " hours",
        ", 30 minutes",
        " and 5 minutes",
        " per day",
        "/day",
        " monthly",
        " USD",
        " Ended",
        " [1]",
        " €",
    ]
    after += [" Tage", " pro Monat", " millions", " d'euros", " de", " mil", " millones", " года", " and a half"]
    texts = [
        f"So we see {chance.choice(before)}{chance.choice(['', '$'])}"
        + chance.choice(["5", "19", "2019", "33.9", "1,577", "0.50"])
        + "".join([chance.choice(["", "", "%", " million"]), *chance.choices(after, k=chance.randrange(4))])
        for _ in range(2000)
    ]
    quick = [read_quantities(text, language) for text in texts]
    monkeypatch.setattr("guardrails.language.quantities._read_plain_start", lambda *_: False)
    monkeypatch.setattr("guardrails.language.quantities._read_plain_end", lambda *_: False)
    for text, expected in zip(texts, quick, strict=True):
        assert read_quantities(text, language) == expected, text
