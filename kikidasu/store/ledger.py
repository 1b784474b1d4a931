"""Which practice belongs in which records workbook, and what has still to get there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import bindparam, case, delete, func, select, update

from kikidasu.scoring.review import review_order
from kikidasu.scoring.score import State
from kikidasu.store.database import Database
from kikidasu.store.documents import MentorCells
from kikidasu.store.practices import changed
from kikidasu.store.tables import CardVersion, ErasedRow, Practice, Turn, User

_UNSENT = Practice.unsent_since.is_not(None)
_SENT = (
    update(Practice)
    .filter_by(id=bindparam("practice"))
    .values(
        sent_revision=bindparam("sent"),
        unsent_since=case((Practice.revision == bindparam("sent"), None), else_=Practice.unsent_since),
    )
)
# On SQLite all lines wait for each transaction. On PostgreSQL, holding several rows can deadlock with a job.
MARKED_AT_ONCE = {"sqlite": 25, "postgresql": 1}


@dataclass(frozen=True)
class Entry:
    id: str
    state: State
    sent_revision: int
    unsent_since: datetime | None
    mentor_cells: MentorCells | None


@dataclass(frozen=True)
class Ledger:
    database: Database

    def sizes(self) -> dict[str, int]:
        query = select(Practice.book, func.count()).where(Practice.book.is_not(None)).group_by(Practice.book)
        with self.database() as session:
            return {str(book): size for book, size in session.execute(query)}

    def unplaced(self, books: list[str]) -> Sequence[str]:
        """Unsent practices that are in none of these books."""
        elsewhere = Practice.book.is_(None) | Practice.book.not_in(books)
        with self.database() as session:
            return session.scalars(select(Practice.id).where(_UNSENT, elsewhere).order_by(Practice.unsent_since)).all()

    def place(self, ids: Iterable[str], book: str) -> None:
        with self.database.begin() as session:
            session.execute(update(Practice).where(Practice.id.in_(ids)).values(book=book, sent_revision=0))

    def entries(self, book: str) -> list[Entry]:
        columns = select(
            Practice.id, Practice.state, Practice.sent_revision, Practice.unsent_since, Practice.mentor_cells
        )
        with self.database() as session:
            return [Entry(*row) for row in session.execute(columns.filter_by(book=book))]

    def practices(self, book: str) -> list[Practice]:
        """Without their turns."""
        with self.database() as session:
            return list(session.scalars(select(Practice).filter_by(book=book).order_by(Practice.started_at)))

    def items(self, book: str) -> list[str]:
        used = CardVersion.version.in_(select(Practice.version).filter_by(book=book))
        with self.database() as session:
            return sorted(
                {
                    item
                    for scenario in session.scalars(select(CardVersion.scenario).where(used))
                    for item in scenario.items
                }
            )

    def unsent(self, book: str, limit: int) -> Sequence[str]:
        query = select(Practice.id).where(_UNSENT, Practice.book == book).order_by(Practice.unsent_since).limit(limit)
        with self.database() as session:
            return session.scalars(query).all()

    def backlog(self) -> tuple[int, datetime | None]:
        """How many practices are waiting, and since when."""
        with self.database() as session:
            count, since = session.execute(select(func.count(), func.min(Practice.unsent_since)).where(_UNSENT)).one()
        return count, since

    def mark_sent(self, practices: list[Practice]) -> None:
        """A practice that has changed since it was read stays unsent."""
        sent = [{"practice": practice.id, "sent": practice.revision} for practice in practices]
        at_once = MARKED_AT_ONCE[self.database.engine.dialect.name]
        for start in range(0, len(sent), at_once):
            with self.database.begin() as session:
                session.connection().execute(_SENT, sent[start : start + at_once])

    def send_again(self, ids: list[str]) -> None:
        if ids:
            with self.database.begin() as session:
                session.execute(update(Practice).where(Practice.id.in_(ids)).values(changed()))

    def carry_over(self, books: list[str]) -> None:
        """Queues every practice that is not in one of these books."""
        with self.database.begin() as session:
            session.execute(update(Practice).where(Practice.book.not_in(books)).values(changed()))

    def erased(self) -> set[str]:
        with self.database() as session:
            return set(session.scalars(select(ErasedRow.digest)))

    def add_restored(self, practices: list[Practice]) -> int:
        """Takes those that the database lacks or has in an earlier state, all or none, and says how many they were."""
        with self.database.begin() as session:
            known = {row.id: row.revision for row in session.execute(select(Practice.id, Practice.revision))}
            users = {user.email: user for user in session.scalars(select(User))}
            versions = {version.version: version for version in session.scalars(select(CardVersion))}
            erased = self.erased()
            fresh = [
                p for p in practices if p.revision > known.get(p.id, -1) and ErasedRow.digest_of(p.id) not in erased
            ]
            for practice in fresh:
                practice.rep = users.setdefault(practice.rep.email, practice.rep)
                practice.card_version = versions.setdefault(practice.version, practice.card_version)
                practice.review_order = review_order(practice.state, practice.result, practice.review)
                practice.corrected = bool(practice.review and practice.review.corrections)
                if practice.id in known:
                    session.execute(delete(Turn).filter_by(practice_id=practice.id))
                    session.merge(practice)
                else:
                    session.add(practice)
        return len(fresh)
