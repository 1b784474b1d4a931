import pytest

from kikidasu.sheets.content import content_of, read_content
from kikidasu.sheets.content_setup import content_edits
from kikidasu.sheets.xlsx import XlsxBook
from tests.samples import TABS, scenario, tabs


def with_second_card(tab="Facts", row=1, **cells):
    """The sample with a good second card, and with some cells of the first changed."""
    grids = tabs()
    grids["Cards"].append(["spare", "Retail", "10 staff"])
    grids["Facts"].append(["spare", "pain", "The tills are slow.", "When asked."])
    for column, value in cells.items():
        grids[tab][row][grids[tab][0].index(column)] = value
    return grids


@pytest.mark.parametrize(
    ("grids", "where", "remedy"),
    [
        (with_second_card(row=3, item="bugdet"), "Facts!B4", "Did you mean “budget”"),
        (with_second_card(row=3, item="Pain"), "Facts!B4", "already used in row 2"),
        (with_second_card(requires="impact"), "Facts!H2", "pain → impact → pain"),
        (with_second_card(requires="timeline"), "Facts!H2", "which the card does not have"),
        (with_second_card(condition=" "), "Facts!D2", "is empty"),
        (with_second_card(answer="We left ＣＯＮＴＯＳＯ."), "Facts!E2", "Contoso Inc."),
        (with_second_card(fact="#REF!"), "Facts!C2", "formula"),
        (with_second_card("Cards", company="Contoso"), "Cards!F2", "Replace it"),
        (with_second_card("Cards", size=""), "Cards!C2", "is empty"),
    ],
)
def test_a_faulty_card_is_withdrawn_alone_and_its_cell_is_named(grids, where, remedy):
    reading = read_content(grids)
    [problem] = reading.problems
    assert problem.located("en").startswith(where)
    assert remedy in problem.message("en")
    assert list(reading.content.scenarios) == ["spare"]


@pytest.mark.parametrize(("count", "usable"), [(0, False), (1, True), (7, True), (8, False)])
def test_a_card_has_one_to_seven_facts(count, usable):
    items = [[f"item{n}", f"Label {n}"] for n in range(8)]
    facts = [["mill", item, "A fact.", "When asked."] for item, _ in items[:count]]
    reading = read_content(tabs(Items=[["item", "label"], *items], Facts=[TABS["Facts"][0], *facts]))
    assert ("mill" in reading.content.scenarios, not reading.problems) == (usable, usable)


def test_a_faulty_rule_is_dropped_and_the_cards_stay():
    reading = read_content(tabs(Rules=[["rule_id", "first", "then"], ["a", "pian", "pitch"], ["b", "Pain", "予算"]]))
    assert [problem.cell for problem in reading.problems] == ["B2"]
    assert [(rule.first, rule.then) for rule in reading.content.scenarios["mill"].rules] == [("pain", "budget")]


def test_an_empty_list_of_real_names_is_noted_but_is_no_problem():
    reading = read_content(tabs(RealNames=[["name"]]))
    assert ([note.key for note in reading.notes], reading.problems) == (["no_real_names"], [])


def test_any_edit_to_card_items_or_rules_makes_a_new_version():
    edits = [tabs(), tabs(), tabs(), tabs()]
    edits[1]["Facts"][1][2], edits[2]["Items"][1][1], edits[3]["Rules"][1][3] = "New.", "Trouble", "Wait."
    assert len({scenario(grids).version for grids in edits}) == 4


@pytest.fixture(scope="module", params=["ja", "en"])
def shipped(request, tmp_path_factory):
    book = XlsxBook(tmp_path_factory.mktemp("samples") / "content.xlsx")
    book.write(content_edits({}, None, request.param))
    return content_of(book)


def test_the_sample_workbook_offers_its_cards_with_labels_in_their_own_language(shipped):
    scenarios = shipped.content.first_meetings.values()
    assert len(shipped.content.scenarios) == 16
    assert not shipped.problems
    assert sorted((s.card.language, s.label("pain")) for s in scenarios) == [("en", "Pain")] * 5 + [("ja", "課題")] * 9
    assert {tuple(rule.rule_id for rule in s.rules) for s in scenarios} == {("pitch_before_pain",)}
