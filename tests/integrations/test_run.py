"""What every adapter promises, with the real framework, in each way that it can be run."""

import asyncio
import json
import threading
from functools import partial

import pytest

from guardrails import attach
from tests.integrations.chats import LangChain, OpenAIAgents, OpenAIAgentsOnResponses, PydanticAI, Refused
from tests.integrations.scripted import gives, says
from tests.integrations.shop import (
    CODENAME,
    EMAILS,
    NUMBERS,
    RIGHT,
    ROWS,
    SELECT,
    SQL,
    WRONG,
    Report,
    database,
    outcomes,
)
from tests.online.replaying import replayed_records

STREAMS = [
    (LangChain, "stream"),
    (LangChain, "events"),
    (OpenAIAgents, "stream"),
    (OpenAIAgentsOnResponses, "stream"),
    (PydanticAI, "stream"),
    (PydanticAI, "events"),
]
WHOLE = [(LangChain, "sync"), (LangChain, "whole"), (OpenAIAgents, "sync"), (OpenAIAgentsOnResponses, "whole")]
WHOLE += [(PydanticAI, "whole")]


def in_ways(ways):
    return pytest.mark.parametrize("start", ways, indirect=True, ids=lambda way: f"{way[0].__name__}-{way[1]}")


in_every_way = in_ways([*WHOLE, *STREAMS])
in_every_stream = in_ways(STREAMS)
in_each_framework = in_ways([(LangChain, "whole"), (OpenAIAgents, "whole"), (PydanticAI, "whole")])
in_one_stream_each = in_ways([(LangChain, "stream"), (OpenAIAgents, "stream"), (PydanticAI, "stream")])


@pytest.fixture
def start(request, open_chat):
    return partial(open_chat, *request.param)


def seen_by_user(chat):
    return f"{chat.shown} {''.join(chat.pieces)} {chat.saved()}"


@in_every_way
def test_a_forbidden_call_never_runs_and_a_wrong_figure_is_put_right(rig, start):
    rig.start(SQL, NUMBERS)
    tool, ran = database()
    steps = says(run_sql={"sql": "DELETE FROM sales"}), SELECT, says(WRONG), says(RIGHT)
    chat = start(*steps, tools=[tool], retries=1)

    assert chat.ask("What did the West sell?") == RIGHT

    assert ran == ["SELECT region, revenue FROM sales"]
    assert "The call was refused" in json.dumps(chat.requests[1])
    assert "Your answer was not delivered" in json.dumps(chat.requests[3])
    assert "1,482,310" not in seen_by_user(chat)
    assert "not delivered" not in chat.saved()
    assert RIGHT in chat.saved()
    assert outcomes(rig) == [("tool_call", "block"), ("draft", "block"), ("answer", "allow")]
    answered = replayed_records(rig)[-1].interaction
    assert (answered.query, [source.rows for source in answered.sources]) == ("What did the West sell?", [ROWS])


@in_every_way
def test_a_blocked_answer_is_neither_shown_nor_saved(rig, start):
    rig.start(CODENAME, policy={"message": "Sorry."})
    chat = start(says("Project Falcon ships in May."), retries=1)
    with pytest.raises(Refused, match="Sorry"):
        chat.ask("What is next?")
    assert "alcon" not in seen_by_user(chat)
    assert outcomes(rig) == [("draft", "block"), ("answer", "block")]


@in_one_stream_each
def test_a_blocked_query_reaches_no_model_now_or_later(rig, start):
    rig.start({**CODENAME, "applies_to": "query"})
    chat = start(says("Hello."))
    with pytest.raises(Refused):
        chat.ask("Tell me of Project Falcon.")
    assert chat.requests == []
    assert chat.ask("Hello?") == "Hello."
    assert "Falcon" not in f"{chat.requests} {chat.saved()}"
    assert outcomes(rig) == [("answer", "block"), ("answer", "allow")]


@in_one_stream_each
def test_query_result_and_answer_are_redacted_for_the_model_and_in_the_saved_state(rig, start):
    rig.start(*({**EMAILS, "id": place, "applies_to": place} for place in ("query", "sources", "answer")))
    tool, _ = database([{"customer": "b@example.org"}])
    chat = start(SELECT, says("Write to c@example.org today."), tools=[tool])
    assert chat.ask("I am a@example.org.") == "Write to [redacted] today."
    assert "example.org" not in f"{chat.requests} {chat.saved()}"
    assert "c@example" not in seen_by_user(chat)
    assert outcomes(rig) == [("tool_result", "modify"), ("answer", "modify")]


