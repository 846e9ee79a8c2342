"""A large table is searched and added up in bulk. It must give what reading each cell would."""

import math
import random

import pytest

from guardrails.language import SHIPPED
from guardrails.model import Interaction
from guardrails.reading import read
from guardrails.reading.columns import as_numbers
from guardrails.reading.tables import FEW_ROWS
from guardrails.reading.words import label_of
from guardrails.text.deadline import Deadline

HEIGHT = FEW_ROWS + 50


def table_of(rows):
    [document] = read(Interaction(answer="", sources=[{"rows": rows}]), Deadline(60), SHIPPED).sources
    return document.tables[0]


SPELLINGS = ["${:,.2f}", "-${:,.0f}", "({:,.0f})", "{:.1f}%", "€{:.1f}M", "{:.0f} kg", "{:.0f} h 30 min", "{:.2f}"]


@pytest.mark.parametrize("name", ["revenue", "revenue_cents", "revenue_usd_millions", "weight_kg_thousands"])
@pytest.mark.parametrize("spellings", [[None], *([each] for each in SPELLINGS), [*SPELLINGS, None, "n/a", "$0\n"]])
def test_a_columns_numbers_are_those_of_its_cells(name, spellings):
    chance = random.Random(1)

    def cell():
        value, spelling = round(10 ** chance.uniform(-1, 6), 2), chance.choice(spellings)
        return chance.choice([None, *[spelling.format(value) if spelling else value] * 9])

    table = table_of([{name: cell()} for _ in range(HEIGHT)])
    [column] = table.columns
    numbers = table.numbers(column)
    amounts = [table.amount(row, column) for row in range(HEIGHT)]
    assert numbers == pytest.approx([amount and amount.value for amount in amounts])
    values = [amount.value for amount in amounts[::2] if amount]
    assert table.total(column, range(0, HEIGHT, 2)) == (pytest.approx(math.fsum(values)), len(values))


def test_a_string_of_digits_is_no_amount():
    table = table_of([{"revenue": 10**400}, *[{"revenue": 2}] * HEIGHT])
    assert table.total(table.columns[0], range(table.height)) == (2 * HEIGHT, HEIGHT)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["12.50", None, "7", 3, "-1E+3"], [12.5, None, 7, 3, -1000.0]),
        (["12.50", "1,234", "007", "NaN", ""], [12.5, "1,234", "007", "NaN", ""]),
        (["1", "2\n3"], [1, "2\n3"]),
    ],
)
def test_only_what_a_program_prints_as_a_number_becomes_one(cells, expected):
    assert repr(as_numbers(cells)) == repr(expected)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Harbour", [7, 8]),
        ("the Harbour Market", [8]),
        ("Harbour Market in the Alps", [8]),
        ("Store 77", [77]),
        ("March 2, 2025", [9]),
        ("東京", [10]),
        ("in Zürich", [12]),
        ("each company", [13]),
        ("nowhere", []),
    ],
)
def test_rows_are_found_by_most_of_their_words(words, expected):
    rows = [{"name": f"Store {row}", "seen": None, "revenue": 1000.5 + row} for row in range(HEIGHT)]
    rows[7]["name"], rows[8]["name"], rows[10]["name"] = "HARBOUR\0side", "Harbour-Markets", "西東京店"
    rows[9]["seen"], rows[11]["seen"] = "2025-03-02T09:30:00", "2025-03-12T09:30:00"
    rows[6]["name"], rows[12]["name"], rows[13]["name"] = "Alps", "ZÜRICH", "Companies"
    table = table_of(rows)
    assert table.rows_for(label_of(words, table.language)) == expected
