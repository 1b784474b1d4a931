"""The card editor and its tools, through the pages. Saving runs on both backends."""

import html
import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from kikidasu.config import Settings
from kikidasu.sheets.drafts import changes, rebased
from tests.commands import printed, run
from tests.desks import Browser, Excel
from tests.editing import form_of, opened
from tests.fakes.openai_server import Answer
from tests.samples import BUDGET, GOODBYE, IMPACT, PAIN, SCRIPT, TABS, save_workbook, tabs

ROUNDABOUT = "How was the traffic this morning?"
on_both_backends = pytest.mark.parametrize("settings", ["xlsx", "google"], indirect=True)


@pytest.fixture
def settings(request, home, google):
    if getattr(request, "param", "xlsx") == "xlsx":
        return Settings(language="en", engine="openai")
    settings = Settings(language="en", content=google.new_url(), google={"key_file": google.key_file(home)})
    for title, grid in tabs().items():
        Browser(google.book(settings.content)).replace(title, grid)
    return settings


@pytest.fixture
def desk(settings, home, google):
    return Browser(google.book(settings.content)) if settings.google.key_file else Excel(home / "content.xlsx")


def facts(services, card_id="mill"):
    return {fact.item: fact for fact in services.library.content.scenarios[card_id].card.facts}


def last_event(response):
    return json.loads(response.text.splitlines()[-1])


@on_both_backends
def test_an_edit_changes_its_cells_and_leaves_other_columns_alone(staff, services, desk):
    desk.change("Facts", lambda grid: [[*row, f"memo {number}"] for number, row in enumerate(grid)])
    services.library.refresh()
    form = opened(staff) | {"Facts.2.answer": "=1+1 is all\r\nwe have.", "Facts.2.examples": ROUNDABOUT}
    form = {name: text for name, text in form.items() if not name.startswith("Facts.1.")}
    assert staff.post("/staff/cards/save", **form).status_code == 303
    assert [(f.item, f.answer[:9], f.examples) for f in facts(services).values()] == [
        ("pain", "The Wedne", ()),
        ("budget", "=1+1 is a", (ROUNDABOUT,)),
    ]
    assert [row[8] for row in desk.grid("Facts")] == ["memo 0", "memo 1", "memo 2", "memo 3"]
    assert desk.grid("Cards") == TABS["Cards"]


@on_both_backends
@pytest.mark.parametrize("merged", [True, False])
def test_removing_a_first_fact_keeps_the_rows_that_leant_on_its_card_id(staff, services, desk, home, merged):
    desk.change("Facts", lambda grid: grid[:2] + [["", *row[1:]] for row in grid[2:]])
    if merged and isinstance(desk, Excel):
        book = load_workbook(desk.path)
        book["Facts"].merge_cells("A2:A4")
        book.save(desk.path)
    elif merged:
        desk.book.tab("Facts").merges = [{"startRowIndex": 1, "endRowIndex": 4, "endColumnIndex": 1}]
    services.library.refresh()
    form = {name: text for name, text in opened(staff).items() if not name.startswith("Facts.0.")}
    staff.post("/staff/cards/save", **form | {"Facts.1.requires": ""})
    assert (list(facts(services)), services.library.reading.problems) == (["impact", "budget"], [])


@on_both_backends
def test_a_newer_edit_is_shown_and_merged_instead_of_overwritten(staff, services, desk):
    form = opened(staff) | {"Cards.0.title": "Mine"}
    desk.change("Facts", lambda grid: [[cell.replace("37 hours", "41 hours") for cell in row] for row in grid])
    refused = staff.post("/staff/cards/save", **form)
    assert (refused.status_code, desk.grid("Cards")[1][3]) == (409, "The mill")
    assert "<ins>It costs 41 hours a month.</ins>" in refused.text
    staff.post("/staff/cards/save", **form_of(refused.text))
    assert (desk.grid("Cards")[1][3], facts(services)["impact"].fact) == ("Mine", "It costs 41 hours a month.")


CELLS = st.dictionaries(st.sampled_from(["fact", "condition", "answer"]), st.sampled_from(["a", "b"]))
DRAFTS = st.dictionaries(st.sampled_from(["pain", "budget"]), CELLS, min_size=1).map(
    lambda rows: {"Facts": [{"item": item, **cells} for item, cells in rows.items()]}
)


@given(DRAFTS, DRAFTS)
def test_merging_with_an_untouched_side_gives_the_other(base, edited):
    assert not list(changes(rebased(base, base, edited), edited))
    assert not list(changes(rebased(edited, base, base), edited))


