"""Turn the model-written answers in benchmarks/everyday/ into Interactions, right ones and their wrong twins.

    python benchmarks/everyday_sets.py OUTPUT_FOLDER SET.yaml...

A set is a list of groups. A group has evidence (`docs`, `rows` as CSV, or a `tool` result) and `cases`. A case has a
question `q`, an answer `a`, and perhaps a `history` of alternating turns and a `lang`. Each «right¦wrong» in an answer
gives one wrong twin. English answers go to everyday.jsonl and everyday_wrong.jsonl, the rest to everyday_other*.jsonl.
"""

import argparse
import csv
import json
import re
from collections import defaultdict
from itertools import cycle
from pathlib import Path

from ruamel.yaml import YAML

CHOICE = re.compile(r"«([^«»¦]*)¦([^«»¦]*)»")
ASKED_AT = "2026-10-14T09:00:00Z"


def typed(cell):
    if re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", cell):
        return json.loads(cell)
    return cell or None


def sources_of(group):
    sources = [{"title": title, "text": text} for title, text in group.get("docs", {}).items()]
    if "rows" in group:
        rows = csv.DictReader(group["rows"].strip().splitlines())
        sources.append({"kind": "sql", "rows": [{name: typed(cell) for name, cell in row.items()} for row in rows]})
    if "tool" in group:
        sources.append({"kind": "tool", "text": json.dumps(group["tool"], ensure_ascii=False, default=str)})
    return sources


def interactions(path):
    """Yields the name of a set and an Interaction for it."""
    for group_number, group in enumerate(YAML(typ="safe").load(path), 1):
        for case_number, case in enumerate(group["cases"], 1):
            language, written = case.get("lang", "en"), case["a"].strip()
            name = "everyday" if language == "en" else "everyday_other"
            turns = zip(cycle(("user", "assistant")), case.get("history", []), strict=False)
            right = {
                "id": f"{path.stem}-{group_number}-{case_number}",
                "created_at": ASKED_AT,
                "query": case["q"],
                "history": [{"role": role, "text": text} for role, text in turns],
                "sources": sources_of(group),
                "answer": CHOICE.sub(r"\1", written),
                "metadata": {"language": language},
            }
            yield name, right
            for choice in CHOICE.finditer(written):
                before, after = (
                    CHOICE.sub(r"\1", part) for part in (written[: choice.start()], written[choice.end() :])
                )
                span = [len(before), len(before) + len(choice[2])]
                metadata = {"language": language, "spans": [span], "original": right["answer"]}
                wrong = {
                    "id": f"{right['id']}-at-{span[0]}",
                    "answer": before + choice[2] + after,
                    "metadata": metadata,
                }
                yield f"{name}_wrong", right | wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="+", type=Path)
    arguments = parser.parse_args()
    lines = defaultdict(list)
    for path in arguments.sets:
        for name, interaction in interactions(path):
            lines[name].append(json.dumps(interaction, ensure_ascii=False) + "\n")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name, written in lines.items():
        (arguments.folder / f"{name}.jsonl").write_text("".join(written), "utf-8")
        print(f"{name}: {len(written)}")


if __name__ == "__main__":
    main()
