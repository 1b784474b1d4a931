"""Lets one process at a time do a job. A lease is short and is renewed, so a dead process soon loses it."""

import logging
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from threading import Lock, Thread

from sqlalchemy import ColumnElement, delete, or_, select, update
from sqlalchemy.exc import SQLAlchemyError

from kikidasu.store.database import Database, upsert
from kikidasu.store.tables import Lease, Practice
from kikidasu.store.times import now

LIFE = timedelta(seconds=15)
RENEW_SECONDS, POLL_SECONDS = 3, 0.05

log = logging.getLogger(__name__)


class Leases:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tokens: set[str] = set()
        self._lock, self._renewing = Lock(), False

    def take_turn(self, name: str, period: timedelta) -> bool:
        """True for one caller in each period, whichever process it is in."""
        with self._database() as session:
            until = session.scalar(select(Lease.until).filter_by(name=name))
        return (until is None or until <= now()) and self._take(name, "", period)

    def keep(self, name: str, token: str) -> bool:
        """Takes or renews a lease that all who know the token share."""
        return self._take(name, token, LIFE, Lease.token == token)

    @contextmanager
    def hold(self, name: str, wait_seconds: float = 0) -> Iterator[bool]:
        """Says whether the lease was won."""
        deadline = time.monotonic() + wait_seconds
        with self.token() as token:
            while not (won := self._take(name, token, LIFE)) and time.monotonic() < deadline:
                time.sleep(POLL_SECONDS)
            try:
                yield won
            finally:
                if won:
                    with self._database.begin() as session:
                        session.execute(delete(Lease).filter_by(name=name, token=token))

    @contextmanager
    def token(self) -> Iterator[str]:
        """Leases and practices that are held under it are renewed until the block ends."""
        token = secrets.token_hex(8)
        with self._lock:
            self._tokens.add(token)
            if not self._renewing:
                self._renewing = True
                Thread(target=self._renew_while_needed, name="leases", daemon=True).start()
        try:
            yield token
        finally:
            with self._lock:
                self._tokens.discard(token)

    def release_all(self) -> None:
        """For the only process of a database, at its start: whoever held anything died with the last run."""
        with self._database.begin() as session:
            session.execute(delete(Lease))
            session.execute(update(Practice).where(Practice.claimed_until.is_not(None)).values(claimed_until=None))

    def _take(self, name: str, token: str, life: timedelta, *also_if: ColumnElement[bool]) -> bool:
        values = {"token": token, "until": now() + life}
        with self._database.begin() as session:
            taking = upsert(session, Lease).values(name=name, **values)
            lapsed = taking.on_conflict_do_update(
                index_elements=["name"], set_=values, where=or_(Lease.until <= now(), *also_if)
            )
            return session.scalar(lapsed.returning(Lease.name)) is not None

    def _renew_while_needed(self) -> None:
        while True:
            time.sleep(RENEW_SECONDS)
            with self._lock:
                tokens, self._renewing = list(self._tokens), bool(self._tokens)
            if not tokens:
                return
            try:
                self._renew(tokens)
            except SQLAlchemyError as error:
                log.warning("Leases could not be renewed (%s).", type(error).__name__)

    def _renew(self, tokens: list[str]) -> None:
        claimed = (
            Practice.state.in_(("open", "unscored")) & Practice.claim.in_(tokens) & Practice.claimed_until.is_not(None)
        )
        # Waiting for one row while holding another could deadlock. One that is skipped is renewed next time.
        free_rows = select(Practice.id).where(claimed).with_for_update(skip_locked=True).correlate(None)
        with self._database.begin() as session:
            session.execute(update(Lease).where(Lease.token.in_(tokens)).values(until=now() + LIFE))
            session.execute(update(Practice).where(Practice.id.in_(free_rows)).values(claimed_until=now() + LIFE))
