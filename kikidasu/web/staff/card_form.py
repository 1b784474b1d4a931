"""A draft as the editor's fields, which are named TAB.ROW.COLUMN."""

import re
from collections import defaultdict
from collections.abc import Iterable

from flask import abort, request
from openpyxl.utils.cell import coordinate_to_tuple
from pydantic import TypeAdapter, ValidationError

from kikidasu.errors import Refused
from kikidasu.messages import say
from kikidasu.roleplay.standard_items import localised
from kikidasu.sheets.cells import language_named, yes_or_no
from kikidasu.sheets.drafts import Cells, Draft, tidy
from kikidasu.sheets.long_text import LONGEST_CELL
from kikidasu.sheets.looks import item_name
from kikidasu.sheets.schema import CARD_TABS, Column
from kikidasu.sheets.table import Problem
from kikidasu.text import LANGUAGES
from kikidasu.web.context import language, services, translate

_TABS = {tab.name: tab for tab in CARD_TABS}
_DRAFT = TypeAdapter(Draft)


class CardForm:
    def __init__(self) -> None:
        typed: dict[str, dict[str, Cells]] = defaultdict(lambda: defaultdict(dict))
        for name, text in request.form.items():
            if found := re.fullmatch(r"(\w+)\.(\w+)\.(\w+)", name):
                typed[found[1]][found[2]][found[3]] = text
        rows = {name: {k: c for k, row in typed[name].items() if (c := tidy(tab, row))} for name, tab in _TABS.items()}
        self.draft: Draft = {name: list(found.values()) for name, found in rows.items() if found}
        self._row_names = {name: list(found) or ["0"] for name, found in rows.items()}
        try:
            self.base = _DRAFT.validate_json(request.form.get("base", "{}"))
        except ValidationError:
            abort(400)

    def require_cells_that_fit(self) -> None:
        if any(len(text) > LONGEST_CELL for rows in self.draft.values() for row in rows for text in row.values()):
            raise Refused("editor.too_long", longest=LONGEST_CELL)

    def located(self, problems: Iterable[Problem]) -> list[dict[str, str]]:
        """Each message with the name of its field."""

        def field(problem: Problem) -> str:
            row, column = coordinate_to_tuple(problem.cell)
            return (
                f"{problem.tab}.{self._row_names[problem.tab][row - 2]}.{_TABS[problem.tab].columns[column - 1].name}"
            )

        return [{"field": field(problem), "message": problem.message(language())} for problem in problems]


def options(column: Column, current: str) -> dict[str, str]:
    """A drop-down's values and labels. The workbook's own spelling of the current value is kept."""
    names, spelling = services().library.reading.names, services().settings.language
    if column.choices == "item":
        offered = {item_name(i, spelling): localised(item, language()).label for i, item in names.items.items()}
        same = item_name(names.find(current) or "", spelling)
    elif column.choices == "language":
        offered, same = {each: say(each, "nav.language") for each in LANGUAGES}, language_named(current) or ""
    else:
        offered = {"TRUE": translate("editor.true"), "FALSE": translate("editor.false")}
        same = str(yes_or_no(current)).upper()
    spelt = {current if value == same else value: label for value, label in offered.items()}
    return {"": "—", **spelt} | ({current: current} if current and current not in spelt else {})
