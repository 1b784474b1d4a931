"""Turns edits into the requests of one spreadsheets.batchUpdate, which is applied whole or not at all."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Self

from kikidasu.sheets import looks
from kikidasu.sheets.book import TabEdit, Value
from kikidasu.sheets.cells import cell_text
from kikidasu.sheets.schema import Column
from kikidasu.sheets.table import Merge

Json = dict[str, Any]

PIXELS_A_LETTER = 8
# Empty cells count towards a spreadsheet's limit, so records get no spare rows; authors need some to type in.
SPARE_ROWS = 200
EDGES = ("startRowIndex", "endRowIndex", "startColumnIndex", "endColumnIndex")


@dataclass(frozen=True)
class Sheet:
    id: int
    rows: int
    columns: int
    merges: tuple[Merge, ...] = ()

    @classmethod
    def described_by(cls, sheet: Json) -> Self:
        size = sheet["properties"].get("gridProperties", {})
        # Google leaves out whatever is zero.
        merges = tuple(Merge(*(area.get(edge, 0) for edge in EDGES)) for area in sheet.get("merges", []))
        return cls(sheet["properties"].get("sheetId", 0), size.get("rowCount", 1), size.get("columnCount", 0), merges)


def requests_for(edit: TabEdit, sheets: dict[str, Sheet]) -> Iterator[Json]:
    if edit.title not in sheets:
        sheet_id = min(set(range(1, len(sheets) + 2)) - {sheet.id for sheet in sheets.values()})
        sheets[edit.title] = Sheet(sheet_id, SPARE_ROWS if looks.wraps(edit.tab) else 2, len(edit.new_columns))
        yield _new_tab(edit, sheets[edit.title])
    elif edit.new_columns:
        yield _room_for_columns(edit, sheets[edit.title])
    sheet = sheets[edit.title].id
    for place, column in edit.new_columns.items():
        yield from _column(edit, sheet, place, column)
    for merge in edit.split(sheets[edit.title].merges):
        yield {"unmergeCells": {"range": {"sheetId": sheet, **dict(zip(EDGES, merge, strict=True))}}}
    yield from _updates(edit, sheet)
    if edit.new_rows:
        yield _appended(edit, sheet)
    if edit.drop_repeats:
        # It finds the rows itself and removes only exact repeats, so no sort can misdirect it.
        yield {"deleteDuplicates": {"range": {"sheetId": sheet, "startRowIndex": edit.header_row}}}


def _new_tab(edit: TabEdit, sheet: Sheet) -> Json:
    size = {
        "rowCount": sheet.rows,
        "columnCount": sheet.columns,
        "frozenRowCount": 1,
        "frozenColumnCount": looks.frozen_columns(edit.tab),
    }
    return {"addSheet": {"properties": {"sheetId": sheet.id, "title": edit.title, "gridProperties": size}}}


def _room_for_columns(edit: TabEdit, sheet: Sheet) -> Json:
    """Inserted, since people may have typed under no header."""
    first, count = min(edit.new_columns), len(edit.new_columns)
    if first >= sheet.columns:
        return {
            "appendDimension": {"sheetId": sheet.id, "dimension": "COLUMNS", "length": first + count - sheet.columns}
        }
    return {"insertDimension": {"range": _columns(sheet.id, first, count)}}


def _columns(sheet: int, first: int, count: int) -> Json:
    return {"sheetId": sheet, "dimension": "COLUMNS", "startIndex": first, "endIndex": first + count}


def _colour(code: str) -> Json:
    return {
        "rgbColor": {name: part / 255 for name, part in zip(("red", "green", "blue"), bytes.fromhex(code), strict=True)}
    }


def _one_of(kind: str, values: list[str]) -> Json:
    return {"type": kind, "values": [{"userEnteredValue": value} for value in values]}


def _drop_down(edit: TabEdit, column: Column) -> Json:
    choices = looks.choices(column, edit.language)
    return {"dataValidation": {"condition": _one_of("ONE_OF_LIST", choices), "showCustomUi": True}} if choices else {}


def _column(edit: TabEdit, sheet: int, place: int, column: Column) -> Iterator[Json]:
    header = _cell(column.title(edit.language)) | {
        "note": looks.header_note(edit.tab, column, edit.language),
        "userEnteredFormat": {
            "backgroundColorStyle": _colour(looks.header_colour(column)),
            "textFormat": {"bold": True, "foregroundColorStyle": _colour(looks.HEADER_TEXT)},
            "wrapStrategy": "WRAP",
        },
    }
    whole = {"sheetId": sheet, "startColumnIndex": place, "endColumnIndex": place + 1}
    # Plain text, so that what people type, such as 007 or +1, stays as typed.
    plain = {
        "numberFormat": {"type": "TEXT"},
        "verticalAlignment": "TOP",
        "wrapStrategy": "WRAP" if looks.wraps(edit.tab) else "CLIP",
    }
    body = {"userEnteredFormat": plain} | _drop_down(edit, column)
    yield {"repeatCell": {"range": whole, "cell": body, "fields": "userEnteredFormat,dataValidation"}}
    yield _written(sheet, edit.header_row, place, [header], "userEnteredValue,note,userEnteredFormat,dataValidation")
    width = {"pixelSize": column.width * PIXELS_A_LETTER}
    yield {
        "updateDimensionProperties": {"range": _columns(sheet, place, 1), "properties": width, "fields": "pixelSize"}
    }
    for status, colour in looks.STATUS_COLOURS.items() if column.choices == "status" else ():
        condition = _one_of("TEXT_EQ", [looks.status_name(status, edit.language)])
        rule = {"condition": condition, "format": {"backgroundColorStyle": _colour(colour)}}
        yield {"addConditionalFormatRule": {"rule": {"ranges": [whole], "booleanRule": rule}}}


def _cell(value: Value) -> Json:
    if isinstance(value, str):
        return {"userEnteredValue": {"stringValue": cell_text(value)}} if value else {}
    return {"userEnteredValue": {"boolValue" if isinstance(value, bool) else "numberValue": value}}


def _written(sheet: int, row: int, place: int, cells: list[Json], fields: str) -> Json:
    start = {"sheetId": sheet, "rowIndex": row - 1, "columnIndex": place}
    return {"updateCells": {"start": start, "rows": [{"values": cells}], "fields": fields}}


def _updates(edit: TabEdit, sheet: int) -> Iterator[Json]:
    """One request for each run of neighbouring cells."""
    for _, group in groupby(enumerate(sorted(edit.cells)), lambda entry: (entry[1][0], entry[1][1] - entry[0])):
        run = [position for _, position in group]
        yield _written(sheet, *run[0], [_cell(edit.cells[position]) for position in run], "userEnteredValue")


def _appended(edit: TabEdit, sheet: int) -> Json:
    """appendCells follows the last row with data; values.append guesses at a table, and filters mislead it."""
    # Whether a new row inherits drop-downs is not documented, so each brings those that mentors use.
    offered = {
        edit.places[c.name]: _drop_down(edit, c)
        for c in edit.tab.columns
        if c.choices and (c.by_mentor or looks.wraps(edit.tab))
    }
    width = max(edit.places.values()) + 1
    rows = [{"values": [_cell(row.get(p, "")) | offered.get(p, {}) for p in range(width)]} for row in edit.new_rows]
    return {"appendCells": {"sheetId": sheet, "rows": rows, "fields": "userEnteredValue,dataValidation"}}
