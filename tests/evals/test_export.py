import csv
import json

import pytest

from guardrails.evals import export_files
from guardrails.evals.store import Entry, Store
from guardrails.model import Interaction
from tests.evals.samples import EVERY_FIELD, HTML, entry, evals, judged, person, write_log
from tests.support import read_jsonl

PASSED, FAILED = judged("judge", True), judged("judge", False, category="wrong", critique="It is wrong.")


def fill(*entries, db="guardrails.db"):
    with Store(db) as store:
        store.add(entries)


def exported(*arguments):
    return [json.loads(line) for line in evals("export", *arguments).stdout.splitlines()]


def read_csv(path):
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_chat_holds_what_passed_and_a_person_outranks_a_model(db_url):
    fill(
        entry("good", PASSED, prompt="Be brief."),
        entry("bad", FAILED),
        entry("rescued", FAILED, person(True)),
        entry("caught", PASSED, person(False)),
        entry("unseen"),
        entry("unchecked", PASSED, errors={"numbers": "timed out"}),
        db=db_url,
    )
    first, second = exported("--db", db_url)
    assert first["messages"] == [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "Question good?"},
        {"role": "assistant", "content": "Answer good."},
    ]
    assert second["messages"][-1]["content"] == "Answer rescued."
    assert exported("--db", db_url, "--human-eval", "true") == [second]
    assert "2 failed, 2 not evaluated" in evals("export", "--db", db_url).stderr


def test_earlier_turns_are_exported_on_request_and_a_pair_then_shares_them(db_url):
    def follow_up(name, outcome, first):
        history = [{"role": "user", "text": first}, {"role": "assistant", "text": "Twelve."}]
        return Entry(Interaction(id=name, query="And in May?", answer=name, history=history), [outcome])

    good, bad = follow_up("good", PASSED, "Orders?"), follow_up("bad", FAILED, "Orders?")
    fill(good, bad, follow_up("unrelated", FAILED, "Returns?"), db=db_url)
    [row] = exported("--db", db_url, "--with-history")
    assert [message["content"] for message in row["messages"]] == ["Orders?", "Twelve.", "And in May?", "good"]
    [pair] = exported("--db", db_url, "--with-history", "--format", "pairs")
    assert (pair["prompt"], pair["rejected"][0]["content"]) == (row["messages"][:-1], "bad")
    assert [len(pair["prompt"]) for pair in exported("--db", db_url, "--format", "pairs")] == [1, 1]


def test_a_pair_is_a_passed_and_a_failed_answer_to_one_question(db_url):
    fill(
        entry("liked", FAILED, person(True), query="One?"),
        entry("passed", PASSED, query="One?"),
        entry("failed", FAILED, query="One?"),
        entry("again", FAILED, query="One?", answer="Answer failed."),
        entry("alone", FAILED, query="Two?"),
        entry("same-1", PASSED, query="Three?", answer="Same."),
        entry("same-2", FAILED, query="Three?", answer="Same."),
        db=db_url,
    )
    assert exported("--db", db_url, "--format", "pairs") == [
        {
            "prompt": [{"role": "user", "content": "One?"}],
            "chosen": [{"role": "assistant", "content": "Answer liked."}],
            "rejected": [{"role": "assistant", "content": "Answer failed."}],
        }
    ]


def test_a_pair_shares_its_sources_and_prompt_where_it_can(here):
    contexts = {"exact": ("A", "x"), "same prompt": ("A", "y"), "newest": ("B", "z")}
    failures = {"exact": ("A", "x"), "same prompt": ("A", "other"), "newest": ("C", "x")}
    for outcome, given in ((PASSED, contexts), (FAILED, failures)):
        for name, (prompt, source) in given.items():
            fill(entry(f"{name} {outcome.outcome}", outcome, query="Sum up.", prompt=prompt, sources=[source]))
    pairs = [(row["chosen"][0]["content"], row["rejected"][0]["content"]) for row in exported("--format", "pairs")]
    assert pairs == [(f"Answer {name} True.", f"Answer {name} False.") for name in contexts]


def test_a_split_never_puts_one_question_on_both_sides(here):
    def sides():
        evals("export", "-o", "set.jsonl", "--test-share", "0.25")
        rows = [read_jsonl(f"set.{side}.jsonl") for side in ("train", "test")]
        return [{int(row["messages"][0]["content"].split()[1]) for row in side} for side in rows]

    fill(*(entry(f"a{n}", PASSED, query=f"Question {n} ?") for n in range(200)))
    train, test = sides()
    assert not train & test and len(train | test) == 200 and 30 < len(test) < 70
    fill(*(entry(f"b{n}", PASSED, query=f"QUESTION  {n}") for n in range(200)))
    assert sides() == [train, test]


