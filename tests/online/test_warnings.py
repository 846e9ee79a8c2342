import pytest
import structlog

from guardrails import Interaction, attach
from guardrails.model import misspelt_fields
from tests.doubles import terms


def warnings_of(work, times=3):
    with structlog.testing.capture_logs() as lines:
        for _ in range(times):
            work()
    return [line["advice"] for line in lines if line["log_level"] == "warning"]


@pytest.mark.parametrize(
    ("given", "found"),
    [
        (
            {"source": "a", "toolCalls": [1], "Route": "b"},
            {"source": "sources", "toolCalls": "tool_calls", "Route": "route"},
        ),
        (
            {"context": "a", "question": "b", "histroy": [1]},
            {"context": "sources", "question": "query", "histroy": "history"},
        ),
        ({"context": "a", "sources": ["b"]}, {}),
        ({"context": [], "query_id": 1, "cost": 2, "model": "m", "prompt_tokens": 5, "role": "user", "score": 1}, {}),
    ],
)
def test_near_misses(given, found):
    assert misspelt_fields(given) == found


def test_a_near_miss_is_accepted_and_said_once_however_it_comes(rig):
    guard = rig.start(terms("owl"))
    for key, work in {
        "source": lambda: guard.check_sync(Interaction(answer="Yes.", source="A fact.")),
        "context": lambda: guard.protect(lambda: attach(context="A fact.") or "Yes.")(),
        "docs": lambda: guard.protect(lambda: {"answer": "Yes.", "docs": ["A fact."]})(),
    }.items():
        assert warnings_of(work) == [f"`{key}` is not read. Did you mean `sources`?"]
    assert rig.records()[0]["interaction"]["metadata"] == {"misspelt_fields": {"source": "sources"}}


def test_a_condition_that_misses_only_by_letter_case(rig):
    guard = rig.start(terms("owl", when={"route": "rag"}))
    assert warnings_of(lambda: guard.check_sync(Interaction(answer="a", route="sql"))) == []
    [advice] = warnings_of(lambda: guard.check_sync(Interaction(answer="a", route="RAG")))
    assert "letter case" in advice


def test_a_condition_whose_field_is_never_given(rig):
    guard = rig.start(terms("owl", when={"route": "rag"}), terms("kite", id="b", when={"metadata.tenant": "eu"}))
    guard.check_sync(Interaction(answer="a", metadata={"tenant": "us"}))
    [advice] = warnings_of(lambda: guard.check_sync(Interaction(answer="a")), times=50)
    assert "`route`" in advice


def test_a_source_without_a_date(rig):
    guard = rig.start({"type": "stale_data", "max_age": "1h"})
    [advice] = warnings_of(lambda: guard.check_sync(Interaction(answer="a", sources=["A fact."])))
    assert "captured_at" in advice


def test_a_source_whose_content_is_under_a_key_that_is_not_read(rig):
    guard = rig.start({"type": "numbers"})
    [advice] = warnings_of(lambda: guard.check_sync(Interaction(answer="a", sources=[{"title": "Q4", "txt": "5"}])))
    assert "neither `text` nor `rows`" in advice
