"""`on_doubt`, `correct`, `drop` and `settles`, with a check whose findings the test spells out."""

import itertools
import json
import random
import re

import pytest

from guardrails import Check, Finding, Interaction, PolicyError, register
from guardrails.engine import evaluate_sync
from guardrails.replay import replay
from tests.doubles import terms
from tests.model_server import fails, model_server, passes, prompt_of
from tests.support import make_policy, read_jsonl

CORRECTIONS = {"wrong": "right", "worse": "wrong", "leak": "falcon"}


@register
class Words(Check):
    """Sure of `wrong`, `worse`, `leak` and `lost`, of which the last has no correction. In doubt about `maybe`."""

    type = "words"
    pure = True
    corrects = True

    def run(self, interaction):
        findings = [
            Finding(
                start=word.start(),
                end=word.end(),
                text=word[0],
                category="word",
                sure=word[0] != "maybe",
                correction=CORRECTIONS.get(word[0]),
            )
            for word in re.finditer("wrong|worse|leak|lost|maybe", interaction.answer)
        ]
        return self.failed("word", "A word.", findings=findings) if findings else self.passed()


def words(action, **options):
    return {"type": "words", "action": action, **options}


def judged(answer, *checks, **policy):
    return evaluate_sync(make_policy(*checks, message="No.", **policy), Interaction(answer=answer))


@pytest.mark.parametrize(
    ("check", "answer", "action", "delivered"),
    [
        (words("block"), "maybe", "block", "No."),
        (words("block", on_doubt="flag"), "maybe", "flag", "maybe"),
        (words("block", on_doubt="allow"), "maybe", "allow", "maybe"),
        (words("block", on_doubt="allow"), "maybe wrong", "block", "No."),
        (words("flag", on_doubt="block"), "maybe", "block", "No."),
        (words("block", on_doubt="disclose", notice="Unsure."), "maybe", "modify", "maybe\n\nUnsure."),
        (words("redact"), "maybe wrong", "modify", "[redacted] [redacted]"),
        (words("redact", on_doubt="flag"), "maybe wrong", "modify", "maybe [redacted]"),
        (words("correct"), "It is wrong, so wrong.", "modify", "It is right, so right."),
        (words("correct"), "maybe", "flag", "maybe"),
        (words("correct"), "maybe wrong", "modify", "maybe right"),
        (words("correct", on_doubt="block"), "maybe wrong", "block", "No."),
        (words("correct", on_doubt="disclose", notice="Unsure."), "maybe wrong", "modify", "maybe right\n\nUnsure."),
        (words("correct"), "wrong and lost", "block", "No."),
        (words("correct"), "worse", "block", "No."),
        (words("drop"), "This is lost. This stays. This is maybe.", "modify", "This stays."),
        (words("drop", on_doubt="flag"), "This is lost. This is maybe.", "modify", "This is maybe."),
        (words("drop"), "All is lost.", "block", "No."),
        (words("drop"), '{"a": "It stays. It is lost.", "b": 1}', "modify", '{"a": "It stays.", "b": 1}'),
        (words("drop"), r'{"a": "Fees:\n- lost\n- \"two\""}', "modify", r'{"a": "Fees:\n- \"two\""}'),
        (terms("42", action="drop"), '{"a": "It stays.", "b": 42}', "block", "No."),
    ],
)
def test_what_the_user_gets(check, answer, action, delivered):
    verdict = judged(answer, check)
    assert (verdict.action, verdict.answer) == (action, delivered)


def test_an_allowed_doubt_passes_and_stays_in_the_details():
    (result,) = judged("maybe", words("block", on_doubt="allow")).results
    assert (result.outcome, [doubt["text"] for doubt in result.details["doubts"]]) == ("pass", ["maybe"])


@pytest.mark.parametrize("action", ["block", "redact", "drop"])
def test_a_correction_that_another_check_objects_to_is_refused(action):
    verdict = judged("A leak.", words("correct"), terms("falcon", action=action))
    assert verdict.action == "block"
    assert verdict.results[0].details == {"repair_refused": "The repaired answer does not pass 'banned_terms'."}


def test_edits_of_several_checks_are_made_together():
    checks = words("correct"), terms("falcon", action="redact"), terms("secret", id="secrets", action="drop")
    verdict = judged("Falcon is wrong. Falcon is a wrong secret. The end.", *checks)
    assert verdict.answer == "[redacted] is right. The end."


