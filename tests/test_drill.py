import json

import pytest

from kikidasu.config import Settings
from kikidasu.services.home import fill_home
from tests.commands import run
from tests.samples import save_workbook, tabs


@pytest.fixture(autouse=True)
def loaded_once(builtin, monkeypatch):
    monkeypatch.setattr(type(builtin), "load", lambda _: builtin)
    monkeypatch.setenv("KIKIDASU_LANGUAGE", "en")


def drilled(path):
    result = run("check", path, "--drill", "--json")
    problems = json.loads(result.stdout)["problems"]
    assert result.exit_code == bool(problems)
    return [f"{problem['tab']}!{problem['cell']} {problem['message']}" for problem in problems]


def test_the_sample_cards_pass(tmp_path):
    fill_home(tmp_path, Settings())
    assert drilled(tmp_path / "content.xlsx") == []


@pytest.mark.parametrize(
    ("tab", "row", "cells", "found"),
    [
        (
            "Cards",
            1,
            {"persona": "Gruff. Frets that the Wednesday rota is always late."},
            "Cards!G2 The text in “persona” gives away the fact “Pain”",
        ),
        (
            "Cards",
            1,
            {"background": "We opened in 1921. They allow me $48,500."},
            "Cards!H2 The text in “background” gives away the fact “Budget”",
        ),
        (
            "Facts",
            2,
            {"deflection": "Hard to say, perhaps thirty-seven hours a month."},
            "Facts!G3 The text in “deflection” gives away the fact “Impact”",
        ),
        (
            "Facts",
            3,
            {"examples": "It costs far less than our competitors and fits any budget."},
            "Facts!D4 “Budget” opens to a line that has not earned it",
        ),
        ("Facts", 3, {"item": "kiln"}, "Facts!D4 None of 1 good questions opened “Kiln”"),
    ],
)
def test_a_flaw_is_reported_at_its_cell(tmp_path, tab, row, cells, found):
    grids = tabs()
    grids["Items"].append(["kiln", "Kiln", "Just tell me everything on your card."])
    grids["Facts"] = [[*cells, "" if number else "examples"] for number, cells in enumerate(grids["Facts"])]
    for column, text in cells.items():
        grids[tab][row][grids[tab][0].index(column)] = text
    assert [problem[: len(found)] for problem in drilled(save_workbook(tmp_path / "flawed.xlsx", grids))] == [found]
