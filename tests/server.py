"""The real command in its own process."""

import re
import socket
import subprocess
import sys


class Server:
    def __init__(self, home, *options):
        self.options = options
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.home, self.port = home, probe.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}"

    def start(self):
        arguments = ["serve", "--home", self.home, "--port", str(self.port), "--no-browser", *self.options]
        self.process = subprocess.Popen([sys.executable, "-m", "kikidasu", *arguments], stdout=subprocess.PIPE)
        links = (re.search(r"http://\S+", line.decode()) for line in self.process.stdout)
        self.link = next(filter(None, links))[0]
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    __enter__ = start

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill()
