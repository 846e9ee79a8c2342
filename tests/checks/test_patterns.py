import random

import pytest

from guardrails.engine import evaluate_sync
from guardrails.engine.stream import Gate
from guardrails.errors import PolicyError
from guardrails.model import Interaction
from guardrails.text.matching.expressions import Expression
from tests.streams import cut
from tests.support import data_path, make_policy, read_jsonl, run_check

DETECT = {"type": "patterns", "detect": ["email", "phone", "card", "iban", "secret", "ssn", "ip"], "action": "redact"}
POLICY = make_policy(DETECT)
RANDOM = "aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0hJ3kL5"  # keys are built here, so that no scanner takes this file for a leak

FOUND = {
    "email": [
        "ana@example.com",
        "first.last+tag@mail.example.co.uk",
        "O'Neil_2@EXAMPLE.ORG",
        r"first\_last@example.com",
        "jürgen@bücher.example",
        "ana＠example.com",
    ],
    "phone": [
        "(415) 555-2671",
        "(415)555-2671",
        "415-555-2671",
        "415.555.2671",
        "415 555 2671",
        "415‑555‑2671",
        "555-123-4567",
        "1-800-555-0199",
        "+1 415 555 2671",
        "+1 (555) 123-4567",
        "+1-415-555-2671",
        "+14155552671",
        "+44 20 7946 0958",
        "+44 (0)20 7946 0958",
        "+49 30 901820",
        "+49 30/9018200",
        "+33 1 42 68 53 00",
        "+91 98765 43210",
    ],
    "card": [
        "4111111111111111",
        "4111 1111 1111 1111",
        "4111-1111-1111-1111",
        "4111\xa01111\xa01111\xa01111",
        "5555 5555 5555 4444",
        "2223003122003222",
        "3782 822463 10005",
        "378282246310005",
        "6011111111111117",
        "3530 1113 3330 0000",
        "3569990010082211774",
        "6759 6498 2643 8453",
        "501800000009",
        "3112000000000009",
        "3337 0000 0000 0008",
        "4111 1111\n1111 1111",
        "４１１１\u3000１１１１\u3000１１１１\u3000１１１１",
        "8171 9999 2766 0000",
        "6205500000000000004",
        "４１１１ １１１１ １１１１ １１１１",
    ],
    "iban": [
        "DE89370400440532013000",
        "DE89 3704 0044 0532 0130 00",
        "gb82 west 1234 5698 7654 32",
        "FR14 2004 1010 0505 0001 3M02 606",
        "NL91-ABNA-0417-1643-00",
        "NO9386011117947",
        "DE89  3704  0044\r\n0532  0130  00",
    ],
    "ssn": ["078-05-1120", "078‑05‑1120"],
    "ip": ["203.0.113.7", "192.168.100.200", "2001:db8::8a2e:370:7334", "fe80::1"],
    "secret": [
        f"ghs_1234567_eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}",
        f"ghs_eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}",
        f"ghs_Iv23liAb_eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}",
        f"ghs_{RANDOM}",
        f"sk-{RANDOM}",
        f"sk-proj-{RANDOM}_{RANDOM}",
        f"sk-ant-api03-{RANDOM}",
        "sk-" + "abcdefghijklmnopqrstuvwxyz",
        "AKIA" + "IOSFODNN7EXAMPLE",
        f"ghp_{RANDOM}",
        f"github_pat_{RANDOM}",
        f"hf_{RANDOM}",
        f"sk_live_{RANDOM}",
        f"xoxb-1234567890-{RANDOM}",
        f"AIza{RANDOM[:35]}",
        f"eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}",
        f"-----BEGIN RSA PRIVATE KEY-----\n{RANDOM}\n-----END RSA PRIVATE KEY-----",
    ],
}
SETTINGS = [
    "{}",
    "It is {}.",
    "Use **{}**, then wait",
    "({})",
    "`{}`",
    '{{"to": "{}"}}',
    "| a | {} | 12 |",
    "请用{}谢谢",
]
CLEAN = [
    "Write to @support, or meet @ 5.30 pm.",
    "Load logo@2x.png and react@18.2.0.",
    "Revenue was $4,155,552,671, or 4 155 552 671 euros, or 4155552671.25.",
    "Order 4155552671 shipped on 2026-03-14 at 10:30:15.",
    "On 14.03.2026 and 03-14-2026, from 1999-2024.",
    "It runs on 127.0.0.1 with the mask 255.255.255.0, version 10.15.7.1234 or version 1.2.3.4.",
    "At 10:30:15, items[1::2] and std::bad::face came from 3c:22:fb:01:02:03 and 999.1.1.1.",
    "Order 078051120, part 078-05-1120-B and 000-12-3456.",
    "Run git clone git@example.org:team/tools.git for part 212-555-0147-B.",
    f'{{"nextPageToken": "{RANDOM}"}}',
    "The ISBN is 978-3-16-148410-0, and the ZIP is 94103-1234.",
    "Scores: 100 200 300 400 500.",
    "The change was +1234567.89, or +12 345 678.",
    "At 37.7749295, -122.4194155.",
    "The id is 550e8400-e29b-41d4-a716-446655440000.",
    "4111 1111 1111 1112 fails its checksum.",
    "The card ends in 1111: **** **** **** 1111.",
    "Pi times ten is 31.4111111111111111.",
    "The time was 1700000000000 ms.",
    "DE89 3704 0044 0532 0130 01 fails its checksum.",
    "Use sk-learn-compatible-estimators in a task-oriented-dialogue-system-2024.",
    "Set api_key = YOUR_API_KEY_GOES_HERE, or token=os.environ.get.",
    "The commit is 3f9c2a1b7d103f9c2a1b7d103f9c2a1b7d10aaaa.",
    "Connect to postgres://user:password@localhost/db or redis://app:YOUR_PASSWORD@cache.",
    f'{{"continuationToken": "{RANDOM}", "next_page_token": "{RANDOM}"}}',
    "const accessToken = getOAuth2AccessTokenFromCache(); ghs_installation_token_prefix",
    'Chrome 120.0.0.0 sends {"appVersion": "2.14.0.3"}; see § 3.1.2.4.',
    "Totals:\n4111\n1111\n1111\n1111",
    "- 4111-1111\n- 1111-1111",
    "Order 560000000003 has shipped.",
]


