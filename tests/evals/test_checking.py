"""What counts after a policy has changed and run again, by either way of running it."""

import pytest

from guardrails import Guard, Interaction
from guardrails.evals.checking import run_policy
from guardrails.evals.filters import AnswerFilter
from guardrails.evals.store import Answer, Eval
from guardrails.policy import load_policy
from tests.evals.samples import evals, every_row, person, write_log
from tests.support import write_policy

LINE = {"id": "a", "answer": "Soon.", "sources": [{"kind": "web", "text": "Soon.", "captured_at": "2026-05-20T08:00Z"}]}
FAILS = {"id": "rule", "type": "banned_terms", "terms": ["soon"]}
PASSES = FAILS | {"terms": ["never"]}
SKIPS = FAILS | {"when": {"route": "sql"}}
ERRS = {"id": "rule", "type": "stale_data", "max_age": "24h"}  # the answer has no time
OTHER = PASSES | {"id": "other"}


@pytest.fixture(params=["import", "api"])
def run(request, store, db_url, tmp_path):
    log = write_log(tmp_path / "log.jsonl", [LINE])
    evals("import", log, "--db", db_url)

    def run(*checks):
        policy = write_policy(tmp_path, *checks)
        if request.param == "import":
            evals("import", log, "--db", db_url, "--policy", policy)
        else:
            run_policy(store, load_policy(policy), AnswerFilter())
        answer = store.get(Answer, "a")
        return answer.outcome, list(answer.errors)

    return run


def test_only_the_last_run_of_a_check_counts(run, store):
    expected = [(FAILS, False, []), (SKIPS, True, []), (PASSES, True, []), (ERRS, None, ["rule"])]
    for check, outcome, errors in [*expected, (SKIPS, True, []), *expected]:
        assert run(check, OTHER) == (outcome, errors), check
        rows = every_row(store)
        assert (run(check, OTHER), every_row(store)) == ((outcome, errors), rows)
    assert [row.latest for row in store.rows(Eval) if row.evaluator_name == "rule"] == [False, False]
    assert run(FAILS) == run(OTHER) == (False, [])
    store.add_evals([person(True, "rule", answer_id="a")])
    assert run(SKIPS) == (True, [])


def test_a_recorded_result_outlives_an_error_of_the_same_check(store, db_url, tmp_path):
    policy = write_policy(tmp_path, PASSES)
    verdict = Guard(policy).check_sync(Interaction(**LINE)).model_dump(mode="json")
    without_text = {"id": "a", "answer": "", "gap": {"kind": "unreadable", "reason": "Not kept."}}
    log = write_log(tmp_path / "log.jsonl", [{"version": 1, "interaction": without_text, "verdict": verdict}])
    evals("import", log, "--db", db_url)
    assert run_policy(store, load_policy(policy), AnswerFilter()).checks["rule"]["error"] == 1
    assert store.get(Answer, "a").outcome is True
