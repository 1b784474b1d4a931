"""A Google spreadsheet in memory, with the API's limits and its ways of leaving things out."""

import re
from dataclasses import dataclass, field, replace

from openpyxl.utils import column_index_from_string


class BadRequest(Exception):
    pass


@dataclass
class Tab:
    id: int
    title: str
    height: int = 1000
    width: int = 26
    rows: list = field(default_factory=list)
    merges: list = field(default_factory=list)
    looks: list = field(default_factory=list)  # The requests that only change how it looks.

    def described(self):
        size = {"rowCount": self.height, "columnCount": self.width}
        properties = {"title": self.title, "gridProperties": size} | ({"sheetId": self.id} if self.id else {})
        return {"properties": properties} | ({"merges": self.merges} if self.merges else {})

    def put(self, row, column, cells):
        if row >= self.height or column + len(cells) > self.width:
            raise BadRequest(f"Range ({self.title}) exceeds grid limits.")
        self.rows += [[] for _ in range(row + 1 - len(self.rows))]
        before = self.rows[row] + [""] * (column - len(self.rows[row]))
        self.rows[row] = before[:column] + [formatted(cell) for cell in cells] + before[column + len(cells) :]


def formatted(cell):
    [(kind, value)] = cell.get("userEnteredValue", {"stringValue": ""}).items()
    if kind == "stringValue" and len(value) > 50_000:
        raise BadRequest("Your input contains more than the maximum of 50000 characters in a single cell.")
    return {"stringValue": str, "numberValue": str, "boolValue": lambda v: str(v).upper()}[kind](value)


def trimmed(values):
    end = len(values)
    while end and not values[end - 1]:
        end -= 1
    return values[:end]


class Spreadsheet:
    def __init__(self):
        self.tabs, self.access, self.public = [Tab(0, "Sheet1")], "writer", False

    def tab(self, title):
        for tab in self.tabs:
            if title in (tab.title, tab.id):
                return tab
        raise BadRequest(f"Unable to parse range: {title}")

    def values(self, name):
        title, first, last = re.fullmatch(r"'(.*)'(?:!(\w+):(\w+))?", name).groups()
        tab = self.tab(title.replace("''", "'"))
        rows, columns = slice(None), slice(None)
        if first and first.isdigit():
            rows = slice(int(first) - 1, int(last))
        elif first:
            columns = slice(column_index_from_string(first) - 1, column_index_from_string(last))
        if (rows.stop or 0) > tab.height or (columns.stop or 0) > tab.width:
            raise BadRequest(f"Range ({name}) exceeds grid limits.")
        values = trimmed([trimmed(row[columns]) for row in tab.rows[rows]])
        return {"range": name} | ({"values": values} if values else {})

    def copy_of_tabs(self):
        return [replace(tab, rows=list(tab.rows), looks=list(tab.looks)) for tab in self.tabs]

    def batch_update(self, requests):
        before = self.copy_of_tabs()
        try:
            if not requests:
                raise BadRequest("Must specify at least one request.")
            for request in requests:
                [(kind, body)] = request.items()
                getattr(self, kind)(body)
            if sum(tab.height * tab.width for tab in self.tabs) > 10_000_000:
                raise BadRequest("This action would increase the number of cells above the limit of 10000000 cells.")
        except BadRequest:
            self.tabs = before
            raise

    def addSheet(self, body):
        given, size = body["properties"], body["properties"]["gridProperties"]
        if any(given["title"].lower() == tab.title.lower() or given["sheetId"] == tab.id for tab in self.tabs):
            raise BadRequest("A sheet with that name or id already exists.")
        if size["frozenRowCount"] >= size["rowCount"] or size["frozenColumnCount"] >= size["columnCount"]:
            raise BadRequest("You can't freeze all visible rows or columns on the sheet.")
        self.tabs.append(Tab(given["sheetId"], given["title"], size["rowCount"], size["columnCount"], looks=[body]))

    def appendDimension(self, body):
        self.tab(body["sheetId"]).width += body["length"]

    def insertDimension(self, body):
        tab, start, end = self.tab(body["range"]["sheetId"]), body["range"]["startIndex"], body["range"]["endIndex"]
        if start >= tab.width:
            raise BadRequest("range.startIndex must be less than the grid size if inheritFromBefore is false.")
        tab.width += end - start
        tab.rows = [row[:start] + [""] * (end - start) + row[start:] for row in tab.rows]

    def updateCells(self, body):
        tab, start = self.tab(body["start"]["sheetId"]), body["start"]
        for number, row in enumerate(body["rows"], start["rowIndex"]):
            tab.put(number, start["columnIndex"], row["values"])
        tab.looks += [body] if "note" in body["fields"] else []

    def appendCells(self, body):
        tab = self.tab(body["sheetId"])
        first = len(trimmed([any(row) for row in tab.rows]))
        tab.height = max(tab.height, first + len(body["rows"]))
        for number, row in enumerate(body["rows"], first):
            tab.put(number, 0, row["values"])

    def deleteDuplicates(self, body):
        tab, start = self.tab(body["range"]["sheetId"]), body["range"]["startRowIndex"]
        tab.rows = tab.rows[:start] + list(map(list, dict.fromkeys(tuple(trimmed(row)) for row in tab.rows[start:])))

    def unmergeCells(self, body):
        tab = self.tab(body["range"]["sheetId"])
        tab.merges = [area for area in tab.merges if any(body["range"][edge] != at for edge, at in area.items())]

    def findReplace(self, body):
        for tab in self.tabs:
            tab.rows = [[body["replacement"] if cell == body["find"] else cell for cell in row] for row in tab.rows]

    def repeatCell(self, body):
        self.tab(body["range"]["sheetId"]).looks.append(body)

    updateDimensionProperties = repeatCell

    def addConditionalFormatRule(self, body):
        self.tab(body["rule"]["ranges"][0]["sheetId"]).looks.append(body)
