"""Local workbooks as people keep them."""

import re
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import load_workbook
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.styles import Font

from kikidasu.errors import Refused
from kikidasu.sheets.content import content_of, read_content
from kikidasu.sheets.schema import CONTENT_TABS
from kikidasu.sheets.xlsx import XlsxBook
from tests.commands import run
from tests.desks import Excel
from tests.people import Person
from tests.samples import TABS, save_workbook, scenario, tabs
from tests.seeding import seed

JAPANESE = {named.name: named.japanese for tab in CONTENT_TABS for named in (tab, *tab.columns)}


def read(path):
    return content_of(XlsxBook(path))


def wide(text):
    return " " + "".join(chr(ord(letter) + 0xFEE0) for letter in text.upper()) + "　"


def each_tab(change):
    return {title: change(grid) for title, grid in tabs().items()}


def in_facts(column, *values):
    grids = tabs()
    for row, value in zip(grids["Facts"][1:], values, strict=True):
        row[column] = value
    return grids


def enabled(word):
    return tabs(Cards=[[*TABS["Cards"][0], "enabled"], [*TABS["Cards"][1], word]])


KEPT = {
    "title and blank rows": each_tab(lambda grid: [["Our items"], [], *(row for cells in grid for row in (cells, []))]),
    "reordered and extra columns": each_tab(lambda grid: [["memo", None, *row[::-1]] for row in grid]),
    "full-width names": {wide(t): [list(map(wide, grid[0])), *grid[1:]] for t, grid in TABS.items()},
    "spaces for underscores": each_tab(lambda grid: [[name.replace("_", " ").title() for name in grid[0]], *grid[1:]]),
    "japanese names": {JAPANESE[t]: [[JAPANESE[name] for name in grid[0]], *grid[1:]] for t, grid in TABS.items()},
    "repeated header": each_tab(lambda grid: [*grid[:2], grid[0], *grid[2:]]),
    "ids typed otherwise": in_facts(0, wide("mill"), "Mill", "mill "),
    "id on the first row only": in_facts(0, "mill", None, None),
    "items by label": in_facts(1, "課題", "IMPACT", wide("budget")),
    "list with loose ends": in_facts(7, "なし", "課題、\n", "-"),
    "checkboxes in spare rows": tabs(Cards=[*enabled(True)["Cards"], [*[None] * 8, False]]),
    **{f"enabled {word}": enabled(word) for word in (True, "TRUE", "○", "はい", 1, "１", None)},
}


@pytest.mark.parametrize("grids", KEPT.values(), ids=KEPT)
def test_it_gives_the_same_cards_as_a_clean_one(tmp_path, grids):
    reading = read(save_workbook(tmp_path / "kept.xlsx", grids))
    assert (reading.problems, reading.content.scenarios) == ([], {"mill": scenario()})


@pytest.mark.parametrize("separator", [",", "，", "、", "\n"])
def test_lists_may_be_split_in_any_usual_way(separator):
    assert scenario(in_facts(7, "", "", f"pain{separator} 影響")).card.facts[2].requires == ("pain", "impact")


@pytest.mark.parametrize("word", [False, "×", "いいえ", 0])
def test_a_card_can_be_switched_off(tmp_path, word):
    reading = read(save_workbook(tmp_path / "off.xlsx", enabled(word)))
    assert (reading.problems, reading.content.scenarios) == ([], {})


def test_a_numeric_id_matches_its_text_and_merged_cells_hold_for_each_row(tmp_path):
    grids = in_facts(0, "101", None, None)
    grids["Cards"][1][0] = 101.0
    book = load_workbook(path := save_workbook(tmp_path / "merged.xlsx", grids))
    for area in ("A2:A4", "G3:G4"):
        book["Facts"].merge_cells(area)
    book["Facts"]["XFD1000000"].font = Font(bold=True)
    book.save(path)
    assert [fact.deflection for fact in read(path).content.scenarios["101"].card.facts] == [
        "",
        *["I couldn't say."] * 2,
    ]


def rewrite(path, pattern, replacement):
    with ZipFile(path) as package:
        parts = {name: package.read(name).decode() for name in package.namelist()}
    changed = {name: re.sub(pattern, replacement, text) for name, text in parts.items()}
    assert changed != parts
    with ZipFile(path, "w", ZIP_DEFLATED) as package:
        for name, text in changed.items():
            package.writestr(name, text)


def test_furigana_is_left_out_and_a_formula_gives_its_result(tmp_path):
    path = save_workbook(tmp_path / "excel.xlsx", in_facts(0, "=Cards!A2", "mill", "mill"))
    assert [problem.key for problem in read(path).problems][:1] == ["formula"]  # No spreadsheet has calculated it.
    rewrite(path, r'<c r="A2"><f>(.*?)</f><v ?/?>(</v>)?', r'<c r="A2" t="str"><f>\1</f><v>mill</v>')
    rewrite(path, "(<t>Flour milling</t>)", r'\1<rPh sb="0" eb="1"><t>セイフン</t></rPh>')
    assert read(path).content.scenarios == {"mill": scenario()}


