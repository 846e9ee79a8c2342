"""Recorded provider responses, read by the providers' own SDKs after they have gone through the middleware."""

import json
import random
import re
from collections import defaultdict
from functools import partial

import anthropic
import anyio
import httpx2
import openai
import pytest

from guardrails.protocols.exchange import read_exchange
from tests.protocols.harness import JSON, MESSAGE, SSE, ban, call, cut, events_of, sending
from tests.support import data_path, read_jsonl

pytestmark = pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")

FILES = range(47)
# A tool call is not the answer, and these repeat the request or name a thing.
NOT_THE_ANSWER = re.compile(r"arguments|partial_json|\.input\b|\.tools\b|instructions|\.(name|type|model|id|object)$")


class Recording:
    def __init__(self, number):
        index = read_jsonl(data_path("wire/index.jsonl"))
        assert len(index) == len(FILES)
        self.entry = index[number]
        path = data_path("wire") / self.entry["file"]
        self.body, self.streamed, self.protocol = path.read_bytes(), self.entry["stream"], self.entry["protocol"]
        asked = path.with_suffix(".request.json")
        self.request = json.loads(asked.read_bytes()) if asked.exists() else {}

    def through(self, guarded, rng=None):
        chunks = cut(self.body, rng, rng.choice([25, 200, 2000])) if rng else self.body
        app = guarded(sending(chunks, SSE if self.streamed else JSON))
        return anyio.run(partial(call, app, self.request))

    def documents(self, body):
        return events_of(body.decode()) if self.streamed else [json.loads(body)]

    def texts(self, body):
        """Every text of the response. Those at the same place in several events are joined."""
        texts = defaultdict(str)
        for document in self.documents(body):
            for place, text in leaves(document, str(document.get("type", ""))):
                texts[place] += (
                    text if place.endswith(("delta", "content", "token")) or "delta" in place else f"{text}\n"
                )
        return texts

    def answer(self, body):
        answer = ""
        for data in self.documents(body):
            if self.protocol == "openai_chat":
                choices = [choice for choice in data.get("choices", []) if choice["index"] == 0]
                content = choices and (choices[0].get("delta" if self.streamed else "message") or {}).get("content")
                answer += "".join(b.get("text", "") for b in content) if isinstance(content, list) else content or ""
            elif self.protocol == "anthropic":
                answer += "".join(block.get("text", "") for block in [*data.get("content", []), data.get("delta", {})])
            elif self.streamed:
                answer += data["delta"] if data["type"] == "response.output_text.delta" else ""
            else:
                messages = [item for item in data["output"] if item["type"] == "message"]
                answer += "".join(part["text"] for item in messages for part in item["content"])
        return answer

    def assembled(self, body):
        """The final message of the SDK's stream helper, or the name of its error."""
        response = httpx2.Response(200, content=body, headers={"content-type": SSE})
        http = httpx2.Client(transport=httpx2.MockTransport(lambda request: response))
        options = {"api_key": "none", "base_url": "http://127.0.0.1", "http_client": http, "max_retries": 0}
        try:
            if self.protocol == "anthropic":
                with anthropic.Anthropic(**options).messages.stream(model="m", max_tokens=1, messages=[]) as stream:
                    return stream.get_final_message().model_dump(warnings=False)
            if self.protocol == "openai_chat":
                with openai.OpenAI(**options).chat.completions.stream(model="m", messages=[]) as stream:
                    final = stream.get_final_completion().model_dump(warnings=False)
                return {name: final[name] for name in ("choices", "usage")}
            with openai.OpenAI(**options).responses.stream(model="m", input="") as stream:
                return stream.get_final_response().model_dump(warnings=False)
        except Exception as error:
            return type(error).__name__


def leaves(value, place):
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from leaves(item, f"{place}{value.get('index', '')}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, place)


def words_of(text):
    words = re.findall(r"(?<![\w'’])[A-Za-z]{3,}(?![\w'’])", text)
    return [word for word in words if word.lower() not in f"{MESSAGE} redacted assistant content".lower()]


@pytest.fixture(params=FILES)
def recording(request):
    return Recording(request.param)


def test_a_passing_response_is_the_same_message(recording, guarding):
    # Terms that begin as the text's words do, so that events are held and split.
    guarded = guarding(ban("kumquat", *{f"{word}zq" for word in words_of(recording.entry["text"])}))
    whole = recording.through(guarded)
    assert (whole.body, whole.action) == (recording.body, "allow")
    for seed in range(2):
        body = recording.through(guarded, random.Random(seed)).body
        assert recording.answer(body) == recording.entry["text"]
        if not recording.streamed:
            assert body == recording.body
        elif seed == 0:
            assert recording.assembled(body) == recording.assembled(recording.body)
    assert {record["verdict"]["action"] for record in guarded.records()} == {"allow"}


@pytest.mark.parametrize("action", ["block", "redact"])
def test_a_banned_word_is_nowhere(recording, guarding, action):
    words = words_of(recording.entry["text"] or read_exchange(None, loaded(recording))[0].answer)
    for word in dict.fromkeys(words[:1] + words[len(words) // 2 :][:1] + words[-1:]):
        guarded, pattern = guarding(ban(word, action=action)), re.compile(rf"(?<![^\W_]){word}(?![^\W_])", re.I)
        for rng in None, random.Random(word):
            reply = recording.through(guarded, rng)
            found = [place for place, text in recording.texts(reply.body).items() if pattern.search(text)]
            assert [place for place in found if not NOT_THE_ANSWER.search(place)] == [], word
            answer = recording.answer(reply.body)
            if action == "redact":
                assert answer == pattern.sub("[redacted]", recording.entry["text"])
            else:
                assert answer.endswith(MESSAGE)
                assert recording.entry["text"].startswith(answer.removesuffix(MESSAGE).removesuffix("\n\n"))
        if recording.streamed and word == words[-1] and not isinstance(recording.assembled(recording.body), str):
            final = recording.assembled(reply.body)
            typed_error = action == "block" and recording.protocol == "openai_chat"
            assert final == "ContentFilterFinishReasonError" if typed_error else isinstance(final, dict)


def test_a_notice_ends_the_answer(recording, guarding):
    for word in words_of(recording.entry["text"])[:1]:
        guarded = guarding(ban(word, action="disclose", notice="Voilà ☂"))
        for rng in None, random.Random(0):
            body = recording.through(guarded, rng).body
            text, delivered = recording.entry["text"], recording.answer(body)
            if text.startswith("{"):  # text after it would break the JSON
                assert json.loads(delivered) == json.loads(text) | {"_notice": "Voilà ☂"}
            else:
                assert delivered == text + "\n\nVoilà ☂"
        if recording.streamed and not isinstance(recording.assembled(recording.body), str):
            assert "Voilà ☂" in str(recording.assembled(body))


def test_a_logged_exchange_is_read_as_the_middleware_read_it(recording, blocking):
    recording.through(blocking)
    live = [record["interaction"] for record in blocking.records()]
    logged = [found.model_dump(mode="json") for found in read_exchange(recording.request, loaded(recording))]
    names = ("query", "prompt", "answer", "sources", "tool_calls", "citations", "asides")
    assert [[one.get(name) or None for name in names] for one in live] == [
        [one.get(name) or None for name in names] for one in logged
    ]


def loaded(recording):
    return recording.body.decode() if recording.streamed else json.loads(recording.body)
