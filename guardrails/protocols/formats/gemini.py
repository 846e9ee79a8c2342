"""Gemini's generateContent. A stream's chunks have the shape of a whole response, and come as events or as an array."""

from functools import partial
from typing import Any

from pydantic.alias_generators import to_snake

from guardrails.conversion import listed
from guardrails.limits import MAX_CHOICES
from guardrails.model import Verdict
from guardrails.protocols.codec import Codec, Setting, after, figures
from guardrails.protocols.events import Event, Json, Offset, Unreadable
from guardrails.protocols.messages import either_case, objects, result_text
from guardrails.protocols.visible import LABELS

_LABELS = frozenset(
    {"modelVersion", "createTime", "mimeType", "language", "outcome", "category", "probability", "severity", "level"}
    | {"blockReason", "urlRetrievalStatus", "modelStage", "retirementTime", "toolType", "languageCode", "sdkBlob"}
    | {"googleMapsWidgetContextToken", "continuationToken", "encodedPolyline", "startOffset", "endOffset", "duration"}
    | {"overwrittenThreshold", "scheduling", "mediaProcessing"}
)
_BLOCK_REASON = "SAFETY"


class Gemini(Codec):
    name = "gemini"
    streams_as_array = True
    labels = LABELS | _LABELS | frozenset(map(to_snake, _LABELS))

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._envelope: Json = {}
        self._usage: Json = {}
        self._chunked = True
        self._as_array = setting.path.endswith(":streamGenerateContent")
        self._grounds: dict[int, list[str]] = {}  # each candidate's sources, in the order that its citations count
        self._open_calls: dict[int, Json] = {}  # the arguments so far, of a call that comes in pieces
        self._said: set[int] = set()

    @classmethod
    def knows(cls, data: Json) -> bool:
        if "answer" in data:
            return False
        if candidates := objects(data.get("candidates")):
            return isinstance(candidates[0].get("content"), dict) or bool(either_case(candidates[0], "finishReason"))
        return isinstance(either_case(data, "promptFeedback"), dict)

    @classmethod
    def is_asked_for(cls, setting: Setting) -> bool:
        if "contents" not in setting.request:
            return False
        return "query" not in setting.request or setting.path.lower().endswith("generatecontent")

    def body(self, data: Any) -> None:
        self._chunked = self._as_array = isinstance(data, list)
        for chunk in listed(data):
            self.chunk(chunk)
            if self._chunked:
                self.read_unknown(chunk)
        if not self.recognised:
            raise Unreadable("The response has no candidates.")

    def chunk(self, data: Any) -> None:
        self._envelope |= {key: data[key] for key in ("modelVersion", "responseId") if key in data}
        self._usage = data.get("usageMetadata") or self._usage
        self.skip(data, "usageMetadata", "usage_metadata", "sdk_http_response", "automatic_function_calling_history")
        candidates = data.get("candidates") or ()
        refused = data.get("error") or either_case(either_case(data, "promptFeedback") or {}, "blockReason")
        self.recognised |= bool(candidates or refused)
        self.event.final = bool(refused)
        for place, candidate in enumerate(candidates):
            index = candidate.get("index") or place
            if not 0 <= index < MAX_CHOICES:
                raise Unreadable(f"The response has more than {MAX_CHOICES} candidates.")
            self.choose(index)
            self._read_candidate(candidate, index)
        self.event.splits &= len(candidates) == 1
        self.event.ends = self.event.final and len(self.choices) == 1

    def _read_candidate(self, candidate: Json, index: int) -> None:
        parts = (candidate.get("content") or {}).get("parts") or ()
        starts = [self._read_part(part, index) for part in parts]
        self.event.splits = len(parts) == 1
        for key in ("logprobsResult", "logprobs_result"):
            self.derived(candidate, key, None)
        if grounding := either_case(candidate, "groundingMetadata"):
            self._read_grounding(grounding, index, starts)
        if recitations := either_case(candidate, "citationMetadata"):
            self._read_recitations(recitations)
        if either_case(candidate, "finishReason"):
            self.event.final = True
            self.end_asides()
            if len(self.choices) > 1 and self.choice.answer.gate:  # or its held tail would hold up the others
                self.choice.answer.gate.close()

    def _read_part(self, part: Json, index: int) -> int:
        """Returns where in the answer the part starts."""
        answer = self.choice.answer
        if part.get("thought") and part.get("text"):
            self.aside(part, "text", "thought", partial(self._text_chunk, index, thought=True))
        elif part.get("text") is not None:
            self.end_asides()
            # Text goes on across chunks, unless something else has come between.
            run = object() if answer.interrupted or not self._chunked else answer.part
            return self.say(part, "text", run, partial(self._text_chunk, index)).start
        elif call := either_case(part, "functionCall"):
            self.end_asides()
            self._read_call(call, index)
        elif str(either_case(either_case(part, "inlineData") or {}, "mimeType")).startswith("audio/"):
            raise Unreadable("The answer is audio, which cannot be checked.")
        else:
            answer.interrupted = True
            self._read_tool_result(part)
            self.show(part)
        return answer.length

    def _read_call(self, call: Json, index: int) -> None:
        """Vertex AI may stream the arguments, each as pieces of the value at a JSON path."""
        if call.get("name") or index not in self._open_calls:
            self._open_calls[index] = {}
            self.call(len(self.choice.calls), name=call.get("name"), id=call.get("id"), whole=call.get("args"))
        arguments = self._open_calls[index]
        for piece in objects(either_case(call, "partialArgs")):
            name = str(either_case(piece, "jsonPath")).removeprefix("$.")
            if (text := either_case(piece, "stringValue")) is not None:
                arguments[name] = arguments.get(name, "") + text
            else:
                arguments[name] = piece.get("numberValue", piece.get("boolValue"))
        self.call(len(self.choice.calls) - 1, whole=arguments)
        self.skip(call, "name", "args", "partialArgs", "partial_args")

    def _read_tool_result(self, part: Json) -> None:
        call = f"result-{len(self.choice.sources)}"
        if result := either_case(part, "codeExecutionResult"):
            self.choice.tool_result(call, "code_execution", result.get("output"))
        elif result := either_case(part, "toolResponse") or either_case(part, "functionResponse"):
            name = result.get("name") or either_case(result, "toolType")
            self.choice.tool_result(result.get("id") or call, name, result_text(result.get("response")))

    def _read_grounding(self, grounding: Json, index: int, starts: list[int]) -> None:
        self._set_search_widget_aside(grounding)
        self.show(grounding)
        grounds = self._grounds.setdefault(index, [])
        for found in objects(either_case(grounding, "groundingChunks")):
            kind = next((kind for kind in found if found[kind]), "")
            ground = found.get(kind, {})
            url, name = ground.get("uri") or either_case(ground, "sourceUri"), f"grounding-{len(grounds)}"
            grounds.append(name)
            sort = "document" if kind.startswith("retrieved") else "web"
            self.choice.source(name, id=name, kind=sort, url=url, title=ground.get("title"), text=ground.get("text"))
        for support in objects(either_case(grounding, "groundingSupports")):
            segment = support.get("segment") or {}
            part = either_case(segment, "partIndex")
            base = 0
            if part and part < len(starts) and not self._chunked:
                base = starts[part]
            span = self._span(segment, base)
            for number in either_case(support, "groundingChunkIndices") or ():
                self.choice.cite(f"grounding-{number}", *span)

    def _set_search_widget_aside(self, grounding: Json) -> None:
        """It shows the search queries, which are read. Its own styles and drawings would pass for links and numbers."""
        widget = either_case(grounding, "searchEntryPoint") or {}
        for key in ("renderedContent", "rendered_content"):
            if either_case(grounding, "webSearchQueries") and str(widget.get(key)).lstrip().startswith("<style>"):
                self.derived(widget, key, "")

    def _read_recitations(self, recitations: Json) -> None:
        self.show(recitations)
        for citation in objects(either_case(recitations, "citationSources") or recitations.get("citations")):
            span = self._span(citation, 0)
            if url := citation.get("uri"):
                self.choice.source(url, kind="web", url=url, title=citation.get("title"))
                self.choice.cite(url, *span)

    def _span(self, holder: Json, base: int) -> list[int]:
        """Gemini counts bytes, and leaves out an index that is 0."""
        places = []
        for name in ("startIndex", "endIndex"):
            key = name if name in holder else to_snake(name)
            if holder.get(key):
                self.event.dependents.append(offset := Offset(holder, key, self.choice.answer, base, in_bytes=True))
                places.append(offset.place)
            else:
                places.append(base)
        return places

    def sent(self, event: Event) -> None:
        for candidate in event.data.get("candidates") or ():
            if any(part.get("text") and not part.get("thought") for part in candidate["content"]["parts"]):
                self._said.add(candidate.get("index", 0))

    def blocked_body(self, verdict: Verdict) -> Any:
        if self._as_array:
            return [self._blocked(verdict)]
        return self._blocked(verdict)

    def blocked_events(self, verdict: Verdict) -> list[Event]:
        return [Event(self._blocked(verdict))]

    def _blocked(self, verdict: Verdict) -> Json:
        candidates = [
            {**_candidate(index, {"text": after(index in self._said, verdict.answer)}), "finishReason": _BLOCK_REASON}
            for index in sorted(self.choices)
        ]
        return {"candidates": candidates, "usageMetadata": figures(self._usage), **self._envelope}

    def _text_chunk(self, index: int, text: str, **marks: bool) -> Event:
        return Event({"candidates": [_candidate(index, {"text": text, **marks})], **self._envelope})


def _candidate(index: int, part: Json) -> Json:
    return {"content": {"role": "model", "parts": [part]}, "index": index}
