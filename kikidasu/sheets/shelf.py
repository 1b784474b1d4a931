"""Opens the workbooks that the settings name. Records fill one volume after another, so that none grows slow."""

import re
from collections.abc import Collection
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from kikidasu.config import Settings
from kikidasu.errors import Refused
from kikidasu.sheets.book import Book
from kikidasu.sheets.xlsx import XlsxBook

if TYPE_CHECKING:
    from kikidasu.sheets.google_api import GoogleApi

# A local file is rewritten whole at each save. A Google one has its ids read at each write.
LOCAL_CAPACITY, GOOGLE_CAPACITY = 300, 1500


def is_url(location: str) -> bool:
    return "://" in location or location.startswith("docs.google.com")


def spreadsheet_key(url: str) -> str:
    if found := re.match(
        r"(?:https://)?docs\.google\.com/(?:a/[^/]+/)?spreadsheets/(?:u/\d+/)?d/([\w-]{20,})", url.strip()
    ):
        return found[1]
    raise Refused("google.bad_url", url=url)


class Shelf:
    def __init__(self, home: Path, settings: Settings) -> None:
        self._home, self._settings = home, settings
        self.records_in_google = is_url(settings.records)
        self.capacity = GOOGLE_CAPACITY if self.records_in_google else LOCAL_CAPACITY
        # A loaded file takes tens of megabytes; a Google book remembers only its headers.
        self.volume = lru_cache(None if self.records_in_google else 2)(self.open)

    @cached_property
    def google(self) -> "GoogleApi":
        from kikidasu.sheets.google_api import GoogleApi

        return GoogleApi(self._settings.google.key_file)

    def open(self, location: str) -> Book:
        if not is_url(location):
            return XlsxBook(self._home / Path(location).expanduser())
        from kikidasu.sheets.google_book import GoogleBook

        return GoogleBook(self.google, spreadsheet_key(location))

    def has_local_records(self) -> bool:
        return not self.records_in_google and self.open(self.volume_names()[-1]).exists()

    def volume_name(self, number: int) -> str | None:
        """From 0. None past the last Google URL: a service account cannot create a spreadsheet."""
        if self.records_in_google:
            urls = [self._settings.records, *self._settings.more_records]
            # Without the tab and sharing details that a pasted URL carries.
            return self.volume(urls[number]).location if number < len(urls) else None
        first = Path(self._settings.records)
        return (first.with_stem(f"{first.stem}-{number + 1:03}") if number else first).as_posix()

    def volume_names(self, in_use: Collection[str] = ()) -> list[str]:
        """All Google URLs, or the local files up to the last that exists or is in use."""
        if self.records_in_google:
            count = 1 + len(self._settings.more_records)
        else:
            first = self._home / Path(self._settings.records).expanduser()
            numbered = re.compile(rf"{re.escape(first.stem)}-(\d{{3}}){re.escape(first.suffix)}$")
            names = (*in_use, *(path.name for path in first.parent.glob(f"*{first.suffix}")))
            count = max((int(found[1]) for name in names if (found := numbered.match(Path(name).name))), default=1)
        return [name for number in range(count) if (name := self.volume_name(number))]
