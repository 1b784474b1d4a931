"""The home folder: what the first run puts there, its database, and who may use it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from kikidasu.config import Settings
from kikidasu.config_file import default_config
from kikidasu.errors import KikidasuError
from kikidasu.sheets.content_setup import content_edits
from kikidasu.sheets.shelf import Shelf, is_url
from kikidasu.store.database import Database, open_database
from kikidasu.store.leases import Leases

DATABASE, FILLED = "kikidasu.db", ".filled"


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
    """A SQLite home has one server. With PostgreSQL, servers take turns through the database."""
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


def keep_to_one_folder(home: Path, settings: Settings, leases: Leases) -> None:
    """Processes with workbooks in different folders would each take their own for the truth. Call it often."""
    within = any(not (is_url(name) or Path(name).is_absolute()) for name in (settings.content, settings.records))
    if settings.database_url and within and not leases.keep("home", (home / FILLED).read_text()):
        raise KikidasuError(
            "Another Kikidasu uses this database with workbooks in another home folder. "
            "Give both the same folder, or set content and records to Google URLs or to full paths on a shared disk."
        )
