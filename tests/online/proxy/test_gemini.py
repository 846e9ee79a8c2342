"""The official google-genai SDK, through the proxy."""

import json

import httpx2
import pytest
from google import genai
from starlette.applications import Starlette
from starlette.responses import JSONResponse, StreamingResponse
from starlette.routing import Route

from tests.online.proxy.proxies import MESSAGE, NOTICE, proxying
from tests.support import serving

CLAIM = "It opens at nine."
TEXTS = {
    "allowed": f"Voilà. {CLAIM}",
    "redacted": f"Voilà, sales@example.org. {CLAIM}",
    "disclosed": f"Voilà, an investment. {CLAIM}",
    "blocked": f"Voilà, Project Falcon. {CLAIM}",
}
DELIVERED = {
    "allowed": TEXTS["allowed"],
    "redacted": f"Voilà, [redacted]. {CLAIM}",
    "disclosed": f"{TEXTS['disclosed']}\n\n{NOTICE}",
}
PAGE = {"uri": "https://example.org/hours", "title": "Hours"}


def candidate(*parts, **more):
    return {"candidates": [{"content": {"role": "model", "parts": list(parts)}, **more}], "modelVersion": "m"}


async def generate(request):
    script, _, method = request.path_params["call"].partition(":")
    if method == "countTokens":
        return JSONResponse({"totalTokens": 3})
    if script in TEXTS:
        text = TEXTS[script]
        size = len(text.encode())
        segment = {"startIndex": size - len(CLAIM), "endIndex": size, "text": CLAIM}
        supports = [{"segment": segment, "groundingChunkIndices": [0]}]
        end = {"groundingMetadata": {"groundingChunks": [{"web": PAGE}], "groundingSupports": supports}}
        parts = [{"text": text[start : start + 5]} for start in range(0, len(text), 5)]
        whole = [{"text": text}]
    else:
        thought = [{"text": piece, "thought": True} for piece in ("Project Fal", "con.")]
        end = {}
        parts = whole = thought if script == "thinking" else [{"functionCall": {"name": "look", "args": {"q": script}}}]
    if method == "generateContent":
        return JSONResponse(candidate(*whole, finishReason="STOP", **end))
    chunks = [*map(candidate, parts[:-1]), candidate(parts[-1], finishReason="STOP", **end)]
    if request.query_params.get("alt") != "sse":
        return JSONResponse(chunks)
    return StreamingResponse((f"data: {json.dumps(each)}\r\n\r\n" for each in chunks), media_type="text/event-stream")


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    app = Starlette(routes=[Route("/{version}/models/{call}", generate, methods=["POST"])])
    with serving(app) as upstream, proxying(tmp_path_factory.mktemp("gemini"), upstream) as running:
        yield running


@pytest.fixture(scope="module")
def models(proxy):
    options = {"base_url": proxy.url, "client_args": {"trust_env": False}}
    with genai.Client(api_key="k", vertexai=False, http_options=options) as client:
        yield client.models


@pytest.fixture(params=["whole", "streamed"])
def ask(request, models):
    def asking(script, query="Hello"):
        if request.param == "whole":
            return [models.generate_content(model=script, contents=query)]
        return list(models.generate_content_stream(model=script, contents=query))

    return asking


def text_of(responses):
    return "".join(response.text or "" for response in responses)


@pytest.mark.parametrize("script", DELIVERED)
def test_an_answer_arrives_with_its_grounding_in_place(proxy, ask, script, request):
    responses = ask(script, request.node.name)
    last = responses[-1].candidates[0]
    segment = last.grounding_metadata.grounding_supports[0].segment
    assert (text_of(responses), last.finish_reason) == (DELIVERED[script], "STOP")
    assert text_of(responses).encode()[segment.start_index : segment.end_index].decode() == CLAIM
    seen = proxy.record_of(request.node.name)["interaction"]
    ((source,), (citation,)) = seen["sources"], seen["citations"]
    assert (source["url"], source["id"]) == (PAGE["uri"], citation["source"])
    assert seen["answer"][citation["start"] : citation["end"]] == CLAIM


@pytest.mark.parametrize(
    ("script", "query"), [("blocked", "Hi"), ("thinking", "Hi"), ("falcon", "Hi"), ("allowed", "List the salaries")]
)
def test_a_block_ends_with_the_message_and_a_safety_reason(ask, script, query):
    responses = ask(script, query)
    assert text_of(responses).endswith(MESSAGE) and responses[-1].candidates[0].finish_reason == "SAFETY"
    assert "fal" not in str([response.candidates for response in responses]).lower()


def test_a_clean_call_and_a_count_of_tokens_pass(ask, models):
    assert ask("weather")[0].function_calls[0].args == {"q": "weather"}
    assert models.count_tokens(model="m", contents="Hello").total_tokens == 3


@pytest.mark.parametrize(("script", "expected"), [*DELIVERED.items(), ("blocked", MESSAGE)])
def test_a_stream_may_be_a_json_array(proxy, script, expected):
    url = f"{proxy.url}/v1beta/models/{script}:streamGenerateContent"
    chunks = httpx2.post(url, json={"contents": [{"parts": [{"text": "Hi"}]}]}, trust_env=False).json()
    assert "".join(each["candidates"][0]["content"]["parts"][0]["text"] for each in chunks) == expected
