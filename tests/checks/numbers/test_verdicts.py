"""Each case is an answer and what becomes of it: pass, or the category and the span of its one finding."""

import re

import pytest

from guardrails import Interaction
from guardrails.checks.numbers import Numbers

REGIONS = {
    "kind": "sql",
    "rows": [
        {"region": "West", "revenue": 1842310.55, "profit": 412006.10, "orders": 9120},
        {"region": "East", "revenue": 1296480.20, "profit": -35120.00, "orders": 7340},
        {"region": "North", "revenue": 1071904.35, "profit": 198450.75, "orders": 5015},
    ],
}
QUARTERS = {
    "kind": "sql",
    "rows": [
        {"region": region, "year": 2024, "quarter": quarter, "sales": sales}
        for region, amounts in {
            "West": [410200, 455900, 480300, 561700],
            "East": [302400, 298100, 331600, 377500],
        }.items()
        for quarter, sales in enumerate(amounts, 1)
    ],
}
MONTHS = {
    "kind": "sql",
    "rows": [
        {"month": "2025-01", "signups": 1480, "churn_rate": 0.042},
        {"month": "2025-02", "signups": 1655, "churn_rate": 0.037},
        {"month": "2025-03", "signups": 1391, "churn_rate": 0.051},
    ],
}
ORDERS = {
    "kind": "tool",
    "text": '{"orders": [{"id": 7001, "status": "shipped", "item": "Desk", "price": 262.89, "quantity": 2},'
    '{"id": 7002, "status": "pending", "item": "Lamp", "price": 41.5, "quantity": 3},'
    '{"id": 7003, "status": "shipped", "item": "Chair", "price": 129.99, "quantity": 4}]}',
}
STATEMENT = """| ($ in millions) | 2024 | 2023 |
|---|---|---|
| Revenue | 1,577 | 1,402 |
| Cost of revenue | 902 | 833 |
| Net income (loss) | 118 | (46) |
| Gross margin | 42.8% | 40.6% |"""
REPORT = "Q3 sales were $48.5M. Q4 sales were $59.3M. The margin rose from 20% to 25%. Returns fell 8% on the year."
HOURS = {"text": '{"hours": {"Monday": "9:00-17:00", "Friday": "9:00-21:00", "Saturday": "10:00-14:00"}}'}
FILING = """Years ended December 31, 2024 and 2023
2024
2023
(In millions)
Macau
$
663
$
1,207
Net revenues
12,677
9,130
Research and development
1,154
1,021
Operating income (loss)
2,895
(412)
Net income
2,041
1,242
Land
471
436
Property and equipment
6,934
6,412"""
DAYS = {
    "rows": [
        {"day": "2025-03-01", "orders": 412, "revenue": 18250.4},
        {"day": "2025-03-02", "orders": 388, "revenue": 16904.1},
        {"day": "2025-03-03", "orders": 531, "revenue": 24110.75},
    ]
}
PRODUCTS = {
    "rows": [
        {"product": "Desk", "quantity": 120, "unit_msrp": 249, "total_revenue": 29880, "total_cost": 18400},
        {"product": "Lamp", "quantity": 560, "unit_msrp": 25, "total_revenue": 13994, "total_cost": 6160},
    ]
}
INVOICE = '{"issued": "2025-01-10", "due_date": "2025-02-09", "seen": "2025-02-21", "subtotal": 1250, "tax_rate": 0.08}'
SERVICE = '{"p50_ms": 182, "p95_ms": 1240, "error_rate": 0.0042, "requests": 2841920, "outage_minutes": 165}'


def cases(source, table, query=None):
    lines = [line.strip().replace("⏎", "\n") for line in table.strip().splitlines()]
    return [pytest.param(source, query, line, id=line[:70]) for line in lines]


