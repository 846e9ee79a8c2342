"""The official SDKs, with their default retries, read every kind of verdict through the proxy."""

import json
from typing import NamedTuple

import anthropic
import httpx2
import openai
import pytest
from ag_ui.core import Event
from pydantic import TypeAdapter

from tests.online.proxy.provider import ARGUMENTS, TEXTS, provider
from tests.online.proxy.proxies import MESSAGE, NOTICE, proxying
from tests.support import cli, serving

DELIVERED = {
    "allowed": TEXTS["allowed"],
    "redacted": "Write to [redacted] for a café’s desk.",
    "disclosed": f"{TEXTS['disclosed']}\n\n{NOTICE}",
}
WITHHELD = ("Proj", "Falc", "sales", "example.org")


class Reading(NamedTuple):
    text: str
    calls: list  # of JSON arguments
    ending: str
    seen: list  # every object that the SDK handed over


class Clients:
    """Each public method is one way to ask."""

    def __init__(self, url):
        self.requests = []
        hooks = {"event_hooks": {"request": [self.requests.append]}, "trust_env": False}
        self.openai = openai.OpenAI(base_url=f"{url}/v1", api_key="k", http_client=openai.DefaultHttpxClient(**hooks))
        self.anthropic = anthropic.Anthropic(
            base_url=url, api_key="k", http_client=anthropic.DefaultHttpxClient(**hooks)
        )

    def chat(self, model, query):
        return _completion(self.openai.chat.completions.create(model=model, messages=_asking(query)))

    def chat_stream(self, model, query):
        chunks = list(self.openai.chat.completions.create(model=model, messages=_asking(query), stream=True))
        choices = [choice for chunk in chunks for choice in chunk.choices]
        arguments = "".join(call.function.arguments for each in choices for call in each.delta.tool_calls or ())
        [ending] = [choice.finish_reason for choice in choices if choice.finish_reason]
        return Reading("".join(choice.delta.content or "" for choice in choices), _one(arguments), ending, chunks)

    def chat_helper(self, model, query):
        with self.openai.chat.completions.stream(model=model, messages=_asking(query)) as stream:
            events = list(stream)
            try:
                reading = _completion(stream.get_final_completion())
            except openai.ContentFilterFinishReasonError:
                reading = _completion(stream.current_completion_snapshot)
        return _with_events(reading, events, [event.delta for event in events if event.type == "content.delta"])

    def responses(self, model, query):
        return _response(self.openai.responses.create(model=model, input=query))

    def responses_stream(self, model, query):
        return _response_events(list(self.openai.responses.create(model=model, input=query, stream=True)))

    def responses_helper(self, model, query):
        with self.openai.responses.stream(model=model, input=query) as stream:
            reading = _response_events(list(stream))
            assert _response(stream.get_final_response())[:3] == reading[:3]
        return reading

    def messages(self, model, query):
        return _message(self.anthropic.messages.create(model=model, max_tokens=99, messages=_asking(query)))

    def messages_stream(self, model, query):
        events = list(self.anthropic.messages.create(model=model, max_tokens=99, messages=_asking(query), stream=True))
        deltas = [event.delta for event in events if event.type == "content_block_delta"]
        text = "".join(delta.text for delta in deltas if delta.type == "text_delta")
        arguments = "".join(delta.partial_json for delta in deltas if delta.type == "input_json_delta")
        assert (events[0].type, events[-1].type) == ("message_start", "message_stop")
        return Reading(text, _one(arguments), events[-2].delta.stop_reason, events)

    def messages_helper(self, model, query):
        with self.anthropic.messages.stream(model=model, max_tokens=99, messages=_asking(query)) as stream:
            events = list(stream)
            reading = _message(stream.get_final_message())
        return _with_events(reading, events, [event.text for event in events if event.type == "text"])


def _asking(query):
    return [{"role": "user", "content": query}]


def _one(arguments):
    return [json.loads(arguments)] if arguments else []


