"""Carries finished work from the database to the records workbook, off any rep's path."""

import logging
from threading import Lock

from kikidasu.errors import Refused
from kikidasu.sheets.records import RecordRows, upsert
from kikidasu.sheets.records_schema import CARD_VERSIONS, TURNS, practices_tab
from kikidasu.sheets.xlsx import XlsxBook
from kikidasu.store.practices import Practices
from kikidasu.store.tables import Practice

BATCH = 200

log = logging.getLogger(__name__)


class Recorder:
    def __init__(self, book: XlsxBook, practices: Practices, rows: RecordRows) -> None:
        self.book, self._practices, self._rows = book, practices, rows
        self.trouble: Refused | None = None
        self._lock = Lock()

    def sync(self) -> None:
        with self._lock:
            try:
                while (batch := self._practices.unsent(BATCH)) or not self.book.path.exists():
                    self._write(batch)
                    self._practices.mark_sent(batch)
                self.trouble = None
            except Refused as error:
                if str(error) != str(self.trouble):
                    log.warning("Records are waiting: %s", error)
                self.trouble = error

    def _write(self, batch: list[Practice]) -> None:
        wanted = {
            practices_tab(item for p in batch for item in p.scenario.items): map(self._rows.practice, batch),
            TURNS: (row for practice in batch for row in self._rows.turns(practice)),
            CARD_VERSIONS: (self._rows.card_version(practice.card_version) for practice in batch),
        }
        grids = self.book.read(wanted) if self.book.path.exists() else {}
        self.book.write([upsert(tab, grids, rows, self._rows.language) for tab, rows in wanted.items()])
