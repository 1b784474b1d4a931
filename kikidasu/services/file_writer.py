"""Writes local records in a process of its own: saving one is seconds of Python, which would hold up every line."""

import atexit
import multiprocessing
import os
import signal
import time
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from threading import Thread
from typing import Any

from kikidasu.config import Settings
from kikidasu.logs import set_up_logs
from kikidasu.services.home import require_database
from kikidasu.services.recorder import Recorder
from kikidasu.services.wiring import open_recorder
from kikidasu.store.database import survives_outage

REST_FACTOR = 5


class FileWriter:
    """Not a process pool, whose semaphores outlive a killed server."""

    def __init__(self, home: Path, settings: Settings) -> None:
        self._home, self._settings, self._rested_at = home, settings, 0.0
        self._start()

    def sync(self) -> None:
        """Rests after a long write, so that a busy hour is not spent saving the same file over and over."""
        if time.monotonic() >= self._rested_at:
            self._write()

    def _write(self) -> None:
        try:
            self._pipe.send(True)
            self._rested_at = REST_FACTOR * self._pipe.recv() + time.monotonic()
        except (EOFError, OSError):
            self._start()  # It was killed. Its rows are still queued.

    def close(self) -> None:
        """After one last write."""
        self._write()
        self._pipe.close()
        self._process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_write_when_asked, args=(theirs, self._home, self._settings))
        self._process.start()
        theirs.close()
        atexit.register(self._pipe.close)  # However the server ends, it then has no child to wait for.


def _write_when_asked(pipe: Any, home: Path, settings: Settings) -> None:
    set_up_logs(settings.log_format == "json")
    # The server stops it, after one last write.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    Thread(target=_die_with_the_server, daemon=True).start()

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


def _die_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
    os._exit(1)
