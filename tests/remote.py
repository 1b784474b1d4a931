"""Somebody using a running server over HTTP. It costs little, so hundreds can run beside the server."""

import json
import re
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlencode

from werkzeug.security import generate_password_hash

from kikidasu.services.home import database_of, fill_home
from kikidasu.store.tables import User
from tests.people import PASSWORD

GONE = (OSError, HTTPException)


def enrol(home, settings, count):
    """With a cheap hash, so that signing them all in is quick."""
    fill_home(home, settings)
    database, cheap = database_of(home, settings), generate_password_hash(PASSWORD, "pbkdf2:sha256:1")
    emails = [f"rep{number}@example.com" for number in range(count)]
    with database.begin() as session:
        session.add_all(User(email=e, name=e, role="rep", language="en", password_hash=cheap) for e in emails)
    database.engine.dispose()
    return emails


def eventually(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def is_up(server, seconds=60):
    with suppress(*GONE):
        return Remote(server.port, seconds).get("/health")[0] == 200
    return False


class Remote:
    def __init__(self, port, seconds=60):
        self.port, self.seconds, self.headers = port, seconds, {}

    def open(self, method, path, body=None, kind="application/x-www-form-urlencoded"):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=self.seconds)
        connection.request(method, path, body, self.headers | {"Content-Type": kind, "Connection": "close"})
        response = connection.getresponse()
        if cookie := response.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        return response

    def get(self, path):
        with self.open("GET", path) as response:
            return response.status, response.read().decode()

    def post(self, path, **form):
        with self.open("POST", path, urlencode(form)) as response:
            return response.status, response.getheader("Location") or response.read().decode()

    def enter(self, path, **form):
        self._take_token(path)
        assert self.post(path, password=PASSWORD, **form)[0] == 302
        self._take_token("/")
        return self

    def _take_token(self, path):
        self.headers["X-CSRFToken"] = re.search(r'name="csrf_token" value="([^"]+)"', self.get(path)[1])[1]

    def start(self, card_id="mill"):
        status, self.page = self.post("/practices", card_id=card_id)
        assert status == 303, status
        self.practice_id = self.page.rpartition("/")[2]
        return self

    def events(self, key, text):
        with self.open(
            "POST", f"{self.page}/lines", json.dumps({"key": key, "text": text}), "application/json"
        ) as response:
            yield from map(json.loads, response)

    def say(self, key, text):
        return list(self.events(key, text))[-1]
