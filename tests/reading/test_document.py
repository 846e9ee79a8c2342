import pytest

from guardrails.language import SHIPPED
from guardrails.model import Interaction
from guardrails.reading import read
from guardrails.text.deadline import Deadline


def cell_of(text, figure):
    interaction = Interaction(answer="", sources=[text])
    [document] = read(interaction, Deadline(60), SHIPPED).sources
    [fact] = [fact for fact in document.facts if fact.span[0] <= text.index(figure) < fact.span[1]]
    return fact.cell.table.row_name(fact.cell.row), fact.cell.column.name


@pytest.mark.parametrize(
    "text",
    [
        "| | 2024 | 2023 |\n|---|---|---|\n| Revenue | $1,577 | $1,402 |\n| Costs | 902 | 833 |",
        "| | 2024 | 2023 |\r\n|---|---|---|\r\n\r\n| Revenue | $1,577 | $1,402 |\r\n| Costs | 902 | 833 |\r\n",
        "\ufeffItem\t2024\t2023\nRevenue\t1,577\t1,402\nCosts\t902\t833",
        "May 31, 2024   May 31, 2023\nRevenue $ 1,577 $ 1,402\nCosts 902 833",
        "+------+------+------+\n| Item | 2024 | 2023 |\n+------+------+------+\n| Costs | 902 | 833 |\n+----+",
        " item | 2024 | 2023\n------+------+------\n Costs | 902 | 833\n(1 row)",
        "┌──────┬──────┐\n│ Item │ 2024 │ 2023 │\n├──────┼──────┤\n│ Costs │ 902 │ 833 │\n└──────┴──────┘",
        "| | 2024 \\| plan | 2023 |\n|---|---|---|\n| Costs | 902 | 833 |",
        "<table><tr><th></th><th>2024</th><th>2023</th></tr><tr><td>Costs</td><td>902</td><td><b>833</b></td></tr></table>",
        '<table>\n<tr>\n<th colspan="2"></th>\n<th>2023</th>\n</tr>\n'
        '<tr class="x">\n<td>Costs</td>\n<td>902</td>\n<td>833</td>\n</tr>\n</table>',
        "2024\n2023\nRevenue\n$\n1,577\n \n$\n1,402\nCosts\n902\n833\n",
    ],
)
def test_a_cell_keeps_its_row_and_column(text):
    row, column = cell_of(text, "833")
    assert row == "Costs"
    assert column.endswith("2023")


@pytest.mark.parametrize(
    "text",
    [
        '[{"region": "West", "sales": 10}, {"region": "East", "sales": 8.50}]',
        '{"columns": ["region", "sales"], "rows": [["West", 10], ["East", 8.50]]}',
        '{"result": {"West": {"sales": 10}, "East": {"sales": 8.50}}}',
    ],
)
def test_json_is_a_table(text):
    assert cell_of(text, "8.50") == ("East", "sales")


def test_the_checks_of_one_interaction_share_one_reading():
    interaction, other = (Interaction(answer="It costs $5.") for _ in range(2))
    reading = read(interaction, Deadline(60), SHIPPED)
    assert read(interaction, Deadline(60), SHIPPED) is reading
    assert read(other, Deadline(60), SHIPPED) is not reading


def test_work_on_a_reading_is_done_once():
    interaction = Interaction(answer="It costs $5.")
    done = []

    def work(reading):
        done.append(reading)
        return [fact.text for fact in reading.answer.facts]

    assert [read(interaction, Deadline(60), SHIPPED).shared(work) for _ in range(2)] == [["$5"], ["$5"]]
    assert len(done) == 1


@pytest.mark.parametrize("gap", [", ", " and "])
def test_an_endless_sentence_is_cut_between_its_figures(gap):
    interaction = Interaction(answer=gap.join(f"${number}.50 million" for number in range(1, 500)))
    facts = read(interaction, Deadline(60), SHIPPED).answer.facts
    assert len(facts) == 499
    assert all(fact.sentence.start <= fact.start < fact.end <= fact.sentence.end for fact in facts)
    assert max(len(fact.sentence.facts) for fact in facts) < 100
