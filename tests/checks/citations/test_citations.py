import pytest

from guardrails.engine import evaluate_sync
from guardrails.model import Interaction
from tests.support import data_path, make_policy, read_jsonl, run_check

SOURCES = [
    {
        "id": "warranty",
        "title": "Warranty_Terms.pdf",
        "page": 2,
        "url": "https://www.example.com/warranty/",
        "text": "The warranty lasts 24 months and covers parts and labour. Claim at https://example.com/claim.",
    },
    {"id": "delivery", "title": "Delivery Guide 2026.docx", "text": "Delivery is free on orders over $75."},
    {"id": "kb-17", "title": "Repairs, Parts and Tools", "text": "A repair takes 5 days."},
    {"kind": "sql", "rows": [{"orders": 120}]},
]
POLICY = make_policy({"type": "citations"})


def read(answer, sources=SOURCES, **fields):
    return evaluate_sync(POLICY, Interaction(answer=answer, sources=sources, **fields)).results[0]


def check(answer, **options):
    return run_check({"type": "citations", **options}, answer, sources=SOURCES)


@pytest.mark.parametrize(
    ("marker", "sources"),
    [
        ("[2]", [2]),
        ("[1,3]", [1, 3]),
        ("[1; 3]", [1, 3]),
        ("[1 and 3]", [1, 3]),
        ("[1–3]", [1, 2, 3]),
        ("[[2]]", [2]),
        (r"\[2\]", [2]),
        ("[^2]", [2]),
        ("[#2]", [2]),
        ("[1, p. 2]", [1]),
        ("【2】", [2]),
        ("【4:0†Warranty_Terms.pdf】", [1]),
        ("<sup>2</sup>", [2]),
        ("[doc2]", [2]),
        ("[Source 1, Source 3]", [1, 3]),
        ("(Source 2)", [2]),
        ("(Source: 2)", [2]),
        ("(passages 1 and 3)", [1, 3]),
        ("as Document #2 says", [2]),
        ("[Delivery]", [2]),
        ("[warranty, kb-17]", [1, 3]),
        ("[source: delivery]", [2]),
        ("[Warranty_Terms.pdf]", [1]),
        ("(warranty_terms.PDF, p. 2)", [1]),
        ("(**Source:** Warranty Terms)", [1]),
        ("(Source: Repairs, Parts and Tools, Page 7)", [3]),
        ("(Sources: Warranty_Terms.pdf, Page 2; Delivery Guide 2026.docx, Section Fees)", [1, 2]),
        ("(Source: SQL database)", [4]),
        ("according to the Delivery Guide 2026.docx", [2]),
        ("\nSource: docs/Warranty_Terms.pdf", [1]),
        ("[terms](http://EXAMPLE.com/warranty?utm_source=chat#top)", [1]),
        ("(<https://example.com/warranty>)", [1]),
        ("[^a]\n\n[^a]: https://example.com/warranty", [1]),
        ("[1] (claim at https://example.com/claim)", [1]),
    ],
)
def test_marker_styles(marker, sources):
    result = read(f"It holds {marker}.")
    assert (result.outcome, result.details["sources"]) == ("pass", sources)


@pytest.mark.parametrize(
    "marker",
    [
        "[5]",
        "[0]",
        "[2, 9]",
        "[3-6]",
        "[1-999]",
        "[^9]",
        "[^other]",
        "[doc9]",
        "[kb-18]",
        "[refunds]",
        "[delivery, refunds]",
        "passage 9",
        "[Refunds.pdf]",
        "(Source: Refunds)",
        "(Source: Warranty_Terms.docx)",
        "(Source: Warranty_Terms.pdf, Page 9)",
        "(Sources: Warranty_Terms.pdf and Refunds.pdf)",
        "https://example.com/warranty-2",
        "https://example.com.other.test/warranty",
        "[Warranty_Terms.pdf](https://other.test/terms)",
    ],
)
def test_an_invented_source_is_marked(marker):
    result = read(f"It lasts [1]. It is so {marker}.")
    assert result.category == "unknown_source"
    assert [finding.text for finding in result.findings] == [marker]


def test_a_file_in_the_list_of_sources_must_be_real():
    result = read("It lasts [1].\n\n**Sources:**\n- Warranty_Terms.pdf\n- Refunds.pdf")
    assert [finding.text for finding in result.findings] == ["Refunds.pdf"]


@pytest.mark.parametrize(
    "text",
    [
        "Use `rows[1]` or ``a `b` [9]``.",
        "```python\nprint(rows[1], rows[9])\n```",
        "~~~\ncurl https://other.test\n~~~",
        "Run:\n\n    print(rows[9])\n",
        "<code>rows[9]</code>",
        "Set row_ids[9], sys.argv[1] and m[1][9].",
        "It is in the range [1, 10], or [0, 1].",
        "It was founded then [1999] for [1,000] people.",
        "They were [redacted], he said [sic]. Dear [Your Name].",
        "The salt [EMIM][TfO] melts.",
        "- [x] done\n- [ ] open",
        "![chart](https://other.test/chart.png)",
        "We source 20 parts. Read the document 3 times. It is 9 m².",
        "Save it as notes.txt.",
        "Claim at https://example.com/claim.",
    ],
)
def test_what_is_no_citation(text):
    assert read(text).category == "missing"


def test_ids_and_positions():
    assert read("So [1].", [{"id": "2"}, {"id": "1"}]).details["sources"] == [2]
    assert read("So [doc8].", [{"id": "doc_7"}, {"id": "doc_8"}]).details["sources"] == [2]
    assert read("So [doc1].", [{"id": "doc_7"}, {"id": "doc_8"}]).category == "unknown_source"
    assert read("So [48213].", [{"id": 48213}]).outcome == "pass"
    assert read("So [48214].", [{"id": 48213}]).category == "unknown_source"
    assert read("So [1].", [{"status": "unavailable"}, "text"]).category == "unknown_source"


