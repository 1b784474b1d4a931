"""Every page and command, at 120 practices with 12 cards and at 15,000 with 500."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks.builtin import timed
from benchmarks.usage import peak_mb
from kikidasu.app import create_app
from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.engines.calls import logged
from kikidasu.services.home import fill_home
from kikidasu.services.wiring import open_home
from kikidasu.sheets.book import whole
from kikidasu.sheets.schema import CARDS, CONTENT_TABS, FACTS
from kikidasu.sheets.xlsx import XlsxBook
from tests.people import Person
from tests.samples import save_workbook
from tests.seeding import seed

CARD, CALLS_A_PRACTICE = "ja-01-logistics", 10
PAGES = f"""/ /history /practices/{{id}} /mentor/ /mentor/?rep=3&card=mill /mentor/?state=too_short
/mentor/{{id}}/review /mentor/trends?rep=3&card=mill /staff/content /staff/cards/ /staff/cards/edit?card={CARD}-0
/staff/cards/new /staff/cards/shared /staff/cards/versions?card={CARD}-0 /staff/cards/corrections
/staff/people /staff/people/3 /staff/assignments /staff/traces/ /staff/traces/?purpose=scorer
/staff/traces/tokens /staff/traces/practice/{{id}} /health"""
COMMANDS = (
    "check",
    "doctor",
    "traces",
    "backup {out}.zip",
    "restore {out}.zip --home {out}",
    "export-cases {out}-cases",
    "reset-password rep1@example.com",
)


def measure():
    with TemporaryDirectory() as folder:
        home, settings = Path(folder, "home"), Settings(engine="builtin")
        fill_home(home, settings)
        services, samples = open_home(home, settings, open_engine(settings)), _grids(home)
        staff, count = Person(create_app(services), "staff"), 0
        for practices, cards in ((120, 12), (15_000, 500)):
            ids, count = seed(services.recorder.ledger, practices - count, count), practices
            _log_calls(services.calls, ids)
            save_workbook(home / "content.xlsx", _with_cards(samples, cards))
            reading, size = timed(services.library.refresh), f"{practices} practices, {cards} cards"
            paths = PAGES.format(id=ids[0]).split()
            assert not (failing := [path for path in paths if staff.get(path).status_code != 200]), failing
            pages = {path: round(1000 * median(timed(staff.get, path) for _ in range(5))) for path in paths}
            yield f"{size}, ms", {"reading the content": round(1000 * reading), **pages}
            out = Path(folder, str(practices))
            yield f"{size}, commands", {each.split()[0]: _run(home, each.format(out=out).split()) for each in COMMANDS}


def _grids(home):
    return XlsxBook(home / "content.xlsx").read(whole(CONTENT_TABS))


def _with_cards(samples, count):
    """Copies of the first sample card, which needs no advanced tab."""
    grids = {tab.japanese: samples[tab.japanese] for tab in CONTENT_TABS[:5]}
    for tab in (CARDS, FACTS):
        header, *rows = samples[tab.japanese]
        copies = [[f"{CARD}-{copy}", *row[1:]] for copy in range(count) for row in rows if row[0] == CARD]
        grids[tab.japanese] = [header, *copies]
    return grids


def _log_calls(calls, ids):
    for practice_id in ids:
        for line in range(CALLS_A_PRACTICE):
            with logged(calls.log_for(practice_id, line), "gate", "seeded", {"line": "prompt " * 100}) as call:
                call.input_tokens = call.output_tokens = 100
        calls.flush()


def _run(home, arguments):
    """Seconds and peak memory."""
    began, quiet = perf_counter(), {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    environment, peak = os.environ | {"KIKIDASU_HOME": str(home)}, 0
    process = subprocess.Popen([sys.executable, "-m", "kikidasu", *arguments], env=environment, **quiet)
    while process.poll() is None:
        peak = max(peak, peak_mb(process.pid))
        sleep(0.02)
    assert process.returncode == 0, arguments
    return f"{perf_counter() - began:.1f} s, {peak} MB"
