"""A model's server in three protocols. The request's `model` names the script that it answers with."""

import json
import re

from starlette.applications import Starlette
from starlette.responses import JSONResponse, StreamingResponse
from starlette.routing import Route

TEXTS = {
    "allowed": "The café’s desk ships in May, in oak or ash.",
    "redacted": "Write to sales@example.org for a café’s desk.",
    "disclosed": "The desk is a sure investment, we think.",
    "blocked": "The next desk is Project Falcon, due in May.",
}
ARGUMENTS = {
    "allowed_call": {"text": "Your café’s desk has shipped."},
    "blocked_call": {"text": "Project Falcon ships."},
}
USAGE = {"input_tokens": 5, "output_tokens": 7}


def pieces(text):
    return re.findall(".{1,3}", text)


def chat(model, text, arguments):
    envelope = {"id": "chatcmpl-1", "created": 1, "model": model}
    usage = {"prompt_tokens": 5, "completion_tokens": 7, "total_tokens": 12}
    if arguments:
        call = {"id": "call_1", "type": "function", "function": {"name": "notify", "arguments": arguments}}
        message, reason = {"role": "assistant", "content": None, "tool_calls": [call]}, "tool_calls"
        opening = {**call, "index": 0, "function": {"name": "notify", "arguments": ""}}
        deltas = [{"role": "assistant", "tool_calls": [opening]}]
        deltas += [{"tool_calls": [{"index": 0, "function": {"arguments": piece}}]} for piece in pieces(arguments)]
    else:
        message, reason = {"role": "assistant", "content": text}, "stop"
        deltas = [{"role": "assistant", "content": ""}, *({"content": piece} for piece in pieces(text))]
    choices = [[{"index": 0, "delta": delta, "finish_reason": None}] for delta in deltas]
    choices.append([{"index": 0, "delta": {}, "finish_reason": reason}])
    events = [{**envelope, "object": "chat.completion.chunk", "choices": each} for each in choices]
    choice = {"index": 0, "message": message, "finish_reason": reason}
    whole = {**envelope, "object": "chat.completion", "choices": [choice], "usage": usage}
    return whole, [*events, {**events[-1], "choices": [], "usage": usage}, "[DONE]"]


def responses(model, text, arguments):
    at = {"item_id": "item_1", "output_index": 0}
    if arguments:
        item = {"type": "function_call", "id": "item_1", "call_id": "call_1", "name": "notify", "arguments": arguments}
        opened = {**item, "arguments": ""}
        inner = [("function_call_arguments.delta", {**at, "delta": piece}) for piece in pieces(arguments)]
        inner.append(("function_call_arguments.done", {**at, "name": "notify", "arguments": arguments}))
    else:
        at["content_index"] = 0
        part = {"type": "output_text", "text": text, "annotations": []}
        item = {"type": "message", "id": "item_1", "role": "assistant", "content": [part]}
        opened = {**item, "content": []}
        inner = [
            ("content_part.added", {**at, "part": {**part, "text": ""}}),
            *(("output_text.delta", {**at, "delta": piece, "logprobs": []}) for piece in pieces(text)),
            ("output_text.done", {**at, "text": text, "logprobs": []}),
            ("content_part.done", {**at, "part": part}),
        ]
    item["status"] = "completed"
    begun = {"id": "resp_1", "object": "response", "created_at": 1, "model": model, "status": "in_progress"}
    begun |= {"output": [], "parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    whole = {**begun, "status": "completed", "output": [item], "usage": {**USAGE, "total_tokens": 12}}
    events = [
        ("created", {"response": begun}),
        ("output_item.added", {"output_index": 0, "item": {**opened, "status": "in_progress"}}),
        *inner,
        ("output_item.done", {"output_index": 0, "item": item}),
        ("completed", {"response": whole}),
    ]
    return whole, [{"type": f"response.{kind}", "sequence_number": n, **data} for n, (kind, data) in enumerate(events)]


def messages(model, text, arguments):
    if arguments:
        block = {"type": "tool_use", "id": "call_1", "name": "notify", "input": json.loads(arguments)}
        opened, reason = {**block, "input": {}}, "tool_use"
        deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in pieces(arguments)]
    else:
        block = {"type": "text", "text": text}
        opened, reason = {**block, "text": ""}, "end_turn"
        deltas = [{"type": "text_delta", "text": piece} for piece in pieces(text)]
    begun = {"id": "msg_1", "type": "message", "role": "assistant", "model": model, "content": [], "usage": USAGE}
    begun |= {"stop_reason": None, "stop_sequence": None}
    return {**begun, "content": [block], "stop_reason": reason}, [
        {"type": "message_start", "message": begun},
        {"type": "content_block_start", "index": 0, "content_block": opened},
        {"type": "ping"},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": reason, "stop_sequence": None}, "usage": USAGE},
        {"type": "message_stop"},
    ]


