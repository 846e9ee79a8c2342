import random

import pytest

from guardrails.language import SHIPPED
from guardrails.model import Interaction
from guardrails.reading import read
from guardrails.text.deadline import Deadline

CSV = "region,orders,sales\nWest,120,1200\nEast,800,250"
JSON = '[{"region": "West", "sales": 1200}, {"region": "East", "orders": 800, "sales": 250}]'


def facts_of(text):
    interaction = Interaction(answer="", sources=[text])
    [document] = read(interaction, Deadline(60), SHIPPED).sources
    return document.facts


@pytest.mark.parametrize(
    "text",
    [
        CSV,
        f"\ufeff{CSV}\n",
        f"\n\n{CSV}\n\n",
        CSV.replace("\n", "\r\n\r\n"),
        CSV.replace("\n", "\r"),
        CSV.replace(",", ";"),
        CSV.replace(",", ", "),
        CSV.replace("\n", ",\n") + ",",
        CSV.replace("West", '"The ""West"",\nand more"'),
        CSV.replace("West", '"{""name"": ""West""}"'),
        CSV.replace("East", "North,7\nEast"),
        CSV.replace("orders", "2023"),
        ",region,orders,sales\nx,West,120,1200\n,East,800,250",
        f"The query returned:\n```csv\n{CSV}\n```\nThat is all.",
        JSON,
        f"Result: {JSON} (in full)",
        f"```json\n{JSON}\n```",
        JSON.removesuffix("]") + ', {"region": "Nor... [cut off]',
        JSON[1:-1].replace("}, {", "}\n{"),
        "[{'region': 'West', 'sales': np.int64(1200)}, {'region': 'East', 'sales': Decimal('250')}]",
        "[Row(region='West', sales=1200), Row(region='East', sales=250)]",
    ],
)
def test_a_value_keeps_its_row_and_column_however_it_is_printed(text):
    [fact] = [fact for fact in facts_of(text) if fact.value == 250]
    assert (fact.cell.table.row_name(fact.cell.row), fact.cell.column.name) == ("East", "sales")
    assert text[slice(*fact.span)] == "250"


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("region,sales\nWest,7\nTotal: 1,200\nWe sold 3,400 units.", [7, 1200, 3400]),
        ("Hello, world\nWe sold 1,200 units", [1200]),
        ("sales,sales\n7,8", [7, 8]),
        ('Before 7 {"sales": 8} after 9', [7, 8, 9]),
        ('[{"sales": 7}, {"sales": <8>}, {"sales": 9}]', [7, 8, 9]),
    ],
)
def test_no_figure_is_lost_or_split(text, values):
    assert sorted(fact.value for fact in facts_of(text)) == values


def test_any_jumble_is_read_with_true_places():
    chance = random.Random(1)
    pieces = [*"[]{}(),;:\"'\n ", "a", "a,b\n", "Row(", "x=", "17 ", "None", "<table>", "<td>", "</td>", "</table>"]
    for _ in range(2000):
        text = "".join(chance.choices(pieces, k=chance.randrange(20)))
        assert all("17" in text[slice(*fact.span)] for fact in facts_of(text))