def test_a_copy_becomes_a_new_card_but_cannot_take_a_used_id(staff, services):
    form = form_of(staff.get("/staff/cards/new?card=mill").text)
    assert form["Cards.0.title"] == "The mill (copy)"
    assert "already" in staff.post("/staff/cards/save", **form | {"Cards.0.card_id": "ＭＩＬＬ"}).text
    staff.post("/staff/cards/save", **form)
    assert facts(services, "mill-copy-1") == facts(services)


def test_problems_are_named_by_field_and_only_a_switched_off_card_is_saved_with_them(staff, services):
    form = opened(staff) | {"Facts.2.condition": "", "Facts.7.item": "timeline", "Cards.0.company": "Contoso"}
    found = staff.post("/staff/cards/check", **form).json["problems"]
    assert {problem["field"] for problem in found} >= {"Facts.2.condition", "Facts.7.item", "Cards.0.company"}
    refused = staff.post("/staff/cards/save", **form)
    assert (refused.status_code, form_of(refused.text)["Cards.0.company"], len(facts(services))) == (422, "Contoso", 3)
    assert staff.post("/staff/cards/save", **form | {"Cards.0.enabled": "FALSE"}).status_code == 303
    assert services.library.content.scenarios == {}


def test_a_workbook_that_cannot_be_written_keeps_the_draft_on_the_page(staff, home):
    (home / "~$content.xlsx").touch()
    refused = staff.post("/staff/cards/save", **opened(staff) | {"Cards.0.title": "Mine"})
    assert ("open in Excel" in refused.text, form_of(refused.text)["Cards.0.title"]) == (True, "Mine")


def test_versions_from_editor_and_workbook_can_be_compared_and_restored(staff, services, desk):
    first = services.library.content.scenarios["mill"].version
    staff.post("/staff/cards/save", **opened(staff) | {"Facts.2.fact": "Nothing is set aside."})
    desk.change("Cards", lambda grid: [grid[0], [cell.replace("Gruff.", "Kind.") for cell in grid[1]]])
    services.library.refresh()
    page = staff.get("/staff/cards/versions?card=mill&older=1&newer=3").text
    assert re.findall("<ins>(.*?)</ins>", page) == ["Kind.", "Nothing is set aside."]
    assert re.findall("· (Mio|in the workbook)<", page) == ["in the workbook", "Mio", "in the workbook"]
    staff.post("/staff/cards/save", **form_of(staff.post("/staff/cards/restore?card=mill", number=1).text))
    assert services.library.content.scenarios["mill"].version == first


def test_an_upload_shows_its_changes_first_and_yields_to_a_later_edit(staff, services, home, tmp_path):
    before, grids = staff.get("/staff/content.xlsx").data, tabs()
    grids["Cards"][1][3] = "Uploaded"

    def upload():
        page = staff.post("/staff/upload", workbook=save_workbook(tmp_path / "new.xlsx", grids).open("rb")).text
        assert "<ins>Uploaded</ins>" in page
        return re.search(r'name="ticket" value="(\w+)"', page)[1]

    ticket = upload()
    assert (home / "content.xlsx").read_bytes() == before
    staff.post("/staff/cards/save", **opened(staff) | {"Cards.0.size": "90 staff"})
    assert staff.post("/staff/upload/confirm", ticket=ticket).status_code == 422
    staff.post("/staff/upload/confirm", ticket=upload())
    assert services.library.content.scenarios["mill"].card.title == "Uploaded"
    assert Excel(home / "content.previous.xlsx").grid("Cards")[1][2] == "90 staff"
    assert (
        "notes.txt cannot be read"
        in staff.post("/staff/upload", workbook=(BytesIO(b"x" * 2_000_000), "notes.txt")).text
    )


@pytest.mark.parametrize("settings", ["google"], indirect=True)
def test_content_in_google_downloads_as_a_working_file(staff, tmp_path, monkeypatch):
    monkeypatch.setenv("KIKIDASU_ENGINE", "openai")
    (tmp_path / "copy.xlsx").write_bytes(staff.get("/staff/content.xlsx").data)
    assert printed(run("check", tmp_path / "copy.xlsx", "--json"))[0]["cards"][0]["usable"]


