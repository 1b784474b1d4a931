"""What it costs to record one more practice, early on and after 15,000."""

import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from pytest import MonkeyPatch

from benchmarks.builtin import timed
from benchmarks.inputs import meetings
from kikidasu.config import Settings
from kikidasu.roleplay.meeting import Transcript
from kikidasu.scoring.score import score
from kikidasu.services.wiring import open_recorder
from tests.fakes.google_server import FakeGoogle
from tests.samples import Scripted, finding
from tests.seeding import seed

MANY = 15_000


def measure():
    scenario, meeting = meetings("ja-1")[0]
    transcript = Transcript.from_roles(islice(cycle((turn.role, turn.text) for turn in meeting.turns), 40))
    verdict = {"facts": [finding(item, "elicited", "S2", "C2") for item in scenario.items], "first_pitch_turn": None}
    usual = {"card": scenario, "transcript": transcript, "result": score("p", scenario, transcript, Scripted(verdict))}
    with TemporaryDirectory() as folder:
        yield from _series("xlsx", open_recorder(Path(folder), Settings()), usual)
    with TemporaryDirectory() as folder, FakeGoogle() as google, MonkeyPatch.context() as patch:
        google.take_over(patch)
        first, *more = (google.new_url() for _ in range(11))
        settings = Settings(records=first, more_records=more, google={"key_file": google.key_file(Path(folder))})
        yield from _series("google", open_recorder(Path(folder), settings), usual, google)


def _series(backend, recorder, usual, google=None):
    def count():
        return sum(recorder.ledger.sizes().values())

    def fill(to, **kind):
        while count() < to:
            seed(recorder.ledger, min(to - count(), 1500), count(), **kind)
            recorder.catch_up()
            print(f"{backend}: {count()} practices", end="\r", file=sys.stderr)

    def one_more():
        seed(recorder.ledger, 1, count(), **usual)
        if google is None:
            return timed(recorder.sync), 0
        google.clock.now, before = google.clock.now + 1, len(google.requests)
        return timed(recorder.sync), len(google.requests) - before

    for size in (100, recorder.shelf.capacity - 6, MANY + 100):
        fill(size - 100 if size > MANY else 0)  # Closed volumes get short practices, to keep the run to minutes.
        fill(size, **usual)
        seconds, requests = zip(*(one_more() for _ in range(5)), strict=True)
        assert not recorder.troubles
        yield f"{backend} after {size}", {"seconds": round(median(seconds), 2), "requests": median(requests)}
