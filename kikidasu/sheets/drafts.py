"""A card's rows apart from any workbook: what the editor shows, what a version keeps, and how they are written back."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from kikidasu.roleplay.lines import printable
from kikidasu.sheets.book import TabEdit, Value
from kikidasu.sheets.card_rows import CardRows
from kikidasu.sheets.cells import cell_text, key_of
from kikidasu.sheets.schema import CARD_ID, CARD_TABS, CARDS, CONTENT_TABS, Column, Tab
from kikidasu.sheets.table import Grids, Row, Table, find_table
from kikidasu.text import Language

Cells = dict[str, str]  # By column name, without the empty ones.
Draft = dict[str, list[Cells]]  # By tab name. Only the row of Cards holds the card's id.
RowKey = tuple[str, ...]

DRAFTED = "drafted "  # Before a tab's name, it tells a draft's problems from the workbook's.


class Change(NamedTuple):
    tab: Tab
    row: RowKey
    column: Column
    before: str
    after: str


def columns_of(tab: Tab) -> list[Column]:
    return [column for column in tab.columns if tab == CARDS or column.name != CARD_ID.name]


def tidy(tab: Tab, row: Mapping[str, str] | Row) -> Cells:
    texts = {c.name: row[c.name] if isinstance(row, Row) else row.get(c.name, "") for c in columns_of(tab)}
    return {name: kept for name, text in texts.items() if (kept := cell_text(printable(text)))}


def draft_of(rows: Mapping[Tab, list[Row]]) -> Draft:
    return {tab.name: [tidy(tab, row) for row in found] for tab, found in rows.items() if found}


def card_id_of(draft: Draft) -> str:
    return (draft.get(CARDS.name) or [{}])[0].get(CARD_ID.name, "")


def with_card_id(draft: Draft, card_id: str) -> Draft:
    return draft | {CARDS.name: [{**(draft.get(CARDS.name) or [{}])[0], CARD_ID.name: card_id}]}


def rows_of(draft: Draft, language: Language) -> dict[Tab, list[Row]]:
    """As if each tab held this card alone, so that the workbook's own checks apply."""

    def rows(tab: Tab) -> list[Row]:
        filled = [{CARD_ID.name: card_id_of(draft), **cells} for cells in draft.get(tab.name, [])]
        grid = [[c.title(language) for c in tab.columns], *([r.get(c.name, "") for c in tab.columns] for r in filled)]
        table = Table(DRAFTED + tab.name, grid, 1, {column.name: place for place, column in enumerate(tab.columns)})
        return [Row(table, number, cells) for number, cells in enumerate(grid[1:], 2)]

    return {tab: rows(tab) for tab in CARD_TABS}


def card_rows(draft: Draft, language: Language) -> CardRows:
    return CardRows.of(rows_of(with_card_id(draft, card_id_of(draft)), language))


def _keyed(tab: Tab, rows: list[Cells]) -> dict[RowKey, Cells]:
    """Rows are told apart by what they are about, so that adding or removing one disturbs no other."""
    seen, keyed = Counter[RowKey](), {}
    for cells in rows:
        key = tuple(cells.get(name, "") for name in tab.row_names)
        keyed[(*key, str(seen[key] + 1)) if seen[key] else key] = cells
        seen[key] += 1
    return keyed


def _keyed_like(tab: Tab, rows: list[Cells], earlier: list[Cells]) -> dict[RowKey, Cells]:
    """A row that was given another item or name, and is otherwise much the same, keeps its earlier key."""
    known, new, keyed = _keyed(tab, earlier), _keyed(tab, rows), {}
    gone = {key: cells for key, cells in known.items() if key not in new}
    for key, cells in new.items():
        alike = (old for old in gone if key not in known and 2 * len(gone[old].items() & cells.items()) >= len(cells))
        gone.pop(key := next(alike, key), None)
        keyed[key] = cells
    return keyed


def changes(before: Draft, after: Draft) -> Iterator[Change]:
    for tab in CONTENT_TABS:
        earlier = before.get(tab.name, [])
        old, new = _keyed(tab, earlier), _keyed_like(tab, after.get(tab.name, []), earlier)
        for key in old | new:
            for column in columns_of(tab):
                texts = [rows.get(key, {}).get(column.name, "") for rows in (old, new)]
                if texts[0] != texts[1]:
                    yield Change(tab, key, column, *texts)


def rebased(mine: Draft, base: Draft, theirs: Draft) -> Draft:
    """Their version, with what I changed since the base."""

    def keyed(tab: Tab, draft: Draft) -> dict[RowKey, Cells]:
        return _keyed_like(tab, draft.get(tab.name, []), base.get(tab.name, []))

    rows = {tab: {key: dict(cells) for key, cells in keyed(tab, theirs).items()} for tab in CARD_TABS}
    for change in changes(base, mine):
        own = keyed(change.tab, mine).get(change.row, {})
        rows[change.tab].setdefault(change.row, dict(own))[change.column.name] = change.after
    tidied = {tab.name: [row for cells in rows[tab].values() if (row := tidy(tab, cells))] for tab in CARD_TABS}
    return {name: found for name, found in tidied.items() if found}


def edits_for(draft: Draft, present: Mapping[Tab, list[Row]], grids: Grids, language: Language) -> list[TabEdit]:
    """Only the cells that differ, so that other columns and other people's rows stay as they are."""
    edits = (
        _tab_edit(tab, card_id_of(draft), draft.get(tab.name, []), present.get(tab, []), grids, language)
        for tab in CARD_TABS
        if draft.get(tab.name) or present.get(tab)
    )
    return [edit for edit in edits if edit]


def _tab_edit(
    tab: Tab, card_id: str, wanted: list[Cells], rows: list[Row], grids: Grids, language: Language
) -> TabEdit:
    table, used = find_table(tab, grids), {CARD_ID.name, *(name for cells in wanted for name in cells)}
    # Authors may have dropped columns on purpose.
    columns = tuple(c for c in tab.columns if table is None or c.name in table.places or c.name in used)
    edit = TabEdit(replace(tab, columns=columns), language, table)
    edit.splits_merges = True
    earlier = [tidy(tab, row) for row in rows]
    present = dict(zip(_keyed(tab, earlier), rows, strict=True))
    for key, cells in _keyed_like(tab, wanted, earlier).items():
        if row := present.pop(key, None):
            edit.update(row, _differences(tab, row, cells, card_id))
        else:
            edit.append({CARD_ID.name: card_id, **cells})
    for row in present.values():
        edit.update(row, {name: "" for name in row.table.places if row[name]})
    return edit


def _differences(tab: Tab, row: Row, cells: Cells, card_id: str) -> dict[str, Value]:
    old = tidy(tab, row)
    differing: dict[str, Value] = {n: cells.get(n, "") for n in old | cells if old.get(n) != cells.get(n)}
    # A row may lean on the id of the row above it, which may be about to go.
    return differing | ({CARD_ID.name: card_id} if key_of(row[CARD_ID.name]) != key_of(card_id) else {})
