"""What only Google Sheets has, through the real gspread."""

import json
import random

import pytest

from kikidasu.config import Settings
from kikidasu.services.wiring import open_home, open_recorder
from tests.commands import printed, run
from tests.desks import Browser, Excel
from tests.fakes.google_server import FAULTS, ROBOT
from tests.people import Person
from tests.samples import SCRIPT, TABS, tabs
from tests.seeding import seed


@pytest.fixture
def settings(google, home):
    written = {"language": "en", "engine": "openai", "content": google.new_url(), "records": google.new_url()}
    written["google"] = {"key_file": str(google.key_file(home))}
    (home / "config.yaml").write_text(json.dumps(written))
    return Settings(**written)


@pytest.fixture
def records(google, settings):
    return Browser(google.book(settings.records))


@pytest.fixture
def content(google, settings):
    desk = Browser(google.book(settings.content))
    for title, grid in tabs().items():
        desk.replace(title, grid)
    return desk


def test_a_thousand_practices_with_a_fifth_of_requests_failing_end_as_a_thousand_rows(google, home, settings, records):
    chance, failed = random.Random(7), []

    def fault(method):
        failed.append((method, chance.choice(FAULTS) if chance.random() < 0.2 else None))
        return failed[-1][1]

    google.fault, recorder = fault, open_recorder(home, settings)
    for wave in range(200):
        if wave < 40:
            seed(recorder.ledger, 25, first=25 * wave)
        elif not recorder.ledger.backlog()[0]:
            break
        if wave % 15 == 14:
            recorder = open_recorder(home, settings)  # A restart.
            google.clock.sleep(60)
        recorder.sync()
        google.clock.sleep(5)
    google.fault = lambda _: None
    google.clock.sleep(601)
    recorder.sync()
    assert {fault for _, fault in failed} == {None, *FAULTS}
    assert sorted(row["practice_id"] for row in records.records()) == [f"p{number:012}" for number in range(1000)]
    assert len(records.records("Turns")) == 10_000
    assert sum(int(trend["missed"]) for trend in records.records("RepTrends")) == 1000
    assert google.most_in_a_minute() == 20


@pytest.mark.parametrize("fault", FAULTS)
def test_each_kind_of_failed_write_ends_as_one_row(google, home, settings, records, fault):
    recorder, faults = open_recorder(home, settings), [fault]
    recorder.sync()
    seed(recorder.ledger, 1)
    google.fault = lambda method: faults.pop() if faults and method == "POST" else None
    recorder.sync()
    assert (recorder.ledger.backlog()[0], len(recorder.troubles)) == (1, 1)
    recorder.sync()
    recorder.sync()
    assert (len(records.records()), len(records.records("Turns")), recorder.troubles) == (1, 10, {})


def test_a_sort_between_reading_and_writing_destroys_nothing_that_a_mentor_typed(google, services, records):
    first, _, last = seed(services.recorder.ledger, 3)
    services.recorder.sync()
    records.type(first, {"comment": "On the first."})

    def meanwhile():
        records.reverse_rows()
        records.type(last, {"comment": "On the last."})

    google.before_write.append(meanwhile)
    services.recorder.sync()
    assert records.row(last)["review_shown"] == "On the first."  # The update went astray.
    services.recorder.sync()
    for practice_id, comment in ((first, "On the first."), (last, "On the last.")):
        row = records.row(practice_id)
        assert (row["comment"], row["review_shown"], row["link"][-13:]) == (comment, comment, practice_id)


def test_writes_follow_a_copy_that_has_taken_over_a_tabs_title(services, records):
    for first in range(3):
        if first == 2:
            grid, records.book.tab("Practices").title = records.grid("Practices"), "Old"
            records.replace("Practices", grid)
        seed(services.recorder.ledger, 1, first)
        services.recorder.sync()
    assert (len(records.records()), len(records.records("Old"))) == (3, 2)


def test_no_request_to_google_is_on_a_reps_path(google, content, rep):
    before = len(google.requests)
    rep.get("/")
    assert "Debrief" in rep.practise(SCRIPT)
    assert len(google.requests) == before


def test_problems_are_written_beside_the_card_and_go_when_mended(content, app, services):
    staff = Person(app, "staff")
    for item, expected in (("bugdet", [True, False, False, True]), ("budget", [False] * 4)):
        content.change("Facts", lambda grid, item=item: [*grid[:3], [grid[3][0], item, *grid[3][2:]]])
        staff.post("/staff/reload")
        rows = content.records("Cards") + content.records("Facts")
        assert ["Facts!B4" in row["kikidasu_says"] for row in rows] == expected
        assert ("mill" in services.library.content.scenarios) == (item == "budget")


