"""The schema. A change here needs a migration in migrations/versions/.

Every row has a `position`: the time of the interaction, then a hash. A source's or an eval's position starts with
its answer's. Lists are sorted by it, cursors and time filters are ranges of it, and each filter's index ends in it,
so a page reads its own rows and no others.
"""

from typing import Any

from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Index, MetaData, Table, Text

from guardrails.evals.store.columns import LongText, Name, Time

VERSION = "2"
VERSION_TABLE = "guardrails_schema"  # not Alembic's default, which the user's own app may be using

schema = MetaData()

_Json = JSON(none_as_null=True)
_Position = Text().with_variant(Text(collation="C"), "postgresql")


def _position() -> Column[str]:
    return Column("position", _Position, nullable=False, unique=True)


def _refers(name: str, target: str) -> Column[str]:
    return Column(name, Name, ForeignKey(target, ondelete="CASCADE"))


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _filters(table: str, *filters: str) -> list[Index]:
    return [Index(f"{table}_by_{'_'.join(names.split())}", *names.split(), "position") for names in filters]


questions = Table(
    "questions",
    schema,
    Column("id", Name, primary_key=True),
    _position(),
    _required("created_at", Time),
    _required("text", LongText),
    _required("model_written", Boolean),
    _required("metadata", _Json),
    *_filters("questions", "model_written"),
)

answers = Table(
    "answers",
    schema,
    Column("id", Name, primary_key=True),
    _position(),
    _required("created_at", Time),
    _required("dated", Boolean),
    Column("interaction_id", Name),
    Column("fingerprint", Text, nullable=False, unique=True),
    _refers("question_id", "questions.id"),
    Column("route", Name),
    Column("model", Name),
    Column("action", Name),
    Column("outcome", Boolean),
    _required("human_eval", Boolean),
    _required("errors", _Json),
    _required("metadata", _Json),
    _required("text", LongText),
    Column("prompt", LongText),
    _required("tool_calls", _Json),
    Column("structured_output", _Json),
    _required("parts", _Json),
    _required("citations", _Json),
    _required("asides", _Json),
    Column("gap", _Json),
    _required("history", _Json),
    _required("stage", Name),
    _required("in_doubt", Boolean),
    *_filters("answers", "interaction_id", "question_id", "route", "model", "action", "outcome", "human_eval outcome"),
    *_filters("answers", "human_eval", "stage", "in_doubt"),
)

sources = Table(
    "sources",
    schema,
    Column("id", Name, primary_key=True),
    _position(),
    _required("created_at", Time),
    _refers("question_id", "questions.id"),
    _refers("answer_id", "answers.id"),
    Column("document_id", Name),
    _required("kind", Name),
    _required("status", Name),
    Column("rank", BigInteger),
    Column("ranking_score", Double),
    Column("title", LongText),
    Column("page", _Json),
    Column("url", LongText),
    Column("captured_at", Time),
    _required("metadata", _Json),
    Column("text", LongText),
    Column("rows", _Json),
    *_filters("sources", "question_id", "answer_id", "document_id", "kind", "status"),
)

evals = Table(
    "evals",
    schema,
    Column("id", Name, primary_key=True),
    _position(),
    _required("created_at", Time),
    _refers("question_id", "questions.id"),
    _refers("answer_id", "answers.id"),
    _refers("source_id", "sources.id"),
    _required("evaluator_name", Name),
    _required("human_eval", Boolean),
    _required("outcome", Boolean),
    _required("latest", Boolean),
    Column("category", Name),
    Column("critique", LongText),
    _required("labels", _Json),
    Column("policy", Name),
    Column("revision", Name),
    Column("eval_prompt", LongText),
    _required("findings", _Json),
    _required("details", _Json),
    _required("in_doubt", Boolean),
    *_filters("evals", "question_id", "answer_id", "source_id", "category", "human_eval", "outcome"),
    *_filters("evals", "evaluator_name", "evaluator_name outcome", "policy", "revision"),
)

# Indexes of an eval's labels and of the other rows' metadata. Neither database can index JSON in order by itself.
TAGS = {
    table: Table(
        f"{table.name.removesuffix('s')}_tags",
        schema,
        Column("tag", Name, primary_key=True),
        Column("position", _Position, ForeignKey(table.c.position, ondelete="CASCADE"), primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
    for table in (questions, answers, sources, evals)
}

# Only hashes: they keep a deleted interaction from coming back with the next import of its log.
deleted_answers = Table("deleted_answers", schema, Column("fingerprint", Text, primary_key=True))
