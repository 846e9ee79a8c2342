"""Steps for the scripted model server, in Chat Completions or Responses, whole or streamed, as each request asks."""

import json
from itertools import count

_ids = count(1)
_PIECE = 5  # characters, so that a term is split between chunks


def says(text="", **calls):
    """A step that writes `text`, and calls each tool that is named with its arguments."""

    def step(request):
        named = [(f"call_{next(_ids)}", name, json.dumps(arguments)) for name, arguments in calls.items()]
        whole, events = (_chat if "messages" in request else _responses)(text, named)
        if request.get("stream"):
            lines = [f"data: {json.dumps(event)}\n\n".encode() for event in events]
            return 200, {"Content-Type": "text/event-stream"}, lines
        return 200, {"Content-Type": "application/json"}, json.dumps(whole).encode()

    return step


def gives(answer):
    """A structured answer: through the output tool if the request offers one, or else as JSON text."""

    def step(request):
        tools = [tool.get("function", tool)["name"] for tool in request.get("tools", [])]
        output_tools = [name for name in tools if name in ("Report", "final_result")]
        return (says(**{output_tools[0]: answer}) if output_tools else says(json.dumps(answer)))(request)

    return step


def _pieces(text):
    return [text[start : start + _PIECE] for start in range(0, len(text), _PIECE)]


def _chat(text, calls):
    head = {"id": f"chat_{next(_ids)}", "created": 1, "model": "scripted"}
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    calls = [
        {"index": index, "id": id, "type": "function", "function": {"name": name, "arguments": arguments}}
        for index, (id, name, arguments) in enumerate(calls)
    ]
    end = {"index": 0, "finish_reason": "tool_calls" if calls else "stop"}
    message = {"role": "assistant", "content": text or None, "tool_calls": calls or None}
    deltas = [{"role": "assistant"}, *({"content": piece} for piece in _pieces(text))]
    deltas += [{"tool_calls": [call]} for call in calls]
    chunks = [{"choices": [{"index": 0, "delta": delta}]} for delta in deltas]
    chunks.append({"choices": [{**end, "delta": {}}], "usage": usage})
    whole = {**head, "object": "chat.completion", "choices": [{**end, "message": message}], "usage": usage}
    return whole, [{**head, "object": "chat.completion.chunk", **chunk} for chunk in chunks]


def _responses(text, calls):
    head = {"id": f"resp_{next(_ids)}", "object": "response", "created_at": 1, "model": "scripted", "output": []}
    events, output = [{"type": "response.created", "response": head}], []
    if text:
        part = {"type": "output_text", "text": text, "annotations": []}
        item = {"type": "message", "id": f"msg_{next(_ids)}", "role": "assistant", "status": "completed"}
        place = {"item_id": item["id"], "output_index": 0, "content_index": 0}
        output.append({**item, "content": [part]})
        events += [
            {"type": "response.output_item.added", "output_index": 0, "item": {**item, "content": []}},
            {"type": "response.content_part.added", **place, "part": {**part, "text": ""}},
            *({"type": "response.output_text.delta", **place, "delta": piece} for piece in _pieces(text)),
            {"type": "response.output_text.done", **place, "text": text},
            {"type": "response.content_part.done", **place, "part": part},
            {"type": "response.output_item.done", "output_index": 0, "item": output[0]},
        ]
    for id, name, arguments in calls:
        item = {"type": "function_call", "id": id, "call_id": id, "name": name, "arguments": arguments}
        events.append({"type": "response.output_item.done", "output_index": len(output), "item": item})
        output.append(item)
    whole = {**head, "status": "completed", "output": output}
    events.append({"type": "response.completed", "response": whole})
    return whole, [{**event, "sequence_number": number} for number, event in enumerate(events)]
