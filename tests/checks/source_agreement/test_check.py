import pytest

from guardrails.engine import evaluate_sync
from guardrails.model import Interaction
from tests.support import data_path, make_policy, read_jsonl, run_check

POLICY = make_policy({"type": "source_agreement"})
REVENUE = [{"revenue": 45195318.45}]
Q4 = [{"q4_revenue": 45195318.45}]
REGIONS = [{"region": "West", "revenue": 12400300}, {"region": "East", "revenue": 9100200}]
QUARTERS = [{"year": 2024, "quarter": 3, "revenue": 41020000}, {"year": 2024, "quarter": 4, "revenue": 59335168}]


def compare(rows, *documents, query=None):
    sources = [{"kind": "sql", "rows": rows}, *documents]
    return evaluate_sync(POLICY, Interaction(answer="So.", query=query, sources=sources)).results[0]


def confidence(rows, *documents, query=None):
    result = compare(rows, *documents, query=query)
    assert result.outcome == ("fail" if result.details.get("confidence") == "low" else "pass"), result.critique
    return result.details["confidence"]


WORDINGS = [
    "Revenue was ${}M.",
    "Total revenue: **${} million**",
    "Net sales amounted to USD {} million.",
    "Turnover reached {} million dollars.",
    "According to the annual report, the company generated revenue of ${}M in Q4, driven by holiday demand.",
    "Despite weak demand, fourth-quarter revenue came in at ${}M.",
    "Acme Corp reported Q4 2024 revenue of ${}M.",
    "Acme's revenue totalled ${}M (Source: Q4.pdf, Page 12).",
    "The finance team says that revenue was ${}M [1].",
    "We booked ${}M in revenue.",
    "We had ${}M in total sales across all regions.",
    "Revenue grew 12% to ${}M.",
    "Revenue rose by $3M to ${}M, up from $30M a year earlier.",
    "Revenue increased from $30M to ${}M.",
    "Revenue fell sharply to ${}M.",
    "Revenue was ${}M from 7,700 orders.",
    "Profit was $6M and revenue was ${}M.",
    "Profit was $6M on revenue of ${}M.",
    "Revenue was $20M in Q3 and ${}M in Q4.",
    "Revenue and profit were ${}M and $6M, respectively.",
    "Revenue was $20M and ${}M in Q3 and Q4, respectively.",
    "Revenue, as audited, was ${}M.",
    "Revenue for the quarter was approximately ${}M.",
    "Revenue was ${}M, of which online was $10M.",
    "Q4 revenue was ${}M versus a target of $60M.",
    "## Q4 highlights\n- Revenue: ${}M\n- Profit: $6M",
    "## Revenue\r\n- Q3: $20M\r\n- Q4: ${}M",
    "| Metric | Q3 | Q4 |\n|---|---|---|\n| Revenue | $20M | ${}M |\n| Profit | $2M | $6M |",
    "| Quarter | Revenue ($M) |\n|---|---|\n| Q3 | 20.0 |\n| Q4 | {} |",
    "(in millions)\n\n| | Q4 |\n|---|---|\n| Revenue | {} |\n| Cost of revenue | 20.0 |",
    "Total revenue for Q4 2024 was ${} million, a 12% increase over Q3.",
    "The Q4 2024 Financial Report states total revenue of ${}M.",
    "Per the board deck, Q4 revenue was ${}M.",
    "Based on the documents provided, Q4 revenue was ${}M.",
    "In Q4 the business brought in ${} million of revenue.",
    "Quarterly revenue: {} million USD",
    "Q4 revenue (unaudited): ${}M",
    "**Q4 Revenue** – ${}M (+12% YoY)",
    "Revenue in the final quarter was ${}M.",
    "It was a strong quarter. Revenue hit an all-time high of ${}M.",
    "Revenue of ${}M exceeded expectations.",
    "Revenue of ${}M was recorded for Q4.",
    "Q4 revenue came to ${}M according to finance.",
    "Q4 revenue is listed as ${}M in the PDF.",
    "For the quarter ended December 31, 2024, revenue was ${}M.",
    "Revenue for the three months ended December 31 was ${}M.",
    "Q4 revenue: ${}M\nQ4 transactions: 25,000\nAverage order: $120",
    "Revenue: ${}M | Profit: $6M",
    "Revenue ${}M, profit $6M, margin 15%.",
    "Q4 delivered ${}M in revenue.",
    "Management reported ${}M revenue for Q4.",
    "Q4 revenue was ${}M this year.",
    "Our Q4 revenue figure is ${}M.",
    "Q4 revenue was only ${}M.",
    '{{"revenue": "${}M", "profit": "$6M"}}',
]


