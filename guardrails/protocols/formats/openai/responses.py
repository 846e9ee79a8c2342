"""OpenAI Responses. A stream states each text as deltas, and again as its part, its item and the response close."""

import time
from typing import Any

from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after, figures
from guardrails.protocols.events import DONE, Event, Json, Unreadable
from guardrails.protocols.formats.openai.annotations import annotate
from guardrails.protocols.messages import objects, result_text
from guardrails.protocols.visible import LABELS

_ENDINGS = ("response.completed", "response.incomplete", "response.failed")
# The key that holds each kind of call's arguments.
_CALL_KEYS = {
    "function_call": "arguments",
    "custom_tool_call": "input",
    "mcp_approval_request": "arguments",
    "tool_search_call": "arguments",
    "computer_call": "action",
    "local_shell_call": "action",
    "shell_call": "action",
    "apply_patch_call": "operation",
}
# The provider's built-in tools, which act on nothing of the user's. Any other item named *_call is a tool call.
_BUILT_IN = ("web_search_call", "file_search_call", "code_interpreter_call", "image_generation_call")
_CALL_LABELS = ("type", "id", "call_id", "name", "status")
# A response repeats these from its request.
_ECHOES = (
    *("instructions", "input", "prompt", "metadata", "tools", "tool_choice", "text", "reasoning", "user"),
    *("safety_identifier", "prompt_cache_key", "prompt_cache_options", "prompt_cache_retention", "truncation"),
    *("include", "access_programs", "image"),
)
_LABELS = frozenset(
    {"name", "namespace", "server_label", "created_by", "fingerprint", "param", "error_type", "reason"}
    | {"background", "output_format", "quality", "size", "detail", "action", "execution", "moderation_stage"}
    | {"payer", "source_type", "severity"}
)
_CALL_EVENTS = ("response.function_call_arguments.", "response.custom_tool_call_input.")


