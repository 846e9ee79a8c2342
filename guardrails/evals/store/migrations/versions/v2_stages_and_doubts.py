"""An answer's history and stage, and whether a check is in doubt. Version 1 stored none of these."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Text, false

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("answers", Column("history", JSON, nullable=False, server_default="[]"))
    op.add_column("answers", Column("stage", Text, nullable=False, server_default="answer"))
    for table in ("answers", "evals"):
        op.add_column(table, Column("in_doubt", Boolean, nullable=False, server_default=false()))
    for column in ("stage", "in_doubt"):
        op.create_index(f"answers_by_{column}", "answers", [column, "position"])