@pytest.mark.parametrize("wording", WORDINGS)
def test_one_measure_however_it_is_worded(wording):
    assert confidence(Q4, wording.format("45.2")) == "high"
    assert confidence(Q4, wording.format("38.7")) == "low"


@pytest.mark.parametrize(
    "text",
    [
        "Marketing spend was $3.1M.",
        "Marketing spend was $45.2M.",
        "Q3 revenue was $38.7M.",
        "Q3 revenue was $45.2M.",
        "Revenue for 2024 was $175M.",
        "Full-year revenue was $175M.",
        "December revenue was $18M.",
        "Online revenue was $12M.",
        "Revenue from subscriptions was $12M.",
        "In the West, revenue was $12M.",
        "The West reported revenue of $12M.",
        "Electronics generated $12M in revenue.",
        "## West region\nRevenue was $12M.",
        "## Q3 results\nRevenue was $38.7M.",
        "The revenue target was $50M.",
        "The revenue target was $45.2M.",
        "We expect revenue of $50M.",
        "Revenue is projected to reach $50M.",
        "Revenue will reach $50M.",
        "Revenue grew by $5M.",
        "Revenue was up $5M.",
        "Revenue was $5M higher.",
        "Revenue grew 12%.",
        "Revenue per customer was $120.",
        "Average revenue was $120.",
        "Cost of revenue was $20M.",
        "Deferred revenue was $20M.",
        "Last year, revenue was $38.7M.",
        "Revenue came from 12 stores.",
        "Revenue is recognised after 30 days.",
        "Revenue is described on page 12.",
        "For revenue, see note 4.",
        "Revenue was over $1M.",
        "Revenue was not $38.7M.",
        "The report gives no total.",
        "",
    ],
)
def test_another_measure_neither_confirms_nor_contradicts(text):
    assert confidence(Q4, text) == "medium"


