"""What the first released version stored opens whole."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kikidasu.services.home import DATABASE
from tests.commands import run
from tests.desks import Excel
from tests.samples import SCRIPT, scenario

RELEASED = Path(__file__).parent / "released" / "1"
REVIEWED = "p8bb75b77343c"


@pytest.fixture(params=["database", "records alone"])
def home(request, home):
    shutil.copy(RELEASED / "records.xlsx", home)
    if request.param == "database":
        with closing(sqlite3.connect(home / DATABASE)) as database:
            database.executescript((RELEASED / "kikidasu.sql").read_text("utf-8"))
    else:
        assert run("restore").exit_code == 0
    return home


def test_practices_reviews_and_rows_are_all_there(services, staff, home):
    practice = services.practices.get(REVIEWED)
    assert ([turn.line for turn in practice.turns], practice.version) == (SCRIPT, scenario().version)
    assert (practice.review.comment, practice.findings_in_force["budget"].evidence_turn) == ("Good pace.", "S5")
    assert "Add as an example" in staff.get("/staff/cards/corrections").text
    services.recorder.sync()
    row = Excel(home / "records.xlsx").row(REVIEWED)
    assert (row["budget.status"], row["review_shown"], services.recorder.troubles) == ("elicited", "Good pace.", {})


@pytest.mark.parametrize("home", ["database"], indirect=True)
def test_accounts_tokens_and_a_meeting_under_way_carry_on(services):
    assert services.accounts.sign_in("person1@example.com", "a long password").active
    assert services.calls.tokens_by_practice([REVIEWED])[0].input > 1000
    [under_way] = services.practices.newest(5, state="open")
    assert services.practices.get(under_way.id).transcript.state("pain") == "half_told"
