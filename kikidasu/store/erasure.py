"""Removes a person from the database, and marks their rows for removal from the records."""

from collections.abc import Callable

from sqlalchemy import delete, select, update
from sqlalchemy.orm import selectinload

from kikidasu.store.database import Database, upsert
from kikidasu.store.notes import Notes
from kikidasu.store.tables import Assignment, CardEdit, ErasedRow, Invitation, LoggedCall, Practice, Turn, User
from kikidasu.store.times import now

LAST_ERASURE = "last_erasure"


def erase(database: Database, user_id: int, row_ids: Callable[[list[Practice]], set[str]]) -> None:
    theirs = select(Practice.id).filter_by(rep_id=user_id)
    with database.begin() as session:
        # Writing first takes the lock, so that nothing is added between reading and deleting.
        session.execute(delete(Assignment).filter_by(rep_id=user_id))
        email = session.scalar(select(User.email).filter_by(id=user_id).with_for_update())
        whole = select(Practice).filter_by(rep_id=user_id).options(selectinload(Practice.turns))
        practices = list(session.scalars(whole.with_for_update(of=Practice)))
        # The address stands for rows of trends that no practice gives any more.
        keys = row_ids(practices) | {email} if email and practices else set()
        if digests := [{"digest": ErasedRow.digest_of(key)} for key in keys]:
            session.execute(upsert(session, ErasedRow).on_conflict_do_nothing(), digests)
            Notes.put(session, LAST_ERASURE, now().isoformat())
        session.expunge_all()
        for statement in (
            delete(LoggedCall).where(LoggedCall.practice_id.in_(theirs)),
            delete(Turn).where(Turn.practice_id.in_(theirs)),
            delete(Practice).filter_by(rep_id=user_id),
            delete(Invitation).filter_by(user_id=user_id),
            update(CardEdit).filter_by(editor_id=user_id).values(editor_id=None),
            update(User).filter_by(mentor_id=user_id).values(mentor_id=None),
            delete(User).filter_by(id=user_id),
        ):
            session.execute(statement)
