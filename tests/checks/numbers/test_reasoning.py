"""A right figure passes, and the one that a plausible slip of reasoning gives is found."""

import pytest

from guardrails import Guard, Interaction
from tests.support import run_check

ACCOUNTS = """| ($ in millions) | 2025 | 2024 | 2023 |
|---|---|---|---|
| Total revenue | 8,412 | 7,655 | 6,930 |
| Cost of revenue | 4,871 | 4,590 | 4,266 |
| Operating income | 1,236 | 1,018 | 812 |
| Net cash provided by operating activities | 1,493 | 1,177 | 1,064 |
| Purchases of property and equipment | 418 | 372 | 351 |
| Accounts payable | 634 | 587 | 529 |
| Accrued expenses | 913 | 842 | 776 |
| Cash | 527 | 466 | 390 |
| Securities | 318 | 274 | 205 |
| Gain on sale | 38 | 0 | 5 |
| Notes | 394 | 381 | 368 |"""
TUITION = "Tuition is $142 per credit. Each term has a registration fee of $95. A lab costs $60."
WATER = "Water costs $2.40 per unit. There is a fixed charge of $16."
DELAYS = "A delay of 15-29 minutes earns 25% back. A delay of 30-59 minutes earns 50% back."
FARES = "A day pass is $7. A monthly pass is $84. Seniors pay half price."
ENTRY = "Entry is $12 for members and $19 for non-members."
TICKETS = "Adult tickets cost $24. Child tickets cost $12."
DISCOUNTS = "Orders under $100 get 5% off. Orders of $100 or more get 10% off."
BILLS = [
    "Bills are due 21 days after the issue date.",
    {
        "rows": [
            {"month": f"2026-0{month}", "bill_usd": bill, "issued": f"2026-0{month + 1}-02"}
            for month, bill in ((4, 126.8), (5, 176.79), (6, 187.3), (7, 140.01))
        ]
    },
]
WARDS = {"rows": [{"ward": "Cardiology", "stay_days": 4.6, "readmit_30d_pct": 13.2}]}
TRAFFIC = {"rows": [{"window_minutes": 60, "requests": 432000}]}
STORES = {
    "rows": [
        {"store": "Harbour", "revenue": 84120, "orders": 1310},
        {"store": "Airport", "revenue": 61975, "orders": 1184},
        {"store": "Station", "revenue": 47340, "orders": 926},
    ]
}


def found(answer, sources, query=None):
    sources = sources if isinstance(sources, list) else [sources]
    return [finding.text for finding in run_check({"type": "numbers"}, answer, sources=sources, query=query).findings]


