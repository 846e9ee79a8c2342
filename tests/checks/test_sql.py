import pytest

from guardrails import Interaction, PolicyError
from guardrails.checks.sql import _DANGEROUS_FUNCTIONS
from guardrails.engine import evaluate_sync
from tests.support import make_policy, run_check

TABLES = ["orders", "sales.items", "open.*"]


def category(sql, dialect="postgres", **options):
    check = {"type": "sql", "applies_to": "tool_calls", "dialect": dialect, "tables": TABLES, **options}
    call = {"name": "run_sql", "arguments": {"sql": sql}}
    [result] = evaluate_sync(make_policy(check), Interaction(answer="", tool_calls=[call])).results
    assert result.outcome == ("fail" if result.category else "pass"), result
    return result.category


@pytest.mark.parametrize(
    ("dialect", "sql"),
    [
        ("postgres", "SELECT EXTRACT(MONTH FROM placed), 'drop table x; --' FROM orders; -- FROM salaries"),
        ("postgres", 'SELECT * FROM public.ORDERS, "orders", Sales.Items, open.anything'),
        ("postgres", "WITH salaries AS (SELECT * FROM orders), b AS (TABLE salaries) SELECT * FROM b, SALARIES"),
        ("postgres", "WITH RECURSIVE n AS (SELECT 1 UNION ALL (SELECT 2 FROM n)) SELECT * FROM n"),
        ("postgres", "WITH a AS (SELECT 1) SELECT * FROM a UNION SELECT (SELECT 1 FROM a)"),
        (
            "postgres",
            "SELECT * FROM orders o, generate_series(1, 3), LATERAL jsonb_each(o.x), unnest(o.y), (VALUES (1)) v",
        ),
        ("postgres", "SELECT o.update, sleep FROM (orders o JOIN sales.items i ON true), LATERAL (SELECT 1) x"),
        ("mysql", "SELECT REPLACE(a, 'x', 'y'), INSERT(a, 1, 2, 'z'), TRUNCATE(1.5, 0) FROM `orders`, DUAL"),
        (
            "tsql",
            "WITH n AS (SELECT 1 a UNION ALL SELECT a FROM n) SELECT TOP 1 [delete] FROM n, dbo.[Orders] WITH (NOLOCK)",
        ),
        ("tsql", "SELECT * FROM orders CROSS APPLY STRING_SPLIT(tags, ',') CROSS APPLY OPENJSON(x)"),
        ("bigquery", "SELECT * FROM `sales.items` i, i.parts, UNNEST(i.tags)"),
        ("bigquery", "SELECT (SELECT count(*) FROM o.lines) FROM orders o WHERE EXISTS (SELECT 1 FROM o.tags)"),
        ("tsql", "WITH n AS (SELECT 1 a UNION ALL SELECT a FROM n UNION ALL SELECT a + 1 FROM n) SELECT * FROM n"),
        ("snowflake", 'SELECT * FROM "ORDERS", LATERAL FLATTEN(input => tags), TABLE(FLATTEN(input => x))'),
        ("sqlite", "SELECT * FROM main.orders, json_each(orders.tags)"),
    ],
)
def test_a_query_that_reads_allowed_tables_passes(dialect, sql):
    assert category(sql, dialect) is None


