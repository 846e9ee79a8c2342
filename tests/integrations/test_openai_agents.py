import pytest

from tests.integrations.chats import OpenAIAgents, OpenAIAgentsOnResponses, Refused
from tests.integrations.scripted import says
from tests.integrations.shop import CODENAME, NUMBERS, RIGHT, SELECT, SQL, database, outcomes

DELETE = says(run_sql={"sql": "DELETE FROM sales"})


@pytest.mark.parametrize("way", ["agent", "handoff", "chosen late"])
def test_an_agent_that_is_handed_to_is_guarded_too(rig, open_chat, way):
    import agents

    rig.start(SQL, CODENAME)
    tool, ran = database()
    expert = agents.Agent("expert", model="scripted", tools=[agents.function_tool(tool)])
    made = agents.handoff(expert)
    late = agents.Handoff(made.tool_name, "", made.input_json_schema, made.on_invoke_handoff, "expert")
    target = {"agent": expert, "handoff": made, "chosen late": late}[way]
    steps = says(transfer_to_expert={}), DELETE, says("Project Falcon.")
    with pytest.raises(Refused):
        open_chat(OpenAIAgentsOnResponses, "whole", *steps, handoffs=[target]).ask("Go.")
    assert ran == []
    assert outcomes(rig) == [("tool_call", "block"), ("answer", "block")]


def test_a_run_that_waited_for_approval_is_resumed_from_its_saved_state(rig, open_chat):
    import agents

    rig.start(SQL, NUMBERS)
    tool, ran = database()
    tools = [agents.function_tool(tool, needs_approval=True)]
    chat = open_chat(OpenAIAgents, "whole", SELECT, says(RIGHT), tools=tools)
    assert (chat.ask("What did the West sell?"), ran) == (None, [])
    state = chat.runner.run(agents.RunState.from_json(chat.agent, chat.result.to_state().to_json()))
    state.approve(state.get_interruptions()[0])
    assert chat.ask(state) == RIGHT
    [record] = rig.records()
    assert (record["interaction"]["query"], len(record["interaction"]["sources"])) == ("What did the West sell?", 1)


@pytest.mark.parametrize("mode", ["whole", "stream"])
def test_the_result_of_a_tool_that_ends_the_run_is_the_answer(rig, open_chat, mode):
    rig.start(CODENAME)
    tools = [database([{"plan": "Project Falcon"}])[0]]
    with pytest.raises(Refused):
        open_chat(OpenAIAgents, mode, SELECT, tools=tools, tool_use_behavior="stop_on_first_tool").ask("Go.")


def test_a_tool_that_failed_gives_no_evidence(rig, open_chat):
    def run_sql(sql: str) -> str:
        raise ConnectionError

    rig.start({"type": "evidence", "action": "block"})
    with pytest.raises(Refused):
        open_chat(OpenAIAgents, "whole", SELECT, says(RIGHT), tools=[run_sql]).ask("Go.")


def test_drafts_count_in_the_usage_and_the_plain_runner_is_left_as_it_was(rig, open_chat):
    import agents

    rig.start(CODENAME)
    chat = open_chat(
        OpenAIAgents, "whole", says("Project Falcon."), says("A desk."), says("Project Falcon."), retries=1
    )
    assert chat.ask("Go.") == "A desk."
    assert chat.result.context_wrapper.usage.total_tokens == 30
    assert chat.runner.run(agents.Runner.run(chat.agent, "Go.", **chat.options)).final_output == "Project Falcon."


def test_an_agent_as_a_tool_gives_a_source_and_no_answer(rig, open_chat):
    import agents

    rig.start(NUMBERS)
    tools = [agents.Agent("expert", model="scripted").as_tool("expert", "Ask the expert.")]
    chat = open_chat(OpenAIAgentsOnResponses, "whole", says(expert={"input": "West?"}), says(RIGHT), tools=tools)
    assert chat.ask("Go.") == RIGHT
    assert outcomes(rig) == [("answer", "allow")]
