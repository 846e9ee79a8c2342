import random
import re

import pytest

from guardrails.engine.edits import Edit, apply_edits
from guardrails.text.passages import removals

TABLE = "Sales:\n\n| Store | Sales |\n|---|---:|\n| Leeds | {} |\n| York | {} |\n\nThat is all."


def without_faults(text):
    cuts = removals(text, [match.span() for match in re.finditer("BAD", text)])
    return apply_edits(text, [Edit(start, end, "") for start, end in cuts])


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("One is BAD. Two is fine.", "Two is fine."),
        ("One is fine. Two is BAD [1]. Three is fine.", "One is fine. Three is fine."),
        ("One is fine. Two is BAD.", "One is fine."),
        ("One is fine. Two is BAD.\n\nThree is fine.", "One is fine.\n\nThree is fine."),
        ("One is fine.\n\nTwo is BAD. Three is fine.", "One is fine.\n\nThree is fine."),
        ("One is fine.\r\n\r\nTwo is BAD.\r\n\r\nThree is fine.", "One is fine.\r\n\r\nThree is fine."),
        ("Fees:\n- One. It is BAD.\n- Two\n", "Fees:\n- Two\n"),
        ("Fees:\n\n1. One\n2. BAD\n3. BAD\n\nEnd.", "Fees:\n\n1. One\n\nEnd."),
        ("- One\n  - BAD\n- Two", "- One\n- Two"),
        ("- One\n- BAD\n  - Two", "- One\n  - Two"),
        (TABLE.format("BAD", 2), "Sales:\n\n| Store | Sales |\n|---|---:|\n| York | 2 |\n\nThat is all."),
        (TABLE.format("BAD", "BAD"), "Sales:\n\nThat is all."),
        (TABLE.format(1, 2).replace("Store", "BAD"), "Sales:\n\nThat is all."),
        ("これは正しい。これはBADです。これも正しい。", "これは正しい。これも正しい。"),
        ("BAD", ""),
    ],
)
def test_a_fault_takes_its_sentence_item_or_row_with_it(text, left):
    assert without_faults(text) == left


def test_every_fault_goes_and_every_other_sentence_stays():
    rng = random.Random(3)
    for _ in range(300):
        sentences = [f"Item {n} is {rng.choice(['BAD', 'fine'])}." for n in range(rng.randint(1, 6))]
        text = "".join(sentence + rng.choice([" ", "\n", "\n\n", "\r\n"]) for sentence in sentences)
        assert re.findall(r"Item.*?\.", without_faults(text)) == [s for s in sentences if "BAD" not in s]
