import json
from datetime import UTC, datetime, timedelta
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import sync_playwright

from guardrails.replay import replay
from guardrails.text.markup import escape_markdown
from tests.logs.samples import BAD, FALCON, GOOD, write_log
from tests.support import program, write_policy

HOSTILE = "</p><script>document.title=1</script><img src=x> | [a](b) `c` @all ]]> \x01\ud83d"


@pytest.fixture
def folder(tmp_path):
    source = {"id": HOSTILE, "title": HOSTILE, "text": HOSTILE, "rows": [{HOSTILE: HOSTILE}]}
    hostile = {"id": HOSTILE, "query": HOSTILE, "route": HOSTILE, "answer": f"😀 {BAD} {HOSTILE}", "sources": [source]}
    days = [{"answer": GOOD, "created_at": f"2026-05-0{day}T09:00:00Z"} for day in (1, 2, 3)]
    log = write_log(tmp_path / "<i>.jsonl", hostile, *days, {"not": "readable"})
    asked = {**FALCON, "id": "<b>asked</b>", "applies_to": "query", "terms": ["document"], "action": "flag"}
    policy = write_policy(tmp_path, {**FALCON, "target": "90%"}, asked, name="<u>support")
    old = write_policy(tmp_path, asked, file="old.yaml")
    replay(policy, log, against=old, baseline=log, by="route", output=tmp_path / "out")
    return tmp_path / "out"


def test_the_page_marks_spans_and_keeps_text_as_text(folder):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program("chromium")).new_page()
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto((folder / "report.html").as_uri())
        assert (page.title(), len(fetched)) == ("Replay of <u>support", 1)
        assert page.locator("script, img, u, i, a").count() == 0
        assert page.locator("mark").all_text_contents() == ["Falcon", "Falcon", "document"]
        assert HOSTILE[:-2] in page.locator(".evidence").first.inner_text()
        assert page.locator("tr.missed").inner_text().split()[:2] == ["names", "75%"]
        assert page.locator(".chart").first.locator("circle").count() == 3


def test_junit_fails_a_missed_target_and_an_unreadable_log(folder):
    suite = ElementTree.parse(folder / "junit.xml").find("testsuite")
    assert [suite.get(total) for total in ("tests", "failures", "errors")] == ["3", "1", "1"]
    failure = suite.find("testcase[@name='names']/failure")
    assert failure.get("message").startswith("3 of 4 passed: 75%")
    assert HOSTILE[:-2] in failure.text


def test_markdown_keeps_text_as_text_and_leaves_answers_out(folder):
    html = MarkdownIt("commonmark").enable("table").render((folder / "report.md").read_text("utf-8"))
    assert "1 newly blocked (flag to block): names" in html
    assert "&lt;/p&gt;&lt;script&gt;document.title=1&lt;/script&gt;&lt;img src=x&gt; | [a](b) `c`" in html
    assert not [text for text in ("<script", "<img", "<a ", "<u>", "@all", "flies") if text in html]


@pytest.mark.parametrize("text", ["# a", "- a", "12. a", "a_b _c_ **d**", "\\<b>", "&amp;", "![a](b)", "~~a~~", "---"])
def test_escaped_markdown_reads_as_it_was(text):
    [_, paragraph, _] = MarkdownIt("commonmark").enable("strikethrough").parse(escape_markdown(text))
    assert [(token.type, token.content) for token in paragraph.children] == [("text", text)]


@pytest.mark.parametrize(("gap", "seconds"), [(timedelta(seconds=1), 60), (timedelta(hours=4), 86400)])
def test_the_trend_widens_with_the_log_and_loses_nothing(tmp_path, policy, small_partitions, gap, seconds):
    start = datetime(2026, 5, 1, tzinfo=UTC)
    log = write_log(tmp_path / "log.jsonl", *({"answer": GOOD, "created_at": str(start + n * gap)} for n in range(300)))
    replay(policy, log, output=tmp_path)
    trend = json.loads((tmp_path / "report.json").read_text())["trend"]
    assert (trend[0]["start"], trend[0]["seconds"]) == (start.isoformat(), seconds)
    assert [period["total"] for period in trend] == [seconds // gap.seconds] * (300 * gap.seconds // seconds)


def test_the_page_shows_where_each_figure_comes_from(tmp_path):
    entry = {"answer": "We had 8,412 orders and 77 returns.", "sources": [{"rows": [{"<i>orders": 8412}]}]}
    replay(write_policy(tmp_path, {"type": "numbers"}), write_log(tmp_path / "log.jsonl", entry), output=tmp_path)
    table = (tmp_path / "report.html").read_text("utf-8").partition('class="claims"')[2].partition("</table>")[0]
    assert table.index("77") < table.index("8,412") < table.index("&lt;i&gt;orders")


def test_an_empty_log_still_has_its_reports(tmp_path):
    replay(write_policy(tmp_path, {**FALCON, "target": 1}), write_log(tmp_path / "log.jsonl"), output=tmp_path / "out")
    assert "Missed 1 of 1 target" in (tmp_path / "out" / "report.html").read_text("utf-8")
    assert "Nothing was judged" in ElementTree.parse(tmp_path / "out" / "junit.xml").find(".//failure").get("message")
