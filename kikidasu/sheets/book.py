"""What a workbook backend offers, and how rows become edits to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from kikidasu.sheets.schema import Column, Tab
from kikidasu.sheets.table import Grids, Table
from kikidasu.text import Language

Value = str | int | bool
Values = Mapping[str, Value]  # By column name.


@dataclass
class TabEdit:
    """Changes to one tab, which is created if it does not exist. Rows count from 1 and places from 0."""

    tab: Tab
    title: str
    language: Language
    header_row: int
    places: dict[str, int]
    new_columns: dict[int, Column] = field(default_factory=dict)
    cells: dict[tuple[int, int], Value] = field(default_factory=dict)
    new_rows: list[dict[int, Value]] = field(default_factory=list)

    @classmethod
    def of(cls, tab: Tab, table: Table | None, language: Language) -> "TabEdit":
        """An edit that adds whichever of the tab's columns are missing, to the right of all that people wrote."""
        if table:
            edit = cls(tab, table.title, language, table.header_row, dict(table.places))
        else:
            edit = cls(tab, tab.title(language), language, 1, {})
        missing = (column for column in tab.columns if column.name not in edit.places)
        edit.new_columns = dict(enumerate(missing, max(map(len, table.grid)) if table else 0))
        edit.places |= {column.name: place for place, column in edit.new_columns.items()}
        return edit

    def append(self, values: Values) -> None:
        self.new_rows.append({self.places[name]: value for name, value in values.items() if value != ""})

    def update(self, row: int, values: Values) -> None:
        self.cells |= {(row, self.places[name]): value for name, value in values.items()}

    def __bool__(self) -> bool:
        return bool(self.new_columns or self.cells or self.new_rows)


class Book(Protocol):
    @property
    def location(self) -> str: ...

    def read(self, tabs: Iterable[Tab]) -> Grids:
        """The cells of those tabs that exist, as text."""

    def write(self, edits: list[TabEdit]) -> None:
        """All of the edits or none."""


def as_text(value: Value) -> str:
    """A written value as it reads back."""
    return str(value).upper() if isinstance(value, bool) else str(value)
