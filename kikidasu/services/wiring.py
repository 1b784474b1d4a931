"""Builds the services of a home folder."""

import logging
import secrets
from dataclasses import dataclass
from pathlib import Path

from kikidasu.config import Settings
from kikidasu.engines import Engine
from kikidasu.services.allowance import Allowance
from kikidasu.services.editor import Editor
from kikidasu.services.home import database_of
from kikidasu.services.library import Library
from kikidasu.services.listener import Listener
from kikidasu.services.meetings import Meetings
from kikidasu.services.recorder import Recorder
from kikidasu.services.scoring import WORKERS, Scoring
from kikidasu.services.starts import Starts
from kikidasu.services.transfer import Transfer
from kikidasu.sheets.records import RecordRows
from kikidasu.sheets.shelf import Shelf, is_url
from kikidasu.store.accounts import Accounts
from kikidasu.store.assignments import Assignments
from kikidasu.store.calls import Calls
from kikidasu.store.copying import has_accounts
from kikidasu.store.database import Database
from kikidasu.store.notes import Notes
from kikidasu.store.practices import Practices
from kikidasu.store.queue import Queue
from kikidasu.store.tallies import Tallies

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    settings: Settings
    engine: Engine
    accounts: Accounts
    practices: Practices
    queue: Queue
    notes: Notes
    library: Library
    meetings: Meetings
    starts: Starts
    listener: Listener
    scoring: Scoring
    recorder: Recorder
    calls: Calls
    tallies: Tallies
    allowance: Allowance
    assignments: Assignments
    editor: Editor
    transfer: Transfer
    secret_key: str
    demo: bool = False


def open_recorder(home: Path, settings: Settings) -> Recorder:
    rows = RecordRows(settings.language, settings.timezone, settings.address)
    return Recorder(Shelf(home, settings), Practices(database_of(home, settings)), rows)


def open_home(
    home: Path, settings: Settings, engine: Engine, demo: bool = False, beside_another: bool = False
) -> Services:
    """`beside_another` is for a server's second process, which leaves most scoring to the first."""
    recorder = open_recorder(home, settings)
    practices, database = recorder.practices, recorder.practices.database
    notes, calls, tallies = Notes(database), Calls(database, settings.timezone), Tallies(database)
    if not beside_another:
        _check_at_start(recorder, notes, settings)
    library = _library(recorder.shelf, database, settings)
    assignments, allowance = Assignments(database), Allowance(tallies, settings)
    scoring = Scoring(practices, engine, calls, assignments, 1 if beside_another else WORKERS[settings.engine])
    return Services(
        settings=settings,
        engine=engine,
        accounts=Accounts(database),
        practices=practices,
        queue=Queue(database),
        notes=notes,
        library=library,
        meetings=Meetings(settings, practices, library, engine, calls, scoring, allowance),
        starts=Starts(settings, practices, library, engine, calls, allowance),
        listener=Listener(settings, calls, allowance),
        scoring=scoring,
        recorder=recorder,
        calls=calls,
        tallies=tallies,
        allowance=allowance,
        assignments=assignments,
        editor=Editor(library, settings.language),
        transfer=Transfer(library, notes),
        secret_key=notes.set_once("secret_key", secrets.token_hex(32)),
        demo=demo,
    )


def _check_at_start(recorder: Recorder, notes: Notes, settings: Settings) -> None:
    if not settings.database_url:
        recorder.practices.leases.release_all()
    recorder.volumes()  # A mistyped URL is better reported now than by a job.
    if not notes.get("secret_key") and not has_accounts(notes.database) and recorder.shelf.has_local_records():
        log.warning("The database is new, but there are records. Stop, and run `kikidasu restore` to get them back.")


def _library(shelf: Shelf, database: Database, settings: Settings) -> Library:
    """With stored content in hand, the start does not wait for Google."""
    library = Library(shelf.open(settings.content), database, settings.language)
    if not (is_url(settings.content) and library.content.scenarios):
        library.refresh()
    return library
