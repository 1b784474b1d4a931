"""The content in service. It follows the workbook, and keeps the last good version when that cannot be read."""

import json
import logging
from threading import Lock

from kikidasu.errors import Refused
from kikidasu.roleplay.cards import Content
from kikidasu.sheets.book import Book, whole
from kikidasu.sheets.content import ContentReading, read_content
from kikidasu.sheets.problem_notes import problem_notes
from kikidasu.sheets.schema import CONTENT_TABS
from kikidasu.sheets.table import Grids
from kikidasu.store.notes import Notes
from kikidasu.text import Language

LAST_GOOD = "last_good_content"

log = logging.getLogger(__name__)


class Library:
    def __init__(self, book: Book, notes: Notes, language: Language) -> None:
        self.book, self._notes, self._language = book, notes, language
        self._grids: Grids = json.loads(notes.get(LAST_GOOD) or "{}")
        self.reading = read_content(self._grids) if self._grids else ContentReading()
        self.content: Content = self.reading.content
        self.trouble: Refused | None = None
        self._stamp: str | None = None
        self._lock = Lock()

    def refresh(self) -> None:
        with self._lock:
            stamp = self.book.stamp()
            if stamp and stamp == self._stamp:
                return
            try:
                self._take(self.book.read(whole(CONTENT_TABS)))
            except Refused as error:
                if str(error) != str(self.trouble):
                    log.warning("%s", error)
                self.trouble = error
                return
            self._stamp, self.trouble = stamp, None
            if stamp is None:  # A local file may be open in its author's Excel, and is never rewritten.
                self._write_problems()

    def _take(self, grids: Grids) -> None:
        if grids and grids == self._grids:
            return
        self._grids, self.reading = grids, read_content(grids)
        if self.reading.readable:
            self.content = self.reading.content
            self._notes.set(LAST_GOOD, json.dumps(grids, ensure_ascii=False))
        if self.reading.problems:
            log.warning("The content has %d problems; `kikidasu check` lists them.", len(self.reading.problems))

    def _write_problems(self) -> None:
        try:
            if self.reading.readable and (edits := problem_notes(self._grids, self.reading, self._language)):
                self.book.write(edits)
        except Refused as error:
            log.debug("The problems could not be written beside the cards: %s", error)  # The staff page has them.
