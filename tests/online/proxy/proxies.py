"""The real command, in a process of its own."""

import contextlib
import sys
from pathlib import Path
from typing import NamedTuple

import httpx2
from prometheus_client.parser import text_string_to_metric_families

from tests.support import free_port, read_records, running, wait_until, write_policy

MESSAGE = "I can't share that answer."
NOTICE = "This is not financial advice."
CHECKS = [
    {"id": "codenames", "type": "banned_terms", "terms": ["project falcon"], "action": "block"},
    {"id": "contacts", "type": "patterns", "detect": ["email"], "action": "redact"},
    {"id": "advice", "type": "banned_terms", "terms": ["investment"], "action": "disclose", "notice": NOTICE},
    {"id": "calls", "type": "banned_terms", "terms": ["falcon"], "action": "block", "applies_to": "tool_calls"},
    {"id": "questions", "type": "banned_terms", "terms": ["salaries"], "action": "block", "applies_to": "query"},
]


class RunningProxy(NamedTuple):
    url: str
    port: int
    folder: Path
    process: object

    def log(self):
        return (self.folder / "log").read_text("utf-8")

    def record_of(self, query):
        def found():
            return [each for each in read_records(self.folder / "records") if each["interaction"]["query"] == query]

        [record] = wait_until(found, 20)
        return record

    def total(self, name, **labels):
        families = text_string_to_metric_families(httpx2.get(f"{self.url}/metrics", trust_env=False).text)
        samples = (sample for family in families for sample in family.samples if sample.name == name)
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


@contextlib.contextmanager
def proxying(folder, upstream, *flags, checks=CHECKS, policy_options=None, **options):
    port, policy = free_port(), write_policy(folder, *checks, **(policy_options or {}))
    command = [sys.executable, "-m", "guardrails", "proxy", policy, "--upstream", upstream]
    command += ["--port", port, "--records", folder / "records", *flags]
    with (folder / "log").open("w") as log, running(command, port, stdout=log, stderr=log, **options) as process:
        yield RunningProxy(f"http://127.0.0.1:{port}", port, folder, process)
