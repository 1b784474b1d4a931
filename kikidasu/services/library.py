"""The content in service. It follows the workbook, and keeps the last good version when that cannot be read."""

import logging
from threading import Lock

from kikidasu.errors import Refused
from kikidasu.roleplay.cards import Content
from kikidasu.sheets.content import ContentReading, read_content
from kikidasu.sheets.schema import CONTENT_TABS
from kikidasu.sheets.xlsx import XlsxBook

log = logging.getLogger(__name__)


class Library:
    def __init__(self, book: XlsxBook) -> None:
        self.book = book
        self.reading = ContentReading()
        self.content: Content = self.reading.content
        self.trouble: Refused | None = None
        self._stamp: object = "unread"
        self._lock = Lock()

    def refresh(self) -> None:
        with self._lock:
            stamp = self.book.stamp()
            if stamp == self._stamp:
                return
            try:
                self.reading = read_content(self.book.read(CONTENT_TABS))
            except Refused as error:
                if str(error) != str(self.trouble):
                    log.warning("%s", error)
                self.trouble = error
                return
            self._stamp, self.trouble = stamp, None
            if self.reading.readable:
                self.content = self.reading.content
            if self.reading.problems:
                log.warning("The content has %d problems; `kikidasu check` lists them.", len(self.reading.problems))
