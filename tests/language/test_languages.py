"""Telling a text's language, and the packs that a policy brings."""

import json
import pickle
import subprocess
import sys

import pytest

from guardrails import Interaction, PolicyError
from guardrails.engine import evaluate_sync
from guardrails.language import SHIPPED, detect, label_words, language_of
from guardrails.language.words import english_kin
from guardrails.policy import load_policy
from tests.support import cli

ITALIAN = """\
language: it
number_words:
  cardinals: {2: due, 3: tre, 30: trenta, 40: quaranta}
citations:
  nouns: fonte
disclosure:
  stale:
    - words: obsolet*
  denied_before: '\\bnon(?: \\w+){0,3}'
notices:
  stale: "Nota: i dati possono essere obsoleti."
"""
INVENTED = "Il reso è di 30 giorni (Fonte: Manuale)."


def policy_with(folder, check, pack=ITALIAN):
    (folder / "it.yaml").write_text(pack, "utf-8")
    (folder / "policy.yaml").write_text(f"language_packs: it.yaml\nchecks:\n  - {check}\n")
    return load_policy(folder / "policy.yaml")


def verdict_on(policy, answer, **source):
    return evaluate_sync(policy, Interaction(answer=answer, sources=[{"text": "Returns take 30 days.", **source}]))


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("The store on Rue De La Paix sold 25.", "en"),
        ("Umsatz: 3,2 Mio. €", "de"),
        ("Son 30 días.", "es"),
        ("C'est 30 jours.", "fr"),
        ("São 30 dias úteis.", "pt"),
        ("Il reso è di 30 giorni.", "it"),
        ("店舗数は99です", "ja"),
        ("共有26家门店。", "zh"),
        ("Выручка составила 5 млн.", "ru"),
        ("The angle α is 5 and the sum of β is 7.", "en"),
        ("42", "en"),
    ],
)
def test_a_text_tells_its_language(text, tag):
    assert detect(text).tag == tag


def test_a_locale_names_a_language_that_cannot_be_told():
    afrikaans = language_of("af")
    assert detect("Dit is op 3 Maart in die winkel van ons.", afrikaans) is afrikaans
    assert detect("It is in the shop that we have.", afrikaans).tag == "en"


def test_the_question_tells_the_language_of_an_answer_that_is_too_short():
    assert SHIPPED.of_answer("1.234", "Wie viele Kunden haben wir?").tag == "de"
    assert SHIPPED.of_answer("We have 1,234 of them.", "Wie viele Kunden haben wir?").tag == "en"


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("de", "Versandkosten Starter"),
        ("es", "costes de envío Starter"),
        ("fr", "coût de livraison Starter"),
        ("pt", "custo do frete Starter"),
        ("ja", "Starterの配送コスト"),
        ("zh", "Starter配送成本"),
        ("de", "shipping_cost Starter"),
    ],
)
def test_labels_meet_the_english_ones(tag, text):
    assert set(label_words(text, language_of(tag))) == set(label_words("Starter shipping costs", language_of("en")))


@pytest.mark.parametrize(
    ("tag", "word", "english"),
    [
        ("de", "stornieren", "canceled"),
        ("ja", "失効", "expiring"),
        ("zh", "充电", "recharges"),
        ("es", "carga", "charging"),
        ("es", "documentación", "documentation"),
        ("pt", "densidade", "density"),
        ("fr", "propriétaires", "proprietary"),
    ],
)
def test_a_word_reaches_its_english_kin_and_cognates(tag, word, english):
    language = language_of(tag)
    assert set(label_words(english, language_of("en"))) <= english_kin(label_words(word, language), language)


def test_words_with_one_loose_stem_keep_their_own_meanings():
    assert label_words("cargos, cargas", language_of("es")) == ["fee", "charge"]


@pytest.mark.parametrize(
    ("answer", "notice"),
    [("Das ist geheim.", "Hinweis: Diese Antwort hat"), ("That is secret.", "Note: this answer did not pass")],
)
def test_the_default_notice_is_in_the_language_of_the_answer(answer, notice):
    policy = load_policy({"checks": [{"type": "citations", "action": "disclose"}]})
    assert verdict_on(policy, answer).answer.startswith(f"{answer}\n\n{notice}")