def found(text, policy=POLICY):
    [result] = evaluate_sync(policy, Interaction(answer=text)).results
    assert result.outcome != "error", result.critique
    return [(finding.category, finding.text) for finding in result.findings]


@pytest.mark.parametrize(("category", "value"), [(name, value) for name, values in FOUND.items() for value in values])
def test_detectors_mark_the_value_and_no_more(category, value):
    for setting in SETTINGS:
        assert found(setting.format(value)) == [(category, value)], setting


@pytest.mark.parametrize("text", CLEAN)
def test_look_alikes_are_left_alone(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Call 4155552671 today.", ["4155552671"]),
        ("Phone: 020 7946 0958", ["020 7946 0958"]),
        ("**Phone:** 4155552671", ["4155552671"]),
        ('{"phone_number": "4155552671"}', ["4155552671"]),
        ("Her mobile number is 07700 900123.", ["07700 900123"]),
        ("Try 415-555-2671 or 415-555-2672 ext. 4", ["415-555-2671", "415-555-2672"]),
        ("Call +44 20 7946 0958 24 hours a day.", ["+44 20 7946 0958"]),
        ("Card 4111 1111 1111 1111 12/27 123", ["4111 1111 1111 1111"]),
        ("In 2024 4111 1111 1111 1111 was used.", ["4111 1111 1111 1111"]),
        ("4111111111111111,5555555555554444", ["4111111111111111", "5555555555554444"]),
        ("4111111111111111 5555555555554444", ["4111111111111111", "5555555555554444"]),
        ("Card no.4111111111111111", ["4111111111111111"]),
        ("4111  1111  1111  1111", ["4111  1111  1111  1111"]),
        ("4111 - 1111 - 1111 - 1111", ["4111 - 1111 - 1111 - 1111"]),
        ("[a@example.com](mailto:a@example.com)", ["a@example.com", "a@example.com"]),
        ("a@example.com,b@example.com", ["a@example.com", "b@example.com"]),
        (f"Authorization: Bearer {RANDOM}", [RANDOM]),
        (f'OPENAI_API_KEY="{RANDOM}"', [RANDOM]),
        (f"**API key:** `{RANDOM}`", [RANDOM]),
        (f"Your API key is {RANDOM}.", [RANDOM]),
        (f"aws_secret_access_key = {RANDOM}/K7+", [f"{RANDOM}/K7+"]),
        (f"authorization: bearer {RANDOM}", [RANDOM]),
        (f'{{"SecretAccessKey": "{RANDOM}", "accessToken":"{RANDOM}"}}', [RANDOM, RANDOM]),
        (f"clientSecret={RANDOM}", [RANDOM]),
        (f'{{"AWSSecretKey": "{RANDOM}", "encryptionKey": "x8Q~{RANDOM}"}}', [RANDOM, f"x8Q~{RANDOM}"]),
        (f"<SecretAccessKey>{RANDOM}</SecretAccessKey>", [RANDOM]),
        (f"'api_key' => '{RANDOM}', token   := {RANDOM}", [RANDOM, RANDOM]),
        (f"| API key | {RANDOM} |", [RANDOM]),
        (f"Your password is:\n\n```\n{RANDOM}\n```", [RANDOM]),
        (f"Authorization: Basic {RANDOM}", [RANDOM]),
        ('{"phoneNumber": "4155552671", "customerSsn": 123456789}', ["4155552671", "123456789"]),
        ("Maestro card 560000000003, UnionPay: 81000000000002", ["560000000003", "81000000000002"]),
        ("From ::ffff:203.0.113.7", ["203.0.113.7"]),
        ("SSN: 078051120, social security number is 078 05 1120", ["078051120", "078 05 1120"]),
        ("From 203.0.113.7:8080 and [2001:db8::1]:443.", ["203.0.113.7", "2001:db8::1"]),
        ("Rufen Sie uns an unter 0309018200.", ["0309018200"]),
        ("Llame al 912345678.", ["912345678"]),
        ("電話番号は0312345678です。", ["0312345678"]),
        ("redis://app:s3cr3t!@cache:6379", ["s3cr3t!"]),
    ],
)
def test_values_among_other_text(text, values):
    assert [value for _, value in found(text)] == values