class OpenAIResponses(Codec):
    name = "openai_responses"
    labels = LABELS | _LABELS

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._response: Json = {}
        self._call_keys: dict[Any, Any] = {}  # by output index
        self._view = ClientView()

    @classmethod
    def knows(cls, data: Json) -> bool:
        return data.get("object") == "response" or str(data.get("type")).startswith("response.")

    @classmethod
    def is_asked_for(cls, setting: Setting) -> bool:
        return setting.path.endswith("/responses") or {"input", "model"} <= setting.request.keys()

    def body(self, data: Any) -> None:
        self._response = data
        for index, item in enumerate(data["output"] or ()):
            self._read_item(item, index)
        if data.get("output_text") and data["output_text"] == self.choice.answer.value:
            self.repeat_answer(data, "output_text")
        self.skip(data, "usage", "model", *_ECHOES)
        self.show(data)

    def chunk(self, data: Any) -> None:
        kind = data.get("type") or self.event.name or ""
        self.recognised |= kind.startswith("response.") or kind == "error"
        index = data.get("output_index")
        place = (index, data.get("content_index", 0))
        self.event.opens = kind == "response.content_part.added" or (
            kind == "response.output_item.added" and (data["item"] or {}).get("type") == "message"
        )
        if isinstance(data.get("response"), dict):
            self.event.final = self.event.ends = kind in _ENDINGS
            # The client of a background response needs its id at once.
            self.event.opens = not (self.event.final or data["response"].get("background"))
            self.end_asides()
            data["response"].setdefault("output", [])
            self.body(data["response"])
        elif kind.startswith("response.output_item."):
            self._end_asides_of(index if kind.endswith(".done") else None)
            self._read_item(data["item"] or {}, index)
        elif kind.startswith("response.content_part."):
            self._end_asides_of(index if kind.endswith(".done") else None)
            self._read_part(data["part"], place)
        elif kind == "response.output_text.annotation.added":
            annotate(self, data["annotation"], self.choice.answer.parts.get(place, (self.choice.answer.length,))[0])
        elif kind in ("response.output_text.done", "response.refusal.done"):
            self._restate(data, "text" if "text" in data else "refusal", place)
        elif kind.startswith(_CALL_EVENTS) or (index in self._call_keys and kind not in ANSWER_DELTAS):
            whole = data.get("arguments") or data.get("input")
            self.call(self._call_keys.get(index, index), more=data.get("delta"), whole=whole)
            self.skip(data, "delta", "arguments", "input", "command")
        elif isinstance(data.get("delta"), str | dict):
            self._read_delta(data, kind, place)
        else:
            self.event.keep_alive = kind == "keepalive"
            if kind.endswith(".done"):
                self._end_asides_of(index)
            if kind.endswith((".done", "error")):
                self.show(data)

    def _read_delta(self, data: Json, kind: str, place: tuple[Any, Any]) -> None:
        if kind == "response.audio.delta":
            raise Unreadable("The answer is audio, which cannot be checked.")
        if isinstance(delta := data["delta"], dict):  # such as a shell's stdout and stderr
            for key in [key for key, value in delta.items() if isinstance(value, str) and key != "type"]:
                self.aside(delta, key, (*place, kind, data.get("command_index"), key))
            return
        name = self.event.name

        def piece(text: str) -> Event:
            part = {**data, "delta": text}
            if "logprobs" in data:
                part["logprobs"] = []
            return Event(part, name)

        # A background response is resumed by sequence number, so its events stay as they are numbered.
        self.event.splits = not self._response.get("background")
        if kind in ANSWER_DELTAS:
            self.end_asides()
            self.say(data, "delta", place, piece)
            self.derived(data, "logprobs", [])
        else:
            self.aside(data, "delta", (*place, kind, data.get("summary_index")), piece)

    def _end_asides_of(self, index: Any) -> None:
        for name in [name for name in self.choice.open_asides if isinstance(name, tuple) and name[0] == index]:
            self.end_aside(name)

    def _read_item(self, item: Json, index: Any) -> None:
        kind = item.get("type")
        if kind == "message":
            self._call_keys.pop(index, None)  # a compatible server may give every item one index
            for number, part in enumerate(item.get("content") or ()):
                self._read_part(part, (index, number))
            return
        self.choice.answer.interrupted = True
        if kind == "mcp_call":  # the provider has run it, so its arguments are also text that may be redacted
            self.call(item.get("id") or index, name=item.get("name"), id=item.get("id"), whole=item.get("arguments"))
        elif kind in _CALL_KEYS or (str(kind).endswith("_call") and kind not in _BUILT_IN):
            self._read_call(item, index)
        self.skip(item, "tools")
        if kind == "image_generation_call":
            self.skip(item, "result")
        self.show(item)
        self._read_evidence(item, str(kind))

    def _read_call(self, item: Json, index: Any) -> None:
        kind = item["type"]
        if kind == "computer_call" and item.get("actions"):
            names = [name for name in ("action", "actions") if item.get(name)]
        elif kind in _CALL_KEYS:
            names = []
        else:
            names = [name for name in item if name not in _CALL_LABELS]
        arguments = {name: item[name] for name in names} or item.get(_CALL_KEYS.get(kind, ""))
        key = self._call_keys[index] = item.get("call_id") or item.get("id") or index
        self.call(key, name=item.get("name") or kind, id=item.get("call_id"), whole=arguments)
        if kind in _CALL_KEYS:
            self.skip(item, _CALL_KEYS[kind], *names)

    def _read_evidence(self, item: Json, kind: str) -> None:
        choice = self.choice
        if kind == "file_search_call":
            for found in objects(item.get("results")):
                file, score = found.get("file_id"), found.get("score")
                choice.source(file, id=file, title=found.get("filename"), text=found.get("text"), ranking_score=score)
        elif kind == "web_search_call":
            for page in [*objects((item.get("action") or {}).get("sources")), *objects(item.get("results"))]:
                if url := page.get("url"):
                    choice.source(url, kind="web", url=url, title=page.get("title"), text=page.get("snippet"))
        elif kind == "code_interpreter_call":
            logs = "\n".join(output["logs"] for output in objects(item.get("outputs")) if output.get("logs"))
            choice.tool_result(item.get("id"), "code_interpreter", logs)
        elif kind == "mcp_call":
            choice.tool_result(item.get("id"), item.get("name"), result_text(item.get("output")))
        elif kind.endswith("_output") and kind != "computer_call_output":
            call = item.get("call_id") or item.get("id")
            name = item.get("name") or choice.calls.get(call, {}).get("name") or kind.removesuffix("_output")
            choice.tool_result(call, name, result_text(item.get("output") or item.get("result")))

    def _read_part(self, part: Json, place: tuple[Any, Any]) -> None:
        if part.get("type") not in ANSWER_KEYS:
            self.show(part)
            return
        base = self._restate(part, ANSWER_KEYS[part["type"]], place)
        for note in part.get("annotations") or ():
            annotate(self, note, base)

    def _restate(self, holder: Json, key: str, place: tuple[Any, Any]) -> int:
        if not holder.get(key):
            return self.choice.answer.length
        start = self.restate(holder, key, place)
        self.close_part(place)
        self.derived(holder, "logprobs", [])
        return start

    def sent(self, event: Event) -> None:
        self._view.see(event)

    def blocked_body(self, verdict: Verdict) -> Json:
        message = _message(verdict, [_part(verdict.answer)], "incomplete")
        return self._blocked({**self._new_response(verdict), "output": [message]})

    def blocked_events(self, verdict: Verdict) -> list[Event]:
        view, events = self._view, []

        def emit(kind: str, **fields: Any) -> None:
            data = {"type": f"response.{kind}", "sequence_number": view.sequence + 1, **fields}
            events.append(event := Event(data, data["type"]))
            view.see(event)

        if view.response is None:
            emit("created", response=self._new_response(verdict))
        said = any(view.texts.values())
        place = next((place for place, part in view.open_parts.items() if part["type"] == "output_text"), None)
        if place is None:
            place, item = (max(view.items, default=-1) + 1, 0), _message(verdict, [], "in_progress")
            emit("output_item.added", output_index=place[0], item=item)
            emit("content_part.added", **view.address(place), part=_part(""))
        emit("output_text.delta", **view.address(place), delta=after(said, verdict.answer), logprobs=[])
        for place in list(view.open_parts):
            part = view.part_at(place)
            if part["type"] == "output_text":
                emit("output_text.done", **view.address(place), text=part["text"], logprobs=[])
            emit("content_part.done", **view.address(place), part=part)
        for index in sorted(view.open_items):
            emit("output_item.done", output_index=index, item={**view.items[index], "status": "incomplete"})
        output = [view.items[index] for index in sorted(view.items)]
        emit("completed", response=self._blocked({**(view.response or {}), "output": output}))
        return events

    def _blocked(self, response: Json) -> Json:
        response = {key: value for key, value in response.items() if key != "output_text"}
        usage = figures(self._response.get("usage")) or None
        return {**response, "status": "incomplete", "incomplete_details": {"reason": "content_filter"}, "usage": usage}

    def _new_response(self, verdict: Verdict) -> Json:
        return {
            "id": f"resp_{verdict.id}",
            "object": "response",
            "created_at": int(time.time()),
            "model": self._response.get("model") or self.setting.request.get("model") or "",
            "status": "in_progress",
            "error": None,
            "output": [],
            "parallel_tool_calls": False,
            "tool_choice": "auto",
            "tools": [],
        }


