import json
import signal
import subprocess
import sys

import pytest

from guardrails import Guard, Interaction
from guardrails.evals.store import Answer, Eval, Store
from tests.evals.samples import EVERY_FIELD, evals, every_row, write_log
from tests.support import wait_until

IMPORT = [sys.executable, "-m", "guardrails", "evals", "import"]

# The command, which kills itself in its second transaction, when the answers are written and their evals are not.
DIES_HALF_WAY = """
import os, signal
from guardrails.cli import main
from guardrails.evals.store import evaluations

insert, batches = evaluations.insert_evals, iter([True, False])
evaluations.insert_evals = lambda *a, **k: insert(*a, **k) if next(batches) else os.kill(os.getpid(), signal.SIGKILL)
main()
"""


def counts(*arguments, **options):
    printed = json.loads(evals("import", *arguments, "--json", **options).stdout)
    return {name: count for name, count in printed.items() if count}


def test_records_become_evals_and_a_second_import_adds_nothing(store, db_url, policy_path, tmp_path):
    guard = Guard(policy_path, records=tmp_path / "records")
    guard.check_sync(Interaction(**EVERY_FIELD))
    guard.check_sync(Interaction(id="a2", answer="Project Falcon ships."))
    guard.close()
    arguments = tmp_path / "records", "--db", db_url, "--policy", policy_path, "--label", "test"
    assert counts(*arguments) == {"answers": 2, "evals": 3}  # the skipped check makes none
    before = every_row(store)
    assert counts(*arguments) == {"known": 2}
    assert every_row(store) == before

    (row,) = store.having(Eval, "answer_id", ["a2"])
    assert (row.evaluator_name, row.outcome, row.category, row.labels) == ("codenames", False, "banned_term", ["test"])
    assert json.loads(row.eval_prompt)["terms"] == ["project falcon"]
    assert (store.get(Answer, "a2").text, store.get(Answer, "a2").action) == ("Project Falcon ships.", "block")


def test_an_answer_that_could_not_be_checked_has_no_eval_and_no_outcome(here, policy_path):
    write_log("log.jsonl", [{"id": "a", "answer": "", "gap": {"kind": "unreadable", "reason": "Not JSON."}}])
    assert counts("log.jsonl", "--policy", policy_path) == {"answers": 1}
    with Store("guardrails.db") as store:
        answer = store.get(Answer, "a")
    assert (answer.outcome, answer.errors) == (None, {"codenames": "Not JSON.", "numbers": "Not JSON."})


def test_an_import_that_is_killed_and_run_again_ends_with_the_same_rows(store, db_url, policy_path, tmp_path):
    lines = (
        {
            "query": f"Q{n % 7}",
            "answer": "Project Falcon" * (n % 2),
            "sources": ["s"],
            "created_at": "2026-05-24T09:00Z",
        }
        for n in range(520)
    )
    arguments = [write_log(tmp_path / "log.jsonl", lines), "--policy", policy_path, "--label", "test", "--db"]
    killed = subprocess.run([sys.executable, "-c", DIES_HALF_WAY, "evals", "import", *arguments, db_url], check=False)
    assert killed.returncode == -signal.SIGKILL
    assert counts(*arguments, db_url) == {"answers": 270, "evals": 270, "known": 250}
    evals("import", *arguments, tmp_path / "undisturbed.db")
    with Store(str(tmp_path / "undisturbed.db")) as undisturbed:
        assert every_row(store) == every_row(undisturbed)


def test_equal_lines_are_kept_apart_and_a_renamed_log_is_known(here):
    write_log("one.jsonl", [{"answer": "Yes."}] * 2)
    assert counts("one.jsonl") == {"answers": 2}
    assert counts((here / "one.jsonl").rename("two.jsonl")) == {"known": 2}


@pytest.mark.parametrize(
    ("flag", "values", "outcomes"),
    [
        ("--passed-if", [True, "No", " PASS ", 0, None, ""], [True, False, True, False, None, None]),
        ("--failed-if", [True, "no", [[0, 3]], [], None, "fail"], [False, True, False, True, True, False]),
    ],
)
def test_peoples_labels_are_read_from_a_log(here, flag, values, outcomes):
    write_log("log.jsonl", [{"answer": "Some text.", "metadata": {"mark": value}} for value in [*values, "perhaps"]])
    assert (
        "log.jsonl:7: metadata.mark is not a label"
        in evals("import", "log.jsonl", flag, "metadata.mark", status=2).stderr
    )
    with Store("guardrails.db") as store:
        assert [row.outcome for row in store.rows(Answer)] == outcomes
        assert all(row.human_eval for row in store.rows(Eval))


def test_follow_keeps_up_with_a_live_folder(here):
    (here / "records").mkdir()
    with (
        Store("guardrails.db") as store,
        subprocess.Popen([*IMPORT, "records", "--follow"], stdout=subprocess.PIPE, text=True) as process,
    ):
        try:
            (first := here / "records" / "1.jsonl").write_text('{"id": "a", "answer": "One."}\n{"id": "b", "ans')
            wait_until(lambda: store.get(Answer, "a"))
            with first.open("a") as file:
                file.write('wer": "Two."}\n')
            write_log("records/2.jsonl", [{"id": "c", "answer": "Three."}])
            wait_until(lambda: store.get(Answer, "b") and store.get(Answer, "c"))
        finally:
            process.terminate()
        assert process.wait() == 0
        assert "unreadable" not in process.stdout.read()


def test_a_deleted_interaction_stays_out_and_leaves_no_text_in_the_file(here):
    write_log("log.jsonl", [{"id": "a", "query": "private-1", "answer": "private-2"}, {"id": "b", "answer": "Two."}])
    evals("import", "log.jsonl")
    assert "nothing was deleted" in evals("delete", "a", "c", status=2).stderr
    assert evals("delete", "a").stdout == "Deleted 1 answer.\n"
    assert not any(b"private" in path.read_bytes() for path in here.glob("guardrails.db*"))
    assert counts("log.jsonl") == {"known": 1, "deleted": 1}
    assert counts("log.jsonl", "--restore") == {"answers": 1, "known": 1}


def test_a_misspelt_field_does_not_pass_every_answer(here):
    write_log("log.jsonl", [{"answer": "Right."}, {"answer": "Wrong.", "metadata": {"wrong": True}}])
    assert "no line has metadata.wrng" in evals("import", "log.jsonl", "--failed-if", "metadata.wrng", status=2).stderr
    assert "--passed-if" in evals("import", "log.jsonl", "--failed-if", "metadata.wrong", "--follow", status=2).stderr
    assert counts("log.jsonl", "--failed-if", "metadata.wrong") == {"answers": 2, "evals": 2}
