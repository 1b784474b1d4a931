"""With a hosted model a line is all Python, which one process runs on one core. A class therefore gets a second."""

import gc
import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from socket import socket
from typing import Any

from kikidasu.app import create_app
from kikidasu.commands.stopping import wind_down
from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.scheduler import jobs_of_every_process, start_scheduler
from kikidasu.services.child import Child
from kikidasu.services.wiring import Services, open_home
from kikidasu.web.server import Server

A_CLASS = 100  # Meetings at once.


class SecondProcess:
    """It listens on the server's own sockets, and whichever of the two is free takes the next connection."""

    def __init__(self, home: Path, services: Services, sockets: list[socket]) -> None:
        self._services, self._work = services, partial(_serve, home, services.settings, sockets)
        self._child: Child | None = None
        # On PostgreSQL, whoever runs the servers chooses how many processes share its connections.
        settings = services.settings
        self._may_start = settings.engine == "openai" and not settings.database_url and (os.cpu_count() or 1) > 1

    def start_if_needed(self) -> None:
        if self._may_start and self._services.practices.count("open") >= A_CLASS:
            self._may_start, self._child = False, Child(self._work, self._services.settings)

    def ask_to_stop(self) -> None:
        self._may_start = False
        if self._child:
            self._child.pipe.close()

    def wait(self) -> None:
        self.ask_to_stop()
        if self._child:
            self._child.process.join()


def _serve(home: Path, settings: Settings, sockets: list[socket], pipe: Any) -> None:
    services = open_home(home, settings, open_engine(settings), beside_another=True)
    server = Server(create_app(services), sockets=sockets)
    gc.freeze()
    scheduler = start_scheduler(jobs_of_every_process(services))
    server.thread.start()
    with suppress(EOFError, OSError):
        pipe.recv()
    wind_down(server, services, scheduler)
