"""Removes a person from the database, and marks their rows for removal from the records."""

from collections.abc import Callable

from sqlalchemy import delete, select, update
from sqlalchemy.orm import selectinload

from kikidasu.store.database import Database, upsert
from kikidasu.store.notes import Notes
from kikidasu.store.tables import Assignment, CardEdit, ErasedRow, Invitation, LoggedCall, Practice, Turn, User, now

LAST_ERASURE = "last_erasure"


def erase(database: Database, user_id: int, row_ids: Callable[[list[Practice]], set[str]]) -> None:
    theirs = select(Practice.id).filter_by(rep_id=user_id)
    with database.begin() as session:
        # Writing first takes the lock, so that nothing is added between reading and deleting.
        session.execute(delete(Assignment).filter_by(rep_id=user_id))
        practices = list(
            session.scalars(select(Practice).filter_by(rep_id=user_id).options(selectinload(Practice.turns)))
        )
        if digests := [{"digest": ErasedRow.digest_of(row_id)} for row_id in row_ids(practices)]:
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
