"""How long the calibration page and the lists that it links to take, with 20,000 labelled answers.

python benchmarks/calibration.py [--labels 20000] [--db URL]
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta

from starlette.testclient import TestClient

from guardrails import Interaction
from guardrails.evals.store import Entry, NewEval, Store
from guardrails.evals.store.store import BATCH_SIZE
from guardrails.evals.web import create_app

START = datetime(2026, 1, 1, tzinfo=UTC)
FAILED_BY_PEOPLE = 0.2
AGREEMENT = {"numbers": 0.95, "citations": 0.9, "codenames": 0.8, "judge": 0.85}
ROUNDS = 5
MISSED = "check=numbers&result=pass&people=false"
PAGES = ["/calibration", "/calibration?route=sql", f"/review?{MISSED}", f"/review/answer?at=a7&{MISSED}", "/"]


def entry(number, rng):
    interaction = Interaction(
        id=f"a{number}",
        created_at=START + timedelta(minutes=2 * number),
        query=f"What was the revenue of shop {number}?",
        answer=f"Revenue was ${rng.random():.2f}M [1]. " + "It rose with sales of desks and chairs. " * 10,
        route=rng.choice(["rag", "sql"]),
        sources=["Revenue rose. " * 150],
    )
    is_good = rng.random() >= FAILED_BY_PEOPLE
    evals = [NewEval(evaluator_name="person", human_eval=True, outcome=is_good, critique="Read against the source.")]
    for name, agreement in AGREEMENT.items():
        agrees = rng.random() < agreement
        evals.append(NewEval(evaluator_name=name, outcome=is_good == agrees, eval_prompt=f'{{"id": "{name}"}}'))
    return Entry(interaction, evals)


def fill(url, size):
    rng = random.Random(0)
    with Store(url) as store:
        for first in range(0, size, BATCH_SIZE):
            store.add([entry(number, rng) for number in range(first, min(first + BATCH_SIZE, size))])


def seconds(client, path):
    """By the clock, and of this process's CPU, which leaves out a PostgreSQL server's share."""
    clock, cpu = time.perf_counter(), time.process_time()
    client.get(path).raise_for_status()
    return time.perf_counter() - clock, time.process_time() - cpu


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--labels", type=int, default=20_000)
    parser.add_argument("--db", help="an empty database, in place of a SQLite file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        url = options.db or f"{folder}/labels.db"
        print(f"storing {options.labels:,} answers, each with a label and {len(AGREEMENT)} evals", file=sys.stderr)
        fill(url, options.labels)
        print(f"{f'page, in seconds (median of {ROUNDS})':<66}{'clock':>7}{'CPU':>7}")
        with TestClient(create_app(url, hosts=["testserver"])) as client:
            for path in PAGES:
                clock, cpu = map(statistics.median, zip(*(seconds(client, path) for _ in range(ROUNDS)), strict=True))
                print(f"{path:<66}{clock:>7.2f}{cpu:>7.2f}")


if __name__ == "__main__":
    main()
