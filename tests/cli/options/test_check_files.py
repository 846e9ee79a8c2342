import json
import subprocess
import sys

import pytest

from tests.support import ROOT, cli, write_policy

CODE = """\
from guardrails import Check


class Short(Check):
    type = "short"
    most: int

    def run(self, interaction):
        return self.failed("too_long", "Too long.") if len(interaction.answer) > self.most else self.passed()
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(CODE.replace("\n", "\r\n"), "utf-8-sig")
    write_policy(tmp_path, {"type": "short", "most": 3, "examples": {"fail": ["long"]}})
    return tmp_path


@pytest.mark.parametrize("command", ["test", "alerts", "dashboard"])
def test_a_command_knows_the_check_only_with_its_file(folder, command):
    assert cli(command, "policy.yaml", cwd=folder).returncode == 2
    assert cli(command, "policy.yaml", "--checks", "mine.py", cwd=folder).returncode == 0


def test_check_runs_it(folder):
    done = cli("check", "--checks", "mine.py", "policy.yaml", "--json", input="long", cwd=folder)
    assert json.loads(done.stdout)["results"][0]["category"] == "too_long"


@pytest.mark.parametrize("workers", ["1", "2"])
def test_replay_runs_it_in_every_worker(folder, workers):
    (folder / "log.jsonl").write_text('{"answer": "long"}\n{"answer": "no"}\n')
    done = cli("replay", "policy.yaml", "log.jsonl", "--checks", "mine.py", "--workers", workers, "--json", cwd=folder)
    assert json.loads(done.stdout)["checks"]["short"]["pass_rate"] == 0.5


def test_a_worker_on_another_machine_gets_the_code_with_the_policy(folder):
    send = """
import pickle, sys
from guardrails.policy import check_files, load_policy
check_files.load_check_file("mine.py")
sys.stdout.buffer.write(pickle.dumps(load_policy("policy.yaml")))
"""
    sent = subprocess.check_output([sys.executable, "-c", send], cwd=folder)
    (folder / "mine.py").unlink()
    receive = "import pickle, sys; print(pickle.load(sys.stdin.buffer).checks[0].most)"
    assert subprocess.check_output([sys.executable, "-c", receive], input=sent).strip() == b"3"


@pytest.mark.parametrize(
    ("code", "message"),
    [("\nx = (", "mine.py:2: SyntaxError"), ("\n\nimport gone", "mine.py:3: ModuleNotFound"), ("", "no subclass")],
)
def test_a_fault_in_the_file_names_its_line(folder, code, message):
    (folder / "mine.py").write_text(code)
    done = cli("test", "policy.yaml", "--checks", "mine.py", cwd=folder)
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_the_agent_policy_passes_its_examples():
    done = cli("test", ROOT / "policies" / "agent.yaml")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("check", "extra"),
    [
        ({"type": "sql"}, "sql"),
        ({"type": "json_schema", "schema": {}}, "json-schema"),
        ({"type": "classifier", "model": "a/b", "labels": "c"}, "models"),
    ],
)
def test_a_missing_extra_is_named_and_the_schema_needs_none(tmp_path, check, extra):
    without_extras = """
import sys
sys.modules.update(dict.fromkeys(["sqlglot", "jsonschema", "torch", "transformers"]))
from guardrails.cli import main
from guardrails.policy.schema import policy_schema
policy_schema()
main()
"""
    command = [sys.executable, "-c", without_extras, "test", write_policy(tmp_path, check)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, f"install guardrails-middleware[{extra}]" in done.stderr) == (2, True), done.stderr