def test_allowed_values_are_no_findings_however_they_are_written():
    allow = ["Help@example.org", "@staff.example", "+1 800 555 0199", "203.0.113.7"]
    policy = make_policy({**DETECT, "allow": allow})
    text = r'"Mail:\nhelp@example.org", **HELP**@example.org, %20help@example.org, ana@staff.example, 203.0.113.7'
    assert found(text, policy) == []
    assert found(r'{"to": "Mail:\thelp@example.org\rhelp@example.org"}', policy) == []
    assert found("+1-800-555-0199 or (800) 555-0199 or 1-800-555-0199", policy) == []
    others = ["self.help@example.org", "help@example.org.test", "ana@notstaff.example", "20.30.11.37", "800-555-0198"]
    assert [value for _, value in found(", ".join(others), policy)] == others
    assert streamed(policy, "help@example.org, help@example.orgs")[-1] == "help@example.org, [redacted]"


def test_the_reported_cases():
    cases = read_jsonl(data_path("cases/reported.jsonl"), data_path("cases/reported_languages.jsonl"))
    ours = [case for case in cases if case["check"]["type"] in ("patterns", "banned_terms")]
    assert ours
    for case in ours:
        result, expect = run_check(case["check"], **case["interaction"]), case["expect"]
        assert result.outcome == expect["outcome"], case["why"]
        if "finding_contains" in expect:
            assert any(expect["finding_contains"] in finding.text for finding in result.findings), case["why"]


