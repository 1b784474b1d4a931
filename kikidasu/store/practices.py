"""Practices in the database. Each change is one guarded statement, so that races have one winner."""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, func, literal, select, update
from sqlalchemy.orm import Session, joinedload, selectinload

from kikidasu.errors import Refused
from kikidasu.roleplay.cards import DEFAULT_EXIT, Scenario
from kikidasu.roleplay.lines import printable
from kikidasu.roleplay.outcomes import Exit
from kikidasu.scoring.review import Review, review_order
from kikidasu.scoring.score import Result, State
from kikidasu.store.database import Database, upsert
from kikidasu.store.leases import LIFE, POLL_SECONDS, Leases
from kikidasu.store.tables import CardVersion, Ending, Practice, Turn, UtcTime, now

# Every line reads it, so it is built once.
_WHOLE = (
    select(Practice)
    .filter_by(id=bindparam("id"))
    .options(joinedload(Practice.card_version), selectinload(Practice.turns))
)
_RELEASED = {"claim": None, "claimed_until": None}


def new_id() -> str:
    return f"p{secrets.token_hex(6)}"  # The letter keeps spreadsheets from reading it as a number.


def changed() -> dict[str, Any]:
    """Queues a practice for the records workbook."""
    return {
        "revision": Practice.revision + 1,
        "unsent_since": func.coalesce(Practice.unsent_since, literal(now(), UtcTime)),
    }


def _free() -> ColumnElement[bool]:
    return Practice.claimed_until.is_(None) | (Practice.claimed_until < now())


@dataclass
class Claim:
    """The sole right to reply in a practice, or to score it."""

    practice_id: str
    token: str
    released: bool = False

    @property
    def held(self) -> ColumnElement[bool]:
        return (Practice.id == self.practice_id) & (Practice.claim == self.token)


def _change(session: Session, which: ColumnElement[bool], **values: Any) -> list[str]:
    statement = update(Practice).where(which).values(values).returning(Practice.id)
    return list(session.scalars(statement, execution_options={"synchronize_session": False}))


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
            return session.scalars(_WHOLE, {"id": practice_id}).unique().one_or_none()

    def existing(self, practice_id: str) -> Practice:
        if found := self.get(practice_id):
            return found
        raise Refused("meeting.over")  # It has been erased.

    def owner_of(self, practice_id: str) -> int | None:
        with self.database() as session:
            return session.scalar(select(Practice.rep_id).filter_by(id=practice_id))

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
        with self.database() as session:
            return list(session.scalars(query.where(Practice.reason == "", _free()) if abandoned else query))

    def try_scoring_again(self, practice_id: str) -> None:
        failed = (Practice.id == practice_id) & (Practice.state == "unscored") & (Practice.reason != "")
        self._change(failed, reason="", **changed())

    @contextmanager
    def claimed(self, practice_id: str, state: State, wait: bool = True) -> Iterator[Claim | None]:
        """Waits for whoever holds the practice. None once it has left that state."""
        with self.leases.token() as token:
            claim = Claim(practice_id, token)
            won = self._take(claim, state, wait)
            try:
                yield claim if won else None
            finally:
                if won and not claim.released:
                    self._change(claim.held, **_RELEASED)

    def _take(self, claim: Claim, state: State, wait: bool) -> bool:
        this = Practice.id == claim.practice_id
        while not self._change(
            this & (Practice.state == state) & _free(), claim=claim.token, claimed_until=now() + LIFE
        ):
            # A resent line must still find the reply that was under way when the meeting ended.
            awaited = (Practice.state == state) | ~_free() if state == "open" else Practice.state == state
            with self.database() as session:
                if not wait or session.scalar(select(Practice.id).where(this, awaited)) is None:
                    return False
            time.sleep(POLL_SECONDS)
        return True

    def save_line(self, session: Session, claim: Claim, turn: Turn, is_new: bool) -> None:
        if not _change(session, claim.held, claimed_until=now() + LIFE):
            raise Refused("meeting.moved_on")
        if is_new:
            session.add(turn)
        else:
            session.merge(turn)

    def finish_turn(self, claim: Claim, turn: Turn | None, exit: Exit | None, **values: Any) -> bool:
        """Saves the reply, takes the exit and lets go, all at once. False if the claim has been lost."""
        if exit:
            ended_by = "default" if exit.outcome == DEFAULT_EXIT else "outcome"
            values |= {"state": "unscored", "exit": exit, "ended_by": ended_by, "ended_at": now(), **changed()}
        with self.database.begin() as session:
            if (held := bool(_change(session, claim.held, **values, **_RELEASED))) and turn:
                this = update(Turn).filter_by(practice_id=claim.practice_id, number=turn.number)
                session.execute(this.values(reply=turn.reply), execution_options={"synchronize_session": False})
        claim.released = True
        return held

    def end(self, practice_id: str) -> bool:
        return bool(self._end(Practice.id == practice_id, "rep", now()))

    def end_overdue(self) -> list[str]:
        return self._end(Practice.closes_at <= now(), "time_limit", Practice.closes_at)

    def _end(self, which: ColumnElement[bool], by: Ending, at: object) -> list[str]:
        return self._change(which & (Practice.state == "open"), state="unscored", ended_by=by, ended_at=at, **changed())

    def save_result(self, claim: Claim, result: Result, review: Review | None, engine: str, summary: str) -> None:
        values = {"state": result.state, "result": result, "reason": printable(result.reason), "scorer_engine": engine}
        order = review_order(result.state, result, review)
        self._change(claim.held, review_order=order, summary=summary, **values, **_RELEASED, **changed())

    def reopen_scoring(self, practice_id: str) -> bool:
        which = (Practice.id == practice_id) & (Practice.state == "needs_review")
        return bool(self._change(which, state="unscored", reason="", failed_batches=0, **changed()))

    def save_failure(self, claim: Claim, reason: str, failed_batches: int) -> None:
        self._change(claim.held, reason=reason, failed_batches=failed_batches, **_RELEASED, **changed())

    def amend(self, practice_id: str, values: Callable[[Practice], dict[str, Any]]) -> None:
        """Works the values out again if somebody else changed the practice meanwhile."""
        while practice := self.get(practice_id):
            unchanged = (Practice.id == practice_id) & (Practice.revision == practice.revision)
            if self._change(unchanged, **values(practice), **changed()):
                return

    def count_unread(self, rep_id: int) -> int:
        with self.database() as session:
            return session.scalar(select(func.count(Practice.rep_id)).filter_by(rep_id=rep_id, unread=True)) or 0

    def mark_read(self, seen: Practice) -> None:
        """Unless the mentor has written more meanwhile."""
        self._change((Practice.id == seen.id) & (Practice.revision == seen.revision), unread=False)

    def _change(self, which: ColumnElement[bool], **values: Any) -> list[str]:
        with self.database.begin() as session:
            return _change(session, which, **values)
