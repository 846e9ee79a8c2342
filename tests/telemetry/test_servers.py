"""Two workers under real servers, scraped by a real Prometheus, and under load while things break."""

import contextlib
import itertools
import json
import os
import signal
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest
from ruamel.yaml import YAML

from guardrails.policy import load_policy
from tests.support import cli, free_port, program, read_records, running, wait_until, write_policy
from tests.telemetry.scrapes import SERVERS, two_workers

CHECK = {"id": "codenames", "type": "banned_terms", "terms": ["falcon"], "action": "block", "target": "99%"}


class Client(HTTPConnection):
    """One connection, and so one worker."""

    worker = None

    def __init__(self, service):
        super().__init__("127.0.0.1", service.port, timeout=60)

    def __enter__(self):
        self.request("GET", "/worker")
        self.worker = json.load(self.getresponse())
        return self

    def __exit__(self, *_):
        self.close()

    def ask(self, query):
        self.request("POST", "/chat", json.dumps({"query": query}), {"Content-Type": "application/json"})
        response = self.getresponse()
        answer = json.load(response)["answer"]
        assert response.status == 200
        return response.headers["X-Guardrails-Action"], answer


def ask_each(service, workers):
    """Ten questions to each of these workers, three of them with the banned term."""
    waiting = dict.fromkeys(workers, True)

    def try_one():
        with Client(service) as client:
            if waiting.pop(client.worker, False):
                for query in ["A falcon."] * 3 + ["A dove."] * 7:
                    client.ask(query)
        return not waiting

    def try_several():  # the kernel favours one worker until that one is busy
        with ThreadPoolExecutor(4) as pool:
            return any(list(pool.map(lambda _: try_one(), range(4))))

    wait_until(try_several)


def replace_worker(service, worker):
    before = service.workers()
    os.kill(worker, signal.SIGKILL)
    (new,) = wait_until(lambda: service.workers() - before)
    return new


@pytest.mark.parametrize("server", SERVERS)
def test_one_scrape_gives_the_total_through_restarts_and_reloads(tmp_path, server):
    policy = write_policy(tmp_path, CHECK)
    with two_workers(server, tmp_path) as service:
        assert service.scrape().total("guardrails_verdicts_total") == 0
        assert service.scrape().revisions() == {load_policy(policy).revision}
        ask_each(service, service.workers())
        survivor, worker = service.workers()
        for _ in range(2):
            worker = replace_worker(service, worker)
            ask_each(service, [worker])
        for _ in range(5):
            scrape = service.scrape()
            assert scrape.by("guardrails_verdicts_total", "action") == {
                "allow": 28,
                "block": 12,
                "flag": 0,
                "modify": 0,
            }
            assert scrape.total("guardrails_check_duration_seconds_count") == 40
        dead = service.workers() - {survivor, worker}
        assert not [path for pid in dead for path in (tmp_path / "metrics").glob(f"*_{pid}.*")]
        write_policy(tmp_path, CHECK, message="No.")
        wait_until(lambda: service.scrape().revisions() == {load_policy(policy).revision})


@contextlib.contextmanager
def prometheus(folder, service):
    """Yields a function that reads Prometheus' API, or returns None while it starts."""
    job = {"job_name": "chat", "static_configs": [{"targets": [f"127.0.0.1:{service.port}"]}]}
    intervals = {"scrape_interval": "1s", "evaluation_interval": "1s"}
    config = folder / "prometheus.yaml"
    config.write_text(json.dumps({"global": intervals, "rule_files": ["rules.yaml"], "scrape_configs": [job]}))
    port = free_port()

    def api(path, **parameters):
        try:
            with urlopen(f"http://127.0.0.1:{port}/api/v1/{path}?{urlencode(parameters)}") as response:
                return json.load(response)["data"]
        except HTTPError as error:
            assert error.code == 503, error.read()
            return None

    flags = f"--config.file={config}", f"--storage.tsdb.path={folder}/tsdb", f"--web.listen-address=127.0.0.1:{port}"
    with running([program("prometheus"), *flags], port, stderr=subprocess.DEVNULL):
        wait_until(lambda: api("query", query="1"))
        yield api


