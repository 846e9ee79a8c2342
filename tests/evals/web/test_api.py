import json
import uuid
from urllib.parse import quote

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from guardrails import Guard, Interaction
from guardrails.evals.store import Entry
from guardrails.evals.web import create_app
from tests.evals.samples import EVERY_FIELD, entry, judged

JSON = {"content-type": "application/json"}


def ids(client, path, field="id"):
    return [item[field] for item in client.get(path).raise_for_status().json()["items"]]


def test_every_list_pages_to_its_end_and_every_row_has_an_address(client, store):
    names = ["a1", "log.jsonl:2", "with/slash", "a b?c#d%", "é"]
    store.add([entry(name, judged("numbers", True), sources=["Text."]) for name in names])
    for path in ("/questions", "/answers", "/sources", "/evals"):
        pages = [client.get(path, params={"limit": 2}).json()]
        while pages[-1]["next"] is not None:
            pages.append(client.get(path, params={"limit": 2, "cursor": pages[-1]["next"]}).json())
        assert [len(page["items"]) for page in pages] == [2, 2, 1]
        items = [item for page in pages for item in page["items"]]
        assert client.get(path, params={"order": "newest"}).json() == {"items": items[::-1], "next": None}
        assert [client.get(f"{path}/{quote(item['id'])}").json() for item in items] == items
        assert client.get(f"{path}/absent").status_code == 404
    assert ids(client, "/answers") == names


def test_filters_by_field_and_by_time(client, store):
    failed = judged("numbers", False, labels=["test"], category="unsupported", critique="No.", eval_prompt="{}")
    store.add(
        [
            entry("match", failed, judged("citations", False, labels=["test"]), created_at="2026-05-01T23:30Z"),
            entry("passed", judged("numbers", True, labels=["test"]), created_at="2026-05-02T00:00Z"),
            entry("no label", judged("numbers", False), created_at="2026-05-03T00:00Z"),
        ]
    )
    (found,) = client.get("/evals?outcome=false&evaluator_name=numbers&label=test").json()["items"]
    assert found.items() >= (failed.model_dump() | {"answer_id": "match"}).items()
    assert str(uuid.UUID(found["id"])) == found["id"]
    assert ids(client, "/answers?since=2026-05-02&until=2026-05-03") == ["passed"]
    assert ids(client, "/evals?since=2026-05-03T01:00:00+02:00", "answer_id") == ["no label"]


def test_bad_requests_say_why_and_repeat_no_text(client, store):
    store.add([entry("a")])
    for method, path, body, status, cause in [
        ("GET", "/evals?outcom=false", None, 422, "did you mean 'outcome'"),
        ("GET", "/questions?outcome=false", None, 422, "unknown filter"),
        ("GET", "/evals?outcome=private", None, 422, "outcome"),
        ("GET", "/evals?label=a&label=b", None, 422, "given twice"),
        ("GET", "/answers?since=private", None, 422, "since"),
        ("GET", "/answers?cursor=private", None, 422, "cursor"),
        ("GET", "/answers?limit=1001", None, 422, "limit"),
        ("GET", "/answers/%00", None, 404, "no answer"),
        ("POST", "/evals", '{"answer_id": "b", "outcome": true}', 404, "no answer"),
        ("POST", "/evals", '{"source_id": "\\ud83d", "outcome": true}', 404, "no source"),
        ("POST", "/evals", '{"outcome": true, "critique": "private"}', 422, "answer_id or source_id"),
        ("POST", "/evals", '{"answer_id": "a", "outcome": 0.7}', 422, "outcome"),
        ("POST", "/evals", '{"answer_id": "a", "outcome": true, "score": 1}', 422, "score"),
        ("POST", "/check", '{"query": "private"}', 422, "answer: Field required"),
        ("POST", "/check", '{"answer": "private', 422, "JSON"),
        ("POST", "/check", "[" * 100_000, 400, "parsing"),
        ("POST", "/guardrails", '{"filter": {"rout": "sql"}}', 422, "did you mean 'route'"),
        ("POST", "/guardrails", '{"filter": {"metadata": 1, "metadata.a": 2}}', 422, "metadata"),
        ("POST", "/guardrails", '{"policy": "checks:\\n- type: numbrs"}', 422, "policy:2"),
    ]:
        response = client.request(method, path, content=body, headers=JSON)
        assert (response.status_code, cause in response.json()["detail"]) == (status, True), response.text
        assert "private" not in response.text
    assert ids(client, "/evals") == []


def test_a_persons_label_decides_the_answer(client, store):
    store.add([entry("a", judged("numbers", False))])
    label = {"answer_id": "a", "outcome": True, "category": "fine", "critique": "A sum.", "labels": ["hard"]}
    response = client.post("/evals", json=label)
    assert response.status_code == 201
    assert response.json().items() >= (label | {"human_eval": True, "evaluator_name": "person"}).items()
    assert client.post("/evals", json=label).json() == response.json()
    assert ids(client, "/evals?human_eval=true") == [response.json()["id"]]
    assert ids(client, "/answers?outcome=true&human_eval=true") == ["a"]


