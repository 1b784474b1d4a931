"""A workbook in a local .xlsx file."""

import os
import re
import shutil
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime, time
from pathlib import Path
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.comments import Comment
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from kikidasu.errors import Refused
from kikidasu.sheets import looks
from kikidasu.sheets.book import TabEdit, Value, as_text
from kikidasu.sheets.schema import CONTENT_TABS, Column, Tab
from kikidasu.sheets.table import Grid, Grids, titles_of

LAST_ROW = 1_048_576
# XML cannot hold these; openpyxl either raises or writes a file that will not open.
_ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_WRAPPED, _ONE_LINE = Alignment(wrap_text=True, vertical="top"), Alignment(vertical="top")

# openpyxl warns of every feature that it skips while reading.
warnings.filterwarnings("ignore", module="openpyxl")


class XlsxBook:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._as_read = self.stamp()

    @property
    def location(self) -> str:
        return str(self.path)

    def stamp(self) -> tuple[int, int] | None:
        """Changes whenever the file does."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def read(self, tabs: Iterable[Tab]) -> Grids:
        self._as_read = self.stamp()
        with self._reading(), self.path.open("rb") as file, closing(load_workbook(file, True, data_only=True)) as book:
            return {title: _grid(book[title]) for tab in tabs for title in titles_of(tab, book.sheetnames)}

    def write(self, edits: list[TabEdit]) -> None:
        if self.path.exists():
            with self._reading():
                book = load_workbook(self.path, rich_text=True)
        else:
            book = Workbook()
            book.remove(book.worksheets[0])
        for edit in edits:
            _apply(edit, book[edit.title] if edit.title in book.sheetnames else book.create_sheet(edit.title))
        self._replace_with(book)

    def _replace_with(self, book: Workbook) -> None:
        # Saving empties its target first, so it must not be the real file.
        draft = self.path.with_name(f".{self.path.name}.tmp")
        try:
            with draft.open("wb") as file:
                book.save(file)
                file.flush()
                os.fsync(file.fileno())
            if self.stamp() != self._as_read:
                raise Refused("workbook.changed_meanwhile", path=self.path)
            if self.path.exists():
                shutil.copymode(self.path, draft)
            draft.replace(self.path)
        except OSError as error:
            raise Refused("workbook.unwritable", path=self.path, cause=error.strerror) from error
        finally:
            draft.unlink(missing_ok=True)
        self._as_read = self.stamp()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError as error:
            raise Refused("workbook.missing", path=self.path) from error
        except Exception as error:  # A damaged file fails in zipfile, the XML parser or openpyxl, each in its own way.
            raise Refused("workbook.unreadable", path=self.path, cause=error) from error


def _grid(sheet: Any) -> Grid:
    sheet.reset_dimensions()  # Some programs state a wrong size.
    return [[_text(value) for value in row] for row in sheet.iter_rows(values_only=True)]


def _text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return "" if value is None else as_text(value)


def _apply(edit: TabEdit, sheet: Worksheet) -> None:
    filled = (cell.row for row in sheet.iter_rows() for cell in row if cell.value is not None)
    first_free = max(edit.header_row, max(filled, default=0)) + 1
    if first_free == 2 and not sheet.freeze_panes:
        sheet.freeze_panes = "B2"
    for place, column in edit.new_columns.items():
        _add_column(edit, sheet, place, column)
    alignment = _WRAPPED if edit.tab in CONTENT_TABS else _ONE_LINE
    for number, row in enumerate(edit.new_rows, first_free):
        for place, value in row.items():
            _set(sheet, number, place, value).alignment = alignment
    for (number, place), value in edit.cells.items():
        _set(sheet, number, place, value)


def _set(sheet: Worksheet, row: int, place: int, value: Value) -> Any:
    cell: Any = sheet.cell(row, place + 1)
    cell.value = (_ILLEGAL.sub("\ufffd", value) or None) if isinstance(value, str) else value
    if isinstance(cell.value, str):
        cell.data_type = "s"  # Otherwise =1+1 would be a formula.
    return cell


def _add_column(edit: TabEdit, sheet: Worksheet, place: int, column: Column) -> None:
    header = _set(sheet, edit.header_row, place, column.title(edit.language))
    header.font = Font(bold=True, color=looks.HEADER_TEXT)
    header.fill = PatternFill("solid", fgColor=looks.header_colour(column))
    header.alignment = Alignment(wrap_text=True, vertical="center")
    header.comment = Comment(looks.header_note(edit.tab, column, edit.language), "Kikidasu", 130, 340)
    letter = get_column_letter(place + 1)
    sheet.column_dimensions[letter].width = column.width
    below = f"{letter}{edit.header_row + 1}:{letter}{LAST_ROW}"
    if choices := looks.choices(column, edit.language):
        sheet.add_data_validation(DataValidation("list", f'"{",".join(choices)}"', allow_blank=True, sqref=below))
    if column.choices == "status":
        for status, colour in looks.STATUS_COLOURS.items():
            name = looks.status_name(status, edit.language)
            sheet.conditional_formatting.add(
                below, CellIsRule("equal", [f'"{name}"'], fill=PatternFill(bgColor=colour))
            )
