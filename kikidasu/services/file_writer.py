"""Writes local records in a process of its own: saving one is seconds of Python, which would hold up every line."""

import os
import time
from contextlib import suppress
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Any

from kikidasu.config import Settings
from kikidasu.services.child import Child
from kikidasu.services.home import require_database
from kikidasu.services.recorder import Recorder
from kikidasu.services.wiring import open_recorder
from kikidasu.store.database import survives_outage

REST_FACTOR = 5


class FileWriter:
    def __init__(self, home: Path, settings: Settings) -> None:
        self._start = partial(Child, partial(_write_when_asked, home, settings), settings)
        self._child, self._rested_at = self._start(), 0.0

    def sync(self) -> None:
        """Rests after a long write, so that a busy hour is not spent saving the same file over and over."""
        if time.monotonic() >= self._rested_at:
            self._write()

    def close(self) -> None:
        """After one last write."""
        self._write()
        self._child.pipe.close()
        self._child.process.join()

    def _write(self) -> None:
        try:
            self._child.pipe.send(True)
            self._rested_at = REST_FACTOR * self._child.pipe.recv() + time.monotonic()
        except (EOFError, OSError):
            self._child = self._start()  # It was killed. Its rows are still queued.


def _write_when_asked(home: Path, settings: Settings, pipe: Any) -> None:
    """Answers with the processor time that each write took."""

    @cache
    def recorder() -> Recorder:
        require_database(home, settings)  # One that has gone must not be begun afresh.
        return open_recorder(home, settings)

    sync = survives_outage(lambda: recorder().sync())
    with suppress(EOFError, OSError):
        for done in count():
            pipe.recv()
            began = time.process_time()
            sync()
            pipe.send(time.process_time() - began)
            if done == 0 and hasattr(os, "nice"):
                os.nice(15)  # Once it has caught up with the last run, the meetings come first.
