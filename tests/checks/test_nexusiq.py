import json

import pytest

from guardrails.engine import evaluate_sync
from guardrails.policy import load_policy
from guardrails.protocols.formats.nexusiq import read_nexusiq
from tests.support import ROOT, cli, data_path, read_jsonl

PATH = ROOT / "policies" / "nexusiq.yaml"
POLICY = load_policy(PATH)
SQL = {"success": True, "answer": "One row.", "results": [{"revenue": 12480300}], "row_count": 1}
RAG = {
    "success": True,
    "answer": "Revenue: $12.5M.",
    "chunks_retrieved": 2,
    "sources": [{"filename": "A.pdf", "page": 4}],
}
SHOP = {"name": "Shop", "products": [{"name": "Tent", "price": 149.5}]}
CITED = "Revenue was $12.5M (Source: A.pdf, Page 4)."


def web(*shops, **fields):
    return {"success": True, "answer": "A tent.", "category": "sports", "raw_data": {"competitors": shops}, **fields}


def failures(route, answer="It is so.", **results):
    response = {"answer": answer, "source_type": route, **{f"{name}_result": r for name, r in results.items()}}
    verdict = evaluate_sync(POLICY, read_nexusiq(json.loads(json.dumps(response))))
    return [result.type for result in verdict.results if result.outcome in ("fail", "error")]


def test_each_route_needs_its_results():
    assert failures("all", CITED, sql=SQL, rag=RAG, web=web(SHOP)) == []
    assert failures("all", CITED, sql=SQL, rag=RAG, web=None) == ["evidence"]
    assert failures("RAG_SQL", CITED, sql={**SQL, "success": False}, rag=RAG) == ["evidence"]
    assert failures("comparison", CITED, rag=RAG) == []
    assert failures("no_data") == []
    assert failures(None) == ["evidence"]


@pytest.mark.parametrize(
    "change", [{"answer": None}, {"row_count": 2}, {"row_count": 0}, {"results": None}, {"success": False}]
)
def test_a_faulty_sql_result(change):
    assert failures("sql_only", sql={**SQL, **change}) == ["evidence"]


@pytest.mark.parametrize("change", [{"answer": ""}, {"chunks_retrieved": None}, {"sources": [{"page": 1}]}])
def test_a_faulty_document_result(change):
    assert "evidence" in failures("rag_only", rag={**RAG, **change})


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        (web(SHOP, {"name": "Down", "data_status": "unavailable", "products": []}), []),
        (web({**SHOP, "data_status": "cached_fresh", "captured_at": "2026-05-23 15:28:58"}), []),
        (web(SHOP, category="Sports"), []),
        (web(), ["evidence"]),
        (web({**SHOP, "products": []}), ["evidence"]),
        (web({**SHOP, "products": [{"price": 5}]}), ["evidence"]),
        (web({**SHOP, "data_status": "unavailable"}), ["evidence"]),
        (web(SHOP, category=None), ["evidence"]),
        (web(SHOP, answer=""), ["evidence"]),
        (web(SHOP, {**SHOP, "is_mock": True}), ["stale_data"]),
        (web(SHOP, {**SHOP, "data_status": "CACHED_STALE"}), ["stale_data"]),
    ],
)
def test_web_results(result, expected):
    assert failures("web_only", web=result) == expected


def test_disclosure_excuses_a_stale_price_but_no_sample():
    said = "This is sample data. It is cached, as the live refresh failed."
    assert failures("web_only", said, web=web({**SHOP, "data_status": "cached_stale"})) == []
    assert failures("web_only", said, web=web({**SHOP, "data_status": "sample"})) == ["stale_data"]


def test_a_file_that_was_not_retrieved():
    assert failures("rag_only", CITED.replace("A.pdf", "B.pdf"), rag=RAG) == ["citations"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"sql_result": "ok"}, "sql_result: expected an object"),
        ({"rag_result": {"sources": [3]}}, "sources: expected a list of objects"),
        ({"web_result": web({**SHOP, "data_status": "odd"})}, "status"),
    ],
)
def test_another_shape_is_refused(fields, cause):
    with pytest.raises(ValueError, match=cause):
        read_nexusiq(json.loads(json.dumps({"answer": "So.", **fields})))


def test_labelled_responses_through_replay(tmp_path):
    log, out = data_path("nexusiq/responses.jsonl"), tmp_path / "verdicts.jsonl"
    done = cli("replay", PATH, log, "--format", "nexusiq", "--verdicts", out)
    assert done.returncode == 0, done.stderr
    for response, verdict in zip(read_jsonl(log), read_jsonl(out), strict=True):
        failed = {result["type"] for result in verdict["results"] if result["outcome"] == "fail"}
        assert failed >= set(response["must_fail"]), response["id"]
        assert (verdict["action"] == "allow") == (not response["must_fail"]), response["id"]
