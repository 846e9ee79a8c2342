"""What a support or analytics answer does without showing it, and when a finding is sure."""

import random
import re
from itertools import pairwise

import pytest

from guardrails import Guard, Interaction
from guardrails.checks.numbers import Numbers
from tests.support import run_check

SHOP = (
    "A desk lamp costs $42. Members get 15% off. Shipping is free on orders over $150. "
    "Returns are accepted for 45 days after delivery. The API allows 600 requests per minute."
)
PLANS = "| Plan | Seats | Storage |\n|---|---|---|\n| Solo | 2 | 50 GB |\n| Crew | 12 | 400 GB |"
SALES = {"rows": [{"month": "2026-04", "revenue": 420000}, {"month": "2026-05", "revenue": 399000}]}
STAGES = {
    "rows": [{"stage": name, "seconds": time} for name, time in (("build", 212), ("test", 498), ("scan", 44))],
}
HOURS = (
    '{"hours": {"Monday": "9:00-17:00", "Tuesday": "9:00-17:00", "Wednesday": "9:00-20:00", "Thursday": "9:00-17:00"}}'
)


def check(answer, source, query=None, history=(), **options):
    return run_check({"type": "numbers", **options}, answer, sources=[source], query=query, history=list(history))


def findings(result):
    return [(finding.text, finding.sure) for finding in result.findings]


@pytest.mark.parametrize(
    ("query", "source", "answer", "right", "wrong"),
    [
        ("How much for 3 desk lamps?", SHOP, "That comes to {}.", "$126", "$136"),
        ("What do members pay for the lamp?", SHOP, "With the discount it is {}.", "$35.70", "$37.50"),
        ("My cart is $118. Is shipping free?", SHOP, "Not yet: you are {} short of free shipping.", "$32", "$23"),
        ("What is the API limit?", SHOP, "It is 600 requests per minute, or {} per second.", "10", "16"),
        ("It was delivered on March 3, 2026. How long can I return it?", SHOP, "Until {}.", "April 17", "April 27"),
        (
            "Time by stage?",
            STAGES,
            "| Stage | Seconds |\n|---|---|\n| Build | 212 |\n| Test | 498 |\n| Scan | 44 |\n| Total | {} |",
            "754",
            "745",
        ),
        (
            "How long to restore 450 GB?",
            "A restore takes 10 minutes per 100 GB.",
            "Plan for {}.",
            "45 minutes",
            "54 minutes",
        ),
        ("Share of the tests?", STAGES, "The test stage takes {} of the time.", "66%", "76%"),
    ],
    ids=["price", "discount", "what is left", "rate", "date", "table", "proportion", "share"],
)
def test_arithmetic_that_is_not_shown(query, source, answer, right, wrong):
    [claim] = [each for each in check(answer.format(right), source, query).details["claims"] if each["text"] == right]
    assert claim["status"] == "derived"
    assert [finding.text for finding in check(answer.format(wrong), source, query).findings] == [wrong]


@pytest.mark.parametrize(
    ("answer", "figure"),
    [
        ("Shall I look at the last 30 days?", "30 days"),
        ("I'd recommend keeping 20% of the budget in reserve.", "20%"),
        ("I can also break it down into 10 regions.", "10"),
    ],
)
def test_advice_offers_and_questions_claim_nothing_and_are_listed(answer, figure):
    result = check(answer, SALES)
    assert result.outcome == "pass"
    assert [(claim["text"], claim["status"]) for claim in result.details["claims"]] == [(figure, "unchecked")]


def test_advice_does_not_cover_a_figure_that_it_takes_as_given():
    assert [text for text, _ in findings(check("I'd recommend using the 90 days for returns.", SHOP))] == ["90 days"]


def test_ignore_phrases_exempts_more():
    answer = "We have been open since 1998."
    assert check(answer, SHOP).outcome == "fail"
    assert check(answer, SHOP, ignore_phrases=["Since 1998"]).details["claims"][0]["status"] == "unchecked"


def test_a_figure_from_an_earlier_turn_is_evidence():
    answer, history = "Your refund of $83.20 is on its way.", [{"role": "assistant", "text": "You get $83.20 back."}]
    assert check(answer, SHOP).outcome == "fail"
    assert check(answer, SHOP, history=history).details["claims"][0]["source"] == "history"


@pytest.mark.parametrize(
    ("answer", "source", "text"),
    [
        ("Revenue in May was $399K (+5.0% on April).", SALES, "+5.0%"),
        ("The API allows 600 requests per hour.", SHOP, "600 requests per hour"),
        ("The Crew plan has 50 seats.", PLANS, "50"),
        ("Returns are accepted for 60 days after delivery.", SHOP, "60 days"),
    ],
)
def test_a_finding_is_sure_where_the_sources_speak_against_it(answer, source, text):
    assert findings(check(answer, source)) == [(text, True)]


def test_a_number_that_cannot_be_confirmed_is_a_doubt():
    answer = "Our warehouse opened in 2011."
    assert findings(check(answer, SHOP)) == [("2011", False)]
    allowed = check(answer, SHOP, on_doubt="allow")
    assert allowed.outcome == "pass"
    assert [(claim["status"], claim["sure"]) for claim in allowed.details["claims"]] == [("unsupported", False)]