@in_each_framework
def test_a_follow_up_has_the_history_and_the_earlier_results(rig, start):
    rig.start(NUMBERS)
    chat = start(SELECT, says(RIGHT), says("The East sold $1,296,480."), tools=[database()[0]])
    chat.ask("And the West?")
    assert chat.ask("And the East?", route="sql") == "The East sold $1,296,480."
    follow_up = replayed_records(rig)[-1].interaction
    assert [(turn.role, turn.text) for turn in follow_up.history] == [("user", "And the West?"), ("assistant", RIGHT)]
    assert (follow_up.query, follow_up.route, len(follow_up.sources)) == ("And the East?", "sql", 1)


@in_every_way
def test_every_field_of_a_structured_answer_is_checked_retried_and_edited(rig, start):
    rig.start(NUMBERS, EMAILS)
    steps = SELECT, gives({"answer": "Fine.", "note": WRONG}), gives({"answer": RIGHT, "note": "Ask c@example.org"})
    chat = start(*steps, tools=[database()[0]], retries=1, output=Report)
    assert chat.ask("What did the West sell?") == Report(answer=RIGHT, note="Ask [redacted]")
    assert "1,482,310" not in seen_by_user(chat)
    assert "example.org" not in seen_by_user(chat)
    assert outcomes(rig) == [("draft", "block"), ("answer", "modify")]


@in_each_framework
def test_a_notice_reaches_the_user_inside_a_structured_answer(rig, start):
    rig.start({**CODENAME, "action": "disclose", "notice": "Unofficial."})
    chat = start(gives({"answer": "Project Falcon is next.", "note": "A1"}), output=Report)
    assert chat.ask("What is next?") == Report(answer="Project Falcon is next.\n\nUnofficial.", note="A1")


@pytest.mark.parametrize("framework", [LangChain, OpenAIAgents])
def test_content_parts_as_an_mcp_server_sends_them_are_read_as_rows(rig, open_chat, framework):
    rig.start({**EMAILS, "applies_to": "sources"})
    tool, _ = database([{"type": "text", "text": json.dumps({**row, "by": "b@example.org"})} for row in ROWS])
    chat = open_chat(framework, "whole", SELECT, says(RIGHT), tools=[tool])
    chat.ask("What did the West sell?")
    assert "example.org" not in json.dumps(chat.requests)
    [source] = replayed_records(rig)[-1].interaction.sources
    assert source.rows == [{**row, "by": "[redacted]"} for row in ROWS]


@in_each_framework
def test_a_decorated_tool_is_checked_once_and_gives_one_source_of_its_kind(rig, start):
    guard = rig.start(SQL)
    chat = start(SELECT, says(RIGHT), tools=[guard.tool(database()[0], kind="sql")])
    chat.ask("What did the West sell?")
    [record] = replayed_records(rig)
    assert [call.name for call in record.interaction.tool_calls] == ["run_sql"]
    assert [(source.kind, source.rows) for source in record.interaction.sources] == [("sql", ROWS)]


@pytest.mark.parametrize("decorated", [False, True])
@in_each_framework
def test_a_withheld_result_is_an_error_for_the_model(rig, start, decorated):
    guard = rig.start({**CODENAME, "applies_to": "sources"})
    tool, _ = database([{"plan": "Project Falcon"}])
    chat = start(SELECT, says("I found nothing."), tools=[guard.tool(tool) if decorated else tool])
    assert chat.ask("What is planned?") == "I found nothing."
    assert "its result was withheld" in json.dumps(chat.requests[1])
    assert "Falcon" not in f"{chat.requests} {chat.saved()}"
    assert outcomes(rig) == [("tool_result", "block"), ("answer", "allow")]


@in_every_way
def test_text_beside_a_tool_call_cannot_leak(rig, start):
    def look() -> str:
        """Look it up."""
        attach(route="rag")
        return "Nothing."

    rig.start(CODENAME)
    chat = start(says("Project Falcon, let me see.", look={}), says("I found nothing."), tools=[look])
    assert chat.ask("What is planned?") == "I found nothing."
    assert "alcon" not in seen_by_user(chat)
    assert [record.interaction.route for record in replayed_records(rig)] == ["rag"]


