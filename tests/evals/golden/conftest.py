import json
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from guardrails.cli.golden.command import command
from guardrails.errors import GuardrailsError
from tests.postgres import postgres_url  # noqa: F401


class Golden:
    """`guardrails golden` in this process, in an empty folder."""

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *arguments):
        return CliRunner().invoke(command, [str(argument) for argument in arguments], catch_exceptions=False)

    def cases(self, *cases):
        Path("golden_cases.json").write_text(json.dumps([{"question": "Well?", **case} for case in cases], indent=1))

    def responses(self, **responses):
        results = [{"id": name, "response": response} for name, response in responses.items()]
        Path("saved.json").write_text(json.dumps({"results": results}))
        return "saved.json"

    def agent(self, source):
        Path("agent_under_test.py").write_text(source)
        return "agent_under_test:query"

    def report(self, *arguments):
        return json.loads(self("run", "--json", *arguments).stdout)

    def scores(self, *arguments):
        return {result["id"]: result["score"] for result in self.report(*arguments)["results"]}

    def refusal(self, *arguments):
        with pytest.raises(GuardrailsError) as raised:
            self(*arguments)
        return str(raised.value)

    def saved(self, suffix):
        return sorted(Path("eval-reports").glob(f"golden-eval-*{suffix}"))


@pytest.fixture
def golden(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield Golden(tmp_path)
    sys.modules.pop("agent_under_test", None)
