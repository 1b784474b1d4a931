"""The home folder: what the first run puts there, and the services built on it."""

import secrets
from dataclasses import dataclass
from pathlib import Path

from kikidasu.config import Settings, default_config
from kikidasu.engines import Engine
from kikidasu.services.library import Library
from kikidasu.services.meetings import Meetings
from kikidasu.services.recorder import Recorder
from kikidasu.services.scoring import Scoring
from kikidasu.sheets.records import RecordRows
from kikidasu.sheets.sample_content import sample_content
from kikidasu.sheets.xlsx import XlsxBook
from kikidasu.store.accounts import Accounts
from kikidasu.store.database import open_database
from kikidasu.store.notes import Notes
from kikidasu.store.practices import Practices

DATABASE = "kikidasu.db"


@dataclass(frozen=True)
class Services:
    settings: Settings
    accounts: Accounts
    practices: Practices
    notes: Notes
    library: Library
    meetings: Meetings
    scoring: Scoring
    recorder: Recorder

    def secret_key(self) -> str:
        if not self.notes.get("secret_key"):
            self.notes.set("secret_key", secrets.token_hex(32))
        return self.notes.get("secret_key")


def fill_home(home: Path, settings: Settings) -> None:
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    config = home / "config.yaml"
    if not config.exists():
        config.touch(mode=0o600)
        config.write_text(default_config(), "utf-8")
    # Later on, a missing workbook is a fault to report, not a cue to put samples in its place.
    if not (home / DATABASE).exists() and not (home / settings.content).exists():
        XlsxBook(home / settings.content).write(sample_content(settings.language))


def open_home(home: Path, settings: Settings, engine: Engine) -> Services:
    fill_home(home, settings)
    database = open_database(home / DATABASE)
    practices = Practices(database)
    practices.release_all()  # Whoever held a claim died with the last run.
    library = Library(XlsxBook(home / settings.content))
    library.refresh()
    rows = RecordRows(settings.language, settings.timezone, settings.address)
    return Services(
        settings=settings,
        accounts=Accounts(database),
        practices=practices,
        notes=Notes(database),
        library=library,
        meetings=Meetings(settings, practices, library, engine),
        scoring=Scoring(settings, practices, engine),
        recorder=Recorder(XlsxBook(home / settings.records), practices, rows),
    )
