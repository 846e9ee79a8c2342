"""Fuzz the parsers with atheris, which is not among the project's requirements: pip install atheris.

    python benchmarks/fuzz.py TARGET [SECONDS] [libFuzzer's options]

A target raises where a parser crashes or breaks one of its laws, and libFuzzer saves that input as a file.
"""

import contextlib
import json
import re
import sys

import atheris

with atheris.instrument_imports(include=["guardrails"]):
    from guardrails import Interaction
    from guardrails.checks.citations import Citations
    from guardrails.checks.numbers import Numbers
    from guardrails.checks.patterns import Patterns
    from guardrails.checks.source_agreement import SourceAgreement
    from guardrails.checks.stale_data import StaleData
    from guardrails.language import SHIPPED, detect, scan
    from guardrails.protocols.events import Unreadable
    from guardrails.protocols.exchange import read_exchange
    from guardrails.protocols.formats import FORMATS
    from guardrails.protocols.framing import JsonLines, ServerSentEvents, TextChunks
    from guardrails.reading import read
    from guardrails.text.deadline import Deadline
    from guardrails.text.markers import find_markers

# Coverage does not reach inside a regular expression, so high bytes stand for the words that the parsers know.
WORDS = [
    "[1]", "[^", "](", "https://a.example/", ".pdf", "(Source: ", ", Page ", "passage ", "【", "†", "】", "²",
    "<sup>", "</sup>", "```", "\n\n", "Sources:\n", " and ", " to ", " of ", "0", "1", "12", "31", "000", "2024",
    "1,234.5", "99999999999999999999", "e9", "½", "٣", "１", "€", "£", "−", "–", "\xa0", "İ", "ß", "�", "\u200b",
    " million", " percent", " bps", " km", " °F", "two ", "twenty-", " hundred", "half a ", "third", "about ",
    "over ", "between ", "March ", "Feb ", "2026-03-10", "10:30", " pm", "Monday", "Q4 ", "FY", " ago", " days",
    "as of ", "cached", "not ", "sample data", "Revenue ", "profit ", "West ", " was ", " grew ", "total ",
    "average ", "of which ", ", respectively", " = ", " + ", " / ", " × ", " | ", "\n|---|---|\n", "\n| ",
    "in millions", "$5M", "40%", "4111 ", "1111 ", "+44 ", "415-555-", "call ", "DE89 ", "@a.com", "sk-",
    "token: ",
]  # fmt: skip
KEYS = """
choices delta message content text role index finish_reason tool_calls function name arguments id annotations output
output_text item part response content_block citations usage answer sources sql_result rag_result web_result results
raw_data competitors messageId messages url logprobs output_index content_index error
""".split()  # noqa: SIM905
TYPES = """
message text tool_use thinking text_delta output_text function_call message_start content_block_start
content_block_delta content_block_stop message_stop response.created response.output_item.added
response.output_text.delta response.output_text.done response.completed start text-start text-delta finish RUN_STARTED
TEXT_MESSAGE_CONTENT MESSAGES_SNAPSHOT TOOL_CALL_ARGS url_citation
""".split()  # noqa: SIM905
SOURCES = [{"id": "a", "title": "a.pdf", "page": 1, "text": "Revenue was $5M.", "status": "stale"}]
ROWS = {"kind": "sql", "rows": [{"region": "West", "revenue": 5e6, "margin": 0}, {"region": "East", "revenue": -1}]}
NOW = "2026-03-14T12:00:00Z"
CITATIONS = Citations(min_citations=0, min_coverage="1%", verify=["numbers", "quotations"])
DETECTORS = Patterns(detect=["email", "phone", "card", "iban", "secret"])


def as_text(data):
    return "".join(chr(byte) if byte < 128 else WORDS[byte % len(WORDS)] for byte in data)


def assert_inside(text, found):
    assert all(0 <= each.start < each.end <= len(text) for each in found)


def markers(data):
    assert_inside(text := as_text(data), find_markers(text))
    assert_inside(text, CITATIONS.run(Interaction(answer=text, sources=SOURCES)).findings)


def quantities(data):
    answer, _, source = (text := as_text(data)).partition("\0")
    assert_inside(text, scan(text, detect(text)).quantities)
    assert_inside(answer, Numbers().run(Interaction(answer=answer, query=source, sources=[source, ROWS])).findings)


def dates(data):
    found = scan(text := as_text(data), detect(text))
    assert_inside(text, [*found.dates, *found.clocks])
    sources = [{"status": "stale", "captured_at": "2026-03-10T08:00:00Z"}, {"status": "sample"}]
    StaleData().run(Interaction(answer=text, created_at=NOW, sources=sources))


def tables(data):
    [document] = read(Interaction(answer="", sources=[text := as_text(data)]), Deadline(20), SHIPPED).sources
    spans = [span for table in document.tables for column in table.columns for span in column.spans]
    assert all(0 <= start <= end <= len(text) for start, end in spans)
    column, _, rest = text.partition("\0")
    own = {"kind": "sql", "rows": [{column: rest.partition("\0")[0], "revenue": 0}]}
    SourceAgreement().run(Interaction(answer="So.", query=column, sources=[ROWS, own, text]))


def detectors(data):
    text, size, scanner = as_text(data[1:]), 1 + sum(data[:1]) % 9, DETECTORS.scanner()
    spans = [span for start in range(0, len(text), size) for span in scanner.feed(text[start : start + size])]
    assert sorted([*spans, *scanner.close()]) == DETECTORS.spans(text)


def framing(data):
    body = re.sub(b"[\x01-\x04]", lambda m: (b"data: ", b"event: ", b'{"a":1}', b"\r\n")[m[0][0] - 1], data[1:])
    for kind in (ServerSentEvents, JsonLines, TextChunks):
        readings = []
        for pieces in ([body], [body[n : n + 1] for n in range(len(body))]):
            reader = kind()
            with contextlib.suppress(Unreadable):
                events = [event for piece in pieces for event in reader.feed(piece)] + [*reader.feed(b"", last=True)]
                found = [event.data for event in events if event.data is not None]
                readings.append("".join(each["text"] for each in found) if kind is TextChunks else found)
        assert not readings or (len(readings) == 2 and repr(readings[0]) == repr(readings[1]))


def codecs(data):
    stream = iter(data)

    def value(depth=0):
        byte = next(stream, 0)
        if not depth or (byte >= 128 and depth < 6):
            fields = {KEYS[next(stream, 0) % len(KEYS)]: value(depth + 1) for _ in range(byte % 4)}
            return {"type": TYPES[next(stream, 0) % len(TYPES)], **fields}
        if byte >= 96 and depth < 6:
            return [value(depth + 1) for _ in range(byte % 3)]
        return [None, True, 0, 1, -1, 1.5, "", "text", "assistant", "{", "\ud83d"][byte % 11]

    name, request, events = FORMATS[next(stream, 0) % len(FORMATS)], value(), [value() for _ in range(4)]
    for response in (events[0], "".join(f"data: {json.dumps(event)}\n\n" for event in events)):
        with contextlib.suppress(ValueError):
            read_exchange(request, response, format=name)


TARGETS = {each.__name__: each for each in (markers, quantities, dates, tables, detectors, framing, codecs)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(TARGETS)}")
    seconds, *options = sys.argv[2:] or ["60"]
    limits = [f"-max_total_time={seconds}", "-max_len=200", "-len_control=0", "-timeout=20"]
    atheris.Setup([sys.argv[0], *limits, *options], TARGETS[sys.argv[1]])
    atheris.Fuzz()
