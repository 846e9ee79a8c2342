import random

import pytest
from scipy.stats import binomtest
from sklearn import metrics

from guardrails.engine import evaluate_sync
from guardrails.evals.judging.calibration import Labelled, Opinion, calibrate, kappa
from guardrails.evals.judging.shares import share
from guardrails.evals.store import Eval
from guardrails.model import Interaction
from guardrails.policy import load_policy
from tests.evals.judging.commands import add_answer, evals, evals_json
from tests.model_server import completion, fails, model_server, passes
from tests.support import data_path, read_jsonl, write_policy


def assert_agrees_with_scikit_learn(result, people, evaluator):
    matrix = metrics.confusion_matrix(people, evaluator, labels=["fail", "pass"])
    assert list(result["confusion"].values()) == matrix.ravel().tolist()
    assert result["kappa"]["value"] == pytest.approx(metrics.cohen_kappa_score(people, evaluator))
    for name, expected in {
        "true_positive_rate": metrics.recall_score(people, evaluator, pos_label="fail"),
        "true_negative_rate": metrics.recall_score(people, evaluator, pos_label="pass"),
        "precision": metrics.precision_score(people, evaluator, pos_label="fail"),
        "accuracy": metrics.accuracy_score(people, evaluator),
    }.items():
        share = result[name]
        assert share["value"] == pytest.approx(expected)
        assert share["interval"] == pytest.approx(binomtest(share["count"], share["of"]).proportion_ci(method="wilson"))


@pytest.mark.parametrize("seed", range(10))
def test_the_figures_are_scikit_learns(seed):
    chance = random.Random(seed)
    cells = [("fail", "fail"), ("fail", "pass"), ("pass", "fail"), ("pass", "pass")]
    pairs = cells[::3] + chance.choices(cells, [chance.random() for _ in cells], k=chance.randrange(200))
    result = calibrate("rule", [Labelled("", None, "", Opinion(people), Opinion(rule)) for people, rule in pairs])
    assert_agrees_with_scikit_learn(result.model_dump(), *zip(*pairs, strict=True))


def test_the_numbers_check_on_ragtruth_gives_scikit_learns_figures(tmp_path):
    logs = [data_path("numbers/labelled.jsonl"), data_path("numbers/clean.jsonl")]
    path = write_policy(tmp_path, {"type": "numbers"})
    evals_json("import", *logs, "--policy", path, "--failed-if", "metadata.spans")
    policy, people, check = load_policy(path), [], []
    for line in read_jsonl(*logs):
        outcome = evaluate_sync(policy, Interaction(**line)).results[0].outcome
        if outcome in ("pass", "fail"):
            people.append("fail" if line["metadata"].get("spans") else "pass")
            check.append(outcome)
    assert len(check) > 400
    assert_agrees_with_scikit_learn(evals_json("calibrate", "numbers"), people, check)


def test_kappas_interval_is_the_textbooks_on_a_large_table():
    # With even margins the standard error is sqrt(0.8 * 0.2 / 1000) / 0.5, and 1.96 of them are 0.0496.
    assert kappa([400, 100, 100, 400]).interval == pytest.approx((0.6 - 0.0496, 0.6 + 0.0496), abs=0.005)


def test_a_few_labels_that_agree_prove_little():
    few = kappa([3, 0, 0, 3])
    assert (few.value, few.interval[1]) == (1, 1)
    assert few.interval[0] < 0.5
    assert kappa([0, 0, 0, 9]).value is None


@pytest.fixture
def labelled(store):
    add_answer(store, "caught", people=False, checks={"rule": False})
    add_answer(store, "slipped \x1b[2J by", id="miss", people=False, checks={"rule": True})
    add_answer(store, "harmless", id="alarm", people=True, checks={"rule": False}, route="chat")
    add_answer(store, "unseen", people=True, checks={"other": True})
    add_answer(store, "unlabelled", checks={"rule": False})
    return store


def test_stored_evals_are_set_against_peoples_labels(labelled):
    result = evals_json("calibrate", "rule")
    assert list(result["confusion"].values()) == [1, 1, 1, 0]
    assert result["left_out"] == {"skip": 0, "error": 0, "not_evaluated": 1}
    assert {item["id"]: item["kind"] for item in result["disagreements"]} == {"miss": "missed", "alarm": "false_alarm"}
    assert evals_json("calibrate", "rule", "--route", "chat")["true_positive_rate"]["value"] is None


def test_the_terminal_shows_the_disagreements_as_text(labelled):
    result = evals("calibrate", "rule")
    assert "50.0% (1 of 2; 9.5% to 90.5%)" in result.stdout
    assert "miss\n  answer: slipped \N{REPLACEMENT CHARACTER}[2J by\n  people: As I read it." in result.stdout
    assert "People failed only 2" in result.stderr


def test_a_label_without_a_critique_shows_what_was_marked(tmp_path):
    (tmp_path / "log.jsonl").write_text('{"answer": "We open on Sundays.", "metadata": {"spans": [[11, 18]]}}')
    policy = write_policy(tmp_path, {"type": "banned_terms", "terms": ["falcon"]})
    evals_json("import", "log.jsonl", "--policy", policy, "--failed-if", "metadata.spans")
    assert evals_json("calibrate", "banned_terms")["disagreements"][0]["people_critique"] == "Marked 'Sundays'."


def test_a_draft_judge_is_measured_and_not_stored(labelled, tmp_path):
    policy = write_policy(tmp_path, {"type": "judge", "template": "clarity", "concurrency": 1})
    before = list(labelled.rows(Eval))
    with model_server(fails("wordy"), completion("?"), passes()) as server:
        result = evals_json("calibrate", "judge", "--policy", policy, server=server, status=2)
    assert (result["total"], result["left_out"]["error"], len(server.requests)) == (3, 1, 4)
    assert "does not parse" in result["warnings"][0]
    assert list(labelled.rows(Eval)) == before


def test_a_refused_key_stops_a_draft_and_is_named(labelled, tmp_path):
    policy = write_policy(tmp_path, {"type": "judge", "template": "clarity"})
    with model_server((401, {}, b"")) as server:
        result = evals("calibrate", "judge", "--policy", policy, server=server)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "API key" in result.stderr


def test_evals_of_two_versions_of_a_judge_are_warned_of(labelled):
    with model_server(passes()) as server:
        evals("judge", "--template", "clarity", server=server)
        assert "versions" not in evals("calibrate", "clarity").stderr
        evals("judge", "--template", "clarity", "--route", "chat", "--judge-model", "large", server=server)
    assert "2 versions" in evals("calibrate", "clarity").stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rules"], "evaluators are: other, rule"),
        (["rule", "--route", "none"], "has a person's label"),
        (["rule", "--judge-model", "large"], "flags need --policy"),
    ],
)
def test_nothing_to_measure_is_an_error(arguments, cause, labelled):
    result = evals("calibrate", *arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_only_all_is_a_hundred_percent():
    assert str(share(19_540, 19_541)).startswith("99.9% (19540 of 19541; 99.9% to 99.9%")
    assert str(share(1, 19_541)).startswith("0.1%") and str(share(5, 5)).startswith("100.0%")