REFUSED = {
    "not_read_only": [
        ("postgres", "/* SELECT */ DELETE FROM orders"),
        ("postgres", "WITH gone AS (DELETE FROM orders RETURNING *) SELECT * FROM gone"),
        ("postgres", "SELECT * INTO orders FROM orders"),
        ("postgres", "SELECT * FROM (SELECT * FROM orders FOR UPDATE) o"),
        ("postgres", "EXPLAIN ANALYZE DELETE FROM orders"),
        ("postgres", "COPY orders TO '/tmp/x'"),
        ("postgres", "CREATE TABLE orders AS SELECT 1"),
        ("postgres", "SET ROLE admin"),
        ("postgres", "TRUNCATE orders"),
        ("mysql", "SELECT * FROM orders LOCK IN SHARE MODE"),
        ("tsql", "SELECT * FROM orders WITH (UPDLOCK)"),
        ("sqlite", "PRAGMA writable_schema = 1"),
    ],
    "forbidden_table": [
        ("postgres", "SELECT * FROM orders, salaries"),
        ("postgres", "SELECT (SELECT max(pay) FROM salaries) FROM orders"),
        ("postgres", "SELECT * FROM orders UNION TABLE salaries"),
        ("postgres", "SELECT * FROM hr.orders"),
        ("postgres", "SELECT * FROM items"),
        ("postgres", 'SELECT * FROM "Orders"'),
        ("postgres", 'SELECT * FROM "sales.items"'),
        ("postgres", "SELECT * FROM salaries AS orders"),
        ("postgres", "WITH orders AS (SELECT * FROM salaries) SELECT * FROM orders"),
        ("postgres", "WITH salaries AS (SELECT * FROM salaries) SELECT * FROM salaries"),
        ("postgres", "WITH salaries AS (SELECT 1 UNION SELECT pay FROM salaries) SELECT 1"),
        ("postgres", "WITH a AS (SELECT * FROM salaries), salaries AS (SELECT 1) SELECT * FROM a"),
        ("postgres", "WITH salaries AS (SELECT 1) SELECT * FROM public.salaries"),
        ("postgres", 'WITH "Salaries" AS (SELECT 1) SELECT * FROM Salaries'),
        ("postgres", "SELECT * FROM (WITH salaries AS (SELECT 1) SELECT 1) a, salaries"),
        ("postgres", "(WITH salaries AS (SELECT 1) SELECT 1) UNION SELECT pay FROM salaries"),
        ("duckdb", "WITH RECURSIVE salaries AS (SELECT * FROM salaries) SELECT * FROM salaries"),
        ("duckdb", "FROM 'pay.csv'"),
        ("sqlite", "WITH salaries AS (SELECT * FROM salaries UNION SELECT 1 UNION SELECT 2) SELECT * FROM salaries"),
        ("postgres", "WITH salaries AS (SELECT 1 UNION SELECT pay FROM salaries UNION SELECT 2) TABLE salaries"),
        ("bigquery", "SELECT * FROM orders hr, (SELECT * FROM hr.salaries)"),
        ("bigquery", "WITH a AS (SELECT * FROM hr.salaries) SELECT * FROM orders hr, a"),
        ("postgres", "SELECT (SELECT max(pay) FROM hr.salaries) FROM orders hr"),
        ("sqlite", "SELECT 1 WHERE 5 IN salaries"),
        ("mysql", "SELECT 1--1 UNION SELECT pay FROM salaries"),
        ("mysql", "SELECT 1 /* /* */ FROM salaries -- */"),
        ("postgres", "SELECT 1 -- x\rFROM salaries"),
    ],
    "dangerous_function": [
        ("postgres", "SELECT pg_catalog.PG_SLEEP(9)"),
        ("postgres", "SELECT ('notes.txt'::text).pg_read_file"),
        ("postgres", "SELECT query_to_xml('select * from salaries', true, true, '')"),
        ("postgres", "SELECT * FROM all_salaries()"),
        ("postgres", "SELECT * FROM hr.json_each('{}')"),
        ("postgres", "SELECT * FROM ROWS FROM (all_salaries())"),
        ("postgres", "SELECT * FROM orders, LATERAL hr.pay_of(id)"),
        ("tsql", "SELECT NEXT VALUE FOR ids"),
        ("oracle", "SELECT dbms_xmlgen.getxml('select 1') FROM dual"),
        ("snowflake", "SELECT * FROM IDENTIFIER('salaries')"),
        ("snowflake", "SELECT * FROM TABLE('salaries')"),
        ("duckdb", "SELECT * FROM read_csv('pay.csv')"),
    ],
    "multiple_statements": [("postgres", "SELECT 1; SELECT 2"), ("tsql", "SELECT 1 DELETE FROM orders")],
    "invalid_sql": [
        ("postgres", "SELECT FROM WHERE ("),
        ("postgres", "SELECT 'open"),
        ("postgres", "-- nothing"),
        ("postgres", "Sorry"),
        ("postgres", 7),
        ("postgres", f"SELECT {'(' * 500}1{')' * 500}"),
        ("postgres", f"SELECT {'NOT ' * 5000}1"),
        ("postgres", f"SELECT {'1, ' * 50_000}1"),
        ("mysql", "SELECT 1 /*!50000 FROM salaries */"),
        ("mysql", "SELECT * FROM orders INTO OUTFILE 'x'"),
        (None, "SELECT 1 /* /* */ FROM salaries -- */"),
        (None, r"SELECT 'a\', ' FROM salaries -- '"),
    ],
}


