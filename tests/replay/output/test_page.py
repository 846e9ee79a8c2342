"""The HTML report, in a browser."""

import pytest
from playwright.sync_api import sync_playwright

from guardrails.replay import replay
from tests.logs.samples import BAD, FALCON, GOOD, write_log
from tests.model_server import fails, model_server, passes, prompt_of
from tests.replay.counting.test_counting import FLIES
from tests.replay.doubter import Doubter
from tests.replay.test_replay import record
from tests.support import program, write_policy

FIGURES = {"type": "numbers", "action": "block"}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def report(browser, tmp_path):
    """Replays a log or some entries, and opens the page with every group unfolded."""
    page = browser.new_page()

    def opened(policy, log, **options):
        if isinstance(log, list):
            log = write_log(tmp_path / "may.jsonl", *log)
        replay(policy, log, output=tmp_path / "out", **options)
        page.goto((tmp_path / "out" / "report.html").as_uri())
        page.locator("details").evaluate_all("groups => groups.forEach(group => group.open = true)")
        return page

    yield opened
    page.close()


def rows(page, title):
    table = page.locator(f"h2:has-text('{title}') + div tbody tr")
    return [row.locator("th, td").all_inner_texts() for row in table.all()]


def dated(answer, day):
    return {"answer": answer, "created_at": f"2026-05-0{day}T09:00:00Z"}


def test_the_page_names_its_logs_filters_and_shadow_mode(report, tmp_path, policy):
    plain = report(policy, [GOOD]).locator("header").inner_text()
    assert ("may.jsonl" in plain, "Filters" in plain, "shadow" in plain) == (True, False, False)
    shadow = write_policy(tmp_path, FALCON, FLIES, mode="shadow")
    header = (
        report(shadow, [dated(BAD, 2)], since="2026-05-01", checks=["names"], limit=9).locator("header").inner_text()
    )
    assert "--since 2026-05-01T00:00:00+00:00; --check names; --limit 9" in header
    assert "in shadow mode" in header


def test_an_answer_that_two_checks_block_is_counted_once(report, tmp_path):
    old = write_policy(tmp_path, {**FALCON, "terms": ["eagle"]}, file="old.yaml")
    page = report(write_policy(tmp_path, FALCON, FLIES), [BAD] * 25 + ["An eagle."], against=old)
    assert rows(page, "Changed actions") == [
        ["newly blocked", "allow to block", "25"],
        ["newly allowed", "block to allow", "1"],
        ["total", "", "26"],
    ]
    assert "the first 20 of 25. changed.jsonl lists all" in page.locator("#changes").inner_text()
    assert "25 in all" in page.locator("h2:has-text('Failing answers')").inner_text()


def test_the_trend_says_what_it_could_not_draw(report, policy):
    page = report(policy, [dated(GOOD, 1), dated(GOOD, 2), BAD])
    trend = page.locator("#trend").inner_text()
    assert page.locator("#trend circle").count() == 2
    assert "66.666% in all" in trend
    assert "Not drawn: 1 without a time, of which 0% passed." in trend


def test_checks_are_listed_worst_first_with_their_targets(report, tmp_path):
    checks = [
        {**FALCON, "id": "idle", "when": {"route": "none"}},
        {**FALCON, "id": "clean", "terms": ["eagle"], "target": "99%"},
        {**FALCON, "id": "near", "target": "51%"},
        {**FALCON, "id": "free"},
        {**FALCON, "id": "far", "target": "90%"},
    ]
    listed = rows(report(write_policy(tmp_path, *checks), [GOOD, BAD]), "Pass rates")
    assert [(row[0], row[4]) for row in listed] == [
        ("far", "90%"),
        ("near", "51%"),
        ("free", "-"),
        ("clean", "99%"),
        ("idle", "-"),
    ]


def test_a_met_target_is_not_green_where_something_went_unchecked(report, tmp_path):
    policy = write_policy(tmp_path, {**FALCON, "target": "100%"})
    assert report(policy, [GOOD]).locator(".conclusion.met").count() == 1
    page = report(policy, [{"answer": GOOD, "context": ["It is."]}])
    assert page.locator(".conclusion.met").count() == 0
    assert "'context' for 'sources'" in page.locator(".conclusion").inner_text()


def test_the_deciding_passage_and_row_are_shown_however_deep_they_lie(report, tmp_path):
    text = "Nothing happened on that day. " * 400 + "The late fee is $35 a month. " + "The rest is silence. " * 400
    table = [{"shop": f"s{chr(97 + n)}"} for n in range(25)] + [
        {"shop": "north", "orders": 8412, "open": True, "note": None}
    ]
    sources = ["Another page."] * 12 + [{"text": text}, {"rows": table}]
    entry = {"answer": "The late fee is $53 a month. North had 8,412 orders.", "sources": sources}
    evidence = report(write_policy(tmp_path, FIGURES), [entry]).locator(".evidence")
    assert [cited.strip("$") for cited in evidence.locator(".claim").all_inner_texts()] == ["35", "8412"]
    assert evidence.locator("tbody tr").last.locator("td").all_inner_texts() == ["26", "north", "8412", "true", "null"]


