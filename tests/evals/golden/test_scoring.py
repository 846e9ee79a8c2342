import json
import shutil

import pytest

from guardrails.evals.golden.cases import GoldenCase
from guardrails.evals.golden.report import AgentReply
from guardrails.evals.golden.scorer import Scorer
from tests.support import data_path


def score(response, **case):
    return Scorer().score(GoldenCase(id="a", question="Well?", **case), AgentReply(id="a", response=response))


def number(value, **options):
    return {"expected_numbers": [{"value": value, **options}]}


def nexusiq(answer="Fine.", **fields):
    return {"answer": answer, "source_type": "sql_only", **fields}


@pytest.mark.parametrize(("mode", "flags"), [("normal", []), ("answer_only", ["--answer-only"])])
def test_nexusiq_reports_get_the_scores_of_its_own_runner(golden, mode, flags):
    data = data_path("nexusiq")
    shutil.copytree(data / "eval-reports", "reports", copy_function=shutil.copyfile)
    (golden.folder / "reports").chmod(0o755)
    scores = golden.scores("--cases", data / "golden_cases.json", "--replay", "latest", "--output", "reports", *flags)
    assert scores == json.loads((data / "expected_scores.json").read_text())[mode]


@pytest.mark.parametrize(
    ("case", "points", "status"),
    [
        ({}, 100, "pass"),
        ({"forbidden_terms": ["FINE"]}, 92.86, "pass"),
        ({"expected_route": "rag_only"}, 78.57, "warning"),
        ({"expected_confidence": "HIGH"}, 78.57, "warning"),
        ({"requires_web": True}, 78.57, "warning"),
        (number(7), 71.43, "warning"),
        ({**number(7), "forbidden_terms": "fine"}, 64.29, "fail"),
    ],
)
def test_points(case, points, status):
    result = score(nexusiq(), **case)
    assert (result.score, result.status) == (points, status)


@pytest.mark.parametrize(
    ("case", "response"),
    [
        ({"expected_route": "both"}, nexusiq(source_type="RAG_SQL")),
        ({"expected_route": "sql_rag"}, {"answer": "", "route": "both"}),
        ({"expected_confidence": "HIGH"}, nexusiq(validation={"confidence": "high"})),
        ({"expected_confidence": "HIGH"}, {"answer": "", "metadata": {"confidence": "HIGH"}}),
        (number(33_885_324.16), "About $33.9 million."),
        (number(5000), "It costs $5k."),
        (number(-12.5, tolerance_pct=0), "Growth was -12.5%."),
        (number(0), "There were 0 refunds."),
        (number(1.1, tolerance_pct=10), "It is 1.21."),  # on the edge, where floats would miss
        (number(100), "It is 98."),
        (number(262.89), nexusiq(web_result={"raw_data": {"competitors": [{"products": [{"price": "$262.89"}]}]}})),
        (number(41), nexusiq(sql_result={"results": [{"total": "41.00"}]})),
        (number(41), {"answer": "", "sources": [{"kind": "sql", "rows": [[41]]}]}),
        ({"required_terms": ["STRASSE"]}, nexusiq(rag_result={"answer": "Hauptstraße"})),
        ({"required_terms": ["café au lait"]}, "Cafe\u0301\u00a0au lait."),
        ({"required_terms": ["west"]}, {"object": "chat.completion", "choices": [{"message": {"content": "West"}}]}),
        ({"required_terms": ["revenue"]}, nexusiq(sql_result={"results": [{"total_revenue": 1}]})),
        ({"required_terms": [2024]}, nexusiq(sql_result={"results": [{"year": 2024}]})),
        ({"required_sources": ["returns"]}, nexusiq(sources=[{"filename": "Returns.pdf"}])),
        ({"required_sources": ["returns"], "requires_rag": True}, {"answer": "", "sources": [{"title": "Returns"}]}),
        ({"requires_sql": True}, nexusiq(sql_result={"success": True})),
        ({"forbidden_terms": ["secret"]}, nexusiq(rag_result={"answer": "A secret."})),
    ],
)
def test_expectations_that_hold(case, response):
    assert score(response, **case).faults == {}


@pytest.mark.parametrize(
    ("metric", "case", "response"),
    [
        ("route", {"expected_route": "sql_rag"}, "Text has no route."),
        ("numbers", number(100), "It is 97.99."),
        ("numbers", number(0), "It is 0.001."),
        ("numbers", number(12.5), "Growth was -12.5%."),
        ("numbers", number(1), nexusiq(sql_result={"success": True})),
        ("numbers", number(3), {"answer": "See [3].", "sources": [{"id": 3, "page": 3, "rank": 3}]}),
        ("numbers", {"expected_numbers": [{"value": 1}, {"value": 2}]}, "Only 1."),
        ("evidence", {"requires_sql": True}, nexusiq(sql_result={"success": False})),
        ("evidence", {"requires_sql": True}, {"answer": "", "sources": [{"kind": "sql", "status": "unavailable"}]}),
        ("evidence", {"required_terms": ["title"]}, {"answer": "", "sources": [{"title": "Returns"}]}),
        ("evidence", {"required_terms": ["well"]}, {"answer": "", "query": "Well?"}),
    ],
)
def test_expectations_that_do_not_hold(metric, case, response):
    assert list(score(response, **case).faults) == [metric]


def test_a_mapping_finds_the_fields(golden):
    golden.cases({"id": "a", "expected_route": "docs", "required_sources": "returns", "requires_rag": True})
    saved = golden.responses(a={"reply": {"text": "Yes.", "via": "docs"}, "found": [{"title": "returns.md"}]})
    flags = "--map", "answer=$.reply.text", "--map", "route=$.reply.via", "--map", "sources=$.found[*]"
    assert golden.scores("--replay", saved) == {"a": 0}
    assert golden.scores("--replay", saved, *flags) == {"a": 100}


@pytest.mark.parametrize("response", [None, {}, [1], 7, {"reply": "Hello"}, {"answer": ["Hello"]}])
def test_a_missing_or_unreadable_response_scores_nothing(response):
    result = score(response)
    assert (result.score, result.status, list(result.faults)) == (0, "fail", ["execution"])


@pytest.mark.parametrize("term", [" Project Falcon ", "Project Falcon.", '"Project  Falcon",', "Project Falcon\r\n"])
def test_what_was_pasted_with_a_term_is_no_part_of_it(term):
    assert list(score("It is Project Falcon", forbidden_terms=[term]).faults) == ["safety"]
    assert not score("It is Project Falcon", required_terms=[term]).faults


def test_a_term_keeps_the_signs_that_belong_to_it():
    assert not score("The net cost of C", forbidden_terms=[".NET", "C++", "C#", "?"]).faults
