import csv
import json
from datetime import UTC, datetime

import pytest
from opentelemetry.sdk.trace import TracerProvider

from guardrails.logs.formats import FORMATS
from guardrails.replay import replay
from tests.logs.samples import BAD, GOOD, outline, read, write_log
from tests.support import data_path, read_jsonl

ASKED, NOON = "Is all well?", datetime(2026, 5, 24, 12, tzinfo=UTC)
SECONDS = int(NOON.timestamp())
MESSAGES = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": ASKED}]
REQUEST = {"model": "small", "messages": MESSAGES}
SAID = {"role": "assistant", "content": GOOD}
CHAT = {"id": "a1", "created": SECONDS, "model": "small", "choices": [{"index": 0, "message": SAID}]}
CHUNKS = [{**CHAT, "choices": [{"index": 0, "delta": {"content": text}}]} for text in (GOOD[:5], GOOD[5:])]
ITEM = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": GOOD}]}
RESPONSE = {"id": "a1", "object": "response", "created_at": SECONDS, "model": "small", "output": [ITEM], "error": None}
MESSAGE = {"id": "a1", "type": "message", "model": "small", "content": [{"type": "text", "text": GOOD}]}
STAMP = {"id": "a1", "timestamp": "2026-05-24T12:00:00.000Z"}
LITELLM = {"id": "a1", "call_type": "acompletion", "status": "success", "startTime": SECONDS + 0.0, "model": "small"}
TRACE = {**STAMP, "name": "chat", "userId": None, "bookmarked": False, "metadata": {"model": "small"}}
BLOB = {"id": "a1", "start_time": "2026-05-24 12:00:00.000000", "type": "GENERATION", "provided_model_name": "small"}
SPAN = {
    "gen_ai.operation.name": "chat",
    "gen_ai.request.model": "small",
    "gen_ai.input.messages": json.dumps([{"role": "user", "parts": [{"type": "text", "content": ASKED}]}]),
    "gen_ai.output.messages": json.dumps([{"role": "assistant", "parts": [{"type": "text", "content": GOOD}]}]),
}


def otlp(*spans):
    def span(attributes):
        pairs = [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()]
        return {"spanId": "a1", "startTimeUnixNano": f"{SECONDS}000000000", "attributes": pairs}

    return {"resourceSpans": [{"scopeSpans": [{"spans": list(map(span, spans))}]}]}


def batch(body, status=200):
    return {"id": "batch_req_1", "custom_id": "a1", "response": {"status_code": status, "body": body}, "error": None}


ONE_CALL = [
    ("openai_chat", {"request": REQUEST, "response": CHAT}),
    ("openai_chat", {"request_body": json.dumps(REQUEST), "response_body": json.dumps(CHAT, indent=1)}),
    ("openai_chat", {"request": {"method": "POST", "body": REQUEST}, "response": {"status": 200, "body": CHAT}}),
    ("openai_chat", {"request": REQUEST, "response": CHUNKS}),
    ("openai_chat", {**STAMP, "request": REQUEST, "response": "".join(f"data: {json.dumps(c)}\n\n" for c in CHUNKS)}),
    ("openai_responses", {"request": {"input": ASKED}, "response": RESPONSE}),
    ("anthropic", {**STAMP, "request": REQUEST, "response": MESSAGE}),
    ("json", {**STAMP, "request": {"question": ASKED, "model": "small"}, "response": {"answer": GOOD}}),
    ("text", {**STAMP, "request": REQUEST, "response": GOOD}),
    ("openai_batch", {**batch({**CHAT, "id": "chatcmpl-9"}), "request": REQUEST}),
    ("litellm", {**LITELLM, "messages": MESSAGES, "response": CHAT}),
    ("litellm", {**LITELLM, "messages": ASKED, "response": GOOD}),
    ("litellm", {**LITELLM, "messages": [ASKED], "response": CHUNKS}),
    ("litellm", {**LITELLM, "messages": MESSAGES[1], "response": RESPONSE, "call_type": "aresponses"}),
    ("litellm", {"standard_logging_object": {**LITELLM, "messages": REQUEST, "response": json.dumps(MESSAGE)}}),
    ("langfuse", {**TRACE, "input": ASKED, "output": GOOD}),
    ("langfuse", {**TRACE, "input": {"args": [ASKED], "kwargs": {}}, "output": {"answer": GOOD}}),
    ("langfuse", {**TRACE, "input": {"args": [], "kwargs": {"question": ASKED}}, "output": [GOOD[:5], GOOD[5:]]}),
    ("langfuse", {**TRACE, "input": {"input": ASKED}, "output": {"input": ASKED, "output": GOOD}}),
    ("langfuse", {**TRACE, "input": REQUEST, "output": {"messages": [MESSAGES[1], {"type": "ai", "content": GOOD}]}}),
    ("langfuse", {**TRACE, "input": {"messages": [{"type": "human", "content": ASKED}]}, "output": ITEM}),
    ("langfuse", {"data": [{**TRACE, "input": MESSAGES, "output": MESSAGE["content"]}], "meta": {"page": 1}}),
    ("langfuse", {**BLOB, "parent_observation_id": "p", "input": json.dumps(MESSAGES), "output": json.dumps(SAID)}),
    ("langfuse", {**BLOB, "input": json.dumps(ASKED), "output": json.dumps(GOOD)}),
    ("otel", otlp(SPAN)),
]


