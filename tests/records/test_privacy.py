import json

import pytest

from guardrails import Check, Finding, Interaction, Records, register
from tests.doubles import terms


@register
class Corrector(Check):
    """Puts `right` in place of `wrong`."""

    type = "corrector"
    pure = corrects = True
    wrong: str
    right: str

    def run(self, interaction):
        start = interaction.answer.find(self.wrong)
        if start < 0:
            return self.passed()
        end = start + len(self.wrong)
        finding = Finding(start=start, end=end, text=self.wrong, category="wrong", correction=self.right)
        return self.failed("wrong", f"It is {self.right}.", findings=[finding])


def start(rig, *checks, **options):
    return rig.start(*checks, records=Records(rig.folder / "records", **options))


def stored(rig, checks, text="redacted", **fields):
    start(rig, *checks, text=text).check_sync(Interaction(id="a", created_at="2026-01-01T00:00:00Z", **fields))
    [record] = rig.records()
    return record


def test_a_value_is_covered_where_only_its_key_says_that_it_is_private(rig):
    rows = [{"phoneNumber": 4155552671, "ssn": "078051120", "order": "4155552671"}]
    calls = [{"name": "fetch", "arguments": {"accessToken": ["aB3dE5gH7jK9mN1p"]}}]
    kept = stored(rig, [terms("night heron")], answer="Done.", sources=[{"rows": rows}], tool_calls=calls)[
        "interaction"
    ]
    assert kept["sources"][0]["rows"] == [{"phoneNumber": "█" * 10, "ssn": "█" * 9, "order": "4155552671"}]
    assert kept["tool_calls"][0]["arguments"] == {"accessToken": ["█" * 16]}


@pytest.mark.parametrize("text", ["redacted", "none"])
def test_private_records_hold_the_text_nowhere(rig, text):
    private = "Night Heron, ann@example.org"
    guard = start(rig, terms("night heron"), {"type": "citations"}, text=text)
    source = {"title": private, "text": private, "rows": [{private: private, "card": 4111111111111111}]}
    calls = [{"name": "mail", "arguments": {"to": private}}]
    answer = f"Plain. {private} (Source: {private})"
    guard.check_sync(
        Interaction(
            query=private,
            prompt=private,
            answer=answer,
            asides=[private],
            sources=[source],
            tool_calls=calls,
            history=[{"role": "user", "text": private}],
        )
    )
    [record] = rig.records()
    stored = json.dumps(record).lower()
    assert not any(word in stored for word in ["heron", "ann@", "4111111111111111"])
    assert ("plain." in stored) == (text == "redacted")
    assert record["interaction"]["gap"]["kind"] == "withheld"
    assert record["verdict"]["results"][0]["findings"][0]["start"] == 7


def test_a_redacted_record_keeps_no_part_of_what_it_covers(rig):
    calls = {"type": "patterns", "applies_to": "tool_calls", "patterns": ["password: \\S+"]}
    guard = start(rig, {"type": "numbers"}, {"type": "names", "action": "redact"}, calls, text="redacted")
    guard.check_sync(
        Interaction(
            id="a",
            created_at="2026-01-01T00:00:00Z",
            answer="Zed has 26 cards, such as 4242 4242 4242 4242.",
            sources=[{"id": "ann@example.org", "rows": [{"card": 4242424242424242.0}]}],
            tool_calls=[{"name": "log_in", "arguments": {"password": "hunter2"}}],
        )
    )
    [record] = rig.records()
    assert not any(word in json.dumps(record) for word in ["4242", "Zed", "ann@", "hunter2"])
    assert record["verdict"]["answer"] == "[redacted] has 26 cards, such as " + "█" * 19 + "."
    assert record["verdict"]["results"][0]["findings"][0]["text"].startswith("26")


def test_a_record_with_nothing_to_redact_can_be_replayed(rig):
    assert "gap" not in stored(rig, [terms("owl")], answer="Fine.")["interaction"]


def test_escaped_text_is_covered(rig):
    answer = json.dumps({"a": "Card:\n4111 1111 1111 1111\nNight&nbsp;Heron", "b": "ann%40example.org\n078-05-1120"})
    record = stored(rig, [terms("night heron")], answer=answer, query=answer, sources=[answer])
    assert not any(word in json.dumps(record) for word in ["4111", "Heron", "ann%", "078-05"])


def test_allowed_text_and_unlisted_links_leave_a_record_replayable(rig):
    checks = [{"type": "patterns", "detect": ["email"], "allow": ["help@example.org"]}, {"type": "links"}]
    text = "Write to help@example.org, or see https://example.org/help."
    record = stored(rig, checks, answer=text, sources=[text])
    assert "gap" not in record["interaction"]
    assert record["interaction"]["sources"][0]["text"] == text


def test_only_the_tenants_own_terms_are_covered(rig):
    check = {"type": "banned_terms", "by": "metadata.tenant", "lists": {"a": ["owl"], "b": ["kite"]}}
    assert stored(rig, [check], answer="owl kite", metadata={"tenant": "a"})["interaction"]["answer"] == "███ kite"


def test_a_redacted_name_is_covered_wherever_it_is_repeated(rig):
    fields = {"query": "Who is ZED?", "history": [{"role": "user", "text": "I met Zed."}], "sources": ["Zed is 40."]}
    record = stored(rig, [{"type": "names", "action": "redact"}], answer="Zed is here.", **fields)
    assert "zed" not in json.dumps(record).lower()


@pytest.mark.parametrize("text", ["redacted", "none"])
@pytest.mark.parametrize(
    ("answer", "wrong", "right"),
    [("Write to nobody.", "nobody", "ann@example.org"), ("It is 4242 4242 4242 4242.", " 4242.", " 7781.")],
)
def test_corrections_and_repairs_keep_nothing_private(rig, text, answer, wrong, right):
    check = {"type": "corrector", "wrong": wrong, "right": right, "action": "correct"}
    record = stored(rig, [check], text, answer=answer)
    assert record["verdict"]["action"] == "modify"
    assert not any(word in json.dumps(record) for word in ["ann@", "7781", "4242"])


def test_a_match_across_a_rows_key_and_value_is_not_kept(rig):
    check = {"type": "patterns", "applies_to": "sources", "patterns": [r"password: \S+"]}
    record = stored(rig, [check], answer="Done.", sources=[{"rows": [{"password": "hunter2"}]}])
    assert "hunter2" not in json.dumps(record)
