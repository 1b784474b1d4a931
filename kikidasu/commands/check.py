import logging
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

import click

from kikidasu.commands.jsonl import print_json
from kikidasu.commands.progress import worked_through
from kikidasu.config import Settings
from kikidasu.engines import Engine, open_engine
from kikidasu.errors import KikidasuError
from kikidasu.evaluation.drill import Drill
from kikidasu.messages import say
from kikidasu.services.advice import advice
from kikidasu.sheets.content import ContentReading, content_of
from kikidasu.sheets.shelf import Shelf
from kikidasu.sheets.table import Problem
from kikidasu.sheets.xlsx import XlsxBook
from kikidasu.text import Language

log = logging.getLogger(__name__)


def check(home: Path, settings: Settings, workbook: Path | None, as_json: bool, drill: bool) -> bool:
    book = XlsxBook(workbook) if workbook else Shelf(home, settings).open(settings.content)
    reading = content_of(book)
    engine = open_engine(settings) if drill else None
    reading.notes += _engine_advice(reading, settings, engine)
    reading.problems += _drilled(reading, engine) if engine else []
    if as_json:
        print_json(_as_json(reading, settings.language))
    else:
        click.echo("\n".join(_as_text(reading, settings.language)))
    return not reading.problems


def _drilled(reading: ContentReading, engine: Engine) -> list[Problem]:
    def problems(card_id: str) -> list[Problem]:
        drill = Drill(reading.content.scenarios[card_id], reading.rows[card_id], engine)
        deque(drill.run(), maxlen=0)
        return [replace(problem, card_id=card_id) for problem in drill.problems]

    return list(chain(*worked_through(list(reading.content.scenarios), problems, "Drilling")))


def _engine_advice(reading: ContentReading, settings: Settings, engine: Engine | None) -> list[Problem]:
    if settings.engine != "builtin" or not reading.content.scenarios:
        return []
    try:
        engine, scenarios = engine or open_engine(settings), reading.content.scenarios
        found = worked_through(
            list(scenarios), lambda c: advice(scenarios[c], reading.rows[c], engine), "Reading conditions"
        )
        return list(chain(*found))
    except KikidasuError as error:
        log.warning("The conditions were not checked. %s", error)
        return []


def _as_json(reading: ContentReading, language: Language) -> dict[str, object]:
    def listed(found: list[Problem]) -> list[dict[str, str]]:
        return [{"tab": problem.tab, "cell": problem.cell, "message": problem.message(language)} for problem in found]

    cards = [
        {
            "card_id": card.card_id,
            "usable": card.card_id in reading.content.scenarios,
            "industry": card.industry,
            "size": card.size,
            "facts": [fact.model_dump(include={"item", "fact", "condition"}) for fact in card.facts],
        }
        for card in reading.cards
    ]
    return {"cards": cards, "problems": listed(reading.problems), "notes": listed(reading.notes)}


def _as_text(reading: ContentReading, language: Language) -> Iterator[str]:
    yield from (problem.located(language) for problem in reading.problems)
    yield from (f"({say(language, 'check.note')}) {note.located(language)}" for note in reading.notes)
    yield say(language, "check.summary", **reading.counts)
