"""Opens the database and brings its tables up to date."""

import json
from functools import partial
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DatabaseError
from sqlalchemy.orm import Session, sessionmaker

from kikidasu.errors import KikidasuError

Database = sessionmaker[Session]


def open_database(path: Path) -> Database:
    path.touch(mode=0o600)
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": 30},
        json_serializer=partial(json.dumps, ensure_ascii=False),
        hide_parameters=True,  # Errors go to the log, and conversations must not.
        max_overflow=-1,
    )
    event.listen(engine, "connect", _set_up_sqlite)
    try:
        _migrate(engine)
    except CommandError as error:
        raise KikidasuError(f"{path} was written by a newer Kikidasu. Upgrade this one. ({error})") from error
    except DatabaseError as error:
        raise KikidasuError(f"The database {path} cannot be opened: {error.orig}") from error
    return sessionmaker(engine, expire_on_commit=False)


def upsert(session: Session, table: type) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can be told what to do on a conflict."""
    return (sqlite if session.get_bind().dialect.name == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]


def _set_up_sqlite(connection: Any, _: object) -> None:
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA journal_mode=WAL")  # Readers never wait for a writer.
    connection.execute("PRAGMA secure_delete=ON")  # What is erased does not linger in the file.


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "kikidasu.store:migrations")
    with engine.begin() as connection:
        # Python's SQLite driver would run each CREATE on its own, and a kill would leave half a schema.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