def test_a_markdown_table_is_rendered_with_its_marks(report, policy):
    page = report(policy, ["| name | due |\n|---|---|\n| **Falcon** | May |"])
    assert page.locator(".answer td mark").all_inner_texts() == ["Falcon"]


def left_edge(locator, word):
    script = """(element, word) => {
        const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
        while (!nodes.nextNode().data.includes(word));
        const start = nodes.currentNode.data.indexOf(word);
        range.setStart(nodes.currentNode, start);
        range.setEnd(nodes.currentNode, start + word.length);
        return range.getBoundingClientRect().left;
    }"""
    return locator.first.evaluate(script, word)


def test_right_to_left_text_keeps_its_order(report, tmp_path):
    text = "שלום Falcon עולם"
    entry = {"id": text, "query": text, "answer": f"- {text}", "sources": [{"title": text, "rows": [{"a": text}]}]}
    page = report(write_policy(tmp_path, {**FALCON, "id": text}), [entry])
    for place in (
        "#rates tbody th",
        "summary",
        ".case > p small",
        ".question",
        ".answer li",
        ".source b",
        ".rows tbody",
    ):
        assert left_edge(page.locator(place), "שלום") > left_edge(page.locator(place), "עולם"), place


def test_sure_failures_doubts_repairs_drafts_and_refused_calls_stand_apart(report, tmp_path):
    check = {"id": "words", "type": Doubter.type, "action": "correct"}
    calls = {**FALCON, "id": "calls", "applies_to": "tool_calls"}
    refused = {"answer": "", "stage": "tool_call", "tool_calls": [{"name": "search", "arguments": {"for": "falcon"}}]}
    entries = [BAD, "It is wrong.", "It is odd.", {"answer": BAD, "stage": "draft"}, refused]
    page = report(write_policy(tmp_path, FALCON, check, calls), entries)
    assert page.locator("#sure mark.sure").all_inner_texts() == ["Falcon"]
    assert page.locator("#doubt mark.doubt").all_inner_texts() == ["odd"]
    assert page.locator("#repaired :is(del, ins)").all_inner_texts() == ["wrong", "right"]
    assert rows(page, "Sure failures, doubts") == [["words", "1", "1", "1", "0"], ["names", "1", "0", "0", "0"]]
    assert [row[:2] for row in rows(page, "counted in no pass rate")] == [["drafts", "1"], ["tool calls", "1"]]
    assert page.locator("#stages mark").all_inner_texts() == ["Falcon", "falcon"]
    assert page.locator(".totals dd").first.inner_text() == "3"


def test_a_judges_recorded_results_are_on_the_page(report, tmp_path):
    def judge(request):
        return fails("off_topic", "It speaks of <b>birds</b>.") if BAD in prompt_of(request) else passes()

    with model_server(judge) as model:
        check = {"type": "judge", "template": "relevance", "base_url": model.url, "model": "small", "target": "90%"}
        record(policy := write_policy(tmp_path, check), tmp_path / "records", GOOD, BAD)
    write_log(tmp_path / "records" / "unjudged.jsonl", {"query": "Well?", "answer": GOOD})
    page = report(policy, tmp_path / "records")
    assert rows(page, "Pass rates")[0][4:] == ["90%", "missed", "1", "1", "0", "1"]
    failed = page.locator("#sure").inner_text()
    assert all(text in failed for text in ("judge: off_topic", "It speaks of <b>birds</b>.", "Well?", BAD))
    assert "--call-models" in page.locator("#error").inner_text()


def test_a_judge_that_settles_doubts_is_counted_only_where_there_were_some(report, tmp_path):
    with model_server(passes()) as model:
        judge = {"type": "judge", "template": "relevance", "base_url": model.url, "model": "small", "settles": "words"}
        policy = write_policy(tmp_path, {"id": "words", "type": Doubter.type}, judge)
        record(policy, tmp_path / "records", GOOD, GOOD, "It is odd.")
    page = report(policy, tmp_path / "records")
    assert page.locator(".card.note").all_inner_texts() == [
        "Judge results reused from the log, without calling a model: 1."
    ]
    assert rows(page, "Sure failures, doubts") == [["words", "0", "0", "0", "1"]]


def test_at_390_pixels_every_target_count_and_verdict_is_on_the_screen(report, tmp_path):
    policy = write_policy(tmp_path, {**FALCON, "id": "a-long-name-" * 6, "target": "99.9%"}, FIGURES)
    wide = {"answer": f"{BAD} It costs $1,234,567.89.", "sources": [{"rows": [{f"column_{n}": n for n in range(20)}]}]}
    log = write_log(tmp_path / "log.jsonl", wide, dated(GOOD, 1), dated(GOOD, 2))
    page = report(
        policy, log, against=write_policy(tmp_path, FLIES | {"action": "flag"}, file="old.yaml"), baseline=log, by="day"
    )
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    shown = page.locator(".figures td[data-title], .pill, .totals dd")
    boxes = shown.evaluate_all("all => all.map(one => one.getBoundingClientRect().toJSON())")
    assert len(boxes) > 50
    assert all(0 <= box["left"] < box["right"] <= 390 for box in boxes)
