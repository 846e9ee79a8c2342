"""A conversation with a guarded agent in each framework, behind one interface.

`ask` returns the answer or raises Refused. `shown` has everything that a stream gave, `pieces` its text, and `saved`
the conversation as the framework keeps it. `leave` walks away from a stream at its first text.
Frameworks are imported late, as each takes seconds.
"""

import asyncio
import json
import ssl
from contextlib import aclosing
from contextvars import copy_context

from guardrails import Blocked

_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def http_client():
    """Loading certificates would take most of a test's time, and the scripted server speaks plain HTTP."""
    from openai import DefaultAsyncHttpxClient

    return DefaultAsyncHttpxClient(verify=_NO_CERTIFICATES)


class Refused(Exception):
    pass


class Chat:
    def __init__(self, guard, url, tools=(), *, mode, retries=0, output=None, **options):
        self.mode, self.pieces, self.shown = mode, [], []
        self.start(guard, url, list(tools), retries, output, **options)

    def ask(self, query, **fields):
        self.pieces.clear()
        try:
            if self.mode == "sync":
                return self.whole_sync(query, fields)
            return self.runner.run(getattr(self, self.mode)(query, fields), context=copy_context())
        except Blocked as blocked:
            raise Refused(str(blocked)) from None

    def __enter__(self):
        self.runner = asyncio.Runner().__enter__()
        return self

    def __exit__(self, *_):
        self.runner.close()


class LangChain(Chat):
    def start(self, guard, url, tools, retries, output, middleware=()):
        from langchain.agents import create_agent
        from langchain_openai import ChatOpenAI
        from langgraph.checkpoint.memory import InMemorySaver
        from openai import DefaultHttpxClient

        from guardrails.integrations.langchain import GuardMiddleware

        clients = {"http_client": DefaultHttpxClient(verify=_NO_CERTIFICATES), "http_async_client": http_client()}
        model = ChatOpenAI(model="scripted", base_url=url, api_key="none", **clients)
        middleware = [GuardMiddleware(guard, retries=retries), *middleware]
        self.agent = create_agent(
            model, tools, middleware=middleware, response_format=output, checkpointer=InMemorySaver()
        )
        self.config = {"configurable": {"thread_id": "1"}}

    def _input(self, query, fields):
        return {"messages": [("user", query)]}, {"configurable": {"thread_id": "1", "guardrails": fields}}

    def _answer(self):
        state = self.agent.get_state(self.config).values
        last = state["messages"][-1]
        if last.response_metadata.get("finish_reason") == "content_filter":
            raise Refused(last.text)
        return state.get("structured_response") or last.text

    def whole_sync(self, query, fields):
        self.shown.append(self.agent.invoke(*self._input(query, fields)))
        return self._answer()

    async def whole(self, query, fields):
        self.shown.append(await self.agent.ainvoke(*self._input(query, fields)))
        return self._answer()

    async def stream(self, query, fields):
        async for mode, data in self.agent.astream(*self._input(query, fields), stream_mode=["messages", "updates"]):
            self.shown.append(data)
            if mode == "messages" and data[0].type in ("ai", "AIMessageChunk") and data[0].text:
                self.pieces.append(data[0].text)
        return self._answer()

    async def events(self, query, fields):
        async for event in self.agent.astream_events(*self._input(query, fields), version="v2"):
            self.shown.append(event["data"].get("chunk") or event["data"].get("output"))
            if event["event"] == "on_chat_model_stream" and event["data"]["chunk"].text:
                self.pieces.append(event["data"]["chunk"].text)
        return self._answer()

    async def leave(self, query):
        async with aclosing(self.agent.astream(*self._input(query, {}), stream_mode="messages")) as stream:
            async for message, _ in stream:
                if message.text:
                    break

    def saved(self):
        return repr(self.agent.get_state(self.config).values)


