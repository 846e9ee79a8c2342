import json
from pathlib import Path

import pytest


def listed(golden, *flags):
    return [case["id"] for case in golden.report("--dry-run", *flags)]


def test_choosing_cases(golden):
    golden.cases({"id": "a", "phase": 1}, {"id": "b", "phase": "Smoke"}, {"id": 3, "phase": 1}, {"id": "d"})
    assert listed(golden) == ["a", "b", "3", "d"]
    assert listed(golden, "--ids", "d, a", "--ids", "3") == ["a", "3", "d"]
    assert listed(golden, "--phase", "smoke") == ["b"]
    assert listed(golden, "--phase", 1, "--ids", "3,d", "--limit", 1) == ["3"]


def test_choosing_nothing_is_an_error(golden):
    golden.cases({"id": "refunds", "phase": 1})
    assert "did you mean 'refunds'?" in golden.refusal("run", "--dry-run", "--ids", "refund")
    assert "their phases are: '1'" in golden.refusal("run", "--dry-run", "--phase", 2)
    assert golden("run", "--dry-run", "--ids", ",").exit_code == 2


def test_a_file_as_windows_saves_it_with_notes_and_nulls(golden):
    case = {"id": "é", "question": "Ça va ?", "notes": "ours", "required_terms": None}
    Path("evals").mkdir()
    Path("evals/golden_cases.json").write_text(
        json.dumps([case], indent=1, ensure_ascii=False), "utf-8-sig", None, "\r\n"
    )
    assert golden.report("--dry-run") == [{"id": "é", "question": "Ça va ?"}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "1: not valid JSON: the file is empty"),
        (b'[\n{"id": "a"', "2: not valid JSON: it is cut off"),
        (b"```json\n[]\n```", "1: not valid JSON: remove the code fence"),
        (b"[\n// later\n]", "2: not valid JSON: it may hold no comment"),
        (b"[{'id': 1}]", "straight double quotes"),
        (b'[{"id": "a", "question": "?", "expected_numbers": [{"value": 1, "tolerance": 5}]}]', "'tolerance_pct'?"),
        (b'[\n{"id": "a",}\n]', " comma before "),
        (b'[\n"caf\xe9"]', "2: not UTF-8"),
        (b"[]", "1: expected a JSON array of one or more cases"),
        (b'[\n\n{"id": "a"}]', "3: question: Field required"),
        (b'[{"id": "a", "question": "?"},\n{"id": "a", "question": "?"}]', "2: two cases have the id 'a'"),
        (b'[{"id": "a", "question": "?", "required_term": ["x"]}]', "did you mean 'required_terms'?"),
        (b'[{"id": "a", "question": "?", "forbidden_terms": [\n""]}]', "2: forbidden_terms.0"),
        (b'[{"id": "a", "question": "?", "expected_numbers": [{\n"value": "1,5"}]}]', "2: expected_numbers.0.value"),
        (b'[{"id": "a", "question": "?", "expected_numbers": [{"value": NaN}]}]', "finite"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(golden, content, message):
    Path("golden_cases.json").write_bytes(content)
    refusal = golden.refusal("run", "--dry-run")
    assert refusal.startswith("golden_cases.json:")
    assert message in refusal
