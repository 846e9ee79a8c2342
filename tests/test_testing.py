import pytest

from guardrails import Interaction
from guardrails.testing import assert_fails, assert_passes
from tests.logs.samples import BAD, FALCON, GOOD
from tests.support import make_policy, write_policy


@pytest.fixture
def policy(tmp_path):
    return write_policy(tmp_path, FALCON)


def test_the_critique_is_the_message(policy):
    assert assert_passes(policy, GOOD).action == "allow"
    with pytest.raises(AssertionError, match=r"^names \(fail\): The answer contains the banned term 'falcon'.$"):
        assert_passes(policy, Interaction(answer=BAD))


def test_expecting_a_failure(policy):
    assert assert_fails(policy, BAD, check="names").action == "block"
    with pytest.raises(AssertionError, match="expected to fail"):
        assert_fails(policy, GOOD)
    with pytest.raises(ValueError, match="it has names"):
        assert_fails(policy, BAD, check="nmes")


def test_an_answer_that_was_not_checked_neither_passes_nor_fails():
    policy = make_policy({**FALCON, "when": {"route": "sql"}})
    assert_passes(policy, GOOD, route="sql")
    with pytest.raises(AssertionError, match="Every check skipped"):
        assert_passes(policy, GOOD)
    for assertion in (assert_passes, assert_fails):
        with pytest.raises(AssertionError, match=r"names \(error\)"):
            assertion(policy, "x" * 1_000_001, route="sql")
    with pytest.raises(TypeError, match="no field 'rout'"):
        assert_passes(policy, GOOD, rout="sql")
