"""How often `numbers` passes right answers, catches wrong ones, and corrects them.

    python benchmarks/numbers_accuracy.py [FOLDER] [--sets NAME...] [--rules]

The model-written sets beside this script are always scored. FOLDER adds its SET.jsonl files of Interactions, in which
`metadata.spans` marks the wrong text. Each of those sets is split in two by its sources: numbers_weights.py fits on one
half, and the other is held out. With --rules, each derivation rule is switched off in turn.
"""

import argparse
import json
import re
import zlib
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from everyday_sets import interactions
from ruamel.yaml import YAML

from guardrails import Interaction
from guardrails.checks.numbers import Numbers, check
from guardrails.checks.numbers.rules import RULES
from guardrails.language import SHIPPED
from guardrails.reading import read
from guardrails.text.deadline import Deadline

HERE = Path(__file__).parent
WRONG_ENDINGS = ("_wrong", "planted", "labelled")
CHOICE = re.compile(r"«(.*?)\|(.*?)»")


class Mark(NamedTuple):
    """What became of one answer."""

    is_right: bool  # by default, where a doubt fails too
    is_surely_right: bool  # with `on_doubt: allow`
    is_changed: bool  # by `action: correct`
    is_restored: bool


def is_wrong_set(name):
    return name.endswith(WRONG_ENDINGS)


def is_held_out(case):
    return zlib.crc32(json.dumps(case["sources"]).encode()) % 2 == 1


def worked_sets():
    written = YAML(typ="safe").load(HERE / "numbers_worked.yaml")
    right, wrong = [], []
    for entry in written["answers"]:
        sources = [written["sources"][name] for name in entry.get("sources", ["income", "balance", "cash"])]
        case = {"query": entry["query"], "sources": sources, "answer": CHOICE.sub(r"\1", entry["answer"])}
        choice = CHOICE.search(entry["answer"])
        metadata = {"spans": [(choice.start(), choice.start() + len(choice[2]))], "original": case["answer"]}
        right.append(case)
        wrong.append({**case, "answer": CHOICE.sub(r"\2", entry["answer"]), "metadata": metadata})
    return {"own worked": right, "own worked_wrong": wrong}


def written_sets(folder, prefix):
    sets = defaultdict(list)
    for path in sorted(folder.glob("*.yaml")):
        for name, case in interactions(path):
            sets[f"{prefix} {path.stem}{'_wrong' * is_wrong_set(name)}"].append(case)
    return sets


def own_sets():
    return written_sets(HERE / "everyday", "own") | worked_sets()


def unfitted_sets():
    """Kept apart from own_sets(), on which the weights are fitted."""
    return written_sets(HERE / "everyday" / "unfitted", "unfitted")


def folder_sets(folder):
    sets = {}
    for path in sorted(folder.glob("*.jsonl")):
        sets[path.stem] = [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]
    originals = {f"{case['id']}-planted": case["answer"] for case in sets.get("clean", [])}
    for case in sets.get("planted", []):
        case["metadata"]["original"] = originals.get(case["id"])
    return sets


def corrected(case, findings):
    """The answer that `action: correct` delivers, or None where it blocks or has nothing to put right."""
    sure = [finding for finding in findings if finding.sure]
    if not sure or any(finding.correction is None for finding in sure):
        return None
    answer = case["answer"]
    for finding in reversed(sure):
        answer = answer[: finding.start] + finding.correction + answer[finding.end :]
    if any(finding.sure for finding in Numbers().run(Interaction(**{**case, "answer": answer})).findings):
        return None
    return answer


def mark(name, case):
    """A catch counts only where a finding overlaps the wrong text."""
    findings = Numbers().run(Interaction(**case)).findings
    metadata = case.get("metadata", {})
    delivered = corrected(case, findings)
    repair = delivered is not None, delivered is not None and delivered == metadata.get("original")
    if not is_wrong_set(name):
        return Mark(not findings, not any(finding.sure for finding in findings), *repair)
    spans = metadata.get("spans") or [(0, len(case["answer"]))]
    catches = [each for each in findings if any(each.start < end and start < each.end for start, end in spans)]
    return Mark(bool(catches), any(finding.sure for finding in catches), *repair)


def share(flags):
    flags = list(flags)
    return f"{sum(flags) / len(flags):.1%}" if flags else "-"


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_marks(title, name, cases, marks):
    has_originals = all(case.get("metadata", {}).get("original") for case in cases)
    changed = [each for each in marks if each.is_changed]
    print_row(
        title,
        len(marks),
        "be caught" if is_wrong_set(name) else "pass",
        share(each.is_right for each in marks),
        share(each.is_surely_right for each in marks),
        share(each.is_changed for each in marks),
        share(each.is_restored for each in marks) if has_originals else "-",
        share(each.is_restored for each in changed) if has_originals else "-",
    )


def print_accuracy(sets):
    print_row("set", "answers", "should", "default", "sure alone", "corrected", "restored", "exact corrections")
    print_row(*["---"] * 8)
    for name, cases in sets.items():
        marks = [mark(name, case) for case in cases]
        print_marks(name, name, cases, marks)
        held_out = [each for case, each in zip(cases, marks, strict=True) if is_held_out(case)]
        if held_out and not name.startswith("own"):
            print_marks("its held-out half", name, cases, held_out)


def rules_in_use(case):
    """Those that explain one of the answer's figures, or give the value that stands against one."""
    reading = read(Interaction(**case), Deadline(60), SHIPPED)
    terms = [claim.ruling.term for claim in check.audited_answer(reading) if claim.ruling.term]
    return {each.rule for term in terms for each in (term, *term.parts)}


def print_rules(sets):
    """A rule gains the right answers that pass only with it, and costs the wrong ones that it lets through."""
    print_row("rule", "answers that use it", "right answers gained", "wrong answers missed", "sure catches gained")
    print_row(*["---"] * 5)
    users = defaultdict(list)
    for name, cases in sets.items():
        for case in cases:
            used = rules_in_use(case)
            before = used and mark(name, case)
            for rule in used:
                users[rule].append((name, case, before))
    for rule in RULES:
        counts = Counter()
        with mock.patch.object(check, "RULES", [other for other in RULES if other is not rule]):
            for name, case, before in users[rule.name]:
                without = mark(name, case)
                if is_wrong_set(name):
                    counts["missed"] += without.is_right - before.is_right
                    counts["sure"] += before.is_surely_right - without.is_surely_right
                else:
                    counts["gained"] += before.is_right - without.is_right
        print_row(rule.name, len(users[rule.name]), counts["gained"], counts["missed"], counts["sure"])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--sets", nargs="+", default=[""], help="only those whose names hold one of these")
    parser.add_argument("--rules", action="store_true", help="show what each derivation rule gains and costs")
    arguments = parser.parse_args()
    sets = own_sets() | unfitted_sets() | (folder_sets(arguments.folder) if arguments.folder else {})
    sets = {name: cases for name, cases in sets.items() if any(part in name for part in arguments.sets)}
    (print_rules if arguments.rules else print_accuracy)(sets)


if __name__ == "__main__":
    main()
