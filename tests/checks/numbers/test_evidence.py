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
