import pytest

from guardrails import PolicyError
from tests.support import make_policy, run_check

REFUND = {"properties": {"amount": {"type": "number", "maximum": 100}}, "required": ["amount"]}
CHECK = {"type": "tools", "allow": ["refund", "crm_*"], "deny": "*_delete", "arguments": {"refund": REFUND}}


@pytest.mark.parametrize(
    ("name", "arguments", "category"),
    [
        ("crm_find", "anything", None),
        ("refund", '{"amount": 100}', None),
        ("shell", {}, "forbidden_tool"),
        ("Refund", {"amount": 500}, "forbidden_tool"),
        ("crm_DELETE", {}, "forbidden_tool"),
        ("refund", {"amount": 101}, "invalid_arguments"),
        ("refund", "", "invalid_arguments"),
        ("refund", '{"amount": 5', "invalid_arguments"),
        ("refund", [{"amount": 500}], "invalid_arguments"),
    ],
)
def test_each_call_is_judged(name, arguments, category):
    result = run_check(CHECK, tool_calls=[{"name": "crm_find"}, {"name": name, "arguments": arguments}])
    assert (result.outcome, result.category) == ("fail" if category else "pass", category)


def test_an_empty_list_allows_no_tool_and_no_call_is_a_skip():
    assert run_check({"type": "tools", "allow": []}, tool_calls=[{"name": "a"}]).outcome == "fail"
    assert run_check(CHECK, "Hello").outcome == "skip"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "needs `allow`"),
        ({"deny": "shell, eval"}, "write a list"),
        ({"allow": "refund", "arguments": {"refnud": REFUND}}, "'refnud', which is not an allowed tool"),
        ({"arguments": {"refund": {"type": 1}}}, "arguments.refund: not a JSON Schema"),
    ],
)
def test_bad_options_are_explained(options, message):
    with pytest.raises(PolicyError, match=message):
        make_policy({"type": "tools", **options})
