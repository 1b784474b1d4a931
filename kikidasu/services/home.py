"""The home folder: what the first run puts there, and the services built on it."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from kikidasu.config import Settings, default_config
from kikidasu.engines import Engine
from kikidasu.errors import KikidasuError
from kikidasu.services.allowance import Allowance
from kikidasu.services.editor import Editor
from kikidasu.services.library import Library
from kikidasu.services.listener import Listener
from kikidasu.services.meetings import Meetings
from kikidasu.services.recorder import Recorder
from kikidasu.services.scoring import Scoring
from kikidasu.services.starts import Starts
from kikidasu.sheets.content_setup import content_edits
from kikidasu.sheets.records import RecordRows
from kikidasu.sheets.shelf import Shelf, is_url
from kikidasu.store.accounts import Accounts
from kikidasu.store.assignments import Assignments
from kikidasu.store.calls import Calls
from kikidasu.store.copying import has_accounts
from kikidasu.store.database import Database, open_database
from kikidasu.store.notes import Notes
from kikidasu.store.practices import Practices
from kikidasu.store.tallies import Tallies

DATABASE, FILLED = "kikidasu.db", ".filled"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    settings: Settings
    engine: Engine
    accounts: Accounts
    practices: Practices
    notes: Notes
    library: Library
    meetings: Meetings
    starts: Starts
    listener: Listener
    scoring: Scoring
    recorder: Recorder
    calls: Calls
    tallies: Tallies
    assignments: Assignments
    editor: Editor
    secret_key: str
    demo: bool = False


def fill_home(home: Path, settings: Settings) -> None:
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(home / ".filling.lock"):
        config, filled = home / "config.yaml", home / (FILLED if settings.database_url else DATABASE)
        if not config.exists():
            config.touch(mode=0o600)
            config.write_text(default_config(), "utf-8")
        # Later on, a missing workbook is a fault to report, not a cue to put samples in its place.
        if not filled.exists() and not (content := Shelf(home, settings).open(settings.content)).exists():
            content.write(content_edits({}, None, settings.language))
        if not filled.exists():
            filled.touch(mode=0o600)
            filled.write_text(secrets.token_hex(8) if settings.database_url else "")  # It tells folders apart.
    _keep_private(config, home / DATABASE, settings.google.key_file)


def _keep_private(*paths: Path | None) -> None:
    for path in filter(None, paths):
        # Whoever has mounted a secret from outside has chosen its rights.
        with suppress(OSError):
            path.chmod(path.stat().st_mode & 0o700)


@contextmanager
def exclusive(home: Path, settings: Settings) -> Iterator[None]:
    """A SQLite home serves one process. With PostgreSQL, processes take turns through the database."""
    try:
        with nullcontext() if settings.database_url else FileLock(home / "in-use.lock", timeout=0):
            yield
    except Timeout as error:
        raise KikidasuError(f"Kikidasu is running on {home}. Stop it first, or name another --home.") from error


@contextmanager
def sole_use(home: Path, settings: Settings) -> Iterator[None]:
    """Fills the home folder, and keeps a second writer out of its workbooks."""
    try:
        fill_home(home, settings)
    except OSError as error:
        raise KikidasuError(
            f"{error.filename or home} cannot be written: {error.strerror}. Name another folder with --home."
        ) from error
    with exclusive(home, settings):
        yield


def database_of(home: Path, settings: Settings) -> Database:
    return open_database(settings.database_url.get_secret_value() if settings.database_url else home / DATABASE)


def require_database(home: Path, settings: Settings) -> None:
    if not (settings.database_url or (home / DATABASE).exists()):
        raise KikidasuError(f"{home} has no database. Name the app's folder with --home.")


def existing_database(home: Path, settings: Settings) -> Database:
    require_database(home, settings)
    return database_of(home, settings)


def keep_to_one_folder(home: Path, services: Services) -> None:
    """Processes with workbooks in different folders would each take their own for the truth. Call it often."""
    settings = services.settings
    within = any(not (is_url(name) or Path(name).is_absolute()) for name in (settings.content, settings.records))
    if settings.database_url and within and not services.practices.leases.keep("home", (home / FILLED).read_text()):
        raise KikidasuError(
            "Another Kikidasu uses this database with workbooks in another home folder. "
            "Give both the same folder, or set content and records to Google URLs or to full paths on a shared disk."
        )


def open_recorder(home: Path, settings: Settings) -> Recorder:
    rows = RecordRows(settings.language, settings.timezone, settings.address)
    return Recorder(Shelf(home, settings), Practices(database_of(home, settings)), rows)


def open_home(home: Path, settings: Settings, engine: Engine, demo: bool = False) -> Services:
    recorder = open_recorder(home, settings)
    practices, database = recorder.practices, recorder.practices.database
    notes, calls, tallies = Notes(database), Calls(database, settings.timezone), Tallies(database)
    if not settings.database_url:
        practices.leases.release_all()
    recorder.volumes()  # A mistyped URL is better reported now than by a job.
    if not notes.get("secret_key") and not has_accounts(database) and recorder.shelf.has_local_records():
        log.warning("The database is new, but there are records. Stop, and run `kikidasu restore` to get them back.")
    library = Library(recorder.shelf.open(settings.content), database, settings.language)
    if not (is_url(settings.content) and library.content.scenarios):
        library.refresh()
    assignments, allowance = Assignments(database), Allowance(tallies, settings)
    scoring = Scoring(settings, practices, engine, calls, assignments)
    return Services(
        settings=settings,
        engine=engine,
        accounts=Accounts(database),
        practices=practices,
        notes=notes,
        library=library,
        meetings=Meetings(settings, practices, library, engine, calls, scoring, allowance),
        starts=Starts(settings, practices, library, engine, calls, allowance),
        listener=Listener(settings, calls, allowance),
        scoring=scoring,
        recorder=recorder,
        calls=calls,
        tallies=tallies,
        demo=demo,
        assignments=assignments,
        editor=Editor(library, settings.language),
        secret_key=notes.set_once("secret_key", secrets.token_hex(32)),
    )
