"""The real command in its own process."""

import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from itertools import count

# Below those that the system hands out, and apart for each process, so that nobody takes one before its server does.
_PORTS = count(20_000 + os.getpid() % 60 * 200)


def free_port():
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_PORTS))):
            return port


class Server:
    def __init__(self, home, *options, command=(sys.executable, "-m", "kikidasu"), **process_options):
        self.home, self.port = home, free_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self.arguments = ["serve", "--home", str(home), "--port", str(self.port), "--no-browser", *options]
        self._command, self._process_options = command, process_options

    def start(self):
        self.process = subprocess.Popen(
            [*self._command, *self.arguments], stdout=subprocess.PIPE, **self._process_options
        )
        links = (re.search(r"https?://\S+", line.decode()) for line in self.process.stdout)
        self.link = next(filter(None, links))[0]
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    __enter__ = start

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill()