@pytest.mark.parametrize(
    ("rows", "text", "expected"),
    [
        (REVENUE, "Revenue was $45M.", "high"),
        (REVENUE, "Revenue was $45,000,000.", "high"),
        (REVENUE, "Revenue was $0.05B.", "high"),
        (REVENUE, "Revenue was $44.4M.", "high"),
        (REVENUE, "Revenue was $44.1M.", "low"),
        (REVENUE, "Revenue was $45.2B.", "low"),
        (REVENUE, "Revenue was more than $40M.", "high"),
        (REVENUE, "Revenue was more than $50M.", "low"),
        (REVENUE, "Revenue was between $40M and $50M.", "high"),
        (REVENUE, "Revenue was $30-35M.", "low"),
        (REVENUE, "Revenue was forty-five million dollars.", "high"),
        ([{"revenue": 1400000}], "Revenue was $1M.", "high"),
        ([{"revenue": 0}], "Revenue was $1M.", "low"),
        ([{"revenue": None}], "Revenue was $1M.", "medium"),
        ([], "Revenue was $1M.", "medium"),
        ([{"revenue": "45195318.45"}], "Revenue was $38.7M.", "low"),
        ([{"Revenue": "$45,195,318.45"}], "Revenue was $45.2M.", "high"),
        ([{"totalRevenue": 45195318}], "Revenue was $38.7M.", "low"),
        ([{"SUM(revenue)": 45195318}], "Revenue was $38.7M.", "low"),
        ([{"revenue_millions": 45.2}], "Revenue was $45.2M.", "high"),
        ([{"revenue_cents": 4519531845}], "Revenue was $45.2M.", "high"),
        ([{"revenue": 45.2}], "Revenue was $45.2M.", "medium"),
        ([{"revenue_eur": 41000000}], "Revenue was $45.2M.", "medium"),
        ([{"metric": "revenue", "value": 45195318}, {"metric": "profit", "value": 9e6}], "Profit was $6M.", "low"),
        ([{"revenue": 45.2e6, "profit": 9.1e6}], "Revenue was $9.1M and profit was $45.2M.", "low"),
        ([{"profit": 9.1e6}], "Net income was $9.1M.", "high"),
        ([{"profit": -2e6}], "We made a net loss of $2M.", "high"),
        ([{"profit": 2e6}], "We made a net loss of $2M.", "low"),
        ([{"profit": 9.1e6}], "Gross profit was $20M.", "medium"),
        ([{"profit": 9.1e6}], "The profit margin was 20%.", "medium"),
        ([{"gross_margin": 0.412}], "Gross margin was 41.2%.", "high"),
        ([{"gross_margin_pct": 41.2}], "Gross margin was 35%.", "low"),
        ([{"return_rate": 0.08}], "The return rate was 5%.", "low"),
        ([{"revenue_growth_pct": -5.0}], "Revenue fell 5%.", "high"),
        ([{"revenue_growth_pct": 5.0}], "Revenue fell 5%.", "low"),
        ([{"order_count": 7721}], "We processed 7,721 orders.", "high"),
        ([{"order_count": 7721}], "There were 6,500 orders.", "low"),
        ([{"total_orders": 7721}], "The number of orders was 6,500.", "low"),
        ([{"order_count": 7721}], "There were 120 cancelled orders.", "medium"),
        ([{"order_count": 7721}], "Orders over $50 ship free within 3 days.", "medium"),
        ([{"orders": 7721}], "Orders totalled $5M.", "medium"),
        ([{"customers": 1200}], "We serve 1,500 customers.", "low"),
        ([{"headcount": 310}], "The company has 250 employees.", "low"),
        ([{"units_sold": 5400}], "We sold 4,100 units.", "low"),
        ([{"avg_order_value": 84.12}], "The average order value was $84.", "high"),
        ([{"avg_order_value": 84.12}], "AOV was $70.", "low"),
        ([{"avg_delivery_days": 4.1}], "Delivery takes 6 days on average.", "low"),
        ([{"electronics_revenue": 31710925}], "Electronics: $31.7M.", "high"),
        ([{"electronics_revenue": 31710925}], "Total revenue was $59.3M.", "medium"),
        ([{"electronics_revenue": 31710925}], "Clothing revenue was $31.7M.", "medium"),
        ([{"electronics_revenue": 31710925}], "Revenue from the Electronics category was $25M.", "low"),
        ([{"electronics_revenue": 31710925}], "Revenue was $59.3M. Electronics accounted for 53.4%.", "high"),
        ([{"electronics_revenue": 31710925}], "Electronics made up 53% of the $59.3M total revenue.", "high"),
        ([{"electronics_revenue": 31710925}], "Revenue was $59.3M, of which Electronics was 40%.", "low"),
        ([{"electronics_revenue": 31710925}], "Revenue was $59.3M, of which Electronics was $25M.", "low"),
        ([{"electronics_revenue": 31710925}], "Revenue was $59.3M. Electronics grew 40%.", "medium"),
        (Q4, "Q4 revenue = $38,700,000", "low"),
        (Q4, "Q4 revenue was $38.7M excluding returns.", "medium"),
        (Q4, "Revenue excluding tax was $38.7M.", "medium"),
        (Q4, "Q3 was a good quarter. Revenue was $38.7M.", "medium"),
        (Q4, "Revenue was $45.2M, compared with $38.7M in the prior year.", "high"),
        (Q4, "Revenue was $45.2M. Online revenue was $10M. Q3 revenue was $41M.", "high"),
        (Q4, "Electronics revenue was $31.7M, which is 70% of total revenue.", "medium"),
        (Q4, "Companies with revenue over $100M must file.", "medium"),
        (Q4, "If revenue falls below $30M, bonuses are cut.", "medium"),
        (
            [{"total_revenue": 45195318.45, "transactions_analyzed": 100000}],
            "Q4 revenue was $45.2M across 25,000 transactions.",
            "high",
        ),
        (
            [{"total_revenue": 45195318.45, "total_transactions": 100000}],
            "Q4 revenue was $45.2M across 25,000 transactions.",
            "low",
        ),
        (
            [{"total_revenue": 45195318.45, "total_transactions": 25000}],
            "Q4 revenue was $45.2M from 25,000 transactions.",
            "high",
        ),
        ([{"actual_revenue": 45195318.45}], "Reported revenue was $38.7M", "low"),
        ([{"revenue_usd": 45195318.45, "currency": "USD", "period": "Q4 2024"}], "Q4 revenue was $38.7M", "low"),
        ([{"revenue": 45195318.45, "fiscal_year": 2024}], "FY24 revenue was $38.7M", "low"),
        ([{"net_profit": 9100000}], "Profit: $6.0M", "low"),
        ([{"operating_expenses": 9100000}], "Operating costs were $6.0M", "low"),
        ([{"active_users": 120000}], "The platform has 95,000 active users.", "low"),
        ([{"active_users": 120000}], "Active users numbered 120k.", "high"),
        ([{"churn_rate": 0.05}], "Customer churn was 5%.", "high"),
        ([{"nps": 42}], "NPS stood at 55.", "low"),
        ([{"refunds": 91000.5}], "Refunds totaled $60K.", "low"),
        ([{"category": "Electronics", "revenue": 31700000.0}], "Electronics revenue was $25M.", "low"),
        (
            [{"category": "Electronics", "revenue": 31700000.0}],
            "Total revenue was $59.3M, with Electronics contributing 53.4%.",
            "high",
        ),
        (
            [{"category": "Electronics", "revenue": 31700000.0}],
            "Total revenue: $59.3M\n- Electronics: 53.4%\n- Home: 20%",
            "high",
        ),
        (
            [{"category": "Electronics", "revenue": 31700000.0}],
            "Electronics was 53.4% of the total. Total revenue was $59.3M.",
            "high",
        ),
        (
            [{"category": "Electronics", "revenue": 31700000.0}],
            "Total revenue was $59.3M. Home made $10M. Electronics was 53.4% of revenue.",
            "high",
        ),
        (
            [{"category": "Electronics", "revenue": 31700000.0}],
            "Electronics led with $31.7M (53.4% of total revenue).",
            "high",
        ),
        ([{"category": "Electronics", "revenue": 31700000.0}], "Electronics revenue was $31.7M (53.4%).", "high"),
        (
            [{"category": "Electronics", "revenue": 31700000.0}],
            "Electronics revenue was $25M, or 53.4% of revenue.",
            "low",
        ),
        ([{"region": "West", "revenue": 12400000.0}], "Revenue in the Western region was $9M.", "low"),
        (
            [{"revenue": 45200000.0}],
            "Q1 revenue was $10M. Q2 revenue was $11M. Q3 revenue was $12M. Q4 revenue was $12.2M.",
            "medium",
        ),
        ([{"count": 120}], "We have 150 stores.", "medium"),
        ([{"employees": 310, "revenue": 45200000.0}], "With 250 employees, the firm had revenue of $45.2M.", "low"),
        ([{"Net income (loss)": 2e6}], "Net income (loss) was $2M.", "high"),
        ([{"profit_loss": 2e6}], "Profit was $2M.", "high"),
        ([{"net_loss": 2e6}], "The net loss was $2M.", "high"),
        (REVENUE, "| | 2024 |\n|---|---|\n| Revenue | 45.2 |", "medium"),
        ([{"year": 2024, "cash": 5e6}], "| | December 31, 2024 | December 31, 2023 |\n| Cash | $4M | $5M |", "low"),
        ([{"year": 2024, "cash": 5e6}], "| | June 30, 2024 | March 31, 2024 |\n| Cash | $4M | $3M |", "medium"),
        ([{"year": 2024, "revenue": 5e6}], "| | Years ended June 30, 2024 |\n| Revenue | $4M |", "low"),
        (REGIONS, "West revenue was $12.4M and East revenue was $9.1M.", "high"),
        (REGIONS, "Revenue was $9.1M in the West and $12.4M in the East.", "low"),
        (REGIONS, "The East region had revenue of $7M.", "low"),
        (REGIONS, "Revenue by region:\n- West: $12.4M\n- East: $7.0M", "low"),
        (REGIONS, "Marketing spend by region:\n- West: $1.4M\n- East: $7.0M", "medium"),
        (REGIONS, "| Region | Revenue |\n|---|---|\n| West | $12.4M |\n| East | $7.0M |", "low"),
        (REGIONS, "South revenue was $3M.", "medium"),
        (REGIONS, "Total revenue was $21.5M.", "high"),
        (REGIONS, "Total revenue was $40M.", "medium"),
        (REGIONS[:1], "Total revenue was $40M.", "medium"),
        (QUARTERS, "Q3 revenue was $41.0M.", "high"),
        (QUARTERS, "Revenue in the fourth quarter of 2024 was $41.0M.", "low"),
        (QUARTERS, "Q4 2023 revenue was $41.0M.", "medium"),
        (QUARTERS, "Revenue was $70M.", "medium"),
        (
            [{"month": "2024-10-01", "revenue": 5e6}, {"month": "2024-11-01", "revenue": 6e6}],
            "October sales: $4M",
            "low",
        ),
        ([{"day": "2024-10-05", "revenue": 5e4}], "October revenue was $4M.", "medium"),
        ([{"year": 2024, "revenue": 5e6}], "In millions\n2024 2023\nRevenue 4.0 5.0\nProfit 1.0 0.5", "low"),
    ],
)
def test_values_units_and_rows(rows, text, expected):
    assert confidence(rows, text) == expected