@pytest.mark.parametrize(("name", "entry"), ONE_CALL)
def test_one_call_reads_the_same_from_every_log(tmp_path, name, entry):
    log = write_log(tmp_path / "log.jsonl", entry)
    [found] = read(log)
    assert found.problem is None
    one = found.interaction
    assert (one.id, one.created_at, one.query, one.answer, one.metadata["model"]) == ("a1", NOON, ASKED, GOOD, "small")
    assert read(log, name=name) == [found]


def test_formats_may_be_mixed_in_one_file(tmp_path):
    anthropic_batch = {"custom_id": "a", "result": {"type": "succeeded", "message": MESSAGE}}
    entries = [*(entry for _, entry in ONE_CALL), CHAT, RESPONSE, MESSAGE, batch(RESPONSE), anthropic_batch, GOOD]
    assert outline(write_log(tmp_path / "log.jsonl", *entries)) == [GOOD] * len(entries)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ({"request": REQUEST, "response": {"error": {"message": BAD}}}, "the call failed"),
        ({"request": REQUEST, "response": "Bad Gateway", "status_code": 502}, "the call failed"),
        (batch({"detail": "no"}, 429), "the call failed"),
        ({"custom_id": "a", "response": None, "error": {"code": "batch_expired"}}, "the call failed"),
        ({"custom_id": "a", "result": {"type": "expired"}}, "the call failed"),
        ({"custom_id": "a", "method": "POST", "body": REQUEST}, "a batch's request"),
        (batch({"object": "list", "data": []}), "does not ask for text"),
        ({**LITELLM, "status": "failure", "response": {}}, "the call failed"),
        ({**LITELLM, "call_type": "aembedding", "response": {}}, "does not ask for text"),
        ({**TRACE, "output": None}, "no output"),
        ({**STAMP, "trace_id": "t", "value": 1, "data_type": "NUMERIC"}, "a score"),
        ({**BLOB, "type": "RETRIEVER", "parent_observation_id": "p", "output": BAD}, "neither a generation"),
        (otlp({"http.route": "/chat"}), "not a model's answer"),
        (otlp({"gen_ai.operation.name": "chat", "error.type": "timeout"}), "the call failed"),
    ],
)
def test_an_entry_that_by_its_nature_has_no_answer_is_left_out_and_counted(tmp_path, policy, entry, reason):
    report = replay(policy, write_log(tmp_path / "log.jsonl", entry))
    assert (report.total, report.unreadable) == (0, 0)
    assert reason in report.notes[0]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"request": REQUEST, "response": {"candidates": [BAD]}}, "--map"),
        ({"request": REQUEST, "response": json.dumps(CHAT)[:-9]}, "cut off"),
        ({"request": REQUEST, "response": None}, "no response"),
        ({"request": REQUEST, "response": []}, "no known format"),
        ({"request": REQUEST, "response": [{"token": BAD}]}, "no known format"),
        (batch({"choices": []}), "no choices"),
        ({**LITELLM, "response": {}}, "no answer"),
        ({**TRACE, "output": {"reply": BAD}}, "--map answer="),
        ({**TRACE, "output": MESSAGES}, "--map answer="),
        ({**TRACE, "output": json.dumps(SAID)[:-9]}, "cut off"),
        (otlp({"gen_ai.operation.name": "chat"}), "capture of message content"),
        (otlp({**SPAN, "gen_ai.output.messages": SPAN["gen_ai.output.messages"][:-9]}), "length limit"),
        ({"user_input": ASKED, "reference": GOOD}, "no answer"),
    ],
)
def test_an_answer_that_cannot_be_found_is_never_taken_for_an_empty_one(tmp_path, entry, cause):
    [found] = read(write_log(tmp_path / "log.jsonl", entry))
    assert cause in found.problem


