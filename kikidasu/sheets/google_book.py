"""A workbook in Google Sheets. Once the headers are known, reading takes one request and writing two."""

from collections.abc import Collection
from itertools import zip_longest
from typing import Any

from gspread.utils import absolute_range_name
from openpyxl.utils import get_column_letter

from kikidasu.errors import Refused
from kikidasu.sheets.book import TabEdit, Wanted
from kikidasu.sheets.google_api import GoogleApi, PassingTrouble
from kikidasu.sheets.google_edits import Sheet, requests_for
from kikidasu.sheets.schema import Tab
from kikidasu.sheets.table import HEADER_SEARCH_ROWS, Grid, Grids, Table, fill_merged, find_table, titles_of

_FIELDS = "sheets(merges,properties(sheetId,title,gridProperties(rowCount,columnCount)))"


class GoogleBook:
    def __init__(self, api: GoogleApi, key: str) -> None:
        self.api, self.key, self.location = api, key, f"https://docs.google.com/spreadsheets/d/{key}"
        self._sheets: dict[str, Sheet] = {}
        self._tops: Grids = {}  # Each tab's rows down to its header.

    def stamp(self) -> None:
        """Drive's modifiedTime can lag by minutes."""

    def exists(self) -> bool:
        return True

    def read(self, wanted: Wanted) -> Grids:
        was_known = bool(self._sheets)
        try:
            return self._read(wanted)
        except PassingTrouble:
            raise
        except Refused:
            self._forget()  # Somebody may have renamed a tab or moved a column.
            if was_known:
                return self.read(wanted)
            raise

    def write(self, edits: list[TabEdit]) -> None:
        self._look_at_tabs()  # Tabs are read by title but written by id, and a copy may have taken over a title.
        sheets = dict(self._sheets)
        body = {"requests": [request for edit in edits for request in requests_for(edit, sheets)]}
        if any(edit.new_columns for edit in edits):
            self._forget()
        self.api.send(lambda client: client.batch_update(self.key, body))

    def try_writing(self) -> None:
        """Replaces a text that no cell holds, which needs the right to edit and changes nothing."""
        nothing = {"find": self.key * 2, "replacement": self.key * 2, "allSheets": True, "matchEntireCell": True}
        self.api.read(lambda client: client.batch_update(self.key, {"requests": [{"findReplace": nothing}]}))

    def is_open_to_anyone(self) -> bool:
        return any(
            given["type"] == "anyone" for given in self.api.read(lambda client: client.list_permissions(self.key))
        )

    def _forget(self) -> None:
        self._sheets, self._tops = {}, {}

    def _look_at_tabs(self) -> None:
        answer = self.api.read(lambda client: client.fetch_sheet_metadata(self.key, {"fields": _FIELDS}))
        self._sheets = {sheet["properties"]["title"]: Sheet.described_by(sheet) for sheet in answer["sheets"]}

    def _read(self, wanted: Wanted) -> Grids:
        # Merges matter only to whole tabs, and may have changed.
        if None in wanted.values() or not all(titles_of(tab, self._sheets) for tab in wanted):
            self._look_at_tabs()
        tabs = {title: tab for tab in wanted for title in titles_of(tab, self._sheets)}
        self._find_headers({title: tab for title, tab in tabs.items() if wanted[tab] is not None})
        places = {title: self._places(title, tab, wanted[tab]) for title, tab in tabs.items()}
        ranges = {title: self._ranges(title, places[title]) for title in tabs}
        answers = iter(self._fetch([each for title in tabs for each in ranges[title]]))
        return {title: self._grid(title, places[title], [next(answers) for _ in ranges[title]]) for title in tabs}

    def _fetch(self, ranges: list[str]) -> list[Grid]:
        answer: Any = self.api.read(lambda client: client.values_batch_get(self.key, ranges)) if ranges else {}
        return [found.get("values", []) for found in answer.get("valueRanges", [])]

    def _find_headers(self, tabs: dict[str, Tab]) -> None:
        unknown = [title for title in tabs if title not in self._tops]
        ranges = [absolute_range_name(t, f"1:{min(HEADER_SEARCH_ROWS, self._sheets[t].rows)}") for t in unknown]
        for title, top in zip(unknown, self._fetch(ranges), strict=True):
            if table := find_table(tabs[title], {title: top}):
                self._tops[title] = top[: table.header_row]

    def _places(self, title: str, tab: Tab, columns: Collection[str] | None) -> list[range] | None:
        """The runs of neighbouring columns to read; None for the whole tab."""
        table = None if columns is None else find_table(tab, {title: self._tops.get(title, [])})
        return _runs(table, columns) if table and columns is not None else None

    def _ranges(self, title: str, runs: list[range] | None) -> list[str]:
        if runs is None:
            return [absolute_range_name(title)]
        columns = (f"{get_column_letter(run.start + 1)}:{get_column_letter(run.stop)}" for run in runs)
        return [absolute_range_name(title, cells) for cells in (f"1:{len(self._tops[title])}", *columns)]

    def _grid(self, title: str, runs: list[range] | None, answers: list[Grid]) -> Grid:
        if runs is None:
            fill_merged(answers[0], self._sheets[title].merges)
            return answers[0]
        top, *blocks = answers
        if top != self._tops[title]:
            raise Refused("workbook.changed_meanwhile", path=self.location)
        return top + [_spread(runs, parts) for parts in zip_longest(*blocks, fillvalue=[])][len(top) :]


def _runs(table: Table, columns: Collection[str]) -> list[range]:
    places = sorted(table.places[name] for name in columns if name in table.places)
    starts, ends = [p for p in places if p - 1 not in places], [p + 1 for p in places if p + 1 not in places]
    return list(map(range, starts, ends))


def _spread(runs: list[range], parts: tuple[list[str], ...]) -> list[str]:
    cells: list[str] = []
    for run, part in zip(runs, parts, strict=True):
        cells += [""] * (run.start - len(cells)) + part if part else []
    return cells
