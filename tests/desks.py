"""What people do to a workbook in their own spreadsheet program, on either backend."""

from openpyxl import load_workbook

from kikidasu.sheets.book import as_text
from tests.fakes.spreadsheet import Tab, trimmed


class Desk:
    def records(self, title="Practices"):
        grid = self.grid(title)
        top = next(number for number, row in enumerate(grid) if {"practice_id", "row_id", "card_id"} & set(row))
        rows = (row + [""] * len(grid[top]) for row in grid[top + 1 :] if any(row))
        return [dict(zip(grid[top], row, strict=False)) for row in rows]

    def row(self, practice_id):
        [row] = [row for row in self.records() if row["practice_id"] == practice_id]
        return row

    def change(self, title, rearrange):
        grid = self.grid(title)
        width = max(map(len, grid))
        self.replace(title, rearrange([row + [""] * (width - len(row)) for row in grid]))

    def type(self, practice_id, cells):
        def typed(grid):
            header = next(row for row in grid if "practice_id" in row)
            for row in grid:
                for column, text in cells.items() if row[header.index("practice_id")] == practice_id else ():
                    row[header.index(column)] = text
            return grid

        self.change("Practices", typed)

    def reverse_rows(self):
        self.change("Practices", lambda grid: grid[:1] + grid[:0:-1])


class Excel(Desk):
    def __init__(self, path):
        self.path = path

    def grid(self, title):
        rows = load_workbook(self.path, read_only=True)[title].iter_rows(values_only=True)
        return [trimmed(["" if value is None else as_text(value) for value in row]) for row in rows]

    def replace(self, title, grid):
        book = load_workbook(self.path)
        if title in book:
            del book[title]
        sheet = book.create_sheet(title)
        for row in grid:
            sheet.append([text or None for text in row])
        for cell in (cell for row in sheet.iter_rows() for cell in row if cell.value):
            cell.data_type = "s"
        book.save(self.path)

    def copy(self):
        return self.path.read_bytes()

    def save_over(self, copy):
        self.path.write_bytes(copy)


class Browser(Desk):
    def __init__(self, book):
        self.book = book

    def grid(self, title):
        return [list(row) for row in self.book.tab(title).rows]

    def replace(self, title, grid):
        if title not in (tab.title for tab in self.book.tabs):
            self.book.tabs.append(Tab(900 + len(self.book.tabs), title))
        tab = self.book.tab(title)
        tab.rows, tab.height, tab.width = grid, max(tab.height, len(grid)), max(tab.width, *map(len, grid))

    def copy(self):
        return self.book.copy_of_tabs()

    def save_over(self, copy):
        self.book.tabs = copy