def test_shadow_mode_says_what_would_have_been_repaired():
    verdict = judged("It is wrong.", words("correct"), mode="shadow")
    assert (verdict.action, verdict.answer) == ("modify", "It is wrong.")
    assert verdict.results[0].details["repair"]["edits"] == [{"start": 6, "end": 11, "replacement": "right"}]


def test_a_check_that_knows_no_corrections_cannot_correct():
    with pytest.raises(PolicyError, match="cannot correct"):
        make_policy(terms("falcon", action="correct"))


@pytest.mark.anyio
async def test_a_stream_and_replay_give_the_repair_of_the_whole(rig, tmp_path):
    guard = rig.start(words("correct"), terms("secret", action="drop"), terms("falcon", id="names", action="redact"))
    rng = random.Random(5)
    for _ in range(40):
        parts = rng.choices(["It is wrong. ", "A secret. ", "Falcon flies.\n", "- maybe\n", "Fine.\n\n"], k=4)
        text = f"Hello. {''.join(parts)}"
        cuts = [0, *sorted(rng.sample(range(len(text)), 5)), len(text)]
        pieces = [piece async for piece in guard.stream([text[a:b] for a, b in itertools.pairwise(cuts)])]
        assert "".join(pieces) == guard.check_sync(Interaction(answer=text)).answer
    recorded = [record["verdict"] for record in rig.records()]
    replay(rig.path, tmp_path / "records", verdicts=tmp_path / "verdicts.jsonl")
    assert read_jsonl(tmp_path / "verdicts.jsonl") == recorded


def judge(server, **options):
    return {"type": "judge", "settles": "words", "base_url": server.url, "model": "tiny", **options}


def settled(answer, reply, check, **options):
    with model_server(reply) as server:
        policy = make_policy(check, judge(server, **options))
        return evaluate_sync(policy, Interaction(answer=answer, sources=["A fact."])), server.requests


@pytest.mark.parametrize(("answer", "action"), [("Fine.", "allow"), ("maybe wrong", "block")])
def test_a_judge_is_not_asked_where_there_is_no_doubt(answer, action):
    verdict, requests = settled(answer, passes(), words("block"))
    assert (verdict.action, verdict.results[1].outcome, requests) == (action, "skip", [])


@pytest.mark.parametrize(
    ("reply", "check", "options", "outcomes", "action"),
    [
        (passes(), words("block"), {}, ["pass", "pass"], "allow"),
        (fails("unsupported"), words("block", on_doubt="flag"), {}, ["fail", "fail"], "block"),
        (fails("unsupported"), words("block", on_doubt="allow"), {}, ["fail", "fail"], "block"),
        (fails("unsupported"), words("block"), {"action": "flag"}, ["fail", "fail"], "flag"),
        (fails("unsupported"), words("disclose"), {}, ["fail", "fail"], "modify"),
        ((400, {}, b"{}"), words("block", on_doubt="flag"), {}, ["fail", "error"], "flag"),
        ((400, {}, b"{}"), words("block"), {}, ["fail", "error"], "block"),
    ],
)
def test_a_judge_is_shown_the_doubts_and_decides(reply, check, options, outcomes, action):
    verdict, requests = settled("It is maybe so.", reply, check, **options)
    assert ([result.outcome for result in verdict.results], verdict.action) == (outcomes, action)
    assert "It is [[maybe]] so." in prompt_of(requests[0])


def test_replay_uses_the_recorded_ruling(rig, tmp_path):
    with model_server(passes(), fails("unsupported")) as server:
        guard = rig.start(words("block", on_doubt="flag"), judge(server))
        for answer in "maybe", "maybe not", "Fine.", "wrong":
            guard.check_sync(Interaction(answer=answer, sources=["A fact."]))
        recorded = [record["verdict"] for record in rig.records()]
        replay(rig.path, tmp_path / "records", verdicts=tmp_path / "verdicts.jsonl")
    assert [verdict["action"] for verdict in recorded] == ["allow", "block", "allow", "block"]
    assert (json.dumps(read_jsonl(tmp_path / "verdicts.jsonl")), len(server.requests)) == (json.dumps(recorded), 2)


def test_a_judge_must_name_a_check_of_the_policy():
    with model_server() as server, pytest.raises(PolicyError, match=r"'nubmers' is not the id of a check .*\(words\)"):
        make_policy(words("block"), judge(server, settles="nubmers"))
