"""The CPU time of `numbers` on a ten-row answer over 10,000 rows, as a multiple of `json.dumps` of those rows.

python benchmarks/numbers_speed.py [--rounds N]
"""

import argparse
import json
import random
import time
from datetime import date, timedelta

from guardrails import Interaction
from guardrails.checks.numbers import Numbers

ROWS = 10_000
TARGETS = {"right": 4, "wrong": 6}
WORDS = ["North", "South", "Harbour", "Market", "Old Town", "Airport", "Station", "Park", "River", "Hill"]
NAMINGS = {
    "a number in each name": lambda row: f"Store {row + 1}",
    "names that share words": lambda row: " ".join(WORDS[int(digit)] for digit in f"{row:04}"),
}


def make_rows(name_of):
    chance = random.Random(1)
    return [
        {
            "store": name_of(row),
            "region": chance.choice(["West", "East", "Central"]),
            "opened": (date(2015, 1, 1) + timedelta(days=chance.randrange(3000))).isoformat(),
            "revenue": round(chance.uniform(1e5, 1e7), 2),
            "cost": round(chance.uniform(1e4, 1e5), 2),
            "orders": chance.randrange(1000, 90_000),
            "staff": chance.randrange(3, 200),
            "return_rate": round(chance.uniform(0.01, 0.2), 4),
        }
        for row in range(ROWS)
    ]


def make_answer(rows, *, wrong):
    lines = ["| Store | Revenue | Orders |", "|---|---|---|"]
    for place, row in enumerate(sorted(rows, key=lambda row: -row["revenue"])[:10]):
        revenue = row["revenue"] * (1.07 if wrong and place == 4 else 1)
        lines.append(f"| {row['store']} | ${revenue:,.0f} | {row['orders']:,} |")
    return "These stores lead on revenue:\n\n" + "\n".join(lines)


def least_time(work, rounds):
    times = []
    for _ in range(rounds):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def measure(rows, kind, rounds):
    check, answer = Numbers(timeout="60s"), make_answer(rows, wrong=kind == "wrong")
    # A reading is kept with its interaction, so each round gets a new one.
    interactions = [Interaction(answer=answer, sources=[{"kind": "sql", "rows": rows}]) for _ in range(rounds + 1)]
    outcome = check.run(interactions.pop()).outcome
    if outcome != {"right": "pass", "wrong": "fail"}[kind]:
        raise SystemExit(f"The {kind} answer got the outcome {outcome}.")
    return least_time(lambda: check.run(interactions.pop()), rounds), least_time(lambda: json.dumps(rows), rounds)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    print("| rows | answer | time | times `json.dumps` | target |\n|---|---|---|---|---|")
    for naming, name_of in NAMINGS.items():
        rows = make_rows(name_of)
        for kind, target in TARGETS.items():
            ours, dumps = measure(rows, kind, rounds)
            print(f"| {naming} | {kind} | {ours * 1000:.0f} ms | {ours / dumps:.1f} | {target} |")


if __name__ == "__main__":
    main()