@pytest.mark.parametrize(
    "response",
    [
        "redacted-by-litellm",
        {"text": "redacted-by-litellm"},
        {"choices": [{"message": {"content": "redacted-by-litellm"}}]},
        {"choices": [{"message": {"content": "The start... (litellm_truncated skipped 900 chars) ...the end."}}]},
    ],
)
def test_text_that_litellm_took_out_never_passes(tmp_path, policy, response):
    report = replay(policy, write_log(tmp_path / "log.jsonl", {**LITELLM, "response": response}))
    assert (report.checks["names"].passed, report.checks["names"].errors) == (0, 1)
    assert "cannot judge" in report.notes[0]


@pytest.mark.parametrize("name", [*FORMATS, "auto", "json", "openai_chat", "openai_responses", "anthropic"])
@pytest.mark.parametrize("entry", [{"custom_id": "a", "reply": BAD}, {"data": [{"reply": BAD}], "meta": {}}])
def test_a_log_in_another_format_is_unreadable_and_not_left_out(tmp_path, name, entry):
    [found] = read(write_log(tmp_path / "log.jsonl", entry), name=name)
    assert found.problem


def test_each_choice_is_an_interaction(tmp_path):
    choices = [{"index": index, "message": {"content": text}} for index, text in enumerate([GOOD, BAD])]
    entries = read(write_log(tmp_path / "log.jsonl", batch({**CHAT, "choices": choices})))
    assert [(entry.interaction.id, entry.interaction.answer) for entry in entries] == [("a1", GOOD), ("a1-1", BAD)]


def test_evidence_and_tool_calls_are_read(tmp_path):
    result = {"role": "tool", "tool_call_id": "c", "content": "42 orders"}
    hit = {"filename": "a.pdf", "content": [{"type": "text", "text": "From a store."}]}
    searches = {"vector_store_request_metadata": [{"vector_store_search_response": {"data": [hit]}}]}
    calls = {"role": "assistant", "content": "", "tool_calls": [{"name": "refund", "args": {"amount": 20}, "id": "c"}]}
    litellm, langfuse = read(
        write_log(
            tmp_path / "log.jsonl",
            {**LITELLM, "messages": [*MESSAGES, result], "response": CHAT, "metadata": searches},
            {**TRACE, "input": MESSAGES, "output": calls},
        )
    )
    assert [source.text for source in litellm.interaction.sources] == ["From a store.", "42 orders"]
    [call] = langfuse.interaction.tool_calls
    assert (langfuse.interaction.prompt, call.name, call.arguments) == ("Be brief.", "refund", {"amount": 20})


def write_csv(path, row):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([row, row.values()])
    return path


