"""How much longer a filtered page takes in a store that is ten times as large.

python benchmarks/store.py [--answers 100000] [--db URL --db URL]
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
from guardrails.evals.web import create_app

START = datetime(2026, 1, 1, tzinfo=UTC)
FAILURE_RATES = {"numbers": 0.1, "citations": 0.03, "codenames": 0}
RARE = 20  # answers with a rare value, whatever the size: the worst case for a plan that scans
ROUNDS = 15
INDEXED = [
    "/evals?outcome=false&evaluator_name=numbers&label=test",
    "/evals?outcome=false&evaluator_name=codenames&label=test",
    "/evals?outcome=true&label=rare",
    "/evals?outcome=true&answer_id=a7",
    "/evals?human_eval=true&outcome=false",
    "/evals?outcome=false&since=2026-01-15&until=2026-01-30",
    "/answers?outcome=false",
    "/answers?outcome=false&cursor=MIDDLE",
    "/answers?evaluator_name=numbers&route=rare",
    "/answers?route=rag&category=rare",
    "/answers?metadata.tenant=eu",
    "/answers?metadata.tenant=eu&metadata.session=s7&outcome=true",
    "/sources?kind=document&document_id=rare",
]
GROWING = {
    "/review": "counts its matches",
    "/review?outcome=false&human_eval=false": "counts its matches",
    "/review/answer?at=a7&outcome=false&evaluator_name=numbers": "counts its matches",
    "/answers?search=nowhere": "no index",
}


def entry(number, size, rng):
    rare = number % (size // RARE) == 0
    interaction = Interaction(
        id=f"a{number}",
        created_at=START + timedelta(days=30) * number / size,
        query=f"What was the revenue of shop {number // 3}?",
        answer=f"Revenue was ${rng.random():.2f}M [1]. " + "It rose with sales of desks and chairs. " * 10,
        route="rare" if rare else rng.choice(["rag", "sql"]),
        sources=[{"id": "rare" if rare else f"d{number % 500}", "text": "Revenue rose. " * 30, "rank": 1}],
        metadata={"tenant": rng.choice(["eu", "us"]), "session": f"s{number // 5}"},
    )
    evals = [
        NewEval(evaluator_name=name, outcome=rng.random() >= rate, labels=["test"])
        for name, rate in FAILURE_RATES.items()
    ]
    if rare:
        evals.append(NewEval(evaluator_name="person", human_eval=True, outcome=False, category="rare", labels=["rare"]))
    return Entry(interaction, evals)


def fill(url, size):
    rng = random.Random(0)
    started = time.perf_counter()
    with Store(url) as store:
        for first in range(0, size, 250):
            store.add([entry(number, size, rng) for number in range(first, min(first + 250, size))])
    print(f"stored {size:,} answers, {size / (time.perf_counter() - started):,.0f} a second", file=sys.stderr)


def milliseconds(client, path):
    started = time.perf_counter()
    client.get(path).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def compare(small, large, path):
    """Turn by turn, so that both suffer the same noise."""
    middle = small.get("/answers?since=2026-01-15&limit=1").json()["next"]
    path = path.replace("MIDDLE", middle)
    rounds = [(milliseconds(small, path), milliseconds(large, path)) for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--answers", type=int, default=100_000, help="the size of the larger store")
    parser.add_argument("--db", action="append", help="twice: two empty databases, in place of SQLite files")
    options = parser.parse_args()
    if options.db and len(options.db) != 2:
        parser.error("give --db twice")
    sizes = options.answers // 10, options.answers
    with tempfile.TemporaryDirectory() as folder:
        urls = options.db or [f"{folder}/{size}.db" for size in sizes]
        for url, size in zip(urls, sizes, strict=True):
            fill(url, size)
        clients = [TestClient(create_app(url, hosts=["testserver"])) for url in urls]
        with clients[0] as small, clients[1] as large:
            times = {path: compare(small, large, path) for path in [*INDEXED, *GROWING]}
    print(f"{'page, in ms':<60}{sizes[0]:>9,}{sizes[1]:>9,}  ratio")
    for path, (few, many) in times.items():
        print(f"{path:<60}{few:>9.1f}{many:>9.1f}{many / few:>7.2f}  {GROWING.get(path, '')}")
    worst = max(times[path][1] / times[path][0] for path in INDEXED)
    print(f"worst ratio, but for those that count or have no index: {worst:.2f}")
    return worst > 2


if __name__ == "__main__":
    sys.exit(main())
