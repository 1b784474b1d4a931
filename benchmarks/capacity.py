"""How many reps each design holds against Google's quota: ours, and one that reads and appends on every line."""

import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from google.oauth2.service_account import Credentials
from gspread.exceptions import APIError
from gspread.http_client import HTTPClient
from pytest import MonkeyPatch

from benchmarks.classroom import PAUSE_SECONDS, hold_class
from kikidasu.sheets.google_api import SCOPES
from kikidasu.sheets.shelf import spreadsheet_key
from tests.fakes.google_server import FakeGoogle

SIZES = (300, 450, 600)


def _plain_design_holds(reps):
    """For two minutes on the fake's own clock. It is charged nothing but its requests."""
    with TemporaryDirectory() as folder, FakeGoogle() as google, MonkeyPatch.context() as patch:
        google.take_over(patch)
        client = HTTPClient(Credentials.from_service_account_file(google.key_file(Path(folder)), scopes=SCOPES))
        key, row = spreadsheet_key(google.new_url()), {"values": [{"userEnteredValue": {"stringValue": "a line"}}]}
        try:
            for line in range(reps * 120 // PAUSE_SECONDS):
                google.clock.now = line * PAUSE_SECONDS / reps
                client.values_batch_get(key, ["'Sheet1'"])
                client.batch_update(key, {"requests": [{"appendCells": {"sheetId": 0, "rows": [row]}}]})
        except APIError:
            return False
        return True


def measure():
    plain = next(reps for reps in count(1) if not _plain_design_holds(reps)) - 1
    yield "plain design", {"reps": plain}
    for size in SIZES:
        with FakeGoogle() as google:
            google.clock = time
            figures = hold_class("builtin", size, google)
            yield (
                f"ours, {size} reps",
                figures | {"times_plain": size / plain, "requests_a_minute": google.most_in_a_minute()},
            )
