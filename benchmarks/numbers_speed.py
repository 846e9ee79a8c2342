"""The CPU time of `numbers` over 10,000 rows, as a multiple of `json.dumps` of those rows, and how that time grows.

python benchmarks/numbers_speed.py [--rounds N] [--only rows|growth]
"""

import argparse
import json
import random
import time
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import partial

from comparison.inputs import cited_answer

from guardrails import Interaction
from guardrails.checks.numbers import Numbers

ROWS = 10_000
TARGETS = {"right": 4, "wrong": 6}
MOST_GROWTH = 12  # times the time, for ten times the input
WORDS = ["North", "South", "Harbour", "Market", "Old Town", "Airport", "Station", "Park", "River", "Hill"]
CHECK = Numbers(timeout="60s")


def numbered_store(number, chance):
    return {
        "store": f"Store {number + 1}",
        "region": chance.choice(["West", "East", "Central"]),
        "opened": date(2015, 1, 1) + timedelta(days=chance.randrange(3000)),
        "revenue": round(chance.uniform(1e5, 1e7), 2),
        "cost": round(chance.uniform(1e4, 1e5), 2),
        "orders": chance.randrange(1000, 90_000),
        "staff": chance.randrange(3, 200),
        "return_rate": round(chance.uniform(0.01, 0.2), 4),
    }


def named_store(number, chance):
    return numbered_store(number, chance) | {"store": " ".join(WORDS[int(digit)] for digit in f"{number:04}")}


def store_from_a_driver(number, chance):
    row = named_store(number, chance)
    row["revenue"] = Decimal(f"{row['revenue']:.2f}")
    row["cost"] = chance.choice([None, Decimal(f"{row['cost']:.2f}")])
    row["staff"] = chance.choice([None, row["staff"]])
    row["closed_at"] = chance.choice([None, datetime(2024, 1, 1) + timedelta(seconds=chance.randrange(10**7))])
    del row["return_rate"]
    return row


def store_in_cents(number, chance):
    row = numbered_store(number, chance)
    row["revenue_cents"] = round(row.pop("revenue") * 100)
    row["cost_cents"] = round(row.pop("cost") * 100)
    return row


def store_as_text(number, chance):
    row = numbered_store(number, chance)
    return row | {"revenue": f"${row['revenue']:,.2f}", "cost": f"${row['cost']:,.2f}"}


SHAPES = {
    "a number in each name": numbered_store,
    "names that share words": named_store,
    "the same, with `Decimal`, `datetime` and nulls": store_from_a_driver,
    "amounts in cents": store_in_cents,
    "amounts as text": store_as_text,
}


def make_rows(make_row, count):
    chance = random.Random(1)
    return [make_row(number, chance) for number in range(count)]


def revenue_of(row):
    if "revenue_cents" in row:
        return row["revenue_cents"] / 100
    return float(str(row["revenue"]).lstrip("$").replace(",", ""))


def make_answer(rows, kind):
    lines = ["| Store | Opened | Revenue | Orders |", "|---|---|---|---|"]
    for place, row in enumerate(sorted(rows, key=revenue_of, reverse=True)[:10]):
        revenue = revenue_of(row)
        if kind == "wrong" and place == 4:
            revenue *= 1.07
        lines.append(f"| {row['store']} | {row['opened']} | ${revenue:,.0f} | {row['orders']:,} |")
    return "These stores lead on revenue:\n\n" + "\n".join(lines)


def cpu_time(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def check_time(answer, sources, outcome="pass"):
    """A reading is kept with its interaction, so each turn gets a new one."""
    interaction = Interaction(answer=answer, sources=sources)
    start = time.process_time()
    result = CHECK.run(interaction)
    del interaction  # to free the reading is part of its cost
    seconds = time.process_time() - start
    if result.outcome != outcome:
        raise SystemExit(f"The outcome should be {outcome}, and is {result.outcome}: {result.critique}")
    return seconds


def rows_timer(rows, kind):
    outcome = {"right": "pass", "wrong": "fail"}[kind]
    return partial(check_time, make_answer(rows, kind), [{"kind": "sql", "rows": rows}], outcome)


def least_times(timers, rounds):
    """The timers take turns, so that a busy moment falls on all alike."""
    turns = [[timer() for timer in timers] for _ in range(rounds)]
    return [min(times) for times in zip(*turns, strict=True)]


def print_rows(rounds):
    print("| rows | answer | time | times `json.dumps` | target |\n|---|---|---|---|---|")
    for shape, make_row in SHAPES.items():
        rows = make_rows(make_row, ROWS)
        plain = json.loads(json.dumps(rows, default=str))  # so that `json.dumps` is timed at its fastest
        for kind, target in TARGETS.items():
            ours, dumps = least_times([rows_timer(rows, kind), partial(cpu_time, partial(json.dumps, plain))], rounds)
            print(f"| {shape} | {kind} | {ours * 1000:.0f} ms | {ours / dumps:.1f} | {target} |", flush=True)


def print_growth(rounds):
    def text_timer(**sizes):
        return partial(check_time, *cited_answer(**sizes))

    timers = {
        "answer, from 20 KB": [text_timer(answer_size=size) for size in (20_000, 200_000)],
        "sources, from 100 KB": [text_timer(sources_size=size) for size in (100_000, 1_000_000)],
    }
    for kind in TARGETS:
        tables = [make_rows(named_store, count) for count in (ROWS, 10 * ROWS)]
        timers[f"rows, from {ROWS:,}, with a {kind} answer"] = [rows_timer(rows, kind) for rows in tables]
    print("| ten times the | time before | time after | growth | target |\n|---|---|---|---|---|")
    for name, pair in timers.items():
        before, after = least_times(pair, rounds)
        print(f"| {name} | {before * 1000:.0f} ms | {after * 1000:.0f} ms | {after / before:.1f} | {MOST_GROWTH} |")


def main():
    parts = {"rows": print_rows, "growth": print_growth}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    for part in arguments.only:
        parts[part](arguments.rounds)
        print()


if __name__ == "__main__":
    main()
