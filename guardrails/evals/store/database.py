"""Opening a database, bringing its schema up to date, and transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from tenacity import retry, retry_if_exception_message, stop_after_delay, wait_random

from guardrails.errors import GuardrailsError, import_extra
from guardrails.evals.store.columns import storable_json
from guardrails.evals.store.tables import VERSION, VERSION_TABLE

_WAIT_FOR_WRITER_SECONDS = 60
_POSTGRES_WRITE_LOCK = int.from_bytes(b"guardrls")
_migrating = threading.Lock()  # Alembic keeps its context in a global


class DatabaseError(GuardrailsError):
    """The database cannot be reached, or refused."""


def database_url(address: str) -> URL:
    """A URL as people write it, with the driver that the `postgres` extra brings. A bare path is a SQLite file."""
    if "://" not in address:
        return URL.create("sqlite", database=address)
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise GuardrailsError("the database URL is not valid; write sqlite:///FILE or postgresql://HOST/NAME") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        import_extra("psycopg", "postgres")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise GuardrailsError(f"the store works with SQLite and PostgreSQL, not {url.get_backend_name()}")
    return url.set(drivername="sqlite")


class Database:
    def __init__(self, address: str, *, create: bool) -> None:
        url = database_url(address)
        self._sqlite = url.drivername == "sqlite"
        self.name = str(url.database if self._sqlite else url.set(drivername="postgresql", query={}))
        if self._sqlite and url.database in (None, "", ":memory:"):
            raise GuardrailsError("the store needs a file, such as sqlite:///guardrails.db")
        if self._sqlite and not create and not Path(self.name).exists():
            raise self._missing()
        self.engine = create_engine(
            url,
            json_serializer=storable_json,
            hide_parameters=True,
            pool_pre_ping=not self._sqlite,
            connect_args={"timeout": _WAIT_FOR_WRITER_SECONDS} if self._sqlite else {"client_encoding": "utf8"},
        )
        if self._sqlite:
            event.listen(self.engine, "connect", _prepare_sqlite)
        self._migrate(create)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]  # later lines may quote a row
            raise DatabaseError(f"{self.name}: {cause}") from None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction. Writers take turns, across processes too, so what one has read stays true."""
        with self.reading() as connection:
            if self._sqlite:
                lock = "BEGIN IMMEDIATE"
            else:
                lock = f"SELECT pg_advisory_xact_lock({_POSTGRES_WRITE_LOCK})"
            connection.exec_driver_sql(lock)
            yield connection
            connection.commit()

    def _migrate(self, create: bool) -> None:
        with self.reading() as connection:
            exists = inspect(connection).has_table(VERSION_TABLE)
            if exists and connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar() == VERSION:
                return
        if not exists and not create:
            raise self._missing()

        from alembic import command, config, util

        with _migrating, self.writing() as connection:
            settings = config.Config(attributes={"connection": connection})
            settings.set_main_option("script_location", "guardrails.evals.store:migrations")
            try:
                command.upgrade(settings, "head")
            except util.CommandError as error:
                raise GuardrailsError(f"{self.name} was written by a newer version of guardrails: {error}") from None

    def _missing(self) -> GuardrailsError:
        return GuardrailsError(f"{self.name} holds no eval store; make one with `guardrails evals import`")


# Changing the journal mode does not wait for a lock as other statements do.
@retry(
    retry=retry_if_exception_message("database is locked"),
    stop=stop_after_delay(_WAIT_FOR_WRITER_SECONDS),
    wait=wait_random(0, 0.1),
    reraise=True,
)
def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # `writing` begins its transactions itself
    for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON", "cache_size=-32000"):
        connection.execute(f"PRAGMA {pragma}")
