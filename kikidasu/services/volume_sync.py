"""One round with one records workbook: take in what mentors typed, find what is missing, write what is due."""

from collections.abc import Callable

from kikidasu.scoring.score import AWAITING_RESULT
from kikidasu.services.reviews import review_in_sheet
from kikidasu.sheets.book import Book
from kikidasu.sheets.records import RecordRows, row_key, stamp
from kikidasu.sheets.records_edit import RecordsEdit
from kikidasu.store.documents import MentorCells
from kikidasu.store.ledger import Entry, Ledger
from kikidasu.store.notes import Notes
from kikidasu.store.practices import Practices
from kikidasu.store.tables import ErasedRow, Practice

# Google advises payloads under 2 MB, and trends come on top. A local file costs the same however much of it changed.
GOOGLE_BATCH_BYTES, LOCAL_BATCH_BYTES = 1_300_000, 50_000_000
MOST_IN_A_BATCH = 300
# Writes that seemed to fail may have put a row this many revisions ahead.
MOST_AHEAD = 10

Progress = Callable[[int], None]


def _is_erased(key: str, digests: set[str]) -> bool:
    """The key of a rep's trend ends in their address."""
    return not digests.isdisjoint(map(ErasedRow.digest_of, (key, *key.split()[-1:])))


class VolumeSync:
    def __init__(self, name: str, book: Book, practices: Practices, rows: RecordRows) -> None:
        self._name, self._book, self._practices, self._rows = name, book, practices, rows
        self._ledger, self._notes = Ledger(practices.database), Notes(practices.database)
        self._stamp = book.stamp()
        self._refilling = f"refilling {name}"

    def round(self, reconcile: bool, progress: Progress) -> str | None:
        """One reading and at most one write. Returns the stamp of the file that has thus been dealt with."""
        writing = reconcile or bool(self._ledger.unsent(self._name, 1))
        edit = self.read(all_tabs=writing)
        self._queue_damaged(edit, reconcile)
        if not writing:
            return self._stamp
        batch = self._put_batch(edit)
        live_trends = self._put_trends(edit, batch)
        if reconcile and (erased := self._ledger.erased()):
            # Somebody who joins again under the same address has trends of their own.
            edit.erase(lambda key: key not in live_trends and _is_erased(key, erased))
        if self._stamp is None:
            edit.drop_repeats()
        if edit.edits:
            progress(self._ledger.backlog()[0])
            self._book.write(edit.edits)
            self._stamp = self._book.stamp()
        self._ledger.mark_sent(batch)
        if self._notes.get(self._refilling) and not self._ledger.unsent(self._name, 1):
            self._notes.set(self._refilling, "")
        return self._stamp

    def read(self, all_tabs: bool) -> RecordsEdit:
        edit = RecordsEdit(self._book, self._ledger.items(self._name), self._rows.language, all_tabs)
        for entry in self._ledger.entries(self._name):
            self._take_review(entry, edit)
        return edit

    def _take_review(self, entry: Entry, edit: RecordsEdit) -> None:
        known, cells, stamps = entry.mentor_cells or MentorCells(), edit.mentor_cells(entry.id), edit.stamps(entry.id)
        scored_since = known.waiting and entry.state not in AWAITING_RESULT
        if stamps and (cells != known.seen or scored_since):
            recent = {stamp(entry.id, entry.sent_revision + ahead) for ahead in range(MOST_AHEAD)}
            review_in_sheet(self._practices, entry.id, cells, old_copy=not stamps & recent or edit.lacks_mentor_columns)

    def _queue_damaged(self, edit: RecordsEdit, reconcile: bool) -> None:
        sent = {entry.id: entry.sent_revision for entry in self._ledger.entries(self._name) if not entry.unsent_since}
        damaged = {each for each, revision in sent.items() if edit.stamps(each) != {stamp(each, revision)}}
        if edit.lost_columns:
            self._notes.set(self._refilling, "yes")
            damaged = set(sent)
        elif reconcile:
            practices = self._practices.whole(sent.keys() - damaged)
            damaged |= {p.id for p in practices if not all(edit.has(*row) for row in self._rows.rows(p))}
        self._ledger.send_again(list(damaged))

    def _put_trends(self, edit: RecordsEdit, batch: list[Practice]) -> set[str]:
        """Of the practices that the workbook will then hold. Returns the rows' keys."""
        ids = {practice.id for practice in batch}
        held = [each for each in self._ledger.practices(self._name) if each.sent_revision or each.id in ids]
        trends = list(self._rows.trends(held))
        for tab, values in trends:
            edit.put(tab, values)
        return {row_key(*row) for row in trends}

    def _put_batch(self, edit: RecordsEdit) -> list[Practice]:
        room, batch = LOCAL_BATCH_BYTES if self._stamp else GOOGLE_BATCH_BYTES, []
        whole = bool(self._notes.get(self._refilling))
        for practice in self._practices.whole(self._ledger.unsent(self._name, MOST_IN_A_BATCH)):
            for tab, values in self._rows.rows(practice):
                if tab is None or whole or not edit.has(tab, values):
                    # As the request spells it: escaped to ASCII, in a wrapper for each cell, with drop-downs.
                    room -= len(ascii(values)) + 60 * len(values) + (0 if tab else 4000)
                if tab:
                    edit.put(tab, values, whole)
                else:
                    edit.put_practice(values, practice.mentor_cells.seen if practice.mentor_cells else {})
            batch.append(practice)
            if room <= 0:
                break
        return batch
