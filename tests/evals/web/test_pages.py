"""What the pages compute. test_browser.py uses them as a person does."""

import random
from concurrent.futures import ThreadPoolExecutor
from datetime import date

from guardrails.evals.store import Answer, Entry, Store
from guardrails.evals.store.counting import DayCount
from guardrails.evals.web.example import as_example
from guardrails.evals.web.overview import trends
from guardrails.model import Finding, Interaction
from guardrails.pages.marks import cut, excerpt
from guardrails.pages.view import InteractionView
from guardrails.policy import load_policy
from tests.evals.samples import EVERY_FIELD, HTML, entry, evals, judged, person, write_log


def stored(*entries):
    with Store("guardrails.db") as store:
        store.add(entries)
        return list(store.cases())


def view(case):
    return InteractionView(case.interaction, [row.as_result() for row in case.evals])


def test_overlapping_findings_mark_just_their_characters(here):
    rng = random.Random(0)
    text = "Revenue 🎉 rose. " * 40
    spans = [[sorted(rng.sample(range(len(text) + 1), 2)) for _ in range(rng.randint(1, 4))] for _ in range(30)]
    findings = [[Finding(start=a, end=b, text=text[a:b], category="c") for a, b in each] for each in spans]
    cases = stored(*(entry(f"a{n}", judged("x", False, findings=each), answer=text) for n, each in enumerate(findings)))
    for case, each in zip(cases, spans, strict=True):
        marks = view(case).answer.marks
        marked = [(character, bool(piece.marks)) for piece in cut(text, marks) for character in piece.text]
        assert marked == [(character, any(a <= n < b for a, b in each)) for n, character in enumerate(text)]
        assert any(piece.marks for piece in excerpt(text, marks, 220))


def test_a_finding_in_the_query_is_not_marked_in_the_answer(here):
    finding = Finding(start=0, end=6, text="Falcon", category="c")
    (case,) = stored(entry("a", judged("x", False, findings=[finding], details={"claims": [1]}), query="Falcon?"))
    assert (len(view(case).query.marks), view(case).answer.marks) == (1, [])


def test_an_example_pasted_into_a_policy_is_the_same_interaction(here):
    odd = ["no", "1.10", "2026-05-24", "a: b # c", "  lead\n\ntrail \n", "\x85\u2028\x1b\t", "- [x]", "null", HTML]
    interactions = [Interaction(id=text, query=text, answer=text, metadata={text: [text, 1e-7]}) for text in odd]
    interactions.append(Interaction(**EVERY_FIELD))
    cases = {case.answer.text: case for case in stored(*(Entry(each, [person(False)]) for each in interactions))}
    for interaction in interactions:
        pasted = as_example(cases[interaction.answer]).line
        policy = f"checks:\n  - type: numbers\n    examples:\n      fail:\n        - Earlier.\n        {pasted}"
        (here / "policy.yaml").write_text(policy, "utf-8")
        _, example = load_policy("policy.yaml").checks[0].examples.failing
        assert example.model_dump(exclude={"expect"}) == interaction.model_dump()


def test_a_pass_rate_counts_errors_and_only_the_latest_eval(store, client):
    store.add(
        [
            entry("a", judged("numbers", False), judged("numbers", True), created_at="2026-05-01T23:59Z"),
            entry("b", judged("numbers", False), created_at="2026-05-02T01:00+02:00"),
            entry("c", judged("numbers", True), created_at="2026-05-03T00:00Z"),
            entry("d", errors={"numbers": "timed out"}, created_at="2026-05-03T00:00Z"),
            entry("e", errors={"numbers": "timed out"}, created_at="2026-05-03T00:00Z"),
        ]
    )
    page = client.get("/").text
    for text in ("<b>40%</b>", "2 in error", "2026-05-01: 50% of 2", "2026-05-03: 33.333% of 3"):
        assert text in page


def test_a_long_history_is_drawn_in_runs_of_days():
    days = [date.fromordinal(date(2025, 1, 1).toordinal() + number) for number in range(400)]
    counts = [DayCount("numbers", False, f"{day:%Y%m%d}", day.day > 3, 1) for day in days]
    (trend,) = trends(counts, {}, lambda _, since, until: (since, until))
    chart = trend.chart
    assert len(chart.points) <= 45 and sum(point.rate.judged for point in chart.points) == 400
    assert all(0 <= value <= 100 for point in chart.points for value in (chart.x(point), chart.y(point.rate.pass_rate)))
    starts, ends = zip(*(point.link for point in chart.points), strict=True)
    assert ends == (*starts[1:], None)


def test_history_stage_and_doubts_are_kept(db_url, store, client, tmp_path):
    doubt = {"start": 0, "end": 2, "text": "41", "category": "unsupported", "sure": False, "correction": "42"}
    history = [{"role": "user", "text": "Hello."}]
    results = {
        "doubt": {"outcome": "fail", "findings": [doubt]},
        "allowed": {"outcome": "pass", "details": {"doubts": [doubt]}},
        "sure": {"outcome": "fail", "findings": [doubt, {**doubt, "sure": True}]},
        "settled": {"outcome": "fail", "findings": [doubt], "details": {"settled_by": "judge"}},
    }
    verdict = {"id": None, "action": "flag", "answer": "41", "policy": {"name": "p", "revision": "1"}}
    records = [
        {
            "version": 1,
            "interaction": {"id": name, "answer": "41", "history": history, "stage": "draft"},
            "verdict": {**verdict, "results": [{"check": "numbers", "type": "numbers", **result}]},
        }
        for name, result in results.items()
    ]
    evals("import", write_log(tmp_path / "log.jsonl", records), "--db", db_url)
    first, *_ = store.cases()
    assert first.interaction == Interaction(**records[0]["interaction"])
    assert first.evals[0].findings == [Finding(**doubt)]
    assert [row["id"] for row in client.get("/answers?stage=draft&in_doubt=true").json()["items"]] == [
        "doubt",
        "allowed",
    ]
    assert '<mark class="doubt"' in client.get("/review/answer?at=allowed").text


def test_labels_that_are_saved_and_withdrawn_at_once_are_all_kept(store, client):
    store.add([entry(f"a{number}", judged("rule", True)) for number in range(10)])

    def review(name, outcome):
        for number in range(10):
            label = {"answer_id": f"a{number}", "evaluator_name": name, "outcome": outcome, "critique": name}
            saved = client.post("/evals", json=label).json()
            if name == "ben" and number % 2:
                assert client.delete(f"/evals/{saved['id']}").status_code == 204

    with ThreadPoolExecutor() as pool:
        list(pool.map(review, ["ana", "ben"], [True, False]))
    for number, case in enumerate(store.cases()):
        assert [row.critique for row in case.evals if row.human_eval] == (["ana"] if number % 2 else ["ana", "ben"])
        assert case.answer.outcome == bool(number % 2)
    assert client.delete(f"/evals/{case.evals[-1].id}").status_code == 409  # the check's


def test_a_withdrawn_label_does_not_return_with_its_log(store, client):
    store.add([imported := entry("a", person(False))])
    client.delete(f"/evals/{client.get('/evals').json()['items'][0]['id']}")
    store.add([imported])
    assert (store.get(Answer, "a").outcome, store.get(Answer, "a").human_eval) == (None, False)
