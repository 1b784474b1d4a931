"""Keeps the records workbooks and the database in step, both ways, off any rep's path."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable
from threading import Lock

from kikidasu.errors import Refused
from kikidasu.services.reviews import review_in_sheet
from kikidasu.sheets.book import Book
from kikidasu.sheets.records import RecordRows, stamp
from kikidasu.sheets.records_edit import RecordsEdit
from kikidasu.sheets.shelf import Shelf
from kikidasu.store.ledger import Entry, Ledger
from kikidasu.store.notes import Notes
from kikidasu.store.practices import Practices
from kikidasu.store.tables import MentorCells, Practice

# Google advises payloads under 2 MB. A local file costs the same to save however much of it changed.
GOOGLE_BATCH_BYTES, LOCAL_BATCH_BYTES = 1_500_000, 50_000_000
# How often every id of a Google workbook is checked. A local one is checked whenever somebody else has saved it.
RECONCILE_SECONDS = 600
# Bounds one run, should the workbook not keep what is written to it.
MOST_ROUNDS = 40
ASK_FOR_MORE_AT = 0.8

Progress = Callable[[int], None]

log = logging.getLogger(__name__)


class Recorder:
    def __init__(self, shelf: Shelf, practices: Practices, rows: RecordRows) -> None:
        self.shelf, self._practices, self._rows = shelf, practices, rows
        self.ledger, self._notes = Ledger(practices.database), Notes(practices.database)
        self.troubles: dict[str, Refused] = {}  # By workbook.
        self._reconciled: dict[str, float] = defaultdict(lambda: -float("inf"))
        self._runs, self._lock = 0, Lock()

    def volumes(self) -> list[str]:
        """Those in use, the current one last."""
        sizes = self.ledger.sizes()
        names = self.shelf.volume_names(sizes)
        return names[: max((number for number, name in enumerate(names) if name in sizes), default=0) + 1]

    def needs_another_volume(self) -> bool:
        names = self.volumes()
        nearly_full = self.ledger.sizes().get(names[-1], 0) >= ASK_FOR_MORE_AT * self.shelf.capacity
        return nearly_full and self.shelf.volume_name(len(names)) is None

    def take_in_reviews(self) -> None:
        """Reads without writing, for workbooks that are being left behind."""
        for name in self.volumes():
            edit = RecordsEdit(self.shelf.volume(name), self.ledger.items(name), self._rows.language, all_tabs=False)
            for entry in self.ledger.entries(name):
                self._take_review(entry, edit)

    def sync(self, progress: Progress = lambda _: None) -> None:
        """Tells `progress` before each write how many practices are waiting."""
        with self._lock:
            self._place_new_practices()
            *older, current = self.volumes()
            self._runs += 1
            for number, name in [(None, current), *enumerate(older)]:
                # Each look at Google is a request, so older volumes take turns.
                its_turn = not self.shelf.records_in_google or number in (None, self._runs % max(len(older), 1))
                if its_turn or self.ledger.unsent(name, 1):
                    self._try(name, number is None, progress)

    def _place_new_practices(self) -> None:
        names = self.volumes()
        waiting, room = list(self.ledger.unplaced(names)), self.shelf.capacity - self.ledger.sizes().get(names[-1], 0)
        while waiting:
            following = self.shelf.volume_name(len(names))
            count = max(room, 0) if following else len(waiting)  # Past its size a workbook is slower, but works.
            self.ledger.place(waiting[:count], names[-1])
            waiting, room, names = waiting[count:], self.shelf.capacity, [*names, following or ""]

    def _try(self, name: str, is_current: bool, progress: Progress) -> None:
        try:
            self._sync_volume(name, is_current, progress)
            if self.troubles.pop(name, None):
                self._reconciled.pop(name, None)  # A write that timed out may yet arrive, and double its rows.
        except Refused as error:
            if str(error) != str(self.troubles.get(name)):
                log.warning("Records are waiting: %s", error)
            self.troubles[name] = error

    def _sync_volume(self, name: str, is_current: bool, progress: Progress) -> None:
        # An unread local book costs nothing, and looking at one must not push the current one out of memory.
        look = self.shelf.open(name)
        untouched = look.stamp() == self._notes.get(f"stamp {name}") or not (is_current or look.exists())
        if untouched and not self.ledger.unsent(name, 1):
            return
        book = self.shelf.volume(name)
        overdue = time.monotonic() - self._reconciled[name] > RECONCILE_SECONDS
        reconcile = overdue if look.stamp() is None else not untouched
        for _ in range(MOST_ROUNDS):
            seen = self._round(name, book, reconcile, progress)
            if reconcile:
                self._reconciled[name], reconcile = time.monotonic(), False
            if not self.ledger.unsent(name, 1):
                break
        if seen:
            self._notes.set(f"stamp {name}", seen)

    def _round(self, name: str, book: Book, reconcile: bool, progress: Progress) -> str | None:
        """One reading and at most one write. Returns the stamp of the file that has thus been dealt with."""
        writing, seen = reconcile or bool(self.ledger.unsent(name, 1)), book.stamp()
        edit = RecordsEdit(book, self.ledger.items(name), self._rows.language, all_tabs=writing)
        entries = self.ledger.entries(name)
        for entry in entries:
            self._take_review(entry, edit)
        self.ledger.send_again(
            [e.id for e in entries if not e.unsent_since and edit.stamps(e.id) != {stamp(e.id, e.sent_revision)}]
        )
        if not writing:
            return seen
        if reconcile:
            self._find_missing_rows([entry.id for entry in entries if not entry.unsent_since], edit)
        batch = self._put_batch(name, edit)
        for tab, values in self._rows.trends(self.ledger.practices(name)):
            edit.put(tab, values)
        if self.shelf.records_in_google:
            edit.drop_repeats()
        if edit.edits:
            progress(self.ledger.backlog()[0])
            book.write(edit.edits)
            seen = book.stamp()
        self.ledger.mark_sent(batch)
        return seen

    def _take_review(self, entry: Entry, edit: RecordsEdit) -> None:
        known, cells, stamps = entry.mentor_cells or MentorCells(), edit.mentor_cells(entry.id), edit.stamps(entry.id)
        scored_since = known.waiting and entry.state not in ("open", "unscored")
        if stamps and (cells != known.seen or scored_since):
            # Writes that seemed to fail may have put the row a few revisions ahead.
            recent = {stamp(entry.id, entry.sent_revision + ahead) for ahead in range(10)}
            review_in_sheet(self._practices, entry.id, cells, old_copy=not stamps & recent or edit.lacks_mentor_columns)

    def _find_missing_rows(self, ids: list[str], edit: RecordsEdit) -> None:
        practices = self._practices.whole(ids)
        self.ledger.send_again([p.id for p in practices if not all(edit.has(*row) for row in self._rows.rows(p))])

    def _put_batch(self, name: str, edit: RecordsEdit) -> list[Practice]:
        room, batch = GOOGLE_BATCH_BYTES if self.shelf.records_in_google else LOCAL_BATCH_BYTES, []
        for practice in self._practices.whole(self.ledger.unsent(name, 100 if self.shelf.records_in_google else 1000)):
            for tab, values in self._rows.rows(practice):
                if tab is None or not edit.has(tab, values):
                    # As the request spells it: escaped to ASCII, in a wrapper for each cell.
                    room -= len(ascii(values)) + 50 * len(values) + (0 if tab else 4000)
                if tab:
                    edit.put(tab, values)
                else:
                    edit.put_practice(values, practice.mentor_cells.seen if practice.mentor_cells else {})
            batch.append(practice)
            if room <= 0:
                break
        return batch
