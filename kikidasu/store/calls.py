"""The call log. Calls are gathered in memory and written in batches, so that no rep waits for it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from threading import Lock
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, delete, func, insert, select
from sqlalchemy.orm import Session

from kikidasu.engines.calls import Call, CallLog
from kikidasu.roleplay.lines import printable
from kikidasu.store.database import Database, upsert
from kikidasu.store.tables import LoggedCall, Practice, TokenUse
from kikidasu.store.times import now

NO_PRACTICE = ""  # Staff's previews, drills and drafts leave no trace, but their tokens count.
# While the database is away, older calls make room.
MOST_WAITING = 10_000
BATCH = 2000


@dataclass(frozen=True)
class CallFilters:
    since: datetime | None = None
    until: datetime | None = None
    practice_id: str = ""
    purpose: str = ""

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        if self.since:
            yield LoggedCall.at >= self.since
        if self.until:
            yield LoggedCall.at < self.until
        if self.practice_id:
            yield LoggedCall.practice_id == self.practice_id
        if self.purpose:
            # Concatenated, it keeps the database from choosing this index over the practice's far narrower one.
            yield (LoggedCall.purpose + "" if self.practice_id else LoggedCall.purpose) == self.purpose


class Tokens(NamedTuple):
    name: str
    input: int
    output: int


class Calls:
    def __init__(self, database: Database, timezone: ZoneInfo) -> None:
        self._database, self._timezone = database, timezone
        self._waiting: deque[dict[str, Any]] = deque(maxlen=MOST_WAITING)
        self._lock = Lock()

    def log_for(self, practice_id: str, line: int | None = None) -> CallLog:
        return partial(self._add, practice_id, line)

    def _add(self, practice_id: str, line: int | None, call: Call) -> None:
        texts = {"reply": printable(call.reply), "error": printable(call.error)}
        began = now() - timedelta(seconds=call.seconds)
        self._waiting.append({**vars(call), **texts, "practice_id": practice_id, "line": line, "at": began})

    def flush(self) -> None:
        with self._lock:
            rows = [self._waiting.popleft() for _ in range(len(self._waiting))]
            try:
                if rows:
                    self._write(rows)
            except Exception:
                self._waiting.extendleft(reversed(rows))
                raise

    def _write(self, rows: list[dict[str, Any]]) -> None:
        with self._database.begin() as session:
            ids = {row["practice_id"] for row in rows}
            existing = set(session.scalars(select(Practice.id).where(Practice.id.in_(ids))))  # Some may be erased.
            if traced := [row for row in rows if row["practice_id"] in existing]:
                session.execute(insert(LoggedCall), traced, execution_options={"render_nulls": True})
            self._count_tokens(session, [row for row in rows if row["input_tokens"]])

    def _count_tokens(self, session: Session, rows: list[dict[str, Any]]) -> None:
        names, totals = ("input_tokens", "output_tokens"), dict[tuple[str, str], dict[str, Any]]()
        for row in rows:
            key = (row["practice_id"], f"{row['at'].astimezone(self._timezone):%Y-%m}")
            total = totals.setdefault(key, {"practice_id": key[0], "month": key[1], **dict.fromkeys(names, 0)})
            total |= {name: total[name] + (row[name] or 0) for name in names}
        if totals:
            # In one order, so that two processes cannot each hold a row that the other wants.
            added = upsert(session, TokenUse).values([totals[key] for key in sorted(totals)])
            sums = {name: getattr(TokenUse, name) + added.excluded[name] for name in names}
            session.execute(added.on_conflict_do_update(index_elements=["practice_id", "month"], set_=sums))

    def get(self, call_id: int) -> LoggedCall | None:
        with self._database() as session:
            return session.get(LoggedCall, call_id)

    def newest(self, filters: CallFilters, limit: int, skip: int = 0) -> list[LoggedCall]:
        self.flush()
        query = select(LoggedCall).where(*filters.conditions()).order_by(LoggedCall.at.desc())
        with self._database() as session:
            return list(session.scalars(query.offset(skip).limit(limit)))

    def each(self, filters: CallFilters) -> Iterator[LoggedCall]:
        """Oldest first, without holding them all in memory."""
        self.flush()
        query = select(LoggedCall).where(*filters.conditions()).order_by(LoggedCall.at)
        with self._database() as session:
            yield from session.scalars(query, execution_options={"yield_per": 200})

    def prune(self, kept_for: timedelta) -> None:
        """In batches, so that replies can be saved in between."""
        old = select(LoggedCall.id).where(LoggedCall.at < now() - kept_for).limit(BATCH)
        while True:
            with self._database.begin() as session:
                if not (ids := session.scalars(old).all()):
                    return
                session.execute(delete(LoggedCall).where(LoggedCall.id.in_(ids)))

    def tokens_by_month(self) -> list[Tokens]:
        return self._tokens(TokenUse.month)[::-1]

    def tokens_by_practice(self, ids: list[str]) -> list[Tokens]:
        return self._tokens(TokenUse.practice_id, TokenUse.practice_id.in_(ids))

    def tokens_of(self, practice_id: str) -> tuple[int, int]:
        return next(((used.input, used.output) for used in self.tokens_by_practice([practice_id])), (0, 0))

    def _tokens(self, name: Any, *conditions: ColumnElement[bool]) -> list[Tokens]:
        self.flush()
        query = select(name, func.sum(TokenUse.input_tokens), func.sum(TokenUse.output_tokens)).where(*conditions)
        with self._database() as session:
            return [Tokens(key, int(i), int(o)) for key, i, o in session.execute(query.group_by(name).order_by(name))]