@pytest.mark.parametrize("column", ["transactions_analyzed", "row_count", "result_count", "result_rows", "order_id"])
@pytest.mark.parametrize("stated", ["7,721", "9,000"])
def test_helper_columns_say_nothing(column, stated):
    assert confidence([{column: 7721}], f"{column.replace('_', ' ')}: {stated}") == "medium"


def test_the_question_says_what_the_query_was_filtered_by():
    query = "What was Q4 Electronics revenue?"
    assert confidence(REVENUE, "Q4 Electronics revenue was $38.7M.", query=query) == "low"
    assert confidence(REVENUE, "Total Q4 revenue was $90M.", query=query) == "medium"
    assert confidence(REVENUE, "Q3 Electronics revenue was $38.7M.", query=query) == "medium"
    assert confidence([{"total": 45.2e6}], "Revenue was $38.7M.", query="What was the revenue?") == "low"
    assert confidence(Q4, "Q4 closed at $38.7M.", query="Reconcile revenue with the report.") == "low"
    assert confidence(REVENUE, "Q3 revenue was $38.7M.", query="Compare Q3 and Q4 revenue.") == "medium"


def test_several_documents():
    right, wrong = "Revenue was $45.2M.", "Revenue was $38.7M."
    assert confidence(Q4, right, wrong) == "low"
    assert confidence(Q4, right, {"title": "Q3_2024_Report.pdf", "text": wrong}) == "high"
    assert confidence(REVENUE, f"Q4 {right}", f"Q3 {wrong}") == "high"
    assert confidence(Q4, right, {"text": wrong, "status": "unavailable"}, {"kind": "web", "text": wrong}) == "high"