def test_a_note_of_scale_excuses_no_unrelated_figure():
    accounts = "(in millions)\n\n| | 2025 | 2024 |\n|---|---|---|\n| Revenue | 1,577 | 1,402 |"
    assert [finding.text for finding in check("Revenue would be $912 million.", accounts).findings] == ["$912 million"]


@pytest.mark.parametrize(
    ("answer", "wrong"),
    [
        ("It is open from 9 am to 5 pm Monday to Thursday, except Wednesday.", []),
        ("It is open 9 am to 5 pm Monday to Thursday, and 9 am to 8 pm on Wednesday.", []),
        ("It is open from 9 am to 5 pm Monday to Thursday.", ["5 pm"]),
        ("It is open from 9 am to 8 pm Monday to Thursday.", ["8 pm"]),
    ],
)
def test_ranges_and_exceptions_in_opening_hours(answer, wrong):
    assert [finding.text for finding in check(answer, HOURS).findings] == wrong


@pytest.mark.parametrize(
    ("source", "wrong", "right"),
    [
        (SALES, "Revenue in May was **$389K**.", "Revenue in May was **$399K**."),
        (SHOP, "Members get 25% off.", "Members get 15% off."),
        ("The store opens on March 7, 2027.", "The store opens on 17 March 2027.", "The store opens on 7 March 2027."),
    ],
)
def test_correct_writes_the_right_value_as_the_answer_would(source, wrong, right):
    guard = Guard({"checks": [{"type": "numbers", "action": "correct"}]})
    assert guard.check_sync(Interaction(answer=wrong, sources=[source])).answer == right


ANSWERS = [
    (SHOP, "How much for 3 desk lamps?", "Each is $42, so 3 come to $126, or $107.10 with 15% off. You have 45 days."),
    (SALES, None, "Revenue fell 5.0% from $420K in April to $399K in May, for a total of $819,000."),
    (PLANS, None, "Crew has 12 seats and 400 GB, which is 10 more seats than Solo with its 50 GB."),
    (STAGES, None, "Test takes 498 seconds. Its share is 498 / (212 + 498 + 44) = 66.0%, against 28.1% for build."),
]


@pytest.mark.parametrize("seed", range(4))
def test_raising_the_tolerance_never_turns_a_pass_into_a_failure(seed):
    chance, forgiven = random.Random(seed), 0

    def nudged(numeral):
        if chance.random() < 0.7:
            return numeral[0]
        decimals = len(numeral[0].partition(".")[2])
        return f"{float(numeral[0].replace(',', '')) * chance.uniform(0.8, 1.2):.{decimals}f}"

    for source, query, answer in ANSWERS * 5:
        interaction = Interaction(answer=re.sub(r"\d[\d,]*\d(\.\d+)?", nudged, answer), query=query, sources=[source])
        failed = [
            {finding.start for finding in Numbers(tolerance=tolerance).run(interaction).findings}
            for tolerance in (0, 0.01, 0.05, 0.1, 0.3, 1)
        ]
        assert all(wider <= narrower for narrower, wider in pairwise(failed)), interaction.answer
        forgiven += len(failed[0] - failed[-1])
    assert forgiven


def test_a_year_before_an_amount_begins_no_range():
    accounts = "(in millions)\n\n| | 2022 | 2021 |\n|---|---|---|\n| Sales | 48,480 | 47,056 |"
    assert check("Sales grew from $47,056 million in 2021 to $48,480 million.", accounts).outcome == "pass"


def test_the_dates_that_head_a_statement_are_not_taken_for_csv():
    statement = "Years Ended\nJanuary 28, 2023\nJanuary 29, 2022\nJanuary 30, 2021\nRevenue\n45,298\n50,761\n46,262"
    assert check("In the year to January 28, 2023, revenue was 45,298.", statement).outcome == "pass"


CLINICS = {
    "rows": [
        {"clinic": "Quay", "sq_ft": 5200, "visits": 2600, "no_shows": 338, "calls_last_14d": 66},
        {"clinic": "Mill", "sq_ft": 3100, "visits": 1900, "no_shows": 152, "calls_last_14d": 47},
    ]
}
SPENDING = "(In millions)\n\n| | 2025 | 2024 |\n|---|---|---|\n| Capital expenditures | 6,318 | 5,907 |"


@pytest.mark.parametrize(
    ("source", "answer", "right", "wrong"),
    [
        (CLINICS, "Quay has {}.", "5,200 sq ft", "5,200 ft"),
        (CLINICS, "The two clinics had {} no-shows in total.", "490", "409"),
        (CLINICS, "Mill had 47 calls in the last {}.", "14 days", "14 weeks"),
        (SPENDING, "Capital expenditures were 6,318 / 1,000 = {}.", "$6.318 billion", "$6.813 billion"),
    ],
)
def test_names_of_columns_and_changes_of_scale(source, answer, right, wrong):
    assert check(answer.format(right), source).outcome == "pass"
    assert check(answer.format(wrong), source).outcome == "fail"


def test_a_named_cell_corrects_a_figure_that_looks_like_a_slip_of_another_row():
    rows = [{"region": "West", "revenue": 1842310.55}, {"region": "East", "revenue": 1296480.2}]
    guard = Guard({"checks": [{"type": "numbers", "action": "correct"}]})
    verdict = guard.check_sync(Interaction(answer="East's revenue was $1.48M.", sources=[{"rows": rows}]))
    assert verdict.answer == "East's revenue was $1.30M."
