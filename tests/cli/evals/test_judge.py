import pytest

from tests.evals.judging.commands import add_answer, evals
from tests.evals.judging.test_run import by_answer
from tests.model_server import model_server, passes
from tests.support import write_policy

TONE = {"type": "judge", "id": "tone", "template": {"prompt": "Is it polite?", "categories": ["wordy"]}}


def test_a_policy_gives_the_judges_and_their_targets(store, tmp_path, monkeypatch):
    add_answer(store, "bad", route="chat")
    add_answer(store, "odd", route="sql")
    monkeypatch.setenv("GUARDRAILS_JUDGE_MODEL", "from-environment")
    with model_server(by_answer) as server:
        tone = {**TONE, "base_url": server.url, "model": "from-policy", "target": "90%", "when": {"route": "chat"}}
        policy = write_policy(tmp_path, tone)
        result = evals("judge", "--policy", policy)
        evals("judge", "--policy", policy, "--judge-model", "from-flag")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[1].split()[:7] == ["tone", "wordy", "1", "0", "1", "1", "0"]
    assert [request["model"] for request in server.requests] == ["from-policy", "from-flag"]


def test_a_judge_of_its_own_answers_is_warned_of(store):
    add_answer(store, "good", metadata={"model": "lab/Tiny-2026-01-05"})
    with model_server(passes()) as server:
        assert "wrote 1 of the answers" in evals("judge", "--template", "clarity", server=server).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--template", "style"], "choose from groundedness"),
        (["--judge-concurrency", "0"], "concurrency"),
        (["--judge-timeout", "soon"], "not a duration"),
        ([], "no stored answer matches"),
    ],
)
def test_a_run_that_cannot_start_says_why(arguments, cause, store):
    with model_server(passes()) as server:
        result = evals("judge", *arguments, server=server)
    assert (result.exit_code, server.requests) == (2, [])
    assert cause in result.stderr


@pytest.mark.parametrize("arguments", [["judge"], ["compare"], ["bootstrap", "notes.md"]])
def test_each_command_says_how_to_name_an_endpoint(arguments, tmp_path):
    result = evals(*arguments)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "GUARDRAILS_JUDGE_BASE_URL" in result.stderr
