import io
import json
import random

import pypdf
import pytest
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from guardrails.evals.golden.cases import read_cases
from guardrails.evals.golden.jsonfile import JsonFile
from guardrails.evals.judging.documents import CHUNK_CHARS, split_document
from guardrails.evals.retrieval.trec import read_qrels
from guardrails.evals.store import Eval, NewEval, Question, StoredSource
from tests.evals.judging.commands import evals, evals_json, tagged_in
from tests.model_server import completion, model_server

GUIDE = "# Guide\n\n## Returns\n\nGoods may come back for 30 days.\n\n## Delivery\nParcels take two days.\n"


def pdf(*pages):
    def names(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer, file = pypdf.PdfWriter(), io.BytesIO()
    for text in pages:
        page, content = writer.add_blank_page(600, 800), DecodedStreamObject()
        font = names(Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
        page[NameObject("/Resources")] = names(Font=names(F1=font))
        content.set_data(f"BT /F1 12 Tf 50 700 Td ({text}) Tj ET".encode())
        page.replace_contents(content)
    writer.write(file)
    return file.getvalue()


def asks(request):
    return completion({"question": f"Is it so that {tagged_in(request, 'source').splitlines()[-1]}?"})


@pytest.fixture
def documents(tmp_path):
    folder = tmp_path / "docs"
    folder.mkdir()
    (folder / "shop guide.md").write_text(GUIDE)
    (folder / "report.PDF").write_bytes(pdf("", "Revenue was 5 million."))
    (folder / "logo.png").write_bytes(b"\x89PNG")
    return folder


def test_questions_are_stored_once_with_their_chunks(store, documents):
    with model_server(asks) as server:
        first, second = (evals_json("bootstrap", documents, server=server) for _ in range(2))
    assert (first, len(server.requests)) == (second, 3)
    questions = {row.id: row for row in store.rows(Question)}
    sources = list(store.rows(StoredSource))
    assert [(row.document_id, row.page) for row in sources] == [
        ("report.PDF#1", 2),
        ("shop guide.md#1", None),
        ("shop guide.md#2", None),
    ]
    assert all(row.text.splitlines()[-1] in questions[row.question_id].text for row in sources)
    assert [(row.model_written, row.metadata) for row in questions.values()] == [(True, {"model": "tiny"})] * 3
    assert [(row.outcome, row.human_eval, row.labels) for row in store.rows(Eval)] == [
        (True, False, ["model-written"])
    ] * 3


def test_exports_leave_out_what_a_person_rejected(store, documents, tmp_path):
    with model_server(asks) as server:
        _, returns, delivery = evals_json("bootstrap", documents, server=server)["questions"]
    rejected = next(store.rows(StoredSource))
    store.add_evals([NewEval(source_id=rejected.id, evaluator_name="reviewer", human_eval=True, outcome=False)])
    assert evals("bootstrap", "--write-golden", "cases.json", "--write-qrels", "qrels.txt").exit_code == 0
    assert read_qrels(tmp_path / "qrels.txt") == {
        returns["question_id"]: {"shop%20guide.md#1": 1},
        delivery["question_id"]: {"shop%20guide.md#2": 1},
    }
    file = JsonFile(tmp_path / "cases.json")
    assert [(case.question, case.required_sources) for case in read_cases(file)] == [
        (returns["text"], ["shop guide.md"]),
        (delivery["text"], ["shop guide.md"]),
    ]
    assert file.data[0]["written_by"] == "tiny"


def test_a_retrievers_own_chunks_keep_their_ids_and_the_limit_spreads(tmp_path):
    lines = [json.dumps({"id": f"c{number}", "text": f"Fact {number}."}) for number in range(9)]
    (tmp_path / "chunks.jsonl").write_text("\n".join(lines))
    with model_server(asks) as server:
        result = evals_json("bootstrap", "chunks.jsonl", "--limit", 3, server=server)
    assert [question["document_id"] for question in result["questions"]] == ["c0", "c3", "c6"]


def test_empty_and_repeated_questions_are_dropped(tmp_path):
    (tmp_path / "note").write_text("The shop opens at nine.")
    with model_server(completion({"question": "When?", "question_2": " When? ", "question_3": ""})) as server:
        result = evals_json("bootstrap", "note", "--per-chunk", 3, server=server)
    assert [question["text"] for question in result["questions"]] == ["When?"]


def test_the_blank_example_is_no_question(tmp_path):
    (tmp_path / "note").write_text("The shop opens at nine.")
    with model_server(lambda request: completion(request["messages"][2]["content"])) as server:
        result = evals_json("bootstrap", "note", server=server, status=2)
    assert result["questions"] == []
    assert "has no words" in result["errors"][0]


def test_a_bad_file_or_reply_is_named_and_the_rest_is_kept(store, documents):
    (documents / "cut.pdf").write_bytes(pdf("Text.")[:200])
    (documents / "scan.pdf").write_bytes(pdf(""))
    (documents / "old.txt").write_bytes("café".encode("cp1252"))
    with model_server(completion("What is it?"), asks) as server:
        result = evals_json("bootstrap", documents, "--judge-concurrency", 1, server=server, status=2)
    causes = ["cut.pdf: cannot be read as a PDF", "old.txt: not UTF-8", "scan.pdf: holds no text", "report.PDF#1: The"]
    assert [error[: len(cause)] for error, cause in zip(result["errors"], causes, strict=True)] == causes
    assert len(list(store.rows(Question))) == 2


def test_a_heading_stays_with_its_text_however_the_file_was_saved():
    chunks = split_document("guide.md", GUIDE.encode())
    assert [chunk.text for chunk in chunks] == [
        "# Guide\n\n## Returns\n\nGoods may come back for 30 days.",
        "## Delivery\nParcels take two days.",
    ]
    assert split_document("guide.md", GUIDE.replace("\n", "\r\n").encode("utf-8-sig")) == chunks


def test_a_long_paragraph_is_cut_between_sentences():
    chunks = split_document("a.txt", b"The shop opens at nine on most days. " * 100)
    assert len(chunks) == 4
    assert all(chunk.text.startswith("The") and chunk.text.endswith("days.") for chunk in chunks)


@pytest.mark.parametrize("seed", range(20))
def test_chunks_hold_all_the_text_and_stay_small(seed):
    chance = random.Random(seed)
    pieces = ["word ", "End. ", "\n", "\n\n", "\n# Title\n", "字" * 700, " ", "- item\n"]
    text = "Start " + "".join(chance.choices(pieces, [chance.random() ** 6 for _ in pieces], k=400))
    chunks = [chunk.text for chunk in split_document("a.md", text.encode())]
    assert "".join("".join(chunks).split()) == "".join(text.split())
    assert max(map(len, chunks)) <= 2 * CHUNK_CHARS


@pytest.mark.parametrize("name", ["notes.rst", "./notes.rst"])
def test_a_file_that_is_named_is_read_whatever_its_kind(name, tmp_path):
    (tmp_path / "notes.rst").write_text("Goods may come back for 30 days.")
    with model_server(asks) as server:
        assert evals_json("bootstrap", name, server=server)["chunks"] == 1
