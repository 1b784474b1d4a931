"""One suite for both backends: nothing lost, nothing doubled, and a mentor's review flows back."""

import html
import re

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as examples
from hypothesis import strategies as st
from sqlalchemy import inspect

from kikidasu.config import Settings
from kikidasu.roleplay.meeting import Transcript
from kikidasu.scoring.score import score
from kikidasu.services.wiring import open_recorder
from kikidasu.sheets.recovery import recover
from tests.commands import run
from tests.desks import Browser, Excel
from tests.fakes.openai_server import Answer
from tests.people import PASSWORD, Person
from tests.samples import FIVE_LINES, SCRIPT, TABS, Scripted, finding, scenario, tabs
from tests.seeding import seed


@pytest.fixture(params=["xlsx", "google", "xlsx on postgres"])
def settings(request, home, google):
    if "postgres" in request.param:
        request.getfixturevalue("postgres")
    if "xlsx" in request.param:
        return Settings(language="en", records=str(home / "records.xlsx"))
    urls = {"records": google.new_url(), "more_records": [google.new_url()]}
    return Settings(language="en", google={"key_file": google.key_file(home)}, **urls)


@pytest.fixture
def desk(settings, home, google):
    return Browser(google.book(settings.records)) if settings.google.key_file else Excel(home / "records.xlsx")


@pytest.fixture
def sync(services, google):
    def sync(minutes_later=0):
        google.clock.sleep(60 * minutes_later)
        services.recorder.sync()
        assert (services.recorder.troubles, services.recorder.ledger.backlog()[0]) == ({}, 0)

    return sync


@pytest.fixture
def recorded(rep, sync):
    rep.practise(SCRIPT)
    sync()
    return rep.practice_id


def picked(row, *columns):
    return tuple(row[column] for column in columns)


def test_a_practice_has_one_row_from_its_start_through_an_outage_to_its_score(rep, model, desk, sync):
    states = []
    model.queue("scorer", Answer(status=400))
    for step in (rep.start, lambda: rep.practise(SCRIPT), rep.end):
        step()
        sync()
        states.append(desk.row(rep.practice_id)["state"])
    assert states == ["open", "unscored", "scored"]
    row = desk.row(rep.practice_id)
    assert picked(row, "rep", "pain.status", "pain.evidence", "first_pitch") == ("Aiko", "partial", "S3", "S2")
    assert picked(row, "rules", "reason") == ("pitch_before_pain: broken", "")
    assert [turn["text"] for turn in desk.records("Turns")][::2] == SCRIPT
    assert [version["card_version"] for version in desk.records("CardVersions")] == [row["card_version"]]
    assert [picked(t, "item", "missed") for t in desk.records("RepTrends")] == [
        ("pain", "0"),
        ("impact", "0"),
        ("budget", "1"),
    ]
    assert [trend["volunteered"] for trend in desk.records("CardTrends")] == ["0"] * 3


def test_a_review_typed_in_the_sheet_reaches_the_rep_and_is_logged(rep, recorded, desk, sync):
    typed = {"comment": "Good pace.", "next_step": "Ask why.", "reviewer": "Ken", "reviewed": "○"}
    desk.type(recorded, typed | {"pain.corrected_status": "聞き出せた", "pain.corrected_line": "ｓ１"})
    sync()
    page = rep.get(rep.page).text
    assert [text in page for text in ("Good pace.", "Ask why.", "Reviewed", ">Kept<", ">Draft<")] == [True] * 4 + [
        False
    ]
    assert picked(desk.row(recorded), "pain.status", "pain.evidence", "rules") == (
        "elicited",
        "S1",
        "pitch_before_pain: kept",
    )
    assert rep.practice.result.verdict.facts[0].status == "partial"

    desk.type(
        recorded, {"pain.corrected_status": "", "pain.corrected_line": "", "budget.corrected_status": "volunteered"}
    )
    sync()
    assert [picked(change, "item", "from", "to", "line", "who") for change in desk.records("Overrides")] == [
        ("pain", "partial", "elicited", "S1", "Ken"),
        ("pain", "elicited", "partial", "S3", "Ken"),
        ("budget", "missed", "volunteered", "", "Ken"),
    ]
    assert (desk.records("RepTrends")[2]["missed"], desk.records("CardTrends")[2]["volunteered"]) == ("0", "1")


