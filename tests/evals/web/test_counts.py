"""Every count on a page leads to exactly that many answers, and calibration's counts are the right ones."""

import random
import re
from html import unescape

from guardrails.evals.filters import AnswerFilter
from guardrails.evals.judging.labels import calibrate_stored
from tests.evals.samples import entry, evals, judged, person, write_log
from tests.model_server import completion, fails, model_server, passes
from tests.support import write_policy

COUNT = re.compile(r'<a class="[^"]*count[^"]*"[^>]* href="([^"]+)">(?:<b[^>]*>)?([\d,]+)')
POINT = re.compile(r'<a href="([^"]+)" tabindex="-1">\s*<circle[^>]*><title>[^<]* of ([\d,]+)')


def listed(client, address):
    """The list's own count, which must be the number of rows on all its pages."""
    page = client.get(unescape(address)).text
    total = int(re.search(r'id="position"><b>(\d+)', page)[1])
    rows = page.count('class="row"')
    while older := re.search(r'data-key="n" href="([^"]+)"', page):
        page = client.get(unescape(older[1])).text
        rows += page.count('class="row"')
    assert rows == total
    return total


def confusion(page):
    table = page.partition('id="confusion"')[2].partition("</table>")[0]
    return [int(cell) for cell in re.findall(r">(\d+)(?:</a>)?</td>", table)]


def test_every_count_leads_to_that_many_answers(store, client):
    rng = random.Random(0)
    entries = []
    for number in range(80):
        given = [
            judged(name, rng.random() < 0.7, in_doubt=rng.random() < 0.2)
            for name in ("rule", "Rule")
            if rng.random() < 0.8
        ]
        given += [person(rng.random() < 0.6, name) for name in ("ana", "rule") if rng.random() < 0.5]
        errors = {name: 'rule": "late' for name in ("rule", 'a"b') if rng.random() < 0.3}
        stage = rng.choice(["answer"] * 9 + ["draft", "tool_call"])
        created_at = f"2026-05-0{rng.randint(1, 2)}T23:59Z"
        entries.append(entry(f"a{number}", *given, errors=errors, stage=stage, created_at=created_at))
    store.add(entries)
    pages = ["/", "/calibration?evaluator=rule", "/calibration?evaluator=Rule&evaluator_name=ana&outcome=false"]
    links = {link for page in pages for pattern in (COUNT, POINT) for link in pattern.findall(client.get(page).text)}
    assert len(links) > 40  # the patterns still find them
    for address, count in links:
        assert listed(client, address) == int(count), address


def test_the_time_of_an_import_is_not_passed_off_as_the_answers(store, client):
    store.add([entry("dated", judged("rule", True), created_at="2026-05-01T12:00Z")])
    assert "their import" not in client.get("/").text
    store.add([entry("undated", judged("rule", False), created_at=None)])
    assert "drawn on the day of their import: 1." in client.get("/").text
    assert client.get("/review").text.count("<small>imported ") == 1


def test_answers_on_which_people_disagree_can_be_listed(store, client):
    labels = {"split": [True, False], "passed": [True, True], "failed": [False, False], "unlabelled": []}
    for name, outcomes in labels.items():
        store.add([entry(name, judged("rule", name == "failed"), *map(person, outcomes, ["ana", "ben"]))])

    def ids(disputed):
        return [row["id"] for row in client.get(f"/answers?disputed={disputed}").json()["items"]]

    assert (ids("true"), ids("false")) == (["split"], ["passed", "failed", "unlabelled"])
    assert ("/review?disputed=true", "1") in COUNT.findall(client.get("/").text)


def test_drafts_and_refused_calls_move_no_rate(store, client):
    store.add([entry("a", judged("numbers", True), person(True), route="sql", answer="Project Falcon")])
    before = client.get("/").text.partition("<h1>")[2], client.get("/calibration").text
    for stage in ("draft", "tool_call", "tool_result"):
        store.add([entry(stage, judged("numbers", False), person(False), errors={"judge": "late"}, stage=stage)])
    assert (client.get("/").text.partition("<h1>")[2], client.get("/calibration").text) == before
    assert [row["id"] for row in client.get("/answers").json()["items"]] == ["a"]
    run = client.post("/guardrails", json={"filter": {"stage": "any"}}).json()
    assert (run["total"], run["checks"]["codenames"]["pass_rate"]) == (1, 0)


def test_calibration_shows_each_evaluator_under_the_filters(store, client):
    store.add(
        [
            entry("caught", judged("rule", False), judged("other", True), person(False)),
            entry(
                "slipped", judged("rule", True), person(False, critique="It is wrong."), errors={"broken": "No key."}
            ),
            entry("fine", judged("rule", True), judged("other", False), person(True), route="chat"),
            entry("unlabelled", judged("unmeasured", True)),
        ]
    )
    page = client.get("/calibration?evaluator=rule").text
    assert confusion(page) == [1, 1, 0, 1]
    assert "0.400 (" in page and "66.7% <small>20.8% to 93.9%" in page and "It is wrong." in page
    assert confusion(client.get("/calibration").text) == [0, 1, 1, 0]  # the worst comes first
    assert confusion(client.get("/calibration?evaluator=rule&route=chat").text) == [0, 0, 0, 1]
    assert confusion(client.get("/calibration?evaluator=unmeasured").text) == []
    assert "The first error, on slipped: No key." in client.get("/calibration?evaluator=broken").text
    assert client.get("/calibration?evaluator=rules").status_code == 404


def test_calibration_without_labels_says_what_to_do(store, client):
    store.add([entry("unlabelled", judged("rule", False))])
    assert "Label some answers" in client.get("/calibration").text


def test_a_judges_results_reach_calibration(db_url, store, client, tmp_path):
    lines = [
        {"id": f"a{n}", "answer": f"Answer {n}.", "sources": ["Facts."], "metadata": {"good": n == 2}} for n in range(4)
    ]
    with model_server(fails("unsupported"), passes("Looks fine."), passes(), completion("?")) as server:
        judge = {"type": "judge", "template": "groundedness", "base_url": server.url, "model": "tiny", "retries": 0}
        log, policy = write_log(tmp_path / "log.jsonl", lines), write_policy(tmp_path, judge, file="judge.yaml")
        evals("import", log, "--db", db_url, "--policy", policy, "--passed-if", "metadata.good")
    page = client.get("/calibration").text
    assert confusion(page) == [1, 1, 0, 1]
    assert "Looks fine." in page and "1 in error" in page
    assert calibrate_stored(store, ["judge"], AnswerFilter())[0].left_out["error"] == 1