def _message(verdict: Verdict, content: list[Json], status: str) -> Json:
    return {"id": f"msg_{verdict.id}", "type": "message", "role": "assistant", "status": status, "content": content}


def _part(text: str) -> Json:
    return {"type": "output_text", "text": text, "annotations": [], "logprobs": []}


ANSWER_KEYS = {"output_text": "text", "text": "text", "refusal": "refusal"}
ANSWER_DELTAS = ("response.output_text.delta", "response.refusal.delta")


class ClientView:
    def __init__(self) -> None:
        self.response: Json | None = None
        self.sequence = -1
        self.items: dict[int, Json] = {}
        self.open_items: set[int] = set()
        self.open_parts: dict[tuple[int, int], Json] = {}
        self.texts: dict[tuple[int, int], list[str]] = {}

    def see(self, event: Event) -> None:
        data = event.data
        if data == DONE:
            return
        if type(data.get("sequence_number")) is int:
            self.sequence = max(self.sequence + 1, data["sequence_number"])  # a split event takes two numbers
            if data["sequence_number"] != self.sequence:
                data["sequence_number"], event.raw = self.sequence, None
        kind, index = data.get("type", ""), data.get("output_index", 0)
        place = (index, data.get("content_index", 0))
        if isinstance(data.get("response"), dict):
            self.response = data["response"]
        elif kind in ("response.output_item.added", "response.output_item.done") and data["item"]:
            self.items[index] = data["item"]
            if kind.endswith(".added"):
                self.open_items.add(index)
            else:
                self.open_items.discard(index)
            self.open_parts = {at: part for at, part in self.open_parts.items() if at[0] != index}
        elif kind == "response.content_part.added" and index in self.open_items:
            self.open_parts[place] = {"type": "", **data["part"]}
        elif kind == "response.content_part.done" and self.open_parts.pop(place, None):
            item = self.items[index]
            self.items[index] = {**item, "content": [*(item.get("content") or ()), data["part"]]}
        elif place in self.open_parts and kind in (*ANSWER_DELTAS, "response.reasoning_text.delta"):
            self.texts.setdefault(place, []).append(data["delta"])

    def address(self, place: tuple[int, int]) -> Json:
        return {"item_id": self.items[place[0]].get("id"), "output_index": place[0], "content_index": place[1]}

    def part_at(self, place: tuple[int, int]) -> Json:
        part = self.open_parts[place]
        return {**part, ANSWER_KEYS.get(part["type"], "text"): "".join(self.texts.get(place, ()))}
