import pytest

from tests.support import run_check

SQL = {"kind": "sql", "text": "Two rows.", "rows": [{"n": 1}, {"n": 2}]}
SHOP = {"kind": "web", "category": "Home", "rows": [{"Name": "Lamp", "price": "$40"}]}
WEB_RULES = {"columns": "name", "amounts": "price", "metadata": {"category": ["home", "food"]}}


def category(*sources, answer="So.", route=None, **options):
    result = run_check({"type": "evidence", **options}, answer, sources=sources, route=route)
    assert result.outcome == ("fail" if result.category else "pass"), result.critique
    return result.category


@pytest.mark.parametrize("answer", ["", " \r\n\t", "\u200b", "\ufeff \u200b \u2060"])
def test_an_empty_answer(answer):
    assert category(SQL, answer=answer) == "empty_answer"


def test_a_tool_call_is_no_empty_answer():
    assert run_check({"type": "evidence", "action": "block"}, " ", tool_calls=[{"name": "search"}]).outcome == "skip"
    assert run_check({"type": "evidence"}, "Done.", tool_calls=[{"name": "search"}]).category == "no_evidence"


@pytest.mark.parametrize(
    ("sources", "expected"),
    [
        ([], "no_evidence"),
        ([" "], "no_evidence"),
        ([{"title": "Only a name.pdf"}], "no_evidence"),
        ([{**SQL, "status": "unavailable"}], "no_evidence"),
        ([{"kind": "web", "rows": []}], "no_evidence"),
        ([{"kind": "sql"}], "no_evidence"),
        (["A text."], None),
        ([{"kind": "sql", "rows": []}], None),
        ([{"status": "unavailable"}, SQL], None),
        ([{**SQL, "row_count": 2}], None),
        ([{**SQL, "row_count": "2"}], None),
        ([{**SQL, "row_count": 1}], "incoherent"),
        ([{**SQL, "row_count": 3}], "incoherent"),
        ([{**SQL, "row_count": "many"}], "incoherent"),
        ([{**SQL, "row_count": 500, "truncated": True}], None),
        ([{"kind": "sql", "rows": [], "row_count": 500, "truncated": True}], "incoherent"),
        ([{"text": "A text.", "chunks_retrieved": 0}], "incoherent"),
    ],
)
def test_without_options(sources, expected):
    assert category(*sources) == expected


def test_kinds_and_routes():
    assert category(SQL, require=["SQL", "document"]) == "no_evidence"
    assert category(SQL, "A text.", require=["SQL", "document"]) is None
    routes = {"routes": {"data": "sql", "chat": []}, "require": "web"}
    assert category(SQL, route="data", **routes) is None
    assert category("A text.", route="data", **routes) == "no_evidence"
    assert category(route="chat", **routes) is None
    assert category(SQL, route="other", **routes) == "no_evidence"


def test_shapes():
    assert category({**SQL, "text": " "}, sql={"text": True}) == "incoherent"
    assert category("A text.", document={"citable": True}) == "incoherent"
    assert category({"text": "A text.", "title": " "}, document={"citable": True}) == "incoherent"
    assert category({"text": "A text.", "id": 0}, document={"citable": True}) is None
    assert category(SHOP, web=WEB_RULES) is None
    assert category({**SHOP, "category": "yachts"}, web=WEB_RULES) == "incoherent"
    assert category({**SHOP, "rows": [{"name": "Lamp"}, {"price": 40}]}, web=WEB_RULES) == "incoherent"


@pytest.mark.parametrize("price", [40, 39.99, "$1,299.00", "1.299,00 €", "USD 12", "from £5", "$10 - $20", "$9.99/mo"])
def test_prices(price):
    assert category({**SHOP, "rows": [{"name": "Lamp", "price": price}]}, web=WEB_RULES) is None


@pytest.mark.parametrize("price", [None, True, "", "$", "N/A", "call us", "call 555-0199", "ships in 3 days", []])
def test_what_is_no_price(price):
    assert category({**SHOP, "rows": [{"name": "Lamp", "price": price}]}, web=WEB_RULES) == "incoherent"


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        ("Which region do you mean?", "skip"),
        ("Sure! Do you mean 2024 or 2025? And gross, or net?", "skip"),
        ("I’m not sure which quarter you mean. Could you clarify? For example, Q1 or Q2.", "skip"),
        ("Which of these do you mean?\n\n1. Gross revenue\n2. Net revenue", "skip"),
        ("To clarify, do you mean orders over $500?", "skip"),
        ("Please specify the time period.", "skip"),
        ("Meinen Sie den Umsatz, oder den Gewinn?", "skip"),
        ("Gerne! Welches Jahr meinen Sie?", "skip"),
        ("¡Claro! ¿A qué región se refiere?", "skip"),
        ("Your question is ambiguous. Do you mean orders or customers?", "skip"),
        ('"Sales" could mean revenue or units. Which do you want?', "skip"),
        ("There are several ways to define active users. Which one do you want?", "skip"),
        ("Do you want the last 365 days?", "skip"),
        ("Should I list the top 100 customers, or all with more than $1,000?", "skip"),
        ("I'd like to make sure I understand. Which region? Once I know, I'll run the query.", "skip"),
        ("Please specify the region, although the North sold most.", "fail"),
        ("Shall I list the 1,204 orders?", "fail"),
        ("Shall I explain the 20% drop?", "fail"),
        ("Shall I break down the two million by region?", "fail"),
        ("The North sold most - want details?", "fail"),
        ("Der Norden hat am meisten verkauft, möchten Sie Details?", "fail"),
        ("The North sold most. Would you like details?", "fail"),
        ("The North sold most, would you like details?", "fail"),
        ("Which region sold most? The North.", "fail"),
        ("Which region sold most?\n- The North did.", "fail"),
        ("Did you know that the North sold most?", "fail"),
        ("Shall I break down the $1.2M by region?", "fail"),
        ("Sure, the North sold most. Anything else?", "fail"),
        ("Sure.", "fail"),
    ],
)
def test_a_question_that_claims_nothing_needs_no_evidence(answer, outcome):
    for check in {"type": "evidence"}, {"type": "evidence", "require": "sql"}:
        assert run_check(check, answer, query="How many orders were over $500?").outcome == outcome
