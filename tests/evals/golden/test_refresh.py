import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

TABLE = """
    CREATE TABLE sales (region TEXT, amount NUMERIC(12, 2));
    INSERT INTO sales VALUES ('West', 0.10), ('West', 0.20), ('East', 1000000.25);
"""
CASES = (
    '\ufeff[ {"id":"é", "question": "value: 1", "value": 1, "expected_numbers": [\r\n'
    '\t{"value" :  %s, "sql": "SELECT sum(amount) FROM sales WHERE region LIKE \'W%%\';", "label": "west"},\r\n'
    '\t{"value": 1.50}, {"value": 3.00, "sql": "SELECT count(*) FROM sales"},\r\n'
    '\t{"sql": "SELECT max(amount) FROM sales", "value": %s}, {"sql": "SELECT 0.004", "value": %s}]}]'
)


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, golden, monkeypatch):
    if request.param == "sqlite":
        with closing(sqlite3.connect("my shop.db")) as connection:
            connection.executescript(TABLE)
        url = "sqlite:///my shop.db"
    else:
        url = request.getfixturevalue("postgres_url")
        with psycopg.connect(url) as connection:
            connection.execute(TABLE)
        url = url.replace("postgresql://", "postgresql+psycopg2://")
    monkeypatch.setenv("DATABASE_URL", url)


def with_queries(golden, *queries):
    golden.cases({"id": "a", "expected_numbers": [{"value": 1, "sql": sql} for sql in queries]})
    return Path("golden_cases.json")


def test_only_the_values_change(golden, database):
    file = Path("golden_cases.json")
    before = (CASES % (1, "1e3", 0)).encode()
    file.write_bytes(before)
    preview = golden("refresh", "--dry-run").stdout
    assert preview.splitlines()[1].split() == ["é", "west", "1", "0.3"]
    assert "3 of 4 values would change" in preview
    assert file.read_bytes() == before

    golden("refresh")
    assert file.read_bytes() == (CASES % (0.3, 1000000.25, 0.004)).encode()
    assert "0 of 4 values changed" in golden("refresh").stdout


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM sales RETURNING 1",
        "DROP TABLE sales",
        "COMMIT; DELETE FROM sales; COMMIT; SELECT 1",
        "SET TRANSACTION READ WRITE; DELETE FROM sales; COMMIT; SELECT 1",
        "WITH gone AS (DELETE FROM sales RETURNING 1) SELECT count(*) FROM gone",
        "VACUUM INTO 'copy.db'",
    ],
)
def test_a_query_cannot_write(golden, database, sql):
    with_queries(golden, sql)
    assert "nothing was changed" in golden.refusal("refresh")
    file = with_queries(golden, "SELECT count(*) FROM sales")
    golden("refresh")
    assert json.loads(file.read_text())[0]["expected_numbers"][0]["value"] == 3
    assert not Path("copy.db").exists()


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("SELECT sum(amount) FROM sales WHERE region = 'North'", "gave NULL"),
        ("SELECT amount FROM sales", "gave several rows"),
        ("SELECT amount FROM sales WHERE 1 = 0", "gave no row"),
        ("SELECT 1, 2", "gave 2 columns"),
        ("SELECT min(region) FROM sales", "gave 'East'"),
        ("SELECT 1 FROM missing", "missing"),
    ],
)
def test_one_bad_query_leaves_the_whole_file_as_it_was(golden, database, sql, message):
    file = with_queries(golden, "SELECT 2", sql)
    before = file.read_bytes()
    refusal = golden.refusal("refresh")
    assert refusal.startswith("golden_cases.json:12: case 'a': ")
    assert message in refusal
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("", "set DATABASE_URL"),
        ("sqlite:///missing.db", "no such file"),
        ("mysql://me:secret@127.0.0.1/shop", "must begin with"),
        ("postgresql://me:secret%zz@127.0.0.1/shop", "not a valid PostgreSQL address"),
    ],
)
def test_a_bad_address_is_named_without_its_password(golden, monkeypatch, url, message):
    with_queries(golden, "SELECT 1")
    monkeypatch.setenv("DATABASE_URL", url)
    refusal = golden.refusal("refresh")
    assert message in refusal
    assert "secret" not in refusal
    assert not Path("missing.db").exists()
