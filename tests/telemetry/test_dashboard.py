import itertools
import json

from tests.support import cli, write_policy
from tests.telemetry.test_alerts import AWKWARD, promtool, term_check, traffic


def panels_for(folder, *checks, **options):
    result = cli("dashboard", write_policy(folder, *checks, **options))
    assert result.returncode == 0, result.stderr
    return {panel["title"]: panel for panel in json.loads(result.stdout)["panels"]}


def test_pass_rate_target_and_budget_have_the_right_values(tmp_path):
    panels = panels_for(tmp_path, term_check("a", target="90%"), term_check("b", target="100%"))
    series = traffic("a", (60, 100, 0.04)) | traffic("b", (60, 100, 0.01))
    percentages = {"Pass rate: a": [96, 96, 90], "Budget left, 30 days: a": [60], "Budget left, 30 days: b": [0]}
    percentages["Share of answers skipped"] = [2 * 91]  # each check skips ten answers for one that it judges
    expectations = [
        {"expr": f"sum(round(100 * ({target['expr']})))", "eval_time": "60m", "exp_samples": [{"value": value}]}
        for title, values in percentages.items()
        for target, value in zip(panels[title]["targets"], values, strict=True)
    ]
    inputs = [{"series": name, "values": values} for name, values in series.items()]
    test = tmp_path / "test.yaml"
    test.write_text(
        json.dumps({"tests": [{"interval": "1m", "input_series": inputs, "promql_expr_test": expectations}]})
    )
    promtool("test", "rules", test)


def test_panels_fill_the_grid_without_overlap(tmp_path):
    panels = panels_for(tmp_path, term_check("a", target="90%"), term_check("b"), term_check("c", target="99%"))
    cells = [
        cell
        for place in (panel["gridPos"] for panel in panels.values())
        for cell in itertools.product(
            range(place["y"], place["y"] + place["h"]), range(place["x"], place["x"] + place["w"])
        )
    ]
    assert sorted(cells) == list(itertools.product(range(len(cells) // 24), range(24)))
    assert len({panel["id"] for panel in panels.values()}) == len(panels)


def test_grafana_finds_no_variable_in_a_name(tmp_path):
    panels = panels_for(tmp_path, *(term_check(name, target="90%") for name in AWKWARD), name="$__to [[z]]")
    texts = [*panels, *(target["expr"] for panel in panels.values() for target in panel["targets"])]
    assert not [text for text in texts if "$_" in text or "${" in text or "[[" in text]
