import pickle
from datetime import timedelta
from types import MappingProxyType

import pytest

from guardrails import Interaction, PolicyError
from guardrails.engine import evaluate_sync
from guardrails.policy import load_policy, parse_untrusted_policy
from tests.support import make_policy, wait_until

BASE = """\
name: company
message: No.
source_kinds: {run_sql: sql, search: web}
checks:
  - {id: words, type: banned_terms, terms_file: terms.txt, action: block}
  - {id: pii, type: patterns, detect: [email]}
"""
TEAM = """\
extends: company/base.yaml
source_kinds: {search: Document}
checks:
  - {id: own, type: banned_terms, terms_file: terms.txt}
  - {id: pii, type: patterns, detect: [email], action: redact}
"""
WORDS = {"type": "banned_terms", "terms": ["falcon"], "action": "block"}


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write


@pytest.fixture
def team(write):
    write("company/base.yaml", BASE)
    write("company/terms.txt", "falcon")
    write("terms.txt", "heron")
    return write("team.yaml", TEAM)


def test_a_policy_inherits_all_but_the_name_and_replaces_checks_in_place(team):
    policy = load_policy(team)
    assert (policy.name, policy.message, policy.source_kinds) == (
        "team",
        "No.",
        {"run_sql": "sql", "search": "document"},
    )
    assert [(check.id, check.action) for check in policy.checks] == [
        ("words", "block"),
        ("pii", "redact"),
        ("own", "flag"),
    ]
    assert (policy.checks[0].terms, policy.checks[2].terms) == (["falcon"], ["heron"])


def test_the_revision_is_that_of_the_same_policy_in_one_file(write):
    write("base.yaml", "\ufeffchecks: [{type: banned_terms, terms: [falcon], action: block}]\r\n")
    assert load_policy(write("p.yaml", "name: test\nextends: base.yaml")).revision == make_policy(WORDS).revision


def test_a_shared_base_does_not_undo_a_replacement(write):
    write("root.yaml", "checks: [{type: banned_terms, terms: a}]")
    write("left.yaml", "extends: root.yaml\nchecks: [{type: banned_terms, terms: b}]")
    write("sub/right.yaml", "extends: ../root.yaml\nmode: shadow")
    policy = load_policy(write("p.yaml", "extends: [left.yaml, sub/right.yaml]"))
    assert (policy.checks[0].terms, policy.shadow) == (["b"], True)


@pytest.mark.parametrize(
    ("base", "message"),
    [
        (BASE.replace("detect", "detects"), r"company/base.yaml:6: unknown key 'detects'"),
        (BASE.replace("terms.txt", "gone.txt"), r"company/base.yaml:5: .*company/gone.txt"),
        ("\nextends: gone.yaml", r"company/base.yaml:2: extends: cannot read .*company/gone.yaml"),
        ("extends:\n- ../team.yaml", r"company/base.yaml:2: .*team.yaml -> company/base.yaml -> team.yaml"),
        ("checks: [", r"company/base.yaml:1: not valid YAML"),
    ],
)
def test_a_fault_in_a_base_names_that_file_and_line(team, write, base, message):
    write("company/base.yaml", base)
    with pytest.raises(PolicyError, match=message):
        load_policy(team)


def test_another_process_needs_none_of_the_files(team, tmp_path):
    policy = load_policy(team)
    sent = pickle.dumps(policy.only({"words"}))
    (tmp_path / "company").rename(tmp_path / "moved")
    received = pickle.loads(sent)
    assert (received.revision, received.source_kinds) == (policy.only({"words"}).revision, policy.source_kinds)


def test_an_edit_to_a_file_of_a_base_is_reloaded(rig, team, write):
    guard = rig.start(policy={"extends": "company/base.yaml"}, reload=True)
    assert guard.check_sync(Interaction(answer="an osprey")).action == "allow"
    write("company/terms.txt", "osprey")
    wait_until(lambda: guard.check_sync(Interaction(answer="an osprey")).action == "block")
    write("company/base.yaml", BASE.replace("block", "flag"))
    wait_until(lambda: guard.check_sync(Interaction(answer="an osprey")).action == "flag")


def test_an_untrusted_policy_extends_nothing(team):
    with pytest.raises(PolicyError, match="may not read files"):
        parse_untrusted_policy(f"extends: {team}")


def test_a_mapping_is_the_same_policy_as_its_file():
    terms = ("007", "no", "🦅 café", "a: b", "x\x85y")
    given = {"name": "test", "checks": [MappingProxyType({**WORDS, "terms": terms, "timeout": timedelta(seconds=2)})]}
    policy = load_policy(given)
    assert policy.checks[0].terms == sorted(terms)
    assert (policy.checks[0].timeout.seconds, pickle.loads(pickle.dumps(policy)).revision) == (2, policy.revision)
    assert load_policy({"name": "test", "checks": [WORDS]}).revision == make_policy(WORDS).revision


@pytest.mark.parametrize(
    ("check", "message"),
    [({**WORDS, "acton": "flag"}, r"policy\['checks'\]\[1\]: unknown key 'acton'"), (object(), "but no object")],
)
def test_a_fault_in_a_mapping_names_the_entry(check, message):
    with pytest.raises(PolicyError, match=message):
        load_policy({"checks": [{"type": "numbers"}, check]})


@pytest.mark.parametrize(
    ("language", "text"), [("pt-BR", "br"), ("pt_br", "br"), ("pt-PT", "pt"), ("de", "ch"), ("fr", "en"), (None, "en")]
)
def test_a_message_falls_back_to_the_language_and_then_to_english(language, text):
    policy = make_policy(WORDS, message={"de-CH": "ch", "pt-BR": "br", "pt": "pt", "en": "en"})
    assert (policy.message_in(language), policy.message) == (text, "en")


def test_without_english_the_first_message_is_the_default():
    policy = load_policy({"message": {"nl": "Nee.", "de": "Nein."}, "checks": [WORDS]})
    assert policy.message_in("fr") == policy.message == "Nee."
    assert evaluate_sync(policy, Interaction(answer="falcon")).answer == "Nee."


def test_a_message_with_an_unquoted_colon_is_no_translation(write):
    with pytest.raises(PolicyError, match=r"p.yaml:1: message: .*put quotes around"):
        load_policy(write("p.yaml", "message: {Sorry: not that}\nchecks: [{type: numbers}]"))


def test_every_translation_and_source_kind_counts_in_the_revision():
    variants = [{}, {"message": {"en": "a"}}, {"message": {"en": "a", "de": "b"}}, {"source_kinds": {"t": "sql"}}]
    assert len({make_policy(WORDS, **options).revision for options in variants}) == len(variants)
