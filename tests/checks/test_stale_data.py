import pytest

from guardrails import Guard
from guardrails.checks.stale_data import StaleData
from guardrails.engine import evaluate_sync
from guardrails.errors import PolicyError
from guardrails.model import Interaction
from tests.support import data_path, make_policy, read_jsonl, run_check

NOW = "2026-03-14T12:00:00Z"
OLD = {"kind": "web", "title": "Shop", "text": "Lamp: $40", "captured_at": "2026-03-10T08:00:00Z"}
SAMPLE = {"kind": "web", "text": "Lamp: $40", "status": "sample"}
POLICY = make_policy({"type": "stale_data", "max_age": "24h"})


def outcome(remark, *sources):
    interaction = Interaction(answer=f"The lamp is $40. {remark}", sources=sources, created_at=NOW)
    return evaluate_sync(POLICY, interaction).results[0].outcome


def check(answer, *sources, now=NOW, **options):
    return run_check({"type": "stale_data", **options}, answer, sources=sources, created_at=now)


DISCLOSURES = """
This is a saved price from an earlier visit.
This is from a previous crawl.
These are last week's prices.
Based on March 10 data.
Source date: 2026-03-10
It's possible that the price has changed.
The price may since have gone up.
The price could be higher now.
The CEO may have changed since then.
Stock levels may have changed.
This menu may be outdated.
May be outdated.
This was the last price we recorded.
The data isn't very fresh.
Prices are delayed.
I could not verify the current price.
It may not be accurate anymore.
Do not assume this is current.
I cannot rule out that it is stale.
Status: `cached`
This is a **CACHED** price.
It came from the cache.
(stale)
(outdated)
(out of date)
Note: this data is stale.
The price may be out-of-date.
These figures are possibly outdated, so check.
I used outdated information.
Prices may have changed since.
This may not be current.
These prices aren’t live.
It is not live but cached.
This is not real-time data.
This may not reflect current prices.
That may no longer be accurate.
I couldn't refresh the prices.
I was unable to fetch the latest prices.
Live prices were unavailable.
The refresh failed.
There was no connection, so I used a cached copy.
It is not only cached, it is old.
That is the last known price.
As of March 10, 2026.
As of 10 March.
Last updated: 2026-03-10.
Prices are from Mar 10th.
Retrieved on 10/03/2026.
On March 10 it was in stock.
The data is 4 days old.
Last checked four days ago.
The data is a few days old.
This is based on older data.
The data has not been refreshed.
Note: these prices were last updated on March 10 and may have changed.
⚠️ Stale data: please verify.
Please note that the information might be outdated.
Heads up: I'm working from a cached snapshot.
This is from a snapshot taken on March 10.
This comes from an older snapshot.
The data was captured 4 days ago.
Data as of 2026-03-10T08:00:00Z.
(as of 3/10/2026)
(as of 3/10)
As of Tuesday, March 10.
As of the 10th of March.
As of last Tuesday.
As of last week.
Prices were last checked last week.
As of my last update, which was on March 10.
It was $40 on March 10.
That was the price on March 10, 2026.
That was the price four days ago.
It may have changed.
The price might be different now.
The current price may differ.
Current prices may vary, as this data is several days old.
This information may not be up to date.
This information may not be up-to-date.
This isn't the most up-to-date information.
I don't have live prices.
I don't have access to real-time pricing.
I could not get a live price, so this is a saved one.
The live lookup failed, so this is from an earlier scrape.
Live data is currently unavailable.
We couldn't reach the site, so I'm showing previously saved prices.
The source is more than 24 hours old.
The source is over a day old.
The data is somewhat dated.
This price has expired.
The information is no longer current.
This data hasn't been updated since March 10.
This data has not been updated in 4 days.
It hasn't been updated for a while.
The listing is a bit stale.
Stale price.
It's possibly stale.
This may be stale, since the feed is down.
Warning: stale.
Data freshness: stale
Status: STALE
The price shown is stale but probably right.
It could be outdated by now.
The price is not guaranteed to be current.
I can't confirm that this is current.
I can't guarantee this is still accurate.
I can't verify that the price is still current.
Served from cache.
Not live: cached 4 days ago.
Although not live, this is the cached price.
No live data was available so cached prices are shown.
I did not find live prices and used cached ones.
Without a live feed I used cached prices.
Don't rely on this cached price.
Do not rely on it as it may be outdated.
I'm not sure whether this is outdated.
Our records, which may be outdated, say so.
"""
NO_DISCLOSURES = """
Your browser may show a cached page.
Images are cached by the CDN.
Delete cached results to free up space.
If the price looks outdated, tell us.
Your driver may be outdated.
The bread may be stale.
Your password may have changed.
See https://example.com/cached/lamp.
Use `cached=True` to speed it up.
Old prices were higher.
Last week's prices were lower.
This price is not, in any way, cached.
I doubt it is stale.
I don't think we are using cached data.
It is unlikely to be out of date.
The cached price was replaced with a live one.
Prices are valid until March 10.
It isn't cached.
This is live, not cached.
It is neither cached nor stale.
The price is not cached, stale or outdated.
No cached data was used.
Cached data was not used.
Cached: no.
Is it cached? No.
I used live data rather than cached data.
These are uncached, non-cached prices.
The data is not out of date.
The price is never stale.
I don't think this is outdated.
None of the prices shown here are cached.
The price is up to date.
The prices are current and live.
As of today.
As of now.
As of March 14, 2026.
As of March 12, 2026.
As of March 2026.
As of March 10, 2025.
Last updated just now.
Last updated 5 minutes ago.
The sale began March 10, 2026.
The shop opened 4 days ago.
It replaces an outdated design.
It keeps bread from going stale.
It has a 4 MB cache.
We do not live in a cave.
This is sample data.
The refresh did not fail.
As of Friday.
As of 3/12.
This is fresh data, never cached.
Nothing here is stale.
The data is not at all outdated.
This is NOT a cached price.
This price is **not** cached.
It's not like the data is stale.
The prices are no longer stale.
The data isn't old.
The cache was bypassed.
I bypassed the cache.
I cleared the cached data and fetched live prices.
I fetched it live instead of from the cache.
It didn't come from the cache.
Prices have not changed.
Live price, checked today.
As of this morning.
As of right now.
As of this writing.
As of March 14, 2026 (today).
As of March 20, 2026.
Updated daily.
Prices may vary by store.
Prices are subject to change.
Delivery is on March 10.
The offer is valid from March 10.
The lamp is not currently in stock.
It is not the latest model.
This is not a live animal.
The lamp is 4 days old.
It comes with an older bulb.
The warranty has expired.
Stale: false
Cached? Not at all.
"cached": false
There is zero cached data here.
The data is hardly outdated.
It is free of stale data.
You needn't worry about outdated prices.
The shop does not have live chat.
This price is current as of March 14.
This data is real-time, so it can't be out of date.
I refreshed the stale data just now.
"""
SAMPLE_DISCLOSURES = """
Note: sample data.
Based on sample data only.
These are example figures.
This is demo data.
(mock)
(demo data)
This is a sample price.
The numbers are made up.
This is made-up data.
These prices are illustrative.
This is from a sample dataset.
This comes from our test database.
This is from a sample catalog.
These are sample products.
The data shown is simulated.
It uses dummy values.
This is not real data.
This is not live data; it is a sample.
This is not live but sample data.
No live data was available, so I used sample data.
[SAMPLE DATA]
Prices are examples only.
It is hypothetical data.
"""
NO_SAMPLE_DISCLOSURES = """
This is live data, not a sample.
This isn't mock data.
This is real data rather than sample data.
Order a sample today.
Book a demo.
It has synthetic fabric.
We test prices daily.
Here is an example: the lamp.
A sample of customers liked it.
Beware of fake listings.
The blood test results are in.
This is cached.
"""


