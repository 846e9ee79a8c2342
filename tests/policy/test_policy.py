import json
import pickle

import jsonschema
import pytest
from ruamel.yaml import YAML

from guardrails import Check, Interaction, PolicyError, register
from guardrails.engine import evaluate_sync
from guardrails.limits import MAX_POLICY_BYTES
from guardrails.policy import load_policy, parse_untrusted_policy
from tests.support import ROOT, cli

CLEAN = """\
name: support
checks:
  - id: codenames
    type: banned_terms
    terms: [project falcon, café]
    action: block
    target: 99.9%
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        path = tmp_path / "policy.yaml"
        path.write_bytes(text.encode(encoding))
        return load_policy(path)

    return load


def banned(options):
    return f"name: p\nchecks:\n  - type: banned_terms\n    {options}\n"


def test_terms_are_the_strings_that_were_typed(load):
    policy = load(banned("terms: [no, off, 007, 1.10, true, null, 1e3, 0x1F, 2024-01-01, 12:30]"))
    typed = ["no", "off", "007", "1.10", "true", "null", "1e3", "0x1F", "2024-01-01", "12:30"]
    assert policy.checks[0].terms == sorted(typed)


def test_one_term_needs_no_list(load):
    assert load(banned("terms: 007")).checks[0].terms == ["007"]


def test_an_example_keeps_numbers_in_rows_and_text_in_answers(load):
    policy = load(banned("terms: a\n    examples: {pass: [1.10, {answer: 007, sources: [{rows: [{n: 1.10}]}]}]}"))
    bare, full = policy.checks[0].examples.passing
    assert (bare.answer, full.answer, full.sources[0].rows) == ("1.10", "007", [{"n": 1.1}])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN, "utf-16"),
        (CLEAN.replace("\n", "\r\n\r\n"), "utf-8"),
        ("# a comment\n---\n" + CLEAN.replace("99.9%", "0.999"), "utf-8"),
        (CLEAN.replace("block", "Block").replace("banned_terms", "BANNED_TERMS"), "utf-8"),
        (CLEAN.replace("[project falcon, café]", "[café, project falcon, café]"), "utf-8"),
        (CLEAN + "    applies_to: answer\n    timeout: 5000ms\n    examples: {pass: [fine]}\n", "utf-8"),
        (CLEAN.replace("name: support\n", "") + "name: support\n", "utf-8"),
    ],
)
def test_the_same_meaning_has_the_same_revision(load, text, encoding):
    assert load(text, encoding).revision == load(CLEAN).revision


@pytest.mark.parametrize(
    "change", [("block", "redact"), ("falcon", "heron"), ("99.9", "99"), ("name:", "mode: shadow\nname:")]
)
def test_another_meaning_has_another_revision(load, change):
    assert load(CLEAN.replace(*change)).revision != load(CLEAN).revision


def test_a_term_file_counts_by_its_terms(load, tmp_path):
    from_file = CLEAN.replace("terms: [project falcon, café]", "terms_file: terms.txt")
    (tmp_path / "terms.txt").write_bytes("# ours\r\n café \r\n\r\nproject falcon".encode("utf-8-sig"))
    assert load(from_file).revision == load(CLEAN).revision
    (tmp_path / "terms.txt").write_text("#hashtag\n")
    policy = load(from_file)
    assert policy.checks[0].terms == ["#hashtag"]
    (tmp_path / "terms.txt").unlink()
    assert pickle.loads(pickle.dumps(policy)).revision == policy.revision != load(CLEAN).revision


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("ok\ncafé".encode("cp1252"), "terms.txt:2: not UTF-8"),
        ("a".encode("utf-16-le"), "not UTF-8"),
        (b"\n", "no terms"),
    ],
)
def test_a_bad_term_file_is_named(load, tmp_path, content, cause):
    (tmp_path / "terms.txt").write_bytes(content)
    with pytest.raises(PolicyError, match=f"policy.yaml:4: .*{cause}"):
        load(banned("terms_file: terms.txt"))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CLEAN.replace("action", "acton"), 6, "unknown key 'acton'; did you mean 'action'"),
        (CLEAN.replace("checks", "Checks"), 2, "did you mean 'checks'"),
        (CLEAN.replace("type", "tpye"), 4, "did you mean 'type'"),
        (CLEAN.replace("terms:", "term:"), 5, "did you mean 'terms'"),
        (CLEAN.replace("banned_terms", "baned_terms"), 4, "did you mean 'banned_terms'"),
        (CLEAN + "    examples:\n      fails: [x]\n", 9, "did you mean 'fail'"),
        (CLEAN + "    examples:\n      fail:\n        - anwser: x\n", 10, "did you mean 'answer'"),
        (CLEAN.replace("block", "deny"), 6, "'deny' is not one of"),
        (CLEAN.replace("99.9%", "99.9"), 7, "write it like 99.5% or 0.995"),
        (CLEAN + "    timeout: soon\n", 8, "not a duration"),
        (CLEAN + "    action: flag\n", 8, "appears twice"),
        (CLEAN + "    when: {tenant: eu}\n", 8, "metadata.KEY"),
        (CLEAN + "    background: true\n", 3, "only flag"),
        (CLEAN + "  - {id: codenames, type: banned_terms, terms: x}\n", 8, "two checks have the id"),
        (CLEAN.replace("    action", "\taction"), 6, "not valid YAML: a tab"),
        (CLEAN.replace("name: ", "name:\xa0"), 1, "a no-break space"),
        (CLEAN.replace("action: ", "action:\xa0"), 6, "a no-break space"),
        (banned("terms: ['\u200b']"), 4, "visible character"),
        (banned("terms: [note: this]"), 4, "put quotes"),
        (banned("terms_file: nowhere.txt"), 4, "cannot read"),
        (banned("terms: !!python/object/apply:os.getcwd []"), 4, "tag"),
        (banned("action: flag"), 3, "needs `terms`"),
        (banned("terms: &loop [*loop]"), 4, "nested"),
        (banned("terms: " + "[" * 5000), 4, "nested"),
        ("name: p\nchecks: []\n", 2, "at least one check"),
        ("checks:\n  - numbers\n", 2, "like `- type: numbers`"),
        (CLEAN + "    when: {metadata: {tenant: eu}}\n", 8, "`metadata.tenant: eu`"),
        ("", 1, "empty"),
        ("- a\n", 1, "a mapping"),
    ],
)
def test_a_fault_has_its_file_line_and_cause(load, text, line, cause):
    with pytest.raises(PolicyError) as raised:
        load(text)
    assert f"policy.yaml:{line}: " in str(raised.value)
    assert cause in str(raised.value)


def test_a_policy_past_a_limit_is_refused(load):
    with pytest.raises(PolicyError, match="larger than"):
        load(CLEAN + "#" * MAX_POLICY_BYTES)
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(PolicyError, match="aliases"):
        load("\n".join(["a0: &a0 x", *levels]))


def test_aliases_and_merges_share_options(load):
    policy = load("checks:\n  - &a {id: a, type: banned_terms, terms: [x], action: block}\n  - {<<: *a, id: b}\n")
    assert [(check.id, check.action) for check in policy.checks] == [("a", "block"), ("b", "block")]
    assert policy.name == "policy"


@register
class Shouting(Check):
    type = "shouting"

    def run(self, interaction):
        return self.failed("shouting", "Capitals.") if interaction.answer.isupper() else self.passed()


@pytest.mark.parametrize("check", ["{type: shouting}", "{type: judge}", "{type: banned_terms, terms_file: README.md}"])
def test_an_untrusted_policy_reads_no_file_and_runs_no_code(check, monkeypatch):
    monkeypatch.chdir(ROOT)
    with pytest.raises(PolicyError, match=r"may not read files|only built-in checks"):
        parse_untrusted_policy(f"checks: [{check}]")


def test_a_registered_type_runs(load):
    assert evaluate_sync(load("checks: [{type: shouting}]"), Interaction(answer="NO")).action == "flag"


@pytest.mark.parametrize("name", ["short", "links"])  # a user's `links` is older than ours
def test_a_type_comes_from_an_entry_point(tmp_path, name):
    (tmp_path / "house.py").write_text(
        "from guardrails import Check\n"
        "class Short(Check):\n"
        f"    type = '{name}'\n"
        "    most: int\n"
        "    async def run(self, interaction):\n"
        "        return self.failed('long', 'Too long.') if len(interaction.answer) > self.most else self.passed()\n"
    )
    (info := tmp_path / "house-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: house\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[guardrails.checks]\n{name} = house:Short\n")
    (tmp_path / "p.yaml").write_text(f"checks: [{{type: {name}, most: 3}}]")
    done = cli("check", "p.yaml", "--json", input="long answer", cwd=tmp_path)
    assert json.loads(done.stdout)["results"][0]["category"] == "long"


def test_a_users_check_keeps_a_name_that_became_built_in(monkeypatch):
    monkeypatch.setattr("guardrails.checks.registry._registered", {})

    @register
    class OwnSql(Check):
        type = "sql"

        def run(self, interaction):
            return self.passed()

    class OwnNumbers(OwnSql):
        type = "numbers"

    assert isinstance(load_policy({"checks": [{"type": "sql"}]}).checks[0], OwnSql)
    assert not isinstance(parse_untrusted_policy("checks: [{type: sql}]").checks[0], OwnSql)
    with pytest.raises(ValueError, match="built-in"):
        register(OwnNumbers)


def test_the_schema_accepts_what_loads_and_marks_what_does_not():
    validator = jsonschema.Draft202012Validator(json.loads(cli("schema").stdout))
    validator.check_schema(validator.schema)
    yaml = YAML(typ="safe")
    shipped = [path.read_text("utf-8") for path in (ROOT / "policies").glob("*.yaml")]
    assert shipped
    for text in [CLEAN, banned("terms: [007]\n    when: {route: sql}"), *shipped]:
        validator.validate(yaml.load(text))
    for text in [CLEAN.replace("action", "acton"), CLEAN.replace("block", "deny"), CLEAN.replace("banned_", "")]:
        assert not validator.is_valid(yaml.load(text))