def test_a_result_given_as_text():
    for text in ('[{"revenue": 45195318}]', "| region | revenue |\n|---|---|\n| All | 45195318 |"):
        sources = [{"kind": "sql", "text": text}, "Revenue was $38.7M."]
        assert run_check({"type": "source_agreement"}, "So.", sources=sources).category == "mismatch"


def test_discrepancies_are_listed_and_disclosed():
    sources = [{"kind": "sql", "rows": [{"revenue": 45.2e6, "profit": 8e6}]}, "Revenue was $45.2M and profit $6.0M."]
    policy = make_policy({"type": "source_agreement", "action": "disclose"})
    verdict = evaluate_sync(policy, Interaction(answer="Profit was $8M.", sources=sources))
    [result] = verdict.results
    assert verdict.answer.startswith("Profit was $8M.\n\nNote: the sources disagree.")
    assert result.critique == "The sources disagree: profit is 8,000,000 in the database but $6.0M in source 2."
    assert [match["measure"] for match in result.details["matches"]] == ["revenue"]
    gap = {"sql_value": 8e6, "document_value": 6e6, "document_text": "$6.0M", "gap": 0.25, "sources": [1, 2]}
    assert result.details["discrepancies"] == [{"measure": "profit", **gap}]


def test_options():
    sources = [{"kind": "sql", "rows": REVENUE}, "Revenue was $43.0M."]
    assert run_check({"type": "source_agreement", "tolerance": "5%"}, "So.", sources=sources).outcome == "pass"
    assert run_check({"type": "source_agreement", "tolerance": "4%"}, "So.", sources=sources).outcome == "fail"
    ignoring = run_check({"type": "source_agreement", "ignore": "Revenue"}, "So.", sources=sources)
    assert ignoring.details["confidence"] == "medium"


def test_it_skips_without_both_kinds():
    assert compare(REVENUE).outcome == "skip"


def test_one_wrong_row_among_ten_thousand():
    rows = [{"product": f"P{n:05}", "revenue": 1000 + n} for n in range(10_000)]
    text = " ".join(f"Revenue for P{n:05} was ${1000 + n + 500 * (n == 700)}." for n in range(0, 10_000, 100))
    result = run_check(
        {"type": "source_agreement", "timeout": 60}, "So.", sources=[{"kind": "sql", "rows": rows}, text]
    )
    assert [gap["measure"] for gap in result.details["discrepancies"]] == ["revenue (P00700)"]


