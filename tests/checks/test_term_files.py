import warnings

import pytest

from guardrails.errors import PolicyError, PolicyWarning
from guardrails.policy import load_policy
from tests.support import data_path, write_policy


def terms_of(folder, content):
    (folder / "terms.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_policy(write_policy(folder, {"type": "banned_terms", "terms_file": "terms.txt"})).checks[0].terms


@pytest.fixture(autouse=True)
def warnings_are_errors():
    warnings.simplefilter("error", PolicyWarning)


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff# Birds\r\n\r\n  night heron \r\nkite\r\nowl",
        "night heron\rkite\rowl\r",
        "night heron  # new\nkite\t# old, but kept\nowl #",
        "- night heron\n* kite\n• owl",
        "- [x] night heron\n- [ ] kite\n[X] owl",
        "1. night heron\n2. kite\n3) owl",
        "\"night heron\",\n'kite' # old\n“owl”",
        "night heron,\nkite;;\nowl\t",
        "night heron, kite,owl\n",
        "night heron;kite;owl",
        'night heron,"kite",owl',
        '"night heron", "kite"\n"owl"',
        '[\n  "night heron",\n  "kite",\n  "owl"\n]',
    ],
)
def test_a_list_is_read_however_it_is_written(tmp_path, content):
    assert terms_of(tmp_path, content) == ["kite", "night heron", "owl"]


def test_terms_that_look_like_formatting_are_kept(tmp_path):
    terms = ["#launch", "C#", "--force", "A*", "Acme, Inc.", "10,000 owls", "'tis", "issue #12"]
    assert terms_of(tmp_path, "\n".join([*terms, '"Smith, Ann"'])) == sorted([*terms, "Smith, Ann"])


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("owl\nkite, heron", 2),
        ("kite, heron", 1),
        ("owl\n\nkite #old", 3),
        ("owl // old", 1),
        ("Terms\nowl", 1),
        ("owl\n| kite |", 2),
        ("kite | heron\nowl", 1),
    ],
)
def test_a_doubtful_line_is_named(tmp_path, content, line):
    with pytest.warns(PolicyWarning, match=f"terms.txt:{line}: ") as caught:
        terms_of(tmp_path, content)
    assert len(caught) == 1


def test_a_file_without_terms_is_refused(tmp_path):
    with pytest.raises(PolicyError, match="holds no terms"):
        terms_of(tmp_path, "# none yet\n")


def test_the_reported_files_ban_their_terms(tmp_path):
    files = list(data_path("faults/files").glob("terms_*.txt"))
    assert files
    for file in files:
        assert {"project falcon", "osprey"} <= set(terms_of(tmp_path, file.read_bytes())), file.name
