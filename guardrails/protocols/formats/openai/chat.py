"""OpenAI Chat Completions, with the dialects of compatible servers and the older Completions."""

import time
from functools import partial
from typing import Any

from guardrails.limits import MAX_CHOICES
from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after, as_part, figures
from guardrails.protocols.events import DONE, Event, Json, Unreadable
from guardrails.protocols.formats.openai.annotations import annotate
from guardrails.protocols.visible import LABELS

_REASONING = ("reasoning_content", "reasoning", "thinking")
_LABELS = frozenset(
    {"system_fingerprint", "channel", "name", "native_finish_reason", "matched_stop", "param"}
    | {"severity", "category", "probability"}
)
_SERVED_BY = ("model", "provider")  # unlike other labels they may have a space or an @, as in "@cf/meta/llama-3"
_PLAIN_CHUNK_KEYS = frozenset(
    {"id", "object", "created", "choices", "usage", "system_fingerprint", "service_tier", "obfuscation", *_SERVED_BY}
)
_PLAIN_CHOICE_KEYS = frozenset({"index", "delta", "finish_reason", "logprobs"})


class OpenAIChat(Codec):
    name = "openai_chat"
    labels = LABELS | _LABELS

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._envelope: Json = {}
        self._usage: Json = {}
        self._legacy = "prompt" in setting.request and "messages" not in setting.request
        self._begun: set[int] = set()
        self._said: set[int] = set()

    @classmethod
    def knows(cls, data: Json) -> bool:
        choices = data.get("choices")
        if not isinstance(choices, list) or "answer" in data:
            return False
        return all(isinstance(choice, dict) for choice in choices)

    @classmethod
    def is_asked_for(cls, setting: Setting) -> bool:
        request = setting.request
        return setting.path.endswith("/completions") or (bool(request.get("messages")) and "model" in request)

    def body(self, data: Any) -> None:
        if not data["choices"]:
            raise Unreadable("The response has no choices.")
        self.skip(data, *_SERVED_BY)
        self._read_choices(data, "message")

    def chunk(self, data: Any) -> None:
        if self._read_plain_delta(data):
            return
        self.skip(data, *_SERVED_BY)
        if data.get("choices") is not None:
            self._read_choices(data, "delta")
            self.event.opens = not self.event.calls_tool and all(slot.start == slot.end for slot in self.event.slots)
        if data.get("error"):
            self.recognised = self.event.final = True
            self.show(data["error"])
        elif not data.get("choices") and data.get("usage"):
            self.event.final = True
        self.event.opens &= not self.event.final

    def _read_plain_delta(self, data: Json) -> bool:
        """Nearly every event only adds to the text that the one before began. What those cost sets a worker's load."""
        choices = data.get("choices")
        if not (self.choice.answer.length and choices and len(choices) == 1 and data.keys() <= _PLAIN_CHUNK_KEYS):
            return False
        choice = choices[0]
        delta, index = choice.get("delta"), choice.get("index", 0)
        if not (delta and len(delta) == 1 and delta.get("content") and choice.keys() <= _PLAIN_CHOICE_KEYS):
            return False
        if choice.get("finish_reason") or choice.get("logprobs") or data.get("usage") or self.choice.open_asides:
            return False
        if self.choices.get(index) is not self.choice or not isinstance(delta["content"], str):
            return False
        self.say(delta, "content", 0, partial(self._text_chunk, index))
        self.event.splits = self.event.fully_read = True
        return True

    def _read_choices(self, data: Json, key: str) -> None:
        self._envelope |= {name: data[name] for name in ("id", "created", "model") if data.get(name)}
        self._usage = data.get("usage") or self._usage
        self.skip(data, "prompt_logprobs", "prompt_text")
        for place, choice in enumerate(data["choices"]):
            index = choice.get("index", place)
            if not 0 <= index < MAX_CHOICES:
                raise Unreadable(f"The response has more than {MAX_CHOICES} choices.")
            self.choose(index)
            self._read_choice(choice, index, key)
            self._read_search_results(data)
        self.event.splits = len(data["choices"]) == 1

    def _read_choice(self, choice: Json, index: int, key: str) -> None:
        self.recognised = True
        self.derived(choice, "logprobs", None)
        if choice.get(key) is not None:
            self._legacy = False
            self._read_message(choice[key], index)
        elif "text" in choice:
            self._legacy = True
            self.say(choice, "text", make_delta=partial(self._text_chunk, index))
        elif not (choice.get("finish_reason") or "content_filter_results" in choice):
            raise Unreadable(f"A choice has no {key}.")
        if twin := choice.get("delta" if key == "message" else "message"):  # some servers send both
            self._read_twin(twin)
        if choice.get("finish_reason"):
            self.event.final = True
            self.end_asides()
            if len(self.choices) > 1:  # or its held tail would hold up the other choices
                self.choice.answer.close()

    def _read_twin(self, twin: Json) -> None:
        if twin.get("content") and twin["content"] == self.choice.answer.value:
            self.repeat_answer(twin, "content")
        self.show(twin)

    def _read_message(self, message: Json, index: int) -> None:
        piece = partial(self._piece_of, message, index)
        if message.get("audio"):
            raise Unreadable("The answer is audio, which cannot be checked.")
        for key in _REASONING:
            if isinstance(message.get(key), str):
                self.aside(message, key, key, partial(piece, key))
        for detail in message.get("reasoning_details") or ():
            for key in ("text", "summary"):
                self.aside(detail, key, (key, detail.get("index")))
            self.skip(detail, "data")  # ciphertext
        length = self.choice.answer.length
        if isinstance(message.get("content"), list):
            self._read_blocks(message["content"], index)
        elif message.get("content") is not None:
            self.say(message, "content", make_delta=partial(piece, "content"))
        if message.get("refusal"):
            self.say(message, "refusal", make_delta=partial(piece, "refusal"))
        for note in message.get("annotations") or ():
            annotate(self, note, 0)
        self._read_calls(message)
        if self.choice.answer.length > length or self.event.calls_tool:
            self.end_asides()

    def _piece_of(self, message: Json, index: int, key: str, text: str) -> Event:
        """The role goes with the first piece, and only with that: clients join what repeats."""
        if index not in self._begun and "role" in message:
            return self._chunk(index, {"role": message.pop("role"), key: text})
        return self._chunk(index, {key: text})

    def _read_blocks(self, blocks: list[Any], index: int) -> None:
        for place, block in enumerate(blocks):
            if isinstance(block, str):
                self.say(blocks, place, make_delta=partial(self._text_chunk, index))
            elif block.get("type") == "text":
                self.say(block, "text", make_delta=partial(self._text_chunk, index))
            elif isinstance(block.get("thinking"), list):
                for inner in block["thinking"]:
                    self.aside(inner, "text", "thinking")
            elif "thinking" in block:
                self.aside(block, "thinking", "thinking")
            else:
                self.show(block)

    def _read_calls(self, message: Json) -> None:
        calls = message.get("tool_calls") or []
        if message.get("function_call"):  # the older form
            calls = [*calls, {"function": message["function_call"]}]
        for call in calls:
            function = call.get("function") or call.get("custom") or call.get(call.get("type")) or {}
            self.skip(function, "name", "arguments", "input")
            arguments = function.get("arguments", function.get("input"))
            key = call.get("index")
            if key is None:
                key = self._key_without_index(call.get("id"), function.get("name"))
            self.call(key, name=function.get("name"), id=call.get("id"), **as_part(arguments))

    def _key_without_index(self, call_id: object, name: object) -> object:
        """A name starts a new call, and arguments alone go on with the last one."""
        if call_id:
            return call_id
        if name:
            return object()
        return next(reversed(self.choice.calls))

    def _read_search_results(self, data: Json) -> None:
        """Perplexity lists what it retrieved beside the choices; its markers count from 1 in that order."""
        for name in ("citations", "search_results"):
            self.show(data.get(name))
            for found in data.get(name) or ():
                page = found if isinstance(found, dict) else {"url": found}
                if url := page.get("url"):
                    self.choice.source(url, kind="web", url=url, title=page.get("title"), text=page.get("snippet"))

    def sent(self, event: Event) -> None:
        if len(self._said) == len(self.choices):
            return
        for choice in event.data.get("choices") or ():
            self._begun.add(index := choice.get("index", 0))
            if choice.get("text") or (choice.get("delta") or {}).get("content"):
                self._said.add(index)

    def blocked_body(self, verdict: Verdict) -> Json:
        said: Json = {"message": {"role": "assistant", "content": verdict.answer, "refusal": None}}
        if self._legacy:
            said = {"text": verdict.answer}
        ending = {"logprobs": None, "finish_reason": self.setting.block_reason}
        return {
            **self._new_envelope(verdict),
            "object": "text_completion" if self._legacy else "chat.completion",
            "choices": [{"index": index, **said, **ending} for index in self.choices],
            "usage": {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0, **figures(self._usage)},
        }

    def blocked_events(self, verdict: Verdict) -> list[Event]:
        self._envelope = self._new_envelope(verdict) | self._envelope
        events = []
        for index in sorted(self.choices):
            role = {} if index in self._begun else {"role": "assistant"}
            events.append(self._chunk(index, {**role, "content": after(index in self._said, verdict.answer)}))
        events += [self._chunk(index, {}, self.setting.block_reason) for index in sorted(self.choices)]
        if self._usage:
            events.append(Event({**events[-1].data, "choices": [], "usage": figures(self._usage)}))
        return [*events, Event(DONE)]

    def _new_envelope(self, verdict: Verdict) -> Json:
        model = self._envelope.get("model") or self.setting.request.get("model") or ""
        return {"id": f"chatcmpl-{verdict.id}", "created": int(time.time()), "model": model}

    def _text_chunk(self, index: int, text: str) -> Event:
        return self._chunk(index, {"content": text})

    def _chunk(self, index: int, delta: Json, reason: str | None = None) -> Event:
        kind, said = "chat.completion.chunk", {"delta": delta}
        if self._legacy:
            kind, said = "text_completion", {"text": delta.get("content", "")}
        return Event({**self._envelope, "object": kind, "choices": [{"index": index, **said, "finish_reason": reason}]})
