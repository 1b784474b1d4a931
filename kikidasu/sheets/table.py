"""Finds a tab and its columns in a workbook as people keep it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from openpyxl.utils import get_column_letter
from openpyxl.utils.cell import coordinate_from_string

from kikidasu.errors import Refused
from kikidasu.messages import say
from kikidasu.sheets.schema import ENABLED, Named, Tab
from kikidasu.text import Language, squeeze

Grid = list[list[str]]
Grids = dict[str, Grid]  # By the tab's title.

# A header may stand below a title and some notes, but not anywhere.
HEADER_SEARCH_ROWS = 30


@dataclass(frozen=True)
class Problem:
    """Something for an author to mend. The message says how."""

    tab: str
    cell: str
    key: str
    values: dict[str, object] = field(default_factory=dict)
    card_id: str | None = None

    @property
    def row(self) -> int:
        return coordinate_from_string(self.cell)[1]

    def message(self, language: Language) -> str:
        key = f"{self.key}_no_guess" if self.values.get("nearest") == "" else self.key
        return say(language, f"problem.{key}", **self.values)

    def located(self, language: Language) -> str:
        card = f" [{self.card_id}]" if self.card_id else ""
        return f"{self.tab}!{self.cell}: {self.message(language)}{card}"


class UnreadableTab(Refused):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        super().__init__(problem.key)

    def message(self, language: Language) -> str:
        return self.problem.located(language)


@dataclass(frozen=True)
class Row:
    table: "Table"
    number: int  # As the spreadsheet shows it.
    cells: list[str]

    def __getitem__(self, column: str) -> str:
        place = self.table.places.get(column)
        return self.cells[place] if place is not None and place < len(self.cells) else ""

    def text(self, column: str) -> str:
        return self[column].strip()

    def lines(self, column: str) -> tuple[str, ...]:
        return tuple(line.strip() for line in self[column].splitlines() if line.strip())

    def problem(self, column: str, key: str, /, **values: object) -> Problem:
        place = self.table.places.get(column, 0)
        header = self.table.header[place].strip()
        return Problem(self.table.title, cell_name(self.number, place), key, {"column": header, **values})


@dataclass(frozen=True)
class Table:
    title: str
    grid: Grid
    header_row: int
    places: dict[str, int]  # Where each known column stands, from 0.

    @property
    def header(self) -> list[str]:
        return self.grid[self.header_row - 1]

    def rows(self) -> Iterator[Row]:
        for number, cells in enumerate(self.grid[self.header_row :], self.header_row + 1):
            row = Row(self, number, cells)
            # A column of checkboxes leaves FALSE in every spare row.
            if any(row.text(column) for column in self.places if column != ENABLED.name) and cells != self.header:
                yield row


def cell_name(row: int, place: int) -> str:
    return f"{get_column_letter(place + 1)}{row}"


class Merge(NamedTuple):
    """Counted from 0; bottom and right lie just outside it."""

    top: int
    bottom: int
    left: int
    right: int


def fill_merged(grid: Grid, merges: Iterable[Merge]) -> None:
    """A cell merged down holds for each of those rows that has anything else."""
    for first, end, place, _ in merges:
        value = "".join(grid[first][place : place + 1]) if first < len(grid) else ""
        for cells in grid[first + 1 : end]:
            if value and any(cells):
                cells += [""] * (place + 1 - len(cells))
                cells[place] = value


def _by_spelling(names: Iterable[Named]) -> dict[str, str]:
    return {squeeze(spelling): named.name for named in names for spelling in (named.name, named.japanese)}


def titles_of(tab: Tab, titles: Iterable[str]) -> list[str]:
    return [title for title in titles if squeeze(title) in _by_spelling([tab])]


def find_table(tab: Tab, grids: Grids) -> Table | None:
    """None if the tab is absent or empty."""
    titles = [title for title in titles_of(tab, grids) if any(map(any, grids[title]))]
    if not titles:
        return None
    if len(titles) > 1:
        raise UnreadableTab(Problem(titles[1], "A1", "tab_twice", {"other": titles[0]}))
    title, grid, columns = titles[0], grids[titles[0]], _by_spelling(tab.columns)
    candidates = [[_column_named(cell, columns) for cell in row] for row in grid[:HEADER_SEARCH_ROWS]]
    names = max(candidates, key=lambda row: len(set(row) - {None}))
    header_row = candidates.index(names) + 1
    places: dict[str, int] = {}
    for place, name in enumerate(names):
        if name in places:
            values: dict[str, object] = {"other": cell_name(header_row, places[name])}
            raise UnreadableTab(Problem(title, cell_name(header_row, place), "column_twice", values))
        if name:
            places[name] = place
    for column in tab.columns:
        if column.required and column.name not in places:
            values = {"name": column.name, "japanese": column.japanese}
            raise UnreadableTab(Problem(title, cell_name(header_row, len(names)), "no_column", values))
    return Table(title, grid, header_row, places)


def _column_named(header: str, columns: dict[str, str]) -> str | None:
    return columns.get(squeeze(re.sub(r"[(（](必須|任意|required|optional)[)）]", "", header, flags=re.IGNORECASE)))
