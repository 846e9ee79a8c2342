"""Runs the examples at the end of each pack."""

from datetime import UTC, datetime
from decimal import Decimal

import pytest

from guardrails.checks.citations import Citations
from guardrails.checks.clarifying import only_asks
from guardrails.checks.stale_data import StaleData
from guardrails.language import SHIPPED, detect, language_of, scan
from guardrails.language.languages import read_pack
from guardrails.language.pack import PACKS, shipped_section, shipped_sections, shipped_tags
from guardrails.model import Interaction, Source

NOW, CAPTURED = datetime(2026, 3, 13, 12, tzinfo=UTC), datetime(2026, 3, 10, 9, tzinfo=UTC)


def examples(kind):
    cases = []
    for tag in shipped_tags():
        found = shipped_section(tag, "examples").get(kind, [])
        cases += (
            [(tag, *case) for case in found.items()] if isinstance(found, dict) else [(tag, text) for text in found]
        )
    return cases


def stale_data(answer, status):
    source = Source(text="40", status=status, captured_at=CAPTURED)
    return StaleData().run(Interaction(answer=answer, sources=[source], created_at=NOW))


def citations(answer):
    return Citations(min_citations=0).run(Interaction(answer=answer, sources=[Source(title="FAQ", text="30")]))


@pytest.mark.parametrize("tag", shipped_tags())
def test_a_pack_is_valid(tag):
    assert read_pack((PACKS / f"{tag}.yaml").read_text("utf-8"), tag)["language"] == tag


@pytest.mark.parametrize("tag", ["de", "es", "fr", "ja", "pt", "zh"])
def test_a_full_pack_has_every_section_and_every_kind_of_example(tag):
    assert shipped_section(tag, "examples").keys() == shipped_section("en", "examples").keys()
    assert shipped_sections(tag).keys() == shipped_sections("en").keys()


@pytest.mark.parametrize(("tag", "text", "expected"), examples("quantities"))
def test_quantities(tag, text, expected):
    found = [
        " ".join(filter(None, [str(each.value), each.unit, each.per and f"/{each.per}"])).split()
        for each in scan(text, language_of(tag)).quantities
        if each.form != "name"
    ]
    wanted = [expected.split()] if expected else []
    assert [(Decimal(value), rest) for value, *rest in found] == [(Decimal(value), rest) for value, *rest in wanted]


@pytest.mark.parametrize(("tag", "text", "expected"), examples("dates"))
def test_dates(tag, text, expected):
    found = scan(text, language_of(tag))
    assert ([date.readings[0].in_full for date in found.dates], found.quantities) == ([expected], [])


@pytest.mark.parametrize(("tag", "text", "expected"), examples("clocks"))
def test_clocks(tag, text, expected):
    [clock] = scan(text, language_of(tag)).clocks
    assert "{}:{:02}".format(*divmod(clock.readings[0], 60)) == expected


@pytest.mark.parametrize(("tag", "answer"), examples("invented_source"))
def test_an_invented_source_is_caught(tag, answer):
    assert citations(answer).category == "unknown_source"


@pytest.mark.parametrize(("tag", "answer"), examples("no_source"))
def test_ordinary_words_cite_nothing(tag, answer):
    assert citations(answer).outcome == "pass"


@pytest.mark.parametrize(
    ("status", "tag", "answer"), [(status, *case) for status in ("stale", "sample") for case in examples(status)]
)
def test_a_disclosure_counts(status, tag, answer):
    assert stale_data(answer, status).outcome == "pass"


@pytest.mark.parametrize(
    ("status", "tag", "answer"),
    [(status, *case) for status in ("stale", "sample") for case in examples(f"not_{status}")],
)
def test_a_denial_does_not_and_gets_a_notice_that_does(status, tag, answer):
    result = stale_data(answer, status)
    assert result.outcome == "fail"
    assert detect(result.details["notice"]).tag == tag
    assert stale_data(result.details["notice"], status).outcome == "pass"


@pytest.mark.parametrize(("kind", "expected"), [("clarifying", True), ("not_clarifying", False)])
def test_questions(kind, expected):
    assert [text for _, text in examples(kind) if only_asks(text, None, SHIPPED) != expected] == []
