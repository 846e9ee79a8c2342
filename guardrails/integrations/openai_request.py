"""One request to a model of the OpenAI Agents SDK: its output is checked, and it is sent again after a draft."""

import inspect
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing, suppress
from typing import Any

from agents import ItemHelpers, Model, Usage
from openai.types.responses import ResponseOutputItemDoneEvent, ResponseOutputText, ResponseTextDeltaEvent

from guardrails.integrations.run import AgentRun, ModelReply
from guardrails.online.turn import Retry

_REQUEST = inspect.signature(Model.get_response)
# What the SDK acts on before it asks the model again.
_CALLS = {"function_call", "custom_tool_call", "computer_call", "shell_call", "local_shell_call", "apply_patch_call"}
_CALLS |= {"mcp_approval_request"}
# Stream events that hold no text of the model's. Every other event is dropped, or made anew from the checked output.
_OPENING_EVENTS = {"response.created", "response.in_progress", "response.output_item.added"}
_OPENING_EVENTS |= {"response.content_part.added", "response.function_call_arguments.delta"}
_CLOSING_EVENTS = {"response.completed", "response.incomplete", "response.failed"}


class CheckedRequest:
    def __init__(self, run: AgentRun, method: Callable[..., Any], /, *arguments: Any, **options: Any) -> None:
        self._run = run
        self._method = method
        self._bound = _REQUEST.bind(None, *arguments, **options)
        self.items = ItemHelpers.input_to_new_input_list(self._bound.arguments["input"])
        schema = self._bound.arguments["output_schema"]
        self._structured = schema is not None and not schema.is_plain_text()

    def _attempt(self) -> tuple[ModelReply, Any]:
        items: list[Any] = [*self.items]
        for draft in self._run.drafts:
            items += [{"role": "assistant", "content": draft.text}, {"role": "user", "content": draft.feedback}]
        self._bound.arguments["input"] = items
        return self._run.reply(structured=self._structured), self._method(*self._bound.args[1:], **self._bound.kwargs)

    async def response(self) -> Any:
        usage = Usage()
        while True:
            reply, pending = self._attempt()
            response = await pending
            usage.add(response.usage)
            with suppress(Retry):
                response.output, response.usage = await self._checked(reply, response.output), usage
                return response

    async def events(self) -> AsyncGenerator[Any]:
        while True:
            reply, stream = self._attempt()
            held: list[Any] = []  # until it is known that this attempt is not a draft
            closing = None
            async with reply.streaming(), aclosing(stream):
                async for event in stream:
                    if event.type in _OPENING_EVENTS:
                        held.append(event)
                    elif event.type in _CLOSING_EVENTS:
                        closing = event
                    elif event.type in ("error", "response.error"):
                        yield event
                    elif event.type == "response.output_text.delta" and (text := reply.feed(event.delta)):
                        for released in [*held, _delta(text, event.item_id, event.output_index)]:
                            yield released
                        held.clear()
            if closing is None:  # the SDK raises the error
                await reply.broke_off(ConnectionError())
                return
            with suppress(Retry):
                closing.response.output = await self._checked(reply, closing.response.output)
                for released in [*held, *_last_events(reply, closing.response.output), closing]:
                    yield released
                return

    async def _checked(self, reply: ModelReply, output: list[Any]) -> list[Any]:
        written = _text(output)
        text = await reply.text(written, is_answer=not any(item.type in _CALLS for item in output))
        checked = []
        messages = [item for item in output if item.type == "message"]
        for item in output:
            if item.type == "reasoning":
                thoughts = "\n".join(part.text for part in [*item.summary, *(item.content or [])])
                if await self._run.aside(thoughts) != thoughts:
                    item = item.model_copy(update={"summary": [], "content": None})
            if item.type == "message" and text != written:
                if item is not messages[-1]:
                    continue
                part = ResponseOutputText(type="output_text", text=text, annotations=[])
                item = item.model_copy(update={"content": [part]})
            checked.append(item)
        return checked


def _text(output: list[Any]) -> str:
    return "".join(ItemHelpers.extract_text(item) or "" for item in output)


def _delta(text: str, item_id: str, output_index: int) -> ResponseTextDeltaEvent:
    place = {"item_id": item_id, "output_index": output_index, "content_index": 0, "sequence_number": 0}
    return ResponseTextDeltaEvent.model_validate(
        {"type": "response.output_text.delta", "delta": text, "logprobs": [], **place}
    )


def _last_events(reply: ModelReply, output: list[Any]) -> Iterator[Any]:
    rest = reply.rest(_text(output))
    for index, item in enumerate(output):
        if item.type == "message" and rest:
            yield _delta(rest, item.id, index)
            rest = ""
        yield ResponseOutputItemDoneEvent(
            type="response.output_item.done", item=item, output_index=index, sequence_number=0
        )
