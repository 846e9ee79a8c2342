import json
import sys
from math import log2

import pytest
from scipy import stats

from guardrails.errors import GuardrailsError
from guardrails.evals.retrieval.measures import measure
from guardrails.evals.retrieval.trec import read_queries, write_queries
from guardrails.evals.store import Store, StoredSource
from tests.evals.samples import entry, evals, judged, person, write_log
from tests.support import data_path

TREC_EVAL = {"nDCG@10": "ndcg_cut_10", "R@10": "recall_10", "P@10": "P_10", "RR": "recip_rank", "AP": "map"}


def report(*arguments):
    return json.loads(evals("retrieval", *arguments, "--json").stdout)


def assert_as_trec_eval(measures):
    lines = map(str.split, data_path("trec/out.test.a").read_text().splitlines())
    expected = {name: value for name, query, value in lines if query == "all"}
    assert {name: f"{value:.4f}" for name, value in measures.items()} == {
        ours: expected[theirs] for ours, theirs in TREC_EVAL.items()
    }


def test_a_run_file_gives_trec_evals_figures_and_can_be_written_again(here):
    qrels = data_path("trec/qrels.test")
    first = report("--qrels", qrels, "--run", data_path("trec/results.test"), "--write-run", "copy.run")
    assert_as_trec_eval(first["measures"])
    assert report("--qrels", qrels, "--run", "copy.run") == first


def test_stored_ranks_give_trec_evals_figures(db_url, tmp_path):
    sources = {}
    for query, _, document, rank, score, _ in map(str.split, data_path("trec/results.test").read_text().splitlines()):
        sources.setdefault(query, []).append({"id": document, "rank": int(rank), "ranking_score": float(score)})
    log = write_log(
        tmp_path / "log.jsonl", ({"id": query, "answer": "", "sources": sources[query]} for query in sources)
    )
    evals("import", log, "--db", db_url)
    assert_as_trec_eval(report("--qrels", data_path("trec/qrels.test"), "--db", db_url)["measures"])


def test_labels_are_judgements_and_a_person_outranks_a_model(store, db_url):
    store.add([entry("a", sources=[{"id": f"doc {rank}", "rank": rank} for rank in (3, 1, 2)])])
    third, first, _ = store.rows(StoredSource)
    store.add_evals([person(False, source_id=first.id), person(True, source_id=third.id)])
    store.add_evals([judged("judge", True, source_id=first.id)])
    found = report("--db", db_url, "-k", "3")
    assert found["measures"] == pytest.approx({"nDCG@3": 1 / log2(4), "R@3": 1, "P@3": 1 / 3, "RR": 1 / 3, "AP": 1 / 3})
    assert (found["results"], found["unjudged"]) == (3, 1)


def test_a_new_retriever_is_compared_with_an_old_run(here, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    old_ranks = [2, 3, 2, 1, 4, 2]
    (here / "qrels").write_text("".join(f"q{n} 0 d{n} 1\n" for n in range(6)))
    (here / "queries").write_text("".join(f"q{n}\tfind {n}\n" for n in range(6)))
    lines = [
        f"q{n} Q0 {f'd{n}' if rank == found_at else f'x{rank}'} {rank} {-rank} old\n"
        for n, found_at in enumerate(old_ranks)
        for rank in range(1, 5)
    ]
    (here / "old.run").write_text("".join(lines))
    (here / "new_search.py").write_text(
        "async def find(query):\n    print('noise')\n    return ['d' + query[-1], 'x']\n"
        "def nothing(query):\n    return []\n"
        "def broken(query):\n    raise OSError('index is gone')\n"
    )
    common = "--qrels", "qrels", "--queries", "queries", "--against", "old.run", "--retriever"
    change = report(*common, "new_search:find")["change"]["RR"]
    expected = stats.ttest_rel([1] * 6, [1 / rank for rank in old_ranks]).confidence_interval()
    assert change["interval"] == pytest.approx(list(expected))
    assert (change["wins"], change["losses"], change["verdict"]) == (5, 0, "better")
    assert "worse" in evals("retrieval", *common, "new_search:nothing").stdout
    assert "query q0: OSError: index is gone" in evals("retrieval", *common, "new_search:broken", status=2).stderr
    assert "cannot load the retriever" in evals("retrieval", *common, "new_search:absent", status=2).stderr


def test_files_are_read_as_people_save_them(here):
    (here / "qrels").write_bytes(b"\xef\xbb\xbfq1 0 d1 1\r\n\r\n# a note\r\n q1\t0\td2\t0 \r\n")
    (here / "run").write_bytes(b"q1 Q0 d2 1 2.0 x\r\nq1 Q0 d1 2 1e-3 x")
    assert report("--qrels", "qrels", "--run", "run")["measures"]["RR"] == 0.5


def test_queries_keep_their_own_quotes_and_lose_a_spreadsheets(here):
    (path := here / "queries").write_text('"q1"\t"a ""b"""\nq2\t"exact" or "not"\nq3\t"""phrase"""\n')
    expected = {"q1": 'a "b"', "q2": '"exact" or "not"', "q3": '"phrase"'}
    assert read_queries(path) == expected
    write_queries(path, expected)
    assert read_queries(path) == expected
    path.write_text("q1\ttext\ta remark\n")
    with pytest.raises(GuardrailsError, match="queries:1: expected two columns"):
        read_queries(path)


@pytest.mark.parametrize(
    ("qrels", "cause"),
    [
        ("q1 0 d1 1\nq1 d2 1\n", "qrels:2: expected QUERY 0 DOCUMENT GRADE"),
        ("q1 0 d1 yes\n", "qrels:1: GRADE must be a whole number"),
        ("q1 0 d1 1\nq1 0 d1 0\n", "qrels:2: an earlier line"),
        ("q2 0 d1 1\n", "the same query ids"),
        ("", "qrels: the file is empty"),
    ],
)
def test_bad_judgements_are_explained(here, qrels, cause):
    (here / "qrels").write_text(qrels)
    (here / "run").write_text("q1 Q0 d1 1 2.0 x\n")
    assert cause in evals("retrieval", "--qrels", "qrels", "--run", "run", status=2).stderr


def test_a_ranking_is_saved_before_there_are_judgements(here):
    with Store("guardrails.db") as store:
        store.add([entry("a", sources=[{"id": "low", "ranking_score": 0.1}, {"id": "high", "ranking_score": 0.9}])])
    evals("retrieval", "--write-run", "run")
    assert [line.split()[2:4] for line in (here / "run").read_text().splitlines()] == [["high", "1"], ["low", "2"]]
    assert "there are no judgements" in evals("retrieval", status=2).stderr


@pytest.mark.parametrize(("count", "verdict"), [(2, "no clear difference"), (5, "no clear difference"), (6, "better")])
def test_a_few_equal_changes_prove_nothing(count, verdict):
    def each(documents):
        return {f"q{number}": documents for number in range(count)}

    report = measure(each({"good": 1}), each({"good": 2.0, "bad": 1.0}), each({"good": 1.0, "bad": 2.0}))
    assert report["change"]["RR"]["verdict"] == verdict
