"""Expected numbers, read anew from the database that they describe."""

import math
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from guardrails.errors import GuardrailsError, import_extra
from guardrails.evals.golden.cases import GoldenCase
from guardrails.evals.golden.jsonfile import JsonFile, Steps

# Gives the first two rows, which is enough to tell one row from many. Raises ValueError with the database's words.
Fetch = Callable[[str], Sequence[Sequence[Any]]]

_SQLITE_READS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}
_SIGNIFICANT_DIGITS = 12  # past these, a sum of floats holds only noise


class FreshValue(NamedTuple):
    case: str
    label: str
    steps: Steps  # where the value stands in the file
    old: float
    new: float


def read_numbers(file: JsonFile, cases: Sequence[GoldenCase], url: str) -> list[FreshValue]:
    readings = []
    with _open_read_only(url) as fetch:
        for index, case in enumerate(cases):
            for place, number in enumerate(case.expected_numbers):
                if not number.sql:
                    continue
                steps = index, "expected_numbers", place
                try:
                    new = _only_number(fetch(number.sql))
                except ValueError as error:
                    raise file.error([*steps, "sql"], f"case {case.id!r}: {error}; nothing was changed") from None
                readings.append(FreshValue(case.id, number.label or "", (*steps, "value"), number.value, new))
    return readings


def _only_number(rows: Sequence[Sequence[Any]]) -> float:
    if len(rows) != 1 or len(rows[0]) != 1:
        if not rows:
            found = "no row"
        elif len(rows) > 1:
            found = "several rows"
        else:
            found = f"{len(rows[0])} columns"
        raise ValueError(f"the query must give one number, and gave {found}")
    value = rows[0][0]
    if type(value) not in (int, float, Decimal) or not math.isfinite(value):
        raise ValueError(f"the query must give a number, and gave {'NULL' if value is None else repr(value)[:60]}")
    if isinstance(value, int):
        return value
    return round(float(value), max(2, _SIGNIFICANT_DIGITS - 1 - Decimal(value).adjusted()))


def _open_read_only(url: str) -> AbstractContextManager[Fetch]:
    scheme, _, rest = url.strip().partition("://")
    dialect = scheme.partition("+")[0].lower()  # SQLAlchemy's addresses name a driver after the plus
    if dialect == "sqlite":
        return _sqlite(Path(rest.removeprefix("/").partition("?")[0]))
    if dialect in ("postgres", "postgresql"):
        return _postgres(f"postgresql://{rest}")
    raise GuardrailsError("DATABASE_URL must begin with sqlite:/// or postgresql://")


@contextmanager
def _sqlite(path: Path) -> Iterator[Fetch]:
    def fetch(sql: str) -> list[Any]:
        try:
            return connection.execute(sql).fetchmany(2)
        except sqlite3.Error as error:
            raise ValueError("the query may only read" if "authoriz" in str(error) else str(error)) from None

    if not path.is_file():
        raise GuardrailsError(f"DATABASE_URL names {path}, and there is no such file")
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        # Read-only mode alone would let ATTACH and VACUUM INTO write other files.
        connection.set_authorizer(lambda act, *_: sqlite3.SQLITE_OK if act in _SQLITE_READS else sqlite3.SQLITE_DENY)
        yield fetch


@contextmanager
def _postgres(url: str) -> Iterator[Fetch]:
    psycopg = import_extra("psycopg", "postgres")

    def fetch(sql: str) -> list[Any]:
        try:
            # Binary results need the protocol that takes one statement, so none can end the read-only transaction.
            return list(connection.execute(sql, binary=True).fetchmany(2))
        except psycopg.Error as error:
            raise ValueError(str(error).partition("\n")[0]) from None
        finally:
            if not connection.closed:
                connection.rollback()

    try:
        connection = psycopg.connect(url, prepare_threshold=None)
    except psycopg.OperationalError as error:
        raise GuardrailsError(f"cannot connect to DATABASE_URL: {str(error).splitlines()[0]}") from None
    except psycopg.Error:  # its message would quote the address, password and all
        raise GuardrailsError("DATABASE_URL is not a valid PostgreSQL address") from None
    with closing(connection):
        connection.read_only = True
        yield fetch
