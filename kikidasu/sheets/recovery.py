"""Rebuilds finished practices and their reviews from the records workbooks."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pydantic import ValidationError

from kikidasu.errors import Refused
from kikidasu.sheets.book import Book, whole
from kikidasu.sheets.long_text import rejoined
from kikidasu.sheets.record_data import PracticeData, rebuilt
from kikidasu.sheets.records_schema import CARD_VERSIONS, OVERFLOW, TURNS, practices_tab
from kikidasu.sheets.schema import Tab
from kikidasu.sheets.table import Row, find_table
from kikidasu.store.tables import Practice


@dataclass
class Recovered:
    practices: list[Practice] = field(default_factory=list)
    faults: list[tuple[str, Refused]] = field(default_factory=list)  # By practice id.


def recover(book: Book, name: str) -> Recovered:
    own = practices_tab()
    grids = book.read(whole([own, TURNS, CARD_VERSIONS, OVERFLOW]))

    def rows(tab: Tab) -> Iterator[tuple[str, Row]]:
        table = find_table(tab, grids)
        return ((key, row) for row in (table.rows() if table else ()) if (key := row.text(tab.columns[0].name)))

    overflow = {key: row["text"] for key, row in rows(OVERFLOW)}
    turns, versions = _Cells(dict(rows(TURNS)), overflow), _Cells(dict(rows(CARD_VERSIONS)), overflow)
    practices, found = _Cells(dict(rows(own)), overflow), Recovered()
    for practice_id in practices.rows:
        try:
            data = PracticeData.model_validate_json(practices(practice_id, "data"))
            if data.id != practice_id:
                raise Refused("restore.damaged")
            if data.state != "open":
                found.practices.append(rebuilt(data, practices(practice_id, "json"), turns, versions))
                found.practices[-1].book = name
        except (Refused, ValidationError) as error:
            found.faults.append((practice_id, error if isinstance(error, Refused) else Refused("restore.damaged")))
    return found


@dataclass(frozen=True)
class _Cells:
    rows: dict[str, Row]
    overflow: dict[str, str]

    def __call__(self, key: str, column: str) -> str:
        if key not in self.rows:
            raise Refused("restore.row_missing", row=key)
        return rejoined(self.rows[key][column], self.overflow)
