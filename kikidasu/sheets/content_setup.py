"""Gives a content workbook its tabs, and if it is empty, the samples or another workbook's rows."""

from dataclasses import replace

from kikidasu.sheets.book import TabEdit
from kikidasu.sheets.sample_content import sample_rows
from kikidasu.sheets.schema import CONTENT_TABS, Column, Tab
from kikidasu.sheets.table import Grids, Table, find_table
from kikidasu.text import Language


def content_edits(present: Grids, source: Grids | None, language: Language) -> list[TabEdit]:
    edits = {tab: TabEdit.of(tab, present, language) for tab in CONTENT_TABS}
    if any(edit.rows_by_key for edit in edits.values()):
        return [edit for edit in edits.values() if edit.table is None]
    if source is None:
        for tab, row in sample_rows(language):
            edits[tab].append(row)
    else:
        edits |= {tab: _copy(tab, table, edits[tab]) for tab in CONTENT_TABS if (table := find_table(tab, source))}
    return [edit for edit in edits.values() if edit]


def _copy(tab: Tab, source: Table, empty: TabEdit) -> TabEdit:
    """With the columns that its authors added."""
    own = {title: place for place, title in enumerate(source.header) if title and place not in source.places.values()}
    edit = replace(
        empty,
        tab=replace(tab, columns=(*tab.columns, *(Column(title, title, 20) for title in own))),
        cells={},
        new_rows=[],
    )
    copied = replace(source, places=source.places | own)
    for row in copied.rows():
        edit.append({name: row[name] for name in copied.places})
    return edit
