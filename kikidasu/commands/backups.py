"""backup, and restore from one. A backup is a zip file with a SQLite copy of the database, whichever kind that is."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import click

from kikidasu.config import Settings, load_settings
from kikidasu.errors import KikidasuError
from kikidasu.messages import say
from kikidasu.services.home import DATABASE, database_of, exclusive, existing_database
from kikidasu.sheets.shelf import Shelf, is_url
from kikidasu.store.copying import copy_database
from kikidasu.store.database import Database, engine_of, open_database
from kikidasu.store.tables import now

CONFIG = "config.yaml"


def _files(home: Path, settings: Settings, volumes: list[str]) -> dict[str, Path]:
    """By their names in a backup. Where each goes is up to the settings, never to the backup."""
    local = {"content.xlsx": settings.content, **{f"records/{Path(name).name}": name for name in volumes}}
    books = {name: home / Path(where).expanduser() for name, where in local.items() if not is_url(where)}
    return {
        CONFIG: home / CONFIG,
        **books,
        **({"google-key.json": settings.google.key_file} if settings.google.key_file else {}),
    }


@contextmanager
def _opened(path: Path) -> Iterator[Database]:
    database = open_database(path)
    try:
        yield database
    finally:
        engine_of(database).dispose()  # Which also folds the write-ahead log into the file.


def _progress(table: str) -> None:
    click.echo(f"… {table}", err=True)


def back_up(home: Path, settings: Settings, target: Path) -> None:
    database = existing_database(home, settings)
    if target.suffix != ".zip":
        target /= f"kikidasu-{now().astimezone(settings.timezone):%Y-%m-%d-%H%M%S}.zip"
    if target.exists():
        raise KikidasuError(f"{target} exists already. Name a new file, or a folder.")
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent) as folder:
            _pack(
                draft := Path(folder, "backup.zip"),
                _files(home, settings, Shelf(home, settings).volume_names()),
                database,
            )
            draft.replace(target)
    except OSError as error:
        raise KikidasuError(f"{target} cannot be written: {error.strerror}.") from error
    click.echo(target)


def _pack(path: Path, files: dict[str, Path], database: Database) -> None:
    path.touch(mode=0o600)
    with path.open("wb") as file:
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            # The workbooks first: the app brings them up to a newer database, but not the other way round.
            for name in (name for name in files if files[name].exists()):
                archive.writestr(name, files[name].read_bytes())
            with _opened(path.with_name(DATABASE)) as copy:
                copy_database(database, copy, _progress)
            archive.write(path.with_name(DATABASE), DATABASE)
        file.flush()
        os.fsync(file.fileno())


def restore_backup(home: Path, backup: Path) -> None:
    try:
        with ZipFile(backup) as archive:
            if DATABASE not in archive.namelist() or archive.testzip():
                raise BadZipFile
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            kept = _unpack(archive, {CONFIG: home / CONFIG})
            with exclusive(home, settings := load_settings(home)):
                kept = _restore(archive, home, settings, kept)
    except BadZipFile as error:
        raise KikidasuError(f"{backup} is damaged, or is not a backup made by `kikidasu backup`.") from error
    except OSError as error:
        raise KikidasuError(f"{error.filename or home} cannot be written: {error.strerror}.") from error
    for path in kept:
        click.echo(say(settings.language, "restore.kept", path=path))
    click.echo(say(settings.language, "restore.from_backup"))


def _restore(archive: ZipFile, home: Path, settings: Settings, kept: list[Path]) -> list[Path]:
    with TemporaryDirectory(dir=home) as folder, _opened(Path(archive.extract(DATABASE, folder))) as source:
        copy_database(source, database_of(home, settings), _progress)
    files = _files(home, settings, Shelf(home, settings).volume_names(archive.namelist()))
    return kept + _unpack(archive, {name: path for name, path in files.items() if name != CONFIG})


def _unpack(archive: ZipFile, files: dict[str, Path]) -> list[Path]:
    """Returns the files that were there already. They may be newer than the backup, and stay."""
    present = {name: path for name, path in files.items() if name in archive.namelist()}
    kept = [path for path in present.values() if path.exists()]
    for name, path in present.items():
        if path not in kept:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
            with archive.open(name) as source, path.open("wb") as target:
                shutil.copyfileobj(source, target)
    return kept
