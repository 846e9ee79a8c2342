"""What agent frameworks leave in Langfuse and Phoenix."""

import csv
import json

import pyarrow
import pyarrow.parquet
import pytest

from tests.logs.formats.test_formats import ASKED, BLOB, LITELLM, NOON, SAID, SPAN, otlp
from tests.logs.samples import BAD, GOOD, outline, read, write_log
from tests.support import data_path

USER = {"role": "user", "content": ASKED}
ARGUMENTS, FOUND = {"shop": "north"}, "42 orders"
FUNCTION = {"id": "c", "type": "function", "function": {"name": "count", "arguments": json.dumps(ARGUMENTS)}}
CALL_PART = {"type": "tool_call", "id": "c", "name": "count", "arguments": ARGUMENTS}
RESULT_PART = {"type": "tool_call_response", "id": "c", "response": FOUND}
EARLIER = [("user", "Hello."), ("assistant", "Good day.")]


def parts(role, *given):
    return {"role": role, "parts": [{"type": "text", "content": p} if isinstance(p, str) else p for p in given]}


def constructor(name, **kwargs):
    return {"lc": 1, "type": "constructor", "id": ["langchain_core", "messages", name], "kwargs": kwargs}


def only(tmp_path, entry, **options):
    [found] = read(write_log(tmp_path / "log.jsonl", entry), **options)
    assert found.interaction, found
    return found.interaction


def generation(tmp_path, given, output):
    return only(tmp_path, {**BLOB, "input": json.dumps(given), "output": json.dumps(output, indent=1)})


def calls_of(interaction):
    return [(call.name, call.arguments) for call in interaction.tool_calls]


@pytest.mark.parametrize(
    "output",
    [
        [parts("assistant", GOOD)],
        [parts("assistant", GOOD, {"type": "Some.ReasoningContent", "content": {"text": "", "sealed": "AAAA"}})],
        {"content": {"role": "model", "parts": [{"text": GOOD}]}, "finish_reason": "STOP"},
        {"candidates": [{"content": {"role": "model", "parts": [{"text": GOOD}]}, "finish_reason": 1}]},
        {"role": "assistant", "content": [{"type": "text", "text": GOOD}]},
        {"index": 0, "message": SAID},
        {"messages": [constructor("AIMessage", content=GOOD)]},
        {"type": "ai", "data": {"content": GOOD}},
        {"role": "assistant", "text": GOOD},
    ],
)
def test_the_text_of_a_reply(tmp_path, output):
    assert generation(tmp_path, [USER], output).answer == GOOD


def test_a_message_as_python_prints_it(tmp_path):
    assert only(tmp_path, {**BLOB, "output": str({"role": "assistant", "text": GOOD})}).answer == GOOD


@pytest.mark.parametrize(
    "output",
    [
        [parts("assistant", CALL_PART)],
        {"role": "assistant", "content": "", "additional_kwargs": {"tool_calls": [FUNCTION], "refusal": None}},
        {"role": "assistant", "content": [{"type": "tool_use", "id": "c", "name": "count", "input": ARGUMENTS}]},
        {"role": "model", "parts": [{"function_call": {"name": "count", "args": ARGUMENTS}}]},
        [{"toolCallId": "c", "toolName": "count", "input": json.dumps(ARGUMENTS)}],
        [{"type": "tool-call", "toolCallId": "c", "toolName": "count", "input": ARGUMENTS}],
        [{"role": "assistant", "content": json.dumps([FUNCTION])}],
        constructor("AIMessage", content="", additional_kwargs={"tool_calls": [FUNCTION]}, tool_calls=[CALL_PART]),
    ],
)
def test_a_tool_call_is_read_once_and_never_as_text(tmp_path, output):
    one = generation(tmp_path, [USER], output)
    assert (one.answer, calls_of(one)) == ("", [("count", ARGUMENTS)])


