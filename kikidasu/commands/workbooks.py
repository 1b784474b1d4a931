"""setup and restore."""

from pathlib import Path

import click

from kikidasu.config import Settings
from kikidasu.errors import KikidasuError
from kikidasu.messages import say
from kikidasu.services.home import sole_use
from kikidasu.services.recorder import Recorder
from kikidasu.services.wiring import open_recorder
from kikidasu.sheets.book import whole
from kikidasu.sheets.content_setup import content_edits
from kikidasu.sheets.recovery import recover
from kikidasu.sheets.schema import CONTENT_TABS
from kikidasu.sheets.shelf import Shelf, is_url

LOCAL = Settings.model_construct()


def set_up(home: Path, settings: Settings, carry_over: bool) -> None:
    with sole_use(home, settings):
        recorder = open_recorder(home, settings)
        _set_up_content(recorder.shelf, settings, carry_over)
        if carry_over and recorder.shelf.records_in_google:
            # Mentors may have typed into the local file since the app last ran.
            open_recorder(home, settings.model_copy(update={"records": LOCAL.records})).take_in_reviews()
            recorder.ledger.carry_over(recorder.volumes())
        _set_up_records(recorder, settings)


def _set_up_content(shelf: Shelf, settings: Settings, carry_over: bool) -> None:
    book, tabs = shelf.open(settings.content), whole(CONTENT_TABS)
    source = shelf.open(LOCAL.content).read(tabs) if carry_over and is_url(settings.content) else None
    edits = content_edits(book.read(tabs) if book.exists() else {}, source, settings.language)
    if edits:
        book.write(edits)
    if source and not any(edit.new_rows for edit in edits):
        click.echo(say(settings.language, "setup.content_kept"))
    click.echo(say(settings.language, "setup.content_ready", path=book.location))


def _set_up_records(recorder: Recorder, settings: Settings) -> None:
    recorder.catch_up(lambda count: click.echo(say(settings.language, "setup.writing", count=count), err=True))
    for trouble in recorder.troubles.values():
        raise KikidasuError(trouble.message(settings.language))
    click.echo(say(settings.language, "setup.records_ready", path=recorder.shelf.open(recorder.volumes()[-1]).location))


def restore(home: Path, settings: Settings) -> bool:
    with sole_use(home, settings):
        recorder, count, faults = open_recorder(home, settings), 0, 0
        books = {name: recorder.shelf.open(name) for name in recorder.shelf.volume_names()}
        # Older volumes may have been archived. If none is there, reading the first says so.
        for name in [name for name, book in books.items() if book.exists()] or list(books)[:1]:
            book = books.pop(name)
            click.echo(say(settings.language, "restore.reading", path=book.location), err=True)
            found = recover(book, name)
            count, faults = count + recorder.ledger.add_restored(found.practices), faults + len(found.faults)
            for practice_id, fault in found.faults:
                click.echo(f"{practice_id}: {fault.message(settings.language)}", err=True)
    click.echo(say(settings.language, "restore.done", count=count, faults=faults))
    return not faults