def test_an_unreachable_workbook_leaves_the_last_good_content_even_after_a_restart(
    google, content, app, home, settings, engine
):
    google.fault = lambda _: "503"
    staff = Person(app, "staff")
    staff.post("/staff/reload")
    assert "Google cannot be reached (HTTP 503)" in staff.get("/staff/content").text
    assert list(open_home(home, settings, engine).library.content.scenarios) == ["mill"]


def test_cells_merged_down_hold_for_each_row(content):
    content.replace("Facts", [TABS["Facts"][0], TABS["Facts"][1], ["", "budget", "Plenty."]])
    content.book.tab("Facts").merges = [
        {"startRowIndex": 1, "endRowIndex": 3, "startColumnIndex": 3, "endColumnIndex": 4}
    ]
    [card] = printed(run("check", "--json"))[0]["cards"]
    assert [fact["condition"] for fact in card["facts"]] == [TABS["Facts"][1][3]] * 2


def test_setup_makes_finished_tabs_with_the_samples_and_can_be_run_again(google, settings, monkeypatch):
    monkeypatch.setenv("KIKIDASU_LANGUAGE", "ja")
    assert [run("setup").exit_code, run("setup").exit_code] == [0, 0]
    assert [card["usable"] for card in printed(run("check", "--json"))[0]["cards"]] == [True] * 16
    book = google.book(settings.records)
    assert {"記録", "会話", "カード履歴", "判定の変更", "担当者の推移", "カードの推移"} <= {
        tab.title for tab in book.tabs
    }
    for tab in book.tabs[1:] + google.book(settings.content).tabs[1:]:
        notes = [look["rows"][0]["values"][0]["note"] for look in tab.looks if "rows" in look]
        assert (len(notes), all(notes), tab.width) == (len(tab.rows[0]), True, len(tab.rows[0]))
    looks = json.dumps(book.tab("記録").looks)
    assert all(word in looks for word in ("frozenRowCount", "pixelSize", "ONE_OF_LIST", "TEXT_EQ"))


def test_setup_carries_local_content_records_and_reviews_over(google, home, settings, records):
    local = open_recorder(home, Settings(language="en"))
    first, _ = seed(local.ledger, 2)
    local.sync()
    Excel(home / "records.xlsx").type(first, {"comment": "Typed last thing."})
    Excel(home / "content.xlsx").change("Cards", lambda grid: [[*grid[0], "owner"], [*grid[1], "007"]])
    before = printed(run("check", home / "content.xlsx", "--json"))
    assert run("setup", "--carry-over").exit_code == 0
    assert printed(run("check", "--json")) == before
    assert Browser(google.book(settings.content)).records("Cards")[0]["owner"] == "007"
    assert (len(records.records()), records.row(first)["comment"]) == (2, "Typed last thing.")


@pytest.mark.parametrize(
    ("spoil", "exit_code", "advice"),
    [
        (lambda google, book: None, 0, "can be read and written"),
        (lambda google, book: setattr(book, "access", None), 1, f"Share the spreadsheet with {ROBOT}"),
        (lambda google, book: setattr(book, "access", "reader"), 1, "Workspace administrator"),
        (lambda google, book: google.books.popitem(), 1, "no such spreadsheet"),
        (lambda google, book: setattr(book, "public", True), 0, "Anyone with the link"),
        (lambda google, book: setattr(google, "drive_enabled", False), 0, "Enable the Drive API"),
    ],
)
def test_the_doctor_says_what_to_do_in_the_command_and_on_the_page(
    google, content, records, app, spoil, exit_code, advice
):
    spoil(google, records.book)
    result = run("doctor")
    assert (result.exit_code, advice in result.stdout, "[OK] Model" in result.stdout) == (exit_code, True, True)
    assert advice in Person(app, "staff").post("/staff/doctor").text


def test_the_doctor_reports_a_broken_database_key_and_model_together(home, settings, monkeypatch):
    (home / "kikidasu.db").write_text("not a database" * 100)
    (home / "key.json").write_text("{}")
    findings = run("doctor").stdout.splitlines()
    assert [line.split(":")[0] for line in findings] == [
        f"[Fault] {p}" for p in ("Database", "Content", "Records", "Model")
    ]


def test_staff_are_asked_in_good_time_for_the_next_spreadsheet_and_writing_goes_on(app, services, records):
    services.recorder.shelf.capacity, staff, asked = 5, Person(app, "staff"), []
    for first, count in ((0, 3), (3, 1), (4, 3)):
        seed(services.recorder.ledger, count, first)
        services.recorder.sync()
        asked.append("more_records" in staff.get("/staff/content").text)
    assert (asked, len(records.records())) == ([False, True, True], 7)