# «text» is unsupported and ‹text› is contradicted.
CASES = [
    *cases(
        REGIONS,
        """
        The West led, with revenue of $1.84M.
        The West led, with revenue of «$1.48M».
        East's revenue was ‹$1.84M›.
        The East region made ‹$1.84M›.
        East's orders brought in ‹$1.84M›.
        West's profit was ‹$1.84M›.
        West made $1.84M, East $1.30M and North $1.07M.
        West, East and North made $1.84M, $1.30M and $1.07M respectively.
        West made $1.84M, while North made ‹$1.30M›.
        West led, and the runner-up made $1.3M.
        East lost $35,120.
        East's profit was -$35,120.
        East made a profit of ‹$35,120›.
        West had 9,120 orders.
        West's revenue was «$9,120».
        Total revenue was $4.21M.
        Total revenue was «$4.31M».
        Revenue across all regions came to $4,210,695.10.
        West's total revenue was «$4.21M».
        The average revenue was $1.40M.
        The average revenue was «$4.21M».
        West and North together made $2.91M.
        West and East together made «$2.91M».
        West made $546K more than East.
        West made ‹$546K› less than East.
        East made $546K less than West.
        West's revenue was 42.1% higher than East's.
        West accounts for 43.8% of revenue.
        East accounts for «43.8%» of revenue.
        West accounts for about 44% of the total.
        West's profit margin was 22.4%.
        The overall profit margin was 13.7%.
        West's revenue per order was $202.01.
        West's revenue was 1.7 times North's.
        The top two regions made $3.14M.
        There are 3 regions.
        There are three regions.
        There are «five» regions.
        There are «4» regions.
        2 regions had revenue over $1.2M.
        West's revenue was more than $1 million.
        West's revenue was under $2 million.
        West's revenue was under «$1.5 million».
        West's revenue was nearly $2 million.
        | Region | Revenue |⏎|---|---|⏎| West | $1.84M |⏎| East | $1.30M |⏎| North | $1.07M |⏎| Total | $4.21M |
        | Region | Revenue |⏎|---|---|⏎| West | $1.84M |⏎| East | ‹$1.07M› |
        | # | Region | Revenue | Share |⏎|---|---|---|---|⏎| 1 | West | $1.84M | 43.8% |⏎| 2 | East | $1.30M | 30.8% |
        Total revenue was ‹$1.84M›.
        The West led with revenue of $1.84M, ahead of the East at «$1.48M».
        Together the regions brought in $4.21M.
        The count is «five».
        1. **West**: $1,842,311 (43.8%)⏎2. **East**: $1,296,480 (30.8%)⏎3. **North**: $1,071,904 (25.5%)
        - West: $1.84M⏎- East: ‹$1.07M›
        West's revenue was `$1,842,310.55`:⏎```sql⏎SELECT * FROM sales WHERE total > 1,500 LIMIT 77⏎```
        West's revenue was `«$1,482,310.55»`.
        """,
    ),
    *cases(
        QUARTERS,
        """
        West sold $561,700 in Q4 2024.
        West sold ‹$480,300› in Q4 2024.
        In the fourth quarter, East sold ‹$561,700›.
        West's sales grew 16.9% from Q3 to Q4.
        East's sales grew «16.9%» from Q3 to Q4.
        West's sales fell ‹16.9%› from Q3 to Q4.
        West's sales grew ‹14.5%› from Q3 to Q4.
        West's total for 2024 was $1,908,100.
        West sold $1.91M in 2024.
        Q4 sales totalled $939,200.
        Over the year West sold $598,500 more than East.
        East averaged $327,400 a quarter.
        In «2021», West sold $561,700.
        """,
    ),
    *cases(
        MONTHS,
        """
        February had 1,655 signups.
        March 2025 had ‹1,655› signups.
        Churn was 3.7% in February.
        Churn was ‹3.7%› in March.
        Churn rose 1.4 percentage points in March.
        Churn rose by 140 basis points from February to March.
        Signups dropped by 264 in March, a 16% decline.
        Signups ranged from 1,391 to 1,655.
        Over the 3 months there were 4,526 signups in total.
        """,
    ),
    *cases(
        ORDERS,
        """
        Order 7002 is for 3 lamps at $41.50 each.
        The lamp costs ‹$129.99›.
        You have 3 orders, and 2 orders have shipped.
        You have «6» orders.
        The 3 lamps at $41.50 come to $124.50.
        The desk costs $132.90 more than the chair.
        Order «7009» is pending.
        The price of order 7002 is ‹$129.99›.
        """,
    ),
    *cases(
        STATEMENT,
        """
        Revenue was $1.58 billion in 2024, up from $1.40 billion.
        In 2024 revenue rose from $1,402 million to $1,577 million.
        Revenue was ‹$1,402 million› in 2024.
        Revenue was ‹$1,577 billion›.
        Revenue was $1,577 million and $1,402 million in 2024 and 2023, respectively.
        Revenue grew 12.5% in FY24.
        The net loss was $46 million in 2023.
        Net income was ‹$46 million› in 2023.
        Gross margin rose 2.2 percentage points.
        Gross margin rose 220 bps.
        Cost of revenue was 57.2% of revenue in 2024.
        Gross profit = 1,577 - 902 = 675
        Gross profit = 1,577 - 902 = ‹685›
        ```⏎902 / 1,577 = ‹0.752›⏎```
        """,
    ),
    *cases(
        REPORT,
        """
        Q4 sales were ‹$48.5M›.
        Sales rose by $10.8M.
        Sales fell by ‹$10.8M› from Q3 to Q4.
        Sales for the two quarters totalled $107.8M.
        The margin rose 5 percentage points.
        The margin rose ‹25 percentage points›.
        The margin rose «5%».
        Returns rose ‹8%›.
        Returns were down 8%.
        Returns changed by -8%.
        A quarter of sales is margin.
        """,
    ),
    *cases(
        "West made $38.6M. East made $31.2M. The chain runs 25 stores and has 340 employees.",
        """
        East made ‹$38.6M›.
        East made $31.2M.
        The chain has ‹340› stores.
        It has «five» stores.
        It has about two dozen stores.
        It has more than 20 stores.
        It has fewer than «20» stores.
        It has «25%» of the market.
        One reason is that two of them are new, and the first is the largest.
        We tested it with GPT-4, Python 3.11 and v2.1.0 on an M2, as in step 4 (see https://example.com/2019/77).
        """,
    ),
    *cases(
        "Bake at 350 degrees F for 1 1/2 hours. It serves 6 to 8 and weighs 5 lb. It costs 40 € (was 55 €).",
        """
        Bake at 350°F (175°C) for 90 minutes.
        Bake at ‹350°C›.
        Bake for an hour and a half.
        Bake for 1.5 hours.
        Bake for ‹1.5 minutes›.
        It serves 6-8.
        It serves 6-«10».
        It weighs about 2.3 kg.
        It weighs ‹5 kg›.
        It costs EUR 40.
        It costs ‹£40›.
        It costs forty euros, a saving of €15.
        """,
    ),
    *cases(
        "The fair ran on 3–5 May 2021, from 09:30 to 17:00. It was founded in FY19. Windows 11 is required.",
        """
        It began on May 3, 2021 at 9:30 a.m.
        It ended on 2021-05-05 at 5 PM.
        It began on «May 9, 2021».
        It began on «May 3, 2020».
        It was held in «June 2021».
        It closes at «5 AM».
        It was founded in 2019.
        It was founded in «2018».
        You need to run Windows «10».
        """,
    ),
    *cases(
        HOURS,
        """
        On Friday it is open from 9 am to 9 pm.
        On Monday it is open from 9 am to ‹9 pm›.
        It is open 9am-5pm on Monday and 10am-2pm on Saturday.
        """,
    ),
    *cases(
        {"rows": [{"revenue": 33885324}]},
        """
        Revenue was $33.9M, $34 million or $33,885K.
        Revenue was «$33.8M».
        Revenue was ‹$33.9B›.
        Revenue was «$30M».
        Revenue was roughly $30 million.
        Revenue was between $30M and $35M.
        Revenue was between «$35M» and «$40M».
        Revenue was just over «$34 million».
        Revenue did not reach $40M.
        """,
    ),
    *cases(
        "The rate rose from 4.25% to 4.50% on Tuesday, 3 March 2026. Apples cost $3 and pears cost $5.",
        """
        The rate rose by a quarter of a percentage point.
        The rate fell to ‹4.50%›.
        The rate fell ‹25 basis points›.
        It rose on Wednesday, ‹March 3, 2026›.
        Apples cost ‹$5›.
        Pears cost $2 more than apples.
        * «12» boxes⏎* «100»
        «12» × «60» = «720»
        """,
    ),
    *cases(STATEMENT, "Revenue fell to ‹$1,577 million›.\nThe net loss was ‹$118 million› in 2024."),
    *cases(
        {
            "rows": [
                {"area": "East", "q4_sales": 310},
                {"area": "North East", "q4_sales": 125},
                {"area": "West", "q4_sales": 480},
            ]
        },
        """
        North East sold 125.
        North East sold ‹310›.
        East sold ‹125›.
        West sold ‹480› in Q3.
        West beat East by 170.
        East beat West by ‹170›.
        Across all areas, sales totalled «790».
        """,
    ),
    *cases(
        {"rows": [{"year": 2022, "revenue": 100}, {"year": 2023, "revenue": 120}, {"year": 2024, "revenue": 150}]},
        """
        Revenue grew 25% in 2024.
        Revenue grew «25%» in 2023.
        Revenue grew at a CAGR of 22.5% from 2022 to 2024.
        """,
    ),
    *cases(
        "January 28, 2023   January 29, 2022\nRevenue 4,629 5,176\nCosts 3,638 4,012",
        "Revenue in fiscal 2022 was 4,629.",
    ),
    *cases(
        "dept,budget,actual\r\nSales,250,287\r\nIT,400,362\r\nHR,120,150\r\n",
        """
        HR has a budget of 120 and spent 150.
        Sales is 37 over budget.
        IT has used 90.5% of its budget.
        HR's budget is ‹150›.
        Sales and IT have budgets of ‹400› and ‹250›, respectively.
        Budgets run from 120 (HR) to 400 (IT).
        **IT**⏎- Budget: ‹250›
        Two departments have a budget over 200.
        """,
    ),
    *cases(
        "[('USA', Decimal('523.06'), datetime.date(2024, 3, 9)), ('Canada', Decimal('303.96'), None)]",
        "The USA spent $523.06 on March 9, 2024.\nCanada spent ‹$523.06›.",
    ),
    *cases(
        {"rows": [{"id": 14, "year": 2024, "month": 11, "hour": 15, "price_cents": 1299, "delivery_days": 5}]},
        """
        It cost $12.99 at 3 PM in November 2024.
        It cost «$1,299».
        Delivery takes ‹5 weeks›.
        There are «14» users.
        The limit is «1,000»/day.
        They will release «8» films.
        The timeout is `«90»`, but I am not 100% sure.
        """,
    ),
    *cases(
        STATEMENT,
        """
        Total = 902 + 833 = ‹$1,735 billion›
        Share = 902 / 1,577 = ‹0.572%›
        """,
    ),
    *cases(
        FILING,
        """
        R&D was 9.1% of revenues, against 11.2% in 2023.
        R&D was «7.1%» of revenues.
        Net revenues grew 39% while net income grew 64%.
        The operating margin was 22.8% in 2024 versus -4.5% in 2023.
        The net margin in 2024 was «22.8%».
        The net margin rose by 250 basis points, from 13.6% to 16.1%.
        The net margin was 16.1%, up from 13.6%. That is 2.5 percentage points, and 2.5 points is a lot.
        Net income in 2023 was ‹$2,041 million›.
        Net revenues rose from $9,130 million to «$13,677 million».
        Macau shrank. Its net revenues were $663 million.
        Macau made $663 million, and net income rose.
        Fixed assets, including land, were $6,934 million.
        Compared with 2023, net income was higher, at $2,041 million.
        The 2024 average of land is between $436 million and $471 million.
        Figures for 2022 are not given.
        Net income was $2,041 million in «2022».
        Lenders commonly look for cover of 7x, and debts due within 12 months matter most.
        If costs were $8,000 million, the ratio would be 8,000 / 6,934 = 1.15.
        If costs were $8,000 million, the ratio would be 8,000 / 6,934 = ‹1.35›.
        Costs were «$8,000 million».
        If leases were counted instead, the ratio would be 7.7.
        Growth = [(12,677 - 9,130) / 9,130] * 100 = 38.8%
        Average = 0.5 * (6,934 + 6,412) = 6,673
        Rate = sqrt(12,677 / 9,130) - 1 = 17.8%
        Days = 365 * 1,154 / 12,677 = 365 * 0.0910 = 33.2⏎Number of days = 365
        Days = 365 * 1,154 / 12,677 = 365 * «0.0710»
        Turnover = 12,677 / 6,934 = 1.8295
        Turnover = 12,677 / 6,934 = ‹1.8395›
        """,
    ),
    *cases(
        DAYS,
        """
        On March 3 we had 531 orders worth $24,111.
        On March 2 we had ‹531› orders.
        Revenue fell 7.4% on March 2.
        March 1-2 brought in $35,154.50.
        """,
    ),
    *cases(
        PRODUCTS,
        """
        Desk made $11,480 in profit.
        Lamp has the best margin at 56%, against 38% for Desk.
        Desk has a «48.4%» margin.
        The lamp sells for $25.
        We sold 680 items.
        """,
    ),
    *cases(
        INVOICE,
        """
        It was due on February 9 and is 12 days overdue.
        It is «15 days» overdue.
        It was due on ‹January 10›.
        Tax is $100, so the total is $1,350.
        """,
    ),
    *cases(
        SERVICE,
        """
        p95 latency is 1.24 s.
        p95 latency is ‹182 ms›.
        About 11,900 requests failed.
        It was down for 2h 45m, that is 2 hours and 45 minutes.
        It was down for «2 hours 15 minutes».
        """,
    ),
    *cases(
        "Pro costs $29 per user per month. Annual billing gives a 20% discount.",
        "With annual billing, Pro drops to $23.20.\nPro costs ‹$29 per user per year›.\nPro costs $29/month.",
    ),
    *cases("Updated 2025-07-07 07:15, and on March 7, 2025.", "Refunds take «seven days».\nThe score is «7»."),
    *cases("  region  units\n0   West   5120\n1   East   3877", "West sold 5,120 units.\nEast sold ‹5,120› units."),
    *cases(
        '{"build": 4127, "passed": 612, "total_gb": 500, "free_gb": 87.3, "nightly_rate": 168, "nights": 3,'
        '"change_percent": 1.682, "volume": 8431207, "amount": 14900, "currency": "usd"}',
        """
        Build #4127 had 612 passing tests.
        There is 87.3 GB free out of 500 GB.
        There is ‹500 GB› free.
        It is $168 a night.
        It moved 1.68% on volume of 8.4M shares.
        The charge was $149.00.
        """,
    ),
    *cases(
        {"rows": [{"period": "2024-10", "total": 18432.77, "previous_total": 16210.35}]},
        "It is $18,433, up from $16,210 in September.",
    ),
    *cases(
        {"rows": [{"invoice": name, "value": value, "days_overdue": 46} for name, value in (("A", 1935), ("B", 262))]},
        "There are 2 overdue invoices.\nYou are owed $2,197.",
    ),
    *cases(
        "It was down from 14:07 to 14:54. Rent is $8,400 a month, and the fee is three months. 71% agree (2023: 66%).",
        """
        It was down for 47 minutes.
        It was down for «37 minutes».
        The fee of three months comes to $25,200 at $8,400 a month.
        The fee of three months comes to «$26,200» at $8,400 a month.
        71% agree, up 5 points.
        """,
    ),
    *cases("Gross margin was 63.4% compared with 65.1% in 2022.", "Gross margin fell from 65.1% to 63.4%."),
    *cases("Leave is 1.5 days per month. Parents get 16 weeks.", "You get «24 days» a year.", "How much leave?"),
    *cases(REGIONS, "West and East together make up 75% of revenue."),
    *cases(
        "The Basic plan costs $19 per month and includes 5 users. "
        "The Pro plan costs $49 per month or $490 per year and includes 20 users.",
        """
        Pro costs $30 more per month than Basic.
        The Pro plan includes ‹5› users.
        The Pro plan includes 20 users.
        """,
    ),
    *cases('{"amount": 120.5, "currency": "EUR"}', "It comes to €120.50.\nIt comes to ‹$120.50›."),
    *cases(
        {
            "rows": [
                {"month": "2026-07", "revenue": 2104000, "orders": 18200},
                {"month": "2026-08", "revenue": 2388000, "orders": 19900},
            ]
        },
        "In August revenue went from $2.10M to $2.39M (+13.5%), with 1,700 more orders than in July.",
    ),
    *cases("Take 500 mg.", "Take ‹500 mcg›."),
    *cases(
        "(in millions) June 30,20232022Licenses2,264 2,451 Services739 688",
        "In 2023, licenses made $2,264M and services $739M.",
    ),
    *cases(
        FILING,
        """
        Land of $471 million and property of $6,934 million make $7,405 million. That was $6,848 million in 2023.
        $12,677M / $6,934M = **‹1.39›**
        Land rose from $436 million to $471 million, an increase of $35 million (8.0%).
        Land rose from $436 million to $471 million, an increase of $35 million (‹7.4%›).
        """,
    ),
    *cases(
        "Leave accrues at 1.5 days per month.", "That is 1.5 days a month, or 18 days a year.\nIt is «24 days» a year."
    ),
    *cases("A seat is $15 a month, or $144 billed annually.", "Billed annually, 25 seats are $3,600.", "And 25 seats?"),
    *cases(
        {
            "rows": [
                {"site": "Site A", "stock": 120, "daily_sales": 15, "port": 8080, "pending": -126.4},
                {"site": "Site B", "stock": 940, "daily_sales": 22, "port": 443, "pending": 0},
            ]
        },
        """
        Site A has 8 days of stock.
        Site B has a stock of ‹120›.
        Site A is on port «8000».
        Site A has $126.40 pending.
        """,
    ),
    *cases(MONTHS, "March had 1,391 signups (down 16% month over month).\nQ1 had 4,526 signups."),
    *cases(STATEMENT, "1,402\n‹1,577›\n‹833›", "What was revenue in 2023?"),
    *cases(STATEMENT, "12.48%\n175 million\n«11.48%»", "What is the change in revenue from 2023 to 2024?"),
    *cases(REGIONS, "$1.30M\n‹$1.84M›\nIt was ‹$1.84M›.", "What was the revenue of the East?"),
    *cases("The chain runs 25 stores.", "We run «26» stores.", "1 question: how is business?"),
    *cases("Delivery is free over $75.", "Delivery is free over $75.\nDelivery is free over «$70»."),
]


@pytest.mark.parametrize(("source", "query", "marked"), CASES)
def test_verdict(source, query, marked):
    expected = [
        (wrong or misplaced, "unsupported" if wrong else "contradicted")
        for wrong, misplaced in re.findall("«(.*?)»|‹(.*?)›", marked)
    ]
    result = Numbers().run(Interaction(answer=re.sub("[«»‹›]", "", marked), sources=[source], query=query))
    assert [(finding.text, finding.category) for finding in result.findings] == expected, result.details
    assert result.outcome == ("fail" if expected else "pass")
