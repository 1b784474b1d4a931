"""The content in service. It follows the workbook, and keeps the last good version when that cannot be read."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from hashlib import sha256
from threading import RLock

from kikidasu.errors import Refused
from kikidasu.roleplay.cards import Content
from kikidasu.sheets.book import Book, whole
from kikidasu.sheets.content import ContentReading, read_content
from kikidasu.sheets.drafts import Draft, draft_of
from kikidasu.sheets.problem_notes import problem_notes
from kikidasu.sheets.schema import CONTENT_TABS
from kikidasu.sheets.table import Grids, UnreadableTab
from kikidasu.store.card_history import CardHistory
from kikidasu.store.database import Database
from kikidasu.store.leases import Leases
from kikidasu.store.notes import Notes
from kikidasu.text import Language

LAST_GOOD, FINGERPRINT = "last_good_content", "content_fingerprint"
# With the records' share, this fits into the requests that Google is sent in a minute.
GOOGLE_PERIOD = timedelta(seconds=29)
WAIT_SECONDS = 30

log = logging.getLogger(__name__)


def drafts_of(reading: ContentReading) -> dict[str, Draft]:
    return {card_id: draft_of(rows.by_tab) for card_id, rows in reading.rows.items()}


def readable_content(grids: Grids) -> ContentReading:
    if not (reading := read_content(grids)).readable:
        raise UnreadableTab(reading.problems[0])
    return reading


class Library:
    def __init__(self, book: Book, database: Database, language: Language) -> None:
        self.book, self._language = book, language
        self._notes, self._leases, self.history = Notes(database), Leases(database), CardHistory(database)
        self.grids: Grids = {}
        self.reading = ContentReading()
        self.trouble: Refused | None = None
        self.fingerprint = ""
        self._stamp: str | None = None
        self._lock = RLock()
        self.catch_up()
        self.history.record(drafts_of(self.reading), None)

    @property
    def content(self) -> Content:
        return self.reading.content

    def follow(self) -> None:
        """Of several processes, one reads Google and the others take its reading from the database."""
        if self.book.stamp() or self._leases.take_turn("reading content", GOOGLE_PERIOD):
            self.refresh()
        else:
            self.catch_up()

    def catch_up(self) -> None:
        """Takes what this or another process last stored. It asks nothing of the workbook."""
        if self._notes.get(FINGERPRINT) == self.fingerprint and self.grids:
            return
        with self._lock:
            self.fingerprint = self._notes.get(FINGERPRINT)
            if stored := self._notes.get(LAST_GOOD):
                self.grids = json.loads(stored)
                self.reading = read_content(self.grids)

    def refresh(self, editor_id: int | None = None) -> None:
        with self._lock:
            stamp = self.book.stamp()
            if stamp and stamp == self._stamp:
                return
            try:
                self._take(self.book.read(whole(CONTENT_TABS)), editor_id)
            except Refused as error:
                if str(error) != str(self.trouble):
                    log.warning("%s", error)
                self.trouble = error
                return
            self._stamp, self.trouble = stamp, None
            if stamp is None:  # A local file may be open in its author's Excel, and is not rewritten unasked.
                self._write_problems()

    @contextmanager
    def editing(self, editor_id: int) -> Iterator[None]:
        """The workbook is read afresh before and after, and no other editor writes in between."""
        with self._leases.hold("editing content", WAIT_SECONDS) as won, self._lock:
            if not won:
                raise Refused("editor.busy")
            self.refresh()
            yield
            self._stamp = None
            self.refresh(editor_id)

    def _take(self, grids: Grids, editor_id: int | None) -> None:
        if grids and grids == self.grids:
            return
        reading, text = readable_content(grids), json.dumps(grids, ensure_ascii=False)
        self.history.record(drafts_of(reading), editor_id)
        self._notes.set(LAST_GOOD, text)
        self.fingerprint = sha256(text.encode()).hexdigest()
        self._notes.set(FINGERPRINT, self.fingerprint)
        self.grids, self.reading = grids, reading
        if reading.problems:
            log.warning("The content has %d problems; `kikidasu check` lists them.", len(reading.problems))

    def _write_problems(self) -> None:
        try:
            if edits := problem_notes(self.grids, self.reading, self._language):
                self.book.write(edits)
        except Refused as error:
            log.debug("The problems could not be written beside the cards: %s", error)  # The staff page has them.
