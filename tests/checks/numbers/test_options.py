"""The options, and what a result tells its reader."""

import pytest

from guardrails import Interaction
from guardrails.engine import evaluate_sync
from guardrails.errors import PolicyError
from tests.support import make_policy, run_check

SALES = {"id": "sales", "rows": [{"region": "West", "revenue": 38597899.86}, {"region": "East", "revenue": 31200450.1}]}


def check(answer, sources=(SALES,), query=None, **options):
    return run_check({"type": "numbers", **options}, answer, sources=list(sources), query=query)


def test_every_claim_is_explained():
    result = check("West made $38.6M and East $31,200,450.10, a total of $69.8M. Margins were 12%.")
    fields = ("text", "kind", "status", "source", "place", "evidence", "formula")
    total = "38597899.86 + 31200450.1 = 69.798 million"
    assert [tuple(claim[field] for field in fields) for claim in result.details["claims"]] == [
        ("$38.6M", "money", "rounded", "sales", "West, revenue", "38597899.86", None),
        ("$31,200,450.10", "money", "exact", "sales", "East, revenue", "31200450.1", None),
        ("$69.8M", "money", "derived", "sales", "West, revenue; East, revenue", None, total),
        ("12%", "percent", "unsupported", None, None, None, None),
    ]


@pytest.mark.parametrize(
    ("answer", "category", "right_value"),
    [
        ("East made $38.6M.", "contradicted", "31200450.1 (East, revenue)"),
        ("East's revenue was $32.1M.", "unsupported", "31200450.1 (East, revenue)"),
        ("West and East together made $72.8M.", "unsupported", "= 69.798 million"),
        ("Total revenue was $38.6M.", "contradicted", "= 69.798 million"),
        ("$38.6M - $31.2M = $8.4M", "contradicted", "$38.6M - $31.2M = 7.4 million"),
    ],
)
def test_the_critique_gives_the_right_value(answer, category, right_value):
    result = check(answer)
    assert result.category == category
    assert right_value in result.critique


def test_a_result_that_rests_on_an_invented_operand_fails_with_it():
    assert [finding.text for finding in check("$38.6M / 310 = $124,516").findings] == ["310", "$124,516"]


@pytest.mark.parametrize(("tolerance", "outcome"), [(0, "fail"), ("1%", "fail"), ("2%", "pass")])
def test_tolerance(tolerance, outcome):
    assert check("West made $39.2M.", tolerance=tolerance).outcome == outcome


def test_tolerance_does_not_stretch_a_year():
    assert check("It opened in 2018.", ["It opened in 2019."], tolerance="5%").outcome == "fail"


@pytest.mark.parametrize(
    ("kind", "figure"),
    [
        ("money", "$77"),
        ("percent", "77%"),
        ("measure", "77 km"),
        ("number", "77"),
        ("year", "1977"),
        ("date", "July 7, 1977"),
        ("time", "7:07 pm"),
    ],
)
def test_ignore(kind, figure):
    assert check(f"It was {figure}.").details["claims"][0]["kind"] == kind
    assert check(f"It was {figure}.", ignore=kind).details["claims"] == []


@pytest.mark.parametrize(("answer", "kind"), [("In 2021 sales rose.", "year"), ("We made 2,021 sales.", "number")])
def test_a_year_before_a_noun_is_no_count(answer, kind):
    assert [claim["kind"] for claim in check(answer).details["claims"]] == [kind]


def test_derivation_can_be_turned_off():
    assert check("Together they made $69.8M.").outcome == "pass"
    assert check("Together they made $69.8M.", derive=False).outcome == "fail"
    assert check("West made $38.6M.", derive=False).outcome == "pass"


@pytest.mark.parametrize(("locale", "outcome"), [("en", "fail"), ("de", "pass"), ("de_DE.UTF-8", "pass")])
def test_locale_settles_an_ambiguous_point(locale, outcome):
    assert check("Es sind 1.234 Stück.", [{"rows": [{"stock": 1234}]}], locale=locale).outcome == outcome


@pytest.mark.parametrize("option", [{"ignore": ["cash"]}, {"locale": "German please"}, {"tolerance": "a bit"}])
def test_bad_options_are_refused(option):
    with pytest.raises(PolicyError, match=next(iter(option))):
        make_policy({"type": "numbers", **option})


@pytest.mark.parametrize(
    ("action", "delivered"),
    [
        ("redact", "West made [redacted]."),
        ("disclose", "West made $41M.\n\nNote: these figures could not be confirmed from the sources: $41M."),
    ],
)
def test_actions(action, delivered):
    policy = make_policy({"type": "numbers", "action": action})
    assert evaluate_sync(policy, Interaction(answer="West made $41M.", sources=[SALES])).answer == delivered


def test_a_sources_title_and_time_of_capture_back_a_date():
    source = {"title": "Prices_2025.pdf", "captured_at": "2026-05-20T08:00:00Z", "text": "A desk is $262.89."}
    assert check("The 2025 list, cached on May 20, 2026, has it at $262.89.", [source]).outcome == "pass"


def test_a_number_without_any_source_fails_and_a_tool_turn_is_skipped():
    assert check("It costs $5.", []).category == "unsupported"
    assert run_check({"type": "numbers"}, tool_calls=[{"name": "search"}]).outcome == "skip"


@pytest.mark.parametrize(("figure", "outcome"), [("$1.85 billion", "pass"), ("$1.85 million", "fail")])
def test_a_note_of_scale_binds_large_amounts(figure, outcome):
    table = "(in thousands)\n\n| | 2022 | 2021 |\n|---|---|---|\n| Inventory | 1,846,271 | 1,702,594 |"
    assert check(f"Inventory was {figure} in 2022.", [table]).outcome == outcome


def test_digits_inside_a_name_are_not_listed_and_back_no_ordinal():
    result = check("In Q3 our B2B unit came 3rd.", ["B2B sales grew in Q3."])
    assert [(claim["text"], claim["status"]) for claim in result.details["claims"]] == [("3rd", "unchecked")]