@pytest.mark.parametrize(
    ("query", "sources", "answer", "right", "wrong"),
    [
        ("What do 15 credits and one lab cost?", TUITION, "With registration, the total is {}.", "$2,285", "$2,258"),
        ("What do 20 units cost?", WATER, "It comes to {}, including the fixed charge.", "$64", "$48"),
        ("My train was 40 minutes late.", DELAYS, "You get {} back.", "50%", "25%"),
        ("What is a senior's monthly pass?", FARES, "Your monthly pass is {}.", "$42", "$48"),
        ("What is the entry fee?", ENTRY, "Non-members pay {}.", "$19", "$12"),
        ("What is the entry fee?", ENTRY, "If you are not a member, you pay {}.", "$19", "$12"),
        ("How much for 2 adults and 3 children?", TICKETS, "Two adults and three children cost {}.", "$84", "$96"),
        ("My order is $100. What is my discount?", DISCOUNTS, "You get a {} discount.", "10%", "15%"),
        ("What is the entry fee?", ENTRY, "Members pay {}.", "$12", "$19"),
        ("When is my bill due?", BILLS, "Your July bill of $140.01 is due on {}.", "August 23", "August 28"),
        ("How is Cardiology doing?", WARDS, "Its {} readmission rate is 13.2%.", "30-day", "90-day"),
        ("What is our throughput?", TRAFFIC, "We averaged {} requests per second.", "120", "7,200"),
        ("Which store led?", STORES, "Harbour led. It took {} orders.", "1,310", "1,184"),
        ("What are the limits?", "Files may be up to 8 MB.", "You can send up to {}.", "8 MB", "10 MB"),
        (
            "What is our SLA?",
            "We promise 99.9% uptime.",
            "That allows about {} of downtime a month.",
            "43 minutes",
            "34 minutes",
        ),
    ],
)
def test_everyday_reasoning(query, sources, answer, right, wrong):
    assert found(answer.format(right), sources, query) == []
    assert [text for text in found(answer.format(wrong), sources, query) if text in wrong]


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("Free cash flow was $1,075 million in 2025. That is up from {} in 2024.", "$805 million", "$850 million"),
        ("The 2025 margin is 1,236 / 8,412 = 14.7%, up from 13.3% in 2024 and {} in 2023.", "11.7%", "12.7%"),
        ("The margin was 14.7% in 2025, up from {} in the prior year.", "13.3%", "12.3%"),
        ("Less gain on sale: {}", "$38M", "$83M"),
        ("In 2025, accounts payable and accrued expenses were {}.", "$1,547 million", "$1,574 million"),
        ("Cash of $527M plus securities of $318M, less notes of $394M, leave {}.", "$451M", "$415M"),
        ("The margin is computed on 2025 revenue of {}.", "$8,412 million", "$8,142 million"),
        ("In 2025, revenue grew 9.9%, well short of the {} for operating income.", "21.4%", "24.1%"),
    ],
)
def test_reasoning_on_accounts(answer, right, wrong):
    assert found(answer.format(right), ACCOUNTS) == []
    assert found(answer.format(wrong), ACCOUNTS) == [wrong]


def test_a_start_must_lie_on_the_side_that_the_direction_says():
    source = "Sales were $5M this year and $6M last year."
    assert found("Sales were $5M, down from $6M.", source) == []
    assert found("Sales were $5M, up from $6M.", source) == ["$5M"]


def test_an_instruction_claims_no_round_figure():
    assert found("Wait 10 minutes and try again.", FARES) == []
    assert found("The trip takes 10 minutes.", FARES) == ["10 minutes"]


def test_a_figure_after_a_negation_is_not_corrected_to_that_of_what_is_denied():
    source = "Members pay $10 per class. Everyone else pays $15 per class."
    result = run_check({"type": "numbers"}, "Those who are not members pay $15 per class.", sources=[source])
    assert not any(finding.sure for finding in result.findings)


def test_a_what_if_is_no_sure_slip_of_the_real_result():
    answer = "The 2025 margin is 1,236 / 8,412 = 14.7%. Without the strike it would be 16.7%."
    findings = run_check({"type": "numbers"}, answer, sources=[ACCOUNTS]).findings
    assert [(finding.text, finding.sure) for finding in findings] == [("16.7%", False)]


RENTS = [{"building": "Alder Court", "avg_rent_usd": 1865}, {"building": "Fennick", "avg_rent_usd": 2340}]


@pytest.mark.parametrize(
    ("rows", "wrong", "right"),
    [
        (
            RENTS,
            "Average rent is $1,865 at Alder Court, $2,430 at Fennick.",
            "Average rent is $1,865 at Alder Court, $2,340 at Fennick.",
        ),
        ([{"requests": 4821906}], "We served about 48 million requests.", "We served about 4.8 million requests."),
    ],
)
def test_a_correction_keeps_the_row_and_the_precision(rows, wrong, right):
    guard = Guard({"checks": [{"type": "numbers", "action": "correct"}]})
    assert guard.check_sync(Interaction(answer=wrong, sources=[{"rows": rows}])).answer == right


def test_a_minus_that_may_mark_a_deduction_is_not_corrected_away():
    [finding] = run_check({"type": "numbers"}, "Fees: -$217.78", sources=[{"rows": [{"fees_usd": 271.78}]}]).findings
    assert (finding.sure, finding.correction) == (True, None)
