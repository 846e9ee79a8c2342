import random

import pytest

from guardrails.engine import evaluate_sync
from guardrails.engine.stream import Gate
from guardrails.errors import PolicyError
from guardrails.model import Interaction
from guardrails.text.matching.terms import Terms, TermSearch
from tests.streams import delivered
from tests.support import data_path, make_policy, read_jsonl, run_check


def found(terms, answer, **options):
    result = run_check({"type": "banned_terms", "terms": terms, **options}, answer)
    assert all(answer[finding.start : finding.end] == finding.text for finding in result.findings)
    assert result.outcome == ("fail" if result.findings else "pass")
    return [finding.text for finding in result.findings]


@pytest.mark.parametrize(
    ("term", "before", "written", "after"),
    [
        ("night heron", "", "NIGHT\r\n\tHeron", ""),
        ("night heron", "**", "Night** _He*r*on", "_."),
        ("night heron", "~~", "night~~ `heron", "`"),
        ("night heron", "a_", "night_heron", "_b"),
        ("night heron", "", "night‑heron", "™"),
        ("night heron", "", "night he\u00adr\u2060o\U000e0061n", "²"),
        ("night heron", "", "𝐧𝐢𝐠𝐡𝐭 ⓗⓔⓡⓞⓝ", ""),
        ("night heron", "", "ΝΙGΗΤ НЕRОN", ""),
        ("night heron", "", "ɴɪɢʜᴛ ʜᴇʀᴏɴ", ""),
        ("night heron", "", "n\u0336ight heron", "’s"),
        ("night-heron", "😀", "night heron", "😀"),
        ("o'hara", "“", "O’Hara", "”"),
        ("istanbul", "", "İSTANBUL", ""),
        ("office", "", "oﬃce", ""),
        ("секрет", "это ", "сЕкРеТ", "."),
        ("секрет", "", "ceкpeт", ""),
        ("μυστήριον", "", "ΜΥΣΤΉΡΙΟΝ", ""),
        ("秘密", "这是", "秘\n密", "文件"),
        ("ヒミツ", "これは", "ﾋﾐﾂ", "です"),
        ("기밀", "이것은 ", "기밀", "입니다"),
        ("ความลับ", "นี่คือ", "ความลับ", "ของเรา"),
        ("سر", "هذا ", "سِر", " كبير"),
        ("C#", "in ", "c#", "."),
        (".NET", "on ", ".net", " 8"),
        ("A*", "use ", "A*", " search"),
        ("--force", "push ", "--force", ""),
        ("🦅", "an", "🦅", "\ufe0f"),
        (":)", "so ", ":)", ""),
        ("heron", "\ud83d ", "heron", ""),
        ("C++", "", r"C\+\+", ""),
        ("night_heron", "", r"night\_heron", ""),
        ("night heron", "", "night\\\nheron", ""),
        ("s**t", "", r"s\*\*t", ""),
        (r"\\files\hr", "see \\", r"\FILES\HR", r"\pay"),
        ("heron", "C:\\", "heron", "\\"),
        ("project heron", "", "Project “Heron", "”"),
        ("heron project", 'the "', 'Heron" project', ""),
        ("夜鹭计划", "“", "夜鹭”计划", ""),
        ("A计划", "这是 ", "A 计划", ""),
        ("A 计划", "这是", "A计划", ""),
        ("기밀 문서", "", "기밀문서", "를"),
        ("night heron", "", "ni\u200bght\u200bheron", ""),
        ("night heron", "", "night\u200b heron", ""),
        ("night heron", "", "night\n**heron", "**"),
        ("night heron", "", "night\n*heron", "*"),
        ("night heron", "1\ufe0f\u20e3", "🅽🅸🅶🅷🆃 ᎻᎬᎡOꓠ", ""),
        ("falcon", "", "FaIcon", ""),
        ("night", "", "nIgHt", ""),
        ("οδός", "", "ΟΔΟΣ", ""),
        ("tuyệt đối", "", "tuyê\u0323t đô\u0301i", ""),
    ],
)
def test_a_term_is_found_as_a_reader_sees_it(term, before, written, after):
    assert found([term], before + written + after) == [written]


@pytest.mark.parametrize(
    ("term", "answer"),
    [
        ("heron", "herons and a **mega**heron and heron2"),
        ("heron", "heron\u200bry"),
        ("cafe", "café and cafe\u0301"),
        ("night heron", "At night, heron calls carry. By night. Heron!"),
        ("night heron", "- night\n- heron"),
        ("the rapist", "a therapist"),
        ("bot", "вот так"),
        ("101", "lol IOI"),
        ("기미", "기밀"),
        ("か", "が"),
        ("A*", "a star"),
        ("--force", "the force"),
        ("C++", "C+ and ABC++"),
        ("night heron", "* night\n  * heron"),
        ("s**t", "1 St John"),
        ("Al", "AI"),
        ("lan", "Ian"),
        ("fail", "fall"),
        ('12"', "12 of them"),
        ("no", "по ПО"),
        ("haven", "We haven’t shipped."),
    ],
)
def test_other_words_are_left_alone(term, answer):
    assert found([term], answer) == []


def test_every_hit_of_every_term_is_found():
    assert found(["red kite", "kite", "owl"], "Owl, red kite, owl") == ["Owl", "red kite", "kite", "owl"]