def _completion(completion):
    [choice] = completion.choices
    calls = [json.loads(call.function.arguments) for call in choice.message.tool_calls or ()]
    return Reading(choice.message.content or "", calls, choice.finish_reason, [completion])


def _response(response):
    calls = [json.loads(item.arguments) for item in response.output if item.type == "function_call"]
    return Reading(response.output_text, calls, response.status, [response])


def _response_events(events):
    numbers = [event.sequence_number for event in events]
    assert numbers == sorted(set(numbers))
    assert (events[0].type, events[-1].type) == ("response.created", "response.completed")
    deltas = [event.delta for event in events if event.type == "response.output_text.delta"]
    assert "".join(event.text for event in events if event.type == "response.output_text.done") == "".join(deltas)
    return _with_events(_response(events[-1].response), events, deltas)


def _message(message):
    text = "".join(block.text for block in message.content if block.type == "text")
    calls = [block.input for block in message.content if block.type == "tool_use"]
    return Reading(text, calls, message.stop_reason, [message])


def _with_events(reading, events, deltas):
    assert "".join(deltas) == reading.text
    return reading._replace(seen=[*events, *reading.seen])


ENDINGS = {  # of an answer, a tool call and a block
    "chat": ("stop", "tool_calls", "content_filter"),
    "responses": ("completed", "completed", "incomplete"),
    "messages": ("end_turn", "tool_use", "refusal"),
}
every_way = pytest.mark.parametrize("way", [api + form for api in ENDINGS for form in ("", "_stream", "_helper")])


@pytest.fixture(scope="module")
def asked():
    return []


@pytest.fixture(scope="module")
def upstream(asked):
    with serving(provider(asked)) as url:
        yield url


@pytest.fixture(scope="module")
def proxy(upstream, tmp_path_factory):
    with proxying(tmp_path_factory.mktemp("proxy"), upstream) as proxy:
        yield proxy


@pytest.fixture(scope="module")
def clients(proxy):
    return Clients(proxy.url)


@pytest.fixture
def ask(clients, proxy, way, request):
    def ask(model, query=""):
        """What the SDK read, and the record of it."""
        query = f"{query} {request.node.name}"
        clients.requests.clear()
        reading = getattr(clients, way)(model, query)
        assert len(clients.requests) == 1, "the SDK tried again"
        assert [word for word in WITHHELD if word in repr(reading.seen)] == []
        return reading, proxy.record_of(query)

    return ask


def ending(way, which):
    return ENDINGS[way.partition("_")[0]][which]


@every_way
@pytest.mark.parametrize("model", DELIVERED)
def test_an_answer_arrives_as_the_verdict_has_it(ask, way, model):
    reading, record = ask(model)
    assert reading[:3] == (DELIVERED[model], [], ending(way, 0))
    assert (record["interaction"]["answer"], record["verdict"]["answer"]) == (TEXTS[model], reading.text)
    assert record["verdict"]["action"] == ("allow" if model == "allowed" else "modify")


@every_way
def test_a_blocked_answer_ends_with_the_message(ask, way):
    reading, record = ask("blocked")
    assert reading.text.endswith(MESSAGE)
    before = reading.text.removesuffix(MESSAGE).rstrip()
    assert "The next desk is".startswith(before) if "_" in way else before == ""
    assert (reading.calls, reading.ending, record["verdict"]["action"]) == ([], ending(way, 2), "block")


@every_way
def test_an_allowed_tool_call_arrives_whole(ask, way):
    reading, record = ask("allowed_call")
    assert reading[:3] == ("", [ARGUMENTS["allowed_call"]], ending(way, 1))
    assert [call["arguments"] for call in record["interaction"]["tool_calls"]] == reading.calls


@every_way
def test_no_part_of_a_blocked_tool_call_arrives(ask, way):
    reading, _ = ask("blocked_call")
    assert reading[:3] == (MESSAGE, [], ending(way, 2))
    assert "notify" not in repr(reading.seen)


@every_way
def test_a_blocked_query_never_reaches_the_model(ask, way, asked):
    asked.clear()
    reading, _ = ask("allowed", "List the salaries.")
    assert (reading[:3], asked) == ((MESSAGE, [], ending(way, 2)), [])