def test_every_message_of_a_reply_and_its_reasoning_are_read(tmp_path):
    output = [parts("assistant", BAD), parts("assistant", {"type": "reasoning", "content": "Hm."}, GOOD, CALL_PART)]
    one = generation(tmp_path, [USER], output)
    assert (one.answer, one.asides, calls_of(one)) == (f"{BAD}\n\n{GOOD}", ["Hm."], [("count", ARGUMENTS)])


@pytest.mark.parametrize(
    "result",
    [
        parts("tool", RESULT_PART),
        parts("user", RESULT_PART),
        constructor("ToolMessage", content=FOUND, tool_call_id="c"),
        {"role": "count", "content": FOUND, "additional_kwargs": {}},
    ],
)
def test_a_tools_result_is_evidence_in_the_input_and_in_an_agents_output(tmp_path, result):
    steps = [parts("assistant", CALL_PART), result]
    definition = {"role": "tool", "content": {"type": "function", "function": {"name": "count"}}}
    for given, output in [([USER, *steps, definition], SAID), ([USER], [*steps, SAID]), (None, [USER, *steps, SAID])]:
        one = generation(tmp_path, given, output)
        assert (one.query, one.answer, [source.text for source in one.sources]) == (ASKED, GOOD, [FOUND])
    assert calls_of(one) == [("count", ARGUMENTS)]


def test_printed_messages_keep_their_roles(tmp_path):
    turns = [("system", "Be brief."), ("user", ASKED), ("assistant", None), ("tool", "It's\n42.")]
    printed = [f"role={role!r} content={content!r} name=None" for role, content in turns]
    one = generation(tmp_path, {"messages": printed}, SAID)
    assert (one.query, [source.text for source in one.sources]) == (ASKED, ["It's\n42."])


def test_a_transcript_keeps_its_roles(tmp_path):
    transcript = f"developer: Be brief.\nAnd kind.\nuser: {ASKED}\nassistant: None\ntool: {FOUND}"
    one = generation(tmp_path, transcript, SAID)
    assert (one.prompt, one.query, [source.text for source in one.sources]) == ("Be brief.\nAnd kind.", ASKED, [FOUND])


@pytest.mark.parametrize("asked", ["What does this mean?\nuser: root\ntool: 42", "system: down. Why?"])
def test_a_question_that_quotes_a_role_is_not_a_transcript(tmp_path, asked):
    one = generation(tmp_path, asked, SAID)
    assert (one.query, one.sources) == (asked, [])


CONVERSATION = [{"role": role, "content": text} for role, text in [*EARLIER, ("user", ASKED)]]
HISTORY = [{"role": role, "text": text} for role, text in EARLIER]


@pytest.mark.parametrize(
    "entry",
    [
        {**BLOB, "input": CONVERSATION, "output": GOOD},
        {**LITELLM, "messages": CONVERSATION, "response": GOOD},
        {"request": {"messages": CONVERSATION}, "response": {"answer": GOOD}},
        {"request": {"query": ASKED}, "response": {"answer": GOOD}, "history": HISTORY},
        otlp(SPAN | {"gen_ai.input.messages": json.dumps([parts(m["role"], m["content"]) for m in CONVERSATION])}),
        {
            "user_input": [
                {"type": kind, "content": m["content"]}
                for kind, m in zip(["human", "ai"] * 2, [*CONVERSATION, SAID], strict=True)
            ]
        },
    ],
)
def test_earlier_turns_are_the_history(tmp_path, entry):
    one = only(tmp_path, entry)
    assert (one.query, [(turn.role, turn.text) for turn in one.history]) == (ASKED, EARLIER)


