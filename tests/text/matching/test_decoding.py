import json
import random

import pytest

from guardrails import Guard, GuardrailsMiddleware
from guardrails.engine import evaluate_sync
from guardrails.model import Interaction
from tests.protocols import harness
from tests.streams import cut, delivered
from tests.support import data_path, make_policy, read_jsonl, write_policy

POLICY = make_policy(
    {"type": "banned_terms", "terms": ["night heron", "R&D", "café", "able"], "action": "redact", "replacement": "#"},
    {"type": "patterns", "detect": ["email", "card", "phone", "iban"], "action": "redact", "replacement": "#"},
)
HIDDEN = [
    (r'"Plans:\n', "night heron", '"'),
    (r'"Plans:\t', r"night\nheron", '"'),
    ('"', r"caf\u00e9", '"'),
    (r'"{\"a\": \"b\\n', "night heron", r'\"}"'),
    (r'"Card:\n', "4111 1111 1111 1111", '"'),
    (r'"Call\u00a0', "415-555-2671", '"'),
    (r'"To:\r\n', "DE89 3704 0044 0532 0130 00", '"'),
    (r'"To:\n', "ana@example.org", '"'),
    ("our ", "R&amp;D", " team"),
    ("", "night&nbsp;&#104;eron", ""),
    ("", "ana&#x40;example.org", ""),
    ("", "4111&nbsp;1111&nbsp;1111&nbsp;1111", ""),
    ("/find?q=", "night%20heron", "&a=1"),
    ("/find?q=", "caf%C3%A9", ""),
    ("/mail?to=", "ana%40example.org", ""),
    ("", 'night <b class="a>b">heron', "</b>"),
    ("", "ni<!-- a -->ght<br/>heron", ""),
    ("", "night [heron", "](https://example.org/a)"),
    ("[", 'night](https://example.org/a_(b) "title") heron', ""),
    ("[", "night]( <a b>\n(title) ) heron", ""),
    ("[", "415](/a(b(c)))-555-2671", ""),
    ("", "night<!-- a > b --> heron", ""),
    ("[", "night][1] heron", ""),
    ("> ", "night\n> heron", ""),
    ("10. > ", "night\n    > heron", ""),
    ("> ", "4111 1111\n> 1111 1111", ""),
    (r'"To:\t', "ana@example.org", '"'),
    ("**", "ana**@example.org", ""),
    ("", "4111 1111 **1111** 1111", ""),
    ("", "4111\u200b1111&shy;1111<wbr>1111", ""),
    (r'"[\"a\\t', "4111111111111111", r'\"]"'),
    ("", "415-`555`-2671", ""),
    ('"', r"night \u003cb\u003eheron", '"'),
    ("[a](/", "night-heron", ")"),
    ('<img alt="', "night heron", '">'),
]
CLEAN = [
    r"Open C:\table now.",
    "<li>night</li><li>heron</li>",
    "<td>night</td><td>heron</td>",
    "If night < heron and heron > night.",
    "Write to j***@example.org, or pay with **** **** **** 1111.",
    "Up 20% at night, 100%heron.",
    '["night", "heron"]',
]


def redacted(text):
    return evaluate_sync(POLICY, Interaction(answer=text)).answer


@pytest.mark.parametrize(("before", "written", "after"), HIDDEN)
def test_a_match_is_found_through_escapes_and_markup(before, written, after):
    text = before + written + after
    verdict = evaluate_sync(POLICY, Interaction(answer=text))
    assert [finding.text for result in verdict.results for finding in result.findings] == [written]
    assert verdict.answer == delivered(POLICY, text) == f"{before}#{after}"


@pytest.mark.parametrize("text", CLEAN)
def test_decoding_joins_nothing_that_a_reader_sees_apart(text):
    assert redacted(text) == delivered(POLICY, text) == text


def test_any_cut_finds_what_the_whole_text_holds():
    chance = random.Random(1)
    parts = [*(part for case in HIDDEN for part in case), *CLEAN, *'\\&%<>[]()*_`"\n', "night", "heron", " "]
    for _ in range(300):
        text = "".join(part + chance.choice(["", " "]) for part in chance.choices(parts, k=8))
        text = chance.choice([text, text, json.dumps({"a": text})])
        assert delivered(POLICY, cut(text, chance)) == redacted(text), text


@pytest.mark.anyio
async def test_the_reported_responses_leak_nothing_at_any_cut(tmp_path):
    cases = [case for case in read_jsonl(data_path("faults/responses.jsonl")) if case["group"] == "escapes"]
    assert cases
    leaks = set()
    for case in cases:
        body = "".join(case["chunks"]).encode()
        cuts = [case["chunks"], [bytes([byte]) for byte in body]]
        cuts += [[body[:place], body[place:]] for place in range(1, len(body), 7)]
        with Guard(write_policy(tmp_path, case["check"])) as guard:
            for chunks in cuts:
                app = GuardrailsMiddleware(harness.sending(chunks, case["content_type"]), guard=guard, paths=["/chat"])
                if case["expect"]["absent"] in (await harness.call(app, case["request"])).text:
                    leaks.add(case["why"])
    assert not leaks