@pytest.mark.parametrize("line", ["", "S9", "C4"])
def test_credit_without_its_rep_line_is_not_applied_and_the_mentor_is_told(recorded, desk, sync, line):
    desk.type(recorded, {"budget.corrected_status": "elicited", "budget.corrected_line": line})
    sync()
    assert desk.row(recorded)["budget.status"] == "missed"
    assert "from S1 to S5" in desk.row(recorded)["review_message"]
    desk.type(recorded, {"budget.corrected_line": "4"})
    sync()
    assert picked(desk.row(recorded), "budget.status", "budget.evidence", "review_message") == ("elicited", "S4", "")


@pytest.mark.parametrize("page_is_later", [True, False])
def test_when_page_and_sheet_both_changed_neither_edit_vanishes(app, rep, recorded, desk, sync, page_is_later):
    mentor = Person(app, "mentor")
    desk.type(recorded, {"comment": "From the sheet.", "budget.corrected_status": "volunteered"})
    if page_is_later:
        sync()
    mentor.post(f"/mentor/{recorded}/review", comment="From the page.", next_step="Ask why.")
    sync()
    row = desk.row(recorded)
    assert picked(row, "comment", "budget.status") == ("From the sheet.", "volunteered")
    for shown in (
        row["review_shown"] + row["review_message"],
        html.unescape(mentor.get(f"/mentor/{recorded}/review").text),
    ):
        assert [text in shown for text in ("From the sheet.", "From the page.", "Ask why.")] == [True] * 3


def test_a_dispute_shows_in_the_sheet_until_the_mentor_marks_it_reviewed(rep, recorded, desk, sync):
    rep.post(f"{rep.page}/dispute", item="budget", turn="S5")
    sync()
    assert picked(desk.row(recorded), "review_message", "review_order") == ("budget S5: The rep says they asked", "9")
    desk.type(recorded, {"reviewed": "TRUE"})
    sync()
    assert picked(desk.row(recorded), "review_message", "review_order") == ("", "12")


def test_saving_the_page_keeps_the_line_that_the_sheet_named_for_a_volunteered_fact(app, rep, recorded, desk, sync):
    desk.type(recorded, {"budget.corrected_status": "volunteered", "budget.corrected_line": "C2"})
    sync()
    form = {"before": rep.practice.review.model_dump_json(), "budget.corrected_status": "volunteered"}
    Person(app, "mentor").post(f"/mentor/{recorded}/review", **form)
    assert (rep.practice.findings_in_force["budget"].told_turn, len(rep.practice.review.overrides)) == ("C2", 1)


def test_people_may_sort_insert_delete_and_add_columns(services, recorded, desk, sync):
    first, second, third = seed(services.recorder.ledger, 3)
    sync()
    desk.type(second, {"comment": "Mine."})
    sync()
    desk.reverse_rows()
    desk.change("Practices", lambda grid: [row for row in grid if row[0] != second])
    desk.change("Practices", lambda grid: [["My title"], [], *([f"note {row[0]}", *row[::-1]] for row in grid), []])
    desk.change("Turns", lambda grid: grid[:1] + grid[15:])
    desk.type(third, {"comment": "Also mine."})
    seed(services.recorder.ledger, 1, first=3)
    sync(minutes_later=11)
    assert (len(desk.records()), len(desk.records("Turns")), desk.grid("Practices")[0][0]) == (5, 50, "My title")
    assert desk.row(first)["note practice_id"] == f"note {first}"
    assert [picked(desk.row(each), "comment", "review_shown") for each in (second, third)] == [
        ("Mine.",) * 2,
        ("Also mine.",) * 2,
    ]


def test_an_old_copy_saved_over_the_workbook_loses_nothing_and_its_new_typing_counts(
    services, rep, recorded, desk, sync
):
    desk.type(recorded, {"comment": "First thought."})
    sync()
    old = desk.copy()
    desk.type(recorded, {"comment": "Second thought.", "reviewed": "TRUE"})
    seed(services.recorder.ledger, 2)
    sync()
    desk.save_over(old)
    desk.type(recorded, {"next_step": "Typed in the old copy."})
    sync()
    review = rep.practice.review
    assert (review.comment, review.reviewed, review.next_step) == ("Second thought.", True, "Typed in the old copy.")
    assert (len(desk.records()), len(desk.records("Turns"))) == (3, 30)
    assert "old copy" in desk.row(recorded)["review_message"]


