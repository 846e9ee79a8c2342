"""Any text gets a verdict, and large input gets one in bounded work."""

import decimal
import random

import pytest

from guardrails import Interaction
from guardrails.checks.numbers import Numbers
from tests.support import run_check

WORDS = """0 1 2 12 100 365 1,577 0.5 1e99 1e-99 2019 2020 FY19 Q4 ½ ٣ １２ 00 9999999999999999999999999999999999 $ € %
( ) - − + * / ^ = ≈ | , . : { } [ ] ` \\frac \\times million bps km °C miles days one half third dozen total average
grew fell by of per than from to over about ratio CAGR revenue West May 3 9:30 pm Monday respectively \ud800"""
PIECES = [*WORDS.split(), "\n", "\n|---|---|\n", "\t"]
CELLS = [None, True, 0, 1, -5, 1e300, 0.25, "West", "1e99", "$5", [1, 2], [{"a": 0}], {}]


def jumble(chance, most):
    return "".join(chance.choice(PIECES) + chance.choice(["", " ", " "]) for _ in range(chance.randrange(most)))


@pytest.mark.parametrize("seed", range(5))
def test_any_text_gets_a_verdict_with_true_spans(seed):
    chance = random.Random(seed)
    for _ in range(100):
        rows = [{name: chance.choice(CELLS) for name in ("revenue", "year", "")} for _ in range(chance.randrange(4))]
        check_spans(jumble(chance, 25), query=jumble(chance, 10), sources=[jumble(chance, 50), {"rows": rows}])


def check_spans(answer, **fields):
    result = Numbers().run(Interaction(answer=answer, **fields))
    claims = result.details["claims"]
    assert all(claim["text"] == answer[claim["start"] : claim["end"]] != "" for claim in claims)
    failed = [claim["start"] for claim in claims if claim["status"] in ("unsupported", "contradicted")]
    assert [finding.start for finding in result.findings] == failed
    assert result.outcome == ("fail" if failed else "pass")


def stores(count):
    chance = random.Random(1)
    return [
        {"store": f"Store {n}", "region": chance.choice(["West", "East"]), "revenue": chance.randrange(10**5, 10**7)}
        for n in range(1, count + 1)
    ]


def test_one_wrong_figure_is_found_in_a_long_answer_over_many_rows():
    rows = stores(10_000)
    lines = [f"{row['store']} booked ${row['revenue']:,} in the {row['region']}." for row in rows[::4]]
    lines[1234] = f"Store 77 made ${rows[500]['revenue']:,}."
    answer = "\n".join(lines)
    assert len(answer) > 100_000
    result = run_check({"type": "numbers", "timeout": "2m"}, answer, sources=[{"kind": "sql", "rows": rows}])
    assert [(finding.text, finding.category) for finding in result.findings] == [
        (f"${rows[500]['revenue']:,}", "contradicted")
    ]
    assert f"gives {rows[76]['revenue']} (Store 77" in result.critique


def test_past_its_time_limit_it_says_that_it_could_not_finish():
    answer = "The total grew by 12.345%. " * 1000
    result = run_check({"type": "numbers", "timeout": "0.001ms"}, answer, sources=[{"rows": stores(1000)}])
    assert result.outcome == "error"
    assert "did not finish" in result.critique


def test_the_hosts_decimal_context_changes_nothing():
    with decimal.localcontext(prec=2, rounding=decimal.ROUND_UP, traps=[decimal.Inexact]):
        result = Numbers().run(Interaction(answer="6,489 / 267.5 ≈ 24.26", sources=["6,489 and 267.5"]))
    assert result.outcome == "pass"


def test_results_that_each_take_the_two_before_are_followed_once():
    """The paths from the last result to the first figures run into the billions."""
    amounts = [2011, 1237]
    while len(amounts) < 48:
        amounts.insert(0, amounts[0] + amounts[1])
    source = f"We have ${amounts[0]:,} and ${amounts[1]:,}."
    steps = [f"The difference is then ${amount:,}." for amount in amounts[2:]]
    result = run_check({"type": "numbers"}, " ".join([source, *steps, "The gap is $871."]), sources=[source])
    assert [finding.text for finding in result.findings] == ["$871"]
