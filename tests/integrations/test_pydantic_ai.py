import json

import pytest

from tests.integrations.chats import PydanticAI, Refused
from tests.integrations.scripted import gives, says
from tests.integrations.shop import CODENAME, EMAILS, NUMBERS, RIGHT, SELECT, SQL, WRONG, Report, database, outcomes


def test_an_answer_that_a_validator_turns_down_has_a_record_of_its_own(rig, open_chat):
    from pydantic_ai import ModelRetry

    rig.start(NUMBERS)
    chat = open_chat(PydanticAI, "sync", says("No."), SELECT, says(RIGHT), tools=[database()[0]])

    @chat.agent.output_validator
    def long_enough(text: str) -> str:
        if text == "No.":
            raise ModelRetry("Say more.")
        return text

    assert chat.ask("What did the West sell?") == RIGHT
    assert len({record["interaction"]["id"] for record in rig.records()}) == 2


def test_a_stream_does_not_take_unchecked_text_before_a_call_for_the_answer(rig, open_chat):
    rig.start(NUMBERS)
    steps = says(WRONG, run_sql={"sql": "SELECT 1"}), says(RIGHT)
    chat = open_chat(PydanticAI, "stream", *steps, tools=[database()[0]])
    assert chat.ask("What did the West sell?") == "".join(chat.pieces) == RIGHT


def test_a_stream_that_ends_at_text_before_a_call_still_gets_its_verdict(rig, open_chat):
    rig.start({**NUMBERS, "action": "flag"})
    open_chat(PydanticAI, "stream", says(WRONG, run_sql={"sql": "SELECT 1"}), tools=[database()[0]]).ask("West?")
    assert outcomes(rig) == [("answer", "flag")]


@pytest.mark.parametrize("mode", ["whole", "stream"])
@pytest.mark.parametrize("marker", ["NativeOutput", "PromptedOutput"])
def test_a_structured_answer_in_the_text_stays_valid(rig, open_chat, marker, mode):
    import pydantic_ai

    rig.start(EMAILS)
    step = says(json.dumps({"answer": "Yes.", "note": "Ask:\nc@example.org"}))
    chat = open_chat(PydanticAI, mode, step, output=getattr(pydantic_ai, marker)(Report))
    assert chat.ask("Who?") == Report(answer="Yes.", note="Ask:\n[redacted]")
    assert "example.org" not in f"{chat.shown} {chat.saved()}"


def test_the_model_cannot_bring_its_own_sources(rig, open_chat):
    rig.start({"type": "evidence", "action": "block"})
    with pytest.raises(Refused):
        open_chat(PydanticAI, "whole", gives({"answer": RIGHT, "sources": [RIGHT]}), output=Report).ask("West?")


@pytest.mark.parametrize("mode", ["whole", "events"])
def test_reasoning_that_holds_a_term_is_left_out_and_drafts_count_in_the_usage(rig, open_chat, mode):
    rig.start(CODENAME)
    steps = says("Project Falcon."), says("<think>Do not say Project Falcon.</think>A desk.")
    chat = open_chat(PydanticAI, mode, *steps, retries=1)
    assert chat.ask("What is next?") == "A desk."
    assert "Falcon" not in f"{chat.shown} {chat.saved()}"
    assert chat.result.usage.total_tokens == 30


def test_both_parts_of_a_tool_return_are_screened(rig, open_chat):
    from pydantic_ai import ToolReturn

    def look():
        return ToolReturn("a@example.org", content=["b@example.org"])

    rig.start({**EMAILS, "applies_to": "sources"})
    chat = open_chat(PydanticAI, "whole", says(look={}), says("Done."), tools=[look])
    chat.ask("Who?")
    assert json.dumps(chat.requests[1]).count("[redacted]") == 2


def test_a_run_that_waited_for_approval_keeps_its_evidence(rig, open_chat):
    from pydantic_ai import DeferredToolRequests, DeferredToolResults, Tool

    rig.start(NUMBERS)
    tools = [Tool(database()[0], requires_approval=True)]
    chat = open_chat(PydanticAI, "sync", SELECT, says(RIGHT), tools=tools, output=[str, DeferredToolRequests])
    [call] = chat.ask("What did the West sell?").approvals
    approved = DeferredToolResults(approvals={call.tool_call_id: True})
    assert chat.agent.run_sync(message_history=chat.history, deferred_tool_results=approved).output == RIGHT
    [record] = rig.records()
    assert (record["interaction"]["query"], len(record["interaction"]["sources"])) == ("What did the West sell?", 1)


@pytest.mark.parametrize("way", ["tool", "native"])
def test_an_output_function_is_gated_like_a_tool(rig, open_chat, way):
    from pydantic_ai import NativeOutput

    rig.start(SQL)
    tool, ran = database()
    output = {"tool": tool, "native": NativeOutput(tool)}[way]
    chat = open_chat(PydanticAI, "whole", gives({"sql": "TRUNCATE sales"}), gives({"sql": "SELECT 1"}), output=output)
    chat.ask("Clean up.")
    assert ran == ["SELECT 1"]
    assert "The call was refused" in json.dumps(chat.requests[1])