class TestOnBothEngines:
    @pytest.fixture
    def engine(self, either_engine):
        return either_engine

    def test_the_preview_plays_the_unsaved_draft_says_why_and_records_nothing(self, staff, services):
        form, transcript = opened(staff) | {"Facts.0.first_answer": "Unsaved words."}, ""
        for line in (IMPACT, PAIN):
            answer = staff.post("/staff/cards/preview", **form, line=line, transcript=transcript).json
            transcript = answer["transcript"]
        said = ["it waits for Pain", "I couldn't say.", "Opened in part", "Unsaved words."]
        assert re.findall("|".join(said), html.unescape(answer["html"])) == said
        assert (services.practices.newest(1), "mill" in staff.get("/staff/traces/").text) == ([], False)

    def test_a_correction_becomes_an_example_and_a_replay_shows_what_it_changes(
        self, rep, mentor, staff, services, model
    ):
        model.brain, usual = (
            (lambda r: {"tags": ["3"]} if r.purpose == "gate" and r.text.count(ROUNDABOUT) == 2 else usual(r)),
            model.brain,
        )
        rep.practise([*SCRIPT, ROUNDABOUT])
        mentor.post(
            f"/mentor/{rep.practice_id}/review",
            **{"budget.corrected_status": "elicited", "budget.corrected_line": "S6"},
        )
        assert (
            "With a different result now: 0" in last_event(staff.post("/staff/cards/replay", **opened(staff)))["html"]
        )
        assert "Add as an example" in staff.get("/staff/cards/corrections").text
        staff.post(f"/staff/cards/corrections/{rep.practice_id}", item="budget")
        assert (facts(services)["budget"].examples, "On the card" in staff.get("/staff/cards/corrections").text) == (
            (ROUNDABOUT,),
            True,
        )
        report = last_event(staff.post("/staff/cards/replay", **opened(staff)))["html"]
        assert re.findall(r"tried: \d+|now: \d+|Now .*?(?=<)", report) == ["tried: 6", "now: 1", "Now opens: Budget"]


def test_credit_that_was_taken_away_becomes_a_counter_example(rep, mentor, staff, services):
    rep.practise(SCRIPT)
    mentor.post(f"/mentor/{rep.practice_id}/review", **{"impact.corrected_status": "volunteered"})
    staff.post(f"/staff/cards/corrections/{rep.practice_id}", item="impact")
    assert facts(services)["impact"].counter_examples == (IMPACT,)


def test_corrections_export_as_cases_that_eval_reads(rep, mentor, staff, tmp_path, monkeypatch):
    monkeypatch.setenv("KIKIDASU_ENGINE", "openai")
    rep.practise([*SCRIPT[:4], BUDGET, GOODBYE])
    changed = {
        "budget.corrected_status": "elicited",
        "budget.corrected_line": "S5",
        "impact.corrected_status": "missed",
    }
    mentor.post(f"/mentor/{rep.practice_id}/review", **changed)
    run("export-cases", tmp_path / "cases")
    [figures] = printed(run("eval", tmp_path / "cases"))
    assert [figures["gate"][name] for name in ("lines", "precision", "recall")] == [2, 0.5, 1]
    assert figures["scorer"]["accuracy"] == 0.333
    archive = ZipFile(BytesIO(staff.get("/staff/cards/cases.zip").data))
    assert archive.read("gate.jsonl").decode() == (tmp_path / "cases" / "gate.jsonl").read_text("utf-8")
    assert "already holds" in run("export-cases", tmp_path / "cases").stderr


def test_a_hosted_model_drafts_a_card_that_is_saved_only_once_staff_do(staff, services, model):
    fact = {"item": "pain", "fact": "Kilns crack.", "condition": "When asked.", "requires": []}
    texts = dict.fromkeys(
        ("title", "industry", "size", "product", "company", "person", "persona", "background"), "Pots"
    )
    model.queue(
        "card",
        Answer(status=400),
        texts | {"facts": [fact | dict.fromkeys(("answer", "first_answer", "deflection"), "")]},
    )
    failed = staff.post("/staff/cards/draft", brief="A pottery.").text
    assert ("Code 2000" in failed, "A pottery." in failed) == (True, True)
    form = form_of(staff.post("/staff/cards/draft", brief="A pottery.").text)
    assert list(services.library.content.scenarios) == ["mill"]
    staff.post("/staff/cards/save", **form)
    assert facts(services, "card-1")["pain"].fact == "Kilns crack."


def test_a_fact_that_is_given_another_item_stays_one_row_through_a_merge():
    def draft(item, fact):
        return {"Facts": [{"item": item, "fact": fact, "condition": "Asked.", "deflection": "Well."}]}

    assert rebased(draft("impact", "Old."), draft("pain", "Old."), draft("pain", "New.")) == draft("impact", "New.")