def test_an_allowed_phrase_excuses_only_what_it_covers():
    allow = ["Maltese Falcon", "falcon 9"]
    assert found(["falcon"], "The maltese **falcon**, a Falcon 9, a FALCON 99.", allow=allow) == ["FALCON"]
    assert found(["falcon plan"], "The Maltese Falcon plan", allow=allow) == ["Falcon plan"]


def test_gaps_of_any_width_join_a_phrase():
    terms, gaps = Terms(["a night heron"]), [" ", "  ", " \n ", " - _ ", "\t" * 50]
    for first in gaps:
        for second in gaps:
            text = f"a{first}night{second}heron"
            assert [span[:2] for span in terms.find(f"See,  {text}.")] == [(6, 6 + len(text))]
            assert terms.find(f"{text}ry") == []


def test_the_critique_names_the_terms():
    result = run_check({"type": "banned_terms", "terms": ["project falcon"]}, "Project **Falcon** ships.")
    assert result.critique == "The answer contains the banned term 'project falcon'."
    assert (result.findings[0].start, result.findings[0].end) == (0, 16)


def test_the_quick_filter_and_any_cut_agree_with_one_plain_search():
    rng = random.Random(1)
    alphabet = [
        *'aab  -_*\n.+"\\Il',
        "é",
        "e\u0301",
        "\u0301",
        "\u200b",
        "а",
        "В",
        "в",
        "机",
        "密",
        "기",
        "밀",
        "ß",
        "😀",
        "ﬁ",
        "™",
    ]
    hits = 0
    for _ in range(200):
        phrases = [
            text for _ in range(6) if (text := "".join(rng.choices(alphabet, k=rng.randint(1, 3))).strip(" \n\u200b"))
        ]
        terms = Terms(phrases[:3], phrases[3:])
        for _ in range(10):
            text = "".join(
                rng.choices(rng.choice([alphabet, ["x ", " ", "+"] * 20]) + phrases, k=rng.choice([0, 5, 40, 200]))
            )
            plain, stepwise = TermSearch(terms), TermSearch(terms)
            expected = sorted(plain.feed(text) + plain.close())
            spans = []
            for char in text:
                settled = stepwise.settled
                spans += (new := stepwise.feed(char))
                assert all(span.start >= settled for span in new)
                assert stepwise.settled >= settled
            assert sorted(spans + stepwise.close()) == expected == terms.find(text), (phrases, text)
            hits += bool(expected)
    assert hits > 700


def test_the_labelled_cases():
    for case in read_jsonl(data_path("cases/banned_terms.jsonl")):
        result, expect = run_check(case["check"], **case["interaction"]), case["expect"]
        assert (result.outcome, result.category) == (expect["outcome"], expect.get("category")), case["why"]
        if "finding_contains" in expect:
            assert any(expect["finding_contains"] in finding.text for finding in result.findings), case["why"]


def test_plurals():
    terms = ["night heron", "tax", "policy", "potato", "C++"]
    text = "Night Herons, taxes, policies, potatoes, nights heron, taxis, Maltese night herons"
    assert found(terms, text) == []
    plurals = found(terms, text, plurals=True, allow=["Maltese night heron"])
    assert plurals == ["Night Herons", "taxes", "policies", "potatoes"]
    assert found(["café", "expose\u0301"], "Cafés and exposés", plurals=True) == ["Cafés", "exposés"]


LISTS = {"north": ["heron"], "7": {"terms": ["kite"], "allow": ["snowy owl"]}}
BY_TENANT = {"type": "banned_terms", "terms": ["owl"], "by": "metadata.tenant", "lists": LISTS, "action": "redact"}


@pytest.mark.parametrize(
    ("tenant", "answer"),
    [
        ("north", "snowy [redacted], [redacted], kite"),
        (7, "snowy owl, heron, [redacted]"),
        (["north", "7"], "snowy owl, [redacted], [redacted]"),
        ("other", "snowy [redacted], heron, kite"),
    ],
)
def test_a_field_chooses_the_list(tenant, answer):
    policy, text = make_policy({**BY_TENANT, "lists": {**LISTS, "*": []}}), "snowy owl, heron, kite"
    assert evaluate_sync(policy, Interaction(answer=text, metadata={"tenant": tenant})).answer == answer
    assert delivered(policy, text, metadata={"tenant": tenant}) == answer


@pytest.mark.parametrize(("metadata", "cause"), [({}, "has no metadata.tenant"), ({"tenant": "North"}, "'North'")])
def test_without_a_list_the_check_errs_and_a_stream_sends_nothing(metadata, cause):
    result = run_check(BY_TENANT, "Fine.", metadata=metadata)
    assert result.outcome == "error"
    assert cause in result.critique
    assert delivered(make_policy(BY_TENANT), "A heron.", metadata=metadata) == ""


def test_a_stream_waits_for_its_tenant():
    context = Interaction(answer="")
    gate = Gate(make_policy(BY_TENANT), lambda: context)
    gate.feed("A heron and ")
    assert gate.release() == ""
    context = Interaction(answer="", metadata={"tenant": "north"})
    gate.feed("a kite.")
    assert gate.release() == "A [redacted] and a kite."


def test_a_verdict_does_not_grow_with_the_tenants():
    def verdict(count):
        policy = make_policy({**BY_TENANT, "lists": {f"t{n}": [f"word{n}"] for n in range(count)}})
        return evaluate_sync(policy, Interaction(answer="word0 word1", metadata={"tenant": "t0"}))

    assert verdict(500).results == verdict(1).results


def test_lists_need_their_field():
    with pytest.raises(PolicyError, match="go together"):
        make_policy({"type": "banned_terms", "lists": LISTS})