def test_a_formula_stays_text_in_every_cell_of_a_csv(here):
    formulas = ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1+1", " =1+1", "\r=1+1"]
    fill(
        *(
            entry(
                text,
                judged(text, False, category=text, critique=text, labels=[text]),
                answer=text,
                query=text,
                route=text,
            )
            for text in formulas
        ),
        entry("plain", answer="-12.5", query='a,"b"\n=c'),
    )
    evals("export", "-o", "table.csv")
    *rows, plain = read_csv("table.csv")
    for text, row in zip(formulas, rows, strict=True):
        columns = ("id", "query", "answer", "route", "evaluator_name", "category", "critique", "labels")
        assert {row[name] for name in columns} == {f"'{text}"}
    assert (plain["answer"], plain["query"]) == ("-12.5", 'a,"b"\n=c')


def test_an_empty_export_leaves_the_old_file(here):
    fill(entry("bad", FAILED))
    (here / "set.jsonl").write_text("old")
    assert "1 failed" in evals("export", "-o", "set.jsonl", status=2).stderr
    assert (here / "set.jsonl").read_text() == "old"


@pytest.mark.parametrize(
    ("form", "loader", "answers"),
    [
        ("chat", "json", lambda row: [row["messages"][-1]["content"]]),
        ("pairs", "json", lambda row: [row["chosen"][0]["content"], row["rejected"][0]["content"]]),
        ("csv", "csv", lambda row: [row["answer"]]),
        ("parquet", "parquet", lambda row: [row["answer"]]),
    ],
    ids=["chat", "pairs", "csv", "parquet"],
)
def test_datasets_loads_the_export(here, form, loader, answers):
    import datasets

    odd = f"{HTML}\n\u2028é"
    fill(
        Entry(Interaction(**EVERY_FIELD), [PASSED]),
        entry("wrong", FAILED, query=EVERY_FIELD["query"], answer="No idea."),
        entry("html", PASSED, query="Two?", answer=odd),
        entry("other", FAILED, query="Two?", answer="Nor here."),
    )
    evals("export", "--format", form, "-o", f"set.{loader}", "--with-sources")
    loaded = datasets.load_dataset(loader, data_files=f"set.{loader}", split="train", cache_dir=here / "cache")
    expected = [EVERY_FIELD["answer"], odd] if form == "chat" else [EVERY_FIELD["answer"], "No idea.", odd, "Nor here."]
    assert [text for row in loaded for text in answers(row)] == expected
    if form == "chat":
        *_, request, reply = loaded[0]["messages"]
        assert request["content"].startswith("[q4] Q4.pdf\nRevenue reached $33.9M.")
        assert reply["tool_calls"][0]["function"]["name"] == "refund"
    elif form != "pairs":
        assert list(loaded["outcome"]) == [True, False, True, False]


def test_a_suffix_that_names_no_format_is_refused_and_bare_answers_get_advice(here):
    evals("import", write_log("log.jsonl", [{"query": "Why?", "answer": "Because."}]))
    assert "import them with --policy" in evals("export", status=2).stderr
    for name in ("table.xlsx", "chat.jsonl.gz", "guardrails.db"):
        assert "give --format" in evals("export", "-o", name, status=2).stderr
    assert "Wrote 1 row" in evals("export", "-o", "table.txt", "--format", "csv").stderr


@pytest.mark.parametrize(("loader", "chunk"), [("json", {"chunksize": 40_000}), ("csv", {"chunksize": 10})])
def test_datasets_loads_a_field_that_is_first_filled_late(here, monkeypatch, loader, chunk):
    """With small chunks, in place of a file of more than 10 MB and 10,000 rows."""
    import datasets

    monkeypatch.setattr(export_files, "_START_BYTES", 5_000)
    plain = [entry(str(number), PASSED, answer="word " * 400) for number in range(60)]
    fill(*plain, entry("late", PASSED, route="sql", tool_calls=[{"name": "refund", "arguments": {}}]))
    evals("export", "-o", f"set.{loader}")
    loaded = datasets.load_dataset(loader, data_files=f"set.{loader}", split="train", cache_dir=here / "cache", **chunk)
    assert ["refund" in str(row) for row in loaded] == [True] + [False] * 60


def test_pairs_in_the_shape_of_openai(here):
    fill(entry("passed", PASSED, query="One?"), entry("failed", FAILED, query="One?"))
    assert exported("--format", "openai-pairs") == [
        {
            "input": {"messages": [{"role": "user", "content": "One?"}]},
            "preferred_output": [{"role": "assistant", "content": "Answer passed."}],
            "non_preferred_output": [{"role": "assistant", "content": "Answer failed."}],
        }
    ]


def test_tool_arguments_are_strings_unless_objects_are_asked_for(here):
    def arguments(*flags):
        return [row["messages"][-1]["tool_calls"][0]["function"]["arguments"] for row in exported(*flags)]

    fill(entry("whole", PASSED, tool_calls=[{"name": "refund", "arguments": {"amount": 20}}]))
    fill(entry("cut", PASSED, tool_calls=[{"name": "refund", "arguments": '{"amou'}]))
    assert sorted(arguments()) == ['{"amou', '{"amount": 20}']
    assert arguments("--tool-arguments", "object") == [{"amount": 20}]
    assert "1 with tool arguments that are not" in evals("export", "--tool-arguments", "object").stderr