def test_national_numbers_follow_the_regions():
    british = make_policy({"type": "patterns", "detect": "phone", "phone_regions": "gb"})
    assert found("It is 020 7946 0958.") == []
    assert found("It is 020 7946 0958.", british) == [("phone", "020 7946 0958")]


@pytest.mark.parametrize(
    ("patterns", "category"),
    [
        (r"T-\d+", "pattern"),
        ([r"T-\d+"], "pattern"),
        ({"ticket": r"T-\d+"}, "ticket"),
        ([{"name": "ticket", "pattern": r"T-\d+"}], "ticket"),
        ([{"name": "ticket", "regex": r"T-\d+"}], "ticket"),
    ],
)
def test_ways_to_give_patterns(patterns, category):
    result = run_check({"type": "patterns", "patterns": patterns}, "See T-12 and T-345.")
    assert (result.category, [finding.text for finding in result.findings]) == (category, ["T-12", "T-345"])
    assert "T-12" not in result.critique


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "give `patterns`"),
        ({"patterns": ["(a"]}, "not a valid regular expression"),
        ({"patterns": ["a*"]}, "matches an empty text"),
        ({"patterns": ["\bword"]}, "single quotes"),
        ({"patterns": ["(a{1000}){1000}"]}, "repeats are written out"),
        ({"detect": ["passport"]}, "email"),
        ({"detect": ["phone"], "phone_regions": ["UK"]}, "country code"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(PolicyError, match=cause):
        make_policy({"type": "patterns", **options})


def streamed(policy, pieces):
    """What the reader has after each piece, and at the end."""
    gate, sent = Gate(policy, lambda: Interaction(answer="")), [""]
    for piece in pieces:
        gate.feed(piece)
        sent.append(sent[-1] + gate.release())
    gate.close()
    return [*sent[1:], sent[-1] + gate.release()]


def test_detectors_redact_a_stream_as_they_do_the_whole():
    chance = random.Random(1)
    parts = [*(value for values in FOUND.values() for value in values), *CLEAN, "Call ", "token: ", "2024", "x" * 300]
    for _ in range(300):
        text = "".join(chance.choice(parts) + chance.choice(["", " ", " ", ". ", "\n", "-"]) for _ in range(5))
        pieces = list(text) if chance.random() < 0.1 else cut(text, chance)
        assert streamed(POLICY, pieces)[-1] == evaluate_sync(POLICY, Interaction(answer=text)).answer, pieces


def random_pattern(chance, depth=0):
    def atom():
        if depth < 2 and chance.random() < 0.25:
            opening = chance.choice(["(", "(?:", "(?:", "(?=", "(?!", "(?>", "(?<=", "(?<!"])
            group = f"{opening}{random_pattern(chance, depth + 1)})"
            return group + (chance.choice(["", "+", "?", "*", "{2}"]) if opening in ("(", "(?:") else "")
        if chance.random() < 0.15:
            return chance.choice([r"\b", r"\B", "^", "$", r"\Z", r"\A"])
        repeat = chance.choice(["", "", "", "+", "*", "?", "{2}", "{1,3}", "+?", "*?", "++"])
        return chance.choice(["a", "b", "ab", "1", " ", ".", r"\d", r"\w", r"\s", "[ab]", "[^a]"]) + repeat

    flags = "" if depth else chance.choice(["", "", "(?i)", "(?m)", "(?s)"])
    return flags + "|".join("".join(atom() for _ in range(chance.randint(1, 3))) for _ in range(chance.randint(1, 2)))


@pytest.mark.parametrize("seed", range(4))
def test_any_pattern_cut_anywhere_finds_what_the_whole_text_holds(seed):
    chance = random.Random(seed)
    kind = type(POLICY.checks[0])
    for _ in range(100):
        try:
            check = kind(patterns=random_pattern(chance))
        except ValueError:
            continue
        may_run_away = any(repeat in check.patterns for repeat in (")+", ")*", "){"))
        for _ in range(10):
            text = "".join(chance.choices("aaabbA1 \n", k=chance.choice([4, 10, 10 if may_run_away else 90])))
            whole, spans, scanner, settled = check.spans(text), [], check.scanner(), 0
            for piece in (pieces := cut(text, chance)):
                spans += scanner.feed(piece)
                assert scanner.settled >= settled
                settled = scanner.settled
                assert all(span in spans for span in whole if span.start < settled), (check.patterns, pieces)
            assert sorted([*spans, *scanner.close()]) == whole, (check.patterns, pieces)


def test_a_blocked_stream_sends_nothing_of_the_match():
    policy = make_policy({**DETECT, "action": "block"})
    for values in FOUND.values():
        for value in values:
            assert "It is ".startswith(streamed(policy, f"It is {value} now.")[-1]), value


@pytest.mark.parametrize(
    ("pattern", "text", "sent"),
    [
        (r"T-\d+", "No ticket", "No ticket"),
        (r"T-\d+", "See T", "See "),
        (r"T-\d+", "See T-12", "See "),
        (r"T-\d+", "See T-x", "See T-x"),
        (r"T-\d+", "See T-12.", "See [redacted]."),
        (r"\bcat\b", "a cat", "a "),
        (r"\bcat\b", "a cats", "a cats"),
        (r"\bcat\b", "a bobcat", "a bobcat"),
        (r"abcd|ab", "x abc", "x "),
        (r"(?i)top secret", "on Top s", "on "),
        (r"(?i)top secret", "on Top sp", "on Top sp"),
        (r"(?<=pin )\d{4}", "room 12", "room 12"),
        (r"(?i:top) secret", "on the", "on the"),
        (r"(?P<digit>\d)(?P=digit)", "a 12 b", "a 12 b"),
    ],
)
def test_only_what_could_still_match_is_held(pattern, text, sent):
    policy = make_policy({"type": "patterns", "patterns": pattern, "action": "redact"})
    assert streamed(policy, text)[-2] == sent


def test_detectors_hold_at_most_the_current_word_of_plain_text():
    text = "The quarterly report shows that revenue grew, and the team expects more of the same next year. "
    for length, sent in enumerate(streamed(POLICY, text)[:-1], 1):
        assert " " not in text[len(sent) : length]


@pytest.mark.parametrize("unit", ["plain words ", "x", "<open "])
def test_work_is_linear_even_while_text_is_held(unit, monkeypatch):
    searched, search = [], Expression.certain_spans

    def counted(self, text, deadline, start):
        searched.append(len(text) - start)
        return search(self, text, deadline, start)

    monkeypatch.setattr(Expression, "certain_spans", counted)
    check = make_policy({"type": "patterns", "patterns": ["x+y", "<[^>]*>"]}).checks[0]
    work = []
    for size in (1_000, 10_000):
        scanner = check.scanner()
        for _ in range(size):
            scanner.feed(unit)
        work.append(sum(searched))
        searched.clear()
    assert work[1] <= 12 * work[0]


def test_a_runaway_pattern_ends_in_error_and_releases_nothing():
    policy = make_policy({"type": "patterns", "patterns": "(a|aa)+$", "timeout": "50ms", "action": "redact"})
    text = "a" * 80 + "!!"
    verdict = evaluate_sync(policy, Interaction(answer=text))
    assert (verdict.results[0].outcome, verdict.action) == ("error", "block")
    assert streamed(policy, [text])[-1] == ""
