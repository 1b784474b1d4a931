"""The practices that a mentor has to look at, most pressing first."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, select, true
from sqlalchemy.orm import selectinload

from kikidasu.scoring.review import REVIEWED
from kikidasu.store.database import Database
from kikidasu.store.tables import CardVersion, Practice, User

WAITING = "waiting"
MOST_CORRECTED = 2000


@dataclass(frozen=True)
class Filters:
    mentor_id: int | None = None  # Their reps, and those who have no mentor.
    rep_id: int | None = None
    card_id: str = ""
    state: str = WAITING  # Or reviewed, a practice's state, or empty for all.
    since: datetime | None = None
    until: datetime | None = None
    corrected: bool = False

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        if self.rep_id:
            yield Practice.rep_id == self.rep_id
        elif self.mentor_id:
            reps = select(User.id).where((User.mentor_id == self.mentor_id) | User.mentor_id.is_(None))
            yield Practice.rep_id.in_(reps)
        if self.card_id:
            yield Practice.version.in_(select(CardVersion.version).filter_by(card_id=self.card_id))
        if self.state == WAITING:
            yield (Practice.review_order < REVIEWED) & (Practice.state != "open")
        elif self.state == "reviewed":
            yield Practice.review_order == REVIEWED
        elif self.state:
            yield Practice.state == self.state
        if self.corrected:
            yield Practice.corrected == true()
        if self.since:
            yield Practice.started_at >= self.since
        if self.until:
            yield Practice.started_at < self.until


@dataclass(frozen=True)
class Queue:
    database: Database

    def practices(
        self, filters: Filters, limit: int, skip: int = 0, newest_first: bool = False, turns: bool = False
    ) -> list[Practice]:
        ids = select(Practice.id).where(*filters.conditions())
        # Sorting ids alone keeps the wide rows out of the sort.
        page = (
            ids.order_by(*([] if newest_first else [Practice.review_order]), Practice.started_at.desc())
            .offset(skip)
            .limit(limit)
        )
        with self.database() as session:
            order = session.scalars(page).all()
            rows = select(Practice).where(Practice.id.in_(order)).options(*[selectinload(Practice.turns)] * turns)
            found = {practice.id: practice for practice in session.scalars(rows)}
        return [found[practice_id] for practice_id in order if practice_id in found]

    def corrected(self) -> list[Practice]:
        return self.practices(Filters(state="", corrected=True), MOST_CORRECTED, newest_first=True, turns=True)

    def card_ids(self) -> list[str]:
        with self.database() as session:
            return list(session.scalars(select(CardVersion.card_id).distinct().order_by(CardVersion.card_id)))
