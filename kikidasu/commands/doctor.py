from pathlib import Path

import click

from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.messages import say
from kikidasu.services.doctor import examine
from kikidasu.services.home import fill_home
from kikidasu.services.wiring import open_recorder
from kikidasu.sheets.shelf import Shelf


def doctor(home: Path, settings: Settings) -> bool:
    fill_home(home, settings)
    levels, language = set(), settings.language
    for finding in examine(
        settings, Shelf(home, settings), lambda: open_recorder(home, settings), lambda: open_engine(settings)
    ):
        level, part = (say(language, f"doctor.{word}") for word in (finding.level, finding.part))
        click.echo(f"[{level}] {part}: {finding.said.message(language)}")
        levels.add(finding.level)
    return "fault" not in levels
