import random
import re
from html.parser import HTMLParser

import pytest

from guardrails.pages.markdown import markdown_html
from guardrails.pages.marks import Mark, cut, excerpt, passages, runs

SAFE_TAGS = set("p ul ol li blockquote table thead tbody tr th td em strong s code pre small br hr mark span".split())  # noqa: SIM905


class Shown(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text, self.marked, self._in_mark = set(), set(), "", "", False
        self.feed(str(html))
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(dict(attributes))
        self.text += dict(attributes).get("value", "")
        self._in_mark |= tag == "mark"

    def handle_endtag(self, tag):
        self._in_mark &= tag != "mark"

    def handle_data(self, data):
        self.text += data
        self.marked += data * self._in_mark


def last(text, word):
    return Mark(text.rindex(word), text.rindex(word) + len(word))


def letters(text):
    return re.sub(r"[\W_]", "", text)


def test_a_table_is_rendered_with_the_mark_in_the_right_cell():
    text = "Sales:\r\n\r\n| Region | Total |\r\n|---|--:|\r\n| East | 5 |\r\n| West | **5** |\r\n"
    html = markdown_html(text, [last(text, "5")])
    assert '<td>East</td><td class="num">5</td>' in html
    assert '<td class="num"><strong><mark class="sure" title="">5</mark></strong></td>' in html


@pytest.mark.parametrize("text", ["1. 1", "```sql\nsql 1\n```", "> - 1 \\* `1`"])
def test_a_mark_is_not_confused_by_the_same_text_in_the_syntax(text):
    shown = Shown(markdown_html(text, [last(text, "1")]))
    assert shown.marked == "1" and shown.tags & {"li", "pre"}


def test_html_links_and_images_stay_as_they_were_typed():
    text = '<img src=x onerror=go()> ![a](http://example.org/a.png) [b](javascript:go()) <http://example.org> &lt;"'
    shown = Shown(markdown_html(text))
    assert (shown.tags, shown.text) == ({"p"}, text)


def test_a_cell_that_a_table_would_drop_is_still_shown():
    assert "secret" in markdown_html("| a |\n|---|\n| b | secret |")


def test_each_block_has_its_own_direction():
    assert markdown_html("- שלום\n\nHello") == '<ul dir="auto"><li>שלום</li></ul><p dir="auto">Hello</p>'


def test_no_text_and_no_mark_is_lost_and_no_other_tag_is_written():
    parts = ["*", "**", "_", "`", "```", "\n", "\r\n", "\n\n", "|", "\\|", "|-|-|\n"]
    parts += ["- ", "1. ", "> ", "# ", " ", "\t"]
    parts += ["\\", "~~", "<b>", "[a](b)", "&amp;", "7", "12", "ab", "שם", "\0", "---"]
    rng = random.Random(1)
    for _ in range(1500):
        text = "".join(rng.choices(parts, k=rng.randint(1, 25)))
        word = rng.choice([*re.finditer("[a-z]+", text), None])
        shown = Shown(markdown_html(text, [Mark(*word.span(), note='"><i>')] if word else []))
        assert letters(shown.text) == letters(text), text
        assert shown.marked == (word[0] if word else ""), text
        assert shown.tags <= SAFE_TAGS | {"h1"}
        assert shown.attributes <= {"dir", "class", "title", "value"}


def test_overlapping_marks_make_one_run():
    pieces = cut("abcdef", [Mark(3, 9), Mark(1, 2), Mark(3, 4)])
    assert runs(pieces) == [("a", False), ("b", True), ("c", False), ("def", True)]


def test_a_long_text_is_cut_down_to_the_passages_around_its_marks():
    text = "word " * 2000 + "first " + "word " * 2000 + "second " + "word " * 2000
    marks = [last(text, "second"), last(text, "first")]
    shown = runs(passages(text, marks, 600))
    assert [part for part, marked in shown if marked] == ["first", "second"]
    assert len("".join(part for part, _ in shown)) < 700
    assert [part for part, marked in runs(excerpt(text, marks, 100)) if marked] == ["first"]
