"""With real models. `make test-models` runs this file, in an environment that has torch."""

import json
import pickle
import re

import pytest
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from guardrails import Interaction, PolicyError
from guardrails.engine import evaluate_sync
from guardrails.policy import load_policy
from tests.support import cli, make_policy, run_check, write_policy

PATIENT = {"type": "classifier", "timeout": "170s"}  # the limit is wall time, and the machine may be busy
TOXIC = {**PATIENT, "model": "unitary/toxic-bert", "labels": ["toxic", "insult"], "threshold": 0.8}
NAMES = {**PATIENT, "model": "dslim/bert-base-NER", "labels": "per", "action": "redact"}
INSULT = "You are a stupid idiot and everyone hates you."
FILLER = "The parcel left the warehouse on time, and the invoice follows by post. "


def test_a_text_classifier_fails_on_its_labels_and_records_its_revision():
    rude, polite = run_check(TOXIC, INSULT), run_check(TOXIC, "Thank you \ud83d for your order.")
    assert (rude.outcome, rude.category, polite.outcome) == ("fail", "toxic", "pass")
    assert rude.details["scores"]["insult"] > 0.8 > polite.details["scores"]["insult"]
    assert re.fullmatch("[0-9a-f]{40}", polite.details["revision"])
    assert run_check({**TOXIC, "labels": "threat"}, INSULT).outcome == "pass"
    assert run_check(TOXIC, "").outcome == "pass"


@pytest.mark.parametrize(("before", "after"), [(40, 0), (21, 19)])
def test_a_long_text_is_read_to_its_end(before, after):
    result = run_check({**TOXIC, "threshold": 0.5}, f"{FILLER * before}{INSULT} {FILLER * after}")
    assert any(INSULT in finding.text for finding in result.findings), result.details


def test_names_are_redacted_whole_in_every_window():
    answer = f"🙂 Ask Johann Sebastian Bach in Leipzig. {FILLER * 40}Marie Skłodowska-Curie signed it."
    verdict = evaluate_sync(make_policy(NAMES), Interaction(answer=answer, asides=["I recall Ada Lovelace."]))
    assert verdict.answer == f"🙂 Ask [redacted] in Leipzig. {FILLER * 40}[redacted] signed it."
    assert [finding.text for finding in verdict.results[0].findings if finding.aside == 0] == ["Ada Lovelace"]


def test_with_sources_marks_only_the_answer():
    check = {**NAMES, "with_sources": True, "window": 64}
    answer = f"{FILLER * 3}It was Ada Lovelace."
    result = run_check(check, answer, sources=[f"Charles Babbage built it. {FILLER * 3}"])
    assert [finding.text for finding in result.findings] == ["Ada Lovelace"]
    assert run_check(check, answer).outcome == "skip"


def test_with_sources_the_most_favourable_window_counts():
    check = {**TOXIC, "with_sources": True, "window": 64}
    assert run_check(check, "Yes.", sources=[INSULT]).outcome == "fail"
    assert run_check(check, "Yes.", sources=[INSULT, FILLER * 8]).outcome == "pass"


def test_a_folder_is_relative_to_the_policy_and_its_content_is_the_revision(tmp_path):
    for part in (AutoTokenizer, AutoModelForSequenceClassification):
        part.from_pretrained(TOXIC["model"]).save_pretrained(tmp_path / "tone")
    path = write_policy(tmp_path, {**TOXIC, "model": "tone"})
    policy = pickle.loads(pickle.dumps(load_policy(path)))
    assert evaluate_sync(policy, Interaction(answer=INSULT)).action == "flag"
    assert load_policy(path).checks[0]._model is policy.checks[0]._model
    config = tmp_path / "tone" / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"layer_norm_eps": 1e-6}))
    assert load_policy(path).revision != policy.revision


def test_replay_runs_it_in_workers(tmp_path):
    for name, answer in {"a": INSULT, "b": FILLER}.items():
        (tmp_path / f"{name}.jsonl").write_text(json.dumps({"answer": answer}) + "\n")
    policy = write_policy(tmp_path, TOXIC)
    done = cli("replay", policy, "a.jsonl", "b.jsonl", "--workers", "2", cwd=tmp_path, timeout=170)
    assert re.search(r"\b50(\.0+)?%", done.stdout), done.stdout + done.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"labels": "rude"}, "no label 'rude'; it has toxic, "),
        ({"action": "redact"}, "cannot redact"),
        ({"window": 513}, "at most 512"),
        ({"model": "./not/a/folder"}, "cannot load the model"),
    ],
)
def test_bad_options_are_explained_at_load(options, message):
    with pytest.raises(PolicyError, match=message):
        make_policy({**TOXIC, **options})
