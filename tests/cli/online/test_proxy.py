import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from click.testing import CliRunner
from starlette.responses import JSONResponse

from guardrails.cli import main
from tests.online.proxy.provider import TEXTS
from tests.online.proxy.proxies import CHECKS, MESSAGE, proxying
from tests.support import program, read_records, serving, wait_until, write_policy


@pytest.fixture(scope="module")
def upstream():
    with serving(JSONResponse({"reply": {"text": TEXTS["redacted"]}}), lifespan="off") as url:
        yield url


@pytest.fixture
def ask():
    with httpx2.Client(trust_env=False, timeout=60, headers={"Connection": "close"}) as client:
        yield lambda proxy: client.post(f"{proxy.url}/chat", json={"query": "Hello"}).json()["reply"]["text"]


def test_workers_share_metrics_and_records_and_follow_edits(upstream, ask, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    flags = "--workers", 2, "--reload", "--map", "answer=$.reply.text"
    with proxying(tmp_path, upstream, *flags, env={**os.environ, "TMPDIR": str(scratch)}) as proxy:
        wait_until(lambda: proxy.log().count("guardrails.policy_loaded") == 2)
        with ThreadPoolExecutor(8) as pool:
            assert set(pool.map(ask, [proxy] * 100)) == {"Write to [redacted] for a café’s desk."}
        assert {proxy.total("guardrails_verdicts_total", action="modify") for _ in range(4)} == {100}

        edited = write_policy(tmp_path, {"type": "banned_terms", "terms": ["desk"], "action": "block"}, file="new")
        edited.replace(tmp_path / "policy.yaml")
        wait_until(lambda: proxy.log().count("guardrails.reloaded") == 2)
        assert ask(proxy) == MESSAGE
        (tmp_path / "policy.yaml").write_text("checks: [")
        wait_until(lambda: proxy.total("guardrails_policy_reloads_total", outcome="failed") == 2)
        assert ask(proxy) == MESSAGE
    assert (len(read_records(tmp_path / "records")), list(scratch.iterdir())) == (102, [])


def test_each_worker_loads_the_users_own_checks(upstream, ask, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from guardrails import Check\n"
        "class Never(Check):\n"
        "    type = 'never'\n"
        "    def run(self, interaction): return self.failed('never', 'No.')\n"
    )
    flags = "--workers", 2, "--checks", tmp_path / "mine.py", "--map", "answer=$.reply.text"
    with proxying(tmp_path, upstream, *flags, checks=[{"type": "never", "action": "block"}]) as proxy:
        assert ask(proxy) == MESSAGE


def test_it_listens_on_loopback_and_keeps_records_as_told(upstream, ask, tmp_path):
    candidate = write_policy(tmp_path, CHECKS[0], file="next.yaml", name="next")
    flags = "--record-text", "none", "--retention", "30d", "--candidate", candidate, "--map", "answer=$.reply.text"
    with proxying(tmp_path, upstream, *flags) as proxy:
        ask(proxy)
        wait_until(lambda: proxy.total("guardrails_verdicts_total", policy="next", action="allow") == 1)
    assert json.loads(proxy.log().splitlines()[0])["address"] == f"http://127.0.0.1:{proxy.port}"
    [record] = read_records(tmp_path / "records")
    assert (record["verdict"]["action"], "desk" in json.dumps(record)) == ("modify", False)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--upstream localhost:8000", "must look like http://"),
        ("--upstream ftp://model.test", "must look like http://"),
        ("--upstream http://model.test:99999", "must look like http://"),
        ("--upstream http://[model", "must look like http://"),
        ("--upstream http://me:hush@model.test", "no password or query"),
        ("--upstream http://model.test/v1?key=hush", "no password or query"),
        ("--upstream http://localhost:{port}/v1", "the proxy's own address"),
        ("--candidate broken.yaml", "broken.yaml:1"),
        ("--records policy.yaml/records", "policy.yaml/records"),
        ("--retention 30d", "need --records"),
        ("--timeout soon", "not a duration"),
        ("--format cohere", "openai_chat"),
        ("--map answer", "FIELD=PATH"),
        ("--map reply=$.text", "is not a field"),
        ("--unguarded status", "must start with a slash"),
        ("", "cannot listen on 127.0.0.1, port {port}: "),
    ],
)
def test_a_fault_is_named_before_anything_starts(flags, message, upstream, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_policy(tmp_path, *CHECKS)
    (tmp_path / "broken.yaml").write_text("checks: [{type: banned}]")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(
            main, f"proxy policy.yaml --upstream {upstream} --port {port} {flags}".format(port=port)
        )
    assert (result.exit_code, result.stdout) == (2, "")
    assert message.format(port=port) in result.stderr
    assert "hush" not in result.stderr


def test_without_its_extra_it_says_what_to_install(upstream):
    script = "import sys; sys.modules['httpx2'] = None; from guardrails.cli import main; main()"
    command = [sys.executable, "-c", script, "proxy", "policy.yaml", "--upstream", upstream]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, "guardrails-middleware[server]" in done.stderr) == (2, True)


def test_an_upstreams_certificate_is_verified(tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    making = [program("openssl"), *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(making, capture_output=True, check=True)
    statuses = []
    with serving(JSONResponse({"answer": "Fine."}), lifespan="off", ssl_keyfile=key, ssl_certfile=certificate) as url:
        for trusted in {}, {"SSL_CERT_FILE": str(certificate)}:
            with proxying(tmp_path, url.replace("http:", "https:"), env={**os.environ, **trusted}) as proxy:
                statuses.append(httpx2.post(f"{proxy.url}/chat", trust_env=False, timeout=60).status_code)
    assert statuses == [502, 200]
