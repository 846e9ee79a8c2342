import json

from tests.integrations.chats import LangChain
from tests.integrations.scripted import gives, says
from tests.integrations.shop import CODENAME, EMAILS, NUMBERS, RIGHT, SELECT, SQL, Report, database, outcomes


def test_a_run_that_waited_for_approval_keeps_its_evidence(rig, open_chat):
    from langchain.agents.middleware import HumanInTheLoopMiddleware
    from langgraph.types import Command

    rig.start(SQL, NUMBERS, {"type": "evidence", "action": "block"})
    tool, ran = database()
    approval = HumanInTheLoopMiddleware({"run_sql": True})
    chat = open_chat(LangChain, "sync", SELECT, says(RIGHT), tools=[tool], middleware=[approval])
    chat.ask("What did the West sell?")
    assert ran == []
    state = chat.agent.invoke(Command(resume={"decisions": [{"type": "approve"}]}), chat.config)
    assert (state["messages"][-1].text, list(state)) == (RIGHT, ["messages"])
    assert outcomes(rig) == [("answer", "allow")]


def test_the_result_of_a_tool_that_returns_directly_is_the_answer(rig, open_chat):
    from langchain.tools import tool

    rig.start(EMAILS)
    direct = tool(database([{"customer": "b@example.org"}])[0], return_direct=True)
    chat = open_chat(LangChain, "sync", SELECT, tools=[direct])
    assert json.loads(chat.ask("Who?")) == [{"customer": "[redacted]"}]
    assert outcomes(rig) == [("answer", "modify")]


def test_the_providers_own_structured_output_is_edited(rig, open_chat):
    from langchain.agents.structured_output import ProviderStrategy

    rig.start(EMAILS)
    step = gives({"answer": "Yes.", "note": "c@example.org"})
    chat = open_chat(LangChain, "stream", step, output=ProviderStrategy(Report))
    assert chat.ask("Who?") == Report(answer="Yes.", note="[redacted]")
    assert "example.org" not in f"{chat.shown} {chat.saved()}"


def test_as_a_node_of_a_graph_with_a_sync_stream(rig, open_chat):
    from langgraph.graph import START, MessagesState, StateGraph

    rig.start(EMAILS, CODENAME)
    chat = open_chat(LangChain, "sync", says("For the launch in May, write to c@example.org today."))
    graph = StateGraph(MessagesState).add_node("agent", chat.agent).add_edge(START, "agent").compile()
    stream = graph.stream({"messages": [("user", "Who?")]}, chat.config, stream_mode="messages", subgraphs=True)
    pieces = [message.text for _, (message, _) in stream]
    assert "".join(pieces) == "For the launch in May, write to [redacted] today."
    assert len(pieces) > 3


def test_runs_at_the_same_time_keep_their_own_evidence(rig, open_chat):
    def echo(text: str) -> str:
        """Repeat a text."""
        return text

    def model(request):
        last = request["messages"][-1]
        return (says(last["content"]) if last["role"] == "tool" else says(echo={"text": last["content"]}))(request)

    rig.start(CODENAME)
    chat = open_chat(LangChain, "sync", model, tools=[echo])
    inputs = [{"messages": [("user", name)]} for name in "abcd"]
    chat.agent.batch(inputs, [{"configurable": {"thread_id": name}} for name in "abcd"])
    seen = [record["interaction"] for record in rig.records()]
    assert sorted((each["query"], *(source["text"] for source in each["sources"])) for each in seen) == [
        (name, name) for name in "abcd"
    ]