class OpenAIAgents(Chat):
    responses = False

    def start(self, guard, url, tools, retries, output, **options):
        import agents
        from openai import AsyncOpenAI

        from guardrails.integrations.openai_agents import GuardedRunner

        client = AsyncOpenAI(base_url=url, api_key="none", http_client=http_client())
        provider = agents.OpenAIProvider(openai_client=client)
        model = "scripted" if self.responses else agents.OpenAIChatCompletionsModel("scripted", client)
        tools = [tool if isinstance(tool, agents.FunctionTool) else agents.function_tool(tool) for tool in tools]
        self.agent = agents.Agent("analyst", model=model, tools=tools, output_type=output, **options)
        self.guarded, self.session = GuardedRunner(guard, retries=retries), agents.SQLiteSession("1")
        self.options = {"session": self.session, "run_config": {"tracing_disabled": True, "model_provider": provider}}

    def _answer(self, result):
        self.result = result
        self.shown += [result.raw_responses, result.to_input_list()]
        return result.final_output

    def whole_sync(self, query, fields):
        return self._answer(self.guarded.run_sync(self.agent, query, guardrails=fields, **self.options))

    async def whole(self, query, fields):
        return self._answer(await self.guarded.run(self.agent, query, guardrails=fields, **self.options))

    async def stream(self, query, fields):
        result = await self.guarded.run_streamed(self.agent, query, guardrails=fields, **self.options)
        async for event in result.stream_events():
            if event.type == "raw_response_event":
                self.shown.append(event.data)
                if event.data.type == "response.output_text.delta":
                    self.pieces.append(event.data.delta)
        return self._answer(result)

    async def leave(self, query):
        result = await self.guarded.run_streamed(self.agent, query, **self.options)
        async for event in result.stream_events():
            if event.type == "raw_response_event" and event.data.type == "response.output_text.delta":
                result.cancel()

    def saved(self):
        return json.dumps(self.runner.run(self.session.get_items()))


class OpenAIAgentsOnResponses(OpenAIAgents):
    responses = True


class PydanticAI(Chat):
    def start(self, guard, url, tools, retries, output):
        from pydantic_ai import Agent
        from pydantic_ai.models.openai import OpenAIChatModel
        from pydantic_ai.providers.openai import OpenAIProvider

        from guardrails.integrations.pydantic_ai import GuardCapability

        provider = OpenAIProvider(base_url=url, api_key="none", http_client=http_client())
        model = OpenAIChatModel("scripted", provider=provider)
        capabilities = [GuardCapability(guard, retries=retries)]
        self.agent = Agent(model, tools=tools, output_type=output or str, capabilities=capabilities)
        self.history, self.captured = [], []

    def ask(self, query, **fields):
        from pydantic_ai import capture_run_messages

        with capture_run_messages() as self.captured:
            return super().ask(query, **fields)

    def _options(self, fields):
        return {"message_history": self.history, "metadata": {"guardrails": fields}}

    def _answer(self, result):
        self.result, self.history = result, result.all_messages()
        return result.output

    def whole_sync(self, query, fields):
        return self._answer(self.agent.run_sync(query, **self._options(fields)))

    async def whole(self, query, fields):
        return self._answer(await self.agent.run(query, **self._options(fields)))

    async def stream(self, query, fields):
        async with self.agent.run_stream(query, **self._options(fields)) as result:
            if self.agent.output_type is str:
                async for text in result.stream_text(delta=True, debounce_by=None):
                    self.pieces.append(text)
                    self.shown.append(text)
            else:
                self.shown += [output async for output in result.stream_output(debounce_by=None)]
            output = await result.get_output()
        self.history = result.all_messages()
        return output

    async def events(self, query, fields):
        async with self.agent.run_stream_events(query, **self._options(fields)) as events:
            async for event in events:
                self.shown.append(event)
                if event.event_kind == "part_start" and event.part.part_kind == "text":
                    self.pieces.append(event.part.content)
                elif event.event_kind == "part_delta":
                    self.pieces.append(event.delta.content_delta)
        return self._answer(event.result)

    async def leave(self, query):
        async with self.agent.run_stream(query) as result:
            async for _ in result.stream_text(delta=True, debounce_by=None):
                break

    def saved(self):
        return repr([self.history, self.captured])
