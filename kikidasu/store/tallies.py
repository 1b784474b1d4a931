"""Counts for limits. They are in the database, so that several processes share them."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import bindparam, case, delete

from kikidasu.store.database import Database, upsert
from kikidasu.store.tables import Tally, UtcTime, now


@dataclass(frozen=True)
class Tallies:
    database: Database

    def add(self, name: str, until: datetime) -> int:
        """The count, this time included. It begins again at the first `until` that it was given."""
        lapsed = Tally.until <= now()
        counted = {
            "count": case((lapsed, 1), else_=Tally.count + 1),
            "until": case((lapsed, bindparam("end", until, UtcTime)), else_=Tally.until),
        }
        with self.database.begin() as session:
            added = upsert(session, Tally).values(name=name, count=1, until=until)
            count: int = (
                session.scalar(
                    added.on_conflict_do_update(index_elements=["name"], set_=counted).returning(Tally.count)
                )
                or 0
            )
        return count

    def clear(self, name: str | None = None) -> None:
        """Without a name, those that have lapsed."""
        with self.database.begin() as session:
            session.execute(delete(Tally).where(Tally.name == name if name else Tally.until <= now()))
