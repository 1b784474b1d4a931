"""Cards that reps are asked to practise by a date."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import delete, select, update

from kikidasu.store.database import Database, upsert
from kikidasu.store.tables import Assignment, Practice
from kikidasu.store.times import now


@dataclass(frozen=True)
class Assignments:
    database: Database

    def assign(self, card_id: str, due: date, rep_ids: list[int]) -> None:
        """Assigning a card again asks for a new practice."""
        fresh = {"due": due, "assigned_at": now(), "done": False}
        with self.database.begin() as session:
            added = upsert(session, Assignment).values([{"rep_id": i, "card_id": card_id, **fresh} for i in rep_ids])
            session.execute(added.on_conflict_do_update(index_elements=["rep_id", "card_id"], set_=fresh))

    def withdraw(self, card_id: str, due: date) -> None:
        with self.database.begin() as session:
            session.execute(delete(Assignment).filter_by(card_id=card_id, due=due))

    def fulfil(self, practice: Practice) -> None:
        this = update(Assignment).filter_by(rep_id=practice.rep_id, card_id=practice.scenario.card.card_id)
        with self.database.begin() as session:
            session.execute(this.where(Assignment.assigned_at <= (practice.ended_at or now())).values(done=True))

    def find(self, **wanted: object) -> list[Assignment]:
        with self.database() as session:
            return list(
                session.scalars(select(Assignment).filter_by(**wanted).order_by(Assignment.due, Assignment.card_id))
            )