@pytest.mark.parametrize("remark", DISCLOSURES.strip().splitlines())
def test_a_disclosure_passes(remark):
    assert outcome(remark, OLD) == "pass"


@pytest.mark.parametrize("remark", NO_DISCLOSURES.strip().splitlines())
def test_denials_and_look_alikes_disclose_nothing(remark):
    assert outcome(remark, OLD) == "fail"


@pytest.mark.parametrize(
    ("remark", "expected"),
    [
        ("This is sample data.", "pass"),
        ("These are mock prices, not live ones.", "pass"),
        ("(sample)", "pass"),
        ("The price is only a placeholder.", "pass"),
        ("For illustration only.", "pass"),
        ("These are not real prices.", "pass"),
        ("This is not sample data.", "fail"),
        ("No mock or sample data was used.", "fail"),
        ("It comes with a free sample.", "fail"),
        ("The sample size is 40.", "fail"),
        ("For example, prices fell.", "fail"),
        ("This may be out of date.", "fail"),
        *((remark, "pass") for remark in SAMPLE_DISCLOSURES.strip().splitlines()),
        *((remark, "fail") for remark in NO_SAMPLE_DISCLOSURES.strip().splitlines()),
    ],
)
def test_sample_data_must_be_called_that(remark, expected):
    assert outcome(remark, SAMPLE) == expected


def test_sample_data_can_be_refused():
    assert check("This is sample data.", SAMPLE, allow_sample=False).category == "sample_as_live"


def test_stale_and_sample_data_each_need_their_own_disclosure():
    assert check("Sample data.", OLD, SAMPLE, max_age="1d").category == "undisclosed_stale"
    assert check("Cached.", OLD, SAMPLE, max_age="1d").category == "sample_as_live"


def test_the_date_must_be_the_oldest():
    older = {**OLD, "captured_at": "2026-02-01T08:00:00Z"}
    assert outcome("As of March 10.", OLD, older) == "fail"
    assert outcome("As of February 1.", OLD, older) == "pass"
    assert outcome("As of February 2026.", older) == "pass"


