"""Floors under the measured accuracy, on the held-out half of each public set, and the reported cases."""

import importlib

import pytest

from tests.support import ROOT, data_path, read_jsonl, run_check

# The share that is judged rightly by default, and by sure findings alone.
FLOORS = {
    "clean": (0.96, 0.99),
    "labelled": (0.68, 0.30),
    "planted": (0.97, 0.70),
    "derived": (0.92, 0.97),
    "derived_wrong": (0.95, 0.50),
    "lookup": (0.97, 0.98),
    "lookup_wrong": (0.90, 0.80),
    "everyday": (0.85, 0.98),
    "everyday_wrong": (0.88, 0.60),
}


@pytest.fixture
def benchmark(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    return importlib.import_module("numbers_accuracy")


def shares(marks):
    return [sum(flags) / len(marks) for flags in zip(*marks, strict=True)]


@pytest.mark.parametrize(("name", "floors"), FLOORS.items())
def test_public_sets(benchmark, name, floors):
    cases = filter(benchmark.is_held_out, read_jsonl(data_path(f"numbers/{name}.jsonl")))
    by_default, when_sure, *_ = shares([benchmark.mark(name, case) for case in cases])
    assert by_default >= floors[0]
    assert when_sure >= floors[1]


def test_correct_restores_most_planted_answers_and_leaves_clean_ones_alone(benchmark):
    sets = benchmark.folder_sets(data_path("numbers"))
    planted, clean = (filter(benchmark.is_held_out, sets[name]) for name in ("planted", "clean"))
    *_, changed, restored = shares([benchmark.mark("planted", case) for case in planted])
    assert restored >= 0.5
    assert restored >= 0.95 * changed
    *_, changed, _ = shares([benchmark.mark("clean", case) for case in clean])
    assert changed <= 0.004


@pytest.mark.parametrize(("name", "floor"), [("own worked", 0.9), ("own worked_wrong", 0.92)])
def test_answers_that_show_their_working(benchmark, name, floor):
    cases = benchmark.worked_sets()[name]
    assert shares([benchmark.mark(name, case) for case in cases])[0] >= floor


@pytest.mark.parametrize("name", ["numbers", "numbers_reasoning", "reported", "reported_languages"])
def test_cases(name):
    cases = [case for case in read_jsonl(data_path(f"cases/{name}.jsonl")) if case["check"]["type"] == "numbers"]
    assert cases
    for case in cases:
        result, expected = run_check(case["check"], **case["interaction"]), case["expect"]
        assert result.outcome == expected["outcome"], case["why"]
        if text := expected.get("finding_contains"):
            assert any(text in finding.text for finding in result.findings), case["why"]
