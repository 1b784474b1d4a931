"""A process of the server's own. It stops when the server says so, and dies with it."""

import atexit
import multiprocessing
import os
import signal
from collections.abc import Callable
from threading import Thread
from typing import Any

from kikidasu.config import Settings
from kikidasu.logs import set_up_logs


class Child:
    """Not a process pool, whose semaphores outlive a killed server."""

    def __init__(self, work: Callable[[Any], None], settings: Settings) -> None:
        """`work` is given the other end of the pipe, and is to return once that has been closed."""
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_run, args=(work, theirs, settings))
        self.process.start()
        theirs.close()
        atexit.register(self.pipe.close)  # However the server ends, it then has no child to wait for.


def _run(work: Callable[[Any], None], pipe: Any, settings: Settings) -> None:
    set_up_logs(settings.log_format == "json")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    Thread(target=_die_with_the_server, daemon=True).start()
    work(pipe)


def _die_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
    os._exit(1)
