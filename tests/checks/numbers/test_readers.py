import random
from decimal import Decimal

import pytest

from guardrails.text import quantities
from guardrails.text.arithmetic import find_expressions, without_latex
from guardrails.text.data_tables import lay_out, parse_json
from guardrails.text.dates import Day, find_clocks, find_dates
from guardrails.text.numerals import NUMERAL, parse_numeral
from guardrails.text.quantities import find_quantities, read_quantities
from guardrails.text.tables import read_tables


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$1.2bn", [("1.2e9", "$")]),
        ("US$ 5k", [("5000", "USD")]),
        ("1.234,50 €", [("1234.5", "EUR")]),
        ("CHF 1'234.50", [("1234.5", "CHF")]),
        ("₹12,34,567", [("1234567", "INR")]),
        ("120 MEUR and 75 USD million", [("120e6", "EUR"), ("75e6", "USD")]),
        ("3 dollars and 50 cents", [("3.5", "$")]),
        ("$5 to $10 million", [("5e6", "$"), ("10e6", "$")]),
        ("between 3 and 4%", [("3", "%"), ("4", "%")]),
        ("25 basis points, 2 percentage points", [("0.25", "pp"), ("2", "pp")]),
        ("it was minus 5 °C, then −3", [("-5", "°C"), ("-3", "")]),
        ("1 1/2 cups and ¾ mile", [("1.5", "cup"), ("0.75", "mile")]),
        ("1.3 × 10^6", [("1300000", "")]),
        ("two hundred and six", [("206", "")]),
        ("half a million, a dozen", [("500000", ""), ("12", "")]),
        ("１２ and .5", [("12", ""), ("0.5", "")]),
        ("GPT-4, v1.2.3, 3D, H2O, 9:30 and May 3, 2021", []),
    ],
)
def test_quantities(text, expected):
    assert [(found.value, found.unit) for found in find_quantities(text)] == [(Decimal(v), u) for v, u in expected]


def test_the_shortcut_reads_what_the_full_reader_does():
    chance, taken = random.Random(1), 0
    before = ["it was ", "in excess of ", "a rise of ", "up to ", "is over ", "was minus ", "in may ", "at USD ", "a "]
    after = ["", ".", ", and", " stores", " to 99", " or more", " per cent", " miles an hour", " points", " mm", ",5"]
    after += [" basis points", " degrees F", " million", " in-store", " x 10^3", " euros", "   .", " a", " km/h"]
    for _ in range(3000):
        number = chance.choice(["", "$"]) + chance.choice(["5", "19", "2019", "33.9", "1,577", "0.50"])
        text = chance.choice(before) + number + chance.choice(["", "%", " million"]) + chance.choice(after)
        numeral = NUMERAL.search(text)
        value = parse_numeral(numeral[0])
        if value is not None and (plain := quantities._read_plain(text, *numeral.span())):
            taken += 1
            assert plain == quantities._read_any(text, *numeral.span(), value, "."), text
    assert taken > 100


@pytest.mark.parametrize("text", ["March 3, 2021", "3rd of March 2021", "2021-03-03", "3 Mar. 2021", "03.03.2021"])
def test_dates(text):
    assert [date.readings for date in find_dates(f"We may march on {text}.")] == [(Day(2021, 3, 3),)]


@pytest.mark.parametrize("text", ["5:30 PM", "17:30", "5.30pm", "5:30 p.m.", "17:30:00"])
def test_clocks(text):
    assert [clock.readings for clock in find_clocks(f"At {text} the odds were 3:1")] == [(17 * 60 + 30,)]


@pytest.mark.parametrize(
    "text",
    [
        "| | 2024 | 2023 |\n|---|---|---|\n| Revenue | $1,577 | $1,402 |\n| Costs | 902 | 833 |",
        "| | 2024 | 2023 |\r\n|---|---|---|\r\n\r\n| Revenue | $1,577 | $1,402 |\r\n| Costs | 902 | 833 |\r\n",
        "\ufeffItem\t2024\t2023\nRevenue\t1,577\t1,402\nCosts\t902\t833",
        "May 31, 2024   May 31, 2023\nRevenue $ 1,577 $ 1,402\nCosts 902 833",
        "2024\n2023\nRevenue\n$\n1,577\n \n$\n1,402\nCosts\n902\n833\n",
    ],
)
def test_a_cell_keeps_its_row_and_column(text):
    [table] = read_tables(text)
    row, column = table.cell_at(text.index("833"))
    assert (table.row_labels[row], table.column_labels[column]) == ("Costs", "2023")


@pytest.mark.parametrize(
    "text",
    [
        '[{"region": "West", "sales": 10}, {"region": "East", "sales": 8.50}]',
        '{"columns": ["region", "sales"], "rows": [["West", 10], ["East", 8.50]]}',
        '{"result": {"West": {"sales": 10}, "East": {"sales": 8.50}}}',
    ],
)
def test_json_is_a_table(text):
    laid_out, [table] = lay_out(parse_json(text))
    row, column = table.cell_at(laid_out.index("8.50"))
    assert (table.row_labels[row], table.column_labels[column]) == ("East", "sales")


@pytest.mark.parametrize(
    "text",
    [
        "(10 + 14) / 2 × 3 = 36",
        "Total = 10 (cash) + 26 (stock)\n= 36",
        "X = 72 divided by 2\nX ≈ 36",
        r"\[ \frac{10 + 14}{2} \times 3 \approx \boxed{36} \]",
    ],
)
def test_arithmetic(text):
    text = without_latex(text)
    [expression] = find_expressions(text, read_quantities(text))
    assert expression.values(lambda quantity: quantity.value)[-1] == expression.result.value == 36
