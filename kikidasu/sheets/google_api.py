"""The one way out to Google: rationed, with a time-out, and with errors that say what to do."""

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from google.auth.exceptions import GoogleAuthError, RefreshError
from google.oauth2.service_account import Credentials
from gspread.exceptions import APIError
from gspread.http_client import HTTPClient
from requests import RequestException

from kikidasu.errors import Refused

# A service account may make 60 a minute. Using a third leaves room for commands and for a second installation.
REQUESTS_A_MINUTE = 20
TIMEOUT_SECONDS = 60
READ_ATTEMPTS = 3
SCOPES = ["https://www.googleapis.com/auth/spreadsheets", "https://www.googleapis.com/auth/drive.metadata.readonly"]

Answer = TypeVar("Answer")


class PassingTrouble(Refused):
    """Worth trying again."""


class GoogleApi:
    """gspread's own BackOffHTTPClient never gives up, and replays appends, so it is not used."""

    def __init__(self, key_file: Path | None) -> None:
        self._key_file = key_file
        self._recent: deque[float] = deque(maxlen=REQUESTS_A_MINUTE)
        self._lock = threading.Lock()

    @cached_property
    def _credentials(self) -> Any:
        if self._key_file is None:
            raise Refused("google.no_key")
        try:
            return Credentials.from_service_account_file(str(self._key_file), scopes=SCOPES)
        except (OSError, ValueError, AttributeError, GoogleAuthError) as error:
            raise Refused("google.bad_key", path=self._key_file) from error

    @cached_property
    def _client(self) -> HTTPClient:
        client = HTTPClient(self._credentials)
        client.set_timeout(TIMEOUT_SECONDS)
        return client

    @property
    def address(self) -> str:
        return str(self._credentials.service_account_email)

    def read(self, request: Callable[[HTTPClient], Answer]) -> Answer:
        for attempt in range(1, READ_ATTEMPTS):
            try:
                return self.send(request)
            except PassingTrouble:
                time.sleep(attempt)
        return self.send(request)

    def send(self, request: Callable[[HTTPClient], Answer]) -> Answer:
        """Once only: a write that seems to have failed may have been applied."""
        with self._lock:
            client = self._client
            if len(self._recent) == REQUESTS_A_MINUTE:
                time.sleep(max(0, self._recent[0] + 60 - time.monotonic()))
            try:
                return request(client)
            except APIError as error:
                raise self._explained(error) from error
            except (RequestException, GoogleAuthError) as error:
                if isinstance(error, RefreshError) and not error.retryable:
                    raise Refused("google.key_refused", cause=error.args[0]) from error
                raise PassingTrouble("google.unreachable", cause=type(error).__name__) from error
            finally:
                self._recent.append(time.monotonic())

    def _explained(self, error: APIError) -> Refused:
        status, said = error.response.status_code, str(error.error.get("message"))[:300]
        if status == 429:
            return PassingTrouble("google.quota")
        if status >= 500:
            return PassingTrouble("google.unreachable", cause=f"HTTP {status}")
        if "SERVICE_DISABLED" in error.response.text:
            return Refused("google.api_off", cause=said)
        if "not supported for this document" in said:
            return Refused("google.office_file")
        key = {403: "google.not_shared", 404: "google.not_found"}.get(status, "google.refused")
        return Refused(key, address=self.address, cause=said)
