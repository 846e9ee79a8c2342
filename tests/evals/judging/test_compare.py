import json

import pytest

from guardrails.evals.judging.authors import same_model
from tests.evals.judging.commands import add_answer, evals, evals_json, tagged_in
from tests.model_server import completion, model_server, prompt_of
from tests.support import data_path, read_jsonl

PAIRS = [
    {"id": "p1", "query": "Capital of Peru?", "answers": ["Lima.", "It must be Quito."], "better": 1},
    {"id": "p2", "query": "Two and two?", "answers": ["Five.", "Two and two is four."], "better": "2"},
    {"query": "A colour?", "answers": ["Red.", "Dark blue."], "models": ["tiny", "large"]},
]


def picks(winner):
    return completion({"critique": "It is better.", "winner": winner})


def prefers_longer(request):
    return picks("A" if len(tagged_in(request, "answer_a")) > len(tagged_in(request, "answer_b")) else "b")


def counts(result, *names):
    return [(result[name]["count"], result[name]["of"]) for name in names]


@pytest.fixture
def pairs(tmp_path):
    path = tmp_path / "pairs.jsonl"
    path.write_text("".join(f"{json.dumps(pair)}\n" for pair in PAIRS))
    return path


@pytest.mark.parametrize(("choice", "first", "second"), [("A", 3, 0), ("B", 0, 3), ("tie", 0, 0)])
def test_a_judge_that_goes_by_position_decides_nothing(choice, first, second, pairs):
    with model_server(picks(choice)) as server:
        result = evals_json("compare", pairs, server=server)
    assert result["wins"] == {"1": 0, "2": 0, "tie": 3}
    assert counts(result, "always_first", "always_second", "accuracy") == [(first, 3), (second, 3), (0, 2)]
    assert result["longer_wins"]["value"] is None


def test_a_judge_that_goes_by_length_is_shown_up(pairs):
    with model_server(prefers_longer) as server:
        result = evals_json("compare", pairs, "--criterion", "Which is kinder?", server=server)
        text = evals("compare", pairs, "--criterion", "Which is kinder?", server=server)
    assert [(pair["id"], pair["winner"]) for pair in result["pairs"]] == [("p1", 2), ("p2", 2), ("pairs.jsonl:3", 2)]
    assert counts(result, "consistent", "longer_wins", "longer_is_better") == [(3, 3), (3, 3), (1, 2)]
    assert result["wins_by_model"] == {"large": 1}
    assert "50.0% (1 of 2; 9.5% to 90.5%)" in text.stdout
    assert "The judge, tiny, wrote 1 of the answers" in text.stderr
    assert ["Which is kinder?" in prompt_of(request) for request in server.requests] == [True] * 6  # then the cache


def test_an_unparsed_reply_is_neither_a_win_nor_a_tie(pairs):
    with model_server(picks("A"), completion("A, I think."), picks("A")) as server:
        result = evals_json("compare", pairs, "--limit", 1, server=server, status=2)
    assert (result["errors"], result["unparsed_replies"], sum(result["wins"].values())) == (1, 1, 0)
    assert counts(result, "accuracy", "accuracy_original_order") == [(0, 1), (1, 1)]


def test_stored_answers_to_one_question_are_paired(store):
    add_answer(store, "Quito.", id="a", query="Peru?", people=False, created_at="2026-05-01", sources=["Lima is."])
    add_answer(store, "It is Lima.", id="b", query="Peru?", people=True, created_at="2026-05-02", sources=["Lima is."])
    add_answer(store, "It is Lima.", id="same", query="Peru?", created_at="2026-05-03")
    add_answer(store, "Alone.", query="Chile?")
    add_answer(store, "No question.")
    add_answer(store, "None here either.")
    with model_server(prefers_longer) as server:
        result = evals_json("compare", server=server)
    assert [(pair["id"], pair["winner"], pair["better"]) for pair in result["pairs"]] == [("a vs b", 2, 2)]
    assert prompt_of(server.requests[0]).count("Lima is.") == 1


@pytest.mark.parametrize(
    "text", [json.dumps(PAIRS, indent=2), "\ufeff" + "\r\n\r\n".join(map(json.dumps, PAIRS))], ids=["array", "windows"]
)
def test_pairs_as_people_save_them(text, pairs):
    pairs.write_bytes(text.encode())
    with model_server(prefers_longer) as server:
        assert evals_json("compare", pairs, server=server)["wins"]["2"] == 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"query": "Q", "answers": ["one"]}', "answers: List should have at least 2"),
        (b'{"query": "Q", "answers": ["a", "b"], "better": 0}', "better: Input should be 1, 2 or 'tie'"),
        (b'{"query": "Q", "answ', "not valid JSON"),
        (b'{"query": "caf\xe9"}', "not UTF-8"),
    ],
)
def test_a_bad_line_is_named_before_anything_is_paid_for(line, cause, pairs):
    pairs.write_bytes(pairs.read_bytes() + line)
    with model_server(picks("A")) as server:
        result = evals("compare", pairs, server=server)
    assert (result.exit_code, server.requests) == (2, [])
    assert f"pairs.jsonl:4: {cause}" in result.stderr


@pytest.mark.parametrize(
    ("author", "same"), [("openai/GPT-4o", True), ("gpt-4o-2024-08-06", True), ("gpt-4o-mini", False), (None, False)]
)
def test_which_names_are_one_model(author, same):
    assert same_model("gpt-4o", author) == same


@pytest.mark.parametrize(("judge", "original", "swapped"), [("GPT-4", 95, 96), ("ChatGPT", 80, 83)])
def test_recorded_choices_give_llmbars_scores(judge, original, swapped):
    path = data_path("pairs.jsonl")
    letters, right_twice = {}, 0
    for pair in read_jsonl(path):
        query, first, second = (text.replace("<", "&lt;") for text in (pair["query"], *pair["answers"]))
        chose = pair["recorded_judges"][judge]
        letters[query, first] = "A" if chose["original_order"] == "1" else "B"
        letters[query, second] = "A" if chose["swapped_order"] == "2" else "B"
        right_twice += set(chose.values()) == {str(pair["better"])}
    with model_server(lambda asked: picks(letters[tagged_in(asked, "query"), tagged_in(asked, "answer_a")])) as server:
        result = evals_json("compare", path, server=server)
    scores = counts(result, "accuracy_original_order", "accuracy_swapped_order", "accuracy")
    assert scores == [(original, 100), (swapped, 100), (right_twice, 100)]