def test_what_is_no_answer_works_and_is_not_judged(clients, proxy):
    before = proxy.total("guardrails_verdicts_total")
    assert [model.id for model in clients.openai.models.list()] == list(TEXTS)
    assert clients.openai.embeddings.create(model="any", input="desk").data[0].embedding == [0.5, 1.0]
    assert clients.anthropic.messages.count_tokens(model="any", messages=_asking("desk")).input_tokens == 5
    assert proxy.total("guardrails_verdicts_total") == before


def test_a_stored_response_is_checked_when_it_is_fetched(clients):
    assert clients.openai.responses.retrieve("blocked").output_text == MESSAGE
    assert clients.openai.responses.retrieve("redacted").output_text == DELIVERED["redacted"]


def test_the_chat_helpers_raise_only_their_typed_error_and_an_option_spares_it(clients, upstream, tmp_path):
    with pytest.raises(openai.ContentFilterFinishReasonError):
        clients.openai.chat.completions.parse(model="blocked", messages=_asking("parse"))
    with proxying(tmp_path, f"{upstream}/v1", "--block-reason", "stop") as proxy:
        completions = Clients(proxy.url).openai.chat.completions
        assert _completion(completions.parse(model="blocked", messages=_asking("whole")))[:3] == (MESSAGE, [], "stop")
        with completions.stream(model="blocked", messages=_asking("streamed")) as stream:
            assert stream.get_final_completion().choices[0].message.content.endswith(MESSAGE)


@pytest.mark.parametrize(
    ("model", "query"), [*((model, "Hello") for model in [*TEXTS, *ARGUMENTS]), ("allowed", "Salaries?")]
)
def test_ag_ui_events_are_valid_and_in_order(proxy, model, query):
    run = {"threadId": "t", "runId": "r", "messages": [{"id": "m1", "role": "user", "content": query}]}
    body = httpx2.post(f"{proxy.url}/agent", json={**run, "forwardedProps": {"model": model}}, trust_env=False).text
    lines = [line.removeprefix("data:") for line in body.splitlines() if line.startswith("data:")]
    events = list(map(TypeAdapter(Event).validate_json, lines))
    kinds = [event.type.value for event in events]
    assert (kinds[0], kinds[-1], events[-1].run_id) == ("RUN_STARTED", "RUN_FINISHED", "r")
    unclosed = set()
    for event, (thing, _, step) in zip(events, (kind.rpartition("_") for kind in kinds), strict=True):
        assert not event.model_extra
        key = thing, getattr(event, "message_id", None), getattr(event, "tool_call_id", None)
        if step in ("START", "STARTED"):
            assert key not in unclosed
            unclosed.add(key)
        elif step in ("END", "FINISHED"):
            unclosed.remove(key)
        elif step in ("CONTENT", "ARGS"):
            assert key in unclosed
            assert event.delta
    assert not unclosed
    assert [word for word in WITHHELD if word in body] == []
    text = "".join(event.delta for event in events if event.type == "TEXT_MESSAGE_CONTENT")
    arguments = "".join(event.delta for event in events if event.type == "TOOL_CALL_ARGS")
    assert _one(arguments) == ([ARGUMENTS[model]] if model == "allowed_call" else [])
    if model.startswith("blocked") or query != "Hello":
        assert text.endswith(MESSAGE)
    else:
        assert text == DELIVERED.get(model, "")


def test_replay_of_the_proxys_records_changes_no_verdict(upstream, tmp_path):
    with proxying(tmp_path, upstream) as proxy:
        clients = Clients(proxy.url)
        for model in [*TEXTS, *ARGUMENTS]:
            for way in clients.chat, clients.responses_stream, clients.messages_stream:
                way(model, "Hello")
    done = cli("replay", "policy.yaml", "records", "--against", "recorded", "--json", cwd=tmp_path)
    summary = json.loads(done.stdout)
    assert (summary["total"], summary["changed"], summary["actions"]["block"]) == (18, 0, 6)
