"""Mapped objects of SQLAlchemy and Django as evidence."""

import django
import pytest
from django.conf import settings
from django.db import models
from sqlalchemy import create_engine, select
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column

from guardrails import Guard, attach
from tests.online.replaying import replayed_records

WEST = {"id": 1, "region": "West", "revenue": 1842}
ANSWER = "The West had revenue of $1,842."

settings.configure()
django.setup()


class DjangoSale(models.Model):
    region = models.TextField()
    revenue = models.IntegerField()

    class Meta:
        app_label = "shop"


class Base(DeclarativeBase):
    pass


class Sale(Base):
    __tablename__ = "sales"
    id: Mapped[int] = mapped_column(primary_key=True)
    region: Mapped[str]
    revenue: Mapped[int]


class Chunk(Base):
    __tablename__ = "chunks"
    id: Mapped[int] = mapped_column(primary_key=True)
    content: Mapped[str]


@pytest.fixture
def session():
    engine = create_engine("sqlite://")
    Base.metadata.create_all(engine)
    with Session(engine) as session:
        session.add_all([Sale(**WEST), Chunk(content=ANSWER)])
        session.commit()
        yield session
    engine.dispose()


def give(guard, way, value):
    if way == "attach":
        attach(sources=value)
    else:
        guard.tool(lambda: value, kind="sql")()


WAYS = pytest.mark.parametrize("way", ["attach", "tool"])


@WAYS
@pytest.mark.parametrize(
    ("query", "rows"),
    [
        (lambda session: session.scalars(select(Sale)).all(), [WEST]),
        (lambda session: session.execute(select(Sale)).all(), [WEST]),
        (lambda session: session.get(Sale, 1), [WEST]),
        (lambda session: session.execute(select(Sale, Sale.id)).all(), [{"Sale": WEST, "id": 1}]),
        (lambda session: [DjangoSale(**WEST)], [WEST]),
    ],
)
def test_mapped_objects_are_rows(rig, session, way, query, rows):
    guard = rig.start({"type": "numbers", "action": "block"})
    guard.protect(lambda _: give(guard, way, query(session)) or ANSWER)("q")
    assert [(source.kind, source.rows) for source in replayed_records(rig)[0].interaction.sources] == [("sql", rows)]


def test_a_mapped_passage_is_a_document_and_a_mapped_object_in_metadata_stays_unread(rig, session):
    def agent(query):
        attach(sources=session.query(Chunk), metadata={"sale": session.get(Sale, 1)})
        return ANSWER

    rig.start({"type": "numbers", "action": "block"}).protect(agent)("q")
    interaction = replayed_records(rig)[0].interaction
    assert [source.text for source in interaction.sources] == [ANSWER]
    assert "West" not in str(interaction.metadata)


def outcome_with(way, value):
    verdicts = []
    guard = Guard({"checks": [{"type": "numbers"}]}, on_verdict=verdicts.append)
    guard.protect(lambda _: give(guard, way, value) or ANSWER)("q")
    return verdicts[0].results[0]


@WAYS
def test_an_expired_object_is_an_error_that_says_so(session, way):
    sales = session.scalars(select(Sale)).all()
    session.commit()
    result = outcome_with(way, sales)
    assert result.outcome == "error" and "expired" in result.critique


class Unprintable:
    def __str__(self):
        raise RuntimeError


def test_a_tool_result_that_cannot_be_read_is_an_error_and_no_wrong_figure(session):
    for value in session.query(Sale), object(), [object()], Unprintable():
        assert outcome_with("tool", value).outcome == "error"


def test_a_redaction_never_reaches_the_database(session):
    guard = Guard(
        {"checks": [{"type": "banned_terms", "terms": ["west"], "applies_to": "sources", "action": "redact"}]}
    )
    sale = session.get(Sale, 1)
    assert guard.tool(lambda: [sale])() == [{**WEST, "region": "[redacted]"}]
    assert sale.region == "West" and not session.dirty
