import csv
import json
from pathlib import Path

import pytest

from tests.model_server import completion, fails, model_server, passes, prompt_of
from tests.support import write_policy

COLUMNS = (
    "date,case_count,passed,warnings,failed,average_score,duration_s,judge_enabled,judge_scored,answer_only,"
    "replay_path,cached_responses,transient_failures,json_report,md_report"
)


def trend(**options):
    with open("eval-reports/trend.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **options))


def test_each_run_has_its_own_files_and_says_what_changed(golden):
    golden.cases({"id": "steady"}, {"id": "slips", "required_terms": "west"})
    golden("run", "--replay", golden.responses(steady="Yes.", slips="West."))
    printed = golden.report("--replay", golden.responses(steady="Yes.", slips="East."))
    golden("run", "--replay", "latest")

    first, second, third = (path.read_text() for path in golden.saved(".md"))
    assert "no earlier run" in first
    assert "| --- |\n| slips | pass 100.00 | warning 78.57 |\n\n" in second
    assert "No case changed." in third
    assert json.loads(golden.saved(".json")[1].read_text()) == printed
    assert ",".join(trend()[0]) == COLUMNS
    assert [(row["passed"], row["warnings"]) for row in trend()] == [("2", "0"), ("1", "1"), ("1", "1")]
    assert [Path(row["json_report"]) for row in trend()] == golden.saved(".json")


def test_a_replay_of_one_case_leaves_latest_whole(golden):
    golden.cases({"id": "a"}, {"id": "b"})
    assert golden.scores("--replay", golden.responses(a="Yes.", b="No."), "--ids", "a") == {"a": 100}
    assert golden.scores("--replay", "latest") == {"a": 100, "b": 100}


def test_latest_passes_over_reports_that_cannot_be_replayed(golden):
    golden.cases({"id": "a"})
    assert "holds no report with responses" in golden.refusal("run", "--replay", "latest")
    folder = Path("eval-reports")
    folder.mkdir()
    Path(golden.responses(a="Yes.")).rename(folder / "golden-eval-2020-01-01_00-00-00.json")
    older_kind = folder / "golden-eval-2020-01-02_00-00-00.json"
    older_kind.write_text('{"results": [{"id": "a", "status": "fail", "score": 0}]}')
    (folder / "golden-eval-2020-01-03_00-00-00.json").write_text('{"results": [')

    assert "older kind" in golden.refusal("run", "--replay", older_kind)
    result = golden("run", "--replay", "latest")
    assert result.stderr.count("passed over") == 2
    assert "changed: a, from fail 0.00 to pass 100.00" in result.stdout


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[]", "saved.json:1: not a golden report"),
        ('{"results": [\n{"response": "Yes."}]}', "saved.json:2: results.0.id: Field required"),
        ('{"meta": {"version": 2}, "results": []}', "a later version"),
        ('{"results": [{"id": "a", "response": null}]}', "the agent gave none"),
    ],
)
def test_a_bad_report(golden, content, message):
    golden.cases({"id": "a"})
    Path("saved.json").write_text(content)
    assert message in golden.refusal("run", "--replay", "saved.json")


def test_a_route_that_nexusiq_forced_is_not_scored(golden):
    golden.cases({"id": "a", "expected_route": "all"})
    saved = golden.responses(a={"answer": "Yes.", "source_type": "sql_rag", "_eval_answer_only": True})
    assert golden.scores("--replay", saved) == {"a": 100}


def test_a_trend_that_a_spreadsheet_saved_keeps_its_shape(golden):
    golden.cases({"id": "a"})
    Path("eval-reports").mkdir()
    Path("eval-reports/trend.csv").write_text("average_score;note;date\r\n50;ours;2020", "utf-8-sig", newline="")
    golden("run", "--replay", golden.responses(a="Yes."))
    assert [(row["average_score"], row["note"]) for row in trend(delimiter=";")] == [("50", "ours"), ("100.0", "")]


def test_another_kind_of_trend_stops_the_run_before_it_starts(golden):
    golden.cases({"id": "a"})
    Path("eval-reports").mkdir()
    Path("eval-reports/trend.csv").write_text("name,age\n")
    assert "trend.csv:1: expected a header" in golden.refusal("run", "--replay", golden.responses(a="Yes."))
    assert golden.saved("") == []


def test_text_stays_text(golden):
    golden.cases({"id": "a|b", "question": "# Big\n<b>", "requires_sql": True})
    Path(golden.responses(**{"a|b": "![x](y) \ud83d"})).rename("=sum.json")
    golden("run", "--replay", "=sum.json")
    markdown = golden.saved(".md")[0].read_text()
    assert "| a\\|b | warning |" in markdown
    assert "\\# Big &lt;b&gt;" in markdown
    assert "\\!\\[x\\](y)" in markdown
    assert trend()[0]["replay_path"] == "./=sum.json"


def test_verdicts_are_added_and_judge_sources_by_the_time_of_the_answer(golden):
    golden.cases({"id": "fresh"}, {"id": "leak"}, {"id": "odd"}, {"id": "none"})
    policy = write_policy(
        ".", {"type": "banned_terms", "terms": ["falcon"], "action": "block"}, {"type": "stale_data", "max_age": "1d"}
    )
    results = [
        {"id": "fresh", "response": {"answer": "$5", "sources": [{"text": "$5", "captured_at": "2020-01-01T00:00Z"}]}},
        {"id": "leak", "response": {"answer": "Falcon.", "source_type": "no_data"}},
        {"id": "odd", "response": {"reply": "?"}},
    ]
    Path("saved.json").write_text(json.dumps({"meta": {"date": "2020-01-01T09:00:00"}, "results": results}))
    for report in ("saved.json", "latest"):
        results = golden.report("--replay", report, "--policy", policy)["results"]
        assert [result.get("verdict", {}).get("action") for result in results] == ["allow", "block", "block", None]
        assert results[1]["score"] == 100
    assert "| leak | pass | 100.00 |  | block |" in golden.saved(".md")[0].read_text()


def judged(golden, server):
    golden.cases({"id": "a", "judge_required": True, "expected_numbers": [{"value": 4321}]}, {"id": "b"})
    saved = golden.responses(a={"answer": "About 4,320.", "sources": ["4,320"]}, b="Yes.")
    return "--replay", saved, "--with-judge", "--judge-base-url", server.url, "--judge-model", "m", "--judge-cache", ""


def test_the_judge_has_thirty_points_for_the_cases_that_ask_for_it(golden):
    def judge(request):
        return fails("unsupported") if "unsupported" in prompt_of(request) else passes()

    with model_server(judge) as server:
        report = golden.report(*judged(golden, server))
    assert [result["score"] for result in report["results"]] == [92.5, 100]
    assert report["results"][0]["checks"]["groundedness"]["points"] == 0
    assert (report["meta"]["judge_scored"], len(server.requests)) == (1, 4)
    assert all("4321" in prompt_of(request) for request in server.requests)


def test_a_judge_that_cannot_be_read_gives_no_points_and_is_an_error(golden):
    with model_server(completion("Looks fine!")) as server:
        assert "4 judgements are missing" in golden.refusal("run", *judged(golden, server))
    report = json.loads(golden.saved(".json")[0].read_text())
    assert (report["results"][0]["score"], report["meta"]["judge_scored"]) == (70, 0)


def test_a_judge_without_a_model_is_refused_before_the_agent_is_asked(golden, monkeypatch):
    monkeypatch.delenv("GUARDRAILS_JUDGE_BASE_URL", raising=False)
    golden.cases({"id": "a"})
    assert "base_url" in golden.refusal("run", "--agent", "missing:query", "--with-judge")
