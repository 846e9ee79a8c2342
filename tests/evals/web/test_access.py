"""Who is refused. Other machines and sites are played by headers on a client that opens no socket."""

import sys

import httpx2
import pytest
from click.testing import CliRunner
from starlette.testclient import TestClient

from guardrails.cli import main
from guardrails.evals.web import create_app
from guardrails.limits import MAX_BODY_BYTES
from tests.support import free_port, running


def visitor(address="127.0.0.1", **options):
    return TestClient(create_app("evals.db", **options), base_url="http://localhost:8400", client=(address, 1))


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "[::1]:8400"}, 200),
        ({"host": "127.0.0.1"}, 200),
        ({"origin": "http://localhost:8400"}, 200),
        ({"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}, 200),  # a link that a person follows
        ({"host": "other.example:8400", "sec-fetch-site": "same-origin"}, 403),
        ({"host": "localhost.other.example"}, 403),
        ({"x-forwarded-for": "192.0.2.1"}, 403),
        ({"origin": "http://other.example"}, 403),
        ({"origin": "http://localhost:3000"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "same-site", "sec-fetch-dest": "script"}, 403),
        ({"sec-fetch-site": "cross-site", "sec-fetch-dest": "iframe"}, 403),
    ],
)
def test_without_a_token_only_this_machine_reads(here, headers, status):
    assert visitor().get("/answers", headers=headers).status_code == status


def test_another_machine_cannot_call_itself_localhost(here):
    assert visitor("192.0.2.1").get("/answers").status_code == 403
    behind_a_login = visitor("192.0.2.1", hosts=["Evals.example"])
    assert behind_a_login.get("/answers", headers={"host": "evals.example"}).status_code == 200
    assert behind_a_login.get("/answers", headers={"host": "other.example"}).status_code == 403


def test_a_token_is_needed_everywhere_and_lets_no_other_site_in(here):
    client = visitor(token="sésame")
    for path in ("/", "/answers", "/openapi.json", "/static/review.js"):
        assert client.get(path).status_code == 401
        assert client.get(path, auth=("anyone", "sésame")).status_code == 200
    for value, status in [("Bearer sésame", 200), ("Bearer sésam", 401), ("Bearer", 401), ("Basic a", 401)]:
        assert client.get("/answers", headers={"authorization": value.encode()}).status_code == status
    foreign = client.delete("/answers/a", auth=("", "sésame"), headers={"origin": "https://other.example"})
    assert foreign.status_code == 403


def test_a_body_is_json_and_of_limited_size(here, policy_path):
    client = visitor(policy=policy_path)
    assert client.post("/guardrails", content="{}", headers={"content-type": "text/plain"}).status_code == 415
    assert client.post("/check", json={"answer": "x" * MAX_BODY_BYTES}).status_code == 413


def test_a_sent_policy_reads_no_file_and_calls_nothing(here):
    (here / "terms.txt").write_text("falcon")
    for check, cause in [
        ({"type": "banned_terms", "terms_file": str(here / "terms.txt")}, "may not read files"),
        ({"type": "judge"}, "only built-in checks that do no I/O"),
        ({"type": "my_package:MyCheck"}, "only built-in checks that do no I/O"),
    ]:
        response = visitor().post("/guardrails", json={"policy": {"checks": [check]}})
        assert (response.status_code, cause in response.text) == (422, True), response.text


def test_serve_needs_no_set_up_and_refuses_another_address_without_a_token(here, policy_path, monkeypatch):
    monkeypatch.delenv("GUARDRAILS_TOKEN", raising=False)
    port = free_port()
    refused = CliRunner().invoke(main, ["serve", "--host", "0.0.0.0", "--port", str(port)])
    assert (refused.exit_code, "needs a token" in refused.stderr) == (2, True)
    with running([sys.executable, "-m", "guardrails", "serve", "--policy", policy_path, "--port", port], port):
        with httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client:
            assert "No answers yet" in client.get("/").text
            assert client.post("/check", json={"answer": "Project Falcon"}).json()["action"] == "block"
        taken = CliRunner().invoke(main, ["serve", "--port", str(port)])
        assert (taken.exit_code, "cannot listen" in taken.stderr) == (2, True)


def test_a_program_need_not_name_json_and_a_page_must(here, policy_path):
    client = visitor(policy=policy_path)
    for sent in ({}, {"content-type": "application/x-www-form-urlencoded"}):
        assert client.post("/guardrails", content="{}", headers=sent).json()["total"] == 0
        for page, status in [
            ({"origin": "http://other.example"}, 403),
            ({"sec-fetch-site": "cross-site"}, 403),
            ({"referer": "http://other.example/"}, 415),
        ]:
            assert client.post("/guardrails", content="{}", headers=sent | page).status_code == status
        assert client.post("/guardrails", content="", headers=sent).status_code == 422
