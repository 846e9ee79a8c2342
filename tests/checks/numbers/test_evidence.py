import pytest

from tests.support import run_check


@pytest.mark.parametrize(
    "others",
    [{"rows": [{"name": "Pen", "price_usd": 5}] * 80}, "A step takes 5 minutes. " * 80],
    ids=["prices", "minutes"],
)
def test_a_figure_is_found_among_many_with_its_digits_in_other_units(others):
    result = run_check({"type": "numbers"}, "Refunds take 5 days.", sources=[others, "Refunds take 5 days."])
    assert [(claim["status"], claim["source"]) for claim in result.details["claims"]] == [("exact", "2")]


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [("One was placed on March 9, 2024.", "pass"), ("All are of 2024.", "pass"), ("One was on May 2, 2024.", "fail")],
)
def test_a_date_is_found_in_a_large_table_though_no_row_is_named(answer, outcome):
    rows = [{"placed": f"2024-01-{1 + row % 28:02}", "seen": "2024-02-01T09:03:00", "fee": 70.5} for row in range(300)]
    rows[-1]["placed"] = "2024-03-09"
    assert run_check({"type": "numbers"}, answer, sources=[{"rows": rows}]).outcome == outcome