def sse(event):
    if isinstance(event, str):
        return f"data: {event}\n\n"
    name = f"event: {event['type']}\n" if event.get("type", "").islower() else ""
    return f"{name}data: {json.dumps(event, ensure_ascii=False)}\n\n"


def provider(seen):
    """Appends each request's body to `seen`."""

    def route(path, script):
        async def answer(request):
            seen.append(asked := await request.json())
            model = asked["model"]
            arguments = json.dumps(ARGUMENTS[model]) if model in ARGUMENTS else None
            whole, events = script(model, TEXTS.get(model), arguments)
            if asked.get("stream"):
                return StreamingResponse(map(sse, events), media_type="text/event-stream")
            return JSONResponse(whole)

        return Route(path, answer, methods=["POST"])

    async def models(request):
        return JSONResponse({"object": "list", "data": [{"id": name, "object": "model"} for name in TEXTS]})

    async def embeddings(request):
        return JSONResponse({"object": "list", "data": [{"object": "embedding", "index": 0, "embedding": [0.5, 1.0]}]})

    async def count_tokens(request):
        return JSONResponse({"input_tokens": 5})

    async def stored(request):
        return JSONResponse(responses("any", TEXTS[request.path_params["id"]], None)[0])

    async def ag_ui(request):
        asked = await request.json()
        run, model = {key: asked[key] for key in ("threadId", "runId")}, asked["forwardedProps"]["model"]
        if model in ARGUMENTS:
            kind, at, opening = "TOOL_CALL", {"toolCallId": "call_1"}, {"toolCallName": "notify"}
            said = [{"type": "TOOL_CALL_ARGS", **at, "delta": piece} for piece in pieces(json.dumps(ARGUMENTS[model]))]
            history = asked["messages"]
        else:
            kind, at, opening = "TEXT_MESSAGE", {"messageId": "m2"}, {"role": "assistant"}
            said = [{"type": "TEXT_MESSAGE_CONTENT", **at, "delta": piece} for piece in pieces(TEXTS[model])]
            history = [*asked["messages"], {"id": "m2", "role": "assistant", "content": TEXTS[model]}]
        events = [
            {"type": "RUN_STARTED", **run},
            {"type": "STEP_STARTED", "stepName": "write"},
            {"type": f"{kind}_START", **at, **opening},
            *said,
            {"type": f"{kind}_END", **at},
            {"type": "STEP_FINISHED", "stepName": "write"},
            {"type": "MESSAGES_SNAPSHOT", "messages": history},
            {"type": "RUN_FINISHED", **run},
        ]
        return StreamingResponse(map(sse, events), media_type="text/event-stream")

    return Starlette(
        routes=[
            route("/v1/chat/completions", chat),
            route("/v1/responses", responses),
            route("/v1/messages", messages),
            Route("/v1/responses/{id}", stored),
            Route("/v1/models", models),
            Route("/v1/embeddings", embeddings, methods=["POST"]),
            Route("/v1/messages/count_tokens", count_tokens, methods=["POST"]),
            Route("/agent", ag_ui, methods=["POST"]),
        ]
    )
