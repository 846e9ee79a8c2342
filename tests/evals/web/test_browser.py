"""The review pages in Chromium, mounted in another app under real uvicorn."""

import csv
import io

import pytest
from playwright.sync_api import expect
from starlette.responses import HTMLResponse

from guardrails.evals.filters import EvalFilter
from guardrails.evals.store import Answer, Eval
from guardrails.model import Finding
from tests.evals.samples import HTML, entry, evals, judged, person
from tests.postgres import fresh_database
from tests.support import data_path, serving


@pytest.fixture
def db_url(request, here):
    """SQLite, where commands find it, unless a test asks for PostgreSQL."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield "guardrails.db"
    else:
        with fresh_database() as url:
            yield url


def ready(page):
    page.wait_for_selector("body[data-ready]")


def go(page, key):
    if key in "pfux":
        ready(page)
    with page.expect_navigation():
        page.keyboard.press(key)


def labels(store):
    rows = store.rows(Eval, EvalFilter(human_eval=True, latest=True))
    return {(row.evaluator_name, row.answer_id or "source", row.outcome, row.critique) for row in rows}


def shown_id(page):
    return page.inner_text(".bar .facts b")


def test_failures_are_labelled_from_the_keyboard_and_reach_an_export(page, here):
    logs = data_path("numbers/labelled.jsonl"), data_path("numbers/lookup.jsonl")
    evals("import", *logs, "--failed-if", "metadata.spans", "--labelled-by", "annotators")
    page.goto("review")
    with page.expect_navigation():
        page.get_by_label("Outcome").select_option("fail")
    assert page.locator(".row .pill").all_inner_texts() == ["fail"] * 50
    page.keyboard.press("j")
    go(page, "Enter")
    assert page.locator(".answer mark").count() > 0

    labelled = []
    for keys, last in [("cwrong_number\nwThe source says 4.5, not p or f.\n", "f"), ("", "p"), ("", "j"), ("", "f")]:
        labelled.append(shown_id(page))
        page.keyboard.type(keys)
        go(page, last)
    del labelled[2]

    rows = {
        row["id"]: row
        for row in csv.DictReader(io.StringIO(evals("export", "--format", "csv", "--evaluator-name", "ana").stdout))
    }
    assert rows.keys() == set(labelled) and len(rows) == 3
    assert (rows[labelled[0]]["category"], rows[labelled[0]]["critique"]) == (
        "wrong_number",
        "The source says 4.5, not p or f.",
    )
    assert '"evaluator_name": "ana", "human_eval": true, "outcome": true' in rows[labelled[1]]["evals"]
    assert rows[labelled[2]]["evaluator_name"] == "ana, annotators"


def test_a_slip_is_taken_back_and_nothing_typed_is_lost(page, store):
    store.add([entry(name, judged("numbers", False)) for name in "abc"])
    page.goto("")
    go(page, "r")
    page.keyboard.press("j")
    go(page, "Enter")
    page.keyboard.type("wWrong.\n")
    page.keyboard.press("j")
    expect(page.get_by_role("status")).to_contain_text("not saved")
    go(page, "f")
    assert shown_id(page) == "b"
    go(page, "u")
    expect(page.get_by_label("Critique")).to_have_value("Wrong.")
    assert labels(store) == set()
    go(page, "p")
    assert [(row.outcome, row.critique) for row in store.rows(Eval) if row.human_eval and row.latest] == [(True, None)]

    store.delete("b")
    ready(page)
    page.keyboard.press("f")
    expect(page.get_by_role("status")).to_contain_text("Not saved: no answer has this id")


def test_a_number_is_tied_to_its_evidence(page, store):
    sources = [
        {"id": "report", "text": "Costs were $133.9M. Revenue reached $33.9M."},
        {"kind": "sql", "rows": [{"shop": f"s{number}x", "orders": 7000 + 3 * number} for number in range(80)]},
    ]
    answer = "Revenue was $33.9M, with 7,231 orders and 94 refunds in 12 shops."
    claims = [
        {"text": "$33.9M", "status": "exact", "source": "report", "location": {"start": 36, "end": 42}},
        {"text": "7,231", "status": "exact", "source": "2", "location": {"row": 77, "column": "orders"}},
        {"text": "94", "status": "unsupported"},
        {"text": "12", "status": "unchecked"},
    ]
    for claim in claims:
        claim.update(start=answer.index(claim["text"]), end=answer.index(claim["text"]) + len(claim["text"]))
    store.add([entry("a", judged("numbers", False, details={"claims": claims}), answer=answer, sources=sources)])
    page.goto("review/answer?at=a")
    assert page.text_content(".answer") == answer
    assert [text[:2] for text in page.locator(".answer mark").all_inner_texts()] == ["94"]
    expect(page.locator(".answer .claim", has_text="12")).to_have_css("border-bottom-style", "dashed")
    for number, evidence in [("$33.9M", "$33.9M"), ("7,231", "7231")]:
        page.locator(".answer .claim", has_text=number).hover()
        expect(page.locator(".source .lit")).to_have_text(evidence)
        expect(page.locator("#claims .lit")).to_contain_text(number)


def test_sources_are_judged_and_a_case_is_copied(page, store):
    store.add(
        [
            entry(
                "a",
                person(False),
                judged("rule", False),
                sources=[{"id": f"d{rank}", "rank": rank} for rank in (1, 2, 3)],
            )
        ]
    )
    page.goto("review/answer?at=a")
    ready(page)
    page.keyboard.type("33311y2")
    expect(page.locator(".relevance [aria-pressed=true]")).to_have_text(["Not", "Relevant"])
    printed = evals("retrieval").stdout
    assert "0.5000" in printed and "1 of 3" in printed
    expect(page.get_by_role("status")).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith('- {"id": "a"') and copied.endswith('# under examples.fail of the check "rule"\n')


def test_html_stays_text_on_every_page(page, store):
    source = {"id": HTML, "title": HTML, "text": HTML, "url": "javascript:document.title='ran'", "rows": [{HTML: HTML}]}
    claim = dict.fromkeys(["status", "source", "place", "evidence", "formula"], HTML) | {
        "start": 0,
        "end": 4,
        "text": "<img",
    }
    about = {"category": HTML, "critique": HTML, "labels": [HTML], "eval_prompt": HTML}
    finding = Finding(start=2, end=9, text=HTML[2:9], category=HTML)
    fields = dict.fromkeys(["answer", "query", "prompt", "route"], HTML)
    fields |= {"sources": [source], "asides": [HTML], "tool_calls": [{"name": HTML}], "metadata": {HTML: HTML}}
    given = judged(HTML, False, findings=[finding], details={"claims": [claim]}, **about), person(False, "ana", **about)
    store.add([entry(HTML, *given, errors={"judge": HTML}, **fields)])

    def assert_inert():
        assert page.title().endswith("· guardrails")
        assert page.locator("main img, body script, [onerror], [href^=javascript]").count() == 0
        assert "<img src=x" in page.inner_text("main")

    for path in ("calibration", "", "review?<img src%3Dx>=1", f"review?search={HTML}"):
        page.goto(path)
        assert_inert()
    with page.expect_navigation():
        page.click(".row")
    assert_inert()
    assert page.text_content(".answer") == page.input_value("textarea") == HTML
    go(page, "p")
    assert store.get(Answer, HTML).outcome is True


def test_a_page_of_another_site_can_neither_read_nor_write(browser, site, store):
    store.add([entry("a")])
    with serving(HTMLResponse("<title>Other</title>"), lifespan="off") as other, browser.new_context() as context:
        page = context.new_page()
        page.goto(other)
        attempts = """async (site) => {
          const body = JSON.stringify({answer_id: "a", outcome: true});
          const tries = await Promise.allSettled([
            fetch(site + "answers"),
            fetch(site + "answers/a", {method: "DELETE"}),
            fetch(site + "evals", {method: "POST", body, headers: {"Content-Type": "application/json"}}),
            fetch(site + "evals", {method: "POST", body, mode: "no-cors"}),
          ]);
          return tries.map((each) => each.status);
        }"""
        assert page.evaluate(attempts, site) == ["rejected"] * 4
    assert store.get(Answer, "a").outcome is None


@pytest.mark.parametrize("db_url", ["sqlite", "postgresql"], indirect=True)
def test_two_reviewers_label_undo_and_disagree(reviewer, store):
    store.add([entry("a", sources=["Facts."])])
    ana, ben = reviewer("ana"), reviewer(None)
    for page in (ana, ben):
        page.goto("review/answer?at=a")
    ready(ana)
    ana.keyboard.type("1wWrong.\n")
    go(ana, "f")
    ready(ben)
    ben.keyboard.press("p")
    expect(ben.get_by_label("Your name")).to_be_focused()
    anas = {("ana", "a", False, "Wrong."), ("ana", "source", True, None)}
    assert labels(store) == anas
    ben.keyboard.type("ben\n")
    go(ben, "p")

    for page, critique, pressed in [(ana, "Wrong.", ["Relevant", "Fail f"]), (ben, "", ["Pass p"])]:
        page.goto("review/answer?at=a")
        expect(page.get_by_label("Critique")).to_have_value(critique)
        expect(page.locator("[aria-pressed=true]")).to_have_text(pressed)
        expect(page.locator(".bar")).to_contain_text("people disagree")
    expect(ben.locator(".other")).to_have_text("ana: relevant")
    expect(ben.locator("#evals")).to_contain_text("Wrong.")

    go(ana, "p")
    go(ana, "u")
    assert labels(store) == anas | {("ben", "a", True, None)}
    go(ben, "x")
    assert labels(store) == anas
    ana.get_by_role("button", name="Relevant").click()
    expect(ana.locator(".relevance [aria-pressed=true]")).to_have_count(0)
    assert labels(store) == {("ana", "a", False, "Wrong.")}


def fail_with_the_request_held(page, answer):
    page.goto(f"review/answer?at={answer}")
    held = []
    page.route("**/evals", lambda route: held.append(route), times=1)
    ready(page)
    with page.expect_request("**/evals"):
        page.keyboard.press("f")
    return held


def test_text_typed_while_the_next_page_loads_labels_nothing(page, store):
    store.add([entry(name) for name in "abc"])
    held = fail_with_the_request_held(page, "c")
    page.keyboard.type("cty")
    with page.expect_navigation():
        held[0].continue_()
    ready(page)
    page.keyboard.type("po")
    expect(page.get_by_role("status")).to_contain_text("Press Escape")

    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.keyboard.press("Escape")
    go(page, "j")
    page.keyboard.type("po")  # the page has only just opened
    expect(page.get_by_role("status")).to_contain_text("Nothing was saved")
    page.clock.run_for(1000)
    ready(page)
    page.keyboard.type("stop")  # a word, typed in the belief that a field has the focus
    assert page.get_attribute("body", "data-ready") is None
    assert labels(store) == {("ana", "c", False, None)}


def test_an_undo_that_comes_before_the_next_page_is_ready_waits_for_it(page, store):
    store.add([entry(name) for name in "ab"])
    held = fail_with_the_request_held(page, "b")
    page.keyboard.press("u")
    held[0].continue_()
    expect(page.get_by_role("status")).to_contain_text("Your label is withdrawn")
    assert labels(store) == set()

    ready(page)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    go(page, "f")
    page.keyboard.press("u")  # the page has only just opened
    page.clock.run_for(1000)
    expect(page.get_by_role("status")).to_contain_text("Your label is withdrawn")
    assert labels(store) == set()

    page.wait_for_load_state()
    page.clock.run_for(1000)
    go(page, "f")
    page.keyboard.type("menu")
    page.clock.run_for(1000)
    ready(page)
    assert (shown_id(page), labels(store)) == ("a", {("ana", "b", False, None)})


def test_no_way_out_drops_a_critique_without_a_warning(page, store):
    store.add([entry("a")])
    page.goto("review/answer?at=a")
    page.get_by_label("Critique").click()
    page.keyboard.type("Wrong.")
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    asked.value.dismiss()
    page.get_by_role("link", name="Calibration").click()
    expect(page.get_by_role("status")).to_contain_text("not saved")
    expect(page.get_by_label("Critique")).to_have_value("Wrong.")


def test_a_list_keeps_its_place_and_its_filters(page, store):
    store.add([entry(f"a{number}", route="sql" if number < 110 else "chat") for number in range(120)])
    page.goto("review")
    with page.expect_navigation():
        page.get_by_label("Route").select_option("sql")
    go(page, "n")
    expect(page.locator("#position")).to_have_text("110 answers, showing 51 to 100")
    page.keyboard.type("jj")
    go(page, "Enter")
    expect(page.locator("#position")).to_have_text("52 of 110")
    go(page, "b")
    expect(page.locator("#position")).to_contain_text("51 to 100")
    expect(page.locator(".row").nth(1)).to_be_focused()

    with page.expect_navigation():
        page.get_by_label("Errors").select_option("error")
    page.go_back()
    expect(page.get_by_label("Errors")).to_have_value("")
    page.get_by_label("Since").fill("20260524")
    go(page, "Enter")
    expect(page.get_by_role("alert")).to_contain_text("YYYY-MM-DD")
    expect(page.get_by_label("Route")).to_have_value("sql")


def test_doubts_and_disagreements_are_worked_through_alone(page, store):
    store.add([entry(f"d{n}", judged("rule", False, in_doubt=n != 1)) for n in range(3)])
    store.add([entry(f"m{n}", judged("rule", True), person(n % 2 == 0, "ben")) for n in range(120)])
    page.goto("")
    go(page, "d")
    page.keyboard.press("j")
    go(page, "Enter")
    go(page, "f")
    assert (shown_id(page), page.locator("#next").count()) == ("d0", 0)

    page.goto("calibration")
    with page.expect_navigation():
        page.locator("#missed a").first.click()
    go(page, "j")
    assert (shown_id(page), page.inner_text("#position")) == ("m117", "2 of 60")


def test_repairs_drafts_and_refused_calls_are_shown_apart(page, store):
    repair = {"repair": {"edits": [{"start": 7, "end": 9, "replacement": "42"}]}}
    drop = Finding(start=0, end=4, text="drop", category="forbidden_tool")
    store.add(
        [
            entry("fixed", judged("numbers", False, details=repair), answer="We had 41."),
            entry("draft", judged("numbers", False), stage="draft"),
            entry("call", judged("tools", False, findings=[drop]), stage="tool_call", tool_calls=[{"name": "drop"}]),
        ]
    )
    page.goto("review/answer?at=fixed")
    expect(page.locator(".repairs")).to_contain_text("41 → 42")
    expect(page.locator("#position")).to_have_text("1 of 1")
    page.goto("")
    expect(page.locator(".stages a")).to_have_text(["1 draft", "1 refused tool call"])
    page.get_by_role("link", name="1 refused tool call").click()
    page.click(".row")
    expect(page.locator("#exchange mark")).to_have_text("drop")


def test_a_phone_shows_the_figures_and_right_to_left_text(page, store):
    table = "| עיר | סך |\n|---|---|\n| חיפה | 5 |"
    checks = [judged(f"check_{n}", n != 7, eval_prompt='{"target": 0.9}') for n in range(9)]
    store.add([entry("a", *checks, person(False), query="כמה (2024)?", answer=table)])
    page.set_viewport_size({"width": 390, "height": 800})
    cut_off = """() => [...document.querySelectorAll("main *, nav a")]
        .filter((each) => each.getBoundingClientRect().right > 390
            || each.matches(".card") && each.scrollHeight > each.offsetHeight)
        .map((each) => each.outerHTML.slice(0, 80))"""
    for path, right_to_left in [
        ("review", ".row b"),
        ("review/answer?at=a", ".answer table"),
        ("calibration", "#missed h2"),
    ]:
        page.goto(path)
        assert page.evaluate(cut_off) == []
        expect(page.locator(right_to_left)).to_have_css("direction", "rtl")
    page.goto("")
    assert page.evaluate(cut_off) == []
    expect(page.locator(".trend h2").first).to_have_text("check_7 target 90% missed")
