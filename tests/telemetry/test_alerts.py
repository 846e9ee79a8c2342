"""The rules, judged by promtool on simulated traffic."""

import json
import re
import subprocess

import pytest
from ruamel.yaml import YAML

from tests.support import ROOT, cli, program, write_policy

TARGETS = {"strict": 0.999, "usual": 0.99, "loose": 0.8}
HOUR, DAY = 60, 24 * 60
AWKWARD = [
    'a"b\\c',
    "{{ $value }}",
    "{{{x}}}",
    "$__from [[x]] ${y}",
    "no",
    "007",
    "价格 🙂\u00a0\u2028",
    "a: b # c",
    "`x`",
]


def term_check(name, **options):
    return {"id": name, "type": "banned_terms", "terms": ["falcon"], **options}


def rules_for(folder, *checks, flags=(), **options):
    result = cli("alerts", write_policy(folder, *checks, **options).name, *flags, cwd=folder)
    assert result.returncode == 0, result.stderr
    path = folder / "rules.yaml"
    path.write_text(result.stdout, "utf-8")
    return path


def alerts_in(path):
    return [rule for rule in YAML(typ="safe").load(path)["groups"][0]["rules"] if "alert" in rule]


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    checks = [term_check(name, target=target) for name, target in TARGETS.items()]
    return rules_for(tmp_path_factory.mktemp("rules"), *checks, term_check("blocker", action="block"))


