"""How many real queries the sql check passes: `python benchmarks/sql_queries.py DATA`.

DATA is the `data` folder of defog-ai/sql-eval. Every query there only reads, so each failure is a false alarm.
"""

import csv
import re
import statistics
import sys
import time
from pathlib import Path

from guardrails import Interaction
from guardrails.policy import load_policy

DIALECTS = ("postgres", "mysql", "sqlite", "tsql", "bigquery")
COLUMN_CHOICE = re.compile(r"\{([^{}]*)\}")  # the set writes `{a, b}` where either column is a right answer


def queries(folder, dialect):
    for path in sorted(folder.glob(f"*_{dialect}.csv")):
        if path.name.startswith("idk"):  # questions that have no query
            continue
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                yield from map(with_all_columns, filter(str.strip, row["query"].split(";")))


def with_all_columns(query):
    """An empty pair of braces repeats the first choice."""
    choices = COLUMN_CHOICE.findall(query)
    return COLUMN_CHOICE.sub(lambda choice: choice[1] or choices[0], query)


def main(folder):
    for dialect in DIALECTS:
        [check] = load_policy({"checks": [{"type": "sql", "dialect": dialect}]}).checks
        passed, seconds = 0, []
        for query in queries(folder, dialect):
            started = time.process_time()
            result = check.run(Interaction(answer=query))
            seconds.append(time.process_time() - started)
            if result.outcome == "pass":
                passed += 1
            else:
                print(f"  {result.critique} {query}")
        print(f"{dialect}: {passed} of {len(seconds)} pass, median {statistics.median(seconds) * 1000:.1f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
