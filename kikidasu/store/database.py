"""Opens the database, SQLite or PostgreSQL, and brings its tables up to date."""

import json
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DatabaseError, DisconnectionError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.orm import Session, sessionmaker

from kikidasu.errors import KikidasuError

UNAVAILABLE = (OperationalError, PoolTimeout)
MIGRATION_LOCK = 0x6B696B69
# Errors go to the log, and conversations must not.
_OPTIONS: dict[str, Any] = {"json_serializer": partial(json.dumps, ensure_ascii=False), "hide_parameters": True}

log = logging.getLogger(__name__)


class Database:
    """Call it for a session that reads, and `begin` for one that writes."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self._sessions = engine, sessionmaker(engine, expire_on_commit=False)
        # SQLite's own waiting is by sleeping and trying again, which under load lets a writer starve.
        self._turn: AbstractContextManager[object] = RLock() if engine.dialect.name == "sqlite" else nullcontext()

    def __call__(self) -> Session:
        return self._sessions()

    @contextmanager
    def begin(self) -> Iterator[Session]:
        with self._sessions() as session:
            session.connection()  # Before taking the turn, which others are waiting for.
            with self._turn:
                try:
                    yield session
                    session.commit()
                except BaseException:
                    session.rollback()
                    raise


def open_database(where: Path | str) -> Database:
    """A SQLite file's path, or a PostgreSQL URL."""
    engine = _sqlite(where) if isinstance(where, Path) else _postgresql(where)
    name = where if isinstance(where, Path) else engine.url.set(query={})  # A URL is printed without its password.
    try:
        _migrate(engine)
    except CommandError as error:
        raise KikidasuError(f"{name} was written by a newer Kikidasu. Upgrade this one. ({error})") from error
    except DatabaseError as error:
        raise KikidasuError(f"The database {name} cannot be opened: {error.orig}") from error
    return Database(engine)


def cause_of(error: Exception) -> object:
    """The driver's own words, without the statement."""
    return getattr(error, "orig", error)


def survives_outage(job: Callable[[], object]) -> Callable[[], None]:
    """Each outage of the database is logged once, not at every run."""
    failing = False

    def run() -> None:
        nonlocal failing
        try:
            job()
            failing = False
        except UNAVAILABLE as error:
            if not failing:
                log.error("A job cannot use the database, and will keep trying: %s", cause_of(error))
            failing = True

    return run


def upsert(session: Session, table: type) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can be told what to do on a conflict."""
    return sqlite.insert(table) if session.get_bind().dialect.name == "sqlite" else postgresql.insert(table)


def _postgresql(url: str) -> Engine:
    # Without these a server that has gone away is waited for for many minutes.
    patience = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}
    try:
        return create_engine(
            "postgresql:" + url.partition(":")[2],
            connect_args=patience | {"tcp_user_timeout": 20_000},
            pool_timeout=15,
            pool_size=10,
            max_overflow=15,
            pool_pre_ping=True,
            **_OPTIONS,
        )
    except ImportError as error:
        raise KikidasuError("database_url needs the postgres extra. Install Kikidasu again with [postgres].") from error
    except ValueError:
        raise KikidasuError("database_url must have the form postgresql://user:password@host:port/name.") from None


def _sqlite(path: Path) -> Engine:
    if not path.exists():
        path.touch(mode=0o600)
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": 30}, pool_size=20, max_overflow=-1, **_OPTIONS)

    def identity() -> int | None:
        with suppress(FileNotFoundError):
            return path.stat().st_ino
        return None

    # SQLite would go on writing into a deleted file, or begin an empty one in its place.
    @event.listens_for(engine, "do_connect")
    def require_the_file(*_: object) -> None:
        if identity() is None:
            raise sqlite3.OperationalError(f"{path} has gone")

    @event.listens_for(engine, "checkout")
    def require_the_same_file(_: object, record: Any, __: object) -> None:
        if record.info.setdefault("file", found := identity()) != found:
            raise DisconnectionError

    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: Any, _: object) -> None:
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA journal_mode=WAL")  # Readers never wait for a writer.
    connection.execute("PRAGMA secure_delete=ON")  # What is erased does not linger in the file.


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "kikidasu.store:migrations")
    with engine.begin() as connection:
        # One process at a time. SQLite's driver would also run each CREATE alone, and a kill leave half a schema.
        on_sqlite = engine.dialect.name == "sqlite"
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if on_sqlite else f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
        )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
