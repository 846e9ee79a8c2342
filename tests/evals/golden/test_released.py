"""Files that a release wrote. They are never made anew: later code must read them as they are."""

import csv
import json
import shutil
from pathlib import Path

from tests.support import ROOT

V1 = ROOT / "tests" / "released" / "v1"


def test_version_1_cases_and_reports_are_scored_as_they_were(golden):
    Path("eval-reports").mkdir()
    shutil.copyfile(V1 / "golden_report.json", "eval-reports/golden-eval-2000-01-01_00-00-00.json")
    shutil.copyfile(V1 / "golden_trend.csv", "eval-reports/trend.csv")
    then = json.loads((V1 / "golden_report.json").read_text())
    now = golden.report("--cases", V1 / "golden_cases.json", "--replay", "latest")

    scores = {result["id"]: result["score"] for result in now["results"]}
    assert scores == {"revenue": 100, "price": 71.43, "launch": 92.86, "outage": 0}
    assert then["meta"].keys() <= now["meta"].keys()
    for old, new in zip(then["results"], now["results"], strict=True):
        assert old.keys() - {"verdict"} <= new.keys()
        assert all(old[key] == new[key] for key in ("status", "score", "response", "answered_at"))
    assert "No case changed." in golden.saved(".md")[0].read_text()
    with open("eval-reports/trend.csv", newline="") as file:
        assert [row["average_score"] for row in csv.DictReader(file)] == ["66.07"] * 2
