import resource
from functools import partial

import pytest

from guardrails import Guard, Interaction, Records
from guardrails.errors import GuardrailsError
from guardrails.replay import replay
from guardrails.replay.counting.rates import Rate, difference, percent, wilson
from guardrails.whole_file import whole_file
from tests.logs.samples import BAD, FALCON, GOOD, write_log
from tests.model_server import fails, model_server, passes, prompt_of
from tests.support import cli, read_jsonl, read_records, write_policy

EAGLE = {"id": "birds", "type": "banned_terms", "terms": ["eagle"], "action": "block"}


def record(policy, records, *answers):
    guard = Guard(policy, records=records)
    for answer in answers:
        guard.check_sync(Interaction(query="Well?", answer=answer))
    guard.close()


@pytest.mark.parametrize("answers", [[], [GOOD]])
def test_a_check_that_judged_nothing_misses_its_target(tmp_path, answers):
    policy = write_policy(tmp_path, {**FALCON, "target": "0%", "when": {"route": "other"}})
    report = replay(policy, write_log(tmp_path / "log.jsonl", *answers))
    assert (report.missed, report.exit_status) == (["names"], 1)
    assert report.notes == ([] if answers else ["There was no interaction to judge."])


def test_records_replay_to_the_verdicts_that_were_given(tmp_path):
    policy = write_policy(
        tmp_path, FALCON, {**EAGLE, "action": "redact"}, {**EAGLE, "id": "s", "action": "flag", "sample": 0.5}
    )
    record(policy, tmp_path / "records", *[GOOD, BAD, "An eagle \ud83d."] * 5)
    report = replay(policy, tmp_path / "records", against="recorded", verdicts=tmp_path / "out.jsonl")
    assert read_jsonl(tmp_path / "out.jsonl") == [line["verdict"] for line in read_records(tmp_path / "records")]
    assert (report.total, report.changed, report.exit_status) == (15, 0, 0)


@pytest.mark.parametrize("recorded", [False, True])
def test_a_diff_names_the_check_behind_each_change(tmp_path, recorded, small_partitions):
    noise = {"id": "noise", "type": "banned_terms", "terms": ["flies"]}
    old, new = write_policy(tmp_path, FALCON, noise, file="old.yaml"), write_policy(tmp_path, EAGLE, noise)
    record(old, tmp_path / "records", GOOD, "Falcon.", BAD, "Falcon and eagle.", *["An eagle flies."] * 5)
    summary = replay(new, tmp_path / "records", against="recorded" if recorded else old).to_dict()
    assert summary["changed"] == 7
    assert [
        (c["before"], c["after"], c["check"], c["count"], len(c["examples"])) for c in summary["diff"]["changes"]
    ] == [
        ("flag", "block", "birds", 5, 3),
        ("block", "allow", "names", 1, 1),
        ("block", "flag", "names", 1, 1),
    ]
    assert summary["diff"]["checks"]["birds"] == {"pass_rate_before": None, "newly_failing": 6, "no_longer_failing": 0}
    assert summary["diff"]["checks"]["names"]["no_longer_failing"] == 3
    assert replay(new, tmp_path / "records", against="recorded" if recorded else old, checks=["noise"]).changed == 0


def test_a_log_without_verdicts_cannot_be_compared_with_them(tmp_path, policy):
    report = replay(policy, write_log(tmp_path / "log.jsonl", BAD), against="recorded")
    assert (report.exit_status, report.notes) == (2, ["Interactions with no recorded verdict to compare: 1."])


def test_two_logs_are_compared_with_an_interval(tmp_path, policy):
    before = write_log(tmp_path / "before.jsonl", *[GOOD] * 48, *[BAD] * 32)
    after = write_log(tmp_path / "after.jsonl", *[GOOD] * 56, *[BAD] * 14)
    summary = replay(policy, after, baseline=before).to_dict()
    assert (summary["total"], summary["baseline"]["total"]) == (70, 80)
    # The worked example of Newcombe (1998).
    assert summary["checks"]["names"]["change"] == {
        "value": pytest.approx(0.2),
        "interval": pytest.approx([0.0524, 0.3339], abs=1e-4),
    }


@pytest.fixture
def dated_log(tmp_path):
    return write_log(
        tmp_path / "log.jsonl",
        {"answer": GOOD, "created_at": "2026-05-01T12:00:00Z", "metadata": {"model": "small"}, "route": "sql"},
        {"answer": BAD, "created_at": "2026-05-01T23:00:00-02:00", "metadata": {"model": "small"}},
        {"answer": GOOD, "created_at": "2026-05-03T00:00:00Z", "metadata": {"model": "large"}},
        GOOD,
    )


@pytest.mark.parametrize(
    ("by", "rates"),
    [
        ("metadata.model", {"(none)": 1, "large": 1, "small": 0.5}),
        ("route", {"(none)": 2 / 3, "sql": 1}),
        ("day", {"(none)": 1, "2026-05-01": 1, "2026-05-02": 0, "2026-05-03": 1}),
    ],
)
def test_a_breakdown(policy, dated_log, by, rates):
    groups = replay(policy, dated_log, by=by).to_dict()["groups"]
    assert {group: counts["checks"]["names"]["pass_rate"] for group, counts in groups.items()} == rates


def test_groups_are_bounded_and_lose_nothing(tmp_path, policy):
    log = write_log(tmp_path / "log.jsonl", *({"answer": GOOD, "route": str(n)} for n in range(1200)))
    groups = replay(policy, log, by="route").to_dict()["groups"]
    assert (len(groups), groups["(other)"]["total"]) == (1001, 200)


