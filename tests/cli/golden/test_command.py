from pathlib import Path

from tests.support import cli


def test_a_dry_run_loads_no_agent_and_writes_nothing(golden):
    golden.cases({"id": "a", "question": "Two\nlines\x1b[2J"})
    result = golden("run", "--dry-run", "--agent", "missing:agent")
    assert result.stdout.splitlines()[1] == "a     any    Two lines\N{REPLACEMENT CHARACTER}[2J"
    assert not Path("eval-reports").exists()


def test_exit_status(golden):
    golden.cases({"id": "warns", "requires_sql": True}, {"id": "fails"})
    saved = golden.responses(warns="Yes.")
    assert cli("golden", "run", "--replay", saved, "--ids", "warns").returncode == 0
    assert golden("run", "--replay", saved).exit_code == 1
    assert golden("run").exit_code == 2


def test_a_judge_that_is_named_but_not_asked_for_is_warned_of(golden, monkeypatch):
    monkeypatch.setenv("GUARDRAILS_JUDGE_BASE_URL", "not an address")
    golden.cases({"id": "a"})
    result = golden("run", "--replay", golden.responses(a="Yes."), "--judge-model", "tiny")
    assert result.exit_code == 0
    assert "without --with-judge" in result.stderr
