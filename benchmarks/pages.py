"""Pages at 120 and at 15,000 practices, and reading the content at 12 and at 500 cards."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.builtin import timed
from kikidasu.app import create_app
from kikidasu.config import Settings
from kikidasu.engines import open_engine
from kikidasu.services.home import fill_home, open_home
from kikidasu.sheets.book import whole
from kikidasu.sheets.content import read_content
from kikidasu.sheets.schema import CARDS, CONTENT_TABS, FACTS
from kikidasu.sheets.xlsx import XlsxBook
from tests.people import Person
from tests.samples import save_workbook
from tests.seeding import seed


def measure():
    with TemporaryDirectory() as folder:
        home, settings = Path(folder), Settings(engine="builtin")
        fill_home(home, settings)
        services = open_home(home, settings, open_engine(settings))
        staff, count = Person(create_app(services), "staff"), 0
        for practices, cards in ((120, 12), (15_000, 500)):
            [first, *_], count = seed(services.recorder.ledger, practices - count, count), practices
            _multiply_cards(home / "content.xlsx", cards)
            reading = timed(lambda: read_content(XlsxBook(home / "content.xlsx").read(whole(CONTENT_TABS))))
            services.library.refresh()
            paths = [
                "/",
                "/history",
                "/mentor/",
                "/mentor/?rep=3&card=mill",
                "/mentor/?state=too_short",
                "/staff/content",
            ]
            paths += [f"/practices/{first}", f"/mentor/{first}/review", "/mentor/trends?rep=3&card=mill"]
            assert {staff.get(path).status_code for path in paths} == {200}
            pages = {path: round(1000 * median(timed(staff.get, path) for _ in range(5))) for path in paths}
            yield f"{practices} practices, {cards} cards, ms", {"reading the content": round(1000 * reading), **pages}


def _multiply_cards(path, count):
    grids = XlsxBook(path).read(whole(CONTENT_TABS))
    for header, *rows in (grids[tab.japanese] for tab in (CARDS, FACTS)):
        copies = [[f"{row[0]}-{copy}", *row[1:]] for copy in range(-(-count // 12)) for row in rows]
        grids[CARDS.japanese if CARDS.columns[1].japanese in header else FACTS.japanese] = [header, *copies]
    save_workbook(path, grids)
