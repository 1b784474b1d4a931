"""Writes each problem beside its row and beside its card, and takes it away once it is mended."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from kikidasu.sheets.book import TabEdit
from kikidasu.sheets.cells import cell_text
from kikidasu.sheets.content import ContentReading
from kikidasu.sheets.schema import CONTENT_TABS, PROBLEMS, Tab
from kikidasu.sheets.table import Grids, Table, UnreadableTab, find_table
from kikidasu.text import Language

MOST_IN_A_CELL = 10


def _table(tab: Tab, grids: Grids) -> Table | None:
    with suppress(UnreadableTab):
        return find_table(tab, grids)
    return None


def problem_notes(grids: Grids, reading: ContentReading, language: Language) -> list[TabEdit]:
    notes: dict[tuple[str, int], list[str]] = defaultdict(list)
    for problem in reading.problems:
        rows = {(problem.tab, problem.row)}
        if problem.card_id:
            card = reading.rows[problem.card_id].card
            rows.add((card.table.title, card.number))
        for place in rows:
            notes[place].append(problem.located(language)[:1000])
    edits = []
    for tab in CONTENT_TABS:
        if table := _table(replace(tab, columns=(*tab.columns, PROBLEMS)), grids):
            # Only this column is ours to add; the author may have dropped others on purpose.
            edit = TabEdit(replace(tab, columns=(PROBLEMS,)), language, table)
            for row in table.rows():
                text = cell_text("\n".join(notes[table.title, row.number][:MOST_IN_A_CELL]))
                edit.update(row, {PROBLEMS.name: text} if text != row[PROBLEMS.name] else {})
            edits += [edit] if edit.cells else []
    return edits
