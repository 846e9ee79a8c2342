"""Stores of every schema version open and can be reviewed. Never make a store.sql again: add a migration."""

import contextlib
import sqlite3
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from starlette.testclient import TestClient

from guardrails import Interaction
from guardrails.evals.filters import AnswerFilter
from guardrails.evals.store import Answer, Store
from guardrails.evals.store.tables import VERSION, VERSION_TABLE, schema
from guardrails.evals.web import create_app
from tests.evals.samples import evals, every_row
from tests.support import read_jsonl

HERE = Path(__file__).parent
EVERY_STAGE = AnswerFilter(stage="any")


def restored(version, folder):
    path = folder / "store.db"
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript((HERE / f"v{version}" / "store.sql").read_text("utf-8"))
    return str(path)


@pytest.mark.parametrize("version", range(1, int(VERSION) + 1))
def test_every_version_has_a_sample_that_can_be_reviewed(version, tmp_path):
    app = create_app(restored(version, tmp_path), hosts=["testserver"])
    store = app.state.context.store
    with TestClient(app) as client:
        with store.database.reading() as connection:
            context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
            assert compare_metadata(context, schema) == []
        answers = [f"/review/answer?at={answer.id}" for answer in store.rows(Answer, EVERY_STAGE)]
        assert [client.get(path).status_code for path in ["/", "/review", "/calibration", *answers]] == [200] * 6


def test_version_2_keeps_stages_doubts_and_withdrawn_labels(tmp_path):
    log = HERE / "v2" / "store_log.jsonl"
    with Store(restored(2, tmp_path), create=False) as store:
        cases = list(store.cases(EVERY_STAGE))
        assert [case.interaction for case in cases] == [Interaction(**line["interaction"]) for line in read_jsonl(log)]
        assert [[row.evaluator_name for row in case.evals] for case in cases] == [
            ["first", "numbers", "second"],
            ["numbers"],
            ["tools"],
        ]
        assert [(found.sure, found.correction) for found in cases[0].evals[1].findings] == [
            (True, "5,408"),
            (False, None),
        ]
        for where, expected in [({"in_doubt": True}, "doubted"), ({"stage": "tool_call"}, "refused")]:
            assert [answer.id for answer in store.rows(Answer, AnswerFilter(**where))] == [expected]
        before = every_row(store)
        evals("import", log, "--db", store.name)
        assert every_row(store) == before