def test_narrowing_by_time_and_count(policy, dated_log):
    period = replay(policy, dated_log, since="2 May 2026", until="2026-05-03")
    assert (period.total, period.actions["block"]) == (1, 1)
    assert "no created_at: 1" in period.notes[0]
    assert replay(policy, dated_log, since="2026-05-02", assume_time="2026-06-01").total == 3
    assert replay(policy, dated_log, since="2026-05-02", limit=1).actions["block"] == 1


def test_a_check_that_needs_a_time_errs_until_one_is_assumed(tmp_path):
    policy = write_policy(tmp_path, {"type": "stale_data", "max_age": "1d"})
    log = write_log(tmp_path / "log.jsonl", {"answer": GOOD, "sources": [{"text": "x", "captured_at": "May 1, 2026"}]})
    assert replay(policy, log).checks["stale_data"].errors == 1
    assert replay(policy, log, assume_time="2026-05-01 09:00").checks["stale_data"].passed == 1
    assert replay(policy, log, assume_time="2026-05-09").checks["stale_data"].failed == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"by": "model"}, "metadata.KEY"),
        ({"checks": ["nmes"]}, "it has names"),
        ({"since": "soon"}, "not a time"),
        ({"since": "2026-05-02", "until": "2026-05-02"}, "earlier"),
        ({"format": "xml"}, "unknown log format"),
        ({"mapping": {"answr": "$.a"}}, "answr"),
        ({"mapping": {"answer": "$.["}}, "JSONPath"),
        ({"limit": 0}, "at least 1"),
    ],
)
def test_bad_options_are_refused(policy, dated_log, options, message):
    with pytest.raises(GuardrailsError, match=message):
        replay(policy, dated_log, **options)


def test_verdicts_never_replace_an_input(policy, dated_log):
    for target in (dated_log, policy):
        before = target.read_bytes()
        with pytest.raises(GuardrailsError, match="is an input"):
            replay(policy, dated_log, verdicts=target)
        assert target.read_bytes() == before


def test_a_report_never_replaces_an_input(tmp_path, policy):
    with pytest.raises(GuardrailsError, match="is an input"):
        replay(policy, write_log(tmp_path / "report.json", GOOD), output=tmp_path)


def test_a_breakdown_by_a_field_that_nothing_has_is_noted(policy, dated_log):
    assert replay(policy, dated_log, by="metadata.modle").notes == [
        "No interaction has metadata.modle, so there is one group."
    ]


def test_a_full_disk_names_the_file_and_leaves_no_part_of_it(tmp_path, policy):
    log, out = write_log(tmp_path / "log.jsonl", *[GOOD] * 500), tmp_path / "out" / "verdicts.jsonl"
    small_files = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (20_000, 20_000))
    done = cli("replay", policy, log, "--verdicts", out, preexec_fn=small_files)
    assert (done.returncode, done.stderr) == (2, f"error: {out}: cannot be written: File too large\n")
    assert not list(out.parent.iterdir())


def test_a_write_that_fails_leaves_the_old_file(tmp_path):
    (tmp_path / "out").write_text("old")
    with pytest.raises(KeyboardInterrupt), whole_file(tmp_path / "out") as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out", "old")]


def test_records_without_text_never_pass_and_never_count_as_changed(tmp_path, policy):
    record(policy, Records(tmp_path / "records", text="none"), GOOD, BAD)
    report = replay(policy, tmp_path / "records", against="recorded")
    assert (report.checks["names"], report.changed) == (Rate(errors=2), 0)
    assert "without their full text: 2" in report.notes[0]


def test_a_log_of_failures_is_not_taken_for_the_traffic(tmp_path, policy):
    record(policy, Records(tmp_path / "records", failures_only=True), GOOD, BAD)
    assert "not those of the traffic" in replay(policy, tmp_path / "records").notes[0]


def test_a_judge_is_reused_only_where_it_is_the_same_judge(tmp_path):
    with model_server(lambda request: fails("off_topic") if BAD in prompt_of(request) else passes()) as model:
        judge = {"type": "judge", "template": "relevance", "base_url": model.url, "model": "small"}
        records = tmp_path / "records"
        record(write_policy(tmp_path, judge), records, GOOD, BAD)

        renamed = replay(write_policy(tmp_path, {**judge, "id": "topic", "action": "block"}), records)
        assert (renamed.checks["topic"], renamed.actions["block"]) == (Rate(passed=1, failed=1), 1)
        assert "reused from the log, without calling a model: 2" in renamed.notes[0]

        other = write_policy(tmp_path, {**judge, "model": "large"})
        unjudged = replay(other, records)
        assert unjudged.checks["judge"] == Rate(errors=2)
        assert "--call-models" in unjudged.notes[0]
        assert replay(other, write_log(tmp_path / "no-query.jsonl", GOOD)).checks["judge"] == Rate(skipped=1)
        assert len(model.requests) == 2

        assert replay(other, records, against=other, call_models=True).checks["judge"] == Rate(passed=1, failed=1)
        assert len(model.requests) == 4


def test_rates():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe (1998)
    assert (wilson(0, 0), wilson(0, 20)[0], wilson(20, 20)[1], difference(Rate(), Rate(1))) == (None, 0, 1, None)
    assert [percent(share) for share in (1, 0.999, 0.9999999, 0.29, None)] == ["100%", "99.9%", "99.999%", "29%", "-"]
    assert (Rate(999, 1, target=0.999).met, Rate(999, 0, 5, 2, target=0.999).met) == (True, False)