def test_deleting_a_mentors_column_erases_no_review(rep, recorded, desk, sync):
    desk.type(recorded, {"comment": "Mine."})
    sync()
    desk.change(
        "Practices",
        lambda grid: [[c for c, name in zip(row, grid[0], strict=True) if name != "comment"] for row in grid],
    )
    sync()
    sync()
    assert (rep.practice.review.comment, desk.row(recorded)["comment"]) == ("Mine.", "")


@pytest.mark.parametrize("title", ["Practices", "Turns"])
def test_a_deleted_column_of_the_apps_is_filled_again(services, settings, recorded, desk, sync, title):
    desk.change(
        title, lambda grid: [[c for c, name in zip(row, grid[0], strict=True) if name != "data"] for row in grid]
    )
    sync(minutes_later=11)
    assert [each.id for each in recover(services.recorder.shelf.open(settings.records), "name").practices] == [recorded]


def test_a_custom_item_keeps_its_columns_however_it_is_spelt(services, desk, sync):
    for number, item in enumerate(["Next step", "next_step"]):
        card = scenario(
            tabs(Items=[["item", "label"], [item, "L"]], Facts=[TABS["Facts"][0], ["mill", item, "F.", "C."]])
        )
        result = score("p", card, FIVE_LINES, Scripted({"facts": [finding(item)]}))
        [last] = seed(services.recorder.ledger, 1, number, card, FIVE_LINES, result)
        sync()
    desk.type(last, {"nextstep.corrected_status": "volunteered"})
    sync()
    assert [row["nextstep.status"] for row in desk.records()] == ["missed", "volunteered"]


def test_users_text_stays_text(app, desk, sync):
    lines = ["=1+1", "+81 3", "@here", "007", "#N/A", "12e345", "絵文字😀", "'quoted"]
    rep = Person(app, "rep", name='=HYPERLINK("x")')
    rep.practise(lines)
    sync()
    assert [turn["text"] for turn in desk.records("Turns")][::2] == lines
    sync(minutes_later=11)  # A formula in the file would now stop the next write.
    assert desk.row(rep.practice_id)["rep"] == '=HYPERLINK("x")'


def test_records_roll_over_and_older_volumes_still_take_reviews(services, desk, sync):
    recorder = services.recorder
    recorder.shelf.capacity = 3
    first, *_ = seed(recorder.ledger, 5)
    sync()
    assert (len(desk.records()), sorted(recorder.ledger.sizes().values())) == (3, [2, 3])
    desk.type(first, {"comment": "Late."})
    sync()
    assert services.practices.get(first).review.comment == "Late."


def stored(practice):
    bookkeeping = {"id", "rep_id", "practice_id", "password_hash", "created_at", "sent_revision", "unread", "claim"}
    rows = (practice, practice.rep, practice.card_version, *practice.turns)
    return [
        {c.key: getattr(row, c.key) for c in inspect(row).mapper.columns if c.key not in bookkeeping} for row in rows
    ]


def test_restore_rebuilds_every_finished_practice_and_review(
    app, rep, model, services, settings, desk, sync, tmp_path, monkeypatch
):
    ids, services.recorder.shelf.capacity = [], 3
    model.queue("scorer", Answer("No.", "refusal"), Answer(status=400))
    for lines in (SCRIPT, SCRIPT, SCRIPT[:2], SCRIPT):
        rep.practise(lines)
        ids.append(rep.practice_id)
    rep.start()
    Person(app, "mentor").post(f"/mentor/{ids[3]}/review", comment="😀長い" * 30_000)
    sync()
    desk.type(ids[0], {"pain.corrected_status": "partial", "pain.corrected_line": "S3", "reviewed": "はい"})
    desk.reverse_rows()
    sync()

    (empty := tmp_path / "empty").mkdir()
    monkeypatch.delenv("KIKIDASU_DATABASE_URL", raising=False)
    settings = settings.model_copy(update={"database_url": None})
    (empty / "config.yaml").write_text(settings.model_dump_json())
    assert "restored: 4" in run("restore", "--home", empty).stdout
    assert "restored: 0" in run("restore", "--home", empty).stdout
    restored = open_recorder(empty, settings).practices.whole(ids)
    assert [practice.state for practice in restored] == ["needs_review", "unscored", "too_short", "scored"]
    assert list(map(stored, restored)) == list(map(stored, services.practices.whole(ids)))


