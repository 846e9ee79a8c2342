import signal
import subprocess
import sys
import threading

from guardrails.evals.store import Answer, Eval
from tests.evals.judging.commands import add_answer, evals, evals_json, tagged_in
from tests.model_server import completion, fails, model_server, passes
from tests.support import wait_until


def by_answer(request):
    return {"good": passes(), "bad": fails("wordy", "Too long.")}.get(tagged_in(request, "answer"), completion("Hm."))


def test_judgements_become_evals_and_errors_do_not(store):
    for text in ("good", "bad", "odd"):
        add_answer(store, text, id=text)
    with model_server(by_answer) as server:
        result = evals_json("judge", "--template", "clarity", "--template", "relevance", server=server, status=2)
    clarity = result["checks"]["clarity"]
    assert [clarity[key] for key in ("pass", "fail", "error", "categories")] == [1, 1, 1, {"wordy": 1}]
    assert result["checks"]["relevance"]["skip"] == 3
    rows = {row.answer_id: row for row in store.rows(Eval)}
    assert {name: row.outcome for name, row in rows.items()} == {"good": True, "bad": False}
    assert (rows["bad"].evaluator_name, rows["bad"].category, rows["bad"].critique) == ("clarity", "wordy", "Too long.")
    assert "first reading" in rows["bad"].eval_prompt
    assert not rows["bad"].human_eval
    assert "does not parse" in store.get(Answer, "odd").errors["clarity"]


def test_only_a_changed_judge_is_asked_again(store):
    add_answer(store, "good")
    arguments = ["judge", "--template", "clarity", "--judge-cache", ""]
    with model_server(by_answer) as server:
        runs = [evals_json(*arguments, *more, server=server) for more in ([], [], ["--judge-model", "large"])]
    assert [(run["evals"], run["checks"]["clarity"]["pass"]) for run in runs] == [(1, 1), (0, 1), (1, 1)]
    assert [request["model"] for request in server.requests] == ["tiny", "large"]


def test_filters_and_the_limit_choose_the_answers(store):
    for number in range(4):
        add_answer(store, f"answer {number}", route="chat" if number else "sql", created_at=f"2026-05-0{number + 1}")
    with model_server(passes()) as server:
        evals_json("judge", "--template", "clarity", "--route", "chat", "--limit", 2, server=server)
    assert sorted(tagged_in(request, "answer") for request in server.requests) == ["answer 1", "answer 2"]


def test_a_refused_key_stops_the_run_and_keeps_what_was_judged(store):
    for number in range(30):
        add_answer(store, f"answer {number}")
    with model_server(passes(), passes(), (401, {}, b"")) as server:
        result = evals("judge", "--template", "clarity", "--judge-concurrency", 1, server=server)
    assert (result.exit_code, len(list(store.rows(Eval)))) == (2, 2)
    assert "API key" in result.stderr
    assert len(server.requests) < 10


def test_an_old_pass_does_not_stand_in_for_a_changed_judges_error(store):
    add_answer(store, "good", id="a")
    with model_server(passes(), completion("Hm.")) as server:
        evals_json("judge", "--template", "clarity", server=server)
        evals_json("judge", "--template", "clarity", "--judge-model", "large", server=server, status=2)
    answer = store.get(Answer, "a")
    assert (answer.outcome, list(answer.errors)) == (None, ["clarity"])


def test_a_pause_longer_than_the_timeout_stops_the_run(store):
    for number in range(30):
        add_answer(store, f"answer {number}")
    with model_server(passes(), (429, {"Retry-After": "60"}, b"")) as server:
        result = evals("judge", "--template", "clarity", "--judge-concurrency", 1, server=server)
    assert (result.exit_code, len(list(store.rows(Eval)))) == (2, 1)
    assert "a pause of 60 s" in result.stderr
    assert len(server.requests) < 10


def test_ctrl_c_does_not_wait_for_the_model(store):
    add_answer(store, "good")
    released = threading.Event()
    main = "import signal; signal.signal(2, signal.default_int_handler); from guardrails.cli import main; main()"
    with model_server(lambda _: released.wait() and None) as server:
        flags = ["--template", "clarity", "--judge-base-url", server.url, "--judge-model", "m", "--judge-timeout", "1h"]
        with subprocess.Popen([sys.executable, "-c", main, "evals", "judge", *flags]) as process:
            try:
                wait_until(lambda: server.requests)
                process.send_signal(signal.SIGINT)
                assert process.wait(20) == 2
            finally:
                process.kill()
                released.set()
