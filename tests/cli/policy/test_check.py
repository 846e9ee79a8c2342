import json

import pytest

from tests.doubles import terms
from tests.support import cli, write_policy


@pytest.fixture
def policy(tmp_path):
    return write_policy(tmp_path, terms("night heron", action="redact"))


def test_plain_text_is_the_answer(policy):
    assert cli("check", policy, input="[1] A wren.\n").returncode == 0
    done = cli("check", policy, "-", input="A Night Heron \x1b[2J.")
    assert done.returncode == 1
    assert "A »Night Heron« " in done.stdout
    assert "A [redacted] " in done.stdout
    assert "\x1b" not in done.stdout


def test_json_as_windows_saves_it(policy, tmp_path):
    (file := tmp_path / "one.json").write_bytes('\r\n{"id": "a",\r\n "answer": "night heron"}\r\n'.encode("utf-8-sig"))
    verdict = json.loads(cli("check", policy, file, "--json").stdout)
    assert (verdict["id"], verdict["answer"]) == ("a", "[redacted]")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"answer":\n"cut', ":2: not an Interaction in JSON"),
        (b'{"answr": "x"}', ":1: not an Interaction: answer: Field required"),
        (b'{"answer": "x"}\n{"answer": "y"}', ":2: not an Interaction in JSON: more than one"),
        (b"a\ncaf\xe9", ":2: not UTF-8"),
        (b'{"a":' * 100_000, ":1: nested"),
    ],
    ids=range(5),
)
def test_bad_input_is_one_message(policy, tmp_path, content, cause):
    (file := tmp_path / "one.json").write_bytes(content)
    done = cli("check", policy, file)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert f"one.json{cause}" in done.stderr