@pytest.mark.parametrize(
    ("grids", "where"),
    [
        (enabled("maybe"), "Cards!I2"),
        (tabs(事実=TABS["Facts"]), "事実!A1"),
        (tabs(Items=[["item", "label", "表示名"], ["pain", "A", "B"]]), "Items!C1"),
        (tabs(Items=[["item", "name"], ["pain", "A"]]), "Items!C1"),
    ],
)
def test_what_is_ambiguous_gets_a_message_with_tab_and_cell(grids, where):
    reading = read_content(grids)
    assert (reading.problems[0].located("ja").split(":")[0], reading.content.scenarios) == (where, {})


def test_a_file_that_is_no_workbook_or_is_too_large_is_refused(tmp_path):
    (path := tmp_path / "cards.xlsx").write_text("card_id,industry")
    with pytest.raises(Refused, match="cannot be read as an Excel workbook"):
        read(path)
    with ZipFile(path, "w", ZIP_DEFLATED) as package:
        package.writestr("xl/worksheets/sheet1.xml", " " * 41_000_000)
    with pytest.raises(Refused, match="too large"):
        read(path)


@pytest.fixture
def records(services, home):
    seed(services.recorder.ledger, 1)
    services.recorder.sync()
    seed(services.recorder.ledger, 1, first=1)
    return home / "records.xlsx"


def test_writing_keeps_what_people_added(services, records):
    book = load_workbook(records)
    book.create_sheet("Mine")["A1"] = "My notes"
    book["Practices"]["B2"].font, book["Practices"]["B2"].comment = Font(italic=True), Comment("Look", "Ken")
    book["Practices"].auto_filter.ref = "A1:H2"
    book.save(records)
    services.recorder.sync()
    book = load_workbook(records)
    sheet = book["Practices"]
    assert (book["Mine"]["A1"].value, sheet["B2"].font.italic, sheet["B2"].comment.text) == ("My notes", True, "Look")
    assert (sheet.max_row, sheet.auto_filter.ref, sheet.freeze_panes) == (3, "A1:H2", "C2")
    assert all(cell.comment.text for cell in sheet[1])
    assert min(len(sheet.data_validations.dataValidation), len(sheet.conditional_formatting)) > 0


@pytest.mark.parametrize("added", ["formulas", "charts"])
def test_writing_declines_and_says_why_where_it_would_destroy_something(app, services, records, added):
    clean, book = records.read_bytes(), load_workbook(records)
    sheet, chart = book.create_sheet("Mine"), BarChart()
    chart.add_data(Reference(sheet, 1, 1))
    sheet.append(["=1+1"]) if added == "formulas" else sheet.add_chart(chart)
    book.save(records)
    theirs = records.read_bytes()
    services.recorder.sync()
    page = Person(app, "staff").get("/staff/content").text
    assert (records.read_bytes() == theirs, added in page, "waiting to be written: 1" in page) == (True, True, True)
    records.write_bytes(clean)
    services.recorder.sync()
    assert len(Excel(records).records()) == 2


def test_a_file_held_open_by_excel_gets_its_rows_once_it_is_closed(services, records, monkeypatch):
    monkeypatch.setenv("KIKIDASU_LANGUAGE", "en")
    monkeypatch.setenv("KIKIDASU_ENGINE", "openai")

    def held(*_):
        raise PermissionError(13, "Access is denied")

    with monkeypatch.context() as windows:
        windows.setattr(Path, "replace", held)
        services.recorder.sync()
    assert "open in Excel" in run("doctor").stdout
    services.recorder.sync()
    assert (len(Excel(records).records()), list(records.parent.glob(".*.tmp"))) == (2, [])


@pytest.mark.parametrize("lock", ["~$records.xlsx", ".~lock.records.xlsx#"])
def test_an_open_file_still_gives_its_reviews_but_is_not_written(services, records, lock):
    records.with_name(lock).touch()
    Excel(records).type("p000000000000", {"comment": "Saved, not closed."})
    services.recorder.sync()
    assert (services.practices.get("p000000000000").review.comment, len(Excel(records).records())) == (
        "Saved, not closed.",
        1,
    )


def test_libreoffices_way_of_saving_true_is_no_formula(services, records):
    book = load_workbook(records)
    book["Practices"].cell(2, Excel(records).grid("Practices")[0].index("reviewed") + 1, True)
    book.save(records)
    rewrite(records, '(t="b">)(<v>1</v>)', r'\1<f aca="false">TRUE()</f>\2')
    services.recorder.sync()
    assert [row["reviewed"] for row in Excel(records).records()] == ["TRUE", ""]


def test_a_save_by_somebody_else_during_our_write_is_not_overwritten(services, records):
    def mentor_saves(_):
        Excel(records).type("p000000000000", {"comment": "Just now."})

    services.recorder.sync(mentor_saves)
    services.recorder.sync()
    assert [row["review_shown"] for row in Excel(records).records()] == ["Just now.", ""]


def test_a_local_content_file_is_never_rewritten(services, home):
    before = save_workbook(home / "content.xlsx", in_facts(1, "pian", "impact", "budget")).read_bytes()
    services.library.refresh()
    assert (len(services.library.reading.problems) > 0, (home / "content.xlsx").read_bytes()) == (True, before)
