"""Writes local records in a process of its own: saving one is seconds of Python, which would hold up every line."""

import multiprocessing
import os
import signal
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from pathlib import Path
from threading import Thread

from kikidasu.config import Settings
from kikidasu.logs import set_up_logs
from kikidasu.services.home import existing_database, open_recorder
from kikidasu.services.recorder import Recorder

_recorders: dict[Path, Recorder] = {}  # In the writing process, where each keeps its workbook loaded.


class FileWriter:
    def __init__(self, home: Path, settings: Settings) -> None:
        self._home, self._settings = home, settings
        self._process = self._new_process()

    def sync(self) -> None:
        try:
            self._process.submit(_sync, self._home, self._settings).result()
        except BrokenExecutor:
            self._process = self._new_process()  # It was killed. Its rows are still queued.

    def close(self) -> None:
        self._process.shutdown()

    def _new_process(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _begin, (self._settings.log_format == "json",)
        )


def _begin(json_logs: bool) -> None:
    set_up_logs(json_logs)
    # The server stops it, after one last write.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    Thread(target=_die_with_the_server, daemon=True).start()


def _die_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
    os._exit(1)


def _sync(home: Path, settings: Settings) -> None:
    if home not in _recorders:
        existing_database(home, settings).engine.dispose()  # A database that has gone must not be begun afresh.
        _recorders[home] = open_recorder(home, settings)
    _recorders[home].sync()
