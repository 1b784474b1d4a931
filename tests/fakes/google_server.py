"""A local stand-in for Google: tokens, Sheets with its quota, Drive's sharing, and faults on demand."""

import json
import re
from collections import defaultdict, deque
from functools import cache
from urllib.parse import parse_qs, urlsplit

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from requests.adapters import HTTPAdapter

from kikidasu.services import recorder
from kikidasu.sheets import google_api
from tests.fakes import LocalServer, QuietHandler
from tests.fakes.spreadsheet import BadRequest, Spreadsheet

ROBOT = "robot@project.iam.gserviceaccount.com"
# The last two are time-outs: the write is applied at once, or only after the next write.
FAULTS = ("429", "503", "dropped", "applied", "applied late")
LARGEST_BODY = 2_000_000


@cache
def key_pair():
    key, pem = rsa.generate_private_key(65537, 2048), serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private.decode(), key.public_key().public_bytes(
        pem, serialization.PublicFormat.SubjectPublicKeyInfo
    ).decode()


class Clock:
    """Waiting takes no real time."""

    def __init__(self):
        self.now = 0.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


def rerouted(port):
    """Whatever `requests` would send anywhere goes to the fake, since Google's URLs are constants in its libraries."""
    send = HTTPAdapter.send

    def reroute(adapter, request, **options):
        request.url = re.sub("^https?://[^/]+", f"http://127.0.0.1:{port}", request.url)
        return send(adapter, request, **options | {"proxies": {}})

    return reroute


class FakeGoogle(LocalServer):
    def __init__(self):
        super().__init__(Handler)
        self.books, self.clock, self.requests, self.bytes = {}, Clock(), [], 0
        self.fault = lambda method: None
        self.before_write, self.late, self.id_token, self.drive_enabled = deque(), [], None, True
        self._quota = defaultdict(int)

    def take_over(self, monkeypatch):
        monkeypatch.setattr(HTTPAdapter, "send", rerouted(self.server_port))
        for module in (google_api, recorder):
            monkeypatch.setattr(module, "time", self.clock)

    def key_file(self, folder):
        token_uri = f"http://127.0.0.1:{self.server_port}/token"
        key = {"type": "service_account", "client_email": ROBOT, "private_key": key_pair()[0], "token_uri": token_uri}
        (folder / "key.json").write_text(json.dumps(key))
        return folder / "key.json"

    def new_url(self):
        key = f"{len(self.books):x>44}"
        self.books[key] = Spreadsheet()
        return f"https://docs.google.com/spreadsheets/d/{key}/edit?usp=sharing#gid=0"

    def book(self, url):
        return self.books[url.split("/")[5]]

    def most_in_a_minute(self):
        return max(sum(start <= at < start + 60 for at in self.requests) for start in self.requests)

    def sheets(self, method, key, verb, query, body):
        """The status and the answer, or None to drop the connection."""
        self.requests.append(self.clock.monotonic())
        self._quota[method, self.clock.monotonic() // 60] += 1
        fault, book = self.fault(method), self.books.get(key)
        if fault == "429" or self._quota[method, self.clock.monotonic() // 60] > 60:
            return error(429, "Quota exceeded.")
        if fault == "503":
            return 503, "<html>Unavailable</html>"
        if book is None:
            return error(404, "Requested entity was not found.")
        if book.access not in ("writer", "reader" if method == "GET" else "writer"):
            return error(403, "The caller does not have permission")
        if fault == "dropped" or (fault and method == "GET"):
            return None
        if method == "POST":
            return self._write(book, body, fault)
        if verb:
            return 200, {"valueRanges": [book.values(name) for name in query["ranges"]]}
        return 200, {"sheets": [tab.described() for tab in book.tabs]}

    def _write(self, book, body, fault):
        assert len(body) <= LARGEST_BODY
        if self.before_write:
            self.before_write.popleft()()
        if fault == "applied late":
            self.late.append((book, body))
            return None
        book.batch_update(json.loads(body)["requests"])
        while self.late:
            book, body = self.late.pop()
            try:
                book.batch_update(json.loads(body)["requests"])
            except BadRequest:
                continue
        return None if fault else (200, {})


def error(code, message, **more):
    return code, {"error": {"code": code, "message": message, **more}}


class Handler(QuietHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            answer = self.answer(urlsplit(self.path), body)
        except BadRequest as fault:
            answer = error(400, str(fault))
        if answer:
            reply = (answer[1] if isinstance(answer[1], str) else json.dumps(answer[1], ensure_ascii=False)).encode()
            self.server.bytes += len(body) + len(reply)
            self.send_response(answer[0])
            self.send_header("Content-Type", "application/json; charset=UTF-8")
            self.end_headers()
            self.wfile.write(reply)

    do_POST = do_GET

    def answer(self, url, body):
        google = self.server
        if url.path == "/token":
            return 200, {"access_token": "granted", "expires_in": 3600, "id_token": google.id_token}
        if url.path == "/oauth2/v1/certs":
            return 200, {"key": key_pair()[1]}
        if self.headers["Authorization"] != "Bearer granted":
            return error(401, "Request had invalid authentication credentials.")
        if found := re.fullmatch(r"/v4/spreadsheets/(\w+)(.*)", url.path):
            return google.sheets(self.command, *found.groups(), parse_qs(url.query), body)
        if found := re.fullmatch(r"/drive/v3/files/(\w+)/permissions", url.path):
            if not google.drive_enabled:
                return error(403, "Google Drive API has not been used.", details=[{"reason": "SERVICE_DISABLED"}])
            return 200, {"permissions": [{"type": "anyone" if google.books[found[1]].public else "user"}]}
        return error(404, "Not found.")
