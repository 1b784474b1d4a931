"""backup, and restore from one. A backup is a zip file with a SQLite copy of the database, whichever kind that is."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import click

from kikidasu.config import Settings
from kikidasu.config_file import default_config, load_settings
from kikidasu.errors import KikidasuError
from kikidasu.messages import say
from kikidasu.services.home import DATABASE, database_of, exclusive, require_database
from kikidasu.sheets.shelf import Shelf, is_url
from kikidasu.store.copying import copy_database, require_no_accounts, snapshot
from kikidasu.store.database import Database, open_database
from kikidasu.store.times import now

CONFIG, CONTENT = "config.yaml", "content.xlsx"


def _files(home: Path, settings: Settings, volumes: list[str]) -> dict[str, Path]:
    """By their names in a backup. Where each goes is up to the settings, never to the backup."""
    local = {CONTENT: settings.content, **{f"records/{Path(name).name}": name for name in volumes}}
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
        database.engine.dispose()  # Which also folds the write-ahead log into the file.


def _progress(table: str) -> None:
    click.echo(f"… {table}", err=True)


def back_up(home: Path, settings: Settings, target: Path) -> None:
    require_database(home, settings)
    if target.suffix != ".zip":
        target /= f"kikidasu-{now().astimezone(settings.timezone):%Y-%m-%d-%H%M%S}.zip"
    if target.exists():
        raise KikidasuError(f"{target} exists already. Name a new file, or a folder.")
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent) as folder:
            _pack(draft := Path(folder, "backup.zip"), home, settings)
            draft.replace(target)
    except OSError as error:
        raise KikidasuError(f"{target} cannot be written: {error.strerror}.") from error
    click.echo(target)


def _pack(path: Path, home: Path, settings: Settings) -> None:
    files = _files(home, settings, Shelf(home, settings).volume_names())
    path.touch(mode=0o600)
    with path.open("wb") as file:
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            # The workbooks first: the app brings them up to a newer database, but not the other way round.
            for name in (name for name in files if files[name].exists()):
                archive.writestr(name, files[name].read_bytes())
            if settings.database_url:
                with _opened(path.with_name(DATABASE)) as copy:
                    copy_database(database_of(home, settings), copy, _progress)
            else:
                snapshot(home / DATABASE, path.with_name(DATABASE))
            archive.write(path.with_name(DATABASE), DATABASE)
        file.flush()
        os.fsync(file.fileno())


def restore_backup(home: Path, backup: Path) -> None:
    try:
        with ZipFile(backup) as archive:
            if DATABASE not in archive.namelist() or archive.testzip():
                raise BadZipFile
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            with exclusive(home, load_settings(home)):
                _restore(archive, home)
    except BadZipFile as error:
        raise KikidasuError(f"{backup} is damaged, or is not a backup made by `kikidasu backup`.") from error
    except OSError as error:
        raise KikidasuError(f"{error.filename or home} cannot be written: {error.strerror}.") from error


def _restore(archive: ZipFile, home: Path) -> None:
    """The database comes last, so that a restore that failed can be run again."""
    config, settings = home / CONFIG, load_settings(home)
    if settings.database_url or (home / DATABASE).exists():
        require_no_accounts(database_of(home, settings))
    if config.exists() and config.read_text("utf-8") == default_config():
        config.unlink()  # A first start has left it.
    _unpack(archive, CONFIG, config, settings)
    settings = load_settings(home)
    require_no_accounts(target := database_of(home, settings))
    files = _files(home, settings, Shelf(home, settings).volume_names(archive.namelist()))
    for name in sorted(files.keys() - {CONFIG}):
        _unpack(archive, name, files[name], settings)
    with TemporaryDirectory(dir=home) as folder, _opened(Path(archive.extract(DATABASE, folder))) as source:
        copy_database(source, target, _progress)
    click.echo(say(settings.language, "restore.from_backup"))


def _unpack(archive: ZipFile, name: str, path: Path, settings: Settings) -> None:
    """A file that is there may be newer than the backup, and stays. Content may be a first start's samples."""
    if name not in archive.namelist() or (path.exists() and path.read_bytes() == archive.read(name)):
        return
    if path.exists() and name != CONTENT:
        click.echo(say(settings.language, "restore.kept", path=path))
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(archive.extract(name, folder))
        draft.chmod(0o600)
        if path.exists():
            aside = path.rename(path.with_stem(f"{path.stem}-before-{now():%Y%m%d-%H%M%S}"))
            click.echo(say(settings.language, "restore.set_aside", path=aside))
        draft.replace(path)
