"""One reading of a records workbook, and the edits that bring it up to date.

Sheets has no conditional write, so a sort between reading and writing sends an update to the wrong row. Updates
therefore never touch an id or a mentor's cell, and each brings a stamp by which the next reading finds both rows.
"""

from collections.abc import Callable, Iterable

from kikidasu.sheets.book import Book, TabEdit, Values, as_text
from kikidasu.sheets.records_schema import OTHER_TABS, practices_tab
from kikidasu.sheets.schema import Tab
from kikidasu.sheets.table import Row
from kikidasu.text import Language

# Outside Practices, only these cells ever change.
_COUNTS = ("missed", "volunteered", "practices")


class RecordsEdit:
    def __init__(self, book: Book, items: Iterable[str], language: Language, all_tabs: bool) -> None:
        own = practices_tab(items)
        self._mentors = [column.name for column in own.columns if column.by_mentor]
        self._ours = [column.name for column in own.columns[1:] if not column.by_mentor]
        wanted = {own: ["practice_id", "stamp", *self._mentors]}
        if all_tabs:
            wanted |= {tab: [tab.columns[0].name, *_COUNTS] for tab in OTHER_TABS}
        grids = book.read(wanted) if book.exists() else {}
        self._own, *others = (TabEdit.of(tab, grids, language) for tab in wanted)
        self._others = {edit.tab: edit for edit in others}

    @property
    def edits(self) -> list[TabEdit]:
        return [edit for edit in (self._own, *self._others.values()) if edit]

    def _rows(self, practice_id: str) -> list[Row]:
        return self._own.rows_by_key.get(practice_id, [])

    def stamps(self, practice_id: str) -> set[str]:
        return {row.text("stamp") for row in self._rows(practice_id)}

    def mentor_cells(self, practice_id: str) -> dict[str, str]:
        """Those that hold anything. If somebody has copied the row, the first copy that fills a cell counts."""
        rows = reversed(self._rows(practice_id))
        return {name: text for row in rows for name in self._mentors if (text := row.text(name))}

    @property
    def lacks_mentor_columns(self) -> bool:
        return any(column.by_mentor for column in self._own.new_columns.values())

    @property
    def lost_columns(self) -> bool:
        """Somebody has deleted or renamed one of the app's columns. A custom item's may simply be new."""
        usual = {column for tab in (practices_tab(), *OTHER_TABS) for column in tab.columns if not column.by_mentor}
        return any(usual & set(edit.new_columns.values()) for edit in self.edits if edit.rows_by_key)

    def has(self, tab: Tab | None, values: Values) -> bool:
        edit = self._others[tab] if tab else self._own
        return values[edit.key] in edit.rows_by_key

    def put_practice(self, values: Values, mentor_cells: Values) -> None:
        rows = self._own.claim(values)
        if rows is None:
            self._own.append({**values, **{name: mentor_cells[name] for name in self._mentors if name in mentor_cells}})
        for row in rows or ():
            self._own.update(row, {name: values.get(name, "") for name in self._ours})

    def put(self, tab: Tab, values: Values, whole: bool = False) -> None:
        edit = self._others[tab]
        rows = edit.claim(values)
        if rows is None:
            edit.append(values)
        for row in rows or ():
            stale = (name for name in values if whole or (name in _COUNTS and row.text(name) != as_text(values[name])))
            edit.update(row, {name: values[name] for name in stale if name != edit.key})

    def erase(self, is_erased: Callable[[str], bool]) -> None:
        """Empties whole rows, with whatever people typed beside the app's cells."""
        for edit in (self._own, *self._others.values()):
            width = max(map(len, edit.table.grid)) if edit.table else 0
            rows = [row for key, rows in edit.rows_by_key.items() if is_erased(key) for row in rows]
            edit.cells |= {(row.number, place): "" for row in rows for place in range(width)}

    def drop_repeats(self) -> None:
        """An append can be applied late, after it has timed out and been sent again."""
        for edit in (self._own, *self._others.values()):
            repeated = (rows for key, rows in edit.rows_by_key.items() if key and len(rows) > 1)
            edit.drop_repeats = any(len({tuple(row.cells) for row in rows}) < len(rows) for rows in repeated)
