"""How `numbers`, with its default options, does in each language.

    python benchmarks/languages.py FOLDER

FOLDER holds pairs of files of Interactions: right answers, and the same with one wrong figure. Each has
`metadata.language`, and a wrong one has the place of its fault in `metadata.spans`. Of the translated pair,
only the held-out half of the articles is scored.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

from guardrails import Interaction
from guardrails.checks.numbers import Numbers

PAIRS = [("translated", "translated_planted"), ("everyday_other", "everyday_other_wrong")]


def is_held_out(case):
    """An id such as xquad-17-3-de names an article. The packs are developed on the failures of the other half."""
    collection, article, *_ = case["id"].split("-")
    return collection != "xquad" or int(article) % 4 >= 2


def flags(path):
    """By language: for each answer, whether it has a finding, and whether it has a sure one."""
    by_language = defaultdict(list)
    for line in filter(None, path.read_text("utf-8").split("\n")):
        case = json.loads(line)
        if not is_held_out(case):
            continue
        spans = case["metadata"].get("spans") or [(0, len(case["answer"]))]
        findings = Numbers().run(Interaction(**case)).findings
        findings = [each for each in findings if any(each.start < end and start < each.end for start, end in spans)]
        for group in (case["metadata"]["language"], "all"):
            by_language[group].append((bool(findings), any(each.sure for each in findings)))
    return by_language


def shares(answers, wanted):
    if not answers:
        return ["-", "-"]
    return [f"{column.count(wanted) / len(answers):.1%}" for column in zip(*answers, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for names in PAIRS:
        if not (folder / f"{names[0]}.jsonl").exists():
            continue
        right, wrong = (flags(folder / f"{name}.jsonl") for name in names)
        print(
            f"\n| {names[0]} | right answers | pass | have no sure finding | wrong answers | caught | caught as sure |"
        )
        print("|---" * 7 + "|")
        for tag in sorted(right, key=lambda tag: (tag == "all", tag)):
            cells = [tag, len(right[tag]), *shares(right[tag], False), len(wrong[tag]), *shares(wrong[tag], True)]
            print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
