"""traces and export-cases."""

import sys
from datetime import datetime
from pathlib import Path

import click

from kikidasu.config import Settings
from kikidasu.errors import KikidasuError
from kikidasu.evaluation.own_cases import case_files
from kikidasu.messages import say
from kikidasu.services.home import existing_database
from kikidasu.services.traces import exported
from kikidasu.store.calls import CallFilters, Calls
from kikidasu.store.queue import Queue


def print_traces(
    home: Path, settings: Settings, times: tuple[datetime | None, ...], practice_id: str, purpose: str, as_json: bool
) -> None:
    since, until = (moment and moment.replace(tzinfo=settings.timezone) for moment in times)
    calls = Calls(existing_database(home, settings), settings.timezone)
    sys.stdout.writelines(
        exported(calls.each(CallFilters(since, until, practice_id, purpose)), settings.timezone, as_json)
    )


def export_cases(home: Path, settings: Settings, folder: Path) -> None:
    corrected = Queue(existing_database(home, settings)).corrected()
    files = case_files(corrected)
    if taken := [name for name in files if (folder / name).exists()]:
        raise KikidasuError(f"{folder} already holds {taken[0]}. Name a new folder.")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for name, text in files.items():
            (folder / name).write_text(text, "utf-8")
    except OSError as error:
        raise KikidasuError(f"{folder} cannot be written: {error.strerror}.") from error
    click.echo(say(settings.language, "lessons.exported", count=len(corrected), path=folder))
