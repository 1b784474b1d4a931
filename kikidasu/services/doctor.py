"""Tries each outside part, and says what to do about those that fail."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from sqlalchemy import text
from sqlalchemy.exc import DatabaseError

from kikidasu.config import Settings
from kikidasu.engines import Engine
from kikidasu.errors import KikidasuError, Refused
from kikidasu.messages import Message
from kikidasu.roleplay.cards import Card, Fact, Scenario
from kikidasu.roleplay.customer import whole_reply
from kikidasu.roleplay.meeting import Transcript
from kikidasu.roleplay.options import Options
from kikidasu.roleplay.standard_items import standard_items
from kikidasu.services.recorder import Recorder
from kikidasu.sheets.book import Book
from kikidasu.sheets.content import content_of
from kikidasu.sheets.records_schema import practices_tab
from kikidasu.sheets.shelf import Shelf
from kikidasu.store.notes import Notes
from kikidasu.store.times import now

Part = Literal["database", "content", "records", "model"]
Level = Literal["good", "warning", "fault"]
LATE = timedelta(minutes=2)


@dataclass(frozen=True)
class Finding:
    part: Part
    level: Level
    said: Message


Result = tuple[Level, Message]


def examine(
    settings: Settings, shelf: Shelf, recorder: Callable[[], Recorder], engine: Callable[[], Engine]
) -> Iterator[Finding]:
    yield from _findings("database", _database(recorder, settings))
    yield from _findings("content", _content(shelf, settings))
    yield from _findings("records", _records(shelf))
    yield from _findings("model", _model(engine))


def _findings(part: Part, results: Iterator[Result | Finding]) -> Iterator[Finding]:
    try:
        yield from (result if isinstance(result, Finding) else Finding(part, *result) for result in results)
    except Refused as error:
        yield Finding(part, "fault", error)
    except (KikidasuError, DatabaseError, OSError) as error:
        yield Finding(
            part, "fault", Message(f"doctor.{'model' if part == 'model' else 'database'}_failed", cause=error)
        )


def _database(open_recorder: Callable[[], Recorder], settings: Settings) -> Iterator[Result | Finding]:
    recorder = open_recorder()
    with recorder.ledger.database() as session:
        if not settings.database_url and (verdict := session.scalar(text("PRAGMA quick_check"))) != "ok":
            raise KikidasuError(verdict)
    Notes(recorder.ledger.database).set("last_examined", now().isoformat())
    yield "good", Message("doctor.database_works")
    yield from sync_findings(recorder, settings)


def sync_findings(recorder: Recorder, settings: Settings) -> Iterator[Finding]:
    """How far the records are behind, and why. It asks nothing of Google."""
    count, since = recorder.ledger.backlog()
    if since is None:
        yield Finding("records", "good", Message("doctor.up_to_date"))
    else:
        said = Message("doctor.behind", count=count, since=f"{since.astimezone(settings.timezone):%Y-%m-%d %H:%M}")
        yield Finding("records", "warning" if now() - since > LATE else "good", said)
    yield from (Finding("records", "fault", trouble) for trouble in recorder.troubles.values())
    yield from (Finding("records", "warning", Message("doctor.erasing", path=n)) for n in recorder.awaiting_erasure())
    if recorder.needs_another_volume():
        said = Message("doctor.nearly_full", capacity=recorder.shelf.capacity, address=recorder.shelf.google.address)
        yield Finding("records", "warning", said)


def _content(shelf: Shelf, settings: Settings) -> Iterator[Result]:
    book = shelf.open(settings.content)
    reading = content_of(book)
    level: Level = "fault" if not reading.content.scenarios else "warning" if reading.problems else "good"
    yield level, Message("check.summary" if reading.readable else "doctor.not_set_up", **reading.counts)
    if book.stamp() is None:
        book.try_writing()  # Problems are written beside the cards.
        yield from _sharing(book)


def _records(shelf: Shelf) -> Iterator[Result]:
    names = shelf.volume_names()
    for book in map(shelf.open, names if shelf.records_in_google else names[-1:]):
        if book.exists():
            book.read({practices_tab(): ["practice_id"]})
        book.try_writing()
        yield "good", Message("doctor.writable", path=book.location)
        yield from _sharing(book)


def _sharing(book: Book) -> Iterator[Result]:
    try:
        if book.is_open_to_anyone():
            yield "warning", Message("doctor.open_to_anyone", path=book.location)
    except Refused:
        yield "warning", Message("doctor.sharing_unknown", path=book.location)


def _model(open_engine: Callable[[], Engine]) -> Iterator[Result]:
    engine, line = open_engine(), "Hello, thank you for your time."
    fact = Fact(item="budget", fact="There is a budget of 5,000.", condition="When asked about the budget.")
    card = Card(card_id="doctor", language="en", industry="Retail", size="50 staff", facts=(fact,))
    scenario, started = Scenario(card=card, items={"budget": standard_items("en")["budget"]}), time.perf_counter()
    transcript = Transcript().after(line, whole_reply(scenario, Transcript(), line, engine))
    seconds = time.perf_counter() - started
    engine.assess(scenario, transcript)
    yield "good", Message("doctor.model_works", name=engine.customer_name(Options()), seconds=seconds)
