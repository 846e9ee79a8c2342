import pytest

from tests.protocols.harness import ban, call, sending

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


async def test_an_annotation_is_a_citation_and_follows_its_text(guarding):
    note = {
        "type": "url_citation",
        "url": "https://example.com/",
        "title": "On kumquat",
        "start_index": 9,
        "end_index": 14,
    }
    part = {"type": "output_text", "text": "kumquat: sweet.", "annotations": [note]}
    response = {"object": "response", "output": [{"type": "message", "content": [part]}]}
    guarded = guarding(ban(action="redact"), {"type": "citations", "action": "block"})
    (part,) = (await call(guarded(sending(response)))).json["output"][0]["content"]
    (note,) = part["annotations"]
    assert (part["text"][note["start_index"] : note["end_index"]], note["title"]) == ("sweet", "On [redacted]")
