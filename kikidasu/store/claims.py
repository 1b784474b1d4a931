"""The sole right to reply in a practice or to score it, and what its holder saves."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, insert, update
from sqlalchemy.orm import Session

from kikidasu.roleplay.cards import DEFAULT_EXIT
from kikidasu.roleplay.lines import printable
from kikidasu.roleplay.outcomes import Exit
from kikidasu.scoring.review import Review, review_order
from kikidasu.scoring.score import Result
from kikidasu.store.database import Database
from kikidasu.store.leases import LIFE
from kikidasu.store.practices import Practices, changed
from kikidasu.store.tables import Practice, Turn
from kikidasu.store.times import now

# Every line runs these under SQLite's one write lock, so they are built once and bypass the ORM.
_PRACTICE = update(Practice).filter_by(id=bindparam("practice"))
_AS_SEEN = _PRACTICE.where(
    Practice.state == bindparam("seen_state"),
    Practice.claim.is_not_distinct_from(bindparam("seen_claim")),
    Practice.claimed_until.is_not_distinct_from(bindparam("seen_until")),
)
_HELD = _PRACTICE.filter_by(claim=bindparam("token"))
_NEW_TURN = insert(Turn)
_TURN = update(Turn).filter_by(practice_id=bindparam("practice"), number=bindparam("line_number"))


@dataclass
class Claim:
    database: Database
    practice_id: str
    token: str
    held: bool = False

    def take(self, session: Session, seen: Practice) -> bool:
        """Of a practice that was free when it was read. It fails if anybody has held or ended it since."""
        as_seen = {"seen_state": seen.state, "seen_claim": seen.claim, "seen_until": seen.claimed_until}
        self.held = self._run(session, _AS_SEEN, claim=self.token, claimed_until=now() + LIFE, **as_seen)
        return self.held

    def take_now(self, seen: Practice) -> bool:
        with self.database.begin() as session:
            return self.take(session, seen)

    def save_line(self, session: Session, turn: Turn, is_new: bool) -> None:
        if is_new:
            session.connection().execute(_NEW_TURN, turn.columns() | {"practice_id": self.practice_id})
        else:
            self._run(session, _TURN, line_number=turn.number, **turn.columns())

    def finish_turn(self, turn: Turn | None, exit: Exit | None, **values: Any) -> bool:
        """Saves the reply, takes the exit and lets go, all at once. False if the claim has been lost."""
        if exit:
            ended_by = "default" if exit.outcome == DEFAULT_EXIT else "outcome"
            values |= {"state": "unscored", "exit": exit, "ended_by": ended_by, "ended_at": now()}
        return self.release(turn, for_the_records=bool(exit), **values)

    def save_result(self, result: Result, review: Review | None, engine: str, summary: str) -> None:
        self.release(
            for_the_records=True,
            state=result.state,
            result=result,
            reason=printable(result.reason),
            scorer_engine=engine,
            review_order=review_order(result.state, result, review),
            summary=summary,
        )

    def save_failure(self, reason: str, failed_batches: int) -> None:
        self.release(for_the_records=True, reason=printable(reason), failed_batches=failed_batches)

    def release(self, answered: Turn | None = None, for_the_records: bool = False, **values: Any) -> bool:
        """The token stays on the practice, and shows whoever read it earlier that it has been held."""
        statement = _HELD.values(changed()) if for_the_records else _HELD
        with self.database.begin() as session:
            still_ours = self._run(session, statement, token=self.token, claimed_until=None, **values)
            if still_ours and answered:
                self._run(session, _TURN, line_number=answered.number, reply=answered.reply)
        self.held = False
        return still_ours

    def _run(self, session: Session, statement: Any, **values: Any) -> bool:
        return bool(session.connection().execute(statement, {"practice": self.practice_id, **values}).rowcount)


@contextmanager
def claim_on(practices: Practices, practice_id: str) -> Iterator[Claim]:
    """It has yet to be taken. Once it is, it is renewed until the block ends."""
    with practices.leases.token() as token:
        claim = Claim(practices.database, practice_id, token)
        try:
            yield claim
        finally:
            if claim.held:
                claim.release()
