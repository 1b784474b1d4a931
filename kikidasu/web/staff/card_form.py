"""A draft as the editor's fields, which are named TAB.ROW.COLUMN."""

import re
from collections import defaultdict
from collections.abc import Iterable

from flask import abort, render_template, request
from openpyxl.utils.cell import coordinate_to_tuple
from pydantic import TypeAdapter, ValidationError

from kikidasu.engines import Engine
from kikidasu.errors import Refused
from kikidasu.messages import say
from kikidasu.roleplay.standard_items import localised
from kikidasu.sheets import looks
from kikidasu.sheets.cells import WORDS, language_named, word_for, yes_or_no
from kikidasu.sheets.drafts import DRAFTED, Cells, Draft, card_id_of, tidy
from kikidasu.sheets.long_text import LONGEST_CELL
from kikidasu.sheets.looks import item_name
from kikidasu.sheets.schema import CARD_TABS, SHARED_TABS, Column, Tab
from kikidasu.sheets.table import Problem
from kikidasu.store.calls import NO_PRACTICE
from kikidasu.text import LANGUAGES
from kikidasu.web.context import language, services, translate

_TABS = {tab.name: tab for tab in CARD_TABS}
_DRAFT = TypeAdapter(Draft)


def sent_draft(name: str) -> Draft:
    try:
        return {tab: rows for tab, rows in _DRAFT.validate_json(request.form.get(name, "{}")).items() if rows}
    except ValidationError:
        abort(400)


class CardForm:
    def __init__(self) -> None:
        typed: dict[str, dict[str, Cells]] = defaultdict(lambda: defaultdict(dict))
        for name, text in request.form.items():
            if found := re.fullmatch(r"(\w+)\.(\w+)\.(\w+)", name):
                typed[found[1]][found[2]][found[3]] = text
        rows = {name: {k: c for k, row in typed[name].items() if (c := tidy(tab, row))} for name, tab in _TABS.items()}
        self.draft: Draft = {name: list(found.values()) for name, found in rows.items() if found}
        self.shared = "shared" in request.form
        self._row_names = {name: list(found) or ["0"] for name, found in rows.items()}
        self.base = sent_draft("base")

    def require_cells_that_fit(self) -> None:
        if any(len(text) > LONGEST_CELL for rows in self.draft.values() for row in rows for text in row.values()):
            raise Refused("editor.too_long", longest=LONGEST_CELL)

    def place_of(self, tab: Tab, row_name: str) -> int | None:
        """In the draft, which lacks the empty rows."""
        names = self._row_names[tab.name] if tab.name in self.draft else []
        return names.index(row_name) if row_name in names else None

    def located(self, problems: Iterable[Problem]) -> list[dict[str, str]]:
        """Each message with the name of its field."""

        def field(problem: Problem) -> str:
            row, column = coordinate_to_tuple(problem.cell)
            if not problem.tab.startswith(DRAFTED):
                return "Cards.0.card_id"  # It is in a row that all cards share.
            tab = problem.tab.removeprefix(DRAFTED)
            return f"{tab}.{self._row_names[tab][row - 2]}.{_TABS[tab].columns[column - 1].name}"

        return [{"field": field(problem), "message": problem.message(language())} for problem in problems]


def options(column: Column, current: str) -> dict[str, str]:
    """A drop-down's values and labels. The workbook's own spelling of the current value is kept."""
    names, spelling = services().library.reading.names, services().settings.language
    if column.choices == "item":
        offered = {item_name(i, spelling): localised(item, language()).label for i, item in names.items.items()}
        same = item_name(names.find(current) or "", spelling)
    elif column.choices == "language":
        offered, same = {each: say(each, "nav.language") for each in LANGUAGES}, language_named(current) or ""
    elif column.choices in WORDS:
        offered = dict(zip(looks.choices(column, spelling), looks.choices(column, language()), strict=True))
        same = next(
            (value for value in offered if word_for(column.choices, value) == word_for(column.choices, current)), ""
        )
    else:
        offered = {"TRUE": translate("editor.true"), "FALSE": translate("editor.false")}
        same = str(yes_or_no(current)).upper()
    spelt = {current if value == same else value: label for value, label in offered.items()}
    return {"": "—", **spelt} | ({current: current} if current and current not in spelt else {})


def editor_page(draft: Draft, base: Draft, **more: object) -> str:
    if "shared" in request.form or request.endpoint == "staff.cards.shared":
        return render_template("staff/shared.html", draft=draft, base=base, tabs=SHARED_TABS, **more)
    return render_template(
        "staff/editor.html", draft=draft, base=base, tabs=CARD_TABS, card_id=card_id_of(base), **more
    )


def staffs_engine() -> Engine:
    return services().engine.logging_to(services().calls.log_for(NO_PRACTICE))
