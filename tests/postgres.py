"""A real PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import subprocess
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import psycopg

from tests.browsing import lacking
from tests.server import free_port


class Postgres:
    def __enter__(self):
        initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        self.programs, self.folder = Path(initdb or lacking("PostgreSQL")).parent, Path(mkdtemp())
        self.port, self._numbers = free_port(), count()
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It will not run as root.
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--auth=trust", "--username=tests", "--encoding=UTF8", "--locale=C", "--no-sync")
        return self.start()

    def _run(self, program, *arguments):
        command = [self.programs / program, "--pgdata", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off -c max_connections=200"
        self._run("pg_ctl", "--log", self.folder / "log", "--options", options, "--wait", "start")
        return self

    def stop(self):
        self._run("pg_ctl", "--mode=fast", "stop")

    def new_database(self):
        name, server = f"test{next(self._numbers)}", f"postgresql://tests@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(
                f"CREATE DATABASE {name} STRATEGY file_copy"
                if connection.info.server_version >= 150000
                else f"CREATE DATABASE {name}"
            )
        return f"{server}/{name}"

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)