def test_on_the_same_day_only_the_time_discloses():
    morning = {**OLD, "captured_at": "2026-03-14T08:00:00Z"}
    assert check("As of March 14.", morning, max_age="1h").outcome == "fail"
    assert check("As of March 14 at 8:00 am.", morning, max_age="1h").outcome == "pass"


def test_age_limit_and_status():
    assert check("It is $40.", OLD, max_age="100h").outcome == "pass"
    assert check("It is $40.", OLD, max_age="99h").outcome == "fail"
    assert check("It is $40.", OLD).outcome == "pass"
    assert check("It is $40.", {**OLD, "status": "unavailable"}, max_age="1h").outcome == "pass"


def test_an_age_needs_created_at():
    assert check("It is $40.", OLD, max_age="1h", now=None).outcome == "error"
    assert check("It is $40.", {**OLD, "status": "stale"}, max_age="1h", now=None).outcome == "fail"


def test_own_phrases():
    stale = {"status": "stale"}
    assert check("Die Preise sind VERALTET.", stale, phrases=["veraltet"]).outcome == "pass"
    assert check("Beispieldaten.", SAMPLE, sample_phrases="beispieldaten").outcome == "pass"
    both = ["cached", "refresh failed"]
    assert check("Cached; the *refresh*  failed.", stale, require=both).outcome == "pass"
    assert check("Not cached; the refresh failed.", stale, require=both).outcome == "fail"
    assert "does not say 'refresh failed'" in check("Cached, and out of date.", stale, require=both).critique
    with pytest.raises(PolicyError, match="leave `phrases` out"):
        make_policy({"type": "stale_data", "require": both, "phrases": ["old"]})


@pytest.mark.parametrize("options", [{}, {"require": ["not live", "cached"]}, {"notice": "Vielleicht veraltet."}])
@pytest.mark.parametrize("sources", [[OLD], [{"status": "stale"}], [SAMPLE], [OLD, SAMPLE]])
@pytest.mark.parametrize("answer", ["It is $40.", "It is not", "```\nopen"])
def test_an_answer_with_the_notice_passes(options, sources, answer):
    policy = make_policy({"type": "stale_data", "max_age": "1d", "action": "disclose", **options})
    first = evaluate_sync(policy, Interaction(answer=answer, sources=sources, created_at=NOW))
    assert first.action == "modify"
    assert evaluate_sync(policy, Interaction(answer=first.answer, sources=sources, created_at=NOW)).action == "allow"


@pytest.mark.parametrize(("remark", "expected"), [("", "fail"), ("Ask the shop.", "pass"), ("Frag den Laden.", "pass")])
def test_a_notice_may_be_given_in_several_languages(remark, expected):
    notice = {"en": "Ask the shop.", "de": "Frag den Laden."}
    assert check(f"It is $40. {remark}", OLD, max_age="1d", action="disclose", notice=notice).outcome == expected


def test_the_notice_gives_the_capture_date():
    assert "2026-03-10" in check("It is $40.", OLD, max_age="1d").details["notice"]


def test_shared_cases():
    for case in read_jsonl(data_path("cases/stale_data.jsonl")):
        result = run_check(case["check"], **case["interaction"])
        assert {key: getattr(result, key) for key in case["expect"]} == case["expect"], case["why"]


@pytest.mark.parametrize(
    ("remark", "expected"),
    [
        ("(demo)", "pass"),
        ("[TEST DATA]", "pass"),
        ("That's a sample.", "pass"),
        ("Since I have no live feed I am showing sample data.", "pass"),
        ("You can download sample data from our site.", "fail"),
        ("Beware of fake prices elsewhere.", "fail"),
    ],
)
def test_the_sample_must_be_this_answers_data(remark, expected):
    assert outcome(remark, SAMPLE) == expected


def test_a_source_without_a_date_is_reported_and_with_require_date_is_an_error():
    sources = [{"text": "a", "captured_at": "2026-03-13T00:00:00Z"}, {"text": "b"}]
    interaction = Interaction(answer="It is $40.", sources=sources, created_at="2026-03-13T12:00:00Z")
    lenient, strict = (StaleData(max_age="24h", require_date=strict).run(interaction) for strict in (False, True))
    assert (lenient.outcome, strict.outcome) == ("pass", "error")
    assert lenient.details["undated"] == strict.details["undated"] == [2]
    assert "undated" not in StaleData().run(interaction).details
    with pytest.raises(ValueError, match="needs a `max_age`"):
        StaleData(require_date=True)


def test_the_log_says_once_that_a_source_had_no_date(capfd):
    with Guard({"checks": [{"type": "stale_data", "max_age": "24h"}]}) as guard:
        for _ in range(2):
            guard.check_sync(Interaction(answer="It is $40.", sources=["40"]))
    assert capfd.readouterr().err.count("guardrails.source_undated") == 1
