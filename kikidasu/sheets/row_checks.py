"""Checks that rows of any tab must pass."""

from collections.abc import Iterator
from difflib import get_close_matches

from kikidasu.sheets import schema
from kikidasu.sheets.cells import ERROR_VALUES, identifier, key_of, yes_or_no
from kikidasu.sheets.table import Problem, Row


def nearest(name: str, known: list[str], likeness: float = 0) -> str:
    return next(iter(get_close_matches(identifier(name), known, n=1, cutoff=likeness)), "")


def missing_cells(row: Row, tab: schema.Tab, optional: str = "") -> list[Problem]:
    needed = [column.name for column in tab.columns if column.required and column.name != optional]
    broken = [column for column in row.table.places if row.text(column) in ERROR_VALUES]
    return [
        *(row.problem(column, "empty") for column in needed if not row.text(column)),
        *(row.problem(column, "formula", value=row.text(column)) for column in broken),
    ]


def is_enabled(row: Row, problems: list[Problem]) -> bool:
    answer = yes_or_no(row["enabled"]) if row.text("enabled") else True
    if answer is None:
        problems.append(row.problem("enabled", "yes_or_no", value=row.text("enabled")))
    return answer is not False


def unique(rows: list[Row], column: str, problems: list[Problem]) -> Iterator[Row]:
    """The first row of each name."""
    first: dict[str, Row] = {}
    for row in rows:
        if (other := first.setdefault(key_of(row[column]), row)) is row or not row.text(column):
            yield row
        else:
            problems.append(row.problem(column, "twice", value=row.text(column), row=other.number))