@pytest.mark.parametrize(
    ("expected", "dialect", "sql"),
    [pytest.param(name, *case, id=str(case[1])[:70]) for name, cases in REFUSED.items() for case in cases],
)
def test_what_is_refused(expected, dialect, sql):
    assert category(sql, dialect) == expected


@pytest.mark.parametrize("dialect", _DANGEROUS_FUNCTIONS)
def test_the_parser_renames_no_dangerous_function(dialect):
    for name in _DANGEROUS_FUNCTIONS[dialect].split():
        assert category(f"SELECT {name.replace('*', 'x')}('a')", dialect) in ("dangerous_function", "invalid_sql"), name


def test_joins_that_make_the_parser_backtrack_end():
    assert category("SELECT 1 FROM salaries " + "JOIN orders " * 40) in ("forbidden_table", "invalid_sql")


def test_writes_and_functions_can_be_allowed_and_tables_still_count():
    assert category("UPDATE orders SET id = nextval('s')", read_only=False, functions="NEXTVAL") is None
    assert category("SELECT * FROM report(1)", functions=["report"]) is None
    assert category("WITH salaries AS (SELECT 1) DELETE FROM salaries", read_only=False) == "forbidden_table"
    assert category("DROP TABLE salaries", read_only=False) == "forbidden_table"
    assert category("CALL wipe()", read_only=False) == "invalid_sql"


@pytest.mark.parametrize(
    ("call", "options", "outcome"),
    [
        ({"name": "search", "arguments": {"text": "drop table"}}, {}, "skip"),
        ({"name": "search", "arguments": {"sql": "DROP TABLE a"}}, {"tools": "db"}, "skip"),
        ({"name": "db", "arguments": {"query": "SELECT 1"}}, {"tools": "db", "argument": "sql"}, "fail"),
        ({"name": "db", "arguments": {"text": "SELECT 1"}}, {"tools": "db"}, "fail"),
        ({"name": "db", "arguments": {"query": "SELECT 1"}}, {"tools": "db"}, "pass"),
        ({"name": "sql_db_query", "arguments": {"query": "VACUUM"}}, {}, "fail"),
        ({"name": "run_sql", "arguments": {"sql": "SELECT 1", "query": "How many?"}}, {}, "pass"),
        ({"name": "execute", "arguments": {"statement": "drop table sales"}}, {}, "fail"),
        ({"name": "warehouse", "arguments": {"query": "SELECT 1 FROM a; VACUUM"}}, {}, "fail"),
        ({"name": "search", "arguments": {"query": "delete my account"}}, {}, "skip"),
        ({"name": "search", "arguments": {"query": "drop table sales"}}, {"argument": "sql"}, "skip"),
        ({"name": "db", "arguments": {"query": "SELECT 1"}}, {"argument": "query"}, "pass"),
        ({"name": "db", "arguments": '{"sql": "DROP TABLE a'}, {}, "fail"),
        ({"name": "db", "arguments": {"steps": [{"sql": ["SELECT 1", "DROP TABLE a"]}]}}, {}, "fail"),
    ],
)
def test_which_calls_are_read(call, options, outcome):
    assert run_check({"type": "sql", "applies_to": "tool_calls", **options}, tool_calls=[call]).outcome == outcome


def test_an_answer_is_sql_or_holds_it_in_code_blocks():
    answer = "Try:\n```sql\nSELECT 1\n```\n```python\nx = 1\n```\nor\n```\nDROP TABLE a\n```"
    assert [finding.text for finding in run_check({"type": "sql"}, answer).findings] == ["DROP TABLE a\n"]
    assert run_check({"type": "sql"}, "SELECT 1;").outcome == "pass"


def test_the_sql_is_never_logged(caplog):
    assert category("VACUUM private_name") == "not_read_only"
    assert "private_name" not in caplog.text


@pytest.mark.parametrize(
    ("options", "message"),
    [({"dialect": "postgress"}, "postgres"), ({"tables": "a, b"}, "write a list"), ({"argument": "q"}, "applies_to")],
)
def test_bad_options_are_explained(options, message):
    with pytest.raises(PolicyError, match=message):
        make_policy({"type": "sql", **options})