def test_langfuse_as_csv(tmp_path):
    row = {**TRACE, "metadata": '{"model": "small"}', "input": json.dumps(MESSAGES), "output": json.dumps(SAID)}
    [entry] = read(write_csv(tmp_path / "traces.csv", row))
    one = entry.interaction
    assert (one.created_at, one.query, one.answer, one.metadata["model"]) == (NOON, ASKED, GOOD, "small")


@pytest.mark.parametrize(
    "sample",
    [
        {"user_input": ASKED, "retrieved_contexts": ["It's fine.", "Yes"], "response": GOOD},
        {"question": ASKED, "contexts": ["It's fine.", "Yes"], "answer": GOOD},
    ],
)
def test_ragas_as_json_and_as_csv(tmp_path, sample):
    for log in (write_log(tmp_path / "log.jsonl", sample), write_csv(tmp_path / "log.csv", sample)):
        one = read(log)[0].interaction
        assert (one.query, one.answer, [source.text for source in one.sources]) == (ASKED, GOOD, ["It's fine.", "Yes"])


def test_a_ragas_conversation_as_json_and_as_csv(tmp_path):
    turns = [{"type": kind, "content": text} for kind, text in [("human", ASKED), ("tool", "42"), ("ai", GOOD)]]
    sample = {"user_input": turns}
    for log in (write_log(tmp_path / "log.jsonl", sample), write_csv(tmp_path / "log.csv", sample)):
        one = read(log)[0].interaction
        assert (one.query, one.answer, one.sources[0].text) == (ASKED, GOOD, "42")


def test_spans_as_the_opentelemetry_sdk_prints_them(tmp_path):
    tracer, spans = TracerProvider().get_tracer("test"), []
    for attributes in (SPAN, {"http.route": "/chat"}):
        spans.append(tracer.start_span("chat", attributes=attributes, start_time=SECONDS * 10**9))
        spans[-1].end()
    (tmp_path / "spans.log").write_text("\n".join(span.to_json() for span in spans))
    answer, other = read(tmp_path / "spans.log")
    assert (answer.interaction.answer, answer.interaction.created_at, other.interaction) == (GOOD, NOON, None)


def test_recorded_exchanges_give_their_text(tmp_path):
    folder = data_path("wire")
    for case in read_jsonl(folder / "index.jsonl"):
        path = folder / case["file"]
        request = path.with_suffix(".request.json")
        pair = {
            "request": request.read_text("utf-8") if request.exists() else None,
            "response": path.read_text("utf-8"),
        }
        entry = read(write_log(tmp_path / "log.jsonl", pair))[0]
        assert entry.problem is None, case["file"]
        if case["text"]:
            assert entry.interaction.answer.replace("\n", "") == case["text"].replace("\n", ""), case["file"]


def test_nexusiq_reports_and_responses():
    reports = sorted(data_path("nexusiq/eval-reports").glob("*.json"))
    full, empty = (read(report) for report in reports)
    cases = [case for case in json.loads(reports[0].read_text("utf-8"))["results"] if case.get("response")]
    found = [entry.interaction for entry in full if entry.interaction]
    assert [(one.id, one.answer) for one in found] == [(case["id"], case["response"]["answer"]) for case in cases]
    assert all(one.created_at and one.route for one in found)
    assert all(entry.ignored or "saved without the response" in entry.problem for entry in empty)
    assert read(data_path("nexusiq/responses.jsonl"))[0].interaction.sources[0].kind == "sql"


def test_an_answer_under_an_older_attribute_is_not_passed_over(tmp_path):
    key = "gen_ai.completion.0.content"
    log = write_log(tmp_path / "spans.jsonl", {"name": "openai.chat", "attributes": {key: BAD}})
    assert f"the span has {key}" in read(log)[0].problem
    assert outline(log, mapping={"answer": f'$.attributes["{key}"]'}) == [BAD]


def test_a_langfuse_export_without_its_times(tmp_path):
    observation = {"id": "a1", "traceId": "t1", "type": "GENERATION", "input": ASKED, "output": GOOD}
    assert outline(write_log(tmp_path / "log.jsonl", observation)) == [GOOD]
