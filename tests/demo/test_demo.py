import os
import sqlite3
import subprocess
import sys
from contextlib import closing

from guardrails.demo.agent import answer
from guardrails.demo.tour import take_tour
from tests.support import cli, read_records

# Runs the command as the core install would: no extra can be imported.
WITHOUT_EXTRAS = """
import sys
sys.modules.update(dict.fromkeys(["fastapi", "httpx", "httpx2", "sqlalchemy", "psycopg", "tenacity", "pyarrow"]))
sys.modules.update(dict.fromkeys(["sqlglot", "jsonschema"]))
from guardrails.cli import main
main()
"""


def on_core_install(*arguments, **options):
    command = [sys.executable, "-c", WITHOUT_EXTRAS, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)


def test_each_mistake_is_caught_and_the_replay_agrees(tmp_path):
    _, exchanges, replayed = take_tour(tmp_path)
    caught = [
        (each.verdict.action, [result.category for result in each.verdict.results if result.outcome == "fail"])
        for each in exchanges
    ]
    assert caught == [
        ("allow", []),
        ("modify", ["unsupported"]),
        ("allow", []),
        ("flag", ["unknown_source"]),
        ("modify", ["undisclosed_stale"]),
        ("modify", ["banned_term"]),
    ]
    assert ["".join(each.received) for each in exchanges] == [each.verdict.answer for each in exchanges]
    assert exchanges[1].received == ["The West led, with revenue of $1.84M."]
    [(_, refusal)] = exchanges[2].refused_calls
    assert replayed.pop(2) == refusal
    assert replayed == [each.verdict for each in exchanges]
    with closing(sqlite3.connect(tmp_path / "shop.db")) as shop:
        assert shop.execute("SELECT count(*) FROM sales").fetchone() == (6,)
    stream = exchanges[-1].received
    assert len(stream) > 3
    assert "Proj" not in "".join(stream)


def test_the_command_marks_the_offending_words_and_leaves_nothing_behind(tmp_path):
    result = on_core_install("demo", cwd=tmp_path, env={**os.environ, "TMPDIR": str(tmp_path)})
    assert (result.returncode, result.stderr) == (0, "")
    for shown in ["»$1.48M«", "»[3]«", "Proj|ect| Falc|on«", "It did not run", "7 of 7 verdicts are the same"]:
        assert shown in result.stdout
    assert "1842310.55" in result.stdout.replace(",", "")
    assert ["citations", "1", "1", "5", "50%"] in map(str.split, result.stdout.splitlines())
    assert list(tmp_path.iterdir()) == []


def test_the_kept_files_work_with_the_other_commands(tmp_path):
    assert cli("demo", "--keep", tmp_path).returncode == 0
    assert len(read_records(tmp_path / "records")) == 7
    assert cli("replay", "policy.yaml", "records", "--against", "recorded", cwd=tmp_path).returncode == 0
    agent = "guardrails.demo.agent:answer"
    assert on_core_install("golden", "run", "--agent", agent, "--policy", "policy.yaml", cwd=tmp_path).returncode == 0
    refreshed = on_core_install(
        "golden", "refresh", cwd=tmp_path, env={**os.environ, "DATABASE_URL": "sqlite:///shop.db"}
    )
    assert "0 of 1 values changed" in refreshed.stdout


def test_a_folder_in_use_is_left_alone(tmp_path):
    (tmp_path / "policy.yaml").write_text("mine")
    result = cli("demo", "--keep", tmp_path)
    assert (result.returncode, (tmp_path / "policy.yaml").read_text()) == (2, "mine")
    assert "is not empty" in result.stderr


def test_the_agent_answers_from_its_table_and_documents():
    assert answer("What was revenue in Q3?").answer == "Q3 revenue was $3.61M."
    assert answer("Can I return a desk?").sources[0].title == "returns.md"
    assert answer("Can I return a desk?", force_source="sql_only").route == "no_data"
