"""The checks, the tool and the answers that the adapters' tests share."""

from pydantic import BaseModel

from tests.integrations.scripted import says
from tests.online.replaying import replayed_records

SQL = {"type": "sql", "applies_to": "tool_calls", "action": "block"}
NUMBERS = {"type": "numbers", "action": "block"}
CODENAME = {"type": "banned_terms", "terms": ["project falcon"], "action": "block"}
EMAILS = {"type": "patterns", "detect": ["email"], "action": "redact"}
ROWS = [{"region": "West", "revenue": 1842310}, {"region": "East", "revenue": 1296480}]
SELECT = says(run_sql={"sql": "SELECT region, revenue FROM sales"})
RIGHT, WRONG = "The West sold $1,842,310.", "The West sold $1,482,310."


class Report(BaseModel):
    answer: str
    note: str


def database(rows=ROWS):
    def run_sql(sql: str) -> list[dict]:
        """Run a query."""
        ran.append(sql)
        return rows

    ran = []
    return run_sql, ran


def outcomes(rig):
    return [(record.interaction.stage, record.verdict.action) for record in replayed_records(rig)]