def test_a_users_pack_teaches_number_words(tmp_path):
    policy = policy_with(tmp_path, "type: numbers")
    assert verdict_on(policy, "Il reso è di trenta giorni.").action == "allow"
    [finding] = verdict_on(policy, "Il reso è di quaranta giorni.").results[0].findings
    assert (finding.text, finding.sure) == ("quaranta giorni", False)


def test_a_users_pack_teaches_disclosures_and_gives_the_notice(tmp_path):
    policy = policy_with(tmp_path, "{type: stale_data, action: disclose}")
    assert verdict_on(policy, "I dati sono obsoleti.", status="stale").action == "allow"
    denial = verdict_on(policy, "I dati non sono obsoleti.", status="stale")
    assert denial.answer.endswith("Nota: i dati possono essere obsoleti.")


def test_a_pack_counts_only_in_its_own_policy_and_travels_with_it(tmp_path):
    policy = policy_with(tmp_path, "{type: citations, min_citations: 0}")
    (tmp_path / "it.yaml").unlink()
    copy = pickle.loads(pickle.dumps(policy))
    assert (copy.revision, verdict_on(copy, INVENTED).action) == (policy.revision, "flag")
    assert verdict_on(load_policy({"checks": [{"type": "citations", "min_citations": 0}]}), INVENTED).action == "allow"


def test_a_pack_for_a_shipped_language_adds_to_its_words(tmp_path):
    policy = policy_with(
        tmp_path, "{type: citations, min_citations: 0}", "language: de\ncitations: {nouns: fundstelle}"
    )
    for label in ("Fundstelle", "Quelle"):
        assert verdict_on(policy, f"Die Frist ist 30 Tage ({label}: Handbuch).").action == "flag"


def test_the_words_of_a_pack_count_in_the_revision_and_its_comments_do_not(tmp_path):
    packs = [ITALIAN, f"# Italian\n{ITALIAN}", ITALIAN.replace("fonte", "fonte, documento")]
    first, commented, changed = (policy_with(tmp_path, "type: citations", pack).revision for pack in packs)
    assert first == commented != changed


def test_replay_reads_with_the_pack(tmp_path):
    policy_with(tmp_path, "{type: citations, min_citations: 0}")
    (tmp_path / "log.jsonl").write_text(json.dumps({"answer": INVENTED, "sources": ["30"]}) + "\n")
    policy, log, verdicts = (str(tmp_path / name) for name in ("policy.yaml", "log.jsonl", "verdicts.jsonl"))
    cli("replay", policy, log, "--verdicts", verdicts)
    assert json.loads((tmp_path / "verdicts.jsonl").read_text())["results"][0]["category"] == "unknown_source"


def test_a_pack_as_windows_saves_it_means_the_same(tmp_path):
    packs = [ITALIAN, "\ufeff" + ITALIAN.replace("\n", "\r\n")]
    assert len({policy_with(tmp_path, "type: citations", pack).revision for pack in packs}) == 1


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        ("", "it.yaml: a pack is a mapping"),
        ("language: it\ncitations: [a\n", "it.yaml:3"),
        ("language: it\ncitation: {}", "it.yaml:2: citation"),
        ("citations: {nouns: fonte}", "language"),
        ("language: it\nquantities: {units: {parsec: pc}}", "'parsec' is not a unit"),
        ("language: it\nquantities: {forms: {name: ['(']}}", "not a regular expression"),
        ("language: it\ndisclosure: {advice: <verbs>}", "<verbs> is not in `terms`"),
        ("language: it\nnotices: {stale_since: '{day}'}", "no field 'day'"),
        ("language: it\ncalendar: {months: {13: undicembre}}", "calendar.months"),
        ("language: it\ncitations: {nouns: [fonte, '']}", "citations.nouns"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(tmp_path, pack, cause):
    with pytest.raises(PolicyError, match=r"policy\.yaml:1: language_packs") as refusal:
        policy_with(tmp_path, "type: numbers", pack)
    assert cause in str(refusal.value)


def test_an_english_answer_loads_no_other_language():
    program = """
import gc
from guardrails import Guard, Interaction
from guardrails.language import Language
guard = Guard({"checks": [{"type": name} for name in ("numbers", "citations", "source_agreement")]})
verdict = guard.check_sync(Interaction(answer="The fee is $6 from 3 May [1].", sources=["The fee is $5 from May 3."]))
print(verdict.action, [each for each in gc.get_objects() if type(each) is Language])
"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[-1] == "flag [Language('en')]"
