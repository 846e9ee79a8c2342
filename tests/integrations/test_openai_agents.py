import pytest

from tests.integrations.chats import OpenAIAgents, OpenAIAgentsOnResponses, Refused
from tests.integrations.scripted import says
from tests.integrations.shop import CODENAME, NUMBERS, RIGHT, ROWS, SELECT, SQL, WRONG, database, outcomes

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


@pytest.mark.parametrize("stored", [False, True])
@pytest.mark.parametrize("place", ["first agent", "after a handoff"])
def test_a_run_that_waited_for_approval_is_still_guarded(rig, open_chat, place, stored):
    import agents

    def run_sql(context: agents.RunContextWrapper, sql: str) -> list[dict]:
        context.context.append(sql)
        return ROWS

    rig.start(SQL, NUMBERS)
    options = {"tools": [agents.function_tool(run_sql, needs_approval=True)]}
    steps = [SELECT, DELETE, says(WRONG), says(RIGHT)]
    chat = open_chat(OpenAIAgents, "whole", *steps, retries=1, **options)
    if place == "after a handoff":
        chat = open_chat(OpenAIAgents, "whole", says(transfer_to_expert={}), *steps, retries=1)
        chat.agent.handoffs.append(agents.handoff(agents.Agent("expert", model=chat.agent.model, **options)))
    ran = chat.options["context"] = []
    assert (chat.ask("What did the West sell?"), ran) == (None, [])
    del chat.options["context"]
    state = chat.result.to_state()
    if stored:
        saved = state.to_json(context_serializer=lambda _: {})
        state = chat.runner.run(agents.RunState.from_json(chat.agent, saved, context_deserializer=lambda _: ran))
    state.approve(state.get_interruptions()[0], always_approve=True)

    assert (chat.ask(state), ran) == (RIGHT, ["SELECT region, revenue FROM sales"])

    assert outcomes(rig) == [("tool_call", "block"), ("draft", "block"), ("answer", "allow")]
    answered = rig.records()[-1]["interaction"]
    assert (answered["query"], len(answered["sources"])) == ("What did the West sell?", 1)


def test_the_apps_own_objects_are_left_as_they_were(rig, open_chat):
    import agents

    class Expert(agents.Agent):
        def __init__(self, model):
            super().__init__("expert", model=model, tools=[agents.function_tool(database()[0])])

    rig.start(SQL, NUMBERS)
    chat = open_chat(OpenAIAgents, "whole", says(transfer_to_expert={}), SELECT, says(RIGHT), says(WRONG))
    expert = Expert(chat.agent.model)
    expert.handoffs.append(chat.agent)
    chat.agent.handoffs.append(agents.handoff(expert))
    config = chat.options["run_config"] = agents.RunConfig(**chat.options["run_config"])
    owned = [chat.agent, expert, expert.model, *expert.tools, *chat.agent.handoffs, config]

    def snapshot():
        return [(type(each), {name: id(value) for name, value in vars(each).items()}) for each in owned]

    before = snapshot()
    assert chat.ask("What did the West sell?") == RIGHT
    assert snapshot() == before

    chat.agent = chat.result.last_agent
    assert isinstance(chat.agent, Expert)
    with pytest.raises(Refused):
        chat.ask("Say it again.")
    assert outcomes(rig) == [("answer", "allow"), ("answer", "block")]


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


def test_the_last_agent_is_still_guarded_once_it_has_another_model(rig, open_chat):
    rig.start(CODENAME)
    chat = open_chat(OpenAIAgents, "stream", says("Hello."), says("It is Project Falcon."))
    chat.ask("Hello?")
    chat.agent = chat.result.last_agent.clone(model=chat.agent.model)
    with pytest.raises(Refused):
        chat.ask("What is next?")
    assert "alcon" not in "".join(chat.pieces)
