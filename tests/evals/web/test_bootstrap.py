import base64

import httpx2
import pytest
from starlette.testclient import TestClient

from guardrails.evals.store import Question, StoredSource
from guardrails.evals.web import create_app
from tests.evals.judging.test_bootstrap import GUIDE, asks, pdf
from tests.model_server import completion, model_server
from tests.support import free_port, serving, write_policy

DB = "sqlite:///guardrails.db"
NOTE = {"name": "note.txt", "text": "Parcels take two days."}


@pytest.fixture
def db_url():
    return DB


def client(app=None, **options):
    return TestClient(app or create_app(DB, **options), base_url="http://localhost", client=("127.0.0.1", 1))


@pytest.fixture
def model(monkeypatch):
    with model_server(asks) as server:
        monkeypatch.setenv("GUARDRAILS_JUDGE_BASE_URL", server.url)
        monkeypatch.setenv("GUARDRAILS_JUDGE_MODEL", "tiny")
        yield server


def test_posted_documents_become_stored_questions(store, model):
    report = base64.encodebytes(pdf("Revenue was 5 million.")).decode()
    documents = [{"name": "guide.md", "text": GUIDE}, {"name": "report.pdf", "base64": report}]
    with serving(create_app(DB)) as url:
        run = httpx2.post(f"{url}/bootstrap", json={"documents": documents}, timeout=60).json()
    assert [question["document_id"] for question in run["questions"]] == ["guide.md#1", "guide.md#2", "report.pdf#1"]
    assert (run["chunks"], run["errors"]) == (3, [])
    assert [row.model_written for row in store.rows(Question)] == [True] * 3


def test_a_name_is_only_a_name(store, model, tmp_path):
    (path := tmp_path / "private.txt").write_text("Not for the model.")
    assert client().post("/bootstrap", json={"documents": [{**NOTE, "name": str(path)}]}).status_code == 200
    assert [row.text for row in store.rows(StoredSource)] == [NOTE["text"]]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"documents": ["private.txt"]}, "documents.0"),
        ({"documents": [{"name": "private.txt"}]}, "either text or base64"),
        ({"documents": [{**NOTE, "path": "private.txt"}]}, "documents.0.path"),
        ({"documents": [NOTE], "base_url": "elsewhere"}, "base_url"),
        ({"documents": [NOTE], "model": "dear"}, "model"),
        ({"documents": []}, "documents"),
        ({"documents": [NOTE], "limit": 1001}, "limit"),
        ({"documents": [NOTE, NOTE]}, "2 documents are named 'note.txt'"),
        ({"documents": [NOTE, {"name": "a.pdf", "base64": "é!"}]}, "a.pdf: not valid base64"),
        ({"documents": [NOTE, {"name": "a.pdf", "base64": "AAAA"}]}, "a.pdf: cannot be read as a PDF"),
        ({"documents": [NOTE, {"name": "a.md", "text": " "}]}, "a.md: holds no text"),
    ],
)
def test_a_bad_request_costs_nothing(model, body, cause):
    response = client().post("/bootstrap", json=body)
    assert (response.status_code, model.requests) == (422, [])
    assert cause in response.json()["detail"]


def test_text_taken_from_a_pdf_may_keep_its_name(model):
    run = client().post("/bootstrap", json={"documents": [{**NOTE, "name": "report.pdf"}]}).json()
    assert [question["title"] for question in run["questions"]] == ["report.pdf"]


def test_the_served_policys_judge_outranks_the_environment(model, tmp_path):
    with model_server(completion("?"), asks) as other:
        policy = write_policy(tmp_path, {"type": "judge", "base_url": other.url, "model": "large", "concurrency": 1})
        run = client(policy=policy).post("/bootstrap", json={"documents": [{"name": "g", "text": GUIDE}]}).json()
    assert ([question["model"] for question in run["questions"]], model.requests) == (["large"], [])
    assert run["errors"][0].startswith("g#1: The model's reply does not parse")


def test_a_model_that_is_unset_or_down_is_the_servers_fault(tmp_path, monkeypatch):
    down = {"type": "judge", "base_url": f"http://127.0.0.1:{free_port()}/v1", "model": "m", "retries": 0}
    job = {"documents": [NOTE]}
    responses = [client(policy=policy).post("/bootstrap", json=job) for policy in (None, write_policy(tmp_path, down))]
    monkeypatch.setenv("GUARDRAILS_JUDGE_BASE_URL", "nonsense")
    responses.append(client().post("/bootstrap", json=job))
    for response, cause in zip(responses, ["GUARDRAILS_JUDGE_BASE_URL", "Cannot connect", "must look"], strict=True):
        assert (response.status_code, cause in response.json()["detail"]) == (503, True)
