"""Counts for limits. They are in the database, so that several processes share them."""

from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import bindparam, delete, text
from sqlalchemy.orm import Session

from kikidasu.store.database import Database
from kikidasu.store.tables import Tally
from kikidasu.store.times import UtcTime, now

# Every line runs it, and SQLAlchemy would compile its own upsert afresh each time. Both databases take this one.
_ADD = text(
    "INSERT INTO tallies (name, count, until) VALUES (:name, 1, :until) ON CONFLICT (name) DO UPDATE SET"
    " count = CASE WHEN tallies.until <= :now THEN 1 ELSE tallies.count + 1 END,"
    " until = CASE WHEN tallies.until <= :now THEN excluded.until ELSE tallies.until END RETURNING count"
).bindparams(bindparam("until", type_=UtcTime), bindparam("now", type_=UtcTime))


@dataclass(frozen=True)
class Tallies:
    database: Database

    def add(self, name: str, until: datetime, session: Session | None = None) -> int:
        """The count, this time included. It begins again at the first `until` that it was given."""
        with nullcontext(session) if session else self.database.begin() as writing:
            return int(writing.connection().execute(_ADD, {"name": name, "until": until, "now": now()}).scalar_one())

    def clear(self, name: str | None = None) -> None:
        """Without a name, those that have lapsed."""
        with self.database.begin() as session:
            session.execute(delete(Tally).where(Tally.name == name if name else Tally.until <= now()))
