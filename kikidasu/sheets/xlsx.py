"""A workbook in a local .xlsx file."""

import os
import platform
import shutil
import warnings
from collections.abc import Callable
from datetime import datetime, time
from io import BytesIO
from pathlib import Path
from typing import IO, Any

from openpyxl import Workbook, load_workbook

from kikidasu.errors import Refused
from kikidasu.sheets.book import TabEdit, Wanted, as_text
from kikidasu.sheets.cells import UNCALCULATED
from kikidasu.sheets.table import Grid, Grids, fill_merged, titles_of
from kikidasu.sheets.xlsx_edits import apply_edit, merges_of, used_cells
from kikidasu.sheets.xlsx_package import LARGEST_FILE_MB, fragile_parts

# openpyxl warns of every feature that it skips while reading; fragile_parts deals with those.
warnings.filterwarnings("ignore", module="openpyxl")


class XlsxBook:
    """Keeps the loaded workbook for as long as the file is unchanged, since loading is most of the cost."""

    def __init__(self, path: Path) -> None:
        self.path, self.location = path, str(path)
        self._book: Workbook | None = None
        self._as_read, self._fragile = self.stamp(), list[str]()

    def stamp(self) -> str:
        try:
            status = self.path.stat()
        except OSError:
            return "missing"
        return f"{status.st_mtime_ns} {status.st_size}"

    def exists(self) -> bool:
        return self.path.exists()

    def read(self, wanted: Wanted) -> Grids:
        book = self._loaded()
        return {title: _grid(book[title]) for tab in wanted for title in titles_of(tab, book.sheetnames)}

    def write(self, edits: list[TabEdit]) -> None:
        if not self.exists():
            self._book, self._as_read, self._fragile = Workbook(), self.stamp(), []
            self._book.remove(self._book.worksheets[0])
        book = self._book or self._loaded()
        self.try_writing()
        self._book = None  # Half-applied edits must not be read back.
        for edit in edits:
            apply_edit(edit, book[edit.title] if edit.title in book.sheetnames else book.create_sheet(edit.title))
        self._replace_with(book.save)
        self._book, self._as_read = book, self.stamp()

    def replace(self, data: bytes) -> None:
        """Puts another file in its place, and keeps the old one beside it."""
        self._require_writable()
        self._book, self._as_read = None, self.stamp()
        if self.exists():
            old = self.path.read_bytes()
            XlsxBook(self.path.with_stem(f"{self.path.stem}.previous"))._replace_with(lambda file: file.write(old))
        self._replace_with(lambda file: file.write(data))

    def try_writing(self) -> None:
        if self._fragile:
            raise Refused(f"workbook.holds_{self._fragile[0]}", path=self.path)
        self._require_writable()

    def _require_writable(self) -> None:
        # Outside Windows nothing stops us, but the next save from there would then be an old copy.
        for lock in (f"~${self.path.name}", f".~lock.{self.path.name}#"):
            if self.path.with_name(lock).exists():
                raise Refused("workbook.open_elsewhere", path=self.path, lock=lock)
        if not os.access(self.path.parent, os.W_OK):
            raise Refused("workbook.unwritable", path=self.path, cause=self.path.parent)

    def is_open_to_anyone(self) -> bool:
        return False

    def _loaded(self) -> Workbook:
        if self._book is None or self._as_read != self.stamp():
            self._book, self._as_read = None, self.stamp()
            try:
                self._book = self._load()
            except FileNotFoundError as error:
                raise Refused("workbook.missing", path=self.path) from error
            except Refused:
                raise
            except Exception as error:  # A damaged file fails in zipfile, the XML parser or openpyxl, each its own way.
                raise Refused("workbook.unreadable", path=self.path, cause=error) from error
        return self._book

    def _load(self) -> Workbook:
        if self.path.stat().st_size > LARGEST_FILE_MB * 1e6:
            raise Refused("workbook.too_large", path=self.path)
        data = BytesIO(self.path.read_bytes())
        self._fragile = fragile_parts(data, self.path)
        book = load_workbook(data, data_only=True, rich_text=True)
        if "formulas" in self._fragile:
            _mark_uncalculated(book, load_workbook(data))
        return book

    def _replace_with(self, save: Callable[[IO[bytes]], object]) -> None:
        # Saving empties its target first, so that must not be the real file.
        target = self.path.resolve()
        draft = target.with_name(f".{target.name}.{platform.node()}.tmp")  # Machines may share the folder.
        try:
            with draft.open("wb") as file:
                save(file)
                file.flush()
                os.fsync(file.fileno())
            if self.stamp() != self._as_read:
                raise Refused("workbook.changed_meanwhile", path=self.path)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        except OSError as error:
            raise Refused("workbook.unwritable", path=self.path, cause=error.strerror) from error
        finally:
            draft.unlink(missing_ok=True)


def _mark_uncalculated(results: Workbook, formulas: Workbook) -> None:
    """A formula that no spreadsheet has calculated would otherwise pass for an empty cell."""
    for sheet in formulas.worksheets:
        for cell in used_cells(sheet):
            result = results[sheet.title].cell(cell.row, cell.column)
            if cell.data_type == "f" and result.value is None and result.data_type == "n":
                result.value = UNCALCULATED


def _grid(sheet: Any) -> Grid:
    grid: Grid = []
    for cell in used_cells(sheet):
        grid += ([] for _ in range(cell.row - len(grid)))
        cells = grid[cell.row - 1]
        cells += [""] * (cell.column - len(cells))
        cells[cell.column - 1] = _text(cell.value)
    fill_merged(grid, merges_of(sheet))
    return grid


def _text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return as_text(value).replace("_x000D_", "")  # How Excel saves the CR of a pasted line break.