def test_prometheus_counts_every_request_and_runs_every_query(tmp_path):
    policy = write_policy(tmp_path, CHECK, name='help "desk" {{$x}}')
    (tmp_path / "rules.yaml").write_text(cli("alerts", policy).stdout, "utf-8")
    (group,) = YAML(typ="safe").load(tmp_path / "rules.yaml")["groups"]
    panels = json.loads(cli("dashboard", policy).stdout)["panels"]
    with two_workers("uvicorn", tmp_path) as service, prometheus(tmp_path, service) as api:

        def values(query):
            return [float(series["value"][1]) for series in api("query", query=query)["result"]]

        wait_until(lambda: values("sum(guardrails_verdicts_total)") == [0])
        for _ in range(5):
            ask_each(service, service.workers())
        wait_until(lambda: values("sum(guardrails_verdicts_total)") == [100])
        # On a busy machine a scrape may time out, which hides every series until the next one.
        wait_until(lambda: values('guardrails_checks_total{outcome="pass"}') == [70])
        wait_until(lambda: values('guardrails_checks_total{outcome="fail"}') == [30])

        wait_until(lambda: values('ALERTS{alertname="GuardrailsFastBurn", alertstate="firing"}'))
        assert {alert["labels"]["policy"] for alert in api("alerts")["alerts"]} == {'help "desk" {{$x}}'}
        wait_until(lambda: {rule["health"] for rule in api("rules")["groups"][0]["rules"]} == {"ok"})
        wait_until(lambda: values("guardrails:pass_rate:ratio3d") == [pytest.approx(0.7, abs=0.05)])
        queries = {rule.get("alert") or rule["record"]: rule["expr"] for rule in group["rules"]}
        due = {rule["record"] for rule in group["rules"] if "record" in rule}
        due |= {"GuardrailsFastBurn", "GuardrailsSlowBurn"}
        wait_until(lambda: {name for name, query in queries.items() if values(query)} == due)
        wait_until(lambda: all(values(target["expr"]) for panel in panels for target in panel["targets"]))


class Load:
    """Clients that ask without pause, and check each answer."""

    def __init__(self, service):
        self.service = service
        self.stop = threading.Event()
        self.answered = []  # the worker of each answer
        self.broken = []  # the worker, if known, and the time at which the connection was opened

    def run(self):
        clean = "A dove. " * 100
        while not self.stop.is_set():
            client, opened = Client(self.service), time.monotonic()
            try:
                with client:
                    for query in [clean, "A falcon."] * 10:
                        action, answer = client.ask(query)
                        assert (action, answer) == ("allow", clean) if query == clean else action == "block"
                        assert "falcon" not in answer
                        self.answered.append(client.worker)
            except (OSError, HTTPException):
                self.broken.append((client.worker, opened))


def edit_policy(service, number):
    """Edit the policy or its term file, break it every third time, and wait until the service has noticed."""
    policy, terms = service.folder / "policy.yaml", service.folder / "terms.txt"
    if number % 3 == 2:
        if number % 2:
            policy.write_text("checks: [{type: banned_trems")
        else:
            terms.unlink()
        wait_until(lambda: service.scrape().total("guardrails_policy_reload_failing") == 1)
        return
    terms.write_text(f"codename{number}\nfalcon\n")
    if number % 3 == 0:
        write_policy(service.folder, {**CHECK, "terms": ["osprey"], "terms_file": terms.name}, message=f"No {number}.")
    wait_until(lambda: service.scrape().revisions() == {load_policy(policy).revision})
    wait_until(lambda: service.scrape().total("guardrails_policy_reload_failing") == 0)


def test_reloads_a_killed_worker_and_a_full_disk_under_load(tmp_path):
    clients = 6
    write_policy(tmp_path, CHECK)
    with two_workers("uvicorn", tmp_path, FILE_SIZE_LIMIT=str(2**17)) as service, ThreadPoolExecutor(clients) as pool:
        load = Load(service)
        runs = [pool.submit(load.run) for _ in range(clients)]
        try:
            wait_until(lambda: load.answered)
            edits = itertools.count()
            for number in itertools.islice(edits, 25):
                edit_policy(service, number)
            victim = load.answered[-1]
            killed = time.monotonic()
            replacement = replace_worker(service, victim)
            wait_until(lambda: replacement in load.answered)
            for number in itertools.islice(edits, 25):
                edit_policy(service, number)
        finally:
            load.stop.set()
            for run in runs:
                run.result()  # a client's own failure says more than the wait that it starved
        wait_until(lambda: service.scrape().total("guardrails_records_dropped_total", reason="write_failed"))
        scrape = service.scrape()

    assert len(load.broken) <= clients
    assert all(worker == victim or (worker is None and opened < killed + 1) for worker, opened in load.broken)
    verdicts = scrape.total("guardrails_verdicts_total")
    assert len(load.answered) <= verdicts <= len(load.answered) + len(load.broken)
    assert scrape.total("guardrails_checks_total", outcome="error") == 0
    assert scrape.total("guardrails_policy_reloads_total", outcome="ok") >= 34
    assert scrape.total("guardrails_policy_reloads_total", outcome="failed") >= 16
    assert 0 < len(read_records(tmp_path / "records")) < verdicts
