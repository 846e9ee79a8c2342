import json

import pytest
from starlette.responses import JSONResponse
from starlette.testclient import TestClient

import guardrails
from guardrails.replay import replay
from tests.logs.formats.test_formats import CHAT, REQUEST, TRACE
from tests.logs.samples import BAD, GOOD, outline, read, write_log
from tests.support import cli, read_jsonl, read_records

OWN = {"reply": {"parts": ["The", "Falcon flies."]}, "docs": [{"body": "One"}, {"body": "Two"}], "org": "eu"}
MAPPING = {"answer": "$.reply.parts[*]", "sources": "$.docs[*].body", "metadata.tenant": "org", "query": "$.ask"}


@pytest.mark.parametrize(
    ("options", "asked", "response"),
    [
        ({"mapping": MAPPING}, {"ask": "Well?"}, {**OWN, "route": "rag", "citations": ["not ours"]}),
        ({"format": "json", "mapping": MAPPING}, {"ask": "Well?"}, OWN),
        ({"format": "openai_chat"}, REQUEST, CHAT),
        ({"format": "nexusiq"}, {"question": "Well?"}, {"answer": BAD, "sql_result": {"results": [{"n": 1}]}}),
    ],
)
def test_the_middlewares_options_read_a_log_as_it_read_the_wire(tmp_path, policy, options, asked, response):
    with guardrails.Guard(policy, records=tmp_path / "records") as guard:
        app = guardrails.GuardrailsMiddleware(JSONResponse(response), guard=guard, paths=["/chat"], **options)
        TestClient(app).post("/chat", json=asked)
    [record] = read_records(tmp_path / "records")
    logs = [tmp_path / "records", write_log(tmp_path / "pairs.jsonl", {"request": asked, "response": response})]
    if "mapping" in options:
        logs.append(write_log(tmp_path / "flat.jsonl", asked | response))
    for log in logs:
        [entry] = read(log, name=options.get("format", "auto"), mapping=options.get("mapping"))
        found = entry.interaction.model_dump(mode="json", exclude={"id", "created_at", "metadata"})
        assert found == {name: record["interaction"][name] for name in found}
        assert entry.interaction.metadata.get("tenant") == record["interaction"]["metadata"].get("tenant")


def test_a_path_may_start_at_the_whole_entry(tmp_path):
    log = write_log(tmp_path / "log.jsonl", {"response": {"text": GOOD}, "at": "24 May 2026"}, {"other": 1})
    first, second = read(log, mapping={"answer": "response.text", "created_at": "at"})
    assert (first.interaction.answer, first.interaction.created_at.day) == (GOOD, 24)
    assert second.problem == "there is no answer at response.text"


def test_a_mapping_adds_to_a_known_format_and_reads_json_inside_a_string(tmp_path):
    log = write_log(tmp_path / "log.jsonl", {**TRACE, "input": "Well?", "output": json.dumps(OWN)})
    one = read(log, mapping={"answer": "$.output.reply.parts[1]", "sources": "$.output.docs[*].body"})[0].interaction
    assert (one.id, one.query, one.answer, len(one.sources), one.created_at.day) == (
        "a1",
        "Well?",
        "Falcon flies.",
        2,
        24,
    )
    assert read(log, mapping={"answer": "$.output.other"})[0].problem == "there is no answer at $.output.other"
    assert read(log, mapping={"answer": "$.output.reply"})[0].problem == "the answer at $.output.reply is not text"


def test_a_path_that_matches_nothing_in_the_whole_log_is_noted(tmp_path, policy):
    log = write_log(tmp_path / "log.jsonl", {"answer": GOOD, "org": "eu"}, GOOD)
    report = replay(policy, log, mapping={"sources": "$.dcos[*]", "metadata.tenant": "org"})
    assert report.notes == ["No interaction has sources, which --map takes from $.dcos[*]."]


def test_plain_text_is_one_answer_a_line(tmp_path):
    (tmp_path / "answers.txt").write_text(f"{GOOD}\r\n\r\n[1] says so\n:) data: no stream\n")
    assert outline(tmp_path / "answers.txt", name="text") == [GOOD, "[1] says so", ":) data: no stream"]


def test_a_mapping_reaches_the_workers(tmp_path, policy):
    log, out = write_log(tmp_path / "log.jsonl", OWN), tmp_path / "out.jsonl"
    done = cli("replay", policy, log, "--map", "answer=$.reply.parts[*]", "--workers", 2, "--verdicts", out)
    assert (done.returncode, read_jsonl(out)[0]["action"]) == (0, "block")
