import json
import pickle

import pytest

from guardrails import PolicyError
from guardrails.policy import load_policy, parse_untrusted_policy
from tests.support import make_policy, run_check, write_policy

ITEM = {"properties": {"price": {"type": "number"}, "at": {"format": "date-time"}}, "required": ["price"]}
SCHEMA = {"type": "object", "properties": {"items": {"items": {"$ref": "#/$defs/item"}}}, "$defs": {"item": ITEM}}
CHECK = {"type": "json_schema", "schema": SCHEMA}


@pytest.mark.parametrize(
    ("answer", "wrong"),
    [
        ('{"items": [{"price": 1, "at": "2026-01-01T10:00:00Z"}]}', []),
        ('\n{"é🙂": "items", "items" : [{"price": 1, "x": "9"},\r\n {"pr\\u0069ce": "9"}]}', ['"9"']),
        ('{"items": [{}, {"price": 1, "at": "today"}]}', ["{}", '"today"']),
        (" [1] ", ["[1]"]),
    ],
)
def test_a_finding_is_the_wrong_value(answer, wrong):
    result = run_check(CHECK, answer)
    assert (result.outcome, [finding.text for finding in result.findings]) == ("fail" if wrong else "pass", wrong)
    assert all(finding.start == answer.rindex(finding.text) for finding in result.findings)


@pytest.mark.parametrize(
    "answer",
    ["", "Sure! {}", '{"a": NaN}', '{"items": [{}], "items": []}', "```json\n{}\n```", "[" * 20_000],
    ids=lambda answer: answer[:20],
)
def test_what_a_client_cannot_read_fails(answer):
    assert run_check(CHECK, answer).category == "invalid_json"


def test_a_code_block_can_be_accepted():
    result = run_check({**CHECK, "fenced": True}, '```json\r\n{"items": [{"price": null}]}\r\n```\n')
    assert [finding.text for finding in result.findings] == ["null"]
    assert "$.items[0].price" in result.critique


def test_a_schema_file_means_the_same_and_reaches_workers(tmp_path):
    (tmp_path / "s.json").write_text(json.dumps(SCHEMA), "utf-8-sig")
    policy = load_policy(write_policy(tmp_path, {"type": "json_schema", "schema_file": "s.json"}))
    (tmp_path / "s.json").write_text('{\n"type": }')
    assert pickle.loads(pickle.dumps(policy)).revision == make_policy(CHECK).revision
    with pytest.raises(PolicyError, match=r"s.json:2: not JSON"):
        load_policy(tmp_path / "policy.yaml")


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ({"items": {"$ref": "https://schemas.invalid/a.json"}}, "nothing is fetched"),
        ({"$ref": "#/$defs/gone"}, "is not in this schema"),
        ({"type": "text"}, "not a JSON Schema"),
        (None, "needs `schema`"),
    ],
)
def test_an_unusable_schema_is_refused_at_load(schema, message):
    with pytest.raises(PolicyError, match=message):
        make_policy({"type": "json_schema", "schema": schema})


@pytest.mark.parametrize("check", ["json_schema, schema: {}", "tools, deny: a", "classifier, model: a/b, labels: c"])
def test_a_stranger_may_bring_no_schema_and_no_model(check):
    with pytest.raises(PolicyError, match="only built-in checks"):
        parse_untrusted_policy(f"checks: [{{type: {check}}}]")