def promtool(*arguments):
    result = subprocess.run([program("promtool"), *map(str, arguments)], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def labelled(metric, **labels):
    return metric + "{" + ",".join(f"{name}={json.dumps(value)}" for name, value in labels.items()) + "}"


def counter(*phases):
    """A sample each minute. A phase is its minutes and its events a minute; the counter moves in whole steps."""
    total, samples = 0.0, ["0"]
    for minutes, rate in phases:
        samples += [str(int(total + rate * minute + 1e-6)) for minute in range(1, minutes + 1)]
        total += rate * minutes
    return " ".join(samples)


def traffic(check, *phases, bad="fail", **labels):
    """A phase is its minutes, its requests a minute, and the share of them that is bad."""
    values = dict.fromkeys(["fail", "error"], counter((sum(phase[0] for phase in phases), 0)))
    values["pass"] = counter(*((minutes, rate * (1 - share)) for minutes, rate, share in phases))
    values[bad] = counter(*((minutes, rate * share) for minutes, rate, share in phases))
    values["skip"] = counter(*((minutes, 10 * rate) for minutes, rate, _ in phases))
    labels = {"policy": "test", "check": check, "job": "chat", "instance": "a", **labels}
    return {labelled("guardrails_checks_total", outcome=outcome, **labels): text for outcome, text in values.items()}


def each_target(phases_for, **options):
    return {
        series: values
        for check, target in TARGETS.items()
        for series, values in traffic(check, *phases_for(1 - target), **options).items()
    }


def firing(minute, checks, *, ever=False, **labels):
    """At `minute`, or at any time up to it, alerts with these labels fire for just these checks."""
    alerts = labelled("ALERTS", alertstate="firing", **labels)
    return {
        "expr": f"group by (check) ({f'max_over_time({alerts}[{minute}m])' if ever else alerts})",
        "eval_time": f"{minute}m",
        "exp_samples": [{"labels": labelled("", check=check), "value": 1} for check in checks],
    }


def simulate(rules, series, *expectations, every="1m", alerts=()):
    test = {
        "interval": "1m",
        "input_series": [{"series": name, "values": values} for name, values in series.items()],
        "promql_expr_test": list(expectations),
        "alert_rule_test": list(alerts),
    }
    path = rules.with_name("test.yaml")
    YAML().dump({"rule_files": [str(rules)], "evaluation_interval": every, "tests": [test]}, path)
    promtool("test", "rules", path)


def test_promtool_accepts_the_rules(rules):
    promtool("check", "rules", "--lint-fatal", rules)


@pytest.mark.parametrize("rate", [0, 1, 5000])
def test_no_alert_at_the_targets_own_rate_or_without_traffic(rules, rate):
    series = each_target(lambda budget: [(4 * DAY, rate, budget)])
    simulate(rules, series, firing(4 * DAY, [], ever=True), every="97m")
    simulate(rules, series, firing(HOUR, [], ever=True))


@pytest.mark.parametrize(("rate", "bad"), [(3, "error"), (600, "fail")])
def test_total_failure_pages_within_ten_minutes_and_recovers(rules, rate, bad):
    start = 2 * HOUR
    series = each_target(lambda _: [(start, rate, 0), (20, rate, 1), (HOUR, rate, 0)], bad=bad)
    page = {"alertname": "GuardrailsFastBurn", "severity": "page", "policy": "test"}
    simulate(
        rules,
        series,
        firing(start, [], ever=True),
        firing(start + 5, TARGETS, **page),
        firing(start + 20, TARGETS, **page),
        firing(start + 20 + 31, [], **page),
    )


@pytest.mark.parametrize(("rate", "minutes"), [(1.5, 10), (1, 10), (0.5, 30)])
def test_total_failure_pages_on_a_quiet_endpoint(rules, rate, minutes):
    series = each_target(lambda _: [(HOUR, rate, 0), (minutes, rate, 1)])
    simulate(rules, series, firing(HOUR + minutes, TARGETS, severity="page"))


def test_a_slow_burn_raises_a_ticket_and_no_page_and_recovers(rules):
    series = each_target(lambda budget: [(DAY, 100, 0), (2 * DAY, 100, 2 * budget), (8 * HOUR, 100, 0)])
    simulate(
        rules,
        series,
        firing(DAY, [], ever=True),
        firing(3 * DAY, TARGETS, alertname="GuardrailsSlowBurn", severity="ticket"),
        firing(3 * DAY, [], ever=True, severity="page"),
        firing(3 * DAY + 6 * HOUR, []),
        every="1h",
    )


def test_a_fast_burn_short_of_an_outage_pages(rules):
    series = traffic("usual", (2 * HOUR, 100, 0), (HOUR, 100, 0.2))
    simulate(rules, series, firing(2 * HOUR + 20, [], severity="page"), firing(3 * HOUR, ["usual"], severity="page"))


@pytest.mark.parametrize("failures", [(1, 5, 1), (5, 1, 1), (HOUR, 0.1, 1)])
def test_a_few_failures_on_a_quiet_endpoint_raise_nothing(rules, failures):
    series = each_target(lambda _: [(HOUR, 0.05, 0), failures, (HOUR, 0, 0)])
    simulate(rules, series, firing(2 * HOUR, [], ever=True))


def test_a_restart_is_no_failure_and_servers_add_up(rules):
    series = traffic("usual", (HOUR, 1, 1), instance="a") | traffic("usual", (HOUR, 1000, 0), instance="b")
    restarted = {name: " ".join(values.split()[:30] * 2) for name, values in series.items()}
    simulate(rules, restarted, firing(HOUR - 1, [], ever=True))


def test_errors_raise_a_ticket_and_page_where_they_block(rules):
    phases = (10, 100, 0), (10, 100, 1), (20, 100, 0)
    series = traffic("blocker", *phases, bad="error") | traffic("loose", *phases, bad="error")
    simulate(
        rules,
        series,
        firing(10, [], ever=True),
        firing(15, ["blocker", "loose"], alertname="GuardrailsCheckErrors", severity="ticket"),
        firing(15, ["blocker"], alertname="GuardrailsBlockingOnErrors", severity="page"),
        firing(40, [], alertname="GuardrailsCheckErrors"),
    )


def test_dropped_records_alert_only_for_the_servers_of_this_policy(rules):
    def dropped(instance):
        name = labelled("guardrails_records_dropped_total", reason="write_failed", job="chat", instance=instance)
        return traffic("usual", (40, 10, 0)) | {name: counter((10, 0), (1, 1), (29, 0))}

    alert = firing(12, ["all"], alertname="GuardrailsRecordsDropped", policy="test", severity="ticket")
    simulate(rules, dropped("a"), firing(10, []), alert, firing(30, []))
    simulate(rules, dropped("another"), firing(40, [], ever=True))


def test_a_failed_reload_alerts_until_it_is_mended(rules):
    failing = {labelled("guardrails_policy_reload_failing", policy="test"): "0x9 1x9 0x9"}
    alert = firing(13, ["all"], alertname="GuardrailsReloadFailed", policy="test", severity="ticket")
    simulate(rules, traffic("usual", (30, 10, 0)) | failing, firing(9, []), alert, firing(21, []))


def test_vanished_metrics_page(rules):
    series = traffic("usual", (10, 10, 0)) | traffic("usual", (30, 10, 0), policy="another")
    alert = firing(22, ["all"], alertname="GuardrailsMetricsMissing", policy="test", severity="page")
    simulate(rules, series, firing(10, [], ever=True), alert)


def test_the_ends_of_the_range_of_targets(tmp_path):
    targets = {"perfect": "100%", "half": "50%", "none": "0%"}
    rules = rules_for(tmp_path, *(term_check(name, target=target) for name, target in targets.items()))
    series = {}
    for name in targets:
        series |= traffic(name, (10, 100, 0), (1, 100, 0.01), (9, 100, 0), (10, 100, 1))
    simulate(
        rules,
        series,
        firing(10, [], ever=True),
        firing(15, ["perfect"], severity="ticket"),
        firing(20, [], ever=True, severity="page"),
        firing(26, ["perfect", "half"], severity="page"),
    )


def test_match_and_min_failures(tmp_path):
    flags = ["--match", "job=chat", "--min-failures", "2"]
    rules = rules_for(tmp_path, term_check("a", target="99%"), term_check("b", target="99%"), flags=flags)
    series = traffic("a", (3, 1, 1)) | traffic("b", (3, 100, 1), job="staging")
    simulate(rules, series, firing(3, ["a"], severity="page", job="chat"), firing(3, ["a"], severity="page"))


@pytest.mark.parametrize("match", ["job", "job=", "job=~chat", "1x=y", "policy=x", "a b=c", "job=a,env=b", 'job= ""'])
def test_a_bad_match_is_refused(tmp_path, match):
    result = cli("alerts", write_policy(tmp_path, term_check("a")), "--match", match)
    assert (result.returncode, result.stdout) == (2, "")
    assert "--match" in result.stderr


@pytest.mark.parametrize("match", ['job="chat"', "job = 'chat'"])
def test_quotes_around_a_match_are_not_part_of_its_value(tmp_path, match):
    rules = rules_for(tmp_path, term_check("a"), flags=["--match", match])
    assert {alert["labels"]["job"] for alert in alerts_in(rules)} == {"chat"}


def test_names_stay_text_in_queries_labels_and_annotations(tmp_path):
    name = "".join(AWKWARD)
    rules = rules_for(
        tmp_path, *(term_check(check, target="99%") for check in AWKWARD), name=name, file="{{it's}}.yaml"
    )
    promtool("check", "rules", "--lint-fatal", rules)
    series = {}
    for check in AWKWARD:
        series |= traffic(check, (5, 100, 1), policy=name)
    series = {key.replace("\\ud83d\\ude42", "🙂"): values for key, values in series.items()}
    expected = [
        {
            "exp_labels": {"policy": name, "check": check, "severity": "page"},
            "exp_annotations": {
                "summary": f"Check {check} of policy {name} passes 0% of answers; its target is 99%.",
                "description": "Run `guardrails replay '{{it'\"'\"'s}}.yaml' RECORDS` to see the commonest failures.",
                "runbook": "docs/operations.md#guardrailsfastburn",
            },
        }
        for check in AWKWARD
    ]
    simulate(rules, series, alerts=[{"eval_time": "5m", "alertname": "GuardrailsFastBurn", "exp_alerts": expected}])


def test_a_name_that_prometheus_cannot_query_is_refused(tmp_path):
    result = cli("alerts", write_policy(tmp_path, term_check("caf\ufffd")))
    assert (result.returncode, result.stdout) == (2, "")
    assert "U+FFFD" in result.stderr


def test_the_resource_holds_the_same_rules(tmp_path):
    plain = YAML(typ="safe").load(rules_for(tmp_path, term_check("a", target=0.9), name="Süß & Co"))
    resource = YAML(typ="safe").load(cli("alerts", "policy.yaml", "--prometheus-rule", cwd=tmp_path).stdout)
    assert (resource["apiVersion"], resource["kind"]) == ("monitoring.coreos.com/v1", "PrometheusRule")
    assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", resource["metadata"]["name"])
    assert resource["spec"] == plain


def test_every_alert_is_labelled_says_what_to_run_and_has_a_runbook_entry(rules):
    headings = re.findall(r"^### (Guardrails\w+)$", (ROOT / "docs" / "operations.md").read_text("utf-8"), re.M)
    assert {alert["alert"] for alert in alerts_in(rules)} == set(headings)
    for alert in alerts_in(rules):
        assert alert["labels"].keys() == {"policy", "check", "severity"}
        assert alert["labels"]["severity"] in ("page", "ticket")
        assert alert["annotations"]["description"].startswith("Run `")


def test_numbers_are_printed_as_people_write_them(rules):
    assert " 0.001 * " in rules.read_text()
    assert not re.search(r"\.\d{7}|\dE-", rules.read_text())


def test_a_policy_without_targets_says_so(tmp_path):
    result = cli("alerts", write_policy(tmp_path, term_check("a")))
    assert result.returncode == 0
    assert "no pass-rate alerts" in result.stderr
    assert "GuardrailsCheckErrors" in result.stdout
    assert "GuardrailsFastBurn" not in result.stdout


@pytest.mark.parametrize(("command", "output"), [("alerts", "rules.yaml"), ("dashboard", "dashboard.json")])
def test_the_example_is_current(command, output):
    folder = ROOT / "examples" / "monitoring"
    assert cli(command, "policy.yaml", cwd=folder).stdout == (folder / output).read_text("utf-8")


def verdicts(*phases, metric="guardrails_verdicts_total", **labels):
    return {labelled(metric, policy="test", action="allow", job="chat", instance="a", **labels): counter(*phases)}


def results(check, **phases):
    labels = {"policy": "test", "check": check, "job": "chat", "instance": "a"}
    return {
        labelled("guardrails_checks_total", outcome=name, **labels): counter(*each) for name, each in phases.items()
    }


@pytest.mark.parametrize("busy", [0, 2 * HOUR])
def test_six_hours_without_a_verdict_raise_a_ticket_until_traffic_returns(rules, busy):
    phases = [(busy, 10), (6 * HOUR, 0), (HOUR, 10)]
    series = verdicts(*phases) | results("usual", **{"pass": phases, "skip": phases})
    simulate(
        rules,
        series,
        firing(busy + 4 * HOUR, [], ever=True),
        firing(busy + 6 * HOUR, ["all"], alertname="GuardrailsNoVerdicts", severity="ticket"),
        firing(busy + 7 * HOUR, [], ever=True, alertname="GuardrailsCheckOnlySkips"),
        firing(busy + 7 * HOUR, []),
        every="10m",
    )


@pytest.mark.parametrize("busy", [0, 2 * HOUR])
def test_six_hours_of_skips_raise_a_ticket_for_that_check(rules, busy):
    always = [(busy + 7 * HOUR, 10)]
    series = verdicts(*always) | results("strict", **{"pass": always, "skip": always})
    series |= results("usual", **{"pass": [(busy, 10), (6 * HOUR, 0), (HOUR, 1)], "skip": always})
    simulate(
        rules,
        series,
        firing(busy + 4 * HOUR, [], ever=True),
        firing(busy + 6 * HOUR, ["usual"], alertname="GuardrailsCheckOnlySkips", severity="ticket"),
        firing(busy + 7 * HOUR, []),
        every="10m",
    )


@pytest.mark.parametrize("rate", [1 / HOUR, 100])
def test_healthy_traffic_is_not_idle(rules, rate):
    series = verdicts((DAY, rate)) | results("usual", **{"pass": [(DAY, 1 / HOUR)], "skip": [(DAY, rate)]})
    simulate(rules, series, firing(DAY, [], ever=True), every="10m")


def test_a_guard_that_only_has_tools_is_not_idle(rules):
    series = verdicts((DAY, 0)) | verdicts((DAY, 1), metric="guardrails_agent_verdicts_total", stage="tool_call")
    simulate(rules, series | results("usual", skip=[(DAY, 0)]), firing(DAY, [], ever=True), every="10m")


def test_a_sampled_check_needs_more_skips_and_the_idle_time_can_be_set(tmp_path):
    rules = rules_for(tmp_path, term_check("all"), term_check("few", sample="1%"), flags=["--idle-hours", "1"])
    series = results("all", skip=[(2 * HOUR, 1)]) | results("few", skip=[(2 * HOUR, 1)])
    simulate(rules, series, firing(2 * HOUR, ["all"], ever=True), every="10m")
