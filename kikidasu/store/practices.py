"""Practices in the database. Each change is one guarded statement, so that races have one winner."""

import time
from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, func, literal, select, update
from sqlalchemy.orm import joinedload, selectinload
from sqlalchemy.orm.attributes import set_committed_value

from kikidasu.errors import Refused
from kikidasu.roleplay.cards import Scenario
from kikidasu.scoring.score import State
from kikidasu.store.database import Database, upsert
from kikidasu.store.leases import POLL_SECONDS, Leases
from kikidasu.store.tables import CardVersion, Ending, Practice, Turn
from kikidasu.store.times import UtcTime, now

# Every line runs these, so they are built once. A loader option for the turns would cost as much as all the rest.
_PRACTICE = select(Practice).filter_by(id=bindparam("id")).options(joinedload(Practice.card_version))
_TURNS = select(Turn).filter_by(practice_id=bindparam("id")).order_by(Turn.number)


def changed() -> dict[str, Any]:
    """Queues a practice for the records workbook."""
    return {
        "revision": Practice.revision + 1,
        "unsent_since": func.coalesce(Practice.unsent_since, literal(now(), UtcTime)),
    }


class Erased(Refused):
    """The practice has gone with its rep's data."""


class Practices:
    def __init__(self, database: Database) -> None:
        self.database, self.leases = database, Leases(database)

    def add(self, practice: Practice, scenario: Scenario, length: timedelta) -> str:
        practice.version = scenario.version
        practice.started_at = practice.unsent_since = now()
        practice.closes_at = practice.started_at + length
        version = {"version": scenario.version, "card_id": scenario.card.card_id, "scenario": scenario}
        with self.database.begin() as session:
            session.execute(upsert(session, CardVersion).values(version).on_conflict_do_nothing())
            session.add(practice)
        return practice.id

    def get(self, practice_id: str) -> Practice | None:
        with self.database() as session:
            if practice := session.scalar(_PRACTICE, {"id": practice_id}):
                set_committed_value(practice, "turns", session.scalars(_TURNS, {"id": practice_id}).all())
            return practice

    def existing(self, practice_id: str) -> Practice:
        if found := self.get(practice_id):
            return found
        raise Erased("meeting.over")

    def whenever_free(self, practice: Practice, give_up: Callable[[], bool] = lambda: False) -> Iterator[Practice]:
        """For trying to claim it: as it stands each time that nobody holds it."""
        while True:
            if practice.is_free:
                yield practice
            elif give_up():
                return
            else:
                time.sleep(POLL_SECONDS)
            practice = self.existing(practice.id)

    def whole(self, ids: Iterable[str] | Select[str]) -> list[Practice]:
        query = select(Practice).where(Practice.id.in_(ids)).options(selectinload(Practice.turns))
        with self.database() as session:
            return list(session.scalars(query.order_by(Practice.started_at)))

    def of_rep(self, rep_id: int) -> list[Practice]:
        return self.whole(select(Practice.id).filter_by(rep_id=rep_id))

    def newest(self, limit: int, skip: int = 0, **wanted: object) -> list[Practice]:
        """Those whose columns are as wanted, without their turns."""
        query = select(Practice).filter_by(**wanted).order_by(Practice.started_at.desc()).offset(skip).limit(limit)
        with self.database() as session:
            return list(session.scalars(query))

    def unscored(self, abandoned: bool = False) -> list[str]:
        """An abandoned one has met no failure, and nobody is scoring it: its process has died, or is busy."""
        query = select(Practice.id).filter_by(state="unscored").order_by(Practice.ended_at)
        free = Practice.claimed_until.is_(None) | (Practice.claimed_until < now())
        with self.database() as session:
            return list(session.scalars(query.where(Practice.reason == "", free) if abandoned else query))

    def try_scoring_again(self, practice_id: str) -> None:
        failed = (Practice.id == practice_id) & (Practice.state == "unscored") & (Practice.reason != "")
        self._change(failed, reason="", **changed())

    def end(self, practice_id: str) -> bool:
        return bool(self._end(Practice.id == practice_id, "rep", now()))

    def end_overdue(self) -> list[str]:
        return self._end(Practice.closes_at <= now(), "time_limit", Practice.closes_at)

    def _end(self, which: ColumnElement[bool], by: Ending, at: object) -> list[str]:
        return self._change(which & (Practice.state == "open"), state="unscored", ended_by=by, ended_at=at, **changed())

    def reopen_scoring(self, practice_id: str) -> bool:
        which = (Practice.id == practice_id) & (Practice.state == "needs_review")
        return bool(self._change(which, state="unscored", reason="", failed_batches=0, **changed()))

    def amend(self, practice_id: str, values: Callable[[Practice], dict[str, Any]]) -> None:
        """Works the values out again if somebody else changed the practice meanwhile."""
        while practice := self.get(practice_id):
            unchanged = (Practice.id == practice_id) & (Practice.revision == practice.revision)
            if self._change(unchanged, **values(practice), **changed()):
                return

    def count(self, state: State) -> int:
        with self.database() as session:
            return session.scalar(select(func.count()).where(Practice.state == state)) or 0

    def count_unread(self, rep_id: int) -> int:
        with self.database() as session:
            return session.scalar(select(func.count(Practice.rep_id)).filter_by(rep_id=rep_id, unread=True)) or 0

    def mark_read(self, seen: Practice) -> None:
        """Unless the mentor has written more meanwhile."""
        self._change((Practice.id == seen.id) & (Practice.revision == seen.revision), unread=False)

    def _change(self, which: ColumnElement[bool], **values: Any) -> list[str]:
        statement = update(Practice).where(which).values(values).returning(Practice.id)
        with self.database.begin() as session:
            return list(session.connection().scalars(statement))