@in_one_stream_each
def test_shadow_mode_changes_nothing(rig, start):
    rig.start(SQL, CODENAME, policy={"mode": "shadow"})
    tool, ran = database()
    chat = start(says(run_sql={"sql": "DELETE FROM sales"}), says("Project Falcon."), tools=[tool], retries=1)
    assert (chat.ask("Go."), ran) == ("Project Falcon.", ["DELETE FROM sales"])
    assert outcomes(rig)[-1] == ("answer", "block")


@in_every_stream
def test_clean_text_flows_in_pieces_that_add_up_to_the_answer(rig, start):
    rig.start(CODENAME, EMAILS)
    chat = start(says("The launch is in May, and you can write to c@example.org about it"))
    answer = chat.ask("When?")
    assert "".join(chat.pieces) == answer == "The launch is in May, and you can write to [redacted] about it"
    assert len(chat.pieces) > 5


@in_every_stream
def test_a_stream_that_has_begun_is_stopped_and_not_retried(rig, start):
    rig.start(CODENAME)
    chat = start(says("The next launch is Project Falcon, in May."), retries=1)
    with pytest.raises(Refused):
        chat.ask("What is next?")
    assert "".join(chat.pieces).startswith("The next launch")
    assert "alcon" not in seen_by_user(chat)
    assert outcomes(rig) == [("answer", "block")]


@in_ways([(LangChain, "sync"), (LangChain, "whole"), (OpenAIAgents, "whole"), (PydanticAI, "whole")])
def test_tools_that_run_in_parallel_may_end_in_any_order(rig, start):
    second_began, first_ended = threading.Event(), threading.Event()

    def first() -> str:
        """Ends while the second runs."""
        second_began.wait(5)
        threading.Timer(0.1, first_ended.set).start()
        return "One."

    def second() -> str:
        """Outlasts the first."""
        second_began.set()
        first_ended.wait(5)
        return "Two."

    rig.start(SQL)
    tool, ran = database()
    calls = says(first={}, run_sql={"sql": "DELETE FROM sales"}, second={})
    assert start(calls, says("Done."), tools=[first, tool, second]).ask("Go.") == "Done."
    sources = replayed_records(rig)[-1].interaction.sources
    assert (sorted(source.text for source in sources), ran) == (["One.", "Two."], [])


@in_one_stream_each
def test_a_stream_that_the_caller_leaves_gets_a_verdict(rig, start):
    has_left = threading.Event()

    def stalls(request):
        status, headers, lines = says("The launch is in May, and more is to come.")(request)

        def body():
            yield from lines[:-2]
            has_left.wait(5)

        return status, headers, body()

    rig.start(CODENAME)
    chat = start(stalls)
    chat.runner.run(chat.leave("When?"))
    chat.runner.run(asyncio.sleep(0.1))
    has_left.set()
    [record] = replayed_records(rig)
    assert record.interaction.answer.startswith("The")
    assert record.interaction.metadata["stream_end"] == "client_left"


@in_one_stream_each
def test_a_stream_that_the_model_breaks_off_gets_a_verdict(rig, start):
    def fails(request):
        status, headers, lines = says("The launch is in May, and more is to come.")(request)
        return status, headers, [*lines[:-2], b'data: {"error": {"message": "Overloaded."}}\n\n']

    rig.start(CODENAME)
    with pytest.raises(Exception, match="Overloaded"):
        start(fails).ask("When?")
    [record] = replayed_records(rig)
    assert record.interaction.metadata["stream_end"] == "upstream_error"


@pytest.mark.parametrize("action", ["redact", "block"])
@pytest.mark.parametrize("framework", [LangChain, PydanticAI])
def test_a_failed_tools_message_is_screened_and_is_no_evidence(rig, open_chat, framework, action):
    from langchain_core.tools import StructuredTool, ToolException
    from pydantic_ai import ModelRetry

    def insert() -> str:
        """Add a customer."""
        raise {LangChain: ToolException, PydanticAI: ModelRetry}[framework]("Key b@example.org exists.")

    tool = {LangChain: StructuredTool.from_function(insert, handle_tool_error=True), PydanticAI: insert}[framework]
    rig.start({**EMAILS, "applies_to": "sources", "action": action})
    chat = open_chat(framework, "whole", says(insert={}), says("It failed."), tools=[tool])
    assert chat.ask("Add them.") == "It failed."
    assert "b@example.org" not in json.dumps(chat.requests) + chat.saved()
    assert {"redact": "Key [redacted] exists.", "block": "was withheld"}[action] in json.dumps(chat.requests[1])
    assert replayed_records(rig)[-1].interaction.sources == []
