"""Keeps the records workbooks and the database in step: which volume is due, and what holds it up."""

import json
import logging
import time
from threading import Lock

from kikidasu.errors import Refused
from kikidasu.messages import Worded
from kikidasu.services.volume_sync import Progress, VolumeSync
from kikidasu.sheets.records import RecordRows
from kikidasu.sheets.shelf import Shelf
from kikidasu.store.database import UNAVAILABLE
from kikidasu.store.erasure import LAST_ERASURE
from kikidasu.store.ledger import Ledger
from kikidasu.store.notes import Notes
from kikidasu.store.practices import Practices
from kikidasu.text import LANGUAGES

# How often every id of a Google workbook is checked. A local one is checked whenever somebody else has saved it.
RECONCILE_SECONDS = 600
# A backlog must not keep new practices and other volumes waiting.
MOST_ROUNDS = 3
ASK_FOR_MORE_AT = 0.8
TROUBLES = "records_troubles"

log = logging.getLogger(__name__)


def _quietly(_: int) -> None:
    pass


class Recorder:
    def __init__(self, shelf: Shelf, practices: Practices, rows: RecordRows) -> None:
        self.shelf, self.practices, self.rows = shelf, practices, rows
        self.ledger, self._notes = Ledger(practices.database), Notes(practices.database)
        self._reconcile_at: dict[str, float] = {}
        self._runs, self._lock = 0, Lock()

    @property
    def troubles(self) -> dict[str, Worded]:
        """By volume. They are stored, so that `kikidasu doctor` can give the server's reasons."""
        stored = json.loads(self._notes.get(TROUBLES) or "{}")
        return {name: Worded(stored[name]) for name in self.volumes() if name in stored} if stored else {}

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
            self._volume(name).read(all_tabs=False)

    def catch_up(self, progress: Progress = _quietly) -> None:
        """Until nothing is waiting, or no headway is made."""
        waiting = float("inf")
        while waiting:
            self.sync(progress, wait_seconds=120)
            before, waiting = waiting, self.ledger.backlog()[0]
            if self.troubles or waiting >= before:
                return

    def sync(self, progress: Progress = _quietly, wait_seconds: float = 0) -> None:
        """Tells `progress` before each write how many practices are waiting."""
        with self._lock, self.practices.leases.hold("writing records", wait_seconds) as won:
            if not won:
                return
            self._place_new_practices()
            *older, current = self.volumes()
            self._runs += 1
            self._try(current, progress)
            for number, name in enumerate(older):
                # Each look at Google is a request, so older volumes take turns. A local one may have been archived.
                in_turn = number == self._runs % len(older) or not self.shelf.records_in_google
                if (in_turn and self.shelf.open(name).exists()) or self.ledger.unsent(name, 1):
                    self._try(name, progress)
            for name in self.awaiting_erasure()[:1]:
                self._try(name, progress)

    def awaiting_erasure(self) -> list[str]:
        """The volumes that may still hold rows of somebody whose data were erased."""
        latest = self._notes.get(LAST_ERASURE)
        names = self.shelf.volume_names(self.ledger.sizes()) if latest else []
        return [n for n in names if self._notes.get(f"erased {n}") != latest and self.shelf.open(n).exists()]

    def _place_new_practices(self) -> None:
        names = self.volumes()
        waiting, room = list(self.ledger.unplaced(names)), self.shelf.capacity - self.ledger.sizes().get(names[-1], 0)
        while waiting:
            following = self.shelf.volume_name(len(names))
            count = max(room, 0) if following else len(waiting)  # Past its size a workbook is slower, but works.
            self.ledger.place(waiting[:count], names[-1])
            waiting, room, names = waiting[count:], self.shelf.capacity, [*names, following or ""]

    def _volume(self, name: str) -> VolumeSync:
        return VolumeSync(name, self.shelf.volume(name), self.practices, self.rows)

    def _try(self, name: str, progress: Progress) -> None:
        try:
            self._sync_volume(name, progress)
            self._report(name, None)
        except Refused as error:
            self._report(name, error)
        except UNAVAILABLE:
            raise
        except Exception as error:
            log.exception("Writing %s failed.", name)
            self._report(name, Refused("workbook.internal", cause=type(error).__name__))

    def _report(self, name: str, trouble: Refused | None) -> None:
        stored = json.loads(self._notes.get(TROUBLES) or "{}")
        before, texts = stored.pop(name, None), trouble and {each: trouble.message(each) for each in LANGUAGES}
        if texts == before:
            return
        self._notes.set(TROUBLES, json.dumps(stored | ({name: texts} if texts else {})))
        if trouble:
            log.warning("Records are waiting: %s", trouble)
        else:
            self._reconcile_at.pop(name, None)  # A write that timed out may yet arrive, and double its rows.

    def _sync_volume(self, name: str, progress: Progress) -> None:
        # Looking at an older file's stamp must not push the current one out of memory.
        stamp = self.shelf.open(name).stamp()
        erasure = self._notes.get(LAST_ERASURE)
        erasing = erasure != self._notes.get(f"erased {name}")
        untouched = stamp == self._notes.get(f"stamp {name}") and not erasing
        if untouched and not self.ledger.unsent(name, 1):
            return
        reconcile = not untouched if stamp else erasing or time.monotonic() >= self._reconcile_at.get(name, 0)
        for _ in range(MOST_ROUNDS):
            stamp = self._volume(name).round(reconcile, progress)
            if reconcile:
                self._reconcile_at[name], reconcile = time.monotonic() + RECONCILE_SECONDS, False
            if not self.ledger.unsent(name, 1):
                break
        if erasing:
            self._notes.set(f"erased {name}", erasure)
        if stamp:
            self._notes.set(f"stamp {name}", stamp)
