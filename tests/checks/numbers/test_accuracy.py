import runpy

import pytest

from tests.support import ROOT, data_path, read_jsonl, run_check

benchmark = runpy.run_path(str(ROOT / "benchmarks" / "numbers_accuracy.py"))
TARGETS = {
    "clean": 0.96,
    "labelled": 0.70,
    "planted": 0.97,
    "derived": 0.92,
    "derived_wrong": 0.95,
    "lookup": 0.97,
    "lookup_wrong": 0.70,
}


def score(name, cases):
    return sum(benchmark["is_judged_rightly"](name, case) for case in cases) / len(cases)


@pytest.mark.parametrize(("name", "target"), TARGETS.items())
def test_labelled_sets(name, target):
    assert score(name, read_jsonl(data_path(f"numbers/{name}.jsonl"))) >= target


@pytest.mark.parametrize(("name", "target"), [("worked", 0.9), ("worked_wrong", 0.95)])
def test_answers_that_show_their_working(name, target):
    assert score(name, benchmark["worked_sets"]()[name]) >= target


@pytest.mark.parametrize("name", ["numbers", "numbers_reasoning"])
def test_cases(name):
    cases = read_jsonl(data_path(f"cases/{name}.jsonl"))
    outcomes = [(case["why"], run_check(case["check"], **case["interaction"]).outcome) for case in cases]
    assert outcomes == [(case["why"], case["expect"]["outcome"]) for case in cases]