def test_annotations_count():
    assert read("It lasts.", citations=[{"source": "https://example.com/warranty"}]).details["sources"] == [1]
    assert read("It lasts.", [], citations=[{"source": "file-1"}]).outcome == "pass"
    assert read("It lasts.", citations=[{"source": "https://other.test"}]).category == "unknown_source"
    both = read("It lasts [1].", citations=[{"source": "warranty", "start": 9, "end": 12}])
    assert both.details["citations"] == 1
    spanning = [{"source": "warranty", "start": 0, "end": 40}]
    answer = "It lasts two years. It covers the parts. It ships for free."
    result = run_check({"type": "citations", "min_coverage": 1}, answer, sources=SOURCES, citations=spanning)
    assert [finding.text for finding in result.findings] == ["It ships for free."]


def test_least_number():
    assert check("So [1].", min_citations=2).category == "missing"
    assert check("So [1, 2].", min_citations=2).outcome == "pass"
    assert check("I do not know.", min_citations=0).outcome == "pass"
    assert check("So [9].", min_citations=0).category == "unknown_source"


def test_coverage_counts_only_claims():
    answer = """# The terms in brief
Sure! Here is what I found:
- It lasts two years. [1]
- Delivery is free.[^2] Repairs are quick (Source: kb-17).
- Gifts are wrapped.

It covers the parts.
[1]

```
print("a line of code")
```
Do you want to know more?

Sources:
The warranty terms of this year
"""
    assert check(answer, min_coverage="80%").details["coverage"] == 0.8
    result = check(answer, min_coverage="81%")
    assert result.category == "uncited_claim"
    assert [finding.text for finding in result.findings] == ["Gifts are wrapped."]


@pytest.mark.parametrize(
    ("answer", "wrong"),
    [
        ("It lasts 24 months [1]. Delivery is free over $75 [2].", []),
        ("It lasts 24 months [2]. Delivery is free over $75 [2].", ["24"]),
        ("It lasts 24 months and ships free over $75 [1, 2].", []),
        ("There were 120 orders [4]. There are 7 uncited ones.", []),
        ("It “covers Parts and labour.” [1]", []),
        ('It says "the warranty … covers parts" [1].', []),
        ('It says "covers all damage" [1].', ['"covers all damage"']),
        ("It says 'parts and labour' [2].", ["'parts and labour'"]),
        ("The shop's terms aren't \"generous\" [1].", []),
    ],
)
def test_facts_must_be_in_the_cited_source(answer, wrong):
    result = check(answer, verify=["numbers", "quotations"])
    assert result.category == ("uncited_claim" if wrong else None)
    assert [finding.text.removesuffix(" months") for finding in result.findings] == wrong


@pytest.mark.parametrize("kind", ["citations", "stale_data", "evidence"])
def test_a_turn_that_only_calls_a_tool_is_skipped(kind):
    assert run_check({"type": kind}, "", tool_calls=[{"name": "search"}]).outcome == "skip"


def test_shared_cases():
    for case in read_jsonl(data_path("cases/citations.jsonl")):
        result = run_check(case["check"], **case["interaction"])
        assert {key: getattr(result, key) for key in case["expect"]} == case["expect"], case["why"]


def test_real_answers_have_an_unknown_source_only_where_labelled():
    for line in read_jsonl(data_path("cited_answers.jsonl")):
        unknown = read(line["answer"], line["sources"]).category == "unknown_source"
        assert unknown == bool(line["metadata"]["markers_without_source"]), line["id"]


PLANS = ["| Plan | Price |\n|---|---|\n| Team | $49 |\n| Business | $199 |", "Support costs $15 a month."]
TABLE = "| Plan | Price |\n|---|---|\n| Team | $49 |\n| Business | $199 |"


def cite_plans(answer, **options):
    return run_check({"type": "citations", "min_citations": 0, **options}, answer, sources=PLANS)


@pytest.mark.parametrize(
    ("answer", "coverage"),
    [
        (f"Here are the plans [1]:\n\n{TABLE}", 1),
        (f"Here are the plans:\n\n{TABLE}\n\n[1]", 1),
        (f"Here are the plans:\n\n{TABLE}\n\nSupport costs $15 a month [2].", 0.5),
        ("There are two plans [1]:\n- Team costs $49.\n- Business costs $199.\n\nTeam suits most people.", 2 / 3),
        ("There are two plans:\n- Team costs $49.\n- Business costs $199.\n\n[1]", 1),
        ("These are the plans [1]:\n\nPlan | Price\r\n--- | ---\r\nTeam | $49\r\nBusiness | $199", 1),
        ("Team suits most people. Business costs $199.\n\n[1]", 0.5),
        ("Team costs $49 [1]. Hope that helps! Please contact us with any questions.", 1),
        ("I couldn't find that in the documents. I can ask a colleague.", 1),
    ],
)
def test_a_table_is_one_statement_and_a_lead_in_cites_for_what_follows(answer, coverage):
    assert cite_plans(answer, min_coverage="1%").details["coverage"] == coverage


@pytest.mark.parametrize(
    ("answer", "wrong"),
    [
        ("Team costs $49 [1] and support $15 [2]. In total that is $64 a month [1].", []),
        ("Business costs $150 more than Team [1].", []),
        ("Support costs $15 a month [1].", ["$15"]),
        (f"Here are the plans [2]:\n\n{TABLE}", ["$49", "$199"]),
    ],
)
def test_a_figure_that_is_worked_out_needs_no_source_of_its_own(answer, wrong):
    assert [finding.text for finding in cite_plans(answer, verify="numbers").findings] == wrong
