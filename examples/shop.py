"""What the three agents share: a guard, and a tool that knows nothing of it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from guardrails import Guard

INSTRUCTIONS = "Answer from the SQLite table sales(region, revenue). Revenue is in dollars."
SALES = """
    CREATE TABLE sales (region TEXT, revenue REAL);
    INSERT INTO sales VALUES ('West', 1842310.55), ('East', 1296480.20);
"""

guard = Guard(Path(__file__).with_name("analyst.yaml"))


def run_sql(sql: str) -> list[dict]:
    """Run one SQL statement."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.row_factory = sqlite3.Row
        database.executescript(SALES)
        return [dict(row) for row in database.execute(sql)]
