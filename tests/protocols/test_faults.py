"""Responses that once leaked or were refused, whole and at any cut."""

import random

import pytest

from tests.protocols.harness import call, cut, sending
from tests.support import data_path, read_jsonl

pytestmark = pytest.mark.anyio


def cuttings(chunks):
    body = "".join(chunks).encode()
    yield body
    yield chunks
    yield [body[place : place + 1] for place in range(len(body))]
    for seed in range(6):
        yield cut(body, random.Random(seed))


async def test_each_fault_is_gone(guarding):
    lines = [line for line in read_jsonl(data_path("faults/responses.jsonl")) if line["group"] == "protocols"]
    assert lines
    for line in lines:
        guarded, expect = guarding(line["check"]), line["expect"]
        for chunks in cuttings(line["chunks"]):
            calls = []

            async def app(scope, receive, send, chunks=chunks, line=line, calls=calls):
                calls.append(scope)
                await sending(chunks, line["content_type"])(scope, receive, send)

            reply = await call(guarded(app), line["request"])
            assert reply.complete and bool(calls) == expect.get("app_called", True), line["why"]
            if "absent" in expect:
                assert expect["absent"] not in reply.text, line["why"]
            if expect.get("same_bytes"):
                assert reply.text == "".join(line["chunks"]), line["why"]
        # A block must come from the check, and not from a response that could not be read.
        outcomes = {record["verdict"]["results"][0]["outcome"] for record in guarded.records()}
        is_clean = expect.get("same_bytes") or expect.get("absent") == "I can't share"
        assert outcomes == {"pass" if is_clean else "fail"}, line["why"]