def test_restore_names_a_damaged_practice_and_recovers_the_others(services, settings, desk, sync):
    first, second, third = seed(services.recorder.ledger, 3)
    sync()
    desk.type(first, {"data": "oops"})
    desk.change("Turns", lambda grid: [row for row in grid if row[0] != f"{second}-C2"])
    found = recover(services.recorder.shelf.open(settings.records), "name")
    assert [practice.id for practice in found.practices] == [third]
    assert [(each, fault.key) for each, fault in found.faults] == [
        (first, "restore.damaged"),
        (second, "restore.row_missing"),
    ]


AWKWARD = st.sampled_from([*"=+@' \r\n\t\x0b\x00\uffff😀あ\"\\<&", "_x000D_", "_x005F_", "x005F_", "0" * 16_001])


@examples(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(texts=st.lists(st.lists(AWKWARD, min_size=1).map("".join), min_size=10, max_size=10))
def test_any_text_comes_back_from_the_workbook_exactly(services, settings, sync, texts):
    # PostgreSQL takes no NUL, and the app stores none.
    texts = [text.replace("\x00", "0") for text in texts] if settings.database_url else texts
    ledger, transcript = services.recorder.ledger, Transcript.from_roles(zip("SC" * 5, texts, strict=True))
    seed(ledger, 1, first=sum(ledger.sizes().values()), transcript=transcript)
    sync()
    assert recover(services.recorder.shelf.open(settings.records), "name").practices[-1].transcript == transcript


@pytest.mark.parametrize("settings", ["xlsx"], indirect=True)
def test_a_restored_rep_gets_back_in_only_by_their_own_link(app, services):
    [practice_id] = seed(services.recorder.ledger, 1)
    staff, person, rep = Person(app, "staff"), Person(app), services.practices.get(practice_id).rep
    pages = [staff.post(path, role="rep").text for path in ("/staff/people", f"/staff/people/{rep.id}/password")]
    paths = [re.search(r"/join/[\w-]+", page)[0] for page in pages]
    assert [person.post(path, name="R", email=rep.email, password=PASSWORD).status_code for path in paths] == [400, 302]
    assert practice_id in person.get("/history").text


def test_an_erased_person_leaves_database_and_workbook_and_stays_out_of_an_old_copy(
    app, staff, rep, recorded, desk, sync, services
):
    other = Person(app, "rep", "Sam")
    other.practise(SCRIPT)
    sync()
    desk.type(recorded, {"comment": "Aiko is doing well."})
    sync()
    old_copy, path = desk.copy(), f"/staff/people/{rep.id}/erase"
    assert staff.post(path, email="wrong@example.com").status_code == 422
    staff.post(path, email=rep.email)
    for step in (lambda: None, lambda: desk.save_over(old_copy)):
        step()
        sync(minutes_later=11)
        cells = str([desk.grid(title) for title in ("Practices", "Turns", "RepTrends")])
        assert [word in cells for word in ("Aiko", rep.email, recorded, "Sam")] == [False, False, False, True]
    assert (rep.get("/").status_code, rep.practice, len(desk.records("Turns"))) == (302, None, 10)
    assert (recorded in staff.get("/staff/traces/export.txt").text, services.recorder.awaiting_erasure()) == (False, [])


@examples(max_examples=4, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=st.lists(st.sampled_from(["practise", "sort", "delete a row", "sync"]), min_size=4, max_size=8))
def test_in_whatever_order_things_happen_each_practice_ends_with_one_row(services, recorded, desk, sync, steps):
    ledger = services.recorder.ledger
    actions = {
        "practise": lambda: seed(ledger, 1, first=len(services.practices.newest(999))),
        "sort": desk.reverse_rows,
        "delete a row": lambda: desk.change("Practices", lambda grid: grid[:1] + grid[2:]),
        "sync": lambda: sync(minutes_later=1),
    }
    for step in steps:
        actions[step]()
    sync(minutes_later=11)
    assert sorted(row["practice_id"] for row in desk.records()) == sorted(p.id for p in services.practices.newest(999))