def test_the_served_policy_runs_over_all_answers(client, store):
    wrong = EVERY_FIELD | {"id": "a2", "answer": "Q4 revenue was $71.2M."}
    unread = entry("a4", gap={"kind": "unreadable", "reason": "Cut off."})
    store.add(
        [Entry(Interaction(**EVERY_FIELD)), Entry(Interaction(**wrong)), entry("a3", answer="Project Falcon"), unread]
    )
    run = client.post("/guardrails", json={}).json()
    assert (run["total"], run["evals"]) == (4, 5)
    numbers = {"pass": 1, "fail": 1, "skip": 1, "error": 1, "pass_rate": 1 / 3, "target": 0.9, "met": False}
    assert run["checks"]["numbers"].items() >= numbers.items()
    assert run["checks"]["codenames"]["pass_rate"] == 0.5
    (failure,) = client.get("/evals?outcome=false&evaluator_name=numbers").json()["items"]
    assert (failure["answer_id"], json.loads(failure["eval_prompt"])["type"]) == ("a2", "numbers")
    assert client.post("/guardrails", json={}).json() == run | {"evals": 0}


def test_a_sent_policy_runs_over_a_filter(client, store):
    store.add([entry("a", answer="Soon.", metadata={"tenant": "eu"}), entry("b", answer="Soon.")])
    as_object = {"checks": [{"id": "vague", "type": "banned_terms", "terms": ["soon"]}]}
    for policy in (as_object, "checks:\n- {id: vague, type: banned_terms, terms: [soon]}"):
        job = {"policy": policy, "filter": {"metadata.tenant": "eu"}, "labels": ["draft"]}
        assert client.post("/guardrails", json=job).json()["checks"]["vague"]["fail"] == 1
    assert ids(client, "/evals?label=draft", "answer_id") == ["a"]


def test_check_gives_the_guards_verdict_and_stores_nothing(client, policy_path):
    for fields in (EVERY_FIELD, {"id": "cut", "answer": "Cut \ud83d"}, {"id": "b", "answer": "Project Falcon"}):
        expected = Guard(policy_path).check_sync(Interaction(**fields)).model_dump()
        assert client.post("/check", content=json.dumps(fields), headers=JSON).json() == expected
    assert client.post("/check", json={"answer": "Hello."}).json()["id"]
    assert ids(client, "/answers") == []


def test_an_answer_can_be_deleted(client, store):
    store.add([entry("a", judged("numbers", True), sources=["Text."])])
    assert [client.delete("/answers/a").status_code for _ in range(2)] == [204, 404]
    assert [ids(client, path) for path in ("/questions", "/answers", "/sources", "/evals")] == [[]] * 4


@pytest.fixture
def mounted(here):
    app = Starlette(routes=[Mount("/quality", create_app("evals.db", hosts=["testserver"]))])
    with TestClient(app) as client:
        yield client


def test_the_openapi_document_lists_routes_and_filters(mounted):
    document = mounted.get("/quality/openapi.json").json()
    assert document["servers"] == [{"url": "/quality"}]
    assert document["paths"].keys() >= {"/questions", "/answers/{id}", "/sources", "/evals", "/guardrails", "/check"}
    names = {parameter["name"] for parameter in document["paths"]["/evals"]["get"]["parameters"]}
    assert names >= {"outcome", "evaluator_name", "label", "since", "cursor"}
    assert "position" not in document["components"]["schemas"]["Eval"]["properties"]


def test_without_a_served_policy_nothing_is_judged(mounted):
    for path, body in (("/quality/guardrails", {}), ("/quality/check", {"answer": "Hello."})):
        response = mounted.post(path, json=body)
        assert (response.status_code, "--policy" in response.text) == (409, True)


def test_a_label_may_name_its_question_but_not_another(client, store):
    store.add([entry("a")])
    label = {"answer_id": "a", "question_id": ids(client, "/questions")[0], "outcome": True, "category": ""}
    assert client.post("/evals", json=label | {"question_id": "other"}).status_code == 422
    assert client.post("/evals", json=label).json().items() >= (label | {"category": None}).items()


def test_texts_and_scores_are_filters_too(client, store):
    store.add(
        [entry(name, sources=[{"text": name, "ranking_score": score}]) for name, score in [("a", 0.82), ("b", 1)]]
    )
    assert ids(client, "/answers?text=Answer b.") == ["b"]
    assert (
        ids(client, "/sources?ranking_score=0.82", "answer_id") == ids(client, "/sources?text=a", "answer_id") == ["a"]
    )
