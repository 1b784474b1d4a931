"""Copies one database into an empty one, of either kind."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, MetaData, Table, func, select, update

from kikidasu.errors import KikidasuError
from kikidasu.store.database import Database
from kikidasu.store.tables import Base

BATCH = 1000


def has_accounts(database: Database) -> bool:
    with database() as session:
        return session.scalar(select(Base.metadata.tables["users"].c.id).limit(1)) is not None


def require_no_accounts(database: Database) -> None:
    if has_accounts(database):
        raise KikidasuError("The database already has accounts. Restore into a new home folder or database.")


def snapshot(source: Path, target: Path) -> None:
    """Of a SQLite file that may be in use. It is not migrated, since an older app may be the one using it."""
    try:
        with closing(sqlite3.connect(source, timeout=30)) as connection:
            connection.execute("VACUUM INTO ?", (str(target),))
    except sqlite3.Error as error:
        raise KikidasuError(f"{source} cannot be copied: {error}.") from error


def copy_database(source: Database, target: Database, progress: Callable[[str], None]) -> None:
    """As the source stood at one moment, while the app goes on using it. The target gets all or nothing."""
    require_no_accounts(target)
    with source.engine.connect() as reading, target.engine.begin() as writing:
        on_sqlite = reading.dialect.name == "sqlite"
        reading.exec_driver_sql("BEGIN" if on_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        # Reflected tables keep documents as the text that they are.
        read, written = MetaData(), MetaData()
        read.reflect(reading)
        written.reflect(writing)
        names = [table.name for table in Base.metadata.sorted_tables if table.name != "leases"]
        for name in reversed(names):
            writing.execute(written.tables[name].delete())
        for name in names:
            progress(name)
            _copy_table(read.tables[name], reading, written.tables[name], writing)


def _copy_table(source: Table, reading: Connection, target: Table, writing: Connection) -> None:
    later = {"mentor_id": None} if target.name == "users" else {}  # A mentor may have joined after their rep.
    for rows in reading.execute(select(source), execution_options={"yield_per": BATCH}).mappings().partitions():
        writing.execute(target.insert(), [{**row, **later} for row in rows])
    for user_id, mentor_id in reading.execute(select(source.c.id, source.c.mentor_id)) if later else ():
        writing.execute(update(target).filter_by(id=user_id).values(mentor_id=mentor_id))
    if writing.dialect.name == "postgresql" and target.name in ("users", "calls"):
        writing.execute(select(func.setval(func.pg_get_serial_sequence(target.name, "id"), func.max(target.c.id))))
