"""What a workbook backend offers, and how rows become edits to it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from kikidasu.sheets.schema import Column, Tab
from kikidasu.sheets.table import Grids, Merge, Row, Table, find_table
from kikidasu.text import Language

Value = str | int | bool
Values = Mapping[str, Value]  # By column name.
Wanted = Mapping[Tab, Collection[str] | None]  # For each tab the columns needed; None for everything.


@dataclass
class TabEdit:
    """Changes to one tab, which is created if it does not exist. Rows count from 1 and places from 0."""

    tab: Tab
    language: Language
    table: Table | None = None
    cells: dict[tuple[int, int], Value] = field(default_factory=dict)
    new_rows: list[dict[int, Value]] = field(default_factory=list)

    def __post_init__(self) -> None:
        table = self.table
        self.title = table.title if table else self.tab.title(self.language)
        self.header_row = table.header_row if table else 1
        present = table.places if table else {}
        # Missing columns go to the right of all that people wrote.
        missing = (column for column in self.tab.columns if column.name not in present)
        self.new_columns: dict[int, Column] = dict(enumerate(missing, max(map(len, table.grid)) if table else 0))
        self.places = present | {column.name: place for place, column in self.new_columns.items()}
        self.rows_by_key: dict[str, list[Row]] = defaultdict(list)
        for row in table.rows() if table else ():
            self.rows_by_key[row.text(self.key)].append(row)
        self.drop_repeats = False
        self.splits_merges = False

    @classmethod
    def of(cls, tab: Tab, grids: Grids, language: Language) -> "TabEdit":
        return cls(tab, language, find_table(tab, grids))

    @property
    def key(self) -> str:
        return self.tab.columns[0].name

    def append(self, values: Values) -> None:
        self.new_rows.append({self.places[name]: value for name, value in values.items() if value != ""})

    def update(self, row: Row, values: Values) -> None:
        self.cells |= {(row.number, self.places[name]): value for name, value in values.items()}

    def claim(self, values: Values) -> list[Row] | None:
        """The rows that have this key, wherever they now stand. None if the key is new, which it is only once."""
        key = str(values[self.key])
        rows = self.rows_by_key.get(key)
        self.rows_by_key.setdefault(key, [])
        return rows

    def split(self, merges: Iterable[Merge]) -> list[Merge]:
        """The merges to undo, since an edit falls into them. Their other rows keep the value that they shared."""
        if not (self.splits_merges and self.table):
            return []
        touched = [m for m in merges if any(m.top < row <= m.bottom and m.left <= p < m.right for row, p in self.cells)]
        for merge in touched:
            for row, cells in enumerate(self.table.grid[merge.top : merge.bottom], merge.top + 1):
                self.cells.setdefault((row, merge.left), "".join(cells[merge.left : merge.left + 1]))
        return touched

    def __bool__(self) -> bool:
        return bool(self.new_columns or self.cells or self.new_rows or self.drop_repeats)


class Book(Protocol):
    @property
    def location(self) -> str: ...

    def stamp(self) -> str | None:
        """Changes whenever the workbook does. None where there is no cheap way to know."""

    def exists(self) -> bool: ...

    def read(self, wanted: Wanted) -> Grids:
        """Those tabs that exist, as text. Columns that were not asked for may be left blank."""

    def write(self, edits: list[TabEdit]) -> None:
        """All of the edits or none. After an error they may have been applied all the same."""

    def try_writing(self) -> None:
        """Raises what writing would, but changes nothing."""

    def is_open_to_anyone(self) -> bool: ...


def whole(tabs: Collection[Tab]) -> Wanted:
    return dict.fromkeys(tabs)


def as_text(value: Value) -> str:
    """A written value as it reads back."""
    return str(value).upper() if isinstance(value, bool) else str(value)