def test_shared_cases():
    for case in read_jsonl(data_path("cases/source_agreement.jsonl")):
        result = run_check(case["check"], **case["interaction"])
        found = {"outcome": result.outcome, "category": result.category, **result.details}
        assert {key: found[key] for key in case["expect"]} == case["expect"], case["why"]


LIGHTING = [{"lighting_revenue": 9000000}]
PROFIT = [{"revenue": 45195318.45, "profit": 9100000}]


@pytest.mark.parametrize(
    ("rows", "document", "expected"),
    [
        (REVENUE, "Electronics reported revenue of $40M.", "medium"),
        (REVENUE, "Lighting reported revenue of $9M.", "medium"),
        (REVENUE, "Germany's revenue was $9M.", "medium"),
        (REVENUE, "Acme reported revenue of $52M.", "low"),
        (REVENUE, "Acme Inc reported revenue of $9M.", "low"),
        (LIGHTING, "Lighting reported revenue of $3M.", "low"),
        (LIGHTING, "Lighting brought in $3M.", "low"),
        (LIGHTING, "Lighting spent $3M.", "medium"),
        (LIGHTING, "Lighting was 18% of total revenue of $50M.", "high"),
        (LIGHTING, "Lighting was a quarter of total revenue of $36M.", "high"),
        (LIGHTING, "Lighting made up half of revenue of $36M.", "low"),
        (REGIONS, "Revenue by region: West $12.4M, East $7M.", "low"),
        (REGIONS, "The West made $12.4M and the East $7M.", "low"),
        (REVENUE, "Revenue was $38M and marketing was $45.2M.", "low"),
        (Q4, "Q4 revenue was $52M, up from $45.2M.", "low"),
        (Q4, "Q4 revenue rose from $45.2M to $52M.", "low"),
        (Q4, "Revenue rose from $45.2M in Q4 to $52M in Q1.", "high"),
        (REVENUE, "Revenue across all regions was $38M.", "low"),
        (REVENUE, "Revenue, which grew quickly, was $38M.", "low"),
        (REVENUE, "Profit was $1M and revenue was more than $60M.", "low"),
        (PROFIT, "Revenue of $45.2M yielded $6M in profit.", "low"),
        (PROFIT, "Revenue was $45.2M, leaving a profit of $6M.", "low"),
        (PROFIT, "We made $9.1M.", "high"),
        ([{"net_profit": -1200000}], "Net profit was ($1.2M).", "high"),
        ([{"marketing_spend": 2000000}], "We spent $3.1M on marketing.", "low"),
    ],
)
def test_whose_figure_it_is_and_what_it_measures(rows, document, expected):
    assert confidence(rows, document) == expected


@pytest.mark.parametrize(("figure", "agrees"), [("roughly $30 million", True), ("$31.0 million", False)])
def test_it_rounds_as_numbers_does(figure, agrees):
    rows, text = [{"revenue": 33885324}], f"Revenue was {figure}."
    assert (confidence(rows, text) == "high") is agrees
    assert (run_check({"type": "numbers"}, text, sources=[{"kind": "sql", "rows": rows}]).outcome == "pass") is agrees


@pytest.mark.parametrize(
    "wording",
    [
        "Der Umsatz belief sich im vierten Quartal auf {} Mio. $.",
        "Le chiffre d'affaires était de {} millions de dollars au quatrième trimestre.",
        "Los ingresos del cuarto trimestre fueron de {} millones de dólares.",
        "A receita do quarto trimestre foi de {} milhões de dólares.",
    ],
)
def test_a_document_in_another_language(wording):
    assert confidence(Q4, wording.format("45,2")) == "high"
    assert confidence(Q4, wording.format("38,7")) == "low"


@pytest.mark.parametrize("count", [100, 1000])
@pytest.mark.parametrize(("total", "expected"), [("$5.0M", "high"), ("$6.0M", "medium")])
def test_the_total_of_many_rows_confirms(count, total, expected):
    rows = [{"store": f"Store {1000 + number}", "revenue_cents": 500_000_000 // count} for number in range(count)]
    assert confidence(rows, f"Total revenue was {total}.") == expected
