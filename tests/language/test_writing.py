from decimal import Decimal

import pytest

from guardrails.language import Day, find_dates, language_of, scan, write_date_like, write_like


@pytest.mark.parametrize(
    ("tag", "text", "value", "expected"),
    [
        ("en", "$33.9 million", "27412000", "$27.4 million"),
        ("en", "1,200 stores", "34567", "34,567"),
        ("en", "950", "1200", "1,200"),
        ("en", "1200 km", "34567", "34567 km"),
        ("en", "25 bps", "0.4", "40 bps"),
        ("en", "+5.0%", "-3.21", "-3.2%"),
        ("en", "₹12,34,567", "7654321", "₹76,54,321"),
        ("en", "Three days", "5", "Five days"),
        ("en", "two million", "3e6", "three million"),
        ("en", "21st", "12", "12th"),
        ("en", "2019", "2021", "2021"),
        ("en", "two thirds", "0.5", None),
        ("de", "1.234,50 €", "98765.4", "98.765,40 €"),
        ("fr", "853 382", "1234567", "1 234 567"),
        ("es", "3,77 millones", "4120000", "4,12 millones"),
        ("ja", "５５０万円", "7200000", "７２０万円"),
    ],
)
def test_a_value_takes_the_form_of_the_text(tag, text, value, expected):
    language = language_of(tag)
    assert write_like(Decimal(value), scan(text, language).quantities[0], text, language) == expected


@pytest.mark.parametrize(
    ("tag", "text", "expected"),
    [
        ("en", "March 3rd, 2021", "September 22nd, 2024"),
        ("en", "03-Mar-21", "22-Sep-24"),
        ("en", "2021-03-15", "2024-09-22"),
        ("en", "03/04/2021", None),
        ("de", "27. Januar", "22. September"),
        ("ru", "27 января 2020", "22 сентября 2024"),
        ("ja", "2021年3月15日", "2024年9月22日"),
    ],
)
def test_a_date_takes_the_form_of_the_text(tag, text, expected):
    language = language_of(tag)
    assert write_date_like(Day(2024, 9, 22), find_dates(text, language)[0], text, language) == expected
