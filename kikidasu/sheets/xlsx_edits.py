"""Applies edits to an openpyxl worksheet."""

from collections.abc import Iterator
from typing import Any

from openpyxl.cell import MergedCell
from openpyxl.comments import Comment
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import DEFAULT_FONT, Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from kikidasu.sheets import looks
from kikidasu.sheets.book import TabEdit, Value
from kikidasu.sheets.cells import cell_text
from kikidasu.sheets.schema import Column
from kikidasu.sheets.table import Merge

LAST_ROW = 1_048_576
LINE_HEIGHT, MOST_LINES = 17, 24


def used_cells(sheet: Any) -> Iterator[Any]:
    # iter_rows would create every cell up to the furthest one that somebody once formatted.
    return (cell for cell in list(sheet._cells.values()) if cell.value is not None)


def merges_of(sheet: Any) -> dict[Merge, str]:
    return {Merge(a.min_row - 1, a.max_row, a.min_col - 1, a.max_col): a.coord for a in sheet.merged_cells.ranges}


def apply_edit(edit: TabEdit, sheet: Worksheet) -> None:
    merges = merges_of(sheet)
    for merge in edit.split(merges):
        sheet.unmerge_cells(merges[merge])
    first_free = max(edit.header_row, max((cell.row for cell in used_cells(sheet)), default=0)) + 1
    if edit.table is None:
        sheet.freeze_panes = f"{get_column_letter(looks.frozen_columns(edit.tab) + 1)}2"
        sheet.row_dimensions[1].height = 2 * LINE_HEIGHT
    for place, column in edit.new_columns.items():
        _add_column(edit, sheet, place, column)
    _append(edit, sheet, first_free)
    for (number, place), value in edit.cells.items():
        _set(sheet, number, place, value)


def _append(edit: TabEdit, sheet: Worksheet, first_free: int) -> None:
    alignment = Alignment(wrap_text=looks.wraps(edit.tab), vertical="top")
    widths = {edit.places[column.name]: column.width for column in edit.tab.columns}
    for number, row in enumerate(edit.new_rows, first_free):
        for place, value in row.items():
            _set(sheet, number, place, value).alignment = alignment
        if looks.wraps(edit.tab):  # LibreOffice does not fit rows to their text when it opens a file.
            lines = (_lines(str(value), widths[place]) for place, value in row.items())
            sheet.row_dimensions[number].height = LINE_HEIGHT * min(max(lines, default=1), MOST_LINES)


def _lines(text: str, width: int) -> int:
    """Japanese letters are twice as wide."""
    return sum(1 + sum(1 if letter.isascii() else 2 for letter in line) // width for line in text.split("\n"))


def _set(sheet: Worksheet, row: int, place: int, value: Value) -> Any:
    cell: Any = sheet.cell(row, place + 1)
    if isinstance(cell, MergedCell):
        return cell  # Somebody merged it away; it can hold nothing.
    cell.value = (cell_text(value) or None) if isinstance(value, str) else value
    if isinstance(cell.value, str):
        cell.data_type = "s"  # Otherwise =1+1 would be a formula.
    return cell


def _add_column(edit: TabEdit, sheet: Worksheet, place: int, column: Column) -> None:
    header = _set(sheet, edit.header_row, place, column.title(edit.language))
    header.font = Font(name=DEFAULT_FONT.name, size=DEFAULT_FONT.size, bold=True, color=looks.HEADER_TEXT)
    header.fill = PatternFill("solid", fgColor=looks.header_colour(column))
    header.alignment = Alignment(wrap_text=True, vertical="center")
    header.comment = Comment(looks.header_note(edit.tab, column, edit.language), "Kikidasu", 130, 340)
    letter = get_column_letter(place + 1)
    sheet.column_dimensions[letter].width = column.width
    if column.advanced and edit.table is None:  # Folded away; the + above the headers opens them.
        sheet.column_dimensions[letter].outlineLevel, sheet.column_dimensions[letter].hidden = 1, True
    below = f"{letter}{edit.header_row + 1}:{letter}{LAST_ROW}"
    if choices := looks.choices(column, edit.language):
        sheet.add_data_validation(DataValidation("list", f'"{",".join(choices)}"', allow_blank=True, sqref=below))
    if column.choices == "status":
        for status, colour in looks.STATUS_COLOURS.items():
            name = looks.status_name(status, edit.language)
            sheet.conditional_formatting.add(
                below, CellIsRule("equal", [f'"{name}"'], fill=PatternFill(bgColor=colour))
            )