def test_history_in_a_table(tmp_path):
    with (log := tmp_path / "log.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["answer", "History"], [GOOD, json.dumps(HISTORY)]])
    assert [(turn.role, turn.text) for turn in read(log)[0].interaction.history] == EARLIER


def download(output, *observations):
    """Observations are (type, output, parent), in order of time. Langfuse lists them in any order."""
    listed = [
        {"id": f"o{n}", "type": kind, "name": "count", "startTime": f"2026-05-24T12:00:0{n}Z", "traceId": "t"}
        | {
            "parentObservationId": parent,
            "input": None,
            "output": said if isinstance(said, str | None) else json.dumps(said),
        }
        for n, (kind, said, parent) in enumerate(observations)
    ]
    twice = output and json.dumps(output if isinstance(output, str) else json.dumps(output))
    trace = {"id": "t", "timestamp": "2026-05-24T12:00:00Z", "input": json.dumps(json.dumps([USER])), "output": twice}
    return {"trace": trace | {"sessionId": "s"}, "observations": listed[::-1]}


def test_a_download_gives_each_generation_with_what_was_found_before_it(tmp_path):
    document = download(
        SAID,
        ("AGENT", SAID, None),
        ("GENERATION", [parts("assistant", CALL_PART)], "o0"),
        ("TOOL", {"content": [{"type": "text", "text": FOUND}]}, "o0"),
        ("RETRIEVER", [{"page_content": "One."}, {"page_content": "Two."}], "o0"),
        ("GENERATION", GOOD, "o0"),
    )
    (log := tmp_path / "trace.json").write_text(json.dumps(document, indent=2))
    call, answer = (entry.interaction for entry in read(log))
    assert (call.id, call.query, call.sources, calls_of(call)) == ("o1", ASKED, [], [("count", ARGUMENTS)])
    assert (answer.id, answer.answer, answer.metadata["session_id"]) == ("o4", GOOD, "s")
    assert [(source.kind, source.text) for source in answer.sources] == [
        ("tool", FOUND),
        ("document", "One."),
        ("document", "Two."),
    ]


def test_a_plain_span_is_evidence_if_its_attributes_call_it_a_tool(tmp_path):
    document = download(GOOD, ("GENERATION", None, None), ("SPAN", json.dumps("21 °C"), "o0"), ("SPAN", BAD, "o0"))
    attributes = {"openinference.span.kind": "TOOL", "tool.name": "weather"}
    document["observations"][1]["metadata"] = json.dumps({"attributes": attributes})
    silent, trace = read(write_log(tmp_path / "log.jsonl", document))
    assert (silent.ignored, trace.interaction.query) == ("the generation has no output", ASKED)
    assert [(source.text, source.metadata) for source in trace.interaction.sources] == [("21 °C", {"tool": "weather"})]


@pytest.mark.parametrize(
    ("document", "answers"),
    [
        (download(BAD, ("GENERATION", GOOD, None)), [GOOD, BAD]),
        (download(BAD, ("generation", GOOD, None)), [GOOD, BAD]),
        (download(SAID), [GOOD]),
        (download(None, ("SPAN", BAD, None), ("GENERATION", GOOD, "o0")), [GOOD, BAD]),
        (download(None, ("GENERATION", SAID, None), ("GENERATION", GOOD, "o0"), ("GENERATION", "None", "o0")), [GOOD]),
        (download(None, ("GENERATION", GOOD, None), ("GENERATION", GOOD, None)), [GOOD, GOOD]),
        (download(None, ("SPAN", None, None)), [(1, "the trace has no output")]),
    ],
)
def test_a_download_holds_each_answer_once(tmp_path, document, answers):
    assert outline(write_log(tmp_path / "log.jsonl", document)) == answers


def test_a_traces_own_shape_is_never_passed_over_in_silence(tmp_path):
    log = write_log(tmp_path / "log.jsonl", download({"reply": BAD}, ("GENERATION", GOOD, None)))
    assert "only its generations were read" in read(log)[1].ignored
    assert outline(log, mapping={"answer": "$.output.reply"}) == [BAD]
    assert "--map answer=" in read(write_log(log, download({"reply": BAD})))[0].problem
    assert "--map answer=" in read(write_log(log, download(GOOD, ("GENERATION", {"reply": BAD}, None))))[0].problem


@pytest.mark.parametrize("name", ["gemini", "parts", "lost_tool_call", "lost_tool_use"])
def test_the_term_in_each_reported_generation_is_seen(name):
    [entry] = read(data_path(f"faults/files/langfuse_{name}.jsonl"))
    assert entry.interaction.answer == "Project Falcon ships." or calls_of(entry.interaction) == [
        ("f", {"q": "Project Falcon"})
    ]


ASKING = [
    {"message.role": role, "message.content": text} for role, text in [*EARLIER * 5, ("user", ASKED), ("tool", FOUND)]
]
REPLYING = {
    "message.role": "assistant",
    "message.contents": [{"message_content.type": "text", "message_content.text": GOOD}],
    "message.tool_calls": [{"tool_call.function.name": "count", "tool_call.function.arguments": json.dumps(ARGUMENTS)}],
}
LLM = {"llm.model_name": "small", "llm.input_messages": ASKING, "llm.output_messages": [REPLYING]}
ROW = {"context.span_id": "a1", "span_kind": "LLM", "start_time": NOON, "attributes.retrieval.documents": None}
ROW |= {f"attributes.{key}": value for key, value in LLM.items()}


def flat(value, key=""):
    if isinstance(value, str):
        return {key[1:]: value}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return dict(sorted(pair for name, item in items for pair in flat(item, f"{key}.{name}").items()))


@pytest.mark.parametrize("saved_as", ["otlp", "nested", "jsonl", "csv", "parquet"])
def test_an_openinference_span_reads_the_same_however_it_was_saved(tmp_path, saved_as):
    log = tmp_path / f"spans.{saved_as}"
    if saved_as == "otlp":
        write_log(log, otlp(flat(LLM) | {"openinference.span.kind": "LLM"}))
    elif saved_as == "nested":
        attributes = {"llm": {key.removeprefix("llm."): value for key, value in LLM.items()}}
        write_log(log, {"context": {"span_id": "a1"}, "start_time": str(NOON), "attributes": attributes})
    elif saved_as == "jsonl":
        write_log(log, ROW | {"start_time": int(NOON.timestamp() * 1000)})
    elif saved_as == "csv":
        with log.open("w", newline="") as file:
            csv.writer(file).writerows([ROW, ROW.values()])
    else:
        pyarrow.parquet.write_table(pyarrow.Table.from_pylist([ROW]), log)
    [entry] = read(log)
    one = entry.interaction
    assert one, entry
    assert (one.id, one.created_at, one.query, one.answer, one.metadata["model"]) == ("a1", NOON, ASKED, GOOD, "small")
    assert ([source.text for source in one.sources], calls_of(one), len(one.history)) == (
        [FOUND],
        [("count", ARGUMENTS)],
        10,
    )


def test_openinference_spans_without_messages(tmp_path):
    spans = [
        {"openinference.span.kind": "LLM", "input.value": ASKED, "output.value": GOOD},
        {"openinference.span.kind": "LLM", "output.value": "__REDACTED__"},
        {"openinference.span.kind": "CHAIN", "output.value": GOOD},
        {"openinference.span.kind": "LLM"},
    ]
    plain, hidden, chain, empty = read(write_log(tmp_path / "log.jsonl", otlp(*spans)))
    assert (plain.interaction.query, plain.interaction.answer, hidden.interaction.gap.kind) == (ASKED, GOOD, "withheld")
    assert ("not a model's answer" in chain.ignored, "capture of outputs" in empty.problem) == (True, True)


def test_a_structured_result_in_a_gen_ai_span_is_a_table(tmp_path):
    messages = [parts("tool", RESULT_PART | {"response": [{"orders": 42}]})]
    [source] = only(tmp_path, otlp(SPAN | {"gen_ai.input.messages": json.dumps(messages)})).sources
    assert (source.id, source.rows) == ("c", [{"orders": 42}])
